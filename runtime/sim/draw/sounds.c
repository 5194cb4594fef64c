/* What is heard of a tick. */
#include "sim/draw/drawing.h"

#include <slipway/states.h>

#define MUSIC_FADE_TICKS 30

/* What happens farther than this many tiles outside the view is not heard. */
#define EARSHOT 1

static bool is_heard(const SlipWorld *world, const SlipEvent *event)
{
    SlipEdges earshot = slip_edges_grow(slip_view_edges(world), EARSHOT);
    return event->id == world->state->player.handle.id || event->kind == SLIP_EVENT_WIN ||
           event->kind == SLIP_EVENT_LOSE ||
           slip_edges_touch(earshot, slip_edges_around(event->place, (SlipPoint){0}));
}

static bool is_among(const SlipSound *sounds, size_t count, int asset)
{
    for (size_t i = 0; i < count; i++) {
        if (sounds[i].asset == asset)
            return true;
    }
    return false;
}

size_t slip_world_sounds(const SlipWorld *world, SlipSound *sounds, size_t room)
{
    SlipBox view = slip_world_view(world);
    size_t count = 0;
    for (uint32_t i = 0; i < world->events.count && count < room; i++) {
        const SlipEvent *event = &world->events.items[i];
        int asset = slip_level_event_sound(world->level, event);
        /* Copies that start together would only be louder, and clip. */
        if (asset == SLIP_NONE || !is_heard(world, event) || is_among(sounds, count, asset))
            continue;
        double side = 2 * (event->place.x - view.x) / view.width - 1;
        sounds[count++] = (SlipSound){asset, CLAMP(side, -1, 1)};
    }
    return count;
}

double slip_world_music_volume(const SlipWorld *world)
{
    uint32_t age = slip_world_status(world).outcome_age;
    return 1 - (double)MIN(age, MUSIC_FADE_TICKS) / MUSIC_FADE_TICKS;
}
