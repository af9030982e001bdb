<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/heddle/Heddle/systems">
    <file>order.txt</file>
  </gresource>
</gresources>
