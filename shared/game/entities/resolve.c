/* Resolves entity types: each starts from its base, and takes what its entry sets. */
#include "game/entity_types.h"

#include "base/limit.h"
#include "base/text.h"
#include "game/bounds.h"
#include "game/classes.h"
#include "game/entities/later_types.h"
#include "game/keywords.h"
#include "portable/first_release.h"

#define BUILTIN_TYPES_PATH SLIP_BUILTIN_FOLDER "/entities.json"

/* The search for the nearest name is slow, and nobody reads this far down a list of problems. */
#define MOST_HINTS 200

/* Room for a declared field of any kind. */
typedef union {
    double number;
    char *text;
} DeclaredValue;

typedef enum {
    ENTRY_WAITING,
    ENTRY_STARTED,
    ENTRY_DONE,
} EntryProgress;

/* Lays one file over the types so far. */
typedef struct {
    SlipEntityTypes *types;
    const SlipEntityFile *file;
    SlipFiles *files;
    SlipBehaviourSchemas behaviours;
    SlipProblems *problems;
    GHashTable *entries;  /* of the file, by name */
    GHashTable *progress; /* SlipTypeEntry → EntryProgress */
} Resolver;

/* One type */

static void offer_spelling(SlipProblem *problem, const SlipNearest *nearest)
{
    SlipFix fix = {
        .kind = SLIP_FIX_RESPELL,
        .path = problem->file,
        .number = problem->line,
        .key = nearest->wanted,
        .text = nearest->best,
    };
    slip_problem_offer_name(problem, fix);
}

static void clear_behaviour(SlipEntityType *type)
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
    clear_behaviour(type);
}

static void free_type(void *data)
{
    SlipEntityType *type = data;
    clear_contents(type);
    g_ptr_array_unref(type->states);
    g_clear_pointer(&type->state_entries, g_ptr_array_unref);
    g_free(type->on_enter);
    g_free(type->name);
    g_free(type);
}

static SlipEntityType *new_type(const char *name)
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
    type->states = g_ptr_array_new_with_free_func(free_type);
    type->on_enter = g_strdup("");
    return type;
}

/* The frames are parsed afterwards, from their text. */
static void start_from(SlipEntityType *type, const SlipEntityType *base)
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

/* Behaviours */

static void free_declared(void *data)
{
    SlipSchema *schema = data;
    g_free((void *)schema->fields);
    g_free(schema);
}

/* A project's own comes first. */
static const SlipSchema *find_behaviour(const Resolver *resolver, SlipNearest *nearest)
{
    for (guint i = 0; i < resolver->types->declared->len; i++) {
        const SlipSchema *schema = resolver->types->declared->pdata[i];
        if (slip_name_equal(schema->name, nearest->wanted))
            return schema;
        slip_nearest_offer(nearest, schema->name);
    }
    for (SlipBehaviourSchemas schema = resolver->behaviours; schema && *schema; schema++) {
        if (slip_name_equal((*schema)->name, nearest->wanted))
            return *schema;
        slip_nearest_offer(nearest, (*schema)->name);
    }
    return NULL;
}

static void declare_behaviour(Resolver *resolver, const SlipDeclaredBehaviour *behaviour)
{
    for (SlipBehaviourSchemas taken = resolver->behaviours; taken && *taken; taken++) {
        if (!slip_name_equal((*taken)->name, behaviour->name) ||
            !slip_first_release_keys((*taken)->name))
            continue;
        slip_problems_add(resolver->problems, SLIP_SEVERITY_ERROR,
                          (SlipPlace){resolver->file->path, behaviour->line},
                          _("“%s” is a built-in behaviour. Give this one another name."),
                          behaviour->name);
        return;
    }

    guint count = behaviour->fields->len;
    SlipField *fields = g_new(SlipField, count);
    for (guint i = 0; i < count; i++) {
        fields[i] =
            slip_declared_field_describe(&g_array_index(behaviour->fields, SlipDeclaredField, i));
        fields[i].offset = i * sizeof(DeclaredValue);
    }

    SlipSchema *schema = g_new(SlipSchema, 1);
    *schema = (SlipSchema){
        .name = behaviour->name,
        .label = behaviour->name,
        .help = N_("A behaviour of the game’s own"),
        .fields = fields,
        .field_count = count,
        .record_size = count * sizeof(DeclaredValue),
        .is_declared = true,
    };
    g_ptr_array_add(resolver->types->declared, schema);
}

/* Another kind than the base's starts from its own defaults. False for an unknown kind. */
static bool choose_behaviour(Resolver *resolver, SlipEntityType *type, const SlipProperty *kind)
{
    SlipNearest nearest = {.wanted = kind->value};
    const SlipSchema *behaviour = find_behaviour(resolver, &nearest);
    if (behaviour != type->behaviour) {
        clear_behaviour(type);
        type->behaviour = behaviour;
        if (behaviour) {
            type->behaviour_fields = g_malloc0(behaviour->record_size);
            slip_record_init(behaviour, type->behaviour_fields);
        }
    }
    if (behaviour || *kind->value == '\0' || slip_name_equal(kind->value, "none"))
        return true;

    g_autofree char *hint = slip_nearest_hint(&nearest);
    SlipPlace place = {resolver->file->path, kind->line};
    SlipProblem *problem =
        slip_problems_add(resolver->problems, SLIP_SEVERITY_ERROR, place,
                          _("There is no behaviour “%s”. A game’s own must be declared under "
                            "“behaviours”.%s"),
                          kind->value, hint);
    offer_spelling(problem, &nearest);
    return false;
}

