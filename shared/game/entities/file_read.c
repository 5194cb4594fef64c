/* Reads an entities.json. It checks all but the fields of behaviours, which may depend on a type's
 * base and so wait until the types are resolved. */
#include "game/entity_file.h"

#include "base/text.h"
#include "game/bounds.h"
#include "game/entity_types.h"
#include "game/format.h"
#include "game/keywords.h"

typedef struct {
    const SlipJson *json;
    SlipTypeEntry *entry;
    GError **error;
} Reader;

static void add_setting(Reader *reader, const cJSON *item, const char *section, const char *key,
                        const char *text)
{
    g_autofree char *name = slip_setting_name(section, key);
    SlipProperty *setting = slip_property_new(name, SLIP_PROPERTY_STRING, text);
    setting->line = slip_json_place(reader->json, item).line;
    slip_properties_append(&reader->entry->settings, setting);
}

static bool read_setting(Reader *reader, const cJSON *item, const char *section,
                         const SlipField *field)
{
    if (cJSON_IsNull(item))
        return true;
    const char *text = slip_expect_text(reader->json, item, reader->error);
    if (!text)
        return false;

    SlipPlace place = slip_json_place(reader->json, item);
    g_autofree char *clean = slip_field_normalize(field, text, place, reader->error);
    if (clean)
        add_setting(reader, item, section, field->key, clean);
    return clean != NULL;
}

/* The index of the item's key among `choices`, or -1. */
static int read_keyword(Reader *reader, const cJSON *item, const SlipChoice *choices)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_null_terminated(0, NULL, true);
    for (const SlipChoice *choice = choices; choice->keyword; choice++)
        g_ptr_array_add(keys, (void *)choice->keyword);
    slip_format_check_key(item->string, NULL, (const char *const *)keys->pdata,
                          slip_json_place(reader->json, item), reader->error);
    return slip_choice_find(choices, item->string);
}

static bool read_sprite(Reader *reader, const cJSON *sprite)
{
    const SlipSchema *schema = &slip_sprite_schema;
    if (!slip_expect_keys(reader->json, sprite, schema, NULL, reader->error))
        return false;

    const cJSON *item;
    cJSON_ArrayForEach (item, sprite) {
        if (!read_setting(reader, item, schema->name, slip_schema_find(schema, item->string)))
            return false;
    }
    return true;
}

static bool read_frames(Reader *reader, const cJSON *list, const char *section)
{
    if (cJSON_GetArraySize(list) > SLIP_MAX_NAMES)
        return slip_fail(reader->error, SLIP_ERROR_LIMIT, slip_json_place(reader->json, list),
                         _("This animation has more than the limit of %d frames."), SLIP_MAX_NAMES);

    g_autoptr(GString) text = g_string_new(slip_json_text(list));
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        const char *frame = slip_expect_text(reader->json, item, reader->error);
        if (!frame)
            return false;
        g_string_append_printf(text, item == list->child ? "%s" : ", %s", frame);
    }

    g_autoptr(GArray) frames = slip_parse_frames(text->str);
    if (!frames || cJSON_IsObject(list))
        return slip_fail(reader->error, SLIP_ERROR_VALUE, slip_json_place(reader->json, list),
                         _("“frames” must list whole numbers from 0 up, as in [0, 1, 2]."));
    add_setting(reader, list, section, "frames", text->str);
    return true;
}

static bool read_animation(Reader *reader, const cJSON *animation)
{
    const SlipSchema *schema = &slip_animation_schema;
    int pose = read_keyword(reader, animation, slip_pose_choices);
    if (pose < 0 || !slip_expect_keys(reader->json, animation, schema, NULL, reader->error))
        return false;

    g_autofree char *section = slip_setting_name("animations", slip_pose_choices[pose].keyword);
    const cJSON *item;
    cJSON_ArrayForEach (item, animation) {
        const SlipField *field = slip_schema_find(schema, item->string);
        bool is_frames = slip_field_holds_text(field) && !cJSON_IsNull(item);
        if (is_frames ? !read_frames(reader, item, section)
                      : !read_setting(reader, item, section, field))
            return false;
    }
    return true;
}

