/* Checks and describes the references of a placed object. Private to this folder. */
#pragma once

#include "game/design.h"

SlipPlace slip_link_place(const SlipDesign *design, const SlipPlaced *placed, const char *key);

/* How a message calls the object of a link: by its name, unless it has none or is gone. */
char *slip_link_describe(const SlipDesign *design, guint32 id);

/* False also for a field that is empty, which is only a flaw of design. */
bool slip_link_names_file(SlipDesign *design, const SlipPlaced *placed, const char *key,
                          const char *path);

const SlipEntityType *slip_link_require_type(SlipDesign *design, const SlipPlaced *placed,
                                             const char *key, const char *name);

/* The setup is that of `placed`, or when that is NULL of a rider at `place`. */
void slip_link_require_setup_types(SlipDesign *design, SlipEntitySetup *setup,
                                   const SlipPlaced *placed, SlipPlace place);
