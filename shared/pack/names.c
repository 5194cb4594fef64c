/* Decides whether a file goes into a pack, and under which name. */
#include "pack/packer.h"

#include <string.h>

static char *plain_name(const SlipPacker *packer, const char *path)
{
    if (g_str_has_prefix(path, SLIP_BUILTIN_FOLDER "/"))
        return g_strconcat("builtin", path + strlen(SLIP_BUILTIN_FOLDER), NULL);
    if (g_str_has_prefix(path, packer->folder))
        return g_utf8_make_valid(path + strlen(packer->folder), -1);

    g_autofree char *base_name = g_filename_display_basename(path);
    return g_strconcat("outside/", base_name, NULL);
}

/* Unpacked, a hidden file such as .git/config or a second slipway.json would be more than data,
 * and a reference into a folder called "file:" would be a URL. */
static char *wanted_name(const SlipPacker *packer, const char *path)
{
    g_autofree char *name = plain_name(packer, path);
    g_autoptr(GRegex) special =
        g_regex_new("(^|/)(\\.|file:/|slipway\\.json$)", G_REGEX_CASELESS, 0, NULL);
    return g_regex_replace(special, name, -1, 0, "\\1_\\2", 0, NULL);
}

bool slip_packer_take_name(SlipPacker *packer, const char *name)
{
    return g_hash_table_add(packer->taken, g_utf8_casefold(name, -1));
}

const char *slip_packer_name_of(SlipPacker *packer, const char *path)
{
    char *name = g_hash_table_lookup(packer->names, path);
    if (name)
        return name;

    g_autofree char *wanted = wanted_name(packer, path);
    name = g_strdup(wanted);
    for (int number = 2; !slip_packer_take_name(packer, name); number++) {
        g_free(name);
        name = g_strdup_printf("%d/%s", number, wanted);
    }

    char *key = g_strdup(path);
    g_hash_table_insert(packer->names, key, name);
    g_ptr_array_add(packer->queue, key);
    return name;
}

const char *slip_packer_admit(SlipPacker *packer, const char *holder, const char *path)
{
    g_autofree char *reason =
        packer->screen && !g_hash_table_contains(packer->names, path)
            ? slip_pack_screen_file(packer->screen, packer->used, packer->folder, path)
            : NULL;
    if (!reason)
        return slip_packer_name_of(packer, path);

    SlipPlace place = {holder, 0};
    g_autofree char *reference = slip_path_reference(packer->folder, path);
    g_autofree char *shown = g_filename_display_name(reference);
    if (slip_used_files_find(packer->used, path) < SLIP_USE_PICTURE)
        slip_problems_add(packer->screen->problems, SLIP_SEVERITY_WARNING, place,
                          _("“%s” was left out of the pack. %s"), shown, reason);
    else if (!packer->refusal)
        slip_fail(&packer->refusal, SLIP_ERROR_VALUE, place,
                  _("The game needs “%s”, which cannot go into a pack. %s"), shown, reason);
    return NULL;
}
