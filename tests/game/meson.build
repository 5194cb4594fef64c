game_tests = executable(
  'test-game',
  files(
    'main.c',
    'resave.c',
    'sketch.c',
    'test_bad_files.c',
    'test_bad_packs.c',
    'test_checks.c',
    'test_design.c',
    'test_entity_types.c',
    'test_formats.c',
    'test_packs.c',
    'test_projects.c',
    'test_reference.c',
  ),
  dependencies: [support_dep, sim_dep],
)
test('game', game_tests, suite: 'game', kwargs: test_options)
