paint_sources = files(
  'aura.c',
  'captions.c',
  'cords.c',
  'dye.c',
  'fate.c',
  'outline.c',
  'picture.c',
  'plait.c',
  'ribbon.c',
  'shapes.c',
  'spine.c',
  'stage.c',
  'strips.c',
  'strokes.c',
  'text.c',
  'texture.c',
  'theme.c',
)
paint_deps = [cast_dep, pangocairo_dep]

paint_dep = declare_dependency(
  link_with: static_library('hd-paint', paint_sources, dependencies: paint_deps),
  include_directories: '.',
  dependencies: paint_deps,
)
