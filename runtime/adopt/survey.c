/* Lists the terms that the things in a game's levels go by. */
#include "adopt/trial.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    SlipAdoption *adoption;
    GHashTable *terms;  /* by slip_alias_describe(), case-folded */
    GHashTable *series; /* a name without its number → how many objects it stands for */
} Survey;

static void set_text(char **member, const char *text)
{
    g_free(*member);
    *member = g_strdup(text);
}

static void name_term(SlipTerm *term)
{
    const SlipAlias *tests = term->alias;
    if (term->kind == SLIP_TERM_PROPERTY) {
        term->name = *tests->value ? g_strdup_printf("%s = %s", tests->property, tests->value)
                                   : g_strdup(tests->property);
        term->sense = slip_property_sense(tests->property, tests->value);
    } else if (term->kind == SLIP_TERM_TILE) {
        term->name = g_strdup_printf("%s: %s", tests->tileset, tests->tile);
        term->sense = slip_name_sense(tests->tile);
    } else {
        term->name =
            g_strconcat(tests->layer, tests->tileset, tests->name, tests->class_name, NULL);
        term->sense =
            term->kind == SLIP_TERM_SHAPES ? SLIP_SENSE_NONE : slip_name_sense(term->name);
    }
}

/* Takes `tests`. */
static SlipTerm *new_term(SlipAdoption *adoption, SlipTermKind kind, SlipAlias *tests)
{
    SlipTerm *term = g_new0(SlipTerm, 1);
    *term = (SlipTerm){.kind = kind, .alias = tests, .things = g_ptr_array_new()};
    name_term(term);
    SLIP_FOR_EACH (SlipAlias, alias, adoption->kept->aliases) {
        if (slip_alias_same_tests(alias, tests)) {
            term->kept = alias;
            term->origin = SLIP_TERM_KEPT;
            term->role = slip_alias_role(alias);
            set_text(&term->reason, _("slipway.json says so."));
        }
    }
    g_ptr_array_add(adoption->terms, term);
    return term;
}

void slip_term_free(SlipTerm *term)
{
    slip_alias_free(term->alias);
    g_ptr_array_unref(term->things);
    g_free(term->name);
    g_free(term->reason);
    slip_properties_free(term->tuning);
    g_free(term);
}

static void add_thing(SlipTerm *term, SlipThing *thing)
{
    const SlipThing *last = term->things->len ? term->things->pdata[term->things->len - 1] : NULL;
    if (last == thing)
        return;
    if (!last || (!term->sample.tile.tileset && thing->item.tile.tileset)) {
        term->sample = thing->item;
        term->sample_box = thing->box;
    }
    term->level_count += !last || last->level != thing->level;
    *(thing->item.object ? &term->object_count : &term->tile_count) += thing->count;
    g_ptr_array_add(term->things, thing);
}

/* Takes `tests`. */
static SlipTerm *find_term(Survey *survey, SlipTermKind kind, SlipAlias *tests)
{
    g_autofree char *description = slip_alias_describe(tests);
    g_autofree char *key = g_utf8_casefold(description, -1);
    SlipTerm *term = g_hash_table_lookup(survey->terms, key);
    if (term) {
        slip_alias_free(tests);
        return term;
    }
    term = new_term(survey->adoption, kind, tests);
    g_hash_table_insert(survey->terms, g_steal_pointer(&key), term);
    return term;
}

static void note(Survey *survey, SlipThing *thing, SlipTermKind kind, const char *name)
{
    if (*name == '\0')
        return;
    SlipAlias *tests = slip_alias_new();
    set_text(kind == SLIP_TERM_LAYER   ? &tests->layer
             : kind == SLIP_TERM_NAME  ? &tests->name
             : kind == SLIP_TERM_CLASS ? &tests->class_name
                                       : &tests->tileset,
             name);
    tests->shapes = kind == SLIP_TERM_SHAPES;
    add_thing(find_term(survey, kind, tests), thing);
}

/* Properties */

static void note_properties(Survey *survey, SlipThing *thing, SlipItem holder,
                            const SlipProperties *properties)
{
    for (guint i = 0; i < slip_properties_count(properties); i++) {
        const SlipProperty *property = properties->pdata[i];
        /* Old maps keep an object's class in this property. */
        if (holder.object && !*holder.object->class_name && slip_name_equal(property->name, "Type"))
            continue;
        if (!slip_property_tells_kind(property))
            continue;
        g_autoptr(SlipAlias) tests = slip_alias_new();
        set_text(&tests->property, property->name);
        set_text(&tests->value, property->value);
        if (slip_alias_matches(tests, holder))
            add_thing(find_term(survey, SLIP_TERM_PROPERTY, g_steal_pointer(&tests)), thing);
    }
}

