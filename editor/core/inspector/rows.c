/* Builds an inspection: the rows that all the subjects have, and every custom property of any. */
#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/boats.h"
#include "core/inspector/destinations.h"
#include "core/inspector/origin.h"
#include "game/keywords.h"

static void clear_choice(void *data)
{
    g_free(((SlipRowChoice *)data)->value);
    g_free(((SlipRowChoice *)data)->label);
}

static void add_choice(SlipRow *row, const char *value, const char *label)
{
    if (!row->choices) {
        row->choices = g_array_new(FALSE, FALSE, sizeof(SlipRowChoice));
        g_array_set_clear_func(row->choices, clear_choice);
    }
    for (guint i = 0; i < row->choices->len; i++) {
        if (slip_name_equal(g_array_index(row->choices, SlipRowChoice, i).value, value))
            return;
    }

    SlipRowChoice choice = {g_strdup(value), g_strdup(label)};
    g_array_append_val(row->choices, choice);
}

static void add_entity_choices(SlipRow *row, SlipDocument *document)
{
    const GPtrArray *types = slip_document_entity_types(document)->types;
    for (guint i = 0; i < types->len; i++) {
        const SlipEntityType *type = types->pdata[i];
        add_choice(row, type->name, type->name);
    }
}

static void add_tag_choices(SlipRow *row, const SlipMap *map)
{
    g_autoptr(GPtrArray) hulls = slip_map_objects_with(map, SLIP_TRAIT_IS_HULL);
    for (guint i = 0; i < hulls->len; i++) {
        const char *tag = slip_object_text(map, hulls->pdata[i], "Tag");
        if (*tag)
            add_choice(row, tag, tag);
    }
}

static void add_choices(SlipRow *row, const SlipRowSource *source)
{
    SlipDocument *document = source->thing->document;
    bool is_class = source->attribute && source->attribute->style == SLIP_ATTRIBUTE_CLASS;
    g_autoptr(GPtrArray) layouts =
        row->kind == SLIP_FIELD_LAYOUT ? slip_document_layout_names(document) : NULL;

    /* A layer's Collision is only for those of its tiles or objects that have none of their own. */
    if (source->field.choices == slip_collision_choices &&
        (source->thing->traits & SLIP_TRAIT_LAYER))
        add_choice(row, slip_collision_choices[SLIP_COLLISION_NONE].keyword,
                   source->thing->traits & SLIP_TRAIT_OBJECT_LAYER ? _("Set by each object")
                                                                   : _("Set by each tile"));
    for (const SlipChoice *choice = source->field.choices; choice && choice->keyword; choice++)
        add_choice(row, choice->keyword, choice->label ? _(choice->label) : choice->keyword);
    for (int i = 0; is_class && i < SLIP_CLASS_COUNT; i++)
        add_choice(row, slip_classes[i].schema.name, _(slip_classes[i].schema.label));
    for (guint i = 0; layouts && i < layouts->len; i++)
        add_choice(row, layouts->pdata[i], layouts->pdata[i]);
    if (is_class || row->kind == SLIP_FIELD_ENTITY_TYPE)
        add_entity_choices(row, document);
    if (slip_row_source_is_destination(source))
        row->choices = g_array_new(FALSE, FALSE, sizeof(SlipRowChoice));
    if (row->kind == SLIP_FIELD_TAG)
        add_tag_choices(row, slip_document_map(document));
}

/* The empty string has a translation too: the catalogue's header. */
static const char *translated(const char *text)
{
    return text && *text ? _(text) : "";
}

/* For the fields that do something when they are empty. */
static const char *placeholder_of(const SlipRowSource *source)
{
    if (slip_row_source_is_destination(source))
        /* Translators: the level that a goal leads to, and the player start there. */
        return source->field.kind == SLIP_FIELD_FILE ? _("Next in the list") : _("The first start");

    bool is_trigger =
        source->group && source->group->schema == &slip_class_with(SLIP_TRAIT_OPENS_GATE)->schema;
    return is_trigger && source->field.kind == SLIP_FIELD_ENTITY_TYPE ? _("The player") : NULL;
}

static SlipRow *row_new(const SlipRowSource *source, const char *section)
{
    const SlipField *field = &source->field;
    SlipRow *row = g_new(SlipRow, 1);
    *row = (SlipRow){
        .id = g_strdup(source->id),
        .section = section,
        .label = g_strdup(field->label && *field->label ? _(field->label) : field->key),
        .help = translated(field->help),
        .placeholder = placeholder_of(source),
        .kind = field->kind,
        .is_color = source->is_color,
        .unit = field->unit,
        .min = field->min,
        .max = field->max,
        .is_custom = !source->attribute && !source->group,
        .depth = source->depth,
        .read_only = source->attribute && source->attribute->style == SLIP_ATTRIBUTE_FIXED,
    };

    row->value = slip_row_source_get(source, &row->problem);
    row->origin = slip_row_source_origin(source);
    if (row->is_custom) {
        row->property_type = source->property->type;
        row->read_only = slip_property_has_members(source->property);
    }
    add_choices(row, source);
    return row;
}

