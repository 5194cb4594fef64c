subdir('harness')
subdir('desk')
