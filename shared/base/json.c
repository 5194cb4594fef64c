/* cJSON keeps neither line numbers nor the spelling of numbers, and says only roughly where a
 * parse failed. So a quick scan lists the values first, and they are matched to the tree after. */

#include "base/json.h"

#include "base/i18n.h"
#include "base/limit.h"
#include "base/text.h"

#include <locale.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define WHITE_SPACE " \t\r\n"
#define EXCERPT_LENGTH 24

struct SlipJson {
    cJSON *root;
    char *path;
};

typedef struct {
    guint32 offset;
    int line;
} ValueStart;

typedef struct {
    const char *text, *at;
    SlipPlace place;
    int depth;
    GArray *values; /* ValueStart, in the order of the text */
} Scan;

static int line_at(const char *text, const char *position)
{
    int line = 1;
    for (; text < position; text++) {
        if (*text == '\n')
            line++;
    }
    return line;
}

static size_t word_length(const char *word)
{
    return strcspn(word, WHITE_SPACE ",:[]{}\"");
}

static char next_symbol(const char *text)
{
    return text[strspn(text, WHITE_SPACE)];
}

static void note_value(Scan *scan, const char *start, int line)
{
    ValueStart value = {(guint32)(start - scan->text), line};
    g_array_append_val(scan->values, value);
}

static bool scan_string(Scan *scan, GError **error)
{
    const char *start = scan->at++;
    int line = scan->place.line;
    for (; *scan->at && *scan->at != '"'; scan->at++) {
        if (*scan->at == '\\' && strncmp(scan->at, "\\u0000", strlen("\\u0000")) == 0)
            return slip_fail(error, SLIP_ERROR_VALUE, scan->place,
                             _("Text cannot hold the character \\u0000."));
        if (*scan->at == '\\' && scan->at[1])
            scan->at++;
        if (*scan->at == '\n')
            scan->place.line++;
    }
    if (*scan->at)
        scan->at++;
    if (next_symbol(scan->at) != ':')
        note_value(scan, start, line);
    return true;
}

/* What other languages allow, and people expect JSON to. */
static bool check_word(const Scan *scan, size_t length, GError **error)
{
    const char *word = scan->at + (*scan->at == '-');
    if (*word == '/' && (word[1] == '/' || word[1] == '*'))
        return slip_fail(error, SLIP_ERROR_SYNTAX, scan->place,
                         _("JSON allows no comments. Remove this one."));
    if (strncmp(word, "NaN", strlen("NaN")) == 0 || strncmp(word, "Inf", strlen("Inf")) == 0)
        return slip_fail(error, SLIP_ERROR_SYNTAX, scan->place,
                         _("JSON has no “%.*s”. Write a finite number."),
                         (int)MIN(length, EXCERPT_LENGTH), scan->at);
    return true;
}

static bool scan_token(Scan *scan, GError **error)
{
    char symbol = *scan->at;
    if (symbol == '"')
        return scan_string(scan, error);

    size_t length = (guchar)symbol > ' ' ? word_length(scan->at) : 0;
    if (length > 0 && !check_word(scan, length, error))
        return false;
    if (length > 0 || symbol == '[' || symbol == '{')
        note_value(scan, scan->at, scan->place.line);
    scan->at += MAX(length, 1);

    if (symbol == '\n')
        scan->place.line++;
    if (symbol == ']' || symbol == '}')
        scan->depth--;
    if ((symbol == '[' || symbol == '{') && ++scan->depth > SLIP_LIMIT_SYNTAX_DEPTH)
        return slip_fail(error, SLIP_ERROR_LIMIT, scan->place,
                         _("The nesting is deeper than the limit of %d."), SLIP_LIMIT_NESTING);
    if (symbol == ',' && (next_symbol(scan->at) == ']' || next_symbol(scan->at) == '}'))
        return slip_fail(error, SLIP_ERROR_SYNTAX, scan->place,
                         _("JSON allows no comma before “%c”. Remove the trailing comma."),
                         next_symbol(scan->at));
    return true;
}

static bool is_decimal_comma(const char *text, const char *comma)
{
    return comma > text && *comma == ',' && g_ascii_isdigit(comma[-1]) && g_ascii_isdigit(comma[1]);
}

