#include "scene/blend.h"

#include "base/text.h"

#include <math.h>

static float add(float backdrop, float source)
{
    return fminf(backdrop + source, 1);
}

static float multiply(float backdrop, float source)
{
    return backdrop * source;
}

static float screen(float backdrop, float source)
{
    return backdrop + source - backdrop * source;
}

static float hard_light(float backdrop, float source)
{
    return source <= 0.5F ? multiply(backdrop, 2 * source) : screen(backdrop, 2 * source - 1);
}

static float overlay(float backdrop, float source)
{
    return backdrop <= 0.5F ? multiply(source, 2 * backdrop) : screen(source, 2 * backdrop - 1);
}

static float color_dodge(float backdrop, float source)
{
    if (backdrop <= 0)
        return 0;
    return backdrop >= 1 - source ? 1 : backdrop / (1 - source);
}

static float color_burn(float backdrop, float source)
{
    return 1 - color_dodge(1 - backdrop, 1 - source);
}

static float soft_light(float backdrop, float source)
{
    if (source <= 0.5F)
        return backdrop - (1 - 2 * source) * backdrop * (1 - backdrop);
    float lit =
        backdrop <= 0.25F ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : sqrtf(backdrop);
    return backdrop + (2 * source - 1) * (lit - backdrop);
}

static float difference(float backdrop, float source)
{
    return fabsf(backdrop - source);
}

static float exclusion(float backdrop, float source)
{
    return backdrop + source - 2 * backdrop * source;
}

static const struct {
    const char *name;
    SlipBlend blend;
} modes[] = {
    {"add", add},
    {"multiply", multiply},
    {"screen", screen},
    {"overlay", overlay},
    {"darken", fminf},
    {"lighten", fmaxf},
    {"color-dodge", color_dodge},
    {"color-burn", color_burn},
    {"hard-light", hard_light},
    {"soft-light", soft_light},
    {"difference", difference},
    {"exclusion", exclusion},
};

SlipBlend slip_blend_find(const char *name)
{
    for (size_t i = 0; name && i < G_N_ELEMENTS(modes); i++) {
        if (slip_name_equal(name, modes[i].name))
            return modes[i].blend;
    }
    return NULL;
}
