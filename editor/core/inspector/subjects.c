#include "core/inspector/subjects.h"

#include "core/document/level_files.h"
#include "core/edit/boats.h"
#include "core/edit/layers.h"
#include "core/edit/map_settings.h"
#include "core/edit/tilesets.h"
#include "core/tools/geometry.h"
#include "core/tools/tools.h"
#include "core/wires/rename.h"
#include "game/meaning.h"
#include "game/vocabulary.h"

static SlipThing *add_thing(SlipSubjects *subjects, SlipItem item, guint traits, void *record,
                            SlipProperties **properties)
{
    SlipThing *thing = g_new(SlipThing, 1);
    *thing = (SlipThing){
        .document = subjects->editor->document,
        .traits = traits,
        .item = item,
        .record = record,
        .properties = properties,
        .holder = slip_editor_map(subjects->editor)->path,
    };
    g_ptr_array_add(subjects->things, thing);
    return thing;
}

static void add_group(SlipThing *thing, const SlipSchema *schema, const void *defaults,
                      const char *section)
{
    g_assert(thing->group_count < G_N_ELEMENTS(thing->groups));
    thing->groups[thing->group_count++] = (SlipFieldGroup){schema, defaults, section};
}

static void add_object_groups(SlipThing *thing, const SlipMap *map, const SlipObject *object)
{
    const SlipClass *class = slip_object_class(map, object);
    const SlipEntityType *type = slip_object_entity_type(thing->document, object);

    if (class)
        add_group(thing, &class->schema, NULL, "");
    else if (!type && object->shape != SLIP_SHAPE_POINT && !object->text)
        add_group(thing, &slip_collision_schema, NULL, "");
    if (class && slip_class_has(class->id, SLIP_TRAIT_SPAWNS))
        type = slip_entity_types_find(slip_document_entity_types(thing->document),
                                      slip_object_text(map, object, "Entity"));
    if (class && slip_class_has(class->id, SLIP_TRAIT_STARTS_PLAYER))
        type = slip_object_player_type(map, object);
    thing->type = type;
    if (type && type->behaviour)
        add_group(thing, type->behaviour, type->behaviour_fields, _("Behaviour"));
    if (type) {
        thing->stats = slip_object_stats(map, object, type);
        add_group(thing, &slip_instance_stats_schema, &thing->stats, _("Entity"));
    }
}

static void add_object(SlipSubjects *subjects, guint32 id)
{
    const SlipMap *map = slip_editor_map(subjects->editor);
    const SlipLayer *layer = NULL;
    const SlipObject *original = slip_document_object(subjects->editor->document, id, &layer);
    if (!original)
        return;

    SlipObject *object = slip_object_copy(original);
    bool is_point = object->shape == SLIP_SHAPE_POINT;
    guint traits = SLIP_TRAIT_OBJECT | (is_point ? 0 : SLIP_TRAIT_TURNS) |
                   (is_point || object->points ? 0 : SLIP_TRAIT_SIZED) |
                   (object->text ? SLIP_TRAIT_TEXT : 0);
    SlipThing *thing = add_thing(subjects, slip_object_item(map, layer, original), traits, object,
                                 &object->properties);
    SlipTileRef tile = slip_map_object_tile(map, object);

    thing->is_locked = slip_layer_effect(layer).locked;
    if (object->template)
        thing->inherited[0] = (SlipInherited){object->template->object->properties,
                                              object->template->path, SLIP_FROM_TEMPLATE};
    if (tile.tile)
        thing->inherited[1] =
            (SlipInherited){tile.tile->properties,
                            tile.tileset->path ? tile.tileset->path : map->path, SLIP_FROM_TILE};
    add_object_groups(thing, map, object);
    add_group(thing, &slip_presence_schema, NULL, "");
}

