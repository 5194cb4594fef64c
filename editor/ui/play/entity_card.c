#include "ui/play/entity_card.h"

#include "game/keywords.h"
#include "ui/play/overlays.h"
#include "ui/widgets/widgets.h"

struct _SlipEntityCard {
    GtkBox parent_instance;
    SlipPlaySession *session;
    GtkLabel *title;
    struct {
        GtkLabel *names, *values;
    } halves[2]; /* side by side, so that the card fits a low pane */
    GtkWidget *go;
};

G_DEFINE_FINAL_TYPE(SlipEntityCard, slip_entity_card, GTK_TYPE_BOX)

/* Two columns of text, line for line. */
typedef struct {
    GString *names, *values;
} Table;

G_GNUC_PRINTF(3, 4)
static void add_row(Table *table, const char *name, const char *format, ...)
{
    const char *separator = table->names->len > 0 ? "\n" : "";
    g_string_append_printf(table->names, "%s%s", separator, name);
    g_string_append(table->values, separator);

    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(table->values, format, arguments);
    va_end(arguments);
}

static void fill_place(Table *table, const SlipWorld *world, const SlipEntity *entity)
{
    SlipPoint center = slip_box_center(entity->box);
    add_row(table, _("Category"), "%s", slip_category_label(entity->category));
    add_row(table, _("Centre"), "%.2f; %.2f", center.x, center.y);
    add_row(table, _("Size"), "%.2f × %.2f", entity->box.width, entity->box.height);
    add_row(table, _("Velocity"), "%.2f; %.2f", entity->velocity.x, entity->velocity.y);
}

static void fill_life(Table *table, const SlipWorld *world, const SlipEntity *entity)
{
    if (entity->type_index != SLIP_NONE) {
        add_row(table, _("Pose"), "%s", _(slip_pose_choices[entity->pose].label));
        add_row(table, _("Hit points"), "%d", entity->hit_points);
    }
    add_row(table, _("Age"), _("%.2f s"), (double)entity->age / SLIP_TICKS_PER_SECOND);
    if (entity->pool != SLIP_NONE)
        /* Translators: which slot of a pool an entity has, and how many the pool has. */
        add_row(table, _("Pool slot"), _("%d of %u"), entity->slot + 1,
                slip_world_pool(world, entity->pool).capacity);
    if (entity->layout)
        add_row(table, _("Layout"), "%s", entity->layout);
}

static void refresh(SlipEntityCard *self)
{
    SlipEntity entity;
    bool is_shown = slip_play_session_inspected(self->session, &entity);
    gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
    if (!is_shown)
        return;

    const SlipWorld *world = slip_play_test_world(slip_play_session_test(self->session));
    for (size_t i = 0; i < G_N_ELEMENTS(self->halves); i++) {
        g_autoptr(GString) names = g_string_new(NULL);
        g_autoptr(GString) values = g_string_new(NULL);
        (i == 0 ? fill_place : fill_life)(&(Table){names, values}, world, &entity);
        gtk_label_set_text(self->halves[i].names, names->str);
        gtk_label_set_text(self->halves[i].values, values->str);
    }
    gtk_label_set_text(self->title, entity.type);
    gtk_widget_set_visible(self->go, entity.object_id != 0);

    /* Above or below, away from the entity. The right side is the pool meters'. */
    bool is_high = slip_box_center(entity.box).y < slip_box_center(slip_world_view(world)).y;
    gtk_widget_set_valign(GTK_WIDGET(self), is_high ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static void go_to_object(SlipEntityCard *self)
{
    SlipEntity entity;
    if (!slip_play_session_inspected(self->session, &entity))
        return;
    slip_play_session_set_place(self->session, SLIP_PLAY_BESIDE);
    slip_context_reveal_object(slip_play_session_context(self->session), entity.object_id);
}

static void slip_entity_card_finalize(GObject *object)
{
    g_object_unref(SLIP_ENTITY_CARD(object)->session);
    G_OBJECT_CLASS(slip_entity_card_parent_class)->finalize(object);
}

static void slip_entity_card_class_init(SlipEntityCardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_entity_card_finalize;
}

static GtkLabel *add_column(GtkBox *table)
{
    GtkLabel *column = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, NULL);
    gtk_box_append(table, GTK_WIDGET(column));
    return column;
}

static void slip_entity_card_init(SlipEntityCard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_css_classes(widget, (const char *[]){"osd", "entity-card", NULL});
    gtk_widget_set_halign(widget, GTK_ALIGN_START);
    gtk_widget_set_visible(widget, false);

    self->title = GTK_LABEL(slip_title_new(""));
    gtk_widget_set_hexpand(GTK_WIDGET(self->title), true);
    self->go = gtk_button_new_with_mnemonic(_("_Go to Its Object"));
    g_signal_connect_swapped(self->go, "clicked", G_CALLBACK(go_to_object), self);

    GtkBox *heading = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(heading, GTK_WIDGET(self->title));
    gtk_box_append(heading, self->go);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(heading));

    GtkBox *table = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    for (size_t i = 0; i < G_N_ELEMENTS(self->halves); i++) {
        self->halves[i].names = add_column(table);
        self->halves[i].values = add_column(table);
        gtk_widget_add_css_class(GTK_WIDGET(self->halves[i].names), "dim-label");
    }
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(table));
}

GtkWidget *slip_entity_card_new(SlipPlaySession *session)
{
    SlipEntityCard *self = g_object_new(SLIP_TYPE_ENTITY_CARD, "spacing", 6, NULL);
    self->session = g_object_ref(session);
    g_signal_connect_object(session, "advanced", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
