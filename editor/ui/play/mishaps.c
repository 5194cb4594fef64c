#include "ui/play/mishaps.h"

#include "ui/canvas/frame.h"

const SlipColor slip_state_color = SLIP_RGB(0x5bc8af);

SlipColor slip_mishap_color(SlipMishapKind kind)
{
    static const SlipColor colors[SLIP_MISHAP_KIND_COUNT] = {
        [SLIP_MISHAP_OVERFLOW] = SLIP_RGB(0xc061cb),
        [SLIP_MISHAP_HIT] = SLIP_RGB(0xffa348),
        [SLIP_MISHAP_DEATH] = SLIP_RGB(0xed333b),
    };
    return colors[kind];
}

/* Each kind has a shape of its own too, for those who cannot tell the colours apart. */
void slip_paint_mishap(cairo_t *cr, SlipMishapKind kind, SlipPoint center)
{
    double radius = kind == SLIP_MISHAP_DEATH ? SLIP_MISHAP_RADIUS : SLIP_MISHAP_RADIUS / 2;
    cairo_new_path(cr);
    if (kind == SLIP_MISHAP_DEATH) {
        cairo_move_to(cr, center.x - radius, center.y - radius);
        cairo_line_to(cr, center.x + radius, center.y + radius);
        cairo_move_to(cr, center.x + radius, center.y - radius);
        cairo_line_to(cr, center.x - radius, center.y + radius);
    } else if (kind == SLIP_MISHAP_HIT) {
        cairo_arc(cr, center.x, center.y, radius, 0, 2 * G_PI);
    } else {
        cairo_move_to(cr, center.x, center.y - radius);
        cairo_line_to(cr, center.x + radius, center.y + radius);
        cairo_line_to(cr, center.x - radius, center.y + radius);
        cairo_close_path(cr);
    }
    slip_stroke_with_rim(cr, slip_mishap_color(kind), 3, 1);
}

char *slip_format_moment(uint32_t tick)
{
    uint32_t tenths =
        (uint32_t)(((uint64_t)tick * 10 + SLIP_TICKS_PER_SECOND / 2) / SLIP_TICKS_PER_SECOND);
    return g_strdup_printf("%u:%04.1f", tenths / 600, (tenths % 600) / 10.0);
}

char *slip_mishap_describe(const SlipMishap *mishap)
{
    g_autofree char *moment = slip_format_moment(mishap->tick);
    if (mishap->kind == SLIP_MISHAP_DEATH)
        return g_strdup_printf(_("The player dies at %s"), moment);
    if (mishap->kind == SLIP_MISHAP_HIT)
        return g_strdup_printf(_("The player is hit at %s"), moment);
    return g_strdup_printf(_("The pool “%s” overflows at %s"), mishap->type, moment);
}

char *slip_value_change_describe(const SlipValueChange *change)
{
    g_autofree char *moment = slip_format_moment(change->tick);
    g_autofree char *value = slip_watched_say(change->state, change->value);
    /* Translators: a variable or an entity, its new value or state, and a time. */
    return g_strdup_printf(_("%s becomes %s at %s"), change->label, value, moment);
}
