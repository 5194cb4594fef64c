readers_dep = declare_dependency(
  link_with: static_library('fuzz-readers', 'baked.c', 'readers.c', 'scripts.c', dependencies: [support_dep, sim_dep]),
  dependencies: [support_dep, sim_dep],
)

test(
  'fuzz-mutations',
  executable('test-fuzz-mutations', 'test_mutations.c', dependencies: readers_dep),
  suite: 'fuzz',
  kwargs: test_options,
)

# These need clang's libFuzzer, so only tests/fuzz/run builds them.
foreach reader : [
  'tmx',
  'tmj',
  'tileset',
  'template',
  'layouts',
  'wave',
  'pools',
  'entities',
  'project',
  'condition',
  'actions',
  'level',
  'pack',
  'replay',
  'baked',
]
  executable(
    'fuzz-' + reader,
    'fuzzer.c',
    c_args: '-DSLIP_FUZZ_READER="@0@"'.format(reader),
    link_args: '-fsanitize=fuzzer',
    dependencies: readers_dep,
    build_by_default: false,
  )
endforeach
