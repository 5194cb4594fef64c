test(
  'data',
  executable('test-data', 'test_games.c', dependencies: [scene_dep, runtime_dep]),
  depends: cli_program,
  suite: 'data',
  kwargs: test_options,
)

test(
  'recipes',
  executable(
    'test-recipes',
    ['recipe_page.c', 'test_recipes.c'],
    dependencies: [scene_dep, runtime_dep],
  ),
  suite: 'data',
  kwargs: test_options,
)
