/* The parts of a JSON Schema (draft 7). Each function takes the parts that it is given. */
#pragma once

#include "base/json.h"
#include "schema/fields.h"

/* From JSON in which single quotes stand for double ones. */
cJSON *schema_literal(const char *json);

cJSON *schema_of_field(const SlipField *field);

/* An object with the fields of `table`, which may be NULL, and no unknown keys. */
cJSON *schema_of_record(const SlipSchema *table);

/* The same for a whole file, which also has a version. */
cJSON *schema_of_file(const char *title, const SlipSchema *table);

void schema_add(cJSON *record, const char *key, cJSON *schema);
void schema_require(cJSON *record, const char *key);

cJSON *schema_of_list(cJSON *item, int most);
cJSON *schema_of_names(cJSON *value); /* an object whose keys the designer picks */
