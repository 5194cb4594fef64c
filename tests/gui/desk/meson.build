foreign_leaks_dep = declare_dependency(
  link_whole: static_library(
    'gui-foreign-leaks',
    'foreign_leaks.c',
    dependencies: ui_libraries,
    build_by_default: false,
  ),
  link_args: '-Wl,--wrap=gtk_file_chooser_native_new',
)

desk_dep = declare_dependency(
  link_with: static_library(
    'gui-desk',
    files('desk.c', 'gestures.c'),
    dependencies: [harness_dep, ui_libraries],
  ),
  dependencies: [harness_dep, editor_ui_dep, is_sanitized ? foreign_leaks_dep : []],
)