static bool read_sound(Reader *reader, const cJSON *sound)
{
    int kind = read_keyword(reader, sound, slip_event_choices);
    if (kind < 0)
        return false;
    SlipField field = slip_sound_field(kind);
    return read_setting(reader, sound, "sounds", &field);
}

static bool read_behaviour_field(Reader *reader, const cJSON *item)
{
    SlipField field = {.key = item->string, .kind = SLIP_FIELD_TEXT};
    return read_setting(reader, item, "behaviour", &field);
}

static bool read_each(Reader *reader, const cJSON *object, bool (*read)(Reader *, const cJSON *))
{
    if (!slip_expect_object(reader->json, object, reader->error))
        return false;

    const cJSON *item;
    cJSON_ArrayForEach (item, object) {
        if (!cJSON_IsNull(item) && !read(reader, item))
            return false;
    }
    return true;
}

/* Adds a record to `records`, and gives it or NULL. */
static void *read_list_item(Reader *reader, const cJSON *item, const SlipSchema *schema,
                            GArray *records)
{
    g_array_set_size(records, records->len + 1);
    void *record = records->data + (records->len - 1) * schema->record_size;
    slip_record_init(schema, record);
    return slip_read_record(reader->json, item, schema, NULL, record, reader->error) ? record
                                                                                     : NULL;
}

static bool read_drops(Reader *reader, const cJSON *list)
{
    if (!slip_expect_list(reader->json, list, reader->error))
        return false;

    if (cJSON_GetArraySize(list) > SLIP_MAX_NAMES)
        return slip_fail(reader->error, SLIP_ERROR_LIMIT, slip_json_place(reader->json, list),
                         _("This type has more than the limit of %d drops."), SLIP_MAX_NAMES);

    reader->entry->drops = slip_drops_new();
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        SlipDrop *drop = read_list_item(reader, item, &slip_drop_schema, reader->entry->drops);
        if (!drop)
            return false;
        drop->line = slip_json_place(reader->json, item).line;
    }
    return true;
}

/* One that a type and a state can both have. `others` are all the keys that are no stats. */
static bool read_member(Reader *reader, const cJSON *item, const char *const *others)
{
    const char *key = item->string;
    if (slip_name_equal(key, "sprite"))
        return read_sprite(reader, item);
    if (slip_name_equal(key, "animations"))
        return read_each(reader, item, read_animation);
    if (slip_name_equal(key, "sounds"))
        return read_each(reader, item, read_sound);
    if (slip_name_equal(key, "drops"))
        return read_drops(reader, item);
    if (slip_name_equal(key, "behaviour") && cJSON_IsString(item))
        return read_setting(reader, item, "behaviour", &slip_behaviour_kind_field);
    if (slip_name_equal(key, "behaviour"))
        return read_each(reader, item, read_behaviour_field);

    return slip_format_check_key(key, &slip_stats_schema, others,
                                 slip_json_place(reader->json, item), reader->error) &&
           read_setting(reader, item, "", slip_schema_find(&slip_stats_schema, key));
}

#define SECTIONS "sprite", "animations", "sounds", "drops", "behaviour"

static bool read_rules(Reader *reader, const cJSON *list)
{
    if (!slip_expect_list(reader->json, list, reader->error))
        return false;

    if (cJSON_GetArraySize(list) > SLIP_MAX_STATE_RULES)
        return slip_fail(reader->error, SLIP_ERROR_LIMIT, slip_json_place(reader->json, list),
                         _("This state has more than the limit of %d rules."),
                         SLIP_MAX_STATE_RULES);

    reader->entry->next = slip_state_rules_new();
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        SlipStateRule *rule =
            read_list_item(reader, item, &slip_state_rule_schema, reader->entry->next);
        if (!rule)
            return false;
        const cJSON *state = slip_member(item, "state");
        SlipPlace place = slip_json_place(reader->json, state ? state : item);
        const cJSON *when = slip_member(item, "when");
        rule->line = place.line;
        rule->when_line = slip_json_place(reader->json, when ? when : item).line;
        if (*g_strstrip(rule->state) == '\0')
            return slip_fail(reader->error, SLIP_ERROR_VALUE, place,
                             _("This rule needs a “state” to go to."));
    }
    return true;
}

