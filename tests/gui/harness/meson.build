harness_libraries = [
  support_dep,
  dependency('libadwaita-1', include_type: 'system'),
  dependency('gtk4-x11', include_type: 'system'),
  dependency('x11'),
]
harness_dep = declare_dependency(
  link_with: static_library(
    'gui-harness',
    files('desktop.c', 'find.c', 'input.c', 'screen.c', 'start.c', 'wait.c'),
    dependencies: harness_libraries,
  ),
  dependencies: harness_libraries,
)
