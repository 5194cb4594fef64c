ui_libraries = [
  editor_core_dep,
  runtime_dep,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

# Each folder lists its .c and .ui files. A layout's resource is /org/slipway/Slipway/FOLDER/NAME.ui.
ui_sources = []
layouts = []
foreach folder : [
  'adopt',
  'app',
  'boats',
  'canvas',
  'commands',
  'context',
  'controls',
  'dialogs',
  'entities',
  'inspector',
  'panels',
  'play',
  'pools',
  'preview',
  'route',
  'variables',
  'waves',
  'widgets',
  'window',
  'wires',
]
  subdir(folder)
  foreach name : folder_files
    if name.endswith('.ui')
      layouts += '<file>@0@</file>'.format(folder / name)
    else
      ui_sources += files(folder / name)
    endif
  endforeach
endforeach

ui_sources += gnome.compile_resources(
  'ui_resources',
  configure_file(
    input: 'ui.gresource.xml.in',
    output: 'ui.gresource.xml',
    configuration: {'LAYOUTS': ''.join(layouts)},
  ),
  source_dir: ['.', meson.project_source_root() / 'data/icons'],
  c_name: 'slip_ui',
)

editor_ui_lib = static_library(
  'slipway-editor-ui',
  ui_sources,
  c_pch: 'pch/toolkit.h',
  dependencies: ui_libraries,
)

# Linked whole, because nothing calls the constructors that register the resources.
editor_ui_dep = declare_dependency(link_whole: editor_ui_lib, dependencies: ui_libraries)
