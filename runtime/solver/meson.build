solver_lib = static_library(
  'slipway-solver',
  files(
    'archive.c',
    'coverage.c',
    'describe.c',
    'evaluation.c',
    'ground.c',
    'guide.c',
    'heap.c',
    'moments.c',
    'pilot_traits.c',
    'rollout.c',
    'runner_moves.c',
    'ship_moves.c',
    'solution.c',
    'solver.c',
    'wave_tour.c',
    'worker_pool.c',
  ),
  dependencies: sim_dep,
)

solver_dep = declare_dependency(link_with: solver_lib, dependencies: sim_dep)
