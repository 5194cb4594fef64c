/* Template files: one object, and the tileset that its gid belongs to. */

#include "tiled/elements/elements.h"

#include "tiled/tiled.h"

SlipTemplate *slip_read_template_file(SlipLoad *load, const char *path, GError **error)
{
    SlipReader reader;

    if (!slip_reader_open(&reader, load, path, "template", error))
        return NULL;

    g_autoptr(SlipTemplate) template = slip_template_new();
    SlipNode *tileset = slip_take_record(&reader, reader.root, "tileset");
    SlipNode *object = slip_take_record(&reader, reader.root, "object");
    template->path = g_strdup(path);
    template->format = reader.format;

    load->in_template = true;
    if (tileset)
        template->link = slip_read_tileset_link(&reader, tileset);
    if (object)
        template->object = slip_read_object(&reader, object);
    else
        slip_fail_for_want_of(&reader, reader.root, "object");
    load->in_template = false;

    slip_keep_leftovers(&reader, reader.root, &template->extras);
    slip_keep_document_leftovers(&reader, &template->extras);
    return slip_reader_close(&reader, error) ? g_steal_pointer(&template) : NULL;
}

GBytes *slip_template_write(const SlipTemplate *template, const char *path, SlipFormat format)
{
    SlipWriter writer = slip_writer_open(format, "template", template->path, path);

    if (template->link.first_gid > 0)
        slip_write_tileset_link(&writer, slip_put_record(&writer, writer.root, "tileset"),
                                &template->link);
    slip_write_object(&writer, slip_put_record(&writer, writer.root, "object"), template->object);
    slip_restore_leftovers(&writer, writer.root, template->extras);
    return slip_writer_close(&writer, template->extras, false);
}
