#include "core/inspector/row_source.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/names.h"
#include "core/edit/scripts.h"
#include "game/classes.h"
#include "sim/level/surface_effects.h"
#include "tiled/references.h"

#include <string.h>

static SlipFieldKind kind_of(SlipPropertyType type)
{
    switch (type) {
    case SLIP_PROPERTY_INT:
        return SLIP_FIELD_INTEGER;
    case SLIP_PROPERTY_FLOAT:
        return SLIP_FIELD_NUMBER;
    case SLIP_PROPERTY_BOOL:
        return SLIP_FIELD_BOOL;
    case SLIP_PROPERTY_FILE:
        return SLIP_FIELD_FILE;
    case SLIP_PROPERTY_OBJECT:
        return SLIP_FIELD_OBJECT;
    default:
        return SLIP_FIELD_TEXT;
    }
}

/* Follows the numbers in a row's id down from the outermost property. */
static SlipProperty *descend(const SlipProperty *outermost, const char *id,
                             SlipProperties **siblings, int *depth)
{
    SlipProperty *property = (SlipProperty *)outermost;

    for (char *rest = (char *)id + strlen(SLIP_PROPERTY_ROW_PREFIX); property && *rest == '.';) {
        guint64 index = g_ascii_strtoull(rest + 1, &rest, 10);
        SlipProperties *members = property->members;
        property = index < slip_properties_count(members) ? members->pdata[index] : NULL;
        if (siblings)
            *siblings = members;
        ++*depth;
    }
    return property;
}

static bool find_custom(SlipRowSource *source)
{
    source->property = descend(source->property, source->id, NULL, &source->depth);
    if (!source->property)
        return false;

    source->field =
        (SlipField){.key = source->property->name, .kind = kind_of(source->property->type)};
    source->is_color = source->property->type == SLIP_PROPERTY_COLOR;
    return true;
}

static bool find_attribute(SlipRowSource *source)
{
    for (const SlipAttributeField *attribute = slip_attributes; attribute->trait; attribute++) {
        if (attribute->trait & source->thing->traits &&
            g_str_equal(attribute->field.key, source->id)) {
            source->attribute = attribute;
            source->field = attribute->field;
            source->is_color = attribute->style == SLIP_ATTRIBUTE_COLOR;
            return true;
        }
    }
    return false;
}

/* A field shows what the game will use, unless the subject's own value is to be mended. */
static bool find_field(SlipRowSource *source)
{
    SlipItem item = source->thing->item;
    const SlipField *field = slip_thing_field(source->thing, source->name, &source->group);
    if (!field)
        return false;

    source->field = *field;
    source->is_ignored = slip_item_ignores(item, field->key);
    if (source->value.property && source->value.source == SLIP_FROM_ITSELF && !source->is_ignored)
        return true;
    if (source->group->schema == &slip_collision_schema)
        source->value = slip_item_surface_value(item, field, &(SlipSurface){0});
    else
        source->value = slip_item_value(item, field->key);
    return true;
}

bool slip_row_source_find(SlipRowSource *source, SlipThing *thing, const char *id)
{
    const char *colon = strchr(id, ':');

    *source = (SlipRowSource){.thing = thing, .holder = thing->holder, .id = id};
    if (!colon)
        return find_attribute(source);

    source->name = colon + 1;
    bool is_custom = g_str_has_prefix(id, SLIP_PROPERTY_ROW_PREFIX);
    source->value = slip_thing_property(thing, source->name);
    if (!is_custom && !find_field(source))
        return false;

    source->property = source->value.property;
    if (source->property)
        source->holder = source->value.file;
    return !is_custom || find_custom(source);
}

bool slip_row_source_is_idle(const SlipRowSource *source)
{
    SlipItem item = source->thing->item;
    if (!source->group || source->group->schema != &slip_collision_schema || source->property)
        return false;
    SlipSurface surface = slip_item_surface(item, SLIP_PLAIN_SURFACE);
    if (item.object || surface.collision != SLIP_COLLISION_NONE)
        return !slip_surface_heeds(item.map, &surface, &source->field);

    /* A layer's tiles, or a tile's layer, may make it either. */
    SlipSurface solid = surface, hazard = surface;
    solid.collision = SLIP_COLLISION_SOLID;
    hazard.collision = SLIP_COLLISION_HAZARD;
    return !slip_surface_heeds(item.map, &solid, &source->field) &&
           !slip_surface_heeds(item.map, &hazard, &source->field);
}

