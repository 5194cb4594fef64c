/* The panels that share a place in the window, each behind a tab of its own. */
#pragma once

#include "ui/context.h"

typedef enum {
    SLIP_DOCK_PALETTES, /* top right */
    SLIP_DOCK_DETAILS,  /* bottom right */
    SLIP_DOCK_DRAWER,   /* under the canvas, and as wide */
    SLIP_DOCK_COUNT,
} SlipDock;

typedef struct {
    const char *name;  /* for slip_context_show_panel(), and a command's `panel` */
    const char *title; /* N_() */
    SlipDock dock;
    GtkWidget *(*make)(SlipContext *context);
} SlipPanelEntry;

/* Ends with an entry that has no name. */
extern const SlipPanelEntry slip_panel_list[];

/* The panel must exist. */
const SlipPanelEntry *slip_panel_list_find(const char *name);
