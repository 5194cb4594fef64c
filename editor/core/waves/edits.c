#include "core/waves/edits.h"

#include "core/document/level_files.h"
#include "core/edit/side_files.h"
#include "core/editor_private.h"
#include "core/waves/handles.h"

#define BLANK_ROWS 3
#define BLANK_COLUMNS 6
#define STARTING_COLUMNS 4

/* Tiles: from the map's corner to a level's first wave, and from each to the next. */
#define FIRST_WAVE_INSET 4
#define NEXT_WAVE_DROP 4

SlipWaveFile *slip_document_open_wave(SlipDocument *document, guint32 wave_id, GError **error)
{
    g_autoptr(SlipFiles) files = slip_document_files(document);
    SlipWaveFile *wave = slip_document_load_wave(document, wave_id, error);
    if (wave && (!slip_files_exists(files, wave->path) || wave->rows * wave->columns == 0))
        slip_wave_file_resize(wave, BLANK_ROWS, BLANK_COLUMNS);
    return wave;
}

/* Moves the lines after `index` along by `change`, which is 1 or -1. */
static bool shift_lines(SlipWaveFile *wave, SlipWaveLine line, int index, int change)
{
    bool is_row = line == SLIP_WAVE_ROW;
    int rows = wave->rows + (is_row ? change : 0);
    int columns = wave->columns + (is_row ? 0 : change);
    if (rows < 1 || rows > SLIP_WAVE_MAX_ROWS || columns < 1 || columns > SLIP_WAVE_MAX_COLUMNS)
        return false;

    g_autoptr(SlipWaveFile) before = slip_wave_file_copy(wave);
    int first_moved = change > 0 ? index + 1 : index;
    slip_wave_file_resize(wave, rows, columns);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int from_row = is_row && row >= first_moved ? row - change : row;
            int from_column = !is_row && column >= first_moved ? column - change : column;
            slip_wave_file_set_cell(wave, row, column,
                                    slip_wave_file_cell(before, from_row, from_column)->type);
        }
    }
    return true;
}

bool slip_wave_file_repeat_line(SlipWaveFile *wave, SlipWaveLine line, int index)
{
    return shift_lines(wave, line, index, 1);
}

bool slip_wave_file_remove_line(SlipWaveFile *wave, SlipWaveLine line, int index)
{
    return shift_lines(wave, line, index, -1);
}

void slip_wave_file_ensure_dive_path(SlipWaveFile *wave)
{
    static const SlipPoint swoop[] = {{0, 0}, {-4, 3}, {1, 9}, {5, 4}};
    if (wave->dive.path->len == 0)
        g_array_append_vals(wave->dive.path, swoop, G_N_ELEMENTS(swoop));
}

bool slip_wave_file_equal(const SlipWaveFile *a, const SlipWaveFile *b)
{
    g_autoptr(GBytes) first = slip_wave_file_write(a);
    g_autoptr(GBytes) second = slip_wave_file_write(b);
    return g_bytes_equal(first, second);
}

guint slip_document_count_wave_users(SlipDocument *document, const char *path)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(SlipFiles) files = slip_document_files(document);
    g_autoptr(GPtrArray) waves = slip_map_objects_of_class(map, SLIP_CLASS_WAVE);

    guint count = 0;
    for (guint i = 0; i < waves->len; i++) {
        g_autofree char *named = slip_object_file(files, map, waves->pdata[i], "File");
        count += g_strcmp0(named, path) == 0;
    }
    return count;
}

void slip_edit_change_wave(SlipDocument *document, guint32 wave_id, const SlipWaveFile *wave,
                           const char *label, const char *merge_key)
{
    slip_document_begin(document, label);
    slip_edit_store_wave(document, wave_id, wave);
    slip_document_commit_merging(document, merge_key);
}

static SlipWaveFile *starting_wave(void)
{
    SlipWaveFile *wave = slip_wave_file_new("", 1, STARTING_COLUMNS);
    for (int column = 0; column < STARTING_COLUMNS; column++)
        slip_wave_file_set_cell(wave, 0, column, "scout");
    slip_wave_file_set_motion(wave, SLIP_MOTION_SWAY);
    return wave;
}

void slip_edit_give_wave_file(SlipDocument *document, guint32 wave_id, const SlipWaveFile *wave)
{
    g_autoptr(SlipWaveFile) own = wave ? slip_wave_file_copy(wave) : starting_wave();
    g_free(own->path);
    own->path = slip_document_free_path(document, "waves", ".json");
    slip_edit_change_wave(document, wave_id, own, _("New Wave File"), NULL);
}

/* In tiles. */
static SlipPoint place_for_wave(SlipDocument *document)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GPtrArray) waves = slip_map_objects_of_class(map, SLIP_CLASS_WAVE);
    if (waves->len == 0) {
        SlipRect bounds = slip_map_bounds(map);
        return (SlipPoint){bounds.x + FIRST_WAVE_INSET, bounds.y + FIRST_WAVE_INSET};
    }

    const SlipObject *last = waves->pdata[waves->len - 1];
    const SlipLayer *layer = slip_document_layer_of(document, last->id);
    SlipPoint point = slip_box_center(slip_object_tile_box(map, layer, last));
    g_autoptr(SlipWaveFile) wave = slip_document_open_wave(document, last->id, NULL);
    return (SlipPoint){point.x,
                       point.y + (wave ? slip_wave_far_corner(wave).y : 0) + NEXT_WAVE_DROP};
}

void slip_editor_add_wave(SlipEditor *editor)
{
    SlipDocument *document = slip_editor_document(editor);
    SlipPoint place = place_for_wave(document);
    SlipBox box = slip_map_pixels(slip_editor_map(editor), (SlipBox){place.x, place.y, 0, 0});
    SlipObject *object = slip_object_new_of_class("Wave", SLIP_SHAPE_POINT, box);

    slip_document_begin(document, _("Add Wave"));
    guint32 id = slip_editor_add_object(editor, object);
    slip_edit_give_wave_file(document, id, NULL);
    slip_document_commit(document);
    slip_editor_set_tool(editor, SLIP_TOOL_SELECT_OBJECTS);
    slip_editor_show_added(editor, &id, 1);
}
