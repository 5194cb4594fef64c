#include "base/language.h"

#include "base/i18n.h"

#include <gio/gio.h>
#include <locale.h>

static char *find_translations(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autoptr(GFile) folder = program ? g_file_new_for_path(program) : NULL;
    while (folder) {
        const char *path = g_file_peek_path(folder);
        g_autofree char *mark = g_build_filename(path, "build.ninja", NULL);
        if (g_file_test(mark, G_FILE_TEST_EXISTS))
            return g_build_filename(path, "po", NULL);

        g_autoptr(GFile) child = folder;
        folder = g_file_get_parent(child);
    }
    return g_strdup(SLIP_LOCALE_DIR);
}

void slip_language_init(void)
{
    g_autofree char *translations = find_translations();
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, translations);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
