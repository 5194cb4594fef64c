measure_dep = declare_dependency(
  link_with: static_library('measure', 'measure.c', dependencies: support_dep),
  dependencies: support_dep,
)
bench_options = {'env': test_env, 'timeout': 1800, 'verbose': true}
