subdir('harness')
subdir('desk')
subdir('window')
subdir('panels')
