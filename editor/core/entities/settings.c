#include "core/entities/settings.h"

#include "base/text.h"
#include "core/document/level_files.h"
#include "core/edit/input.h"
#include "core/entities/type_edit.h"
#include "game/keywords.h"
#include "map/image_size.h"
#include "sdl/sprites.h"
#include "sim/sim.h"

#include <math.h>

/* Sizes that come from a division are rounded to one part in this many of a tile. */
#define PRECISION 10000.0

typedef struct {
    SlipProperties *settings;
    const char *holder;
} Listing;

static void list_setting(const char *name, const SlipField *field, void *record, void *data)
{
    Listing *listing = data;
    g_autofree char *text = slip_field_get(field, record);
    g_autofree char *reference =
        field->kind == SLIP_FIELD_FILE && *text ? slip_path_reference(listing->holder, text) : NULL;
    slip_properties_set(&listing->settings, name, SLIP_PROPERTY_STRING,
                        reference ? reference : text);
}

SlipProperties *slip_type_settings(const SlipEntityType *type, const char *holder)
{
    Listing listing = {.holder = holder};
    slip_entity_type_visit((SlipEntityType *)type, list_setting, &listing);
    slip_entity_type_visit_behaviour((SlipEntityType *)type, list_setting, &listing);
    slip_properties_set(&listing.settings, SLIP_SETTING_BEHAVIOUR, SLIP_PROPERTY_STRING,
                        type->behaviour ? type->behaviour->name : SLIP_NO_BEHAVIOUR);
    return listing.settings;
}

char *slip_pose_section(SlipPose pose)
{
    return slip_setting_name("animations", slip_pose_choices[pose].keyword);
}

static void set_text(SlipTypeEdit *edit, const char *setting, const char *text)
{
    slip_properties_set(&edit->entry->settings, setting, SLIP_PROPERTY_STRING, text);
}

static void set_number(SlipTypeEdit *edit, const char *setting, double value)
{
    char text[SLIP_NUMBER_TEXT_SIZE];
    /* Adding zero turns -0 into 0. */
    set_text(edit, setting, slip_format_number(text, round(value * PRECISION) / PRECISION + 0.0));
}

static void forget_behaviour(SlipProperties *settings)
{
    for (guint i = slip_properties_count(settings); i > 0; i--) {
        if (g_str_has_prefix(((SlipProperty *)settings->pdata[i - 1])->name, "behaviour."))
            g_ptr_array_remove_index(settings, i - 1);
    }
}

static bool check_frames(const char *setting, const char *text, GError **error)
{
    if (!text || !g_str_has_prefix(setting, "animations.") || !g_str_has_suffix(setting, ".frames"))
        return true;
    g_autoptr(GArray) frames = slip_parse_frames(text);
    return frames ||
           slip_refuse(error, _("Frames are whole numbers between commas, such as “0, 1, 2”."));
}

/* In pixels. A side of 0 is that of the whole sheet, and stays 0 if that cannot be read. */
static SlipRect frame_of(SlipFiles *files, const SlipSprite *sprite)
{
    SlipRect sheet = {0};
    g_autoptr(GBytes) bytes = slip_files_read(files, sprite->image, NULL);
    if (bytes)
        slip_image_measure(bytes, sprite->image, &sheet.width, &sheet.height, NULL);
    return (SlipRect){0, 0, sprite->frame_width ? sprite->frame_width : sheet.width,
                      sprite->frame_height ? sprite->frame_height : sheet.height};
}

/* After a change to the size of the frames, keeps their pixels as large as they were, and their
 * feet where they were. A sprite with no size of its own goes on filling the box. */
static void keep_sprite_scale(SlipTypeEdit *edit)
{
    g_autoptr(SlipFiles) files = slip_document_files(edit->document);
    g_autoptr(SlipProblems) problems = slip_problems_new();
    g_autoptr(SlipEntityTypes) changed =
        slip_entity_types_new(files, edit->file, false, slip_behaviour_schemas(), problems);
    const SlipSprite *sprite = &edit->type->sprite;
    SlipRect before = frame_of(files, sprite);
    const SlipEntityType *type = slip_entity_types_find(changed, edit->type->name);
    SlipRect after = frame_of(files, &slip_entity_type_in_state(type, edit->type->state)->sprite);
    if (slip_rect_is_empty(before) || slip_rect_is_empty(after))
        return;

    if (sprite->width > 0 && after.width != before.width)
        set_number(edit, "sprite.width", sprite->width * after.width / before.width);
    if (sprite->height > 0 && after.height != before.height) {
        double height = sprite->height * after.height / before.height;
        set_number(edit, "sprite.height", height);
        set_number(edit, "sprite.offsetY", sprite->offset_y + (sprite->height - height) / 2);
    }
}

bool slip_edit_set_type_setting(SlipDocument *document, SlipFormName form, const char *setting,
                                const char *text, GError **error)
{
    SlipTypeEdit edit;
    if (!check_frames(setting, text, error) || !slip_type_edit_begin(&edit, document, form, error))
        return false;

    if (g_str_equal(setting, SLIP_SETTING_BEHAVIOUR))
        forget_behaviour(edit.entry->settings);
    if (text)
        set_text(&edit, setting, text);
    else
        slip_properties_remove(edit.entry->settings, setting);
    if (g_str_equal(setting, "sprite.frameWidth") || g_str_equal(setting, "sprite.frameHeight"))
        keep_sprite_scale(&edit);
    return slip_type_edit_finish(&edit, _("Change Entity Type"), error);
}

