support_dep = declare_dependency(
  link_with: static_library('test-support', files('comma.c', 'drafts.c', 'support.c'), dependencies: shared_dep),
  include_directories: include_directories('..'),
  dependencies: shared_dep,
)
