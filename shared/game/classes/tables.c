/* The field tables of a map and of its objects. */
#include "game/classes.h"

#include "game/bounds.h"
#include "game/keywords.h"

#define RUN_WHEN_FIELD(Record)                                                                     \
    {                                                                                              \
        .key = "RunWhen", .kind = SLIP_FIELD_CONDITION, .offset = offsetof(Record, run_when),      \
        .label = N_("Runs when"), .help = N_("Its clock runs only while this is true"),            \
    }

static const SlipField level_fields[] = {
    {
        .key = "Mode",
        .kind = SLIP_FIELD_CHOICE,
        .offset = offsetof(SlipLevelSettings, mode),
        .preset = "platformer",
        .choices = slip_mode_choices,
        .label = N_("Mode"),
        .help = N_(
            "Whether the player runs and jumps, flies a ship, or walks about as seen from above"),
    },
    {
        .key = "ScrollX",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipLevelSettings, scroll_x),
        .min = -SLIP_MAX_SPEED,
        .max = SLIP_MAX_SPEED,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .label = N_("Scroll X"),
        .help = N_("How fast a shooter’s view moves right"),
    },
    {
        .key = "ScrollY",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipLevelSettings, scroll_y),
        .min = -SLIP_MAX_SPEED,
        .max = SLIP_MAX_SPEED,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .label = N_("Scroll Y"),
        .help = N_("How fast a shooter’s view moves down"),
    },
    {
        .key = "ViewWidth",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipLevelSettings, view_width),
        .preset = "40",
        .min = 1,
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("View width"),
        .help = N_("The width of what the player sees"),
    },
    {
        .key = "ViewHeight",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipLevelSettings, view_height),
        .preset = "22.5",
        .min = 1,
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("View height"),
        .help = N_("The height of what the player sees"),
    },
    {
        .key = "Margin",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipLevelSettings, margin),
        .preset = "4",
        .max = SLIP_MAX_SIZE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Margin"),
        .help = N_("How far outside the view things appear and go"),
    },
    {
        .key = "Pools",
        .kind = SLIP_FIELD_FILE,
        .offset = offsetof(SlipLevelSettings, pools),
        .label = N_("Pools"),
        .help = N_("Pool sizes for this level, laid over the project’s"),
    },
    {
        .key = "Music",
        .kind = SLIP_FIELD_FILE,
        .offset = offsetof(SlipLevelSettings, music),
        .label = N_("Music"),
        .help = N_("What plays during the level"),
    },
    {
        .key = "OnStart",
        .kind = SLIP_FIELD_ACTIONS,
        .offset = offsetof(SlipLevelSettings, on_start),
        .label = N_("On start"),
        .help = N_("What happens as the level starts"),
    },
};

const SlipSchema slip_level_schema = {
    .name = "Map",
    .label = N_("Map"),
    .help = N_("How a level plays"),
    SLIP_SCHEMA_OF(SlipLevelSettings, level_fields),
};

static const SlipField presence_fields[] = {
    {
        .key = "When",
        .kind = SLIP_FIELD_CONDITION,
        .offset = offsetof(SlipPresenceSettings, when),
        .label = N_("When"),
        .help = N_("It is in the level only while this is true"),
    },
};

const SlipSchema slip_presence_schema = {
    .name = "Presence",
    .label = N_("Object or layer"),
    .help = N_("The condition of a layer or a group also covers all that it holds"),
    SLIP_SCHEMA_OF(SlipPresenceSettings, presence_fields),
};

static const SlipField goal_fields[] = {
    {
        .key = "Next",
        .kind = SLIP_FIELD_FILE,
        .offset = offsetof(SlipGoalFields, next),
        .label = N_("Next level"),
        .help = N_("The level that it leads to, in place of the next in the list"),
        .is_lenient = true,
    },
    {
        .key = "Entry",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipGoalFields, entry),
        .label = N_("Entry"),
        .help = N_("The name of the player start in that level. Unset means its first"),
        .is_lenient = true,
    },
};

