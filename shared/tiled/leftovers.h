/* Keeps the nodes that no reader took as extras, and puts them back where they were.
 *
 * Some elements, such as <properties> and <frame>, have no extras of their own in the model. Their
 * leftovers go with the nearest owner that has, along with the way down to them. */
#pragma once

#include "tiled/writer.h"

/* Call these last for each element, after its children's turn. */
void slip_keep_leftovers(SlipReader *reader, SlipNode *node, SlipExtras **extras);
void slip_restore_leftovers(SlipWriter *writer, SlipNode *node, const SlipExtras *extras);

/* The same for the comments around the root, which go with the root's extras. */
void slip_keep_document_leftovers(SlipReader *reader, SlipExtras **extras);
void slip_restore_document_leftovers(SlipWriter *writer, const SlipExtras *extras);

/* The child that is likely to be `name` misspelt, or NULL. */
const SlipNode *slip_find_misspelling(const SlipNode *parent, const char *name);
