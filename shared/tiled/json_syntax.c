#include "tiled/syntax.h"

#include "base/json.h"
#include "base/limit.h"

#include <string.h>

#define DIGITS "0123456789"

/* The gids of one "data" array, cut out of the file because cJSON spends 80 bytes on a number. */
typedef struct {
    size_t array_number; /* among all the file's arrays, in order */
    const char *text;
} Gids;

typedef struct {
    SlipTree *tree;
    GArray *cut; /* Gids */
    size_t object_count;

    /* While nodes are made */
    const SlipJson *json;
    size_t arrays_seen;
    guint cuts_used;
} Parser;

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/* The closing bracket, if all before it is a well-formed list of whole numbers. */
static const char *find_end_of_gids(const char *at, const char *end)
{
    for (;; at++) {
        while (at < end && is_blank(*at))
            at++;
        if (at == end || !g_ascii_isdigit(*at))
            return NULL;
        while (at < end && *at >= '0' && *at <= '9')
            at++;
        while (at < end && is_blank(*at))
            at++;
        if (at == end || *at != ',')
            return at < end && *at == ']' ? at : NULL;
    }
}

static const char *find_closing_quote(const char *at, const char *end)
{
    for (at++; at < end - 1 && *at != '"'; at++) {
        if (*at == '\\')
            at++;
    }
    return MIN(at, end - 1);
}

static bool is_key(const char *string, const char *end, const char *quoted_key)
{
    size_t length = strlen(quoted_key);

    return string && (size_t)(end - string) >= length && memcmp(string, quoted_key, length) == 0;
}

/* Leaves the line breaks behind, so that what follows keeps its line numbers. */
static void cut_gids(Parser *parser, size_t array_number, const char *start, const char *end,
                     GString *rest)
{
    Gids gids = {array_number, slip_tree_take_text(parser->tree, g_strndup(start, end - start))};

    g_array_append_val(parser->cut, gids);
    for (const char *at = gids.text; (at = strchr(at, '\n')); at++)
        g_string_append_c(rest, '\n');
}

/* Returns the file without its gids, and counts its objects on the way. */
static GBytes *skim(Parser *parser, GBytes *bytes)
{
    size_t size = 0, array_number = 0;
    const char *copied = g_bytes_get_data(bytes, &size);
    const char *end = copied + size, *last_string = NULL, *gids_end = NULL;
    int depth = 0, objects_depth = -1;
    GString *rest = g_string_new(NULL);

    for (const char *at = copied; at < end; at++) {
        if (*at == '"') {
            last_string = at;
            at = find_closing_quote(at, end);
        } else if (*at == '{') {
            parser->object_count += depth++ == objects_depth;
        } else if (*at == ']' || *at == '}') {
            objects_depth = depth-- == objects_depth ? -1 : objects_depth;
        } else if (*at == '[') {
            depth++;
            array_number++;
            if (is_key(last_string, end, "\"objects\""))
                objects_depth = depth;
            if (is_key(last_string, end, "\"data\"") &&
                (gids_end = find_end_of_gids(at + 1, end))) {
                g_string_append_len(rest, copied, at + 1 - copied);
                cut_gids(parser, array_number, at + 1, gids_end, rest);
                copied = gids_end;
                at = gids_end - 1;
            }
            last_string = NULL;
        }
    }
    g_string_append_len(rest, copied, end - copied);
    return g_string_free_to_bytes(rest);
}

/* The gids that were cut from the next array, or NULL. */
static const char *next_array_text(Parser *parser)
{
    parser->arrays_seen++;
    if (parser->cuts_used == parser->cut->len)
        return NULL;

    const Gids *gids = &g_array_index(parser->cut, Gids, parser->cuts_used);
    if (gids->array_number != parser->arrays_seen)
        return NULL;
    parser->cuts_used++;
    return gids->text;
}

static void add_item(Parser *parser, SlipNode *parent, const cJSON *item)
{
    SlipTree *tree = parser->tree;
    const char *name = item->string ? slip_tree_copy_text(tree, item->string) : "";
    SlipNode *node = slip_tree_add(tree, parent, SLIP_NODE_RECORD, name, NULL);

    node->line = slip_json_place(parser->json, item).line;
    if (cJSON_IsArray(item)) {
        node->kind = SLIP_NODE_LIST;
        node->text = next_array_text(parser);
    } else if (!cJSON_IsObject(item)) {
        node->kind = cJSON_IsString(item) ? SLIP_NODE_STRING : SLIP_NODE_LITERAL;
        node->text = cJSON_IsNull(item) ? "null" : slip_tree_copy_text(tree, slip_json_text(item));
    }
    for (const cJSON *child = item->child; child; child = child->next)
        add_item(parser, node, child);
}

