/* Renaming variables and objects, and links by name. */
#include "core/document/level_files.h"
#include "core/edit/names.h"
#include "core/edit/side_files.h"
#include "core/wires/rename.h"
#include "wiring.h"

#define LEVEL(properties)                                                                          \
    "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"           \
    "<properties><property name='OnStart' value='" properties "'/></properties>"                   \
    "<objectgroup id='1'><properties><property name='When' value='own'/></properties>"             \
    "<object id='1' name='Exit' x='8' y='8'><point/></object></objectgroup></map>"

/* Three levels, of which it opens the first. */
static Studio *open_game(const Studio *folder)
{
    studio_write(folder, "slipway.json",
                 "{\"version\": 2, \"entities\": \"entities.json\","
                 " \"levels\": [\"a.tmx\", \"b.tmx\", \"c.tmx\"],"
                 " \"variables\": {\"boots\": {\"keep\": true}}}");
    studio_write(
        folder, "entities.json",
        "{\"types\": {\"gem\": {\"base\": \"coin\", \"onCollect\": \"gems += 1; warp Vault\","
        " \"states\": {\"dull\": {\"onEnter\": \"say \\\"{gems}\\\"\","
        " \"next\": [{\"when\": \"gems > 2\", \"state\": \"dull\"}]}}}}}");
    studio_write(folder, "b.tmx", LEVEL("boots = gems; own = 1"));
    studio_write(folder, "c.tmx", LEVEL("boots += 1; spare = 1"));
    return studio_open(folder, "a.tmx", LEVEL("own = Boots + gems"));
}

static void rename_variable(Studio *studio, const char *from, const char *to)
{
    g_autoptr(GError) error = NULL;
    slip_edit_rename_variable(studio->document, from, to, &error);
    g_assert_no_error(error);
}

static void assert_file(const Studio *studio, const char *name, const char *part, bool is_there)
{
    g_autofree char *text = studio_read(studio, name);
    if ((strstr(text, part) != NULL) != is_there)
        g_error("%s %s “%s”:\n%s", name, is_there ? "lacks" : "has", part, text);
}

static const char *on_start(const Studio *studio)
{
    return slip_properties_find(map_of(studio)->properties, "OnStart")->value;
}

static void test_a_variable_of_one_level_is_renamed_only_there(void)
{
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = open_game(folder);
    add_named(studio, "Sign", "Notice", 4, 4);
    set_script(studio, "Notice", "Text", "own: {own}");
    guint steps = steps_of(studio);

    rename_variable(studio, "OWN", "spare");
    g_assert_cmpuint(steps_of(studio), ==, steps + 1);
    g_assert_cmpstr(on_start(studio), ==, "spare = Boots + gems");
    g_assert_cmpstr(script_of(studio, "Notice", "Text"), ==, "own: {spare}");
    save(studio);
    assert_file(studio, "a.tmx", "name=\"When\" value=\"spare\"", true);
    assert_file(studio, "b.tmx", "own = 1", true);
}

static void test_a_kept_variable_is_renamed_in_every_level_and_back(void)
{
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = open_game(folder);
    g_autoptr(Studio) tab = studio_open_tab(studio, "c.tmx", NULL);

    rename_variable(studio, "boots", "wings");
    g_assert_cmpstr(on_start(tab), ==, "wings += 1; spare = 1");
    assert_file(studio, "b.tmx", "wings", false);
    assert_file(studio, "slipway.json", "wings", false);

    slip_document_undo(studio->document);
    g_assert_false(slip_document_is_modified(studio->document));
    g_assert_false(slip_document_is_modified(tab->document));
    g_assert_cmpstr(on_start(tab), ==, "boots += 1; spare = 1");

    slip_document_redo(studio->document);
    save(studio);
    assert_file(studio, "b.tmx", "wings = gems", true);
    assert_file(studio, "slipway.json", "\"wings\"", true);

    /* Work that was done there since stays. */
    add_named(tab, "coin", "Later", 4, 4);
    slip_document_undo(studio->document);
    g_assert_cmpstr(on_start(tab), ==, "boots += 1; spare = 1");
    g_assert_cmpuint(id_of(tab, "Later"), >, 0);
    save(studio);
    assert_file(studio, "b.tmx", "boots = gems", true);
    assert_file(studio, "slipway.json", "\"boots\"", true);
}

static void test_a_level_that_was_renamed_in_opens_with_that_work(void)
{
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = open_game(folder);
    rename_variable(studio, "boots", "wings");

    g_autoptr(GPtrArray) at_stake = slip_documents_work_at_stake(&studio->document, 1);
    g_assert_cmpuint(at_stake->len, ==, 4);
    g_autoptr(Studio) tab = studio_open_tab(studio, "b.tmx", NULL);
    g_assert_cmpstr(on_start(tab), ==, "wings = gems; own = 1");
    g_assert_true(slip_document_is_modified(tab->document));
}

