#include "tiled/syntax.h"

#include "base/limit.h"
#include "base/xml.h"

#include <string.h>

/* Text longer than this is handed to the tree instead of being copied. */
#define LONG_TEXT_BYTES 65536

typedef struct {
    SlipTree *tree;
    SlipNode *open[SLIP_LIMIT_SYNTAX_DEPTH + 1]; /* by depth */
    int depth;
    GString *text; /* since the last tag */
    bool in_cell;
} Builder;

static bool is_layout(const char *text)
{
    return text[strspn(text, " \t\r\n")] == '\0' && strchr(text, '\n');
}

static void end_text(Builder *builder, bool is_all_content)
{
    GString *text = builder->text;
    SlipNode *parent = builder->open[builder->depth];

    if (text->len == 0 || (!is_all_content && is_layout(text->str))) {
        g_string_truncate(text, 0);
    } else if (text->len < LONG_TEXT_BYTES) {
        slip_tree_add(builder->tree, parent, SLIP_NODE_TEXT, "",
                      slip_tree_copy_text(builder->tree, text->str));
        g_string_truncate(text, 0);
    } else {
        slip_tree_add(builder->tree, parent, SLIP_NODE_TEXT, "",
                      slip_tree_take_text(builder->tree, g_string_free(text, false)));
        builder->text = g_string_new(NULL);
    }
}

/* The oldest layer encoding has an element for every cell, far too many to give each a node. They
 * are read as the CSV that says the same. */
static bool fold_cell(Builder *builder, const char *name, const char *const *attributes)
{
    const SlipNode *parent = builder->open[builder->depth];
    int layer_depth = builder->depth - (slip_node_is(parent, "chunk") ? 2 : 1);

    if (layer_depth < 1 || !slip_node_is(builder->open[layer_depth], "layer") ||
        !slip_node_is(builder->open[layer_depth + 1], "data") ||
        g_ascii_strcasecmp(name, "tile") != 0)
        return false;

    const char *gid = "0";
    for (const char *const *pair = attributes; *pair; pair += 2) {
        if (g_ascii_strcasecmp(pair[0], "gid") == 0)
            gid = pair[1];
    }
    g_string_append(builder->text, gid);
    g_string_append_c(builder->text, ',');
    builder->in_cell = true;
    return true;
}

static void open_element(void *data, const char *name, const char *const *attributes, int line)
{
    Builder *builder = data;
    SlipTree *tree = builder->tree;

    if (!builder->in_cell && fold_cell(builder, name, attributes))
        return;
    end_text(builder, false);

    SlipNode *element = slip_tree_add(tree, builder->open[builder->depth], SLIP_NODE_RECORD,
                                      slip_tree_copy_text(tree, name), NULL);
    element->line = line;
    for (const char *const *pair = attributes; *pair; pair += 2) {
        slip_tree_add(tree, element, SLIP_NODE_STRING, slip_tree_copy_text(tree, pair[0]),
                      slip_tree_copy_text(tree, pair[1]));
    }
    builder->open[++builder->depth] = element;
}

static void close_element(void *data, int depth)
{
    Builder *builder = data;

    if (depth > builder->depth) {
        builder->in_cell = false;
        return;
    }

    const SlipNode *last = builder->open[depth]->last_child;
    end_text(builder, !last || slip_node_is_value(last));
    builder->depth--;
}

static void add_text(void *data, const char *text, size_t length)
{
    Builder *builder = data;

    g_string_append_len(builder->text, text, length);
}

static void add_markup(void *data, const char *source)
{
    Builder *builder = data;

    end_text(builder, false);
    slip_tree_add(builder->tree, builder->open[builder->depth], SLIP_NODE_SOURCE, "",
                  slip_tree_copy_text(builder->tree, source));
}

static size_t count_object_tags(GBytes *bytes)
{
    static const char tag[] = "<object";
    size_t size = 0, count = 0;
    const char *text = g_bytes_get_data(bytes, &size);

    if (size / sizeof tag <= SLIP_LIMIT_MAP_OBJECTS)
        return 0;

    const char *end = text + size - sizeof tag;
    for (const char *at = text; (at = memchr(at, '<', end - at)); at++) {
        if (memcmp(at, tag, strlen(tag)) == 0 && !g_ascii_isalnum(at[strlen(tag)]))
            count++;
    }
    return count;
}

bool slip_tree_parse_xml(SlipTree *tree, GBytes *bytes, const char *path, GError **error)
{
    static const SlipXmlListener listener = {open_element, close_element, add_text, add_markup};

    if (!slip_check_object_count(count_object_tags(bytes), (SlipPlace){path, 0}, error))
        return false;

    Builder builder = {.tree = tree, .open = {slip_tree_document(tree)}, .text = g_string_new("")};
    bool parsed = slip_xml_scan(bytes, path, &listener, &builder, error);
    g_string_free(builder.text, true);
    return parsed;
}

static void print_element(const SlipNode *element, GString *out)
{
    bool has_content = false, has_text = false;

    g_string_append_c(out, '<');
    g_string_append(out, element->name);
    SLIP_NODE_FOR_EACH (child, element) {
        if (slip_node_is_value(child))
            slip_xml_append_attribute(out, child->name, child->text);
        else
            has_content = true;
        has_text |= child->kind == SLIP_NODE_TEXT || child->kind == SLIP_NODE_PRINTER;
    }
    if (!has_content) {
        g_string_append(out, "/>");
        return;
    }

    /* Among text, line breaks and indentation would become part of it. */
    g_string_append_c(out, '>');
    SLIP_NODE_FOR_EACH (child, element) {
        if (slip_node_is_value(child))
            continue;
        if (!has_text)
            slip_start_line(out, child->depth - 1);
        slip_node_print_xml(child, out);
    }
    if (!has_text)
        slip_start_line(out, element->depth - 1);
    g_string_append(out, "</");
    g_string_append(out, element->name);
    g_string_append_c(out, '>');
}

void slip_node_print_xml(const SlipNode *node, GString *out)
{
    if (node->kind == SLIP_NODE_RECORD)
        print_element(node, out);
    else if (node->kind == SLIP_NODE_TEXT)
        slip_xml_append_text(out, node->text);
    else if (node->kind == SLIP_NODE_PRINTER)
        node->printer->print(node->printer, node, out);
    else
        g_string_append(out, node->text);
}
