#include "sim/draw/labels.h"

#include "sim/draw/drawing.h"
#include "sim/draw/glyphs.h"

#include <limits.h>
#include <string.h>

/* With this many dots to the em, letters are about as large as a desktop font's. */
#define DOTS_PER_EM 10

/* The least share of its size to which a text shrinks to stay in its box. */
#define LEAST_SHARE 0.6

/* Tiled fits a box tightly round a short text. To stick out by this share of its width is better
 * than to shrink by a whole step. */
#define MOST_OVERHANG 0.125

#define UNDERLINE_ROW 8
#define STRIKEOUT_ROW 4
#define ROWS_PER_SLANT 4.0

/* A label on its way to the screen. Places are the screen's pixels from the label's corner. */
typedef struct {
    const SlipDrawRequest *request;
    const SlipLabelPlan *label;
    SlipPoint corner, size; /* of its box on the screen */
    SlipPoint direction;    /* that its lines run in */
    double dot;
    int room;       /* dots in a line */
    SlipPoint line; /* the corner of the first capital of the line that is being drawn */
} Setting;

static void set_dot(Setting *setting, double dot)
{
    bool wraps = setting->label->wraps && setting->size.x > 0;
    setting->dot = dot;
    setting->room = wraps ? (int)fmin(setting->size.x / dot, INT_MAX / 2.0) : INT_MAX;
}

static bool fits(const Setting *setting, const char *text, int room, double overhang)
{
    SlipPoint extent = slip_glyphs_measure(text, room);
    return setting->size.x <= 0 || setting->size.y <= 0 ||
           (extent.x * setting->dot <= setting->size.x * (1 + overhang) &&
            (extent.y - SLIP_LINE_HEADROOM) * setting->dot <= setting->size.y);
}

/* A dot is a whole number of pixels, so that letters are crisp, unless the text is too small to
 * read anyway. */
static void choose_size(Setting *setting, const char *text)
{
    double exact = setting->label->em * setting->request->zoom / DOTS_PER_EM;
    set_dot(setting, exact < 0.5 ? exact : slip_nearest(exact));
    while (setting->dot - 1 >= fmax(LEAST_SHARE * exact, 1) &&
           !fits(setting, text, setting->room, 0)) {
        if (fits(setting, text, INT_MAX, MOST_OVERHANG)) {
            setting->room = INT_MAX;
            return;
        }
        set_dot(setting, floor(setting->dot * 0.9));
    }
}

static void add_fill(const Setting *setting, SlipBox box, SlipRgba color)
{
    double zoom = setting->request->zoom;
    SlipDrawItem item = {
        .is_fill = true,
        .asset = SLIP_NONE,
        .box = {(setting->corner.x + box.x) / zoom, (setting->corner.y + box.y) / zoom,
                box.width / zoom, box.height / zoom},
        .tint = color,
    };
    if (slip_boxes_overlap(item.box, setting->request->area))
        setting->request->draw(&item, setting->request->data);
}

/* Fills do not turn, so each dot goes to its place alone, and upright. */
static void add_turned(const Setting *setting, SlipBox box, SlipRgba color)
{
    SlipPoint along = setting->direction;
    double side = setting->dot * (fabs(along.x) + fabs(along.y) + 1) / 2;
    int count = (int)lround(box.width / setting->dot);
    for (int i = 0; i < count; i++) {
        SlipPoint middle = {box.x + (i + 0.5) * box.width / count, box.y + box.height / 2};
        add_fill(setting,
                 (SlipBox){middle.x * along.x - middle.y * along.y - side / 2,
                           middle.x * along.y + middle.y * along.x - side / 2, side, side},
                 color);
    }
}

/* `dots` is in dots from the corner of its line. */
static void add_dots(const SlipDrawItem *dots, void *data)
{
    const Setting *setting = data;
    double dot = setting->dot;
    SlipBox box = {setting->line.x + dots->box.x * dot, setting->line.y + dots->box.y * dot,
                   dots->box.width * dot, dot};
    if (setting->label->is_bold)
        box.width += floor(dot / 2);
    if (setting->label->is_italic)
        box.x += floor((SLIP_FONT_HEIGHT - 1 - dots->box.y) * dot / ROWS_PER_SLANT);
    if (setting->label->rotation == 0)
        add_fill(setting, box, dots->tint);
    else
        add_turned(setting, box, dots->tint);
}

static void add_rule(Setting *setting, int row, int width, SlipRgba color)
{
    add_dots(&(SlipDrawItem){.box = {0, row, width, 1}, .tint = color}, setting);
}

static void draw_lines(Setting *setting, const char *text, SlipRgba color)
{
    const SlipLabelPlan *label = setting->label;
    double dot = setting->dot;
    int room = setting->room;
    double height = slip_glyphs_measure(text, room).y * dot;
    setting->line.y = floor((setting->size.y - height) * label->align.y) + SLIP_LINE_HEADROOM * dot;
    for (SlipTextLine line; slip_glyphs_take_line(&text, room, &line);) {
        int width = label->justifies && line.is_wrapped ? MAX(room, line.width) : line.width;
        setting->line.x = floor((setting->size.x - width * dot) * label->align.x);
        slip_glyphs_draw_line((SlipGlyphPen){{0, 0}, 1, color, add_dots, setting}, line, width);
        if (label->is_underlined)
            add_rule(setting, UNDERLINE_ROW, width, color);
        if (label->is_struck_out)
            add_rule(setting, STRIKEOUT_ROW, width, color);
        setting->line.y += SLIP_LINE_HEIGHT * dot;
    }
}

static uint8_t multiply(uint8_t a, uint8_t b)
{
    return (uint8_t)lround(a * b / 255.0);
}

void slip_draw_label(const SlipDrawRequest *request, const SlipLabelPlan *label, const char *text,
                     SlipPoint shift, SlipRgba tint)
{
    SlipBox box = label->box;
    SlipPoint corner = {box.x + shift.x, box.y + shift.y};
    double reach = box.width + box.height + 2 * label->em * (double)strlen(text);
    if (!slip_boxes_overlap(slip_box_with_margin((SlipBox){corner.x, corner.y, 0, 0}, reach),
                            request->area))
        return;

    double zoom = request->zoom;
    Setting setting = {
        .request = request,
        .label = label,
        .corner = {slip_nearest(corner.x * zoom), slip_nearest(corner.y * zoom)},
        .size = {box.width * zoom, box.height * zoom},
        .direction = slip_direction(label->rotation / 360),
    };
    choose_size(&setting, text);
    SlipRgba own = label->color;
    draw_lines(&setting, text,
               (SlipRgba){multiply(own.red, tint.red), multiply(own.green, tint.green),
                          multiply(own.blue, tint.blue), multiply(own.alpha, tint.alpha)});
}
