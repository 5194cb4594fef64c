/* slipway: the editor. */
#include "base/language.h"
#include "pack/source.h"
#include "ui/app/application.h"

#include <glib-unix.h>

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_BAD_USAGE = 2,
};

#define NO_LEVEL G_MININT

typedef struct {
    gboolean version;
    int level;
} Options;

/* Leaves the program's name and the paths in `arguments`. */
static bool parse_options(Options *options, GStrv *arguments, GError **error)
{
    const GOptionEntry entries[] = {
        {"level", 0, 0, G_OPTION_ARG_INT, &options->level,
         N_("Open this level of the project, counting from 1"), "N"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_("Print the version"), NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(_("[PATH…]"));
    g_option_context_set_summary(context,
                                 _("Edits levels. A PATH is a Tiled map or a project folder."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, arguments, error))
        return false;
    if (options->level != NO_LEVEL && (options->level < 1 || g_strv_length(*arguments) != 2))
        return slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE,
                         _("--level takes a number from 1 up, and one project."));
    return true;
}

static bool pick_level(char **path, int number, GError **error)
{
    g_autoptr(SlipSource) source = slip_source_open(*path, error);
    if (source && source->is_pack)
        return true;
    char *level_path = source ? slip_source_level_path(source, number, error) : NULL;
    if (!level_path)
        return false;
    g_free(*path);
    *path = level_path;
    return true;
}

static gboolean on_signal(void *application)
{
    slip_application_quit_now(application);
    return G_SOURCE_CONTINUE;
}

static int fail(const GError *error, int status)
{
    g_printerr("slipway: %s\n", error->message);
    return status;
}

int main(int argc, char **argv)
{
    slip_language_init();
    g_set_application_name(_("Slipway"));

    Options options = {.level = NO_LEVEL};
    g_auto(GStrv) arguments = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    if (!parse_options(&options, &arguments, &error))
        return fail(error, EXIT_BAD_USAGE);
    if (options.version) {
        g_print("slipway %s\n", SLIP_VERSION);
        return EXIT_SUCCESS;
    }
    if (options.level != NO_LEVEL && !pick_level(&arguments[1], options.level, &error))
        return fail(error, EXIT_BAD_INPUT);

    g_autoptr(SlipApplication) application = slip_application_new(G_APPLICATION_DEFAULT_FLAGS);
    g_unix_signal_add(SIGINT, on_signal, application);
    g_unix_signal_add(SIGTERM, on_signal, application);
    g_unix_signal_add(SIGHUP, on_signal, application);
    return g_application_run(G_APPLICATION(application), (int)g_strv_length(arguments), arguments);
}
