/* Every reader of files, in the form that a fuzzer needs: a function of some bytes that aborts
 * when a rule is broken. Besides not crashing, a reader must explain a refusal, and whatever it
 * accepts must save, read back, and save again the same. */
#pragma once

#include "base/files.h"

typedef struct {
    const char *name;
    /* Reads the input and writes it again. NULL with no error when there is nothing to write. */
    GBytes *(*resave)(SlipFiles *files, GError **error);
    const char *const *seed_files; /* in the checkout; ends with NULL, or is NULL */
    GBytes *(*make_seed)(void);    /* for a format that is not kept as a sample; or NULL */
} SlipFuzzReader;

/* Ends with a NULL name. */
extern const SlipFuzzReader slip_fuzz_readers[];

/* Returns whether the input was accepted. */
bool slip_fuzz_feed(const SlipFuzzReader *reader, GBytes *input, GError **refusal);

/* Sound inputs to start from, as GBytes. */
GPtrArray *slip_fuzz_seeds(const SlipFuzzReader *reader);
