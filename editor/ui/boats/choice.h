/* The layout and the rider that the Boats page is on, which all its parts share.
 *
 * It holds names and numbers, so it outlives any edit. A part that changes it asks the panel for a
 * refresh. */
#pragma once

#include "core/boats/riders.h"
#include "ui/context/panel.h"

#define SLIP_NO_RIDER (-1)

typedef struct {
    SlipPanel *panel;
    guint32 spawner_id;
    char *layout; /* never NULL */
    int rider;
    bool is_new; /* it was made since the page last showed it */
} SlipLayoutChoice;

/* Each is NULL when what was chosen is gone, and is borrowed until the next edit. */
const SlipBoats *slip_choice_boats(const SlipLayoutChoice *choice);
const SlipPlaced *slip_choice_spawner(const SlipLayoutChoice *choice);
const SlipBoatPlan *slip_choice_plan(const SlipLayoutChoice *choice);
const SlipRider *slip_choice_rider(const SlipLayoutChoice *choice);

SlipRiderAddress slip_choice_address(const SlipLayoutChoice *choice);

void slip_choose_layout(SlipLayoutChoice *choice, const char *name);
void slip_choose_rider(SlipLayoutChoice *choice, int index);

/* Adds a rider to the layout and chooses it. With a NULL `place` it goes where there is room. */
void slip_choice_add_rider(SlipLayoutChoice *choice, const char *type, const SlipPoint *place);

/* The choice of the Boats page that holds `widget`, or is it. */
SlipLayoutChoice *slip_choice_of(GtkWidget *widget);
