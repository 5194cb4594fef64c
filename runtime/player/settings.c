#include "player/settings.h"

#include "player/user_file.h"

#define VOLUME_FIELD(member)                                                                       \
    {                                                                                              \
        .key = #member, .kind = SLIP_FIELD_INTEGER, .offset = offsetof(PlayerSettings, member),    \
        .preset = "8", .max = PLAYER_LOUDEST                                                       \
    }

static const SlipField fields[] = {
    VOLUME_FIELD(music),
    VOLUME_FIELD(effects),
    {.key = "fullscreen", .kind = SLIP_FIELD_BOOL, .offset = offsetof(PlayerSettings, fullscreen)},
};

static const SlipSchema schema = {.name = "settings", SLIP_SCHEMA_OF(PlayerSettings, fields)};

static char *settings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "slipway", "player.json", NULL);
}

bool player_settings_load(PlayerSettings *settings, GError **error)
{
    slip_record_init(&schema, settings);
    g_autofree char *path = settings_path();
    g_autoptr(SlipJson) json = NULL;
    if (!player_user_file_load(path, 1, &json, error))
        return false;
    return !json || slip_read_record(json, slip_json_root(json), &schema, SLIP_KEYS("version"),
                                     settings, error);
}

bool player_settings_save(const PlayerSettings *settings, GError **error)
{
    PlayerSettings stored;
    if (!player_settings_load(&stored, error))
        return false;
    g_autofree char *path = settings_path();
    g_autoptr(cJSON) root = slip_format_new_json();
    slip_write_record(root, &schema, settings);
    return player_user_file_save(path, root, error);
}
