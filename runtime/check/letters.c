/* Signs and text objects that the game's font cannot show in full. */
#include "check/checks.h"

#include "base/limit.h"
#include "sim/draw/glyphs.h"

static void check_text(SlipCheck *check, const SlipObject *object, const char *key,
                       const char *text)
{
    const SlipMap *map = check->design->map;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *apart = g_utf8_normalize(valid, -1, G_NORMALIZE_NFD);
    const char *at = apart;
    while (*at && (*at == '\n' || *at == '\r' || slip_glyphs_have(g_utf8_get_char(at))))
        at = g_utf8_next_char(at);

    SlipPlace place = slip_object_place(map, object, key);
    SlipProblem *problem = NULL;
    if (*at) {
        g_autofree char *letter = g_utf8_substring(at, 0, 1);
        problem = slip_check_warn_once(check, place, NULL,
                                       _("The game’s font has no “%s”, and shows “?” in its place. "
                                         "Reword the text, or paint it as a picture."),
                                       letter);
    } else if (g_utf8_strlen(valid, -1) > SLIP_LIMIT_LABEL_LENGTH) {
        problem = slip_check_warn_once(
            check, place, NULL, _("This text is longer than the limit of %d characters. Split it."),
            SLIP_LIMIT_LABEL_LENGTH);
    }
    if (problem)
        problem->object_id = object->id;
}

void slip_check_letters(SlipCheck *check)
{
    g_autoptr(GPtrArray) signs = slip_design_list(check->design, SLIP_TRAIT_SHOWS_TEXT);
    for (guint i = 0; i < signs->len; i++) {
        const SlipPlaced *sign = signs->pdata[i];
        check_text(check, sign->object, "Text", sign->fields.sign.text);
    }

    SLIP_FOR_EACH_LAYER (layer, check->design->map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (object->text && object->visible && slip_layer_effect(layer).visible)
                check_text(check, object, NULL, object->text->text);
        }
    }
}
