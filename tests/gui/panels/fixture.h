/* The editor's window, open on a small project that is written afresh for each test.
 *
 * Its first level, 20 × 10 tiles of 16 pixels, has from the top down the layers Things, Ground and
 * Sky, the objects below, and one tileset of 4 × 4 tiles that each have a flat colour. */
#pragma once

#include "gui/desk/desk.h"

enum {
    SLIP_FIXTURE_SKY = 1,
    SLIP_FIXTURE_GROUND,
    SLIP_FIXTURE_THINGS,
};

enum {
    SLIP_FIXTURE_START = 1,
    SLIP_FIXTURE_GOAL,
    SLIP_FIXTURE_FAST_SPAWNER, /* of coins, with Interval 1 */
    SLIP_FIXTURE_SLOW_SPAWNER, /* of coins, with Interval 4 */
    SLIP_FIXTURE_TRIGGER,      /* of the slow spawner */
};

typedef struct {
    SlipDesk *desk;
    const SlipScratch *folder; /* the project */
    GtkWidget *window;
    SlipContext *context;
} SlipFixture;

typedef void (*SlipFixtureTest)(SlipFixture *fixture);

#define SLIP_ADD_PANEL_TEST(area, rule) slip_fixture_add(area "/" #rule, test_##rule)
void slip_fixture_add(const char *path, SlipFixtureTest test);

const SlipMap *slip_fixture_map(SlipFixture *fixture);
char *slip_fixture_path(SlipFixture *fixture, const char *relative);

/* The flat colour of a tile in art/tiles.png, as 0xRRGGBB. */
guint32 slip_fixture_tile_color(guint32 id);

/* The text of an object's own property, or NULL. */
const char *slip_fixture_property(SlipFixture *fixture, guint32 object_id, const char *name);

/* Selects the objects whose ids follow, up to a 0. */
void slip_fixture_select(SlipFixture *fixture, guint32 id, ...);

/* The widget on screen with this type name, such as "SlipLayersPanel". */
GtkWidget *slip_fixture_panel(const char *type_name);

/* The field row under `root` with this label, scrolled into view, and the part of it that is of
 * `type`. */
GtkWidget *slip_fixture_row(GtkWidget *root, const char *label);
GtkWidget *slip_fixture_control(GtkWidget *root, const char *label, GType type);
void slip_fixture_enter(GtkWidget *root, const char *label, const char *text);

/* Waits for the dialog with this title, and gives it the keyboard. */
GtkWidget *slip_fixture_dialog(const char *title);

/* Waits for a dialog to say why it was not accepted. */
const char *slip_fixture_refusal(GtkWidget *dialog);

/* Types a name into the prompt that is open, and presses Enter. */
void slip_fixture_answer(const char *name);

/* Clicks a button, then an item of the menu or drop-down that it opens. */
void slip_fixture_choose(GtkWidget *button, const char *item);

/* The list row that shows this text. */
GtkWidget *slip_fixture_list_row(GtkWidget *root, const char *text);

/* Drags one list row to a share of the way down another. */
void slip_fixture_drag_row(GtkWidget *root, const char *text, const char *target, double share);

/* Moves the pointer to a point of a tile, from 0 to 1, on the sheet under `root`. */
void slip_fixture_aim_at_tile(GtkWidget *root, guint32 id, double x, double y);
void slip_fixture_drag_tiles(GtkWidget *root, guint32 from, guint32 to);

void slip_add_dialog_tests(void);
void slip_add_field_row_tests(void);
void slip_add_history_tests(void);
void slip_add_inspector_tests(void);
void slip_add_layer_tests(void);
void slip_add_level_tests(void);
void slip_add_pack_tests(void);
void slip_add_palette_tests(void);
void slip_add_problem_tests(void);
void slip_add_sentence_tests(void);
void slip_add_tileset_editor_tests(void);
void slip_add_tour_tests(void);
void slip_add_variable_tests(void);
