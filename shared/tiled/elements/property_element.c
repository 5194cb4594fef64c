/* Custom properties.
 *
 * JSON gives the members of a class as bare values, so that a colour looks like a string and 2.0
 * like an int. Where a member's type cannot be told from its value, we add a "membertypes" key
 * beside the value, which Tiled ignores. */

#include "tiled/elements/elements.h"

#include "base/i18n.h"
#include "base/limit.h"
#include "base/text.h"
#include "tiled/references.h"
#include "tiled/syntax.h"
#include "tiled/tiled.h"

#include <string.h>

static const char *const type_keywords[] = {"string", "int",    "float", "bool", "color",
                                            "file",   "object", "class", "list", NULL};

static const SlipCollection property_collection = {"properties", "property", "properties"};
static const SlipCollection item_collection = {"value", "item", NULL};

static SlipProperty *read_property(SlipReader *reader, SlipNode *node, bool is_named, int depth);
static void read_members(SlipReader *reader, SlipNode *values, SlipNode *types, int depth,
                         SlipProperties **members);
static void write_property(SlipWriter *writer, SlipNode *node, const SlipProperty *property,
                           bool is_named);

static bool is_number(const SlipProperty *property)
{
    return property->type == SLIP_PROPERTY_INT || property->type == SLIP_PROPERTY_FLOAT ||
           property->type == SLIP_PROPERTY_OBJECT;
}

/* The usual spelling of a value, or NULL when it is not one of this type. */
static const char *clean_value(SlipPropertyType type, const char *text,
                               char buffer[SLIP_NUMBER_TEXT_SIZE])
{
    gint64 integer = 0;
    double number = 0;
    bool truth = false;
    SlipColor color;

    switch (type) {
    case SLIP_PROPERTY_INT:
    case SLIP_PROPERTY_OBJECT:
        if (slip_is_json_number(text) && !strpbrk(text, ".eE"))
            return text;
        return slip_parse_integer(text, &integer) ? slip_format_number(buffer, (double)integer)
                                                  : NULL;
    case SLIP_PROPERTY_FLOAT:
        if (!slip_parse_number(text, &number))
            return NULL;
        return slip_is_json_number(text) ? text : slip_format_number(buffer, number);
    case SLIP_PROPERTY_BOOL:
        if (!slip_parse_bool(text, &truth))
            return NULL;
        return truth ? "true" : "false";
    case SLIP_PROPERTY_COLOR:
        return slip_color_parse(text, &color) ? text : NULL;
    default:
        return text;
    }
}

void slip_report_if_mistyped(SlipProblems *problems, SlipPlace place, const SlipProperty *property)
{
    char buffer[SLIP_NUMBER_TEXT_SIZE];
    if (*property->value && !clean_value(property->type, property->value, buffer))
        slip_problems_add(
            problems, SLIP_SEVERITY_WARNING, place,
            _("The property “%s” is of type %s, which “%s” is not. Change one of them."),
            property->name, type_keywords[property->type], property->value);
}

/* A wrong value is kept as it is: it may be another program's, which we must not damage. */
static void set_value(SlipReader *reader, const SlipNode *node, SlipProperty *property,
                      const char *text)
{
    char buffer[SLIP_NUMBER_TEXT_SIZE];
    const char *clean = *text ? clean_value(property->type, text, buffer) : text;

    g_free(property->value);
    property->value = g_strdup(clean ? clean : text);
    if (!clean && slip_reader_may_warn(reader))
        slip_report_if_mistyped(reader->load->problems, slip_reader_place(reader, node), property);
}

static SlipPropertyType type_by_look(const SlipNode *value)
{
    if (!value || value->kind == SLIP_NODE_STRING)
        return SLIP_PROPERTY_STRING;
    if (value->kind == SLIP_NODE_RECORD)
        return SLIP_PROPERTY_CLASS;
    if (value->kind == SLIP_NODE_LIST)
        return SLIP_PROPERTY_LIST;
    if (!g_ascii_isalpha(*value->text))
        return strpbrk(value->text, ".eE") ? SLIP_PROPERTY_FLOAT : SLIP_PROPERTY_INT;
    return slip_node_is_null(value) ? SLIP_PROPERTY_STRING : SLIP_PROPERTY_BOOL;
}

/* A type that we do not know is left to become an extra. */
static SlipPropertyType read_type(SlipReader *reader, SlipNode *type, const SlipNode *value)
{
    int index = type && *type->text ? slip_find_keyword(type_keywords, type->text) : -1;

    if (index >= 0)
        return index;
    if (type && *type->text) {
        g_autofree char *hint = slip_keyword_hint(type_keywords, type->text);
        slip_reader_warn(reader, type, _("“%s” is not a type of property.%s"), type->text, hint);
        type->taken = false;
    }
    return type_by_look(value);
}

static bool check_depth(SlipReader *reader, const SlipNode *node, int depth)
{
    if (depth > SLIP_LIMIT_NESTING)
        slip_reader_fail(reader, node, SLIP_ERROR_LIMIT,
                         _("The nesting is deeper than the limit of %d."), SLIP_LIMIT_NESTING);
    return !reader->error;
}

