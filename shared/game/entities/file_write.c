/* Writes an entities.json. */
#include "game/entity_file.h"

#include "game/format.h"

static cJSON *write_frames(const char *text)
{
    g_autoptr(GArray) frames = slip_parse_frames(text);
    if (!frames)
        return cJSON_CreateString(text);

    cJSON *list = cJSON_CreateArray();
    for (guint i = 0; i < frames->len; i++)
        cJSON_AddItemToArray(list, slip_json_number(g_array_index(frames, int, i)));
    return list;
}

static void write_setting(cJSON *object, const SlipProperty *setting)
{
    bool is_animation = g_str_has_prefix(setting->name, "animations.");
    g_auto(GStrv) keys = g_strsplit(setting->name, ".", is_animation ? 3 : 2);
    char **key = keys;
    for (; key[1]; key++) {
        cJSON *section = cJSON_GetObjectItemCaseSensitive(object, *key);
        object = section ? section : cJSON_AddObjectToObject(object, *key);
    }

    bool is_frames = is_animation && g_str_equal(*key, "frames");
    cJSON_AddItemToObject(object, *key,
                          is_frames ? write_frames(setting->value)
                                    : slip_value_from_text(setting->value));
}

static void write_records(cJSON *object, const char *key, const SlipSchema *schema,
                          const GArray *records)
{
    cJSON *list = records ? cJSON_AddArrayToObject(object, key) : NULL;
    for (guint i = 0; records && i < records->len; i++) {
        cJSON *item = cJSON_CreateObject();
        slip_write_record(item, schema, records->data + i * schema->record_size);
        cJSON_AddItemToArray(list, item);
    }
}

static void write_entry(cJSON *entries, const SlipTypeEntry *entry)
{
    cJSON *object = cJSON_AddObjectToObject(entries, entry->name);
    if (*entry->base != '\0')
        cJSON_AddStringToObject(object, "base", entry->base);
    for (guint i = 0; i < slip_properties_count(entry->settings); i++)
        write_setting(object, entry->settings->pdata[i]);
    write_records(object, "drops", &slip_drop_schema, entry->drops);
    write_records(object, "next", &slip_state_rule_schema, entry->next);
    if (!entry->states || entry->states->len == 0)
        return;

    cJSON *states = cJSON_AddObjectToObject(object, "states");
    for (guint i = 0; i < entry->states->len; i++)
        write_entry(states, entry->states->pdata[i]);
}

static cJSON *write_declared_field(const SlipDeclaredField *field)
{
    cJSON *object = cJSON_CreateObject();
    slip_write_record(object, &slip_declared_field_schema, field);
    if (*field->preset != '\0')
        cJSON_ReplaceItemInObject(object, "default", slip_value_from_text(field->preset));
    if (field->min == 0 && field->max == 0) {
        cJSON_DeleteItemFromObject(object, "min");
        cJSON_DeleteItemFromObject(object, "max");
    }
    return object;
}

static void write_behaviour(cJSON *behaviours, const SlipDeclaredBehaviour *behaviour)
{
    cJSON *object = cJSON_AddObjectToObject(behaviours, behaviour->name);
    cJSON *fields = cJSON_AddArrayToObject(object, "fields");
    for (guint i = 0; i < behaviour->fields->len; i++) {
        const SlipDeclaredField *field = &g_array_index(behaviour->fields, SlipDeclaredField, i);
        cJSON_AddItemToArray(fields, write_declared_field(field));
    }
}

GBytes *slip_entity_file_write(const SlipEntityFile *file)
{
    g_autoptr(cJSON) root = slip_format_new_json();
    cJSON *types = cJSON_AddObjectToObject(root, "types");
    for (guint i = 0; i < file->types->len; i++)
        write_entry(types, file->types->pdata[i]);

    if (file->behaviours->len > 0) {
        cJSON *behaviours = cJSON_AddObjectToObject(root, "behaviours");
        for (guint i = 0; i < file->behaviours->len; i++)
            write_behaviour(behaviours, file->behaviours->pdata[i]);
    }
    return slip_json_print(root);
}
