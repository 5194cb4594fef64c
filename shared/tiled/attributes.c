#include "tiled/attributes.h"

#include "base/i18n.h"
#include "base/text.h"
#include "map/image.h"
#include "tiled/leftovers.h"

#include <math.h>
#include <string.h>

/* Keeps every coordinate within reach of an int. */
#define LARGEST_NUMBER 1000000000

gint64 slip_read_integer(SlipReader *reader, const SlipNode *value, gint64 min, gint64 max)
{
    gint64 number = 0;

    if (slip_parse_integer(value->text, &number) && number >= min && number <= max)
        return number;
    slip_reader_fail(reader, value, SLIP_ERROR_VALUE,
                     _("“%s” must be a whole number from %lld to %lld, not “%s”."), value->name,
                     (long long)min, (long long)max, value->text);
    return min;
}

double slip_read_number(SlipReader *reader, const SlipNode *value)
{
    double number = 0;

    if (!slip_parse_number(value->text, &number)) {
        slip_reader_fail(reader, value, SLIP_ERROR_VALUE,
                         _("“%s” must be a number such as 1.5, not “%s”."), value->name,
                         value->text);
    } else if (fabs(number) > LARGEST_NUMBER) {
        slip_reader_fail(reader, value, SLIP_ERROR_LIMIT, _("“%s” is %s, past the limit of %d."),
                         value->name, value->text, LARGEST_NUMBER);
        return 0;
    }
    return number;
}

bool slip_read_bool(SlipReader *reader, const SlipNode *value)
{
    bool truth = false;

    if (!slip_parse_bool(value->text, &truth))
        slip_reader_fail(reader, value, SLIP_ERROR_VALUE,
                         _("“%s” must be true, false, 1 or 0, not “%s”."), value->name,
                         value->text);
    return truth;
}

int slip_find_keyword(const char *const *keywords, const char *text)
{
    for (int i = 0; keywords[i]; i++) {
        if (g_ascii_strcasecmp(keywords[i], text) == 0)
            return i;
    }

    g_autofree char *stripped = g_strstrip(g_strdup(text));
    return strcmp(stripped, text) == 0 ? -1 : slip_find_keyword(keywords, stripped);
}

char *slip_keyword_hint(const char *const *keywords, const char *text)
{
    SlipNearest nearest = {.wanted = text};

    for (int i = 0; keywords[i]; i++)
        slip_nearest_offer(&nearest, keywords[i]);
    return slip_nearest_hint(&nearest);
}

int slip_read_keyword(SlipReader *reader, const SlipNode *value, const char *const *keywords)
{
    int index = slip_find_keyword(keywords, value->text);

    if (index < 0) {
        g_autofree char *hint = slip_keyword_hint(keywords, value->text);
        slip_reader_fail(reader, value, SLIP_ERROR_VALUE, _("“%s” cannot be “%s”.%s"), value->name,
                         value->text, hint);
    }
    return MAX(index, 0);
}

void slip_fail_for_want_of(SlipReader *reader, const SlipNode *node, const char *name)
{
    const SlipNode *misspelt = slip_find_misspelling(node, name);

    if (misspelt)
        slip_reader_fail(reader, misspelt, SLIP_ERROR_VALUE,
                         _("“%s” is not known here. Did you mean “%s”?"), misspelt->name, name);
    else
        slip_reader_fail(reader, node, SLIP_ERROR_VALUE, _("“%s” is missing."), name);
}

static const char *name_in(SlipFormat format, const SlipAttribute *attribute)
{
    return format == SLIP_FORMAT_JSON && attribute->json_name ? attribute->json_name
                                                              : attribute->name;
}

static bool holds_text(const SlipAttribute *attribute)
{
    return attribute->kind == SLIP_AS_TEXT || attribute->kind == SLIP_AS_REFERENCE;
}

static bool holds_color(const SlipAttribute *attribute)
{
    return attribute->kind == SLIP_AS_COLOR || attribute->kind == SLIP_AS_COLOR_KEY;
}

