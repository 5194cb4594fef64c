studio_dep = declare_dependency(
  link_with: static_library('test-studio', 'studio.c', dependencies: [support_dep, editor_core_dep]),
  dependencies: [support_dep, editor_core_dep],
)

editor_tests = files(
  'main.c',
  'test_side_files.c',
)
test(
  'editor-core',
  executable('test-editor-core', editor_tests, dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)
