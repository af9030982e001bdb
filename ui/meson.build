# A layer with resources is linked whole, so that they register. It is compiled against the layers below without
# linking them, or it would take in a second copy of each.
to_compile = {'compile_args': true, 'includes': true, 'sources': true}

# Cairo and Pango, without GTK.
subdir('render')

# GTK. These are linked whole, as their resources register themselves.
subdir('shared')
subdir('weave')
subdir('sidebar')
subdir('library')
subdir('learn')
subdir('balance')
subdir('handout')
subdir('rulebook')
subdir('window')
