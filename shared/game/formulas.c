#include "game/formulas.h"

#include "base/text.h"
#include "game/meaning.h"

SlipBoatRow slip_boat_row(const SlipPlaced *spawner)
{
    const SlipBoatSpawnerFields *fields = &spawner->fields.boat_spawner;
    return (SlipBoatRow){
        .x = spawner->point.x,
        .spacing = fields->spacing,
        .speed = fields->speed,
        .boat_width = spawner->boat_width,
        .has_banks = spawner->water.width > 0,
        .left_bank = spawner->water.x,
        .right_bank = spawner->water.x + spawner->water.width,
    };
}

double slip_boat_x(const SlipPlaced *spawner, int64_t number, double seconds)
{
    SlipBoatRow row = slip_boat_row(spawner);
    return slip_row_boat_x(&row, number, seconds);
}

SlipBoatNumbers slip_boats_between(const SlipPlaced *spawner, double left, double right,
                                   double seconds)
{
    SlipBoatRow row = slip_boat_row(spawner);
    return slip_row_boats_between(&row, left, right, seconds);
}

static double distance_to_range(const SlipPlaced *range, double x)
{
    return slip_distance_to_range(range->box.x, range->box.x + range->box.width, x);
}

const SlipPlaced *slip_boat_range_at(const SlipPlaced *spawner, double x)
{
    const SlipPlaced *best = NULL;
    for (guint i = 0; i < spawner->ranges->len; i++) {
        const SlipPlaced *range = spawner->ranges->pdata[i];
        if (!best || distance_to_range(range, x) <= distance_to_range(best, x))
            best = range;
    }
    return best;
}

bool slip_rider_faces_left(const SlipEntitySetup *setup, const SlipProperties *settings)
{
    const SlipSchema *behaviour = setup->type ? setup->type->behaviour : NULL;
    const SlipField *field = behaviour ? slip_schema_find(behaviour, "left") : NULL;
    if (field && field->kind == SLIP_FIELD_BOOL)
        return G_STRUCT_MEMBER(bool, setup->behaviour_fields, field->offset);

    const SlipProperty *setting = slip_properties_find(settings, "left");
    bool left = true;
    if (setting)
        slip_parse_bool(setting->value, &left);
    return left;
}

static SlipBox shifted(SlipBox box, double x, double y)
{
    return (SlipBox){box.x + x, box.y + y, box.width, box.height};
}

SlipBox slip_wave_grid_box(const SlipWaveFile *wave)
{
    SlipBox first = {-0.5, -0.5, 1, 1};
    return slip_box_union(first, shifted(first, MAX(wave->columns - 1, 0) * wave->spacing.x,
                                         MAX(wave->rows - 1, 0) * wave->spacing.y));
}

SlipBox slip_wave_member_box(const SlipWaveFile *wave, const SlipEntityTypes *types, int row,
                             int column)
{
    const char *name = slip_wave_file_cell(wave, row, column)->type;
    const SlipEntityType *type = name ? slip_entity_types_find(types, name) : NULL;
    double width = type ? MAX(type->stats.width, 1) : 1;
    double height = type ? MAX(type->stats.height, 1) : 1;
    return (SlipBox){column * wave->spacing.x - width / 2, row * wave->spacing.y - height / 2,
                     width, height};
}

static SlipBox members_box(const SlipWaveFile *wave, const SlipEntityTypes *types)
{
    SlipBox box = slip_wave_grid_box(wave);
    for (int row = 0; row < wave->rows; row++) {
        for (int column = 0; column < wave->columns; column++) {
            SlipBox member = slip_wave_member_box(wave, types, row, column);
            if (member.width > 1 || member.height > 1)
                box = slip_box_union(box, member);
        }
    }
    return box;
}

SlipBox slip_wave_sweep_box(const SlipWaveFile *wave, const SlipEntityTypes *types)
{
    const SlipWaveMotion *motion = &wave->motion;
    SlipBox grid = members_box(wave, types);
    if (motion->kind == SLIP_MOTION_HOLD)
        return grid;

    double overshoot = motion->kind == SLIP_MOTION_SWAY ? SLIP_SWAY_OVERSHOOT * motion->width : 0;
    return slip_box_union(shifted(grid, -overshoot, 0),
                          shifted(grid, motion->width + overshoot, motion->drop));
}

const SlipLayer *slip_design_play_layer(const SlipDesign *design)
{
    const SlipPlaced *last = NULL;
    for (guint i = design->placed->len; i-- > 0 && !last;) {
        const SlipPlaced *placed = design->placed->pdata[i];
        if (!slip_class_has(placed->class_id, SLIP_TRAIT_SHOWS_TEXT))
            last = placed;
    }
    if (!last)
        return NULL;

    const SlipLayer *play_layer = last->layer;
    for (const SlipLayer *layer = last->layer; (layer = slip_layer_next(layer));) {
        if (layer->kind == SLIP_LAYER_TILES &&
            slip_layer_collision(design->map, layer) == SLIP_COLLISION_SOLID)
            play_layer = layer;
    }
    return play_layer;
}

double slip_spawner_beat(const SlipSpawnerFields *spawner, uint32_t number)
{
    return slip_beat_time(spawner->delay, spawner->interval, number);
}
