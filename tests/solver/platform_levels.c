/* Puts steps together into a platformer. Two ways lead from its start: one to the end, and the
 * other to whatever opens that one. */
#include "steps.h"

#define HALF_WIDTH 150
#define HEIGHT 80
#define START_Y 46

static const Step *const LISTS[] = {TERRAIN_STEPS, LOCK_STEPS, BOSS_STEPS};

GStrv list_platform_steps(void)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        for (const Step *step = LISTS[i]; step->name; step++)
            g_strv_builder_add(names, step->name);
    }
    return g_strv_builder_end(names);
}

static const Step *find_step(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        for (const Step *step = LISTS[i]; step->name; step++) {
            if (g_str_equal(step->name, name))
                return step;
        }
    }
    g_assert_not_reached();
}

void add_doorway(Draft *draft)
{
    fill(draft, '#', draft->x, 0, 1, draft->y - 3);
}

SlipBox on_floor(const Draft *draft, double ahead)
{
    return (SlipBox){draft->x + ahead, draft->y - 0.5, 0, 0};
}

SlipBox standing(const Draft *draft, double ahead, double width, double height)
{
    return (SlipBox){draft->x + ahead, draft->y - height, width, height};
}

void add_cliff(Draft *draft, int rise)
{
    draft->y -= rise;
    fill(draft, '#', draft->x, draft->y, 2, rise + 2);
    draft->x += 2;
}

/* Ordinary ground, which can be crossed both ways. */
static void add_stretch(Draft *draft)
{
    add_floor(draft, between(draft, 3, 6));
    for (int parts = between(draft, 0, 2); parts > 0; parts--) {
        int kind = between(draft, 0, 3);
        if (kind == 0) {
            draft->x += between(draft, 2, 4);
        } else if (kind == 1) {
            add_cliff(draft, between(draft, 1, 2));
        } else if (kind == 2) {
            add_thing(draft, on_floor(draft, 4), "drill");
            add_floor(draft, 5);
        } else {
            fill(draft, '^', draft->x + 1, draft->y - 1, 2, 1);
            add_floor(draft, 3);
        }
        add_floor(draft, between(draft, 4, 7));
    }
}

static void add_part(Draft *draft, void (*add)(Draft *), char tag)
{
    if (!add)
        return;
    draft->tag = tag;
    add(draft);
    add_stretch(draft);
}

static void begin_way(Draft *draft)
{
    draft->is_mirrored = !draft->is_mirrored;
    draft->x = 0;
    draft->y = START_Y;
    add_stretch(draft);
}

static void end_way(Draft *draft)
{
    fill(draft, '#', draft->x, draft->y - 8, 1, 10);
}

/* The second step bars the way to the first one's key, if it has one and there is a way back.
 * Otherwise the second comes first on the main way. */
SlipLevel *make_platform_level(const char *steps, guint32 seed)
{
    static const Step nothing = {0};
    g_auto(GStrv) names = g_strsplit(steps, "+", 2);
    const Step *first = find_step(names[0]);
    const Step *second = names[1] ? find_step(names[1]) : &nothing;
    if (second->is_last || second == first)
        return NULL;
    bool is_nested = first->add_key && !second->is_one_way;

    Draft draft = draft_new(seed ^ g_str_hash(steps));
    draft.origin = HALF_WIDTH;
    draft.is_mirrored = between(&draft, 0, 1);
    add_thing(&draft, (SlipBox){0, START_Y - 1, 0, 0}, "PlayerStart");

    begin_way(&draft);
    add_part(&draft, is_nested ? second->add_barrier : second->add_key, 'b');
    add_part(&draft, first->add_key, 'a');
    end_way(&draft);

    begin_way(&draft);
    add_part(&draft, is_nested ? second->add_key : second->add_barrier, 'b');
    add_part(&draft, first->add_barrier, 'a');
    if (!first->is_last)
        add_thing(&draft, standing(&draft, -2, 1, 2), "Goal");
    end_way(&draft);
    return draft_finish(&draft, (Scene){2 * HALF_WIDTH, HEIGHT,
                                        .wave = "{'cells': [['scout', 'brute', 'lancer']], "
                                                "'fire': {'interval': 1.5, 'maxShots': 1}, "
                                                "'motion': {'kind': 'sway', 'width': 3}}"});
}
