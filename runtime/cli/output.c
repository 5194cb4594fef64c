/* Prints problems, faults, progress and JSON. */
#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 4)
#define ERASE_LINE "\r\033[K"

char *slip_cli_display_path(const char *path)
{
    g_autoptr(SlipFiles) disk = slip_files_new_disk();
    g_autofree char *here = slip_files_resolve(disk, NULL, ".");
    g_autofree char *prefix = g_build_filename(here, "/", NULL);
    return g_utf8_make_valid(g_str_has_prefix(path, prefix) ? path + strlen(prefix) : path, -1);
}

void slip_cli_print_line(FILE *stream, const char *text)
{
    for (const char *character = text; *character; character++) {
        if (g_ascii_iscntrl(*character))
            fprintf(stream, "\\x%02x", *character);
        else
            fputc(*character, stream);
    }
    fputc('\n', stream);
}

/* Editors and CI systems look for these two words, so they are not translated. */
const char *slip_cli_severity_name(SlipSeverity severity)
{
    return severity == SLIP_SEVERITY_ERROR ? "error" : "warning";
}

void slip_cli_print_problems(FILE *stream, const SlipProblems *problems)
{
    for (guint i = 0; i < problems->len; i++) {
        const SlipProblem *problem = problems->pdata[i];
        g_autofree char *path = problem->file ? slip_cli_display_path(problem->file) : NULL;
        g_autoptr(GString) line = g_string_new(path ? path : "slipway-cli");
        if (problem->line > 0)
            g_string_append_printf(line, ":%d", problem->line);

        g_string_append_printf(line, ": %s: %s", slip_cli_severity_name(problem->severity),
                               problem->message);
        slip_cli_print_line(stream, line->str);
    }
}

SlipExit slip_cli_fail(const GError *error)
{
    g_autoptr(SlipProblems) problems = slip_problems_new();
    slip_problems_add_error(problems, error);
    slip_cli_print_problems(stderr, problems);
    return SLIP_EXIT_PROBLEM;
}

bool slip_cli_may_write(SlipOutput output)
{
    g_autoptr(GError) error = NULL;
    if (slip_output_check(output, slip_behaviour_schemas(), &error))
        return true;
    slip_cli_fail(error);
    return false;
}

SlipExit slip_cli_misuse(const SlipCliCommand *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *program = g_strjoin(" ", "slipway-cli", command ? command->name : NULL, NULL);
    fprintf(stderr, "%s: ", program);
    slip_cli_print_line(stderr, message);
    fprintf(stderr, _("Run “%s --help” to see what it takes.\n"), program);
    return SLIP_EXIT_USAGE;
}

void slip_cli_print_json(const cJSON *root)
{
    g_autoptr(GBytes) bytes = slip_json_print(root);
    fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
}

void slip_cli_print_version(void)
{
    printf("slipway-cli %s\n", SLIP_VERSION);
}

static gint64 next_progress_time;
static bool progress_is_shown;

void slip_cli_show_progress(const char *activity, double share)
{
    gint64 now = g_get_monotonic_time();
    if (now < next_progress_time)
        return;

    /* Work that ends within the first interval shows nothing. */
    if (next_progress_time != 0 && isatty(STDERR_FILENO)) {
        fputs(ERASE_LINE, stderr);
        /* Translators: an activity, such as “Verifying”, and how much of it is done. */
        fprintf(stderr, _("%s: %d%%"), activity, (int)(100 * share));
        progress_is_shown = true;
    }
    next_progress_time = now + PROGRESS_INTERVAL;
}

void slip_cli_end_progress(void)
{
    if (progress_is_shown)
        fputs(ERASE_LINE, stderr);
    progress_is_shown = false;
}
