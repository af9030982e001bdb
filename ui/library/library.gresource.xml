<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/ui">
    <file>filter-panel.ui</file>
    <file>import-dialog.ui</file>
    <file>library.css</file>
    <file>library.ui</file>
    <file>list-column.ui</file>
    <file>list-dialog.ui</file>
    <file>players-copy-dialog.ui</file>
    <file>rename-dialog.ui</file>
    <file>tag-dialog.ui</file>
    <file>teach-dialog.ui</file>
  </gresource>
  <gresource prefix="/org/heddle/Heddle/icons/scalable/actions">
    <file alias="heddle-filter-symbolic.svg">icons/heddle-filter-symbolic.svg</file>
    <file alias="heddle-tag-symbolic.svg">icons/heddle-tag-symbolic.svg</file>
  </gresource>
</gresources>
