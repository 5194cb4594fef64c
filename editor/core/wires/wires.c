#include "core/wires/wires.h"

#include "base/text.h"
#include "core/edit/names.h"
#include "game/scripts.h"

/* One end of any number of wires. */
typedef struct {
    SlipWireKind kind;
    bool is_input;    /* a variable that is read */
    char *name;       /* of the variable, or of the object that an action names */
    guint32 target;   /* of a link */
    const char *word; /* of the action, or the link's key; interned */
} Port;

/* An object that has ports, or else a layer, whose `id` and `whole` are 0. */
typedef struct {
    guint32 id, whole;
    GArray *ports;
    guint32 layer_id;
} Node;

typedef struct {
    GPtrArray *nodes; /* in the order of the map */
    GHashTable *by_id;
} Index;

typedef struct {
    SlipItem item;
    GArray *ports;
} Scan;

static void clear_port(void *port)
{
    g_free(((Port *)port)->name);
}

static void add_ports(const SlipScriptUse *use, void *data)
{
    const Scan *scan = data;
    bool is_overridden = use->owner == SLIP_OWNER_TYPE && !use->state &&
                         slip_schema_find(&slip_instance_stats_schema, use->key) &&
                         slip_item_value(scan->item, use->key).property;
    g_autoptr(SlipScript) script = is_overridden ? NULL : slip_script_use_parse(use);

    for (guint i = 0; script && i < script->mentions->len; i++) {
        const SlipMention *mention = &g_array_index(script->mentions, SlipMention, i);
        Port port = {SLIP_WIRE_VARIABLE, .is_input = !mention->is_set};

        if (mention->kind == SLIP_ARGUMENT_OBJECT) {
            SlipVerb verb =
                g_array_index(script->statements, SlipStatement, mention->statement).verb;
            port = (Port){SLIP_WIRE_ACTION, .word = g_intern_string(slip_verbs[verb].word)};
        } else if (mention->kind != SLIP_ARGUMENT_VARIABLE) {
            continue;
        }
        port.name = g_strdup(mention->name);
        g_array_append_val(scan->ports, port);
    }
}

static void add_links(const Scan *scan, const SlipSchema *schema)
{
    for (size_t i = 0; schema && i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        const SlipProperty *link = field->kind == SLIP_FIELD_OBJECT
                                       ? slip_item_value(scan->item, field->key).property
                                       : NULL;
        gint64 target = 0;
        if (link && slip_parse_integer(link->value, &target) && target > 0) {
            Port port = {SLIP_WIRE_LINK, .target = target, .word = g_intern_string(field->key)};
            g_array_append_val(scan->ports, port);
        }
    }
}

static GArray *scan_object(const SlipMap *map, const SlipLayer *layer, const SlipObject *object)
{
    Scan scan = {slip_object_item(map, layer, object), g_array_new(FALSE, FALSE, sizeof(Port))};
    const SlipClass *class = slip_object_class(map, object);
    const SlipEntityType *type = slip_item_entity_type(scan.item);

    g_array_set_clear_func(scan.ports, clear_port);
    slip_object_visit_scripts(scan.item, add_ports, &scan);
    add_links(&scan, class ? &class->schema : NULL);
    if (type) {
        slip_type_visit_scripts(type, add_ports, &scan);
        add_links(&scan, type->behaviour);
    }
    return scan.ports;
}

static GArray *scan_layer(const SlipMap *map, const SlipLayer *layer)
{
    Scan scan = {slip_layer_item(map, layer), g_array_new(FALSE, FALSE, sizeof(Port))};

    g_array_set_clear_func(scan.ports, clear_port);
    slip_layer_visit_scripts(scan.item, add_ports, &scan);
    return scan.ports;
}

static void free_node(void *data)
{
    g_array_unref(((Node *)data)->ports);
    g_free(data);
}

/* Takes its ports. */
static void add_node(const Index *index, Node node)
{
    if (node.ports->len == 0) {
        g_array_unref(node.ports);
        return;
    }
    Node *added = g_memdup2(&node, sizeof node);
    g_ptr_array_add(index->nodes, added);
    g_hash_table_insert(index->by_id, GUINT_TO_POINTER(node.id), added);
}

static void *make_index(SlipDocument *document)
{
    const SlipMap *map = slip_document_map(document);
    Index index = {g_ptr_array_new_with_free_func(free_node), g_hash_table_new(NULL, NULL)};

    SLIP_FOR_EACH_LAYER (layer, map) {
        add_node(&index, (Node){.ports = scan_layer(map, layer), .layer_id = layer->id});
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            add_node(&index, (Node){object->id, slip_document_whole_of(document, object->id),
                                    .ports = scan_object(map, layer, object)});
        }
    }
    return g_memdup2(&index, sizeof index);
}

static bool same_ports(const GArray *a, const GArray *b)
{
    for (guint i = 0; i < MIN(a->len, b->len); i++) {
        const Port *first = &g_array_index(a, Port, i), *second = &g_array_index(b, Port, i);
        if (first->is_input != second->is_input || first->target != second->target ||
            first->word != second->word || g_strcmp0(first->name, second->name) != 0)
            return false;
    }
    return a->len == b->len;
}

