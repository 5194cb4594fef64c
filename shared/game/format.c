#include "game/format.h"

#include "base/text.h"
#include "game/bounds.h"

static bool check_version(const char *text, int newest, SlipPlace place, GError **error)
{
    gint64 version = 1;
    if (text && (!slip_parse_integer(text, &version) || version < 1))
        return slip_fail(error, SLIP_ERROR_VALUE, place,
                         _("“version” must be a whole number from 1 up, not “%s”."), text);
    if (version > newest)
        return slip_fail(error, SLIP_ERROR_VERSION, place,
                         _("This file has version %s, but this Slipway reads up to version %d. "
                           "Open it with a newer Slipway."),
                         text, newest);
    return true;
}

bool slip_format_check_version(const char *text, SlipPlace place, GError **error)
{
    return check_version(text, SLIP_FORMAT_VERSION, place, error);
}

bool slip_format_check_key(const char *key, const SlipSchema *schema, const char *const *others,
                           SlipPlace place, GError **error)
{
    if (schema && slip_schema_find(schema, key))
        return true;
    for (size_t i = 0; others && others[i]; i++) {
        if (slip_name_equal(others[i], key))
            return true;
    }

    SlipNearest nearest = {.wanted = key};
    for (size_t i = 0; schema && i < schema->field_count; i++)
        slip_nearest_offer(&nearest, schema->fields[i].key);
    for (size_t i = 0; others && others[i]; i++)
        slip_nearest_offer(&nearest, others[i]);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    return slip_fail(error, SLIP_ERROR_VALUE, place, _("“%s” is not a known key here.%s"), key,
                     hint);
}

/* Parsed, a value takes a hundred times the room that it can in the file. Commas count them. */
static bool check_value_count(GBytes *bytes, const char *path, GError **error)
{
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    size_t count = 1;
    for (gsize i = 0; i < size; i++) {
        if (text[i] == ',' && ++count > SLIP_MAX_JSON_VALUES)
            return slip_fail(error, SLIP_ERROR_LIMIT, (SlipPlace){path, 0},
                             _("This file has more than the limit of %d values."),
                             SLIP_MAX_JSON_VALUES);
    }
    return true;
}

SlipJson *slip_format_load_json(SlipFiles *files, const char *path, GError **error)
{
    return slip_format_load_json_up_to(files, path, SLIP_FORMAT_VERSION, error);
}

SlipJson *slip_format_load_json_up_to(SlipFiles *files, const char *path, int newest,
                                      GError **error)
{
    g_autoptr(GBytes) bytes = slip_files_read(files, path, error);
    if (!bytes || !check_value_count(bytes, path, error))
        return NULL;
    g_autoptr(SlipJson) json = slip_json_parse(bytes, path, error);
    if (!json || !slip_expect_object(json, slip_json_root(json), error))
        return NULL;

    /* It tells a text editor which JSON Schema to check the file with. */
    cJSON_DeleteItemFromObject(slip_json_root(json), "$schema");

    const cJSON *version = slip_member(slip_json_root(json), "version");
    if (version) {
        const char *text = slip_expect_text(json, version, error);
        if (!text || !check_version(text, newest, slip_json_place(json, version), error))
            return NULL;
    }
    return g_steal_pointer(&json);
}

cJSON *slip_format_new_json(void)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddItemToObject(root, "version", slip_json_number(SLIP_FORMAT_VERSION));
    return root;
}

const cJSON *slip_member(const cJSON *object, const char *key)
{
    const cJSON *member;
    cJSON_ArrayForEach (member, object) {
        if (slip_name_equal(member->string, key))
            return cJSON_IsNull(member) ? NULL : member;
    }
    return NULL;
}

static bool expect_unique_keys(const SlipJson *json, const cJSON *object, GError **error)
{
    if (cJSON_GetArraySize(object) > SLIP_MAX_NAMES)
        return slip_fail(error, SLIP_ERROR_LIMIT, slip_json_place(json, object),
                         _("This object has more than the limit of %d keys."), SLIP_MAX_NAMES);

    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const cJSON *member;
    cJSON_ArrayForEach (member, object) {
        if (!g_hash_table_add(seen, g_utf8_casefold(member->string, -1)))
            return slip_fail(error, SLIP_ERROR_VALUE, slip_json_place(json, member),
                             _("“%s” is given twice. Remove one of them."), member->string);
    }
    return true;
}

