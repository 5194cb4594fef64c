test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'SDL_AUDIODRIVER': 'dummy',
    'SLIP_SOURCE_DIR': meson.project_source_root(),
    'SLIP_BUILD_DIR': meson.project_build_root(),
  },
)
test_options = {'protocol': 'tap', 'env': test_env, 'timeout': 600}

subdir('support')
foreach area : ['base', 'map', 'tiled', 'game', 'sim', 'draw', 'cli', 'data']
  subdir(area)
endforeach
if get_option('editor')
  subdir('editor')
  subdir('gui')
endif
subdir('bench')
if get_option('fuzz')
  subdir('fuzz')
endif
