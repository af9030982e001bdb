i18n.gettext('heddle',
  preset: 'glib',
  data_dirs: '.',
  args: ['--add-comments=Translators', '--add-location=file', '--copyright-holder=The Heddle authors'],
)

test('potfiles', find_program('list-sources'), args: '--check', suite: 'data')
