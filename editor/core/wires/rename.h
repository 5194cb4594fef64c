/* Renames a variable or an object in every script that mentions it. */
#pragma once

#include "core/document/document.h"

/* One undo step. A variable that only the map mentions is the level's own. One that slipway.json,
 * an entity type, a layout or a tileset's file mentions is renamed there, and in all the project's
 * levels. It refuses a name that is taken in any of those, or that a script cannot spell. */
bool slip_edit_rename_variable(SlipDocument *document, const char *from, const char *to,
                               GError **error);

/* Whether `count` objects may be called `to`, when one of them is called `from`. Any name will do
 * unless an action would lose its object by it. */
bool slip_check_object_name(SlipDocument *document, const char *from, const char *to, guint count,
                            GError **error);

/* For an object that has just been renamed, in the open transaction. Entity types and layouts
 * follow too, unless another level has an object of the old name. So does the Entry of each goal
 * that leads to a player's start. */
void slip_edit_follow_name(SlipDocument *document, guint32 id, const char *from);
