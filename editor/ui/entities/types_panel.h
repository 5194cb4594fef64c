/* The content of the Entity Types window, as the files that make it up share it.
 *
 * It keeps only the name of the type that it shows. Each edit looks the type up again, since
 * another tab or program can change the file at any moment. */
#pragma once

#include "core/entities/settings.h"
#include "ui/context/panel.h"
#include "ui/entities/type_preview.h"
#include "ui/widgets/box_editor.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/list.h"

G_DECLARE_FINAL_TYPE(SlipTypesPanel, slip_types_panel, SLIP, TYPES_PANEL, SlipPanel)

struct _SlipTypesPanel {
    SlipPanel parent_instance;
    char *name, *file_path; /* of the type that is shown, and of entities.json */
    char *chosen;           /* the type to show from the next refresh on, or NULL */
    guint own_count;        /* the list has this many of the project's types, then the rest */

    SlipList *list;
    GtkLabel *title;
    SlipLabel *origin, *frames_hint, *behaviour_help;
    GtkWidget *bar, *reset_button, *reel, *reset_drops;
    SlipTypePreview *preview;
    SlipBoxEditor *box_editor;
    GtkStack *poses;
    GtkFlowBox *frames;
    GtkStringList *frame_numbers;
    GtkBox *stats, *drops, *behaviour_kind, *behaviour, *sprite;
    GtkGrid *sounds;
};

/* What one refresh shows. */
typedef struct {
    const SlipEntityType *type;
    const SlipProperties *settings;
    const SlipTypeEntry *entry; /* NULL for a built-in type that the project leaves as it is */
    bool is_another;            /* the last refresh showed another type, or another level's */
} SlipShownType;

/* NULL from when the type or the level goes until the next refresh. */
const SlipEntityType *slip_types_panel_type(SlipTypesPanel *self);

/* Every edit asks this first. */
bool slip_types_panel_can_edit(SlipTypesPanel *self, const char *name, GError **error);

void slip_types_panel_choose(SlipTypesPanel *self, const char *name);

/* Shows why an edit was refused, under the form. NULL takes that away. */
void slip_types_panel_report(SlipTypesPanel *self, const GError *error);

/* type_fields.c: a row for each setting and drop, and the "drops." actions. */
void slip_type_fields_install(GtkWidgetClass *class);
void slip_type_fields_init(SlipTypesPanel *self);
void slip_type_fields_show(SlipTypesPanel *self, SlipShownType shown);

/* sprite_form.c: the box over the sprite, and the frames of each pose. */
void slip_sprite_form_init(SlipTypesPanel *self);
void slip_sprite_form_show(SlipTypesPanel *self, const SlipEntityType *type);

/* How a type's sheet is cut into frames. All zero when it has no sheet that can be read. */
typedef struct {
    const SlipImage *sheet;
    int width, height; /* of a frame, in pixels */
    int columns, count;
} SlipFrameGrid;

SlipFrameGrid slip_types_panel_frames(SlipTypesPanel *self);
