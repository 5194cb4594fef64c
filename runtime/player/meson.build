player_libraries = [runtime_dep, dependency('pangocairo', include_type: 'system')]

# All but main(), so that the tests can play tick by tick.
player_dep = declare_dependency(
  link_with: static_library(
    'slipway-player',
    files(
      'bookmarks.c',
      'catalog.c',
      'lettering.c',
      'loop.c',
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
  'main.c',
  dependencies: player_dep,
  install: true,
)
