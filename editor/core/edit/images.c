#include "core/edit/images.h"

#include "core/document/level_files.h"
#include "map/image_size.h"

bool slip_image_choose(SlipImage *image, SlipDocument *document, const char *path, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autofree char *resolved = slip_files_resolve(files, NULL, path);
    g_autoptr(GBytes) bytes = slip_files_read(files, resolved, error);
    SlipImage chosen = {.transparent = image->transparent};
    if (!bytes || !slip_image_measure(bytes, resolved, &chosen.width, &chosen.height, error))
        return false;

    chosen.source = slip_document_reference(document, resolved);
    chosen.path = g_steal_pointer(&resolved);
    slip_image_clear(image);
    *image = chosen;
    return true;
}
