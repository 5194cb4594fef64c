scene_dep = declare_dependency(
  link_with: static_library(
    'test-scene',
    ['scene.c', 'scene_run.c', 'showcase.c', 'wander.c'],
    dependencies: [support_dep, sim_dep],
  ),
  dependencies: [support_dep, sim_dep],
)

rule_tests = files(
  'main.c',
  'test_abilities.c',
  'test_actions.c',
  'test_baking.c',
  'test_banks.c',
  'test_boats.c',
  'test_breaks.c',
  'test_carry_over.c',
  'test_chunks.c',
  'test_combat.c',
  'test_commands.c',
  'test_conditions.c',
  'test_crates.c',
  'test_doors.c',
  'test_enemies.c',
  'test_entity_states.c',
  'test_events.c',
  'test_expressions.c',
  'test_fast_bodies.c',
  'test_hud_and_sounds.c',
  'test_items.c',
  'test_journeys.c',
  'test_ladders.c',
  'test_level_strides.c',
  'test_levels.c',
  'test_own_names.c',
  'test_places.c',
  'test_platformer.c',
  'test_pools.c',
  'test_progress.c',
  'test_random_terrain.c',
  'test_replays.c',
  'test_searches.c',
  'test_shapes.c',
  'test_shields.c',
  'test_shooter.c',
  'test_signs.c',
  'test_slopes.c',
  'test_snapshots.c',
  'test_spawners.c',
  'test_state.c',
  'test_state_changes.c',
  'test_surfaces.c',
  'test_top_down.c',
  'test_waves.c',
)
test(
  'sim-rules',
  executable('test-sim-rules', rule_tests, dependencies: scene_dep),
  suite: 'sim',
  kwargs: test_options,
)

test(
  'sim-pinned',
  executable('test-sim-pinned', 'test_pinned.c', dependencies: scene_dep),
  suite: ['sim', 'replay'],
  kwargs: test_options,
)

test(
  'sim-symbols',
  executable('test-sim-symbols', 'test_symbols.c', dependencies: support_dep),
  args: [slipway_lib, core_lib, tick_lib],
  suite: 'sim',
  kwargs: test_options,
)

allocation_tests = executable(
  'test-sim-allocation',
  'test_allocation.c',
  dependencies: scene_dep,
  build_by_default: not is_sanitized,
)

# It replaces malloc(), and so does a sanitizer.
if not is_sanitized
  test('sim-allocation', allocation_tests, suite: 'sim', kwargs: test_options)
endif
