#include "core/entities/states.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/input.h"
#include "core/edit/side_files.h"
#include "core/entities/state_names.h"
#include "core/entities/type_edit.h"
#include "core/entities/type_list.h"

#define USUAL_CONDITION "self.time >= 2"

static const SlipEntityType *find_form(SlipDocument *document, SlipFormName form)
{
    return slip_entity_type_in_state(
        slip_entity_types_find(slip_document_entity_types(document), form.type), form.state);
}

static bool require_free(const SlipEntityType *type, const char *name, GError **error)
{
    const char *taken = slip_entity_type_in_state(type, name)->state;
    return !taken || slip_refuse(error, _("“%s” already has a state “%s”."), type->name, taken);
}

static bool require_own(const SlipEntityType *state, GError **error)
{
    const SlipEntityType *origin = slip_state_origin(state);
    if (origin->is_inherited)
        return slip_refuse(
            error, _("The state “%s” is built in. It can be changed, but not renamed or deleted."),
            state->state);
    return origin == state ||
           slip_refuse(error, _("The state “%s” comes from “%s”. Rename or delete it there."),
                       state->state, origin->name);
}

bool slip_edit_add_state(SlipDocument *document, const char *type, const char *name, GError **error)
{
    SlipFormName form = {.type = type};
    SlipTypeEdit edit;
    if (!require_free(find_form(document, form), name, error) ||
        !slip_type_edit_begin(&edit, document, form, error))
        return false;
    slip_type_entries_add(&edit.entry->states, name);
    return slip_type_edit_finish(&edit, _("Add State"), error);
}

/* Nor may a type that inherits the state have one of the new name. */
static bool require_free_in_heirs(SlipDocument *document, const SlipEntityType *state,
                                  const char *name, GError **error)
{
    const GPtrArray *types = slip_document_entity_types(document)->types;
    for (guint i = 0; !slip_name_equal(state->state, name) && i < types->len; i++) {
        const SlipEntityType *same = slip_entity_type_in_state(types->pdata[i], state->state);
        if (same->state && slip_state_origin(same) == state &&
            !require_free(types->pdata[i], name, error))
            return false;
    }
    return true;
}

bool slip_edit_rename_state(SlipDocument *document, SlipFormName state, const char *name,
                            GError **error)
{
    const SlipEntityType *form = find_form(document, state);
    return require_own(form, error) && require_free_in_heirs(document, form, name, error) &&
           slip_edit_replace_state_name(document, state, name, _("Rename State"), error);
}

bool slip_edit_delete_state(SlipDocument *document, SlipFormName state, GError **error)
{
    return require_own(find_form(document, state), error) &&
           slip_edit_replace_state_name(document, state, NULL, _("Delete State"), error);
}

bool slip_edit_start_in_state(SlipDocument *document, SlipFormName state, GError **error)
{
    SlipTypeEdit edit;
    if (!slip_type_edit_begin(&edit, document, (SlipFormName){.type = state.type}, error))
        return false;
    slip_properties_set(&edit.entry->settings, SLIP_SETTING_START_STATE, SLIP_PROPERTY_STRING,
                        state.state);
    return slip_type_edit_finish(&edit, _("Change First State"), error);
}

GArray *slip_state_rules(const SlipEntityType *state)
{
    return state->next ? slip_state_rules_copy(state->next) : slip_state_rules_new();
}

static bool store_rules(SlipDocument *document, SlipFormName state, const GArray *rules,
                        const char *label, GError **error)
{
    SlipTypeEdit edit;
    if (!slip_type_edit_begin(&edit, document, state, error))
        return false;

    /* An empty list says something only where it takes inherited rules away. */
    bool is_needless = rules && rules->len == 0 && !edit.type->is_inherited;
    g_clear_pointer(&edit.entry->next, g_array_unref);
    edit.entry->next = slip_state_rules_copy(is_needless ? NULL : rules);
    return slip_type_edit_finish(&edit, label, error);
}

bool slip_edit_set_rules(SlipDocument *document, SlipFormName state, const GArray *rules,
                         GError **error)
{
    return store_rules(document, state, rules, _("Change Rules"), error);
}

bool slip_edit_add_rule(SlipDocument *document, SlipFormName state, const char *target,
                        GError **error)
{
    g_autoptr(GArray) rules = slip_state_rules(find_form(document, state));
    SlipStateRule rule = {.when = g_strdup(USUAL_CONDITION), .state = g_strdup(target)};
    g_array_append_val(rules, rule);
    return store_rules(document, state, rules, _("Add Rule"), error);
}
