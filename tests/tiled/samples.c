#include "samples.h"

Sample *sample_new(void)
{
    Sample *sample = g_new0(Sample, 1);

    sample->contents = slip_files_contents_new();
    sample->files = slip_files_new_overlay(sample->contents, NULL);
    sample->problems = slip_problems_new();
    sample_put_image(sample, "/game/art/tiles.png", 64, 32);
    return sample;
}

void sample_free(Sample *sample)
{
    g_clear_pointer(&sample->map, slip_map_free);
    g_ptr_array_unref(sample->problems);
    slip_files_unref(sample->files);
    g_hash_table_unref(sample->contents);
    g_free(sample);
}

void sample_put(Sample *sample, const char *path, const char *text)
{
    char *quoted = g_strdelimit(g_strdup(text), "'", '"');

    g_hash_table_insert(sample->contents, g_strdup(path), g_bytes_new_take(quoted, strlen(quoted)));
}

/* The readers look no further than the header. */
void sample_put_image(Sample *sample, const char *path, int width, int height)
{
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    guint32 size[] = {GUINT32_TO_BE(width), GUINT32_TO_BE(height)};
    GString *file = g_string_new_len(start, sizeof start - 1);

    g_string_append_len(file, (const char *)size, sizeof size);
    g_hash_table_insert(sample->contents, g_strdup(path), g_string_free_to_bytes(file));
}

static SlipMap *load(Sample *sample)
{
    g_autoptr(GError) error = NULL;

    g_clear_pointer(&sample->map, slip_map_free);
    g_ptr_array_set_size(sample->problems, 0);
    sample->map = slip_map_load(sample->files, MAP_PATH, sample->problems, &error);
    g_assert_no_error(error);
    return sample->map;
}

SlipMap *sample_load(Sample *sample, const char *text)
{
    sample_put(sample, MAP_PATH, text);
    return load(sample);
}

Sample *sample_of(const char *text)
{
    Sample *sample = sample_new();

    sample_load(sample, text);
    if (sample->problems->len > 0)
        g_assert_cmpstr(((SlipProblem *)sample->problems->pdata[0])->message, ==, NULL);
    return sample;
}

char *sample_save(const Sample *sample, SlipFormat format)
{
    g_autoptr(GBytes) bytes = slip_map_write(sample->map, MAP_PATH, format);

    return g_strdelimit(slip_test_text(bytes), "\"", '\'');
}

SlipMap *sample_reload(Sample *sample, SlipFormat format)
{
    g_hash_table_insert(sample->contents, g_strdup(MAP_PATH),
                        slip_map_write(sample->map, MAP_PATH, format));
    return load(sample);
}

SlipLayer *sample_layer(const Sample *sample, guint index)
{
    g_assert_cmpuint(index, <, sample->map->root->children->len);
    return sample->map->root->children->pdata[index];
}

SlipObject *sample_object(const Sample *sample, guint32 id)
{
    SlipObject *object = slip_map_find_object(sample->map, id, NULL);

    g_assert_nonnull(object);
    return object;
}

SlipTileset *sample_tileset(const Sample *sample, guint index)
{
    g_assert_cmpuint(index, <, sample->map->tilesets->len);
    return g_array_index(sample->map->tilesets, SlipTilesetLink, index).tileset;
}

void assert_saves_with(const Sample *sample, SlipFormat format, const char *part)
{
    g_autofree char *saved = sample_save(sample, format);

    slip_assert_contains(saved, part);
}

void assert_refused(const char *text, SlipErrorCode code, int line, const char *reason)
{
    g_autoptr(Sample) sample = sample_new();
    g_autoptr(GError) error = NULL;

    sample_put(sample, MAP_PATH, text);
    g_assert_null(slip_map_load(sample->files, MAP_PATH, NULL, &error));
    slip_assert_contains(error->message, reason);
    g_assert_error(error, SLIP_ERROR, (int)code);
    g_assert_cmpstr(slip_error_place(error).file, ==, MAP_PATH);
    g_assert_cmpint(slip_error_place(error).line, ==, line);
}

void assert_problem(const Sample *sample, guint index, SlipSeverity severity, int line,
                    const char *message)
{
    g_assert_cmpuint(index, <, sample->problems->len);

    const SlipProblem *problem = sample->problems->pdata[index];
    slip_assert_contains(problem->message, message);
    g_assert_cmpint(problem->severity, ==, severity);
    g_assert_cmpint(problem->line, ==, line);
}
