#include "ui/window/tabs.h"

#include "core/document/other_levels.h"
#include "core/document/store.h"
#include "pack/source.h"
#include "ui/widgets/widgets.h"
#include "ui/window/saving.h"

#define OWNER_KEY "slip-tabs"

struct _SlipTabs {
    GObject parent_instance;
    SlipContext *context;
    AdwTabView *view;
    GPtrArray *tabs; /* AdwTabPage of each open level. The view lacks one that is being dragged */
    SlipLevelPage *current;
};

G_DEFINE_FINAL_TYPE(SlipTabs, slip_tabs, G_TYPE_OBJECT)

static guint changed_signal;

static SlipLevelPage *page_in(AdwTabPage *tab)
{
    return tab ? SLIP_LEVEL_PAGE(adw_tab_page_get_child(tab)) : NULL;
}

static AdwTabPage *find_tab(SlipTabs *self, const SlipDocument *document)
{
    for (guint i = 0; i < self->tabs->len; i++) {
        if (page_in(self->tabs->pdata[i])->document == document)
            return self->tabs->pdata[i];
    }
    return NULL;
}

static void on_page_changed(SlipTabs *self, SlipLevelPage *page)
{
    SlipDocument *document = page->document;
    g_autofree char *title = slip_level_page_title(page);
    g_autofree char *path = g_filename_display_name(slip_document_path(document));
    g_autofree char *tooltip = g_markup_escape_text(path, -1);

    AdwTabPage *tab = find_tab(self, document);
    if (g_strcmp0(tooltip, adw_tab_page_get_tooltip(tab)) != 0)
        slip_settings_add_recent(slip_context_settings(self->context),
                                 slip_document_path(document));
    adw_tab_page_set_title(tab, title);
    adw_tab_page_set_tooltip(tab, tooltip);
    if (page == self->current)
        g_signal_emit(self, changed_signal, 0);
}

static void make_current(SlipTabs *self, SlipLevelPage *page)
{
    if (self->current) {
        slip_play_session_stop(self->current->session);
        slip_level_page_finish_editing(self->current);
    }
    self->current = page;
    slip_context_switch(self->context, page ? page->editor : NULL);
    g_signal_emit(self, changed_signal, 0);
    if (page)
        slip_level_page_focus(page);
}

static void on_tab_selected(SlipTabs *self)
{
    SlipLevelPage *page = page_in(adw_tab_view_get_selected_page(self->view));
    if (page != self->current)
        make_current(self, page);
}

/* The view is left with no say in this, because it also lets go of a tab that is only dragged. */
static void close_level(SlipTabs *self, AdwTabPage *tab)
{
    slip_level_page_close(page_in(tab));
    g_ptr_array_remove(self->tabs, tab);
}

static void on_closing_answered(bool may_close, void *tab)
{
    SlipTabs *self = g_object_get_data(tab, OWNER_KEY);
    adw_tab_view_close_page_finish(self->view, tab, may_close);
    if (may_close)
        close_level(self, tab);
}

static gboolean on_close_asked(SlipTabs *self, AdwTabPage *tab)
{
    slip_level_page_finish_editing(page_in(tab));
    g_autoptr(GPtrArray) pages = g_ptr_array_new();
    g_ptr_array_add(pages, page_in(tab));
    slip_confirm_closing(pages, on_closing_answered, tab);
    return GDK_EVENT_STOP;
}

/* A tab that is dropped outside the bar goes back. */
static AdwTabView *on_create_window(AdwTabView *view)
{
    return view;
}

static char *find_level(const char *path, GError **error)
{
    /* A level opens even when its project's file is broken. */
    g_autofree char *name = g_path_get_basename(path);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR) && !g_str_equal(name, SLIP_PROJECT_FILE_NAME))
        return g_strdup(path);
    g_autoptr(SlipSource) source = slip_source_open(path, error);
    return source ? slip_source_level_path(source, 0, error) : NULL;
}

static void mention_missing_files(SlipTabs *self, SlipLevelPage *page)
{
    guint count = slip_document_load_problems(page->document)->len;
    if (count == 0)
        return;
    g_autofree char *text =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u problem came up while reading this level",
                                    "%u problems came up while reading this level", count),
                        count);
    slip_context_notify(self->context, text);
    slip_context_show_panel(self->context, "problems");
}

