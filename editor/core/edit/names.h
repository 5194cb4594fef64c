/* What objects and variables are called, and which objects are parts of others. */
#pragma once

#include "core/document/document.h"

/* An object property that makes its holder move, and be copied and deleted, with another object:
 * the two pictures of a switch with its trigger, say. Only the editor reads it. */
#define SLIP_PART_PROPERTY "PartOf"

/* The object that this one is a part of, or else itself. */
guint32 slip_document_whole_of(const SlipDocument *document, guint32 id);

/* Adds the ids of their parts to `ids`, and leaves them all in the order of the map. */
void slip_document_add_parts(const SlipDocument *document, GArray *ids);

/* Its name, or with none what it is and where: "Spawner at 12, 5". */
char *slip_object_title(const SlipMap *map, const SlipObject *object);

/* The one object that has this title, in any letter case. The second only counts names, and gives
 * the id of the last. */
guint32 slip_map_find_titled(const SlipMap *map, const char *title, GError **error);
guint slip_map_count_named(const SlipMap *map, const char *name, guint32 *id);

/* `name` if it is not in `taken`, and otherwise the first free one of "name_2", "name_3" and so on,
 * with this `joint`. It is added to `taken`, a slip_name_map_new(), which owns it. */
const char *slip_take_free_name(GHashTable *taken, const char *name, char joint);