static const SlipField trigger_fields[] = {
    {
        .key = "Target",
        .kind = SLIP_FIELD_OBJECT,
        .offset = offsetof(SlipTriggerFields, target),
        .label = N_("Target"),
        .help = N_("The spawner, wave or chunk that waits until the player enters"),
    },
    {
        .key = "OnEnter",
        .kind = SLIP_FIELD_ACTIONS,
        .offset = offsetof(SlipTriggerFields, on_enter),
        .label = N_("On enter"),
        .help = N_("What happens when the player comes in"),
    },
    {
        .key = "OnExit",
        .kind = SLIP_FIELD_ACTIONS,
        .offset = offsetof(SlipTriggerFields, on_exit),
        .label = N_("On exit"),
        .help = N_("What happens when the player goes out"),
    },
    {
        .key = "OnUse",
        .kind = SLIP_FIELD_ACTIONS,
        .offset = offsetof(SlipTriggerFields, on_use),
        .label = N_("On use"),
        .help = N_("What happens when the player presses Up in it, or Jump where Up moves them"),
    },
    {
        .key = "By",
        .kind = SLIP_FIELD_ENTITY_TYPE,
        .offset = offsetof(SlipTriggerFields, by),
        .label = N_("By"),
        .help =
            N_("Entities of this type count in place of the player: the first in, the last out"),
        .is_lenient = true,
    },
    {
        .key = "Once",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(SlipTriggerFields, once),
        .label = N_("Once"),
        .help = N_("Whether each of its events fires one time only"),
        .is_lenient = true,
    },
};

/* A ChunkBoat has all but the last few, which are about the path. */
#define CHUNK_PATH_FIELD_COUNT 4

static const SlipField chunk_fields[] = {
    {
        .key = "Tag",
        .kind = SLIP_FIELD_TAG,
        .offset = offsetof(SlipChunkFields, tag),
        .label = N_("Tag"),
        .help = N_("The name by which layouts ask for this hull"),
    },
    {
        .key = "Duplicate",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipChunkFields, duplicate),
        .preset = "1",
        .max = SLIP_MAX_COUNT,
        .label = N_("Copies"),
        .help = N_("How many copies exist, and so how many can be in play at once"),
    },
    {
        .key = "Active",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(SlipChunkFields, active),
        .preset = "true",
        .label = N_("Active"),
        .help = N_("Whether it is in the level from the start, without waiting for a spawner"),
    },
    {
        .key = "Content",
        .kind = SLIP_FIELD_BOOL,
        .offset = offsetof(SlipChunkFields, content),
        .label = N_("Pooled"),
        .help = N_("Whether its copies go in a pool for boat spawners"),
    },
    {
        .key = "Layers",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipChunkFields, layers),
        .label = N_("Layers"),
        .help = N_("The layers to cut, between commas. Empty means all but parallax, hazard and "
                   "water layers"),
    },
    {
        .key = "Path",
        .kind = SLIP_FIELD_OBJECT,
        .offset = offsetof(SlipChunkFields, path),
        .label = N_("Path"),
        .help = N_("A polyline to follow there and back, or a polygon to go round"),
    },
    {
        .key = "Speed",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipChunkFields, speed),
        .preset = "2",
        .max = SLIP_MAX_SPEED,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .label = N_("Speed"),
        .help = N_("How fast it moves along the path"),
    },
    {
        .key = "Pause",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipChunkFields, pause),
        .max = SLIP_MAX_SECONDS,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Pause"),
        .help = N_("How long it rests on the path"),
    },
    RUN_WHEN_FIELD(SlipChunkFields),
};

