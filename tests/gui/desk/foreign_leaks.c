/* Excuses the leaks of GLib and GTK that tests/leaks.supp cannot name: these libraries have no
 * frame pointers, so LeakSanitizer's stacks end at g_malloc(), and exact stacks make a test several
 * times slower. Blocks are excused by when they are allocated instead:
 *
 * - before the program starts, since GLib drops its first table of quarks when that fills;
 * - while a file chooser is open, which ends before the editor hears the answer;
 * - on other threads once a chooser has opened, since its queries can outlast it.
 *
 * The task that GTK 4.8 leaks when an entry pastes from a clipboard with no text is excused too,
 * and so is the GdkDrop that it sometimes leaks after a tab is dragged. The editor holds no
 * GdkDrop.
 *
 * Only a build with AddressSanitizer links this file. */

#include <dlfcn.h>
#include <gtk/gtk.h>
#include <sanitizer/allocator_interface.h>
#include <sanitizer/lsan_interface.h>
#include <stdatomic.h>
#include <stdbool.h>

static bool has_started;
static const void *open_chooser;
static atomic_bool has_opened_chooser;
static _Thread_local bool is_main_thread;

__attribute__((constructor)) static void note_start(void)
{
    has_started = true;
    is_main_thread = true;
}

void __sanitizer_malloc_hook(const volatile void *ptr, size_t size)
{
    if (!has_started || (is_main_thread ? open_chooser != NULL : has_opened_chooser))
        __lsan_ignore_object((const void *)ptr);
}

static void note_closing(void *chooser)
{
    if (open_chooser == chooser)
        open_chooser = NULL;
}

/* The linker's --wrap option sends the editor's calls here. */
__typeof__(gtk_file_chooser_native_new) __real_gtk_file_chooser_native_new,
    __wrap_gtk_file_chooser_native_new;

__attribute__((visibility("default"))) GtkFileChooserNative *
__wrap_gtk_file_chooser_native_new(const char *title, GtkWindow *parent,
                                   GtkFileChooserAction action, const char *accept,
                                   const char *cancel)
{
    open_chooser = parent; /* A stand-in, for what the chooser allocates as it is made. */
    has_opened_chooser = true;
    GtkFileChooserNative *chooser =
        __real_gtk_file_chooser_native_new(title, parent, action, accept, cancel);
    open_chooser = chooser;
    g_signal_connect(chooser, "response", G_CALLBACK(note_closing), NULL);
    g_object_set_data_full(G_OBJECT(chooser), "slip-leak-watch", chooser, note_closing);
    return chooser;
}

/* GTK's calls come here, since the program's own symbols are found before GIO's. */
__attribute__((visibility("default"))) void g_task_return_error(GTask *task, GError *error)
{
    void *source = g_task_get_source_object(task);
    if (source && GDK_IS_CLIPBOARD(source))
        __lsan_ignore_object(task);
    void (*in_gio)(GTask *, GError *) = dlsym(RTLD_NEXT, "g_task_return_error");
    in_gio(task, error);
}

/* GTK gives each drop some data of its own, at its first event. */
__attribute__((visibility("default"))) void
g_object_set_qdata_full(GObject *object, GQuark quark, gpointer data, GDestroyNotify destroy)
{
    if (GDK_IS_DROP(object))
        __lsan_ignore_object(object);
    void (*in_gobject)(GObject *, GQuark, gpointer, GDestroyNotify) =
        dlsym(RTLD_NEXT, "g_object_set_qdata_full");
    in_gobject(object, quark, data, destroy);
}
