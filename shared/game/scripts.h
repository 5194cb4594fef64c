/* Finds every condition, expression and list of actions that a level has, and whose each is.
 *
 * A script is any field of such a kind that is not empty, so a new field is found with no change
 * here. A sign's text is one too. The texts are as they are written, and one in a map may be one
 * that cannot be read. */
#pragma once

#include "game/design.h"

typedef enum {
    SLIP_OWNER_MAP,
    SLIP_OWNER_LAYER,
    SLIP_OWNER_OBJECT,
    SLIP_OWNER_RIDER, /* of a boat spawner, which is its `object` */
    SLIP_OWNER_TYPE,
} SlipScriptOwner;

/* All of it is borrowed, and `key` only for the visit. */
typedef struct {
    SlipScriptOwner owner;
    const SlipLayer *layer; /* the owner, or the one that holds `object`; or NULL */
    const SlipObject *object;
    const SlipEntityType *type; /* that `self` is, or NULL where there is no such entity */
    const char *state;          /* of that type, that it is written in; or NULL */

    const SlipField *field;
    const char *key; /* the field's, or for a type its name among the entry's settings */
    SlipScriptKind kind;
    const char *text;

    SlipPlace place;   /* its sounds are relative to this file */
    bool is_inherited; /* from a template, a tile, an alias, a default, or a type's base */
} SlipScriptUse;

typedef void (*SlipScriptVisitor)(const SlipScriptUse *use, void *data);

/* Those of the map itself, and then of each layer and its objects. The map needs a vocabulary for
 * its entities' own to be found. */
void slip_map_visit_scripts(const SlipMap *map, SlipScriptVisitor visit, void *data);

/* Those of one object, and of a layer itself. */
void slip_object_visit_scripts(SlipItem item, SlipScriptVisitor visit, void *data);
void slip_layer_visit_scripts(SlipItem item, SlipScriptVisitor visit, void *data);

/* The type's own, and then those that each of its states gives. The key of a rule's condition is
 * "next.0", and so on. */
void slip_type_visit_scripts(const SlipEntityType *type, SlipScriptVisitor visit, void *data);
void slip_state_visit_scripts(const SlipEntityType *state, SlipScriptVisitor visit, void *data);
void slip_types_visit_scripts(const SlipEntityTypes *types, SlipScriptVisitor visit, void *data);

/* Replaces a script of a type that is not inherited, in the entry that it is written in. */
void slip_type_entry_set_script(SlipTypeEntry *entry, const char *state, const char *key,
                                const char *text);

/* Those that the layouts of a design's boat spawners give their riders. */
void slip_riders_visit_scripts(const SlipDesign *design, SlipScriptVisitor visit, void *data);

/* The map's, the riders', and those of every type, whether or not the level uses it. */
void slip_design_visit_scripts(const SlipDesign *design, SlipScriptVisitor visit, void *data);

/* Offers to put `name`, which may be NULL, in place of a name that the script mentions. */
void slip_script_offer_name(SlipProblem *problem, const SlipScriptUse *use,
                            const SlipMention *mention, const char *name);

/* NULL if it cannot be read. */
static inline SlipScript *slip_script_use_parse(const SlipScriptUse *use)
{
    return slip_script_parse(use->kind, use->text, NULL);
}
