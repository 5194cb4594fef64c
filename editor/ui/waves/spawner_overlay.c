#include "ui/waves/spawner_overlay.h"

#include "base/i18n.h"
#include "core/waves/roster.h"
#include "game/formulas.h"
#include "ui/canvas/marks.h"
#include "ui/canvas/shapes.h"
#include "ui/panels/parts/preview.h"

#include <math.h>

#define SHOWN_BEATS 6
#define MOST_CAPTIONS 100 /* in view; more would hide the level */

/* Widget pixels. */
#define SMALLEST_CAPTIONED_TILE 4.0
#define PADDING 8.0
#define GAP 4.0
#define SPRITE_SIDE 24
#define TEXT_SIZE 11
#define LINE_HEIGHT 15.0
#define LEAST_CARD_WIDTH 230.0

static const SlipColor card_color = SLIP_RGB(0x241f31);

typedef struct {
    GtkWidget *canvas;
    SlipEditor *editor;
    SlipDocument *document;
    SlipPictures *pictures;
    SlipSettings *settings;
    SlipRoster *spawners, *triggers;
    SlipLabels *captions;
} Overlay;

/* The timetable of one spawner, as it is being drawn. */
typedef struct {
    Overlay *overlay;
    cairo_t *cr;
    PangoLayout *layout;
    const SlipSymbol *symbol;
    const SlipSpawnerFields *fields;
    SlipBox box;
} Card;

char *slip_spawner_describe(const SlipSpawnerFields *fields)
{
    double first = slip_spawner_beat(fields, 0);
    if (fields->count == 1)
        return g_strdup_printf(_("Once, at %g s"), first);
    if (fields->count == 0)
        return g_strdup_printf(_("Every %g s from %g s"), fields->interval, first);
    return g_strdup_printf(
        ngettext("%d time, every %g s from %g s", "%d times, every %g s from %g s", fields->count),
        fields->count, fields->interval, first);
}

static void read_fields(Overlay *self, SlipClassId class_id, guint32 id, void *record)
{
    slip_object_read(&slip_classes[class_id].schema, record, slip_document_map(self->document),
                     slip_document_object(self->document, id, NULL), NULL, NULL);
}

static bool is_triggered(Overlay *self, guint32 spawner_id)
{
    const GArray *ids = slip_roster_ids(self->triggers);
    for (guint i = 0; i < ids->len; i++) {
        SlipTriggerFields trigger;
        read_fields(self, SLIP_CLASS_TRIGGER, g_array_index(ids, guint32, i), &trigger);
        if (trigger.target == spawner_id)
            return true;
    }
    return false;
}

/* The lines of text under the timetable. */
static char *describe_fully(const Card *card)
{
    g_autofree char *beats = slip_spawner_describe(card->fields);
    GString *text = g_string_new(beats);
    int most = card->fields->max_alive;
    if (most > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(
            text,
            ngettext("Skips its turn while %d is alive", "Skips its turn while %d are alive", most),
            most);
    }
    g_string_append_c(text, '\n');
    g_string_append(text, is_triggered(card->overlay, card->symbol->object_id)
                              ? _("Timed from its trigger")
                              : _("Timed from when the view comes near"));
    return g_string_free(text, false);
}

static SlipPoint set_text(const Card *card, const char *text)
{
    int width, height;
    pango_layout_set_text(card->layout, text, -1);
    pango_layout_get_pixel_size(card->layout, &width, &height);
    return (SlipPoint){width, height};
}

static void show_text(const Card *card, double x, double y, double opacity)
{
    slip_set_color(card->cr, slip_white, opacity);
    cairo_move_to(card->cr, round(x), round(y));
    pango_cairo_show_layout(card->cr, card->layout);
    cairo_new_path(card->cr);
}

static void paint_spawned(SlipPixels target, void *data)
{
    const Card *card = data;
    slip_thumbnail_entity(card->overlay->pictures, card->symbol->sprite, card->symbol->left,
                          target);
}

/* Time runs to the right, to scale. A figure that would touch the one before is left out. */
static void paint_beats(const Card *card, double axis_y)
{
    const SlipSpawnerFields *fields = card->fields;
    int shown = fields->count > 0 ? MIN(fields->count, SHOWN_BEATS) : SHOWN_BEATS;
    bool goes_on = shown != fields->count;
    double left = card->box.x + PADDING + SPRITE_SIDE / 2.0;
    double right = card->box.x + card->box.width - PADDING - SPRITE_SIDE / 2.0;
    double span = slip_spawner_beat(fields, shown - 1) + (goes_on ? fields->interval / 2 : 0);

    SlipPoint end = {right + SPRITE_SIDE / 2.0, axis_y};
    if (goes_on)
        slip_paint_arrow(card->cr, (SlipPoint){left, axis_y}, end, card->symbol->color, 1);
    slip_set_color(card->cr, card->symbol->color, 1);
    slip_fill_box(card->cr, (SlipBox){left, axis_y - 1, right - left, 2});
    slip_fill_box(card->cr, (SlipBox){left - 1, axis_y - 4, 2, 8});

    double taken = -G_MAXDOUBLE;
    for (int beat = 0; beat < shown; beat++) {
        double seconds = slip_spawner_beat(fields, beat);
        double x = round(left + (span > 0 ? seconds / span : 0) * (right - left));
        SlipBox place = {x - SPRITE_SIDE / 2.0, axis_y - GAP - SPRITE_SIDE, SPRITE_SIDE,
                         SPRITE_SIDE};
        if (card->symbol->sprite)
            slip_preview_draw(card->overlay->canvas, card->cr, place, paint_spawned, (void *)card);
        slip_set_color(card->cr, slip_white, 1);
        cairo_arc(card->cr, x, axis_y, 2.5, 0, 2 * G_PI);
        cairo_fill(card->cr);

        g_autofree char *figure = g_strdup_printf("%g", seconds);
        double width = set_text(card, figure).x;
        if (x - width / 2 >= taken) {
            show_text(card, x - width / 2, axis_y + GAP, 1);
            taken = x + width / 2 + GAP;
        }
    }
}

