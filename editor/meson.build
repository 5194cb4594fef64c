subdir('core')
subdir('ui')

editor_program = executable('slipway', 'ui/app/main.c', dependencies: editor_ui_dep, install: true)