static const SlipField boat_spawner_fields[] = {
    {
        .key = "Speed",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipBoatSpawnerFields, speed),
        .preset = "-1.5",
        .min = -SLIP_MAX_SPEED,
        .max = SLIP_MAX_SPEED,
        .unit = SLIP_UNIT_TILES_PER_SECOND,
        .label = N_("Speed"),
        .help = N_("How fast the boats sail; to the left when negative"),
    },
    {
        .key = "Spacing",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipBoatSpawnerFields, spacing),
        .preset = "18",
        .min = 0.1,
        .max = SLIP_MAX_DISTANCE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Spacing"),
        .help = N_("From one boat’s left edge to the next one’s"),
    },
    {
        .key = "Width",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipBoatSpawnerFields, width),
        .max = SLIP_MAX_DISTANCE,
        .unit = SLIP_UNIT_TILES,
        .label = N_("Width"),
        .help = N_("How wide a boat counts as when it comes and goes. 0 means the widest hull"),
    },
    {
        .key = "Layouts",
        .kind = SLIP_FIELD_FILE,
        .offset = offsetof(SlipBoatSpawnerFields, layouts),
        .label = N_("Layouts"),
        .help = N_("The file that says what rides on the boats"),
    },
    {
        .key = "Water",
        .kind = SLIP_FIELD_OBJECT,
        .offset = offsetof(SlipBoatSpawnerFields, water),
        .label = N_("Water"),
        .help = N_("A rectangle. Boats fade in and out at its left and right edges"),
        .is_lenient = true,
    },
    RUN_WHEN_FIELD(SlipBoatSpawnerFields),
};

static const SlipField range_fields[] = {
    {
        .key = "Layout",
        .kind = SLIP_FIELD_LAYOUT,
        .offset = offsetof(SlipRangeFields, layout),
        .label = N_("Layout"),
        .help = N_("What a boat carries when it appears in this range"),
    },
    {
        .key = "Spawner",
        .kind = SLIP_FIELD_OBJECT,
        .offset = offsetof(SlipRangeFields, spawner),
        .label = N_("Spawner"),
        .help = N_("The boat spawner that it applies to. Unset means all of them"),
    },
};

static const SlipField spawner_fields[] = {
    {
        .key = "Entity",
        .kind = SLIP_FIELD_ENTITY_TYPE,
        .offset = offsetof(SlipSpawnerFields, entity),
        .label = N_("Entity"),
        .help = N_("The type that it spawns"),
    },
    {
        .key = "Interval",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSpawnerFields, interval),
        .preset = "1",
        .min = SLIP_MIN_INTERVAL,
        .max = SLIP_MAX_SECONDS,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Interval"),
        .help = N_("The time from one to the next"),
    },
    {
        .key = "Delay",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipSpawnerFields, delay),
        .max = SLIP_MAX_SECONDS,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Delay"),
        .help = N_("The time before the first"),
    },
    {
        .key = "Count",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipSpawnerFields, count),
        .max = SLIP_MAX_COUNT,
        .label = N_("Count"),
        .help = N_("How many it spawns in all. 0 is endless"),
    },
    {
        .key = "MaxAlive",
        .kind = SLIP_FIELD_INTEGER,
        .offset = offsetof(SlipSpawnerFields, max_alive),
        .max = SLIP_MAX_COUNT,
        .label = N_("Most alive"),
        .help = N_("How many of them can live at once. 0 is no limit"),
    },
    RUN_WHEN_FIELD(SlipSpawnerFields),
};

static const SlipField wave_fields[] = {
    {
        .key = "File",
        .kind = SLIP_FIELD_FILE,
        .offset = offsetof(SlipWaveFields, file),
        .label = N_("File"),
        .help = N_("The file that holds the formation"),
    },
    {
        .key = "Delay",
        .kind = SLIP_FIELD_NUMBER,
        .offset = offsetof(SlipWaveFields, delay),
        .max = SLIP_MAX_SECONDS,
        .unit = SLIP_UNIT_SECONDS,
        .label = N_("Delay"),
        .help = N_("How long it waits once it could start"),
    },
    {
        .key = "After",
        .kind = SLIP_FIELD_OBJECT,
        .offset = offsetof(SlipWaveFields, after),
        .label = N_("After"),
        .help = N_("Another wave that must be cleared first"),
    },
    RUN_WHEN_FIELD(SlipWaveFields),
    {
        .key = "OnClear",
        .kind = SLIP_FIELD_ACTIONS,
        .offset = offsetof(SlipWaveFields, on_clear),
        .label = N_("On clear"),
        .help = N_("What happens when its last member is gone"),
    },
};