static char *moved_reference(const char *reference, const char *from, const char *to)
{
    char *moved = slip_reference_move(reference, from, to);
    return moved ? moved : g_strdup(reference);
}

static char *normalize(const SlipField *field, bool is_color, const char *text, GError **error)
{
    if (!is_color)
        return slip_field_normalize(field, text, SLIP_NOWHERE, error);

    g_autofree char *stripped = g_strstrip(g_strdup(text));
    char spelling[SLIP_COLOR_TEXT_SIZE];
    SlipColor color;
    if (slip_color_parse(stripped, &color))
        return g_strdup(slip_color_format(spelling, color));

    slip_refuse(error, _("“%s” is not a colour. Write one like #ff8800."), text);
    return NULL;
}

/* The value as its file spells it, or the default. */
static char *raw_value(const SlipRowSource *source)
{
    if (source->attribute)
        return slip_attribute_get(source->attribute, source->thing);
    if (source->property && !source->group && slip_property_has_members(source->property))
        return g_strdup(source->property->custom_type ? source->property->custom_type : "");
    if (source->property)
        return g_strdup(source->property->value);
    if (source->group->defaults)
        return slip_field_get(&source->field, source->group->defaults);

    /* A tile with no Collision follows whichever layer it is on. */
    if (source->thing->traits & SLIP_TRAIT_TILE)
        return g_strdup("");
    return slip_field_normalize(&source->field, NULL, SLIP_NOWHERE, NULL);
}

/* Actions that are inherited name their sounds from the file that they are written in. */
static char *take_with_sounds_moved(const SlipRowSource *source, char *text)
{
    const SlipEntityType *type = source->thing->type;
    SlipScriptUse use = {.kind = SLIP_SCRIPT_ACTIONS, .text = text};
    use.place.file = source->property ? source->holder : type ? type->place.file : NULL;
    char *moved = slip_script_use_text(&use, source->thing->holder);
    g_free(text);
    return moved;
}

char *slip_row_source_get(const SlipRowSource *source, char **problem)
{
    g_autofree char *raw = raw_value(source);
    if (source->field.kind == SLIP_FIELD_FILE)
        return moved_reference(raw, source->holder, slip_document_path(source->thing->document));
    if (source->field.kind == SLIP_FIELD_ACTIONS)
        raw = take_with_sounds_moved(source, raw);
    if (!source->property)
        return g_steal_pointer(&raw);

    g_autoptr(GError) error = NULL;
    char *clean = normalize(&source->field, source->is_color, raw, &error);
    if (!clean && problem)
        *problem = g_strdup(error->message);
    return clean ? clean : g_steal_pointer(&raw);
}

bool slip_row_source_can_reset(const SlipRowSource *source)
{
    if (!source->attribute)
        return !source->is_ignored &&
               slip_properties_find(*source->thing->properties, source->name);

    g_autofree char *preset = slip_attribute_default(source->attribute, source->thing);
    g_autofree char *value = preset ? raw_value(source) : NULL;
    return preset && !g_str_equal(preset, value);
}

SlipProperty *slip_row_source_own_property(const SlipRowSource *source, SlipProperties **siblings)
{
    SlipThing *thing = source->thing;
    SlipProperty *outermost = slip_properties_find(*thing->properties, source->name);
    int depth = 0;

    if (!outermost) {
        outermost = slip_property_copy_to(source->value.property, source->holder, thing->holder);
        slip_properties_append(thing->properties, outermost);
    }
    thing->is_changed = true;
    if (siblings)
        *siblings = *thing->properties;
    return descend(outermost, source->id, siblings, &depth);
}

