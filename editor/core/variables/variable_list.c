#include "core/variables/variable_list.h"

#include "base/text.h"
#include "core/edit/names.h"
#include "core/sentences/wording.h"
#include "game/next_level.h"

typedef struct {
    const SlipMap *map;
    GPtrArray *uses;
} Lister;

static void use_free(void *data)
{
    SlipVariableUse *use = data;
    g_free(use->variable);
    g_free(use->level);
    g_free(use->type);
    g_free(use->place);
    g_free(use->sentence);
    g_free(use);
}

static char *name_owner(const SlipMap *map, const SlipScriptUse *script)
{
    switch (script->owner) {
    case SLIP_OWNER_LAYER:
        return g_strdup_printf(_("Layer “%s”"), script->layer->name);
    case SLIP_OWNER_OBJECT:
    case SLIP_OWNER_RIDER:
        return slip_object_title(map, script->object);
    case SLIP_OWNER_TYPE:
        /* Translators: an entity type's name, and then one of its states. */
        return script->state
                   ? g_strdup_printf(_("Type “%s”, %s"), script->type->name, script->state)
                   : g_strdup_printf(_("Type “%s”"), script->type->name);
    case SLIP_OWNER_MAP:
        break;
    }
    return g_strdup(_("Map"));
}

static char *say(const SlipScriptUse *script, const SlipMention *mention)
{
    if (script->kind == SLIP_SCRIPT_MESSAGE)
        return slip_argument_say(SLIP_ARGUMENT_MESSAGE, script->text);
    bool is_value = script->field->kind == SLIP_FIELD_EXPRESSION;
    SlipSentencesKind kind = script->kind == SLIP_SCRIPT_ACTIONS ? SLIP_SENTENCES_ACTIONS
                             : is_value                          ? SLIP_SENTENCES_VALUE
                                                                 : SLIP_SENTENCES_CONDITION;
    g_autoptr(SlipSentences) sentences = slip_sentences_new(kind, script->text);
    return mention->statement < 0
               ? slip_sentences_say(sentences)
               : slip_sentence_say(slip_sentence_at(sentences, mention->statement));
}

/* One action or condition is one use, however often it names the variable. */
static bool is_repeated(const SlipScript *script, const SlipMention *mention)
{
    for (const SlipMention *other = (SlipMention *)script->mentions->data; other < mention;
         other++) {
        if (other->statement == mention->statement && other->kind == mention->kind &&
            slip_name_equal(other->name, mention->name))
            return true;
    }
    return false;
}

static void add_uses(const SlipScriptUse *script, void *data)
{
    const Lister *lister = data;
    bool is_types = script->owner == SLIP_OWNER_TYPE;
    g_autoptr(SlipScript) parsed = slip_script_use_parse(script);
    g_autofree char *owner = name_owner(lister->map, script);
    for (guint i = 0; parsed && i < parsed->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(parsed->mentions, SlipMention, i);
        if (mention->kind != SLIP_ARGUMENT_VARIABLE || is_repeated(parsed, mention))
            continue;
        const char *field = script->field->label ? _(script->field->label) : script->key;
        SlipVariableUse use = {
            .variable = g_strdup(mention->name),
            .is_set = mention->is_set,
            .owner = script->owner,
            .level = is_types ? NULL : g_strdup(lister->map->path),
            .id = script->object  ? script->object->id
                  : script->layer ? script->layer->id
                                  : 0,
            .type = is_types ? g_strdup(script->type->name) : NULL,
            .place = g_strdup_printf("%s · %s", owner, field),
            .sentence = say(script, mention),
        };
        g_ptr_array_add(lister->uses, g_memdup2(&use, sizeof use));
    }
}

static void add_level(GPtrArray *uses, const SlipDesign *design)
{
    for (guint i = 0; i < design->scripts->len; i++)
        add_uses(&g_array_index(design->scripts, SlipScriptUse, i), &(Lister){design->map, uses});
}

GPtrArray *slip_design_variable_uses(const SlipDesign *design)
{
    GPtrArray *uses = g_ptr_array_new_with_free_func(use_free);
    add_level(uses, design);
    slip_types_visit_scripts(design->types, add_uses, &(Lister){design->map, uses});
    return uses;
}

GPtrArray *slip_other_levels_variable_uses(SlipFiles *files, const SlipDesign *design)
{
    GPtrArray *uses = g_ptr_array_new_with_free_func(use_free);
    g_autoptr(GPtrArray) others = slip_design_load_others(design, files, NULL);
    for (guint i = 0; i < others->len; i++)
        add_level(uses, others->pdata[i]);
    return uses;
}

static int compare_names(const void *a, const void *b)
{
    return g_ascii_strcasecmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *slip_variable_names(const SlipProject *project, const GPtrArray *uses)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GHashTable) seen = slip_name_table_new();
    guint declared = project->variables->len;
    for (guint i = 0; i < declared + uses->len; i++) {
        char *name = i < declared ? g_array_index(project->variables, SlipVariable, i).name
                                  : ((SlipVariableUse *)uses->pdata[i - declared])->variable;
        if (g_hash_table_add(seen, name))
            g_ptr_array_add(names, name);
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}