static void apply_behaviour_setting(Resolver *resolver, SlipEntityType *type, const char *key,
                                    const SlipProperty *setting)
{
    const SlipSchema *behaviour = type->behaviour;
    const SlipField *field = behaviour ? slip_schema_find(behaviour, key) : NULL;
    if (field) {
        slip_field_apply(field, type->behaviour_fields, setting, resolver->file->path,
                         resolver->files, resolver->problems);
        return;
    }

    SlipNearest nearest = {.wanted = key};
    slip_nearest_offer(&nearest, slip_behaviour_kind_field.key);
    for (size_t i = 0; behaviour && i < behaviour->field_count; i++)
        slip_nearest_offer(&nearest, behaviour->fields[i].key);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    SlipProblem *problem = slip_problems_add(
        resolver->problems, SLIP_SEVERITY_ERROR, (SlipPlace){resolver->file->path, setting->line},
        _("The behaviour of “%s” has no field “%s”.%s"), type->name, key, hint);
    offer_spelling(problem, &nearest);
}

static void apply_behaviour(Resolver *resolver, SlipEntityType *type, const SlipTypeEntry *entry)
{
    static const char prefix[] = "behaviour.";
    const SlipProperty *kind = slip_properties_find(entry->settings, "behaviour.kind");
    if (kind && !choose_behaviour(resolver, type, kind))
        return;

    for (guint i = 0; i < slip_properties_count(entry->settings); i++) {
        const SlipProperty *setting = entry->settings->pdata[i];
        if (setting != kind && g_str_has_prefix(setting->name, prefix))
            apply_behaviour_setting(resolver, type, setting->name + strlen(prefix), setting);
    }
}

/* Entries */

typedef struct {
    Resolver *resolver;
    const SlipTypeEntry *entry;
} Application;

static void apply_setting(const char *name, const SlipField *field, void *record, void *data)
{
    const Application *application = data;
    const Resolver *resolver = application->resolver;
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

/* Takes what its `entry` sets. */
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

static void apply_entry(Resolver *resolver, SlipEntityType *type)
{
    const SlipTypeEntry *entry = type->entry;
    SlipPoint inherited_size = {type->stats.width, type->stats.height};
    drop_optional_poses(type);
    slip_entity_type_visit(type, apply_setting, &(Application){resolver, entry});
    for (SlipPose pose = 0; pose < SLIP_POSE_COUNT; pose++)
        parse_frames(&type->animations[pose]);
    apply_behaviour(resolver, type, entry);
    if (entry->drops) {
        g_array_unref(type->drops);
        type->drops = slip_drops_copy(entry->drops);
    }
    slip_state_entries_merge(&type->state_entries, entry->states);
    if (type->owner || type->state_entries)
        fit_sprite(type, inherited_size);
}

/* The first `inherited` of them were there before its entry was applied. */
static void resolve_states(Resolver *resolver, SlipEntityType *type, guint inherited)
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
        SlipEntityType *state = new_type(type->name);
        start_from(state, type);
        state->index = type->index;
        state->built_in = type->built_in;
        state->place = (SlipPlace){type->place.file, entry->line};
        state->entry = entry;
        state->owner = type;
        state->is_inherited = i < inherited || g_str_equal(type->place.file, BUILTIN_TYPES_PATH);
        state->state = entry->name;
        state->next = entry->next;
        apply_entry(resolver, state);
        g_ptr_array_add(type->states, state);
    }
}

static void resolve_entry(Resolver *resolver, const SlipTypeEntry *entry, int depth);

static void apply_base(Resolver *resolver, SlipEntityType *type, const char *name, int depth)
{
    const SlipEntityType *base =
        slip_entity_types_require(resolver->types, name, type->place, resolver->problems);
    if (!base || (base == type && type->built_in))
        return;

    const SlipTypeEntry *entry = g_hash_table_lookup(resolver->entries, name);
    if (GPOINTER_TO_INT(g_hash_table_lookup(resolver->progress, entry)) == ENTRY_STARTED) {
        slip_problems_add(resolver->problems, SLIP_SEVERITY_ERROR, type->place,
                          _("The “base” of “%s” leads back to it. Start from another type."),
                          type->name);
        return;
    }
    if (depth == SLIP_LIMIT_NESTING) {
        slip_problems_add(resolver->problems, SLIP_SEVERITY_ERROR, type->place,
                          _("The bases of “%s” go deeper than the limit of %d."), type->name,
                          SLIP_LIMIT_NESTING);
        return;
    }
    if (entry)
        resolve_entry(resolver, entry, depth + 1);
    start_from(type, base);
    type->base = base;
    g_clear_pointer(&type->state_entries, g_ptr_array_unref);
    type->state_entries = slip_type_entries_copy(base->state_entries);
}

