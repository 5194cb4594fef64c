scene_dep = declare_dependency(
  link_with: static_library('test-scene', 'probe.c', 'scene.c', dependencies: [support_dep, sim_dep]),
  dependencies: [support_dep, sim_dep],
)

rule_tests = files(
  'main.c',
  'test_boats.c',
  'test_chunks.c',
  'test_combat.c',
  'test_items.c',
  'test_platformer.c',
  'test_pools.c',
  'test_progress.c',
  'test_shooter.c',
  'test_spawners.c',
  'test_waves.c',
)
test(
  'sim-rules',
  executable('test-sim-rules', rule_tests, dependencies: scene_dep),
  suite: 'sim',
  kwargs: test_options,
)
