/* What the tests of the wave editor share. */
#pragma once

#include "game/waves.h"
#include "gui/desk/desk.h"

/* The editor on a level of 40 × 23 cells with no tiles, and `objects` as the XML of its objects. A
 * file called wave.json lies beside it if `wave` is not NULL. */
SlipDesk *slip_wave_desk_new(const char *objects, const char *wave);

/* A wave object with id 1 at (4, 3), that names wave.json; and a file for it that dives. */
#define SLIP_ONE_WAVE                                                                              \
    "<object id='1' type='Wave' x='64' y='48'><properties>"                                        \
    "<property name='File' value='wave.json'/></properties><point/></object>"
#define SLIP_DIVING_WAVE                                                                           \
    "{\"cells\": [[\"scout\", \"brute\", \"lancer\"], [null, \"warden\", null]],"                  \
    " \"spacing\": [3, 2], \"motion\": {\"kind\": \"sway\", \"width\": 10, \"drop\": 1},"          \
    " \"dive\": {\"interval\": 1, \"path\": [[0, 0], [-4, 5], [2, 12], [8, 6]]}}"

/* The file of the level's wave of this index, as the document has it now. */
SlipWaveFile *slip_desk_wave(SlipDesk *desk, guint index);

/* The first letters of the first wave's cells, as in "sbl/.w.", and its path, as in "0,0 -4,5". */
void slip_assert_cells(SlipDesk *desk, const char *expected);
void slip_assert_dive(SlipDesk *desk, const char *expected);

guint slip_desk_steps(SlipDesk *desk);
