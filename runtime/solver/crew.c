#include "solver/crew.h"

struct SlipCrew {
    GPtrArray *testers; /* SlipTester: the first is the caller's */
    GThreadPool *pool;  /* NULL when that is the only one */
    GAsyncQueue *landed;

    SlipSortie *sorties;
    int count;
    int next; /* atomic */
};

static void fly_share(SlipCrew *crew, SlipTester *tester)
{
    for (int i = g_atomic_int_add(&crew->next, 1); i < crew->count;
         i = g_atomic_int_add(&crew->next, 1))
        slip_tester_fly(tester, &crew->sorties[i]);
}

static void work(void *tester, void *data)
{
    SlipCrew *crew = data;
    fly_share(crew, tester);
    g_async_queue_push(crew->landed, tester);
}

static void free_tester(void *tester)
{
    slip_tester_clear(tester);
    g_free(tester);
}

SlipCrew *slip_crew_new(guint threads, const SlipBriefing *briefing, const SlipWorld *start)
{
    SlipCrew *crew = g_new0(SlipCrew, 1);
    crew->testers = g_ptr_array_new_with_free_func(free_tester);
    for (guint i = 0; i < threads; i++) {
        SlipTester *tester = g_new(SlipTester, 1);
        slip_tester_init(tester, briefing, start);
        g_ptr_array_add(crew->testers, tester);
    }
    crew->landed = g_async_queue_new();
    if (threads > 1)
        crew->pool = g_thread_pool_new(work, crew, (int)threads - 1, TRUE, NULL);
    return crew;
}

void slip_crew_free(SlipCrew *crew)
{
    if (crew->pool)
        g_thread_pool_free(crew->pool, FALSE, TRUE);
    g_async_queue_unref(crew->landed);
    g_ptr_array_unref(crew->testers);
    g_free(crew);
}

void slip_crew_fly(SlipCrew *crew, SlipSortie *sorties, guint count, SlipSurvey *survey)
{
    crew->sorties = sorties;
    crew->count = (int)count;
    crew->next = 0;
    guint flying = MIN(crew->testers->len, count);
    for (guint i = 1; i < flying; i++)
        g_thread_pool_push(crew->pool, crew->testers->pdata[i], NULL);
    fly_share(crew, crew->testers->pdata[0]);
    for (guint i = 1; i < flying; i++)
        g_async_queue_pop(crew->landed);

    for (guint i = 0; i < flying; i++) {
        SlipTester *tester = crew->testers->pdata[i];
        slip_survey_add(survey, &tester->notebook);
    }
}
