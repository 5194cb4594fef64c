#include "game_fixture.h"

/* A floor with the player at one end and the goal at the other. */
static const char corridor[] = SHEET_TILESET("") SOLID_LAYER(RUN(0, 5, "6,6,6,6,6,6,6,6")) //
    "<objectgroup><object type='PlayerStart' x='24' y='68'><point/></object>"
    "<object type='Goal' x='64' y='32' width='48' height='48'/></objectgroup>";

Fixture *game_fixture(void)
{
    Fixture *fixture = fixture_new("width='40' height='23' backgroundcolor='#0000ff'", corridor);
    g_autofree char *text = slip_test_read(fixture->path);
    g_autoptr(GString) farther = g_string_new(text);
    g_string_replace(farther, "'Goal' x='64'", "'Goal' x='72'", 1);
    g_free(slip_scratch_write(fixture->folder, "second.tmx", farther->str));
    g_free(slip_scratch_write(fixture->folder, "slipway.json",
                              "{\"title\": \"Trial\", \"levels\": [\"map.tmx\", \"second.tmx\"]}"));
    return fixture;
}
