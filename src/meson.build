includes = include_directories('.')

subdir('base')
subdir('maze')
subdir('solve')
subdir('format')
subdir('cli')
