#include "player/widgets.h"

#include "base/i18n.h"
#include "sdl/font.h"
#include "sdl/pixels.h"

#include <math.h>

#define SIDE_MARGIN 16
#define CARD_RIM 3
#define CARD_PICTURE_HEIGHT 90

static const SlipColor rust = {true, 122, 36, 69, 255};
static const SlipColor shadow = {true, 12, 14, 24, 110};

static const char padlock[] = "..####.. .##..##. .#....#. .#....#. ######## ######## ###..### "
                              "###..### ######## ########";
static const char star[] = "...#... ...#... ####### .#####. ..###.. .##.##. .#...#.";

SlipBox player_row(double top, double height)
{
    return (SlipBox){SIDE_MARGIN, top, PLAYER_WIDTH - 2 * SIDE_MARGIN, height};
}

static SlipBox moved(SlipBox box, double x, double y)
{
    return (SlipBox){box.x + x, box.y + y, box.width, box.height};
}

/* With its corner pixels left out. */
static void fill_rounded(SlipPainter *painter, SlipBox box, SlipColor color)
{
    slip_painter_fill(painter, (SlipBox){box.x + 1, box.y, box.width - 2, box.height}, color);
    slip_painter_fill(painter, (SlipBox){box.x, box.y + 1, 1, box.height - 2}, color);
    slip_painter_fill(painter, (SlipBox){box.x + box.width - 1, box.y + 1, 1, box.height - 2},
                      color);
}

static void draw_rim(SlipPainter *painter, SlipBox box, SlipColor color)
{
    for (int far = 0; far < 2; far++) {
        slip_painter_fill(
            painter, (SlipBox){box.x + 1, box.y + far * (box.height - 1), box.width - 2, 1}, color);
        slip_painter_fill(
            painter, (SlipBox){box.x + far * (box.width - 1), box.y + 1, 1, box.height - 2}, color);
    }
}

void player_draw_panel(SlipPainter *painter, SlipBox box)
{
    fill_rounded(painter, moved(box, 0, 3), shadow);
    fill_rounded(painter, box, slip_tint_faded(PLAYER_INK, 0.9));
    draw_rim(painter, slip_box_grown(box, -2), PLAYER_SLATE);
}

/* Thickens letters by drawing them again all the way from `from` to `to`. */
static void smear(SlipPainter *painter, const char *text, SlipBox box, PlayerPen pen,
                  SlipPoint from, SlipPoint to)
{
    for (int y = 0; y <= (to.y > from.y ? 2 : 0); y++) {
        for (int x = 0; x <= 2; x++) {
            SlipBox copy = moved(box, round(from.x + (to.x - from.x) * x / 2),
                                 round(from.y + (to.y - from.y) * y / 2));
            player_text_draw(painter, text, copy, pen);
        }
    }
}

void player_draw_heading(SlipPainter *painter, const char *text, SlipBox box, PlayerPen pen,
                         SlipColor shade)
{
    pen.size = player_text_fit(text, box.width, pen.size);
    g_autofree char *line = player_text_cut(text, box.width, pen.size);
    int rim = (pen.size + 3) / 4;
    int weight = pen.size / 3;
    SlipPoint none = {0, 0};
    SlipPoint bold = {weight, 0};
    smear(painter, line, box, (PlayerPen){pen.size, PLAYER_INK, pen.align}, (SlipPoint){-rim, -rim},
          (SlipPoint){weight + rim, rim + weight});
    smear(painter, line, box, pen, none, bold);

    /* From the top of the letters' fifth row. */
    double waist = floor(box.y + (box.height - SLIP_FONT_HEIGHT * pen.size) / 2) + 4 * pen.size;
    SlipPainter lower = *painter;
    slip_painter_clip(&lower, (SlipBox){0, waist, PLAYER_WIDTH, box.height});
    smear(&lower, line, box, (PlayerPen){pen.size, shade, pen.align}, none, bold);
}

void player_draw_highlight(SlipPainter *painter, SlipBox box)
{
    fill_rounded(painter, box, rust);
    draw_rim(painter, box, PLAYER_ORANGE);
}

