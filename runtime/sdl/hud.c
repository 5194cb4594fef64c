/* The HUD is laid out in units of one pixel of a 640 × 360 frame. */
#include "sdl/hud.h"

#include "base/i18n.h"
#include "game/design.h"
#include "sdl/font.h"
#include "sdl/sprites.h"
#include "sim/plan/modes.h"
#include "sim/sim.h"

#include <math.h>

#define ICONS_PATH SLIP_BUILTIN_FOLDER "/sprites/hud.png"
#define ICON_SIDE 12

#define MARGIN 6
#define PLATE_HEIGHT 18
#define PLATE_PADDING 4
#define GAP 3
#define MOST_HEARTS 8 /* more are shown as one heart and a number */

#define BANNER_DELAY_TICKS 15
#define BANNER_FADE_TICKS 15
#define TITLE_SIZE 4

typedef enum {
    ICON_HEART,
    ICON_MISSILE,
    ICON_COIN,
    ICON_EMPTY_HEART,
} Icon;

static const SlipColor white = {true, 0xf6, 0xf4, 0xec, 255};
static const SlipColor gold = {true, 0xff, 0xd4, 0x5c, 255};
static const SlipColor coral = {true, 0xff, 0x74, 0x68, 255};
static const SlipColor ink = {true, 0x0c, 0x0e, 0x18, 255};

typedef struct {
    SlipPainter painter;
    int width, height; /* of the frame, in units */
    int pen;           /* where the next plate starts */
} Hud;

static Hud hud_on(SlipPixels frame, SlipPictures *pictures)
{
    int unit = (int)MAX(lround(fmin(frame.width / 640.0, frame.height / 360.0)), 1);
    return (Hud){
        .painter = {.pictures = pictures, .target = frame, .zoom = unit, .smooth = true},
        .width = frame.width / unit,
        .height = frame.height / unit,
        .pen = MARGIN,
    };
}

/* The translation of `english`, unless it is in a script that the font lacks. */
static const char *legible(const char *english)
{
    const char *translation = _(english);
    return slip_font_covers(translation) ? translation : english;
}

void slip_hud_load(SlipPictures *pictures)
{
    slip_pictures_describe(pictures, ICONS_PATH);
}

static SlipPiece icon_piece(const Hud *hud, Icon icon)
{
    return (SlipPiece){
        .image = slip_pictures_describe(hud->painter.pictures, ICONS_PATH),
        .part = {(int)icon * ICON_SIDE, 0, ICON_SIDE, ICON_SIDE},
        .tint = SLIP_NO_TINT,
    };
}

/* The size at which a picture goes on a plate: its own where that fits, so that it stays crisp. */
static SlipBox icon_box(const SlipPiece *piece)
{
    SlipRect part = piece->part;
    if (part.width > 0 && part.width <= 2 * PLATE_HEIGHT && part.height <= PLATE_HEIGHT + MARGIN)
        return (SlipBox){0, floor((PLATE_HEIGHT - part.height) / 2.0), part.width, part.height};
    return slip_area_fit((SlipBox){0, 1, PLATE_HEIGHT - 2, PLATE_HEIGHT - 2}, part.width,
                         part.height);
}

static int plate_width(const SlipPiece *icons, int icon_count, const char *text)
{
    int width = 2 * PLATE_PADDING + slip_font_width(text) + (*text && icon_count > 0 ? GAP : 0);
    for (int i = 0; i < icon_count; i++) {
        SlipBox box = icon_box(&icons[i]);
        width += (int)ceil(2 * box.x + box.width) + (i > 0);
    }
    return width;
}

/* Some icons and then a text, on a dark ground with rounded corners. */
static void paint_plate(Hud *hud, const SlipPiece *icons, int icon_count, const char *text,
                        SlipColor color)
{
    SlipPainter *painter = &hud->painter;
    int left = hud->pen;
    int width = plate_width(icons, icon_count, text);
    SlipColor ground = slip_tint_faded(ink, 0.6);
    slip_painter_fill(painter, (SlipBox){left + 1, MARGIN, width - 2, PLATE_HEIGHT}, ground);
    slip_painter_fill(painter, (SlipBox){left, MARGIN + 1, 1, PLATE_HEIGHT - 2}, ground);
    slip_painter_fill(painter, (SlipBox){left + width - 1, MARGIN + 1, 1, PLATE_HEIGHT - 2},
                      ground);

    int x = left + PLATE_PADDING;
    for (int i = 0; i < icon_count; i++) {
        SlipPiece piece = icons[i];
        SlipBox box = icon_box(&piece);
        /* A figure that is taller than the plate is cut off at its lower edge, like a portrait. */
        int overhang = MAX((int)(box.y + box.height) - PLATE_HEIGHT, 0);
        piece.part.height -= overhang;
        box.height -= overhang;
        piece.box = (SlipBox){x + box.x, MARGIN + box.y, box.width, box.height};
        slip_painter_draw(painter, &piece);
        x += (int)ceil(2 * box.x + box.width) + 1;
    }
    SlipPoint corner = {left + width - PLATE_PADDING - slip_font_width(text),
                        MARGIN + floor((PLATE_HEIGHT - SLIP_FONT_HEIGHT) / 2.0)};
    slip_font_draw(painter, text, corner, 1, color);
    hud->pen += width + GAP;
}

static void paint_count(Hud *hud, SlipPiece icon, int count)
{
    g_autofree char *text = g_strdup_printf("×%d", count);
    paint_plate(hud, &icon, 1, text, white);
}

