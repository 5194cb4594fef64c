/* Watching a run's variables and states, and setting them by hand. */

#include "core/play/trail.h"
#include "publish/proof.h"
#include "sim/scene.h"

#define SECOND SLIP_TICKS_PER_SECOND

#define TYPES                                                                                      \
    "{'types': {'kraken': {'base': 'warden', 'states': {"                                          \
    "  'calm': {'next': [{'when': 'keys > 1', 'state': 'angry'}]},"                                \
    "  'angry': {'onEnter': 'roars += 1'}}},"                                                      \
    " 'player': {'states': {'small': {}, 'big': {}}},"                                             \
    " 'unseen': {'base': 'coin', 'onCollect': 'elsewhere = 1'}}}"

/* The kraken is object 4, and far off the battlefield. */
#define OBJECTS                                                                                    \
    PLAYER_AT(5)                                                                                   \
    "coin 9,19.5 OnCollect=[keys += 1]; Goal 14,17 1x3 When=[open]; kraken@Boss 150,10"

static SlipLevel *keep(void)
{
    return scene_level((Scene){.tiles = FLOOR, .objects = OBJECTS, .entities = TYPES});
}

static SlipRecording *begin(SlipLevel *level)
{
    g_autoptr(SlipReplay) script = slip_script_new(&(SlipWorldOptions){0});
    return slip_recording_new(level, script);
}

static void hold(SlipRecording *recording, int ticks, SlipInput input)
{
    for (int i = 0; i < ticks; i++)
        g_assert_true(slip_recording_step(recording, input));
}

static void set(SlipRecording *recording, const char *variable, double value)
{
    slip_recording_override(recording,
                            &(SlipRunOverride){.variable = (char *)variable, .value = value});
}

static char *watched(const SlipRecording *recording)
{
    const SlipWatch *watch = slip_recording_watch(recording);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < watch->items->len; i++) {
        const SlipWatched *item = slip_watched_at(watch, i);
        g_autofree char *value = slip_watched_say(item->state, item->value);
        if (item->type == SLIP_NONE || item->state)
            g_string_append_printf(text, "%s%s=%s", text->len ? " " : "", item->label, value);
    }
    return g_string_free(text, FALSE);
}

#define assert_watched(recording, expected)                                                        \
    do {                                                                                           \
        g_autofree char *actual = watched(recording);                                              \
        g_assert_cmpstr(actual, ==, expected);                                                     \
    } while (false)

static void test_a_level_shows_only_the_values_that_it_uses(void)
{
    g_autoptr(SlipLevel) level = keep();
    g_autoptr(SlipRecording) run = begin(level);
    assert_watched(run, "keys=0 open=0 roars=0 Boss=calm player=small");

    g_autoptr(SlipLevel) plain = scene_level((Scene){
        .objects = PLAYER_AT(5),
        .entities = "{'types': {'a': {'base': 'coin', 'onHit': 'x = 1', 'states': {'b': {}}}}}"});
    g_autoptr(SlipRecording) plain_run = begin(plain);
    g_assert_cmpuint(slip_recording_watch(plain_run)->items->len, ==, 0);
}

static void test_changes_are_marked_until_another_way_is_played(void)
{
    g_autoptr(SlipLevel) level = keep();
    g_autoptr(SlipRecording) run = begin(level);
    hold(run, SECOND, SLIP_INPUT_RIGHT);
    const GArray *changes = slip_recording_changes(run);
    g_assert_cmpuint(changes->len, ==, 1);
    SlipValueChange change = g_array_index(changes, SlipValueChange, 0);
    g_assert_cmpstr(change.label, ==, "keys");

    slip_recording_seek(run, change.tick);
    assert_watched(run, "keys=1 open=0 roars=0 Boss=calm player=small");
    slip_recording_seek(run, change.tick - 1);
    assert_watched(run, "keys=0 open=0 roars=0 Boss=calm player=small");
    slip_recording_seek(run, 0);
    hold(run, 1, 0);
    g_assert_cmpuint(changes->len, ==, 0);
}

static void test_a_value_set_by_hand_shows_at_once_and_rewinds(void)
{
    g_autoptr(SlipLevel) level = keep();
    g_autoptr(SlipRecording) run = begin(level);
    hold(run, 40, 0);
    set(run, "keys", 7);
    set(run, "Keys", 0.5);
    slip_recording_override(run, &(SlipRunOverride){.type = "player", .state = "big"});
    assert_watched(run, "keys=0.5 open=0 roars=0 Boss=calm player=big");
    g_assert_cmpuint(slip_recording_script(run)->overrides.count, ==, 2);
    hold(run, SECOND, SLIP_INPUT_RIGHT);
    guint64 hash = slip_world_hash(slip_recording_world(run));

    slip_recording_seek(run, 39);
    assert_watched(run, "keys=0 open=0 roars=0 Boss=calm player=small");
    slip_recording_seek(run, 40 + SECOND);
    g_assert_cmphex(slip_world_hash(slip_recording_world(run)), ==, hash);
    g_assert_false(slip_run_is_unaided(slip_recording_script(run)));

    slip_recording_seek(run, 39);
    hold(run, 5, 0);
    assert_watched(run, "keys=0 open=0 roars=0 Boss=calm player=small");
    g_assert_true(slip_run_is_unaided(slip_recording_script(run)));
}

