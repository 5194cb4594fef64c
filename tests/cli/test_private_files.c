/* A pack holds nothing that its author did not mean to publish. */
#include "walk.h"

#include <zip.h>

#define SECRET "the secret"
#define FIRST_CHILD "<tileset "
#define PROPERTY(name, value) "<property name='" name "' type='file' value='" value "'/>"
#define MUSIC(value) "<properties>" PROPERTY("Music", value) "</properties>" FIRST_CHILD

static void copy_in(const SlipScratch *scratch, const char *name, const char *original)
{
    g_autofree char *path = slip_test_source_path(original);
    g_free(slip_scratch_copy(scratch, name, path));
}

static SlipScratch *project_among_secrets(void)
{
    static const char *const secrets[] = {"diary.txt", "game/.env", "game/.git/config",
                                          "game/notes.txt"};
    SlipScratch *scratch = walk_project();
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++)
        g_free(slip_scratch_write(scratch, secrets[i], SECRET));
    g_free(slip_scratch_write(scratch, "token.json", "{\"token\": \"" SECRET "\"}"));
    g_free(slip_scratch_write(scratch, "token.xml", "<token>" SECRET "</token>"));
    g_free(slip_scratch_write(scratch, "tune.txt", "X:1\nT:" SECRET "\nK:C\nCDEF GABc|\n"));
    g_free(slip_scratch_write(scratch, "keys.bin", "\xfe\x01" SECRET));
    copy_in(scratch, "photo.png", "tests/cases/boats/tiles.png");
    make_link(scratch, "game/diary.txt", "../diary.txt");
    make_link(scratch, "game/env.txt", ".env");
    make_link(scratch, "game/home", "..");
    make_link(scratch, "game/git", ".git");
    return scratch;
}

static void set_properties(const SlipScratch *scratch, const char *properties)
{
    g_autofree char *text =
        g_strconcat("<properties>", properties, "</properties>" FIRST_CHILD, NULL);
    edit_file(scratch, "game/one.tmx", FIRST_CHILD, text);
}

/* The name of each file in a.slippack on a line, and after it as much of the file as is text. */
static char *pack_as_text(const SlipScratch *scratch)
{
    g_autofree char *path = g_build_filename(scratch, "a.slippack", NULL);
    zip_t *zip = zip_open(path, ZIP_RDONLY, NULL);
    GString *text = g_string_new("\n");
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip, 0); i++) {
        char start[4096] = "";
        zip_file_t *file = zip_fopen_index(zip, i, 0);
        zip_fread(file, start, sizeof start - 1);
        zip_fclose(file);
        g_string_append_printf(text, "%s\n%s\n", zip_get_name(zip, i, 0), start);
    }
    zip_discard(zip);
    return g_string_free(text, false);
}

static void assert_leaves_out(const SlipScratch *scratch, const char *message)
{
    assert_ends_with(scratch, "pack game a.slippack", 0, message);
    g_autofree char *text = pack_as_text(scratch);
    g_assert_null(strstr(text, SECRET));
    g_assert_null(strstr(text, "photo"));
    g_free(cli_output(scratch, "run a.slippack --seconds 0"));
}

