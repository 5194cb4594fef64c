folder_files = ['wire_menu.c', 'wire_overlay.c']
