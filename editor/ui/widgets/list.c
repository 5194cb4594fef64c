#include "ui/widgets/list.h"

#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

G_DECLARE_FINAL_TYPE(SlipListItem, slip_list_item, SLIP, LIST_ITEM, GObject)

struct _SlipListItem {
    GObject parent_instance;
    char *key;
};

G_DEFINE_FINAL_TYPE(SlipListItem, slip_list_item, G_TYPE_OBJECT)

static void slip_list_item_finalize(GObject *object)
{
    g_free(SLIP_LIST_ITEM(object)->key);
    G_OBJECT_CLASS(slip_list_item_parent_class)->finalize(object);
}

static void slip_list_item_class_init(SlipListItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_list_item_finalize;
    slip_signal_new(class, "changed", G_TYPE_POINTER);
}

static void slip_list_item_init(SlipListItem *self)
{
}

struct _SlipList {
    AdwBin parent_instance;
    GListStore *items;
    GtkListBox *box;
    GType row_type; /* 0 for the usual row */
    GMenuModel *menu;
    char *rename_action, *remove_action;

    guint added;        /* since the last slip_list_finish() */
    char *selected_key; /* while they are added */
    bool is_quiet;      /* the selection is not changing by the user's doing */
};

G_DEFINE_FINAL_TYPE(SlipList, slip_list, ADW_TYPE_BIN)

enum {
    PROPERTY_LABEL = 1,
    PROPERTY_RENAME_ACTION,
    PROPERTY_REMOVE_ACTION,
    PROPERTY_ROW_TYPE,
    PROPERTY_MENU,
};

static void name_row(GtkWidget *row, const SlipListEntry *entry)
{
    slip_widget_set_label(row, entry->text);
    gtk_widget_set_tooltip_text(row, entry->tooltip);
}

static void fill_row(GtkWidget *label, const SlipListEntry *entry)
{
    gtk_label_set_text(GTK_LABEL(label), entry->text);
    gtk_widget_set_css_classes(label, (const char *[]){entry->css_class, NULL});
    gtk_widget_set_margin_start(label, entry->start ? 0 : 8);

    GtkBox *line = GTK_BOX(gtk_widget_get_parent(label));
    GtkWidget *old;
    while ((old = gtk_widget_get_prev_sibling(label)) || (old = gtk_widget_get_next_sibling(label)))
        gtk_box_remove(line, old);
    if (entry->start)
        gtk_box_prepend(line, entry->start);
    if (entry->end)
        gtk_box_append(line, entry->end);
}

static GtkWidget *create_row(void *item, void *data)
{
    SlipList *self = data;
    GtkWidget *row = g_object_new(self->row_type ? self->row_type : GTK_TYPE_LIST_BOX_ROW, NULL);
    g_signal_connect_object(item, "changed", G_CALLBACK(name_row), row, G_CONNECT_SWAPPED);
    if (self->row_type)
        return row;

    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 2, "margin-end", 4, NULL);
    GtkWidget *label = slip_label_new("");
    g_object_set(label, "hexpand", true, "max-width-chars", 32, NULL);
    gtk_box_append(GTK_BOX(line), label);
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(row), line);
    g_signal_connect_object(item, "changed", G_CALLBACK(fill_row), label, G_CONNECT_SWAPPED);
    return row;
}

static guint count_of(SlipList *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->items));
}

void *slip_list_add(SlipList *self, SlipListEntry entry)
{
    if (self->added == 0)
        self->selected_key = g_strdup(slip_list_key(self, slip_list_selected(self)));
    g_autoptr(SlipListItem) item = g_list_model_get_item(G_LIST_MODEL(self->items), self->added);
    if (!item) {
        item = g_object_new(slip_list_item_get_type(), NULL);
        g_list_store_append(self->items, item);
    }
    G_GNUC_UNUSED g_autofree char *old_key = item->key;
    item->key = g_strdup(entry.key ? entry.key : entry.text);
    g_signal_emit_by_name(item, "changed", &entry);
    return slip_list_row(self, self->added++);
}

guint slip_list_finish(SlipList *self)
{
    guint count = self->added;
    g_autofree char *key = g_steal_pointer(&self->selected_key);
    GtkWidget *focused = gtk_widget_get_focus_child(GTK_WIDGET(self->box));
    self->added = 0;
    self->is_quiet = true;
    if (count > 0 && focused && slip_widget_holds_focus(focused) &&
        gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(focused)) >= (int)count)
        gtk_widget_grab_focus(slip_list_row(self, count - 1));
    g_list_store_splice(self->items, count, count_of(self) - count, NULL, 0);
    self->is_quiet = false;

    if (g_strcmp0(slip_list_key(self, slip_list_selected(self)), key) != 0)
        slip_list_select(self, slip_list_find(self, key));
    return count;
}

const char *slip_list_key(SlipList *self, int index)
{
    g_autoptr(SlipListItem) item = g_list_model_get_item(G_LIST_MODEL(self->items), index);
    return item ? item->key : NULL;
}

int slip_list_find(SlipList *self, const char *key)
{
    for (guint i = 0; i < count_of(self); i++)
        if (g_strcmp0(slip_list_key(self, i), key) == 0)
            return i;
    return -1;
}

void *slip_list_row(SlipList *self, int index)
{
    return gtk_list_box_get_row_at_index(self->box, index);
}

int slip_list_selected(SlipList *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->box);
    return row ? gtk_list_box_row_get_index(row) : -1;
}

