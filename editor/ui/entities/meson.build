folder_files = [
  'animation_form.c',
  'behaviour_form.c',
  'drops_form.c',
  'preview_view.c',
  'sprite_box.c',
  'type_actions.c',
  'type_list.c',
  'types_window.c',
  'work.c',
]
