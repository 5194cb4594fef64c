sim_lib = static_library(
  'slipway-sim',
  files('error.c'),
  include_directories: runtime_includes,
  dependencies: shared_dep,
  pic: true,
)

sim_dep = declare_dependency(
  link_with: sim_lib,
  include_directories: runtime_includes,
  dependencies: shared_dep,
)
