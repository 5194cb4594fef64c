/* A tile layer's size and data. XML has a <data> element for what JSON keeps in the layer. */

#include "tiled/elements/elements.h"

#include "base/i18n.h"
#include "base/limit.h"
#include "tiled/cell_printer.h"
#include "tiled/cells.h"
#include "tiled/chunks.h"

#include <string.h>

/* Thin layers and scattered chunks fill few of their blocks' cells, and must not take much more
 * memory than the biggest map. */
#define MOST_BLOCKS (2 * SLIP_LIMIT_MAP_CELLS / (SLIP_BLOCK_SIDE * SLIP_BLOCK_SIDE))

#define AREA(...) SLIP_ATTRIBUTE(SlipRect, __VA_ARGS__)
#define COORDINATE .min = -SLIP_LIMIT_MAP_CELLS, .max = SLIP_LIMIT_MAP_CELLS
#define LENGTH .max = G_MAXINT

static const SlipAttribute area_attributes[] = {
    {AREA(x, "x", SLIP_AS_INT), .use = SLIP_ALWAYS_IN_JSON, COORDINATE},
    {AREA(y, "y", SLIP_AS_INT), .use = SLIP_ALWAYS_IN_JSON, COORDINATE},
    {AREA(width, "width", SLIP_AS_INT), .use = SLIP_ALWAYS, LENGTH},
    {AREA(height, "height", SLIP_AS_INT), .use = SLIP_ALWAYS, LENGTH},
    {0},
};

static const SlipAttribute chunk_attributes[] = {
    {AREA(x, "x", SLIP_AS_INT), .use = SLIP_ALWAYS, COORDINATE},
    {AREA(y, "y", SLIP_AS_INT), .use = SLIP_ALWAYS, COORDINATE},
    {AREA(width, "width", SLIP_AS_INT), .use = SLIP_REQUIRED, LENGTH},
    {AREA(height, "height", SLIP_AS_INT), .use = SLIP_REQUIRED, LENGTH},
    {0},
};

static const SlipCollection chunk_collection = {"chunks", "chunk", NULL};

static const char *const encoding_keywords[] = {"csv", "base64", NULL};
static const char *const compression_keywords[] = {"zlib", "gzip", "zstd", NULL};

/* The data of a finite layer, or of one chunk. */
typedef struct {
    SlipLayer *layer;
    SlipRect area;
    const char *text;
    int line;
} Piece;

struct SlipCellPlan {
    GArray *pieces;
    bool is_infinite;
    guint64 cell_count;
    GHashTable *blocks; /* of the layer being planned, by x and y in one number */
    size_t block_count;
};

SlipCellPlan *slip_cell_plan_new(bool is_infinite)
{
    SlipCellPlan *plan = g_new0(SlipCellPlan, 1);

    plan->is_infinite = is_infinite;
    plan->pieces = g_array_new(false, false, sizeof(Piece));
    plan->blocks = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return plan;
}

void slip_cell_plan_free(SlipCellPlan *plan)
{
    g_array_unref(plan->pieces);
    g_hash_table_unref(plan->blocks);
    g_free(plan);
}

/* A side of 0 must not hide a huge one. */
guint64 slip_cells_in(int width, int height)
{
    return (guint64)MAX(width, 1) * (guint64)MAX(height, 1);
}

void slip_check_cell_count(SlipReader *reader, const SlipNode *node, guint64 count)
{
    if (count > SLIP_LIMIT_MAP_CELLS)
        slip_reader_fail(reader, node, SLIP_ERROR_LIMIT,
                         _("The map has more than the limit of %d million cells."),
                         SLIP_LIMIT_MAP_CELLS / 1000000);
}

static void count_blocks(SlipCellPlan *plan, SlipRect area)
{
    const gint64 row_step = G_MAXINT;

    for (int y = slip_block_of(area.y); y <= slip_block_of(area.y + area.height - 1); y++) {
        for (int x = slip_block_of(area.x); x <= slip_block_of(area.x + area.width - 1); x++) {
            gint64 key = y * row_step + x;

            plan->block_count += g_hash_table_add(plan->blocks, g_memdup2(&key, sizeof key));
            if (plan->block_count > MOST_BLOCKS)
                return;
        }
    }
}