static void test_a_private_file_is_left_out_and_named(void)
{
    static const char *const rows[][2] = {
        {PROPERTY("A", "../diary.txt"), "“../diary.txt” was left out of the pack. It lies outside"},
        {PROPERTY("A", "../photo.png"), "“../photo.png” was left out of the pack. It lies outside"},
        {PROPERTY("A", "home/diary.txt"), "“../diary.txt” was left out"},
        {PROPERTY("A", "diary.txt"), "“diary.txt” was left out of the pack. It is a link"},
        {PROPERTY("A", ".env"), "“.env” was left out of the pack. It is hidden"},
        {PROPERTY("A", ".git/config"), "“.git/config” was left out"},
        {PROPERTY("A", "git/config"), "“.git/config” was left out"},
        {"<property name='OnUse' value='sound \".env\"'/>", "“.env” was left out of the pack"},
        {PROPERTY("A", "env.txt"), "It is a link to a hidden file"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(SlipScratch) scratch = project_among_secrets();
        set_properties(scratch, rows[i][0]);
        assert_leaves_out(scratch, rows[i][1]);
    }
}

static void test_text_named_as_a_sprite_or_a_sound_stops_the_export(void)
{
    g_autoptr(SlipScratch) scratch = project_among_secrets();
    edit_file(scratch, "game/slipway.json", "{", "{\"entities\": \"types.json\", ");
    g_free(slip_scratch_write(scratch, "game/types.json",
                              "{\"types\": {\"crab\": {\"sprite\": {\"image\": \"../diary.txt\"}, "
                              "\"sounds\": {\"hit\": \"../keys.bin\"}}}}"));
    assert_ends_with(scratch, "pack game a.slippack", 1, "“diary.txt” cannot be shown");
    assert_ends_with(scratch, "pack game a.slippack", 1, "“keys.bin” cannot be played");
    assert_ends_with(scratch, "check a.slippack", 1, "no pack here");
}

static void test_a_private_file_that_a_level_needs_stops_the_export(void)
{
    static const char *const rows[][3] = {
        {"../art/tiles.png", ".art/tiles.png", "The game needs “.art/tiles.png”"},
        {"../art/tiles.png", "../cut.png", "cannot be shown"},
        {"../art/tiles.png", "../diary.txt", "not a PNG"},
        {FIRST_CHILD, MUSIC("../tune.txt"), "It is a text file"},
        {FIRST_CHILD, MUSIC("notes.txt"), "It is a text file"},
        {FIRST_CHILD, MUSIC("../keys.bin"), "This is not a WAV"},
        {FIRST_CHILD, MUSIC("../photo.png"), "This is not a WAV"},
        {"<layer ", "<tileset firstgid='900' source='../token.json'/><layer ", "token.json"},
        {"<layer ", "<tileset firstgid='900' source='../token.xml'/><layer ", "token.xml"},
        {"<objectgroup>", "<objectgroup><object id='9' template='../token.json'/>", "token.json"},
        {"<objectgroup>",
         "<objectgroup><object id='9' type='Wave'><properties>" PROPERTY(
             "File", "../token.json") "</properties></object>",
         "token.json"},
        {"<objectgroup>",
         "<objectgroup><object id='9' type='BoatSpawner'><properties>" PROPERTY(
             "Layouts", "../token.xml") "</properties></object>",
         "token.xml"},
        {FIRST_CHILD, "<properties>" PROPERTY("Pools", "../token.json") "</properties>" FIRST_CHILD,
         "token.json"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(SlipScratch) scratch = project_among_secrets();
        copy_in(scratch, "game/.art/tiles.png", "tests/cases/boats/tiles.png");
        g_free(slip_scratch_write(scratch, "cut.png", "GIF89a\x10\x01\x10\x01" SECRET));
        edit_file(scratch, "game/one.tmx", rows[i][0], rows[i][1]);
        assert_ends_with(scratch, "pack game a.slippack", 1, rows[i][2]);
        assert_ends_with(scratch, "check a.slippack", 1, "no pack here");
    }
}

static void test_sounds_from_outside_and_plain_files_from_inside_come_along(void)
{
    g_autoptr(SlipScratch) scratch = project_among_secrets();
    copy_in(scratch, ".local/squall.ogg", "data/example/music/squall.ogg");
    copy_in(scratch, "bell.wav", "data/builtin/sounds/bell.wav");
    make_link(scratch, "game/bell.wav", "../bell.wav");
    make_link(scratch, "game/script.lua", "notes.txt");
    edit_file(scratch, "game/slipway.json", "{", "{\"entities\": \"types.json\", ");
    g_free(slip_scratch_write(scratch, "game/types.json",
                              "{\"types\": {\"crab\": {\"sounds\": {\"hit\": \"bell.wav\"}}}}"));
    set_properties(scratch, PROPERTY("Music", "../.local/squall.ogg") PROPERTY("A", "script.lua"));

    g_autoptr(SlipRun) run = run_cli(scratch, "pack game a.slippack");
    g_assert_null(strstr(run->err, "left out"));
    g_autofree char *text = pack_as_text(scratch);
    slip_assert_contains(text, "\noutside/squall.ogg\nOggS");
    slip_assert_contains(text, "\nbell.wav\nRIFF");
    slip_assert_contains(text, "\nscript.lua\n" SECRET);
}

static void test_a_pack_does_not_tell_where_its_author_keeps_things(void)
{
    g_autoptr(SlipScratch) scratch = walk_project();
    g_autofree char *picture = g_build_filename(scratch, "art/tiles.png", NULL);
    edit_file(scratch, "game/one.tmx", "../art/tiles.png", picture);
    set_properties(scratch, PROPERTY("A", "/home/ada/gone.txt") PROPERTY("B", "../../ada")
                                PROPERTY("C", "file:///home/ada/a.txt")
                                    PROPERTY("D", "C:\\Users\\ada\\a.txt")
                                        PROPERTY("E", "https://example.org/help"));
    edit_file(scratch, "game/two.tmx", FIRST_CHILD,
              "<editorsettings><export target='../../ada/two.lua' "
              "format='lua'/></editorsettings>" FIRST_CHILD);

    g_free(cli_output(scratch, "pack game a.slippack"));
    g_autofree char *text = pack_as_text(scratch);
    g_assert_null(strstr(text, scratch));
    g_assert_false(g_regex_match_simple("[/\\\\]ada\\b", text, 0, 0));
    slip_assert_contains(text, "https://example.org/help");
}

static void test_a_file_url_is_saved_as_it_is_and_packed_as_any_path(void)
{
    g_autoptr(SlipScratch) scratch = project_among_secrets();
    g_autofree char *picture = g_strconcat("file://", scratch, "/art/til%65s.png", NULL);
    g_autofree char *diary = g_strdup_printf(PROPERTY("A", "file://%s/diary.txt"), scratch);
    g_free(slip_scratch_write(scratch, "game/file:/etc/notes.txt", ""));
    edit_file(scratch, "game/one.tmx", "../art/tiles.png", picture);
    edit_file(scratch, "game/two.tmx", FIRST_CHILD,
              "<properties>" PROPERTY("B", "./file:/etc/notes.txt") "</properties>" FIRST_CHILD);
    set_properties(scratch, diary);

    g_free(cli_output(scratch, "convert game/one.tmx moved.tmx"));
    g_free(cli_output(scratch, "render moved.tmx moved.png"));
    g_autofree char *path = g_build_filename(scratch, "moved.tmx", NULL);
    g_autofree char *moved = NULL;
    g_assert_true(g_file_get_contents(path, &moved, NULL, NULL));
    slip_assert_contains(moved, picture);

    assert_leaves_out(scratch, "“../diary.txt” was left out of the pack. It lies outside");
    g_autofree char *text = pack_as_text(scratch);
    g_assert_null(strstr(text, scratch));
    slip_assert_contains(text, "\noutside/tiles.png\n");
    slip_assert_contains(text, "value=\"_file:/etc/notes.txt\"");
}

void add_private_file_tests(void)
{
    SLIP_ADD_TEST("/private", a_private_file_is_left_out_and_named);
    SLIP_ADD_TEST("/private", text_named_as_a_sprite_or_a_sound_stops_the_export);
    SLIP_ADD_TEST("/private", a_private_file_that_a_level_needs_stops_the_export);
    SLIP_ADD_TEST("/private", sounds_from_outside_and_plain_files_from_inside_come_along);
    SLIP_ADD_TEST("/private", a_pack_does_not_tell_where_its_author_keeps_things);
    SLIP_ADD_TEST("/private", a_file_url_is_saved_as_it_is_and_packed_as_any_path);
}
