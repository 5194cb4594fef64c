#include "core/entities/uses.h"

#include "base/text.h"
#include "core/edit/map_settings.h"
#include "core/edit/objects.h"
#include "core/edit/side_files.h"

static bool rename_text(SlipRenaming renaming, char **name)
{
    if (!slip_name_equal(*name, renaming.from))
        return false;
    if (renaming.to)
        slip_replace_text(name, renaming.to);
    return true;
}

static bool rename_in_actions(SlipRenaming renaming, char **actions)
{
    /* No type has an empty name, so that finds each use. */
    g_autofree char *renamed = slip_script_rename(SLIP_SCRIPT_ACTIONS, *actions, SLIP_ARGUMENT_TYPE,
                                                  renaming.from, renaming.to ? renaming.to : "");
    if (renamed && renaming.to)
        slip_replace_text(actions, renamed);
    return renamed != NULL;
}

/* In those of `settings` that set a field of `schema`, which may be NULL. */
static bool rename_in_section(SlipRenaming renaming, SlipProperties *settings, const char *section,
                              const SlipSchema *schema)
{
    bool met = false;
    for (size_t i = 0; schema && i < schema->field_count; i++) {
        g_autofree char *name = slip_setting_name(section, schema->fields[i].key);
        SlipProperty *setting = slip_properties_find(settings, name);
        if (setting && schema->fields[i].kind == SLIP_FIELD_ENTITY_TYPE)
            met |= rename_text(renaming, &setting->value);
        else if (setting && schema->fields[i].kind == SLIP_FIELD_ACTIONS)
            met |= rename_in_actions(renaming, &setting->value);
    }
    return met;
}

/* In what one object or rider sets for itself. `type` may be NULL. */
static bool rename_in_overrides(SlipRenaming renaming, SlipProperties *settings,
                                const SlipEntityType *type)
{
    bool met = rename_in_section(renaming, settings, "", &slip_instance_stats_schema);
    return rename_in_section(renaming, settings, "", type ? type->behaviour : NULL) || met;
}

bool slip_rename_in_entry(SlipRenaming renaming, SlipTypeEntry *entry, const SlipEntityType *type)
{
    bool met = rename_text(renaming, &entry->base);
    met |= rename_in_section(renaming, entry->settings, "", &slip_stats_schema);
    met |= rename_in_section(renaming, entry->settings, "", &slip_state_schema);
    met |= rename_in_section(renaming, entry->settings, "behaviour", type->behaviour);
    for (guint i = 0; entry->drops && i < entry->drops->len; i++)
        met |= rename_text(renaming, &g_array_index(entry->drops, SlipDrop, i).type);
    for (guint i = 0; entry->states && i < entry->states->len; i++) {
        SlipTypeEntry *state = entry->states->pdata[i];
        met |= slip_rename_in_entry(renaming, state, slip_entity_type_in_state(type, state->name));
    }
    return met;
}

static bool rename_in_object(SlipRenaming renaming, const SlipPlaced *placed)
{
    const SlipEntityType *type = placed->entity.type;
    const SlipSchema *schema =
        placed->class_id == SLIP_CLASS_ENTITY ? NULL : &slip_classes[placed->class_id].schema;
    const SlipObject *present =
        renaming.document ? slip_document_object(renaming.document, placed->object->id, NULL)
                          : placed->object;
    g_autoptr(SlipObject) object = slip_object_copy(present);
    bool is_of_type = type && slip_name_equal(type->name, renaming.from);
    bool met = is_of_type;
    met |= rename_in_section(renaming, object->properties, "", schema);
    met |= type && rename_in_overrides(renaming, object->properties, type);
    if (!met || !renaming.document)
        return met;

    if (is_of_type && slip_class_has(placed->class_id, SLIP_TRAIT_SPAWNS))
        slip_object_set_field(object, placed->class_id, "Entity", renaming.to);
    else if (is_of_type)
        slip_object_set_class(object, renaming.to);
    slip_edit_replace_object(renaming.document, g_steal_pointer(&object));
    return true;
}

static bool rename_in_wave(SlipRenaming renaming, const SlipWaveFile *original)
{
    g_autoptr(SlipWaveFile) wave = slip_wave_file_copy(original);
    bool met = false;
    for (int i = 0; i < wave->rows * wave->columns; i++)
        met |= rename_text(renaming, &wave->cells[i].type);
    if (met && renaming.document)
        slip_edit_take_file(renaming.document, wave->path, slip_wave_file_write(wave));
    return met;
}

static bool rename_in_layouts(SlipRenaming renaming, const SlipLayouts *original,
                              const SlipEntityTypes *types)
{
    g_autoptr(SlipLayouts) layouts = slip_layouts_copy(original);
    bool met = false;
    for (guint i = 0; i < layouts->layouts->len; i++) {
        const SlipLayout *layout = layouts->layouts->pdata[i];
        for (guint r = 0; r < layout->riders->len; r++) {
            SlipRider *rider = layout->riders->pdata[r];
            const SlipEntityType *type = slip_entity_types_find(types, rider->type);
            met |= rename_in_overrides(renaming, rider->settings, type);
            met |= rename_text(renaming, &rider->type);
        }
    }
    if (met && renaming.document)
        slip_edit_take_file(renaming.document, layouts->path, slip_layouts_write(layouts));
    return met;
}

static bool rename_in_map(SlipRenaming renaming, const SlipMap *map)
{
    g_autoptr(SlipMap) settings =
        slip_map_copy_settings(renaming.document ? slip_document_map(renaming.document) : map);
    bool met = rename_in_section(renaming, settings->properties, "", &slip_level_schema);
    if (met && renaming.document)
        slip_edit_replace_map_settings(renaming.document, g_steal_pointer(&settings));
    return met;
}

bool slip_rename_in_level(SlipRenaming renaming, const SlipDesign *design)
{
    bool met = rename_in_map(renaming, design->map);
    for (guint i = 0; i < design->placed->len; i++) {
        const SlipPlaced *placed = design->placed->pdata[i];
        met |= rename_in_object(renaming, placed);
        if (placed->wave)
            met |= rename_in_wave(renaming, placed->wave);
        if (placed->layouts)
            met |= rename_in_layouts(renaming, placed->layouts, design->types);
    }
    return met;
}

bool slip_rename_in_pools(SlipRenaming renaming, const SlipPoolsFile *original)
{
    if (!original)
        return false;

    g_autoptr(SlipPoolsFile) pools = slip_pools_file_copy(original);
    bool met = false;
    for (SlipPoolOwner owner = 0; owner < SLIP_POOL_OWNER_COUNT; owner++) {
        SlipPoolEntry *entry = slip_pools_file_find(pools, owner, renaming.from);
        met |= entry && rename_text(renaming, &entry->type);
        if (entry && !renaming.to)
            g_ptr_array_remove(pools->entries[owner], entry);
    }
    if (met && renaming.document)
        slip_edit_take_file(renaming.document, pools->path, slip_pools_file_write(pools));
    return met;
}
