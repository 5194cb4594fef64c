/* Finds the pairs that meet in a tick, and hands each to its response.
 *
 * Of any two categories that have a response, one *seeks* the other. Only what is sought goes into
 * the grid, and only seekers search it, so a crowd that ignores itself costs next to nothing.
 * Seekers take their turns oldest first. Each deals with what it met in the order that it met it,
 * the oldest first among equals. None of that depends on the grid's cells. */
#include "sim/world/path.h"
#include "sim/world/tick.h"

#define SHOTS                                                                                      \
    (SLIP_CATEGORY_BIT(SLIP_CATEGORY_PLAYER_SHOT) | SLIP_CATEGORY_BIT(SLIP_CATEGORY_ENEMY_SHOT))

#define FIRE (SHOTS | SLIP_CATEGORY_BIT(SLIP_CATEGORY_BLAST))

/* From this many seekers on, it pays to find out first which of them touch anything at all. */
#define CROWD 100
#define FETCH_AHEAD 12

/* In place of the other of a pair: the seeker is not in the grid, and has to search it. */
#define UNKNOWN UINT32_MAX

/* Each seeks those from itself on. Shots lead, so that each hits the first thing in its way. */
static const SlipCategory SEEKING_ORDER[SLIP_CATEGORY_COUNT] = {
    SLIP_CATEGORY_PLAYER_SHOT, SLIP_CATEGORY_ENEMY_SHOT, SLIP_CATEGORY_BLAST, SLIP_CATEGORY_PLAYER,
    SLIP_CATEGORY_CHUNK,       SLIP_CATEGORY_HAZARD,     SLIP_CATEGORY_ENEMY, SLIP_CATEGORY_PICKUP,
    SLIP_CATEGORY_SCENERY,     SLIP_CATEGORY_OBSTACLE,
};

static bool has_response(const SlipLevel *level, SlipCategory seeker, SlipCategory sought)
{
    const SlipCustomResponse *custom = &level->extensions->responses[seeker][sought];
    return custom->is_set ? custom->respond != NULL
                          : slip_built_in_response(seeker, sought) != NULL;
}

void slip_collisions_prepare(SlipWorld *world)
{
    for (int i = 0; i < SLIP_CATEGORY_COUNT; i++) {
        for (int j = i; j < SLIP_CATEGORY_COUNT; j++) {
            if (has_response(world->level, SEEKING_ORDER[i], SEEKING_ORDER[j]))
                world->seeks[SEEKING_ORDER[i]] |= SLIP_CATEGORY_BIT(SEEKING_ORDER[j]);
        }
    }
}

static inline SlipExtent swept_extent(const SlipWorld *world, const SlipBody *body)
{
    if (slip_path_has_corners(world, body))
        return slip_extent_of(slip_path_edges(world, body));
    return slip_extent_of_path(body->previous, body->center, body->half);
}

bool slip_body_is_within_fire(const SlipWorld *world, const SlipBody *body)
{
    return body->category != SLIP_CATEGORY_ENEMY || !world->level->traits->scrolls ||
           slip_edges_overlap(slip_body_edges(body), slip_view_edges(world));
}

static double meeting_time(const SlipWorld *world, const SlipBody *seeker, const SlipBody *other)
{
    uint32_t category = SLIP_CATEGORY_BIT(seeker->category);
    if ((category & FIRE) && !slip_body_is_within_fire(world, other))
        return SLIP_NO_MEETING;
    if ((category & SHOTS) || slip_body_is_fast(seeker) || slip_body_is_fast(other))
        return slip_paths_meet(world, seeker, other);
    bool overlap = slip_edges_overlap(slip_body_edges(seeker), slip_body_edges(other));
    return overlap ? 1 : SLIP_NO_MEETING;
}

static bool comes_before(SlipMeeting a, SlipMeeting b)
{
    return a.time != b.time ? a.time < b.time : a.body < b.body;
}

static void add_meeting(SlipWorld *world, SlipMeeting meeting)
{
    SLIP_ARRAY_ADD(world->meetings, meeting);
    SlipMeeting *meetings = world->meetings.items;
    uint32_t place = world->meetings.count - 1;
    for (; place > 0 && comes_before(meeting, meetings[place - 1]); place--)
        meetings[place] = meetings[place - 1];
    meetings[place] = meeting;
}

static void respond(SlipWorld *world, SlipBody *seeker, SlipBody *other)
{
    const SlipCustomResponse *custom =
        &world->level->extensions->responses[seeker->category][other->category];
    if (!custom->is_set)
        slip_built_in_response(seeker->category, other->category)(world, seeker, other);
    else if (custom->swapped)
        custom->respond(world, slip_body_handle(other), slip_body_handle(seeker), custom->data);
    else
        custom->respond(world, slip_body_handle(seeker), slip_body_handle(other), custom->data);
}

/* A fast player meets bodies, zones and hazards in the one order in which it reached them. */
static void respond_on_the_way(SlipWorld *world, SlipBody *player, SlipBody *other, double time)
{
    slip_player_meet_level_until(world, player, time);
    if (!slip_body_interacts(player))
        return;
    respond(world, player, other);
    if (player->destroyed)
        player->center = slip_path_at(world, player, time);
}

