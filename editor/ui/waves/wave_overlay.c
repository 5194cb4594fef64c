#include "ui/waves/wave_overlay.h"

#include "core/document/swap.h"
#include "core/edit/objects.h"
#include "core/edit/side_files.h"
#include "core/object_parts.h"
#include "core/waves/edits.h"
#include "game/formulas.h"
#include "ui/waves/figure.h"

/* Tiles by which a sprite may reach past its cell. */
#define OVERHANG 4

/* A wave can reach far from its object. */
static const SlipBox everywhere = {-1e12, -1e12, 2e12, 2e12};

typedef struct {
    SlipEditor *editor;
    SlipDocument *document;
    SlipLiveLevel *live;
    GHashTable *files;     /* an object's id → its SlipWaveFile, or NULL for one that has none */
    SlipSymbols *symbols;  /* the canvas's, from its first frame on */
    SlipWaveHandle handle; /* that the pointer was last found on */

    guint32 dragged_id; /* or 0 */
    SlipPoint pressed_at;
} Overlay;

static const SlipWaveFile *file_of(Overlay *self, guint32 id)
{
    void *wave = NULL;
    if (g_hash_table_lookup_extended(self->files, GUINT_TO_POINTER(id), NULL, &wave))
        return wave;

    const SlipObject *object = slip_document_object(self->document, id, NULL);
    if (*slip_object_text(slip_document_map(self->document), object, "File"))
        wave = slip_document_load_wave(self->document, id, NULL);
    g_hash_table_insert(self->files, GUINT_TO_POINTER(id), wave);
    return wave;
}

/* False for NULL, and for an object that is no wave or has no file that can be read. */
static bool find_figure(Overlay *self, const SlipSymbol *symbol, SlipWaveFigure *figure)
{
    if (!symbol || symbol->class_id != SLIP_CLASS_WAVE)
        return false;
    *figure = (SlipWaveFigure){slip_document_map(self->document), file_of(self, symbol->object_id),
                               symbol->center};
    return figure->wave != NULL;
}

static bool find_handled_figure(Overlay *self, SlipWaveFigure *figure)
{
    guint32 id = slip_editor_handled_object(self->editor);
    return self->symbols && find_figure(self, slip_symbols_find(self->symbols, id), figure);
}

/* The topmost wave with a member at a point of the map, or 0. */
static guint32 find_by_member(SlipPoint at, void *data)
{
    Overlay *self = data;
    if (!self->symbols)
        return 0;
    g_autoptr(GPtrArray) symbols = slip_symbols_within(self->symbols, everywhere);
    for (guint i = symbols->len; i-- > 0;) {
        const SlipSymbol *symbol = symbols->pdata[i];
        SlipWaveFigure figure;
        if (find_figure(self, symbol, &figure) &&
            slip_wave_has_member_at(figure.wave, slip_figure_from_map(&figure, at)))
            return symbol->object_id;
    }
    return 0;
}

static void paint_wave(Overlay *self, const SlipSymbol *symbol, const SlipCanvasFrame *frame,
                       const SlipObjectKit *kit)
{
    SlipWaveFigure figure;
    if (!find_figure(self, symbol, &figure))
        return;
    bool is_selected = slip_editor_is_selected(self->editor, symbol->object_id);
    SlipBox reach = slip_box_grown(slip_wave_sweep_box(figure.wave), OVERHANG);
    if (!is_selected && !slip_box_overlaps(slip_figure_box_to_map(&figure, reach), frame->visible))
        return;

    double opacity = symbol->opacity * (is_selected ? 1 : 0.65);
    slip_figure_paint_sweep(&figure, frame, opacity);

    /* The time slider shows the members where the simulation has them. */
    if (!slip_live_level_preview(self->live)->is_on)
        slip_figure_paint_members(&figure, frame, kit, opacity);
    if (is_selected)
        slip_figure_paint_dive(&figure, frame);
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    Overlay *self = data;
    self->symbols = kit->symbols;
    g_autoptr(GPtrArray) symbols = slip_symbols_within(kit->symbols, everywhere);
    for (guint i = 0; i < symbols->len; i++)
        paint_wave(self, symbols->pdata[i], frame, kit);

    SlipWaveFigure figure;
    if (!find_handled_figure(self, &figure))
        return;
    slip_figure_paint_track(&figure, frame);
    g_autoptr(GArray) handles = slip_wave_handles(figure.wave, false);
    for (guint i = 0; i < handles->len; i++)
        slip_figure_paint_handle(&figure, frame, &g_array_index(handles, SlipWaveHandle, i), false);
}

