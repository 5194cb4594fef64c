/* Top-down levels: a maze of rooms. Each step shuts a doorway on the way to what is needed next,
 * and puts what opens it into the farthest room on the near side. */
#include "steps.h"

#define COLUMNS 5
#define ROWS 4
#define ROOMS (COLUMNS * ROWS)

/* A room with one wall. A free lane runs round its inside, and the rest is its *middle*. */
#define PITCH 10
#define INSIDE (PITCH - 1)

typedef struct {
    int x, y;
} Cell;

static const Cell WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef struct {
    int parent, depth; /* in the tree of doorways from the first room */
    SlipBox doorway;   /* from its parent */
    bool is_dug, is_used, is_shut;
    char cells[INSIDE][INSIDE]; /* '#' is a pillar, and 'c' a crate */
} Room;

typedef struct {
    Draft draft;
    Room rooms[ROOMS];
    SlipBox doorway; /* of the step in hand */
    int room;        /* for its key */
} Dungeon;

static SlipBox box_in(int room, Cell cell, int side)
{
    double inset = side == 0 ? 1.5 : 1;
    int left = room % COLUMNS * PITCH;
    int top = room / COLUMNS * PITCH;
    return (SlipBox){left + cell.x + inset, top + cell.y + inset, side, side};
}

static void dig(Dungeon *dungeon, int index)
{
    Draft *draft = &dungeon->draft;
    Room *room = &dungeon->rooms[index];
    SlipBox inside = box_in(index, (Cell){0, 0}, INSIDE);
    room->is_dug = true;
    fill(draft, 'o', (int)inside.x, (int)inside.y, INSIDE, INSIDE);
    for (int count = between(draft, 2, 7); count > 0; count--) {
        Cell cell = {2 * between(draft, 1, 3), between(draft, 2, INSIDE - 3)};
        room->cells[cell.y][cell.x] = '#';
        fill(draft, '#', (int)inside.x + cell.x, (int)inside.y + cell.y, 1, 1);
    }

    int first = between(draft, 0, 3);
    for (int i = 0; i < 4; i++) {
        Cell way = WAYS[(first + i) % 4];
        Cell next = {index % COLUMNS + way.x, index / COLUMNS + way.y};
        int child = next.y * COLUMNS + next.x;
        if (next.x < 0 || next.x >= COLUMNS || next.y < 0 || next.y >= ROWS ||
            dungeon->rooms[child].is_dug)
            continue;
        int along = between(draft, 0, INSIDE - 1);
        Cell gap = way.x != 0 ? (Cell){-1, along} : (Cell){along, -1};
        SlipBox doorway = box_in(MAX(index, child), gap, 1);
        dungeon->rooms[child] = (Room){index, room->depth + 1, .doorway = doorway};
        fill(draft, 'o', (int)doorway.x, (int)doorway.y, 1, 1);
        dig(dungeon, child);
    }
}

static bool is_free(const Room *room, Cell cell)
{
    return cell.x >= 0 && cell.x < INSIDE && cell.y >= 0 && cell.y < INSIDE &&
           !room->cells[cell.y][cell.x];
}

static bool is_in_middle(Cell cell)
{
    return cell.x > 0 && cell.x < INSIDE - 1 && cell.y > 0 && cell.y < INSIDE - 1;
}

static Cell free_cell(Dungeon *dungeon, int room)
{
    Cell cell;
    do {
        cell = (Cell){between(&dungeon->draft, 1, INSIDE - 2), 0};
        cell.y = between(&dungeon->draft, 1, INSIDE - 2);
    } while (!is_free(&dungeon->rooms[room], cell));
    return cell;
}

static SlipBox spot(Dungeon *dungeon, int side)
{
    return box_in(dungeon->room, free_cell(dungeon, dungeon->room), side);
}

