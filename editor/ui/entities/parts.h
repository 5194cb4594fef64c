/* The parts of the Entity Types window. Each borrows the work, and has a function that the window
 * calls on a refresh, while the work's type exists. */
#pragma once

#include "ui/entities/work.h"

/* The project's types and the built-in ones. */
GtkWidget *slip_type_list_new(SlipTypeWork *work);
void slip_type_list_show(GtkWidget *widget);

/* The sprite, enlarged, with its box to drag. */
GtkWidget *slip_sprite_box_editor_new(SlipTypeWork *work);
void slip_sprite_box_editor_show(GtkWidget *editor, const SlipTypeWork *work);

/* A preview that plays round and round, over a chart of its scale. */
GtkWidget *slip_type_preview_new(SlipTypeWork *work);
void slip_type_preview_show(GtkWidget *widget);
void slip_type_preview_sound(GtkWidget *widget, SlipEventKind kind);

/* For each pose, the frames of the sheet to pick from and the fields of its animation. */
GtkWidget *slip_animation_form_new(SlipTypeWork *work);
void slip_animation_form_show(GtkWidget *form);

GtkWidget *slip_behaviour_form_new(SlipTypeWork *work);
void slip_behaviour_form_show(GtkWidget *widget);

GtkWidget *slip_drops_form_new(SlipTypeWork *work);
void slip_drops_form_show(GtkWidget *widget);

/* Gives a part's widget its state, which `free_state` ends, and gets that back. */
#define SLIP_PART_STATE "slip-part-state"

static inline void slip_part_keep(GtkWidget *part, void *state, GDestroyNotify free_state)
{
    g_object_set_data_full(G_OBJECT(part), SLIP_PART_STATE, state, free_state);
}

static inline void *slip_part_state(GtkWidget *part)
{
    return g_object_get_data(G_OBJECT(part), SLIP_PART_STATE);
}
