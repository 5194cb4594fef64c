/* Levels that take a fight, or a weapon. */
#include "pictures.h"

const Picture FIGHT_PICTURES[] = {
    {"stomping-with-no-gun",
     "########################################\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#         =====          =====         #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#    @                        1        #\n"
     "########################################\n",
     .legend = {"1 boss"},
     .types = "'boss': {'base': 'drill', 'hitPoints': 12, 'onDestroy': 'win', 'behaviour': "
              "{'kind': 'chaser', 'speed': 4, 'range': 30}}",
     .player = "'ammunition': ''"},
    {"boss-of-three-hundred",
     "########################################\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#         =====          =====         #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#    @                        1        #\n"
     "########################################\n",
     .legend = {"1 boss"},
     .types = "'boss': {'base': 'drill', 'hitPoints': 300, 'ammunition': 'scout-shot', "
              "'onDestroy': 'win', 'behaviour': {'speed': 5, 'fireInterval': 0.7}}"},
    {"stunned-by-a-lever",
     "########################################\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#         =====          =====         #\n"
     "#                                      #\n"
     "#                                      #\n"
     "# a  @                        1        #\n"
     "########################################\n",
     .legend = {"1 boss Boss", "a Trigger|OnUse: state stunned of Boss"},
     .types = "'boss': {'base': 'drill', 'hitPoints': 30, 'onDestroy': 'win', 'states': {'raging': "
              "{'invulnerable': true, 'behaviour': {'speed': 6}}, 'stunned': {'behaviour': "
              "{'speed': 0}, 'next': [{'when': 'self.time > 2', 'state': 'raging'}]}}}"},
    {"open-only-from-near-by",
     "########################################\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#         =====          =====         #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#    @                        1        #\n"
     "########################################\n",
     .legend = {"1 boss"},
     .types = "'boss': {'base': 'drill', 'hitPoints': 25, 'onDestroy': 'win', 'states': {'shut': "
              "{'invulnerable': true, 'next': [{'when': 'self.distance < 2.5', 'state': 'open'}]}, "
              "'open': {'next': [{'when': 'self.distance > 3', 'state': 'shut'}]}}}"},
    {"shielded-by-its-minions",
     "########################################\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#           2              2           #\n"
     "#         =====          =====         #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#    @                        1        #\n"
     "########################################\n",
     .legend = {"1 boss", "2 drill|HitPoints: 4|OnDestroy: fallen += 1"},
     .types = "'boss': {'base': 'drill', 'hitPoints': 20, 'onDestroy': 'win', 'states': "
              "{'guarded': {'invulnerable': true, 'next': [{'when': 'fallen == 2', 'state': "
              "'alone'}]}, 'alone': {'shield': 10, 'behaviour': {'kind': 'hopper'}}}}"},
    {"boss-that-flees",
     "########################################\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#         =====          =====         #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#    @                        1        #\n"
     "########################################\n",
     .legend = {"1 boss"},
     .types =
         "'boss': {'base': 'drill', 'hitPoints': 40, 'states': {'proud': {'next': [{'when': "
         "'self.hitPoints <= 10', 'state': 'beaten'}]}, 'beaten': {'invulnerable': true, 'next': "
         "[{'when': 'self.time > 4', 'state': 'gone'}]}, 'gone': {'onEnter': 'win'}}}"},
    {"a-dozen-from-a-spawner",
     "########################################\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#         =====          =====         #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#    @                        1        #\n"
     "########################################\n",
     .legend = {"1 Spawner|Entity: pest|Interval: 3"},
     .types = "'pest': {'base': 'drill', 'hitPoints': 2, 'onDestroy': 'kills += 1'}",
     .scene = {.objects = "Goal 2,8 1x1 When=[kills >= 12]"}},
    {"arena-that-locks",
     "################################################################\n"
     "#          #                                        #          #\n"
     "#          #  T                                     #          #\n"
     "#          #  T                                     #          #\n"
     "#          #  T        ====         ====            #          #\n"
     "#          E  T                                     D          #\n"
     "#  @       E  T                           1         D        ! #\n"
     "################################################################\n",
     .legend = {"T Trigger|Once: true|OnEnter: fight = 1", "E -|Collision: solid|When: fight",
                "D -|Collision: solid|When: fight", "1 boss|When: fight"},
     .types = "'boss': {'base': 'drill', 'hitPoints': 50, 'ammunition': 'scout-shot', 'onDestroy': "
              "'fight = 0', 'behaviour': {'speed': 4, 'fireInterval': 1}}"},
    {"a-gun-to-be-found",
     "##################################################\n"
     "#                                    #           #\n"
     "# 1                                  #           #\n"
     "#####|                               #           #\n"
     "#    |                               %           #\n"
     "#    |                 @             %         ! #\n"
     "##################################################\n",
     .legend = {"1 coin|OnCollect: armed = 1"},
     .player = "'states': {'bare': {'ammunition': '', 'next': [{'when': 'armed', 'state': "
               "'armed'}]}, 'armed': {}}"},
    {"a-bomb-for-the-wall",
     "##################################################\n"
     "#                                    #           #\n"
     "#                                    #           #\n"
     "#                                    %           #\n"
     "#  1                       @         %         ! #\n"
     "##################################################\n",
     .legend = {"1 bomb"}, .player = "'ammunition': ''"},
    {"a-switch-that-is-shot",
     "##################################################\n"
     "#                             #      #           #\n"
     "#                               a    #           #\n"
     "#             ===             ########           #\n"
     "#         ===                        D           #\n"
     "#                                    D           #\n"
     "#   @                                D         ! #\n"
     "##################################################\n",
     .legend = {"a Trigger|By: bullet|OnEnter: open = 1",
                "D - Door|Collision: solid|When: not open"}},
    {"scroll-stops-for-a-boss",
     "          \n"
     "          \n"
     "          \n"
     "          \n"
     "          \n"
     "          \n"
     "          \n"
     "          \n"
     "          \n"
     "          \n"
     "          \n"
     "    @     \n",
     .legend = {NULL},
     .types = "'boss': {'base': 'warden', 'width': 4, 'height': 4, 'hitPoints': 80, 'onDestroy': "
              "'scroll 5 0', 'states': {'calm': {'behaviour': {'fireInterval': 0.6}, 'next': "
              "[{'when': 'self.hitPoints < 40', 'state': 'angry'}]}, 'angry': {'shield': 8, "
              "'behaviour': {'fireInterval': 0.25}}}}",
     .scene = {.width = 170,
               .height = 23,
               .settings = "Mode=shooter ScrollX=5",
               .objects = "Trigger 70,0 1x23 Once=true OnEnter=[scroll 0 0; spawn boss at Lair]; "
                          "@Lair 72,5; Goal 165,0 2x23"}},
    {"boss-after-the-wave", " \n", .legend = {NULL},
     .types = "'boss': {'base': 'warden', 'width': 4, 'height': 3, 'hitPoints': 60, 'onDestroy': "
              "'win', 'behaviour': {'weave': 0, 'fireInterval': 0.4}}",
     .scene =
         {.width = 40,
          .height = 23,
          .settings = "Mode=shooter",
          .objects =
              "PlayerStart 20,20; Wave 8,3 File=wave.json OnClear=[spawn boss at Sky]; @Sky 28,4",
          .wave = "{'cells': [['scout', 'brute', 'brute', 'scout'], ['lancer', 'scout', 'scout', "
                  "'lancer']], 'motion': {'kind': 'sway', 'width': 10}, 'fire': {'interval': 0.7, "
                  "'maxShots': 3}}"}},
    {"boss-on-a-round",
     "########################################\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#       |#####            #####|       #\n"
     "#       |                      |       #\n"
     "#       |                      |       #\n"
     "#       |                      |       #\n"
     "#       |          @           |       #\n"
     "########################################\n",
     .legend = {NULL},
     .types = "'boss': {'base': 'warden', 'width': 2, 'height': 2, 'hitPoints': 45, 'onDestroy': "
              "'win', 'behaviour': {'kind': 'follower', 'speed': 7}}",
     .scene = {.objects = "Path 4,2 polygon=0,0/32,0/32,2/0,2; boss 4,2 Path=1"}},
    {"boss-that-changes-into-another",
     "########################################\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#         =====          =====         #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#    @                        1        #\n"
     "########################################\n",
     .legend = {"1 larva"},
     .types =
         "'larva': {'base': 'drill', 'hitPoints': 15, 'onDestroy': 'spawn pupa'}, 'pupa': {'base': "
         "'drill', 'hitPoints': 15, 'shield': 15, 'behaviour': {'speed': 0}, 'onDestroy': 'spawn "
         "imago'}, 'imago': {'base': 'warden', 'hitPoints': 25, 'onDestroy': 'win', 'behaviour': "
         "{'kind': 'chaser', 'flies': true, 'range': 40, 'speed': 3}}"},
    {"one-hit-and-it-hides",
     "########################################\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#         =====          =====         #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#    @                        1        #\n"
     "########################################\n",
     .legend = {"1 boss"},
     .types = "'boss': {'base': 'drill', 'hitPoints': 9, 'onDestroy': 'win', 'states': {'bare': "
              "{'onHit': 'state hidden'}, 'hidden': {'invulnerable': true, 'behaviour': {'speed': "
              "9}, 'next': [{'when': 'self.time > 6', 'state': 'bare'}]}}}"},
    {"too-few-bullets",
     "##################################################\n"
     "#                                                #\n"
     "#                                                #\n"
     "#                                                #\n"
     "# 2                     @                    1   #\n"
     "##################################################\n",
     .legend = {"1 boss", "2 coin|OnCollect: state armed of player"},
     .types =
         "'boss': {'base': 'scout', 'hitPoints': 20, 'height': 4, 'damage': 3, 'onDestroy': 'win'}",
     .player = "'states': {'bare': {'ammunition': ''}, 'armed': {}}"},
    {"levers-in-the-sky", " \n", .legend = {NULL},
     .scene =
         {.width = 120,
          .height = 23,
          .settings = "Mode=shooter ScrollX=3",
          .objects =
              "PlayerStart 4,11; Trigger 40,2 2x2 OnUse=[high = 1]; Trigger 60,19 2x2 OnUse=[low = "
              "1]; @Gate 90,0 2x23 Collision=solid When=[not (high and low)]; Goal 115,0 2x23"}},
    {0},
};