static void test_a_level_that_changed_outside_is_not_overwritten(void)
{
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = open_game(folder);
    g_autoptr(GError) error = NULL;
    rename_variable(studio, "boots", "wings");
    studio_write(studio, "b.tmx", LEVEL("theirs = 1"));

    g_assert_false(slip_document_save(studio->document, &error));
    slip_assert_contains(error->message, "b.tmx: A name was changed in this level too");
    assert_file(studio, "b.tmx", "theirs", true);
    g_assert_true(slip_document_is_modified(studio->document));
}

static void test_a_variable_of_a_type_is_renamed_in_its_states_too(void)
{
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = open_game(folder);
    rename_variable(studio, "gems", "jewels");
    save(studio);

    assert_file(studio, "entities.json", "gems", false);
    assert_file(studio, "entities.json", "jewels > 2", true);
    assert_file(studio, "entities.json", "{jewels}", true);
    assert_file(studio, "b.tmx", "boots = jewels", true);
    assert_file(studio, "c.tmx", "<?xml", false); /* it was not written */
}

static void test_a_variable_is_renamed_in_tiles_and_overridden_in_templates(void)
{
    g_autoptr(Studio) folder = studio_new();
    studio_write(folder, "door.tx",
                 "<template><object width='16' height='16'><properties>"
                 "<property name='When' value='not open'/></properties></object></template>");
    studio_write(
        folder, "keys.tsx",
        "<tileset name='keys' tilewidth='16' tileheight='16'><image source='art/islands.png'/>"
        "<tile id='0' type='coin'><properties><property name='OnCollect' value='open = 1'/>"
        "</properties></tile></tileset>");
    g_autoptr(Studio) studio = studio_open(
        folder, "a.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' source='keys.tsx'/><objectgroup id='1'>"
        "<object id='1' name='Door' template='door.tx'/><object id='2' name='Key' gid='1'/>"
        "</objectgroup></map>");

    rename_variable(studio, "open", "ajar");
    assert_wires(studio, "Door", "Key -ajar-> Door");
    g_assert_null(object_of(studio, 2)->properties);
}

static void test_a_name_that_is_taken_or_cannot_be_spelt_is_refused(void)
{
    static const char *const cases[][3] = {
        {"own", "GEMS", "“a” already has"},    {"own", "boots", "already has"},
        {"boots", "spare", "“c” already has"}, {"own", "2nd", "cannot be the name"},
        {"own", "not", "cannot be the name"},  {"own", "time", "cannot be the name"},
        {"own", "a b", "cannot be the name"},
    };
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = open_game(folder);

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(
            slip_edit_rename_variable(studio->document, cases[i][0], cases[i][1], &error));
        slip_assert_contains(error->message, cases[i][2]);
        g_assert_false(slip_document_is_modified(studio->document));
    }
}

static void test_actions_follow_the_name_of_their_object(void)
{
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = open_game(folder);
    add_named(studio, "Trigger", "Arch", 4, 4);
    set_script(studio, "Arch", "OnUse", "say \"Exit\"; warp exit; spawn coin at Exit");
    add_named(studio, "shape:point", "Vault", 8, 8);
    set_row(studio, "name", "Strong room");

    select_named(studio, "Exit");
    set_row(studio, "name", "Way \"out\"");
    assert_wires(studio, "Arch", "Arch -warp-> Way \"out\"; Arch -spawn-> Way \"out\"");
    slip_document_undo(studio->document);
    g_assert_cmpstr(script_of(studio, "Arch", "OnUse"), ==,
                    "say \"Exit\"; warp exit; spawn coin at Exit");
    save(studio);
    assert_file(studio, "entities.json", "warp \\\"Strong room\\\"", true);
}

static void test_an_action_does_not_lose_its_object_by_a_name(void)
{
    static const char *const cases[][2] = {
        {"Exit", "arch"}, {"Exit", ""},           {"Exit", "Player"},
        {"Arch", "exit"}, {"Exit, Arch", "Both"},
    };
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = open_game(folder);
    add_named(studio, "Trigger", "Arch", 4, 4);
    set_script(studio, "Arch", "OnUse", "warp Exit");

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        select_named(studio, cases[i][0]);
        g_assert_false(slip_inspector_set(studio->editor, SLIP_SUBJECT_OBJECTS, "name", cases[i][1],
                                          false, &error));
        slip_assert_contains(error->message, "An action");
    }

    /* Tiled lets objects share a name, and other games rely on it. */
    add_named(studio, "coin", "Loot", 8, 8);
    set_row(studio, "name", "Arch");
}

