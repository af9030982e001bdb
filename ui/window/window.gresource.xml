<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/ui">
    <file>header.ui</file>
    <file>main-menu.ui</file>
    <file>manual-page.ui</file>
    <file>manual.ui</file>
    <file>mend-dialog.ui</file>
    <file>new-grimoire.ui</file>
    <file>notice.ui</file>
    <file>revision-dialog.ui</file>
    <file>shortcuts.ui</file>
    <file>system-card.ui</file>
    <file>window.css</file>
    <file>window.ui</file>
  </gresource>
</gresources>
