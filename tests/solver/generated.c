#include "generated.h"

#include "draft.h"
#include "map/rect.h"

/* A course: one obstacle after another, from left to right. */

#define COURSE_HEIGHT 70
#define COURSE_PARTS 10

static void add_pillars(Draft *draft)
{
    for (int count = between(draft, 1, 4); count > 0; count--) {
        int rise = draft->y > 30 ? between(draft, -2, 3) : -2;
        draft->x += between(draft, 3, rise > 0 ? 4 : 6);
        draft->y = MIN(draft->y - rise, COURSE_HEIGHT - 6);
        add_floor(draft, between(draft, 1, 2));
    }
}

static void add_dangers(Draft *draft)
{
    int spikes = between(draft, 2, 4);
    fill(draft, '^', draft->x + 2, draft->y - 1, spikes, 1);
    place(draft, "drill %d,%d", draft->x + 12, draft->y - 1);
    place(draft, "spinner %d,%d", draft->x + between(draft, 9, 14), draft->y - 2);
    add_floor(draft, 18);
}

/* Returns the id of its chunk, which starts on the far side. */
static int add_ferry_of(Draft *draft, int span)
{
    int x = draft->x + 1 + span;
    int path = place(draft, "Path %d,%d polyline=0,0/%d,0", x, draft->y, -span);
    fill(draft, '#', x, draft->y, 3, 1);
    draft->x = x + 4;
    return place(draft, "Chunk %d,%d 3x1 Path=%d Speed=%d", x, draft->y, path,
                 between(draft, 2, 6));
}

static void add_ferry(Draft *draft)
{
    add_ferry_of(draft, between(draft, 12, 25));
}

static void add_triggered_ferry(Draft *draft)
{
    int x = draft->x;
    add_floor(draft, 16);
    fill(draft, '=', x + 7, draft->y - 3, 3, 1);
    fill(draft, '=', x + 1, draft->y - 6, 3, 1);
    place(draft, "Trigger %d,%d 1x2 Target=%d", x + 1, draft->y - 8, add_ferry_of(draft, 16));
}

static void add_lift(Draft *draft)
{
    int rise = draft->y > 40 ? between(draft, 6, 12) : -between(draft, 6, 12);
    int x = draft->x + 1;
    int path = place(draft, "Path %d,%d polyline=0,0/0,%d", x, draft->y, -rise);
    fill(draft, '=', x, draft->y, 2, 1);
    place(draft, "Chunk %d,%d 2x1 Path=%d Speed=%d Pause=1", x, draft->y, path,
          between(draft, 1, 4));
    draft->x += 4;
    draft->y -= rise;
}

/* A wall, with the way over it starting far back. */
static void add_switchback(Draft *draft)
{
    int length = between(draft, 12, 30);
    fill(draft, '#', draft->x + 1, draft->y - 3, 2, 1);
    fill(draft, '#', draft->x + 5, draft->y - 6, length - 5, 1);
    fill(draft, '#', draft->x + length - 1, draft->y - 6, 1, 6);
    add_floor(draft, length);
}

static void add_tunnel(Draft *draft)
{
    int length = between(draft, 4, 16);
    place(draft, "storm-cloud %d,%d", draft->x + 2, draft->y - 4);
    fill(draft, '#', draft->x + 10, draft->y - 12, length, 11);
    add_floor(draft, length + 10);
}

static SlipLevel *make_course(guint32 seed)
{
    static void (*const parts[])(Draft *) = {
        add_pillars, add_pillars,    add_dangers, add_ferry,
        add_lift,    add_switchback, add_tunnel,  add_triggered_ferry,
    };
    Draft draft = draft_new(seed);
    draft.y = 45;
    place(&draft, "PlayerStart 2,%d", draft.y - 1);
    for (int i = 0; i < COURSE_PARTS; i++) {
        add_floor(&draft, between(&draft, 4, 6));
        parts[between(&draft, 0, G_N_ELEMENTS(parts) - 1)](&draft);
    }
    add_floor(&draft, 6);
    place(&draft, "Goal %d,%d", draft.x - 2, draft.y - 1);
    return draft_finish(&draft, (Scene){draft.x, .height = COURSE_HEIGHT});
}

/* A maze of rooms, with planks to climb between storeys. */

#define MAZE_SIDE 7
#define ROOM 6

