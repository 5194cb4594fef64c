/* Gives an entity type its behaviour, which is built in or declared by the project. */
#include "base/text.h"
#include "game/classes.h"
#include "game/entities/resolver.h"
#include "portable/first_release.h"

/* Room for a declared field of any kind. */
typedef union {
    double number;
    char *text;
} DeclaredValue;

void slip_declared_schema_free(void *data)
{
    SlipSchema *schema = data;
    g_free((void *)schema->fields);
    g_free(schema);
}

/* A project's own comes first. */
static const SlipSchema *find_behaviour(const SlipResolver *resolver, SlipNearest *nearest)
{
    for (guint i = 0; i < resolver->types->declared->len; i++) {
        const SlipSchema *schema = resolver->types->declared->pdata[i];
        if (slip_name_equal(schema->name, nearest->wanted))
            return schema;
        slip_nearest_offer(nearest, schema->name);
    }
    for (SlipBehaviourSchemas schema = resolver->behaviours; schema && *schema; schema++) {
        if (slip_name_equal((*schema)->name, nearest->wanted))
            return *schema;
        slip_nearest_offer(nearest, (*schema)->name);
    }
    return NULL;
}

void slip_resolver_declare_behaviour(SlipResolver *resolver, const SlipDeclaredBehaviour *behaviour)
{
    for (SlipBehaviourSchemas taken = resolver->behaviours; taken && *taken; taken++) {
        if (!slip_name_equal((*taken)->name, behaviour->name) ||
            !slip_first_release_keys((*taken)->name))
            continue;
        slip_problems_add(resolver->problems, SLIP_SEVERITY_ERROR,
                          (SlipPlace){resolver->file->path, behaviour->line},
                          _("“%s” is a built-in behaviour. Give this one another name."),
                          behaviour->name);
        return;
    }

    guint count = behaviour->fields->len;
    SlipField *fields = g_new(SlipField, count);
    for (guint i = 0; i < count; i++) {
        fields[i] =
            slip_declared_field_describe(&g_array_index(behaviour->fields, SlipDeclaredField, i));
        fields[i].offset = i * sizeof(DeclaredValue);
    }

    SlipSchema *schema = g_new(SlipSchema, 1);
    *schema = (SlipSchema){
        .name = behaviour->name,
        .label = behaviour->name,
        .help = N_("A behaviour of the game’s own"),
        .fields = fields,
        .field_count = count,
        .record_size = count * sizeof(DeclaredValue),
        .is_declared = true,
    };
    g_ptr_array_add(resolver->types->declared, schema);
}

/* Another kind than the base's starts from its own defaults. False for an unknown kind. */
static bool choose_behaviour(SlipResolver *resolver, SlipEntityType *type, const SlipProperty *kind)
{
    SlipNearest nearest = {.wanted = kind->value};
    const SlipSchema *behaviour = find_behaviour(resolver, &nearest);
    if (behaviour != type->behaviour) {
        slip_entity_type_clear_behaviour(type);
        type->behaviour = behaviour;
        if (behaviour) {
            type->behaviour_fields = g_malloc0(behaviour->record_size);
            slip_record_init(behaviour, type->behaviour_fields);
        }
    }
    if (behaviour || *kind->value == '\0' || slip_name_equal(kind->value, "none"))
        return true;

    g_autofree char *hint = slip_nearest_hint(&nearest);
    SlipPlace place = {resolver->file->path, kind->line};
    SlipProblem *problem =
        slip_problems_add(resolver->problems, SLIP_SEVERITY_ERROR, place,
                          _("There is no behaviour “%s”. A game’s own must be declared under "
                            "“behaviours”.%s"),
                          kind->value, hint);
    slip_problem_offer_spelling(problem, &nearest);
    return false;
}

static void apply_behaviour_setting(SlipResolver *resolver, SlipEntityType *type, const char *key,
                                    const SlipProperty *setting)
{
    const SlipSchema *behaviour = type->behaviour;
    const SlipField *field = behaviour ? slip_schema_find(behaviour, key) : NULL;
    if (field) {
        slip_field_apply(field, type->behaviour_fields, setting, resolver->file->path,
                         resolver->files, resolver->problems);
        return;
    }

    SlipNearest nearest = {.wanted = key};
    slip_nearest_offer(&nearest, slip_behaviour_kind_field.key);
    for (size_t i = 0; behaviour && i < behaviour->field_count; i++)
        slip_nearest_offer(&nearest, behaviour->fields[i].key);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    SlipProblem *problem = slip_problems_add(
        resolver->problems, SLIP_SEVERITY_ERROR, (SlipPlace){resolver->file->path, setting->line},
        _("The behaviour of “%s” has no field “%s”.%s"), type->name, key, hint);
    slip_problem_offer_spelling(problem, &nearest);
}

void slip_resolver_apply_behaviour(SlipResolver *resolver, SlipEntityType *type,
                                   const SlipTypeEntry *entry)
{
    static const char prefix[] = "behaviour.";
    const SlipProperty *kind = slip_properties_find(entry->settings, "behaviour.kind");
    if (kind && !choose_behaviour(resolver, type, kind))
        return;

    for (guint i = 0; i < slip_properties_count(entry->settings); i++) {
        const SlipProperty *setting = entry->settings->pdata[i];
        if (setting != kind && g_str_has_prefix(setting->name, prefix))
            apply_behaviour_setting(resolver, type, setting->name + strlen(prefix), setting);
    }
}
