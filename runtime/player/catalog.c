#include "player/catalog.h"

#include "sdl/pixels.h"
#include "sdl/thumbnails.h"

void player_catalog_init(PlayerCatalog *catalog, const SlipGame *game)
{
    size_t count = slip_game_level_count(game);
    *catalog = (PlayerCatalog){game, g_new0(PlayerCard, count), count};
    for (size_t i = 0; i < count; i++)
        catalog->cards[i].name = g_strdelimit(g_strdup(slip_game_level_name(game, i)), "-_", ' ');
}

void player_catalog_clear(PlayerCatalog *catalog)
{
    for (size_t i = 0; i < catalog->count; i++) {
        g_free(catalog->cards[i].name);
        g_free(catalog->cards[i].thumbnail.data);
    }
    g_free(catalog->cards);
}

bool player_catalog_fill(PlayerCatalog *catalog, size_t first, size_t count)
{
    for (size_t i = first; i < MIN(first + count, catalog->count); i++) {
        PlayerCard *card = &catalog->cards[i];
        if (card->is_filled)
            continue;
        card->is_filled = true;

        /* A fault is told when the level is chosen. */
        g_autoptr(SlipLevel) level = slip_game_load_level(catalog->game, i, NULL);
        if (level) {
            card->hash = slip_level_hash(level);
            card->thumbnail = slip_pixels_new(PLAYER_THUMBNAIL_WIDTH, PLAYER_THUMBNAIL_HEIGHT);
            slip_thumbnail_level(level, card->thumbnail);
        }
        return true;
    }
    return false;
}