static void row_free(void *data)
{
    SlipRow *row = data;
    g_free(row->id);
    g_free(row->label);
    g_clear_pointer(&row->choices, g_array_unref);
    g_free(row->value);
    g_free(row->problem);
    g_free(row->origin);
    g_free(row);
}

/* False when a subject lacks a row that all must have. */
static bool merge(SlipRow *row, SlipThing *thing)
{
    SlipRowSource source;
    bool has_it = slip_row_source_find(&source, thing, row->id) && source.field.kind == row->kind;
    g_autofree char *value = has_it && !row->mixed ? slip_row_source_get(&source, NULL) : NULL;
    g_autofree char *origin = has_it && row->origin ? slip_row_source_origin(&source) : NULL;

    if (g_strcmp0(origin, row->origin) != 0)
        g_clear_pointer(&row->origin, g_free);
    row->read_only |= thing->is_locked || (has_it && source.is_ignored);
    row->can_reset = row->can_reset || (has_it && slip_row_source_can_reset(&source));
    if (g_strcmp0(value, row->value) != 0) {
        row->mixed = true;
        *row->value = '\0';
    }
    return has_it || row->is_custom;
}

typedef struct {
    const SlipSubjects *subjects;
    GPtrArray *rows;
    GHashTable *ids; /* that were considered */
} Builder;

/* Takes `id`. Returns the row, or NULL when it adds none. */
static SlipRow *add_row(Builder *builder, SlipThing *thing, char *id, const char *section)
{
    const GPtrArray *things = builder->subjects->things;
    SlipRowSource source;
    if (!g_hash_table_add(builder->ids, id) || !slip_row_source_find(&source, thing, id) ||
        slip_row_source_is_idle(&source))
        return NULL;

    SlipRow *row = row_new(&source, section);
    for (guint i = 0; i < things->len; i++) {
        if (!merge(row, things->pdata[i])) {
            row_free(row);
            return NULL;
        }
    }
    g_ptr_array_add(builder->rows, row);
    return row;
}

static void add_property(Builder *builder, SlipThing *thing, const char *way, const char *name,
                         const SlipProperty *property, guint number)
{
    SlipRow *row =
        add_row(builder, thing, g_strconcat(way, ":", name, NULL), _("Custom Properties"));
    if (!row)
        return;

    if (*row->label == '\0') {
        g_free(row->label);
        row->label = g_strdup_printf(_("Item %u"), number);
    }
    for (guint i = 0; i < slip_properties_count(property->members); i++) {
        g_autofree char *deeper = g_strdup_printf("%s.%u", way, i);
        add_property(builder, thing, deeper, name, property->members->pdata[i], i + 1);
    }
}

/* Whether another row shows this property. */
static bool is_claimed(const SlipThing *thing, const char *name)
{
    bool is_class = thing->traits & SLIP_TRAIT_OBJECT && slip_name_equal(name, "Type") &&
                    *((const SlipObject *)thing->record)->class_name == '\0';
    return (is_class || slip_thing_field(thing, name, NULL)) &&
           !slip_item_ignores(thing->item, name);
}

static void add_properties(Builder *builder, SlipThing *thing, const SlipProperties *properties)
{
    for (guint i = 0; i < slip_properties_count(properties); i++) {
        const SlipProperty *property = properties->pdata[i];
        if (!is_claimed(thing, property->name) &&
            slip_thing_property(thing, property->name).property == property)
            add_property(builder, thing, SLIP_PROPERTY_ROW_PREFIX, property->name, property, i + 1);
    }
}

static bool is_logic(const SlipField *field)
{
    return field->kind == SLIP_FIELD_CONDITION || field->kind == SLIP_FIELD_ACTIONS;
}

typedef enum {
    PART_OWN,   /* the fields of its class, under no heading */
    PART_LOGIC, /* then its conditions and events, whichever table they are in */
    PART_REST,
    PART_COUNT,
} Part;

static void add_fields(Builder *builder, SlipThing *thing, const SlipFieldGroup *group, Part part)
{
    for (size_t i = 0; i < group->schema->field_count; i++) {
        const SlipField *field = &group->schema->fields[i];
        Part its_part = is_logic(field) ? PART_LOGIC : *group->section ? PART_REST : PART_OWN;
        if (its_part != part || slip_thing_field(thing, field->key, NULL) != field)
            continue;
        SlipRow *row = add_row(builder, thing, g_strconcat(SLIP_FIELD_ROW_PREFIX, field->key, NULL),
                               part == PART_REST ? group->section : "");
        if (row)
            row->is_folded = part == PART_LOGIC && !*row->value && !row->mixed && !row->can_reset;
    }
}