/* Moving objects about leaves the index as it is, so a drag does not scan the level. */
static bool is_index_stale(const void *value, const SlipDocument *document,
                           const SlipChange *change)
{
    const Index *index = value;

    for (guint i = 0; i < change->objects->len; i++) {
        guint32 id = g_array_index(change->objects, guint32, i);
        const Node *node = g_hash_table_lookup(index->by_id, GUINT_TO_POINTER(id));
        const SlipLayer *layer = NULL;
        const SlipObject *object = slip_document_object(document, id, &layer);
        if (!object)
            return true;

        g_autoptr(GArray) ports = scan_object(slip_document_map(document), layer, object);
        if (node ? !same_ports(ports, node->ports) ||
                       node->whole != slip_document_whole_of(document, id)
                 : ports->len > 0)
            return true;
    }
    return false;
}

static void free_index(void *data)
{
    g_ptr_array_unref(((Index *)data)->nodes);
    g_hash_table_unref(((Index *)data)->by_id);
    g_free(data);
}

static const SlipDerivedKind index_kind = {
    make_index, SLIP_CHANGED_LAYERS | SLIP_CHANGED_TILESETS | SLIP_CHANGED_FILES, is_index_stale,
    free_index};

typedef struct {
    SlipDocument *document;
    const Index *index;
    GHashTable *chosen; /* the ids of wholes */
    GHashTable *found;  /* a name → the id of the one object that has it, or 0 */
    GArray *wires;
} Query;

static bool is_chosen(const Query *query, guint32 whole)
{
    return g_hash_table_contains(query->chosen, GUINT_TO_POINTER(whole));
}

/* It copies the label. */
static void add_wire(const Query *query, SlipWire wire)
{
    if (wire.from == wire.to || query->wires->len >= SLIP_MOST_WIRES ||
        !(is_chosen(query, wire.from) || is_chosen(query, wire.to)) ||
        !(wire.layer_id || slip_document_object(query->document, wire.to, NULL)))
        return;

    for (guint i = 0; i < query->wires->len; i++) {
        const SlipWire *other = &g_array_index(query->wires, SlipWire, i);
        if (other->kind == wire.kind && other->from == wire.from && other->to == wire.to &&
            other->layer_id == wire.layer_id && slip_name_equal(other->label, wire.label))
            return;
    }
    wire.label = g_strdup(wire.label);
    g_array_append_val(query->wires, wire);
}

static void follow_variable(const Query *query, const Node *node, const Port *port)
{
    const GPtrArray *nodes = query->index->nodes;

    for (guint i = 0; i < nodes->len && query->wires->len < SLIP_MOST_WIRES; i++) {
        const Node *other = nodes->pdata[i];
        const Node *from = port->is_input ? other : node, *to = port->is_input ? node : other;
        for (guint j = 0; j < other->ports->len; j++) {
            const Port *end = &g_array_index(other->ports, Port, j);
            if (end->kind == SLIP_WIRE_VARIABLE && end->is_input != port->is_input &&
                slip_name_equal(end->name, port->name))
                add_wire(query, (SlipWire){SLIP_WIRE_VARIABLE, from->whole, to->whole, port->name,
                                           to->layer_id});
        }
    }
}

static void follow_port(const Query *query, const Node *node, const Port *port)
{
    guint32 target = port->kind == SLIP_WIRE_ACTION
                         ? GPOINTER_TO_UINT(g_hash_table_lookup(query->found, port->name))
                         : port->target;

    if (port->kind != SLIP_WIRE_VARIABLE)
        add_wire(query, (SlipWire){port->kind, node->whole,
                                   slip_document_whole_of(query->document, target),
                                   .label = (char *)port->word});
    else if (is_chosen(query, node->whole))
        follow_variable(query, node, port);
}

static GHashTable *index_names(const SlipMap *map)
{
    GHashTable *ids = slip_name_table_new();

    SLIP_FOR_EACH_LAYER (layer, map) {
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            const SlipObject *object = layer->objects->pdata[i];
            if (*object->name && !slip_name_equal(object->name, SLIP_PLAYER_WORD))
                g_hash_table_insert(
                    ids, object->name,
                    GUINT_TO_POINTER(g_hash_table_contains(ids, object->name) ? 0 : object->id));
        }
    }
    return ids;
}

static void clear_wire(void *wire)
{
    g_free(((SlipWire *)wire)->label);
}

GArray *slip_document_wires(SlipDocument *document, const GArray *ids)
{
    GArray *wires = g_array_new(FALSE, FALSE, sizeof(SlipWire));
    g_array_set_clear_func(wires, clear_wire);
    const Index *index = ids->len > 0 ? slip_document_derive(document, &index_kind) : NULL;
    if (!index || index->nodes->len == 0)
        return wires;

    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) found = index_names(slip_document_map(document));
    Query query = {document, index, chosen, found, wires};
    for (guint i = 0; i < ids->len; i++)
        g_hash_table_add(chosen, GUINT_TO_POINTER(slip_document_whole_of(
                                     document, g_array_index(ids, guint32, i))));

    for (guint i = 0; i < index->nodes->len; i++) {
        const Node *node = index->nodes->pdata[i];
        for (guint j = 0; j < node->ports->len; j++)
            follow_port(&query, node, &g_array_index(node->ports, Port, j));
    }
    return wires;
}
