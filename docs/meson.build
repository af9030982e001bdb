# The manual that F1 shows is these same files, without the developers' pages. Meson has no
# patterns for file names, so a script tells the pictures from the programs that make them.
install_subdir('.',
  install_dir: manual_dir,
  strip_directory: true,
  exclude_files: ['architecture.md', 'development.md', 'installing.md', 'performance.md', 'meson.build'],
  exclude_directories: 'images',
)
meson.add_install_script('images/install-pictures', manual_dir / 'images')
