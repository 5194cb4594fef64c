#include "ui/waves/spawner_overlay.h"

#include "base/i18n.h"
#include "core/document/swap.h"
#include "core/edit/objects.h"
#include "core/waves/handles.h"
#include "game/formulas.h"
#include "ui/canvas/marks.h"
#include "ui/canvas/shapes.h"

#include <math.h>

#define MOST_CAPTIONS 100 /* in view; more would hide the level */
#define SHOWN_BEATS 6
#define SHORTEST_SPAN 1.0 /* seconds */

/* Widget pixels. */
#define SMALLEST_CAPTIONED_TILE 7.0
#define CAPTION_HEIGHT 16.0
#define PADDING 8.0
#define GAP 4.0
#define SPRITE_SIDE 24.0
#define TEXT_SIZE 12
#define FIGURE_HEIGHT 15.0
#define NAME_HEIGHT 24.0 /* of the tag over the spawner */
#define LEAST_WIDTH 240.0

static const SlipColor card_color = SLIP_RGB(0x241f31);

typedef struct {
    SlipCanvas *canvas;
    SlipEditor *editor;
    SlipDocument *document;
    SlipPictures *pictures;
    SlipSettings *settings;
    SlipLabels *captions;

    /* The timetable in the last frame. It keeps its scale during a drag. */
    const SlipSymbol *chosen; /* only while it is painted */
    guint32 shown_id;
    SlipPoint start;     /* of its line of time, which runs to the right */
    double length, span; /* of that line, in widget pixels and in seconds */

    int beat; /* that the pointer was last found on */
    bool is_dragging;
    double pressed_x; /* widget pixels */
} Overlay;

/* Only the numbers, so there is nothing to clear. */
static SlipSpawnerFields timing_of(Overlay *self, guint32 id)
{
    const SlipSchema *schema = &slip_classes[SLIP_CLASS_SPAWNER].schema;
    SlipSpawnerFields fields;
    slip_object_read(schema, &fields, slip_document_map(self->document),
                     slip_document_object(self->document, id, NULL), NULL, NULL);
    slip_record_clear(schema, &fields);
    return fields;
}

/* 0 unless the object is a trigger. */
static guint32 target_of(const SlipMap *map, const SlipObject *object)
{
    const SlipClass *class = object ? slip_object_class(map, object) : NULL;
    if (!class || !slip_class_has(class->id, SLIP_TRAIT_OPENS_GATE))
        return 0;
    SlipTriggerFields trigger;
    slip_object_read(&class->schema, &trigger, map, object, NULL, NULL);
    slip_record_clear(&class->schema, &trigger);
    return trigger.target;
}

/* A trigger's id → its target's. */
static void *list_targets(SlipDocument *document)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GPtrArray) triggers = slip_map_objects_with(map, SLIP_TRAIT_OPENS_GATE);
    GHashTable *targets = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < triggers->len; i++) {
        const SlipObject *trigger = triggers->pdata[i];
        g_hash_table_insert(targets, GUINT_TO_POINTER(trigger->id),
                            GUINT_TO_POINTER(target_of(map, trigger)));
    }
    return targets;
}

static bool targets_are_stale(const void *targets, const SlipDocument *document,
                              const SlipChange *change)
{
    for (guint i = 0; i < change->objects->len; i++) {
        guint32 id = g_array_index(change->objects, guint32, i);
        if (GPOINTER_TO_UINT(g_hash_table_lookup((void *)targets, GUINT_TO_POINTER(id))) !=
            target_of(slip_document_map(document), slip_document_object(document, id, NULL)))
            return true;
    }
    return false;
}

bool slip_spawner_is_triggered(SlipDocument *document, guint32 id)
{
    static const SlipDerivedKind kind = {list_targets,
                                         SLIP_CHANGED_LAYERS | SLIP_CHANGED_TILESETS |
                                             SLIP_CHANGED_MAP | SLIP_CHANGED_FILES,
                                         targets_are_stale, (GDestroyNotify)g_hash_table_unref};
    g_autoptr(GList) targets = g_hash_table_get_values(slip_document_derive(document, &kind));
    return g_list_find(targets, GUINT_TO_POINTER(id));
}

