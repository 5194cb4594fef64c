editor_core_dep = declare_dependency(
  include_directories: include_directories('..'),
  dependencies: shared_dep,
)
