/* A sprite whose frames are not where its sheet has them. */
#include "check/checks.h"

#include "game/keywords.h"
#include "map/image_size.h"
#include "sim/level/sprite_layout.h"

typedef struct {
    int width, height;
} Size;

/* NULL for a file that is no picture, which is told of elsewhere. */
static void *measure(SlipFiles *files, const char *path, void *data)
{
    g_autoptr(GBytes) bytes = slip_files_read(files, path, NULL);
    Size size;
    return bytes && slip_image_measure(bytes, path, &size.width, &size.height, NULL)
               ? g_memdup2(&size, sizeof size)
               : NULL;
}

static bool has_frame(const SlipEntityType *type, Size sheet, int frame)
{
    SlipSpriteLayout layout = slip_type_sprite_layout(type);
    SlipBox part;
    return slip_sheet_part(&layout, sheet.width, sheet.height, frame, &part);
}

/* False after a warning. */
static bool check_animation(SlipCheck *check, const SlipEntityType *type, SlipPose pose, Size sheet,
                            int frame_count)
{
    const SlipAnimation *animation = &type->animations[pose];
    for (size_t i = 0; i < animation->frame_count; i++) {
        if (has_frame(type, sheet, animation->frames[i]))
            continue;
        const char *name = slip_pose_choices[pose].keyword;
        g_autofree char *key = g_strdup_printf("animations.%s.frames", name);
        slip_check_warn(check, slip_check_type_place(check, type, key), NULL,
                        _("The animation “%s” of “%s” shows frame %d, but the last frame in its "
                          "image is %d. Change its “frames”, or the sprite’s frame size."),
                        name, type->name, animation->frames[i], frame_count - 1);
        return false;
    }
    return true;
}

static void check_sheet(SlipCheck *check, const SlipEntityType *type, Size sheet)
{
    const SlipSprite *sprite = &type->sprite;
    Size frame = {sprite->frame_width > 0 ? sprite->frame_width : sheet.width,
                  sprite->frame_height > 0 ? sprite->frame_height : sheet.height};
    int count = (sheet.width / frame.width) * (sheet.height / frame.height);
    for (SlipPose pose = 0; count > 0 && pose < SLIP_POSE_COUNT; pose++) {
        if (!check_animation(check, type, pose, sheet, count))
            return;
    }

    bool fits_across = sheet.width % frame.width == 0;
    if (fits_across && sheet.height % frame.height == 0)
        return;
    const char *key = fits_across ? "sprite.frameHeight" : "sprite.frameWidth";
    slip_check_warn(check, slip_check_type_place(check, type, key), NULL,
                    _("The image of “%s” is %d × %d pixels, which is no whole number of frames of "
                      "%d × %d. Change its “frameWidth” or “frameHeight”."),
                    type->name, sheet.width, sheet.height, frame.width, frame.height);
}

void slip_check_sprites(SlipCheck *check)
{
    static const SlipCacheKind kind = {measure, g_free};
    const GPtrArray *types = check->design->types->forms;
    for (guint i = 0; i < types->len; i++) {
        const SlipEntityType *type = types->pdata[i];
        if (*type->sprite.image != '\0') {
            g_autoptr(SlipCached) sheet = slip_file_cache_get(check->cache, check->design->files,
                                                              &kind, type->sprite.image, NULL);
            if (slip_cached_value(sheet))
                check_sheet(check, type, *(Size *)slip_cached_value(sheet));
        } else if (slip_type_animated_poses(type) != 0 &&
                   type->stats.category != SLIP_CATEGORY_SCENERY) {
            /* One with no animations either is taken to be waiting for its art. */
            slip_check_warn(check, slip_check_type_place(check, type, "sprite.image"), NULL,
                            _("“%s” has animations but no picture, so it shows as a crossed-out "
                              "box. Set the “image” of its “sprite”."),
                            type->name);
        }
    }
}
