#include "ui/canvas/labels.h"

#include "ui/canvas/marks.h"

#include <math.h>
#include <pango/pangocairo.h>

/* Widget pixels. */
#define MAX_TEXT_WIDTH 280
#define GAP 2

#define MAX_TRIED_IN_A_FRAME 120
#define MAX_KEPT 1024

struct SlipLabels {
    PangoContext *pango;
    GHashTable *tags;     /* colour and text → cairo_surface_t */
    int scale;            /* of the tags */
    GArray *taken, *kept; /* SlipBox */
    int tried;
};

SlipLabels *slip_labels_new(const char *font)
{
    g_autoptr(PangoFontDescription) description = pango_font_description_from_string(font);
    SlipLabels *labels = g_new0(SlipLabels, 1);
    labels->pango = pango_font_map_create_context(pango_cairo_font_map_get_default());
    pango_context_set_font_description(labels->pango, description);
    labels->tags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                         (GDestroyNotify)cairo_surface_destroy);
    labels->taken = g_array_new(false, false, sizeof(SlipBox));
    labels->kept = g_array_new(false, false, sizeof(SlipBox));
    return labels;
}

void slip_labels_free(SlipLabels *labels)
{
    g_object_unref(labels->pango);
    g_hash_table_unref(labels->tags);
    g_array_unref(labels->taken);
    g_array_unref(labels->kept);
    g_free(labels);
}

void slip_labels_begin(SlipLabels *labels, const SlipCanvasFrame *frame)
{
    if (labels->scale != frame->camera->scale || g_hash_table_size(labels->tags) > MAX_KEPT)
        g_hash_table_remove_all(labels->tags);
    labels->scale = frame->camera->scale;
    labels->tried = 0;
    g_array_set_size(labels->taken, 0);
}

static cairo_surface_t *find_tag(SlipLabels *labels, const char *text, SlipColor color)
{
    char color_text[SLIP_COLOR_TEXT_SIZE];
    g_autofree char *key = g_strconcat(slip_color_format(color_text, color), " ", text, NULL);
    cairo_surface_t *tag = g_hash_table_lookup(labels->tags, key);
    if (tag)
        return tag;

    SlipBox box;
    g_autoptr(PangoLayout) layout = slip_tag_lay_out(labels->pango, text, MAX_TEXT_WIDTH, &box);
    tag = slip_surface_new(box.width, box.height, labels->scale);
    cairo_t *cr = cairo_create(tag);
    slip_tag_draw(cr, layout, box, color);
    cairo_destroy(cr);
    g_hash_table_insert(labels->tags, g_steal_pointer(&key), tag);
    return tag;
}

static bool is_free(const GArray *taken, SlipBox spot)
{
    for (guint i = 0; i < taken->len; i++)
        if (slip_box_overlaps(spot, g_array_index(taken, SlipBox, i)))
            return false;
    return true;
}

static SlipBox best_spot(const SlipCanvasFrame *frame, SlipBox box, SlipLabelPlace place,
                         double width, double height)
{
    double x = place == SLIP_LABEL_CORNER ? box.x : box.x + (box.width - width) / 2;
    double y =
        place == SLIP_LABEL_INSIDE ? box.y + (box.height - height) / 2 : box.y - height - GAP;
    x = fmax(fmin(x, frame->camera->width - width - GAP), GAP);
    y = fmax(fmin(y, frame->camera->height - height - GAP), GAP);
    return (SlipBox){round(x), round(y), width, height};
}

void slip_labels_paint(SlipLabels *labels, const SlipCanvasFrame *frame, const char *text,
                       SlipColor color, SlipBox box, SlipLabelPlace place)
{
    SlipBox widget = {0, 0, frame->camera->width, frame->camera->height};
    if (!slip_box_overlaps(box, widget) || labels->tried++ >= MAX_TRIED_IN_A_FRAME)
        return;

    cairo_surface_t *tag = find_tag(labels, text, color);
    double width = (double)cairo_image_surface_get_width(tag) / labels->scale;
    double height = (double)cairo_image_surface_get_height(tag) / labels->scale;
    box = slip_frame_crop(frame, box);
    SlipBox spot = best_spot(frame, box, place, width, height);
    if (!is_free(labels->taken, spot))
        spot.y = round(box.y + box.height + GAP);
    if (!is_free(labels->taken, spot))
        return;

    g_array_append_val(labels->taken, spot);
    cairo_set_source_surface(frame->cr, tag, spot.x, spot.y);
    slip_fill_box(frame->cr, spot);
}

void slip_labels_keep(SlipLabels *labels)
{
    g_array_unref(labels->kept);
    labels->kept = g_array_copy(labels->taken);
}

bool slip_labels_overlap(const SlipLabels *labels, SlipBox box)
{
    return !is_free(labels->kept, box);
}
