# ./dev fuzz builds with libFuzzer's instrumentation. Any other build replays the inputs in found/ as tests.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')

foreach name : ['grimoire', 'rulebook', 'formula', 'list', 'notation']
  target = executable('fuzz-' + name, 'fuzz-' + name + '.c', 'fuzz.c', '../engine/toy.c',
    fuzzing ? [] : 'replay.c',
    link_args: fuzzing ? '-fsanitize=fuzzer' : [], include_directories: '../engine', dependencies: [support_dep, lists_dep])
  found = meson.current_source_dir() / 'found' / name
  if import('fs').is_dir(found)
    test('fuzz-' + name, target, args: found, env: test_env, suite: 'core', timeout: 180)
  endif
endforeach
