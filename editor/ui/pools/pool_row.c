#include "ui/pools/pool_row.h"

#include "base/text.h"
#include "core/pools/edits.h"
#include "game/keywords.h"
#include "ui/context/subject_pictures.h"
#include "ui/play/mishaps.h"
#include "ui/pools/pool_meter.h"
#include "ui/widgets/fields/field_cell.h"
#include "ui/widgets/widgets.h"

#include <math.h>

#define PICTURE_SIDE 20

typedef enum {
    COLUMN_NAME,
    COLUMN_SIZE,
    COLUMN_RULE,
    COLUMN_MEMORY,
    COLUMN_NEED,
    COLUMN_PEAKS, /* one for each SlipPeakSource */
    COLUMN_OVERFLOW = COLUMN_PEAKS + SLIP_PEAK_SOURCE_COUNT,
    COLUMN_COUNT,
} Column;

static const struct {
    const char *title, *help;
    int least_width;
    bool expands;
} columns[COLUMN_COUNT] = {
    {N_("Pool"), N_("An entity type, or the copies of a hull"), 146, true},
    {N_("Size"), N_("How many are made when the level loads"), 54, false},
    {N_("When empty"),
     N_("Whether an empty pool adds a slot, spawns nothing, or takes its oldest entity"), 94,
     false},
    {N_("Memory"), N_("The state that the pool holds when the level loads"), 54, false},
    {N_("Need"), N_("The most alive at once, worked out from the level"), 60, true},
    {N_("Swept"), N_("The peak while the view is swept through the level, with no player"), 60,
     true},
    {N_("Played"), N_("The peak in your play-tests, played again after each edit"), 60, true},
    {N_("Searched"), N_("The worst case that Find a Route has found"), 66, true},
    {N_("Overflow"), N_("When the pool first ran dry. Click it to go there."), 70, false},
};

struct _SlipPoolRow {
    GtkBox parent_instance;
    SlipContext *context;
    SlipPoolSurvey *survey;
    SlipPoolKey key;
    SlipFieldRow *size, *rule; /* a hull has no rule */
    GtkWidget *name, *memory, *link, *moment;
    SlipPoolMeter *need, *peaks[SLIP_PEAK_SOURCE_COUNT];
};

G_DEFINE_FINAL_TYPE(SlipPoolRow, slip_pool_row, GTK_TYPE_BOX)

/* Cells */

static GtkWidget *line_of_cells_new(void)
{
    GtkWidget *cells = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_widget_add_css_class(cells, "pool-cells");
    return cells;
}

static GtkSizeGroup *widths_of(GtkWidget *headings, Column column)
{
    return g_object_get_data(G_OBJECT(headings), columns[column].title);
}

static void add_cell(GtkWidget *cells, GtkWidget *headings, Column column, void *cell)
{
    gtk_widget_set_size_request(cell, columns[column].least_width, -1);
    gtk_widget_set_hexpand(cell, columns[column].expands);
    gtk_size_group_add_widget(widths_of(headings, column), cell);
    gtk_box_append(GTK_BOX(cells), cell);
}

/* It takes the width of its column, however long its text is. */
static GtkWidget *narrow(GtkWidget *label)
{
    gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
    return label;
}

GtkWidget *slip_pool_headings_new(void)
{
    GtkWidget *headings = line_of_cells_new();
    gtk_widget_add_css_class(headings, "pool-headings");
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        g_object_set_data_full(G_OBJECT(headings), columns[column].title,
                               gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL), g_object_unref);
        GtkWidget *title = narrow(slip_caption_new(_(columns[column].title)));
        gtk_widget_set_tooltip_text(title, _(columns[column].help));
        gtk_label_set_xalign(GTK_LABEL(title), column == COLUMN_MEMORY ? 1 : 0);
        slip_widget_set_class(title, "meter-heading",
                              column >= COLUMN_NEED && column < COLUMN_OVERFLOW);
        add_cell(headings, headings, column, title);
    }
    return headings;
}

/* Showing */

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
        g_string_append_printf(
            text,
            g_dngettext(GETTEXT_PACKAGE, "The pool overflowed %u time in one run.",
                        "The pool overflowed %u times in one run.", peak->overflows),
            peak->overflows);
    }
    if (source == SLIP_PEAK_OF_SEARCH && table->search_is_outdated)
        g_string_append_printf(text, "\n%s", _("The level has changed since the search."));
    return g_string_free(text, false);
}

static void show_meters(SlipPoolRow *self, const SlipPoolLine *line)
{
    g_autofree char *need = describe_need(line);
    slip_pool_meter_show(self->need, (SlipPoolReading){line->need > 0 ? line->need : NAN,
                                                       line->size, line->need > line->size, need});

    const SlipPoolTable *table = slip_pool_survey_table(self->survey);
    for (SlipPeakSource source = 0; source < SLIP_PEAK_SOURCE_COUNT; source++) {
        g_autofree char *text = describe_peak(table, line, source);
        double most = table->has_peaks[source] ? (double)line->peaks[source].most : NAN;
        slip_pool_meter_show(
            self->peaks[source],
            (SlipPoolReading){most, line->size, slip_pool_line_overflows(line, source), text});
    }
    slip_widget_set_class(GTK_WIDGET(self->peaks[SLIP_PEAK_OF_SEARCH]), "dim-label",
                          table->search_is_outdated);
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

void slip_pool_row_refresh(SlipPoolRow *self)
{
    const SlipPoolLine *line = line_of(self);
    gtk_label_set_text(GTK_LABEL(self->name), line->name);
    g_autofree char *memory = g_format_size(line->slot_bytes * line->size);
    gtk_label_set_text(GTK_LABEL(self->memory), memory);

    /* Or what was just entered would jump back until the level is compiled. */
    if (slip_pool_survey_has_latest_sizes(self->survey))
        show_settings(self, line);
    show_meters(self, line);
    show_overflow(self, line);
}

/* Editing */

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
    if (slip_field_row_is_stepping(row))
        slip_document_commit_merging(document, key);
    else
        slip_document_commit(document);
    return true;
}

