sketch_lib = static_library(
  'sketch',
  files('check_cases.c', 'sketch.c'),
  dependencies: [support_dep, sim_dep],
)

game_tests = executable(
  'test-game',
  files(
    'generated.c',
    'json_schema.c',
    'main.c',
    'resave.c',
    'test_aliases.c',
    'test_bad_files.c',
    'test_bad_packs.c',
    'test_checks.c',
    'test_design.c',
    'test_entity_types.c',
    'test_formats.c',
    'test_packs.c',
    'test_projects.c',
    'test_reference.c',
    'test_schemas.c',
    'test_type_states.c',
  ),
  link_with: sketch_lib,
  dependencies: [support_dep, sim_dep],
)
test('game', game_tests, suite: 'game', kwargs: test_options)

if get_option('editor')
  fix_tests = executable(
    'test-fixes',
    'test_fixes.c',
    link_with: sketch_lib,
    dependencies: [support_dep, editor_core_dep],
  )
  test('fixes', fix_tests, suite: 'game', kwargs: test_options)
endif
