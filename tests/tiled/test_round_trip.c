/* Seeded random maps must come back from a save as they went in. */

#include "samples.h"

#define MAP_COUNT 150

static int below(GRand *random, int limit)
{
    return g_rand_int_range(random, 0, limit);
}

static char *random_text(GRand *random)
{
    static const char *const pieces[] = {
        "a", " ",  "\n", "\r",  "\t", "<",  ">", "&", "&#38;", "\"",
        "'", "\\", "/",  "]]>", "é",  "船", "🚢", "1", "[",
    };
    GString *text = g_string_new(NULL);

    for (int i = below(random, 6); i > 0; i--)
        g_string_append(text, pieces[below(random, G_N_ELEMENTS(pieces))]);
    return g_string_free(text, false);
}

static double random_number(GRand *random)
{
    return g_rand_boolean(random) ? below(random, 99) : g_rand_double_range(random, -1e6, 1e6);
}

static SlipProperties *random_properties(GRand *random, bool are_items, int depth)
{
    static const char *const values[] = {
        [SLIP_PROPERTY_INT] = "-7",     [SLIP_PROPERTY_FLOAT] = "2",
        [SLIP_PROPERTY_BOOL] = "true",  [SLIP_PROPERTY_COLOR] = "#80ffffff",
        [SLIP_PROPERTY_FILE] = "a.ogg", [SLIP_PROPERTY_OBJECT] = "1",
        [SLIP_PROPERTY_CLASS] = "",     [SLIP_PROPERTY_LIST] = "",
    };
    SlipProperties *properties = NULL;

    for (int i = 0, count = below(random, 4 - depth); i < count; i++) {
        SlipPropertyType type = below(random, G_N_ELEMENTS(values));
        g_autofree char *text = random_text(random);
        /* In order, since JSON sorts the members of a class. */
        g_autofree char *name = are_items ? g_strdup("") : g_strdup_printf("%d%s", i, text);
        SlipProperty *property = slip_property_new(name, type, values[type] ? values[type] : text);

        if (type >= SLIP_PROPERTY_CLASS)
            property->members = random_properties(random, type == SLIP_PROPERTY_LIST, depth + 1);
        slip_properties_append(&properties, property);
    }
    return properties;
}

static SlipObject *random_object(GRand *random, SlipMap *map)
{
    SlipObject *object = slip_object_new(below(random, SLIP_SHAPE_TEXT + 1));

    object->id = map->next_object_id++;
    g_free(object->name);
    object->name = random_text(random);
    object->x = random_number(random);
    object->rotation = random_number(random);
    object->properties = random_properties(random, false, 0);
    for (int i = below(random, 4); object->points && i > 0; i--)
        g_array_append_vals(object->points, &(SlipPoint){random_number(random), i}, 1);
    if (object->text) {
        g_free(object->text->text);
        object->text->text = random_text(random);
    }
    return object;
}

static void scatter_tiles(GRand *random, const SlipMap *map, SlipLayer *layer)
{
    const int reach = 40;

    layer->encoding = below(random, SLIP_ENCODING_ZSTD + 1);
    for (int i = below(random, 12); i > 0; i--) {
        int x = map->infinite ? below(random, 2 * reach) - reach : below(random, map->width);
        int y = map->infinite ? below(random, 2 * reach) - reach : below(random, map->height);
        SlipGid gid = g_rand_int(random);

        slip_tile_grid_set(layer->tiles, x, y, gid >> below(random, 32));
    }
}

static void add_random_layers(GRand *random, SlipMap *map, SlipLayer *group, int depth)
{
    for (int i = below(random, 5 - depth); i > 0; i--) {
        g_autofree char *name = random_text(random);
        SlipLayer *layer = slip_layer_new(below(random, SLIP_LAYER_GROUP + 1), name);

        layer->id = map->next_layer_id++;
        layer->opacity = g_rand_double(random);
        layer->offset.y = random_number(random);
        layer->properties = random_properties(random, false, 0);
        if (layer->tiles)
            scatter_tiles(random, map, layer);
        for (int count = below(random, 4); layer->objects && count > 0; count--)
            g_ptr_array_add(layer->objects, random_object(random, map));
        if (layer->children)
            add_random_layers(random, map, layer, depth + 1);
        slip_layer_insert(group, -1, layer);
    }
}

