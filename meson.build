project(
  'slipway',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')
application_id = 'org.slipway.Slipway'
example_folder = get_option('prefix') / get_option('datadir') / 'slipway' / 'example'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    # Callbacks take the arguments that their caller dictates.
    '-Wno-unused-parameter',
  ),
  # Fused multiply-adds round differently, and a replay must match on every machine.
  '-ffp-contract=off',
  '-fvisibility=hidden',
  '-D_DEFAULT_SOURCE',
  '-DGETTEXT_PACKAGE="slipway"',
  '-DSLIP_APPLICATION_ID="@0@"'.format(application_id),
  '-DSLIP_EXAMPLE_DIR="@0@"'.format(example_folder),
  '-DSLIP_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DSLIP_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

subdir('data')
subdir('shared')
subdir('runtime')
if get_option('editor')
  subdir('editor')
endif
subdir('po')
if get_option('tests') and not meson.is_subproject()
  subdir('tests')
endif
