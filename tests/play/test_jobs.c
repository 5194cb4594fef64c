/* The background job. Its work here ends only when a test lets it, or when it is cancelled. */

#include "core/base/job.h"
#include "support/support.h"

#define PATIENCE (600 * (gint64)G_USEC_PER_SEC)

typedef struct {
    SlipJob *job;
    int permits; /* how many runs may end */
    int made, finished, freed;
    bool was_cut_short;
} Owner;

static void *make_task(void *data)
{
    ((Owner *)data)->made++;
    return data;
}

static void work(void *data, GCancellable *cancellable)
{
    Owner *owner = data;
    while (g_atomic_int_get(&owner->permits) < owner->made &&
           !g_cancellable_is_cancelled(cancellable))
        g_thread_yield();
    owner->was_cut_short = g_cancellable_is_cancelled(cancellable);
}

static void finish(void *data, void *task)
{
    ((Owner *)data)->finished++;
}

static void free_task(void *data)
{
    ((Owner *)data)->freed++;
}

static void begin(Owner *owner, int permits)
{
    static const SlipJobSteps steps = {make_task, work, finish, free_task};
    *owner = (Owner){.job = slip_job_new(&steps, owner), .permits = permits};
}

static void drain(Owner *owner)
{
    while (slip_job_is_busy(owner->job) || owner->freed < owner->made)
        g_main_context_iteration(NULL, true);
    slip_job_free(owner->job);
}

static void test_requests_during_a_run_make_one_more(void)
{
    Owner owner;
    begin(&owner, 0);
    for (int i = 0; i < 5; i++)
        slip_job_start(owner.job);
    g_assert_cmpint(owner.made, ==, 1);
    g_atomic_int_set(&owner.permits, 5);
    drain(&owner);
    g_assert_cmpint(owner.finished, ==, 2);
}

static void test_queued_requests_make_one_run(void)
{
    Owner owner;
    begin(&owner, 5);
    slip_job_queue(owner.job);
    slip_job_queue(owner.job);
    g_assert_cmpint(owner.made, ==, 0);
    drain(&owner);
    g_assert_cmpint(owner.finished, ==, 1);
}

static void test_a_cancelled_run_is_freed_but_not_finished(void)
{
    Owner owner;
    begin(&owner, 0);
    slip_job_start(owner.job);
    slip_job_start(owner.job);
    slip_job_cancel(owner.job);
    drain(&owner);
    g_assert_cmpint(owner.freed, ==, 1);
    g_assert_cmpint(owner.finished, ==, 0);
}

static void test_an_interrupted_run_is_finished(void)
{
    Owner owner;
    begin(&owner, 0);
    slip_job_start(owner.job);
    slip_job_interrupt(owner.job);
    drain(&owner);
    g_assert_true(owner.was_cut_short);
    g_assert_cmpint(owner.finished, ==, 1);
}

static void test_waiting_finishes_each_run_once(void)
{
    Owner owner;
    begin(&owner, 2);
    slip_job_start(owner.job);
    slip_job_start(owner.job);
    slip_job_wait(owner.job);
    g_assert_cmpint(owner.finished, ==, 2);
    drain(&owner);
    g_assert_cmpint(owner.finished, ==, 2);
}

static void test_a_flush_starts_only_what_was_asked_for(void)
{
    Owner owner;
    begin(&owner, 1);
    slip_job_flush(owner.job);
    g_assert_cmpint(owner.made, ==, 0);
    slip_job_queue(owner.job);
    slip_job_flush(owner.job);
    g_assert_cmpint(owner.made, ==, 1);
    drain(&owner);
    g_assert_cmpint(owner.finished, ==, 1);
}

static void test_a_short_wait_leaves_a_slow_run_going(void)
{
    Owner owner;
    begin(&owner, 0);
    slip_job_start(owner.job);
    slip_job_wait_if_quick(owner.job, 1);
    g_assert_cmpint(owner.finished, ==, 0);
    g_atomic_int_set(&owner.permits, 1);
    slip_job_wait_if_quick(owner.job, PATIENCE);
    g_assert_cmpint(owner.finished, ==, 1);
    drain(&owner);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    SLIP_ADD_TEST("/jobs", requests_during_a_run_make_one_more);
    SLIP_ADD_TEST("/jobs", queued_requests_make_one_run);
    SLIP_ADD_TEST("/jobs", a_cancelled_run_is_freed_but_not_finished);
    SLIP_ADD_TEST("/jobs", an_interrupted_run_is_finished);
    SLIP_ADD_TEST("/jobs", waiting_finishes_each_run_once);
    SLIP_ADD_TEST("/jobs", a_flush_starts_only_what_was_asked_for);
    SLIP_ADD_TEST("/jobs", a_short_wait_leaves_a_slow_run_going);
    return g_test_run();
}
