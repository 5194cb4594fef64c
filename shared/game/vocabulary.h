/* All that gives a map's names their meaning: its project's aliases, the entity types, and the
 * defaults of its classes.
 *
 * Whoever opens a map for a project, as a design or a document does, points the map's `vocabulary`
 * at one of these. meaning.h then answers from it. */
#pragma once

#include "game/class_defaults.h"
#include "game/entity_types.h"
#include "game/meaning.h"

struct SlipVocabulary {
    const SlipProject *project;
    const SlipEntityTypes *types;
    SlipClassDefaults *class_defaults; /* may be NULL */

    /* The layer that holds an object, or NULL: an object does not know. It must be quick. */
    const SlipLayer *(*find_layer)(const void *owner, guint32 object_id);
    const void *owner;
};

/* The class defaults for a level, or NULL when there are none. A file that cannot be read goes into
 * `problems`, which may be NULL. With a `map` it skips what could not matter to that. */
SlipClassDefaults *slip_class_defaults_load(SlipFiles *files, const SlipProject *project,
                                            const SlipEntityTypes *types, const char *level_path,
                                            const SlipMap *map, SlipProblems *problems);

/* The type of a player that is placed as an object, and so is the start. NULL for any other. */
const SlipEntityType *slip_object_player_type(const SlipMap *map, const SlipObject *object);

/* The stats of an object of this type before its properties, with the type's strings. A tile
 * object that an alias makes an entity is as large as it is drawn. */
SlipEntityStats slip_object_stats(const SlipMap *map, const SlipObject *object,
                                  const SlipEntityType *type);

/* Lists each alias whose `is` or `set` is wrong, with the nearest name that would be right. */
void slip_report_wrong_aliases(const SlipProject *project, const SlipEntityTypes *types,
                               SlipProblems *problems);

/* What an object is, or what it spawns. NULL for neither. */
const SlipEntityType *slip_item_entity_type(SlipItem item);

/* Whether that has a field of this name from a behaviour of the game's own. The property is then
 * that field's, and means nothing that Slipway has gained since its first release. */
bool slip_item_declares(SlipItem item, const char *key);
