/* Values that are typed into an entry, or picked with a button beside it. */
#include "ui/widgets/fields/field_editor.h"

#include "base/files.h"
#include "base/text.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/list.h"
#include "ui/widgets/widgets.h"

#define LIST_HEIGHT 320

static void add_button(SlipFieldRow *row, const char *icon, const char *name,
                       void (*on_clicked)(SlipFieldRow *row))
{
    GtkWidget *button = slip_icon_button_new(icon, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), row);
    gtk_box_append(GTK_BOX(row->frame), button);
}

static GtkMenuButton *add_menu_button(SlipFieldRow *row, const char *icon,
                                      GtkMenuButtonCreatePopupFunc create_popup)
{
    g_autofree char *name = g_strdup_printf(_("Choose %s"), row->field.label);
    void *button = slip_menu_button_new(icon, name, NULL);
    gtk_menu_button_set_create_popup_func(button, create_popup, row, NULL);
    gtk_box_append(GTK_BOX(row->frame), button);
    return button;
}

/* A colour, spelt as Tiled does */

static SlipColor shown_color(SlipFieldRow *row)
{
    SlipColor color = {0};
    slip_color_parse(row->text, &color);
    return color;
}

static void on_choose_clicked(SlipFieldRow *row, GtkWidget *button)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(gtk_widget_get_prev_sibling(button)), &rgba);
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));

    SlipColor color = {true, lroundf(rgba.red * 255), lroundf(rgba.green * 255),
                       lroundf(rgba.blue * 255), lroundf(rgba.alpha * 255)};
    char buffer[SLIP_COLOR_TEXT_SIZE];
    slip_field_row_enter(row, slip_color_format(buffer, color));
}

static void create_color_popup(GtkMenuButton *menu_button, void *data)
{
    SlipFieldRow *row = data;
    SlipColor color = shown_color(row);
    GdkRGBA rgba = color.is_set ? slip_color_to_rgba(color) : (GdkRGBA){0.2F, 0.5F, 0.9F, 1};
    GtkWidget *chooser = g_object_new(GTK_TYPE_COLOR_CHOOSER_WIDGET, "use-alpha", true, "rgba",
                                      &rgba, "show-editor", true, NULL);

    GtkWidget *button = gtk_button_new_with_mnemonic(_("_Use This Colour"));
    gtk_widget_add_css_class(button, "suggested-action");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_choose_clicked), row);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(box), chooser);
    gtk_box_append(GTK_BOX(box), button);
    gtk_menu_button_set_popover(menu_button, g_object_new(GTK_TYPE_POPOVER, "child", box, NULL));
}

static void build_color(SlipFieldRow *row)
{
    slip_entry_editor_build(row);
    row->detail = slip_swatch_new();
    gtk_menu_button_set_child(add_menu_button(row, NULL, create_color_popup), row->detail);
}

static void show_color(SlipFieldRow *row)
{
    slip_entry_editor_show(row);
    if (!row->mixed)
        gtk_entry_set_placeholder_text(GTK_ENTRY(row->control), C_("colour", "None"));
    slip_swatch_set_color(row->detail, shown_color(row));
}

static char *normalize_color(const char *text, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    SlipColor color;
    char buffer[SLIP_COLOR_TEXT_SIZE];
    if (slip_color_parse(trimmed, &color))
        return g_strdup(color.is_set ? slip_color_format(buffer, color) : "");
    slip_fail(error, SLIP_ERROR_VALUE, SLIP_NOWHERE,
              _("“%s” is not a colour. Write it as #rrggbb or #aarrggbb."), text);
    return NULL;
}

const SlipFieldEditor slip_color_editor = {build_color, show_color, normalize_color};

/* A file, relative to the file that holds the reference */

static const char *holder_of(SlipFieldRow *row)
{
    return row->owner->holder ? row->owner->holder(row, row->data) : NULL;
}

static void on_file_chosen(const char *path, void *data)
{
    SlipFieldRow *row = data;
    const char *holder = holder_of(row);
    g_autofree char *reference = holder ? slip_path_reference(holder, path) : g_strdup(path);
    slip_field_row_enter(row, reference);
}