void slip_property_retype(SlipProperty *property, SlipPropertyType type)
{
    SlipField field = {.key = property->name, .kind = kind_of(type)};
    g_autofree char *old = property->value;

    property->type = type;
    g_clear_pointer(&property->custom_type, g_free);
    g_clear_pointer(&property->members, slip_properties_free);
    property->value = slip_property_has_members(property)
                          ? NULL
                          : normalize(&field, type == SLIP_PROPERTY_COLOR, old, NULL);
    if (!property->value)
        property->value = slip_field_normalize(&field, NULL, SLIP_NOWHERE, NULL);
}

static void reset_property(const SlipRowSource *source)
{
    SlipProperties *siblings = NULL;

    if (source->depth == 0) {
        while (slip_properties_remove(*source->thing->properties, source->name)) {
            source->thing->is_changed = true;
            if (!source->group)
                break; /* a custom property in another letter case is another row */
        }
    } else {
        SlipProperty *member = slip_row_source_own_property(source, &siblings);
        g_ptr_array_remove(siblings, member);
    }
}

/* What a designer typed, as the subject's file should spell it. */
static char *clean_input(const SlipRowSource *source, const char *text, GError **error)
{
    SlipField field = source->field;
    g_autofree char *typed = g_strdup(text);

    if (field.kind == SLIP_FIELD_FILE && g_path_is_absolute(text)) {
        g_autofree char *path = slip_document_resolve(source->thing->document, text);
        return slip_path_reference(source->thing->holder, path);
    }
    if (field.kind == SLIP_FIELD_FILE)
        return moved_reference(text, slip_document_path(source->thing->document),
                               source->thing->holder);
    /* One that cannot be read is only a warning in a map, so it can be left to mend later. */
    if (field.kind == SLIP_FIELD_CONDITION || field.kind == SLIP_FIELD_ACTIONS)
        return g_steal_pointer(&typed);
    if (field.kind == SLIP_FIELD_OBJECT && *text && !slip_parse_integer(text, &(gint64){0})) {
        guint32 id = slip_map_find_titled(slip_document_map(source->thing->document),
                                          g_strstrip(typed), error);
        return id ? g_strdup_printf("%u", id) : NULL;
    }
    if (field.kind == SLIP_FIELD_NUMBER)
        g_strdelimit(typed, ",", '.');
    if (field.label)
        field.key = _(field.label);
    return normalize(&field, source->is_color, typed, error);
}

static void set_property(const SlipRowSource *source, const char *value)
{
    g_autofree char *shown = slip_row_source_get(source, NULL);
    g_autofree char *old = clean_input(source, shown, NULL);
    if (g_strcmp0(old, value) == 0)
        return;

    if (source->group) {
        slip_properties_set(source->thing->properties, source->field.key,
                            slip_field_property_type(&source->field), value);
        source->thing->is_changed = true;
    } else if (!slip_property_has_members(source->property)) {
        slip_replace_text(&slip_row_source_own_property(source, NULL)->value, value);
    }
}

/* An empty script stays only to cancel one that would be inherited. */
static bool leaves_nothing(const SlipRowSource *source, const char *value)
{
    if (*value || !source->group || !slip_field_holds_script(&source->field) ||
        source->value.source != SLIP_FROM_ITSELF)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(source->thing->inherited); i++) {
        if (slip_properties_find(source->thing->inherited[i].properties, source->name))
            return false;
    }
    return !source->group->defaults ||
           slip_field_is_preset(&source->field, source->group->defaults);
}

bool slip_row_source_set(const SlipRowSource *source, const char *text, GError **error)
{
    if (source->is_ignored)
        return slip_refuse(error, _("An alias in %s ignores “%s” here, so it cannot be set."),
                           SLIP_PROJECT_FILE_NAME, source->field.key);

    g_autofree char *value = text ? clean_input(source, text, error) : NULL;
    if (text && !value)
        return false;
    if (source->attribute)
        return slip_attribute_set(source->attribute, source->thing, value, error);

    if (value && !leaves_nothing(source, value))
        set_property(source, value);
    else
        reset_property(source);
    return true;
}
