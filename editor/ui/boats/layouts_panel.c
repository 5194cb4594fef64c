#include "ui/boats/layouts_panel.h"

#include "core/edit/side_files.h"
#include "ui/boats/card.h"
#include "ui/boats/layout_actions.h"
#include "ui/boats/layout_form.h"
#include "ui/boats/rider_palette.h"
#include "ui/widgets/widgets.h"

/* Widget pixels. */
#define LIST_WIDTH 160
#define FORM_WIDTH 240
#define CARD_WIDTH 54
#define CARD_HEIGHT 38

G_DECLARE_FINAL_TYPE(SlipLayoutsPanel, slip_layouts_panel, SLIP, LAYOUTS_PANEL, SlipPanel)

struct _SlipLayoutsPanel {
    SlipPanel parent_instance;
    SlipLayoutChoice choice;
    guint shown_index; /* of the layout, for when its name is gone */
    GtkListBox *list;
    SlipDeckView *deck;
    SlipLayoutForm *form;
    GtkWidget *palette, *spawner_name;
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
    if (!slip_choice_rider(choice))
        slip_choose_rider(choice, SLIP_NO_RIDER);
}

static void explain_emptiness(SlipLayoutsPanel *self)
{
    const SlipLayoutChoice *choice = &self->choice;
    if (!slip_choice_spawner(choice)) {
        slip_panel_show_empty(self, _("No Boats"),
                              _("A boat spawner sends an endless row of boats through the level."));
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

static GtkWidget *row_content(SlipLayoutsPanel *self, guint index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)index);
    if (row)
        return gtk_list_box_row_get_child(row);

    GtkWidget *card =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", CARD_WIDTH, "content-height",
                     CARD_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(card), draw_card, GUINT_TO_POINTER(index),
                                   NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(box), card);
    gtk_box_append(GTK_BOX(box), slip_label_new(""));
    slip_list_box_add(self->list, box, "");
    return box;
}

static void list_layouts(SlipLayoutsPanel *self, const SlipPlaced *spawner)
{
    for (guint i = 0; i < spawner->plans->len; i++) {
        const SlipBoatPlan *plan = plan_at(spawner, i);
        GtkWidget *box = row_content(self, i);
        gtk_widget_queue_draw(gtk_widget_get_first_child(box));
        gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), plan->layout->name);
        slip_widget_set_class(gtk_widget_get_last_child(box), "dim-label", !plan->is_used);
        slip_widget_set_label(gtk_widget_get_parent(box), plan->layout->name);
        if (plan == slip_choice_plan(&self->choice))
            self->shown_index = i;
    }
    slip_list_box_truncate(self->list, spawner->plans->len);
    slip_list_box_choose(self->list, (int)self->shown_index);

    const SlipDesign *design = slip_choice_boats(&self->choice)->design;
    g_autofree char *unnamed = g_strdup_printf(_("Boat spawner %u"), spawner->object->id);
    gtk_label_set_text(GTK_LABEL(self->spawner_name),
                       *spawner->object->name ? spawner->object->name : unnamed);
    gtk_widget_set_visible(self->spawner_name, design->by_class[SLIP_CLASS_BOAT_SPAWNER]->len > 1);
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
    slip_layout_form_refresh(self->form);
    if (news.document & (SLIP_CHANGED_FILES | SLIP_CHANGED_IMAGES))
        slip_rider_palette_show(self->palette, self->deck, slip_panel_context(self));
    gtk_widget_queue_draw(GTK_WIDGET(self->deck));
}

/* A click on the row that is selected already leaves the rider, for the layout's own fields. */
static void on_row_chosen(SlipLayoutsPanel *self, GtkListBoxRow *row)
{
    if (!row || slip_panel_is_refreshing(self))
        return;
    const SlipBoatPlan *plan =
        plan_at(slip_choice_spawner(&self->choice), gtk_list_box_row_get_index(row));
    if (plan)
        slip_choose_layout(&self->choice, plan->layout->name);
}

static void add_key(GtkWidget *widget, const char *trigger, const char *action)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(action)));
    gtk_widget_add_controller(widget, keys);
}

static GtkWidget *build_list(SlipLayoutsPanel *self)
{
    GtkWidget *list = slip_list_box_new(_("Layouts"));
    self->list = GTK_LIST_BOX(list);
    gtk_widget_add_css_class(list, "layout-list");
    g_signal_connect_swapped(list, "row-selected", G_CALLBACK(on_row_chosen), self);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_row_chosen), self);
    add_key(list, "F2", "layout.rename");
    add_key(list, "Delete", "layout.delete");
    add_key(list, "<Control>d", "layout.duplicate");

    self->spawner_name = slip_label_new("");
    gtk_widget_add_css_class(self->spawner_name, "panel-title");
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_object_set(column, "width-request", LIST_WIDTH, "hexpand", false, NULL);
    gtk_box_append(GTK_BOX(column), self->spawner_name);
    gtk_box_append(GTK_BOX(column), slip_scroller_new(list));
    return column;
}

static void add_button(GtkWidget *box, const char *icon, const char *name, const char *action)
{
    gtk_box_append(GTK_BOX(box), slip_action_button_new(icon, name, action));
}

/* Each part of the bar lies under what it acts on. */
static void fill_bar(SlipLayoutsPanel *self)
{
    GtkWidget *layouts =
        g_object_new(GTK_TYPE_BOX, "spacing", 2, "width-request", LIST_WIDTH - 8, NULL);
    add_button(layouts, "list-add-symbolic", _("Add Layout"), "layout.add");
    add_button(layouts, "edit-copy-symbolic", _("Duplicate Layout"), "layout.duplicate");
    add_button(layouts, "document-edit-symbolic", _("Rename Layout"), "layout.rename");
    add_button(layouts, "user-trash-symbolic", _("Delete Layout"), "layout.delete");
    slip_panel_add_to_bar(self, layouts);

    self->palette = slip_rider_palette_new();
    slip_panel_add_to_bar(self, self->palette);
    GtkWidget *bar = slip_panel_bar(self);
    add_button(bar, "object-flip-horizontal-symbolic", _("Flip Rider"), "rider.flip");
    add_button(bar, "edit-copy-symbolic", _("Duplicate Rider"), "rider.duplicate");
    add_button(bar, "user-trash-symbolic", _("Delete Rider"), "rider.delete");
}

static void slip_layouts_panel_finalize(GObject *object)
{
    g_free(SLIP_LAYOUTS_PANEL(object)->choice.layout);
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
}

static void slip_layouts_panel_init(SlipLayoutsPanel *self)
{
    self->choice = (SlipLayoutChoice){SLIP_PANEL(self), 0, g_strdup(""), SLIP_NO_RIDER};
    self->deck = slip_deck_view_new(&self->choice);
    self->form = slip_layout_form_new(&self->choice);
    GtkWidget *fields = slip_scroller_new(GTK_WIDGET(self->form));
    g_object_set(fields, "width-request", FORM_WIDTH, "hexpand", false, NULL);

    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(content), build_list(self));
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(self->deck));
    gtk_box_append(GTK_BOX(content), fields);
    slip_panel_set_content(self, content);
    gtk_widget_add_css_class(GTK_WIDGET(self), "design-page");
    fill_bar(self);
}

GtkWidget *slip_layouts_panel_new(SlipContext *context)
{
    return slip_panel_new(slip_layouts_panel_get_type(), context);
}
