/* Tiled's object templates. */
#pragma once

#include "core/document.h"

/* Writes the object to `path` (.tx or .tj) at once, and undoably makes it an instance. */
bool slip_edit_save_template(SlipDocument *document, guint32 object_id, const char *path,
                             GError **error);

/* A copy of an object that holds all that it inherited, and has no template. */
SlipObject *slip_object_detached(const SlipMap *map, const SlipObject *object);
