/* The card beside a selected spawner: what it spawns at each of its first beats, on a line of time
 * that runs to the right, and its rules in words. Positions are in the canvas's widget pixels. */
#pragma once

#include "ui/canvas/frame.h"
#include "ui/canvas/symbols.h"

#include <gtk/gtk.h>

/* All is borrowed. */
typedef struct {
    GtkWidget *canvas;
    SlipPictures *pictures;
    const SlipSymbol *symbol;
    const SlipSpawnerFields *fields;
    bool is_triggered;
    SlipBox spawner; /* what the card is placed beside */
    double span;     /* the seconds that the line stands for, or 0 to suit the beats */
} SlipTimetable;

/* Where the line of time was drawn. */
typedef struct {
    SlipPoint start;
    double length, span;
} SlipTimeLine;

SlipTimeLine slip_timetable_paint(const SlipTimetable *table, const SlipCanvasFrame *frame);

/* Where a beat is on the line, and which is under a point: the nearest, or -1. */
SlipPoint slip_time_line_beat(SlipTimeLine line, const SlipSpawnerFields *fields, int beat);
int slip_time_line_beat_at(SlipTimeLine line, const SlipSpawnerFields *fields, SlipPoint at);

/* Such as "5 times, every 0.4 s from 1 s". The caller frees it. */
char *slip_spawner_describe(const SlipSpawnerFields *fields);

extern const SlipColor slip_timetable_color;
