#include "ui/waves/spawner_overlay.h"

#include "base/i18n.h"
#include "core/document/swap.h"
#include "core/edit/objects.h"
#include "core/waves/handles.h"
#include "ui/canvas/shapes.h"
#include "ui/waves/timetable.h"

#include <math.h>

#define MOST_CAPTIONS 100 /* in view; more would hide the level */

/* Widget pixels. */
#define SMALLEST_CAPTIONED_TILE 7.0
#define CAPTION_HEIGHT 16.0

typedef struct {
    SlipCanvas *canvas;
    SlipEditor *editor;
    SlipDocument *document;
    SlipPictures *pictures;
    SlipSettings *settings;
    SlipLabels *captions;

    /* The timetable in the last frame. It keeps its scale during a drag. */
    guint32 shown_id;
    SlipTimeLine line;

    int beat; /* that the pointer was last found on */
    bool is_dragging;
    double pressed_x; /* widget pixels */
} Overlay;

/* Only the numbers, so there is nothing to clear. */
static SlipSpawnerFields timing_of(Overlay *self, guint32 id)
{
    SlipSpawnerFields fields;
    slip_object_read(&slip_classes[SLIP_CLASS_SPAWNER].schema, &fields,
                     slip_document_map(self->document),
                     slip_document_object(self->document, id, NULL), NULL, NULL);
    g_clear_pointer(&fields.entity, g_free);
    return fields;
}

static bool is_triggered(Overlay *self, guint32 spawner_id)
{
    const SlipMap *map = slip_document_map(self->document);
    g_autoptr(GPtrArray) triggers = slip_map_objects_of_class(map, SLIP_CLASS_TRIGGER);
    for (guint i = 0; i < triggers->len; i++) {
        SlipTriggerFields trigger;
        slip_object_read(&slip_classes[SLIP_CLASS_TRIGGER].schema, &trigger, map,
                         triggers->pdata[i], NULL, NULL);
        if (trigger.target == spawner_id)
            return true;
    }
    return false;
}

/* Around its sprite or its badge. */
static SlipBox box_of(const SlipCanvasFrame *frame, const SlipSymbol *symbol)
{
    SlipBox box = slip_camera_box_to_widget(frame->camera, symbol->bounds);
    return slip_box_grown(box, fmax(SLIP_BADGE_RADIUS - box.height / 2, 0) + 2);
}

static bool is_spawner_in_view(const SlipCanvasFrame *frame, const SlipSymbol *symbol)
{
    return symbol && symbol->class_id == SLIP_CLASS_SPAWNER &&
           slip_box_contains(frame->visible, symbol->center);
}

static void paint_captions(Overlay *self, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    g_autoptr(GPtrArray) symbols = slip_symbols_within(kit->symbols, frame->visible);
    slip_labels_begin(self->captions, frame);
    for (guint i = 0, count = 0; i < symbols->len && count < MOST_CAPTIONS; i++) {
        const SlipSymbol *symbol = symbols->pdata[i];
        if (!is_spawner_in_view(frame, symbol) || symbol->object_id == self->shown_id)
            continue;

        SlipSpawnerFields fields = timing_of(self, symbol->object_id);
        g_autofree char *caption = slip_spawner_describe(&fields);
        SlipBox box = box_of(frame, symbol);
        SlipBox under = {box.x, box.y + box.height + 2, box.width, CAPTION_HEIGHT};
        slip_labels_paint(self->captions, frame, caption, slip_timetable_color, under,
                          SLIP_LABEL_INSIDE);
        count++;
    }
}

static void paint(void *data, const SlipCanvasFrame *frame, const SlipObjectKit *kit)
{
    Overlay *self = data;
    const SlipSymbol *chosen =
        slip_symbols_find(kit->symbols, slip_editor_handled_object(self->editor));
    if (!is_spawner_in_view(frame, chosen))
        chosen = NULL;
    if (!self->is_dragging)
        self->shown_id = chosen ? chosen->object_id : 0;

    double tile = slip_document_map(self->document)->tile_width * frame->camera->zoom;
    if (slip_settings_get(self->settings, "labels") && tile >= SMALLEST_CAPTIONED_TILE)
        paint_captions(self, frame, kit);
    if (!chosen)
        return;

    SlipSpawnerFields fields = timing_of(self, chosen->object_id);
    SlipTimetable table = {
        .canvas = GTK_WIDGET(self->canvas),
        .pictures = self->pictures,
        .symbol = chosen,
        .fields = &fields,
        .is_triggered = is_triggered(self, chosen->object_id),
        .spawner = box_of(frame, chosen),
        .span = self->is_dragging ? self->line.span : 0,
    };
    self->line = slip_timetable_paint(&table, frame);
}

static SlipPoint in_widget(Overlay *self, const SlipPointer *pointer)
{
    return slip_camera_to_widget(slip_canvas_camera(self->canvas), pointer->at);
}

static const SlipGrip *grip_at(void *data, const SlipPointer *pointer)
{
    static const SlipGrip first = {"ew-resize", N_("Drag to set the spawner’s delay.")};
    static const SlipGrip later = {"ew-resize", N_("Drag to set the spawner’s interval.")};
    Overlay *self = data;
    if (!self->shown_id || self->shown_id != slip_editor_handled_object(self->editor))
        return NULL;

    SlipSpawnerFields fields = timing_of(self, self->shown_id);
    self->beat = slip_time_line_beat_at(self->line, &fields, in_widget(self, pointer));
    if (self->beat < 0)
        return NULL;
    return self->beat == 0 ? &first : &later;
}

static void press(void *data, const SlipPointer *pointer)
{
    Overlay *self = data;
    self->is_dragging = true;
    self->pressed_x = in_widget(self, pointer).x;
    slip_document_begin_gesture(self->document, _("Change Spawner Timing"));
}

static void drag(void *data, const SlipPointer *pointer)
{
    Overlay *self = data;
    double pixels = in_widget(self, pointer).x - self->pressed_x;
    slip_document_rewind(self->document);
    slip_edit_drag_beat(self->document, self->shown_id, self->beat,
                        pixels / self->line.length * self->line.span, pointer->control);
    slip_document_publish(self->document);
}

static void release(void *data, bool kept)
{
    Overlay *self = data;
    if (!self->is_dragging)
        return;
    self->is_dragging = false;
    if (kept)
        slip_document_commit(self->document);
    else
        slip_document_roll_back(self->document);
}

static void on_canvas_gone(void *data, GObject *canvas)
{
    Overlay *self = data;
    release(self, false);
    slip_labels_free(self->captions);
    slip_pictures_unref(self->pictures);
    g_free(self);
}

void slip_spawner_overlay_attach(SlipCanvas *canvas, SlipEditor *editor, SlipPictures *pictures,
                                 SlipSettings *settings)
{
    static const SlipOverlayKind kind = {paint, grip_at, press, drag, release};
    g_autofree char *font = NULL;
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &font, NULL);

    Overlay *self = g_new0(Overlay, 1);
    self->canvas = canvas;
    self->editor = editor;
    self->document = slip_editor_document(editor);
    self->pictures = slip_pictures_ref(pictures);
    self->settings = settings;
    self->captions = slip_labels_new(font);
    slip_canvas_add_overlay(canvas, &kind, self);
    g_object_weak_ref(G_OBJECT(canvas), on_canvas_gone, self);
}
