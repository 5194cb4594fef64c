#include "ui/commands/clipboard.h"

#include "core/commands.h"

void slip_clipboard_offer(SlipWindow *window, GBytes *clipping)
{
    if (!clipping)
        return;
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_for_bytes(SLIP_CLIPBOARD_MIME_TYPE, clipping);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), content);
}

static void paste_bytes(SlipWindow *window, GBytes *clipping, GError **error)
{
    if (!slip_window_page(window))
        return;
    slip_window_finish_editing(window);
    slip_editor_paste(slip_window_editor(window), clipping, error);
}

static void on_received(GObject *received, GAsyncResult *result, void *data)
{
    g_autoptr(SlipWindow) window = data;
    g_autoptr(GError) error = NULL;
    if (g_output_stream_splice_finish(G_OUTPUT_STREAM(received), result, &error) >= 0) {
        g_autoptr(GBytes) clipping =
            g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(received));
        paste_bytes(window, clipping, &error);
    }
    if (error)
        slip_context_report(slip_window_context(window), _("Could Not Paste"), error);
}

static void on_opened(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(SlipWindow) window = data;
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
    if (!stream) {
        slip_context_notify(slip_window_context(window),
                            _("The clipboard holds no tiles or objects"));
        return;
    }
    g_autoptr(GOutputStream) received = g_memory_output_stream_new_resizable();
    g_output_stream_splice_async(
        received, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_received, g_steal_pointer(&window));
}

void slip_clipboard_paste(SlipWindow *window)
{
    gdk_clipboard_read_async(gtk_widget_get_clipboard(GTK_WIDGET(window)),
                             (const char *[]){SLIP_CLIPBOARD_MIME_TYPE, NULL}, G_PRIORITY_DEFAULT,
                             NULL, on_opened, g_object_ref(window));
}
