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
    {0},
};