/* Around its sprite or its badge. */
static SlipBox box_of(const SlipCanvasFrame *frame, const SlipSymbol *symbol)
{
    SlipBox box = slip_camera_box_to_widget(frame->camera, symbol->bounds);
    return slip_box_grown(box, fmax(SLIP_BADGE_RADIUS - box.height / 2, 0) + 2);
}

static bool is_spawner_in_view(const SlipCanvasFrame *frame, const SlipSymbol *symbol)
{
    return symbol && symbol->class_id == SLIP_CLASS_SPAWNER &&
           slip_box_contains(frame->visible, symbol->center);
}

char *slip_spawner_describe(const SlipSpawnerFields *fields)
{
    double first = slip_spawner_beat(fields, 0);
    int count = fields->count;
    if (count == 1)
        return g_strdup_printf(_("Once, at %g s"), first);
    if (count == 0 && first == 0)
        return g_strdup_printf(_("Every %g s"), fields->interval);
    if (count == 0)
        return g_strdup_printf(_("Every %g s from %g s"), fields->interval, first);
    if (first == 0)
        return g_strdup_printf(ngettext("%d time, every %g s", "%d times, every %g s", count),
                               count, fields->interval);
    return g_strdup_printf(
        ngettext("%d time, every %g s from %g s", "%d times, every %g s from %g s", count), count,
        fields->interval, first);
}

static char *describe_rules(const SlipSpawnerFields *fields, bool is_triggered)
{
    g_autofree char *beats = slip_spawner_describe(fields);
    GString *text = g_string_new(beats);
    int most = fields->max_alive;
    if (most > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(
            text,
            ngettext("Skips its turn while %d is alive", "Skips its turn while %d are alive", most),
            most);
    }
    g_string_append_c(text, '\n');
    g_string_append(text, is_triggered ? _("Timed from its trigger")
                                       : _("Timed from when the view comes near"));
    return g_string_free(text, false);
}

static int count_shown(const SlipSpawnerFields *fields)
{
    return fields->count > 0 ? MIN(fields->count, SHOWN_BEATS) : SHOWN_BEATS;
}

static SlipPoint place_beat(Overlay *self, const SlipSpawnerFields *fields, int beat)
{
    return (SlipPoint){
        round(self->start.x + slip_spawner_beat(fields, beat) / self->span * self->length),
        self->start.y};
}

/* The nearest, or -1. */
static int beat_at(Overlay *self, const SlipSpawnerFields *fields, SlipPoint at)
{
    if (at.y < self->start.y - GAP - SPRITE_SIDE || at.y > self->start.y + PADDING)
        return -1;

    int nearest = -1;
    double reach = SPRITE_SIDE / 2;
    for (int beat = 0; beat < count_shown(fields); beat++) {
        double distance = fabs(place_beat(self, fields, beat).x - at.x);
        if (distance < reach) {
            nearest = beat;
            reach = distance;
        }
    }
    return nearest;
}

static SlipPoint set_text(PangoLayout *layout, const char *text)
{
    int width, height;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    return (SlipPoint){width, height};
}

