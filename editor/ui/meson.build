ui_libraries = [
  editor_core_dep,
  runtime_dep,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

ui_sources = files('application.c', 'context.c', 'file_chooser.c', 'question.c', 'settings.c')
ui_sources += gnome.compile_resources(
  'ui_resources',
  'ui.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data/icons'],
  c_name: 'slip_ui',
)
foreach part : [
  'boats',
  'canvas',
  'commands',
  'dialogs',
  'entities',
  'panels',
  'play',
  'pools',
  'preview',
  'route',
  'waves',
  'window',
]
  subdir(part)
endforeach

editor_ui_lib = static_library('slipway-editor-ui', ui_sources, dependencies: ui_libraries)

# Linked whole, because nothing calls the constructors that register the resources.
editor_ui_dep = declare_dependency(link_whole: editor_ui_lib, dependencies: ui_libraries)
