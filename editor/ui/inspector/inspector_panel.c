#include "ui/inspector/inspector_panel.h"

#include "ui/context/panel.h"
#include "ui/inspector/inspector_form.h"
#include "ui/widgets/prompt.h"

#define SUBJECT_COUNT (SLIP_SUBJECT_MAP + 1)

G_DECLARE_FINAL_TYPE(SlipInspectorPanel, slip_inspector_panel, SLIP, INSPECTOR_PANEL, SlipPanel)

struct _SlipInspectorPanel {
    SlipPanel parent_instance;
    SlipSubject subject;
    bool pinned; /* to that subject, with no tabs */
    SlipInspectorForm *form;
    AdwBin *page;
    SlipLabel *title, *help;
    GtkWidget *tabs[SUBJECT_COUNT];
};

G_DEFINE_FINAL_TYPE(SlipInspectorPanel, slip_inspector_panel, SLIP_TYPE_PANEL)

static const struct {
    const char *label, *tooltip;
    const char *empty_title, *empty_advice;
    guint state; /* the SlipStateKind that says that it stands for other things now */
} subjects[SUBJECT_COUNT] = {
    [SLIP_SUBJECT_OBJECTS] = {N_("Object"), N_("Properties of the Selected Objects"),
                              N_("No Object Selected"),
                              N_("Press S and click an object on the map."), SLIP_STATE_OBJECTS},
    [SLIP_SUBJECT_LAYER] = {N_("Layer"), N_("Properties of the Current Layer"), N_("No Layer"),
                            N_("Add one in the list of layers."), SLIP_STATE_LAYER},
    [SLIP_SUBJECT_TILES] = {N_("Tile"), N_("Properties of the Chosen Tiles"), N_("No Tile Chosen"),
                            N_("Click a tile in a tileset."), SLIP_STATE_STAMP},
    [SLIP_SUBJECT_MAP] = {.label = N_("Map"), .tooltip = N_("Properties of the Map")},
};

/* The inspector turns to whatever the designer last chose. */
static SlipSubject subject_after(SlipInspectorPanel *self, SlipPanelNews news)
{
    bool has_objects = slip_editor_state(slip_panel_editor(self))->objects->len > 0;
    if (self->pinned)
        return self->subject;
    if ((news.state & SLIP_STATE_OBJECTS) && has_objects)
        return SLIP_SUBJECT_OBJECTS;
    if ((news.state & SLIP_STATE_LAYER) ||
        ((news.state & SLIP_STATE_OBJECTS) && self->subject == SLIP_SUBJECT_OBJECTS))
        return SLIP_SUBJECT_LAYER;
    return self->subject;
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipInspectorPanel *self = SLIP_INSPECTOR_PANEL(panel);
    self->subject = subject_after(self, news);
    bool turned = self->subject != self->form->subject;
    bool other_things = turned || news.switched || (news.state & subjects[self->subject].state);

    const SlipInspection *inspection =
        slip_inspector_form_show(self->form, self->subject, other_things);
    if (turned || !g_str_equal(inspection->title, slip_label_text(self->title)))
        gtk_adjustment_set_value(
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(adw_bin_get_child(self->page))),
            0);
    slip_label_set_text(self->title, inspection->title);
    slip_label_set_text(self->help, inspection->help);
    gtk_widget_set_visible(GTK_WIDGET(self->help), *inspection->help != '\0');

    bool empty = inspection->rows->len == 0;
    if (empty)
        slip_panel_show_empty(self, _(subjects[self->subject].empty_title),
                              _(subjects[self->subject].empty_advice));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "property.add", !empty);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tabs[self->subject]), true);
}

static void on_tab_toggled(SlipInspectorPanel *self, GtkToggleButton *tab)
{
    if (slip_panel_is_refreshing(self) || !gtk_toggle_button_get_active(tab))
        return;
    for (int subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (self->tabs[subject] == GTK_WIDGET(tab))
            self->subject = subject;
    }
    slip_panel_queue_refresh(self);
}

static void add_tabs(SlipInspectorPanel *self)
{
    for (int subject = 0; subject < SUBJECT_COUNT; subject++) {
        const char *label = _(subjects[subject].label);
        GtkWidget *tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "has-frame", false,
                                      "focus-on-click", false, "tooltip-text",
                                      _(subjects[subject].tooltip), "group", self->tabs[0], NULL);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tab))),
                                PANGO_ELLIPSIZE_END);
        g_signal_connect_swapped(tab, "toggled", G_CALLBACK(on_tab_toggled), self);
        self->tabs[subject] = tab;
        slip_panel_add_to_bar(self, tab);
    }
}

static SlipInspectorForm *form_of(void *panel)
{
    return SLIP_INSPECTOR_PANEL(panel)->form;
}

static SlipSubject subject_of(void *panel)
{
    return form_of(panel)->subject;
}

