#include "tiled/leftovers.h"

#include "base/i18n.h"
#include "base/text.h"
#include "tiled/syntax.h"

#include <string.h>

#define WAY_TO_DOCUMENT ".."

/* In a shorter name, one changed letter makes another word. */
#define SHORTEST_MISSPELT_NAME 4
#define LONGEST_MISSPELT_NAME 32

typedef void (*Visitor)(SlipNode *node, const char *way, void *data);

/* Visits `node`, then each part of it that is known but has no extras of its own. A step on the
 * way is a name and a count among neighbours of that name: "/animation#0/frame#2". */
static void walk(SlipNode *node, const char *way, bool skip_untaken, Visitor visit, void *data)
{
    const char *previous_name = NULL;
    int index = 0;

    SLIP_NODE_FOR_EACH (child, node) {
        if (child->kind != SLIP_NODE_RECORD && child->kind != SLIP_NODE_LIST)
            continue;
        if (skip_untaken && !child->taken)
            continue;

        const char *name = node->kind == SLIP_NODE_LIST ? "" : child->name;
        index = slip_name_equal(name, previous_name) ? index + 1 : 0;
        previous_name = name;
        if (child->finished)
            continue;

        g_autofree char *step = g_strdup_printf("%s/%s#%d", way, name, index);
        g_autofree char *child_way = g_ascii_strdown(step, -1);
        walk(child, child_way, skip_untaken, visit, data);
    }
    visit(node, way, data);
}

/* Whether walk() would find anything. Nearly always there is nothing, and this is much quicker. */
static bool has_leftovers(const SlipNode *node)
{
    SLIP_NODE_FOR_EACH (child, node) {
        if (!child->taken || (!child->finished && has_leftovers(child)))
            return true;
    }
    return false;
}

static bool is_near(const char *name, const SlipNearest *nearest)
{
    size_t length = strlen(name);

    return length >= SHORTEST_MISSPELT_NAME && nearest->best && nearest->distance > 0 &&
           nearest->distance <= (length > SHORTEST_MISSPELT_NAME ? 2 : 1);
}

const SlipNode *slip_find_misspelling(const SlipNode *parent, const char *name)
{
    SLIP_NODE_FOR_EACH (child, parent) {
        SlipNearest nearest = {.wanted = child->name};

        slip_nearest_offer(&nearest, name);
        if (!child->taken && is_near(child->name, &nearest))
            return child;
    }
    return NULL;
}

