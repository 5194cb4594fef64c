#include "ui/pools/pool_row.h"

#include "base/text.h"
#include "core/pools/edits.h"
#include "game/keywords.h"
#include "ui/context/subject_pictures.h"
#include "ui/play/mishaps.h"
#include "ui/widgets/fields/field_cell.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define PICTURE_SIDE 20

/* In the order of a row's cells. */
static const struct {
    const char *title, *help;
    int least_width;
    bool expands;
    float xalign; /* of the title */
} columns[] = {
    {N_("Pool"), N_("An entity type, or the copies of a hull"), 146, true, 0},
    {N_("Size"), N_("How many are made when the level loads"), 54, false, 0},
    {N_("When empty"),
     N_("Whether an empty pool adds a slot, spawns nothing, or takes its oldest entity"), 94, false,
     0},
    {N_("Memory"), N_("The state that the pool holds when the level loads"), 54, false, 1},
    {N_("Need"), N_("The most alive at once, worked out from the level"), 60, true, 0},
    {N_("Swept"), N_("The peak while the view is swept through the level, with no player"), 60,
     true, 0},
    {N_("Played"), N_("The peak in your play-tests, played again after each edit"), 60, true, 0},
    {N_("Searched"), N_("The worst case that Find a Route has found"), 66, true, 0},
    {N_("Overflow"), N_("When the pool first ran dry. Click it to go there."), 70, false, 0},
};

struct _SlipPoolRow {
    GtkBox parent_instance;
    SlipContext *context;
    SlipPoolSurvey *survey;
    SlipPoolKey key;
    SlipFieldRow *size, *rule; /* a hull has no rule */
    GtkWidget *cells, *name, *badge, *memory, *link, *moment;
    GtkBox *title;
    AdwBin *size_cell, *rule_cell;
    GtkWidget *need, *peaks[SLIP_PEAK_SOURCE_COUNT]; /* meters */
};

G_DEFINE_FINAL_TYPE(SlipPoolRow, slip_pool_row, GTK_TYPE_BOX)

static void line_up(GtkWidget *cells, GtkBox *headings)
{
    GtkWidget *cell = gtk_widget_get_first_child(cells);
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++, cell = gtk_widget_get_next_sibling(cell)) {
        g_object_set(cell, "width-request", columns[i].least_width, "hexpand", columns[i].expands,
                     NULL);
        gtk_size_group_add_widget(g_object_get_data(G_OBJECT(headings), columns[i].title), cell);
    }
}

void slip_pool_headings_fill(GtkBox *headings)
{
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        g_object_set_data_full(G_OBJECT(headings), columns[i].title,
                               gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL), g_object_unref);
        GtkWidget *title = slip_caption_new(_(columns[i].title));
        g_object_set(title, "tooltip-text", _(columns[i].help), "xalign", columns[i].xalign,
                     "max-width-chars", 1, NULL);
        slip_widget_set_class(title, "meter-heading", i > 0 && columns[i].expands);
        gtk_box_append(headings, title);
    }
    line_up(GTK_WIDGET(headings), headings);
}

/* NULL in the moment between a new table and the refresh that drops this row. */
static const SlipPoolLine *line_of(SlipPoolRow *self)
{
    const SlipPoolTable *table = slip_pool_survey_table(self->survey);
    return table ? slip_pool_table_find(table, self->key) : NULL;
}

static char *describe_need(const SlipPoolLine *line)
{
    if (isinf(line->need))
        return g_strdup(_("No size is enough: a spawner never stops, and what it spawns stays."));
    if (line->need == 0)
        return g_strdup(_("The design does not fix how many there are."));
    return g_strdup_printf(_("The level needs %.0f at once, and the size is %d."), line->need,
                           line->size);
}