/* Numbers that were not plain, such as 3.0 or "3", come as nodes. */
static const char *join_items(SlipReader *reader, const SlipNode *list)
{
    GString *text = g_string_new(NULL);

    SLIP_NODE_FOR_EACH (item, list) {
        g_string_append(text,
                        slip_node_is_value(item) && !strchr(item->text, ',') ? item->text : "…");
        g_string_append_c(text, ',');
    }
    return slip_tree_take_text(reader->tree, g_string_free(text, false));
}

/* NULL when the layer has no data, which Tiled reads as empty. */
static const char *take_data(SlipReader *reader, SlipNode *holder, int *line)
{
    if (reader->format == SLIP_FORMAT_XML) {
        const char *content = slip_take_content(reader, holder);
        return content[strspn(content, " \t\r\n")] ? content : NULL;
    }

    SlipNode *data = slip_take(reader, holder, "data");
    if (!data)
        return NULL;
    *line = data->line;
    data->finished = true;
    return data->text ? data->text : join_items(reader, data);
}

static void plan_piece(SlipReader *reader, SlipNode *holder, SlipLayer *layer, SlipRect area,
                       SlipCellPlan *plan)
{
    Piece piece = {.layer = layer, .area = area, .line = holder->line};

    piece.text = take_data(reader, holder, &piece.line);
    if (!piece.text && plan->is_infinite)
        return;
    plan->cell_count += slip_cells_in(area.width, area.height);
    slip_check_cell_count(reader, holder, plan->cell_count);
    if (reader->error)
        return;

    count_blocks(plan, area);
    if (plan->block_count > MOST_BLOCKS)
        slip_reader_fail(reader, holder, SLIP_ERROR_LIMIT,
                         _("The tiles are spread over more than the limit of %d million cells."),
                         SLIP_LIMIT_MAP_CELLS / 1000000);
    if (piece.text)
        g_array_append_val(plan->pieces, piece);
}

static void refuse_loose_cells(SlipReader *reader, SlipNode *holder)
{
    int line = holder->line;
    const char *text = take_data(reader, holder, &line);

    if (text && *text)
        slip_reader_fail(reader, &(SlipNode){.line = line}, SLIP_ERROR_VALUE,
                         _("The layer has chunks, and also tile data outside them."));
}

static SlipEncoding read_encoding(SlipReader *reader, SlipNode *holder)
{
    const SlipNode *encoding = slip_take_value(reader, holder, "encoding");
    const SlipNode *compression = slip_take_value(reader, holder, "compression");

    if (!encoding || !*encoding->text)
        return reader->format == SLIP_FORMAT_XML ? SLIP_ENCODING_XML : SLIP_ENCODING_CSV;
    if (slip_read_keyword(reader, encoding, encoding_keywords) == 0)
        return SLIP_ENCODING_CSV;
    if (!compression || !*compression->text)
        return SLIP_ENCODING_BASE64;
    return SLIP_ENCODING_ZLIB + slip_read_keyword(reader, compression, compression_keywords);
}

void slip_plan_cells(SlipReader *reader, SlipNode *node, const SlipMap *map, SlipLayer *layer,
                     SlipCellPlan *plan)
{
    bool is_xml = reader->format == SLIP_FORMAT_XML;
    SlipRect whole = {0, 0, map->width, map->height}, area = whole;
    SlipNode *holder = is_xml ? slip_take_record(reader, node, "data") : node;

    slip_read_attributes(reader, node, area_attributes, &area);
    /* JSON gives an infinite layer the size of its chunks, which is worked out at each save. */
    if ((is_xml || !map->infinite) && memcmp(&area, &whole, sizeof area) != 0)
        layer->area = area;
    if (!holder) {
        plan_piece(reader, node, layer, area, plan);
        return;
    }

    layer->encoding = read_encoding(reader, holder);
    slip_take_value(reader, node, "startx");
    slip_take_value(reader, node, "starty");
    g_hash_table_remove_all(plan->blocks);

    g_autoptr(GPtrArray) chunks = slip_take_items(reader, holder, &chunk_collection);
    for (guint i = 0; i < chunks->len && !reader->error; i++) {
        SlipRect chunk = {0};

        slip_read_attributes(reader, chunks->pdata[i], chunk_attributes, &chunk);
        chunk.x += area.x;
        chunk.y += area.y;
        plan_piece(reader, chunks->pdata[i], layer, chunk, plan);
    }
    if (chunks->len > 0 && !map->infinite)
        slip_reader_fail(reader, chunks->pdata[0], SLIP_ERROR_VALUE,
                         _("Only an infinite map has chunks. Set the map’s “infinite” to 1."));
    if (chunks->len == 0)
        plan_piece(reader, holder, layer, area, plan);
    else
        refuse_loose_cells(reader, holder);
}

