/* Plays a baked level with libslipway-core alone: runs right, fires, and counts what it would draw.
 *
 *     cc play_baked.c $(pkg-config --cflags --libs slipway-core) -o play_baked
 *     slipway-cli bake harbour harbour.slipbake
 *     ./play_baked harbour.slipbake */
#include <inttypes.h>
#include <slipway/core.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SECONDS 10

static void *read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void *bytes = length >= 0 ? malloc((size_t)length + 1) : NULL;
    rewind(file);
    *size = bytes ? fread(bytes, 1, (size_t)length, file) : 0;
    fclose(file);
    return bytes;
}

static int big_endian(const unsigned char *bytes)
{
    return bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

typedef struct {
    const SlipLevel *level;
    int item_count;
} Screen;

/* A game would ask the texture that it made of the asset. This reads a PNG's header. */
static bool measure(int asset, int *width, int *height, void *data)
{
    const Screen *screen = data;
    const SlipAsset *image = slip_level_asset(screen->level, asset);
    const unsigned char *bytes = image->bytes;
    if (image->size < 24 || memcmp(bytes + 1, "PNG", 3) != 0)
        return false;
    *width = big_endian(bytes + 16);
    *height = big_endian(bytes + 20);
    return true;
}

static void draw(const SlipDrawItem *item, void *data)
{
    Screen *screen = data;
    screen->item_count++;
}

static int draw_view(const SlipWorld *world)
{
    Screen screen = {slip_world_level(world), 0};
    SlipPoint tile = slip_level_tile_size(screen.level);
    SlipBox view = slip_world_view(world);
    SlipDrawRequest request = {
        .style = SLIP_DRAW_STYLE_PLAY,
        .area = {view.x * tile.x, view.y * tile.y, view.width * tile.x, view.height * tile.y},
        .zoom = 1,
        .measure = measure,
        .draw = draw,
        .data = &screen,
    };
    slip_world_draw(world, &request);
    return screen.item_count;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "Usage: play_baked LEVEL.slipbake\n");
        return 2;
    }
    size_t size = 0;
    void *bytes = read_file(argv[1], &size);
    if (!bytes) {
        perror(argv[1]);
        return 1;
    }
    const char *reason = NULL;
    SlipLevel *level = slip_level_load_baked(bytes, size, NULL, &reason);
    free(bytes);
    if (!level) {
        fprintf(stderr, "%s: %s\n", argv[1], reason);
        return 1;
    }

    SlipWorld *world = slip_world_new(level, NULL);
    for (int tick = 0; tick < SECONDS * SLIP_TICKS_PER_SECOND; tick++)
        slip_world_step(world, SLIP_INPUT_RIGHT | SLIP_INPUT_FIRE);
    printf("After %d s the hash is %016" PRIx64 ", and the view has %d things to draw.\n", SECONDS,
           slip_world_hash(world), draw_view(world));
    slip_world_free(world);
    slip_level_unref(level);
    return 0;
}
