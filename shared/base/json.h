/* JSON through cJSON, with line numbers, Slipway's limits, and numbers that survive any locale. */
#pragma once

#include "base/error.h"

#include <cJSON.h>

typedef struct SlipJson SlipJson;

SlipJson *slip_json_parse(GBytes *bytes, const char *path, GError **error);
void slip_json_free(SlipJson *json);

cJSON *slip_json_root(const SlipJson *json);

/* Where a value of this document starts. The file name is borrowed from it. */
SlipPlace slip_json_place(const SlipJson *json, const cJSON *item);

/* A string, a boolean, or a number as it is spelt, borrowed. NULL for anything else. */
const char *slip_json_text(const cJSON *item);

/* A number like a parsed one, which prints exactly. Use it in place of cJSON_CreateNumber(). */
cJSON *slip_json_number(double value);

/* Indents by two spaces, keeps a list of plain values on one line, and ends with a newline. */
GBytes *slip_json_print(const cJSON *root);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipJson, slip_json_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)
