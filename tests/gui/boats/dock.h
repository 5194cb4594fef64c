/* What a designer does to boats, and short ways to see what came of it. */
#pragma once

#include "gui/panels/fixture.h"
#include "ui/boats/deck_private.h"
#include "ui/boats/overlays.h"

/* A copy of tests/cases/boats, with the object tool in hand. */
SlipDesk *dock_new(void);

/* Opens a page of the drawer by its key, and fits the level into what is left of the canvas. */
GtkWidget *open_page(const char *keys, const char *type_name);

/* Of the level's first boat spawner. */
const SlipPlaced *spawner_of(SlipDesk *desk);
SlipRowHandles handles_of(SlipDesk *desk);

void drag_tiles(SlipDesk *desk, double from_x, double from_y, double to_x, double to_y);
void drag_knob(SlipDesk *desk, SlipPoint knob, double pixels);
double tile_size(SlipDesk *desk); /* on the canvas */

/* Places are on the boat. */
void aim_at_deck(double x, double y);
void drag_from_palette(const char *type, double x, double y);

/* As "0-50 Empty, 50-160 Drills", and as "drill 2,-3.5; drill 9,-4.5 left=false". */
char *ranges_text(SlipDesk *desk);
char *riders_text(SlipDesk *desk, const char *layout);

#define assert_text(call, wanted)                                                                  \
    do {                                                                                           \
        g_autofree char *actual = (call);                                                          \
        g_assert_cmpstr(actual, ==, (wanted));                                                     \
    } while (false)

void add_case_tests(void);
void add_editor_tests(void);