static char *describe_peak(const SlipPoolTable *table, const SlipPoolLine *line,
                           SlipPeakSource source)
{
    if (!table->has_peaks[source])
        return g_strdup(source == SLIP_PEAK_OF_PLAY ? _("Play the level (F5) to measure this.")
                                                    : _("Run Find a Route (F7) to measure this."));

    const SlipPoolPeak *peak = &line->peaks[source];
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("The peak is %u, and the size is %d."), peak->most, line->size);
    if (peak->overflows > 0 && slip_pool_line_overflows(line, source)) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text,
                               ngettext("The pool overflowed %u time in one run.",
                                        "The pool overflowed %u times in one run.",
                                        peak->overflows),
                               peak->overflows);
    }
    if (source == SLIP_PEAK_OF_SEARCH && table->search_is_outdated)
        g_string_append_printf(text, "\n%s", _("The level has changed since the search."));
    return g_string_free(text, false);
}

/* A count beside a bar that shows it against the size of its pool. */
static GtkWidget *add_meter(SlipPoolRow *self)
{
    void *meter = g_object_new(GTK_TYPE_BOX, "css-name", "poolmeter", "spacing", 4, NULL);
    GtkWidget *count = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL);
    gtk_widget_add_css_class(count, "numeric");
    gtk_box_append(meter, count);
    gtk_box_append(meter, g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", true, "valign",
                                       GTK_ALIGN_CENTER, NULL));
    gtk_widget_insert_before(meter, self->cells, gtk_widget_get_last_child(self->cells));
    return meter;
}

/* `count` may be INFINITY, and is NAN when nothing was measured. */
static void show_meter(GtkWidget *meter, double count, int size, bool is_over, const char *help)
{
    g_autofree char *text =
        isfinite(count) ? g_strdup_printf("%.0f", count) : g_strdup(isnan(count) ? "–" : "∞");
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(meter)), text);

    GtkWidget *bar = gtk_widget_get_last_child(meter);
    double share = count > 0 ? fmin(count / MAX(size, 1), 1) : 0;
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), is_over ? 1 : share);
    slip_widget_set_class(meter, "over", is_over);
    slip_widget_set_class(meter, "idle", share == 0 && !is_over);
    slip_widget_set_label(bar, help);
    gtk_widget_set_tooltip_text(meter, help);
}

static void show_meters(SlipPoolRow *self, const SlipPoolLine *line)
{
    g_autofree char *need = describe_need(line);
    show_meter(self->need, line->need > 0 ? line->need : NAN, line->size, line->need > line->size,
               need);

    const SlipPoolTable *table = slip_pool_survey_table(self->survey);
    for (SlipPeakSource source = 0; source < SLIP_PEAK_SOURCE_COUNT; source++) {
        g_autofree char *text = describe_peak(table, line, source);
        double most = table->has_peaks[source] ? (double)line->peaks[source].most : NAN;
        show_meter(self->peaks[source], most, line->size, slip_pool_line_overflows(line, source),
                   text);
    }
    slip_widget_set_class(self->peaks[SLIP_PEAK_OF_SEARCH], "dim-label", table->search_is_outdated);
}

static void show_overflow(SlipPoolRow *self, const SlipPoolLine *line)
{
    const SlipPoolPeak *peak = slip_pool_line_overflow(line);
    gtk_widget_set_visible(self->link, peak != NULL);
    if (!peak)
        return;

    g_autofree char *moment = slip_format_moment(peak->first.tick);
    g_autofree char *name =
        g_strdup_printf(_("Go to the overflow of “%s” at %s"), line->name, moment);
    gtk_label_set_text(GTK_LABEL(self->moment), moment);
    slip_widget_set_label_and_tooltip(self->link, name);
}

static void show_settings(SlipPoolRow *self, const SlipPoolLine *line)
{
    char size[SLIP_NUMBER_TEXT_SIZE];
    slip_field_row_show(self->size, (SlipFieldValue){.text = slip_format_number(size, line->size)});
    if (self->rule)
        slip_field_row_show(
            self->rule, (SlipFieldValue){.text = slip_overflow_choices[line->overflow].keyword});
}

