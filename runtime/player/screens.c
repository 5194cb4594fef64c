#include "player/screens.h"

#include "base/i18n.h"
#include "player/pages.h"
#include "sdl/pixels.h"

#include <math.h>

#define PADDING 10
#define ITEM_HEIGHT 26
#define HEADING_HEIGHT 44
#define INTRO_TOP 44
#define INTRO_BELOW_CAPTIONS 160
#define FOOTER_HEIGHT 18
#define METER_WIDTH 100
#define CARD_GAP 14

const char *player_page_heading(const Player *player)
{
    const char *heading = player_page_look(player)->heading;
    return heading ? _(heading) : NULL;
}

/* A panel holds the heading, the body and the menu, one below the other. */
static SlipBox panel_box(const Player *player, const PlayerMenu *menu)
{
    const PlayerPageLook *look = player_page_look(player);
    double height = 2 * PADDING + (look->heading ? HEADING_HEIGHT : 0) +
                    player_page_body_height(player) + menu->count * ITEM_HEIGHT;
    double room = PLAYER_HEIGHT - FOOTER_HEIGHT - height;
    double top = player_page(player)->screen == PLAYER_SCREEN_TITLE ? room - 40 : floor(room / 2);
    return (SlipBox){(PLAYER_WIDTH - look->width) / 2.0, top, look->width, height};
}

SlipBox player_item_box(const Player *player, const PlayerMenu *menu, int index)
{
    SlipBox inside = slip_box_grown(panel_box(player, menu), -PADDING);
    return (SlipBox){inside.x, inside.y + inside.height - (menu->count - index) * ITEM_HEIGHT,
                     inside.width, ITEM_HEIGHT};
}

SlipBox player_meter_box(SlipBox item)
{
    return (SlipBox){item.x + item.width - METER_WIDTH - 7, item.y + 6, METER_WIDTH, 14};
}

size_t player_first_card(const Player *player)
{
    return (size_t)player_page(player)->chosen / PLAYER_CARDS_SHOWN * PLAYER_CARDS_SHOWN;
}

SlipBox player_card_grid(void)
{
    double width = PLAYER_CARD_COLUMNS * (PLAYER_CARD_WIDTH + CARD_GAP) - CARD_GAP;
    return (SlipBox){(PLAYER_WIDTH - width) / 2, 64, width, 2 * PLAYER_CARD_HEIGHT + CARD_GAP};
}

SlipBox player_card_box(const Player *player, size_t level)
{
    int place = (int)(level % PLAYER_CARDS_SHOWN);
    int row = place / PLAYER_CARD_COLUMNS;
    SlipBox grid = player_card_grid();
    SlipBox box = {grid.x + place % PLAYER_CARD_COLUMNS * (PLAYER_CARD_WIDTH + CARD_GAP),
                   grid.y + row * (PLAYER_CARD_HEIGHT + CARD_GAP), PLAYER_CARD_WIDTH,
                   PLAYER_CARD_HEIGHT};

    /* A game of one row has it in the middle. */
    double count = (double)player->catalog.count;
    if (count <= PLAYER_CARD_COLUMNS) {
        box.x += (PLAYER_CARD_COLUMNS - count) * (PLAYER_CARD_WIDTH + CARD_GAP) / 2;
        box.y += (PLAYER_CARD_HEIGHT + CARD_GAP) / 2.0;
    }
    return box;
}

static SlipBox label_box(const PlayerItem *item, SlipBox box)
{
    double value_width = item->choose ? 0 : METER_WIDTH + PADDING;
    return (SlipBox){box.x + PADDING, box.y, box.width - 2 * PADDING - value_width, box.height};
}

