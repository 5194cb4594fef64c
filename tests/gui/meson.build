subdir('harness')
subdir('desk')
subdir('window')
