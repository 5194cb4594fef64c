/* Undoable edits to the lines of a table of pools. Each is one step, or part of an open one.
 *
 * They go into the level's own pools file, which is made if need be, so that no other level of the
 * project changes. The size of a hull's pool is its Duplicate. */
#pragma once

#include "core/document/document.h"
#include "core/pools/table.h"

/* The field behind a line's size, or its rule. The second is NULL for a hull. */
const SlipField *slip_pool_size_field(const SlipPoolLine *line);
const SlipField *slip_pool_rule_field(const SlipPoolLine *line);

/* `field` is one of those two. */
bool slip_edit_set_pool(SlipDocument *document, const SlipPoolLine *line, const SlipField *field,
                        const char *text, GError **error);

/* How many sizes the next would change. */
guint slip_pool_table_count_misfits(const SlipPoolTable *table);
bool slip_edit_fit_pools(SlipDocument *document, const SlipPoolTable *table, GError **error);
