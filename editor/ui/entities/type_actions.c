#include "ui/entities/type_actions.h"

#include "core/entities/type_list.h"
#include "ui/entities/parts.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/widgets.h"

/* The key under which the panel keeps the work, for the answers to prompts. */
#define WORK "slip-type-work"

typedef struct {
    SlipTypeWork *work;
    GtkWidget *bar;
    GSimpleActionGroup *group;
} Actions;

/* What a new type can start as. Each keyword is the built-in type that it is based on. */
static const SlipChoice starts[] = {
    {"drill", N_("Walking enemy")},
    {"scout", N_("Flying enemy")},
    {"spinner", N_("Hazard")},
    {"scout-shot", N_("Enemy’s shot")},
    {"bullet", N_("Player’s shot")},
    {"coin", N_("Pickup")},
    {"mushroom", N_("Pickup that resizes the player")},
    {"bomb", N_("Bomb")},
    {"explosion", N_("Blast")},
    {"", N_("Blank")},
    {NULL, NULL},
};

static bool choose_if(bool done, SlipTypeWork *work, const char *name)
{
    if (done)
        slip_type_work_choose(work, name);
    return done;
}

static bool accept_new(void *panel, SlipAnswer answer, GError **error)
{
    SlipTypeWork *work = g_object_get_data(panel, WORK);
    const char *base = starts[answer.kind].keyword;
    return choose_if(slip_edit_add_type(work->document, answer.name, base, error), work,
                     answer.name);
}

/* An undo can take the type away while its prompt is open. */
static bool require_subject(const SlipTypeWork *work, SlipAnswer answer, GError **error)
{
    return (g_str_equal(work->name, answer.subject) && slip_type_work_type(work)) ||
           slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE, _("This entity type is gone."));
}

static bool accept_duplicate(void *panel, SlipAnswer answer, GError **error)
{
    SlipTypeWork *work = g_object_get_data(panel, WORK);
    return require_subject(work, answer, error) &&
           choose_if(slip_edit_duplicate_type(work->document, work->name, answer.name, error), work,
                     answer.name);
}

static bool accept_rename(void *panel, SlipAnswer answer, GError **error)
{
    SlipTypeWork *work = g_object_get_data(panel, WORK);
    g_autoptr(SlipFiles) files = slip_context_freeze(slip_panel_context(panel));
    return require_subject(work, answer, error) &&
           choose_if(slip_edit_rename_type(work->document, files, work->name, answer.name, error),
                     work, answer.name);
}

static void ask(Actions *actions, SlipPrompt prompt)
{
    prompt.subject = actions->work->name;
    slip_prompt_present(actions->work->panel, actions->bar, &prompt);
}

static void add_type(GSimpleAction *action, GVariant *parameter, void *actions)
{
    ask(actions, (SlipPrompt){.title = _("New Entity Type"),
                              .accept_label = _("_Add"),
                              .kinds = starts,
                              .accept = accept_new});
}

static void duplicate_type(GSimpleAction *action, GVariant *parameter, void *data)
{
    Actions *actions = data;
    const SlipEntityTypes *types = slip_context_types(slip_panel_context(actions->work->panel));
    g_autofree char *name = NULL;
    for (int number = 2; !name || slip_entity_types_find(types, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", actions->work->name, number);
    }
    ask(actions, (SlipPrompt){.title = _("Duplicate Entity Type"),
                              .accept_label = _("_Duplicate"),
                              .name = name,
                              .accept = accept_duplicate});
}

static void rename_type(GSimpleAction *action, GVariant *parameter, void *data)
{
    Actions *actions = data;
    ask(actions, (SlipPrompt){.title = _("Rename Entity Type"),
                              .accept_label = _("_Rename"),
                              .name = actions->work->name,
                              .accept = accept_rename});
}

static void delete_type(GSimpleAction *action, GVariant *parameter, void *actions)
{
    SlipTypeWork *work = ((Actions *)actions)->work;
    g_autoptr(SlipFiles) files = slip_context_freeze(slip_panel_context(work->panel));
    g_autoptr(GError) error = NULL;
    slip_edit_delete_type(work->document, files, work->name, &error);
    slip_type_work_report(work, error);
}

static void reset_type(GSimpleAction *action, GVariant *parameter, void *actions)
{
    SlipTypeWork *work = ((Actions *)actions)->work;
    g_autoptr(GError) error = NULL;
    slip_edit_reset_type(work->document, work->name, &error);
    slip_type_work_report(work, error);
}

static void place_type(GSimpleAction *action, GVariant *parameter, void *actions)
{
    SlipTypeWork *work = ((Actions *)actions)->work;
    slip_editor_set_placeable(slip_panel_editor(work->panel), work->name);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(work->panel))));
}

static void enable(Actions *actions, const char *name, bool enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(actions->group), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

void slip_type_actions_show(GtkWidget *bar)
{
    Actions *actions = slip_part_state(bar);
    const SlipTypeWork *work = actions->work;
    bool built_in = slip_type_work_type(work)->built_in;
    enable(actions, "rename", !built_in);
    enable(actions, "delete", !built_in);
    enable(actions, "reset", built_in && slip_entity_file_find(work->file, work->name));
}

GtkWidget *slip_type_actions_new(SlipTypeWork *work)
{
    static const GActionEntry entries[] = {
        {.name = "add", .activate = add_type},
        {.name = "duplicate", .activate = duplicate_type},
        {.name = "rename", .activate = rename_type},
        {.name = "delete", .activate = delete_type},
        {.name = "reset", .activate = reset_type},
        {.name = "place", .activate = place_type},
    };
    static const struct {
        const char *icon, *label, *action;
    } buttons[] = {
        {"list-add-symbolic", N_("New Entity Type"), "types.add"},
        {"edit-copy-symbolic", N_("Duplicate Entity Type"), "types.duplicate"},
        {"document-edit-symbolic", N_("Rename Entity Type"), "types.rename"},
        {"user-trash-symbolic", N_("Delete Entity Type"), "types.delete"},
    };

    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_add_css_class(bar, "panel-bar");
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++)
        gtk_box_append(GTK_BOX(bar), slip_action_button_new(buttons[i].icon, _(buttons[i].label),
                                                            buttons[i].action));

    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    Actions *actions = g_new(Actions, 1);
    *actions = (Actions){work, bar, group};
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), actions);
    gtk_widget_insert_action_group(GTK_WIDGET(work->panel), "types", G_ACTION_GROUP(group));
    g_object_set_data(G_OBJECT(work->panel), WORK, work);
    slip_part_keep(bar, actions, g_free);
    return bar;
}
