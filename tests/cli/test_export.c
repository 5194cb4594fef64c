/* Exporting and unpacking. tests/game has what goes into a pack, and which packs are refused. */
#include "walk.h"

#include "pack/source.h"
#include "publish/export.h"

#include <SDL_image.h>

static SlipSource *open_in(const SlipScratch *scratch, const char *name)
{
    g_autofree char *path = g_build_filename(scratch, name, NULL);
    g_autoptr(GError) error = NULL;
    SlipSource *source = slip_source_open(path, &error);
    g_assert_no_error(error);
    return source;
}

static GBytes *read_beside_project(const SlipSource *source, const char *name)
{
    g_autofree char *path = slip_files_resolve(source->files, source->project->path, name);
    return slip_files_read(source->files, path, NULL);
}

static void assert_same_bytes(const SlipScratch *scratch, const char *first, const char *second)
{
    g_autoptr(SlipSource) game = open_in(scratch, "game");
    g_autoptr(GBytes) one = read_beside_project(game, first);
    g_autoptr(GBytes) other = read_beside_project(game, second);
    g_assert_true(g_bytes_equal(one, other));
}

static void test_an_unproven_level_warns_unless_proof_is_required(void)
{
    g_autoptr(SlipScratch) scratch = walk_project();
    walk_prove(scratch, 0, false);
    assert_ends_with(scratch, "pack game a.slippack --require-proof", 1,
                     "game/two.tmx: error: The level has no proof");
    assert_ends_with(scratch, "check a.slippack", 1, "no pack here");
    assert_ends_with(scratch, "pack game a.slippack", 0, "game/two.tmx: warning: ");

    walk_prove(scratch, 1, false);
    assert_ends_with(scratch, "pack game a.slippack --require-proof", 0, "Packed 2 levels");
    assert_ends_with(scratch, "verify a.slippack", 0, "a.slippack/two.tmx: Proven");
}

static void test_a_proof_that_no_longer_wins_stays_out(void)
{
    g_autoptr(SlipScratch) scratch = walk_project();
    walk_prove(scratch, 0, false);
    walk_break_first(scratch);
    assert_ends_with(scratch, "pack game a.slippack", 0, "no longer wins");
    assert_ends_with(scratch, "verify a.slippack --level 1", 1, "no proof");
}

static void test_the_manifest_has_the_details_and_the_order(void)
{
    g_autoptr(SlipScratch) scratch = walk_project();
    edit_file(scratch, "game/slipway.json", "\"one.tmx\", \"two.tmx\"", "\"two.tmx\", \"one.tmx\"");
    g_free(
        cli_output(scratch, "pack game a.slippack --author '港 \"&\"' --release 2 --license MIT"));

    g_autoptr(SlipSource) pack = open_in(scratch, "a.slippack");
    g_assert_cmpstr(pack->project->title, ==, "Walk");
    g_assert_cmpstr(pack->project->author, ==, "港 \"&\"");
    g_assert_cmpstr(pack->project->release, ==, "2");
    g_assert_cmpstr(pack->project->license, ==, "MIT");
    g_assert_cmpstr(pack->project->levels->pdata[0], ==, "two.tmx");
}

static void test_each_level_has_a_thumbnail_of_its_start(void)
{
    g_autoptr(SlipScratch) scratch = walk_project();
    edit_file(scratch, "game/two.tmx", "#203040", "#a0b0c0");
    g_free(cli_output(scratch, "pack game a.slippack"));

    g_autoptr(SlipSource) pack = open_in(scratch, "a.slippack");
    g_autoptr(GBytes) png = read_beside_project(pack, "thumbnails/2.png");
    SDL_Surface *picture = IMG_Load_RW(
        SDL_RWFromConstMem(g_bytes_get_data(png, NULL), (int)g_bytes_get_size(png)), true);
    g_assert_cmpint(picture->w, ==, SLIP_THUMBNAIL_WIDTH);
    g_assert_cmpint(picture->h, ==, SLIP_THUMBNAIL_HEIGHT);
    g_assert_cmpmem(picture->pixels, 3, "\xa0\xb0\xc0", 3);
    SDL_FreeSurface(picture);
}

static void test_an_unpacked_pack_is_a_project_that_exports_the_same_bytes(void)
{
    g_autoptr(SlipScratch) scratch = walk_project();
    walk_prove(scratch, 0, true);
    walk_prove(scratch, 1, false);
    g_free(cli_output(scratch, "pack game a.slippack"));
    g_free(cli_output(scratch, "pack game b.slippack"));
    assert_same_bytes(scratch, "../a.slippack", "../b.slippack");

    g_free(cli_output(scratch, "unpack a.slippack copy"));
    assert_ends_with(scratch, "verify copy", 0, "found by search");
    g_free(cli_output(scratch, "pack copy c.slippack"));
    assert_same_bytes(scratch, "../a.slippack", "../c.slippack");
    assert_ends_with(scratch, "unpack a.slippack art", 1, "not empty");
}

typedef struct {
    GString *log;
    GCancellable *cancellable;
} Watcher;

static void note_progress(double share, const char *level_path, void *data)
{
    Watcher *watcher = data;
    g_string_append_printf(watcher->log, "%d%s ", (int)(100 * share),
                           level_path ? strrchr(level_path, '/') : "");
    if (!level_path)
        g_cancellable_cancel(watcher->cancellable);
}

static void test_an_export_reports_progress_and_can_be_cancelled(void)
{
    g_autoptr(SlipScratch) scratch = walk_project();
    g_autoptr(SlipSource) source = open_in(scratch, "game");
    g_autofree char *path = slip_scratch_write(scratch, "a.slippack", "old");
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    const SlipExport export = {
        .files = source->files,
        .project = source->project,
        .path = path,
        .progress = note_progress,
        .progress_data = &(Watcher){log, cancellable},
        .cancellable = cancellable,
    };

    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_assert_false(slip_export(&export, problems));
    g_autofree char *kept = slip_test_read(path);
    g_assert_cmpstr(log->str, ==, "0/one.tmx 33/two.tmx 66 ");
    g_assert_cmpuint(slip_problems_count(problems, SLIP_SEVERITY_ERROR), ==, 0);
    g_assert_cmpstr(kept, ==, "old");
}

static void test_a_placed_player_gives_way_to_the_modes_in_a_pack_too(void)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_free(slip_scratch_write(
        scratch, "level.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<properties><property name='Mode' value='top-down'/></properties><objectgroup id='1'>"
        "<object id='1' type='player' x='40' y='40'/></objectgroup></map>"));
    g_free(cli_output(scratch, "pack level.tmx level.slippack"));
    g_autoptr(cJSON) state = cli_json(scratch, "run level.slippack --seconds 1");
    g_autoptr(GPtrArray) explorers = items_of_type(state, "entities", "explorer");
    g_assert_cmpuint(explorers->len, ==, 1);
}

void add_export_tests(void)
{
    SLIP_ADD_TEST("/export", a_placed_player_gives_way_to_the_modes_in_a_pack_too);
    SLIP_ADD_TEST("/export", an_unproven_level_warns_unless_proof_is_required);
    SLIP_ADD_TEST("/export", a_proof_that_no_longer_wins_stays_out);
    SLIP_ADD_TEST("/export", the_manifest_has_the_details_and_the_order);
    SLIP_ADD_TEST("/export", each_level_has_a_thumbnail_of_its_start);
    SLIP_ADD_TEST("/export", an_unpacked_pack_is_a_project_that_exports_the_same_bytes);
    SLIP_ADD_TEST("/export", an_export_reports_progress_and_can_be_cancelled);
}
