executable('autopilot', 'autopilot.c', dependencies: slipway_dep)
executable('play_baked', 'play_baked.c', dependencies: slipway_core_dep)