static const SlipGrip *grip_at(void *data, const SlipPointer *pointer)
{
    Overlay *self = data;
    SlipWaveFigure figure;
    if (!find_handled_figure(self, &figure))
        return NULL;

    /* The wave's own point comes first, or a small wave could not be moved. */
    g_autoptr(GArray) handles = slip_wave_handles(figure.wave, false);
    const SlipWaveHandle *handle = slip_figure_handle_at(&figure, handles, pointer);
    SlipPoint at = slip_figure_from_map(&figure, pointer->at);
    if (!handle || slip_length(at) < slip_length(slip_subtract(at, handle->at)))
        return NULL;
    self->handle = *handle;
    return slip_wave_handle_grip(handle);
}

/* The file is read anew for each move, so that nothing but the handle is ever changed in it. */
static void drag(void *data, const SlipPointer *pointer)
{
    Overlay *self = data;
    if (!self->dragged_id)
        return;

    slip_document_rewind(self->document);
    g_autoptr(SlipWaveFile) before =
        slip_document_load_wave(self->document, self->dragged_id, NULL);
    if (before) {
        g_autoptr(SlipWaveFile) wave = slip_wave_file_copy(before);
        SlipPoint shift = slip_map_to_tiles(slip_document_map(self->document),
                                            slip_subtract(pointer->at, self->pressed_at));
        slip_wave_drag_handle(wave, &self->handle, shift, pointer->control);

        /* Storing it as it was would still respell a file that was written by hand. */
        if (!slip_wave_file_equal(wave, before))
            slip_edit_store_wave(self->document, self->dragged_id, wave);
    }
    slip_document_publish(self->document);
}

static void press(void *data, const SlipPointer *pointer)
{
    Overlay *self = data;
    guint32 id = slip_editor_handled_object(self->editor);
    if (pointer->clicks == 2 && self->handle.kind == SLIP_WAVE_HANDLE_DIVE_POINT) {
        g_autoptr(SlipWaveFile) wave = slip_wave_file_copy(file_of(self, id));
        slip_wave_remove_dive_point(wave, self->handle.index);
        slip_edit_change_wave(self->document, id, wave, _("Remove Dive Point"), NULL);
        return;
    }

    self->dragged_id = id;
    self->pressed_at = pointer->at;
    slip_document_begin_gesture(self->document, slip_wave_handle_step(&self->handle));
    drag(self, pointer);
}

static void release(void *data, bool kept)
{
    Overlay *self = data;
    if (!self->dragged_id)
        return;
    self->dragged_id = 0;
    if (kept)
        slip_document_commit(self->document);
    else
        slip_document_roll_back(self->document);
}

static void on_document_changed(const SlipChange *change, void *data)
{
    Overlay *self = data;
    if (change->kinds & (SLIP_CHANGED_FILES | SLIP_CHANGED_LAYERS | SLIP_CHANGED_MAP))
        g_hash_table_remove_all(self->files);
    for (guint i = 0; i < change->objects->len; i++)
        g_hash_table_remove(self->files,
                            GUINT_TO_POINTER(g_array_index(change->objects, guint32, i)));
}

static void on_canvas_gone(void *data, GObject *canvas)
{
    Overlay *self = data;
    release(self, false);
    slip_document_unlisten(self->document, on_document_changed, self);
    slip_editor_set_part_finder(self->editor, NULL, NULL);
    g_hash_table_unref(self->files);
    g_free(self);
}

void slip_wave_overlay_attach(SlipCanvas *canvas, SlipEditor *editor, SlipLiveLevel *live)
{
    static const SlipOverlayKind kind = {paint, grip_at, press, drag, release};
    Overlay *self = g_new0(Overlay, 1);
    self->editor = editor;
    self->document = slip_editor_document(editor);
    self->live = live;
    self->files = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)slip_wave_file_free);
    slip_document_listen(self->document, on_document_changed, self);
    slip_editor_set_part_finder(editor, find_by_member, self);
    slip_canvas_add_overlay(canvas, &kind, self);
    g_object_weak_ref(G_OBJECT(canvas), on_canvas_gone, self);
}

bool slip_wave_find_area(SlipDocument *document, guint32 id, SlipBox *area)
{
    const SlipMap *map = slip_document_map(document);
    const SlipLayer *layer = NULL;
    const SlipObject *object = slip_document_object(document, id, &layer);
    if (!object || slip_object_class(map, object) != &slip_classes[SLIP_CLASS_WAVE])
        return false;
    g_autoptr(SlipWaveFile) wave = slip_document_open_wave(document, id, NULL);
    if (!wave)
        return false;

    SlipPoint point = slip_box_center(slip_object_tile_box(map, layer, object));
    SlipWaveFigure figure = slip_wave_figure(map, wave, point);
    *area = slip_figure_box_to_map(&figure, slip_box_grown(slip_wave_extent(wave), 1));
    return true;
}
