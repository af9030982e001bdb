<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/ui">
    <file>dice-menu.ui</file>
    <file>name-dialog.ui</file>
    <file>new-system-dialog.ui</file>
    <file>outline-dialog.ui</file>
    <file>part-list.ui</file>
    <file>part-page.ui</file>
    <file>part-row.ui</file>
    <file>rulebook-view.ui</file>
    <file>setting-row.ui</file>
    <file>rulebook.css</file>
  </gresource>
  <gresource prefix="/org/heddle/Heddle/languages">
    <file>heddle-formula.lang</file>
    <file>heddle-phrase.lang</file>
  </gresource>
  <gresource prefix="/org/heddle/Heddle/icons/scalable/actions">
    <file>heddle-rulebook-symbolic.svg</file>
  </gresource>
</gresources>
