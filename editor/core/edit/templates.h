/* Tiled's object templates. */
#pragma once

#include "core/document/document.h"

/* Writes the object to `path` (.tx or .tj) at once, and undoably makes it an instance. */
bool slip_edit_save_template(SlipDocument *document, guint32 object_id, const char *path,
                             GError **error);

/* A new instance at (0, 0), with no id, of the template in a file. */
SlipObject *slip_template_instantiate(SlipDocument *document, const char *path, GError **error);
