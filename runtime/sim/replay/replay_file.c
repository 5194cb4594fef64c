/* The replay file. docs/gameplay.md describes it. */
#include "base/text.h"
#include "game/format.h"
#include "sim/maths.h"
#include "sim/replay.h"
#include "sim/replay/arrival_file.h"
#include "sim/replay/overrides_file.h"
#include "sim/sim.h"

#define DECIMAL 10
#define HEXADECIMAL 16

/* In the order of SlipInput's bits. */
const SlipChoice slip_button_choices[] = {
    {"left", NULL}, {"right", NULL}, {"up", NULL}, {"down", NULL}, {"jump", NULL}, {"fire", NULL},
    {"item", NULL}, {"dash", NULL},  {0},
};

/* In the order of SlipOutcome. */
static const SlipChoice OUTCOMES[] = {{"playing", NULL}, {"won", NULL}, {"lost", NULL}, {0}};

#define REPLAY_FIELD(name, field_kind, member, ...)                                                \
    {                                                                                              \
        .key = (name), .kind = (field_kind), .offset = offsetof(SlipReplay, member), __VA_ARGS__   \
    }

#define PLACE_FIELD(name, member)                                                                  \
    REPLAY_FIELD(name, SLIP_FIELD_NUMBER, member, .min = -SLIP_FARTHEST, .max = SLIP_FARTHEST)

static const SlipField HEADER_FIELDS[] = {
    REPLAY_FIELD("rules", SLIP_FIELD_INTEGER, rules_version, .max = G_MAXINT),
    REPLAY_FIELD("outcome", SLIP_FIELD_CHOICE, outcome, .choices = OUTCOMES),
    REPLAY_FIELD("foundBySearch", SLIP_FIELD_BOOL, found_by_search, .preset = "false"),
    REPLAY_FIELD("hashInterval", SLIP_FIELD_INTEGER, hash_interval, .min = 1,
                 .max = SLIP_REPLAY_MAX_STEPS),
};

const SlipField slip_replay_overrun_field = REPLAY_FIELD(
    "ticksAfterOutcome", SLIP_FIELD_INTEGER, steps_after_outcome, .max = SLIP_REPLAY_MAX_STEPS);

static const SlipField OPTION_FIELDS[] = {
    REPLAY_FIELD("pinView", SLIP_FIELD_BOOL, options.pin_view, .preset = "false"),
    PLACE_FIELD("viewX", options.view.x),
    PLACE_FIELD("viewY", options.view.y),
    PLACE_FIELD("viewSpeed", options.view_speed),
    REPLAY_FIELD("hasStart", SLIP_FIELD_BOOL, options.has_start, .preset = "false"),
    PLACE_FIELD("startX", options.start.x),
    PLACE_FIELD("startY", options.start.y),
    REPLAY_FIELD("startTick", SLIP_FIELD_INTEGER, options.start_tick, .max = G_MAXINT),
    REPLAY_FIELD("invincible", SLIP_FIELD_BOOL, options.invincible, .preset = "false"),
};

const SlipSchema slip_replay_schema = {.name = "replay", SLIP_SCHEMA_OF(SlipReplay, HEADER_FIELDS)};
const SlipSchema slip_replay_options_schema = {.name = "options",
                                               SLIP_SCHEMA_OF(SlipReplay, OPTION_FIELDS)};

/* 64 bits do not fit a JSON number, so these are written as strings. NULL leaves `value` alone. */
static bool read_wide(const SlipJson *json, const cJSON *item, guint base, uint64_t *value,
                      GError **error)
{
    if (!item)
        return true;
    const char *text = slip_expect_text(json, item, error);
    if (!text)
        return false;

    guint64 wide = 0;
    gint64 whole = -1;
    if (g_ascii_string_to_unsigned(text, base, 0, G_MAXUINT64, &wide, NULL)) {
        *value = wide;
        return true;
    }
    if (base == DECIMAL && slip_parse_integer(text, &whole) && whole >= 0) {
        *value = (uint64_t)whole;
        return true;
    }
    return slip_fail(error, SLIP_ERROR_VALUE, slip_json_place(json, item),
                     base == DECIMAL ? _("“%s” is not a seed, which is a whole number from 0 up.")
                                     : _("“%s” is not a hash, which is 16 hexadecimal digits."),
                     text);
}

