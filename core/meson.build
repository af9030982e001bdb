# Each layer sees only the headers of those before it, so an include that points the wrong way fails to build.
subdir('dice')
subdir('formula')
subdir('rulebook')
subdir('grimoire')
subdir('cast')
subdir('catalogue')
subdir('study')
subdir('balance')
