/* A level in memory, from only the parts that a test cares about.
 *
 * The map is 80 by 23 tiles of one pixel each, so objects are placed in tiles. Its Ground layer is
 * solid, with a floor along row 22 and a hull of 8 by 2 at (0, 0). Its Water layer is a hazard,
 * with one tile at (20, 0). The other files lie beside it in /game. */
#pragma once

#include "game/design.h"
#include "support/support.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): these join string literals. */
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define OBJECT(id, class, place, properties)                                                       \
    "<object id='" #id "' type='" class "' " place "><properties>" properties                      \
                                        "</properties></object>\n"
#define AT(x, y) "x='" #x "' y='" #y "'"
#define AREA(x, y, width, height) AT(x, y) " width='" #width "' height='" #height "'"

/* Objects that several tests share. */
#define START OBJECT(1, "PlayerStart", AT(4, 20), "")
#define GOAL OBJECT(2, "Goal", AREA(76, 19, 2, 3), "")
#define HULL_WITH(id, copies, active)                                                              \
    OBJECT(id, "ChunkBoat", AREA(0, 0, 8, 2),                                                      \
           PROPERTY("Tag", "Boat") PROPERTY("Duplicate", #copies) PROPERTY("Active", #active))
#define HULL(copies) HULL_WITH(3, copies, false)
#define BOATS(spacing)                                                                             \
    OBJECT(4, "BoatSpawner", AT(30, 20),                                                           \
           PROPERTY("Layouts", "layouts.xml") PROPERTY("Spacing", #spacing))
#define RANGE(id, x, width, layout)                                                                \
    OBJECT(id, "BoatLayoutRange", AREA(x, 21, width, 1), PROPERTY("Layout", layout))
#define WAVE(id, x, properties)                                                                    \
    OBJECT(id, "Wave", AT(x, 3), PROPERTY("File", "wave.json") properties)
#define LAYOUT(name, riders) "<Layout name='" name "' tag='Boat'>" riders "</Layout>\n"
/* NOLINTEND(bugprone-macro-parentheses) */

/* Any part may be NULL. In JSON, single quotes stand for double ones. */
typedef struct {
    const char *properties; /* of the map */
    const char *collision;  /* of the Ground layer, in place of "solid" */
    SlipRect rock, pit;     /* added to the Ground layer, and then taken from it */
    SlipRect scenery;       /* the tiles of a layer Scenery, which has no collision */
    const char *objects;
    const char *layers;  /* more of them */
    const char *layouts; /* the elements of layouts.xml */
    const char *wave;    /* wave.json */
    const char *pools;   /* the project's pools.json */
    const char *entities;
    const char *project;                 /* more members of slipway.json */
    const char *other_path, *other_text; /* one more file */
    const char *other_objects;           /* of a second level */
} Sketch;

SlipFiles *sketch_files(const Sketch *sketch);
SlipDesign *sketch_load(const Sketch *sketch);

/* All that the checks find in a design, which they compile if they can. */
SlipProblems *check_design(SlipDesign *design);

char *with_double_quotes(const char *json);

/* One line each, as in "level.tmx: warning: message". */
char *list_problems(const SlipProblems *problems);
