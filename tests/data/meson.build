test(
  'data',
  executable('test-data', 'test_games.c', dependencies: [scene_dep, runtime_dep]),
  depends: cli_program,
  suite: 'data',
  kwargs: test_options,
)
