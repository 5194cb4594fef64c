/* Takes a wire out of the scripts at its ends. */
#include "core/wires/wires.h"

#include "base/text.h"
#include "core/edit/names.h"
#include "core/edit/objects.h"
#include "core/edit/scripts.h"

/* What goes from the scripts of one end. */
typedef struct {
    SlipArgumentKind kind;
    GHashTable *names;
    bool is_set;
    const char *word; /* of the actions that go, or NULL for any */
} Cut;

typedef struct {
    guint32 id;
    const char *key;
    char *text; /* NULL takes the property away */
} Remainder;

typedef struct {
    Cut cut;
    SlipItem item;
    GArray *remainders;
    const char *obstacle; /* the key of a script that cannot be cut */
} Cutting;

static bool is_cut(const Cut *cut, const SlipScript *script, const SlipMention *mention)
{
    if (mention->kind != cut->kind || mention->is_set != cut->is_set ||
        !g_hash_table_contains(cut->names, mention->name))
        return false;
    return !cut->word ||
           g_str_equal(
               slip_verbs[g_array_index(script->statements, SlipStatement, mention->statement).verb]
                   .word,
               cut->word);
}

static bool holds_cut(const Cut *cut, const SlipScript *script, SlipTextRange range)
{
    for (guint i = 0; i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        if (mention->range.start >= range.start && mention->range.end <= range.end &&
            is_cut(cut, script, mention))
            return true;
    }
    return false;
}

/* A condition without the clauses that mention the variable, or NULL. `parts` owns what is new. */
static const SlipExpression *prune(const Cut *cut, const SlipScript *script,
                                   const SlipExpression *expression, GPtrArray *parts)
{
    SlipOperator kind = expression->kind;
    if (kind != SLIP_OPERATOR_AND && kind != SLIP_OPERATOR_OR && kind != SLIP_OPERATOR_NOT)
        return holds_cut(cut, script, expression->range) ? NULL : expression;

    SlipExpression rest = {kind, .left = prune(cut, script, expression->left, parts)};
    if (expression->right)
        rest.right = prune(cut, script, expression->right, parts);
    if (!rest.left || (expression->right && !rest.right))
        return rest.left ? rest.left : rest.right;

    g_ptr_array_add(parts, g_memdup2(&rest, sizeof rest));
    return parts->pdata[parts->len - 1];
}

static char *print_rest(const Cut *cut, const SlipScript *script, const char *text)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    if (script->expression) {
        const SlipExpression *rest = prune(cut, script, script->expression, parts);
        return rest ? slip_expression_print(rest) : g_strdup("");
    }

    for (guint i = 0; i < script->statements->len; i++) {
        SlipTextRange range = g_array_index(script->statements, SlipStatement, i).range;
        if (!holds_cut(cut, script, range))
            g_ptr_array_add(parts, g_strndup(text + range.start, range.end - range.start));
    }
    g_ptr_array_add(parts, NULL);
    return g_strjoinv(strchr(text, '\n') ? "\n" : "; ", (char **)parts->pdata);
}

/* Whether an object would have a script under this key even with none of its own. */
static bool inherits(SlipItem item, const SlipScriptUse *use)
{
    g_autoptr(SlipObject) bare = slip_object_copy(item.object);
    const SlipField *stat = slip_schema_find(&slip_instance_stats_schema, use->key);
    g_autofree char *of_type = stat && use->type ? slip_field_get(stat, &use->type->stats) : NULL;

    slip_properties_remove(bare->properties, use->key);
    item.object = bare;
    return slip_item_value(item, use->key).property || (of_type && *of_type);
}

static void cut_script(const SlipScriptUse *use, void *data)
{
    Cutting *cutting = data;
    bool is_types = use->owner == SLIP_OWNER_TYPE;
    bool can_override = slip_schema_find(&slip_instance_stats_schema, use->key) && !use->state;
    if (is_types && can_override && slip_item_value(cutting->item, use->key).property)
        return;

    g_autofree char *text = slip_script_use_text(use, cutting->item.map->path);
    g_autoptr(SlipScript) script = slip_script_parse(use->kind, text, NULL);
    if (!script || !holds_cut(&cutting->cut, script, (SlipTextRange){0, strlen(text)}))
        return;
    if (use->kind == SLIP_SCRIPT_MESSAGE || (is_types && !can_override)) {
        cutting->obstacle = use->field->key;
        return;
    }

    Remainder rest = {cutting->item.object->id, use->field->key,
                      print_rest(&cutting->cut, script, text)};
    if (!*rest.text && !inherits(cutting->item, use))
        g_clear_pointer(&rest.text, g_free);
    g_array_append_val(cutting->remainders, rest);
}

static void clear_remainder(void *remainder)
{
    g_free(((Remainder *)remainder)->text);
}

static GArray *list_with_parts(SlipDocument *document, guint32 id)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(guint32));
    slip_document_add_parts(document, g_array_append_val(ids, id));
    return ids;
}

static bool require_unlocked(SlipItem item, GError **error)
{
    g_autofree char *title = slip_object_title(item.map, item.object);
    return !slip_layer_effect(item.layer).locked ||
           slip_refuse(error, _("“%s” is on a locked layer."), title);
}

