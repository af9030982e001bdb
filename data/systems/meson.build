systems_resources = gnome.compile_resources('systems-resources', 'systems.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'hd_systems',
)
