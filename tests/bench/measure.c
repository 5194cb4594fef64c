#include "bench/measure.h"

#include "base/text.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

double slip_measure_now(void)
{
    return (double)g_get_monotonic_time() / 1000;
}

static int compare_samples(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double slip_median(double *samples, int count)
{
    qsort(samples, count, sizeof *samples, compare_samples);
    return samples[count / 2];
}

double slip_measure_median(void (*work)(void *data), void *data, int rounds)
{
    g_autofree double *times = g_new(double, rounds);
    for (int i = 0; i < rounds; i++) {
        double start = slip_measure_now();
        work(data);
        times[i] = slip_measure_now() - start;
    }
    return slip_median(times, rounds);
}

static double processor_time_of_children(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

SlipCost slip_median_cost(const SlipCost *costs, int count)
{
    g_autofree double *times = g_new(double, count);
    g_autofree double *peaks = g_new(double, count);
    g_autofree double *processor_times = g_new(double, count);
    for (int i = 0; i < count; i++) {
        times[i] = costs[i].milliseconds;
        peaks[i] = costs[i].mebibytes;
        processor_times[i] = costs[i].processor_milliseconds;
    }
    return (SlipCost){slip_median(times, count), slip_median(peaks, count),
                      slip_median(processor_times, count)};
}

/* GNU time starts the program, because a child's peak memory begins at that of its parent. */
static SlipCost run_once(const char *const *argv, const char *report_path)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "time", "--format=%M", "--output", report_path, NULL);
    g_strv_builder_addv(builder, (const char **)argv);
    g_auto(GStrv) command = g_strv_builder_end(builder);

    int status = 0;
    double processor_start = processor_time_of_children();
    double start = slip_measure_now();
    if (!g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                      NULL, NULL, NULL, &status, NULL) ||
        status != 0)
        g_error("%s failed", argv[0]);
    double milliseconds = slip_measure_now() - start;

    g_autofree char *report = slip_test_read(report_path);
    double kibibytes = 0;
    if (!slip_parse_number(report, &kibibytes))
        g_error("time reported “%s”", report);
    return (SlipCost){milliseconds, kibibytes / 1024,
                      processor_time_of_children() - processor_start};
}

SlipCost slip_measure_program(const char *const *argv, int rounds)
{
    g_autoptr(SlipScratch) scratch = slip_scratch_new();
    g_autofree char *report_path = g_build_filename(scratch, "memory", NULL);
    g_autofree SlipCost *costs = g_new(SlipCost, rounds);
    for (int i = 0; i < rounds; i++)
        costs[i] = run_once(argv, report_path);
    return slip_median_cost(costs, rounds);
}

void slip_report_heading(const char *title)
{
    printf("\n%s\n", title);
}

static void print_row(const char *what, double value, const char *unit, const char *verdict)
{
    printf("  %-58s %10.3f %-6s %s\n", what, value, unit, verdict);
    fflush(stdout);
}

void slip_report(const char *what, double value, const char *unit)
{
    print_row(what, value, unit, "");
}

void slip_report_at_most(const char *what, double value, double target, const char *unit)
{
    g_autofree char *verdict =
        g_strdup_printf("at most %.4g: %s", target, value <= target ? "met" : "MISSED");
    print_row(what, value, unit, verdict);
}

void slip_report_at_least(const char *what, double value, double target, const char *unit)
{
    g_autofree char *verdict =
        g_strdup_printf("at least %.4g: %s", target, value >= target ? "met" : "MISSED");
    print_row(what, value, unit, verdict);
}
