/* The field tables of an entity type. */
#include "game/entity_types.h"

#include "base/limit.h"
#include "game/bounds.h"
#include "game/keywords.h"

/* One entity can override all but the last few. */
#define TYPE_ONLY_FIELD_COUNT 3

static const SlipField stats_fields[] = {
    {
        .key = "width",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipEntityStats, width),
        .preset = "1",
        .min = SLIP_MIN_SIZE,
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Width"),
        .help = N_("The width of its box"),
    },
    {
        .key = "height",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipEntityStats, height),
        .preset = "1",
        .min = SLIP_MIN_SIZE,
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Height"),
        .help = N_("The height of its box"),
    },
    {
        .key = "hitPoints",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipEntityStats, hit_points),
        .preset = "1",
        .min = 1,
        .max = SLIP_MAX_COUNT,
        .label = N_("Hit points"),
        .help = N_("How much damage destroys it"),
    },
    {
        .key = "damage",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipEntityStats, damage),
        .preset = "1",
        .max = SLIP_MAX_COUNT,
        .label = N_("Damage"),
        .help = N_("The hit points that it takes from what it hurts"),
    },
    {
        .key = "score",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipEntityStats, score),
        .min = -SLIP_MAX_COUNT,
        .max = SLIP_MAX_COUNT,
        .label = N_("Score"),
        .help = N_("What destroying or collecting it is worth"),
    },
    {
        .key = "lifetime",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipEntityStats, lifetime),
        .max = SLIP_MAX_SECONDS,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Lifetime"),
        .help = N_("How long it lasts. 0 is for ever"),
    },
    {
        .key = "ammunition",
        .kind = SLIP_FIELD_ENTITY_TYPE,
        .offset = offsetof(SlipEntityStats, ammunition),
        .label = N_("Ammunition"),
        .help = N_("The type that it fires"),
    },
    {
        .key = "shield",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipEntityStats, shield),
        .max = SLIP_MAX_COUNT,
        .label = N_("Shield"),
        .help = N_("How many hits it takes before it loses hit points"),
        .is_lenient = true,
    },
    {
        .key = "invulnerable",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(SlipEntityStats, invulnerable),
        .label = N_("Invulnerable"),
        .help = N_("Whether hits do nothing to it"),
        .is_lenient = true,
    },
    {
        .key = "healthBar",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(SlipEntityStats, health_bar),
        .label = N_("Health bar"),
        .help = N_("Whether a bar above it shows its hit points and shield"),
        .is_lenient = true,
    },
    {
        .key = "startState",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipEntityStats, start_state),
        .label = N_("Start state"),
        .help = N_("The state that it starts in. With none, it is the first"),
        .is_lenient = true,
    },
    {
        .key = "onHit",
        .kind = SLIP_FIELD_ACTIONS,
        .offset = offsetof(SlipEntityStats, reactions[SLIP_REACTION_HIT]),
        .label = N_("On hit"),
        .help = N_("What happens when it is hit"),
    },
    {
        .key = "onDestroy",
        .kind = SLIP_FIELD_ACTIONS,
        .offset = offsetof(SlipEntityStats, reactions[SLIP_REACTION_DESTROY]),
        .label = N_("On destroy"),
        .help = N_("What happens when it is destroyed"),
    },
    {
        .key = "onCollect",
        .kind = SLIP_FIELD_ACTIONS,
        .offset = offsetof(SlipEntityStats, reactions[SLIP_REACTION_COLLECT]),
        .label = N_("On collect"),
        .help = N_("What happens when the player collects it"),
    },
    {
        .key = "category",
        .kind = SLIP_FIELD_CHOICE,
        .offset = offsetof(SlipEntityStats, category),
        .preset = "enemy",
        .choices = slip_category_choices,
        .values = slip_category_values,
        .label = N_("Category"),
        .help = N_("Its side, which decides what happens when it meets another"),
    },
    {
        .key = "poolSize",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipEntityStats, pool_size),
        .preset = "16",
        .max = SLIP_LIMIT_POOLED_ENTITIES,
        .label = N_("Pool size"),
        .help = N_("How many are made in advance when no pools file says"),
    },
    {
        .key = "companion",
        .kind = SLIP_FIELD_ENTITY_TYPE,
        .offset = offsetof(SlipEntityStats, companion),
        .label = N_("Companion"),
        .help = N_("A type that it leaves behind, whose pool is as large as its own"),
    },
};

const SlipSchema slip_stats_schema = {
    .name = "type",
    .label = N_("Entity type"),
    .help = N_("What every entity of a type has in common"),
    SLIP_SCHEMA_OF(SlipEntityStats, stats_fields),
};

const SlipSchema slip_instance_stats_schema = {
    .name = "entity",
    .label = N_("Entity"),
    .help = N_("What an object, a spawner or a rider can set for itself"),
    .fields = stats_fields,
    .field_count = G_N_ELEMENTS(stats_fields) - TYPE_ONLY_FIELD_COUNT,
    .record_size = sizeof(SlipEntityStats),
};

