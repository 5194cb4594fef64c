/* A level that is being made up from a seed. Places are in tiles. */
#pragma once

#include "sim/scene.h"

typedef struct {
    GRand *chance;
    GString *tiles, *objects; /* as a Scene has them */
    GString *things;          /* more objects, as TMX */
    GString *types;           /* members of "types", each followed by a comma */
    GString *player;          /* the same for the player's type */
    GString *abilities;       /* and for its behaviour */
    int object_count, thing_count;

    /* x is measured from `origin`: to the right, or to the left when `is_mirrored`. */
    int origin;
    bool is_mirrored;

    /* A course grows from its last floor, which ends here. */
    int x, y;

    /* Stands for each $ in a thing or a type, so that two steps keep their names apart. */
    char tag;
} Draft;

typedef enum {
    SURFACE_LADDER,
    SURFACE_WATER,
    SURFACE_ICE,
    SURFACE_BELT_LEFT,
    SURFACE_BELT_RIGHT,
    SURFACE_CRUMBLING,
    SURFACE_BUMPED,
    SURFACE_SHOT,
    SURFACE_COUNT,
} Surface;

Draft draft_new(guint32 seed);

/* Frees what the draft holds. */
SlipLevel *draft_finish(Draft *draft, Scene scene);

/* Both ends are included. */
int between(Draft *draft, int low, int high);

/* Where something that is `width` wide starts in the map. */
double map_x(const Draft *draft, double x, double width);

void fill(Draft *draft, char glyph, int x, int y, int width, int height);

void fill_surface(Draft *draft, Surface surface, int x, int y, int width, int height);

/* As tiles or as objects, by chance. */
void add_surface(Draft *draft, Surface surface, int x, int y, int width, int height);

/* Lengthens the course. */
void add_floor(Draft *draft, int width);

/* An object as a Scene has it, in the map's own x. Returns its id. */
G_GNUC_PRINTF(2, 3) int place(Draft *draft, const char *format, ...);

/* An object that is a point if the box has no size. It is described as "Class Name|Key: value|…",
 * where the class may be "-" and the name may be left out. Returns its id. */
G_GNUC_PRINTF(3, 4) int add_thing(Draft *draft, SlipBox box, const char *format, ...);

/* Adds a member to `types`, `player` or `abilities`. */
G_GNUC_PRINTF(3, 4) void add_member(Draft *draft, GString *object, const char *format, ...);
