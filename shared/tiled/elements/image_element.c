/* Images. XML gives one an element, and JSON puts its keys in the owner. */

#include "tiled/elements/elements.h"

#include "base/i18n.h"
#include "base/limit.h"
#include "map/image_size.h"
#include "tiled/cells.h"

#include <string.h>

#define DATA_URI_START "data:image/"
#define DATA_URI_MIDDLE ";base64,"

#define IMAGE(...) SLIP_ATTRIBUTE(SlipImage, __VA_ARGS__)

static const SlipAttribute image_attributes[] = {
    {IMAGE(source, "source", SLIP_AS_REFERENCE), .json_name = "image"},
    {IMAGE(transparent, "trans", SLIP_AS_COLOR_KEY), .json_name = "transparentcolor"},
    {IMAGE(width, "width", SLIP_AS_INT), .json_name = "imagewidth"},
    {IMAGE(height, "height", SLIP_AS_INT), .json_name = "imageheight"},
    {0},
};

static void read_embedded(SlipReader *reader, const SlipNode *node, const char *base64,
                          SlipImage *image)
{
    image->embedded = slip_decode_base64(base64);
    if (!image->embedded)
        slip_reader_fail(reader, node, SLIP_ERROR_VALUE, _("The data is not valid base64."));
}

/* JSON has no other way to hold an image. */
static void read_data_uri(SlipReader *reader, const SlipNode *node, SlipImage *image)
{
    const char *middle = strstr(image->source, DATA_URI_MIDDLE);

    if (!g_str_has_prefix(image->source, DATA_URI_START) || !middle)
        return;

    g_autofree char *uri = g_steal_pointer(&image->source);
    const char *format = uri + strlen(DATA_URI_START);
    g_free(image->format);
    image->format = g_strndup(format, middle - format);
    read_embedded(reader, node, middle + strlen(DATA_URI_MIDDLE), image);
}

static void read_xml_image(SlipReader *reader, SlipNode *node, SlipImage *image)
{
    SlipNode *data = image->source ? NULL : slip_take_record(reader, node, "data");

    image->format = g_strdup(slip_take_string(reader, node, "format", NULL));
    if (data) {
        slip_take_value(reader, data, "encoding");
        read_embedded(reader, data, slip_take_content(reader, data), image);
    }
    slip_keep_leftovers(reader, node, &image->extras);
}

static bool measure_file(SlipLoad *load, SlipImage *image, GError **error)
{
    const SlipRect *known = g_hash_table_lookup(load->image_sizes, image->path);

    if (known) {
        image->width = known->width;
        image->height = known->height;
        return true;
    }

    g_autoptr(GBytes) bytes = slip_files_read(load->files, image->path, error);
    if (!bytes || !slip_image_measure(bytes, image->path, &image->width, &image->height, error))
        return false;

    SlipRect size = {0, 0, image->width, image->height};
    g_hash_table_insert(load->image_sizes, g_strdup(image->path), g_memdup2(&size, sizeof size));
    return true;
}

/* The file knows best: maps often state the size that an image once had, or none. */
static void measure(SlipReader *reader, const SlipNode *node, SlipImage *image)
{
    g_autoptr(GError) error = NULL;

    if (image->embedded
            ? slip_image_measure(image->embedded, NULL, &image->width, &image->height, &error)
            : measure_file(reader->load, image, &error))
        return;

    if (g_error_matches(error, SLIP_ERROR, SLIP_ERROR_LIMIT))
        slip_reader_fail(reader, node, SLIP_ERROR_LIMIT, "%s", slip_error_reason(error));
    else if (MAX(image->width, image->height) > SLIP_LIMIT_IMAGE_SIDE)
        slip_reader_fail(reader, node, SLIP_ERROR_LIMIT,
                         _("The image is %u × %u pixels, and the limit is %d pixels a side."),
                         image->width, image->height, SLIP_LIMIT_IMAGE_SIDE);
    else
        slip_reader_report(reader, node, image->source ? image->source : "data", error);
}

void slip_read_image(SlipReader *reader, SlipNode *owner, SlipImage *image)
{
    bool is_xml = reader->format == SLIP_FORMAT_XML;
    SlipNode *node = is_xml ? slip_take_record(reader, owner, "image") : owner;

    if (!node)
        return;
    slip_read_attributes(reader, node, image_attributes, image);
    image->width = MAX(image->width, 0);
    image->height = MAX(image->height, 0);
    image->line = node->line;
    if (is_xml)
        read_xml_image(reader, node, image);
    if (image->source)
        read_data_uri(reader, node, image);
    if (image->source)
        image->path = slip_files_resolve(reader->load->files, reader->path, image->source);
    if (slip_image_is_set(image) && !reader->error)
        measure(reader, node, image);
}

static char *as_base64(GBytes *bytes)
{
    return g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void write_json_image(SlipWriter *writer, SlipNode *owner, const SlipImage *image)
{
    slip_write_attributes(writer, owner, image_attributes, image);
    if (image->embedded) {
        g_autofree char *base64 = as_base64(image->embedded);
        char *uri = g_strconcat(DATA_URI_START, image->format ? image->format : "png",
                                DATA_URI_MIDDLE, base64, NULL);

        slip_put_string(writer, owner, "image", slip_tree_take_text(writer->tree, uri));
    }
}

static void write_xml_image(SlipWriter *writer, SlipNode *owner, const SlipImage *image)
{
    SlipNode *node = slip_put_record(writer, owner, "image");

    if (image->format)
        slip_put_string(writer, node, "format", image->format);
    slip_write_attributes(writer, node, image_attributes, image);
    if (image->embedded) {
        SlipNode *data = slip_put_record(writer, node, "data");

        slip_put_string(writer, data, "encoding", "base64");
        slip_put_content(writer, data,
                         slip_tree_take_text(writer->tree, as_base64(image->embedded)));
    }
    slip_restore_leftovers(writer, node, image->extras);
}

void slip_write_image(SlipWriter *writer, SlipNode *owner, const SlipImage *image)
{
    if (writer->format == SLIP_FORMAT_JSON)
        write_json_image(writer, owner, image);
    else if (image->embedded || image->extras ||
             !slip_attributes_are_presets(image_attributes, image))
        write_xml_image(writer, owner, image);
}
