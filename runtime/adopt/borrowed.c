/* Finds the properties that another game has for its own ends under a name that Slipway reads too,
 * such as a physics engine's "friction". Their values are in that game's units, so even one that
 * Slipway could read is ignored. */
#include "adopt/trial.h"

typedef struct {
    SlipAdoption *adoption;
    const SlipAdoptedLevel *level;
    bool is_mixed; /* some other level was made for Slipway, and must keep its properties */
} Search;

/* A level that the project lists may since have been worked on in the editor, which spells keys as
 * the manual does. */
static bool is_meant(const Search *search, const SlipField *field, const SlipProperty *property)
{
    if (!search->level->is_listed || !g_str_equal(property->name, field->key))
        return false;
    g_autofree char *clean = slip_field_normalize(field, property->value, SLIP_NOWHERE, NULL);
    return clean != NULL;
}

static void search_item(const Search *search, SlipItem item, const SlipSchema *schema)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        if (!field->is_lenient && !slip_field_holds_script(field))
            continue;
        SlipItemValue value = slip_item_value(item, field->key);
        if (!value.property || *value.property->value == '\0' || value.source == SLIP_FROM_ALIAS ||
            value.source == SLIP_FROM_PROJECT || is_meant(search, field, value.property))
            continue;

        SlipTerm *term = slip_adoption_property_term(search->adoption, value.property->name,
                                                     search->is_mixed ? search->level : NULL);
        if (term->role != SLIP_ROLE_UNSET || term->kept)
            continue;
        term->sample = slip_map_item(search->level->map);
        term->level_count = MAX(term->level_count, 1);
        slip_term_guess(term, SLIP_ROLE_IGNORED, _("Slipway uses this name for something else."));
    }
}

/* A sign's text, and a goal that names one of the game's levels, mean what they do in Slipway. */
static bool shares_meaning(const SlipPlaced *placed)
{
    return slip_class_has(placed->class_id, SLIP_TRAIT_SHOWS_TEXT) || placed->next_level;
}

static void search_level(const Search *search)
{
    const SlipDesign *design =
        slip_trial_design(search->adoption, (SlipAdoptedLevel *)search->level);
    search_item(search, slip_map_item(design->map), &slip_level_schema);
    SLIP_FOR_EACH_LAYER (layer, design->map) {
        search_item(search, slip_layer_item(design->map, layer), &slip_collision_schema);
        search_item(search, slip_layer_item(design->map, layer), &slip_presence_schema);
    }
    SLIP_FOR_EACH (SlipThing, thing, search->level->things) {
        SlipItem item = slip_trial_item(search->adoption, thing);
        search_item(search, item, &slip_collision_schema);
        search_item(search, item, &slip_presence_schema);
    }
    SLIP_FOR_EACH (SlipPlaced, placed, design->placed) {
        if (placed->class_id != SLIP_CLASS_ENTITY && !shares_meaning(placed))
            search_item(search, slip_object_item(design->map, placed->layer, placed->object),
                        &slip_classes[placed->class_id].schema);
    }
}

void slip_guess_borrowed_names(SlipAdoption *adoption)
{
    Search search = {.adoption = adoption};
    SLIP_FOR_EACH (SlipAdoptedLevel, level, adoption->levels)
        search.is_mixed |= level->is_native;
    SLIP_FOR_EACH (SlipAdoptedLevel, level, adoption->levels) {
        search.level = level;
        if (!level->is_native)
            search_level(&search);
    }
}
