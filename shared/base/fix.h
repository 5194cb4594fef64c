/* A quick fix: the remedy for a problem, as plain data that outlives the level it was found in.
 * The editor applies it, in core/edit/fixes.c. */
#pragma once

#include <glib.h>
#include <slipway/types.h>

typedef enum {
    /* To the object `id`. */
    SLIP_FIX_SET_PROPERTY,    /* `key` takes the value `text` */
    SLIP_FIX_RENAME_PROPERTY, /* from `key` to `text` */
    SLIP_FIX_SET_CLASS,       /* to `text` */
    SLIP_FIX_ADJUST_BOX,      /* by `box`, in tiles, which is added to its place and size */
    SLIP_FIX_RENUMBER,

    /* To the map. */
    SLIP_FIX_ADD_OBJECT,            /* of the class `text`, at `box` */
    SLIP_FIX_MAKE_SOLID,            /* the layer `id` */
    SLIP_FIX_RENAME_LAYER_PROPERTY, /* from `key` to `text`; layer 0 is the map itself */
    SLIP_FIX_SET_LAYER_PROPERTY,    /* `key`, which it has, takes the value `text`; likewise */

    /* To the file at `path`. */
    SLIP_FIX_RESPELL,       /* the value `key` as `text`, on line `number` */
    SLIP_FIX_SET_TAG,       /* of the layout `key`, to `text` */
    SLIP_FIX_MOVE_RIDER,    /* `number` of the layout `key`, to the corner of `box` */
    SLIP_FIX_REMOVE_LAYOUT, /* `key` */
    SLIP_FIX_SIZE_POOL,     /* of the type `key` and owner `id`, to `number`. With no `path`, the
                             * level gets a pools file */
} SlipFixKind;

typedef struct {
    SlipFixKind kind;
    const char *label; /* of its button, translated */
    guint32 id;
    const char *path, *key, *text;
    int number;
    SlipBox box;
} SlipFix;

/* A copy owns its strings. Both accept NULL. */
SlipFix *slip_fix_copy(const SlipFix *fix);
void slip_fix_free(SlipFix *fix);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipFix, slip_fix_free)
