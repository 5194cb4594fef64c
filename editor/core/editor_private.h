/* The inside of an editor, for its tools and commands. */
#pragma once

#include "core/base/listeners.h"
#include "core/base/region.h"
#include "core/edit/objects.h"
#include "core/object_parts.h"
#include "core/tool.h"

typedef struct SlipTool SlipTool;

/* From a press to its release. The document has a transaction open for it all that time. */
typedef struct {
    const SlipTool *tool; /* NULL between gestures */
    SlipPointer start, now;
    bool has_moved; /* further than an unsteady click does */
    void *data;     /* the tool's own */
    GDestroyNotify free_data;
} SlipGesture;

struct SlipEditor {
    SlipDocument *document;
    SlipEditorState state;
    SlipListeners listeners;
    char *notice;

    GHashTable *selected_ids; /* the same as state.objects */
    SlipRect selection_bounds;
    guint32 last_tile_layer, last_object_layer;
    SlipStamp *saved_stamps[SLIP_SAVED_STAMPS];
    guint subject_changes; /* of the layer, the stamp and the selected objects */
    guint32 seed;          /* of random mode; it changes after each gesture */

    SlipGesture gesture;
    SlipPointer pointer;
    bool has_pointer;
    SlipPoint stroke_end; /* in map pixels: where Shift+click draws a line from */
    bool has_stroke_end;
    GArray *path; /* SlipPoint, in map pixels: the path that is being drawn */
    char *reference_row;
    SlipToolKind tool_before_reference;

    SlipOverlay overlay;
    GArray *selection_marks; /* SlipMark, in cells; NULL until they are worked out again */
    SlipRect selection_marks_area;

    SlipPartFinder find_part; /* or NULL */
    void *part_data;
};

static inline const SlipMap *slip_editor_map(const SlipEditor *editor)
{
    return slip_document_map(editor->document);
}

void slip_editor_emit(SlipEditor *editor, guint kinds);

/* Sets the notice and returns false, so that a tool can `return slip_editor_refuse(...)`. */
bool slip_editor_refuse(SlipEditor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);
#define slip_editor_tell(...) ((void)slip_editor_refuse(__VA_ARGS__))

/* These change the state without ending the gesture or changing the tool. */
void slip_editor_enter_layer(SlipEditor *editor, guint32 layer_id);
void slip_editor_replace_stamp(SlipEditor *editor, SlipStamp *stamp);

/* Keeps what the gesture has done so far, before something else happens. */
void slip_editor_finish_gesture(SlipEditor *editor);

/* Finishes the path that is being drawn too. One that is too short to keep is dropped. */
void slip_editor_put_down_tool(SlipEditor *editor);

/* For a gesture whose transaction is already gone. */
void slip_editor_forget_gesture(SlipEditor *editor);

/* The ids of the objects that pass a test, from the bottom of the map to the top. */
typedef bool (*SlipObjectTest)(SlipEditor *editor, const SlipLayer *layer,
                               const SlipObject *object);
GArray *slip_editor_find_objects(SlipEditor *editor, SlipObjectTest test);
void slip_editor_select_ids(SlipEditor *editor, const GArray *ids);

/* Whether the object exists, and is not on a locked or hidden layer. */
bool slip_editor_can_edit(const SlipEditor *editor, guint32 object_id);

/* The selected ones of those and their parts, from the bottom, for a command: ends any gesture, and
 * says why and returns NULL when there are none. */
GArray *slip_editor_require_objects(SlipEditor *editor);

/* A key for slip_document_commit_merging() that differs when the selection does. */
char *slip_editor_merge_key(const SlipEditor *editor, const char *what);

bool slip_tool_works_on_objects(SlipToolKind tool);

bool slip_layer_is_editable(const SlipLayer *layer);

/* Each says why not, when it is not. */
bool slip_editor_require_editable(SlipEditor *editor, const SlipLayer *layer);
bool slip_editor_require_tile_layer(SlipEditor *editor, bool to_change);

/* The layer of a kind that the designer most likely wants, or NULL. */
const SlipLayer *slip_editor_likeliest_layer(const SlipEditor *editor, SlipLayerKind kind);

/* Takes an object whose x and y are on the map, and returns its id. It goes on the likeliest layer,
 * which is made inside the open transaction if need be. */
guint32 slip_editor_add_object(SlipEditor *editor, SlipObject *object);

/* Selects new objects, whose ids rise, and makes their layer the current one. */
void slip_editor_show_added(SlipEditor *editor, const guint32 *ids, size_t count);
