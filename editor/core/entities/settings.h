/* Reading and undoably changing one entity type or one of its states, which must exist.
 *
 * A *setting* is one field of a type, under its name in entities.json: "hitPoints", "sprite.image",
 * "animations.walk.frames". Changing a built-in type overrides it for the project. An edit that
 * would leave an error in the file is refused, and changes nothing. */
#pragma once

#include "core/document/document.h"
#include "game/entity_types.h"

#define SLIP_SETTING_BEHAVIOUR "behaviour.kind"
#define SLIP_SETTING_SHEET "sprite.image"
#define SLIP_SETTING_START_STATE "startState"
#define SLIP_NO_BEHAVIOUR "none"

/* What an edit changes. */
typedef struct {
    const char *type;
    const char *state; /* NULL for the type itself */
} SlipFormName;

/* Every setting of a type, its own or inherited, as the file at `holder` would spell it. */
SlipProperties *slip_type_settings(const SlipEntityType *type, const char *holder);

/* The section of a pose's settings, such as "animations.walk". */
char *slip_pose_section(SlipPose pose);

/* NULL text goes back to what the type inherits. Another behaviour starts from its defaults.
 * The size at which a sprite is drawn follows that of its frames. */
bool slip_edit_set_type_setting(SlipDocument *document, SlipFormName form, const char *setting,
                                const char *text, GError **error);

/* `drops` is copied. NULL goes back to those that the type inherits. */
bool slip_edit_set_type_drops(SlipDocument *document, SlipFormName form, const GArray *drops,
                              GError **error);

/* Puts the box at a place on the sprite, in tiles from the sprite's top-left corner. */
bool slip_edit_set_type_box(SlipDocument *document, SlipFormName form, SlipBox box, GError **error);

/* Gives a type the sheet at `reference`, of this size in pixels. Guesses the size of its frames,
 * draws them at the scale of the map's tiles, and drops the frames that the sheet lacks. */
bool slip_edit_set_type_sheet(SlipDocument *document, SlipFormName form, const char *reference,
                              int width, int height, GError **error);

/* Adds a frame to the end of an animation, or takes it out if it is there. */
bool slip_edit_toggle_type_frame(SlipDocument *document, SlipFormName form, SlipPose pose,
                                 int frame, GError **error);

bool slip_animation_has_frame(const SlipAnimation *animation, int frame);
