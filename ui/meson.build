# Cairo and Pango, without GTK.
subdir('paint')
subdir('chart')
subdir('handout')

# GTK. These are linked whole, as their resources register themselves.
subdir('document')
subdir('controls')
subdir('weave')
subdir('sidebar')
subdir('library')
subdir('learn')
subdir('balance')
subdir('handouts')
subdir('window')