static void paint_item(SlipPainter *painter, const PlayerItem *item, SlipBox box, PlayerPen pen)
{
    player_text_draw(painter, item->label, label_box(item, box), pen);
    if (item->volume)
        player_draw_meter(painter, player_meter_box(box), *item->volume, PLAYER_LOUDEST,
                          PLAYER_GOLD);
    if (item->toggle) {
        SlipBox value = player_meter_box(box);
        value.width -= 3;
        player_text_draw(
            painter, *item->toggle ? _("On") : _("Off"), value,
            (PlayerPen){pen.size, *item->toggle ? PLAYER_GOLD : PLAYER_GREY, PLAYER_ALIGN_RIGHT});
    }
}

static void paint_menu(SlipPainter *painter, const Player *player, const PlayerMenu *menu)
{
    /* All take the size that the longest allows. */
    PlayerPen pen = {.size = 2};
    for (int i = 0; i < menu->count; i++) {
        const PlayerItem *item = &menu->items[i];
        double width = label_box(item, player_item_box(player, menu, i)).width;
        pen.size = player_text_fit(item->label, width, pen.size);
        if (!item->choose)
            pen.align = PLAYER_ALIGN_LEFT;
    }

    for (int i = 0; i < menu->count; i++) {
        SlipBox box = player_item_box(player, menu, i);
        bool is_chosen = i == player_page(player)->chosen;
        if (is_chosen)
            player_draw_highlight(painter, box);
        pen.color = is_chosen ? PLAYER_WHITE : PLAYER_GREY;
        paint_item(painter, &menu->items[i], box, pen);
    }
}

static void paint_heading(SlipPainter *painter, const Player *player, SlipBox box)
{
    bool is_sad = player_page_look(player)->is_sad;
    player_draw_heading(painter, player_page_heading(player), box,
                        (PlayerPen){.size = 3, .color = is_sad ? PLAYER_ORANGE : PLAYER_GOLD},
                        is_sad ? PLAYER_CORAL : PLAYER_ORANGE);
}

static void paint_panel(SlipPainter *painter, Player *player)
{
    const PlayerPageLook *look = player_page_look(player);
    PlayerMenu menu = player_menu(player);
    SlipBox panel = panel_box(player, &menu);
    player_draw_panel(painter, panel);

    SlipBox box = slip_box_grown(panel, -PADDING);
    if (look->heading) {
        paint_heading(painter, player, (SlipBox){box.x, box.y, box.width, HEADING_HEIGHT - 6});
        box.y += HEADING_HEIGHT;
    }
    if (look->paint_body)
        look->paint_body(painter, player,
                         (SlipBox){box.x + PADDING, box.y, box.width - 2 * PADDING,
                                   player_page_body_height(player) - PADDING});
    paint_menu(painter, player, &menu);
}

static void paint_cards(SlipPainter *painter, const Player *player)
{
    paint_heading(painter, player, player_row(14, 36));
    size_t first = player_first_card(player);
    size_t end = MIN(first + PLAYER_CARDS_SHOWN, player->catalog.count);
    for (size_t i = first; i < end; i++) {
        const PlayerCard *card = &player->catalog.cards[i];
        PlayerBest best;
        bool has_best =
            card->is_filled && player_progress_best(player->progress, i, card->hash, &best);
        g_autofree char *time = has_best ? player_spell_time(best.ticks) : NULL;
        PlayerCardLook look = {
            .card = card,
            .number = i + 1,
            .is_chosen = (int)i == player_page(player)->chosen,
            .is_open = player_progress_is_open(player->progress, i),
            .is_won = player_progress_is_won(player->progress, i),
            .best_time = time,
        };
        SlipBox box = player_card_box(player, i);
        player_draw_card(painter, (SlipPoint){box.x, box.y}, &look);
    }

    SlipBox grid = player_card_grid();
    double middle = slip_box_center(grid).y;
    if (first > 0)
        player_draw_arrow(painter, (SlipPoint){floor(grid.x / 2), middle}, -1, PLAYER_GOLD);
    if (end < player->catalog.count)
        player_draw_arrow(painter, (SlipPoint){PLAYER_WIDTH - floor(grid.x / 2), middle}, 1,
                          PLAYER_GOLD);
}

