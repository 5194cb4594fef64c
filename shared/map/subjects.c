#include "map/subjects.h"

typedef struct {
    guint32 object_id, layer_id, tileset_gid;
    bool in_map_properties;
} Subject;

static int add_subject(SlipSubjects *subjects, Subject subject)
{
    return (int)g_array_append_val(subjects, subject)->len;
}

static void number_properties(SlipProperties *properties, int number)
{
    for (guint i = 0; i < slip_properties_count(properties); i++) {
        SlipProperty *property = properties->pdata[i];
        property->line = number;
        number_properties(property->members, number);
    }
}

static void number_tileset(SlipSubjects *subjects, SlipTilesetLink *link)
{
    link->line = add_subject(subjects, (Subject){.tileset_gid = link->first_gid});
    SlipTileset *tileset = link->tileset;
    if (!tileset || tileset->path)
        return;

    tileset->line = tileset->image.line = link->line;
    number_properties(tileset->properties, link->line);
    for (guint i = 0; i < tileset->tiles->len; i++) {
        SlipTile *tile = tileset->tiles->pdata[i];
        tile->line = tile->image.line = link->line;
        number_properties(tile->properties, link->line);
    }
}

SlipSubjects *slip_subjects_number(SlipMap *map)
{
    SlipSubjects *subjects = g_array_new(false, false, sizeof(Subject));
    map->line = 0;
    number_properties(map->properties, add_subject(subjects, (Subject){.in_map_properties = true}));
    for (guint i = 0; i < map->tilesets->len; i++)
        number_tileset(subjects, &g_array_index(map->tilesets, SlipTilesetLink, i));

    SLIP_FOR_EACH_LAYER (layer, map) {
        layer->line = layer->image.line = add_subject(subjects, (Subject){.layer_id = layer->id});
        number_properties(layer->properties, layer->line);
        for (guint i = 0; layer->objects && i < layer->objects->len; i++) {
            SlipObject *object = layer->objects->pdata[i];
            object->line = add_subject(subjects, (Subject){.object_id = object->id});
            number_properties(object->properties, object->line);
        }
    }
    return subjects;
}

void slip_subjects_identify(const SlipSubjects *subjects, const SlipMap *map, SlipProblem *problem)
{
    for (guint i = 0; problem->file && i < map->tilesets->len; i++) {
        const SlipTilesetLink *link = &g_array_index(map->tilesets, SlipTilesetLink, i);
        if (link->tileset && g_strcmp0(link->tileset->path, problem->file) == 0)
            problem->tileset_gid = link->first_gid;
    }
    if (problem->line == 0 || g_strcmp0(problem->file, map->path) != 0)
        return;

    /* A map that is also named as, say, a wave file has faults at real lines. */
    guint index = problem->line - 1;
    Subject subject =
        index < subjects->len ? g_array_index(subjects, Subject, index) : (Subject){0};
    problem->line = 0;
    problem->layer_id = subject.layer_id;
    problem->tileset_gid = subject.tileset_gid;
    problem->in_map_properties = subject.in_map_properties;
    if (problem->object_id == 0)
        problem->object_id = subject.object_id;
}