void slip_pool_row_show(SlipPoolRow *self, const SlipPoolLine *line)
{
    slip_widget_set_label(GTK_WIDGET(self), line->name);
    gtk_label_set_text(GTK_LABEL(self->name), line->name);
    g_autofree char *memory = g_format_size(line->slot_bytes * line->size);
    gtk_label_set_text(GTK_LABEL(self->memory), memory);

    /* Or what was just entered would jump back until the level is compiled. */
    if (slip_pool_survey_has_latest_sizes(self->survey))
        show_settings(self, line);
    show_meters(self, line);
    show_overflow(self, line);
}

static bool apply(SlipFieldRow *row, const char *text, void *data, GError **error)
{
    SlipPoolRow *self = data;
    SlipDocument *document = slip_context_document(self->context);
    const SlipPoolLine *line = line_of(self);
    if (!line || !document)
        return true;

    const SlipField *field =
        row == self->size ? slip_pool_size_field(line) : slip_pool_rule_field(line);
    slip_document_begin(document, _("Edit Pools"));
    if (!slip_edit_set_pool(document, line, field, text, error)) {
        slip_document_roll_back(document);
        return false;
    }
    g_autofree char *key = g_strdup_printf("pool %p", (void *)row);
    slip_document_commit_merging(document, slip_field_row_is_stepping(row) ? key : NULL);
    return true;
}

static void visit_overflow(SlipPoolRow *self)
{
    const SlipPoolLine *line = line_of(self);
    const SlipPoolPeak *peak = line ? slip_pool_line_overflow(line) : NULL;
    if (peak)
        slip_pool_survey_visit(self->survey, &peak->first);
}

static void slip_pool_row_finalize(GObject *object)
{
    g_object_unref(SLIP_POOL_ROW(object)->survey);
    G_OBJECT_CLASS(slip_pool_row_parent_class)->finalize(object);
}

static void slip_pool_row_class_init(SlipPoolRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_pool_row_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "poolrow");
    slip_template_set(class, "pools/pool_row.ui");
    SLIP_BIND_CHILDREN(class, SlipPoolRow, cells, title, name, badge, size_cell, rule_cell, memory);
    SLIP_BIND_CHILDREN(class, SlipPoolRow, link, moment);
    SLIP_BIND_CALLBACKS(class, visit_overflow);
}

static void slip_pool_row_init(SlipPoolRow *self)
{
    slip_template_init(self);
    self->need = add_meter(self);
    for (SlipPeakSource source = 0; source < SLIP_PEAK_SOURCE_COUNT; source++)
        self->peaks[source] = add_meter(self);
}

static SlipFieldRow *add_field(SlipPoolRow *self, AdwBin *cell, const SlipField *field)
{
    static const SlipFieldOwner owner = {.apply = apply};
    SlipFieldRow *row = slip_field_cell_new(field, &owner, self, GTK_BOX(self));
    adw_bin_set_child(cell, GTK_WIDGET(row));
    return row;
}

SlipPoolRow *slip_pool_row_new(GtkBox *headings, SlipContext *context, SlipPoolSurvey *survey,
                               const SlipPoolLine *line)
{
    SlipPoolRow *self = g_object_new(SLIP_TYPE_POOL_ROW, NULL);
    const char *type = line->key.type;
    self->context = context;
    self->survey = g_object_ref(survey);
    self->key = line->key;

    GtkWidget *picture = type ? slip_entity_picture_new(context, type, PICTURE_SIDE)
                              : gtk_image_new_from_icon_name("slip-boat-symbolic");
    gtk_widget_set_size_request(picture, PICTURE_SIDE, PICTURE_SIDE);
    gtk_box_prepend(self->title, picture);
    /* Translators: marks a pool of riders, or of the copies of a boat's hull. Keep both short. */
    gtk_label_set_text(GTK_LABEL(self->badge), type ? _("on boats") : _("hull"));
    gtk_widget_set_visible(self->badge, line->key.owner == SLIP_POOL_OWNER_BOATS);

    self->size = add_field(self, self->size_cell, slip_pool_size_field(line));
    if (slip_pool_rule_field(line))
        self->rule = add_field(self, self->rule_cell, slip_pool_rule_field(line));
    line_up(self->cells, headings);
    show_settings(self, line);
    return self;
}
