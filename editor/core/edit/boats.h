/* The edits that make boats work as soon as their parts are placed, in any order.
 *
 * A boat needs a hull, a spawner, and a layouts file that names the hull's tag. These supply
 * whatever is missing. They need an open transaction. */
#pragma once

#include "core/document/document.h"
#include "game/layouts.h"

/* Gives every spawner a layouts file, every hull a few layouts, and every range one of them. */
void slip_edit_complete_boats(SlipDocument *document);

/* After the last hull with a tag was given another, or with NULL was deleted: its layouts follow
 * it, or those that no range uses go with it. */
void slip_edit_follow_tag(SlipDocument *document, const char *old_tag, const char *new_tag);

/* The names of the layouts that the level's spawners have. It owns them. */
GPtrArray *slip_document_layout_names(SlipDocument *document);

/* Of SlipLayouts, which it owns: the level's files that can be read. */
GPtrArray *slip_document_load_all_layouts(SlipDocument *document);

/* For a change that rests on this level's hulls or ranges. Other levels lack those, so a file that
 * they share is left alone and copied. */
void slip_edit_store_own_layouts(SlipDocument *document, const SlipLayouts *layouts);
