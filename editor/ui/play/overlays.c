#include "ui/play/overlays.h"

#include "core/pools/table.h"
#include "game/design.h"
#include "game/keywords.h"
#include "sim/debug.h"
#include "ui/canvas/frame.h"
#include "ui/play/mishaps.h"

#include <math.h>

#define FONT "Sans 11px"
#define LINE_HEIGHT 16
#define PADDING 8
#define METER_WIDTH 64
#define MOST_METERS 14

/* Closer than this many pixels, the grid's lines would only hide the game. */
#define FINEST_GRID 3

static const SlipColor category_colors[SLIP_CATEGORY_COUNT] = {
    [SLIP_CATEGORY_SCENERY] = SLIP_RGB(0xc0bfbc),
    [SLIP_CATEGORY_PLAYER] = SLIP_RGB(0x57e389),
    [SLIP_CATEGORY_ENEMY] = SLIP_RGB(0xf66151),
    [SLIP_CATEGORY_PLAYER_SHOT] = SLIP_RGB(0x6ff0e0),
    [SLIP_CATEGORY_ENEMY_SHOT] = SLIP_RGB(0xff8ad8),
    [SLIP_CATEGORY_HAZARD] = SLIP_RGB(0xffa348),
    [SLIP_CATEGORY_PICKUP] = SLIP_RGB(0xf9f06b),
    [SLIP_CATEGORY_BLAST] = SLIP_RGB(0xc061cb),
    [SLIP_CATEGORY_CHUNK] = SLIP_RGB(0x62a0ea),
    [SLIP_CATEGORY_OBSTACLE] = SLIP_RGB(0xcdab8f),
};

typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    SlipPlayTest *test;
    const SlipWorld *world;
    SlipBox area; /* of the view */
    SlipBox room; /* all that may be drawn on */
} Sheet;

const char *slip_category_label(SlipCategory category)
{
    return category == SLIP_CATEGORY_CHUNK ? _("Chunk") : _(slip_category_choice(category)->label);
}

static cairo_t *append_cairo(GtkSnapshot *snapshot, SlipBox box)
{
    return gtk_snapshot_append_cairo(snapshot,
                                     &GRAPHENE_RECT_INIT(box.x, box.y, box.width, box.height));
}

/* A texture would be blurred as it is enlarged: GTK 4.8 has no nearest filter for one. */
void slip_snapshot_game_frame(GtkSnapshot *snapshot, SlipPixels frame, SlipBox area)
{
    cairo_t *cr = append_cairo(snapshot, area);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guint8 *)frame.data, CAIRO_FORMAT_RGB24, frame.width, frame.height, frame.stride);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, area.width / frame.width, area.height / frame.height);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), area.width < frame.width ? CAIRO_FILTER_BILINEAR
                                                                            : CAIRO_FILTER_NEAREST);
    cairo_fill(cr);
    cairo_destroy(cr);

    /* This makes a target that only records take its own copy of the pixels. */
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
}

static SlipBox on_sheet(const Sheet *sheet, SlipBox box)
{
    SlipBox view = slip_world_view(sheet->world);
    SlipPoint scale = {sheet->area.width / view.width, sheet->area.height / view.height};
    return (SlipBox){round(sheet->area.x + (box.x - view.x) * scale.x),
                     round(sheet->area.y + (box.y - view.y) * scale.y), round(box.width * scale.x),
                     round(box.height * scale.y)};
}

static double text_width(const Sheet *sheet, const char *text)
{
    int width;
    pango_layout_set_text(sheet->layout, text, -1);
    pango_layout_get_pixel_size(sheet->layout, &width, NULL);
    return width;
}

static void paint_text(const Sheet *sheet, const char *text, SlipColor color, double x, double y)
{
    pango_layout_set_text(sheet->layout, text, -1);
    slip_set_color(sheet->cr, color, 1);
    cairo_move_to(sheet->cr, x, y);
    pango_cairo_show_layout(sheet->cr, sheet->layout);
    cairo_new_path(sheet->cr);
}

static void paint_plate(const Sheet *sheet, SlipBox box)
{
    slip_set_color(sheet->cr, slip_black, 0.72);
    slip_fill_box(sheet->cr, slip_box_grown(box, PADDING / 2.0));
}

/* Returns where the next tag in the row goes. */
static double paint_tag(const Sheet *sheet, const char *text, SlipColor color, double x, double y)
{
    double width = text_width(sheet, text);
    paint_plate(sheet, (SlipBox){x, y + 2, width, LINE_HEIGHT - 4});
    paint_text(sheet, text, color, x, y);
    return x + width + PADDING;
}

