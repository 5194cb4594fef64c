#include "core/sentences/names.h"

#include "base/text.h"

static void add_once(GPtrArray *list, const char *name)
{
    for (guint i = 0; i < list->len; i++) {
        if (slip_name_equal(list->pdata[i], name))
            return;
    }
    g_ptr_array_add(list, g_strdup(name));
}

SlipScriptNames *slip_script_names_new(void)
{
    SlipScriptNames *names = g_new0(SlipScriptNames, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(names->by_kind); i++)
        names->by_kind[i] = g_ptr_array_new_with_free_func(g_free);
    names->states =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    slip_script_names_add(names, SLIP_ARGUMENT_OBJECT, SLIP_PLAYER_WORD);
    return names;
}

void slip_script_names_free(SlipScriptNames *names)
{
    for (size_t i = 0; i < G_N_ELEMENTS(names->by_kind); i++)
        g_ptr_array_unref(names->by_kind[i]);
    g_hash_table_unref(names->states);
    g_free(names->holder);
    g_free(names);
}

void slip_script_names_add(SlipScriptNames *names, SlipArgumentKind kind, const char *name)
{
    add_once(names->by_kind[kind], name);
}

static GPtrArray *find_states(const SlipScriptNames *names, const char *object)
{
    g_autofree char *key = g_ascii_strdown(object ? object : "", -1);
    return g_hash_table_lookup(names->states, key);
}

void slip_script_names_add_state(SlipScriptNames *names, const char *object, const char *state)
{
    if (!find_states(names, object))
        g_hash_table_insert(names->states, g_ascii_strdown(object ? object : "", -1),
                            g_ptr_array_new_with_free_func(g_free));
    add_once(find_states(names, object), state);
    slip_script_names_add(names, SLIP_ARGUMENT_STATE, state);
}

const GPtrArray *slip_script_names_states(const SlipScriptNames *names, const char *object)
{
    const GPtrArray *states = find_states(names, object);
    return states ? states : names->by_kind[SLIP_ARGUMENT_STATE];
}

void slip_script_names_learn(SlipScriptNames *names, SlipScriptKind kind, const char *text)
{
    g_autoptr(SlipScript) script = slip_script_parse(kind, text, NULL);
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->kind == SLIP_ARGUMENT_VARIABLE)
            slip_script_names_add(names, mention->kind, mention->name);
    }
}