void player_draw_meter(SlipPainter *painter, SlipBox box, int lit, int count, SlipColor color)
{
    double pitch = box.width / count;
    for (int i = 0; i < count; i++) {
        double height = round(box.height * (i + count / 2.0) / (1.5 * count - 1));
        SlipBox bar = {box.x + i * pitch, box.y + box.height - height, pitch - 3, height};
        slip_painter_fill(painter, bar, i < lit ? color : slip_tint_faded(PLAYER_GREY, 0.3));
    }
}

void player_draw_arrow(SlipPainter *painter, SlipPoint center, int direction, SlipColor color)
{
    const int length = 6;
    for (int i = 0; i < length; i++) {
        double half = length - i;
        SlipBox column = {center.x + direction * (i - length / 2.0), center.y - half, 1, 2 * half};
        slip_painter_fill(painter, column, color);
    }
}

static void draw_card_picture(SlipPainter *painter, SlipBox box, const PlayerCardLook *look)
{
    SlipPainter inside = *painter;
    slip_painter_clip(&inside, box);
    slip_painter_fill(painter, box, PLAYER_SLATE);
    if (look->card->thumbnail.data)
        slip_pixels_copy(look->card->thumbnail, inside.target, 0, 0);
    if (!look->is_open) {
        SlipPoint center = slip_box_center(box);
        slip_painter_fill(painter, box, slip_tint_faded(PLAYER_INK, 0.7));
        slip_font_draw_dots(painter, padlock, (SlipPoint){center.x - 12, center.y - 15}, 3,
                            PLAYER_GREY);
    }

    g_autofree char *number = g_strdup_printf("%zu", look->number);
    SlipBox badge = {box.x, box.y, player_text_width(number, 2) + 10, 21};
    slip_painter_fill(painter, badge, look->is_chosen ? rust : PLAYER_INK);
    player_text_draw(painter, number, moved(badge, -1, -1),
                     (PlayerPen){.size = 2, .color = look->is_open ? PLAYER_GOLD : PLAYER_GREY});
}

static const char *card_status(const PlayerCardLook *look)
{
    if (look->card->is_filled && !look->card->thumbnail.data)
        return _("Cannot be loaded");
    if (look->best_time)
        return look->best_time;
    if (look->is_won)
        return _("Complete");
    return look->is_open ? _("Not yet won") : _("Locked");
}

void player_draw_card(SlipPainter *painter, SlipPoint corner, const PlayerCardLook *look)
{
    SlipBox box = {corner.x, corner.y, PLAYER_CARD_WIDTH, PLAYER_CARD_HEIGHT};
    fill_rounded(painter, moved(box, 0, 3), shadow);
    if (look->is_chosen) {
        fill_rounded(painter, slip_box_grown(box, 2), PLAYER_GOLD);
        player_draw_highlight(painter, box);
    } else {
        fill_rounded(painter, box, PLAYER_INK);
        draw_rim(painter, box, PLAYER_SLATE);
    }
    SlipBox picture = {box.x + CARD_RIM, box.y + CARD_RIM, box.width - 2 * CARD_RIM,
                       CARD_PICTURE_HEIGHT};
    draw_card_picture(painter, picture, look);

    SlipBox line = {picture.x + 4, picture.y + picture.height + 4, picture.width - 8, 11};
    player_text_draw(painter, look->card->name, line,
                     (PlayerPen){1, look->is_open ? PLAYER_WHITE : PLAYER_GREY, PLAYER_ALIGN_LEFT});
    line.y += 12;
    if (look->is_won) {
        slip_font_draw_dots(painter, star, (SlipPoint){line.x, line.y + 2}, 1, PLAYER_GOLD);
        line.x += 11;
        line.width -= 11;
    }
    player_text_draw(painter, card_status(look), line,
                     (PlayerPen){1, look->is_won ? PLAYER_GOLD : PLAYER_GREY, PLAYER_ALIGN_LEFT});
}
