executable('autopilot', 'autopilot.c', dependencies: slipway_dep)
