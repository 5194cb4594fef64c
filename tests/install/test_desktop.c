/* The files that tell a desktop about Slipway, judged by the desktop's own tools. */

#include "install.h"

#define METAINFO "\"$PREFIX\"/share/metainfo/" SLIP_APPLICATION_ID ".metainfo.xml"

static void test_the_launchers_are_valid(void)
{
    g_autofree char *complaints =
        run_installed("desktop-file-validate \"$PREFIX\"/share/applications/*.desktop");

    g_assert_cmpstr(complaints, ==, "");
}

static void test_the_launchers_name_programs_and_icons_that_are_installed(void)
{
    g_free(run_installed("cd \"$PREFIX\"; for launcher in share/applications/*.desktop; do"
                         "  test -x bin/$(sed -n 's/^Exec=\\([^ ]*\\).*/\\1/p' $launcher);"
                         "  test -f share/icons/hicolor/scalable/apps/"
                         "$(sed -n 's/^Icon=//p' $launcher).svg; done"));
}

static void test_the_appstream_file_is_valid_and_lists_this_release(void)
{
    g_autofree char *release =
        run_installed("xmllint --xpath 'string(//release[1]/@version)' " METAINFO);

    g_assert_cmpstr(g_strstrip(release), ==, SLIP_VERSION);
    g_free(run_installed("appstreamcli validate --no-net " METAINFO));
}

static void test_each_kind_of_file_opens_in_the_right_program(void)
{
    static const struct {
        const char *pattern, *launcher;
    } kinds[] = {
        {"*.tmx", SLIP_APPLICATION_ID ".desktop"},
        {"*.tmj", SLIP_APPLICATION_ID ".desktop"},
        {"slipway.json", SLIP_APPLICATION_ID ".desktop"},
        {"*.slippack", SLIP_APPLICATION_ID ".Player.desktop"},
    };

    g_free(run_installed("export XDG_DATA_HOME=\"$PREFIX\"/share; cd \"$XDG_DATA_HOME\";"
                         "update-mime-database mime; update-desktop-database applications"));
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *handlers =
            run_installed("cd \"$PREFIX\"/share; type=$(grep -F ':%s' mime/globs2 | cut -d: -f2);"
                          "grep \"^$type=\" applications/mimeinfo.cache",
                          kinds[i].pattern);

        slip_assert_contains(handlers, kinds[i].launcher);
    }
}

void add_desktop_tests(void)
{
    SLIP_ADD_TEST("/desktop", the_launchers_are_valid);
    SLIP_ADD_TEST("/desktop", the_launchers_name_programs_and_icons_that_are_installed);
    SLIP_ADD_TEST("/desktop", the_appstream_file_is_valid_and_lists_this_release);
    SLIP_ADD_TEST("/desktop", each_kind_of_file_opens_in_the_right_program);
}
