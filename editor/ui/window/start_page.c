#include "ui/window/start_page.h"

#include "ui/controls/controls.h"
#include "ui/widgets/template.h"
#include "ui/window/example_game.h"

#define MAX_ROWS 5

G_DECLARE_FINAL_TYPE(SlipStartPage, slip_start_page, SLIP, START_PAGE, AdwBin)

struct _SlipStartPage {
    AdwBin parent_instance;
    SlipContext *context;
    GtkWidget *recent_group, *example;
    GtkListBox *recent;
    GtkStringList *paths;
};

G_DEFINE_FINAL_TYPE(SlipStartPage, slip_start_page, ADW_TYPE_BIN)

static void on_row_activated(SlipStartPage *self, GtkListBoxRow *row)
{
    slip_context_open(self->context,
                      gtk_string_list_get_string(self->paths, gtk_list_box_row_get_index(row)));
}

static GtkWidget *recent_row_new(void *item, void *unused)
{
    const char *path = gtk_string_object_get_string(item);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *shown_folder = g_filename_display_name(folder);
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *subtitle = g_markup_escape_text(shown_folder, -1);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                  "title-lines", 1, "subtitle-lines", 1, "activatable", true, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              gtk_image_new_from_icon_name("go-next-symbolic"));
    return row;
}

/* The list only changes while a level is open, so it is enough to fill it on coming into view. */
static void slip_start_page_map(GtkWidget *widget)
{
    SlipStartPage *self = SLIP_START_PAGE(widget);
    gtk_string_list_splice(self->paths, 0, g_list_model_get_n_items(G_LIST_MODEL(self->paths)),
                           NULL);

    g_auto(GStrv) paths = slip_settings_recent(slip_context_settings(self->context));
    int count = 0;
    for (char **path = paths; *path && count < MAX_ROWS; path++) {
        if (g_file_test(*path, G_FILE_TEST_EXISTS)) {
            gtk_string_list_append(self->paths, *path);
            count++;
        }
    }
    gtk_widget_set_visible(self->example, slip_example_game_exists(SLIP_EXAMPLE_DIR));
    gtk_widget_set_visible(self->recent_group, count > 0);
    GTK_WIDGET_CLASS(slip_start_page_parent_class)->map(widget);
}

static void slip_start_page_class_init(SlipStartPageClass *class)
{
    GTK_WIDGET_CLASS(class)->map = slip_start_page_map;
    slip_template_set(class, "window/start_page.ui");
    SLIP_BIND_CHILDREN(class, SlipStartPage, recent_group, recent, paths, example);
    SLIP_BIND_CALLBACKS(class, on_row_activated);
}

static void slip_start_page_init(SlipStartPage *self)
{
    slip_template_init(self);
    gtk_list_box_bind_model(self->recent, G_LIST_MODEL(self->paths), recent_row_new, NULL, NULL);
    slip_describe_command_buttons(GTK_WIDGET(self));
}

GtkWidget *slip_start_page_new(SlipContext *context)
{
    SlipStartPage *self = g_object_new(slip_start_page_get_type(), NULL);
    self->context = context;
    return GTK_WIDGET(self);
}
