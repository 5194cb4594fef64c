desk_dep = declare_dependency(
  link_with: static_library(
    'gui-desk',
    files('desk.c', 'gestures.c'),
    dependencies: [harness_dep, ui_libraries],
  ),
  dependencies: [harness_dep, editor_ui_dep],
)
