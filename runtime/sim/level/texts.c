/* Fills a level's texts, with each of them once. */
#include "sim/level/compile.h"

static void append(SlipLevel *level, const char *text)
{
    do {
        SLIP_ARRAY_ADD(level->texts, *text);
    } while (*text++);
}

static void append_converted(SlipLevel *level, const char *name, gunichar (*convert)(gunichar))
{
    g_autoptr(GString) spelling = g_string_new(NULL);
    for (; *name; name = g_utf8_next_char(name))
        g_string_append_unichar(spelling, convert(g_utf8_get_char(name)));
    append(level, spelling->str);
}

/* Returns whether it is new, and so has yet to be appended at `place`. */
static bool claim(const SlipLevel *level, GHashTable *known, const char *text, SlipTextId *place)
{
    void *found = NULL;
    bool is_new = !g_hash_table_lookup_extended(known, text, NULL, &found);
    *place = is_new ? level->texts.count : GPOINTER_TO_UINT(found);
    if (is_new)
        g_hash_table_insert(known, g_strdup(text), GUINT_TO_POINTER(*place));
    return is_new;
}

SlipTextId slip_compile_text(SlipCompiler *compiler, const char *text)
{
    SlipTextId place = 0;
    if (text && *text && claim(compiler->level, compiler->texts, text, &place))
        append(compiler->level, text);
    return place;
}

SlipTextId slip_compile_name(SlipCompiler *compiler, const char *name)
{
    SlipTextId place = 0;
    if (claim(compiler->level, compiler->names, name, &place)) {
        append(compiler->level, name);
        append_converted(compiler->level, name, g_unichar_tolower);
        append_converted(compiler->level, name, g_unichar_toupper);
    }
    return place;
}