static bool read_state_member(Reader *reader, const cJSON *item)
{
    const char *key = item->string;
    if (!slip_state_can_set(key))
        return slip_fail(reader->error, SLIP_ERROR_VALUE, slip_json_place(reader->json, item),
                         _("A state cannot change “%s”. Move it from the state “%s” to its type."),
                         key, reader->entry->name);
    if (slip_name_equal(key, "next"))
        return read_rules(reader, item);
    const SlipField *field = slip_schema_find(&slip_state_schema, key);
    return field ? read_setting(reader, item, "", field)
                 : read_member(reader, item, SLIP_KEYS(SECTIONS, "next", "onEnter"));
}

static bool read_state(Reader *reader, const cJSON *item)
{
    GPtrArray **states = &reader->entry->states;
    SlipPlace place = slip_json_place(reader->json, item);
    g_autofree char *name = g_strstrip(g_strdup(item->string));
    if (*name == '\0')
        return slip_fail(reader->error, SLIP_ERROR_VALUE, place, _("A state needs a name."));
    if (slip_type_entries_find(*states, name))
        return slip_fail(reader->error, SLIP_ERROR_VALUE, place,
                         _("“%s” is given twice. Remove one of them."), name);
    if (*states && (*states)->len == SLIP_MAX_STATES)
        return slip_fail(reader->error, SLIP_ERROR_LIMIT, place,
                         _("“%s” has more than the limit of %d states."), reader->entry->name,
                         SLIP_MAX_STATES);

    Reader own = {reader->json, slip_type_entries_add(states, name), reader->error};
    own.entry->line = place.line;
    return read_each(&own, item, read_state_member);
}

static bool read_type_member(Reader *reader, const cJSON *item)
{
    static const SlipField base_field = {
        .key = "base",
        .kind = SLIP_FIELD_ENTITY_TYPE,
        .offset = offsetof(SlipTypeEntry, base),
    };
    const char *key = item->string;

    if (slip_name_equal(key, "base"))
        return slip_read_field(reader->json, item, &base_field, reader->entry, reader->error);
    if (slip_name_equal(key, "states"))
        return read_each(reader, item, read_state);
    if (slip_name_equal(key, "next") || slip_schema_find(&slip_state_schema, key))
        return slip_fail(reader->error, SLIP_ERROR_VALUE, slip_json_place(reader->json, item),
                         _("Only a state has “%s”. Move it into one of the “states” of “%s”."), key,
                         reader->entry->name);
    return read_member(reader, item, SLIP_KEYS("base", SECTIONS, "states"));
}

static bool read_type(SlipEntityFile *file, GHashTable *names, const SlipJson *json,
                      const cJSON *item, GError **error)
{
    SlipPlace place = slip_json_place(json, item);
    g_autofree char *name = g_strstrip(g_strdup(item->string));
    if (*name == '\0')
        return slip_fail(error, SLIP_ERROR_VALUE, place, _("An entity type needs a name."));
    if (g_hash_table_contains(names, name))
        return slip_fail(error, SLIP_ERROR_VALUE, place,
                         _("“%s” is given twice. Remove one of them."), name);

    Reader reader = {json, slip_entity_file_add(file, name), error};
    g_hash_table_add(names, reader.entry->name);
    reader.entry->line = place.line;
    return read_each(&reader, item, read_type_member);
}

