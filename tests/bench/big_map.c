/* The map is printed as it is made: a program that a benchmark starts is charged with the peak
 * memory of its parent, so the parent must stay small. */

#include "bench/big_map.h"

#include "base/text.h"
#include "map/tile_grid.h"

#include <png.h>
#include <stdio.h>

#define TILE_SIDE 16
#define COLUMNS 16
#define SHEET_SIDE (TILE_SIDE * COLUMNS)
#define FIRST_DISC 128

typedef enum {
    BACKGROUND,
    GROUND,
    DECOR,
    FOREGROUND,
    LAYER_COUNT,
} Layer;

typedef struct {
    FILE *out;
    GRand *random;
    int width, height;
    int *horizon; /* the first row of ground, by column */
} Maker;

/* The lower half of the tiles are discs on a clear ground. */
static void write_tiles(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "tiles.png", NULL);
    g_autofree guint8 *pixels = g_malloc(SHEET_SIDE * SHEET_SIDE * 4);
    guint8 *channel = pixels;

    for (int y = 0; y < SHEET_SIDE; y++) {
        for (int x = 0; x < SHEET_SIDE; x++) {
            int tile = y / TILE_SIDE * COLUMNS + x / TILE_SIDE;
            int edge = x % TILE_SIDE == 0 || y % TILE_SIDE == 0 ? 40 : 0;
            int across = x % TILE_SIDE - TILE_SIDE / 2, down = y % TILE_SIDE - TILE_SIDE / 2;
            bool clear = tile >= FIRST_DISC && across * across + down * down > 49;

            *channel++ = tile * 37 % 200 + edge;
            *channel++ = tile * 91 % 200 + edge;
            *channel++ = tile * 53 % 200 + edge;
            *channel++ = clear ? 0 : 255;
        }
    }

    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = SHEET_SIDE,
        .height = SHEET_SIDE,
        .format = PNG_FORMAT_RGBA,
    };
    g_assert_true(png_image_write_to_file(&image, path, false, pixels, 0, NULL));
}

static int *make_horizon(GRand *random, int width, int height)
{
    static const int steps[] = {-1, 0, 0, 0, 1};
    int *horizon = g_new(int, width);
    int row = height / 2;

    for (int x = 0; x < width; x++) {
        horizon[x] = row;
        row += steps[g_rand_int_range(random, 0, G_N_ELEMENTS(steps))];
        row = CLAMP(row, height / 4, height * 3 / 4);
    }
    return horizon;
}

static SlipGid scattered(GRand *random, double share, int first)
{
    if (g_rand_double(random) >= share)
        return 0;

    SlipGid gid = g_rand_int_range(random, first, first + 64);
    return g_rand_double(random) < 0.1 ? gid | SLIP_GID_FLIP_X : gid;
}

static SlipGid make_cell(const Maker *maker, Layer layer, int x, int y)
{
    switch (layer) {
    case BACKGROUND:
        return g_rand_int_range(maker->random, 1, 9);
    case GROUND:
        return y >= maker->horizon[x] ? g_rand_int_range(maker->random, 17, 65) : 0;
    case DECOR:
        return scattered(maker->random, 0.10, FIRST_DISC + 1);
    default:
        return scattered(maker->random, 0.02, FIRST_DISC + 65);
    }
}

static void print_layer(const Maker *maker, Layer layer)
{
    static const char *const names[] = {"background", "ground", "decor", "foreground"};

    fprintf(maker->out,
            " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n"
            "  <data encoding=\"csv\">\n",
            layer + 1, names[layer], maker->width, maker->height);
    for (int y = 0; y < maker->height; y++) {
        for (int x = 0; x < maker->width; x++)
            fprintf(maker->out, x == 0 ? "%u" : ",%u", make_cell(maker, layer, x, y));
        fputs(y + 1 < maker->height ? ",\n" : "\n", maker->out);
    }
    fputs("</data>\n </layer>\n", maker->out);
}

static void print_object(const Maker *maker, int id)
{
    static const char *const classes[] = {"guard", "gem", "trigger", "spring"};
    GRand *random = maker->random;
    const char *class_name = classes[g_rand_int_range(random, 0, G_N_ELEMENTS(classes))];
    int x = g_rand_int_range(random, 0, (maker->width - 1) * TILE_SIDE);
    int y = g_rand_int_range(random, 0, (maker->height - 1) * TILE_SIDE);
    int hit_points = g_rand_int_range(random, 1, 100);
    int group = g_rand_int_range(random, 0, 50);
    char speed[SLIP_NUMBER_TEXT_SIZE];

    fprintf(maker->out,
            "  <object id=\"%d\" name=\"o%d\" type=\"%s\" x=\"%d\" y=\"%d\" width=\"16\" "
            "height=\"16\">\n"
            "   <properties>\n"
            "    <property name=\"hp\" type=\"int\" value=\"%d\"/>\n"
            "    <property name=\"speed\" type=\"float\" value=\"%s\"/>\n"
            "    <property name=\"tag\" value=\"group%d\"/>\n"
            "   </properties>\n"
            "  </object>\n",
            id, id, class_name, x, y, hit_points,
            slip_format_number(speed, g_rand_int_range(random, 1, 400) / 4.0), group);
}

char *slip_write_sample_map(const char *folder, const char *name, int width, int height,
                            int object_count)
{
    char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree int *horizon = make_horizon(random, width, height);
    Maker maker = {fopen(path, "w"), random, width, height, horizon};

    g_assert_nonnull(maker.out);
    write_tiles(folder);
    fprintf(maker.out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
            "width=\"%d\" height=\"%d\" tilewidth=\"16\" tileheight=\"16\" infinite=\"0\" "
            "nextlayerid=\"6\" nextobjectid=\"%d\">\n"
            " <tileset firstgid=\"1\" name=\"tiles\" tilewidth=\"16\" tileheight=\"16\" "
            "tilecount=\"256\" columns=\"16\">\n"
            "  <image source=\"tiles.png\" width=\"256\" height=\"256\"/>\n"
            " </tileset>\n",
            width, height, object_count + 1);
    for (Layer layer = BACKGROUND; layer < LAYER_COUNT; layer++)
        print_layer(&maker, layer);
    fputs(" <objectgroup id=\"5\" name=\"objects\">\n", maker.out);
    for (int id = 1; id <= object_count; id++)
        print_object(&maker, id);
    fputs(" </objectgroup>\n</map>\n", maker.out);
    g_assert_true(fclose(maker.out) == 0);
    return path;
}

char *slip_write_big_map(const char *folder, int times)
{
    return slip_write_sample_map(folder, "big.tmx", SLIP_BIG_MAP_WIDTH * times, SLIP_BIG_MAP_HEIGHT,
                                 SLIP_BIG_MAP_OBJECTS * times);
}
