/* What the readers and writers of Slipway's own files have in common: the version, and moving a
 * record to and from a JSON object.
 *
 * Keys match in any letter case, and a null value is the same as none. An unknown or repeated key
 * is an error, since a save would lose it. */
#pragma once

#include "base/files.h"
#include "base/json.h"
#include "map/properties.h"
#include "schema/fields.h"

#define SLIP_FORMAT_VERSION 1

/* The keys of an object that its schema does not list. */
#define SLIP_KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* NULL text is version 1. */
bool slip_format_check_version(const char *text, SlipPlace place, GError **error);

/* Fails with the nearest valid key, unless `key` is in `schema` or `others`. Either may be NULL. */
bool slip_format_check_key(const char *key, const SlipSchema *schema, const char *const *others,
                           SlipPlace place, GError **error);

/* A file that holds one JSON object, of a version that can be read. */
SlipJson *slip_format_load_json(SlipFiles *files, const char *path, GError **error);

/* The same for a format that has gone on to version `newest`. */
SlipJson *slip_format_load_json_up_to(SlipFiles *files, const char *path, int newest,
                                      GError **error);

/* An object that holds the version, to write a file from. */
cJSON *slip_format_new_json(void);

const cJSON *slip_member(const cJSON *object, const char *key); /* or NULL */

/* These accept NULL, which holds nothing. An object must not repeat a key. */
bool slip_expect_object(const SlipJson *json, const cJSON *item, GError **error);
bool slip_expect_list(const SlipJson *json, const cJSON *item, GError **error);
bool slip_expect_keys(const SlipJson *json, const cJSON *object, const SlipSchema *schema,
                      const char *const *others, GError **error);

/* The text of a string, number or boolean. */
const char *slip_expect_text(const SlipJson *json, const cJSON *item, GError **error);

/* A NULL item leaves the record as it is. */
bool slip_read_field(const SlipJson *json, const cJSON *item, const SlipField *field, void *record,
                     GError **error);
bool slip_read_record(const SlipJson *json, const cJSON *object, const SlipSchema *schema,
                      const char *const *others, void *record, GError **error);

/* An object of single values, which may be NULL, as string properties with their lines. */
bool slip_read_settings(const SlipJson *json, const cJSON *object, SlipProperties **properties,
                        GError **error);
cJSON *slip_write_settings(const SlipProperties *properties);

/* A number or boolean where `text` is the clean spelling of one, and otherwise a string. */
cJSON *slip_value_from_text(const char *text);

void slip_write_field(cJSON *object, const SlipField *field, const void *record);

/* Writes every field but empty text. */
void slip_write_record(cJSON *object, const SlipSchema *schema, const void *record);
