puzzles_dep = declare_dependency(
  link_with: static_library(
    'test-puzzles',
    'boss_steps.c',
    'draft.c',
    'dungeon_levels.c',
    'fight_pictures.c',
    'generated.c',
    'lock_steps.c',
    'overhead_pictures.c',
    'pictures.c',
    'platform_pictures.c',
    'platform_levels.c',
    'puzzles.c',
    'terrain_steps.c',
    dependencies: scene_dep,
  ),
  dependencies: [scene_dep, solver_dep],
)

test(
  'solver-search',
  executable('test-solver-search', 'test_search.c', dependencies: puzzles_dep),
  suite: 'solver',
  kwargs: test_options,
)

test(
  'solver-logic',
  executable('test-solver-logic', 'test_logic.c', dependencies: puzzles_dep),
  suite: 'solver',
  kwargs: test_options,
)

level_tests = executable('test-solver-levels', 'test_levels.c', dependencies: puzzles_dep)
foreach kind : ['puzzles', 'generated', 'steps']
  test('solver-' + kind, level_tests, args: ['-p', '/' + kind], suite: 'solver', kwargs: test_options)
endforeach
