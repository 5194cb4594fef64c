/* The content of the Entity Types window, as the files that make it up share it.
 *
 * It keeps only the names of the type and the state that it shows. Each edit looks the type up
 * again, since another tab or program can change the file at any moment. */
#pragma once

#include "core/entities/settings.h"
#include "ui/context/panel.h"
#include "ui/entities/state_diagram.h"
#include "ui/entities/type_preview.h"
#include "ui/widgets/box_editor.h"
#include "ui/widgets/fields/field_row.h"
#include "ui/widgets/keyed_children.h"
#include "ui/widgets/list.h"

G_DECLARE_FINAL_TYPE(SlipTypesPanel, slip_types_panel, SLIP, TYPES_PANEL, SlipPanel)

struct _SlipTypesPanel {
    SlipPanel parent_instance;
    char *name, *file_path;      /* of the type that is shown, and of entities.json */
    char *state;                 /* that is selected, or NULL */
    char *chosen, *chosen_state; /* to show from the next refresh on, unless the first is NULL */
    guint own_count;             /* the list has this many of the project's types, then the rest */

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

    GtkStack *work;
    SlipStateDiagram *diagram;
    SlipLabel *states_hint, *state_title, *state_changes;
    GtkWidget *no_states, *state_buttons, *state_heading, *state_rows, *reset_rules;
    GtkBox *on_enter, *rules;
};

/* What one refresh shows. */
typedef struct {
    const SlipEntityType *type; /* or the state of it that is selected */
    const SlipProperties *settings;
    const SlipTypeEntry *entry; /* NULL where all of it is built in or inherited */
    bool is_another; /* the last refresh showed another type or state, or another level's */
} SlipShownType;

/* The type or its selected state. NULL from when the type or the level goes until the next refresh.
 */
const SlipEntityType *slip_types_panel_type(SlipTypesPanel *self);

static inline SlipFormName slip_types_panel_form(const SlipTypesPanel *self)
{
    return (SlipFormName){self->name, self->state};
}

/* Every edit asks one of these first. */
bool slip_types_panel_can_edit(SlipTypesPanel *self, const char *name, GError **error);
bool slip_types_panel_has(SlipTypesPanel *self, SlipFormName form, GError **error);

void slip_types_panel_choose(SlipTypesPanel *self, const char *name);

/* Shows why an edit was refused, under the form. NULL takes that away. */
void slip_types_panel_report(SlipTypesPanel *self, const GError *error);

/* type_fields.c: a row for each setting and drop, and the "drops." actions. */
void slip_type_fields_install(GtkWidgetClass *class);
void slip_type_fields_init(SlipTypesPanel *self);
void slip_type_fields_show(SlipTypesPanel *self, SlipShownType shown);

/* Lists the row of a field in a section. A row copies its field, which the file can declare anew.
 * So it is kept only while the field is the same, and so is `variant`. */
SlipFieldRow *slip_type_fields_row(SlipTypesPanel *self, SlipKeyedChildren *rows,
                                   const char *section, const SlipField *field,
                                   SlipFieldStyle style, const char *variant);

/* state_form.c: the diagram, and the "states." actions. */
void slip_state_form_install(GtkWidgetClass *class);
void slip_state_form_init(SlipTypesPanel *self);
void slip_state_form_show(SlipTypesPanel *self, SlipShownType shown);

/* rule_rows.c: the rows of a state's rules, and the "rules." actions. */
#define SLIP_RULE_PREFIX "next."
void slip_rule_rows_install(GtkWidgetClass *class);
void slip_rule_rows_show(SlipTypesPanel *self, SlipShownType shown);
bool slip_rule_row_apply(SlipTypesPanel *self, SlipFieldRow *row, const char *text, GError **error);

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
