/* One revision of a level as the game sees it: its design, its compiled level and its problems.
 *
 * Play-tests, trails, proofs, charts and the Problems panel share the one that
 * slip_document_analysis() gives, so they cannot disagree. It holds a copy of the map and never
 * changes. Each result is worked out once, by the first thread that asks for it, and is borrowed
 * from the analysis. Asking for the level never waits for the checks. */
#pragma once

#include "core/document/document.h"
#include "game/design.h"
#include "sim/sim.h"

typedef struct SlipAnalysis SlipAnalysis;

/* The analysis of the level as it is now, borrowed until it changes. Making one only copies the
 * model. These two alone belong to the main thread. */
SlipAnalysis *slip_document_analysis(SlipDocument *document);

/* Whether that is still `analysis`, which may be NULL. It makes no new one. */
bool slip_document_has_analysis(const SlipDocument *document, const SlipAnalysis *analysis);

SlipAnalysis *slip_analysis_ref(SlipAnalysis *analysis);
void slip_analysis_unref(SlipAnalysis *analysis);

/* NULL when the level's project cannot be read. */
const SlipDesign *slip_analysis_design(SlipAnalysis *analysis, GError **error);

/* NULL when it cannot be played. */
SlipLevel *slip_analysis_level(SlipAnalysis *analysis, GError **error);

/* What `slipway-cli check` would find after a save, errors first. Those in the level's own file
 * have ids in place of a line. */
const SlipProblems *slip_analysis_problems(SlipAnalysis *analysis);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipAnalysis, slip_analysis_unref)
