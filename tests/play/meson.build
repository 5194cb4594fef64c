test(
  'play-runs',
  executable('test-play-runs', 'test_runs.c', dependencies: [scene_dep, editor_core_dep]),
  suite: 'editor',
  kwargs: test_options,
)

test(
  'play-live',
  executable('test-play-live', 'test_live.c', dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)

test(
  'play-analysis',
  executable('test-play-analysis', 'test_analysis.c', '../editor/monkey.c', dependencies: studio_dep),
  suite: 'editor',
  kwargs: test_options,
)

test(
  'play-jobs',
  executable('test-play-jobs', 'test_jobs.c', dependencies: [support_dep, editor_core_dep]),
  suite: 'editor',
  kwargs: test_options,
)

test(
  'play-overrides',
  executable('test-play-overrides', 'test_overrides.c', dependencies: [scene_dep, editor_core_dep]),
  suite: 'editor',
  kwargs: test_options,
)
