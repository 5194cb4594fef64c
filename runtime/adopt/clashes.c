/* Finds the classes and properties of a game that are only called like Slipway's. */
#include "adopt/trial.h"

#include "base/text.h"

static bool is_faulted(const SlipAdoption *adoption, const SlipThing *thing)
{
    SLIP_FOR_EACH (SlipProblem, problem, slip_trial_design(adoption, thing->level)->problems) {
        if (problem->severity == SLIP_SEVERITY_ERROR &&
            (problem->object_id == thing->item.object->id || problem->object_id == 0))
            return true;
    }
    return false;
}

/* Its objects set the fields of Slipway's class, and rightly. */
static bool is_meant_for_slipway(const SlipAdoption *adoption, const SlipTerm *term,
                                 const SlipClass *class)
{
    const SlipSchema *schema = &class->schema;
    bool sets_field = schema->field_count == 0 || slip_class_has(class->id, SLIP_TRAIT_WINS);
    SLIP_FOR_EACH (SlipThing, thing, term->things) {
        SlipItem item = thing->item;
        for (size_t i = 0; item.object && i < schema->field_count; i++) {
            if (!slip_map_object_property(item.map, item.object, schema->fields[i].key, NULL))
                continue;
            if (is_faulted(adoption, thing))
                return false;
            sets_field = true;
        }
    }
    return sets_field;
}

static void guess_class_clash(const SlipAdoption *adoption, SlipTerm *term)
{
    const SlipClass *class = slip_class_find_beside(adoption->types, term->name);
    const SlipEntityType *type = slip_entity_types_find(adoption->types, term->name);
    if (term->object_count > 0 &&
        (class ? !is_meant_for_slipway(adoption, term, class) : type && !*adoption->kept->entities))
        slip_term_guess(term, SLIP_ROLE_NOTHING, _("Slipway uses this name for something else."));
}

static bool is_wrong_setting(const SlipAdoption *adoption, const SlipField *field,
                             const SlipMap *map)
{
    const SlipProperty *property = slip_properties_find(map->properties, field->key);
    if (!property || *property->value == '\0')
        return false;
    if (field->kind == SLIP_FIELD_FILE) {
        g_autofree char *path = slip_files_resolve(adoption->files, map->path, property->value);
        return !slip_files_exists(adoption->files, path);
    }
    g_autofree char *clean = slip_field_normalize(field, property->value, SLIP_NOWHERE, NULL);
    return !clean;
}

static void guess_property_clash(const SlipAdoption *adoption, SlipTerm *term)
{
    const SlipField *field = slip_schema_find(&slip_level_schema, term->alias->property);
    bool clashes = slip_name_equal(slip_collision_schema.fields[0].key, term->alias->property);
    SLIP_FOR_EACH (SlipAdoptedLevel, level, adoption->levels)
        clashes |= field && !level->is_native && is_wrong_setting(adoption, field, level->map);
    if (clashes)
        slip_term_guess(term, SLIP_ROLE_IGNORED,
                        _("Slipway has a property of this name, and cannot use this value."));
}

void slip_guess_clashes(SlipAdoption *adoption)
{
    static const SlipTermKind kinds[] = {SLIP_TERM_PROPERTY, SLIP_TERM_CLASS};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        slip_adoption_update(adoption);
        SLIP_FOR_EACH (SlipTerm, term, adoption->terms) {
            if (term->kind != kinds[i] || term->role != SLIP_ROLE_UNSET || term->kept)
                continue;
            if (term->kind == SLIP_TERM_CLASS)
                guess_class_clash(adoption, term);
            else
                guess_property_clash(adoption, term);
        }
    }
}
