/* Changes one name in each kind of file that can hold a script. rename.h decides in which. */
#pragma once

#include "core/document/document.h"
#include "game/design.h"

typedef struct {
    SlipArgumentKind kind;
    const char *from, *to;
    bool only_looks; /* at shared files, which it leaves as they are */
} SlipScriptRenaming;

/* All need an open transaction of `document`, and those with a result say whether a file changed.
 */

/* The layouts and the tilesets' files of any one level of its project. */
bool slip_rename_in_side_files(SlipDocument *document, const SlipDesign *design,
                               SlipScriptRenaming renaming);

/* Those, the entity types and slipway.json. The second only asks whether any has the name. */
bool slip_rename_in_shared_files(SlipDocument *document, const SlipDesign *design,
                                 SlipScriptRenaming renaming);
bool slip_renaming_is_shared(SlipDocument *document, const SlipDesign *design,
                             SlipScriptRenaming renaming);

/* The map, with the tilesets that are embedded in it. */
void slip_rename_in_map(SlipDocument *document, SlipScriptRenaming renaming);