bool slip_tree_parse_json(SlipTree *tree, GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(GArray) cut = g_array_new(false, false, sizeof(Gids));
    Parser parser = {.tree = tree, .cut = cut};
    g_autoptr(GBytes) rest = skim(&parser, bytes);

    if (!slip_check_object_count(parser.object_count, (SlipPlace){path, 0}, error))
        return false;

    g_autoptr(SlipJson) json = slip_json_parse(rest, path, error);
    if (!json)
        return false;
    parser.json = json;
    add_item(&parser, slip_tree_document(tree), slip_json_root(json));
    return true;
}

bool slip_is_json_number(const char *text)
{
    const char *at = text + (*text == '-');
    size_t digits = strspn(at, DIGITS);

    if (digits == 0 || (digits > 1 && *at == '0'))
        return false;
    at += digits;
    if (*at == '.' && g_ascii_isdigit(at[1]))
        at += 1 + strspn(at + 1, DIGITS);
    if (*at == 'e' || *at == 'E') {
        at += at[1] == '+' || at[1] == '-' ? 2 : 1;
        if (!g_ascii_isdigit(*at))
            return false;
        at += strspn(at, DIGITS);
    }
    return *at == '\0';
}

static void print_string(const char *text, GString *out)
{
    static const char special[] = "\"\\/\b\f\n\r\t", escaped[] = "\"\\/bfnrt";

    g_string_append_c(out, '"');
    for (const char *at = text; *at; at++) {
        const char *found = g_ascii_isalnum(*at) ? NULL : strchr(special, *at);

        if (found) {
            g_string_append_c(out, '\\');
            g_string_append_c(out, escaped[found - special]);
        } else if ((guchar)*at < ' ') {
            g_string_append_printf(out, "\\u%04x", *at);
        } else {
            g_string_append_c(out, *at);
        }
    }
    g_string_append_c(out, '"');
}

static void start_line(const SlipNode *node, GString *out)
{
    slip_start_line(out, (node->depth - 1) * SLIP_JSON_INDENT);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(SlipNode *const *)a)->name, (*(SlipNode *const *)b)->name);
}

static void print_record(const SlipNode *record, GString *out)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    bool is_root = record->depth == 1;

    SLIP_NODE_FOR_EACH (child, record)
        g_ptr_array_add(members, child);
    g_ptr_array_sort(members, compare_names);

    if (!is_root)
        start_line(record, out);
    g_string_append_c(out, '{');
    for (guint i = 0; i < members->len; i++) {
        const SlipNode *member = members->pdata[i];

        if (i > 0)
            g_string_append_c(out, ',');
        if (i > 0 || !is_root)
            start_line(record, out);
        g_string_append_c(out, ' ');
        print_string(member->name, out);
        g_string_append_c(out, ':');
        slip_node_print_json(member, out);
    }
    start_line(record, out);
    g_string_append_c(out, '}');
}

static void print_list(const SlipNode *list, GString *out)
{
    g_string_append_c(out, '[');
    if (list->text)
        g_string_append(out, list->text);
    SLIP_NODE_FOR_EACH (item, list) {
        slip_node_print_json(item, out);
        if (item->next)
            g_string_append(out, ", ");
    }
    g_string_append_c(out, ']');
}

/* The inverse of slip_node_json_source(). */
static void print_source(const SlipNode *node, GString *out)
{
    for (const char *at = node->text; *at; at++) {
        if (*at == '\n')
            start_line(node, out);
        else
            g_string_append_c(out, *at);
    }
}

char *slip_node_json_source(const SlipNode *node)
{
    size_t indent = (size_t)(node->depth - 1) * SLIP_JSON_INDENT;
    g_autoptr(GString) printed = g_string_new(NULL);
    GString *source = g_string_new(NULL);

    slip_node_print_json(node, printed);
    for (const char *at = printed->str; *at; at++) {
        if (*at != '\r')
            g_string_append_c(source, *at);
        if (*at == '\n') {
            size_t spaces = strspn(at + 1, " ");
            at += MIN(spaces, indent);
        }
    }
    return g_string_free(source, false);
}

void slip_node_print_json(const SlipNode *node, GString *out)
{
    if (node->kind == SLIP_NODE_RECORD)
        print_record(node, out);
    else if (node->kind == SLIP_NODE_LIST)
        print_list(node, out);
    else if (node->kind == SLIP_NODE_STRING)
        print_string(node->text, out);
    else if (node->kind == SLIP_NODE_PRINTER)
        node->printer->print(node->printer, node, out);
    else if (node->kind == SLIP_NODE_SOURCE)
        print_source(node, out);
    else
        g_string_append(out, node->text);
}
