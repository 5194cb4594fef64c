solver_lib = static_library(
  'slipway-solver',
  files(
    'archive.c',
    'crew.c',
    'describe.c',
    'ground.c',
    'guide.c',
    'heap.c',
    'moments.c',
    'outlook.c',
    'pilot_traits.c',
    'runner_moves.c',
    'ship_moves.c',
    'solution.c',
    'solver.c',
    'sortie.c',
    'survey.c',
    'wave_tour.c',
  ),
  dependencies: sim_dep,
)

solver_dep = declare_dependency(link_with: solver_lib, dependencies: sim_dep)