static void note_class(Survey *survey, SlipThing *thing, SlipItem holder)
{
    const char *name = slip_item_written_class(holder);
    SlipClassDefaults *defaults = holder.map->vocabulary->class_defaults;
    const SlipClassDefault *class = defaults ? g_hash_table_lookup(defaults, name) : NULL;
    note(survey, thing, SLIP_TERM_CLASS, name);
    if (class)
        note_properties(survey, thing, holder, class->members);
}

/* Tiles */

static SlipAlias *tile_tests(SlipTileRef tile)
{
    const char *image = tile.tile ? tile.tile->image.source : NULL;
    SlipAlias *tests = slip_alias_new();
    set_text(&tests->tileset, tile.tileset ? tile.tileset->name : "");
    g_free(tests->tile);
    tests->tile = image && *image ? g_path_get_basename(image) : g_strdup_printf("%u", tile.id);
    return tests;
}

/* Takes `tests`. `things` are those that may pass them. */
static SlipTerm *ensure_term(SlipAdoption *adoption, SlipTermKind kind, SlipAlias *tests,
                             const GPtrArray *things)
{
    SLIP_FOR_EACH (SlipTerm, term, adoption->terms) {
        if (slip_alias_same_tests(term->alias, tests)) {
            slip_alias_free(tests);
            return term;
        }
    }
    SlipTerm *term = new_term(adoption, kind, tests);
    SLIP_FOR_EACH (SlipThing, thing, things) {
        if (slip_alias_matches(tests, thing->item))
            add_thing(term, thing);
    }
    return term;
}

SlipTerm *slip_adoption_tile_term(SlipAdoption *adoption, SlipTileRef tile)
{
    g_autoptr(GPtrArray) things = g_ptr_array_new();
    SLIP_FOR_EACH (SlipAdoptedLevel, level, adoption->levels)
        g_ptr_array_extend(things, level->things, NULL, NULL);
    return ensure_term(adoption, SLIP_TERM_TILE, tile_tests(tile), things);
}

SlipTerm *slip_adoption_property_term(SlipAdoption *adoption, const char *name,
                                      const SlipAdoptedLevel *level)
{
    g_autofree char *reference =
        level ? slip_path_reference(adoption->kept->path, level->path) : NULL;
    g_autoptr(GPtrArray) no_things = g_ptr_array_new();
    SlipAlias *tests = slip_alias_new();
    set_text(&tests->property, name);
    set_text(&tests->map, level ? reference : "");
    return ensure_term(adoption, SLIP_TERM_PROPERTY, tests, no_things);
}

SlipTerm *slip_adoption_narrow(SlipAdoption *adoption, const SlipTerm *whole,
                               const SlipAdoptedLevel *level)
{
    g_autofree char *reference =
        level ? slip_path_reference(adoption->kept->path, level->path) : NULL;
    SlipAlias *tests = slip_alias_copy(whole->alias);
    set_text(level ? &tests->map : &tests->tile, level ? reference : "*");
    SlipTerm *term = ensure_term(adoption, whole->kind, tests, whole->things);
    term->is_narrowed = true;
    term->sense = whole->sense;
    g_free(term->name);
    term->name = g_strdup_printf("%s (%s)", whole->name, level ? reference : _("tiles"));
    return term;
}

static void note_tile(Survey *survey, SlipThing *thing, SlipItem item)
{
    const SlipTile *tile = item.tile.tile;
    note(survey, thing, SLIP_TERM_TILESET, item.tile.tileset->name);
    if (tile && tile->shapes && tile->shapes->objects->len > 0)
        note(survey, thing, SLIP_TERM_SHAPES, item.tile.tileset->name);
    if (tile)
        note_properties(survey, thing, item, tile->properties);

    /* A tile is a term where nothing else tells objects apart, or its picture has a telling name.
     */
    g_autoptr(SlipAlias) tests = tile_tests(item.tile);
    if (slip_name_sense(tests->tile) != SLIP_SENSE_NONE ||
        (item.object && !*item.object->name && !*slip_item_written_class(item)))
        add_thing(find_term(survey, SLIP_TERM_TILE, g_steal_pointer(&tests)), thing);
}

