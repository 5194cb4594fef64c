#include "sim/level/labels.h"

#include "base/limit.h"
#include "sim/level/art.h"

#include <math.h>

static char *spell(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *start =
        g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), SLIP_LIMIT_LABEL_LENGTH));
    return g_utf8_normalize(start, -1, G_NORMALIZE_NFD);
}

char *slip_label_of(const SlipObject *object, SlipLabelPlan *plan)
{
    static const double across[] = {
        [SLIP_TEXT_CENTER] = 0.5, [SLIP_TEXT_RIGHT] = 1, [SLIP_TEXT_JUSTIFY] = 0};
    static const double down[] = {[SLIP_TEXT_MIDDLE] = 0.5, [SLIP_TEXT_BOTTOM] = 1};

    const SlipText *text = object->text;
    if (!text || !object->visible || *text->text == '\0' || text->pixel_size <= 0)
        return NULL;
    *plan = (SlipLabelPlan){
        .box = {object->x, object->y, object->width, object->height},
        .rotation = fmod(object->rotation, 360),
        .em = text->pixel_size,
        .color = text->color.is_set ? slip_rgba_of(text->color) : (SlipRgba){.alpha = 255},
        .align = {across[text->align], down[text->vertical_align]},
        .wraps = text->wrap,
        .justifies = text->align == SLIP_TEXT_JUSTIFY,
        .is_bold = text->bold,
        .is_italic = text->italic,
        .is_underlined = text->underline,
        .is_struck_out = text->strikeout,
    };
    plan->color.alpha = (uint8_t)lround(plan->color.alpha * CLAMP(object->opacity, 0, 1));
    return spell(text->text);
}
