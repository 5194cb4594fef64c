/* A monkey that uses the editor at random. Each function below is one of its moves.
 *
 * Most moves do not wait for the window to come to rest, so the next one may land in the middle of
 * an animation. None asserts anything: the test fails on a warning, a critical or a crash. */
#pragma once

#include "gui/desk/desk.h"

typedef struct {
    GRand *random;
    SlipDesk *desk;
    GPtrArray *files; /* paths in the project, relative to it, as it was at first */
} SlipMonkey;

/* A number from 0 to count - 1, and an element of an array. */
#define SLIP_MONKEY_ROLL(monkey, count) g_rand_int_range((monkey)->random, 0, (int)(count))
#define SLIP_MONKEY_PICK(monkey, array) (array)[SLIP_MONKEY_ROLL(monkey, G_N_ELEMENTS(array))]

void slip_monkey_click(SlipMonkey *monkey);
void slip_monkey_scroll(SlipMonkey *monkey);
void slip_monkey_drag(SlipMonkey *monkey);
void slip_monkey_use_canvas(SlipMonkey *monkey);
void slip_monkey_drag_tab(SlipMonkey *monkey);
void slip_monkey_press_key(SlipMonkey *monkey);
void slip_monkey_press_shortcut(SlipMonkey *monkey);
void slip_monkey_hold_key(SlipMonkey *monkey);
void slip_monkey_type(SlipMonkey *monkey);
void slip_monkey_run_command(SlipMonkey *monkey);
void slip_monkey_resize(SlipMonkey *monkey);

/* What other programs do. */
void slip_monkey_open_level(SlipMonkey *monkey);
void slip_monkey_change_file(SlipMonkey *monkey);
void slip_monkey_move_file(SlipMonkey *monkey);
void slip_monkey_delete_file(SlipMonkey *monkey);
void slip_monkey_move_project(SlipMonkey *monkey);
void slip_monkey_restore_files(SlipMonkey *monkey);

/* The value for `files`. */
GPtrArray *slip_monkey_list_files(const char *project);
