/* What the inspector shows and sets, with no toolkit: rows built from the field tables.
 *
 * A row's id is an attribute's key ("x"), a field's ("field:Speed") or a custom property's name
 * ("property:loot"). Values travel as text, spelt as in a file. Numbers may also come with a
 * decimal comma. */
#pragma once

#include "core/editor.h"
#include "schema/fields.h"

typedef enum {
    SLIP_SUBJECT_OBJECTS, /* the selected ones */
    SLIP_SUBJECT_LAYER,   /* the current one */
    SLIP_SUBJECT_TILES,   /* the tileset's tiles that are in the stamp */
    SLIP_SUBJECT_MAP,
} SlipSubject;

typedef struct {
    char *value, *label;
} SlipRowChoice;

typedef struct {
    char *id;                /* names the row to the functions below, and outlasts the inspection */
    const char *section;     /* a translated heading; equal ones are adjacent */
    char *label;             /* translated */
    const char *help;        /* translated; never NULL */
    const char *placeholder; /* translated: what it means to leave it empty, or NULL */
    SlipFieldKind kind;
    bool is_color; /* text such as "#aarrggbb", or "" for none */
    SlipUnit unit;
    double min, max; /* both 0 means any */
    /* SlipRowChoice, or NULL. All that a choice may be; for other kinds, the names that exist
     * (layouts, tags, entity types, classes), though any text may be set. */
    GArray *choices;
    char *value;    /* "" when mixed */
    bool mixed;     /* the subjects differ */
    bool can_reset; /* it has a default and is set to something of its own */
    bool is_custom; /* in no field table: resetting removes it, and it can be renamed */
    SlipPropertyType property_type; /* of a custom property */
    int depth; /* a class or list is a read-only row, followed by its members one deeper */
    bool read_only;
    bool is_folded; /* a condition or an event that nothing sets, which is only offered */
    char *problem;  /* why the value in the file is not valid, or NULL */
    char *origin;   /* translated: where an inherited value came from, or NULL */
} SlipRow;

typedef struct {
    char *title;      /* "Boat spawner", "3 objects" */
    const char *help; /* never NULL */
    char *self_type;  /* of the entity that the first subject is or makes, or NULL */
    GPtrArray *rows;  /* SlipRow; none when there is no such subject */
} SlipInspection;

SlipInspection *slip_inspect(SlipEditor *editor, SlipSubject subject);
void slip_inspection_free(SlipInspection *inspection);
const SlipRow *slip_inspection_find(const SlipInspection *inspection, const char *row_id);

/* The names that a row's menu offers: its `choices`, or for a goal the levels and their starts. */
GStrv slip_inspector_list_names(SlipEditor *editor, SlipSubject subject, const SlipRow *row);

/* Sets a row of every subject in one undo step. With `merge`, the step joins the one before if
 * that set the same row of the same subjects. A file may be given by its absolute path. */
bool slip_inspector_set(SlipEditor *editor, SlipSubject subject, const char *row_id,
                        const char *text, bool merge, GError **error);
void slip_inspector_reset(SlipEditor *editor, SlipSubject subject, const char *row_id);

bool slip_inspector_add_property(SlipEditor *editor, SlipSubject subject, const char *name,
                                 SlipPropertyType type, GError **error);
bool slip_inspector_rename_property(SlipEditor *editor, SlipSubject subject, const char *row_id,
                                    const char *name, GError **error);
bool slip_inspector_retype_property(SlipEditor *editor, SlipSubject subject, const char *row_id,
                                    SlipPropertyType type, GError **error);

/* Adds to the class or list in a row. The items of a list have no name. */
bool slip_inspector_add_member(SlipEditor *editor, SlipSubject subject, const char *row_id,
                               const char *name, SlipPropertyType type, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipInspection, slip_inspection_free)
