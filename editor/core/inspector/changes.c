/* Changes one row of every subject, in one undo step. */
#include "base/limit.h"
#include "core/inspector/row_source.h"

typedef struct Change Change;

struct Change {
    const char *label; /* of the undo step; NULL names the row */
    const char *row_id;
    bool (*apply)(const Change *change, SlipThing *thing, GError **error);
    const char *text, *name; /* a value to set, and a name to give */
    SlipPropertyType type;
    bool merges;
};

static char *step_label(const SlipSubjects *subjects, const Change *change)
{
    SlipRowSource source;

    for (guint i = 0; !change->label && i < subjects->things->len; i++) {
        if (!slip_row_source_find(&source, subjects->things->pdata[i], change->row_id))
            continue;

        const char *name =
            source.field.label && *source.field.label ? _(source.field.label) : source.field.key;
        /* Translators: an edit in the history, with the label of a field. */
        return change->text ? g_strdup_printf(_("Set %s"), name)
                            : g_strdup_printf(_("Reset %s"), name);
    }
    return g_strdup(change->label);
}

static bool run(SlipEditor *editor, SlipSubject subject, Change change, GError **error)
{
    g_autofree char *name = g_strstrip(g_strdup(change.name ? change.name : ""));
    change.name = name;

    slip_editor_finish_gesture(editor);
    g_autoptr(SlipSubjects) subjects = slip_subjects_new(editor, subject);
    g_autofree char *label = step_label(subjects, &change);

    for (guint i = 0; i < subjects->things->len; i++) {
        SlipThing *thing = subjects->things->pdata[i];
        if (thing->is_locked)
            return slip_refuse(error, _("Objects on a locked layer cannot be changed."));
        if (!change.apply(&change, thing, error))
            return false;
    }
    if (!slip_subjects_check(subjects, error))
        return false;

    g_autofree char *what = g_strdup_printf("%d %s", subject, change.row_id);
    g_autofree char *merge_key = change.merges ? slip_editor_merge_key(editor, what) : NULL;
    slip_document_begin(editor->document, label);
    slip_subjects_store(subjects);
    slip_document_commit_merging(editor->document, merge_key);
    return true;
}

static void append(SlipProperties **properties, const char *name, SlipPropertyType type)
{
    SlipProperty *property = slip_property_new(name, SLIP_PROPERTY_STRING, "");
    slip_property_retype(property, type);
    slip_properties_append(properties, property);
}

static bool apply_value(const Change *change, SlipThing *thing, GError **error)
{
    SlipRowSource source;

    /* Of several subjects, some may not have had this custom property. */
    if (!slip_row_source_find(&source, thing, change->row_id) && change->text &&
        g_str_has_prefix(change->row_id, SLIP_PROPERTY_ROW_PREFIX ":")) {
        append(thing->properties, source.name, change->type);
        thing->is_changed = true;
    }
    return !slip_row_source_find(&source, thing, change->row_id) ||
           slip_row_source_set(&source, change->text, error);
}

bool slip_inspector_set(SlipEditor *editor, SlipSubject subject, const char *row_id,
                        const char *text, bool merge, GError **error)
{
    g_autoptr(SlipInspection) inspection = slip_inspect(editor, subject);
    const SlipRow *row = slip_inspection_find(inspection, row_id);
    if (!row)
        return slip_refuse(error, _("What is selected has no such field."));

    Change change = {NULL, row_id, apply_value, text, NULL, row->property_type, merge};
    return run(editor, subject, change, error);
}

void slip_inspector_reset(SlipEditor *editor, SlipSubject subject, const char *row_id)
{
    bool removes = g_str_has_prefix(row_id, SLIP_PROPERTY_ROW_PREFIX);
    Change change = {
        .label = removes ? _("Remove Property") : NULL, .row_id = row_id, .apply = apply_value};
    g_autoptr(GError) error = NULL;

    if (!run(editor, subject, change, &error))
        slip_editor_tell(editor, "%s", error->message);
}

/* `thing` is NULL for a member, which may have the name of a field. */
static bool require_free_name(const SlipThing *thing, const SlipProperties *siblings,
                              const char *name, GError **error)
{
    if (*name == '\0')
        return slip_refuse(error, _("A property needs a name."));
    if (slip_properties_find(siblings, name) || (thing && slip_thing_field(thing, name, NULL)))
        return slip_refuse(error, _("There is already a property or field named “%s”."), name);
    return true;
}

static bool apply_add(const Change *change, SlipThing *thing, GError **error)
{
    if (!require_free_name(thing, *thing->properties, change->name, error))
        return false;

    append(thing->properties, change->name, change->type);
    thing->is_changed = true;
    return true;
}

static bool find_custom(SlipRowSource *source, SlipThing *thing, const Change *change)
{
    return slip_row_source_find(source, thing, change->row_id) && !source->attribute &&
           !source->group;
}

static bool apply_rename(const Change *change, SlipThing *thing, GError **error)
{
    SlipRowSource source;
    if (!find_custom(&source, thing, change) || g_str_equal(source.property->name, change->name))
        return true;
    if (*source.property->name == '\0')
        return slip_refuse(error, _("The items of a list have no names."));

    /* Nameless for a moment, it does not clash with itself in another letter case. */
    SlipProperties *siblings = NULL;
    SlipProperty *property = slip_row_source_own_property(&source, &siblings);
    *property->name = '\0';
    if (!require_free_name(source.depth == 0 ? thing : NULL, siblings, change->name, error))
        return false;

    slip_replace_text(&property->name, change->name);
    return true;
}

static bool apply_retype(const Change *change, SlipThing *thing, GError **error)
{
    SlipRowSource source;
    if (find_custom(&source, thing, change) && source.property->type != change->type)
        slip_property_retype(slip_row_source_own_property(&source, NULL), change->type);
    return true;
}

static bool apply_add_member(const Change *change, SlipThing *thing, GError **error)
{
    SlipRowSource source;
    if (!find_custom(&source, thing, change) || !slip_property_has_members(source.property))
        return true;
    if (source.depth >= SLIP_LIMIT_NESTING / 2)
        return slip_fail(error, SLIP_ERROR_LIMIT, SLIP_NOWHERE,
                         _("Properties cannot be nested any deeper."));

    bool is_list = source.property->type == SLIP_PROPERTY_LIST;
    if (!is_list && !require_free_name(NULL, source.property->members, change->name, error))
        return false;

    append(&slip_row_source_own_property(&source, NULL)->members, is_list ? "" : change->name,
           change->type);
    return true;
}

bool slip_inspector_add_property(SlipEditor *editor, SlipSubject subject, const char *name,
                                 SlipPropertyType type, GError **error)
{
    Change change = {_("Add Property"), "", apply_add, .name = name, .type = type};
    return run(editor, subject, change, error);
}

bool slip_inspector_rename_property(SlipEditor *editor, SlipSubject subject, const char *row_id,
                                    const char *name, GError **error)
{
    Change change = {_("Rename Property"), row_id, apply_rename, .name = name};
    return run(editor, subject, change, error);
}

bool slip_inspector_retype_property(SlipEditor *editor, SlipSubject subject, const char *row_id,
                                    SlipPropertyType type, GError **error)
{
    Change change = {_("Change Property Type"), row_id, apply_retype, .type = type};
    return run(editor, subject, change, error);
}

bool slip_inspector_add_member(SlipEditor *editor, SlipSubject subject, const char *row_id,
                               const char *name, SlipPropertyType type, GError **error)
{
    Change change = {_("Add Property"), row_id, apply_add_member, .name = name, .type = type};
    return run(editor, subject, change, error);
}
