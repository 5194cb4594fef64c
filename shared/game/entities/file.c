/* Holds an entities.json, which file_read.c reads and file_write.c writes. */
#include "game/entity_file.h"

#include "base/text.h"
#include "game/bounds.h"

static void clear_drop(void *drop)
{
    slip_record_clear(&slip_drop_schema, drop);
}

static void clear_rule(void *rule)
{
    slip_record_clear(&slip_state_rule_schema, rule);
}

static void clear_declared_field(void *field)
{
    slip_record_clear(&slip_declared_field_schema, field);
}

/* `to` is empty, and holds records of the same schema. */
static void copy_records(GArray *to, const GArray *from, const SlipSchema *schema)
{
    g_array_append_vals(to, from->data, from->len);
    for (size_t offset = 0; offset < from->len * schema->record_size; offset += schema->record_size)
        slip_record_copy(schema, to->data + offset, from->data + offset);
}

GArray *slip_drops_new(void)
{
    GArray *drops = g_array_new(false, true, sizeof(SlipDrop));
    g_array_set_clear_func(drops, clear_drop);
    return drops;
}

GArray *slip_drops_copy(const GArray *drops)
{
    if (!drops)
        return NULL;
    GArray *copy = slip_drops_new();
    copy_records(copy, drops, &slip_drop_schema);
    return copy;
}

GArray *slip_state_rules_new(void)
{
    GArray *rules = g_array_new(false, true, sizeof(SlipStateRule));
    g_array_set_clear_func(rules, clear_rule);
    return rules;
}

GArray *slip_state_rules_copy(const GArray *rules)
{
    if (!rules)
        return NULL;
    GArray *copy = slip_state_rules_new();
    copy_records(copy, rules, &slip_state_rule_schema);
    return copy;
}

static void free_entry(void *data)
{
    SlipTypeEntry *entry = data;
    g_free(entry->name);
    g_free(entry->base);
    slip_properties_free(entry->settings);
    g_clear_pointer(&entry->drops, g_array_unref);
    g_clear_pointer(&entry->states, g_ptr_array_unref);
    g_clear_pointer(&entry->next, g_array_unref);
    g_free(entry);
}

static void *copy_entry(const void *original, void *data)
{
    const SlipTypeEntry *entry = original;
    SlipTypeEntry copy = {
        .name = g_strdup(entry->name),
        .base = g_strdup(entry->base),
        .settings = slip_properties_copy(entry->settings),
        .drops = slip_drops_copy(entry->drops),
        .states = slip_type_entries_copy(entry->states),
        .next = slip_state_rules_copy(entry->next),
        .line = entry->line,
    };
    return g_memdup2(&copy, sizeof copy);
}

GPtrArray *slip_type_entries_new(void)
{
    return g_ptr_array_new_with_free_func(free_entry);
}

GPtrArray *slip_type_entries_copy(const GPtrArray *entries)
{
    return entries ? g_ptr_array_copy((GPtrArray *)entries, copy_entry, NULL) : NULL;
}

SlipTypeEntry *slip_type_entries_find(const GPtrArray *entries, const char *name)
{
    for (guint i = 0; entries && i < entries->len; i++) {
        SlipTypeEntry *entry = entries->pdata[i];
        if (slip_name_equal(entry->name, name))
            return entry;
    }
    return NULL;
}

SlipTypeEntry *slip_type_entries_add(GPtrArray **entries, const char *name)
{
    SlipTypeEntry *entry = g_new(SlipTypeEntry, 1);
    *entry = (SlipTypeEntry){.name = g_strdup(name), .base = g_strdup("")};
    if (!*entries)
        *entries = slip_type_entries_new();
    g_ptr_array_add(*entries, entry);
    return entry;
}

static void free_behaviour(void *data)
{
    SlipDeclaredBehaviour *behaviour = data;
    g_free(behaviour->name);
    g_array_unref(behaviour->fields);
    g_free(behaviour);
}

SlipEntityFile *slip_entity_file_new(const char *path)
{
    SlipEntityFile *file = g_new0(SlipEntityFile, 1);
    file->path = g_strdup(path);
    file->types = slip_type_entries_new();
    file->behaviours = g_ptr_array_new_with_free_func(free_behaviour);
    return file;
}

SlipEntityFile *slip_entity_file_copy(const SlipEntityFile *file)
{
    SlipEntityFile *copy = slip_entity_file_new(file->path);
    for (guint i = 0; i < file->types->len; i++)
        g_ptr_array_add(copy->types, copy_entry(file->types->pdata[i], NULL));
    slip_entity_file_copy_behaviours(copy, file);
    return copy;
}

void slip_entity_file_copy_behaviours(SlipEntityFile *to, const SlipEntityFile *from)
{
    for (guint i = 0; i < from->behaviours->len; i++) {
        const SlipDeclaredBehaviour *behaviour = from->behaviours->pdata[i];
        SlipDeclaredBehaviour *copy = slip_entity_file_declare(to, behaviour->name);
        copy_records(copy->fields, behaviour->fields, &slip_declared_field_schema);
        copy->line = behaviour->line;
    }
}

void slip_entity_file_free(SlipEntityFile *file)
{
    if (!file)
        return;
    g_ptr_array_unref(file->types);
    g_ptr_array_unref(file->behaviours);
    g_free(file->path);
    g_free(file);
}

SlipTypeEntry *slip_entity_file_find(const SlipEntityFile *file, const char *name)
{
    return slip_type_entries_find(file->types, name);
}

SlipTypeEntry *slip_entity_file_add(SlipEntityFile *file, const char *name)
{
    return slip_type_entries_add(&file->types, name);
}

SlipTypeEntry *slip_entity_file_ensure(SlipEntityFile *file, const char *name)
{
    SlipTypeEntry *entry = slip_entity_file_find(file, name);
    return entry ? entry : slip_entity_file_add(file, name);
}

SlipDeclaredBehaviour *slip_entity_file_declare(SlipEntityFile *file, const char *name)
{
    SlipDeclaredBehaviour *behaviour = g_new0(SlipDeclaredBehaviour, 1);
    behaviour->name = g_strdup(name);
    behaviour->fields = g_array_new(false, true, sizeof(SlipDeclaredField));
    g_array_set_clear_func(behaviour->fields, clear_declared_field);
    g_ptr_array_add(file->behaviours, behaviour);
    return behaviour;
}

char *slip_setting_name(const char *section, const char *key)
{
    return *section == '\0' ? g_strdup(key) : g_strconcat(section, ".", key, NULL);
}

void slip_type_entry_set(SlipTypeEntry *entry, const char *section, const SlipField *field,
                         const char *text)
{
    g_autofree char *name = slip_setting_name(section, field->key);
    if (text)
        slip_properties_set(&entry->settings, name, SLIP_PROPERTY_STRING, text);
    else
        slip_properties_remove(entry->settings, name);
}

GArray *slip_parse_frames(const char *text)
{
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(int));
    g_auto(GStrv) words = g_strsplit_set(text, ", ", -1);
    for (size_t i = 0; words[i]; i++) {
        if (*words[i] == '\0')
            continue;
        gint64 number;
        if (!slip_parse_integer(words[i], &number) || number < 0 || number > SLIP_MAX_COUNT)
            return NULL;
        int frame = (int)number;
        g_array_append_val(frames, frame);
    }
    return g_steal_pointer(&frames);
}