/* Marks what can be walked to from a cell. */
static void walk(const Room *room, Cell cell, bool reached[INSIDE][INSIDE])
{
    if (!is_free(room, cell) || reached[cell.y][cell.x])
        return;
    reached[cell.y][cell.x] = true;
    for (int i = 0; i < 4; i++)
        walk(room, (Cell){cell.x + WAYS[i].x, cell.y + WAYS[i].y}, reached);
}

/* A push played backwards, by a player who comes from the lane and can get back to it. */
static Cell pull(Room *room, Cell crate, Cell way)
{
    Cell to = {crate.x + way.x, crate.y + way.y};
    Cell back = {to.x + way.x, to.y + way.y};
    bool before[INSIDE][INSIDE] = {0};
    bool after[INSIDE][INSIDE] = {0};
    walk(room, (Cell){0, 0}, before);
    if (!is_in_middle(to) || !before[to.y][to.x] || !is_free(room, back))
        return crate;

    Room pulled = *room;
    pulled.cells[crate.y][crate.x] = 0;
    pulled.cells[to.y][to.x] = 'c';
    walk(&pulled, (Cell){0, 0}, after);
    if (!after[back.y][back.x])
        return crate;
    *room = pulled;
    return to;
}

static void add_door_when(Dungeon *dungeon, const char *condition)
{
    add_thing(&dungeon->draft, dungeon->doorway, "- Door $|Collision: solid|When: %s", condition);
}

static void add_crates(Dungeon *dungeon, int count)
{
    Draft *draft = &dungeon->draft;
    Room *room = &dungeon->rooms[dungeon->room];
    Cell crates[3];
    for (int i = 0; i < count; i++) {
        crates[i] = free_cell(dungeon, dungeon->room);
        room->cells[crates[i].y][crates[i].x] = 'c';
        add_thing(draft, box_in(dungeon->room, crates[i], 1),
                  "Trigger|By: crate|OnEnter: held_$ += 1|OnExit: held_$ -= 1");
    }
    for (int turn = 0; turn < 8 * count; turn++) {
        Cell way = WAYS[between(draft, 0, 3)];
        for (int length = between(draft, 2, 4); length > 0; length--)
            crates[turn % count] = pull(room, crates[turn % count], way);
    }
    for (int i = 0; i < count; i++)
        add_thing(draft, box_in(dungeon->room, crates[i], 0), "crate");
    g_autofree char *condition = g_strdup_printf("held_$ < %d", count);
    add_door_when(dungeon, condition);
}

static void add_crate(Dungeon *dungeon)
{
    add_crates(dungeon, 1);
}

static void add_three_crates(Dungeon *dungeon)
{
    add_crates(dungeon, 3);
}

static void add_key(Dungeon *dungeon)
{
    SlipBox door = dungeon->doorway;
    add_thing(&dungeon->draft, spot(dungeon, 0), "coin|OnCollect: keys_$ += 1");
    add_thing(&dungeon->draft, (SlipBox){door.x - 0.5, door.y - 0.5, 2, 2},
              "Trigger|When: keys_$ > 0|OnEnter: keys_$ -= 1; open_$ = 1|Once: true");
    add_door_when(dungeon, "not open_$");
}

static void add_lever(Dungeon *dungeon)
{
    add_thing(&dungeon->draft, spot(dungeon, 1), "Trigger|OnUse: toggle open_$");
    add_door_when(dungeon, "not open_$");
}

static void add_weak_wall(Dungeon *dungeon)
{
    add_surface(&dungeon->draft, SURFACE_SHOT, (int)dungeon->doorway.x, (int)dungeon->doorway.y, 1,
                1);
}

static void add_warp(Dungeon *dungeon)
{
    SlipBox door = dungeon->doorway;
    fill(&dungeon->draft, '#', (int)door.x, (int)door.y, 1, 1);
    add_thing(&dungeon->draft, spot(dungeon, 1), "Trigger|OnUse: warp beyond_$");
}

