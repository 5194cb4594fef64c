/* The HUD. It is laid out in units of one pixel of a 640 × 360 screen. */
#include "sim/draw/drawing.h"
#include "sim/draw/glyphs.h"

#include <inttypes.h>
#include <stdio.h>

#define ICON_SIDE 12

#define MARGIN 6
#define PLATE_HEIGHT 18
#define PLATE_PADDING 4
#define GAP 3
#define MOST_HEARTS 8 /* more are shown as one heart and a number */
#define LONGEST_TEXT 128

#define BANNER_DELAY_TICKS 15
#define BANNER_FADE_TICKS 15
#define TITLE_SIZE 4

typedef enum {
    ICON_HEART,
    ICON_MISSILE,
    ICON_COIN,
    ICON_EMPTY_HEART,
    ICON_SHIELD,
} Icon;

static const SlipRgba white = {0xf6, 0xf4, 0xec, 255};
static const SlipRgba gold = {0xff, 0xd4, 0x5c, 255};
static const SlipRgba coral = {0xff, 0x74, 0x68, 255};
static const SlipRgba ink = {0x0c, 0x0e, 0x18, 255};

typedef struct {
    const SlipWorld *world;
    const SlipHudRequest *request;
    int unit;          /* the screen's pixels in one */
    int width, height; /* of the screen, in units */
    int pen;           /* where the next plate starts */
} Hud;

static void add(const SlipDrawItem *in_units, void *data)
{
    const Hud *hud = data;
    SlipBox box = in_units->box;
    SlipDrawItem item = *in_units;
    item.box = (SlipBox){box.x * hud->unit, box.y * hud->unit, box.width * hud->unit,
                         box.height * hud->unit};
    hud->request->draw(&item, hud->request->data);
}

static void fill(Hud *hud, SlipBox box, SlipRgba color)
{
    add(&(SlipDrawItem){.is_fill = true, .asset = SLIP_NONE, .box = box, .tint = color}, hud);
}

/* On a shadow. */
static void draw_text(Hud *hud, const char *text, SlipPoint corner, int size, SlipRgba color)
{
    int drop = (size + 1) / 2;
    SlipRgba shadow = {ink.red, ink.green, ink.blue, color.alpha};
    slip_glyphs_draw((SlipGlyphPen){{corner.x + drop, corner.y + drop}, size, shadow, add, hud},
                     text);
    slip_glyphs_draw((SlipGlyphPen){corner, size, color, add, hud}, text);
}

static SlipDrawItem icon_item(const Hud *hud, Icon icon)
{
    return (SlipDrawItem){
        .asset = hud->world->level->scenery.hud_icons,
        .part = {(int)icon * ICON_SIDE, 0, ICON_SIDE, ICON_SIDE},
        .tint = SLIP_WHITE,
    };
}

static SlipDrawItem portrait_item(const Hud *hud, int type)
{
    SlipEntity standing = {.type_index = type, .pose = SLIP_POSE_IDLE};
    return slip_frame_item(hud->world->level, &standing, hud->request->measure, hud->request->data);
}

/* The size at which a picture goes on a plate: its own where that fits, so that it stays crisp. */
static SlipBox icon_box(const SlipDrawItem *icon)
{
    SlipBox part = icon->part;
    if (part.width > 0 && part.width <= 2 * PLATE_HEIGHT && part.height <= PLATE_HEIGHT + MARGIN)
        return (SlipBox){0, floor((PLATE_HEIGHT - part.height) / 2.0), part.width, part.height};
    return slip_area_fit((SlipBox){0, 1, PLATE_HEIGHT - 2, PLATE_HEIGHT - 2}, part.width,
                         part.height);
}

static int plate_width(const SlipDrawItem *icons, int icon_count, const char *text)
{
    int width = 2 * PLATE_PADDING + slip_glyphs_width(text) + (*text && icon_count > 0 ? GAP : 0);
    for (int i = 0; i < icon_count; i++) {
        SlipBox box = icon_box(&icons[i]);
        width += (int)ceil(2 * box.x + box.width) + (i > 0);
    }
    return width;
}

/* Some icons and then a text, on a dark ground with rounded corners. */
static void draw_plate(Hud *hud, const SlipDrawItem *icons, int icon_count, const char *text,
                       SlipRgba color)
{
    int left = hud->pen;
    int width = plate_width(icons, icon_count, text);
    SlipRgba ground = slip_rgba_faded(ink, 0.6);
    fill(hud, (SlipBox){left + 1, MARGIN, width - 2, PLATE_HEIGHT}, ground);
    fill(hud, (SlipBox){left, MARGIN + 1, 1, PLATE_HEIGHT - 2}, ground);
    fill(hud, (SlipBox){left + width - 1, MARGIN + 1, 1, PLATE_HEIGHT - 2}, ground);

    int x = left + PLATE_PADDING;
    for (int i = 0; i < icon_count; i++) {
        SlipDrawItem icon = icons[i];
        SlipBox box = icon_box(&icon);
        /* A figure that is taller than the plate is cut off at its lower edge, like a portrait. */
        int overhang = MAX((int)(box.y + box.height) - PLATE_HEIGHT, 0);
        icon.part.height -= overhang;
        icon.box = (SlipBox){x + box.x, MARGIN + box.y, box.width, box.height - overhang};
        add(&icon, hud);
        x += (int)ceil(2 * box.x + box.width) + 1;
    }
    SlipPoint corner = {left + width - PLATE_PADDING - slip_glyphs_width(text),
                        MARGIN + floor((PLATE_HEIGHT - SLIP_FONT_HEIGHT) / 2.0)};
    draw_text(hud, text, corner, 1, color);
    hud->pen += width + GAP;
}

