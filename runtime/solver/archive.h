/* The archive: a few moments from every niche that a run has been in, and the choice of which to
 * go on from next. Only the thread that leads the search changes it. */
#pragma once

#include "solver/evaluation.h"
#include "solver/moments.h"

typedef struct SlipArchive SlipArchive;

/* It borrows `moments`. */
SlipArchive *slip_archive_new(SlipMoments *moments, uint64_t seed);
void slip_archive_free(SlipArchive *archive);
size_t slip_archive_size(const SlipArchive *archive); /* bytes */

/* Whether it has a use for a moment that looks like this. Any thread may ask. */
bool slip_archive_wants(const SlipArchive *archive, const SlipEvaluation *evaluation);

/* Niches come in groups, which count from 0. A share of the effort is divided between the groups,
 * however many niches each has. A handicap of 1 halves a group's part of that. */
guint slip_archive_add_group(SlipArchive *archive, float handicap);

/* Takes a reference of its own, if it still wants the moment. A niche stays in its first group. */
void slip_archive_offer(SlipArchive *archive, guint group, const SlipEvaluation *evaluation,
                        SlipMoment *moment);

/* From now on, only niches with fewer wounds than this are picked. */
void slip_archive_limit_wounds(SlipArchive *archive, guint wounds);

typedef struct {
    SlipMoment *moment; /* borrowed */
    SlipEvaluation evaluation;
    guint tries; /* how often its niche was picked before */
    guint group;
} SlipPick;

/* With `explores`, nearness to the goal counts for nothing. */
SlipPick slip_archive_pick(SlipArchive *archive, bool explores);