static void show_text(cairo_t *cr, PangoLayout *layout, double x, double y)
{
    slip_set_color(cr, slip_white, 0.9);
    cairo_move_to(cr, round(x), round(y));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void paint_spawned(SlipPixels target, void *data)
{
    const Overlay *self = data;
    slip_thumbnail_entity(self->pictures, self->chosen->sprite, self->chosen->left, target);
}

/* It ends in an arrow when there are more beats than it shows. */
static void paint_line(Overlay *self, const SlipSpawnerFields *fields, cairo_t *cr)
{
    SlipPoint end = {self->start.x + self->length + SPRITE_SIDE / 2, self->start.y};
    if (count_shown(fields) != fields->count)
        slip_paint_arrow(cr, self->start, end, self->chosen->color, 1);
    slip_set_color(cr, self->chosen->color, 1);
    slip_fill_box(cr, (SlipBox){self->start.x, self->start.y - 1, self->length, 2});
    slip_fill_box(cr, (SlipBox){self->start.x - 1, self->start.y - 4, 2, 8});
}

/* A figure that would touch the one before is left out. */
static void paint_beats(Overlay *self, const SlipSpawnerFields *fields, cairo_t *cr,
                        PangoLayout *layout)
{
    double taken = -G_MAXDOUBLE;
    for (int beat = 0; beat < count_shown(fields); beat++) {
        SlipPoint at = place_beat(self, fields, beat);
        if (at.x > self->start.x + self->length + 1)
            return;

        SlipBox place = {at.x - SPRITE_SIDE / 2, at.y - GAP - SPRITE_SIDE, SPRITE_SIDE,
                         SPRITE_SIDE};
        if (self->chosen->sprite)
            slip_pixels_draw(GTK_WIDGET(self->canvas), cr, place, paint_spawned, self);
        slip_set_color(cr, slip_white, 1);
        cairo_arc(cr, at.x, at.y, 3, 0, 2 * G_PI);
        cairo_fill(cr);

        g_autofree char *figure = g_strdup_printf("%g", slip_spawner_beat(fields, beat));
        double width = set_text(layout, figure).x;
        if (at.x - width / 2 >= taken) {
            show_text(cr, layout, at.x - width / 2, at.y + GAP);
            taken = at.x + width / 2 + GAP;
        }
    }
}

/* Under the spawner, or else over it and its name, and inside the canvas. */
static SlipBox place_card(const SlipCamera *camera, SlipBox spawner, double width, double height)
{
    double x = slip_box_center(spawner).x - width / 2;
    double y = spawner.y + spawner.height + PADDING;
    if (y + height > camera->height - GAP)
        y = spawner.y - NAME_HEIGHT - height;
    x = fmax(fmin(x, camera->width - width - GAP), GAP);
    return (SlipBox){round(x), round(y), width, height};
}

/* With room after the last beat, into which it can be dragged. */
static double suitable_span(const SlipSpawnerFields *fields)
{
    return fmax(slip_spawner_beat(fields, count_shown(fields) - 1) + fields->interval / 2,
                SHORTEST_SPAN);
}

/* What the chosen spawner spawns at each of its first beats, and its rules in words. */
static void paint_timetable(Overlay *self, const SlipCanvasFrame *frame)
{
    SlipSpawnerFields fields = timing_of(self, self->chosen->object_id);
    cairo_t *cr = frame->cr;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self->canvas), NULL);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_size_new_absolute(TEXT_SIZE * PANGO_SCALE));
    pango_layout_set_attributes(layout, small);

    g_autofree char *rules =
        describe_rules(&fields, slip_spawner_is_triggered(self->document, self->chosen->object_id));
    SlipPoint size = set_text(layout, rules);
    double line_top = PADDING + SPRITE_SIDE + GAP;
    double text_top = line_top + 2 * GAP + FIGURE_HEIGHT;
    SlipBox card = place_card(frame->camera, box_of(frame, self->chosen),
                              fmax(size.x + 2 * PADDING, LEAST_WIDTH), text_top + size.y + PADDING);

    slip_trace_rounded_box(cr, card, 6);
    slip_set_color(cr, card_color, 0.92);
    cairo_fill_preserve(cr);
    slip_stroke_with_rim(cr, self->chosen->color, 1, 1);
    show_text(cr, layout, card.x + PADDING, card.y + text_top);

    self->start = (SlipPoint){card.x + PADDING + SPRITE_SIDE / 2, card.y + line_top};
    self->length = card.width - 2 * PADDING - SPRITE_SIDE;
    if (!self->is_dragging)
        self->span = suitable_span(&fields);
    paint_line(self, &fields, cr);
    paint_beats(self, &fields, cr, layout);
}

