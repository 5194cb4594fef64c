/* Gives a copy of some objects variables and names of its own, so that it works by itself. */
#pragma once

#include "core/edit/scripts.h"

/* The variables that a copy of `original` is to keep: those that anything else uses too, and those
 * that the project declares. */
GStrv slip_document_shared_variables(SlipDocument *document, const SlipScope *original);

/* For a copy that has just been added, in the open transaction. Each of its object names, and each
 * of its variables that is not `shared`, gets a number if the rest of the level has it too. */
void slip_edit_separate_copy(SlipDocument *document, const SlipScope *copy, GStrv shared);
