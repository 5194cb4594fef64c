/* The panels that share a place in the window, each behind a tab of its own. */
#pragma once

#include "game/classes.h"
#include "ui/context/context.h"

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

    /* Of a page in the drawer: the SLIP_EDITS() of each class that it edits. A double click on such
     * an object opens it, and selecting one turns to it from the page of another class. */
    guint classes;
} SlipPanelEntry;

#define SLIP_EDITS(class_id) (1U << (class_id))

/* Ends with an entry that has no name. */
extern const SlipPanelEntry slip_panel_list[];

/* The panel must exist. */
const SlipPanelEntry *slip_panel_list_find(const char *name);