static void add_layer(SlipSubjects *subjects, const SlipLayer *original)
{
    static const guint traits[] = {
        [SLIP_LAYER_TILES] = SLIP_TRAIT_TILE_LAYER,
        [SLIP_LAYER_OBJECTS] = SLIP_TRAIT_OBJECT_LAYER,
        [SLIP_LAYER_IMAGE] = SLIP_TRAIT_IMAGE_LAYER,
        [SLIP_LAYER_GROUP] = 0,
    };
    SlipLayer *layer = slip_layer_copy_settings(original);
    SlipThing *thing =
        add_thing(subjects, slip_layer_item(slip_editor_map(subjects->editor), original),
                  SLIP_TRAIT_LAYER | traits[layer->kind], layer, &layer->properties);

    if (layer->kind != SLIP_LAYER_IMAGE)
        add_group(thing, &slip_collision_schema, NULL, "");
    add_group(thing, &slip_presence_schema, NULL, "");
}

static void add_tile(SlipSubjects *subjects, SlipTileRef ref)
{
    const GArray *links = slip_editor_map(subjects->editor)->tilesets;
    guint index = ref.link - (const SlipTilesetLink *)links->data;
    SlipTileset *copy = g_hash_table_lookup(subjects->tilesets, GUINT_TO_POINTER(index));
    if (!copy) {
        copy = slip_tileset_copy(ref.tileset);
        g_hash_table_insert(subjects->tilesets, GUINT_TO_POINTER(index), copy);
    }

    SlipTile *tile = slip_tileset_ensure_tile(copy, ref.id);
    SlipThing *thing =
        add_thing(subjects, (SlipItem){.map = slip_editor_map(subjects->editor), .tile = ref},
                  SLIP_TRAIT_TILE, tile, &tile->properties);
    thing->tileset = index;
    if (copy->path)
        thing->holder = copy->path;
    add_group(thing, &slip_collision_schema, NULL, "");
}

static void add_tiles(SlipSubjects *subjects, const SlipStamp *stamp)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    for (int i = 0; i < stamp->width * stamp->height; i++) {
        SlipGid gid = stamp->cells[i] & ~SLIP_GID_FLAGS;
        if (!g_hash_table_add(seen, GUINT_TO_POINTER(gid)))
            continue;

        SlipTileRef ref = slip_map_tile(slip_editor_map(subjects->editor), gid);
        SlipRect part;
        if (ref.tileset && slip_tileset_picture(ref.tileset, ref.id, &part))
            add_tile(subjects, ref);
    }
}

static void add_map(SlipSubjects *subjects)
{
    SlipMap *map = slip_map_copy_settings(slip_editor_map(subjects->editor));
    SlipItem item = slip_map_item(slip_editor_map(subjects->editor));
    add_group(add_thing(subjects, item, SLIP_TRAIT_MAP, map, &map->properties), &slip_level_schema,
              NULL, "");
}

static void free_thing(void *data)
{
    SlipThing *thing = data;

    if (thing->record && thing->traits & SLIP_TRAIT_OBJECT)
        slip_object_free(thing->record);
    else if (thing->record && thing->traits & SLIP_TRAIT_LAYER)
        slip_layer_free(thing->record);
    else if (thing->record && thing->traits & SLIP_TRAIT_MAP)
        slip_map_free(thing->record);
    g_free(thing);
}

SlipSubjects *slip_subjects_new(SlipEditor *editor, SlipSubject subject)
{
    const SlipEditorState *state = &editor->state;
    SlipSubjects *subjects = g_new(SlipSubjects, 1);
    *subjects = (SlipSubjects){
        editor,
        subject,
        g_ptr_array_new_with_free_func(free_thing),
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)slip_tileset_unref),
    };

    for (guint i = 0; subject == SLIP_SUBJECT_OBJECTS && i < state->objects->len; i++)
        add_object(subjects, g_array_index(state->objects, guint32, i));
    if (subject == SLIP_SUBJECT_LAYER && slip_editor_layer(editor))
        add_layer(subjects, slip_editor_layer(editor));
    if (subject == SLIP_SUBJECT_TILES && state->stamp)
        add_tiles(subjects, state->stamp);
    if (subject == SLIP_SUBJECT_MAP)
        add_map(subjects);
    return subjects;
}

