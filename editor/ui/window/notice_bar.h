/* A strip above the canvas for news that must wait for an answer. */
#pragma once

#include <gtk/gtk.h>

#define SLIP_TYPE_NOTICE_BAR (slip_notice_bar_get_type())
G_DECLARE_FINAL_TYPE(SlipNoticeBar, slip_notice_bar, SLIP, NOTICE_BAR, GtkBox)

SlipNoticeBar *slip_notice_bar_new(void);

/* Offers to keep the designer's work or to drop it. Either button hides the bar, and emits the
 * signal "keep" or "drop". */
void slip_notice_bar_ask(SlipNoticeBar *self, const char *text, const char *keep_label,
                         const char *drop_label);
