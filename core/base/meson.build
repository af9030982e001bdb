base_sources = files(
  'csv-cells.c',
  'errors.c',
  'files.c',
  'folder-writer.c',
  'format.c',
  'installation.c',
  'job.c',
  'markdown-escape.c',
  'names.c',
  'parallel.c',
  'xml.c',
)
base_deps = [gio_dep, xml_dep, m_dep]

wrapped = []
if get_option('b_sanitize') == 'thread'
  base_sources += files('../../tests/support/thread-annotations.c')
  foreach name : ['mutex_lock', 'mutex_unlock', 'cond_wait', 'once_impl', 'once_init_enter', 'once_init_leave',
      'atomic_rc_box_release_full', 'task_run_in_thread']
    wrapped += '-Wl,--wrap=g_' + name
  endforeach
endif

base_dep = declare_dependency(
  link_with: static_library('hd-base', base_sources, dependencies: [base_deps, config_dep]),
  link_args: wrapped,
  include_directories: '.',
  dependencies: base_deps,
)