static const SlipField sign_fields[] = {
    {
        .key = "Text",
        .kind = SLIP_FIELD_TEXT,
        .offset = offsetof(SlipSignFields, text),
        .label = N_("Text"),
        .help = N_("What it says. A variable in braces, such as {keys}, shows its value"),
        .is_lenient = true,
    },
};

const SlipClass slip_classes[SLIP_CLASS_COUNT] = {
    {
        .id = SLIP_CLASS_PLAYER_START,
        .schema =
            {
                .name = "PlayerStart",
                .label = N_("Player start"),
                .help = N_("Where the player begins: at the first, or at the one that a goal’s "
                           "Entry names"),
            },
        .shape = SLIP_SHAPE_POINT,
        .color = {true, 0x2e, 0xc2, 0x7e, 0xff},
        .icon = "slip-start-symbolic",
        .emblem = SLIP_EMBLEM_PLAY,
        .traits = SLIP_TRAIT_STARTS_PLAYER,
    },
    {
        .id = SLIP_CLASS_CHECKPOINT,
        .schema =
            {
                .name = "Checkpoint",
                .label = N_("Checkpoint"),
                .help = N_("Once it is touched, the player restarts here"),
            },
        .shape = SLIP_SHAPE_POINT,
        .color = {true, 0x33, 0xc7, 0xde, 0xff},
        .icon = "slip-checkpoint-symbolic",
        .emblem = SLIP_EMBLEM_FLAG,
        .zone = {.restarts = true},
    },
    {
        .id = SLIP_CLASS_GOAL,
        .schema =
            {
                .name = "Goal",
                .label = N_("Goal"),
                .help = N_("Touching it wins the level"),
                SLIP_SCHEMA_OF(SlipGoalFields, goal_fields),
            },
        .shape = SLIP_SHAPE_RECTANGLE,
        .size = {2, 3},
        .color = {true, 0xf5, 0xc2, 0x11, 0xff},
        .icon = "slip-goal-symbolic",
        .emblem = SLIP_EMBLEM_FLAG,
        .zone = {.wins = true},
    },
    {
        .id = SLIP_CLASS_CAMERA_ZONE,
        .schema =
            {
                .name = "CameraZone",
                .label = N_("Camera zone"),
                .help = N_("Keeps the view inside it while it holds the player"),
            },
        .shape = SLIP_SHAPE_RECTANGLE,
        .size = {40, 23},
        .color = {true, 0x9a, 0x99, 0x96, 0xff},
        .icon = "camera-video-symbolic",
        .zone = {.confines_view = true},
    },
    {
        .id = SLIP_CLASS_TRIGGER,
        .schema = {.name = "Trigger",
                   .label = N_("Trigger"),
                   .help = N_("Runs actions, or starts its target, when the player enters"),
                   SLIP_SCHEMA_OF(SlipTriggerFields, trigger_fields)},
        .shape = SLIP_SHAPE_RECTANGLE,
        .size = {2, 6},
        .color = {true, 0xff, 0x78, 0x00, 0xff},
        .icon = "slip-trigger-symbolic",
        .needed_key = "Target",
        .zone = {.opens_gate = true},
    },
    {
        .id = SLIP_CLASS_CHUNK_BOAT,
        .schema = {.name = "ChunkBoat",
                   .label = N_("Boat hull"),
                   .help =
                       N_("Cuts the tiles under it out of the map, as a hull for boat spawners"),
                   .fields = chunk_fields,
                   .field_count = G_N_ELEMENTS(chunk_fields) - CHUNK_PATH_FIELD_COUNT,
                   .record_size = sizeof(SlipChunkFields)},
        .shape = SLIP_SHAPE_RECTANGLE,
        .size = {12, 4},
        .color = {true, 0xcd, 0x8f, 0x52, 0xff},
        .icon = "slip-boat-symbolic",
        .traits = SLIP_TRAIT_CUTS_TILES | SLIP_TRAIT_IS_HULL | SLIP_TRAIT_AWAITS_TRIGGER,
    },
    {
        .id = SLIP_CLASS_CHUNK,
        .schema =
            {.name = "Chunk",
             .label = N_("Chunk"),
             .help =
                 N_("Cuts the tiles under it out of the map, as one body that can follow a path"),
             SLIP_SCHEMA_OF(SlipChunkFields, chunk_fields)},
        .shape = SLIP_SHAPE_RECTANGLE,
        .size = {4, 1},
        .color = {true, 0xb5, 0x83, 0x5a, 0xff},
        .icon = "slip-chunk-symbolic",
        .traits = SLIP_TRAIT_CUTS_TILES | SLIP_TRAIT_AWAITS_TRIGGER,
    },
    {
        .id = SLIP_CLASS_BOAT_SPAWNER,
        .schema = {.name = "BoatSpawner",
                   .label = N_("Boat spawner"),
                   .help =
                       N_("An endless row of boats, the first with its bottom-left corner here"),
                   SLIP_SCHEMA_OF(SlipBoatSpawnerFields, boat_spawner_fields)},
        .shape = SLIP_SHAPE_POINT,
        .color = {true, 0x35, 0x84, 0xe4, 0xff},
        .icon = "slip-boats-symbolic",
        .emblem = SLIP_EMBLEM_BOAT,
        .traits = SLIP_TRAIT_SENDS_BOATS | SLIP_TRAIT_AWAITS_TRIGGER,
        .needed_key = "Layouts",
    },
    {
        .id = SLIP_CLASS_BOAT_LAYOUT_RANGE,
        .schema =
            {.name = "BoatLayoutRange",
             .label = N_("Boat layout range"),
             .help =
                 N_("Picks the layout of the boats that appear between its left and right edges"),
             SLIP_SCHEMA_OF(SlipRangeFields, range_fields)},
        .shape = SLIP_SHAPE_RECTANGLE,
        .size = {40, 2},
        .color = {true, 0x62, 0xa0, 0xea, 0xff},
        .icon = "slip-range-symbolic",
        .traits = SLIP_TRAIT_PICKS_LAYOUT,
        .needed_key = "Layout",
    },
    {
        .id = SLIP_CLASS_SPAWNER,
        .schema = {.name = "Spawner",
                   .label = N_("Spawner"),
                   .help = N_("Spawns entities at intervals while it is near the view"),
                   SLIP_SCHEMA_OF(SlipSpawnerFields, spawner_fields)},
        .shape = SLIP_SHAPE_POINT,
        .color = {true, 0xc0, 0x61, 0xcb, 0xff},
        .icon = "slip-spawner-symbolic",
        .emblem = SLIP_EMBLEM_SPARK,
        .traits = SLIP_TRAIT_SPAWNS | SLIP_TRAIT_AWAITS_TRIGGER,
        .needed_key = "Entity",
    },
    {
        .id = SLIP_CLASS_WAVE,
        .schema = {.name = "Wave",
                   .label = N_("Wave"),
                   .help = N_("A formation of enemies, with the centre of its first cell here"),
                   SLIP_SCHEMA_OF(SlipWaveFields, wave_fields)},
        .shape = SLIP_SHAPE_POINT,
        .color = {true, 0xed, 0x33, 0x3b, 0xff},
        .icon = "slip-wave-symbolic",
        .emblem = SLIP_EMBLEM_CHEVRON,
        .traits = SLIP_TRAIT_FORMS_WAVE | SLIP_TRAIT_AWAITS_TRIGGER,
        .needed_key = "File",
    },
    {
        .id = SLIP_CLASS_SIGN,
        .schema = {.name = "Sign",
                   .label = N_("Sign"),
                   .help = N_("Shows its text while the player is in it"),
                   SLIP_SCHEMA_OF(SlipSignFields, sign_fields)},
        .shape = SLIP_SHAPE_RECTANGLE,
        .size = {3, 3},
        .color = {true, 0xc9, 0xb0, 0x78, 0xff},
        .icon = "slip-sign-symbolic",
        .traits = SLIP_TRAIT_SHOWS_TEXT | SLIP_TRAIT_YIELDS_NAME,
        .needed_key = "Text",
    },
};
