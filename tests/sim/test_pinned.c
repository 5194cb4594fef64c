/* Long runs whose every tick must come out the same under each compiler, on each machine.
 *
 * If a hash here has to change, so do the rules: raise SLIP_RULES_VERSION with it. */
#include "showcase.h"

#define TEN_MINUTES (10 * 60 * SLIP_TICKS_PER_SECOND)

typedef struct {
    const char *mode;
    uint64_t seed;
    uint64_t level_hash, digest;
} Pin;

static const Pin PINS[] = {
    {"Mode=platformer", 1, 0x2402dec5195334a3, 0x5fcc5b70fa47bfc4},
    {"Mode=platformer", 2, 0x2402dec5195334a3, 0x737b124d67e1476e},
    {"Mode=shooter", 1, 0x0bf118ca4a89c74f, 0x897428954f4b65e0},
    {"Mode=shooter", 2, 0x0bf118ca4a89c74f, 0xd17039e22ca71a4e},
};

/* A run that had stopped doing things would pin nothing. */
static void assert_eventful(const SlipWorld *world)
{
    static const char *const types[] = {"bullet",    "missile",    "gull",
                                        "explosion", "brute-shot", "wake"};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        if (pool_of(world, types[i], "level").peak == 0)
            g_error("the run has no %s", types[i]);
    }
    g_assert_cmpuint(pool_of(world, "drill", "boats").overflows, >, 0);
    g_assert_cmpint(slip_world_status(world).score, >, 1000);
    g_assert_cmpint(slip_world_status(world).lives, <, 95);
}

static void test_ten_minutes(const void *data)
{
    const Pin *pin = data;
    Scene scene = showcase(pin->mode, NULL);
    scene.options.seed = pin->seed;
    g_autoptr(SlipWorld) world = scene_world(scene);
    uint64_t digest = wander(world, TEN_MINUTES);
    assert_eventful(world);
    g_assert_cmphex(slip_level_hash(slip_world_level(world)), ==, pin->level_hash);
    g_assert_cmphex(digest, ==, pin->digest);
}

static void test_the_sample_of_version_1_plays_and_prints_as_it_did(void)
{
    g_autofree char *path = slip_test_source_path("tests/sim/samples/version-1.slipreplay");
    g_autoptr(SlipLevel) level = scene_level(showcase("Mode=platformer", NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(SlipReplay) replay = slip_replay_load(path, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(slip_replay_length(replay), ==, 600);

    SlipReplayReport report = slip_replay_verify(replay, level);
    g_assert_null(slip_replay_explain(&report));

    g_autoptr(GBytes) bytes = slip_replay_print(replay);
    g_autofree char *printed = slip_test_text(bytes);
    g_autofree char *kept = slip_test_read(path);
    g_assert_cmpstr(printed, ==, kept);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(PINS); i++) {
        g_autofree char *name = g_strdup_printf("/pinned/ten_minutes/%s/%u",
                                                strchr(PINS[i].mode, '=') + 1, (guint)PINS[i].seed);
        g_test_add_data_func(name, &PINS[i], test_ten_minutes);
    }
    SLIP_ADD_TEST("/pinned", the_sample_of_version_1_plays_and_prints_as_it_did);
    return g_test_run();
}
