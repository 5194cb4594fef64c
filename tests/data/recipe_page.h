/* Builds levels from the recipes in docs/recipes.md, so that the page is what is tested. */
#pragma once

#include "sim/scene.h"

/* The page's titles, in its order. */
GStrv recipe_titles(void);

/* The world of a recipe, whose level has no problems. `scene` gives the rest of the level.
 * `places` puts each of the recipe's objects in it, as "Key 8,19.5; Door 15,10 1x10". */
SlipWorld *recipe_world(const char *title, Scene scene, const char *places);
