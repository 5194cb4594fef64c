/* slipway-cli: what its commands have in common. Each command is one file and one line in main.c.
 *
 * Results go to standard output, and faults to standard error. */
#pragma once

#include "base/json.h"
#include "game/overwrite.h"
#include "pack/source.h"
#include "schema/fields.h"
#include "sim/sim.h"

#include <stdio.h>

typedef enum {
    SLIP_EXIT_SUCCESS = 0, /* warnings included, unless --strict is given */
    SLIP_EXIT_PROBLEM = 1, /* in the input */
    SLIP_EXIT_USAGE = 2,
} SlipExit;

typedef struct SlipCliCommand SlipCliCommand;

struct SlipCliCommand {
    const char *name;
    const char *operands; /* one word for each, as in "IN OUT" */
    const char *summary;  /* N_() */
    /* `arguments` starts with the command's name. */
    SlipExit (*run)(const SlipCliCommand *command, char **arguments);
};

extern const SlipCliCommand slip_new_command;
extern const SlipCliCommand slip_adopt_command;
extern const SlipCliCommand slip_check_command;
extern const SlipCliCommand slip_run_command;
extern const SlipCliCommand slip_convert_command;
extern const SlipCliCommand slip_render_command;
extern const SlipCliCommand slip_pack_command;
extern const SlipCliCommand slip_unpack_command;
extern const SlipCliCommand slip_bake_command;
extern const SlipCliCommand slip_verify_command;
extern const SlipCliCommand slip_solve_command;
extern const SlipCliCommand slip_tiled_project_command;

/* Reads the options, which may be NULL, and returns the operands. After --help or --version it
 * ends the program. After wrong usage it says so, and returns NULL. */
GStrv slip_cli_parse(const SlipCliCommand *command, const GOptionEntry *options, char **arguments);

/* Options are read as text and then parsed here, so that they mean the same under any locale.
 * NULL text leaves the value alone. After a wrong one they say so, and return false. */
bool slip_cli_parse_number(const SlipCliCommand *command, const char *option, const char *text,
                           double min, double max, double *value);
bool slip_cli_parse_view(const SlipCliCommand *command, const char *text, SlipPoint *corner);

/* A level counts from 1. Without the option, `number` stays 0. */
bool slip_cli_parse_level(const SlipCliCommand *command, const char *text, int *number);

#define SLIP_CLI_LEVEL_OPTION(text)                                                                \
    {                                                                                              \
        "level", 0, 0, G_OPTION_ARG_STRING, (text),                                                \
            N_("Pick a level of a project or pack, counting from 1"), "N"                          \
    }

/* Each says what is wrong, and returns the exit status for it. `command` may be NULL. */
SlipExit slip_cli_misuse(const SlipCliCommand *command, const char *format, ...)
    G_GNUC_PRINTF(2, 3);
SlipExit slip_cli_fail(const GError *error);

/* Whether a command may write this. If not, it says why. */
bool slip_cli_may_write(SlipOutput output);

/* A path as the user would type it: from the working directory, when it lies under that. */
char *slip_cli_display_path(const char *path);

/* Escapes control characters: names come from files, and must not break the line or steer the
 * terminal. */
void slip_cli_print_line(FILE *stream, const char *text);

/* A line on a terminal, for work that lasts. Call the first as often as you like, with the share
 * that is done, and the second before printing anything else. */
void slip_cli_show_progress(const char *activity, double share);
void slip_cli_end_progress(void);

/* One line each: "file:line: error: what is wrong". */
void slip_cli_print_problems(FILE *stream, const SlipProblems *problems);
const char *slip_cli_severity_name(SlipSeverity severity);

void slip_cli_print_json(const cJSON *root);
void slip_cli_print_version(void);

/* The level, ready to run. Its warnings, or all of its errors, are printed. */
SlipLevel *slip_cli_open_level(const char *path, int number);

/* Whether a command is to take all of a project's levels. */
static inline bool slip_cli_takes_all(const SlipSource *source, int number)
{
    return number == 0 && !source->level_path;
}

/* Every problem of one level, or with number 0 of all that `source` stands for. */
SlipProblems *slip_cli_check(const SlipSource *source, int number);
