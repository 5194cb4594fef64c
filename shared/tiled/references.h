/* Keeps a file's references pointing at the same files when it is written somewhere else. */
#pragma once

#include "tiled/tiled.h"

/* `reference`, from the file at `from`, as the file at `to` must spell it. NULL when it needs no
 * change: the folder is the same, or it is empty, absolute or a URL.
 *
 * Only names are compared, so a way through a linked folder stays one, and survives a move of the
 * whole project. */
char *slip_reference_move(const char *reference, const char *from, const char *to);

/* The references in a property's own value are all of a file property's, and the sounds of an
 * event's actions, as in OnEnter = `sound "bell.wav"`. `visit` may replace each. */
void slip_property_visit_references(SlipProperty *property, SlipReferenceVisitor visit, void *data);

/* slip_reference_move() for those: the property's new value, or NULL. */
char *slip_property_move(const SlipProperty *property, const char *from, const char *to);