static SlipMap *random_map(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    SlipMap *map = slip_map_new(MAP_PATH, 1, 1, 16, 16);

    map->width += below(random, 40);
    map->height += below(random, 40);
    map->infinite = g_rand_boolean(random);
    map->chunk_width = 4 + below(random, 40);
    add_random_layers(random, map, map->root, 0);
    return map;
}

static void assert_same_properties(const SlipProperties *expected, const SlipProperties *found)
{
    g_assert_cmpuint(slip_properties_count(found), ==, slip_properties_count(expected));
    for (guint i = 0; i < slip_properties_count(expected); i++) {
        const SlipProperty *a = expected->pdata[i], *b = found->pdata[i];

        g_assert_cmpstr(b->name, ==, a->name);
        g_assert_cmpint(b->type, ==, a->type);
        g_assert_cmpstr(b->value, ==, a->value);
        assert_same_properties(a->members, b->members);
    }
}

static void assert_same_object(const SlipObject *a, const SlipObject *b)
{
    g_assert_cmpuint(b->id, ==, a->id);
    g_assert_cmpint(b->shape, ==, a->shape);
    g_assert_cmpstr(b->name, ==, a->name);
    g_assert_cmpfloat(b->x, ==, a->x);
    g_assert_cmpfloat(b->rotation, ==, a->rotation);
    assert_same_properties(a->properties, b->properties);
    if (a->points)
        g_assert_cmpmem(b->points->data, b->points->len * sizeof(SlipPoint), a->points->data,
                        a->points->len * sizeof(SlipPoint));
    if (a->text)
        g_assert_cmpstr(b->text->text, ==, a->text->text);
}

static void assert_same_tiles(const SlipTileGrid *a, const SlipTileGrid *b)
{
    SlipRect area = slip_rect_union(slip_tile_grid_bounds(a), slip_tile_grid_bounds(b));

    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            g_assert_cmphex(slip_tile_grid_get(b, x, y), ==, slip_tile_grid_get(a, x, y));
    }
}

static void assert_same_layer(const SlipLayer *a, const SlipLayer *b)
{
    g_assert_cmpuint(b->id, ==, a->id);
    g_assert_cmpint(b->kind, ==, a->kind);
    g_assert_cmpstr(b->name, ==, a->name);
    g_assert_cmpfloat(b->opacity, ==, a->opacity);
    g_assert_cmpfloat(b->offset.y, ==, a->offset.y);
    assert_same_properties(a->properties, b->properties);
    if (a->tiles)
        assert_same_tiles(a->tiles, b->tiles);
    if (a->objects)
        g_assert_cmpuint(b->objects->len, ==, a->objects->len);
    for (guint i = 0; a->objects && i < a->objects->len; i++)
        assert_same_object(a->objects->pdata[i], b->objects->pdata[i]);
    if (a->children)
        g_assert_cmpuint(b->children->len, ==, a->children->len);
    for (guint i = 0; a->children && i < a->children->len; i++)
        assert_same_layer(a->children->pdata[i], b->children->pdata[i]);
}

static void test_a_random_map_reads_back_and_saves_again_the_same(void)
{
    for (guint32 seed = 1; seed <= MAP_COUNT; seed++) {
        g_autoptr(SlipMap) original = random_map(seed);
        g_autoptr(Sample) sample = sample_new();

        g_test_message("seed %u", seed);
        sample->map = random_map(seed);
        for (SlipFormat format = SLIP_FORMAT_XML; format <= SLIP_FORMAT_JSON; format++) {
            g_autofree char *first = sample_save(sample, format);

            assert_same_layer(original->root, sample_reload(sample, format)->root);

            g_autofree char *second = sample_save(sample, format);
            g_assert_cmpstr(second, ==, first);
        }
    }
}

void add_round_trip_tests(void)
{
    SLIP_ADD_TEST("/round-trip", a_random_map_reads_back_and_saves_again_the_same);
}