static void paint_footer(SlipPainter *painter, const Player *player)
{
    const char *hint = player->uses_pad ? _("A selects") : _("Enter selects");
    if (player->page_count > 1)
        hint = player->uses_pad ? _("A selects  ·  B goes back")
                                : _("Enter selects  ·  Esc goes back");
    SlipBox band = {0, PLAYER_HEIGHT - FOOTER_HEIGHT, PLAYER_WIDTH, FOOTER_HEIGHT};
    slip_painter_fill(painter, band, slip_tint_faded(PLAYER_INK, 0.85));
    player_text_draw(painter, hint, player_row(band.y, band.height),
                     (PlayerPen){.size = 1, .color = PLAYER_GREY});
}

static void paint_game_title(SlipPainter *painter, const Player *player)
{
    player_draw_heading(painter, slip_game_title(player->game), player_row(44, 80),
                        (PlayerPen){.size = 7, .color = PLAYER_GOLD}, PLAYER_ORANGE);
    const char *author = slip_game_project(player->game)->author;
    g_autofree char *credit = g_strdup_printf(_("by %s"), author);
    if (*author)
        player_draw_heading(painter, credit, player_row(126, 20),
                            (PlayerPen){.size = 2, .color = PLAYER_WHITE}, PLAYER_WHITE);
}

static void paint_intro(SlipPainter *painter, const Player *player)
{
    double top = player->has_caption ? INTRO_BELOW_CAPTIONS : INTRO_TOP;
    g_autofree char *number =
        g_strdup_printf(_("Level %zu of %zu"), player->level + 1, player->catalog.count);
    if (player->replay || player->catalog.count > 1)
        player_draw_heading(painter, player->replay ? _("Replay") : number, player_row(top, 16),
                            (PlayerPen){.size = 1, .color = PLAYER_WHITE}, PLAYER_WHITE);
    player_draw_heading(painter, player->catalog.cards[player->level].name,
                        player_row(top + 16, 32), (PlayerPen){.size = 3, .color = PLAYER_GOLD},
                        PLAYER_ORANGE);
    if (!player->replay && !slip_world_status(player->session->world).has_player)
        player_draw_heading(painter, _("This level has no player start."), player_row(top + 54, 20),
                            (PlayerPen){.size = 2, .color = PLAYER_WHITE}, PLAYER_WHITE);
}

static void fade_overlay(SlipPixels overlay, double opacity)
{
    guint32 share = (guint32)(opacity * 256);
    for (int y = 0; y < overlay.height; y++) {
        guint32 *row = slip_pixels_row(overlay, y);
        for (int x = 0; x < overlay.width; x++)
            row[x] = ((row[x] >> 24) * share >> 8) << 24 | (row[x] & 0xffffff);
    }
}

bool player_paint_overlay(Player *player, SlipPixels overlay)
{
    const PlayerPage *page = player_page(player);
    double opacity = player_light(player);
    if (page->screen == PLAYER_SCREEN_PLAY)
        opacity *= CLAMP((PLAYER_INTRO_TICKS - page->age) / (double)PLAYER_INTRO_FADE_TICKS, 0, 1);
    player->overlay_is_stale = false;
    if (opacity == 0)
        return false;

    SlipPainter painter = {.target = overlay, .zoom = PLAYER_OVERLAY_ZOOM};
    slip_pixels_clear(overlay, (SlipColor){0});
    if (page->screen == PLAYER_SCREEN_PLAY) {
        paint_intro(&painter, player);
    } else {
        if (page->screen == PLAYER_SCREEN_TITLE)
            paint_game_title(&painter, player);
        if (page->screen == PLAYER_SCREEN_LEVELS)
            paint_cards(&painter, player);
        else
            paint_panel(&painter, player);
        paint_footer(&painter, player);
    }

    slip_pixels_unpremultiply(overlay);
    if (opacity < 1)
        fade_overlay(overlay, opacity);
    return true;
}
