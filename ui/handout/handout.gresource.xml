<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/ui">
    <file>export-bar.ui</file>
    <file>handout-form.ui</file>
    <file>handout-view.ui</file>
    <file>handout.css</file>
    <file>page-preview.ui</file>
    <file>set-bar.ui</file>
    <file>weave-checklist.ui</file>
  </gresource>
</gresources>
