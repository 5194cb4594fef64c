#include "portable/first_release.h"

#include "portable/array.h"

#include <string.h>

/* To add to these, or to rename what they name, would change the hash of existing levels. */
static const struct {
    const char *schema, *keys;
} SCHEMAS[] = {
    {"Map", "Mode ScrollX ScrollY ViewWidth ViewHeight Margin Pools Music"},
    {"PlayerStart", ""},
    {"Checkpoint", ""},
    {"Goal", ""},
    {"CameraZone", ""},
    {"Trigger", "Target"},
    {"ChunkBoat", "Tag Duplicate Active Content Layers"},
    {"Chunk", "Tag Duplicate Active Content Layers Path Speed Pause"},
    {"BoatSpawner", "Speed Spacing Width Layouts"},
    {"BoatLayoutRange", "Layout Spawner"},
    {"Spawner", "Entity Interval Delay Count MaxAlive"},
    {"Wave", "File Delay After"},
    {"type", "width height hitPoints damage score lifetime ammunition category poolSize companion"},
    {"runner", "speed acceleration airAcceleration jumpHeight jumpTime jumpCut fallGravity "
               "bounceHeight edgeGrace landingGrace lives safeTime fireInterval missile missiles"},
    {"ship", "speed lives safeTime fireInterval missile missiles"},
    {"walker", "speed left turnsAtEdges gravity fireInterval"},
    {"orbit", "radius period angle left"},
    {"flyer", "speed left descent weave period fireInterval"},
    {"shot", "speed direction passesWalls"},
    {"missile", "speed turnRate passesWalls"},
    {"pickup", "heal missiles"},
    {"resize", "scale growTime holdTime shrinkTime crushes"},
    {"bomb", "speed lift gravity fuse"},
    {"blast", "scale growTime holdTime shrinkTime"},
    {"sway", "width drop period"},
    {"march", "width drop speed speedUp"},
    {"fire", "interval maxShots"},
    {"dive", "interval speed"},
};

static const char TYPES[] =
    "player ship drill spinner scout lancer brute warden scout-shot lancer-shot brute-shot "
    "warden-shot bullet missile coin health missile-refill mushroom storm-cloud bomb explosion "
    "wake";

static bool lists(const char *words, const char *word)
{
    while (*words) {
        size_t length = 0;
        while (words[length] && words[length] != ' ')
            length++;
        if (length == strlen(word) && memcmp(words, word, length) == 0)
            return true;
        words += length + (words[length] == ' ');
    }
    return false;
}

const char *slip_first_release_keys(const char *schema)
{
    for (size_t i = 0; i < SLIP_COUNT_OF(SCHEMAS); i++) {
        if (strcmp(SCHEMAS[i].schema, schema) == 0)
            return SCHEMAS[i].keys;
    }
    return NULL;
}

bool slip_first_release_has_field(const char *schema, const char *key)
{
    const char *keys = slip_first_release_keys(schema);
    return keys && lists(keys, key);
}

bool slip_first_release_has_type(const char *name)
{
    return lists(TYPES, name);
}
