/* cJSON's own layout uses tabs and puts whole tables on one line, which suits neither people nor
 * version control. So the brackets are laid out here, and cJSON quotes the strings. */

#include "base/json.h"

static void append_plain(GString *out, const cJSON *item)
{
    const char *literal = cJSON_IsString(item) ? NULL : slip_json_text(item);
    if (literal) {
        g_string_append(out, literal);
        return;
    }
    char *text = cJSON_PrintUnformatted(item);
    g_string_append(out, text);
    cJSON_free(text);
}

static void append_key(GString *out, const cJSON *member)
{
    append_plain(out, &(cJSON){.type = cJSON_String, .valuestring = member->string});
    g_string_append(out, ": ");
}

static bool is_container(const cJSON *item)
{
    return cJSON_IsArray(item) || cJSON_IsObject(item);
}

static bool fits_one_line(const cJSON *container)
{
    for (const cJSON *child = container->child; child; child = child->next) {
        if (cJSON_IsObject(container) || is_container(child))
            return false;
    }
    return true;
}

static void start_line(GString *out, int depth)
{
    g_string_append_c(out, '\n');
    for (int i = 0; i < depth; i++)
        g_string_append(out, "  ");
}

static void append_value(GString *out, const cJSON *item, int depth)
{
    if (!is_container(item)) {
        append_plain(out, item);
        return;
    }

    bool is_object = cJSON_IsObject(item);
    bool one_line = fits_one_line(item);
    g_string_append_c(out, is_object ? '{' : '[');
    for (const cJSON *child = item->child; child; child = child->next) {
        if (!one_line)
            start_line(out, depth + 1);
        if (is_object)
            append_key(out, child);
        append_value(out, child, depth + 1);
        if (child->next)
            g_string_append(out, one_line ? ", " : ",");
    }
    if (!one_line)
        start_line(out, depth);
    g_string_append_c(out, is_object ? '}' : ']');
}

GBytes *slip_json_print(const cJSON *root)
{
    GString *out = g_string_new(NULL);
    append_value(out, root, 0);
    g_string_append_c(out, '\n');
    return g_string_free_to_bytes(out);
}
