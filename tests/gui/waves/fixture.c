#include "gui/waves/fixture.h"

#include "core/edit/side_files.h"

SlipDesk *slip_wave_desk_new(const char *objects, const char *wave)
{
    SlipDesk *desk = slip_desk_new();
    g_autofree char *xml = g_strdup_printf(
        "<map orientation='orthogonal' width='40' height='23' tilewidth='16' tileheight='16' "
        "nextlayerid='2' nextobjectid='9'><objectgroup id='1' name='Things'>%s</objectgroup></map>",
        objects);
    g_autofree char *path = slip_scratch_write(desk->folder, "level.tmx", xml);
    if (wave)
        g_free(slip_scratch_write(desk->folder, "wave.json", wave));
    slip_desk_open(desk, path);
    return desk;
}

SlipWaveFile *slip_desk_wave(SlipDesk *desk, guint index)
{
    g_autoptr(GError) error = NULL;
    SlipWaveFile *wave = slip_document_load_wave(slip_desk_document(desk),
                                                 slip_desk_object(desk, "Wave", index)->id, &error);
    g_assert_no_error(error);
    return wave;
}

void slip_assert_cells(SlipDesk *desk, const char *expected)
{
    g_autoptr(SlipWaveFile) wave = slip_desk_wave(desk, 0);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < wave->rows * wave->columns; i++) {
        if (i > 0 && i % wave->columns == 0)
            g_string_append_c(text, '/');
        g_string_append_c(text, wave->cells[i].type ? wave->cells[i].type[0] : '.');
    }
    g_assert_cmpstr(text->str, ==, expected);
}

void slip_assert_dive(SlipDesk *desk, const char *expected)
{
    g_autoptr(SlipWaveFile) wave = slip_desk_wave(desk, 0);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; wave->dives && i < wave->dive.path->len; i++) {
        SlipPoint point = g_array_index(wave->dive.path, SlipPoint, i);
        g_string_append_printf(text, "%s%g,%g", i ? " " : "", point.x, point.y);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

guint slip_desk_steps(SlipDesk *desk)
{
    return slip_document_position(slip_desk_document(desk));
}
