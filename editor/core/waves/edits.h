/* What the wave editor does to a wave's file and to its object. */
#pragma once

#include "core/editor.h"
#include "game/waves.h"

typedef enum {
    SLIP_WAVE_ROW,
    SLIP_WAVE_COLUMN,
} SlipWaveLine;

/* A wave object's file as the document has it now. With no file yet it is a grid of gaps, and
 * storing that makes the file. */
SlipWaveFile *slip_document_open_wave(SlipDocument *document, guint32 wave_id, GError **error);

/* Both are false, and do nothing, when the grid would pass its limit or be left with no cell. */
bool slip_wave_file_repeat_line(SlipWaveFile *wave, SlipWaveLine line, int index);
bool slip_wave_file_remove_line(SlipWaveFile *wave, SlipWaveLine line, int index);

/* Gives a wave that has no dive path one to start from. */
void slip_wave_file_ensure_dive_path(SlipWaveFile *wave);

/* Whether the two would be saved alike. */
bool slip_wave_file_equal(const SlipWaveFile *a, const SlipWaveFile *b);

/* How many wave objects of the level name the file at `path`. */
guint slip_document_count_wave_users(SlipDocument *document, const char *path);

/* Stores a wave as one undo step. With a `merge_key`, as slip_document_commit_merging(). */
void slip_edit_change_wave(SlipDocument *document, guint32 wave_id, const SlipWaveFile *wave,
                           const char *label, const char *merge_key);

/* Gives the object a new file with a copy of `wave` in it, or with a row of enemies for NULL. */
void slip_edit_give_wave_file(SlipDocument *document, guint32 wave_id, const SlipWaveFile *wave);

/* Places a wave with a file of its own, under the level's last one, and selects it. */
void slip_editor_add_wave(SlipEditor *editor);