static void resolve_entry(Resolver *resolver, const SlipTypeEntry *entry, int depth)
{
    if (g_hash_table_contains(resolver->progress, entry))
        return;
    g_hash_table_insert(resolver->progress, (void *)entry, GINT_TO_POINTER(ENTRY_STARTED));

    SlipEntityType *type = (SlipEntityType *)slip_entity_types_find(resolver->types, entry->name);
    type->place = (SlipPlace){resolver->file->path, entry->line};
    type->entry = entry;
    if (*entry->base != '\0')
        apply_base(resolver, type, entry->base, depth);
    guint inherited = type->state_entries ? type->state_entries->len : 0;
    apply_entry(resolver, type);
    resolve_states(resolver, type, inherited);
    g_hash_table_insert(resolver->progress, (void *)entry, GINT_TO_POINTER(ENTRY_DONE));
}

/* The set takes `file`. */
static void add_file(Resolver resolver, SlipEntityFile *file, bool built_in)
{
    SlipEntityTypes *types = resolver.types;
    g_autoptr(GHashTable) progress = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) entries = slip_name_table_new();
    resolver.file = file;
    resolver.entries = entries;
    resolver.progress = progress;
    g_ptr_array_add(types->sources, file);

    for (guint i = 0; i < file->behaviours->len; i++)
        declare_behaviour(&resolver, file->behaviours->pdata[i]);

    /* Every name comes first, since a base may be further down the file. */
    for (guint i = 0; i < file->types->len; i++) {
        SlipTypeEntry *entry = file->types->pdata[i];
        g_hash_table_insert(entries, entry->name, entry);
        if (slip_entity_types_find(types, entry->name))
            continue;
        SlipEntityType *type = new_type(entry->name);
        type->index = types->types->len;
        type->built_in = built_in;
        g_ptr_array_add(types->types, type);
        g_hash_table_insert(types->by_name, type->name, type);
    }
    for (guint i = 0; i < file->types->len; i++)
        resolve_entry(&resolver, file->types->pdata[i], 0);
}

/* The set */

static void list_forms(SlipEntityTypes *types)
{
    types->forms = g_ptr_array_new();
    g_ptr_array_extend(types->forms, types->types, NULL, NULL);
    for (guint i = 0; i < types->types->len; i++)
        g_ptr_array_extend(types->forms, ((SlipEntityType *)types->types->pdata[i])->states, NULL,
                           NULL);
    for (guint i = 0; i < types->forms->len; i++)
        ((SlipEntityType *)types->forms->pdata[i])->form = i;
}

SlipEntityTypes *slip_entity_types_new(SlipFiles *files, const SlipEntityFile *file, bool complete,
                                       SlipBehaviourSchemas behaviours, SlipProblems *problems)
{
    SlipEntityTypes *types = g_new0(SlipEntityTypes, 1);
    types->types = g_ptr_array_new_with_free_func(free_type);
    types->by_name = slip_name_table_new();
    types->declared = g_ptr_array_new_with_free_func(free_declared);
    types->sources = g_ptr_array_new_with_free_func((GDestroyNotify)slip_entity_file_free);

    Resolver resolver = {
        .types = types, .files = files, .behaviours = behaviours, .problems = problems};
    if (!complete) {
        g_autoptr(GError) error = NULL;
        SlipEntityFile *built_in = slip_entity_file_load(files, BUILTIN_TYPES_PATH, &error);
        g_assert_no_error(error);
        add_file(resolver, built_in, true);
    }
    if (file) {
        slip_later_types_give_way(types, file);
        add_file(resolver, slip_entity_file_copy(file), false);
    }
    slip_later_types_put_last(types);
    list_forms(types);
    return types;
}

void slip_entity_types_free(SlipEntityTypes *types)
{
    if (!types)
        return;
    g_hash_table_unref(types->by_name);
    g_ptr_array_unref(types->forms);
    g_ptr_array_unref(types->types);
    g_ptr_array_unref(types->declared);
    g_ptr_array_unref(types->sources);
    g_free(types);
}

const SlipEntityType *slip_entity_types_find(const SlipEntityTypes *types, const char *name)
{
    return name ? g_hash_table_lookup(types->by_name, name) : NULL;
}

const SlipEntityType *slip_entity_types_require(const SlipEntityTypes *types, const char *name,
                                                SlipPlace place, SlipProblems *problems)
{
    const SlipEntityType *type = slip_entity_types_find(types, name);
    if (type || types->lacks_file)
        return type;

    SlipNearest nearest = {.wanted = name};
    for (guint i = 0; problems->len < MOST_HINTS && i < types->types->len; i++)
        slip_nearest_offer(&nearest, ((const SlipEntityType *)types->types->pdata[i])->name);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    SlipProblem *problem = slip_problems_add(problems, SLIP_SEVERITY_ERROR, place,
                                             _("There is no entity type “%s”.%s"), name, hint);
    offer_spelling(problem, &nearest);
    return NULL;
}