static bool cut_end(SlipDocument *document, guint32 whole, Cut cut, GError **error)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GArray) ids = list_with_parts(document, whole);
    g_autoptr(GArray) remainders = g_array_new(FALSE, FALSE, sizeof(Remainder));
    g_array_set_clear_func(remainders, clear_remainder);

    for (guint i = 0; i < ids->len; i++) {
        const SlipLayer *layer = NULL;
        const SlipObject *object =
            slip_document_object(document, g_array_index(ids, guint32, i), &layer);
        Cutting cutting = {cut, slip_object_item(map, layer, object), .remainders = remainders};
        const SlipEntityType *type = slip_item_entity_type(cutting.item);
        g_autofree char *title = slip_object_title(map, object);

        slip_object_visit_scripts(cutting.item, cut_script, &cutting);
        if (type)
            slip_type_visit_scripts(type, cut_script, &cutting);
        if (cutting.obstacle)
            return slip_refuse(error,
                               _("This wire comes from “%s” of “%s”, or of its type. Change "
                                 "it there."),
                               cutting.obstacle, title);
        if (!require_unlocked(cutting.item, error))
            return false;
    }
    for (guint i = 0; i < remainders->len; i++) {
        const Remainder *rest = &g_array_index(remainders, Remainder, i);
        slip_edit_set_script(document, SLIP_OWNER_OBJECT, rest->id, rest->key, rest->text);
    }
    return true;
}

static void cut_layer(SlipDocument *document, guint32 id, Cut cut)
{
    const char *key = slip_presence_schema.fields[0].key;
    SlipItem item = slip_layer_item(slip_document_map(document), slip_document_layer(document, id));
    SlipItemValue when = item.layer ? slip_item_value(item, key) : (SlipItemValue){0};
    g_autoptr(SlipScript) script =
        when.property ? slip_script_parse(SLIP_SCRIPT_EXPRESSION, when.property->value, NULL)
                      : NULL;
    if (!script)
        return;

    g_autofree char *rest = print_rest(&cut, script, when.property->value);
    slip_edit_set_script(document, SLIP_OWNER_LAYER, id, key,
                         *rest || when.source != SLIP_FROM_ITSELF ? rest : NULL);
}

/* Whether anything outside `scope`, which it takes, uses the variable in this way. */
static bool do_others(SlipDocument *document, SlipScope *scope, const char *variable,
                      SlipNameUse use)
{
    g_auto(SlipNameUses) uses = slip_document_name_uses(document, SLIP_ARGUMENT_VARIABLE, scope);
    slip_scope_free(scope);
    return GPOINTER_TO_UINT(g_hash_table_lookup(uses.outside, variable)) & use;
}

static SlipScope *scope_of_whole(SlipDocument *document, guint32 id)
{
    g_autoptr(GArray) ids = list_with_parts(document, id);
    return slip_scope_of_objects(ids);
}

/* Where both ends have other wires on the variable, it is the reader that gives them up. */
static bool cut_variable(SlipDocument *document, const SlipWire *wire, GError **error)
{
    SlipScope *reader =
        wire->layer_id ? slip_scope_of_layer(wire->layer_id) : scope_of_whole(document, wire->to);
    reader->is_layer_alone = true;
    bool has_other_readers = do_others(document, reader, wire->label, SLIP_NAME_READ);
    bool has_other_setters =
        do_others(document, scope_of_whole(document, wire->from), wire->label, SLIP_NAME_SET);
    g_autoptr(GHashTable) names = slip_name_table_new();
    g_hash_table_add(names, wire->label);
    Cut setting = {SLIP_ARGUMENT_VARIABLE, names, .is_set = true};
    Cut reading = {SLIP_ARGUMENT_VARIABLE, names, .is_set = false};

    if (!has_other_readers && !cut_end(document, wire->from, setting, error))
        return false;
    if (has_other_setters && !has_other_readers)
        return true;
    if (!wire->layer_id)
        return cut_end(document, wire->to, reading, error);
    cut_layer(document, wire->layer_id, reading);
    return true;
}

static bool cut_action(SlipDocument *document, const SlipWire *wire, GError **error)
{
    g_autoptr(GArray) ids = list_with_parts(document, wire->to);
    g_autoptr(GHashTable) names = slip_name_table_new();

    for (guint i = 0; i < ids->len; i++)
        g_hash_table_add(
            names, slip_document_object(document, g_array_index(ids, guint32, i), NULL)->name);
    return cut_end(document, wire->from, (Cut){SLIP_ARGUMENT_OBJECT, names, .word = wire->label},
                   error);
}

static bool cut_link(SlipDocument *document, const SlipWire *wire, GError **error)
{
    const SlipMap *map = slip_document_map(document);
    g_autoptr(GArray) ids = list_with_parts(document, wire->from);

    for (guint i = 0; i < ids->len; i++) {
        const SlipLayer *layer = NULL;
        const SlipObject *object =
            slip_document_object(document, g_array_index(ids, guint32, i), &layer);
        gint64 target = 0;
        slip_parse_integer(slip_object_text(map, object, wire->label), &target);
        if (slip_document_whole_of(document, (guint32)target) != wire->to)
            continue;
        if (!require_unlocked(slip_object_item(map, layer, object), error))
            return false;

        SlipObject *copy = slip_object_copy(object);
        slip_properties_remove(copy->properties, wire->label);
        if (*slip_object_text(map, copy, wire->label))
            slip_properties_set(&copy->properties, wire->label, SLIP_PROPERTY_OBJECT, "0");
        slip_edit_replace_object(document, copy);
    }
    return true;
}

bool slip_edit_disconnect(SlipDocument *document, const SlipWire *wire, GError **error)
{
    static bool (*const cuts[])(SlipDocument *, const SlipWire *, GError **) = {
        [SLIP_WIRE_VARIABLE] = cut_variable,
        [SLIP_WIRE_ACTION] = cut_action,
        [SLIP_WIRE_LINK] = cut_link,
    };

    slip_document_begin(document, _("Remove Wire"));
    bool is_gone = cuts[wire->kind](document, wire, error);
    if (is_gone)
        slip_document_commit(document);
    else
        slip_document_roll_back(document);
    return is_gone;
}
