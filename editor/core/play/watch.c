#include "core/play/watch.h"

#include "game/scripts.h"
#include "sim/debug.h"
#include "sim/level/used_types.h"

#include <slipway/states.h>
#include <slipway/variables.h>

typedef struct {
    const SlipLevel *level;
    bool *is_mentioned; /* for each variable */
} Mentions;

static void note_mentions(const SlipScriptUse *use, void *data)
{
    const Mentions *mentions = data;
    g_autoptr(SlipScript) script = slip_script_use_parse(use);
    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        int variable = mention->kind == SLIP_ARGUMENT_VARIABLE
                           ? slip_level_find_variable(mentions->level, mention->name)
                           : SLIP_NONE;
        if (variable != SLIP_NONE)
            mentions->is_mentioned[variable] = true;
    }
}

static int compare_labels(const void *a, const void *b)
{
    return g_ascii_strcasecmp(((const SlipWatched *)a)->label, ((const SlipWatched *)b)->label);
}

static void add_variables(SlipWatch *watch, const bool *is_used)
{
    const SlipDesign *design = slip_level_design(watch->level);
    size_t count = slip_level_variable_count(watch->level);
    g_autofree bool *is_mentioned = g_new0(bool, count);
    Mentions mentions = {watch->level, is_mentioned};
    for (guint i = 0; i < design->scripts->len; i++)
        note_mentions(&g_array_index(design->scripts, SlipScriptUse, i), &mentions);
    for (guint i = 0; i < design->types->types->len; i++) {
        if (is_used[i])
            slip_type_visit_scripts(design->types->types->pdata[i], note_mentions, &mentions);
    }

    for (uint32_t i = 0; i < count; i++) {
        const char *name = slip_level_variable(watch->level, i).name;
        SlipWatched item = {
            g_intern_string(name), {.variable = (char *)name}, SLIP_NONE, .index = i};
        if (is_mentioned[i])
            g_array_append_val(watch->items, item);
    }
    g_array_sort(watch->items, compare_labels);
}

static void add_states(SlipWatch *watch, const bool *is_used)
{
    const SlipLevel *level = watch->level;
    const SlipDesign *design = slip_level_design(level);
    guint variable_count = watch->items->len;
    for (uint32_t i = 0; i < level->placements.count; i++) {
        const SlipPlacementPlan *plan = slip_placement_plan(level, i);
        const SlipKit *kit = slip_kit(level, plan->kit);
        const SlipPlaced *placed = slip_design_find(design, plan->origin.id);
        if (!slip_kit_has_states(kit))
            continue;
        const SlipEntityType *type = design->types->types->pdata[kit->type_index];
        const char *name = placed && *placed->object->name ? placed->object->name : type->name;
        SlipWatched item = {
            g_intern_string(name), {.object = plan->origin.id}, kit->type_index, .index = i};
        g_array_append_val(watch->items, item);
    }

    /* These come and go, so they are last, where they push nothing aside. */
    for (uint32_t i = 0; i < level->types.count; i++) {
        char *name = ((const SlipEntityType *)design->types->types->pdata[i])->name;
        SlipWatched item = {g_intern_string(name), {.type = name}, .type = (int)i};
        if (is_used[i] && slip_level_state_count(level, item.type) > 0)
            g_array_append_val(watch->items, item);
    }
    if (watch->items->len == variable_count)
        return;

    watch->of_placement = g_new(const char *, level->placements.count);
    watch->of_type = g_new(const char *, level->types.count);
}

SlipWatch *slip_watch_new(SlipLevel *level)
{
    SlipWatch *watch = g_new0(SlipWatch, 1);
    watch->level = slip_level_ref(level);
    watch->items = g_array_new(FALSE, FALSE, sizeof(SlipWatched));
    if (level->variables.count == 0 && level->states.count == 0)
        return watch;

    g_autofree bool *is_used = slip_level_used_types(level);
    add_variables(watch, is_used);
    if (level->states.count > 0)
        add_states(watch, is_used);
    return watch;
}

void slip_watch_free(SlipWatch *watch)
{
    if (!watch)
        return;
    g_free(watch->of_placement);
    g_free(watch->of_type);
    g_array_unref(watch->items);
    slip_level_unref(watch->level);
    g_free(watch);
}

void slip_watch_read(SlipWatch *watch, const SlipWorld *world)
{
    if (watch->of_type)
        slip_world_read_states(world, watch->of_placement, watch->of_type);
    for (guint i = 0; i < watch->items->len; i++) {
        SlipWatched *item = &g_array_index(watch->items, SlipWatched, i);
        SlipWatched before = *item;
        if (item->type == SLIP_NONE)
            item->value = slip_world_variable_values(world)[item->index];
        else
            item->state =
                item->target.object ? watch->of_placement[item->index] : watch->of_type[item->type];
        item->has_changed =
            item->value != before.value ||
            (item->state && before.state && !g_str_equal(item->state, before.state));
    }
}

char *slip_watched_say(const char *state, double value)
{
    /* Adding 0 turns -0 into 0. */
    return state && *state ? g_strdup(state) : g_strdup_printf("%.8g", value + 0.0);
}

const SlipRunOverride *slip_watched_override(const SlipWatched *item, const SlipReplay *script,
                                             uint32_t step)
{
    for (uint32_t i = script->overrides.count; i-- > 0;) {
        const SlipRunOverride *override = &script->overrides.items[i];
        if ((uint32_t) override->step <= step &&
            slip_overrides_share_target(override, &item->target))
            return override;
    }
    return NULL;
}
