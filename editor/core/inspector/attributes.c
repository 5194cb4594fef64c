#include "core/inspector/attributes.h"

#include "core/document/level_files.h"
#include "core/edit/layers.h"

/* The struct that the attribute's offset is in. */
static void *base_of(const SlipAttributeField *attribute, void *record)
{
    return attribute->trait == SLIP_TRAIT_TEXT ? ((SlipObject *)record)->text : record;
}

static void *member_of(const SlipAttributeField *attribute, void *record)
{
    return (char *)base_of(attribute, record) + attribute->field.offset;
}

static char *read_value(const SlipAttributeField *attribute, void *record)
{
    char color[SLIP_COLOR_TEXT_SIZE];

    if (attribute->style == SLIP_ATTRIBUTE_COLOR)
        return g_strdup(slip_color_format(color, *(SlipColor *)member_of(attribute, record)));
    if (attribute->style == SLIP_ATTRIBUTE_IMAGE) {
        const SlipImage *image = member_of(attribute, record);
        return g_strdup(image->source ? image->source : "");
    }
    return slip_field_get(&attribute->field, base_of(attribute, record));
}

char *slip_attribute_get(const SlipAttributeField *attribute, const SlipThing *thing)
{
    if (attribute->style == SLIP_ATTRIBUTE_CLASS)
        return g_strdup(slip_map_object_class(slip_document_map(thing->document), thing->record));
    return read_value(attribute, thing->record);
}

/* The template's object, if the attribute can come from it. */
static SlipObject *model_of(const SlipAttributeField *attribute, const SlipThing *thing)
{
    const SlipTemplate *template =
        attribute->override ? ((const SlipObject *)thing->record)->template : NULL;
    return template && base_of(attribute, template->object) ? template->object : NULL;
}

char *slip_attribute_default(const SlipAttributeField *attribute, const SlipThing *thing)
{
    SlipObject *model = model_of(attribute, thing);
    return model ? read_value(attribute, model) : g_strdup(attribute->field.preset);
}

static bool set_image(SlipImage *image, SlipDocument *document, const char *reference,
                      GError **error)
{
    if (*reference == '\0') {
        slip_image_clear(image);
        return true;
    }

    g_autofree char *path = slip_document_resolve(document, reference);
    return slip_image_choose(image, document, path, error);
}

static bool write_value(const SlipAttributeField *attribute, SlipThing *thing, const char *text,
                        GError **error)
{
    void *member = member_of(attribute, thing->record);

    if (attribute->style == SLIP_ATTRIBUTE_COLOR)
        return slip_color_parse(text, member);
    if (attribute->style == SLIP_ATTRIBUTE_IMAGE)
        return set_image(member, thing->document, text, error);
    if (attribute->style == SLIP_ATTRIBUTE_CLASS) {
        slip_object_set_class(thing->record, text);
        return true;
    }
    return slip_field_set(&attribute->field, base_of(attribute, thing->record), text, SLIP_NOWHERE,
                          error);
}

bool slip_attribute_set(const SlipAttributeField *attribute, SlipThing *thing, const char *text,
                        GError **error)
{
    g_autofree char *old = slip_attribute_get(attribute, thing);
    g_autofree char *value = text ? g_strdup(text) : slip_attribute_default(attribute, thing);
    if (!value || g_str_equal(old, value) || attribute->style == SLIP_ATTRIBUTE_FIXED)
        return true;
    if (!write_value(attribute, thing, value, error))
        return false;

    thing->is_changed = true;
    if (attribute->override) {
        SlipObject *object = thing->record;
        const SlipObject *model = model_of(attribute, thing);
        if (model && !text && !(slip_object_differences(object, model) & attribute->override))
            object->overrides &= ~attribute->override;
        else if (object->template_source)
            object->overrides |= attribute->override;
    }
    return true;
}
