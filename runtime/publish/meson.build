publish_lib = static_library(
  'slipway-publish',
  files('audit.c', 'chain.c', 'export.c', 'media.c', 'onward.c', 'proof.c'),
  dependencies: [sim_dep, sdl_libraries],
  link_with: [sdl_lib, solver_lib],
)
