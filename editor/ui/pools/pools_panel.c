#include "ui/pools/pools_panel.h"

#include "core/pools/edits.h"
#include "ui/context/panel.h"
#include "ui/pools/pool_row.h"
#include "ui/widgets/widgets.h"
#include "ui/window/window.h"

G_DECLARE_FINAL_TYPE(SlipPoolsPanel, slip_pools_panel, SLIP, POOLS_PANEL, SlipPanel)

struct _SlipPoolsPanel {
    SlipPanel parent_instance;
    SlipPoolSurvey *survey; /* of the current level, while the panel is on screen */
    GtkWidget *headings, *rows, *summary, *shows_unused;
};

G_DEFINE_FINAL_TYPE(SlipPoolsPanel, slip_pools_panel, SLIP_TYPE_PANEL)

static void remove_rows_from(SlipPoolsPanel *self, GtkWidget *row)
{
    for (GtkWidget *next; row; row = next) {
        next = gtk_widget_get_next_sibling(row);
        gtk_box_remove(GTK_BOX(self->rows), row);
    }
}

static void follow(SlipPoolsPanel *self, SlipPoolSurvey *survey)
{
    if (self->survey == survey)
        return;
    if (self->survey) {
        g_signal_handlers_disconnect_by_data(self->survey, self);
        slip_pool_survey_set_shown(self->survey, false);
    }
    g_set_object(&self->survey, survey);
    if (survey) {
        remove_rows_from(self, gtk_widget_get_first_child(self->rows));
        slip_pool_survey_set_shown(survey, true);
        g_signal_connect_swapped(survey, "changed", G_CALLBACK(slip_panel_queue_refresh), self);
    }
}

static GtkWidget *find_row(GtkWidget *from, SlipPoolKey key)
{
    while (from && !slip_pool_key_equal(slip_pool_row_key(SLIP_POOL_ROW(from)), key))
        from = gtk_widget_get_next_sibling(from);
    return from;
}

/* Rows are kept, so that a new measurement takes neither the focus nor what is being typed. */
static void show_rows(SlipPoolsPanel *self, const SlipPoolTable *table)
{
    bool shows_unused = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->shows_unused));
    GtkWidget *last = NULL;
    GtkWidget *rest = gtk_widget_get_first_child(self->rows);
    for (guint i = 0; i < table->lines->len; i++) {
        const SlipPoolLine *line = &g_array_index(table->lines, SlipPoolLine, i);
        if (!shows_unused && !slip_pool_line_is_used(line))
            continue;

        GtkWidget *row = find_row(rest, line->key);
        if (!row)
            row = GTK_WIDGET(slip_pool_row_new(self->headings, slip_panel_context(self),
                                               self->survey, line->key));
        gtk_widget_insert_after(row, self->rows, last);
        slip_pool_row_refresh(SLIP_POOL_ROW(row));
        last = row;
        rest = gtk_widget_get_next_sibling(row);
    }
    remove_rows_from(self, rest);
}

static bool is_too_small(const SlipPoolLine *line)
{
    bool is_short = line->need > line->size;
    for (SlipPeakSource source = 0; source < SLIP_PEAK_SOURCE_COUNT; source++)
        is_short |= slip_pool_line_overflows(line, source);
    return is_short;
}

static char *summarize(const SlipPoolTable *table)
{
    guint small = 0;
    guint64 bytes = 0;
    for (guint i = 0; i < table->lines->len; i++) {
        const SlipPoolLine *line = &g_array_index(table->lines, SlipPoolLine, i);
        small += is_too_small(line);
        bytes += line->slot_bytes * line->size;
    }

    g_autofree char *memory = g_format_size(bytes);
    if (small > 0)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                           "%u pool is too small. All pools take %s.",
                                           "%u pools are too small. All pools take %s.", small),
                               small, memory);
    if (!table->sweep_is_whole)
        return g_strdup_printf(_("The level is too crowded to sweep in full. All pools take %s."),
                               memory);
    return g_strdup_printf(_("No pool overflowed. All pools take %s."), memory);
}

static void show_summary(SlipPoolsPanel *self, const SlipPoolTable *table)
{
    const GError *error = slip_pool_survey_error(self->survey);
    bool is_current = slip_pool_survey_is_current(self->survey);
    g_autofree char *text =
        is_current ? summarize(table) : g_strdup(error ? error->message : _("Measuring…"));
    gtk_label_set_text(GTK_LABEL(self->summary), text);
    gtk_widget_set_tooltip_text(self->summary, text);
    slip_widget_set_class(self->summary, "error", error != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "pools.fit",
                                  is_current && slip_pool_table_count_misfits(table) > 0);
}