bool slip_expect_object(const SlipJson *json, const cJSON *item, GError **error)
{
    if (!item)
        return true;
    if (cJSON_IsObject(item))
        return expect_unique_keys(json, item, error);

    SlipPlace place = slip_json_place(json, item);
    if (item->string)
        return slip_fail(error, SLIP_ERROR_VALUE, place, _("“%s” must be an object, in { }."),
                         item->string);
    return slip_fail(error, SLIP_ERROR_VALUE, place, _("An object, in { }, is expected here."));
}

bool slip_expect_list(const SlipJson *json, const cJSON *item, GError **error)
{
    if (!item || cJSON_IsArray(item))
        return true;

    SlipPlace place = slip_json_place(json, item);
    if (item->string)
        return slip_fail(error, SLIP_ERROR_VALUE, place, _("“%s” must be a list, in [ ]."),
                         item->string);
    return slip_fail(error, SLIP_ERROR_VALUE, place, _("A list, in [ ], is expected here."));
}

bool slip_expect_keys(const SlipJson *json, const cJSON *object, const SlipSchema *schema,
                      const char *const *others, GError **error)
{
    if (!slip_expect_object(json, object, error))
        return false;

    const cJSON *member;
    cJSON_ArrayForEach (member, object) {
        if (!slip_format_check_key(member->string, schema, others, slip_json_place(json, member),
                                   error))
            return false;
    }
    return true;
}

const char *slip_expect_text(const SlipJson *json, const cJSON *item, GError **error)
{
    const char *text = slip_json_text(item);
    if (text)
        return text;

    SlipPlace place = slip_json_place(json, item);
    if (item->string)
        slip_fail(error, SLIP_ERROR_VALUE, place,
                  _("“%s” must be a single value: text, a number, true or false."), item->string);
    else
        slip_fail(error, SLIP_ERROR_VALUE, place, _("Text or a number is expected here."));
    return NULL;
}

bool slip_read_field(const SlipJson *json, const cJSON *item, const SlipField *field, void *record,
                     GError **error)
{
    if (!item)
        return true;
    const char *text = slip_expect_text(json, item, error);
    return text && slip_field_set(field, record, text, slip_json_place(json, item), error);
}

bool slip_read_record(const SlipJson *json, const cJSON *object, const SlipSchema *schema,
                      const char *const *others, void *record, GError **error)
{
    if (!slip_expect_keys(json, object, schema, others, error))
        return false;

    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        if (!slip_read_field(json, slip_member(object, field->key), field, record, error))
            return false;
    }
    return true;
}

bool slip_read_settings(const SlipJson *json, const cJSON *object, SlipProperties **properties,
                        GError **error)
{
    if (!slip_expect_object(json, object, error))
        return false;

    const cJSON *member;
    cJSON_ArrayForEach (member, object) {
        if (cJSON_IsNull(member))
            continue;
        const char *text = slip_expect_text(json, member, error);
        if (!text)
            return false;
        SlipProperty *property = slip_property_new(member->string, SLIP_PROPERTY_STRING, text);
        property->line = slip_json_place(json, member).line;
        slip_properties_append(properties, property);
    }
    return true;
}

cJSON *slip_write_settings(const SlipProperties *properties)
{
    cJSON *object = cJSON_CreateObject();
    for (guint i = 0; i < slip_properties_count(properties); i++) {
        const SlipProperty *property = properties->pdata[i];
        cJSON_AddItemToObject(object, property->name, slip_value_from_text(property->value));
    }
    return object;
}

cJSON *slip_value_from_text(const char *text)
{
    if (g_str_equal(text, "true") || g_str_equal(text, "false"))
        return cJSON_CreateBool(g_str_equal(text, "true"));

    double number;
    char clean[SLIP_NUMBER_TEXT_SIZE];
    if (slip_parse_number(text, &number) && g_str_equal(text, slip_format_number(clean, number)))
        return slip_json_number(number);
    return cJSON_CreateString(text);
}

void slip_write_field(cJSON *object, const SlipField *field, const void *record)
{
    g_autofree char *text = slip_field_get(field, record);
    bool is_string = slip_field_holds_text(field) && field->kind != SLIP_FIELD_EXPRESSION;
    cJSON *value = is_string ? cJSON_CreateString(text) : slip_value_from_text(text);
    cJSON_AddItemToObject(object, field->key, value);
}

void slip_write_record(cJSON *object, const SlipSchema *schema, const void *record)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        if (!slip_field_holds_text(field) || !slip_field_is_preset(field, record))
            slip_write_field(object, field, record);
    }
}
