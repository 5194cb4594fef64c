/* Applies an entry of entities.json to its type, and to each of the states of that type. */
#include "game/bounds.h"
#include "game/classes.h"
#include "game/entities/resolver.h"
#include "game/keywords.h"

typedef struct {
    SlipResolver *resolver;
    const SlipTypeEntry *entry;
} Application;

static void apply_setting(const char *name, const SlipField *field, void *record, void *data)
{
    const Application *application = data;
    const SlipResolver *resolver = application->resolver;
    const SlipProperty *setting = slip_properties_find(application->entry->settings, name);
    if (setting)
        slip_field_apply(field, record, setting, resolver->file->path, resolver->files,
                         resolver->problems);
}

static void parse_frames(SlipAnimation *animation)
{
    g_clear_pointer(&animation->frames, g_free);
    animation->frame_count = 0;

    g_autoptr(GArray) frames = slip_parse_frames(animation->frames_text);
    if (frames)
        animation->frames = g_array_steal(frames, &animation->frame_count);
}

/* Where a box has outgrown the picture that it inherited, the picture keeps its proportion. */
static void fit_sprite(SlipEntityType *type, SlipPoint inherited_size)
{
    SlipSprite *sprite = &type->sprite;
    SlipPoint growth = {type->stats.width / inherited_size.x,
                        type->stats.height / inherited_size.y};
    bool is_too_narrow = growth.x > 1 && sprite->width > 0 && sprite->width < type->stats.width;
    bool is_too_low = growth.y > 1 && sprite->height > 0 && sprite->height < type->stats.height;
    if ((!is_too_narrow && !is_too_low) ||
        slip_properties_find(type->entry->settings, "sprite.width") ||
        slip_properties_find(type->entry->settings, "sprite.height"))
        return;
    sprite->width = MIN(sprite->width * growth.x, SLIP_MAX_SIZE);
    sprite->height = MIN(sprite->height * growth.y, SLIP_MAX_SIZE);
    sprite->offset_x = CLAMP(sprite->offset_x * growth.x, -SLIP_MAX_SIZE, SLIP_MAX_SIZE);
    sprite->offset_y = CLAMP(sprite->offset_y * growth.y, -SLIP_MAX_SIZE, SLIP_MAX_SIZE);
}

/* A sheet that is laid out like a built-in one need not have that one's frames for climbing and
 * swimming, so a type with a sheet of its own has those poses only if it says so. */
static void drop_optional_poses(SlipEntityType *type)
{
    if (!g_str_has_prefix(type->sprite.image, SLIP_BUILTIN_FOLDER) ||
        !slip_properties_find(type->entry->settings, "sprite.image"))
        return;
    *type->animations[SLIP_POSE_CLIMB].frames_text = '\0';
    *type->animations[SLIP_POSE_SWIM].frames_text = '\0';
}

void slip_resolver_apply_entry(SlipResolver *resolver, SlipEntityType *type)
{
    const SlipTypeEntry *entry = type->entry;
    SlipPoint inherited_size = {type->stats.width, type->stats.height};
    drop_optional_poses(type);
    slip_entity_type_visit(type, apply_setting, &(Application){resolver, entry});
    for (SlipPose pose = 0; pose < SLIP_POSE_COUNT; pose++)
        parse_frames(&type->animations[pose]);
    slip_resolver_apply_behaviour(resolver, type, entry);
    if (entry->drops) {
        g_array_unref(type->drops);
        type->drops = slip_drops_copy(entry->drops);
    }
    slip_state_entries_merge(&type->state_entries, entry->states);
    if (type->owner || type->state_entries)
        fit_sprite(type, inherited_size);
}

void slip_resolver_resolve_states(SlipResolver *resolver, SlipEntityType *type, guint inherited)
{
    guint count = type->state_entries ? type->state_entries->len : 0;
    if (count > SLIP_MAX_STATES) {
        slip_problems_add(resolver->problems, SLIP_SEVERITY_ERROR, type->place,
                          _("“%s” has more than the limit of %d states."), type->name,
                          SLIP_MAX_STATES);
        count = SLIP_MAX_STATES;
        g_ptr_array_set_size(type->state_entries, SLIP_MAX_STATES);
    }
    g_ptr_array_set_size(type->states, 0);
    for (guint i = 0; i < count; i++) {
        const SlipTypeEntry *entry = type->state_entries->pdata[i];
        SlipEntityType *state = slip_entity_type_new(type->name);
        slip_entity_type_start_from(state, type);
        state->index = type->index;
        state->built_in = type->built_in;
        state->place = (SlipPlace){type->place.file, entry->line};
        state->entry = entry;
        state->owner = type;
        state->is_inherited =
            i < inherited || g_str_equal(type->place.file, SLIP_BUILTIN_TYPES_PATH);
        state->state = entry->name;
        state->next = entry->next;
        slip_resolver_apply_entry(resolver, state);
        g_ptr_array_add(type->states, state);
    }
}
