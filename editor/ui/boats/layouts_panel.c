#include "ui/boats/layouts_panel.h"

#include "base/text.h"
#include "core/edit/names.h"
#include "core/edit/side_files.h"
#include "ui/boats/card.h"
#include "ui/boats/deck_view.h"
#include "ui/widgets/list.h"

/* Widget pixels. */
#define CARD_WIDTH 54
#define CARD_HEIGHT 38

G_DECLARE_FINAL_TYPE(SlipLayoutsPanel, slip_layouts_panel, SLIP, LAYOUTS_PANEL, SlipPanel)

struct _SlipLayoutsPanel {
    SlipPanel parent_instance;
    SlipLayoutChoice choice;
    guint shown_index; /* of the layout, for when its name is gone */
    SlipList *list;
    SlipDeckView *deck;
    SlipLabel *spawner_name, *title, *usage;
    GtkBox *fields;
    GtkFlowBox *palette;
};

G_DEFINE_FINAL_TYPE(SlipLayoutsPanel, slip_layouts_panel, SLIP_TYPE_PANEL)

SlipLayoutChoice *slip_choice_of(GtkWidget *widget)
{
    return &SLIP_LAYOUTS_PANEL(gtk_widget_get_ancestor(widget, slip_layouts_panel_get_type()))
                ->choice;
}

static const SlipBoatPlan *plan_at(const SlipPlaced *spawner, guint index)
{
    return spawner && index < spawner->plans->len
               ? &g_array_index(spawner->plans, SlipBoatPlan, index)
               : NULL;
}

static void turn_to_hull(SlipLayoutChoice *choice, const SlipPlaced *hull)
{
    const SlipBoatPlan *plan = slip_choice_plan(choice);
    if (plan && plan->hull == hull)
        return;
    for (guint i = 0; (plan = plan_at(slip_choice_spawner(choice), i)); i++) {
        if (plan->hull == hull) {
            slip_choose_layout(choice, plan->layout->name);
            return;
        }
    }
}

static void follow_selection(SlipLayoutsPanel *self, const SlipBoats *boats)
{
    SlipLayoutChoice *choice = &self->choice;
    const GArray *ids = slip_editor_state(slip_panel_editor(self))->objects;
    const SlipPlaced *placed =
        ids->len == 1 ? slip_design_find(boats->design, g_array_index(ids, guint32, 0)) : NULL;
    if (!placed)
        return;

    if (placed->class_id == SLIP_CLASS_BOAT_SPAWNER && placed->object->id != choice->spawner_id) {
        choice->spawner_id = placed->object->id;
        slip_choose_rider(choice, SLIP_NO_RIDER);
    } else if (placed->class_id == SLIP_CLASS_CHUNK_BOAT) {
        turn_to_hull(choice, placed);
    } else if (placed->class_id == SLIP_CLASS_BOAT_LAYOUT_RANGE &&
               slip_range_spawner(boats, placed)) {
        choice->spawner_id = slip_range_spawner(boats, placed)->object->id;
        slip_choose_layout(choice, placed->fields.range.layout);
    }
}

/* Leaves the choice on things that exist, where there are any. */
static void mend_choice(SlipLayoutsPanel *self, SlipPanelNews news)
{
    SlipLayoutChoice *choice = &self->choice;
    const SlipBoats *boats = slip_choice_boats(choice);
    if (news.switched) {
        choice->spawner_id = self->shown_index = 0;
        slip_choose_layout(choice, "");
    }
    const GPtrArray *spawners = boats ? boats->design->by_class[SLIP_CLASS_BOAT_SPAWNER] : NULL;
    if (!spawners || spawners->len == 0)
        return;

    if (!slip_choice_spawner(choice))
        choice->spawner_id = ((const SlipPlaced *)spawners->pdata[0])->object->id;
    if (news.state & SLIP_STATE_OBJECTS)
        follow_selection(self, boats);

    const SlipPlaced *spawner = slip_choice_spawner(choice);
    if (!slip_choice_plan(choice) && spawner->plans->len > 0)
        slip_choose_layout(
            choice,
            plan_at(spawner, MIN(self->shown_index, spawner->plans->len - 1))->layout->name);
}

