draw_fixture_dep = declare_dependency(
  link_with: static_library('draw-fixture', 'fixture.c', dependencies: [support_dep, runtime_dep]),
  dependencies: [support_dep, runtime_dep],
)

test(
  'draw',
  executable(
    'test-draw',
    'main.c',
    'test_audio.c',
    'test_controls.c',
    'test_map_view.c',
    'test_pictures.c',
    'test_scene.c',
    'test_world.c',
    dependencies: draw_fixture_dep,
  ),
  suite: 'draw',
  kwargs: test_options,
)

test(
  'draw-render',
  executable('test-draw-render', 'test_render.c', dependencies: draw_fixture_dep),
  depends: cli_program,
  suite: 'draw',
  kwargs: test_options,
)
