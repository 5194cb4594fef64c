/* Numbers, booleans and names as files spell them, under any locale. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SLIP_NUMBER_TEXT_SIZE G_ASCII_DTOSTR_BUF_SIZE

/* These ignore white space around the value, and leave `value` alone when they return false. */
bool slip_parse_number(const char *text, double *value);  /* finite and decimal */
bool slip_parse_integer(const char *text, gint64 *value); /* "3" or "3.0" */
bool slip_parse_bool(const char *text, bool *value);      /* true, false, 1 or 0 */

/* Writes the shortest text that reads back as exactly `value`, and returns `buffer`. */
const char *slip_format_number(char buffer[SLIP_NUMBER_TEXT_SIZE], double value);

/* Writes a number's digits with no terminator, far quicker than printf(), and returns their end. */
char *slip_put_digits(char *out, guint64 number);

/* Keywords and names match in any letter case. NULL equals only NULL. */
bool slip_name_equal(const char *a, const char *b);

/* The same, where each * in `pattern` stands for any text. */
bool slip_name_matches(const char *pattern, const char *name);

/* Tables whose keys are names. The first borrows them, and the second owns them. */
GHashTable *slip_name_table_new(void);
GHashTable *slip_name_map_new(GDestroyNotify free_value);

/* Finds the valid name nearest to a misspelt one: offer every candidate, then read `best`.
 *
 *     SlipNearest nearest = {.wanted = name};
 *
 * All strings are borrowed. `best` is NULL until something is offered. */
typedef struct {
    const char *wanted;
    const char *best;
    size_t distance;
} SlipNearest;

void slip_nearest_offer(SlipNearest *nearest, const char *candidate);

/* " Did you mean “best”?", to end a message with, or "" when nothing was offered. */
char *slip_nearest_hint(const SlipNearest *nearest);
