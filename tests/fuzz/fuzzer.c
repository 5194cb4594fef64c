/* The libFuzzer target for the reader that SLIP_FUZZ_READER names. */

#include "readers.h"

#include "support/support.h"

#include <stdint.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const SlipFuzzReader *reader = slip_fuzz_readers;

/* Finds the reader, and puts its seeds where tests/fuzz/run keeps the corpus. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    while (g_strcmp0(reader->name, SLIP_FUZZ_READER) != 0) {
        g_assert_nonnull(reader->name);
        reader++;
    }

    g_autoptr(GPtrArray) seeds = slip_fuzz_seeds(reader);
    g_autofree char *corpus = slip_test_build_path("corpus/" SLIP_FUZZ_READER);
    g_assert_no_errno(g_mkdir_with_parents(corpus, 0755));
    for (guint i = 0; i < seeds->len; i++) {
        g_autofree char *path = g_strdup_printf("%s/seed-%u", corpus, i);
        g_assert_true(slip_file_save(path, seeds->pdata[i], NULL));
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);

    slip_fuzz_feed(reader, input, NULL);
    return 0;
}
