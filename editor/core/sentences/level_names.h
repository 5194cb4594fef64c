/* The variables, objects, entity types, states and sounds of a level and its project. */
#pragma once

#include "core/document/document.h"
#include "core/sentences/names.h"

/* For a script in the file `holder`. `self_type` is the entity type whose script it is, or NULL. */
SlipScriptNames *slip_document_script_names(SlipDocument *document, const char *holder,
                                            const char *self_type);