static void paint_captions(Overlay *self, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    g_autoptr(GPtrArray) symbols = slip_symbols_within(kit->symbols, frame->visible);
    slip_labels_begin(self->captions, frame);
    for (guint i = 0, count = 0; i < symbols->len && count < MOST_CAPTIONS; i++) {
        const SlipSymbol *symbol = symbols->pdata[i];
        if (!is_spawner_in_view(frame, symbol) || symbol->object_id == self->shown_id)
            continue;

        SlipSpawnerFields fields = timing_of(self, symbol->object_id);
        g_autofree char *caption = slip_spawner_describe(&fields);
        SlipBox box = box_of(frame, symbol);
        SlipBox under = {box.x, box.y + box.height + 2, box.width, CAPTION_HEIGHT};
        slip_labels_paint(self->captions, frame, caption, card_color, under, SLIP_LABEL_INSIDE);
        count++;
    }
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    Overlay *self = data;
    const SlipSymbol *chosen =
        slip_symbols_find(kit->symbols, slip_editor_handled_object(self->editor));
    if (!is_spawner_in_view(frame, chosen))
        chosen = NULL;
    if (!self->is_dragging)
        self->shown_id = chosen ? chosen->object_id : 0;

    double tile = slip_document_map(self->document)->tile_width * frame->camera->zoom;
    if (slip_settings_get(self->settings, "labels") && tile >= SMALLEST_CAPTIONED_TILE)
        paint_captions(self, frame, kit);
    self->chosen = chosen;
    if (chosen)
        paint_timetable(self, frame);
}

static SlipPoint in_widget(Overlay *self, const SlipPointer *pointer)
{
    return slip_camera_to_widget(slip_canvas_camera(self->canvas), pointer->at);
}

static const SlipGrip *grip_at(void *data, const SlipPointer *pointer)
{
    static const SlipGrip first = {"ew-resize", N_("Drag to set the spawner’s delay.")};
    static const SlipGrip later = {"ew-resize", N_("Drag to set the spawner’s interval.")};
    Overlay *self = data;
    if (!self->shown_id || self->shown_id != slip_editor_handled_object(self->editor))
        return NULL;

    SlipSpawnerFields fields = timing_of(self, self->shown_id);
    self->beat = beat_at(self, &fields, in_widget(self, pointer));
    if (self->beat < 0)
        return NULL;
    return self->beat == 0 ? &first : &later;
}

static void press(void *data, const SlipPointer *pointer)
{
    Overlay *self = data;
    self->is_dragging = true;
    self->pressed_x = in_widget(self, pointer).x;
    slip_document_begin_gesture(self->document, _("Change Spawner Timing"));
}

static void drag(void *data, const SlipPointer *pointer)
{
    Overlay *self = data;
    double pixels = in_widget(self, pointer).x - self->pressed_x;
    slip_document_rewind(self->document);
    slip_edit_drag_beat(self->document, self->shown_id, self->beat,
                        pixels / self->length * self->span, pointer->control);
    slip_document_publish(self->document);
}

static void release(void *data, bool kept)
{
    Overlay *self = data;
    if (!self->is_dragging)
        return;
    self->is_dragging = false;
    if (kept)
        slip_document_commit(self->document);
    else
        slip_document_roll_back(self->document);
}

static void on_canvas_gone(void *data, GObject *canvas)
{
    Overlay *self = data;
    release(self, false);
    slip_labels_free(self->captions);
    g_free(self);
}

void slip_spawner_overlay_attach(SlipCanvas *canvas, SlipEditor *editor, SlipPictures *pictures,
                                 SlipSettings *settings)
{
    static const SlipOverlayKind kind = {paint, grip_at, press, drag, release};
    g_autofree char *font = NULL;
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &font, NULL);

    Overlay *self = g_new(Overlay, 1);
    *self = (Overlay){.canvas = canvas,
                      .editor = editor,
                      .document = slip_editor_document(editor),
                      .pictures = pictures,
                      .settings = settings,
                      .captions = slip_labels_new(font)};
    slip_canvas_add_overlay(canvas, &kind, self);
    g_object_weak_ref(G_OBJECT(canvas), on_canvas_gone, self);
}
