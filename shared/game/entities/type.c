/* Makes, copies and frees one entity type. */
#include "game/entities/resolver.h"

void slip_entity_type_clear_behaviour(SlipEntityType *type)
{
    if (type->behaviour)
        slip_record_clear(type->behaviour, type->behaviour_fields);
    g_clear_pointer(&type->behaviour_fields, g_free);
    type->behaviour = NULL;
}

static void clear_contents(SlipEntityType *type)
{
    slip_record_clear(&slip_stats_schema, &type->stats);
    slip_record_clear(&slip_sprite_schema, &type->sprite);
    for (SlipPose pose = 0; pose < SLIP_POSE_COUNT; pose++) {
        slip_record_clear(&slip_animation_schema, &type->animations[pose]);
        g_clear_pointer(&type->animations[pose].frames, g_free);
    }
    for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++)
        g_free(type->sounds[kind]);
    g_array_unref(type->drops);
    slip_entity_type_clear_behaviour(type);
}

void slip_entity_type_free(void *data)
{
    SlipEntityType *type = data;
    clear_contents(type);
    g_ptr_array_unref(type->states);
    g_clear_pointer(&type->state_entries, g_ptr_array_unref);
    g_free(type->on_enter);
    g_free(type->name);
    g_free(type);
}

SlipEntityType *slip_entity_type_new(const char *name)
{
    SlipEntityType *type = g_new0(SlipEntityType, 1);
    type->name = g_strdup(name);
    slip_record_init(&slip_stats_schema, &type->stats);
    slip_record_init(&slip_sprite_schema, &type->sprite);
    for (SlipPose pose = 0; pose < SLIP_POSE_COUNT; pose++)
        slip_record_init(&slip_animation_schema, &type->animations[pose]);
    for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++)
        type->sounds[kind] = g_strdup("");
    type->drops = slip_drops_new();
    type->states = g_ptr_array_new_with_free_func(slip_entity_type_free);
    type->on_enter = g_strdup("");
    return type;
}

void slip_entity_type_start_from(SlipEntityType *type, const SlipEntityType *base)
{
    clear_contents(type);
    slip_record_copy(&slip_stats_schema, &type->stats, &base->stats);
    slip_record_copy(&slip_sprite_schema, &type->sprite, &base->sprite);
    for (SlipPose pose = 0; pose < SLIP_POSE_COUNT; pose++)
        slip_record_copy(&slip_animation_schema, &type->animations[pose], &base->animations[pose]);
    for (SlipEventKind kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++)
        type->sounds[kind] = g_strdup(base->sounds[kind]);
    type->drops = slip_drops_copy(base->drops);
    type->behaviour = base->behaviour;
    type->behaviour_fields = slip_behaviour_fields_copy(base->behaviour, base->behaviour_fields);
}

void *slip_behaviour_fields_copy(const SlipSchema *behaviour, const void *fields)
{
    if (!fields)
        return NULL;
    void *copy = g_memdup2(fields, behaviour->record_size);
    slip_record_copy(behaviour, copy, fields);
    return copy;
}
