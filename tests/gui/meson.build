subdir('harness')