static void paint_colliders(const Sheet *sheet)
{
    bool is_present[SLIP_CATEGORY_COUNT] = {0};
    SlipBox battlefield = slip_world_battlefield(sheet->world);
    for (size_t i = 0; i < slip_world_entity_count(sheet->world); i++) {
        SlipEntity entity = slip_world_entity(sheet->world, i);
        if (entity.destroyed || !slip_box_overlaps(entity.box, battlefield))
            continue;
        is_present[entity.category] = true;
        SlipBox box = on_sheet(sheet, entity.box);
        slip_set_color(sheet->cr, category_colors[entity.category], 0.22);
        slip_fill_box(sheet->cr, box);
        slip_set_color(sheet->cr, category_colors[entity.category], 1);
        slip_outline_box(sheet->cr, box);
    }

    double x = sheet->room.x + PADDING;
    double y = sheet->room.y + sheet->room.height - LINE_HEIGHT - PADDING;
    for (int category = 0; category < SLIP_CATEGORY_COUNT; category++)
        if (is_present[category])
            x = paint_tag(sheet, slip_category_label(category), category_colors[category], x, y);
}

static void paint_grid(const Sheet *sheet)
{
    SlipGridCells cells = slip_world_grid_cells(sheet->world);
    SlipBox box = on_sheet(sheet, cells.bounds);
    if (cells.columns == 0)
        return;
    for (int i = 1; i < cells.columns && box.width / cells.columns >= FINEST_GRID; i++) {
        cairo_move_to(sheet->cr, floor(box.x + box.width * i / cells.columns) + 0.5, box.y);
        cairo_rel_line_to(sheet->cr, 0, box.height);
    }
    for (int i = 1; i < cells.rows && box.height / cells.rows >= FINEST_GRID; i++) {
        cairo_move_to(sheet->cr, box.x, floor(box.y + box.height * i / cells.rows) + 0.5);
        cairo_rel_line_to(sheet->cr, box.width, 0);
    }
    cairo_rectangle(sheet->cr, box.x + 0.5, box.y + 0.5, box.width, box.height);
    slip_stroke_with_rim(sheet->cr, slip_white, 1, 0.8);

    g_autofree char *size = g_strdup_printf(_("Grid: %d × %d"), cells.columns, cells.rows);
    paint_tag(sheet, size, slip_white, fmax(box.x, sheet->room.x) + PADDING / 2.0,
              fmax(box.y - LINE_HEIGHT - PADDING / 2.0, sheet->room.y));
}

static void paint_battlefield(const Sheet *sheet)
{
    static const SlipColor color = SLIP_RGB(0xffbe6f);
    SlipBox box = on_sheet(sheet, slip_world_battlefield(sheet->world));
    cairo_set_dash(sheet->cr, (const double[]){6, 4}, 2, 0);
    slip_set_color(sheet->cr, color, 1);
    slip_outline_box(sheet->cr, box);
    cairo_set_dash(sheet->cr, NULL, 0, 0);
    paint_text(sheet, _("Battlefield"), color, box.x + PADDING, box.y + PADDING / 2.0);

    /* What is out there has no picture, since the game draws only the view. */
    for (size_t i = 0; i < slip_world_entity_count(sheet->world); i++) {
        SlipEntity entity = slip_world_entity(sheet->world, i);
        if (slip_box_overlaps(entity.box, slip_world_battlefield(sheet->world)) &&
            !slip_box_overlaps(entity.box, slip_world_view(sheet->world))) {
            slip_set_color(sheet->cr, category_colors[entity.category], 0.8);
            slip_outline_box(sheet->cr, on_sheet(sheet, entity.box));
        }
    }
}

static char *name_pool(const Sheet *sheet, const SlipPoolInfo *pool)
{
    const SlipLevel *level = slip_world_level(sheet->world);
    SlipPoolKey key = slip_pool_key_of(level, pool);
    if (!key.type)
        return g_strdup(slip_design_find(slip_level_design(level), key.hull_id)->fields.chunk.tag);
    return key.owner == SLIP_POOL_OWNER_BOATS ? g_strdup_printf("%s (%s)", key.type, _("on boats"))
                                              : g_strdup(key.type);
}

/* The bar is what lives now, and the notch is the peak, both against the size. */
static void paint_meter(const Sheet *sheet, SlipPoolInfo pool, SlipBox row)
{
    static const SlipColor within = SLIP_RGB(0x57e389);
    static const SlipColor beyond = SLIP_RGB(0xf66151);
    SlipColor color = pool.overflows > 0 ? beyond : within;
    double scale = (double)METER_WIDTH / MAX(pool.size, pool.peak);
    SlipBox bar = {row.x + row.width - METER_WIDTH, row.y + 4, METER_WIDTH, LINE_HEIGHT - 8};

    slip_set_color(sheet->cr, slip_white, 0.2);
    slip_fill_box(sheet->cr, bar);
    slip_set_color(sheet->cr, color, 1);
    slip_fill_box(sheet->cr, (SlipBox){bar.x, bar.y, round(pool.live * scale), bar.height});
    slip_fill_box(sheet->cr,
                  (SlipBox){bar.x + round(pool.peak * scale) - 1, bar.y - 2, 1, bar.height + 4});

    g_autofree char *count = g_strdup_printf("%u/%u", pool.live, pool.size);
    paint_text(sheet, count, pool.overflows > 0 ? beyond : slip_white,
               bar.x - PADDING - text_width(sheet, count), row.y);
    g_autofree char *name = name_pool(sheet, &pool);
    paint_text(sheet, name, slip_white, row.x, row.y);
}