/* Under the spawner, or else over it and its name, and inside the canvas. */
static SlipBox place_card(const SlipCamera *camera, SlipBox spawner, double width, double height)
{
    double x = slip_box_center(spawner).x - width / 2;
    double y = spawner.y + spawner.height + PADDING;
    if (y + height > camera->height - GAP)
        y = spawner.y - 2 * LINE_HEIGHT - height;
    x = fmax(fmin(x, camera->width - width - GAP), GAP);
    return (SlipBox){round(x), round(y), width, height};
}

static void paint_card(Overlay *self, const SlipCanvasFrame *frame, const SlipSymbol *symbol,
                       const SlipSpawnerFields *fields, SlipBox spawner)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->canvas, NULL);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_size_new_absolute(TEXT_SIZE * PANGO_SCALE));
    pango_layout_set_attributes(layout, small);

    Card card = {self, frame->cr, layout, symbol, fields, {0, 0, 0, 0}};
    g_autofree char *text = describe_fully(&card);
    SlipPoint size = set_text(&card, text);
    double axis = PADDING + SPRITE_SIDE + GAP;
    double text_top = axis + 2 * GAP + LINE_HEIGHT;
    card.box = place_card(frame->camera, spawner, fmax(size.x + 2 * PADDING, LEAST_CARD_WIDTH),
                          text_top + size.y + PADDING);

    slip_trace_rounded_box(frame->cr, card.box, 6);
    slip_set_color(frame->cr, card_color, 0.92);
    cairo_fill_preserve(frame->cr);
    slip_stroke_with_rim(frame->cr, symbol->color, 1, 1);
    show_text(&card, card.box.x + PADDING, card.box.y + text_top, 0.8);
    paint_beats(&card, card.box.y + axis);
}

static void paint_spawner(Overlay *self, const SlipCanvasFrame *frame, const SlipSymbol *symbol,
                          bool in_full)
{
    SlipSpawnerFields fields;
    read_fields(self, SLIP_CLASS_SPAWNER, symbol->object_id, &fields);
    SlipBox box = slip_camera_box_to_widget(frame->camera, symbol->bounds);
    box = slip_box_grown(box, fmax(SLIP_BADGE_RADIUS - box.height / 2, 0) + 2);
    if (in_full) {
        paint_card(self, frame, symbol, &fields, box);
    } else {
        g_autofree char *caption = slip_spawner_describe(&fields);
        SlipBox under = {box.x, box.y + box.height + 2, box.width, LINE_HEIGHT};
        slip_labels_paint(self->captions, frame, caption, card_color, under, SLIP_LABEL_INSIDE);
    }
    slip_record_clear(&slip_classes[SLIP_CLASS_SPAWNER].schema, &fields);
}

static const SlipSymbol *find_in_view(const SlipCanvasFrame *frame, const SlipObjectKit *kit,
                                      guint32 id)
{
    const SlipSymbol *symbol = slip_symbols_find(kit->symbols, id);
    bool shows = symbol && symbol->class_id == SLIP_CLASS_SPAWNER &&
                 slip_box_contains(frame->visible, symbol->center);
    return shows ? symbol : NULL;
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    Overlay *self = data;
    const GArray *selected = slip_editor_state(self->editor)->objects;
    const SlipSymbol *chosen =
        selected->len == 1 ? find_in_view(frame, kit, g_array_index(selected, guint32, 0)) : NULL;

    double tile = slip_document_map(self->document)->tile_width * frame->camera->zoom;
    bool is_captioned =
        slip_settings_get(self->settings, "labels") && tile >= SMALLEST_CAPTIONED_TILE;
    const GArray *ids = slip_roster_ids(self->spawners);
    slip_labels_begin(self->captions, frame);
    for (guint i = 0, count = 0; is_captioned && i < ids->len && count < MOST_CAPTIONS; i++) {
        const SlipSymbol *symbol = find_in_view(frame, kit, g_array_index(ids, guint32, i));
        if (symbol && symbol != chosen) {
            paint_spawner(self, frame, symbol, false);
            count++;
        }
    }
    if (chosen)
        paint_spawner(self, frame, chosen, true);
}

static void on_canvas_gone(void *data, GObject *canvas)
{
    Overlay *self = data;
    slip_labels_free(self->captions);
    slip_roster_free(self->triggers);
    slip_roster_free(self->spawners);
    slip_pictures_unref(self->pictures);
    g_free(self);
}

void slip_spawner_overlay_attach(SlipCanvas *canvas, SlipEditor *editor, SlipPictures *pictures,
                                 SlipSettings *settings)
{
    static const SlipOverlayKind kind = {.paint = paint};
    g_autofree char *font = NULL;
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &font, NULL);

    Overlay *self = g_new0(Overlay, 1);
    self->canvas = GTK_WIDGET(canvas);
    self->editor = editor;
    self->document = slip_editor_document(editor);
    self->pictures = slip_pictures_ref(pictures);
    self->settings = settings;
    self->spawners = slip_roster_new(self->document, SLIP_CLASS_SPAWNER);
    self->triggers = slip_roster_new(self->document, SLIP_CLASS_TRIGGER);
    self->captions = slip_labels_new(font);
    slip_canvas_add_overlay(canvas, &kind, self);
    g_object_weak_ref(G_OBJECT(canvas), on_canvas_gone, self);
}
