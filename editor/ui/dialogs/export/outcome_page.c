#include "ui/dialogs/export/outcome_page.h"

#include "base/i18n.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/problem_row.h"
#include "ui/widgets/widgets.h"

#define ICON_SIDE 48

static char *describe(const char *pack, guint level_count, const SlipProblems *problems)
{
    guint errors = slip_problems_count(problems, SLIP_SEVERITY_ERROR);
    if (level_count == 0)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "Nothing was written. Mend %u error and export again.",
                        "Nothing was written. Mend %u errors and export again.", errors),
            errors);
    g_autofree char *name = g_filename_display_basename(pack);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "“%2$s” has %1$u level.",
                                       "“%2$s” has %1$u levels.", level_count),
                           level_count, name);
}

static GtkWidget *build_list(SlipProblems *problems)
{
    GtkListBox *list = GTK_LIST_BOX(slip_list_box_new(_("Problems")));
    gtk_list_box_set_selection_mode(list, GTK_SELECTION_NONE);
    slip_problems_put_errors_first(problems);
    for (guint i = 0; i < MIN(problems->len, SLIP_MOST_PROBLEM_ROWS); i++) {
        g_autofree char *place = slip_problem_describe_file(problems->pdata[i]);
        SlipProblemRow *row = slip_problem_row_show(list, i, problems->pdata[i], place);
        gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), false);
    }
    return slip_list_card_new(GTK_WIDGET(list));
}

GtkWidget *slip_export_outcome_new(const char *pack, guint level_count, SlipProblems *problems)
{
    bool exported = level_count > 0;
    GtkWidget *icon = g_object_new(
        GTK_TYPE_IMAGE, "icon-name", exported ? "slip-proven-symbolic" : "dialog-error-symbolic",
        "pixel-size", ICON_SIDE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_add_css_class(icon, exported ? "success" : "error");
    GtkWidget *title = slip_wrapping_label_new(exported ? _("Pack Exported") : _("Export Stopped"));
    gtk_widget_add_css_class(title, "title-2");
    g_autofree char *text = describe(pack, level_count, problems);
    GtkWidget *summary = slip_wrapping_label_new(text);
    gtk_widget_set_margin_bottom(summary, 10);

    GtkWidget *page = slip_dialog_page_new(8);
    gtk_box_append(GTK_BOX(page), icon);
    gtk_box_append(GTK_BOX(page), slip_label_centre(title));
    gtk_box_append(GTK_BOX(page), slip_label_centre(summary));
    if (problems->len > 0)
        gtk_box_append(GTK_BOX(page), build_list(problems));
    else
        gtk_widget_set_valign(page, GTK_ALIGN_CENTER);
    return page;
}
