#include "core/entities/type_edit.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/input.h"
#include "core/edit/side_files.h"
#include "core/entities/type_list.h"

bool slip_type_edit_begin(SlipTypeEdit *edit, SlipDocument *document, SlipFormName form,
                          GError **error)
{
    const SlipEntityType *type =
        slip_entity_types_find(slip_document_entity_types(document), form.type);
    *edit = (SlipTypeEdit){
        .document = document,
        .type = slip_entity_type_in_state(type, form.state),
        .file = slip_document_load_entity_file(document, error),
    };
    if (!edit->file)
        return false;

    SlipTypeEntry *entry = edit->entry = slip_entity_file_ensure(edit->file, type->name);
    if (slip_entity_type_came_later(type))
        slip_replace_text(&entry->base, type->name);
    if (edit->type->state)
        edit->entry = slip_type_entries_find(entry->states, form.state);
    if (!edit->entry)
        edit->entry = slip_type_entries_add(&entry->states, edit->type->state);
    return true;
}

static bool says_nothing(const SlipTypeEntry *entry)
{
    bool has_base = *entry->base && !slip_name_equal(entry->base, entry->name);
    return !has_base && !entry->drops && !entry->next && !slip_properties_count(entry->settings) &&
           (!entry->states || entry->states->len == 0);
}

bool slip_type_edit_finish(SlipTypeEdit *edit, const char *label, GError **error)
{
    g_autoptr(SlipEntityFile) file = edit->file;
    const SlipEntityType *type = edit->type;
    SlipTypeEntry *entry = slip_entity_file_find(file, type->name);
    if (type->is_inherited && says_nothing(edit->entry))
        g_ptr_array_remove(entry->states, edit->entry);
    if (type->built_in && says_nothing(entry))
        g_ptr_array_remove(file->types, entry);
    return slip_edit_store_sound_types(edit->document, label, file, error);
}