void slip_subjects_free(SlipSubjects *subjects)
{
    g_ptr_array_unref(subjects->things);
    g_hash_table_unref(subjects->tilesets);
    g_free(subjects);
}

bool slip_subjects_check(const SlipSubjects *subjects, GError **error)
{
    for (guint i = 0; subjects->subject == SLIP_SUBJECT_OBJECTS && i < subjects->things->len; i++) {
        const SlipThing *thing = subjects->things->pdata[i];
        const char *from = thing->item.object->name;
        const char *to = ((const SlipObject *)thing->record)->name;
        if (!g_str_equal(from, to) &&
            !slip_check_object_name(thing->document, from, to, subjects->things->len, error))
            return false;
    }
    return true;
}

/* A new class brings its files, layouts follow a hull's new tag, and actions a new name. */
static void store_object(SlipDocument *document, SlipObject *object)
{
    const SlipMap *map = slip_document_map(document);
    const SlipObject *old = slip_document_object(document, object->id, NULL);
    const SlipClass *class = slip_object_class(map, object);
    bool is_same_class = class == slip_object_class(map, old);
    g_autofree char *old_tag = g_strdup(slip_object_text(map, old, "Tag"));
    g_autofree char *new_tag = g_strdup(slip_object_text(map, object, "Tag"));
    g_autofree char *old_name = g_strdup(old->name);
    bool is_renamed = !g_str_equal(old_name, object->name);
    guint32 id = object->id;

    slip_edit_substitute_object(document, object);
    if (is_renamed)
        slip_edit_follow_name(document, id, old_name);
    if (!is_same_class)
        slip_edit_complete_object(document, id);
    else if (class && slip_class_has(class->id, SLIP_TRAIT_IS_HULL) &&
             !g_str_equal(old_tag, new_tag))
        slip_edit_follow_tag(document, old_tag, new_tag);
}

void slip_subjects_store(SlipSubjects *subjects)
{
    SlipDocument *document = subjects->editor->document;

    for (guint i = 0; i < subjects->things->len; i++) {
        SlipThing *thing = subjects->things->pdata[i];
        if (!thing->is_changed)
            continue;

        void *copy = NULL;
        if (subjects->subject == SLIP_SUBJECT_OBJECTS)
            store_object(document, g_steal_pointer(&thing->record));
        else if (subjects->subject == SLIP_SUBJECT_LAYER)
            slip_edit_replace_layer_settings(document, g_steal_pointer(&thing->record));
        else if (subjects->subject == SLIP_SUBJECT_MAP)
            slip_edit_replace_map_settings(document, g_steal_pointer(&thing->record));
        else if (g_hash_table_steal_extended(subjects->tilesets, GUINT_TO_POINTER(thing->tileset),
                                             NULL, &copy))
            slip_edit_replace_tileset(document, thing->tileset, copy);
    }
}

const SlipField *slip_thing_field(const SlipThing *thing, const char *key,
                                  const SlipFieldGroup **group)
{
    for (guint i = 0; i < thing->group_count; i++) {
        const SlipField *field = slip_schema_find(thing->groups[i].schema, key);
        if (field && group)
            *group = &thing->groups[i];
        if (field)
            return field;
    }
    return NULL;
}

SlipItemValue slip_thing_property(const SlipThing *thing, const char *name)
{
    SlipItemValue own = {slip_properties_find(*thing->properties, name), thing->holder,
                         .source = SLIP_FROM_ITSELF};
    for (size_t i = 0; !own.property && i < G_N_ELEMENTS(thing->inherited); i++) {
        const SlipInherited *inherited = &thing->inherited[i];
        const SlipProperty *property = slip_properties_find(inherited->properties, name);
        if (property)
            return (SlipItemValue){property, inherited->holder, .source = inherited->source};
    }
    return own;
}
