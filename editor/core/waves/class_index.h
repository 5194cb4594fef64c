/* The objects of one class in a document, kept current for the cost of what each edit touched. */
#pragma once

#include "core/document/document.h"
#include "game/classes.h"

typedef struct SlipClassIndex SlipClassIndex;

/* Borrows the document, and listens to it. */
SlipClassIndex *slip_class_index_new(SlipDocument *document, SlipClassId class_id);
void slip_class_index_free(SlipClassIndex *index);

/* Of guint32, in no promised order. Borrowed until the next change. */
const GArray *slip_class_index_ids(SlipClassIndex *index);
