#include "ui/boats/choice.h"

#include "core/boats/layout_edits.h"
#include "core/boats/ranges.h"
#include "ui/widgets/prompt.h"

const SlipPlaced *slip_first_hull(const SlipBoats *boats)
{
    for (SlipClassId id = SLIP_CLASS_CHUNK_BOAT; id <= SLIP_CLASS_CHUNK; id++) {
        const GPtrArray *chunks = boats->design->by_class[id];
        for (guint i = 0; i < chunks->len; i++) {
            const SlipPlaced *chunk = chunks->pdata[i];
            if (*chunk->fields.chunk.tag)
                return chunk;
        }
    }
    return NULL;
}

/* A new layout is on the hull of the one that is shown. */
static bool accept_new(void *panel, SlipAnswer answer, GError **error)
{
    SlipLayoutChoice *choice = slip_choice_of(panel);
    if (!slip_choice_spawner(choice))
        return true;
    const SlipBoatPlan *shown = slip_choice_plan(choice);
    const SlipPlaced *hull =
        shown && shown->hull ? shown->hull : slip_first_hull(slip_choice_boats(choice));
    if (!slip_edit_add_layout(slip_panel_document(panel), choice->spawner_id, answer.name,
                              answer.subject, hull ? hull->fields.chunk.tag : "", error))
        return false;
    slip_choose_layout(choice, answer.name);
    return true;
}

static bool accept_name(void *panel, SlipAnswer answer, GError **error)
{
    if (!slip_edit_rename_layout(slip_panel_document(panel), answer.subject, answer.name, error))
        return false;
    slip_choose_layout(slip_choice_of(panel), answer.name);
    return true;
}

/* Over the buttons that open it. */
static void ask(GtkWidget *panel, const SlipPrompt *prompt)
{
    slip_prompt_present(panel, gtk_widget_get_first_child(slip_panel_bar(panel)), prompt);
}

static void add_layout(GtkWidget *panel)
{
    g_autofree char *name = slip_document_free_layout_name(slip_panel_document(panel), _("Layout"));
    ask(panel, &(SlipPrompt){_("Add Layout"), _("_Add"), name, .accept = accept_new});
}

static void duplicate_layout(GtkWidget *panel)
{
    const char *model = slip_choice_of(panel)->layout;
    g_autofree char *name = slip_document_free_layout_name(slip_panel_document(panel), model);
    ask(panel,
        &(SlipPrompt){_("Duplicate Layout"), _("_Duplicate"), name, model, .accept = accept_new});
}

static void rename_layout(GtkWidget *panel)
{
    const char *name = slip_choice_of(panel)->layout;
    ask(panel, &(SlipPrompt){_("Rename Layout"), _("_Rename"), name, name, .accept = accept_name});
}

static void delete_layout(GtkWidget *panel)
{
    const SlipLayoutChoice *choice = slip_choice_of(panel);
    bool was_used = slip_choice_plan(choice)->is_used && slip_choice_spawner(choice)->ranges->len;
    g_autoptr(GError) error = NULL;
    if (!slip_edit_delete_layout(slip_panel_document(panel), choice->spawner_id, choice->layout,
                                 &error)) {
        slip_context_notify(slip_panel_context(panel), slip_error_reason(error));
        return;
    }

    const SlipBoatPlan *heir = &g_array_index(slip_choice_spawner(choice)->plans, SlipBoatPlan, 0);
    g_autofree char *text =
        was_used ? g_strdup_printf(_("Deleted the layout “%s”. Its ranges now have “%s”."),
                                   choice->layout, heir->layout->name)
                 : g_strdup_printf(_("Deleted the layout “%s”."), choice->layout);
    slip_context_notify_undoable(slip_panel_context(panel), text);
}

static void add_range(GtkWidget *panel)
{
    const SlipLayoutChoice *choice = slip_choice_of(panel);
    guint32 id =
        slip_edit_add_range(slip_panel_document(panel), choice->spawner_id, choice->layout);
    if (!id) {
        slip_context_notify(slip_panel_context(panel), _("There is no room for another range."));
        return;
    }
    slip_editor_set_tool(slip_panel_editor(panel), SLIP_TOOL_SELECT_OBJECTS);
    slip_editor_select_objects(slip_panel_editor(panel), &id, 1);
}

static void flip_rider(GtkWidget *panel)
{
    slip_edit_flip_rider(slip_panel_document(panel), slip_choice_address(slip_choice_of(panel)));
}

static void duplicate_rider(GtkWidget *panel)
{
    SlipLayoutChoice *choice = slip_choice_of(panel);
    const SlipBoatPlan *plan = slip_choice_plan(choice);
    SlipRiderAddress model = slip_choice_address(choice);
    SlipPoint place =
        slip_rider_find_room(slip_choice_boats(choice)->design, plan, &plan->riders[model.index]);
    int last = (int)plan->layout->riders->len;
    slip_edit_copy_rider(slip_panel_document(panel), model, place);
    slip_choose_rider(choice, last);
}

static void delete_rider(GtkWidget *panel)
{
    SlipLayoutChoice *choice = slip_choice_of(panel);
    slip_edit_remove_rider(slip_panel_document(panel), slip_choice_address(choice));
    slip_choose_rider(choice, SLIP_NO_RIDER);
}

static void place_spawner(GtkWidget *panel)
{
    slip_editor_set_placeable(slip_panel_editor(panel),
                              slip_classes[SLIP_CLASS_BOAT_SPAWNER].schema.name);
    slip_context_notify(slip_panel_context(panel),
                        _("Click where the first boat’s bottom-left corner goes."));
}

typedef enum {
    NEEDS_NOTHING,
    NEEDS_SPAWNER,
    NEEDS_LAYOUT,
    NEEDS_OTHER_LAYOUTS,
    NEEDS_RIDER,
} Need;

static const struct {
    const char *name;
    void (*run)(GtkWidget *panel);
    Need needs;
} actions[] = {
    {"boats.place-spawner", place_spawner, NEEDS_NOTHING},
    {"layout.add", add_layout, NEEDS_SPAWNER},
    {"layout.duplicate", duplicate_layout, NEEDS_LAYOUT},
    {"layout.rename", rename_layout, NEEDS_LAYOUT},
    {"layout.delete", delete_layout, NEEDS_OTHER_LAYOUTS},
    {"layout.add-range", add_range, NEEDS_LAYOUT},
    {"rider.flip", flip_rider, NEEDS_RIDER},
    {"rider.duplicate", duplicate_rider, NEEDS_RIDER},
    {"rider.delete", delete_rider, NEEDS_RIDER},
};

static bool is_met(const SlipLayoutChoice *choice, Need need)
{
    switch (need) {
    case NEEDS_SPAWNER:
        return slip_choice_spawner(choice);
    case NEEDS_LAYOUT:
        return slip_choice_plan(choice);
    case NEEDS_OTHER_LAYOUTS:
        return slip_choice_plan(choice) && slip_choice_spawner(choice)->plans->len > 1;
    case NEEDS_RIDER:
        return slip_choice_rider(choice);
    default:
        return true;
    }
}

/* A key that repeats can come again before the page has caught up with its last edit. */
static void activate(GtkWidget *panel, const char *name, GVariant *parameter)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (g_str_equal(actions[i].name, name) && is_met(slip_choice_of(panel), actions[i].needs))
            actions[i].run(panel);
    }
}

void slip_layout_actions_install(GtkWidgetClass *class)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(class, actions[i].name, NULL, activate);
}

void slip_layout_actions_update(const SlipLayoutChoice *choice)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(choice->panel), actions[i].name,
                                      is_met(choice, actions[i].needs));
}
