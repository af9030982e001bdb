<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/ui">
    <file>canvas.ui</file>
    <file>caption-button.ui</file>
    <file>knot-popover.ui</file>
    <file>pen.ui</file>
    <file>picture-dialog.ui</file>
    <file>sentence-label.ui</file>
    <file>thread-popover.ui</file>
    <file>weave-view.ui</file>
    <file>weave-words.ui</file>
    <file>weave.css</file>
  </gresource>
</gresources>
