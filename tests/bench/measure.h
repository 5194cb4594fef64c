/* Timing and reporting for the benchmarks. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The median wall time of `rounds` calls, in milliseconds. */
double slip_measure_median(void (*work)(void *data), void *data, int rounds);

/* The median of some samples, which it sorts. */
double slip_median(double *samples, int count);

/* Milliseconds since some fixed moment. */
double slip_measure_now(void);

typedef struct {
    double milliseconds;           /* wall time */
    double mebibytes;              /* peak resident memory */
    double processor_milliseconds; /* user and system, which other load hardly changes */
} SlipCost;

/* The median of each figure. */
SlipCost slip_median_cost(const SlipCost *costs, int count);

/* The median cost of running a program, which must succeed. `argv` ends with NULL. */
SlipCost slip_measure_program(const char *const *argv, int rounds);

void slip_report_heading(const char *title);

/* Each prints a row: a figure alone, or beside its target and whether that is met. */
void slip_report(const char *what, double value, const char *unit);
void slip_report_at_most(const char *what, double value, double target, const char *unit);
void slip_report_at_least(const char *what, double value, double target, const char *unit);
