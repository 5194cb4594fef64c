/* What every test program needs: scratch folders, sample files, and programs to run. */
#pragma once

#include "base/files.h"

#include <string.h>

/* Registers test_RULE() as AREA/RULE. */
#define SLIP_ADD_TEST(area, rule) g_test_add_func(area "/" #rule, test_##rule)

#define slip_assert_contains(text, part)                                                           \
    do {                                                                                           \
        if (!strstr((text), (part)))                                                               \
            g_assert_cmpstr((text), ==, (part));                                                   \
    } while (false)

/* A path in the checkout, or in the build folder. */
char *slip_test_source_path(const char *relative);
char *slip_test_build_path(const char *relative);

/* A path among the public Tiled maps. Without them, skips the test and returns NULL. */
char *slip_test_public_map(const char *relative);

/* The path of an empty folder that g_autoptr deletes with all that it holds. */
typedef char SlipScratch;
SlipScratch *slip_scratch_new(void);
void slip_scratch_free(SlipScratch *scratch);

/* Each returns the new path, and makes the folders on the way to it. */
char *slip_scratch_write(const SlipScratch *scratch, const char *relative, const char *text);
char *slip_scratch_copy(const SlipScratch *scratch, const char *relative, const char *original);

/* Files in memory, from pairs of absolute path and text that end with NULL. */
SlipFiles *slip_test_files(const char *path, ...) G_GNUC_NULL_TERMINATED;

/* The text of a file that must exist, or of some bytes. */
char *slip_test_read(const char *path);
char *slip_test_text(GBytes *bytes);

/* Where some editor keeps a recovery draft of a file, or NULL. */
char *slip_test_find_draft(const char *path);
bool slip_test_has_draft(const char *path);

typedef struct {
    int status; /* the exit status, or -1 after a signal */
    char *out, *err;
} SlipRun;

/* Runs a program to its end. The arguments end with NULL. */
SlipRun *slip_test_run(const char *program, ...) G_GNUC_NULL_TERMINATED;
void slip_run_free(SlipRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipScratch, slip_scratch_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipRun, slip_run_free)
