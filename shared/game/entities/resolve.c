/* Resolves entity types: each starts from its base, and takes what its entry sets. */
#include "base/limit.h"
#include "base/text.h"
#include "game/entities/later_types.h"
#include "game/entities/resolver.h"

/* The search for the nearest name is slow, and nobody reads this far down a list of problems. */
#define MOST_HINTS 200

typedef enum {
    ENTRY_WAITING,
    ENTRY_STARTED,
    ENTRY_DONE,
} EntryProgress;

void slip_problem_offer_spelling(SlipProblem *problem, const SlipNearest *nearest)
{
    SlipFix fix = {
        .kind = SLIP_FIX_RESPELL,
        .path = problem->file,
        .number = problem->line,
        .key = nearest->wanted,
        .text = nearest->best,
    };
    slip_problem_offer_name(problem, fix);
}

static void resolve_entry(SlipResolver *resolver, const SlipTypeEntry *entry, int depth);

static void apply_base(SlipResolver *resolver, SlipEntityType *type, const char *name, int depth)
{
    const SlipEntityType *base =
        slip_entity_types_require(resolver->types, name, type->place, resolver->problems);
    if (!base || (base == type && type->built_in))
        return;

    const SlipTypeEntry *entry = g_hash_table_lookup(resolver->entries, name);
    if (GPOINTER_TO_INT(g_hash_table_lookup(resolver->progress, entry)) == ENTRY_STARTED) {
        slip_problems_add(resolver->problems, SLIP_SEVERITY_ERROR, type->place,
                          _("The “base” of “%s” leads back to it. Start from another type."),
                          type->name);
        return;
    }
    if (depth == SLIP_LIMIT_NESTING) {
        slip_problems_add(resolver->problems, SLIP_SEVERITY_ERROR, type->place,
                          _("The bases of “%s” go deeper than the limit of %d."), type->name,
                          SLIP_LIMIT_NESTING);
        return;
    }
    if (entry)
        resolve_entry(resolver, entry, depth + 1);
    slip_entity_type_start_from(type, base);
    type->base = base;
    g_clear_pointer(&type->state_entries, g_ptr_array_unref);
    type->state_entries = slip_type_entries_copy(base->state_entries);
}

static void resolve_entry(SlipResolver *resolver, const SlipTypeEntry *entry, int depth)
{
    if (g_hash_table_contains(resolver->progress, entry))
        return;
    g_hash_table_insert(resolver->progress, (void *)entry, GINT_TO_POINTER(ENTRY_STARTED));

    SlipEntityType *type = (SlipEntityType *)slip_entity_types_find(resolver->types, entry->name);
    type->place = (SlipPlace){resolver->file->path, entry->line};
    type->entry = entry;
    if (*entry->base != '\0')
        apply_base(resolver, type, entry->base, depth);
    guint inherited = type->state_entries ? type->state_entries->len : 0;
    slip_resolver_apply_entry(resolver, type);
    slip_resolver_resolve_states(resolver, type, inherited);
    g_hash_table_insert(resolver->progress, (void *)entry, GINT_TO_POINTER(ENTRY_DONE));
}

/* The set takes `file`. */
static void add_file(SlipResolver resolver, SlipEntityFile *file, bool built_in)
{
    SlipEntityTypes *types = resolver.types;
    g_autoptr(GHashTable) progress = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) entries = slip_name_table_new();
    resolver.file = file;
    resolver.entries = entries;
    resolver.progress = progress;
    g_ptr_array_add(types->sources, file);

    for (guint i = 0; i < file->behaviours->len; i++)
        slip_resolver_declare_behaviour(&resolver, file->behaviours->pdata[i]);

    /* Every name comes first, since a base may be further down the file. */
    for (guint i = 0; i < file->types->len; i++) {
        SlipTypeEntry *entry = file->types->pdata[i];
        g_hash_table_insert(entries, entry->name, entry);
        if (slip_entity_types_find(types, entry->name))
            continue;
        SlipEntityType *type = slip_entity_type_new(entry->name);
        type->index = types->types->len;
        type->built_in = built_in;
        g_ptr_array_add(types->types, type);
        g_hash_table_insert(types->by_name, type->name, type);
    }
    for (guint i = 0; i < file->types->len; i++)
        resolve_entry(&resolver, file->types->pdata[i], 0);
}

static void list_forms(SlipEntityTypes *types)
{
    types->forms = g_ptr_array_new();
    g_ptr_array_extend(types->forms, types->types, NULL, NULL);
    for (guint i = 0; i < types->types->len; i++)
        g_ptr_array_extend(types->forms, ((SlipEntityType *)types->types->pdata[i])->states, NULL,
                           NULL);
    for (guint i = 0; i < types->forms->len; i++)
        ((SlipEntityType *)types->forms->pdata[i])->form = i;
}

SlipEntityTypes *slip_entity_types_new(SlipFiles *files, const SlipEntityFile *file, bool complete,
                                       SlipBehaviourSchemas behaviours, SlipProblems *problems)
{
    SlipEntityTypes *types = g_new0(SlipEntityTypes, 1);
    types->types = g_ptr_array_new_with_free_func(slip_entity_type_free);
    types->by_name = slip_name_table_new();
    types->declared = g_ptr_array_new_with_free_func(slip_declared_schema_free);
    types->sources = g_ptr_array_new_with_free_func((GDestroyNotify)slip_entity_file_free);

    SlipResolver resolver = {
        .types = types, .files = files, .behaviours = behaviours, .problems = problems};
    if (!complete) {
        g_autoptr(GError) error = NULL;
        SlipEntityFile *built_in = slip_entity_file_load(files, SLIP_BUILTIN_TYPES_PATH, &error);
        g_assert_no_error(error);
        add_file(resolver, built_in, true);
    }
    if (file) {
        slip_later_types_give_way(types, file);
        add_file(resolver, slip_entity_file_copy(file), false);
    }
    slip_later_types_put_last(types);
    list_forms(types);
    return types;
}

void slip_entity_types_free(SlipEntityTypes *types)
{
    if (!types)
        return;
    g_hash_table_unref(types->by_name);
    g_ptr_array_unref(types->forms);
    g_ptr_array_unref(types->types);
    g_ptr_array_unref(types->declared);
    g_ptr_array_unref(types->sources);
    g_free(types);
}

const SlipEntityType *slip_entity_types_find(const SlipEntityTypes *types, const char *name)
{
    return name ? g_hash_table_lookup(types->by_name, name) : NULL;
}

const SlipEntityType *slip_entity_types_require(const SlipEntityTypes *types, const char *name,
                                                SlipPlace place, SlipProblems *problems)
{
    const SlipEntityType *type = slip_entity_types_find(types, name);
    if (type || types->lacks_file)
        return type;

    SlipNearest nearest = {.wanted = name};
    for (guint i = 0; problems->len < MOST_HINTS && i < types->types->len; i++)
        slip_nearest_offer(&nearest, ((const SlipEntityType *)types->types->pdata[i])->name);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    SlipProblem *problem = slip_problems_add(problems, SLIP_SEVERITY_ERROR, place,
                                             _("There is no entity type “%s”.%s"), name, hint);
    slip_problem_offer_spelling(problem, &nearest);
    return NULL;
}
