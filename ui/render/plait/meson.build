plait_sources = files(
  'aura.c',
  'beds.c',
  'captions.c',
  'cords.c',
  'crossings.c',
  'dye.c',
  'ending.c',
  'filler.c',
  'image-file.c',
  'open-fonts.c',
  'paths.c',
  'picture.c',
  'plait.c',
  'ribbon.c',
  'spine.c',
  'stage.c',
  'strips.c',
  'strokes.c',
  'symmetry.c',
  'text.c',
  'texture.c',
  'theme.c',
)
plait_deps = [cast_dep, pangocairo_dep, dependency('cairo-ft', include_type: 'system'),
  dependency('pangoft2', include_type: 'system'),
  dependency('libwebp', include_type: 'system')]

plait_dep = declare_dependency(
  link_with: static_library('hd-plait', plait_sources, dependencies: plait_deps),
  include_directories: '.',
  dependencies: plait_deps,
)
