/* A level in a scratch project, open in an editor, and short ways to work on it. Places are in
 * tiles, with fractions: (2.5, 3.5) is the middle of cell (2, 3). */
#pragma once

#include "core/commands.h"
#include "core/document/saving.h"
#include "core/document/store.h"
#include "core/inspector.h"
#include "core/tool.h"
#include "support/support.h"

#define TILE 16 /* pixels */

/* The layers of a new studio. Back has no collision; Ground is solid, and current. */
enum {
    BACK = 1,
    GROUND,
    OBJECTS
};

/* The first gid of its second tileset. */
#define ISLANDS 1001

typedef struct {
    SlipScratch *scratch;
    bool owns_scratch;
    SlipStore *store;
    bool is_tab;   /* it borrows the store from another studio */
    GString *news; /* what its own store has said, a line each */
    SlipDocument *document;
    SlipEditor *editor;
    SlipPointer hand; /* the button and keys of the next gesture, which releasing forgets */
} Studio;

/* For main(): sends recovery drafts to a folder that the caller frees at the end. */
SlipScratch *studio_isolate_drafts(void);

/* An empty level of 40 by 24 tiles, levels/one.tmx, with the example game's two tilesets. */
Studio *studio_new(void);

/* A copy of a folder of the checkout, and one level in it. */
Studio *studio_copy(const char *folder, const char *level);

/* A level in the scratch folder of another studio, in an editor of its own or in a second tab. It
 * is written first unless `text` is NULL. Free it before the other. */
Studio *studio_open(const Studio *beside, const char *level, const char *text);
Studio *studio_open_tab(const Studio *beside, const char *level, const char *text);
void studio_free(Studio *studio);

char *studio_path(const Studio *studio, const char *relative);
char *studio_read(const Studio *studio, const char *relative);
void studio_write(const Studio *studio, const char *relative, const char *text);
bool studio_has_file(const Studio *studio, const char *relative);

void hover(Studio *studio, double x, double y);
void press(Studio *studio, double x, double y);
void release(Studio *studio, double x, double y);
void click(Studio *studio, double x, double y);
void drag(Studio *studio, double x, double y, double to_x, double to_y);

/* Pictures are rows between spaces, with "." for an empty cell and a digit for a gid. */
void use_stamp(Studio *studio, const char *picture);
void paint(Studio *studio, int x, int y, const char *picture);
char *picture_of(const SlipTileGrid *grid, int x, int y, const char *like);

#define assert_grid(grid, x, y, picture)                                                           \
    do {                                                                                           \
        g_autofree char *actual = picture_of((grid), (x), (y), (picture));                         \
        g_assert_cmpstr(actual, ==, (picture));                                                    \
    } while (false)

#define assert_tiles(studio, x, y, picture) assert_grid(tiles_of(studio), x, y, picture)
#define assert_notice(studio, part) slip_assert_contains(slip_editor_notice((studio)->editor), part)

const SlipMap *map_of(const Studio *studio);
const SlipEditorState *state_of(const Studio *studio);
const SlipTileGrid *tiles_of(const Studio *studio); /* of the current layer */
const SlipObject *object_of(const Studio *studio, guint32 id);
guint steps_of(const Studio *studio);
int count_cells(const SlipTileGrid *grid);

/* Each leaves the object selected, with the object tool in hand. */
guint32 place(Studio *studio, const char *placeable, double x, double y);
void select_object(Studio *studio, guint32 id);
void select_cells(Studio *studio, int x, int y, int width, int height);

/* Leaves a tile with one collision rectangle, or for an empty box with none. */
void set_tile_box(SlipDocument *document, guint tileset, guint32 tile_id, SlipBox box);

/* A row of the selected objects, which must take the text. */
void set_row(Studio *studio, const char *row_id, const char *text);
const char *property_of(const Studio *studio, guint32 id, const char *name);

/* The map as a save would write it, and then every other unsaved file. */
char *work_of(const Studio *studio);
void save(Studio *studio);

/* Runs the main loop. The limit only keeps a fault from hanging the tests. */
#define WAIT_UNTIL(condition)                                                                      \
    for (int waited = 0; !(condition); waited++) {                                                 \
        g_assert_cmpint(waited, <, 6000);                                                          \
        while (g_main_context_iteration(NULL, FALSE))                                              \
            continue;                                                                              \
        g_usleep(10000);                                                                           \
    }

/* What the notice above the canvas would say, or "". */
char *trouble_of(const Studio *studio);

#define assert_trouble(studio, part)                                                               \
    do {                                                                                           \
        g_autofree char *trouble = trouble_of(studio);                                             \
        slip_assert_contains(trouble, part);                                                       \
    } while (false)

/* What the checks find in the unsaved work, a line each. */
char *problems_of(const Studio *studio);

/* Each file of tests has one of these. */
void add_tile_tool_tests(void);
void add_terrain_tests(void);
void add_object_tool_tests(void);
void add_shape_tests(void);
void add_clipboard_tests(void);
void add_boat_tests(void);
void add_boat_editing_tests(void);
void add_layer_tests(void);
void add_inspector_tests(void);
void add_alias_tests(void);
void add_project_tests(void);
void add_saving_tests(void);
void add_draft_tests(void);
void add_outside_tests(void);
void add_shared_file_tests(void);
void add_side_file_tests(void);
void add_sentence_tests(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Studio, studio_free)
