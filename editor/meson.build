subdir('core')
subdir('ui')
