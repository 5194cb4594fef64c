folder_files = ['controls.c']
