/* A game for slipway-play to play. */
#pragma once

#include "fixture.h"

/* The project “Trial”, whose levels map.tmx and second.tmx are both won by running to the right. */
Fixture *game_fixture(void);
