runtime_includes = include_directories('.', 'include')

subdir('sim')
subdir('check')

sim_lib = static_library(
  'slipway-sim',
  sim_sources,
  include_directories: runtime_includes,
  dependencies: shared_dep,
  pic: true,
)
check_lib = static_library(
  'slipway-check',
  check_sources,
  include_directories: runtime_includes,
  dependencies: shared_dep,
  link_with: sim_lib,
)

# All that loads, checks and plays a level without a screen.
sim_dep = declare_dependency(
  link_with: [check_lib, sim_lib],
  include_directories: runtime_includes,
  dependencies: shared_dep,
)

subdir('solver')
subdir('sdl')

sdl_lib = static_library(
  'slipway-sdl',
  sdl_sources,
  dependencies: [sim_dep, sdl_libraries],
  pic: true,
)

subdir('publish')

# For Slipway's own programs and tests, which also use what the library keeps to itself.
runtime_dep = declare_dependency(
  link_with: [publish_lib, solver_lib, sdl_lib],
  dependencies: [sim_dep, sdl_libraries],
)

slipway_lib = shared_library(
  'slipway',
  link_whole: [sim_lib, sdl_lib],
  dependencies: [shared_dep, sdl_libraries],
  version: meson.project_version(),
  install: true,
)

# For games: the public headers, and the symbols that they mark SLIP_API.
slipway_dep = declare_dependency(
  link_with: slipway_lib,
  include_directories: include_directories('include', '../shared/include'),
)
meson.override_dependency('slipway', slipway_dep)

install_subdir('include/slipway', install_dir: get_option('includedir'))

# Naming the library by its flag keeps its own dependencies out of a game's build.
import('pkgconfig').generate(
  name: 'Slipway',
  filebase: 'slipway',
  description: 'Plays the levels that the Slipway editor makes',
  libraries: ['-L${libdir}', '-lslipway'],
)

subdir('cli')

# A game that builds Slipway as part of itself is its own player.
if not meson.is_subproject()
  subdir('player')
  subdir('examples')
endif
