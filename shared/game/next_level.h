/* Which level follows another: the one that a goal's Next names, or else the next in the list. */
#pragma once

#include "game/design.h"

/* The path of the level that a Next names, or NULL if there is none. `written` is in the file at
 * `holder`, and may be a path from there, a path as the project lists it, or a level's bare name.
 */
char *slip_next_resolve(const SlipProject *project, SlipFiles *files, const char *holder,
                        const char *written);

/* A level's path as the project would list it, and the way back. */
char *slip_level_reference(const SlipProject *project, const char *path);
char *slip_level_from_reference(const SlipProject *project, SlipFiles *files,
                                const char *reference);

/* The path of the level that follows the one at `path`: that of the reference `next`, or if it is
 * "" the next in the list. There is none after the last, nor after one that is not listed. */
char *slip_level_led_to(const SlipProject *project, SlipFiles *files, const char *path,
                        const char *next);

/* Where a goal leads, or NULL when it ends the game. */
char *slip_goal_destination(const SlipDesign *design, const SlipPlaced *goal);

/* Adds to `paths`, which owns its strings, each level that the design's goals name and it lacks. */
void slip_design_add_next_levels(const SlipDesign *design, GPtrArray *paths);

/* Of SlipDesign: the other levels of the design's project, both those in its list and those that
 * goals lead to. Any that cannot be loaded is left out, and the first of them that exists sets
 * `failure`. */
GPtrArray *slip_design_load_others(const SlipDesign *design, SlipFiles *files, GError **failure);

/* Of paths, owned: the levels in a project's list. */
GPtrArray *slip_project_level_paths(const SlipProject *project, SlipFiles *files);