static void fail_to_parse(const char *text, const char *near, const char *path, GError **error)
{
    SlipPlace place = {path, line_at(text, near)};
    if (next_symbol(text) == '\0') {
        slip_fail(error, SLIP_ERROR_SYNTAX, place, _("The file is empty."));
        return;
    }
    if (next_symbol(near) == '\0') {
        slip_fail(error, SLIP_ERROR_SYNTAX, place,
                  _("The JSON ends too soon. A bracket or a quote is not closed."));
        return;
    }

    /* cJSON stops a character or two past the fault. */
    const char *start = near;
    while (start > text && near - start < EXCERPT_LENGTH && start[-1] != '\n')
        start--;
    start += strspn(start, " \t");
    int length = (int)MIN(strcspn(start, "\r\n"), 2 * EXCERPT_LENGTH);
    if (near - text >= 2 && is_decimal_comma(text, near - 2))
        slip_fail(error, SLIP_ERROR_SYNTAX, place,
                  _("Write decimals with a point, as in 1.5, near “%.*s”."), length, start);
    else
        slip_fail(error, SLIP_ERROR_SYNTAX, place, _("This is not valid JSON near “%.*s”."), length,
                  start);
}

/* Numbers. cJSON reads and prints them by the thread's locale, fails under some, and drops digits.
 * So it reads under the C locale, and never prints one: each carries its spelling in `valuestring`,
 * which cJSON copies and frees with the item. */

static cJSON *parse_in_c_locale(const char *text, const char **end)
{
    locale_t plain = newlocale(LC_NUMERIC_MASK, "C", (locale_t)0);
    locale_t users = uselocale(plain);
    cJSON *root = cJSON_ParseWithOpts(text, end, true);
    uselocale(users);
    freelocale(plain);
    return root;
}

static void keep_spelling(cJSON *number, const char *source)
{
    number->valuestring = g_strndup(source, strspn(source, "0123456789+-.eE"));
}

cJSON *slip_json_number(double value)
{
    char text[SLIP_NUMBER_TEXT_SIZE];
    cJSON *number = cJSON_CreateNumber(value);
    number->valueint = 0; /* it is on no line */
    number->valuestring = g_strdup(slip_format_number(text, value));
    return number;
}

/* Documents */

/* The line goes into `valueint`, which cJSON has retired. */
static void match_values(cJSON *item, const Scan *scan, guint *next)
{
    g_assert(*next < scan->values->len);
    ValueStart start = g_array_index(scan->values, ValueStart, (*next)++);
    item->valueint = start.line;
    if (cJSON_IsNumber(item))
        keep_spelling(item, scan->text + start.offset);
    for (cJSON *child = item->child; child; child = child->next)
        match_values(child, scan, next);
}

static char *checked_text(GBytes *bytes, const char *path, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *end = NULL;
    if (size > 0 && !g_utf8_validate_len(data, size, &end)) {
        slip_fail(error, SLIP_ERROR_SYNTAX, (SlipPlace){path, line_at(data, end)},
                  _("JSON must be UTF-8 text. Save the file with that encoding."));
        return NULL;
    }
    return g_strndup(size > 0 ? data : "", size);
}

SlipJson *slip_json_parse(GBytes *bytes, const char *path, GError **error)
{
    g_autofree char *whole = checked_text(bytes, path, error);
    if (!whole)
        return NULL;
    const char *text = whole;
    while (g_str_has_prefix(text, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);

    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(ValueStart));
    Scan scan = {.text = text, .at = text, .place = {path, 1}, .values = values};
    while (*scan.at) {
        if ((guchar)*scan.at < ' ' && !strchr(WHITE_SPACE, *scan.at)) {
            fail_to_parse(text, scan.at, path, error);
            return NULL;
        }
        if (!scan_token(&scan, error))
            return NULL;
    }

    const char *end = text;
    cJSON *root = parse_in_c_locale(text, &end);
    if (!root) {
        fail_to_parse(text, end, path, error);
        return NULL;
    }

    SlipJson *json = g_new(SlipJson, 1);
    *json = (SlipJson){root, g_strdup(path)};
    guint next = 0;
    match_values(root, &scan, &next);
    return json;
}

void slip_json_free(SlipJson *json)
{
    cJSON_Delete(json->root);
    g_free(json->path);
    g_free(json);
}

cJSON *slip_json_root(const SlipJson *json)
{
    return json->root;
}

SlipPlace slip_json_place(const SlipJson *json, const cJSON *item)
{
    return (SlipPlace){json->path, item ? item->valueint : 0};
}

const char *slip_json_text(const cJSON *item)
{
    if (cJSON_IsBool(item))
        return cJSON_IsTrue(item) ? "true" : "false";
    return cJSON_IsString(item) || cJSON_IsNumber(item) ? item->valuestring : NULL;
}
