/* Wires: how the objects of a level act on each other.
 *
 * A wire is stored nowhere. It is worked out from what the objects' scripts and fields mention, so
 * one that was typed is the same as one that was dragged. An object stands for its parts too. */
#pragma once

#include "core/document/document.h"

/* More than this would only hide the level. */
#define SLIP_MOST_WIRES 200

typedef enum {
    SLIP_WIRE_VARIABLE, /* `from` sets it, and `to` reads it */
    SLIP_WIRE_ACTION,   /* an action of `from` names `to` */
    SLIP_WIRE_LINK,     /* a field of `from`, such as Target or Path, holds `to` */
} SlipWireKind;

typedef struct {
    SlipWireKind kind;
    guint32 from, to;
    char *label;      /* the variable, the action's word, or the field's key */
    guint32 layer_id; /* of a layer whose When reads the variable; `to` is then 0 */
} SlipWire;

/* Of SlipWire: those that start or end at any of `ids`. */
GArray *slip_document_wires(SlipDocument *document, const GArray *ids);

/* connect.c */

/* Whether it has an event to start a wire from. */
bool slip_can_wire_from(SlipDocument *document, guint32 id);

/* Whether a wire may join the two. */
bool slip_can_wire(SlipDocument *document, guint32 from, guint32 to);

/* Has `from` set a new variable, on which `to` opens, runs or appears; or, `reversed`, closes,
 * stops or goes. One undo step. Returns a sentence that says what it did, for the caller to free.
 */
char *slip_edit_connect(SlipDocument *document, guint32 from, guint32 to, bool reversed,
                        GError **error);

/* disconnect.c */

/* Takes the wire out of the scripts at its ends, in one undo step. An end that other wires need
 * stays. */
bool slip_edit_disconnect(SlipDocument *document, const SlipWire *wire, GError **error);