static void read_json_list(SlipReader *reader, SlipNode *list, int depth, SlipProperties **items)
{
    SLIP_NODE_FOR_EACH (item, list) {
        if (slip_take_item(reader, list, item) && check_depth(reader, item, depth))
            slip_properties_append(items, read_property(reader, item, false, depth));
    }
}

/* `description` is the record that may hold "propertytype" and "membertypes", or NULL. */
static void read_json_value(SlipReader *reader, SlipNode *value, SlipNode *description, int depth,
                            SlipProperty *property)
{
    SlipPropertyType look = type_by_look(value);

    if (property->type == SLIP_PROPERTY_CLASS && look == SLIP_PROPERTY_CLASS) {
        SlipNode *types = description ? slip_take_record(reader, description, "membertypes") : NULL;
        read_members(reader, value, types, depth + 1, &property->members);
    } else if (property->type == SLIP_PROPERTY_LIST && look == SLIP_PROPERTY_LIST) {
        read_json_list(reader, value, depth + 1, &property->members);
    } else if (!slip_property_has_members(property) && slip_node_is_value(value)) {
        set_value(reader, value, property, slip_node_is_null(value) ? "" : value->text);
    } else {
        slip_reader_fail(reader, value, SLIP_ERROR_VALUE,
                         _("The value of the property “%s” is not of its type, %s."),
                         property->name, type_keywords[property->type]);
    }
}

/* Each entry of `types` is a type's name, or a record that describes one. */
static void read_members(SlipReader *reader, SlipNode *values, SlipNode *types, int depth,
                         SlipProperties **members)
{
    g_autoptr(GHashTable) types_by_name = slip_take_index(types);

    SLIP_NODE_FOR_EACH (value, values) {
        if (!check_depth(reader, value, depth))
            return;

        SlipNode *type = g_hash_table_lookup(types_by_name, value->name);
        SlipNode *description = type && !slip_node_is_value(type) ? type : NULL;
        if (description)
            type = slip_take_value(reader, description, "type");

        SlipProperty *member = slip_property_new(value->name, read_type(reader, type, value), "");
        member->line = value->line;
        if (description)
            member->custom_type =
                g_strdup(slip_take_string(reader, description, "propertytype", NULL));
        read_json_value(reader, value, description, depth, member);
        value->taken = value->finished = true;
        slip_properties_append(members, member);
    }
}

static void read_collection(SlipReader *reader, SlipNode *owner, const SlipCollection *collection,
                            int depth, SlipProperties **properties)
{
    g_autoptr(GPtrArray) nodes = slip_take_items(reader, owner, collection);
    bool is_named = collection == &property_collection;

    for (guint i = 0; i < nodes->len && check_depth(reader, nodes->pdata[i], depth); i++)
        slip_properties_append(properties, read_property(reader, nodes->pdata[i], is_named, depth));
}

static SlipProperty *read_property(SlipReader *reader, SlipNode *node, bool is_named, int depth)
{
    bool is_json = reader->format == SLIP_FORMAT_JSON;
    const char *name = is_named ? slip_take_string(reader, node, "name", NULL) : "";
    SlipNode *value = (is_json ? slip_take : slip_take_value)(reader, node, "value");
    SlipPropertyType type = read_type(reader, slip_take_value(reader, node, "type"), value);
    SlipProperty *property = slip_property_new(name ? name : "", type, "");

    if (!name)
        slip_fail_for_want_of(reader, node, "name");
    property->line = node->line;
    property->custom_type = g_strdup(slip_take_string(reader, node, "propertytype", NULL));
    if (is_json && value)
        read_json_value(reader, value, node, depth, property);
    else if (is_json && type == SLIP_PROPERTY_CLASS)
        read_json_value(reader, &(SlipNode){.kind = SLIP_NODE_RECORD}, node, depth, property);
    else if (type == SLIP_PROPERTY_CLASS)
        read_collection(reader, node, &property_collection, depth + 1, &property->members);
    else if (type == SLIP_PROPERTY_LIST)
        read_collection(reader, node, &item_collection, depth + 1, &property->members);
    else
        set_value(reader, node, property, value ? value->text : slip_take_content(reader, node));
    slip_keep_leftovers(reader, node, &property->extras);
    return property;
}

void slip_read_old_properties(SlipReader *reader, SlipNode *values, SlipNode *types,
                              SlipProperties **properties)
{
    read_members(reader, values, types, 1, properties);
}

void slip_read_properties(SlipReader *reader, SlipNode *owner, SlipProperties **properties)
{
    SlipNode *old = reader->format == SLIP_FORMAT_JSON ? slip_node_find(owner, "properties") : NULL;

    if (old && old->kind == SLIP_NODE_RECORD) {
        old->taken = true;
        read_members(reader, old, slip_take_record(reader, owner, "propertytypes"), 1, properties);
    } else {
        read_collection(reader, owner, &property_collection, 1, properties);
    }
}

