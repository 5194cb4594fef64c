#include "sim/replay/overrides_file.h"

#include "game/format.h"

#define OVERRIDE_FIELD(member, field_kind, ...)                                                    \
    {                                                                                              \
        .key = #member, .kind = (field_kind), .offset = offsetof(SlipRunOverride, member),         \
        __VA_ARGS__                                                                                \
    }

static const SlipField fields[] = {
    OVERRIDE_FIELD(step, SLIP_FIELD_INTEGER, .max = SLIP_REPLAY_MAX_STEPS),
    OVERRIDE_FIELD(variable, SLIP_FIELD_TEXT, .preset = ""),
    OVERRIDE_FIELD(value, SLIP_FIELD_NUMBER, .preset = "0"),
    OVERRIDE_FIELD(object, SLIP_FIELD_OBJECT, .preset = "0"),
    OVERRIDE_FIELD(type, SLIP_FIELD_TEXT, .preset = ""),
    OVERRIDE_FIELD(state, SLIP_FIELD_TEXT, .preset = ""),
};

const SlipSchema slip_override_schema = {.name = "override",
                                         SLIP_SCHEMA_OF(SlipRunOverride, fields)};

static bool read_override(const SlipJson *json, const cJSON *item, SlipRunOverride *override,
                          GError **error)
{
    if (!slip_read_record(json, item, &slip_override_schema, NULL, override, error))
        return false;
    int holders = (override->object != 0) + (*override->type != '\0');
    if (*override->variable ? holders == 0 && !*override->state : holders == 1 && *override->state)
        return true;
    return slip_fail(error, SLIP_ERROR_VALUE, slip_json_place(json, item),
                     _("Each of “overrides” must have a “variable”, or else a “state” with an "
                       "“object” or a “type”."));
}

bool slip_overrides_read(const SlipJson *json, const cJSON *list, SlipReplay *replay,
                         GError **error)
{
    if (!slip_expect_list(json, list, error))
        return false;
    if (cJSON_GetArraySize(list) > SLIP_REPLAY_MAX_OVERRIDES)
        return slip_fail(error, SLIP_ERROR_LIMIT, slip_json_place(json, list),
                         _("“overrides” has more than the limit of %d."),
                         SLIP_REPLAY_MAX_OVERRIDES);

    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        SlipRunOverride override;
        slip_record_init(&slip_override_schema, &override);
        bool is_read = read_override(json, item, &override, error);
        if (is_read)
            slip_replay_add_override(replay, &override);
        slip_record_clear(&slip_override_schema, &override);
        if (!is_read)
            return false;
    }
    return true;
}

void slip_overrides_write(cJSON *object, const SlipReplay *replay)
{
    cJSON *list = replay->overrides.count > 0 ? cJSON_AddArrayToObject(object, "overrides") : NULL;
    for (uint32_t i = 0; i < replay->overrides.count; i++) {
        cJSON *item = cJSON_CreateObject();
        for (const SlipField *field = fields; field < fields + G_N_ELEMENTS(fields); field++) {
            if (!slip_field_is_preset(field, &replay->overrides.items[i]))
                slip_write_field(item, field, &replay->overrides.items[i]);
        }
        cJSON_AddItemToArray(list, item);
    }
}
