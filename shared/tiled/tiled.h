/* Tiled's files, in XML and in JSON: maps, tilesets and templates.
 *
 * Readers tell the format from the content. Writers take it from the argument, and make every
 * reference relative to the `path` that the bytes are meant for. */
#pragma once

#include "base/files.h"
#include "base/problems.h"
#include "map/map.h"

/* A tileset, template or image that cannot be read goes into `problems`, and the map still loads
 * with its references intact. Any other fault is an error. `problems` may be NULL. */
SlipMap *slip_map_load(SlipFiles *files, const char *path, SlipProblems *problems, GError **error);
SlipTileset *slip_tileset_load(SlipFiles *files, const char *path, SlipProblems *problems,
                               GError **error);
SlipTemplate *slip_template_load(SlipFiles *files, const char *path, SlipProblems *problems,
                                 GError **error);

GBytes *slip_map_write(const SlipMap *map, const char *path, SlipFormat format);
GBytes *slip_tileset_write(const SlipTileset *tileset, const char *path, SlipFormat format);
GBytes *slip_template_write(const SlipTemplate *template, const char *path, SlipFormat format);

/* Saves a map to disk as slip_file_save() would, without ever holding all of its text. */
bool slip_map_save(const SlipMap *map, const char *path, SlipFormat format, GError **error);

/* The format that a file name asks for. False when the extension is not one of Tiled's. */
bool slip_format_for_path(const char *path, SlipFormat *format);

/* Calls `visit` with each reference that the map itself holds (to tilesets, templates, images, in
 * file properties and to the sounds of actions), which it may replace. The other two do the same
 * for their files. */
typedef void (*SlipReferenceVisitor)(char **reference, void *data);
void slip_map_visit_references(SlipMap *map, SlipReferenceVisitor visit, void *data);
void slip_tileset_visit_references(SlipTileset *tileset, SlipReferenceVisitor visit, void *data);
void slip_template_visit_references(SlipTemplate *template, SlipReferenceVisitor visit, void *data);

/* What the readers say of these faults, for whoever finds them again in a map that has been edited.
 * The second says nothing of a sound property. The third offers to renumber `holder`, unless that
 * is 0. */
void slip_report_unloadable(SlipProblems *problems, SlipPlace place, const char *reference,
                            const GError *cause);
void slip_report_if_mistyped(SlipProblems *problems, SlipPlace place, const SlipProperty *property);
SlipProblem *slip_report_repeated_id(SlipProblems *problems, SlipPlace place, guint32 id,
                                     guint32 holder);

/* Gives the map a new path, as Save As does, and rewrites its references to suit. */
void slip_map_move(SlipMap *map, SlipFiles *files, const char *path);
