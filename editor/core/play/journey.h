/* A play-test as a part of its game: how the level is entered, and where it leads. */
#pragma once

#include "core/document/document.h"
#include "publish/chain.h"

/* For the document's project, with the unsaved work of its other levels. Any one thread may use it.
 */
SlipChain *slip_document_chain(SlipDocument *document);

/* How the chain of proofs enters the document's `level`, but at `entry` unless that is NULL. The
 * caller frees it. It may be NULL, for the plain arrival. */
SlipArrival *slip_document_arrival(SlipDocument *document, const SlipLevel *level,
                                   const char *entry);

/* One line on where a run that is won leads. NULL for a level that is a game by itself. */
char *slip_describe_departure(const SlipWorld *world);
