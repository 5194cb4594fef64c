/* Platformers with something to work out. */
#include "pictures.h"

const Picture PLATFORM_PICTURES[] = {
    {"three-levers-in-order",
     "##################################################\n"
     "#                                          #     #\n"
     "#   b                                      #     #\n"
     "# ======                      c            #     #\n"
     "#                          =======         #     #\n"
     "#        ====                              D     #\n"
     "#                      ====                D     #\n"
     "#               @                   a      D   ! #\n"
     "##################################################\n",
     .legend = {"a Trigger|OnUse: step = 1", "b Trigger|OnUse: step = 2 * (step == 1)",
                "c Trigger|OnUse: step = 3 * (step == 2)",
                "D - Door|Collision: solid|When: step != 3"}},
    {"red-and-blue-blocks",
     "############################################################\n"
     "#            R           B               S                 #\n"
     "#            R           B               S                 #\n"
     "#            R           B               S                 #\n"
     "# t     @    R     t     B    t          S              !  #\n"
     "##################################CCCCCC####################\n"
     "##################################^^^^^^####################\n",
     .legend = {"t Trigger|OnEnter: toggle blue", "R -|Collision: solid|When: not blue",
                "B -|Collision: solid|When: blue", "S -|Collision: solid|When: not blue",
                "C -|Collision: solid|When: blue"}},
    {"two-crates-stacked",
     "#                                      #\n"
     "#                                      #\n"
     "#                                      #\n"
     "#                                    ! #\n"
     "#                           ############\n"
     "#                           ############\n"
     "#          $                ############\n"
     "#      ==================== ############\n"
     "#              $    @       ############\n"
     "########################################\n",
     .legend = {NULL}, .abilities = "'jumpHeight': 3.5, 'speed': 3"},
    {"crate-off-a-ledge-to-a-plate",
     "############################################\n"
     "#                                   #      #\n"
     "#          $                        #      #\n"
     "#  |##############                  #      #\n"
     "#  |                                #      #\n"
     "#  |                                #      #\n"
     "#  |                                D      #\n"
     "#  |                                D      #\n"
     "#  |    p            @              D    ! #\n"
     "############################################\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 1"}},
    {"crate-on-a-belt",
     "##################################################\n"
     "#                                        #       #\n"
     "#                                        #       #\n"
     "#  @   $                                 D       #\n"
     "###########>>>>>>>>>>>>>######           D       #\n"
     "##############################p          D     ! #\n"
     "##################################################\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 1"}},
    {"crate-under-a-ladder",
     "#                             #\n"
     "#                          !  #\n"
     "#               |##############\n"
     "#               |             #\n"
     "#               |             #\n"
     "#               |             #\n"
     "#               |             #\n"
     "#                             #\n"
     "#                             #\n"
     "#                             #\n"
     "#                             #\n"
     "#   @                    $    #\n"
     "###############################\n",
     .legend = {NULL}},
    {"plate-that-the-player-holds-too",
     "########################################################\n"
     "#                                           #          #\n"
     "#                                           D          #\n"
     "#                                           D          #\n"
     "#    $          @       p                   D       !  #\n"
     "########################################################\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 1"},
     .scene = {.objects = "Trigger 24,4 1x1 OnEnter=[held += 1] OnExit=[held -= 1]"}},
    {"timer-in-a-state",
     "######################################################\n"
     "#                                              #     #\n"
     "#                  1                           D     #\n"
     "#                       ###                    D     #\n"
     "#    @     a          #####        ^^^         D   ! #\n"
     "######################################################\n",
     .legend = {"a Trigger|OnUse: state running of Clock", "1 clock Clock",
                "D - Door|Collision: solid|When: not open"},
     .types =
         "'clock': {'category': 'scenery', 'states': {'idle': {'onEnter': 'open = 0'}, 'running': "
         "{'onEnter': 'open = 1', 'next': [{'when': 'self.time > 5.2', 'state': 'idle'}]}}}"},
    {"hold-out-for-a-minute",
     "##############################\n"
     "#                            #\n"
     "#                            #\n"
     "#        ====    ====        #\n"
     "#                            #\n"
     "# 1           @            1 #\n"
     "##############################\n",
     .legend = {"1 Spawner|Entity: drill|Interval: 2"},
     .scene = {.objects = "Trigger 0,0 30x7 When=[time > 60] OnEnter=win"}},
    {"blinking-platforms",
     "#                                                 #\n"
     "#                                                 #\n"
     "#                                                 #\n"
     "#                                                 #\n"
     "# @                                             ! #\n"
     "#####     aa     bb     aa     bb     aa     ######\n"
     "#####                                        ######\n",
     .legend = {"a -|Collision: solid|When: time % 3 < 1.7",
                "b -|Collision: solid|When: (time + 1.5) % 3 < 1.7"}},
    {"portcullis",
     "################################################\n"
     "#                                 #            #\n"
     "#                                 #            #\n"
     "#   a                             #            #\n"
     "#######|                          #            #\n"
     "#      |                                       #\n"
     "#      |                                       #\n"
     "#      |               @                     ! #\n"
     "################################################\n",
     .legend = {"a Trigger|OnUse: wound = 1"},
     .scene = {.tiles = "# 34,5 1x3",
               .objects = "Path 34.5,6.5 polyline=0,0/0,-3; Chunk 34,5 1x3 Path=1 Speed=0.5 "
                          "Pause=3 RunWhen=wound"}},
    {"lift-that-runs-with-a-rider",
     "#                       #\n"
     "#                     ! #\n"
     "#             ###########\n"
     "#          AA ###########\n"
     "#          AA ###########\n"
     "#          AA ###########\n"
     "#          AA ###########\n"
     "#          AA ###########\n"
     "#          AA ###########\n"
     "#          AA ###########\n"
     "#          AA ###########\n"
     "#  @       AA ###########\n"
     "###########==############\n",
     .legend = {"A Trigger|OnEnter: riding = 1|OnExit: riding = 0"},
     .scene =
         {.objects =
              "Path 12,12.5 polyline=0,0/0,-9; Chunk 11,12 2x1 Path=1 Speed=2 RunWhen=riding"}},
    {"flooded-caves",
     "############################################################\n"
     "#                                                   #      #\n"
     "#                                                   D      #\n"
     "#  @                                               LD    ! #\n"
     "######~~~~##################################################\n"
     "######~~~~######~~~~~~~~~~~~~######^^^######~~~~~~~~~~~#####\n"
     "######~~~~######~~~~~~~~~~~~~#####~~~~~~~~~~~~~~~~~~~~~#####\n"
     "######~~~~######~~~#######~~~#####~~~~~~~~~~~~######~~~#####\n"
     "######~~~~~~~~~~~~~#######~~~#####~~~###^^^#########~~~#####\n"
     "######~~~~~~~~~~~~~#######~~~~~~~~~~~########~~~~~~~~~~#####\n"
     "######^^^#######^^^#######~~~~~~~~~~~########~1~~~~~~~~#####\n"
     "############################################################\n",
     .legend = {"1 coin|OnCollect: keys += 1",
                "L Trigger|When: keys > 0|OnUse: keys -= 1; open = 1",
                "D - Door|Collision: solid|When: not open"}},
    {"drained-lava",
     "##########################################################\n"
     "#                            #####################       #\n"
     "#  a                         #####################       #\n"
     "#####|                       #####################       #\n"
     "#    |                       #####################       #\n"
     "#    |                       LLLLLLLLLLLLLLLLLLLLL       #\n"
     "#    |                @      LLLLLLLLLLLLLLLLLLLLL     ! #\n"
     "##########################################################\n",
     .legend = {"a Trigger|OnUse: drained = 1",
                "L - Lava|Collision: hazard|Damage: 9|When: not drained"}},
    {"rising-tide",
     "#                            #\n"
     "#                          ! #\n"
     "#                   ##########\n"
     "#           WWWWWWWW##########\n"
     "#           WWWWWWWW##########\n"
     "#          #WWWWWWWW##########\n"
     "#          #WWWWWWWW##########\n"
     "#          #WWWWWWWW##########\n"
     "#          #WWWWWWWW##########\n"
     "#          #WWWWWWWW##########\n"
     "#           WWWWWWWW##########\n"
     "# a     @   WWWWWWWW##########\n"
     "##############################\n",
     .legend = {"a Trigger|OnUse: toggle flooded", "W -|Collision: water|When: flooded"}},
    {"spring-tower",
     "#################\n"
     "#               #\n"
     "#            !  #\n"
     "#          ######\n"
     "#               #\n"
     "#               #\n"
     "#               #\n"
     "#     s         #\n"
     "#    ^#^        #\n"
     "#               #\n"
     "#               #\n"
     "#               #\n"
     "#            s  #\n"
     "#           ^#^ #\n"
     "#               #\n"
     "#               #\n"
     "#               #\n"
     "#               #\n"
     "#  @   s        #\n"
     "#################\n",
     .legend = {"s -|Collision: solid|Bounce: 7"}},
    {"down-through-crumbling-floors",
     "########################\n"
     "#                      #\n"
     "#  @                   #\n"
     "##################::####\n"
     "#                      #\n"
     "#                      #\n"
     "#                      #\n"
     "###::#############^#####\n"
     "#                      #\n"
     "#                      #\n"
     "#                    ! #\n"
     "########################\n",
     .legend = {NULL}},
    {"belt-faster-than-legs",
     "#                                              #\n"
     "#                                              #\n"
     "#                                              #\n"
     "#                                              #\n"
     "# @                                          ! #\n"
     "####BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB#####\n",
     .legend = {"B -|Collision: solid|Conveyor: -7"}},
    {"maze-of-warps",
     "#################################################\n"
     "#           #           #           #           #\n"
     "#           #           #           #           #\n"
     "# a  1 @  b # c  2    d # e  3    f #    4    ! #\n"
     "#################################################\n",
     .legend = {"1 - One", "2 - Two", "3 - Three", "4 - Four", "a Trigger|OnEnter: warp Three",
                "b Trigger|OnEnter: warp One", "c Trigger|OnEnter: warp Four",
                "d Trigger|OnEnter: warp One", "e Trigger|OnEnter: warp One",
                "f Trigger|OnEnter: warp Two"}},
    {"small-enough-for-the-pipe",
     "##################################################\n"
     "# 1                           ##########         #\n"
     "#====                         ##########         #\n"
     "#                             ##########         #\n"
     "#                  @                           ! #\n"
     "##################################################\n",
     .legend = {"1 coin|OnCollect: state small of player"},
     .player = "'states': {'tall': {}, 'small': {'height': 0.75}}"},
    {"wings-that-wear-off",
     "#                                        #\n"
     "#                                      ! #\n"
     "#                                 ########\n"
     "#                                 ########\n"
     "#                                 ########\n"
     "#                                 ########\n"
     "#                                 ########\n"
     "#                                 ########\n"
     "#  a      @         ###           ########\n"
     "##########################################\n",
     .legend = {"a Trigger|OnUse: state winged of player"},
     .player = "'states': {'plain': {}, 'winged': {'behaviour': {'airJumps': 2}, 'next': [{'when': "
               "'self.time > 5.5', 'state': 'plain'}]}}"},
    {"every-coin",
     "################################################################################\n"
     "#                                                                              #\n"
     "#   1 1 1                     1   1                              1 1 1         #\n"
     "#  =======      1 1          =======             1 1 1          =======        #\n"
     "#              =====                            =======                        #\n"
     "#                       1 1              1 1               1 1            1    #\n"
     "#        ====          =====            =====             =====          ===   #\n"
     "#                                                                              #\n"
     "# 1      1       ^^     1       @  G  1     ^^^     1       1       ^^       1 #\n"
     "################################################################################\n",
     .legend = {"1 coin", "G Goal|When: score >= 270"}},
    {"a-race-against-the-clock",
     "######################################################################\n"
     "#                                                             #      #\n"
     "#  1                                                          D      #\n"
     "#####|                             ###                        D      #\n"
     "#    |        @           ^^     #####        ^^^             D    ! #\n"
     "######################################################################\n",
     .legend = {"1 coin|OnCollect: open = 1", "D - Door|Collision: solid|When: not open"},
     .scene = {.objects = "Trigger 0,0 70x6 When=[time > 12] OnEnter=lose"}},
    {"key-on-a-boat",
     "########                                          \n"
     "                                                  \n"
     "                                           #      \n"
     "                                           #      \n"
     "                                           #      \n"
     "                                           #      \n"
     "                                           D      \n"
     "                                   @       D    ! \n"
     "                               ###################\n"
     "                                                  \n"
     "                                                  \n"
     "                                                  \n",
     .legend = {"D - Door|Collision: solid|When: not open"},
     .types = "'key': {'base': 'coin', 'onCollect': 'open = 1'}",
     .scene = {.tiles = "# 43,0 1x2",
               .objects = "ChunkBoat 0,0 8x1 Tag=Boat Duplicate=6 Content=true Active=false; "
                          "BoatSpawner -100,11 Speed=2 Spacing=30 Layouts=layouts.xml",
               .layouts = "<BoatLayouts><Layout name='Key' tag='Boat'><Entity type='key' x='4' "
                          "y='-1.5'/></Layout></BoatLayouts>"}},
    {"walker-on-a-plate",
     "##################################################\n"
     "#   C  #                                  #      #\n"
     "#p  C 1#                                  #      #\n"
     "#########                                 D      #\n"
     "#                                         D      #\n"
     "#   a            @                        D    ! #\n"
     "##################################################\n",
     .legend = {"a Trigger|OnUse: free = 1", "C -|Collision: solid|When: not free", "1 drill",
                "p Trigger|By: drill|OnEnter: open = 1",
                "D - Door|Collision: solid|When: not open"}},
    {"tower-with-three-keys",
     "##############################\n"
     "#                            #\n"
     "#                         !  #\n"
     "#  |##########################\n"
     "#  |       C                 #\n"
     "#  |       Cc                #\n"
     "########################|#####\n"
     "#                       |    #\n"
     "# 1     B               |    #\n"
     "#       Bb              |    #\n"
     "####################|#########\n"
     "#                   |        #\n"
     "#             A     |      1 #\n"
     "#            aA     |        #\n"
     "#####|########################\n"
     "#    |                       #\n"
     "#    |                       #\n"
     "# @  |     ^^      ^^^     1 #\n"
     "##############################\n",
     .legend = {"1 coin|OnCollect: keys += 1",
                "a Trigger|When: keys > 0|OnEnter: keys -= 1; first = 1|Once: true",
                "b Trigger|When: keys > 0|OnEnter: keys -= 1; second = 1|Once: true",
                "c Trigger|When: keys > 0|OnEnter: keys -= 1; third = 1|Once: true",
                "A -|Collision: solid|When: not first", "B -|Collision: solid|When: not second",
                "C -|Collision: solid|When: not third"},
     .scene = {.tiles = "# 14,11 1x1; # 8,7 1x1"}},
    {"crate-up-on-a-lift",
     "########################################\n"
     "#                                #     #\n"
     "#                                D     #\n"
     "#                                D     #\n"
     "#                        p       D   ! #\n"
     "#               ########################\n"
     "#               ########################\n"
     "#               ########################\n"
     "#               ########################\n"
     "#               ########################\n"
     "#               ########################\n"
     "# @  $          ########################\n"
     "###########=====########################\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 1"},
     .scene = {.objects =
                   "Path 13.5,12.5 polyline=0,0/0,-7; Chunk 11,12 5x1 Path=1 Speed=2 Pause=3"}},
    {"crate-in-a-pit-of-spikes",
     "##############################################\n"
     "#                  ###############           #\n"
     "#                  ###############           #\n"
     "#                                            #\n"
     "#  @     $                                 ! #\n"
     "######################    ####################\n"
     "######################LLLL####################\n"
     "##############################################\n",
     .legend = {"L -|Collision: hazard|Damage: 9"},
     .abilities = "'jumpHeight': 1.6, 'jumpTime': 0.22", .scene = {.tiles = "# 19,2 15x1"}},
    {"crate-on-ice",
     "##################################################\n"
     "#                                          #     #\n"
     "#                                          D     #\n"
     "#                                          D     #\n"
     "#  @      $                 p              D   ! #\n"
     "#________________________________________________#\n",
     .legend = {"p Trigger|By: crate|OnEnter: held += 1|OnExit: held -= 1",
                "D - Door|Collision: solid|When: held < 1"}},
    {"dive-against-the-clock",
     "############################################\n"
     "#                  ##                #     #\n"
     "#                  ##                D     #\n"
     "#  @    a          ##                D   ! #\n"
     "############~~~~~~~##~~~~~~~################\n"
     "############~~~~~~~##~~~~~~~################\n"
     "############~~~~~~~##~~~~~~~################\n"
     "############~~~~~~~~~~~~~~~~################\n"
     "############~~~~~~~~~~~~~~~~################\n"
     "############################################\n",
     .legend = {"a Trigger|OnUse: shuts = time + 11", "D -|Collision: solid|When: time > shuts"}},
    {"ladder-let-down-from-afar",
     "############################################################\n"
     "#                                                          #\n"
     "#                                                        ! #\n"
     "#                                              L############\n"
     "#                                              L############\n"
     "#                                              L############\n"
     "# 1                                            L############\n"
     "#####                                          L############\n"
     "#####                                          L############\n"
     "#####                                          L############\n"
     "#####                                          L############\n"
     "#####  s                         @             L############\n"
     "############################################################\n",
     .legend = {"s -|Collision: solid|Bounce: 5.5", "1 coin|OnCollect: lowered = 1",
                "L -|Collision: ladder|When: lowered"}},
    {"there-and-back-on-crumbling-stones",
     "#                                            #     #\n"
     "#                                            #     #\n"
     "#                                            #     #\n"
     "#                                            #     #\n"
     "#                                            D     #\n"
     "# 1                                    @     D   ! #\n"
     "####   xx   xx   xx   xx   xx   xx   ###############\n"
     "####                                 ###############\n",
     .legend = {"x -|Collision: solid|Breaks: stand|BreakDelay: 0.4", "1 coin|OnCollect: open = 1",
                "D - Door|Collision: solid|When: not open"}},
    {"dash-and-a-second-jump",
     "#                                                                    #\n"
     "#                                                                    #\n"
     "#                                                                    #\n"
     "#                                                                    #\n"
     "#                                                                    #\n"
     "# 1                                                                  #\n"
     "######                                                               #\n"
     "######                                                               #\n"
     "######                                                               #\n"
     "######                                                               #\n"
     "######       @          2                                         !  #\n"
     "##################################                ####################\n"
     "##################################^^^^^^^^^^^^^^^^####################\n",
     .legend = {"1 coin|OnCollect: rush = 6", "2 coin|OnCollect: boots = 1"},
     .abilities = "'airJumps': 'boots', 'dash': 'rush'"},
    {"chimney-with-spikes",
     "#################\n"
     "#               #\n"
     "#             ! #\n"
     "#####    ########\n"
     "#####    ########\n"
     "#####^   ########\n"
     "#####^   ########\n"
     "#####    ########\n"
     "#####    ########\n"
     "#####    ########\n"
     "#####    ########\n"
     "#####   ^########\n"
     "#####   ^########\n"
     "#####    ########\n"
     "#####    ########\n"
     "#####    ########\n"
     "#####    ########\n"
     "#        ########\n"
     "# @      ########\n"
     "#################\n",
     .legend = {NULL}, .abilities = "'wallJump': true"},
    {"shop-with-one-right-purchase",
     "##################################################\n"
     "#                                      ###       #\n"
     "#                                      ###       #\n"
     "#                                      ###       #\n"
     "#                                      DDD       #\n"
     "# 1 1 1 1 1    @    a    b    c        DDD     ! #\n"
     "##################################################\n",
     .legend = {"1 coin|OnCollect: gold += 1", "a Trigger|When: gold >= 2|OnUse: gold -= 2; heal 1",
                "b Trigger|When: gold >= 3|OnUse: gold -= 3; hat = 1",
                "c Trigger|When: gold >= 5|OnUse: gold -= 5; open = 1",
                "D - Door|Collision: solid|When: not open"}},
    {"a-crank-turned-twenty-times",
     "########################################\n"
     "#                              #       #\n"
     "#                              D       #\n"
     "#  a             @             D     ! #\n"
     "########################################\n",
     .legend = {"a Trigger|OnUse: turns += 1", "D -|Collision: solid|When: turns < 20"}},
    {"carry-three-home-one-by-one",
     "############################################################\n"
     "#                                                          #\n"
     "#                                                          #\n"
     "#                                                          #\n"
     "#  h   @          ^^        1      ^^      1             1 #\n"
     "############################################################\n",
     .legend = {"1 coin|When: not carrying|OnCollect: carrying = 1",
                "h Trigger|When: carrying|OnEnter: carrying = 0; home += 1"},
     .scene = {.objects = "Trigger 0,0 60x6 When=[home == 3] OnEnter=win"}},
    {"bump-for-a-key",
     "##########################################\n"
     "#                                  #     #\n"
     "#            ###                   #     #\n"
     "#            #1#                   #     #\n"
     "#            #?#                   #     #\n"
     "#                                  D     #\n"
     "#                                  D     #\n"
     "#                     @            D   ! #\n"
     "##########################################\n",
     .legend = {"1 coin|OnCollect: open = 1", "D - Door|Collision: solid|When: not open"}},
    {"stand-still-for-five-seconds",
     "############################################\n"
     "#                                    #     #\n"
     "#                                    D     #\n"
     "#    AA              @               D   ! #\n"
     "############################################\n",
     .legend = {"A Trigger|OnEnter: since = time; on = 1|OnExit: on = 0",
                "D - Door|Collision: solid|When: not open"},
     .scene = {.objects = "Trigger 5,3 2x1 When=[on and time - since > 5] OnEnter=[open = 1]"}},
    {0},
};