static void explain_emptiness(SlipLayoutsPanel *self)
{
    const SlipLayoutChoice *choice = &self->choice;
    if (!slip_choice_spawner(choice)) {
        slip_panel_set_empty(self, true);
        slip_panel_offer(self, _("Place a Boat Spawner"), "boats.place-spawner");
        return;
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(SlipLayouts) layouts =
        slip_document_load_layouts(slip_panel_document(self), choice->spawner_id, &error);
    if (!layouts) {
        slip_panel_show_empty(self, _("Unreadable Layouts"), error->message);
    } else if (!slip_first_hull(slip_choice_boats(choice))) {
        slip_panel_show_empty(self, _("No Hull"),
                              _("Boats need a hull. Draw one, select it, and press Ctrl+Shift+J."));
    } else {
        slip_panel_show_empty(self, _("No Layouts"), _("A layout says what one boat carries."));
        slip_panel_offer(self, _("Add Layout"), "layout.add");
    }
}

static void draw_card(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *index)
{
    const SlipLayoutChoice *choice = slip_choice_of(GTK_WIDGET(area));
    const SlipBoatPlan *plan = plan_at(slip_choice_spawner(choice), GPOINTER_TO_UINT(index));
    if (plan)
        slip_paint_layout_card(GTK_WIDGET(area), cr, (SlipBox){0, 0, width, height},
                               slip_choice_boats(choice), plan,
                               slip_context_pictures(slip_panel_context(choice->panel)));
}

static void list_layouts(SlipLayoutsPanel *self, const SlipPlaced *spawner)
{
    for (guint i = 0; i < spawner->plans->len; i++) {
        const SlipBoatPlan *plan = plan_at(spawner, i);
        void *card = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", CARD_WIDTH,
                                  "content-height", CARD_HEIGHT, "margin-end", 6, "can-target",
                                  false, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(card, draw_card, GUINT_TO_POINTER(i), NULL);
        slip_list_add(self->list, (SlipListEntry){.text = plan->layout->name,
                                                  .css_class = plan->is_used ? NULL : "dim-label",
                                                  .start = card});
        if (plan == slip_choice_plan(&self->choice))
            self->shown_index = i;
    }
    slip_list_finish(self->list);
    slip_list_select(self->list, (int)self->shown_index);

    const SlipDesign *design = slip_choice_boats(&self->choice)->design;
    g_autofree char *title = slip_object_title(design->map, spawner->object);
    slip_label_set_text(self->spawner_name, title);
    gtk_widget_set_visible(GTK_WIDGET(self->spawner_name),
                           design->by_class[SLIP_CLASS_BOAT_SPAWNER]->len > 1);
}

static char *describe_usage(const SlipPlaced *spawner, const SlipBoatPlan *plan)
{
    guint count = 0;
    for (guint i = 0; i < spawner->ranges->len; i++) {
        const SlipPlaced *range = spawner->ranges->pdata[i];
        count += slip_name_equal(range->fields.range.layout, plan->layout->name);
    }
    if (count > 0)
        return g_strdup_printf(ngettext("%u range uses it.", "%u ranges use it.", count), count);
    return g_strdup(plan->is_used ? _("Every boat has it, as there are no ranges.")
                                  : _("No range uses it yet."));
}

static void show_form(SlipLayoutsPanel *self)
{
    SlipLayoutChoice *choice = &self->choice;
    bool has_rider = slip_choice_rider(choice);
    g_autofree char *usage = describe_usage(slip_choice_spawner(choice), slip_choice_plan(choice));
    slip_label_set_text(self->title,
                        _(has_rider ? slip_rider_schema.label : slip_layout_schema.label));
    slip_label_set_text(self->usage, usage);
    gtk_widget_set_visible(GTK_WIDGET(self->usage), !has_rider);
    slip_layout_form_show(self->fields, choice);
    choice->is_new = false;
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipLayoutsPanel *self = SLIP_LAYOUTS_PANEL(panel);
    mend_choice(self, news);
    slip_layout_actions_update(&self->choice);
    bool has_layout = slip_choice_plan(&self->choice) != NULL;
    gtk_widget_set_visible(slip_panel_bar(self), has_layout);
    if (!has_layout) {
        explain_emptiness(self);
        return;
    }
    list_layouts(self, slip_choice_spawner(&self->choice));
    show_form(self);
    slip_deck_view_show(self->deck);
    slip_widget_redraw_all(GTK_WIDGET(self->palette));
}

/* A click on the row that is selected already leaves the rider, for the layout's own fields. */
static void on_row_chosen(SlipLayoutsPanel *self, guint index)
{
    slip_choose_layout(&self->choice, slip_list_key(self->list, (int)index));
}

/* At once, since a key that is waiting comes before the next refresh. */
static void on_document_changed(SlipLayoutsPanel *self)
{
    slip_choice_follow_rider(&self->choice);
}

static void slip_layouts_panel_finalize(GObject *object)
{
    g_free(SLIP_LAYOUTS_PANEL(object)->choice.layout);
    g_strfreev(SLIP_LAYOUTS_PANEL(object)->choice.riders);
    G_OBJECT_CLASS(slip_layouts_panel_parent_class)->finalize(object);
}

static void slip_layouts_panel_class_init(SlipLayoutsPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_layouts_panel_finalize;
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests = (SlipPanelNews){
        .document = SLIP_CHANGED_EVERYTHING & ~SLIP_CHANGED_STATUS,
        .state = SLIP_STATE_OBJECTS,
    };
    slip_layout_actions_install(GTK_WIDGET_CLASS(class));
    g_type_ensure(SLIP_TYPE_DECK_VIEW);
    slip_template_set(class, "boats/layouts_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipLayoutsPanel, list, deck, spawner_name, title, usage, fields,
                       palette);
    SLIP_BIND_CALLBACKS(class, on_row_chosen);
}

static void slip_layouts_panel_init(SlipLayoutsPanel *self)
{
    self->choice = (SlipLayoutChoice){SLIP_PANEL(self), 0, g_strdup(""), SLIP_NO_RIDER, NULL, true};
    slip_template_init(self);
    gtk_widget_add_css_class(GTK_WIDGET(slip_list_box(self->list)), "layout-list");
}

GtkWidget *slip_layouts_panel_new(SlipContext *context)
{
    SlipLayoutsPanel *self = slip_panel_new(slip_layouts_panel_get_type(), context);
    slip_deck_view_follow(self->deck, &self->choice, self->palette);
    slip_follow(self, context, "document-changed", on_document_changed);
    return GTK_WIDGET(self);
}
