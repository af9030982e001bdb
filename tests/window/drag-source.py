"""drag-source.py FILE: a window from which FILE can be dragged, as from a file manager."""

import sys

import gi

gi.require_versions({'Gdk': '4.0', 'Gtk': '4.0'})
from gi.repository import Gdk, GLib, Gio, Gtk  # noqa: E402

addresses = GLib.Bytes(Gio.File.new_for_path(sys.argv[1]).get_uri().encode() + b'\r\n')
label = Gtk.Label(label='File')
label.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes('text/uri-list', addresses)))
Gtk.Window(child=label, decorated=False, default_width=200, default_height=200).present()
GLib.MainLoop().run()
