/* Finds and changes the names in a level's conditions and actions. */
#pragma once

#include "core/document/document.h"
#include "game/scripts.h"

/* A part of a level: some objects, or else one layer with all that it holds. */
typedef struct {
    GHashTable *object_ids; /* or NULL */
    guint32 layer_id;
    bool is_layer_alone; /* without what it holds */
} SlipScope;

SlipScope *slip_scope_of_objects(const GArray *ids);
SlipScope *slip_scope_of_layer(guint32 id);
void slip_scope_free(SlipScope *scope);

/* `object` is NULL for the layer itself. A NULL scope holds nothing. */
bool slip_scope_holds(const SlipScope *scope, const SlipLayer *layer, const SlipObject *object);

typedef enum {
    SLIP_NAME_READ = 1 << 0,
    SLIP_NAME_SET = 1 << 1,
} SlipNameUse;

/* Each maps a name, in any letter case, to its SlipNameUse bits. */
typedef struct {
    GHashTable *inside, *outside;
} SlipNameUses;

/* The names of one kind that scripts mention, in `scope` and out of it. Entity types, riders and
 * the variables that the project declares are always outside. */
SlipNameUses slip_design_name_uses(const SlipDesign *design, SlipArgumentKind kind,
                                   const SlipScope *scope);
SlipNameUses slip_document_name_uses(SlipDocument *document, SlipArgumentKind kind,
                                     const SlipScope *scope);
void slip_name_uses_clear(SlipNameUses *uses);

/* The level's design, which borrows its map: free it before the next edit. */
SlipDesign *slip_document_design(SlipDocument *document);

/* A script's text for the file at `holder`, with its sounds still found. */
char *slip_script_use_text(const SlipScriptUse *use, const char *holder);

/* In the open transaction, gives a map, layer or object of the level its own text for a script.
 * NULL text takes its own away. An id of 0 is the map. */
void slip_edit_set_script(SlipDocument *document, SlipScriptOwner owner, guint32 id,
                          const char *key, const char *text);

/* Changes names in the level's scripts: those in `scope`, or with NULL all. A script that is
 * inherited is overridden. It needs an open transaction. */
void slip_edit_rewrite_scripts(SlipDocument *document, const SlipScope *scope, SlipRenamer rename,
                               void *data);

/* The same in place, for properties that belong to no map: each that has the name of a script's
 * field. True when any changed. */
bool slip_properties_rewrite_scripts(SlipProperties *properties, SlipRenamer rename, void *data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipScope, slip_scope_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SlipNameUses, slip_name_uses_clear)
