#include "game/design/references.h"

SlipPlace slip_link_place(const SlipDesign *design, const SlipPlaced *placed, const char *key)
{
    return slip_object_place(design->map, placed->object, key);
}

char *slip_link_describe(const SlipDesign *design, guint32 id)
{
    const SlipObject *object = slip_map_find_object(design->map, id, NULL);
    /* Translators: these two follow "There is no wave". */
    return object && *object->name ? g_strdup_printf(_("called “%s”"), object->name)
                                   : g_strdup_printf(_("with id %u"), id);
}

bool slip_link_names_file(SlipDesign *design, const SlipPlaced *placed, const char *key,
                          const char *path)
{
    return *path != '\0' &&
           slip_require_file(design->files, path, key, slip_link_place(design, placed, key),
                             design->problems);
}

/* A name in the map is mended in its object, and not in the text of the file. */
static void mend_in_object(SlipProblem *problem, const SlipPlaced *placed, const char *key)
{
    g_autoptr(SlipFix) respelling = g_steal_pointer(&problem->fix);
    if (respelling)
        slip_problem_offer_name(problem, (SlipFix){.kind = SLIP_FIX_SET_PROPERTY,
                                                   .id = placed->object->id,
                                                   .key = key,
                                                   .text = respelling->text});
}

const SlipEntityType *slip_link_require_type(SlipDesign *design, const SlipPlaced *placed,
                                             const char *key, const char *name)
{
    SlipProblems *problems = design->problems;
    guint known = problems->len;
    const SlipEntityType *type = slip_entity_types_require(
        design->types, name, slip_link_place(design, placed, key), problems);
    if (problems->len > known)
        mend_in_object(problems->pdata[known], placed, key);
    return type;
}

/* In a map, a wrong name is a warning, and the entity starts as its type does. */
static void require_start_state(SlipDesign *design, const SlipEntitySetup *setup,
                                const SlipPlaced *placed, SlipPlace place)
{
    const char *name = setup->stats.start_state;
    if (*name == '\0' || setup->type->states->len == 0 ||
        g_str_equal(name, setup->type->stats.start_state))
        return;
    SlipProblem *problem = slip_entity_type_require_state(
        setup->type, name, placed ? slip_link_place(design, placed, "startState") : place,
        design->problems);
    if (problem && placed) {
        problem->severity = SLIP_SEVERITY_WARNING;
        mend_in_object(problem, placed, "startState");
    }
}

void slip_link_require_setup_types(SlipDesign *design, SlipEntitySetup *setup,
                                   const SlipPlaced *placed, SlipPlace place)
{
    for (size_t i = 0; setup->is_overridden && i < slip_entity_type_field_count(setup->type); i++) {
        void *record;
        const SlipField *field = slip_entity_setup_field(setup, i, &record);
        if (field->kind != SLIP_FIELD_ENTITY_TYPE)
            continue;
        g_autofree char *name = slip_field_get(field, record);
        if (*name != '\0' && placed)
            slip_link_require_type(design, placed, field->key, name);
        else if (*name != '\0')
            slip_entity_types_require(design->types, name, place, design->problems);
    }
    if (setup->is_overridden && !setup->type->owner)
        require_start_state(design, setup, placed, place);
    for (guint i = 0; setup->is_overridden && i < setup->type->states->len; i++)
        slip_link_require_setup_types(design, &setup->states[i], placed, place);
}