/* A key is also the name of an attribute in a layouts file. */
static bool check_declared_key(const GArray *fields, SlipPlace place, GError **error)
{
    const char *key = g_array_index(fields, SlipDeclaredField, fields->len - 1).key;
    if (!g_regex_match_simple("^[A-Za-z_][A-Za-z0-9_-]*\\z", key, 0, 0))
        return slip_fail(error, SLIP_ERROR_VALUE, place,
                         _("“%s” cannot be a “key”. Use a letter, and then letters, digits, “-” "
                           "and “_”."),
                         key);

    bool is_taken = slip_name_equal(key, slip_behaviour_kind_field.key);
    for (guint i = 0; i + 1 < fields->len; i++)
        is_taken |= slip_name_equal(key, g_array_index(fields, SlipDeclaredField, i).key);
    if (is_taken)
        return slip_fail(error, SLIP_ERROR_VALUE, place,
                         _("This behaviour already has a key “%s”. Rename the field."), key);
    return true;
}

static bool read_declared_field(GArray *fields, const SlipJson *json, const cJSON *item,
                                GError **error)
{
    SlipPlace place = slip_json_place(json, item);
    if (fields->len == SLIP_MAX_DECLARED_FIELDS)
        return slip_fail(error, SLIP_ERROR_LIMIT, place,
                         _("This behaviour has more than the limit of %d fields."),
                         SLIP_MAX_DECLARED_FIELDS);

    g_array_set_size(fields, fields->len + 1);
    SlipDeclaredField *declared = &g_array_index(fields, SlipDeclaredField, fields->len - 1);
    slip_record_init(&slip_declared_field_schema, declared);
    declared->line = place.line;
    if (!slip_read_record(json, item, &slip_declared_field_schema, NULL, declared, error) ||
        !check_declared_key(fields, place, error))
        return false;

    /* One end of a range that is given alone leaves the other open. */
    if (slip_member(item, "min") && !slip_member(item, "max"))
        declared->max = G_MAXINT;
    if (slip_member(item, "max") && !slip_member(item, "min"))
        declared->min = -G_MAXINT;

    SlipField field = slip_declared_field_describe(declared);
    g_autofree char *preset =
        slip_field_normalize(&field, field.preset ? field.preset : "0", place, error);
    return preset != NULL;
}

static bool read_declared(SlipEntityFile *file, const SlipJson *json, const cJSON *item,
                          GError **error)
{
    if (!slip_expect_keys(json, item, NULL, SLIP_KEYS("fields"), error))
        return false;
    const cJSON *fields = slip_member(item, "fields");
    if (!slip_expect_list(json, fields, error))
        return false;

    SlipDeclaredBehaviour *behaviour = slip_entity_file_declare(file, item->string);
    behaviour->line = slip_json_place(json, item).line;
    const cJSON *field;
    cJSON_ArrayForEach (field, fields) {
        if (!read_declared_field(behaviour->fields, json, field, error))
            return false;
    }
    return true;
}

SlipEntityFile *slip_entity_file_load(SlipFiles *files, const char *path, GError **error)
{
    g_autoptr(SlipJson) json = slip_format_load_json(files, path, error);
    if (!json)
        return NULL;

    const cJSON *root = slip_json_root(json);
    const cJSON *types = slip_member(root, "types");
    const cJSON *behaviours = slip_member(root, "behaviours");
    if (!slip_expect_keys(json, root, NULL, SLIP_KEYS("version", "types", "behaviours"), error) ||
        !slip_expect_object(json, types, error) || !slip_expect_object(json, behaviours, error))
        return NULL;

    g_autoptr(SlipEntityFile) file = slip_entity_file_new(path);
    g_autoptr(GHashTable) names = slip_name_table_new();
    const cJSON *item;
    cJSON_ArrayForEach (item, types) {
        if (!read_type(file, names, json, item, error))
            return NULL;
    }
    cJSON_ArrayForEach (item, behaviours) {
        if (!read_declared(file, json, item, error))
            return NULL;
    }
    return g_steal_pointer(&file);
}
