#include "schema/fields.h"

#include "base/text.h"

#include <string.h>

/* Room for a value of any kind. */
typedef union {
    bool flag;
    int integer;
    double number;
    guint32 object_id;
    char *text;
} Value;

static size_t value_size(const SlipField *field)
{
    switch (field->kind) {
    case SLIP_FIELD_BOOL:
        return sizeof(bool);
    case SLIP_FIELD_INTEGER:
    case SLIP_FIELD_CHOICE:
        return sizeof(int);
    case SLIP_FIELD_NUMBER:
        return sizeof(double);
    case SLIP_FIELD_OBJECT:
        return sizeof(guint32);
    default:
        return sizeof(char *);
    }
}

static Value load(const SlipField *field, const void *record)
{
    Value value = {0};
    memcpy(&value, (const char *)record + field->offset, value_size(field));
    return value;
}

static void store(const SlipField *field, void *record, Value value)
{
    memcpy((char *)record + field->offset, &value, value_size(field));
}

static void value_clear(const SlipField *field, Value value)
{
    if (slip_field_holds_text(field))
        g_free(value.text);
}

static bool check_range(const SlipField *field, double number, const char *text, SlipPlace place,
                        GError **error)
{
    double min = field->min;
    double max = field->max;
    if (min == 0 && max == 0) {
        if (field->kind == SLIP_FIELD_NUMBER)
            return true;
        min = field->kind == SLIP_FIELD_OBJECT ? 0 : G_MININT;
        max = field->kind == SLIP_FIELD_OBJECT ? G_MAXUINT32 : G_MAXINT;
    }
    if (number >= min && number <= max)
        return true;

    char low[SLIP_NUMBER_TEXT_SIZE];
    char high[SLIP_NUMBER_TEXT_SIZE];
    return slip_fail(error, SLIP_ERROR_VALUE, place, _("“%s” must be from %s to %s, not %s."),
                     field->key, slip_format_number(low, min), slip_format_number(high, max), text);
}

static bool parse_number(const SlipField *field, const char *text, Value *value, SlipPlace place,
                         GError **error)
{
    if (slip_parse_number(text, &value->number))
        return check_range(field, value->number, text, place, error);

    g_autofree char *with_point = g_strdelimit(g_strdup(text), ",", '.');
    SlipNearest nearest = {.wanted = text};
    if (slip_parse_number(with_point, &value->number))
        slip_nearest_offer(&nearest, with_point);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    return slip_fail(error, SLIP_ERROR_VALUE, place, _("“%s” must be a number, not “%s”.%s"),
                     field->key, text, hint);
}

static bool parse_whole(const SlipField *field, const char *text, Value *value, SlipPlace place,
                        GError **error)
{
    gint64 whole = 0;
    if (!slip_parse_integer(text, &whole))
        return slip_fail(error, SLIP_ERROR_VALUE, place,
                         _("“%s” must be a whole number, not “%s”."), field->key, text);
    if (!check_range(field, (double)whole, text, place, error))
        return false;
    if (field->kind == SLIP_FIELD_OBJECT)
        value->object_id = (guint32)whole;
    else
        value->integer = (int)whole;
    return true;
}

static bool parse_choice(const SlipField *field, const char *text, Value *value, SlipPlace place,
                         GError **error)
{
    g_autofree char *keyword = g_strstrip(g_strdup(text));
    for (int i = 0; field->choices[i].keyword; i++) {
        if (slip_name_equal(field->choices[i].keyword, keyword)) {
            value->integer = field->values ? field->values[i] : i;
            return true;
        }
    }

    SlipNearest nearest = {.wanted = keyword};
    g_autoptr(GString) keywords = g_string_new(NULL);
    for (int i = 0; field->choices[i].keyword; i++) {
        slip_nearest_offer(&nearest, field->choices[i].keyword);
        g_string_append_printf(keywords, "%s%s", i > 0 ? ", " : "", field->choices[i].keyword);
    }
    g_autofree char *hint = slip_nearest_hint(&nearest);
    return slip_fail(error, SLIP_ERROR_VALUE, place, _("“%s” must be one of %s, not “%s”.%s"),
                     field->key, keywords->str, text, hint);
}

static bool check_script(const SlipField *field, const char *text, SlipPlace place, GError **error)
{
    double number;
    if (field->kind == SLIP_FIELD_EXPRESSION && field->max > field->min &&
        slip_parse_number(text, &number))
        return check_range(field, number, text, place, error);

    g_auto(SlipScriptError) fault = {0};
    g_autoptr(SlipScript) script = slip_script_parse(slip_field_script_kind(field), text, &fault);
    if (script)
        return true;
    if (fault.line > 1)
        return slip_fail(error, SLIP_ERROR_VALUE, place,
                         _("“%s” cannot be read on its line %d, at column %d. %s"), field->key,
                         fault.line, fault.column, fault.message);
    return slip_fail(error, SLIP_ERROR_VALUE, place, _("“%s” cannot be read at column %d. %s"),
                     field->key, fault.column, fault.message);
}