static void test_a_link_is_typed_by_what_its_object_is_called(void)
{
    g_autoptr(Studio) studio = studio_new();
    g_autoptr(GError) error = NULL;
    guint32 nest = place(studio, "Spawner", 12.5, 5.5);
    guint32 trigger = place(studio, "Trigger", 3, 3);
    g_autofree char *title = slip_object_title(map_of(studio), object_of(studio, nest));
    g_assert_cmpstr(title, ==, "Spawner at 12, 5");

    set_row(studio, "field:Target", title);
    g_assert_cmpuint(g_ascii_strtoull(property_of(studio, trigger, "Target"), NULL, 10), ==, nest);
    g_assert_false(slip_inspector_set(studio->editor, SLIP_SUBJECT_OBJECTS, "field:Target",
                                      "Nobody", false, &error));
    slip_assert_contains(error->message, "No object is called “Nobody”");
}

static void test_a_wrong_link_is_reported_by_name(void)
{
    g_autoptr(Studio) studio = studio_new();
    add_named(studio, "coin", "Loot", 8, 8);
    place(studio, "Trigger", 3, 3);
    set_row(studio, "field:Target", "Loot");

    g_autofree char *problems = problems_of(studio);
    slip_assert_contains(problems, "no spawner, wave or chunk called “Loot”");
}

static void test_goals_follow_the_name_of_a_start(void)
{
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = open_game(folder);
    studio_write(
        studio, "c.tmx",
        "<map orientation='orthogonal' width='9' height='9' tilewidth='16' tileheight='16'>"
        "<objectgroup id='1'><object id='1' type='Goal'><properties>"
        "<property name='Next' value='a.tmx'/><property name='Entry' value='cellar'/>"
        "</properties></object><object id='2' type='Goal'><properties>"
        "<property name='Next' value='b.tmx'/><property name='Entry' value='cellar'/>"
        "</properties></object></objectgroup></map>");
    add_named(studio, "PlayerStart", "Cellar", 4, 4);

    set_row(studio, "name", "Crypt");
    g_autoptr(Studio) tab = studio_open_tab(studio, "c.tmx", NULL);
    g_assert_cmpstr(property_of(tab, 1, "Entry"), ==, "Crypt");
    g_assert_cmpstr(property_of(tab, 2, "Entry"), ==, "cellar");
    slip_document_undo(studio->document);
    g_assert_cmpstr(property_of(tab, 1, "Entry"), ==, "cellar");
}

static void test_a_change_to_the_project_joins_an_unsaved_rename(void)
{
    g_autoptr(Studio) folder = studio_new();
    g_autoptr(Studio) studio = open_game(folder);
    rename_variable(studio, "boots", "wings");
    g_assert_false(slip_document_may_write_project(studio->document, NULL));

    g_autoptr(SlipProject) project = slip_document_project(studio->document);
    slip_variables_ensure(project->variables, "wings")->start = 7;
    g_assert_true(slip_document_store_project(studio->document, project, NULL));
    assert_file(studio, "slipway.json", "wings", false);
    save(studio);
    assert_file(studio, "slipway.json", "\"start\": 7", true);
    g_assert_true(slip_document_may_write_project(studio->document, NULL));
}

void add_rename_tests(void)
{
    SLIP_ADD_TEST("/renames", a_wrong_link_is_reported_by_name);
    SLIP_ADD_TEST("/renames", goals_follow_the_name_of_a_start);
    SLIP_ADD_TEST("/renames", a_change_to_the_project_joins_an_unsaved_rename);
    SLIP_ADD_TEST("/renames", a_variable_of_one_level_is_renamed_only_there);
    SLIP_ADD_TEST("/renames", a_kept_variable_is_renamed_in_every_level_and_back);
    SLIP_ADD_TEST("/renames", a_level_that_was_renamed_in_opens_with_that_work);
    SLIP_ADD_TEST("/renames", a_level_that_changed_outside_is_not_overwritten);
    SLIP_ADD_TEST("/renames", a_variable_of_a_type_is_renamed_in_its_states_too);
    SLIP_ADD_TEST("/renames", a_variable_is_renamed_in_tiles_and_overridden_in_templates);
    SLIP_ADD_TEST("/renames", a_name_that_is_taken_or_cannot_be_spelt_is_refused);
    SLIP_ADD_TEST("/renames", actions_follow_the_name_of_their_object);
    SLIP_ADD_TEST("/renames", an_action_does_not_lose_its_object_by_a_name);
    SLIP_ADD_TEST("/renames", a_link_is_typed_by_what_its_object_is_called);
}
