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

static SlipSound sound_at(const SlipWorld *world, int asset, SlipPoint place)
{
    SlipBox view = slip_world_view(world);
    double side = 2 * (place.x - view.x) / view.width - 1;
    return (SlipSound){asset, CLAMP(side, -1, 1)};
}

size_t slip_world_sounds(const SlipWorld *world, SlipSound *sounds, size_t room)
{
    size_t count = 0;
    for (; count < world->played.count && count < room; count++) {
        SlipPlayedSound played = world->played.items[count];
        bool is_in_view = slip_edges_hold(slip_view_edges(world), played.place);
        sounds[count] =
            is_in_view ? sound_at(world, played.asset, played.place) : (SlipSound){played.asset, 0};
    }
    for (uint32_t i = 0; i < world->events.count && count < room; i++) {
        const SlipEvent *event = &world->events.items[i];
        int asset = slip_level_event_sound(world->level, event);
        /* Copies that start together would only be louder, and clip. */
        if (asset == SLIP_NONE || !is_heard(world, event) || is_among(sounds, count, asset))
            continue;
        sounds[count++] = sound_at(world, asset, event->place);
    }
    return count;
}

double slip_world_music_volume(const SlipWorld *world)
{
    uint32_t age = slip_world_status(world).outcome_age;
    return 1 - (double)MIN(age, MUSIC_FADE_TICKS) / MUSIC_FADE_TICKS;
}
