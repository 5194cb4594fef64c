/* What the player reads: the sign that they are in, and what an action says. Each is a panel across
 * the screen, laid out in the HUD's units. */
#include "sim/draw/drawing.h"
#include "sim/draw/glyphs.h"
#include "sim/world/tick.h"

#define MARGIN 12
#define BELOW_STATUS 32 /* where the HUD's plates end */
#define PADDING 5       /* dots */
#define GAP 4
#define LONGEST_LINE 400 /* dots: about eighty letters */

/* A text is set large unless it would then take more of the screen's height than this. */
#define LARGE 2
#define LARGE_SHARE 0.34

#define MOST_CAPTIONS 2
#define CAPTION_ROOM 4096 /* bytes: more than a screen holds */

static const SlipRgba paper = {0xf6, 0xf4, 0xec, 255};
static const SlipRgba edge = {0xc9, 0xb0, 0x78, 255};
static const SlipRgba ground = {0x0c, 0x0e, 0x18, 225};

typedef struct {
    const char *text;
    int size; /* units in a dot */
    int room; /* dots in a line */
    SlipPoint panel;
} Caption;

static void add(const SlipDrawItem *in_units, void *data)
{
    const SlipScreen *screen = data;
    SlipBox box = in_units->box;
    SlipDrawItem item = *in_units;
    item.box = (SlipBox){screen->box.x + box.x * screen->unit, screen->box.y + box.y * screen->unit,
                         box.width * screen->unit, box.height * screen->unit};
    screen->draw(&item, screen->data);
}

static void fill(SlipScreen *screen, SlipBox box, SlipRgba color)
{
    add(&(SlipDrawItem){.is_fill = true, .asset = SLIP_NONE, .box = box, .tint = color}, screen);
}

static Caption lay_out_at(const char *text, SlipPoint space, int size)
{
    int room = (int)fmin((space.x - 2 * MARGIN) / size - 2 * PADDING, LONGEST_LINE);
    SlipPoint extent = slip_glyphs_measure(text, room);
    return (Caption){
        text, size, room, {(extent.x + 2 * PADDING) * size, (extent.y + PADDING) * size}};
}

static Caption lay_out(const char *text, SlipPoint space)
{
    Caption large = lay_out_at(text, space, LARGE);
    return large.panel.y <= LARGE_SHARE * space.y ? large : lay_out_at(text, space, 1);
}

static void draw_caption(SlipScreen *screen, Caption caption, SlipPoint corner)
{
    SlipBox box = {corner.x, corner.y, caption.panel.x, caption.panel.y};
    fill(screen, box, ground);
    fill(screen, (SlipBox){box.x, box.y - 1, box.width, 1}, edge);
    fill(screen, (SlipBox){box.x, box.y + box.height, box.width, 1}, edge);
    fill(screen, (SlipBox){box.x - 1, box.y, 1, box.height}, edge);
    fill(screen, (SlipBox){box.x + box.width, box.y, 1, box.height}, edge);

    SlipGlyphPen pen = {{0, box.y + PADDING * caption.size}, caption.size, paper, add, screen};
    for (SlipTextLine line; slip_glyphs_take_line(&caption.text, caption.room, &line);) {
        pen.corner.x = floor(box.x + (box.width - line.width * caption.size) / 2);
        slip_glyphs_draw_line(pen, line, line.width);
        pen.corner.y += SLIP_LINE_HEIGHT * caption.size;
    }
}

/* Captions go at the top, unless they would hide the player there. */
static double top_of_captions(const SlipWorld *world, SlipPoint space, double height)
{
    const SlipBody *player = slip_player_body(world);
    SlipBox view = slip_world_view(world);
    double head = player ? (slip_body_edges(player).top - view.y) / view.height * space.y : space.y;
    bool hides_player = head < BELOW_STATUS + height && head < space.y / 2;
    return hides_player ? fmax(floor(space.y - MARGIN - height), BELOW_STATUS) : BELOW_STATUS;
}

void slip_draw_captions(const SlipWorld *world, SlipScreen screen)
{
    char texts[MOST_CAPTIONS][CAPTION_ROOM];
    size_t lengths[MOST_CAPTIONS] = {slip_world_sign(world, texts[0], CAPTION_ROOM),
                                     slip_world_saying(world, texts[1], CAPTION_ROOM)};

    SlipPoint space = {screen.box.width / screen.unit, screen.box.height / screen.unit};
    Caption captions[MOST_CAPTIONS];
    size_t count = 0;
    double height = 0;
    for (size_t i = 0; i < MOST_CAPTIONS; i++) {
        if (lengths[i] > 0) {
            captions[count] = lay_out(texts[i], space);
            height += captions[count++].panel.y + GAP;
        }
    }

    double top = top_of_captions(world, space, height);
    for (size_t i = 0; i < count; i++) {
        draw_caption(&screen, captions[i],
                     (SlipPoint){floor((space.x - captions[i].panel.x) / 2), top});
        top += captions[i].panel.y + GAP;
    }
}