static gint64 read_in_range(SlipReader *reader, const SlipNode *value,
                            const SlipAttribute *attribute, gint64 min, gint64 max)
{
    if (attribute->min == 0 && attribute->max == 0)
        return slip_read_integer(reader, value, min, max);
    return slip_read_integer(reader, value, (gint64)attribute->min, (gint64)attribute->max);
}

/* Tiled ignores a colour that it cannot read, so such a one is left to become an extra. */
static void read_color(SlipReader *reader, SlipNode *value, const SlipAttribute *attribute,
                       SlipColor *color)
{
    bool has_mark = *value->text == '#' || attribute->kind == SLIP_AS_COLOR_KEY;

    if (has_mark && slip_color_parse(value->text, color))
        return;
    value->taken = false;
    slip_reader_warn(reader, value, _("“%s” must be a colour such as #ff8000, not “%s”."),
                     value->name, value->text);
}

static void read_value(SlipReader *reader, SlipNode *value, const SlipAttribute *attribute,
                       void *member)
{
    switch (attribute->kind) {
    case SLIP_AS_TEXT:
    case SLIP_AS_REFERENCE:
        g_free(*(char **)member);
        *(char **)member = g_strdup(value->text);
        break;
    case SLIP_AS_INT:
        *(int *)member = read_in_range(reader, value, attribute, -LARGEST_NUMBER, LARGEST_NUMBER);
        break;
    case SLIP_AS_ID:
        *(guint32 *)member = read_in_range(reader, value, attribute, 0, G_MAXUINT32);
        break;
    case SLIP_AS_NUMBER:
        *(double *)member = slip_read_number(reader, value);
        break;
    case SLIP_AS_FRACTION:
        *(double *)member = fmin(fmax(slip_read_number(reader, value), 0), 1);
        break;
    case SLIP_AS_BOOL:
        *(bool *)member = slip_read_bool(reader, value);
        break;
    case SLIP_AS_COLOR:
    case SLIP_AS_COLOR_KEY:
        read_color(reader, value, attribute, member);
        break;
    case SLIP_AS_KEYWORD:
        *(int *)member = slip_read_keyword(reader, value, attribute->keywords);
        break;
    }
}

guint slip_read_attributes(SlipReader *reader, SlipNode *node, const SlipAttribute *table,
                           void *record)
{
    guint overrides = 0;

    for (const SlipAttribute *attribute = table; attribute->name; attribute++) {
        const char *name = name_in(reader->format, attribute);
        SlipNode *value = slip_take_value(reader, node, name);

        /* As in Tiled, an empty value is no value, and does not override a template's. */
        if (value && *value->text) {
            read_value(reader, value, attribute, (char *)record + attribute->offset);
            overrides |= attribute->override;
        } else if (attribute->use == SLIP_REQUIRED) {
            slip_fail_for_want_of(reader, node, name);
        }
    }
    return overrides;
}

static const char *text_of(const SlipAttribute *attribute, const void *record)
{
    const char *text = *(char *const *)((const char *)record + attribute->offset);

    return text ? text : "";
}

static SlipColor color_of(const SlipAttribute *attribute, const void *record)
{
    return *(const SlipColor *)((const char *)record + attribute->offset);
}

static double number_of(const SlipAttribute *attribute, const void *record)
{
    const void *member = (const char *)record + attribute->offset;

    switch (attribute->kind) {
    case SLIP_AS_INT:
    case SLIP_AS_KEYWORD:
        return *(const int *)member;
    case SLIP_AS_ID:
        return *(const guint32 *)member;
    case SLIP_AS_BOOL:
        return *(const bool *)member;
    default:
        return *(const double *)member;
    }
}

/* Whether the member equals that of `base`, or the preset when that is NULL. */
static bool goes_without_saying(const SlipAttribute *attribute, const void *record,
                                const void *base)
{
    const char *preset_text = attribute->preset_text ? attribute->preset_text : "";

    if (holds_text(attribute))
        return strcmp(text_of(attribute, record), base ? text_of(attribute, base) : preset_text) ==
               0;
    if (holds_color(attribute))
        return !color_of(attribute, record).is_set;
    return number_of(attribute, record) == (base ? number_of(attribute, base) : attribute->preset);
}

