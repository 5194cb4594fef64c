#include "showcase.h"

#include "surfaces.h"

static const char ENTITIES[] =
    "{'types': {'player': {'behaviour': {'lives': 99, 'missiles': 9}},"
    " 'ship': {'behaviour': {'lives': 99}},"
    " 'gull': {'category': 'enemy', 'ammunition': 'scout-shot', 'companion': 'explosion',"
    "  'drops': [{'type': 'bomb', 'chance': 0.3}, {'type': 'mushroom', 'chance': 0.2},"
    "   {'type': 'storm-cloud', 'chance': 0.2}],"
    "  'behaviour': {'kind': 'flyer', 'speed': 3, 'weave': 1.5, 'fireInterval': 1.3}}}}";

static const char SMALL_POOLS[] =
    "{'pools': {'bullet': {'size': 1}, 'gull': {'size': 0}, 'scout-shot': {'size': 2, 'overflow': "
    "'skip'}, 'coin': {'size': 4, 'overflow': 'recycle'}}, 'boats': {'drill': {'size': 1}}}";

static const char LAYOUTS[] =
    "<BoatLayouts><Layout name='Calm' tag='Boat'><Entity type='coin' x='3' y='-4'/></Layout>"
    "<Layout name='Crew' tag='Boat'><Entity type='drill' x='2' y='-2.5'/>"
    "<Entity type='drill' x='6' y='-2.5' left='false'/><Entity type='spinner' x='4' y='-6'/>"
    "</Layout></BoatLayouts>";

static const char SWAYING_WAVE[] =
    "{'cells': [['warden', null, 'brute'], ['scout', 'lancer', 'scout']],"
    " 'motion': {'kind': 'sway', 'width': 9, 'drop': 1.5, 'period': 3.3},"
    " 'fire': {'interval': 0.7, 'maxShots': 3},"
    " 'dive': {'interval': 2.1, 'speed': 11, 'path': [[0, 0], [-4, 3], [2, 12], [6, 4]]}}";

static const char MARCHING_WAVE[] =
    "{'cells': [['scout', 'scout', 'brute', 'scout']], 'fire': {'interval': 1.1},"
    " 'motion': {'kind': 'march', 'width': 7, 'drop': 0.5, 'speed': 1.7, 'speedUp': 2}}";

#define TILES                                                                                      \
    "# 2,0 8x2; # 20,0 4x1; # 0,24 62x6; # 110,24 90x6; ^ 62,27 48x3; / 14,23; / 15,22;"           \
    "# 15,23 4x1; # 16,22 2x1; \\ 18,22; \\ 19,23; = 26,21 6x1; h 36,23 3x1; c 44,19; # 45,19 3x1"

#define OBJECTS(path)                                                                              \
    "ChunkBoat 2,0 8x2 Tag=Boat Active=false Content=true Duplicate=4;"                            \
    "Chunk 20,0 4x1 Path=3 Speed=2.3 Pause=0.4 Duplicate=2; Path 50,22 " path ";"                  \
    "Wave 30,13 File=wave.json; Wave 45,12 File=other.json After=4 Delay=0.6;"                     \
    "Spawner 58,20 Entity=drill Interval=2.7 MaxAlive=3; Trigger 24,0 1x24 Target=6;"              \
    "BoatSpawner 60,27 Speed=-1.3 Spacing=11.5 Layouts=layouts.xml;"                               \
    "BoatLayoutRange 0,28 199x1 Layout=Crew; BoatLayoutRange 60,28 15x1 Layout=Calm;"              \
    "PlayerStart 5,22; Checkpoint 33,14 1x10; CameraZone 0,4 50x26; bomb 9,23; mushroom 22,22;"    \
    "storm-cloud 40,22; spinner 48,21 Period=2.3; drill 30,23.5; health 54,22;"                    \
    "Spawner 46,21 Entity=gull Interval=1.9; Spawner 42,22 Entity=coin Interval=0.45;"             \
    "Spawner 150,20 Entity=gull Interval=0.9; Spawner 199,20 Entity=gull Interval=0.7;"            \
    "Goal 100,0 1x1"

