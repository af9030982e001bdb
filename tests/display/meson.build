# See harness.py. Both kinds of test get an X server and a session bus of their own.
with_display = find_program('with-display')
window_test = find_program('run')

# For Python scripts that drive the real program.
window_test_options = {'suite': 'window', 'env': test_env, 'timeout': 600}

# For C programs that make widgets themselves.
widget_test_env = test_env
widget_test_env.set('GTK_A11Y', 'test')
widget_test_options = {'suite': 'window', 'env': widget_test_env, 'timeout': 600}