static const SlipFieldOwner field_owner = {.apply = apply};

static void visit_overflow(SlipPoolRow *self)
{
    const SlipPoolLine *line = line_of(self);
    const SlipPoolPeak *peak = line ? slip_pool_line_overflow(line) : NULL;
    if (peak)
        slip_pool_survey_visit(self->survey, &peak->first);
}

/* Building */

static GtkWidget *build_name(SlipPoolRow *self)
{
    GtkWidget *cell = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *picture = self->key.type
                             ? slip_entity_picture_new(self->context, self->key.type, PICTURE_SIDE)
                             : gtk_image_new_from_icon_name("slip-boat-symbolic");
    gtk_widget_set_size_request(picture, PICTURE_SIDE, PICTURE_SIDE);
    gtk_widget_set_valign(picture, GTK_ALIGN_CENTER);
    self->name = narrow(slip_label_new(""));
    gtk_widget_set_hexpand(self->name, true);
    gtk_box_append(GTK_BOX(cell), picture);
    gtk_box_append(GTK_BOX(cell), self->name);
    if (self->key.owner != SLIP_POOL_OWNER_BOATS)
        return cell;

    /* Translators: marks a pool of riders, or of the copies of a boat's hull. Keep both short. */
    GtkWidget *badge = gtk_label_new(self->key.type ? _("on boats") : _("hull"));
    gtk_widget_add_css_class(badge, "pool-badge");
    gtk_widget_set_valign(badge, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(cell), badge);
    return cell;
}

static GtkWidget *build_fixed_rule(void)
{
    /* Translators: what a boat does while its hull has no free copy. */
    GtkWidget *label = narrow(slip_label_new(_("Wait")));
    gtk_widget_add_css_class(label, "fixed-rule");
    gtk_widget_set_tooltip_text(label, _("A boat that finds no free copy of its hull waits."));
    return label;
}

static GtkWidget *build_link(SlipPoolRow *self)
{
    self->moment = gtk_label_new("");
    gtk_widget_add_css_class(self->moment, "numeric");
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(content), self->moment);
    gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name("go-next-symbolic"));

    self->link = g_object_new(GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_START,
                              "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(self->link, "overflow-link");
    g_signal_connect_swapped(self->link, "clicked", G_CALLBACK(visit_overflow), self);
    return g_object_new(ADW_TYPE_BIN, "child", self->link, NULL);
}

static void build(SlipPoolRow *self, GtkWidget *headings, const SlipPoolLine *line)
{
    GtkWidget *cells = line_of_cells_new();
    gtk_box_append(GTK_BOX(self), cells);
    add_cell(cells, headings, COLUMN_NAME, build_name(self));

    self->size = slip_field_cell_new(slip_pool_size_field(line), &field_owner, self, GTK_BOX(self));
    add_cell(cells, headings, COLUMN_SIZE, self->size);
    const SlipField *rule = slip_pool_rule_field(line);
    self->rule = rule ? slip_field_cell_new(rule, &field_owner, self, GTK_BOX(self)) : NULL;
    add_cell(cells, headings, COLUMN_RULE, rule ? GTK_WIDGET(self->rule) : build_fixed_rule());

    self->memory = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL);
    gtk_widget_add_css_class(self->memory, "pool-memory");
    add_cell(cells, headings, COLUMN_MEMORY, self->memory);

    self->need = slip_pool_meter_new();
    add_cell(cells, headings, COLUMN_NEED, self->need);
    for (SlipPeakSource source = 0; source < SLIP_PEAK_SOURCE_COUNT; source++) {
        self->peaks[source] = slip_pool_meter_new();
        add_cell(cells, headings, COLUMN_PEAKS + source, self->peaks[source]);
    }
    add_cell(cells, headings, COLUMN_OVERFLOW, build_link(self));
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
}

static void slip_pool_row_init(SlipPoolRow *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

SlipPoolRow *slip_pool_row_new(GtkWidget *headings, SlipContext *context, SlipPoolSurvey *survey,
                               SlipPoolKey key)
{
    SlipPoolRow *self = g_object_new(SLIP_TYPE_POOL_ROW, NULL);
    self->context = context;
    self->survey = g_object_ref(survey);
    self->key = key;

    const SlipPoolLine *line = line_of(self);
    build(self, headings, line);
    show_settings(self, line);
    slip_widget_set_label(GTK_WIDGET(self), line->name);
    return self;
}

SlipPoolKey slip_pool_row_key(SlipPoolRow *self)
{
    return self->key;
}
