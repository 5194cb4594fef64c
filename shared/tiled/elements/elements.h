/* Each of Tiled's elements, read from a node and written to one. The file that holds a pair also
 * holds the element's attribute table, and all that differs between XML and JSON. */
#pragma once

#include "map/map.h"
#include "tiled/attributes.h"
#include "tiled/leftovers.h"

/* The highest gid that is clear of the flags. */
#define SLIP_HIGHEST_GID (~SLIP_GID_FLAGS)

/* These work on the properties, image, objects or layers that `owner` holds. */
void slip_read_properties(SlipReader *reader, SlipNode *owner, SlipProperties **properties);
void slip_write_properties(SlipWriter *writer, SlipNode *owner, const SlipProperties *properties);

/* JSON before Tiled 1.2 has an object of values, and another of types, which may be NULL. */
void slip_read_old_properties(SlipReader *reader, SlipNode *values, SlipNode *types,
                              SlipProperties **properties);

void slip_read_image(SlipReader *reader, SlipNode *owner, SlipImage *image);
void slip_write_image(SlipWriter *writer, SlipNode *owner, const SlipImage *image);

void slip_read_objects(SlipReader *reader, SlipNode *owner, GPtrArray *objects);
void slip_write_objects(SlipWriter *writer, SlipNode *owner, const GPtrArray *objects);

void slip_read_layers(SlipReader *reader, SlipNode *owner, SlipMap *map);
void slip_write_layers(SlipWriter *writer, SlipNode *owner, const SlipMap *map);

/* These work on `node` itself. */
SlipObject *slip_read_object(SlipReader *reader, SlipNode *node);
void slip_write_object(SlipWriter *writer, SlipNode *node, const SlipObject *object);

/* A tile's collision shapes. */
SlipLayer *slip_read_shapes(SlipReader *reader, SlipNode *node);
void slip_write_shapes(SlipWriter *writer, SlipNode *node, const SlipLayer *shapes);

/* A tile layer's size and cells. They are read in two steps, so that a map past the limit is
 * refused before any of its layers takes up memory. */
typedef struct SlipCellPlan SlipCellPlan;
SlipCellPlan *slip_cell_plan_new(bool is_infinite);
void slip_cell_plan_free(SlipCellPlan *plan);
void slip_plan_cells(SlipReader *reader, SlipNode *node, const SlipMap *map, SlipLayer *layer,
                     SlipCellPlan *plan);
void slip_read_cells(SlipReader *reader, const SlipCellPlan *plan);
void slip_write_tile_area(SlipWriter *writer, SlipNode *node, const SlipMap *map,
                          const SlipLayer *layer);
void slip_write_cells(SlipWriter *writer, SlipNode *node, const SlipMap *map,
                      const SlipLayer *layer);
guint64 slip_cells_in(int width, int height);
void slip_check_cell_count(SlipReader *reader, const SlipNode *node, guint64 count);

SlipTilesetLink slip_read_tileset_link(SlipReader *reader, SlipNode *node);
void slip_write_tileset_link(SlipWriter *writer, SlipNode *node, const SlipTilesetLink *link);

/* Wang sets, and the terrains that came before them. */
void slip_read_wang_sets(SlipReader *reader, SlipNode *node, SlipTileset *tileset);
void slip_write_wang_sets(SlipWriter *writer, SlipNode *node, const SlipTileset *tileset);
SlipWangSet *slip_read_terrains(SlipReader *reader, SlipNode *node, SlipTileset *tileset);
bool slip_read_tile_terrain(SlipReader *reader, SlipNode *node, guint32 tile_id,
                            SlipWangSet *terrains);

/* The class of an object or tile, which Tiled 1.9 alone calls "class". Returns whether it is set.
 */
bool slip_read_class_of_1_9(SlipReader *reader, SlipNode *node, char **class_name);

/* The attributes of <export>, over a SlipOrigin. */
extern const SlipAttribute slip_export_attributes[];

/* A file that `node` refers to, loaded once however often it is named. Each returns a new
 * reference, or lists a problem and returns NULL. */
SlipTileset *slip_follow_tileset(SlipReader *reader, const SlipNode *node, const char *reference);
SlipTemplate *slip_follow_template(SlipReader *reader, const SlipNode *node, const char *reference);

/* Whole files. */
SlipTileset *slip_read_tileset_file(SlipLoad *load, const char *path, GError **error);
SlipTemplate *slip_read_template_file(SlipLoad *load, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipCellPlan, slip_cell_plan_free)
