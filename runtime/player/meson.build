player_libraries = [runtime_dep, dependency('pangocairo', include_type: 'system')]

# All but the window, so that the tests can play without one.
player_dep = declare_dependency(
  link_with: static_library(
    'slipway-player',
    files(
      'catalog.c',
      'lettering.c',
      'menus.c',
      'navigation.c',
      'pages.c',
      'player.c',
      'progress.c',
      'screens.c',
      'session.c',
      'settings.c',
      'user_file.c',
      'widgets.c',
    ),
    dependencies: player_libraries,
  ),
  dependencies: player_libraries,
)

player_program = executable(
  'slipway-play',
  files('loop.c', 'main.c'),
  dependencies: player_dep,
  install: true,
)