static void dig(Draft *draft, bool *is_dug, int column, int row)
{
    static const int steps[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    is_dug[row * MAZE_SIDE + column] = true;
    fill(draft, 'o', column * ROOM + 1, row * ROOM + 1, ROOM - 1, ROOM - 1);
    int first = between(draft, 0, 3);
    for (int i = 0; i < 4; i++) {
        int x = column + steps[(first + i) % 4][0];
        int y = row + steps[(first + i) % 4][1];
        if (x < 0 || x >= MAZE_SIDE || y < 0 || y >= MAZE_SIDE || is_dug[y * MAZE_SIDE + x])
            continue;
        dig(draft, is_dug, x, y);
        if (y == row)
            fill(draft, 'o', MAX(x, column) * ROOM, row * ROOM + 3, 1, 3);
        else
            fill(draft, '=', column * ROOM + 2, MAX(y, row) * ROOM, 3, 1);
    }
}

static SlipLevel *make_maze(guint32 seed)
{
    Draft draft = draft_new(seed);
    int side = MAZE_SIDE * ROOM + 1;
    bool is_dug[MAZE_SIDE * MAZE_SIDE] = {false};
    fill(&draft, '#', 0, 0, side, side);
    dig(&draft, is_dug, 0, 0);
    for (int room = 0; room < MAZE_SIDE * MAZE_SIDE; room++)
        fill(&draft, '=', room % MAZE_SIDE * ROOM + 3, room / MAZE_SIDE * ROOM + 3, 1, 1);
    place(&draft, "PlayerStart 2,%d", side - 2);
    place(&draft, "Goal %d,%d", side - 3, ROOM - 1);
    return draft_finish(&draft, (Scene){side, .height = side});
}

/* A crossing by boats that sail either way, with riders. */
static SlipLevel *make_crossing(guint32 seed)
{
    Draft draft = draft_new(seed);
    int length = between(&draft, 5, 12);
    int speed = between(&draft, -4, 3);
    int spacing = length + between(&draft, 2, 5);
    fill(&draft, '#', 0, 0, length, 2);
    fill(&draft, '#', 0, 20, 10, 2);
    fill(&draft, '#', 140, 20, 10, 2);
    fill(&draft, '^', 0, 24, 150, 6);
    place(&draft, "PlayerStart 3,19");
    place(&draft, "Goal 147,19");
    place(&draft, "ChunkBoat 0,0 %dx2 Tag=Boat Duplicate=12 Content=true Active=false", length);
    place(&draft, "BoatSpawner %d,24.5 Speed=%d Spacing=%d Layouts=layouts.xml",
          speed > 0 ? -300 : 11, speed, spacing);
    g_autofree char *layouts = g_strdup_printf(
        "<BoatLayouts><Layout name='Crew' tag='Boat'><Entity type='drill' x='2' y='-2.5'/>"
        "<Entity type='spinner' x='%d' y='-4.5'/></Layout></BoatLayouts>",
        length - 2);
    return draft_finish(&draft, (Scene){150, .layouts = layouts});
}

/* A shooter that scrolls in any of four directions. */

#define FLIGHT_LENGTH 150

/* From a box in which the scroll goes along x, and y goes across the view. */
static SlipRect turn(int direction, SlipRect box)
{
    if (direction >= 2)
        box.x = FLIGHT_LENGTH - box.x - box.width;
    return direction % 2 == 0 ? box : (SlipRect){box.y, box.x, box.height, box.width};
}

static void add_barriers(Draft *draft, int direction, int breadth)
{
    for (int along = 45; along < FLIGHT_LENGTH - 10; along += between(draft, 10, 20)) {
        SlipRect wall = turn(direction, (SlipRect){along, 0, 2, breadth});
        SlipRect door = turn(direction, (SlipRect){along, between(draft, 1, breadth - 4), 2, 3});
        fill(draft, '#', wall.x, wall.y, wall.width, wall.height);
        fill(draft, 'o', door.x, door.y, door.width, door.height);
        place(draft, "spinner %d,%d", door.x + 1, door.y + 1);
    }
    SlipRect goal = turn(direction, (SlipRect){FLIGHT_LENGTH - 4, 0, 2, breadth});
    place(draft, "Goal %d,%d %dx%d", goal.x, goal.y, goal.width, goal.height);
}

static SlipLevel *make_flight(guint32 seed)
{
    Draft draft = draft_new(seed);
    int direction = (int)(seed % 4);
    int breadth = direction % 2 == 0 ? 23 : 40;
    SlipRect map = turn(direction, (SlipRect){0, 0, FLIGHT_LENGTH, breadth});
    SlipRect start = turn(direction, (SlipRect){4, breadth / 2, 0, 0});
    place(&draft, "PlayerStart %d,%d", start.x, start.y);
    for (int along = 50; along < FLIGHT_LENGTH - 20; along += 35) {
        SlipRect wave = turn(direction, (SlipRect){along, 4, 10, 10});
        place(&draft, "Wave %d,%d File=wave.json", wave.x, wave.y);
    }
    if (seed / 4 % 2 == 1)
        add_barriers(&draft, direction, breadth);

    g_autofree char *settings = g_strdup_printf("Mode=shooter Scroll%c=%d", "XY"[direction % 2],
                                                between(&draft, 2, 6) * (direction >= 2 ? -1 : 1));
    g_autofree char *wave = g_strdup_printf(
        "{'cells': [['warden', 'brute', 'warden'], ['lancer', 'scout', 'lancer']], "
        "'motion': {'kind': 'sway', 'width': 8, 'drop': 2, 'period': %d}, "
        "'fire': {'interval': 0.4, 'maxShots': 4}, "
        "'dive': {'interval': 2, 'speed': 12, 'path': [[0,0], [-4,3], [2,12], [6,4]]}}",
        between(&draft, 1, 5));
    return draft_finish(&draft, (Scene){map.width, map.height, settings, .wave = wave});
}

const Generator GENERATORS[] = {
    {"course", make_course},
    {"maze", make_maze},
    {"crossing", make_crossing},
    {"flight", make_flight},
    {0},
};