static void warn_if_misspelt(SlipReader *reader, const SlipNode *node)
{
    if (strlen(node->name) > LONGEST_MISSPELT_NAME ||
        !g_hash_table_add(reader->unknown_names, (void *)node->name))
        return;

    /* Sorted, so that a tie is settled the same way in every run. */
    g_autoptr(GList) names = g_hash_table_get_keys(reader->expected_names);
    SlipNearest nearest = {.wanted = node->name};
    names = g_list_sort(names, (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next)
        slip_nearest_offer(&nearest, name->data);

    if (is_near(node->name, &nearest)) {
        g_autofree char *hint = slip_nearest_hint(&nearest);
        slip_reader_warn(reader, node, _("“%s” is kept, but has no effect.%s"), node->name, hint);
    }
}

typedef struct {
    SlipReader *reader;
    SlipExtras **extras;
} Keeper;

static void keep(Keeper *keeper, const SlipNode *node, const char *way, guint position)
{
    SlipFormat format = keeper->reader->format;
    g_autoptr(GString) text = g_string_new(NULL);
    SlipExtra extra = {.within = (char *)way, .position = position, .name = (char *)node->name};

    if (format == SLIP_FORMAT_JSON) {
        g_autofree char *source = slip_node_json_source(node);
        g_string_append(text, source);
    } else if (slip_node_is_value(node)) {
        g_string_append(text, node->text);
    } else {
        extra.name = NULL;
        slip_node_print_xml(node, text);
    }
    /* Text between elements is printed on a line of its own, and must not grow with each save. */
    extra.text = node->kind == SLIP_NODE_TEXT ? g_strstrip(text->str) : text->str;
    if (extra.name || *extra.text) {
        slip_extras_add(keeper->extras, format, &extra);
        warn_if_misspelt(keeper->reader, node);
    }
}

static void keep_children(SlipNode *node, const char *way, void *data)
{
    guint value_count = 0, content_count = 0;

    if (node->kind == SLIP_NODE_LIST)
        return;
    SLIP_NODE_FOR_EACH (child, node) {
        guint position = slip_node_is_value(child) ? value_count++ : content_count++;

        if (!child->taken)
            keep(data, child, way, position);
    }
}

void slip_keep_leftovers(SlipReader *reader, SlipNode *node, SlipExtras **extras)
{
    if (!reader->error && has_leftovers(node))
        walk(node, "", true, keep_children, &(Keeper){reader, extras});
    node->finished = true;
}

void slip_keep_document_leftovers(SlipReader *reader, SlipExtras **extras)
{
    keep_children(slip_tree_document(reader->tree), WAY_TO_DOCUMENT, &(Keeper){reader, extras});
}

/* Weaves extras in among the attributes of `node`, or else among the rest of its children. */
static void weave(SlipWriter *writer, SlipNode *node, const GList *extras, bool as_attributes)
{
    SlipNode *rest = node->children;
    guint position = 0;

    node->children = node->last_child = NULL;
    while (extras || rest) {
        const SlipExtra *extra = extras ? extras->data : NULL;

        if (extra && as_attributes != (writer->format == SLIP_FORMAT_XML && extra->name)) {
            extras = extras->next;
        } else if (extra && (!rest || position >= extra->position)) {
            slip_tree_add(writer->tree, node, as_attributes ? SLIP_NODE_STRING : SLIP_NODE_SOURCE,
                          extra->name ? extra->name : "", extra->text);
            position++;
            extras = extras->next;
        } else {
            SlipNode *child = rest;

            rest = rest->next;
            position += slip_node_is_value(child) == as_attributes;
            slip_node_append(node, child);
        }
    }
}

typedef struct {
    SlipWriter *writer;
    GHashTable *extras_by_way; /* of GPtrArray of SlipExtra */
} Restorer;

static void restore_children(SlipNode *node, const char *way, void *data)
{
    const Restorer *restorer = data;
    const GPtrArray *extras = g_hash_table_lookup(restorer->extras_by_way, way);

    if (!extras || node->kind == SLIP_NODE_LIST)
        return;

    /* An edit may have given the model a value where the file had an extra, and an element that
     * was joined from two may have one extra twice. */
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(GQueue) wanted = G_QUEUE_INIT;
    SLIP_NODE_FOR_EACH (child, node) {
        if (slip_node_is_value(child) || restorer->writer->format == SLIP_FORMAT_JSON)
            g_hash_table_add(written, (void *)child->name);
    }
    for (guint i = extras->len; i-- > 0;) {
        SlipExtra *extra = extras->pdata[i];

        if (!extra->name || g_hash_table_add(written, extra->name))
            g_queue_push_head(&wanted, extra);
    }
    weave(restorer->writer, node, wanted.head, true);
    weave(restorer->writer, node, wanted.head, false);
}

static GHashTable *group_by_way(const SlipExtras *extras)
{
    GHashTable *groups =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);

    for (guint i = 0; i < extras->items->len; i++) {
        SlipExtra *extra = &g_array_index(extras->items, SlipExtra, i);

        if (!g_hash_table_contains(groups, extra->within))
            g_hash_table_insert(groups, extra->within, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(groups, extra->within), extra);
    }
    return groups;
}

void slip_restore_leftovers(SlipWriter *writer, SlipNode *node, const SlipExtras *extras)
{
    if (extras && extras->format == writer->format) {
        g_autoptr(GHashTable) groups = group_by_way(extras);

        walk(node, "", false, restore_children, &(Restorer){writer, groups});
    }
    node->finished = true;
}

void slip_restore_document_leftovers(SlipWriter *writer, const SlipExtras *extras)
{
    if (extras && extras->format == writer->format) {
        g_autoptr(GHashTable) groups = group_by_way(extras);

        restore_children(slip_tree_document(writer->tree), WAY_TO_DOCUMENT,
                         &(Restorer){writer, groups});
    }
}
