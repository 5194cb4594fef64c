/* The layout and the rider that the Boats page is on, and the parts of the page that share them.
 *
 * The choice holds names and numbers, so it outlives any edit. Changing it refreshes the page. */
#pragma once

#include "core/boats/riders.h"
#include "ui/context/panel.h"

#define SLIP_NO_RIDER (-1)

typedef struct {
    SlipPanel *panel;
    guint32 spawner_id;
    char *layout; /* never NULL */
    int rider;
    GStrv riders; /* the type and place of each in the layout, when `rider` was last right */
    bool is_new;  /* it was made since the page last showed it */
} SlipLayoutChoice;

/* Each is NULL when what was chosen is gone, and is borrowed until the next edit. */
const SlipBoats *slip_choice_boats(const SlipLayoutChoice *choice);
const SlipPlaced *slip_choice_spawner(const SlipLayoutChoice *choice);
const SlipBoatPlan *slip_choice_plan(const SlipLayoutChoice *choice);
const SlipRider *slip_choice_rider(const SlipLayoutChoice *choice);

SlipRiderAddress slip_choice_address(const SlipLayoutChoice *choice);

void slip_choose_layout(SlipLayoutChoice *choice, const char *name);
void slip_choose_rider(SlipLayoutChoice *choice, int index);

/* For after each change to the document: finds the chosen rider again, or else chooses none. */
void slip_choice_follow_rider(SlipLayoutChoice *choice);

/* Adds a rider to the layout and chooses it. With a NULL `place` it goes where there is room. */
void slip_choice_add_rider(SlipLayoutChoice *choice, const char *type, const SlipPoint *place);

/* The choice of the Boats page that holds `widget`, or is it. */
SlipLayoutChoice *slip_choice_of(GtkWidget *widget);

/* The page's actions: those named "layout." and "rider.", and "boats.place-spawner". */
void slip_layout_actions_install(GtkWidgetClass *class);
void slip_layout_actions_update(const SlipLayoutChoice *choice);

/* The first chunk that a layout can be built on, or NULL. */
const SlipPlaced *slip_first_hull(const SlipBoats *boats);

/* Fills `box` with the fields of the chosen rider or else layout, which borrow the choice. */
void slip_layout_form_show(GtkBox *box, SlipLayoutChoice *choice);