static bool read_button(const SlipJson *json, const cJSON *item, SlipInput *input, GError **error)
{
    static const SlipField field = {
        .key = "inputs", .kind = SLIP_FIELD_CHOICE, .choices = slip_button_choices};
    const char *text = slip_expect_text(json, item, error);
    int bit = 0;
    if (!text || !slip_field_set(&field, &bit, text, slip_json_place(json, item), error))
        return false;
    *input |= 1U << bit;
    return true;
}

/* [ticks, button, button...] */
static bool read_stretch(const SlipJson *json, const cJSON *stretch, SlipReplay *replay,
                         GError **error)
{
    SlipPlace place = slip_json_place(json, stretch);
    const char *text =
        cJSON_IsArray(stretch) && stretch->child ? slip_json_text(stretch->child) : NULL;
    gint64 ticks = 0;
    if (!text || !slip_parse_integer(text, &ticks) || ticks < 1)
        return slip_fail(error, SLIP_ERROR_VALUE, place,
                         _("Each of “inputs” must be a number of ticks and the buttons held, such "
                           "as [30, \"right\", \"jump\"]."));
    if (ticks > SLIP_REPLAY_MAX_STEPS - replay->inputs.count)
        return slip_fail(error, SLIP_ERROR_LIMIT, place,
                         _("The replay is longer than the limit of 24 hours."));

    SlipInput input = 0;
    for (const cJSON *button = stretch->child->next; button; button = button->next) {
        if (!read_button(json, button, &input, error))
            return false;
    }
    guint start = replay->inputs.count;
    SLIP_ARRAY_RESIZE(replay->inputs, start + (guint)ticks);
    memset(replay->inputs.items + start, input, ticks);
    return true;
}

static bool read_lists(const SlipJson *json, SlipReplay *replay, GError **error)
{
    const cJSON *root = slip_json_root(json);
    const cJSON *inputs = slip_member(root, "inputs");
    const cJSON *hashes = slip_member(root, "hashes");
    if (!inputs)
        return slip_fail(error, SLIP_ERROR_VALUE, slip_json_place(json, root),
                         _("This is not a replay: it has no “inputs”."));
    if (!slip_expect_list(json, inputs, error) || !slip_expect_list(json, hashes, error))
        return false;

    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, inputs) {
        if (!read_stretch(json, item, replay, error))
            return false;
    }
    cJSON_ArrayForEach (item, hashes) {
        uint64_t hash = 0;
        if (!read_wide(json, item, HEXADECIMAL, &hash, error))
            return false;
        SLIP_ARRAY_ADD(replay->hashes, hash);
    }
    return true;
}

static SlipReplay *read_replay(SlipFiles *files, const char *path, GError **error)
{
    g_autoptr(SlipJson) json = slip_format_load_json(files, path, error);
    if (!json)
        return NULL;

    g_autoptr(SlipReplay) replay = slip_replay_allocate();
    const cJSON *root = slip_json_root(json);
    const cJSON *final_hash = slip_member(root, "finalHash");
    replay->has_final_hash = final_hash != NULL;
    bool is_read =
        slip_read_record(json, root, &slip_replay_schema,
                         SLIP_KEYS("version", "level", "seed", "options", "entry", "variables",
                                   "inputs", "overrides", "hashes", "finalHash",
                                   slip_replay_overrun_field.key),
                         replay, error) &&
        slip_read_field(json, slip_member(root, slip_replay_overrun_field.key),
                        &slip_replay_overrun_field, replay, error) &&
        slip_read_record(json, slip_member(root, "options"), &slip_replay_options_schema, NULL,
                         replay, error) &&
        read_wide(json, slip_member(root, "level"), HEXADECIMAL, &replay->level_hash, error) &&
        read_wide(json, slip_member(root, "seed"), DECIMAL, &replay->options.seed, error) &&
        read_wide(json, final_hash, HEXADECIMAL, &replay->final_hash, error) &&
        slip_arrival_read(json, root, &replay->arrival, error) && read_lists(json, replay, error) &&
        slip_overrides_read(json, slip_member(root, "overrides"), replay, error);
    return is_read ? g_steal_pointer(&replay) : NULL;
}

