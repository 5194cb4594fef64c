/* Runs the real slipway-cli, as a user's script would. */
#pragma once

#include "base/json.h"
#include "support/support.h"

/* `arguments` is split as a shell would, and the program runs in `folder`. */
SlipRun *run_cli(const char *folder, const char *arguments);

/* The same for a command that must succeed. The second adds --json, and parses what it prints. */
char *cli_output(const char *folder, const char *arguments);
cJSON *cli_json(const char *folder, const char *arguments);

/* Asserts a command's exit status, and part of what it prints on either stream. */
void assert_ends_with(const char *folder, const char *arguments, int status, const char *message);

/* A scratch folder that holds copies of tests/cases: boats, pool and wave. */
SlipScratch *copy_cases(void);

/* Replaces text that a file must hold. */
void edit_file(const char *folder, const char *name, const char *before, const char *after);

void make_link(const char *folder, const char *name, const char *target);

double number_of(const cJSON *object, const char *key);
const char *text_of(const cJSON *object, const char *key);

/* The items of a list under `key` that are of `type`, borrowed. */
GPtrArray *items_of_type(const cJSON *root, const char *key, const char *type);

void add_adopt_tests(void);
void add_bake_tests(void);
void add_case_tests(void);
void add_command_tests(void);
void add_export_tests(void);
void add_far_and_large_tests(void);
void add_first_release_tests(void);
void add_journey_tests(void);
void add_media_tests(void);
void add_overwrite_tests(void);
void add_private_file_tests(void);
void add_proof_tests(void);
void add_run_tests(void);
void add_solve_tests(void);
void add_verdict_tests(void);