static void refresh(SlipPanel *panel, SlipPanelNews news)
{
    SlipPoolsPanel *self = SLIP_POOLS_PANEL(panel);
    SlipWindow *window = SLIP_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    follow(self, slip_level_page_pools(slip_window_page(window)));

    const SlipPoolTable *table = slip_pool_survey_table(self->survey);
    const GError *error = slip_pool_survey_error(self->survey);
    gtk_widget_set_visible(slip_panel_bar(self), table != NULL);
    if (table) {
        show_rows(self, table);
        show_summary(self, table);
    }

    if (!table && error) {
        slip_panel_show_empty(self, _("The Level Cannot Be Measured"), error->message);
        slip_panel_offer(self, _("Problems"), "win.problems");
    } else if (!table) {
        slip_panel_show_empty(self, _("Measuring…"), "");
    } else if (!gtk_widget_get_first_child(self->rows)) {
        slip_panel_show_empty(self, _("No Pool Is in Use"),
                              _("Place entities, a spawner, a wave or boats."));
    }
}

static void fit(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SlipPoolsPanel *self = SLIP_POOLS_PANEL(widget);
    if (!self->survey || !slip_pool_survey_is_current(self->survey))
        return;

    const SlipPoolTable *table = slip_pool_survey_table(self->survey);
    guint count = slip_pool_table_count_misfits(table);
    g_autoptr(GError) error = NULL;
    if (!slip_edit_fit_pools(slip_panel_document(self), table, &error)) {
        slip_context_report(slip_panel_context(self), _("Could Not Fit the Sizes"), error);
        return;
    }
    g_autofree char *text = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "Resized %u pool", "Resized %u pools", count), count);
    slip_context_notify_undoable(slip_panel_context(self), text);
}

static void on_switched(SlipPoolsPanel *self)
{
    if (!slip_panel_editor(self))
        follow(self, NULL);
}

static void slip_pools_panel_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(slip_pools_panel_parent_class)->unmap(widget);
    follow(SLIP_POOLS_PANEL(widget), NULL);
    slip_panel_queue_refresh(widget);
}

static void slip_pools_panel_class_init(SlipPoolsPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->unmap = slip_pools_panel_unmap;
    gtk_widget_class_install_action(widget_class, "pools.fit", NULL, fit);
    SLIP_PANEL_CLASS(class)->refresh = refresh;
    SLIP_PANEL_CLASS(class)->interests.document = ~(guint)SLIP_CHANGED_STATUS;
}

static void fill_bar(SlipPoolsPanel *self)
{
    self->summary = slip_caption_new("");
    gtk_widget_set_hexpand(self->summary, true);
    gtk_widget_set_margin_start(self->summary, 6);
    slip_panel_add_to_bar(self, self->summary);

    self->shows_unused = gtk_check_button_new_with_label(_("Show unused pools"));
    gtk_widget_set_margin_end(self->shows_unused, 8);
    g_signal_connect_swapped(self->shows_unused, "toggled", G_CALLBACK(slip_panel_queue_refresh),
                             self);
    slip_panel_add_to_bar(self, self->shows_unused);

    GtkWidget *button = gtk_button_new_with_label(_("Fit Sizes"));
    gtk_widget_add_css_class(button, "suggested-action");
    gtk_widget_set_tooltip_text(
        button, _("Give each pool in use the least size that covers its need and its peaks"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "pools.fit");
    slip_panel_add_to_bar(self, button);
}

static void slip_pools_panel_init(SlipPoolsPanel *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "design-page");
    self->headings = slip_pool_headings_new();
    self->rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *scroller = slip_scroller_new(self->rows);
    gtk_widget_set_vexpand(scroller, true);

    GtkWidget *table = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(table), self->headings);
    gtk_box_append(GTK_BOX(table), scroller);

    /* In a narrow window the table scrolls sideways, and does not widen the drawer. */
    GtkWidget *sideways = slip_scroller_new(table);
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(sideways), GTK_POLICY_AUTOMATIC,
                                   GTK_POLICY_NEVER);
    slip_panel_set_content(self, sideways);
    fill_bar(self);
}

GtkWidget *slip_pools_panel_new(SlipContext *context)
{
    SlipPoolsPanel *self = slip_panel_new(slip_pools_panel_get_type(), context);
    g_signal_connect_swapped(context, "switched", G_CALLBACK(on_switched), self);
    return GTK_WIDGET(self);
}
