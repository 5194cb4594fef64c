#include "player/pages.h"

#include "base/i18n.h"

#define FIGURE_HEIGHT 22
#define NOTE_HEIGHT 16
#define KEY_ROW_HEIGHT 17

static const struct {
    const char *action, *keyboard, *pad;
    bool needs_dash;
} controls[] = {
    {N_("Move"), N_("Arrows or WASD"), N_("Stick or D-pad"), false},
    {N_("Jump"), N_("Space bar"), "A", false},
    {N_("Dash"), "Z", N_("Left shoulder"), true},
    {N_("Fire"), "X", "X", false},
    {N_("Missile or item"), "C", "B", false},
    {N_("Pause"), N_("Esc or P"), N_("Start button"), false},
    {N_("Restart"), "R", N_("Back button"), false},
    {N_("Fullscreen"), "F11", "-", false},
};

char *player_spell_time(int ticks)
{
    int seconds = ticks / SLIP_TICKS_PER_SECOND;
    return g_strdup_printf("%d:%02d.%02d", seconds / 60, seconds % 60,
                           ticks % SLIP_TICKS_PER_SECOND * 100 / SLIP_TICKS_PER_SECOND);
}

static void paint_figure(SlipPainter *painter, SlipBox box, int row, const char *label,
                         const char *value)
{
    SlipBox line = {box.x, box.y + row * FIGURE_HEIGHT, box.width, FIGURE_HEIGHT};
    player_text_draw(painter, value, line, (PlayerPen){2, PLAYER_WHITE, PLAYER_ALIGN_RIGHT});
    line.width -= player_text_width(value, 2) + 8;
    player_text_draw(painter, label, line, (PlayerPen){2, PLAYER_MINT, PLAYER_ALIGN_LEFT});
}

static void paint_note(SlipPainter *painter, SlipBox box, const char *text, SlipColor color)
{
    SlipBox line = {box.x, box.y + box.height - NOTE_HEIGHT, box.width, NOTE_HEIGHT};
    player_text_draw(painter, text, line, (PlayerPen){.size = 1, .color = color});
}

static void paint_result(SlipPainter *painter, const Player *player, SlipBox box)
{
    const PlayerResult *result = &player->result;
    g_autofree char *time = player_spell_time(result->run.ticks);
    g_autofree char *best = player_spell_time(result->best.ticks);
    g_autofree char *score = g_strdup_printf("%d", result->run.score);
    g_autofree char *best_score = g_strdup_printf("%d", result->best.score);
    paint_figure(painter, box, 0, _("Time"), time);
    paint_figure(painter, box, 1, _("Best time"), best);
    paint_figure(painter, box, 2, _("Score"), score);
    paint_figure(painter, box, 3, _("Best score"), best_score);
    if (result->is_unsaved)
        paint_note(painter, box, _("Your progress could not be saved."), PLAYER_CORAL);
    else if (result->is_record)
        paint_note(painter, box, _("A new best time!"), PLAYER_GOLD);
}

static void paint_ending(SlipPainter *painter, const Player *player, SlipBox box)
{
    size_t won = 0;
    for (size_t i = 0; i < player->catalog.count; i++)
        won += player_progress_is_won(player->progress, i);
    g_autofree char *count = g_strdup_printf("%zu/%zu", won, player->catalog.count);
    player_text_draw(painter, slip_game_title(player->game),
                     (SlipBox){box.x, box.y, box.width, FIGURE_HEIGHT},
                     (PlayerPen){.size = 2, .color = PLAYER_WHITE});
    box.y += 8;
    box.height -= 8;
    paint_figure(painter, box, 1, _("Levels won"), count);
    paint_note(painter, box, _("Thank you for playing!"), PLAYER_GOLD);
}

static void paint_key_row(SlipPainter *painter, SlipBox box, size_t row, const char *const cells[3],
                          SlipColor color)
{
    for (int column = 0; column < 3; column++) {
        SlipBox cell = {box.x + column * box.width / 3, box.y + (double)row * KEY_ROW_HEIGHT,
                        box.width / 3 - 6, KEY_ROW_HEIGHT};
        player_text_draw(painter, cells[column], cell,
                         (PlayerPen){1, column == 0 ? PLAYER_MINT : color, PLAYER_ALIGN_LEFT});
    }
}

static bool has_dash(const Player *player)
{
    return player->session && slip_level_has_dash(slip_world_level(player->session->world));
}

static void paint_controls(SlipPainter *painter, const Player *player, SlipBox box)
{
    paint_key_row(painter, box, 0, (const char *[]){"", _("Keyboard"), _("Controller")},
                  PLAYER_GOLD);
    for (size_t i = 0, row = 0; i < G_N_ELEMENTS(controls); i++) {
        if (controls[i].needs_dash && !has_dash(player))
            continue;
        row++;
        slip_painter_fill(painter,
                          (SlipBox){box.x, box.y + (double)row * KEY_ROW_HEIGHT, box.width, 1},
                          PLAYER_SLATE);
        const char *cells[] = {_(controls[i].action), _(controls[i].keyboard), _(controls[i].pad)};
        paint_key_row(painter, box, row, cells, PLAYER_WHITE);
    }
}

static void paint_message(SlipPainter *painter, const Player *player, SlipBox box)
{
    if (player->message)
        player_paragraph_draw(painter, player->message, box, PLAYER_WHITE);
}

static const PlayerPageLook looks[] = {
    [PLAYER_SCREEN_PLAY] = {0},
    [PLAYER_SCREEN_TITLE] = {.width = 280},
    [PLAYER_SCREEN_LEVELS] = {.heading = N_("Choose a level")},
    [PLAYER_SCREEN_OPTIONS] = {.heading = N_("Options"), .width = 360},
    [PLAYER_SCREEN_CONTROLS] = {.heading = N_("Controls"),
                                .width = 460,
                                .body_height = 146,
                                .paint_body = paint_controls},
    [PLAYER_SCREEN_PAUSE] = {.heading = N_("Paused"), .width = 300},
    [PLAYER_SCREEN_WON] = {.heading = N_("Level complete"),
                           .width = 360,
                           .body_height = 114,
                           .paint_body = paint_result},
    [PLAYER_SCREEN_LOST] = {.heading = N_("Game over"), .is_sad = true, .width = 320},
    [PLAYER_SCREEN_ENDING] = {.heading = N_("The end"),
                              .width = 360,
                              .body_height = 84,
                              .paint_body = paint_ending},
    [PLAYER_SCREEN_REPLAY_END] = {.heading = N_("End of the replay"),
                                  .width = 420,
                                  .body_height = 80,
                                  .paint_body = paint_message},
    [PLAYER_SCREEN_FAULT] = {.heading = N_("The level cannot be loaded"),
                             .is_sad = true,
                             .width = 520,
                             .body_height = 100,
                             .paint_body = paint_message},
};

const PlayerPageLook *player_page_look(const Player *player)
{
    return &looks[player_page(player)->screen];
}

int player_page_body_height(const Player *player)
{
    const PlayerPageLook *look = player_page_look(player);
    if (look->paint_body == paint_controls && has_dash(player))
        return look->body_height + KEY_ROW_HEIGHT;
    return look->paint_body == paint_message && !player->message ? 0 : look->body_height;
}
