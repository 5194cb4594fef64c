ui_libraries = [
  editor_core_dep,
  runtime_dep.partial_dependency(includes: true),
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

ui_sources = files(
  'file_chooser.c',
)
subdir('panels')
subdir('dialogs')

editor_ui_lib = static_library('slipway-editor-ui', ui_sources, dependencies: ui_libraries)

# Linked whole, because nothing calls the constructors that register the resources.
editor_ui_dep = declare_dependency(link_whole: editor_ui_lib, dependencies: ui_libraries)