static void test_a_state_is_entered_once_wherever_its_entity_is(void)
{
    g_autoptr(SlipLevel) level = keep();
    for (int start = 5; start <= 140; start += 135) {
        g_autoptr(SlipReplay) script =
            slip_script_new(&(SlipWorldOptions){.has_start = true, .start = {start, 19}});
        slip_replay_add_override(script, &(SlipRunOverride){.object = 4, .state = "angry"});
        g_autoptr(SlipRecording) run = slip_recording_new(level, script);
        assert_watched(run, "keys=0 open=0 roars=0 Boss=angry player=small");
        hold(run, 5, 0);
        slip_recording_seek(run, 3);
        g_assert_cmpfloat(slip_world_variable(slip_recording_world(run), "roars"), ==, start > 100);
    }
}

static void test_a_value_set_by_hand_survives_an_edit(void)
{
    g_autoptr(SlipLevel) level = keep();
    g_autoptr(SlipLevel) edited = scene_level(
        (Scene){.tiles = FLOOR, .objects = OBJECTS "; coin 3,3 When=[added]", .entities = TYPES});
    g_autoptr(SlipRecording) run = begin(level);
    hold(run, 10, 0);
    set(run, "open", 1);
    slip_recording_override(run, &(SlipRunOverride){.object = 4, .state = "angry"});
    hold(run, 10, 0);
    slip_recording_set_level(run, edited);
    assert_watched(run, "added=0 keys=0 open=1 roars=0 Boss=angry player=small");
    set(run, "added", 2);
    hold(run, 30, 0);
    assert_watched(run, "added=2 keys=0 open=1 roars=0 Boss=angry player=small");
    slip_recording_seek(run, 9);
    assert_watched(run, "added=0 keys=0 open=0 roars=0 Boss=calm player=small");
    slip_recording_seek(run, 50);
    assert_watched(run, "added=2 keys=0 open=1 roars=0 Boss=angry player=small");
}

static void test_such_a_run_replays_from_its_file_and_is_no_proof(void)
{
    g_autoptr(SlipLevel) level = keep();
    g_autoptr(SlipRecording) run = begin(level);
    hold(run, 30, 0);
    set(run, "open", 1);
    slip_recording_override(run, &(SlipRunOverride){.type = "player", .state = "big"});
    hold(run, 2 * SECOND, SLIP_INPUT_RIGHT);
    g_autoptr(SlipTrail) trail = slip_trail_new(level, slip_recording_script(run), NULL);
    g_assert_cmpint(trail->outcome, ==, SLIP_OUTCOME_WON);

    g_autoptr(SlipReplay) recorded = slip_script_record(slip_recording_script(run), level);
    g_autoptr(GBytes) bytes = slip_replay_print(recorded);
    g_autoptr(SlipReplay) read = slip_replay_parse(bytes, "/run.slipreplay", NULL);
    SlipReplayReport report = slip_replay_verify(read, level);
    g_assert_cmpint(report.outcome, ==, SLIP_OUTCOME_WON);
    g_assert_false(report.diverged);

    g_autoptr(GError) error = NULL;
    g_assert_false(slip_proof_store(level, read, false, &error));
    slip_assert_contains(error->message, "set by hand");
}

static void test_an_override_must_say_what_it_sets(void)
{
    static const char text[] = "{\"inputs\": [],\n\"overrides\": [{\"state\": \"big\"}]}";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, sizeof text - 1);
    g_autoptr(GError) error = NULL;
    g_assert_null(slip_replay_parse(bytes, "/run.slipreplay", &error));
    slip_assert_contains(error->message, "“object” or a “type”");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/overrides", a_level_shows_only_the_values_that_it_uses);
    SLIP_ADD_TEST("/overrides", changes_are_marked_until_another_way_is_played);
    SLIP_ADD_TEST("/overrides", a_value_set_by_hand_shows_at_once_and_rewinds);
    SLIP_ADD_TEST("/overrides", a_state_is_entered_once_wherever_its_entity_is);
    SLIP_ADD_TEST("/overrides", a_value_set_by_hand_survives_an_edit);
    SLIP_ADD_TEST("/overrides", such_a_run_replays_from_its_file_and_is_no_proof);
    SLIP_ADD_TEST("/overrides", an_override_must_say_what_it_sets);
    return g_test_run();
}
