#include "ui/boats/choice.h"

const SlipBoats *slip_choice_boats(const SlipLayoutChoice *choice)
{
    SlipDocument *document = slip_panel_document(choice->panel);
    return document ? slip_document_boats(document) : NULL;
}

const SlipPlaced *slip_choice_spawner(const SlipLayoutChoice *choice)
{
    return slip_boats_spawner(slip_choice_boats(choice), choice->spawner_id);
}

const SlipBoatPlan *slip_choice_plan(const SlipLayoutChoice *choice)
{
    const SlipPlaced *spawner = slip_choice_spawner(choice);
    return spawner ? slip_boat_spawner_plan(spawner, choice->layout) : NULL;
}

const SlipRider *slip_choice_rider(const SlipLayoutChoice *choice)
{
    const SlipBoatPlan *plan = slip_choice_plan(choice);
    bool exists = plan && choice->rider >= 0 && (guint)choice->rider < plan->layout->riders->len;
    return exists ? plan->layout->riders->pdata[choice->rider] : NULL;
}

SlipRiderAddress slip_choice_address(const SlipLayoutChoice *choice)
{
    return (SlipRiderAddress){choice->spawner_id, choice->layout, (guint)choice->rider};
}

static GStrv describe_riders(const SlipLayoutChoice *choice)
{
    const SlipBoatPlan *plan = slip_choice_plan(choice);
    guint count = plan ? plan->layout->riders->len : 0;
    GStrv texts = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        const SlipRider *rider = plan->layout->riders->pdata[i];
        texts[i] = g_strdup_printf("%s %g %g", rider->type, rider->x, rider->y);
    }
    return texts;
}

/* Riders have no ids. One is known by its type and place, or by being the only one that changed. */
void slip_choice_follow_rider(SlipLayoutChoice *choice)
{
    int was = choice->rider;
    if (was == SLIP_NO_RIDER)
        return;
    g_auto(GStrv) before = choice->riders;
    GStrv now = choice->riders = describe_riders(choice);
    bool others_stayed = g_strv_length(before) == g_strv_length(now);
    int found = SLIP_NO_RIDER;
    for (int i = 0; now[i]; i++) {
        others_stayed = others_stayed && (i == was || g_str_equal(now[i], before[i]));
        if (found != was && g_str_equal(now[i], before[was]))
            found = i;
    }
    choice->rider = others_stayed ? was : found;
    choice->is_new |= choice->rider == SLIP_NO_RIDER;
}

void slip_choose_rider(SlipLayoutChoice *choice, int index)
{
    choice->is_new |= index != choice->rider;
    g_strfreev(choice->riders);
    choice->riders = describe_riders(choice);
    choice->rider = index < (int)g_strv_length(choice->riders) ? index : SLIP_NO_RIDER;
    if (!slip_panel_is_refreshing(choice->panel))
        slip_panel_queue_refresh(choice->panel);
}

void slip_choose_layout(SlipLayoutChoice *choice, const char *name)
{
    char *copy = g_strdup(name);
    choice->is_new |= !g_str_equal(name, choice->layout);
    g_free(choice->layout);
    choice->layout = copy;
    slip_choose_rider(choice, SLIP_NO_RIDER);
}

void slip_choice_add_rider(SlipLayoutChoice *choice, const char *type, const SlipPoint *place)
{
    const SlipBoatPlan *plan = slip_choice_plan(choice);
    if (!plan)
        return;
    const SlipDesign *design = slip_choice_boats(choice)->design;
    SlipEntitySetup setup;
    slip_entity_setup_init(&setup, slip_entity_types_find(design->types, type));
    SlipPoint at = place ? *place : slip_rider_find_room(design, plan, &setup);
    slip_entity_setup_clear(&setup);

    int last = (int)plan->layout->riders->len;
    slip_edit_add_rider(slip_panel_document(choice->panel), slip_choice_address(choice), type, at);
    slip_choose_rider(choice, last);
}
