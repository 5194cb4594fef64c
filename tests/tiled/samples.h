/* Small Tiled files held in memory, for the tests of this folder. */
#pragma once

#include "support/support.h"
#include "tiled/tiled.h"

#define MAP_PATH "/game/levels/map.tmx"

/* A map of 2 × 2 cells around some XML, or some more JSON keys. The inside starts on line 2. */
#define TMX(inside)                                                                                \
    "<map version='1.10' orientation='orthogonal' width='2' height='2' tilewidth='16' "            \
    "tileheight='16'>\n" inside "</map>"
#define TMJ(inside)                                                                                \
    "{'type':'map', 'version':'1.10', 'width':2, 'height':2, 'tilewidth':16, "                     \
    "'tileheight':16,\n" inside "}"

typedef struct {
    GHashTable *contents;
    SlipFiles *files;
    SlipProblems *problems; /* of the last load */
    SlipMap *map;
} Sample;

/* Starts with /game/art/tiles.png, of 64 × 32 pixels. */
Sample *sample_new(void);
void sample_free(Sample *sample);

/* Each ' in `text` becomes ", so that samples need no backslashes. */
void sample_put(Sample *sample, const char *path, const char *text);
void sample_put_image(Sample *sample, const char *path, int width, int height);

/* Loads `text` from MAP_PATH. It must load; the second also allows no problems. */
SlipMap *sample_load(Sample *sample, const char *text);
Sample *sample_of(const char *text);

/* The map as it would be saved in place, with ' for each ". */
char *sample_save(const Sample *sample, SlipFormat format);

/* Saves the map and loads that in its place. */
SlipMap *sample_reload(Sample *sample, SlipFormat format);

SlipLayer *sample_layer(const Sample *sample, guint index);
SlipObject *sample_object(const Sample *sample, guint32 id);
SlipTileset *sample_tileset(const Sample *sample, guint index);

void assert_saves_with(const Sample *sample, SlipFormat format, const char *part);
void assert_refused(const char *text, SlipErrorCode code, int line, const char *reason);
void assert_problem(const Sample *sample, guint index, SlipSeverity severity, int line,
                    const char *message);

void add_bad_input_tests(void);
void add_layer_tests(void);
void add_object_tests(void);
void add_property_tests(void);
void add_round_trip_tests(void);
void add_saving_tests(void);
void add_tileset_tests(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sample, sample_free)
