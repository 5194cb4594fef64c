/* A short, seeded run of every fuzz target, which needs no fuzzer. */

#include "readers.h"

#include "support/support.h"

#define MUTATIONS_PER_SEED 100

static const char *const awkward_words[] = {
    "-1", "0", "1e9", "4294967296", "NaN", "\"", "&", "[]", "null", "\xff", "../",
};

static GBytes *mutate(GBytes *seed, GRand *random)
{
    GString *text = g_string_new_len(g_bytes_get_data(seed, NULL), g_bytes_get_size(seed));
    int at = g_rand_int_range(random, 0, (int)text->len);

    if (g_rand_int_range(random, 0, 4) == 0) {
        int length = g_rand_int_range(random, 1, 40);
        g_string_erase(text, at, MIN(length, (int)text->len - at));
    } else {
        /* A changed number leaves the file well formed, and so gets further. */
        at += (int)strcspn(text->str + at, "0123456789");
        g_string_erase(text, at, (gssize)strspn(text->str + at, "0123456789"));
        g_string_insert(text, at,
                        awkward_words[g_rand_int_range(random, 0, G_N_ELEMENTS(awkward_words))]);
    }
    return g_string_free_to_bytes(text);
}

static void test_damaged_input_is_refused_or_saves_soundly(const void *data)
{
    const SlipFuzzReader *reader = data;
    g_autoptr(GPtrArray) seeds = slip_fuzz_seeds(reader);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int refusals = 0;

    for (guint i = 0; i < seeds->len; i++) {
        g_autoptr(GError) error = NULL;

        slip_fuzz_feed(reader, seeds->pdata[i], &error);
        g_assert_no_error(error);
        for (int round = 0; round < MUTATIONS_PER_SEED; round++) {
            g_autoptr(GBytes) input = mutate(seeds->pdata[i], random);
            refusals += !slip_fuzz_feed(reader, input, NULL);
        }
    }
    g_assert_cmpint(refusals, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const SlipFuzzReader *reader = slip_fuzz_readers; reader->name; reader++) {
        g_autofree char *name =
            g_strdup_printf("/%s/damaged_input_is_refused_or_saves_soundly", reader->name);
        g_test_add_data_func(name, reader, test_damaged_input_is_refused_or_saves_soundly);
    }
    return g_test_run();
}
