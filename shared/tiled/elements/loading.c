/* The files that other files refer to, and the ways in for a tileset or template on its own. */

#include "tiled/elements/elements.h"
#include "tiled/tiled.h"

typedef void *(*FileReader)(SlipLoad *load, const char *path, GError **error);

static void *read_tileset(SlipLoad *load, const char *path, GError **error)
{
    return slip_read_tileset_file(load, path, error);
}

static void *read_template(SlipLoad *load, const char *path, GError **error)
{
    return slip_read_template_file(load, path, error);
}

/* Returns what `cache` holds for the file, reading it first if it has not been tried. */
static void *follow(SlipReader *reader, const SlipNode *node, const char *reference,
                    GHashTable *cache, FileReader read)
{
    if (reader->error)
        return NULL;

    SlipLoad *load = reader->load;
    g_autofree char *path = slip_files_resolve(load->files, reader->path, reference);
    void *loaded = g_hash_table_lookup(cache, path);
    GError *failure = g_hash_table_lookup(load->failures, path);

    if (!loaded && !failure) {
        loaded = read(load, path, &failure);
        g_hash_table_insert(loaded ? cache : load->failures, g_steal_pointer(&path),
                            loaded ? loaded : failure);
    }
    if (!loaded)
        slip_reader_report(reader, node, reference, failure);
    return loaded;
}

SlipTileset *slip_follow_tileset(SlipReader *reader, const SlipNode *node, const char *reference)
{
    SlipTileset *tileset = follow(reader, node, reference, reader->load->tilesets, read_tileset);

    return tileset ? slip_tileset_ref(tileset) : NULL;
}

SlipTemplate *slip_follow_template(SlipReader *reader, const SlipNode *node, const char *reference)
{
    /* A template can name itself, or a tileset whose shapes name it. */
    if (reader->load->in_template)
        return NULL;

    SlipTemplate *template =
        follow(reader, node, reference, reader->load->templates, read_template);
    return template ? slip_template_ref(template) : NULL;
}

SlipTileset *slip_tileset_load(SlipFiles *files, const char *path, SlipProblems *problems,
                               GError **error)
{
    g_autoptr(SlipLoad) load = slip_load_new(files, problems);

    return slip_read_tileset_file(load, path, error);
}

SlipTemplate *slip_template_load(SlipFiles *files, const char *path, SlipProblems *problems,
                                 GError **error)
{
    g_autoptr(SlipLoad) load = slip_load_new(files, problems);

    return slip_read_template_file(load, path, error);
}

bool slip_format_for_path(const char *path, SlipFormat *format)
{
    static const struct {
        const char *extension;
        SlipFormat format;
    } extensions[] = {
        {".tmx", SLIP_FORMAT_XML}, {".tsx", SLIP_FORMAT_XML},   {".tx", SLIP_FORMAT_XML},
        {".xml", SLIP_FORMAT_XML}, {".tmj", SLIP_FORMAT_JSON},  {".tsj", SLIP_FORMAT_JSON},
        {".tj", SLIP_FORMAT_JSON}, {".json", SLIP_FORMAT_JSON},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        if (slip_path_has_extension(path, extensions[i].extension)) {
            *format = extensions[i].format;
            return true;
        }
    }
    return false;
}