/* NULL text gives the default. */
static bool parse(const SlipField *field, const char *text, Value *value, SlipPlace place,
                  GError **error)
{
    memset(value, 0, sizeof *value);
    if (!text)
        text = field->preset;
    if (text && *text && slip_field_holds_script(field) && !check_script(field, text, place, error))
        return false;
    if (slip_field_holds_text(field)) {
        value->text = g_strdup(text ? text : "");
        if (field->kind == SLIP_FIELD_ENTITY_TYPE)
            g_strstrip(value->text);
        return true;
    }
    if (!text)
        return true;

    switch (field->kind) {
    case SLIP_FIELD_BOOL:
        return slip_parse_bool(text, &value->flag) ||
               slip_fail(error, SLIP_ERROR_VALUE, place, _("“%s” must be true or false, not “%s”."),
                         field->key, text);
    case SLIP_FIELD_NUMBER:
        return parse_number(field, text, value, place, error);
    case SLIP_FIELD_CHOICE:
        return parse_choice(field, text, value, place, error);
    case SLIP_FIELD_OBJECT:
        return *text == '\0' || parse_whole(field, text, value, place, error);
    default:
        return parse_whole(field, text, value, place, error);
    }
}

const SlipChoice *slip_field_choice(const SlipField *field, int value)
{
    for (int i = 0; field->choices[i].keyword; i++) {
        if (value == (field->values ? field->values[i] : i))
            return &field->choices[i];
    }
    return NULL;
}

static char *format(const SlipField *field, Value value)
{
    char number[SLIP_NUMBER_TEXT_SIZE];
    switch (field->kind) {
    case SLIP_FIELD_BOOL:
        return g_strdup(value.flag ? "true" : "false");
    case SLIP_FIELD_INTEGER:
        return g_strdup_printf("%d", value.integer);
    case SLIP_FIELD_NUMBER:
        return g_strdup(slip_format_number(number, value.number));
    case SLIP_FIELD_CHOICE:
        return g_strdup(slip_field_choice(field, value.integer)->keyword);
    case SLIP_FIELD_OBJECT:
        return g_strdup_printf("%u", value.object_id);
    default:
        return g_strdup(value.text);
    }
}

const SlipField *slip_schema_find(const SlipSchema *schema, const char *key)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        if (slip_name_equal(schema->fields[i].key, key))
            return &schema->fields[i];
    }
    return NULL;
}

const char *slip_unit_label(SlipUnit unit)
{
    static const char *const labels[] = {
        [SLIP_UNIT_TILES] = NC_("unit", "tiles"),
        [SLIP_UNIT_PIXELS] = NC_("unit", "px"),
        [SLIP_UNIT_SECONDS] = NC_("unit", "s"),
        [SLIP_UNIT_PER_SECOND] = NC_("unit", "/s"),
        [SLIP_UNIT_TILES_PER_SECOND] = NC_("unit", "tiles/s"),
        [SLIP_UNIT_TILES_PER_SECOND_SQUARED] = NC_("unit", "tiles/s²"),
        [SLIP_UNIT_DEGREES] = NC_("unit", "°"),
        [SLIP_UNIT_DEGREES_PER_SECOND] = NC_("unit", "°/s"),
    };
    return unit == SLIP_UNIT_NONE ? "" : g_dpgettext2(GETTEXT_PACKAGE, "unit", labels[unit]);
}

bool slip_field_holds_text(const SlipField *field)
{
    return field->kind >= SLIP_FIELD_TEXT;
}

bool slip_field_holds_script(const SlipField *field)
{
    return field->kind >= SLIP_FIELD_CONDITION;
}

SlipScriptKind slip_field_script_kind(const SlipField *field)
{
    return field->kind == SLIP_FIELD_ACTIONS ? SLIP_SCRIPT_ACTIONS : SLIP_SCRIPT_EXPRESSION;
}

bool slip_field_set(const SlipField *field, void *record, const char *text, SlipPlace place,
                    GError **error)
{
    Value value;
    if (!parse(field, text, &value, place, error))
        return false;
    value_clear(field, load(field, record));
    store(field, record, value);
    return true;
}

char *slip_field_get(const SlipField *field, const void *record)
{
    return format(field, load(field, record));
}

char *slip_field_normalize(const SlipField *field, const char *text, SlipPlace place,
                           GError **error)
{
    Value value;
    if (!parse(field, text, &value, place, error))
        return NULL;
    char *clean = format(field, value);
    value_clear(field, value);
    return clean;
}

bool slip_field_is_preset(const SlipField *field, const void *record)
{
    g_autofree char *current = slip_field_get(field, record);
    g_autofree char *preset = slip_field_normalize(field, NULL, SLIP_NOWHERE, NULL);
    return g_strcmp0(current, preset) == 0;
}

void slip_record_init(const SlipSchema *schema, void *record)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        Value value;
        g_autoptr(GError) error = NULL;
        parse(field, NULL, &value, SLIP_NOWHERE, &error);
        g_assert_no_error(error);
        store(field, record, value);
    }
}

void slip_record_copy(const SlipSchema *schema, void *uninitialised, const void *record)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        Value value = load(field, record);
        if (slip_field_holds_text(field))
            value.text = g_strdup(value.text);
        store(field, uninitialised, value);
    }
}

void slip_record_clear(const SlipSchema *schema, void *record)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const SlipField *field = &schema->fields[i];
        if (slip_field_holds_text(field)) {
            value_clear(field, load(field, record));
            store(field, record, (Value){.text = NULL});
        }
    }
}