static void draw_count(Hud *hud, SlipDrawItem icon, int count)
{
    char text[LONGEST_TEXT];
    snprintf(text, sizeof text, "×%d", count);
    draw_plate(hud, &icon, 1, text, white);
}

static void draw_health(Hud *hud, const SlipStatus *status)
{
    if (status->max_hit_points > MOST_HEARTS) {
        draw_count(hud, icon_item(hud, ICON_HEART), status->hit_points);
        return;
    }
    SlipDrawItem hearts[MOST_HEARTS];
    int count = MAX(status->max_hit_points, 1);
    for (int i = 0; i < count; i++)
        hearts[i] = icon_item(hud, i < status->hit_points ? ICON_HEART : ICON_EMPTY_HEART);
    draw_plate(hud, hearts, count, "", white);
}

static void draw_right_side(Hud *hud, const SlipStatus *status)
{
    char text[LONGEST_TEXT];
    snprintf(text, sizeof text, "%06d", status->score);
    SlipDrawItem coin = icon_item(hud, ICON_COIN);
    int left = hud->width - MARGIN - plate_width(&coin, 1, text);
    hud->pen = left;
    draw_plate(hud, &coin, 1, text, gold);

    if (status->wave_count > 0) {
        snprintf(text, sizeof text, "%s %d/%d", hud->request->wave ? hud->request->wave : "Wave",
                 MIN(status->waves_cleared + 1, status->wave_count), status->wave_count);
        hud->pen = left - GAP - plate_width(NULL, 0, text);
        draw_plate(hud, NULL, 0, text, white);
    }
}

/* It stops when the level is decided. */
static void draw_clock(Hud *hud, const SlipStatus *status)
{
    uint32_t seconds = (slip_world_tick(hud->world) - status->outcome_age) / SLIP_TICKS_PER_SECOND;
    char text[LONGEST_TEXT];
    snprintf(text, sizeof text, "%" PRIu32 ":%02" PRIu32, seconds / 60, seconds % 60);
    int left = (hud->width - plate_width(NULL, 0, text)) / 2;
    if (left >= hud->pen) {
        hud->pen = left;
        draw_plate(hud, NULL, 0, text, white);
    }
}

static void draw_status(Hud *hud, const SlipStatus *status)
{
    const SlipLevel *level = hud->world->level;
    draw_health(hud, status);
    if (status->shield > 0)
        draw_count(hud, icon_item(hud, ICON_SHIELD), status->shield);
    if (level->player_type != SLIP_NONE)
        draw_count(hud, portrait_item(hud, level->player_type), status->lives);
    if (level->traits->always_shows_missiles || status->missiles > 0)
        draw_count(hud, icon_item(hud, ICON_MISSILE), status->missiles);
    if (status->item != SLIP_NONE) {
        SlipDrawItem item = portrait_item(hud, status->item);
        draw_plate(hud, &item, 1, "", white);
    }
    draw_clock(hud, status);
    draw_right_side(hud, status);
}

/* Centres a line at the largest size, up to `size`, at which it fits. */
static void draw_line(Hud *hud, const char *text, int middle, int size, SlipRgba color)
{
    int width = slip_glyphs_width(text);
    while (size > 1 && width * size > hud->width - 2 * MARGIN)
        size--;
    SlipPoint corner = {floor((hud->width - width * size) / 2.0),
                        floor(middle - SLIP_FONT_HEIGHT * size / 2.0)};
    draw_text(hud, text, corner, size, color);
}

static void draw_banner(Hud *hud, const char *title, SlipRgba color, double opacity)
{
    const char *hint = hud->request->hint;
    int height = hint ? 84 : 60;
    int top = (hud->height - height) * 2 / 5;
    SlipRgba rule = slip_rgba_faded(color, opacity);

    fill(hud, (SlipBox){0, top, hud->width + 1, height}, slip_rgba_faded(ink, 0.8 * opacity));
    fill(hud, (SlipBox){0, top + 2, hud->width + 1, 1}, rule);
    fill(hud, (SlipBox){0, top + height - 3, hud->width + 1, 1}, rule);
    draw_line(hud, title, top + 30, TITLE_SIZE, rule);
    if (hint)
        draw_line(hud, hint, top + 63, 1, slip_rgba_faded(white, opacity));
}

static void draw_outcome(Hud *hud, uint32_t age)
{
    const SlipHudRequest *request = hud->request;
    if (age <= BANNER_DELAY_TICKS)
        return;
    double opacity = fmin((double)(age - BANNER_DELAY_TICKS) / BANNER_FADE_TICKS, 1);
    if (slip_world_outcome(hud->world) == SLIP_OUTCOME_WON)
        draw_banner(hud, request->won ? request->won : "Level complete", gold, opacity);
    else
        draw_banner(hud, request->lost ? request->lost : "Game over", coral, opacity);
}

void slip_world_draw_hud(const SlipWorld *world, const SlipHudRequest *request)
{
    int unit = slip_hud_unit(request->width, request->height);
    Hud hud = {world, request, unit, request->width / unit, request->height / unit, MARGIN};
    SlipStatus status = slip_world_status(world);
    if (status.has_player && !request->title_only)
        draw_status(&hud, &status);
    if (!request->title_only)
        slip_draw_captions(world, (SlipScreen){{0, 0, request->width, request->height},
                                               unit,
                                               request->draw,
                                               request->data});
    if (request->title)
        draw_banner(&hud, request->title, white, 1);
    else if (!request->title_only)
        draw_outcome(&hud, status.outcome_age);
}
