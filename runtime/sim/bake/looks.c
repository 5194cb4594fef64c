/* The baked form of the plans in plan/looks.h. */
#include "base/limit.h"
#include "game/bounds.h"
#include "sim/bake/transfer.h"

#define ANY SLIP_BAKED_NUMBER_LIMIT

/* How many cells away a tile may show. It bounds the cells that a frame visits. */
#define MOST_CELLS_OF_REACH 4096

static void transfer_rgba(SlipTransfer *transfer, SlipRgba *color)
{
    slip_transfer_bytes(transfer, &color->red, 1);
    slip_transfer_bytes(transfer, &color->green, 1);
    slip_transfer_bytes(transfer, &color->blue, 1);
    slip_transfer_bytes(transfer, &color->alpha, 1);
}

/* A reader leaves the bytes where they are. */
static const void *transfer_in_place(SlipTransfer *transfer, const void *bytes, size_t *size)
{
    uint64_t wide = *size;
    slip_transfer_wide(transfer, &wide);
    if (transfer->output) {
        slip_transfer_bytes(transfer, (void *)bytes, *size);
        return bytes;
    }
    slip_transfer_require(transfer, wide <= transfer->left);
    *size = transfer->failed ? 0 : (size_t)wide;
    transfer->input += *size;
    transfer->left -= *size;
    return transfer->input - *size;
}

void slip_transfer_asset(SlipTransfer *transfer, SlipAsset *asset)
{
    size_t size = asset->path ? strlen(asset->path) + 1 : 0;
    asset->path = transfer_in_place(transfer, asset->path, &size);
    slip_transfer_require(transfer,
                          size > 0 && memchr(asset->path, '\0', size) == asset->path + size - 1);
    asset->bytes = transfer_in_place(transfer, asset->bytes, &asset->size);
    slip_transfer_bool(transfer, &asset->is_image);
    transfer_rgba(transfer, &asset->color_key);
}

static void transfer_asset_index(SlipTransfer *transfer, int *asset)
{
    slip_transfer_optional(transfer, asset, transfer->level->assets.count);
}

static void transfer_tile_frame(SlipTransfer *transfer, SlipTileFramePlan *frame)
{
    transfer_asset_index(transfer, &frame->asset);
    slip_transfer_box(transfer, &frame->part, INT32_MAX);
    slip_transfer_wide(transfer, &frame->end);
}

static void transfer_tile(SlipTransfer *transfer, SlipTilePlan *tile)
{
    SLIP_TRANSFER_SPAN(transfer, &tile->frames, tile_frames);
    slip_transfer_require(transfer, tile->frames.count > 0);
    slip_transfer_point(transfer, &tile->fit.offset, ANY);
    slip_transfer_bool(transfer, &tile->fit.keeps_aspect);
    slip_transfer_bool(transfer, &tile->fit.fills_cell);
}

static void transfer_gid(SlipTransfer *transfer, SlipGidPlan *gid)
{
    slip_transfer_word(transfer, &gid->gid);
    slip_transfer_below(transfer, &gid->tile, transfer->level->tiles.count);
}

static void transfer_prop(SlipTransfer *transfer, SlipPropPlan *prop)
{
    slip_transfer_below(transfer, &prop->tile, transfer->level->tiles.count);
    slip_transfer_word(transfer, &prop->flips);
    slip_transfer_optional(transfer, &prop->source, INT32_MAX);
    slip_transfer_box(transfer, &prop->box, ANY);
    slip_transfer_point(transfer, &prop->pivot, ANY);
    slip_transfer_number(transfer, &prop->rotation, -ANY, ANY);
    slip_transfer_number(transfer, &prop->opacity, -ANY, ANY);
    slip_transfer_box(transfer, &prop->bounds, ANY);
    slip_transfer_condition(transfer, &prop->when);
}

static void transfer_label(SlipTransfer *transfer, SlipLabelPlan *label)
{
    slip_transfer_text(transfer, &label->text);
    slip_transfer_box(transfer, &label->box, ANY);
    slip_transfer_number(transfer, &label->rotation, -360, 360);
    slip_transfer_number(transfer, &label->em, 1, INT32_MAX);
    transfer_rgba(transfer, &label->color);
    slip_transfer_point(transfer, &label->align, 1);
    slip_transfer_bool(transfer, &label->wraps);
    slip_transfer_bool(transfer, &label->justifies);
    slip_transfer_bool(transfer, &label->is_bold);
    slip_transfer_bool(transfer, &label->is_italic);
    slip_transfer_bool(transfer, &label->is_underlined);
    slip_transfer_bool(transfer, &label->is_struck_out);
    slip_transfer_condition(transfer, &label->when);
}

static void transfer_sign(SlipTransfer *transfer, SlipSignPlan *sign)
{
    slip_transfer_edges(transfer, &sign->area, SLIP_BAKED_PLACE_LIMIT);
    slip_transfer_below(transfer, &sign->message, transfer->level->messages.count);
    slip_transfer_condition(transfer, &sign->when);
}

