#include "player/catalog.h"

#include "sdl/pixels.h"
#include "sdl/thumbnails.h"

void player_catalog_init(PlayerCatalog *catalog, const SlipGame *game)
{
    *catalog = (PlayerCatalog){.game = game};
    player_catalog_update(catalog);
}

void player_catalog_update(PlayerCatalog *catalog)
{
    size_t count = slip_game_level_count(catalog->game);
    catalog->cards = g_renew(PlayerCard, catalog->cards, count);
    for (; catalog->count < count; catalog->count++) {
        char *name = g_strdup(slip_game_level_name(catalog->game, catalog->count));
        catalog->cards[catalog->count] = (PlayerCard){.name = g_strdelimit(name, "-_", ' ')};
    }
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
