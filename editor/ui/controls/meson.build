folder_files = ['command.c', 'controls.c']
