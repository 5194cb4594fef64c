/* Where an entity type is named: in other types, and in the objects, actions, layouts, waves and
 * pools of a level. One walk both finds the name and changes it. */
#pragma once

#include "core/document/document.h"
#include "game/design.h"

typedef struct {
    const char *from, *to;  /* a NULL `to` changes no name */
    SlipDocument *document; /* takes a level's changes in its open transaction; NULL only looks */
} SlipRenaming;

/* Each says whether it met the name. The first changes the entry in place. */
bool slip_rename_in_entry(SlipRenaming renaming, SlipTypeEntry *entry, const SlipEntityType *type);
bool slip_rename_in_level(SlipRenaming renaming, const SlipDesign *design);

/* With a NULL `to`, the type's pools go. `pools` may be NULL. */
bool slip_rename_in_pools(SlipRenaming renaming, const SlipPoolsFile *pools);
