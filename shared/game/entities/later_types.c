#include "game/entities/later_types.h"

#include "base/text.h"
#include "portable/first_release.h"

bool slip_entity_type_came_later(const SlipEntityType *type)
{
    return type->built_in && !slip_first_release_has_type(type->name);
}

static bool sets_later_field(const SlipSchema *schema, const void *record)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        if (!slip_first_release_has_field(schema->name, field->key) &&
            !slip_field_is_preset(field, record))
            return true;
    }
    return false;
}

bool slip_entity_type_needs_later_rules(const SlipEntityType *type)
{
    const SlipSchema *behaviour = type->behaviour;
    if (type->states->len > 0 || type->stats.category == SLIP_CATEGORY_OBSTACLE ||
        sets_later_field(&slip_stats_schema, &type->stats))
        return true;
    return behaviour && !behaviour->is_declared &&
           (!slip_first_release_keys(behaviour->name) ||
            sets_later_field(behaviour, type->behaviour_fields));
}

/* An entry changes the built-in type of its name if it says so, or if it tunes a behaviour that it
 * has no other way of having. */
static bool changes_built_in(const SlipTypeEntry *entry)
{
    if (*entry->base != '\0')
        return slip_name_equal(entry->base, entry->name);
    bool tunes = false;
    for (guint i = 0; i < slip_properties_count(entry->settings); i++)
        tunes |= g_str_has_prefix(((SlipProperty *)entry->settings->pdata[i])->name, "behaviour.");
    return tunes && !slip_properties_find(entry->settings, "behaviour.kind");
}

static bool has_behaviour(const SlipEntityType *type, const char *name)
{
    bool has = type->behaviour && slip_name_equal(type->behaviour->name, name);
    for (guint i = 0; i < type->states->len; i++)
        has = has || has_behaviour(type->states->pdata[i], name);
    return has;
}

static bool is_in_the_way(const SlipEntityType *type, const SlipEntityFile *file)
{
    for (guint i = 0; i < file->behaviours->len; i++) {
        if (has_behaviour(type, ((const SlipDeclaredBehaviour *)file->behaviours->pdata[i])->name))
            return true;
    }
    const SlipTypeEntry *entry = slip_entity_file_find(file, type->name);
    return entry && !changes_built_in(entry);
}

void slip_later_types_give_way(SlipEntityTypes *types, const SlipEntityFile *file)
{
    for (guint i = types->types->len; i-- > 0;) {
        const SlipEntityType *type = types->types->pdata[i];
        if (slip_entity_type_came_later(type) && is_in_the_way(type, file)) {
            g_hash_table_remove(types->by_name, type->name);
            g_ptr_array_remove_index(types->types, i);
        }
    }
}

static int compare_ages(const void *a, const void *b)
{
    return slip_entity_type_came_later(*(SlipEntityType *const *)a) -
           slip_entity_type_came_later(*(SlipEntityType *const *)b);
}

/* GLib's sort is stable. */
void slip_later_types_put_last(SlipEntityTypes *types)
{
    g_ptr_array_sort(types->types, compare_ages);
    for (guint i = 0; i < types->types->len; i++) {
        SlipEntityType *type = types->types->pdata[i];
        type->index = i;
        for (guint j = 0; j < type->states->len; j++)
            ((SlipEntityType *)type->states->pdata[j])->index = i;
    }
}