void slip_list_select(SlipList *self, int index)
{
    void *row = slip_list_row(self, index);
    if (row == gtk_list_box_get_selected_row(self->box))
        return;
    self->is_quiet = true;
    gtk_list_box_select_row(self->box, row);
    if (row && slip_widget_holds_focus(GTK_WIDGET(self->box)))
        gtk_widget_grab_focus(row);
    if (row)
        slip_widget_scroll_to(row);
    self->is_quiet = false;
}

GtkListBox *slip_list_box(SlipList *self)
{
    return self->box;
}

static void on_row_selected(SlipList *self, GtkListBoxRow *row)
{
    if (row && !self->is_quiet)
        g_signal_emit_by_name(self, "selected", gtk_list_box_row_get_index(row));
}

static void on_row_activated(SlipList *self, GtkListBoxRow *row)
{
    g_signal_emit_by_name(self, "activated", gtk_list_box_row_get_index(row));
}

static void open_menu(SlipList *self, GtkListBoxRow *row)
{
    if (!row || !self->menu)
        return;
    gtk_list_box_select_row(self->box, row);
    gtk_widget_grab_focus(GTK_WIDGET(row));
    slip_pop_up(self, gtk_popover_menu_new_from_model(self->menu), GTK_WIDGET(row));
}

static void on_right_click(SlipList *self, int count, double x, double y)
{
    open_menu(self, gtk_list_box_get_row_at_y(self->box, y));
}

static gboolean on_key_pressed(SlipList *self, guint key, guint code, GdkModifierType modifiers)
{
    if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK))) {
        open_menu(self, gtk_list_box_get_selected_row(self->box));
        return self->menu != NULL;
    }
    if (key != GDK_KEY_F2 && !slip_is_delete_key(key))
        return GDK_EVENT_PROPAGATE;
    const char *action = key == GDK_KEY_F2 ? self->rename_action : self->remove_action;
    if (action)
        gtk_widget_activate_action(GTK_WIDGET(self), action, NULL);
    return GDK_EVENT_STOP;
}

/* GTK tabs through every row and selects each in passing, which would change the current layer. */
static gboolean slip_list_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkListBox *box = SLIP_LIST(widget)->box;
    GtkListBoxRow *selected = gtk_list_box_get_selected_row(box);
    bool is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    if (!is_tab || !selected || GTK_IS_POPOVER(gtk_widget_get_focus_child(widget)))
        return GTK_WIDGET_CLASS(slip_list_parent_class)->focus(widget, direction);

    GtkWidget *focused_row = gtk_widget_get_focus_child(GTK_WIDGET(box));
    return focused_row ? gtk_widget_child_focus(focused_row, direction)
                       : gtk_widget_grab_focus(GTK_WIDGET(selected));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    SlipList *self = SLIP_LIST(object);
    if (id == PROPERTY_LABEL)
        slip_widget_set_label(GTK_WIDGET(self->box), g_value_get_string(value));
    else if (id == PROPERTY_RENAME_ACTION)
        self->rename_action = g_value_dup_string(value);
    else if (id == PROPERTY_REMOVE_ACTION)
        self->remove_action = g_value_dup_string(value);
    else if (id == PROPERTY_ROW_TYPE)
        self->row_type = g_value_get_gtype(value);
    else
        g_set_object(&self->menu, g_value_get_object(value));
}

static void slip_list_finalize(GObject *object)
{
    SlipList *self = SLIP_LIST(object);
    g_object_unref(self->items);
    g_clear_object(&self->menu);
    g_free(self->rename_action);
    g_free(self->remove_action);
    G_OBJECT_CLASS(slip_list_parent_class)->finalize(object);
}

static void slip_list_class_init(SlipListClass *class)
{
    GParamFlags once = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY;
    GParamSpec *properties[] = {
        [PROPERTY_LABEL] = g_param_spec_string("label", NULL, NULL, NULL, G_PARAM_WRITABLE),
        [PROPERTY_RENAME_ACTION] = g_param_spec_string("rename-action", NULL, NULL, NULL, once),
        [PROPERTY_REMOVE_ACTION] = g_param_spec_string("remove-action", NULL, NULL, NULL, once),
        [PROPERTY_ROW_TYPE] =
            g_param_spec_gtype("row-type", NULL, NULL, GTK_TYPE_LIST_BOX_ROW, G_PARAM_WRITABLE),
        [PROPERTY_MENU] =
            g_param_spec_object("menu", NULL, NULL, G_TYPE_MENU_MODEL, G_PARAM_WRITABLE),
    };
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->set_property = set_property;
    object->finalize = slip_list_finalize;
    for (guint id = 1; id < G_N_ELEMENTS(properties); id++)
        g_object_class_install_property(object, id, properties[id]);
    slip_signal_new(class, "selected", G_TYPE_UINT);
    slip_signal_new(class, "activated", G_TYPE_UINT);

    GTK_WIDGET_CLASS(class)->focus = slip_list_focus;
    slip_template_set(class, "widgets/list.ui");
    SLIP_BIND_CHILDREN(class, SlipList, box);
    SLIP_BIND_CALLBACKS(class, on_row_selected, on_row_activated, on_right_click, on_key_pressed);
}

static void slip_list_init(SlipList *self)
{
    slip_template_init(self);
    self->items = g_list_store_new(slip_list_item_get_type());
    gtk_list_box_bind_model(self->box, G_LIST_MODEL(self->items), create_row, self, NULL);
}
