#include "base/text.h"

#include "base/i18n.h"

#include <math.h>
#include <string.h>

#define WHITE_SPACE " \t\r\n"
#define LARGEST_EXACT_INTEGER 9007199254740992.0 /* 2^53 */

/* Names are compared up to this many bytes when looking for the nearest. */
#define NEAREST_LENGTH 64

static bool is_blank(const char *text)
{
    return text[strspn(text, WHITE_SPACE)] == '\0';
}

/* Most numbers in a map are a few digits, which strtod() takes ten times as long over. */
static bool parse_digits(const char *text, double *value)
{
    guint32 number = 0;
    int count = 0;
    for (; count < 9 && text[count] >= '0' && text[count] <= '9'; count++)
        number = number * 10 + (guint32)(text[count] - '0');
    if (count == 0 || text[count] != '\0')
        return false;
    *value = number;
    return true;
}

bool slip_parse_number(const char *text, double *value)
{
    if (parse_digits(text, value))
        return true;

    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    if (end == text || !is_blank(end) || !isfinite(number) || strpbrk(text, "xX"))
        return false;
    *value = number;
    return true;
}

bool slip_parse_integer(const char *text, gint64 *value)
{
    double number = 0;
    if (!slip_parse_number(text, &number) || number != floor(number) ||
        fabs(number) > LARGEST_EXACT_INTEGER)
        return false;
    *value = (gint64)number;
    return true;
}

static bool is_word(const char *text, const char *word)
{
    text += strspn(text, WHITE_SPACE);
    size_t length = strlen(word);
    return g_ascii_strncasecmp(text, word, length) == 0 && is_blank(text + length);
}

bool slip_parse_bool(const char *text, bool *value)
{
    bool is_true = is_word(text, "true") || is_word(text, "1");
    if (!is_true && !is_word(text, "false") && !is_word(text, "0"))
        return false;
    *value = is_true;
    return true;
}

char *slip_put_digits(char *out, guint64 number)
{
    char *end = out + 1;
    for (guint64 rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *at = end; at > out; number /= 10)
        *--at = (char)('0' + number % 10);
    return end;
}

const char *slip_format_number(char buffer[SLIP_NUMBER_TEXT_SIZE], double value)
{
    if (value == floor(value) && fabs(value) <= LARGEST_EXACT_INTEGER) {
        *buffer = '-';
        *slip_put_digits(buffer + (value < 0), (guint64)fabs(value)) = '\0';
        return buffer;
    }

    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(buffer, SLIP_NUMBER_TEXT_SIZE, formats[i], value);
        if (g_ascii_strtod(buffer, NULL) == value)
            break;
    }
    return buffer;
}

/* Steps past the first letter of each if the two are the same in any case. Nearly all are ASCII. */
static inline bool take_same_letter(const char **a, const char **b)
{
    guchar of_a = **a, of_b = **b;
    if ((of_a | of_b) < 0x80) {
        bool is_letter = (guint)((of_a | 0x20) - 'a') < 26;
        if (of_a != of_b && !(is_letter && (of_a ^ of_b) == 0x20))
            return false;
    } else if (g_unichar_tolower(g_utf8_get_char(*a)) != g_unichar_tolower(g_utf8_get_char(*b))) {
        return false;
    }
    *a = g_utf8_next_char(*a);
    *b = g_utf8_next_char(*b);
    return true;
}

bool slip_name_equal(const char *a, const char *b)
{
    if (!a || !b)
        return a == b;
    while (*a && take_same_letter(&a, &b))
        continue;
    return *a == '\0' && *b == '\0';
}

bool slip_name_matches(const char *pattern, const char *name)
{
    /* Only the last * ever needs to take more, so the work is at most the product of the lengths.
     */
    const char *after_star = NULL, *taken_to = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            taken_to = name;
        } else if (take_same_letter(&pattern, &name)) {
            continue;
        } else if (after_star) {
            pattern = after_star;
            name = taken_to = g_utf8_next_char(taken_to);
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

static guint hash_name(const void *name)
{
    guint hash = 0;
    for (const char *letter = name; *letter; letter = g_utf8_next_char(letter))
        hash = hash * 33 + g_unichar_tolower(g_utf8_get_char(letter));
    return hash;
}

static gboolean names_are_equal(const void *a, const void *b)
{
    return slip_name_equal(a, b);
}

GHashTable *slip_name_table_new(void)
{
    return g_hash_table_new(hash_name, names_are_equal);
}

GHashTable *slip_name_map_new(GDestroyNotify free_value)
{
    return g_hash_table_new_full(hash_name, names_are_equal, g_free, free_value);
}

/* How many letters must be added, dropped or changed to turn one name into the other. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t a_length = strnlen(a, NEAREST_LENGTH);
    size_t b_length = strnlen(b, NEAREST_LENGTH);
    size_t row[NEAREST_LENGTH + 1];
    for (size_t j = 0; j <= b_length; j++)
        row[j] = j;

    for (size_t i = 1; i <= a_length; i++) {
        size_t diagonal = row[0];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            bool same = g_ascii_tolower(a[i - 1]) == g_ascii_tolower(b[j - 1]);
            size_t changed = diagonal + (same ? 0 : 1);
            size_t added_or_dropped = MIN(row[j], row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = MIN(changed, added_or_dropped);
        }
    }
    return row[b_length];
}

void slip_nearest_offer(SlipNearest *nearest, const char *candidate)
{
    size_t distance = edit_distance(nearest->wanted, candidate);
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

char *slip_nearest_hint(const SlipNearest *nearest)
{
    if (!nearest->best)
        return g_strdup("");
    /* Translators: this, after a space, is the %s that ends many other messages. */
    g_autofree char *question = g_strdup_printf(_("Did you mean “%s”?"), nearest->best);
    return g_strconcat(" ", question, NULL);
}
