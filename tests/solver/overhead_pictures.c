/* Top-down levels. */
#include "pictures.h"

const Picture OVERHEAD_PICTURES[] = {
    {"round-two-corners",
     "################\n"
     "#@  ###  #######\n"
     "# $      #######\n"
     "######## #######\n"
     "#####    #######\n"
     "##### ## #######\n"
     "#####     p#####\n"
     "##### ######   #\n"
     "#####   D    ! #\n"
     "################\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 1"},
     .scene = {.settings = "Mode=top-down"}},
    {"crate-in-the-doorway",
     "####################\n"
     "#      ######      #\n"
     "#  @   $           #\n"
     "#      #### #    ! #\n"
     "####################\n",
     .legend = {NULL}, .scene = {.settings = "Mode=top-down"}},
    {"two-crates-in-a-tight-room",
     "######    \n"
     "#    #####\n"
     "# #@ #####\n"
     "# $$  D !#\n"
     "# pp #####\n"
     "#    #####\n"
     "######    \n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 2"},
     .scene = {.settings = "Mode=top-down"}},
    {"the-far-plate-first",
     "##################\n"
     "#        #########\n"
     "#  $ $ $      ppp#\n"
     "#   @    #########\n"
     "#        D     ! #\n"
     "##################\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 3"},
     .scene = {.settings = "Mode=top-down"}},
    {"four-crates",
     "###############\n"
     "#p          p##\n"
     "#  ## $ ##   ##\n"
     "#  $  @  $   ##\n"
     "#  ## $ ##   ##\n"
     "#p          p##\n"
     "#######D#######\n"
     "######  !######\n"
     "###############\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 4"},
     .scene = {.settings = "Mode=top-down"}},
    {"a-crate-from-the-next-room",
     "##############################\n"
     "#        #          #        #\n"
     "#        #    #     #   p    #\n"
     "#   $         #              #\n"
     "#        #    #     #        #\n"
     "#   @    #          #        #\n"
     "#        #          #####D####\n"
     "#####################    !   #\n"
     "##############################\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 1"},
     .scene = {.settings = "Mode=top-down"}},
    {"three-coloured-keys",
     "###############################\n"
     "# 2   #       #         #     #\n"
     "#     Rr      #   ###   #  !  #\n"
     "#######   @   #   # 3   #     #\n"
     "#     #      gG   #######     #\n"
     "# 1           #        bB     #\n"
     "#     #       #         #     #\n"
     "###############################\n",
     .legend = {"1 coin|OnCollect: red = 1", "2 coin|OnCollect: green = 1",
                "3 coin|OnCollect: blue = 1", "R -|Collision: solid|When: not redOpen",
                "G -|Collision: solid|When: not greenOpen",
                "B -|Collision: solid|When: not blueOpen", "r Trigger|When: red|OnUse: redOpen = 1",
                "g Trigger|When: green|OnUse: greenOpen = 1",
                "b Trigger|When: blue|OnUse: blueOpen = 1"},
     .scene = {.settings = "Mode=top-down"}},
    {"lights-out",
     "#########################\n"
     "#                   #   #\n"
     "#  a   b   c   d    D ! #\n"
     "#        @          #   #\n"
     "#########################\n",
     .legend = {"a Trigger|OnUse: toggle w; toggle x",
                "b Trigger|OnUse: toggle w; toggle x; toggle y",
                "c Trigger|OnUse: toggle x; toggle y; toggle z",
                "d Trigger|OnUse: toggle y; toggle z",
                "D -|Collision: solid|When: not (w and not x and y and z)"},
     .scene = {.settings = "Mode=top-down"}},
    {"pits-and-blinking-fire",
     "##############################\n"
     "#@  oooooo     f   f   f     #\n"
     "#   o    o  ############### ##\n"
     "#   o oo o  #oooooooooooo   ##\n"
     "#     oo    #!            o ##\n"
     "##############################\n",
     .legend = {"o Trigger|OnEnter: lose", "f -|Collision: hazard|Damage: 5|When: time % 2 < 1.4"},
     .scene = {.settings = "Mode=top-down"}},
    {"clear-the-room",
     "##########################\n"
     "#          #             #\n"
     "#  @       #   1     1   #\n"
     "#                  #     #\n"
     "#          #   #       1 #\n"
     "######D#####  1          #\n"
     "#     !    #             #\n"
     "##########################\n",
     .legend = {"1 chaser|HitPoints: 5|OnDestroy: slain += 1",
                "D -|Collision: solid|When: slain < 4"},
     .scene = {.settings = "Mode=top-down"}},
    {"waves-in-a-maze",
     "##############################\n"
     "# @  #          #            #\n"
     "#    #   ####   #   ######   #\n"
     "#    #   #      #        #   #\n"
     "#        #   ########    #   #\n"
     "#    #   #               #   #\n"
     "##############################\n",
     .legend = {NULL},
     .scene = {.objects = "Wave 27,2 File=wave.json",
               .wave = "{'cells': [['brute'], ['brute']], 'motion': {'kind': 'hold'}}",
               .settings = "Mode=top-down"}},
    {"a-dash-for-the-timed-door",
     "##############################\n"
     "#a@    #       #       #     #\n"
     "#      #   #   #   #   #  !  #\n"
     "#      #   #   #   #   #     #\n"
     "#          #       #   D     #\n"
     "##############################\n",
     .legend = {"a Trigger|OnUse: began = time; used = 1",
                "D -|Collision: solid|When: not used or time - began > 4.6"},
     .scene = {.settings = "Mode=top-down"}},
    {"crates-that-must-make-way",
     "##########\n"
     "## #pp ###\n"
     "# $  $p###\n"
     "#@ $#  D!#\n"
     "#      ###\n"
     "# ##   ###\n"
     "##########\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 3"},
     .scene = {.settings = "Mode=top-down"}},
    {"three-crates-in-a-heap",
     "#########\n"
     "#   #   #\n"
     "# $$$  p#\n"
     "#@  # pp#\n"
     "##     ##\n"
     "####D####\n"
     "####!####\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 3"},
     .scene = {.settings = "Mode=top-down"}},
    {"one-crate-for-two-doors",
     "##########################\n"
     "#        #        #      #\n"
     "#  a     #        #      #\n"
     "#        #     b  B    ! #\n"
     "#    $   A        #      #\n"
     "#  @     #        #      #\n"
     "##########################\n",
     .legend = {"a Trigger|By: crate|OnEnter: first = 1",
                "b Trigger|By: crate|OnEnter: second = 1|OnExit: second = 0",
                "A -|Collision: solid|When: not first", "B -|Collision: solid|When: not second"},
     .scene = {.settings = "Mode=top-down"}},
    {"crate-behind-a-weak-wall",
     "########################\n"
     "#       #####          #\n"
     "#       #   #          #\n"
     "#  @    % $ %      p   #\n"
     "#       #   #          #\n"
     "#       #####          #\n"
     "####################D###\n"
     "####################!###\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 1"},
     .scene = {.settings = "Mode=top-down"}},
    {"belts-and-ice-from-above",
     "##############################\n"
     "#@   BBBBBBBBBBBB            #\n"
     "#    BBBBBBBBBBBB  IIIIIIIII #\n"
     "#################  IIIoIIIII #\n"
     "#!   D     a       IIIIIoIII #\n"
     "##############################\n",
     .legend = {"B -|Conveyor: -5", "I -|Friction: 0.05", "o Trigger|OnEnter: lose",
                "a Trigger|OnUse: open = 1", "D - Door|Collision: solid|When: not open"},
     .scene = {.settings = "Mode=top-down"}},
    {"rooms-joined-by-stairs",
     "####################################\n"
     "#        #        #        #       #\n"
     "# @    a # 1    b # 2    c # 3   ! #\n"
     "#        #        #     k  #       #\n"
     "#  4   e #      d #        #       #\n"
     "####################################\n",
     .legend = {"1 - First", "2 - Second", "3 - Third", "4 - Hall", "a Trigger|OnUse: warp First",
                "b Trigger|OnUse: warp Second", "c Trigger|OnUse: warp First",
                "d Trigger|OnUse: warp Hall", "e Trigger|When: pass|OnUse: warp Third",
                "k Trigger|OnUse: pass = 1"},
     .scene = {.settings = "Mode=top-down"}},
    {"guarded-boss-from-above",
     "########################\n"
     "#                      #\n"
     "#  p                p  #\n"
     "#      #        #      #\n"
     "#    $     1      $    #\n"
     "#      #        #      #\n"
     "#          @           #\n"
     "########################\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1", "1 boss"},
     .types = "'boss': {'base': 'warden', 'hitPoints': 40, 'onDestroy': 'win', 'behaviour': "
              "{'fireInterval': 1}, 'states': {'shut': {'invulnerable': true, 'next': [{'when': "
              "'held == 2', 'state': 'bare'}]}, 'bare': {'behaviour': {'kind': 'chaser', 'speed': "
              "3, 'range': 30}}}}",
     .scene = {.settings = "Mode=top-down"}},
    {0},
};