/* Names */

/* A name without the number that it ends in, case-folded. NULL for one that ends in none. */
static char *series_of(const char *name)
{
    size_t length = strlen(name);
    while (length > 0 && g_ascii_isdigit(name[length - 1]))
        length--;
    return length > 0 && name[length] ? g_utf8_casefold(name, (gssize)length) : NULL;
}

/* "coin1" and "coin2" are one term, "coin*", unless that would take in a "coin box" too. */
static void find_series(Survey *survey)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    SLIP_FOR_EACH (SlipAdoptedLevel, level, survey->adoption->levels) {
        SLIP_FOR_EACH (SlipThing, thing, level->things) {
            if (thing->item.object)
                g_ptr_array_add(names, thing->item.object->name);
        }
    }
    SLIP_FOR_EACH (char, name, names) {
        char *series = series_of(name);
        guint count = series ? GPOINTER_TO_UINT(g_hash_table_lookup(survey->series, series)) : 0;
        if (series)
            g_hash_table_insert(survey->series, series, GUINT_TO_POINTER(count + 1));
    }
    SLIP_FOR_EACH (char, name, names) {
        g_autofree char *start = g_utf8_casefold(name, -1);
        bool is_number = true;
        for (size_t length = strlen(start); length-- > 0;) {
            is_number &= g_ascii_isdigit(start[length]);
            start[length] = '\0';
            if (!is_number)
                g_hash_table_remove(survey->series, start);
        }
    }
}

static void note_name(Survey *survey, SlipThing *thing, const char *name)
{
    g_autofree char *series = series_of(name);
    bool is_series = series && GPOINTER_TO_UINT(g_hash_table_lookup(survey->series, series)) > 2;
    g_autofree char *pattern = is_series ? g_strconcat(series, "*", NULL) : g_strdup(name);
    note(survey, thing, SLIP_TERM_NAME, pattern);
}

static void note_thing(Survey *survey, SlipThing *thing)
{
    SlipItem item = slip_trial_item(survey->adoption, thing);
    for (const SlipLayer *layer = item.layer; layer->parent; layer = layer->parent) {
        SlipItem around = slip_layer_item(item.map, layer);
        note(survey, thing, SLIP_TERM_LAYER, layer->name);
        note_class(survey, thing, around);
        note_properties(survey, thing, around, layer->properties);
    }
    note_class(survey, thing, item);
    if (item.tile.tileset)
        note_tile(survey, thing, item);
    if (!item.object)
        return;
    note_name(survey, thing, item.object->name);
    note_properties(survey, thing, item, item.object->properties);
    if (item.object->template)
        note_properties(survey, thing, item, item.object->template->object->properties);
}

/* Only a map's properties that Slipway would read are terms. */
static void note_settings(Survey *survey, const SlipMap *map)
{
    for (guint i = 0; i < slip_properties_count(map->properties); i++) {
        const SlipProperty *property = map->properties->pdata[i];
        if (!slip_schema_find(&slip_level_schema, property->name))
            continue;
        SlipAlias *tests = slip_alias_new();
        set_text(&tests->property, property->name);
        SlipTerm *term = find_term(survey, SLIP_TERM_PROPERTY, tests);
        term->level_count++;
        if (!term->sample.map)
            term->sample = slip_map_item(map);
    }
}

static bool has_class(const SlipThing *thing)
{
    return *slip_item_written_class(thing->item) != '\0';
}

void slip_adoption_survey(SlipAdoption *adoption)
{
    g_autoptr(GHashTable) terms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) series = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Survey survey = {adoption, terms, series};
    find_series(&survey);
    SLIP_FOR_EACH (SlipAdoptedLevel, level, adoption->levels) {
        if (level->is_native || g_cancellable_is_cancelled(adoption->cancellable))
            continue;
        note_settings(&survey, level->map);
        SLIP_FOR_EACH (SlipThing, thing, level->things)
            note_thing(&survey, thing);
    }

    /* Objects that have a class are named as individuals, unless the name is all of known words. */
    SLIP_FOR_EACH (SlipTerm, term, adoption->terms) {
        if (term->kind == SLIP_TERM_NAME && slip_term_share(term, has_class) > 0.5)
            term->sense = slip_name_plain_sense(term->name);
    }
}