static void add_rows(Builder *builder)
{
    static const char *const sections[] = {
        [SLIP_SUBJECT_OBJECTS] = N_("Object"),
        [SLIP_SUBJECT_LAYER] = N_("Layer"),
        [SLIP_SUBJECT_TILES] = N_("Tile"),
        [SLIP_SUBJECT_MAP] = N_("Map"),
    };
    const GPtrArray *things = builder->subjects->things;
    SlipThing *first = things->pdata[0];

    for (Part part = 0; part < PART_COUNT; part++) {
        for (guint i = 0; i < first->group_count; i++)
            add_fields(builder, first, &first->groups[i], part);
    }
    for (const SlipAttributeField *attribute = slip_attributes; attribute->trait; attribute++) {
        if (attribute->trait & first->traits)
            add_row(builder, first, g_strdup(attribute->field.key),
                    _(sections[builder->subjects->subject]));
    }
    for (guint i = 0; i < things->len; i++) {
        SlipThing *thing = things->pdata[i];
        add_properties(builder, thing, *thing->properties);
        for (size_t j = 0; j < G_N_ELEMENTS(thing->inherited); j++)
            add_properties(builder, thing, thing->inherited[j].properties);
    }
}

static char *object_title(const SlipThing *thing)
{
    const SlipMap *map = slip_document_map(thing->document);
    const SlipClass *class = slip_object_class(map, thing->record);
    const char *name = slip_object_class_name(map, thing->record);

    if (class)
        return g_strdup(_(class->schema.label));
    return g_strdup(*name ? name : _("Object"));
}

static char *title_of(const SlipSubjects *subjects)
{
    guint count = subjects->things->len;
    const SlipThing *first = subjects->things->pdata[0];

    switch (subjects->subject) {
    case SLIP_SUBJECT_OBJECTS:
        if (count == 1)
            return object_title(first);
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u object", "%u objects", count),
                               count);
    case SLIP_SUBJECT_TILES:
        if (count == 1)
            return g_strdup_printf(_("Tile %u"), ((const SlipTile *)first->record)->id);
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u tile", "%u tiles", count), count);
    case SLIP_SUBJECT_LAYER:
        return g_strdup(((const SlipLayer *)first->record)->name);
    default:
        return slip_path_stem(slip_document_path(first->document));
    }
}

SlipInspection *slip_inspect(SlipEditor *editor, SlipSubject subject)
{
    g_autoptr(SlipSubjects) subjects = slip_subjects_new(editor, subject);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint count = subjects->things->len;
    const SlipThing *only = count == 1 ? subjects->things->pdata[0] : NULL;
    bool has_help = only && only->group_count > 0 && subject == SLIP_SUBJECT_OBJECTS &&
                    only->groups[0].schema != &slip_collision_schema &&
                    only->groups[0].schema != &slip_presence_schema;

    SlipInspection *inspection = g_new(SlipInspection, 1);
    inspection->title = count > 0 ? title_of(subjects) : g_strdup("");
    inspection->help = translated(has_help ? only->groups[0].schema->help : NULL);
    const SlipEntityType *type = count > 0 ? ((SlipThing *)subjects->things->pdata[0])->type : NULL;
    inspection->self_type = type ? g_strdup(type->name) : NULL;
    inspection->rows = g_ptr_array_new_with_free_func(row_free);
    if (count > 0)
        add_rows(&(Builder){subjects, inspection->rows, ids});
    return inspection;
}

void slip_inspection_free(SlipInspection *inspection)
{
    g_free(inspection->title);
    g_free(inspection->self_type);
    g_ptr_array_unref(inspection->rows);
    g_free(inspection);
}

const SlipRow *slip_inspection_find(const SlipInspection *inspection, const char *row_id)
{
    for (guint i = 0; i < inspection->rows->len; i++) {
        const SlipRow *row = inspection->rows->pdata[i];
        if (g_str_equal(row->id, row_id))
            return row;
    }
    return NULL;
}

GStrv slip_inspector_list_names(SlipEditor *editor, SlipSubject subject, const SlipRow *row)
{
    g_autoptr(SlipSubjects) subjects = slip_subjects_new(editor, subject);
    SlipRowSource source;
    if (subjects->things->len > 0 &&
        slip_row_source_find(&source, subjects->things->pdata[0], row->id) &&
        slip_row_source_is_destination(&source))
        return slip_row_source_list_destinations(&source);

    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; row->choices && i < row->choices->len; i++)
        g_strv_builder_add(names, g_array_index(row->choices, SlipRowChoice, i).value);
    return g_strv_builder_end(names);
}