SlipReplay *slip_replay_parse(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(GHashTable) contents = slip_files_contents_new();
    g_hash_table_insert(contents, g_strdup(path), g_bytes_ref(bytes));
    g_autoptr(SlipFiles) files = slip_files_new_overlay(contents, NULL);
    return read_replay(files, path, error);
}

SlipReplay *slip_replay_load(const char *path, SlipError **error)
{
    g_autoptr(SlipFiles) files = slip_files_new_disk();
    g_autofree char *resolved = slip_files_resolve(files, NULL, path);
    return read_replay(files, resolved, error);
}

static cJSON *write_hash(uint64_t hash)
{
    g_autofree char *text = g_strdup_printf("%016" G_GINT64_MODIFIER "x", hash);
    return cJSON_CreateString(text);
}

static cJSON *write_inputs(const SlipReplay *replay)
{
    cJSON *list = cJSON_CreateArray();
    for (guint start = 0, end = 0; start < replay->inputs.count; start = end) {
        SlipInput input = replay->inputs.items[start];
        while (end < replay->inputs.count && replay->inputs.items[end] == input)
            end++;
        cJSON *stretch = cJSON_CreateArray();
        cJSON_AddItemToArray(stretch, slip_json_number(end - start));
        for (int bit = 0; slip_button_choices[bit].keyword; bit++) {
            if (input & (1U << bit))
                cJSON_AddItemToArray(stretch, cJSON_CreateString(slip_button_choices[bit].keyword));
        }
        cJSON_AddItemToArray(list, stretch);
    }
    return list;
}

GBytes *slip_replay_print(const SlipReplay *replay)
{
    g_autoptr(cJSON) root = slip_format_new_json();
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, replay->options.seed);
    slip_write_record(root, &slip_replay_schema, replay);
    if (replay->steps_after_outcome > 0)
        slip_write_field(root, &slip_replay_overrun_field, replay);
    cJSON_AddItemToObject(root, "level", write_hash(replay->level_hash));
    cJSON_AddStringToObject(root, "seed", seed);

    cJSON *options = cJSON_AddObjectToObject(root, "options");
    for (size_t i = 0; i < slip_replay_options_schema.field_count; i++) {
        if (!slip_field_is_preset(&slip_replay_options_schema.fields[i], replay))
            slip_write_field(options, &slip_replay_options_schema.fields[i], replay);
    }
    slip_arrival_write(root, replay->arrival);
    cJSON_AddItemToObject(root, "inputs", write_inputs(replay));
    slip_overrides_write(root, replay);

    cJSON *hashes = cJSON_AddArrayToObject(root, "hashes");
    for (guint i = 0; i < replay->hashes.count; i++)
        cJSON_AddItemToArray(hashes, write_hash(replay->hashes.items[i]));
    if (replay->has_final_hash)
        cJSON_AddItemToObject(root, "finalHash", write_hash(replay->final_hash));
    return slip_json_print(root);
}

bool slip_replay_save(const SlipReplay *replay, const char *path, SlipError **error)
{
    g_autoptr(GBytes) bytes = slip_replay_print(replay);
    return slip_file_save(path, bytes, error);
}