static const SlipField sprite_fields[] = {
    {
        .key = "image",
        .kind = SLIP_FIELD_FILE,
        .offset = offsetof(SlipSprite, image),
        .label = N_("Image"),
        .help = N_("A sheet of frames, row by row"),
    },
    {
        .key = "frameWidth",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipSprite, frame_width),
        .max = SLIP_LIMIT_IMAGE_SIDE,
        .unit = SLIP_UNIT_PIXELS,
        .label = N_("Frame width"),
        .help = N_("The width of a frame. 0 is the whole image"),
    },
    {
        .key = "frameHeight",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipSprite, frame_height),
        .max = SLIP_LIMIT_IMAGE_SIDE,
        .unit = SLIP_UNIT_PIXELS,
        .label = N_("Frame height"),
        .help = N_("The height of a frame. 0 is the whole image"),
    },
    {
        .key = "width",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSprite, width),
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Drawn width"),
        .help = N_("How wide it is drawn. 0 is as wide as its box"),
    },
    {
        .key = "height",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSprite, height),
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Drawn height"),
        .help = N_("How high it is drawn. 0 is as high as its box"),
    },
    {
        .key = "offsetX",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSprite, offset_x),
        .min = -SLIP_MAX_SIZE,
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Offset X"),
        .help = N_("How far right of the centre of its box it is drawn"),
    },
    {
        .key = "offsetY",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSprite, offset_y),
        .min = -SLIP_MAX_SIZE,
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Offset Y"),
        .help = N_("How far below the centre of its box it is drawn"),
    },
};

const SlipSchema slip_sprite_schema = {
    .name = "sprite",
    .label = N_("Sprite"),
    .help = N_("How a type looks"),
    SLIP_SCHEMA_OF(SlipSprite, sprite_fields),
};

static const SlipField animation_fields[] = {
    {
        .key = "frames",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipAnimation, frames_text),
        .label = N_("Frames"),
        .help = N_("Places in the sheet, counting from 0"),
    },
    {
        .key = "rate",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipAnimation, rate),
        .preset = "8",
        .max = 1000,
        .unit = SLIP_UNIT_PER_SECOND,
        .label = N_("Rate"),
        .help = N_("How many frames a second it shows"),
    },
    {
        .key = "loop",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(SlipAnimation, loop),
        .preset = "true",
        .label = N_("Loop"),
        .help = N_("Whether it starts again after the last frame"),
    },
};

const SlipSchema slip_animation_schema = {
    .name = "animation",
    .label = N_("Animation"),
    .help = N_("The frames that show one pose"),
    SLIP_SCHEMA_OF(SlipAnimation, animation_fields),
};

static const SlipField drop_fields[] = {
    {
        .key = "type",
        .kind = SLIP_FIELD_ENTITY_TYPE,
        .offset = offsetof(SlipDrop, type),
        .label = N_("Type"),
        .help = N_("What is dropped"),
    },
    {
        .key = "chance",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipDrop, chance),
        .preset = "1",
        .max = 1,
        .label = N_("Chance"),
        .help = N_("How likely the drop is, from 0 to 1"),
    },
};

const SlipSchema slip_drop_schema = {
    .name = "drop",
    .label = N_("Dropped item"),
    .help = N_("What a destroyed entity may leave"),
    SLIP_SCHEMA_OF(SlipDrop, drop_fields),
};

static const SlipChoice declared_kind_choices[] = {
    {"number", N_("Number")}, {"integer", N_("Whole number")}, {"bool", N_("True or false")},
    {"text", N_("Text")},     {"entity", N_("Entity type")},   {NULL, NULL},
};

SlipField slip_declared_field_describe(const SlipDeclaredField *declared)
{
    static const SlipFieldKind kinds[] = {
        SLIP_FIELD_NUMBER, SLIP_FIELD_INTEGER,     SLIP_FIELD_BOOL,
        SLIP_FIELD_TEXT,   SLIP_FIELD_ENTITY_TYPE,
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(kinds) + 1 == G_N_ELEMENTS(declared_kind_choices));

    return (SlipField){
        .key = declared->key,
        .kind = kinds[declared->kind],
        .preset = *declared->preset != '\0' ? declared->preset : NULL,
        .min = declared->min,
        .max = declared->max,
        .label = *declared->label != '\0' ? declared->label : declared->key,
        .help =
            *declared->help != '\0' ? declared->help : N_("A field of the game’s own behaviour"),
    };
}

static const SlipField declared_field_fields[] = {
    {
        .key = "key",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipDeclaredField, key),
        .label = N_("Key"),
        .help = N_("The name by which types and objects set it"),
    },
    {
        .key = "kind",
        .kind = SLIP_FIELD_CHOICE,
        .offset = offsetof(SlipDeclaredField, kind),
        .preset = "number",
        .choices = declared_kind_choices,
        .label = N_("Kind"),
        .help = N_("What it holds"),
    },
    {
        .key = "default",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipDeclaredField, preset),
        .label = N_("Default"),
        .help = N_("Its value when nothing sets it"),
    },
    {
        .key = "min",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipDeclaredField, min),
        .label = N_("Minimum"),
        .help = N_("The least value of a number"),
    },
    {
        .key = "max",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipDeclaredField, max),
        .label = N_("Maximum"),
        .help = N_("The greatest value of a number. With both 0, any will do"),
    },
    {
        .key = "label",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipDeclaredField, label),
        .label = N_("Label"),
        .help = N_("What the editor calls it"),
    },
    {
        .key = "help",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipDeclaredField, help),
        .label = N_("Help"),
        .help = N_("What the editor says of it"),
    },
};

const SlipSchema slip_declared_field_schema = {
    .name = "field",
    .label = N_("Field of a game’s own behaviour"),
    .help = N_("Lets the editor set what a game’s own code reads"),
    SLIP_SCHEMA_OF(SlipDeclaredField, declared_field_fields),
};

const SlipField slip_behaviour_kind_field = {
    .key = "kind",
    .kind = SLIP_FIELD_TEXT,
    .label = N_("Behaviour"),
    .help = N_("What it does each tick"),
};

SlipField slip_sound_field(SlipEventKind kind)
{
    return (SlipField){
        .key = slip_event_choices[kind].keyword,
        .kind = SLIP_FIELD_FILE,
        .offset = kind * sizeof(char *),
        .label = slip_event_choices[kind].label,
        .help = N_("The sound that plays when this happens"),
    };
}
