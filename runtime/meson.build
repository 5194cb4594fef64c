subdir('sim')
subdir('sdl')
subdir('player')
subdir('cli')
