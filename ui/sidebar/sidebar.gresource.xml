<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/ui">
    <file>ally-list.ui</file>
    <file>caster-editor.ui</file>
    <file>detail-list.ui</file>
    <file>detail-row.ui</file>
    <file>details.ui</file>
    <file>item-list.ui</file>
    <file>readout.ui</file>
    <file>roster.ui</file>
    <file>scene-choice.ui</file>
    <file>scene-editor.ui</file>
    <file>scene-form.ui</file>
    <file>sidebar.css</file>
    <file>sidebar.ui</file>
    <file>weave-chooser.ui</file>
    <file>weave-form.ui</file>
  </gresource>
</gresources>