void slip_read_cells(SlipReader *reader, const SlipCellPlan *plan)
{
    for (guint i = 0; i < plan->pieces->len && !reader->error; i++) {
        const Piece *piece = &g_array_index(plan->pieces, Piece, i);

        slip_cells_decode(piece->text, piece->layer->encoding, piece->layer->tiles, piece->area,
                          (SlipPlace){reader->path, piece->line}, &reader->error);
    }
}

/* A layer with a size of its own grows to hold what was painted on the rest of the map. */
static SlipRect finite_area(const SlipMap *map, const SlipLayer *layer)
{
    if (slip_rect_is_empty(layer->area))
        return (SlipRect){0, 0, map->width, map->height};
    return slip_rect_union(layer->area, slip_tile_grid_bounds(layer->tiles));
}

void slip_write_tile_area(SlipWriter *writer, SlipNode *node, const SlipMap *map,
                          const SlipLayer *layer)
{
    SlipRect area = {0, 0, map->width, map->height};

    if (!map->infinite) {
        area = finite_area(map, layer);
    } else if (writer->format == SLIP_FORMAT_XML) {
        if (!slip_rect_is_empty(layer->area))
            area = (SlipRect){0, 0, layer->area.width, layer->area.height};
    } else {
        g_autoptr(GArray) chunks = slip_list_chunks(map, layer->tiles);
        SlipRect bounds = {0};

        for (guint i = 0; i < chunks->len; i++)
            bounds = slip_rect_union(bounds, g_array_index(chunks, SlipRect, i));
        slip_put_number(writer, node, "startx", bounds.x);
        slip_put_number(writer, node, "starty", bounds.y);
        area = (SlipRect){0, 0, bounds.width, bounds.height};
    }
    slip_write_attributes(writer, node, area_attributes, &area);
}

static void write_encoding(SlipWriter *writer, SlipNode *holder, SlipEncoding encoding)
{
    bool is_xml = writer->format == SLIP_FORMAT_XML;

    if (encoding >= SLIP_ENCODING_BASE64)
        slip_put_string(writer, holder, "encoding", "base64");
    else if (encoding == SLIP_ENCODING_CSV && is_xml)
        slip_put_string(writer, holder, "encoding", "csv");

    if (encoding >= SLIP_ENCODING_ZLIB)
        slip_put_string(writer, holder, "compression",
                        compression_keywords[encoding - SLIP_ENCODING_ZLIB]);
    else if (encoding == SLIP_ENCODING_BASE64 && !is_xml)
        slip_put_string(writer, holder, "compression", "");
}

void slip_write_cells(SlipWriter *writer, SlipNode *node, const SlipMap *map,
                      const SlipLayer *layer)
{
    bool is_xml = writer->format == SLIP_FORMAT_XML;
    SlipNode *holder = is_xml ? slip_put_record(writer, node, "data") : node;

    write_encoding(writer, holder, layer->encoding);
    if (!map->infinite) {
        slip_put_cells(writer, holder, map, layer, finite_area(map, layer));
        return;
    }

    g_autoptr(GArray) chunks = slip_list_chunks(map, layer->tiles);
    SlipNode *list = slip_put_collection(writer, holder, &chunk_collection);
    for (guint i = 0; i < chunks->len; i++) {
        const SlipRect *area = &g_array_index(chunks, SlipRect, i);
        SlipNode *chunk = slip_put_record(writer, list, chunk_collection.xml_item);

        slip_write_attributes(writer, chunk, chunk_attributes, area);
        slip_put_cells(writer, chunk, map, layer, *area);
    }
}
