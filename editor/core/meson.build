core_sources = files(
  'editor.c',
  'palette.c',
  'project_levels.c',
  'redirect.c',
  'selection.c',
  'stamp.c',
)
foreach folder : [
  'adopt',
  'analysis',
  'base',
  'boats',
  'commands',
  'document',
  'edit',
  'entities',
  'files',
  'inspector',
  'kits',
  'play',
  'pools',
  'sentences',
  'shapes',
  'tools',
  'variables',
  'waves',
  'wires',
]
  subdir(folder)
endforeach

editor_core_dep = declare_dependency(
  link_with: static_library(
    'slipway-editor-core',
    core_sources,
    include_directories: include_directories('..'),
    dependencies: runtime_dep,
  ),
  include_directories: include_directories('..'),
  dependencies: runtime_dep,
)
