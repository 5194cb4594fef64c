#include "ui/play/entity_card.h"

#include "game/keywords.h"
#include "ui/play/overlays.h"
#include "ui/widgets/label.h"
#include "ui/widgets/template.h"

/* The facts go in two columns, so that the card fits a low pane. */
#define ROWS_ON_THE_LEFT 4
#define MOST_FACTS 10

G_DECLARE_FINAL_TYPE(SlipEntityCard, slip_entity_card, SLIP, ENTITY_CARD, GtkBox)

struct _SlipEntityCard {
    GtkBox parent_instance;
    SlipPlaySession *session;
    SlipLabel *title;
    GtkWidget *go;
    GtkGrid *table;
    GtkLabel *names[MOST_FACTS], *values[MOST_FACTS];
    int fact_count;
};

G_DEFINE_FINAL_TYPE(SlipEntityCard, slip_entity_card, GTK_TYPE_BOX)

G_GNUC_PRINTF(3, 4)
static void add_fact(SlipEntityCard *self, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gtk_label_set_text(self->names[self->fact_count], name);
    gtk_label_set_text(self->values[self->fact_count++], value);
}

static void show_facts(SlipEntityCard *self, const SlipWorld *world, const SlipEntity *entity)
{
    SlipPoint center = slip_box_center(entity->box);
    self->fact_count = 0;
    add_fact(self, _("Category"), "%s", slip_category_label(entity->category));
    add_fact(self, _("Centre"), "%.2f; %.2f", center.x, center.y);
    add_fact(self, _("Size"), "%.2f × %.2f", entity->box.width, entity->box.height);
    add_fact(self, _("Velocity"), "%.2f; %.2f", entity->velocity.x, entity->velocity.y);
    if (entity->type_index != SLIP_NONE) {
        add_fact(self, _("Pose"), "%s", _(slip_pose_choices[entity->pose].label));
        add_fact(self, _("Hit points"), "%d", entity->hit_points);
    }
    if (entity->state)
        add_fact(self, _("State"), "%s", entity->state);
    add_fact(self, _("Age"), _("%.2f s"), (double)entity->age / SLIP_TICKS_PER_SECOND);
    if (entity->pool != SLIP_NONE)
        /* Translators: which slot of a pool an entity has, and how many the pool has. */
        add_fact(self, _("Pool slot"), _("%d of %u"), entity->slot + 1,
                 slip_world_pool(world, entity->pool).capacity);
    if (entity->layout)
        add_fact(self, _("Layout"), "%s", entity->layout);

    for (int i = 0; i < MOST_FACTS; i++) {
        gtk_widget_set_visible(GTK_WIDGET(self->names[i]), i < self->fact_count);
        gtk_widget_set_visible(GTK_WIDGET(self->values[i]), i < self->fact_count);
    }
}

static void refresh(SlipEntityCard *self)
{
    SlipEntity entity;
    bool is_shown = slip_play_session_inspected(self->session, &entity);
    gtk_widget_set_visible(GTK_WIDGET(self), is_shown);
    if (!is_shown)
        return;

    const SlipWorld *world = slip_play_test_world(slip_play_session_test(self->session));
    show_facts(self, world, &entity);
    slip_label_set_text(self->title, entity.type);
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

static void slip_entity_card_class_init(SlipEntityCardClass *class)
{
    slip_template_set(class, "play/entity_card.ui");
    SLIP_BIND_CHILDREN(class, SlipEntityCard, title, go, table);
    SLIP_BIND_CALLBACKS(class, go_to_object);
}

static void slip_entity_card_init(SlipEntityCard *self)
{
    slip_template_init(self);
    for (int i = 0; i < MOST_FACTS; i++) {
        int column = i < ROWS_ON_THE_LEFT ? 0 : 2;
        int row = column ? i - ROWS_ON_THE_LEFT : i;
        self->names[i] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
        self->values[i] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
        gtk_widget_add_css_class(GTK_WIDGET(self->names[i]), "dim-label");
        gtk_grid_attach(self->table, GTK_WIDGET(self->names[i]), column, row, 1, 1);
        gtk_grid_attach(self->table, GTK_WIDGET(self->values[i]), column + 1, row, 1, 1);
    }
}

GtkWidget *slip_entity_card_new(SlipPlaySession *session)
{
    SlipEntityCard *self = g_object_new(slip_entity_card_get_type(), NULL);
    self->session = session;
    slip_follow(self, session, "advanced", refresh);
    return GTK_WIDGET(self);
}
