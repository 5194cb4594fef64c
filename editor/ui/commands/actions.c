#include "ui/commands/commands.h"

#include "core/commands.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/widgets.h"

const SlipCommandGroup *const slip_command_groups[] = {
    &slip_tool_commands, &slip_stamp_commands,  &slip_edit_commands,    &slip_object_commands,
    &slip_view_commands, &slip_design_commands, &slip_preview_commands, &slip_play_commands,
    &slip_run_commands,  &slip_file_commands,   &slip_help_commands,    NULL,
};

static bool is_available(SlipWindow *window, SlipNeed need)
{
    SlipLevelPage *page = slip_window_page(window);
    if (need == SLIP_NEEDS_NOTHING || need == SLIP_NEEDS_LEVEL || !page)
        return need == SLIP_NEEDS_NOTHING || page;
    if (need == SLIP_NEEDS_PLAYING)
        return slip_play_session_test(page->session);
    if (need == SLIP_NEEDS_RUN)
        return slip_play_session_run(page->session);
    if (slip_play_session_fills(page->session))
        return false;

    switch (need) {
    case SLIP_NEEDS_SELECTION:
        return slip_editor_has_selection(page->editor);
    case SLIP_NEEDS_OBJECTS:
        return slip_editor_state(page->editor)->objects->len > 0;
    case SLIP_NEEDS_UNDO:
        return slip_document_position(page->document) > 0;
    case SLIP_NEEDS_REDO:
        return slip_document_position(page->document) < slip_document_step_count(page->document);
    default:
        return true;
    }
}

static bool is_on(SlipWindow *window, const SlipUiCommand *command)
{
    if (command->setting)
        return slip_settings_get(slip_window_settings(window), command->setting);
    if (command->panel)
        return slip_workspace_shows_panel(slip_window_workspace(window), command->panel);
    return is_available(window, command->needs) && command->is_on(window, command->argument);
}

static void update_action(SlipWindow *window, const SlipUiCommand *command)
{
    GSimpleAction *action =
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), command->name));
    g_simple_action_set_enabled(action, is_available(window, command->needs));
    if (g_action_get_state_type(G_ACTION(action)))
        g_simple_action_set_state(action, g_variant_new_boolean(is_on(window, command)));
}

static void update_actions(SlipWindow *window)
{
    for (const SlipCommandGroup *const *group = slip_command_groups; *group; group++)
        for (size_t i = 0; i < (*group)->count; i++)
            update_action(window, &(*group)->commands[i]);
}

static void on_activate(GAction *action, GVariant *slot, SlipWindow *window)
{
    const SlipUiCommand *command = slip_command_find(g_action_get_name(action));
    if (!slip_command_group_of(command->name)->only_looks)
        slip_window_finish_editing(window);

    SlipSettings *settings = slip_window_settings(window);
    if (command->setting)
        slip_settings_set(settings, command->setting,
                          !slip_settings_get(settings, command->setting));
    else if (command->panel)
        slip_workspace_toggle_panel(slip_window_workspace(window), command->panel);
    else if (command->edit)
        command->edit(slip_window_editor(window));
    else if (command->dialog)
        command->dialog(GTK_WINDOW(window), slip_window_context(window));
    else if (!slot)
        command->run(window, command->argument);
    else if (g_variant_get_int32(slot) >= 0 && g_variant_get_int32(slot) < command->slots)
        command->run(window, g_variant_get_int32(slot));
}

/* A state that is set from outside, as over D-Bus, runs the command like a click. */
static void on_change_state(GAction *action, GVariant *wanted)
{
    g_autoptr(GVariant) state = g_action_get_state(action);
    if (!g_variant_equal(state, wanted))
        g_action_activate(action, NULL);
}

static void add_action(SlipWindow *window, const SlipUiCommand *command)
{
    g_autoptr(GSimpleAction) action =
        command->is_on || command->setting || command->panel
            ? g_simple_action_new_stateful(command->name, NULL, g_variant_new_boolean(false))
            : g_simple_action_new(command->name, command->slots ? G_VARIANT_TYPE_INT32 : NULL);
    g_signal_connect(action, "activate", G_CALLBACK(on_activate), window);
    g_signal_connect(action, "change-state", G_CALLBACK(on_change_state), NULL);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

typedef struct {
    const SlipUiCommand *command;
    bool is_typeable; /* the key could be meant as text */
} Binding;

static gboolean on_key(GtkWidget *window, GVariant *slot, void *data)
{
    const Binding *binding = data;
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    bool in_popover = focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
    if ((binding->is_typeable && (slip_is_text_field(focus) || in_popover)) ||
        (binding->command->canvas_keys && !SLIP_IS_CANVAS(focus)) ||
        !g_action_group_get_action_enabled(G_ACTION_GROUP(window), binding->command->name))
        return GDK_EVENT_PROPAGATE;
    g_action_group_activate_action(G_ACTION_GROUP(window), binding->command->name, slot);
    return GDK_EVENT_STOP;
}

/* The focused widget has the first go at a key, so a field keeps its own Ctrl+C. But function keys
 * are ours first, or GtkPaned would take F6 and F8. */
typedef struct {
    GtkShortcutController *before_focus, *after_focus;
} Keyboard;

static void add_key(Keyboard keyboard, const SlipUiCommand *command, guint key,
                    GdkModifierType modifiers, GVariant *slot)
{
    bool is_function_key = key >= GDK_KEY_F1 && key <= GDK_KEY_F12;
    Binding *binding = g_new(Binding, 1);
    *binding = (Binding){
        command, command->field_keys ||
                     (!is_function_key && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))};

    GtkShortcut *shortcut = gtk_shortcut_new(gtk_keyval_trigger_new(key, modifiers),
                                             gtk_callback_action_new(on_key, binding, g_free));
    gtk_shortcut_set_arguments(shortcut, slot);
    gtk_shortcut_controller_add_shortcut(
        is_function_key ? keyboard.before_focus : keyboard.after_focus, shortcut);
}

static void add_keys(Keyboard keyboard, const SlipUiCommand *command)
{
    g_auto(GStrv) accelerators = g_strsplit(command->keys ? command->keys : "", " ", -1);
    for (char **accelerator = accelerators; *accelerator; accelerator++) {
        guint key;
        GdkModifierType modifiers;
        if (!gtk_accelerator_parse(*accelerator, &key, &modifiers))
            g_error("The command %s has the unknown key %s", command->name, *accelerator);
        if (!command->slots)
            add_key(keyboard, command, key, modifiers, NULL);
        for (int slot = 0; slot < command->slots; slot++)
            add_key(keyboard, command, key + slot, modifiers, g_variant_new_int32(slot));
    }
}

static GtkShortcutController *add_controller(SlipWindow *window, GtkPropagationPhase phase)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, phase);
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
    return GTK_SHORTCUT_CONTROLLER(controller);
}

void slip_actions_install(SlipWindow *window)
{
    Keyboard keyboard = {add_controller(window, GTK_PHASE_CAPTURE),
                         add_controller(window, GTK_PHASE_BUBBLE)};
    for (const SlipCommandGroup *const *group = slip_command_groups; *group; group++) {
        for (size_t i = 0; i < (*group)->count; i++) {
            add_action(window, &(*group)->commands[i]);
            add_keys(keyboard, &(*group)->commands[i]);
        }
    }
    g_signal_connect(window, "changed", G_CALLBACK(update_actions), NULL);
    update_actions(window);
    slip_keyboard_install(GTK_WINDOW(window));
}
