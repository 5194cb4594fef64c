/* Reads a command's arguments. */
#include "cli/cli.h"

#include "base/text.h"
#include "game/bounds.h"

G_GNUC_NORETURN
static gboolean show_version(const char *option, const char *value, void *data, GError **error)
{
    slip_cli_print_version();
    exit(SLIP_EXIT_SUCCESS);
}

GStrv slip_cli_parse(const SlipCliCommand *command, const GOptionEntry *options, char **arguments)
{
    g_auto(GStrv) operands = NULL;
    const GOptionEntry common_options[] = {
        {"version", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, (void *)show_version,
         N_("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, command->operands},
        G_OPTION_ENTRY_NULL,
    };

    g_autofree char *program = g_strconcat("slipway-cli ", command->name, NULL);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _(command->summary));
    if (options)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, common_options, GETTEXT_PACKAGE);

    g_autoptr(GError) error = NULL;
    g_auto(GStrv) unread = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &unread, &error)) {
        slip_cli_misuse(command, "%s", error->message);
        return NULL;
    }

    g_auto(GStrv) expected = g_strsplit(command->operands, " ", -1);
    if (!operands || g_strv_length(operands) != g_strv_length(expected)) {
        slip_cli_misuse(command, _("Usage: %s [OPTION...] %s"), program, command->operands);
        return NULL;
    }
    return g_steal_pointer(&operands);
}

static bool parse_field(const SlipCliCommand *command, const SlipField *field, const char *text,
                        void *value)
{
    g_autoptr(GError) error = NULL;
    if (!text || slip_field_set(field, value, text, SLIP_NOWHERE, &error))
        return true;
    slip_cli_misuse(command, "%s", error->message);
    return false;
}

bool slip_cli_parse_number(const SlipCliCommand *command, const char *option, const char *text,
                           double min, double max, double *value)
{
    const SlipField field = {.key = option, .kind = SLIP_FIELD_NUMBER, .min = min, .max = max};
    return parse_field(command, &field, text, value);
}

bool slip_cli_parse_level(const SlipCliCommand *command, const char *text, int *number)
{
    const SlipField field = {
        .key = "--level", .kind = SLIP_FIELD_INTEGER, .min = 1, .max = SLIP_MAX_NAMES};
    return parse_field(command, &field, text, number);
}

bool slip_cli_parse_view(const SlipCliCommand *command, const char *text, SlipPoint *corner)
{
    if (!text)
        return true;

    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    if (g_strv_length(parts) != 2) {
        slip_cli_misuse(command, _("“--view” must be two numbers, as in 30,7.5, not “%s”."), text);
        return false;
    }
    double far = SLIP_MAX_DISTANCE;
    return slip_cli_parse_number(command, "--view", parts[0], -far, far, &corner->x) &&
           slip_cli_parse_number(command, "--view", parts[1], -far, far, &corner->y);
}
