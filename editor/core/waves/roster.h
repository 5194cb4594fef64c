/* The objects of one class in a document, kept current for the cost of what each edit touched. */
#pragma once

#include "core/document.h"
#include "game/classes.h"

typedef struct SlipRoster SlipRoster;

/* Borrows the document, and listens to it. */
SlipRoster *slip_roster_new(SlipDocument *document, SlipClassId class_id);
void slip_roster_free(SlipRoster *roster);

/* Of guint32, in no promised order. Borrowed until the next change. */
const GArray *slip_roster_ids(SlipRoster *roster);