static void write_color(SlipWriter *writer, SlipNode *node, const SlipAttribute *attribute,
                        SlipColor color)
{
    char buffer[SLIP_COLOR_TEXT_SIZE];
    const char *text = slip_color_format(buffer, color);

    if (attribute->kind == SLIP_AS_COLOR_KEY && writer->format == SLIP_FORMAT_XML)
        text += strspn(text, "#");
    slip_put_string(writer, node, name_in(writer->format, attribute),
                    slip_tree_copy_text(writer->tree, text));
}

static void write_value(SlipWriter *writer, SlipNode *node, const SlipAttribute *attribute,
                        const void *record)
{
    const char *name = name_in(writer->format, attribute);

    if (attribute->kind == SLIP_AS_TEXT)
        slip_put_string(writer, node, name, text_of(attribute, record));
    else if (attribute->kind == SLIP_AS_REFERENCE)
        slip_put_string(writer, node, name,
                        slip_writer_reference(writer, text_of(attribute, record)));
    else if (holds_color(attribute))
        write_color(writer, node, attribute, color_of(attribute, record));
    else if (attribute->kind == SLIP_AS_KEYWORD)
        slip_put_string(writer, node, name, attribute->keywords[(int)number_of(attribute, record)]);
    else if (attribute->kind == SLIP_AS_BOOL)
        slip_put_bool(writer, node, name, number_of(attribute, record) != 0);
    else
        slip_put_number(writer, node, name, number_of(attribute, record));
}

static bool follows_neighbour(const SlipAttribute *attribute, const void *record)
{
    if (attribute->use == SLIP_WITH_PREVIOUS)
        return !goes_without_saying(attribute - 1, record, NULL);
    return attribute->use == SLIP_WITH_NEXT && (!goes_without_saying(attribute + 1, record, NULL) ||
                                                follows_neighbour(attribute + 1, record));
}

void slip_write_overrides(SlipWriter *writer, SlipNode *node, const SlipAttribute *table,
                          const void *record, const void *inherited, guint overrides)
{
    SlipAttributeUse always =
        writer->format == SLIP_FORMAT_XML ? SLIP_ALWAYS_IN_XML : SLIP_ALWAYS_IN_JSON;

    if (!slip_node_is(writer->root, "template"))
        always |= SLIP_ALWAYS_BUT_IN_TEMPLATES;
    for (const SlipAttribute *attribute = table; attribute->name; attribute++) {
        const void *base = attribute->override ? inherited : NULL;
        bool insisted = base ? overrides & attribute->override : attribute->use & always;

        if (insisted || !goes_without_saying(attribute, record, base) ||
            follows_neighbour(attribute, record))
            write_value(writer, node, attribute, record);
    }
}

void slip_write_attributes(SlipWriter *writer, SlipNode *node, const SlipAttribute *table,
                           const void *record)
{
    slip_write_overrides(writer, node, table, record, NULL, 0);
}

bool slip_attributes_are_presets(const SlipAttribute *table, const void *record)
{
    for (const SlipAttribute *attribute = table; attribute->name; attribute++) {
        if (!goes_without_saying(attribute, record, NULL))
            return false;
    }
    return true;
}

void slip_read_part(SlipReader *reader, SlipNode *node, const char *name,
                    const SlipAttribute *table, void *record)
{
    SlipNode *part = slip_take_record(reader, node, name);

    if (part)
        slip_read_attributes(reader, part, table, record);
}

void slip_write_part(SlipWriter *writer, SlipNode *node, const char *name,
                     const SlipAttribute *table, const void *record)
{
    if (!slip_attributes_are_presets(table, record))
        slip_write_attributes(writer, slip_put_record(writer, node, name), table, record);
}
