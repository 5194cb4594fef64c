/* What a newly placed object needs before the level can play with it. */
#pragma once

#include "core/document/document.h"

/* Fills in the fields, and makes the files, that the object cannot do without. Returns advice for
 * the designer on what to do next, or NULL. It needs an open transaction. */
const char *slip_edit_complete_object(SlipDocument *document, guint32 id);
