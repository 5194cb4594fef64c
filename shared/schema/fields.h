/* Field tables: the one declaration of everything that a designer can set.
 *
 * A schema describes a C struct, its *record*. Readers, writers, range checks, the inspector and
 * the reference are loops over schemas, and they pass values to each other as text, spelt as in a
 * file. A record owns its strings. */
#pragma once

#include "base/error.h"
#include "base/i18n.h"
#include "portable/schema.h"
#include "script/script.h"

/* The field with this key in any letter case, or NULL. */
const SlipField *slip_schema_find(const SlipSchema *schema, const char *key);

/* The translated symbol of a unit, such as "tiles/s". */
const char *slip_unit_label(SlipUnit unit);

/* Whether the field is a char *. */
bool slip_field_holds_text(const SlipField *field);

/* The choice that gives a field this value, or NULL. */
const SlipChoice *slip_field_choice(const SlipField *field, int value);

/* Whether that text is a script, and of which kind. */
bool slip_field_holds_script(const SlipField *field);
SlipScriptKind slip_field_script_kind(const SlipField *field);

/* Stores `text` in the record. On failure the record is unchanged, and the error names the field
 * and what it accepts. */
bool slip_field_set(const SlipField *field, void *record, const char *text, SlipPlace place,
                    GError **error);
char *slip_field_get(const SlipField *field, const void *record);

/* Checks `text` and returns its clean spelling: "TRUE" gives "true", and "3.0" gives "3". NULL
 * text stands for the default. */
char *slip_field_normalize(const SlipField *field, const char *text, SlipPlace place,
                           GError **error);
bool slip_field_is_preset(const SlipField *field, const void *record);

/* These touch only the members that the schema lists, so a record may have more. */
void slip_record_init(const SlipSchema *schema, void *record);
void slip_record_copy(const SlipSchema *schema, void *uninitialised, const void *record);
void slip_record_clear(const SlipSchema *schema, void *record);