static void write_collection(SlipWriter *writer, SlipNode *list, const SlipCollection *collection,
                             const SlipProperties *properties)
{
    for (guint i = 0; i < slip_properties_count(properties); i++)
        write_property(writer, slip_put_record(writer, list, collection->xml_item),
                       properties->pdata[i], collection == &property_collection);
}

static const char *value_to_write(SlipWriter *writer, const SlipProperty *property)
{
    char *moved = slip_property_move(property, writer->origin, writer->path);
    return moved ? slip_tree_take_text(writer->tree, moved) : property->value;
}

static void describe_type(SlipWriter *writer, SlipNode *node, const SlipProperty *property)
{
    slip_put_string(writer, node, "type", type_keywords[property->type]);
    if (property->custom_type)
        slip_put_string(writer, node, "propertytype", property->custom_type);
}

static bool type_shows(const SlipProperty *member)
{
    char buffer[SLIP_NUMBER_TEXT_SIZE];

    if (member->custom_type || !clean_value(member->type, member->value, buffer))
        return false;
    switch (member->type) {
    case SLIP_PROPERTY_COLOR:
    case SLIP_PROPERTY_FILE:
    case SLIP_PROPERTY_OBJECT:
        return false;
    case SLIP_PROPERTY_FLOAT:
        return strpbrk(member->value, ".eE") != NULL;
    case SLIP_PROPERTY_CLASS:
        for (guint i = 0; i < slip_properties_count(member->members); i++) {
            if (!type_shows(member->members->pdata[i]))
                return false;
        }
        return true;
    default:
        return true;
    }
}

static void write_member_types(SlipWriter *writer, SlipNode *node, const SlipProperties *members)
{
    SlipNode *types = NULL;

    for (guint i = 0; i < slip_properties_count(members); i++) {
        const SlipProperty *member = members->pdata[i];

        if (type_shows(member))
            continue;
        if (!types)
            types = slip_put_record(writer, node, "membertypes");

        SlipNode *description = slip_put_record(writer, types, member->name);
        describe_type(writer, description, member);
        if (member->type == SLIP_PROPERTY_CLASS)
            write_member_types(writer, description, member->members);
    }
}

static void write_json_value(SlipWriter *writer, SlipNode *parent, const char *key,
                             const SlipProperty *property)
{
    char buffer[SLIP_NUMBER_TEXT_SIZE];
    bool is_bare = is_number(property) || property->type == SLIP_PROPERTY_BOOL;
    const char *literal = is_bare ? clean_value(property->type, property->value, buffer) : NULL;

    if (property->type == SLIP_PROPERTY_CLASS) {
        SlipNode *record = slip_put_record(writer, parent, key);

        for (guint i = 0; i < slip_properties_count(property->members); i++) {
            const SlipProperty *member = property->members->pdata[i];
            write_json_value(writer, record, member->name, member);
        }
    } else if (property->type == SLIP_PROPERTY_LIST) {
        write_collection(writer, slip_put_list(writer, parent, key), &item_collection,
                         property->members);
    } else if (literal) {
        slip_tree_add(writer->tree, parent, SLIP_NODE_LITERAL, key,
                      slip_tree_copy_text(writer->tree, literal));
    } else {
        slip_put_string(writer, parent, key, value_to_write(writer, property));
    }
}

static void write_xml_value(SlipWriter *writer, SlipNode *node, const SlipProperty *property)
{
    if (property->type == SLIP_PROPERTY_CLASS)
        slip_write_properties(writer, node, property->members);
    else if (property->type == SLIP_PROPERTY_LIST)
        write_collection(writer, node, &item_collection, property->members);
    else if (strchr(property->value, '\n') && !property->extras)
        slip_put_content(writer, node, value_to_write(writer, property));
    else
        slip_put_string(writer, node, "value", value_to_write(writer, property));
}

static bool has_unknown_type(const SlipWriter *writer, const SlipProperty *property)
{
    const SlipExtras *extras = property->extras;

    for (guint i = 0; extras && extras->format == writer->format && i < extras->items->len; i++) {
        if (slip_name_equal(g_array_index(extras->items, SlipExtra, i).name, "type"))
            return true;
    }
    return false;
}

static void write_property(SlipWriter *writer, SlipNode *node, const SlipProperty *property,
                           bool is_named)
{
    bool is_json = writer->format == SLIP_FORMAT_JSON;

    if (is_named)
        slip_put_string(writer, node, "name", property->name);
    if (!has_unknown_type(writer, property) && (is_json || property->type != SLIP_PROPERTY_STRING))
        slip_put_string(writer, node, "type", type_keywords[property->type]);
    if (property->custom_type)
        slip_put_string(writer, node, "propertytype", property->custom_type);

    if (is_json)
        write_json_value(writer, node, "value", property);
    else
        write_xml_value(writer, node, property);
    if (is_json && property->type == SLIP_PROPERTY_CLASS)
        write_member_types(writer, node, property->members);
    slip_restore_leftovers(writer, node, property->extras);
}

void slip_write_properties(SlipWriter *writer, SlipNode *owner, const SlipProperties *properties)
{
    if (slip_properties_count(properties) > 0)
        write_collection(writer, slip_put_collection(writer, owner, &property_collection),
                         &property_collection, properties);
}
