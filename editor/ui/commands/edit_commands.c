/* Undo, the clipboard and the selection. */
#include "ui/commands/commands.h"

#include "core/commands.h"
#include "ui/commands/clipboard.h"

static void undo(SlipWindow *window, int argument)
{
    slip_document_undo(slip_editor_document(slip_window_editor(window)));
}

static void redo(SlipWindow *window, int argument)
{
    slip_document_redo(slip_editor_document(slip_window_editor(window)));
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

static void cut(SlipWindow *window, int argument)
{
    g_autoptr(GBytes) clipping = slip_editor_cut(slip_window_editor(window));
    slip_clipboard_offer(window, clipping);
}

static void copy(SlipWindow *window, int argument)
{
    g_autoptr(GBytes) clipping = slip_editor_copy(slip_window_editor(window));
    slip_clipboard_offer(window, clipping);
}

static void paste(SlipWindow *window, int argument)
{
    slip_clipboard_paste(window);
}

static void duplicate(SlipWindow *window, int argument)
{
    slip_editor_duplicate(slip_window_editor(window));
}

static void delete_selection(SlipWindow *window, int argument)
{
    slip_editor_delete(slip_window_editor(window));
}

static void select_all(SlipWindow *window, int argument)
{
    slip_editor_select_all(slip_window_editor(window));
}

static void select_none(SlipWindow *window, int argument)
{
    slip_editor_select_none(slip_window_editor(window));
}

static void cut_chunk(SlipWindow *window, int argument)
{
    slip_editor_cut_chunk(slip_window_editor(window));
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
    {.name = "undo",
     .label = N_("Undo"),
     .icon = "edit-undo-symbolic",
     .keys = "<Control>z",
     .needs = SLIP_NEEDS_UNDO,
     .run = undo,
     .describe = describe_undo},
    {.name = "redo",
     .label = N_("Redo"),
     .icon = "edit-redo-symbolic",
     .keys = "<Control><Shift>z <Control>y",
     .needs = SLIP_NEEDS_REDO,
     .run = redo,
     .describe = describe_redo},
    {.name = "cut",
     .label = N_("Cut"),
     .keys = "<Control>x",
     .needs = SLIP_NEEDS_SELECTION,
     .run = cut,
     .field_keys = true},
    {.name = "copy",
     .label = N_("Copy"),
     .keys = "<Control>c",
     .needs = SLIP_NEEDS_SELECTION,
     .run = copy,
     .field_keys = true},
    {.name = "paste",
     .label = N_("Paste"),
     .keys = "<Control>v",
     .needs = SLIP_NEEDS_EDITING,
     .run = paste,
     .field_keys = true},
    {.name = "duplicate",
     .label = N_("Duplicate"),
     .keys = "<Control>d",
     .needs = SLIP_NEEDS_SELECTION,
     .run = duplicate},
    {.name = "delete",
     .label = N_("Delete"),
     .keys = "Delete BackSpace",
     .needs = SLIP_NEEDS_SELECTION,
     .run = delete_selection,
     .canvas_keys = true},
    {.name = "select-all",
     .label = N_("Select All"),
     .keys = "<Control>a",
     .needs = SLIP_NEEDS_EDITING,
     .run = select_all,
     .field_keys = true},
    {.name = "select-none",
     .label = N_("Select None"),
     .keys = "<Control><Shift>a",
     .needs = SLIP_NEEDS_SELECTION,
     .run = select_none,
     .field_keys = true},
    {.name = "cut-chunk",
     .label = N_("Cut into a Chunk"),
     .icon = "slip-boat-symbolic",
     .keys = "<Control><Shift>j",
     .needs = SLIP_NEEDS_EDITING,
     .run = cut_chunk},
    {.name = "layer-above",
     .label = N_("Go to the Layer Above"),
     .keys = "<Control>Page_Up",
     .needs = SLIP_NEEDS_EDITING,
     .run = go_to_layer,
     .argument = true},
    {.name = "layer-below",
     .label = N_("Go to the Layer Below"),
     .keys = "<Control>Page_Down",
     .needs = SLIP_NEEDS_EDITING,
     .run = go_to_layer,
     .argument = false},
};

const SlipCommandGroup slip_edit_commands = {N_("Editing"), SLIP_COMMANDS(commands)};
