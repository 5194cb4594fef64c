#include "ui/waves/timetable.h"

#include "base/i18n.h"
#include "game/formulas.h"
#include "ui/canvas/marks.h"
#include "ui/canvas/shapes.h"
#include "ui/widgets/pixel_view.h"

#include <math.h>

#define SHOWN_BEATS 6
#define SHORTEST_SPAN 1.0 /* seconds */

/* Widget pixels. */
#define PADDING 8.0
#define GAP 4.0
#define SPRITE_SIDE 24.0
#define TEXT_SIZE 12
#define FIGURE_HEIGHT 15.0
#define NAME_HEIGHT 24.0 /* of the tag over the spawner */
#define LEAST_WIDTH 240.0

const SlipColor slip_timetable_color = SLIP_RGB(0x241f31);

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

static char *describe_rules(const SlipTimetable *table)
{
    g_autofree char *beats = slip_spawner_describe(table->fields);
    GString *text = g_string_new(beats);
    int most = table->fields->max_alive;
    if (most > 0) {
        g_string_append_c(text, '\n');
        g_string_append_printf(
            text,
            ngettext("Skips its turn while %d is alive", "Skips its turn while %d are alive", most),
            most);
    }
    g_string_append_c(text, '\n');
    g_string_append(text, table->is_triggered ? _("Timed from its trigger")
                                              : _("Timed from when the view comes near"));
    return g_string_free(text, false);
}

static int count_shown(const SlipSpawnerFields *fields)
{
    return fields->count > 0 ? MIN(fields->count, SHOWN_BEATS) : SHOWN_BEATS;
}

SlipPoint slip_time_line_beat(SlipTimeLine line, const SlipSpawnerFields *fields, int beat)
{
    return (SlipPoint){
        round(line.start.x + slip_spawner_beat(fields, beat) / line.span * line.length),
        line.start.y};
}

int slip_time_line_beat_at(SlipTimeLine line, const SlipSpawnerFields *fields, SlipPoint at)
{
    if (at.y < line.start.y - GAP - SPRITE_SIDE || at.y > line.start.y + PADDING)
        return -1;

    int nearest = -1;
    double reach = SPRITE_SIDE / 2;
    for (int beat = 0; beat < count_shown(fields); beat++) {
        double distance = fabs(slip_time_line_beat(line, fields, beat).x - at.x);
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
    const SlipTimetable *table = data;
    slip_thumbnail_entity(table->pictures, table->symbol->sprite, table->symbol->left, target);
}

/* It ends in an arrow when there are more beats than it shows. */
static void paint_line(const SlipTimetable *table, cairo_t *cr, SlipTimeLine line)
{
    SlipPoint end = {line.start.x + line.length + SPRITE_SIDE / 2, line.start.y};
    if (count_shown(table->fields) != table->fields->count)
        slip_paint_arrow(cr, line.start, end, table->symbol->color, 1);
    slip_set_color(cr, table->symbol->color, 1);
    slip_fill_box(cr, (SlipBox){line.start.x, line.start.y - 1, line.length, 2});
    slip_fill_box(cr, (SlipBox){line.start.x - 1, line.start.y - 4, 2, 8});
}

/* A figure that would touch the one before is left out. */
static void paint_beats(const SlipTimetable *table, cairo_t *cr, PangoLayout *layout,
                        SlipTimeLine line)
{
    double taken = -G_MAXDOUBLE;
    for (int beat = 0; beat < count_shown(table->fields); beat++) {
        SlipPoint at = slip_time_line_beat(line, table->fields, beat);
        if (at.x > line.start.x + line.length + 1)
            return;

        SlipBox place = {at.x - SPRITE_SIDE / 2, at.y - GAP - SPRITE_SIDE, SPRITE_SIDE,
                         SPRITE_SIDE};
        if (table->symbol->sprite)
            slip_pixels_draw(table->canvas, cr, place, paint_spawned, (void *)table);
        slip_set_color(cr, slip_white, 1);
        cairo_arc(cr, at.x, at.y, 3, 0, 2 * G_PI);
        cairo_fill(cr);

        g_autofree char *figure = g_strdup_printf("%g", slip_spawner_beat(table->fields, beat));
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

SlipTimeLine slip_timetable_paint(const SlipTimetable *table, const SlipCanvasFrame *frame)
{
    cairo_t *cr = frame->cr;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(table->canvas, NULL);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_size_new_absolute(TEXT_SIZE * PANGO_SCALE));
    pango_layout_set_attributes(layout, small);

    g_autofree char *rules = describe_rules(table);
    SlipPoint size = set_text(layout, rules);
    double line_top = PADDING + SPRITE_SIDE + GAP;
    double text_top = line_top + 2 * GAP + FIGURE_HEIGHT;
    SlipBox card = place_card(frame->camera, table->spawner,
                              fmax(size.x + 2 * PADDING, LEAST_WIDTH), text_top + size.y + PADDING);

    slip_trace_rounded_box(cr, card, 6);
    slip_set_color(cr, slip_timetable_color, 0.92);
    cairo_fill_preserve(cr);
    slip_stroke_with_rim(cr, table->symbol->color, 1, 1);
    show_text(cr, layout, card.x + PADDING, card.y + text_top);

    SlipTimeLine line = {
        .start = {card.x + PADDING + SPRITE_SIDE / 2, card.y + line_top},
        .length = card.width - 2 * PADDING - SPRITE_SIDE,
        .span = table->span > 0 ? table->span : suitable_span(table->fields),
    };
    paint_line(table, cr, line);
    paint_beats(table, cr, layout, line);
    return line;
}
