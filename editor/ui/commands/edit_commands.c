/* Undo, the clipboard and the selection. */
#include "ui/commands/commands.h"

#include "core/commands.h"

static void undo(SlipWindow *window, int argument)
{
    slip_document_undo(slip_window_page(window)->document);
}

static void redo(SlipWindow *window, int argument)
{
    slip_document_redo(slip_window_page(window)->document);
}

static char *describe_undo(SlipWindow *window)
{
    SlipDocument *document = slip_context_document(slip_window_context(window));
    guint position = document ? slip_document_position(document) : 0;
    if (position == 0)
        return NULL;
    /* Translators: with the name of a step, such as "Add Layer". */
    return g_strdup_printf(_("Undo “%s”"), slip_document_step_label(document, position - 1));
}

static char *describe_redo(SlipWindow *window)
{
    SlipDocument *document = slip_context_document(slip_window_context(window));
    if (!document || slip_document_position(document) == slip_document_step_count(document))
        return NULL;
    return g_strdup_printf(_("Redo “%s”"),
                           slip_document_step_label(document, slip_document_position(document)));
}

static void copy(SlipWindow *window, int cuts)
{
    SlipEditor *editor = slip_window_editor(window);
    g_autoptr(GBytes) clipping = cuts ? slip_editor_cut(editor) : slip_editor_copy(editor);
    if (!clipping)
        return;
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_for_bytes(SLIP_CLIPBOARD_MIME_TYPE, clipping);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), content);
}

/* The level may have closed while the clipboard's owner was answering. */
static void on_received(GObject *received, GAsyncResult *result, void *data)
{
    g_autoptr(SlipWindow) window = data;
    g_autoptr(GError) error = NULL;
    if (g_output_stream_splice_finish(G_OUTPUT_STREAM(received), result, &error) >= 0 &&
        slip_window_page(window)) {
        g_autoptr(GBytes) clipping =
            g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(received));
        slip_window_finish_editing(window);
        slip_editor_paste(slip_window_editor(window), clipping, &error);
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

static void paste(SlipWindow *window, int argument)
{
    gdk_clipboard_read_async(gtk_widget_get_clipboard(GTK_WIDGET(window)),
                             (const char *[]){SLIP_CLIPBOARD_MIME_TYPE, NULL}, G_PRIORITY_DEFAULT,
                             NULL, on_opened, g_object_ref(window));
}

/* File order is from bottom to top. */
static void go_to_layer(SlipWindow *window, int upward)
{
    SlipEditor *editor = slip_window_editor(window);
    const SlipLayer *current = slip_editor_layer(editor);
    const SlipLayer *below = NULL;
    const SlipLayer *layer = slip_layer_next(slip_document_map(slip_editor_document(editor))->root);
    for (; layer != current; layer = slip_layer_next(layer))
        below = layer;

    const SlipLayer *wanted = upward && current ? slip_layer_next(current) : below;
    if (wanted)
        slip_editor_set_layer(editor, wanted->id);
}

static const SlipUiCommand commands[] = {
    {"undo", N_("Undo"), "<Control>z", "edit-undo-symbolic", .needs = SLIP_NEEDS_UNDO, .run = undo,
     .describe = describe_undo},
    {"redo", N_("Redo"), "<Control><Shift>z <Control>y", "edit-redo-symbolic",
     .needs = SLIP_NEEDS_REDO, .run = redo, .describe = describe_redo},
    {"cut", N_("Cut"), "<Control>x", .needs = SLIP_NEEDS_SELECTION, .run = copy, .argument = true,
     .field_keys = true},
    {"copy", N_("Copy"), "<Control>c", .needs = SLIP_NEEDS_SELECTION, .run = copy,
     .field_keys = true},
    {"paste", N_("Paste"), "<Control>v", .run = paste, .field_keys = true},
    {"duplicate", N_("Duplicate"), "<Control>d", .needs = SLIP_NEEDS_SELECTION,
     .edit = slip_editor_duplicate},
    {"delete", N_("Delete"), "Delete BackSpace", .needs = SLIP_NEEDS_SELECTION,
     .edit = slip_editor_delete, .canvas_keys = true},
    {"select-all", N_("Select All"), "<Control>a", .edit = slip_editor_select_all,
     .field_keys = true},
    {"select-none", N_("Select None"), "<Control><Shift>a", .needs = SLIP_NEEDS_SELECTION,
     .edit = slip_editor_select_none, .field_keys = true},
    {"cut-chunk", N_("Cut into a Chunk"), "<Control><Shift>j", "slip-boat-symbolic",
     .edit = slip_editor_cut_chunk},
    {"layer-above", N_("Go to the Layer Above"), "<Control>Page_Up", .run = go_to_layer,
     .argument = true},
    {"layer-below", N_("Go to the Layer Below"), "<Control>Page_Down", .run = go_to_layer,
     .argument = false},
};

const SlipCommandGroup slip_edit_commands = {N_("Editing"), SLIP_COMMANDS(commands)};
