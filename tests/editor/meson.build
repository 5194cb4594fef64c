studio_dep = declare_dependency(
  link_with: static_library('test-studio', 'studio.c', dependencies: [support_dep, editor_core_dep]),
  dependencies: [support_dep, editor_core_dep],
)

editor_tests = files(
  'main.c',
  'test_tile_tools.c',
  'test_terrain.c',
  'test_object_tools.c',
  'test_shapes.c',
  'test_clipboard.c',
  'test_boats.c',
  'test_boat_editing.c',
  'test_layers.c',
  'test_inspector.c',
  'test_aliases.c',
  'test_projects.c',
  'test_saving.c',
  'test_drafts.c',
  'test_outside.c',
  'test_shared_files.c',
  'test_side_files.c',
  'test_sentences.c',
)
test(
  'editor-core',
  executable('test-editor-core', editor_tests, dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)

test(
  'editor-random-edits',
  executable('test-editor-random-edits', 'test_random_edits.c', 'monkey.c', dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)

test(
  'editor-nothing-lost',
  executable('test-editor-nothing-lost', 'test_nothing_lost.c', dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)

test(
  'editor-entity-types',
  executable('test-editor-entity-types', 'test_entity_types.c', dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)

test(
  'editor-states',
  executable('test-editor-states', 'test_states.c', dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)

test(
  'editor-computed-values',
  executable('test-editor-computed-values', 'test_computed_values.c', dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)

test(
  'editor-pools',
  executable('test-editor-pools', 'test_pools.c', dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)

wiring_tests = files(
  'test_copies.c',
  'test_kit_play.c',
  'test_kits.c',
  'test_renames.c',
  'test_wires.c',
  'wiring.c',
  'wiring_main.c',
)
test(
  'editor-wiring',
  executable('test-editor-wiring', wiring_tests, dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)
