/* Guesses a game's mode, and a view that suits its rooms. */
#include "adopt/trial.h"

#include "game/bounds.h"

#include <math.h>

/* Rooms of one size, and no larger than this, are single screens. */
static const SlipPoint LARGEST_SCREEN = {48, 32};
#define WIDEST_SCREEN 2.4 /* times its height */

/* A jump must stay in view, even in a shaft. */
#define LEAST_VIEW_HEIGHT 12

/* A default would change how levels that were made for Slipway play. */
static bool is_settled(const SlipAdoption *adoption, const char *key)
{
    bool is_needed = false;
    SLIP_FOR_EACH (SlipAdoptedLevel, level, adoption->levels) {
        const SlipDesign *design = slip_trial_design(adoption, level);
        if (slip_item_value(slip_map_item(design->map), key).property)
            continue;
        if (level->is_native)
            return true;
        is_needed = true;
    }
    return !is_needed;
}

static bool holds_walls(const SlipAdoptedLevel *level, const SlipLayer *layer)
{
    SLIP_FOR_EACH (SlipThing, thing, level->things) {
        if (thing->item.layer == layer && thing->role == SLIP_ROLE_SOLID)
            return true;
    }
    return false;
}

/* The floor of a level that is seen from above is everywhere. */
static bool is_seen_from_above(const SlipAdoptedLevel *level)
{
    const SlipLayer *only = NULL;
    bool is_alone = true;
    SLIP_FOR_EACH (SlipThing, thing, level->things) {
        if (slip_roles[thing->role].is)
            continue;
        is_alone &= !only || only == thing->item.layer;
        only = thing->item.layer;
    }

    SLIP_FOR_EACH_LAYER (layer, level->map) {
        bool is_floor = (is_alone && layer == only) ||
                        slip_name_sense(layer->name) == SLIP_SENSE_GROUND ||
                        slip_name_has_word(layer->name, " grass sand ");
        if (is_floor && slip_layer_fills_map(level->map, layer) &&
            !slip_layer_sky(level->map, layer) && !holds_walls(level, layer))
            return true;
    }
    return false;
}

void slip_guess_mode(SlipAdoption *adoption)
{
    adoption->mode = slip_trial_design(adoption, adoption->levels->pdata[0])->settings.mode;
    if (is_settled(adoption, "Mode"))
        return;

    bool has_platforms = false, has_ground = false, has_ship = false;
    SLIP_FOR_EACH (SlipTerm, term, adoption->terms) {
        has_platforms |= term->sense == SLIP_SENSE_ONE_WAY || term->sense == SLIP_SENSE_SLOPE ||
                         (term->sense == SLIP_SENSE_PLATFORM && term->kind != SLIP_TERM_TILE &&
                          !slip_name_has_word(term->name, " bridge "));
        has_ground |= term->sense == SLIP_SENSE_GROUND;
        has_ship |= term->role == SLIP_ROLE_START && term->sense == SLIP_SENSE_SHIP;
    }
    guint from_above = 0;
    SLIP_FOR_EACH (SlipAdoptedLevel, level, adoption->levels)
        from_above += is_seen_from_above(level);

    const char *reason = NULL;
    if (!has_platforms && has_ship && !has_ground)
        reason = _("The player is a ship.");
    else if (!has_platforms && 2 * from_above > adoption->levels->len)
        reason = _("The ground covers whole maps, so they are seen from above and nothing falls.");
    adoption->mode = slip_mode_for(reason == NULL, false);
    adoption->mode_reason =
        g_strdup(reason          ? reason
                 : has_platforms ? _("The maps speak of platforms or slopes.")
                                 : _("Nothing suggests a ship, or a view from above."));
}

static int compare_sides(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int side_at(GArray *sides, double share)
{
    g_array_sort(sides, compare_sides);
    return g_array_index(sides, int, (guint)(share * (sides->len - 1)));
}

/* The largest view of the usual shape that fits. */
static SlipPoint fit_view(SlipPoint usual, SlipPoint room)
{
    double aspect = usual.x / usual.y;
    double height = MIN(MIN(usual.y, room.y), MAX(room.x / aspect, LEAST_VIEW_HEIGHT));
    return (SlipPoint){MIN(room.x, floor(2 * height * aspect) / 2), floor(2 * height) / 2};
}

void slip_guess_view(SlipAdoption *adoption)
{
    const SlipLevelSettings *present =
        &slip_trial_design(adoption, adoption->levels->pdata[0])->settings;
    adoption->view = (SlipPoint){present->view_width, present->view_height};
    if (is_settled(adoption, "ViewWidth") || is_settled(adoption, "ViewHeight"))
        return;

    g_autoptr(GArray) widths = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) heights = g_array_new(FALSE, FALSE, sizeof(int));
    SLIP_FOR_EACH (SlipAdoptedLevel, level, adoption->levels) {
        SlipRect cells = slip_map_bounds(level->map);
        if (slip_adopted_level_is_played(level) && !slip_rect_is_empty(cells)) {
            g_array_append_val(widths, cells.width);
            g_array_append_val(heights, cells.height);
        }
    }
    if (widths->len == 0)
        return;

    SlipLevelSettings usual;
    slip_record_init(&slip_level_schema, &usual);
    SlipPoint small = {side_at(widths, 0.25), side_at(heights, 0.25)};
    SlipPoint large = {side_at(widths, 1), side_at(heights, 1)};
    const char *reason;
    if (slip_mode_traits(adoption->mode)->scrolls) {
        adoption->view = (SlipPoint){MIN(large.x, SLIP_MAX_SIZE), MIN(large.y, SLIP_MAX_SIZE)};
        reason = _("A ship stays inside the view, so it takes in the largest map.");
    } else if (small.x == large.x && small.y == large.y && large.x <= LARGEST_SCREEN.x &&
               large.y <= LARGEST_SCREEN.y && large.x <= WIDEST_SCREEN * large.y &&
               large.y <= 2 * large.x) {
        adoption->view = large;
        reason = _("Each map is one screen of this size.");
    } else {
        adoption->view = fit_view((SlipPoint){usual.view_width, usual.view_height}, small);
        reason = adoption->view.x == usual.view_width && adoption->view.y == usual.view_height
                     ? _("The usual view fits inside the maps.")
                     : _("A larger view would show past the edges of the smaller maps.");
    }
    adoption->view_reason = g_strdup(reason);
    slip_record_clear(&slip_level_schema, &usual);
}
