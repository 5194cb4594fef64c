# A game that uses an installed Slipway, or else builds the copy in subprojects/slipway.
project('game', 'c')

slipway = dependency('slipway', fallback: 'slipway', default_options: ['editor=false'])
executable('autopilot', 'autopilot.c', dependencies: slipway)
