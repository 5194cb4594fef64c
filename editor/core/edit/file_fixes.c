#include "core/edit/file_fixes.h"

#include "base/json.h"
#include "game/layouts.h"
#include "game/pools.h"

#include <string.h>

/* Spelling */

static char *quote(const char *name, bool is_xml, char mark)
{
    if (is_xml) {
        g_autofree char *escaped = g_markup_escape_text(name, -1);
        return g_strdup_printf("%c%s%c", mark, escaped, mark);
    }
    g_autoptr(cJSON) string = cJSON_CreateString(name);
    return cJSON_PrintUnformatted(string);
}

static bool respell_line(char **line, const SlipFix *fix, bool is_xml)
{
    g_autoptr(GString) text = g_string_new(*line);
    guint count = 0;
    for (const char *mark = "\"'"; *mark; mark++) {
        g_autofree char *wrong = quote(fix->key, is_xml, *mark);
        g_autofree char *right = quote(fix->text, is_xml, *mark);
        count += g_string_replace(text, wrong, right, 0);
    }
    g_free(*line);
    *line = g_strdup(text->str);
    return count > 0;
}

/* Works on the text, since a name can stand in many places of four kinds of file. The line of an
 * XML element is that of its start, so the name may come on a later one. */
GBytes *slip_fix_spelling(SlipFiles *files, const SlipFix *fix)
{
    g_autoptr(GBytes) bytes = slip_files_read(files, fix->path, NULL);
    gsize size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    if (size == 0 || !g_utf8_validate_len(data, size, NULL))
        return NULL;

    g_autofree char *text = g_strndup(data, size);
    bool is_xml = text[strcspn(text, "<{")] == '<';
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        if (i + 1 >= fix->number && respell_line(&lines[i], fix, is_xml)) {
            char *mended = g_strjoinv("\n", lines);
            return g_bytes_new_take(mended, strlen(mended));
        }
    }
    return NULL;
}

/* Layouts and pools */

GBytes *slip_fix_layouts(SlipFiles *files, const SlipFix *fix)
{
    g_autoptr(SlipLayouts) layouts = slip_layouts_load(files, fix->path, NULL);
    SlipLayout *layout = layouts ? slip_layouts_find(layouts, fix->key) : NULL;
    if (!layout)
        return NULL;

    if (fix->kind == SLIP_FIX_REMOVE_LAYOUT) {
        g_ptr_array_remove(layouts->layouts, layout);
    } else if (fix->kind == SLIP_FIX_SET_TAG) {
        g_free(layout->tag);
        layout->tag = g_strdup(fix->text);
    } else if ((guint)fix->number < layout->riders->len) {
        SlipRider *rider = layout->riders->pdata[fix->number];
        rider->x = fix->box.x;
        rider->y = fix->box.y;
    } else {
        return NULL;
    }
    return slip_layouts_write(layouts);
}

GBytes *slip_fix_pools(SlipFiles *files, const SlipFix *fix, const char *path)
{
    g_autoptr(SlipPoolsFile) pools = slip_files_exists(files, path)
                                         ? slip_pools_file_load(files, path, NULL)
                                         : slip_pools_file_new(path);
    if (!pools)
        return NULL;
    slip_pools_file_ensure(pools, fix->id, fix->key)->size = fix->number;
    return slip_pools_file_write(pools);
}
