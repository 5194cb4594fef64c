#include "map/properties.h"

#include "base/text.h"

#include <string.h>

SlipProperty *slip_property_new(const char *name, SlipPropertyType type, const char *value)
{
    SlipProperty *property = g_new(SlipProperty, 1);
    *property = (SlipProperty){.name = g_strdup(name), .type = type, .value = g_strdup(value)};
    return property;
}

bool slip_property_has_members(const SlipProperty *property)
{
    return property->type == SLIP_PROPERTY_CLASS || property->type == SLIP_PROPERTY_LIST;
}

SlipProperty *slip_property_copy(const SlipProperty *property)
{
    SlipProperty *copy = g_memdup2(property, sizeof *property);
    copy->name = g_strdup(property->name);
    copy->value = g_strdup(property->value);
    copy->custom_type = g_strdup(property->custom_type);
    copy->members = slip_properties_copy(property->members);
    copy->extras = slip_extras_ref(property->extras);
    return copy;
}

void slip_property_free(SlipProperty *property)
{
    g_free(property->name);
    g_free(property->value);
    g_free(property->custom_type);
    slip_properties_free(property->members);
    slip_extras_unref(property->extras);
    g_free(property);
}

void slip_properties_append(SlipProperties **properties, SlipProperty *property)
{
    if (!*properties)
        *properties = g_ptr_array_new_with_free_func((GDestroyNotify)slip_property_free);
    g_ptr_array_add(*properties, property);
}

SlipProperties *slip_properties_copy(const SlipProperties *properties)
{
    SlipProperties *copy = NULL;
    for (guint i = 0; i < slip_properties_count(properties); i++)
        slip_properties_append(&copy, slip_property_copy(g_ptr_array_index(properties, i)));
    return copy;
}

void slip_properties_free(SlipProperties *properties)
{
    if (properties)
        g_ptr_array_unref(properties);
}

guint slip_properties_count(const SlipProperties *properties)
{
    return properties ? properties->len : 0;
}

SlipProperty *slip_properties_find(const SlipProperties *properties, const char *name)
{
    SlipProperty *in_other_case = NULL;
    for (guint i = slip_properties_count(properties); i-- > 0;) {
        SlipProperty *property = g_ptr_array_index(properties, i);
        if (strcmp(property->name, name) == 0)
            return property;
        if (!in_other_case && slip_name_equal(property->name, name))
            in_other_case = property;
    }
    return in_other_case;
}

void slip_properties_set(SlipProperties **properties, const char *name, SlipPropertyType type,
                         const char *value)
{
    SlipProperty *property = slip_properties_find(*properties, name);
    if (!property) {
        slip_properties_append(properties, slip_property_new(name, type, value));
        return;
    }

    char *old_value = property->value;
    property->value = g_strdup(value);
    g_free(old_value);
    if (property->type != type) {
        property->type = type;
        g_clear_pointer(&property->custom_type, g_free);
        g_clear_pointer(&property->members, slip_properties_free);
    }
}

bool slip_properties_remove(SlipProperties *properties, const char *name)
{
    SlipProperty *property = slip_properties_find(properties, name);
    return property && g_ptr_array_remove(properties, property);
}