static void add_boss(Dungeon *dungeon)
{
    Draft *draft = &dungeon->draft;
    add_member(
        draft, draft->types,
        "'boss_$': {'base': 'warden', 'hitPoints': %d, 'onDestroy': 'open_$ = 1', "
        "'behaviour': {'kind': 'chaser', 'speed': 2, 'range': 7, 'flies': true}, 'states': {"
        "'bare': {'next': [{'when': 'self.time > 2', 'state': 'shut'}]},"
        "'shut': {'invulnerable': true, 'next': [{'when': 'self.time > 2', 'state': 'bare'}]}"
        "}}",
        between(draft, 10, 30));
    add_thing(draft, spot(dungeon, 0), "boss_$");
    add_door_when(dungeon, "not open_$");
}

static bool is_shut_off(const Dungeon *dungeon, int room)
{
    return room != 0 &&
           (dungeon->rooms[room].is_shut || is_shut_off(dungeon, dungeon->rooms[room].parent));
}

static void add_gems(Dungeon *dungeon)
{
    for (int count = 0; count < 10;) {
        int room = between(&dungeon->draft, 0, ROOMS - 1);
        if (is_shut_off(dungeon, room))
            continue;
        add_thing(&dungeon->draft, box_in(room, free_cell(dungeon, room), 0),
                  "coin|OnCollect: gems_$ += 1");
        count++;
    }
    add_door_when(dungeon, "gems_$ < 10");
}

static const struct {
    const char *name;
    void (*add)(Dungeon *dungeon);
} STEPS[] = {
    {"key", add_key},     {"lever", add_lever},
    {"gems", add_gems},   {"weak-wall", add_weak_wall},
    {"warp", add_warp},   {"boss", add_boss},
    {"crate", add_crate}, {"three-crates", add_three_crates},
};

GStrv list_dungeon_steps(void)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++)
        g_strv_builder_add(names, STEPS[i].name);
    return g_strv_builder_end(names);
}

static int take_farthest_room(Dungeon *dungeon)
{
    int farthest = 0;
    for (int i = 0; i < ROOMS; i++) {
        const Room *room = &dungeon->rooms[i];
        if (!room->is_used && !is_shut_off(dungeon, i) &&
            room->depth > dungeon->rooms[farthest].depth)
            farthest = i;
    }
    dungeon->rooms[farthest].is_used = true;
    return farthest;
}

static void add_step(Dungeon *dungeon, const char *name)
{
    int shut = dungeon->room;
    for (int up = between(&dungeon->draft, 1, 4); up > 0 && dungeon->rooms[shut].depth > 4; up--)
        shut = dungeon->rooms[shut].parent;
    dungeon->rooms[shut].is_shut = true;
    dungeon->doorway = dungeon->rooms[shut].doorway;
    dungeon->room = take_farthest_room(dungeon);
    add_thing(&dungeon->draft, box_in(shut, (Cell){0, 0}, 0), "- beyond_$");
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        if (g_str_equal(STEPS[i].name, name))
            STEPS[i].add(dungeon);
    }
    dungeon->draft.tag++;
}

SlipLevel *make_dungeon_level(const char *steps, guint32 seed)
{
    /* A warp has no way back from the key that it leads to. */
    if (g_str_has_suffix(steps, "+warp"))
        return NULL;
    Dungeon dungeon = {.draft = draft_new(seed ^ g_str_hash(steps))};
    Scene scene = {COLUMNS * PITCH + 1, ROWS * PITCH + 1, .settings = "Mode=top-down"};
    fill(&dungeon.draft, '#', 0, 0, scene.width, scene.height);
    dig(&dungeon, 0);
    add_thing(&dungeon.draft, box_in(0, (Cell){0, 0}, 0), "PlayerStart");
    dungeon.room = take_farthest_room(&dungeon);
    add_thing(&dungeon.draft, spot(&dungeon, 1), "Goal");

    g_auto(GStrv) names = g_strsplit(steps, "+", -1);
    for (char **name = names; *name; name++)
        add_step(&dungeon, *name);
    return draft_finish(&dungeon.draft, scene);
}
