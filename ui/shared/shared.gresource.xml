<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/ui">
    <file>shared.css</file>
    <file>field-row.ui</file>
    <file>panel-box.ui</file>
    <file>prose-editor.ui</file>
  </gresource>
</gresources>
