#include "json_schema.h"

#include "game/bounds.h"
#include "game/format.h"
#include "sketch.h"

cJSON *schema_literal(const char *json)
{
    g_autofree char *text = with_double_quotes(json);
    cJSON *schema = cJSON_Parse(text);
    g_assert_nonnull(schema);
    return schema;
}

static cJSON *schema_of_type(const char *type)
{
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddStringToObject(schema, "type", type);
    return schema;
}

static const char *type_of(const SlipField *field)
{
    switch (field->kind) {
    case SLIP_FIELD_BOOL:
        return "boolean";
    case SLIP_FIELD_INTEGER:
    case SLIP_FIELD_OBJECT:
        return "integer";
    case SLIP_FIELD_NUMBER:
        return "number";
    default:
        return "string";
    }
}

cJSON *schema_of_field(const SlipField *field)
{
    cJSON *schema = field->kind == SLIP_FIELD_EXPRESSION
                        ? schema_literal("{'type': ['number', 'boolean', 'string']}")
                        : schema_of_type(type_of(field));
    if (field->help) {
        g_autofree char *with_unit =
            g_strdup_printf("%s (%s)", field->help, slip_unit_label(field->unit));
        cJSON_AddStringToObject(schema, "description",
                                field->unit == SLIP_UNIT_NONE ? field->help : with_unit);
    }
    if (field->min != 0 || field->max != 0) {
        cJSON_AddItemToObject(schema, "minimum", slip_json_number(field->min));
        cJSON_AddItemToObject(schema, "maximum", slip_json_number(field->max));
    }
    if (field->kind == SLIP_FIELD_CHOICE) {
        cJSON *keywords = cJSON_AddArrayToObject(schema, "enum");
        for (const SlipChoice *choice = field->choices; choice->keyword; choice++)
            cJSON_AddItemToArray(keywords, cJSON_CreateString(choice->keyword));
    }
    if (field->preset)
        cJSON_AddItemToObject(schema, "default", slip_value_from_text(field->preset));
    return schema;
}

void schema_add(cJSON *record, const char *key, cJSON *schema)
{
    cJSON *properties = cJSON_GetObjectItem(record, "properties");
    cJSON_DeleteItemFromObject(properties, key);
    cJSON_AddItemToObject(properties, key, schema);
}

void schema_require(cJSON *record, const char *key)
{
    cJSON_AddItemToObject(record, "required", cJSON_CreateStringArray(&key, 1));
}

cJSON *schema_of_record(const SlipSchema *table)
{
    cJSON *record = schema_of_type("object");
    if (table && table->help)
        cJSON_AddStringToObject(record, "description", table->help);
    cJSON_AddFalseToObject(record, "additionalProperties");
    cJSON_AddObjectToObject(record, "properties");
    for (size_t i = 0; table && i < table->field_count; i++)
        schema_add(record, table->fields[i].key, schema_of_field(&table->fields[i]));
    return record;
}

cJSON *schema_of_file(const char *title, const SlipSchema *table)
{
    static const SlipField version = {
        .kind = SLIP_FIELD_INTEGER,
        .min = 1,
        .max = SLIP_FORMAT_VERSION,
        .help = "The version of the file’s format",
    };
    cJSON *file = schema_literal("{'$schema': 'http://json-schema.org/draft-07/schema#'}");
    cJSON_AddStringToObject(file, "title", title);

    g_autoptr(cJSON) record = schema_of_record(table);
    for (const cJSON *member = record->child; member; member = member->next)
        cJSON_AddItemToObject(file, member->string, cJSON_Duplicate(member, true));
    schema_add(file, "version", schema_of_field(&version));
    schema_add(file, "$schema", schema_of_type("string"));
    return file;
}

cJSON *schema_of_list(cJSON *item, int most)
{
    cJSON *list = schema_of_type("array");
    cJSON_AddItemToObject(list, "maxItems", slip_json_number(most));
    cJSON_AddItemToObject(list, "items", item);
    return list;
}

cJSON *schema_of_names(cJSON *value)
{
    cJSON *object = schema_of_type("object");
    cJSON_AddItemToObject(object, "maxProperties", slip_json_number(SLIP_MAX_NAMES));
    cJSON_AddItemToObject(object, "additionalProperties", value);
    return object;
}