static void on_browse_clicked(SlipFieldRow *row)
{
    const char *holder = holder_of(row);
    g_autofree char *folder = holder ? g_path_get_dirname(holder) : NULL;
    SlipFileRequest request = {
        .action = GTK_FILE_CHOOSER_ACTION_OPEN,
        .title = row->field.label,
        .accept_label = _("_Choose"),
        .folder = folder,
    };
    slip_choose_file(row, &request, on_file_chosen);
}

static void build_file(SlipFieldRow *row)
{
    g_autofree char *name = g_strdup_printf(_("Browse for %s"), row->field.label);
    slip_entry_editor_build(row);
    add_button(row, "document-open-symbolic", name, on_browse_clicked);
}

/* The end of a long path says more than its start, and the tooltip has all of it. */
static void show_file(SlipFieldRow *row)
{
    slip_entry_editor_show(row);
    gtk_editable_set_position(GTK_EDITABLE(row->control), -1);
    gtk_widget_set_tooltip_text(row->control, *row->text ? row->text : NULL);
}

const SlipFieldEditor slip_file_editor = {.build = build_file, .show = show_file};

/* The name of an entity type, layout, tag or class */

static void on_name_activated(SlipList *list, guint index, SlipFieldRow *row)
{
    g_autofree char *name = g_strdup(slip_list_key(list, index));
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(list), GTK_TYPE_POPOVER)));
    slip_field_row_enter(row, name);
}

/* The names are asked for each time, because they change as the level is edited. */
static void create_name_popup(GtkMenuButton *button, void *data)
{
    SlipFieldRow *row = data;
    SlipList *list = g_object_new(SLIP_TYPE_LIST, "label", row->field.label, NULL);
    g_object_set(adw_bin_get_child(ADW_BIN(list)), "max-content-height", LIST_HEIGHT,
                 "propagate-natural-height", true, "propagate-natural-width", true, NULL);
    g_signal_connect(list, "activated", G_CALLBACK(on_name_activated), row);

    GtkWidget *placeholder = gtk_label_new(_("There are none yet. Type a name."));
    gtk_widget_set_css_classes(placeholder,
                               (const char *[]){"caption", "dim-label", "padded", NULL});
    gtk_list_box_set_placeholder(slip_list_box(list), placeholder);

    void *current = NULL;
    g_auto(GStrv) names = row->owner->list_names(row, row->data);
    for (int i = 0; names && names[i]; i++) {
        void *item = slip_list_add(list, (SlipListEntry){.text = names[i]});
        if (slip_name_equal(names[i], row->text))
            current = item;
    }
    slip_list_finish(list);
    gtk_list_box_select_row(slip_list_box(list), current);

    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", list, NULL);
    gtk_widget_add_css_class(popover, "menu");
    gtk_menu_button_set_popover(button, popover);
}

static void build_name(SlipFieldRow *row)
{
    slip_entry_editor_build(row);
    if (row->owner->list_names)
        add_menu_button(row, "pan-down-symbolic", create_name_popup);
}

const SlipFieldEditor slip_name_editor = {.build = build_name, .show = slip_entry_editor_show};

/* An object. Its value is an id, but it is shown and typed by name. */

static void on_pick_clicked(SlipFieldRow *row)
{
    row->owner->pick_object(row, row->data);
}

static void build_object(SlipFieldRow *row)
{
    g_autofree char *name = g_strdup_printf(_("Pick %s on the Map"), row->field.label);
    slip_entry_editor_build(row);
    if (row->owner->pick_object)
        add_button(row, "find-location-symbolic", name, on_pick_clicked);
}

static void show_object(SlipFieldRow *row)
{
    gint64 id = -1;
    slip_parse_integer(row->text, &id);
    bool is_link = id > 0 && row->owner->describe_object;
    g_autofree char *name = is_link ? row->owner->describe_object((guint32)id, row->data) : NULL;
    const char *shown = name ? name : is_link || id == 0 ? "" : row->text;

    if (strcmp(shown, gtk_editable_get_text(GTK_EDITABLE(row->control))) != 0)
        gtk_editable_set_text(GTK_EDITABLE(row->control), shown);
    gtk_entry_set_placeholder_text(GTK_ENTRY(row->control), row->mixed ? _("Mixed")
                                                            : is_link  ? _("Missing")
                                                                       : C_("object", "None"));
    gtk_widget_set_tooltip_text(row->control, name);
    slip_widget_set_class(row->control, "error", is_link && !name);
}

const SlipFieldEditor slip_object_editor = {.build = build_object, .show = show_object};