static void transfer_backdrop(SlipTransfer *transfer, SlipBackdropPlan *backdrop)
{
    slip_transfer_below(transfer, &backdrop->kind, SLIP_BACKDROP_KIND_COUNT);
    slip_transfer_point(transfer, &backdrop->offset, ANY);
    slip_transfer_point(transfer, &backdrop->parallax, ANY);
    transfer_rgba(transfer, &backdrop->tint);
    slip_transfer_text(transfer, &backdrop->blend);
    slip_transfer_condition(transfer, &backdrop->when);
    slip_transfer_optional(transfer, &backdrop->layer, transfer->level->layers.count);
    slip_transfer_require(transfer, (backdrop->kind == SLIP_BACKDROP_TILES) ==
                                        (backdrop->layer != SLIP_NONE));
    SLIP_TRANSFER_SPAN(transfer, &backdrop->props, props);
    SLIP_TRANSFER_SPAN(transfer, &backdrop->labels, labels);
    transfer_asset_index(transfer, &backdrop->asset);
    double least = backdrop->kind == SLIP_BACKDROP_IMAGE ? 1 : 0;
    slip_transfer_number(transfer, &backdrop->size.x, least, ANY);
    slip_transfer_number(transfer, &backdrop->size.y, least, ANY);
    slip_transfer_bool(transfer, &backdrop->repeats_x);
    slip_transfer_bool(transfer, &backdrop->repeats_y);
}

static void transfer_sprite_frame(SlipTransfer *transfer, int *frame)
{
    slip_transfer_integer(transfer, frame, 0, INT32_MAX);
}

static void transfer_sprite(SlipTransfer *transfer, SlipSpritePlan *sprite)
{
    transfer_asset_index(transfer, &sprite->sheet);
    slip_transfer_integer(transfer, &sprite->layout.frame_width, 0, SLIP_LIMIT_IMAGE_SIDE);
    slip_transfer_integer(transfer, &sprite->layout.frame_height, 0, SLIP_LIMIT_IMAGE_SIDE);
    slip_transfer_point(transfer, &sprite->layout.size, SLIP_MAX_SIZE);
    slip_transfer_point(transfer, &sprite->layout.offset, SLIP_MAX_SIZE);
    for (int pose = 0; pose < SLIP_POSE_COUNT; pose++) {
        SlipAnimationPlan *animation = &sprite->animations[pose];
        SLIP_TRANSFER_SPAN(transfer, &animation->frames, sprite_frames);
        slip_transfer_number(transfer, &animation->rate, 0, SLIP_MAX_COUNT);
        slip_transfer_bool(transfer, &animation->loops);
    }
    for (int kind = 0; kind < SLIP_EVENT_KIND_COUNT; kind++)
        transfer_asset_index(transfer, &sprite->sounds[kind]);
}

static void transfer_scenery(SlipTransfer *transfer, SlipSceneryPlan *scenery)
{
    SlipGridLayout *grid = &scenery->grid;
    slip_transfer_number(transfer, &grid->cell.x, 1, INT32_MAX);
    slip_transfer_number(transfer, &grid->cell.y, 1, INT32_MAX);
    slip_transfer_box(transfer, &grid->reach,
                      MOST_CELLS_OF_REACH * MIN(grid->cell.x, grid->cell.y));
    slip_transfer_bool(transfer, &grid->leftward);
    slip_transfer_bool(transfer, &grid->upward);
    slip_transfer_point(transfer, &scenery->parallax_origin, ANY);
    transfer_rgba(transfer, &scenery->background);
    slip_transfer_below(transfer, &scenery->behind_entities, transfer->level->backdrops.count + 1);
    transfer_asset_index(transfer, &scenery->music);
    transfer_asset_index(transfer, &scenery->hud_icons);
}

void slip_transfer_looks(SlipTransfer *transfer)
{
    SlipLevel *level = transfer->level;
    transfer_scenery(transfer, &level->scenery);
    SLIP_TRANSFER_EACH(transfer, level->tile_frames, transfer_tile_frame);
    SLIP_TRANSFER_EACH(transfer, level->tiles, transfer_tile);
    SLIP_TRANSFER_EACH(transfer, level->gids, transfer_gid);
    SLIP_TRANSFER_EACH(transfer, level->props, transfer_prop);
    SLIP_TRANSFER_EACH(transfer, level->entity_props, transfer_prop);
    SLIP_TRANSFER_EACH(transfer, level->labels, transfer_label);
    SLIP_TRANSFER_EACH(transfer, level->signs, transfer_sign);
    SLIP_TRANSFER_EACH(transfer, level->backdrops, transfer_backdrop);
    SLIP_TRANSFER_EACH(transfer, level->sprite_frames, transfer_sprite_frame);
    SLIP_TRANSFER_EACH(transfer, level->sprites, transfer_sprite);
}
