<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/icons/scalable/apps">
    <file>org.heddle.Heddle.svg</file>
  </gresource>
  <gresource prefix="/org/heddle/Heddle/icons/scalable/actions">
    <file>heddle-balance-symbolic.svg</file>
    <file>heddle-handouts-symbolic.svg</file>
    <file>heddle-learn-symbolic.svg</file>
    <file>heddle-pen-symbolic.svg</file>
    <file alias="heddle-weave-symbolic.svg">org.heddle.Heddle-symbolic.svg</file>
  </gresource>
</gresources>
