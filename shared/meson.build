shared_includes = include_directories('.', 'include')

# What the files and the simulation's core both need. It uses the C library alone.
subdir('portable')
portable_lib = static_library(
  'slipway-portable',
  portable_sources,
  include_directories: shared_includes,
  pic: true,
)
install_headers('include/slipway/types.h', subdir: 'slipway')

if get_option('core_only')
  subdir_done()
endif

shared_libraries = [
  dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
  dependency('libcjson', include_type: 'system'),
  dependency('libzip', include_type: 'system'),
  dependency('zlib'),
  dependency('libzstd'),
  cc.find_library('m'),
]

shared_sources = []
foreach part : ['base', 'script', 'schema', 'map', 'tiled', 'scene', 'game', 'pack']
  subdir(part)
endforeach

shared_lib = static_library(
  'slipway-shared',
  shared_sources,
  builtin_resources,
  include_directories: shared_includes,
  dependencies: shared_libraries,
  pic: true,
)
shared_dep = declare_dependency(
  link_with: [shared_lib, portable_lib],
  include_directories: shared_includes,
  dependencies: shared_libraries,
)
