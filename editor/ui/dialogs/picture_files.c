#include "ui/dialogs/picture_files.h"

#define PICTURE_SUFFIXES "png", "jpg", "jpeg", "gif", "bmp", "webp", "tga"

static void choose(GtkWidget *owner, SlipContext *context, SlipFileRequest request,
                   SlipFileChosen chosen)
{
    g_autofree char *folder =
        g_path_get_dirname(slip_document_path(slip_context_document(context)));
    request.action = GTK_FILE_CHOOSER_ACTION_OPEN;
    request.folder = folder;
    slip_choose_file(owner, &request, chosen);
}

void slip_choose_picture(GtkWidget *owner, SlipContext *context, SlipFileChosen chosen)
{
    SlipFileRequest request = {
        .title = _("Choose an Image"),
        .filter_name = _("Images"),
        .suffixes = (const char *const[]){PICTURE_SUFFIXES, NULL},
    };
    choose(owner, context, request, chosen);
}

void slip_choose_picture_or_tileset(GtkWidget *owner, SlipContext *context, SlipFileChosen chosen)
{
    SlipFileRequest request = {
        .title = _("Choose an Image or a Tileset"),
        .filter_name = _("Images and Tilesets"),
        .suffixes = (const char *const[]){PICTURE_SUFFIXES, "tsx", "tsj", "json", NULL},
    };
    choose(owner, context, request, chosen);
}