/* Among `count` bodies that are `near`, or with NULL among those that a search finds. */
static void seek(SlipWorld *world, uint32_t index, const uint32_t *near, uint32_t count)
{
    SlipBody *seeker = slip_body_at(world, index);
    if (!slip_body_interacts(seeker))
        return;

    uint32_t seeks = world->seeks[seeker->category];
    if (!near)
        near = slip_grid_find(world->grid, swept_extent(world, seeker), seeks, &count);

    for (uint32_t i = 0; i < count; i++) {
        const SlipBody *other = slip_body_at(world, near[i]);
        if (!(seeks & SLIP_CATEGORY_BIT(other->category)) ||
            (near[i] <= index && other->category == seeker->category))
            continue;
        SlipMeeting meeting = {meeting_time(world, seeker, other), near[i]};
        if (meeting.time != SLIP_NO_MEETING)
            add_meeting(world, meeting);
    }

    for (uint32_t i = 0; i < world->meetings.count && slip_body_interacts(seeker); i++) {
        SlipMeeting meeting = world->meetings.items[i];
        SlipBody *other = slip_body_at(world, meeting.body);
        /* A game's own response may have put either in a state of another category. */
        if (!slip_body_interacts(other) ||
            !(world->seeks[seeker->category] & SLIP_CATEGORY_BIT(other->category)))
            continue;
        if (seeker->maker == SLIP_MAKER_PLAYER && slip_body_is_fast(seeker))
            respond_on_the_way(world, seeker, other, meeting.time);
        else
            respond(world, seeker, other);
    }
    world->meetings.count = 0;
}

/* The bodies that take part in a tick's meetings. */
typedef struct {
    uint32_t sought, seeking, either; /* categories */
    SlipGridBox *boxes;
    uint32_t box_count;
    uint32_t *seekers;
    uint32_t seeker_count;
    SlipBounds seeker_area;
} Roll;

/* Nobody is on it yet. Its categories follow from those that are alive. */
static Roll open_roll(SlipWorld *world)
{
    Roll roll = {
        .boxes = slip_grid_room(world->grid),
        .seekers = world->seekers.items,
        .seeker_area = slip_bounds_of_nothing(),
    };
    for (int category = 0; category < SLIP_CATEGORY_COUNT; category++) {
        if (world->seeks[category] != 0 && world->state->category_counts[category] > 0) {
            roll.seeking |= SLIP_CATEGORY_BIT(category);
            roll.sought |= world->seeks[category];
        }
    }
    roll.either = roll.sought | roll.seeking;
    return roll;
}

/* Half the bodies of a level only pass through here, and the call would cost them more than that.
 */
__attribute__((always_inline)) static inline void enrol(SlipWorld *world, const SlipBody *body,
                                                        uint32_t index, Roll *roll)
{
    SlipCategory category = body->category;
    uint32_t bit = SLIP_CATEGORY_BIT(category);
    if (!(roll->either & bit) || !slip_body_interacts(body))
        return;

    SlipExtent extent = swept_extent(world, body);
    if (roll->sought & bit)
        slip_grid_box_set(&roll->boxes[roll->box_count++], extent, index, category);
    else
        slip_pairs_add(&world->pairs, index, UNKNOWN);
    if (roll->seeking & bit) {
        roll->seekers[roll->seeker_count++] = index;
        roll->seeker_area = slip_bounds_with(roll->seeker_area, extent);
    }
}

/* Most of a crowd touches nothing, and so takes no turn. False, with nothing done, for a heap that
 * has more pairs than there is room for. */
static bool seek_in_crowd(SlipWorld *world)
{
    SlipPairs *pairs = &world->pairs;
    slip_grid_find_pairs(world->grid, world->seeks, pairs);
    if (pairs->overflowed)
        return false;
    slip_pairs_sort(pairs, world->state->body_count);

    /* A response can make a pool grow, and that moves the columns. */
    for (uint32_t first = 0, end = 0; first < pairs->count; first = end) {
        const uint32_t *seekers = pairs->now.seekers, *others = pairs->now.others;
        for (; end < pairs->count && seekers[end] == seekers[first]; end++) {
            uint32_t soon = MIN(end + FETCH_AHEAD, pairs->count - 1);
            slip_body_fetch(slip_body_at(world, seekers[soon]));
            if (others[soon] != UNKNOWN)
                slip_body_fetch(slip_body_at(world, others[soon]));
        }
        seek(world, seekers[first], others[first] == UNKNOWN ? NULL : &others[first], end - first);
    }
    return true;
}

void slip_collisions_run(SlipWorld *world)
{
    Roll roll = open_roll(world);
    if (roll.sought == 0)
        return;

    slip_pairs_clear(&world->pairs);
    for (uint32_t i = 0; i < world->near_chunks.count; i++) {
        const SlipBody *chunk = world->near_chunks.items[i].body;
        if (chunk->maker == SLIP_MAKER_PLATFORM)
            enrol(world, chunk, chunk->source, &roll);
    }
    for (SlipPass pass = slip_pass_begin(world); slip_pass_next(&pass);)
        enrol(world, pass.body, pass.index, &roll);
    slip_grid_sort(world->grid, roll.box_count, slip_bounds_extent(roll.seeker_area));

    if (roll.seeker_count >= CROWD && seek_in_crowd(world))
        return;
    /* Not through `roll.seekers`, which a pool that grows would leave dangling. */
    for (uint32_t i = 0; i < roll.seeker_count; i++)
        seek(world, world->seekers.items[i], NULL, 0);
}
