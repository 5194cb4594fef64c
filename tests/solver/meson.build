puzzles_dep = declare_dependency(
  link_with: static_library('test-puzzles', 'generated.c', 'puzzles.c', dependencies: scene_dep),
  dependencies: [scene_dep, solver_dep],
)

test(
  'solver-search',
  executable('test-solver-search', 'test_search.c', dependencies: puzzles_dep),
  suite: 'solver',
  kwargs: test_options,
)

level_tests = executable('test-solver-levels', 'test_levels.c', dependencies: puzzles_dep)
foreach kind : ['puzzles', 'generated']
  test('solver-' + kind, level_tests, args: ['-p', '/' + kind], suite: 'solver', kwargs: test_options)
endforeach
