#include "map/object.h"

#include "map/tileset.h"

static SlipText *text_new(void)
{
    SlipText *text = g_new(SlipText, 1);
    *text = (SlipText){
        .text = g_strdup(""),
        .font_family = g_strdup("sans-serif"),
        .pixel_size = 16,
        .kerning = true,
    };
    return text;
}

static SlipText *text_copy(const SlipText *text)
{
    SlipText *copy = g_memdup2(text, sizeof *text);
    copy->text = g_strdup(text->text);
    copy->font_family = g_strdup(text->font_family);
    copy->extras = slip_extras_ref(text->extras);
    return copy;
}

static void text_free(SlipText *text)
{
    g_free(text->text);
    g_free(text->font_family);
    slip_extras_unref(text->extras);
    g_free(text);
}

SlipObject *slip_object_new(SlipShape shape)
{
    SlipObject *object = g_new(SlipObject, 1);
    *object = (SlipObject){
        .name = g_strdup(""),
        .class_name = g_strdup(""),
        .opacity = 1,
        .visible = true,
    };
    slip_object_set_shape(object, shape);
    return object;
}

void slip_object_set_shape(SlipObject *object, SlipShape shape)
{
    object->shape = shape;
    g_clear_pointer(&object->points, g_array_unref);
    g_clear_pointer(&object->text, text_free);
    if (shape == SLIP_SHAPE_POLYGON || shape == SLIP_SHAPE_POLYLINE)
        object->points = g_array_new(FALSE, FALSE, sizeof(SlipPoint));
    if (shape == SLIP_SHAPE_TEXT)
        object->text = text_new();
}

SlipObject *slip_object_copy(const SlipObject *object)
{
    SlipObject *copy = g_memdup2(object, sizeof *object);
    copy->name = g_strdup(object->name);
    copy->class_name = g_strdup(object->class_name);
    copy->points = object->points ? g_array_copy(object->points) : NULL;
    copy->text = object->text ? text_copy(object->text) : NULL;
    copy->properties = slip_properties_copy(object->properties);
    copy->template_source = g_strdup(object->template_source);
    copy->template = object->template ? slip_template_ref(object->template) : NULL;
    copy->extras = slip_extras_ref(object->extras);
    return copy;
}

void slip_object_free(SlipObject *object)
{
    g_free(object->name);
    g_free(object->class_name);
    g_clear_pointer(&object->points, g_array_unref);
    g_clear_pointer(&object->text, text_free);
    slip_properties_free(object->properties);
    g_free(object->template_source);
    g_clear_pointer(&object->template, slip_template_unref);
    slip_extras_unref(object->extras);
    g_free(object);
}