static bool accept_new(void *panel, SlipAnswer answer, GError **error)
{
    SlipEditor *editor = slip_panel_editor(panel);
    g_free(form_of(panel)->awaited);
    form_of(panel)->awaited = g_strdup(answer.name);
    if (answer.subject)
        return slip_inspector_add_member(editor, subject_of(panel), answer.subject, answer.name,
                                         answer.kind, error);
    return slip_inspector_add_property(editor, subject_of(panel), answer.name, answer.kind, error);
}

/* With a row's id, it adds a member to that row. */
static void add(GtkWidget *panel, const char *action, GVariant *parameter)
{
    const char *id = parameter ? g_variant_get_string(parameter, NULL) : NULL;
    GtkWidget *anchor = id ? slip_inspector_form_widget(form_of(panel), id) : slip_panel_bar(panel);
    SlipPrompt prompt = {
        .title = id ? _("Add Member") : _("Add Property"),
        .accept_label = _("_Add"),
        .subject = id,
        .kinds = slip_property_types,
        .accept = accept_new,
    };
    if (anchor)
        slip_prompt_present(panel, anchor, &prompt);
}

/* The parameter is a row's id and a type. */
static void choose_type(GtkWidget *panel, const char *action, GVariant *parameter)
{
    SlipEditor *editor = slip_panel_editor(panel);
    const char *id;
    guint type;
    g_autoptr(GError) error = NULL;
    g_variant_get(parameter, "(&su)", &id, &type);
    if (g_str_equal(action, "property.add-item"))
        slip_inspector_add_member(editor, subject_of(panel), id, "", type, &error);
    else
        slip_inspector_retype_property(editor, subject_of(panel), id, type, &error);
    if (error)
        slip_context_notify(slip_panel_context(panel), slip_error_reason(error));
}

static bool accept_name(void *panel, SlipAnswer answer, GError **error)
{
    return slip_inspector_rename_property(slip_panel_editor(panel), subject_of(panel),
                                          answer.subject, answer.name, error);
}

static void rename_property(GtkWidget *panel, const char *action, GVariant *parameter)
{
    const char *id = g_variant_get_string(parameter, NULL);
    const SlipRow *row = slip_inspector_form_find(form_of(panel), id);
    if (!row)
        return;
    SlipPrompt prompt = {
        .title = _("Rename Property"),
        .accept_label = _("_Rename"),
        .name = row->label,
        .subject = id,
        .accept = accept_name,
    };
    slip_prompt_present(panel, slip_inspector_form_widget(form_of(panel), id), &prompt);
}

static void remove_property(GtkWidget *panel, const char *action, GVariant *parameter)
{
    slip_inspector_reset(slip_panel_editor(panel), subject_of(panel),
                         g_variant_get_string(parameter, NULL));
}

static const SlipWidgetAction actions[] = {
    {"property.add", NULL, add},
    {"property.add-member", "s", add},
    {"property.add-item", "(su)", choose_type},
    {"property.retype", "(su)", choose_type},
    {"property.rename", "s", rename_property},
    {"property.remove", "s", remove_property},
    {0},
};

static void slip_inspector_panel_class_init(SlipInspectorPanelClass *class)
{
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests = (SlipPanelNews){
        .document = SLIP_CHANGED_OBJECTS | SLIP_CHANGED_LAYERS | SLIP_CHANGED_TILESETS |
                    SLIP_CHANGED_MAP | SLIP_CHANGED_FILES,
        .state = SLIP_STATE_OBJECTS | SLIP_STATE_LAYER | SLIP_STATE_STAMP,
    };
    g_type_ensure(SLIP_TYPE_INSPECTOR_FORM);
    slip_template_set(class, "inspector/inspector_panel.ui");
    SLIP_BIND_CHILDREN(class, SlipInspectorPanel, page, title, help, form);

    slip_install_actions(class, actions);
}

static void slip_inspector_panel_init(SlipInspectorPanel *self)
{
    self->subject = SLIP_SUBJECT_LAYER;
    add_tabs(self);
    slip_template_init(self);
}

GtkWidget *slip_inspector_panel_new(SlipContext *context)
{
    SlipInspectorPanel *self = slip_panel_new(slip_inspector_panel_get_type(), context);
    self->form->context = context;
    return GTK_WIDGET(self);
}

GtkWidget *slip_inspector_panel_new_for_map(SlipContext *context)
{
    SlipInspectorPanel *self = SLIP_INSPECTOR_PANEL(slip_inspector_panel_new(context));
    self->subject = SLIP_SUBJECT_MAP;
    self->pinned = true;
    for (int subject = 0; subject < SUBJECT_COUNT; subject++)
        gtk_widget_set_visible(self->tabs[subject], false);
    gtk_widget_add_css_class(GTK_WIDGET(self), "roomy");
    return GTK_WIDGET(self);
}