static void paint_pool_meters(const Sheet *sheet)
{
    SlipPoolInfo used[MOST_METERS];
    guint count = 0;
    double width = 0;
    guint most = (guint)CLAMP((sheet->room.height - 2 * PADDING) / LINE_HEIGHT, 1, MOST_METERS);

    /* Riders and hulls come last, and matter most where not all fit. */
    for (size_t i = slip_world_pool_count(sheet->world); i-- > 0 && count < most;) {
        used[count] = slip_world_pool(sheet->world, i);
        g_autofree char *name = used[count].peak > 0 ? name_pool(sheet, &used[count]) : NULL;
        if (name && *name) {
            width = fmax(width, text_width(sheet, name));
            count++;
        }
    }

    width += text_width(sheet, "000/000") + METER_WIDTH + 2 * PADDING;
    /* Beside or above the game where there is room, and else over it, below its score. */
    SlipBox row = {sheet->room.x + sheet->room.width - width - PADDING, PADDING, width,
                   LINE_HEIGHT};
    if (slip_box_overlaps((SlipBox){row.x, row.y, width, count * row.height}, sheet->area))
        row.y = round(fmin(sheet->area.y + sheet->area.height / 8,
                           sheet->room.height - PADDING - count * row.height));
    if (count > 0)
        paint_plate(sheet, (SlipBox){row.x, row.y, row.width, count * row.height});
    for (guint i = count; i-- > 0;) {
        paint_meter(sheet, used[i], row);
        row.y += row.height;
    }
}

static void paint_tick_time(const Sheet *sheet)
{
    gulong count = slip_world_entity_count(sheet->world);
    g_autofree char *text = g_strdup_printf(
        ngettext("%.0f µs a tick, %lu entity", "%.0f µs a tick, %lu entities", count),
        slip_play_test_state(sheet->test)->tick_microseconds, count);
    paint_tag(sheet, text, slip_white, sheet->room.x + PADDING,
              sheet->room.y + sheet->room.height - 2 * (LINE_HEIGHT + PADDING / 2.0) -
                  PADDING / 2.0);
}

static void paint_states(const Sheet *sheet)
{
    for (size_t i = 0; i < slip_world_entity_count(sheet->world); i++) {
        SlipEntity entity = slip_world_entity(sheet->world, i);
        if (!entity.state || entity.destroyed ||
            !slip_box_overlaps(entity.box, slip_world_view(sheet->world)))
            continue;
        SlipBox box = on_sheet(sheet, entity.box);
        paint_tag(sheet, entity.state, slip_state_color,
                  round(slip_box_center(box).x - text_width(sheet, entity.state) / 2),
                  box.y + box.height + PADDING / 2.0);
    }
}

static const struct {
    const char *setting;
    void (*paint)(const Sheet *sheet);
} overlays[] = {
    {"play-grid", paint_grid},           {"play-battlefield", paint_battlefield},
    {"play-colliders", paint_colliders}, {"play-pools", paint_pool_meters},
    {"play-tick-time", paint_tick_time},
};

void slip_snapshot_play_overlays(GtkSnapshot *snapshot, SlipPlaySession *session, SlipBox area,
                                 SlipBox room)
{
    SlipEntity inspected;
    bool inspects = slip_play_session_inspected(session, &inspected);
    SlipPlayTest *test = slip_play_session_test(session);
    bool shows_states = slip_settings_get(slip_play_session_settings(session), "play-states") &&
                        slip_watch_has_states(slip_recording_watch(slip_play_test_recording(test)));
    bool has_any = inspects || shows_states;
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++)
        has_any |= slip_settings_get(slip_play_session_settings(session), overlays[i].setting);
    if (!has_any)
        return;

    cairo_t *cr = append_cairo(snapshot, room);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(FONT);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, true);
    Sheet sheet = {cr, layout, test, slip_play_test_world(test), area, room};

    if (shows_states)
        paint_states(&sheet);
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++)
        if (slip_settings_get(slip_play_session_settings(session), overlays[i].setting))
            overlays[i].paint(&sheet);

    if (inspects) {
        SlipBox box = slip_box_grown(on_sheet(&sheet, inspected.box), 2);
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        slip_stroke_with_rim(cr, slip_white, 2, 1);
    }
    cairo_destroy(cr);
}