/* The level's tab, which is added if there is none. NULL after a failure, which is reported. */
static AdwTabPage *open_level(SlipTabs *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *level_path = find_level(path, &error);
    SlipDocument *open = level_path ? slip_context_find_document(self->context, level_path) : NULL;
    if (open && !slip_document_is_kept(open))
        return find_tab(self, open);

    SlipLevelPage *page =
        level_path ? slip_level_page_new(self->context, level_path, &error) : NULL;
    if (!page) {
        slip_context_report(self->context, _("Could Not Open the Level"), error);
        return NULL;
    }

    AdwTabPage *tab = adw_tab_view_append(self->view, GTK_WIDGET(page));
    g_ptr_array_add(self->tabs, g_object_ref(tab));
    g_object_set_data(G_OBJECT(tab), OWNER_KEY, self);
    slip_follow(self, page, "changed", on_page_changed);
    on_page_changed(self, page);
    mention_missing_files(self, page);

    const GPtrArray *drafted = slip_document_other_drafts(page->document);
    for (guint i = 0; i < drafted->len; i++)
        open_level(self, drafted->pdata[i]);
    return tab;
}

void slip_tabs_open(SlipTabs *self, const char *path)
{
    AdwTabPage *tab = open_level(self, path);
    if (tab && gtk_widget_get_root(adw_tab_page_get_child(tab)))
        adw_tab_view_set_selected_page(self->view, tab);
}

void slip_tabs_close_current(SlipTabs *self)
{
    adw_tab_view_close_page(self->view, adw_tab_view_get_selected_page(self->view));
}

void slip_tabs_drop_all(SlipTabs *self)
{
    g_signal_handlers_block_by_func(self->view, on_close_asked, self);
    while (self->current)
        slip_tabs_close_current(self);
    g_signal_handlers_unblock_by_func(self->view, on_close_asked, self);
    while (self->tabs->len > 0)
        close_level(self, self->tabs->pdata[0]);
}

AdwTabView *slip_tabs_view(SlipTabs *self)
{
    return self->view;
}

SlipLevelPage *slip_tabs_current(SlipTabs *self)
{
    return self->current;
}

GPtrArray *slip_tabs_list(SlipTabs *self)
{
    GPtrArray *pages = g_ptr_array_new();
    for (guint i = 0; i < self->tabs->len; i++)
        g_ptr_array_add(pages, page_in(self->tabs->pdata[i]));
    return pages;
}

static void slip_tabs_finalize(GObject *object)
{
    SlipTabs *self = SLIP_TABS(object);
    g_signal_handlers_disconnect_by_data(self->view, self);
    g_object_unref(self->view);
    g_ptr_array_unref(self->tabs);
    g_object_unref(self->context);
    G_OBJECT_CLASS(slip_tabs_parent_class)->finalize(object);
}

static void slip_tabs_class_init(SlipTabsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = slip_tabs_finalize;
    changed_signal = slip_signal_new(class, "changed", G_TYPE_NONE);
}

static void slip_tabs_init(SlipTabs *self)
{
    self->tabs = g_ptr_array_new_with_free_func(g_object_unref);
    self->view = g_object_ref_sink(adw_tab_view_new());
    gtk_widget_set_vexpand(GTK_WIDGET(self->view), true);
    /* Its other keys would be taken from text fields, or from commands. */
    adw_tab_view_set_shortcuts(self->view, ADW_TAB_VIEW_SHORTCUT_CONTROL_TAB |
                                               ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_TAB);
    g_signal_connect_swapped(self->view, "notify::selected-page", G_CALLBACK(on_tab_selected),
                             self);
    g_signal_connect_swapped(self->view, "close-page", G_CALLBACK(on_close_asked), self);
    g_signal_connect(self->view, "create-window", G_CALLBACK(on_create_window), NULL);
}

SlipTabs *slip_tabs_new(SlipContext *context)
{
    SlipTabs *self = g_object_new(SLIP_TYPE_TABS, NULL);
    self->context = g_object_ref(context);
    return self;
}
