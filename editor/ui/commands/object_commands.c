/* What can only be done to objects. */
#include "ui/commands/commands.h"

#include "core/commands.h"
#include "core/edit/templates.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/widgets.h"

static void restack(SlipWindow *window, int how)
{
    slip_editor_restack(slip_window_editor(window), how);
}

static void move_to_layer(SlipWindow *window, int argument)
{
    SlipEditor *editor = slip_window_editor(window);
    const SlipLayer *layer = slip_editor_layer(editor);
    if (layer && layer->kind == SLIP_LAYER_OBJECTS)
        slip_editor_move_to_layer(editor, layer->id);
    else
        slip_context_notify(slip_window_context(window),
                            _("Choose an object layer to move them to"));
}

static void on_template_path_chosen(const char *path, void *window)
{
    SlipEditor *editor = slip_window_editor(window);
    GArray *selected = editor ? slip_editor_state(editor)->objects : NULL;
    g_autoptr(GError) error = NULL;
    if (selected && selected->len == 1 &&
        !slip_edit_save_template(slip_editor_document(editor), g_array_index(selected, guint32, 0),
                                 path, &error))
        slip_context_report(slip_window_context(window), _("Could Not Save the Template"), error);
}

static void save_template(SlipWindow *window, int argument)
{
    SlipEditor *editor = slip_window_editor(window);
    if (slip_editor_state(editor)->objects->len > 1) {
        slip_context_notify(slip_window_context(window),
                            _("A template holds one object. Select only one."));
        return;
    }
    g_autofree char *folder = g_path_get_dirname(slip_document_path(slip_editor_document(editor)));
    SlipFileRequest request = {
        .action = GTK_FILE_CHOOSER_ACTION_SAVE,
        .title = _("Save as Template"),
        .folder = folder,
        .name = _("template.tx"),
        .filter_name = _("Tiled Templates"),
        .suffixes = (const char *[]){"tx", "tj", NULL},
    };
    slip_choose_file(window, &request, on_template_path_chosen);
}

/* In the page: the pointer if it is on the canvas, and otherwise the middle of that. */
static GdkRectangle find_pointer(SlipWindow *window)
{
    SlipCanvas *canvas = slip_window_canvas(window);
    const SlipCamera *camera = slip_canvas_camera(canvas);
    SlipPoint at;
    at = slip_camera_to_widget(camera, slip_canvas_pointer(canvas, &at) ? at : camera->center);
    gtk_widget_translate_coordinates(GTK_WIDGET(canvas), GTK_WIDGET(slip_window_page(window)), at.x,
                                     at.y, &at.x, &at.y);
    return (GdkRectangle){(int)at.x, (int)at.y, 1, 1};
}

static bool accept_kit_name(void *owner, SlipAnswer answer, GError **error)
{
    SlipLevelPage *page = owner;
    if (!slip_editor_save_kit(page->editor, answer.name, error))
        return false;

    g_autofree char *text = g_strdup_printf(_("“%s” is under My Kits in Objects"), answer.name);
    slip_context_notify(page->context, text);
    return true;
}

static void save_kit(SlipWindow *window, int argument)
{
    GdkRectangle place = find_pointer(window);
    SlipPrompt prompt = {_("Save as Kit"), _("_Save"), .accept = accept_kit_name, .place = &place};
    slip_prompt_present(slip_window_page(window), NULL, &prompt);
}

static void show_menu(SlipWindow *window, int argument)
{
    GdkRectangle place = find_pointer(window);
    g_autoptr(GMenu) menu = slip_command_menu_new(
        "cut copy duplicate delete | connect disconnect | flip-x flip-y rotate | raise-to-top "
        "lower-to-bottom | move-to-layer save-template save-kit");
    GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
    /* Beside the pointer it slides up to fit a small screen. Below, it would be cut short. */
    g_object_set(popover, "has-arrow", false, "position", GTK_POS_RIGHT, "valign", GTK_ALIGN_START,
                 "pointing-to", &place, NULL);
    slip_pop_up(slip_window_page(window), popover, NULL);
}

static const SlipUiCommand commands[] = {
    {"raise", N_("Raise"), "Page_Up", .needs = SLIP_NEEDS_OBJECTS, .run = restack,
     .argument = SLIP_RESTACK_RAISE, .canvas_keys = true},
    {"lower", N_("Lower"), "Page_Down", .needs = SLIP_NEEDS_OBJECTS, .run = restack,
     .argument = SLIP_RESTACK_LOWER, .canvas_keys = true},
    {"raise-to-top", N_("Raise to the Top"), "Home", .needs = SLIP_NEEDS_OBJECTS, .run = restack,
     .argument = SLIP_RESTACK_TOP, .canvas_keys = true},
    {"lower-to-bottom", N_("Lower to the Bottom"), "End", .needs = SLIP_NEEDS_OBJECTS,
     .run = restack, .argument = SLIP_RESTACK_BOTTOM, .canvas_keys = true},
    {"move-to-layer", N_("Move to the Current Layer"), .needs = SLIP_NEEDS_OBJECTS,
     .run = move_to_layer},
    {"save-template", N_("Save as Template…"), .needs = SLIP_NEEDS_OBJECTS, .run = save_template},
    {"save-kit", N_("Save as Kit…"), .needs = SLIP_NEEDS_SELECTION, .run = save_kit},
    {"connect", N_("Wire Together"), .needs = SLIP_NEEDS_OBJECTS, .edit = slip_editor_connect},
    {"disconnect", N_("Remove Wires"), .needs = SLIP_NEEDS_OBJECTS, .edit = slip_editor_disconnect},
    {"object-menu", N_("Menu of the Selection"), "Menu", .needs = SLIP_NEEDS_OBJECTS,
     .run = show_menu, .canvas_keys = true},
};

const SlipCommandGroup slip_object_commands = {N_("Objects"), SLIP_COMMANDS(commands)};