static void paint_health(Hud *hud, const SlipStatus *status)
{
    if (status->max_hit_points > MOST_HEARTS) {
        paint_count(hud, icon_piece(hud, ICON_HEART), status->hit_points);
        return;
    }
    SlipPiece hearts[MOST_HEARTS];
    int count = MAX(status->max_hit_points, 1);
    for (int i = 0; i < count; i++)
        hearts[i] = icon_piece(hud, i < status->hit_points ? ICON_HEART : ICON_EMPTY_HEART);
    paint_plate(hud, hearts, count, "", white);
}

static void paint_right_side(Hud *hud, const SlipStatus *status)
{
    g_autofree char *score = g_strdup_printf("%06d", status->score);
    SlipPiece coin = icon_piece(hud, ICON_COIN);
    int left = hud->width - MARGIN - plate_width(&coin, 1, score);
    hud->pen = left;
    paint_plate(hud, &coin, 1, score, gold);

    if (status->wave_count > 0) {
        g_autofree char *waves =
            g_strdup_printf("%s %d/%d", legible(N_("Wave")),
                            MIN(status->waves_cleared + 1, status->wave_count), status->wave_count);
        hud->pen = left - GAP - plate_width(NULL, 0, waves);
        paint_plate(hud, NULL, 0, waves, white);
    }
}

/* It stops when the level is decided. */
static void paint_clock(Hud *hud, const SlipWorld *world, const SlipStatus *status)
{
    guint32 seconds = (slip_world_tick(world) - status->outcome_age) / SLIP_TICKS_PER_SECOND;
    g_autofree char *text = g_strdup_printf("%u:%02u", seconds / 60, seconds % 60);
    int left = (hud->width - plate_width(NULL, 0, text)) / 2;
    if (left >= hud->pen) {
        hud->pen = left;
        paint_plate(hud, NULL, 0, text, white);
    }
}

void slip_hud_paint_status(const SlipWorld *world, SlipPictures *pictures, SlipPixels frame)
{
    SlipStatus status = slip_world_status(world);
    if (!status.has_player)
        return;
    const SlipDesign *design = slip_level_design(slip_world_level(world));
    const SlipModeTraits *mode = slip_mode_traits(design->settings.mode);
    Hud hud = hud_on(frame, pictures);

    paint_health(&hud, &status);
    const SlipEntityType *hero = slip_entity_types_find(design->types, mode->player_type);
    if (hero)
        paint_count(&hud, slip_sprite_frame(pictures, hero, SLIP_POSE_IDLE, 0), status.lives);
    if (mode->always_shows_missiles || status.missiles > 0)
        paint_count(&hud, icon_piece(&hud, ICON_MISSILE), status.missiles);
    if (status.item != SLIP_NONE) {
        const SlipEntityType *item = g_ptr_array_index(design->types->types, status.item);
        SlipPiece piece = slip_sprite_frame(pictures, item, SLIP_POSE_IDLE, 0);
        paint_plate(&hud, &piece, 1, "", white);
    }
    paint_clock(&hud, world, &status);
    paint_right_side(&hud, &status);
}

/* Centres a line at the largest size, up to `size`, at which it fits. */
static void paint_line(Hud *hud, const char *text, int middle, int size, SlipColor color)
{
    int width = slip_font_width(text);
    while (size > 1 && width * size > hud->width - 2 * MARGIN)
        size--;
    SlipPoint corner = {floor((hud->width - width * size) / 2.0),
                        floor(middle - SLIP_FONT_HEIGHT * size / 2.0)};
    slip_font_draw(&hud->painter, text, corner, size, color);
}

static void paint_band(SlipPixels frame, const char *title, const char *hint, SlipColor color,
                       double opacity)
{
    Hud hud = hud_on(frame, NULL);
    int height = hint ? 84 : 60;
    int top = (hud.height - height) * 2 / 5;
    SlipColor rule = slip_tint_faded(color, opacity);
    SlipPainter *painter = &hud.painter;

    slip_painter_fill(painter, (SlipBox){0, top, hud.width + 1, height},
                      slip_tint_faded(ink, 0.8 * opacity));
    slip_painter_fill(painter, (SlipBox){0, top + 2, hud.width + 1, 1}, rule);
    slip_painter_fill(painter, (SlipBox){0, top + height - 3, hud.width + 1, 1}, rule);
    paint_line(&hud, title, top + 30, TITLE_SIZE, rule);
    if (hint)
        paint_line(&hud, hint, top + 63, 1, slip_tint_faded(white, opacity));
}

void slip_hud_paint_banner(const char *title, const char *hint, SlipPixels frame)
{
    paint_band(frame, title, hint, white, 1);
}

void slip_hud_paint_outcome(const SlipWorld *world, const char *hint, SlipPixels frame)
{
    SlipOutcome outcome = slip_world_outcome(world);
    guint32 age = slip_world_status(world).outcome_age;
    if (outcome == SLIP_OUTCOME_PLAYING || age <= BANNER_DELAY_TICKS)
        return;

    double opacity = fmin((double)(age - BANNER_DELAY_TICKS) / BANNER_FADE_TICKS, 1);
    if (outcome == SLIP_OUTCOME_WON)
        paint_band(frame, legible(N_("Level complete")), hint, gold, opacity);
    else
        paint_band(frame, legible(N_("Game over")), hint, coral, opacity);
}