bool slip_edit_set_type_drops(SlipDocument *document, SlipFormName form, const GArray *drops,
                              GError **error)
{
    SlipTypeEdit edit;
    if (!slip_type_edit_begin(&edit, document, form, error))
        return false;

    g_clear_pointer(&edit.entry->drops, g_array_unref);
    edit.entry->drops = slip_drops_copy(drops);
    return slip_type_edit_finish(&edit, _("Change Drops"), error);
}

static SlipBox drawn_box(const SlipEntityType *type)
{
    return slip_sprite_box(type, (SlipPoint){type->stats.width, type->stats.height}, 1, false);
}

bool slip_edit_set_type_box(SlipDocument *document, SlipFormName form, SlipBox box, GError **error)
{
    SlipTypeEdit edit;
    if (!slip_type_edit_begin(&edit, document, form, error))
        return false;

    SlipBox drawn = drawn_box(edit.type);
    set_number(&edit, "width", box.width);
    set_number(&edit, "height", box.height);
    set_number(&edit, "sprite.offsetX", drawn.width / 2 - slip_box_center(box).x);
    set_number(&edit, "sprite.offsetY", drawn.height / 2 - slip_box_center(box).y);

    /* A sprite with no size of its own would follow the box, and where there are states, so might
     * one that is inherited. */
    bool has_states = edit.type->state || edit.type->states->len > 0;
    if (edit.type->sprite.width == 0 || has_states)
        set_number(&edit, "sprite.width", drawn.width);
    if (edit.type->sprite.height == 0 || has_states)
        set_number(&edit, "sprite.height", drawn.height);
    return slip_type_edit_finish(&edit, _("Change Box"), error);
}

/* Sets a pose's frames to those that it has below `limit`, without `dropped` and with `added`,
 * either of which may be SLIP_NONE. */
static void set_frames(SlipTypeEdit *edit, SlipPose pose, int limit, int dropped, int added)
{
    const SlipAnimation *animation = &edit->type->animations[pose];
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i <= animation->frame_count; i++) {
        int frame = i < animation->frame_count ? animation->frames[i] : added;
        if (frame >= 0 && frame < limit && frame != dropped)
            g_string_append_printf(text, text->len > 0 ? ", %d" : "%d", frame);
    }

    g_autofree char *section = slip_pose_section(pose);
    g_autofree char *setting = slip_setting_name(section, "frames");
    if (!g_str_equal(text->str, animation->frames_text))
        set_text(edit, setting, text->str);
}

/* A strip of square frames, unless the present frames suit it better; else a single frame. */
static SlipRect guess_frame(const SlipSprite *sprite, int width, int height)
{
    bool present_fits = sprite->frame_width > 0 && sprite->frame_height > 0 &&
                        width % sprite->frame_width == 0 && height % sprite->frame_height == 0;
    bool is_strip = width % height == 0;
    if (present_fits && (!is_strip || height == sprite->frame_height))
        return (SlipRect){0, 0, sprite->frame_width, sprite->frame_height};
    return (SlipRect){0, 0, is_strip ? height : width, height};
}

bool slip_edit_set_type_sheet(SlipDocument *document, SlipFormName form, const char *reference,
                              int width, int height, GError **error)
{
    SlipTypeEdit edit;
    if (!slip_type_edit_begin(&edit, document, form, error))
        return false;

    const SlipSprite *sprite = &edit.type->sprite;
    SlipRect frame = guess_frame(sprite, width, height);
    set_text(&edit, SLIP_SETTING_SHEET, reference);
    if (frame.width != sprite->frame_width || frame.height != sprite->frame_height) {
        const SlipMap *map = slip_document_map(document);
        double drawn_height = (double)frame.height / map->tile_height;
        set_number(&edit, "sprite.frameWidth", frame.width);
        set_number(&edit, "sprite.frameHeight", frame.height);
        set_number(&edit, "sprite.width", (double)frame.width / map->tile_width);
        set_number(&edit, "sprite.height", drawn_height);
        /* It stands on the bottom of its box. */
        set_number(&edit, "sprite.offsetY", (edit.type->stats.height - drawn_height) / 2);
    }

    int count = (width / frame.width) * (height / frame.height);
    for (SlipPose pose = 0; pose < SLIP_POSE_COUNT; pose++)
        set_frames(&edit, pose, count, SLIP_NONE, SLIP_NONE);
    return slip_type_edit_finish(&edit, _("Change Sprite Sheet"), error);
}

bool slip_edit_toggle_type_frame(SlipDocument *document, SlipFormName form, SlipPose pose,
                                 int frame, GError **error)
{
    SlipTypeEdit edit;
    if (!slip_type_edit_begin(&edit, document, form, error))
        return false;

    bool is_there = slip_animation_has_frame(&edit.type->animations[pose], frame);
    set_frames(&edit, pose, G_MAXINT, is_there ? frame : SLIP_NONE, frame);
    return slip_type_edit_finish(&edit, _("Change Animation"), error);
}

bool slip_animation_has_frame(const SlipAnimation *animation, int frame)
{
    for (size_t i = 0; i < animation->frame_count; i++) {
        if (animation->frames[i] == frame)
            return true;
    }
    return false;
}