/* Every kind of condition, event and action but the two that end the level. */
#define LOGIC                                                                                      \
    "; Trigger 7,20 3x4 OnEnter=[toggle lit; say 'Lit {lit}, at {time}'] OnExit=[n += 1] "         \
    "OnUse=[warp Ledge];"                                                                          \
    "Trigger 20,0 30x24 By=drill When=[n % 2] OnEnter=[spawn coin at player] OnExit=[hurt 1];"     \
    "Trigger 12,0 1x24 Once=true OnEnter=[scroll 0 0; heal 1; sound 'other.json'];"                \
    "Trigger 2,0 1x24 OnEnter=[scroll 2 0; state wary of Guard]; Mark@Ledge 28,20;"                \
    "drill@Guard 24,23.5 When=[time % 3 < 0.3] OnHit=[n -= 1] OnDestroy=[spawn health];"           \
    "coin 11,22 When=[self.distance > 2 or lit] OnCollect=[n = n * 2];"                            \
    "Wave 20,10 File=other.json When=[time % 5 < 4] RunWhen=[not lit] OnClear=[spawn bomb];"       \
    "Chunk 2,0 8x2 Path=3 RunWhen=lit; Spawner 16,15 Entity=gull When=lit RunWhen=[n < 9];"        \
    "BoatSpawner 0,16 Layouts=layouts.xml When=[time % 7 > 5] RunWhen=lit"

/* Curves, a hollow, a slope that is too steep, a one-way ramp, and a hump on each boat. */
static const char SHAPES_LAYER[] = SHAPES(
    "solid",
    "<object id='100' x='96' y='372' width='112' height='64'><ellipse/></object>"
    "<object id='101' x='420' y='380' width='90' height='20' rotation='-17'><capsule/></object>"
    "<object id='102' x='640' y='384'><polygon points='0,0 21,-23 34,-9 50,-37 60,0'/></object>"
    "<object id='103' x='860' y='384'>" COLLISION(
        "one-way") "<polyline points='0,0 50,-31 110,-40'/></object>"
                   "<object id='104' x='72' y='0'><polygon points='0,0 24,-3 48,0'/></object>");

/* Each surface, on the ground that the player starts on, on the boats and on the lift. */
// clang-format off
static const char SURFACE_TILESET[] = TILESET_OF(
    TILE_WITH(0, PROPERTY(Collision, "ladder"))
    TILE_WITH(1, PROPERTY(Collision, "water"))
    TILE_WITH(2, PROPERTY(Friction, "0.2") PROPERTY(Conveyor, "1.5"))
    TILE_WITH(3, PROPERTY(Bounce, "4.2") PROPERTY(Breaks, "shot") PROPERTY(Regrow, "3"))
    TILE_WITH(4, PROPERTY(Breaks, "stand") PROPERTY(BreakDelay, "0.2") PROPERTY(Regrow, "1"))
    TILE_WITH(5, PROPERTY(Breaks, "bump") PROPERTY(Regrow, "0.3")));
// clang-format on
#define SURFACE_TILES                                                                              \
    "; 100 7,17 1x7; 101 20,20 5x4; 102 0,24 4x1; 104 4,24 7x1; 103 12,23; 105 2,20 4x1;"          \
    "104 2,0 3x1; 102 6,0 2x1; 104 20,0 2x1"

/* A wall that blinks. */
#define SURFACE_SHAPES                                                                             \
    SHAPES("solid", "<object id='100' x='144' y='352' width='32' height='32'>" PROPERTIES(         \
                        PROPERTY(When, "time % 3 > 2")) "</object>")

Scene showcase(const char *mode, const char *pools)
{
    return (Scene){
        .settings = strstr(mode, "shooter") ? "Mode=shooter ScrollX=0.9 ScrollY=-0.01" : NULL,
        .tiles = strstr(mode, "surfaces") ? TILES SURFACE_TILES : TILES,
        .tilesets = strstr(mode, "surfaces") ? SURFACE_TILESET : NULL,
        .objects = strstr(mode, "no-lifts") ? OBJECTS("polyline=0,0/11,0")
                   : strstr(mode, "logic")  ? OBJECTS("polygon=0,0/7,-5/11,1") LOGIC
                                            : OBJECTS("polygon=0,0/7,-5/11,1"),
        .layers = strstr(mode, "shapes")     ? SHAPES_LAYER
                  : strstr(mode, "surfaces") ? SURFACE_SHAPES
                                             : NULL,
        .entities = ENTITIES,
        .pools = pools ? pools : SMALL_POOLS,
        .layouts = LAYOUTS,
        .wave = SWAYING_WAVE,
        .other = MARCHING_WAVE,
        .options = {.seed = 7},
    };
}
