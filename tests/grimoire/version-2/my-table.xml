<rulebook version="1" id="my-table" name="My Table" extends="colour-form">
  <element id="green" label="Green" colour="#4c9a2a" texture="scales" group="Of our own">Growth.</element>
  <remove part="element" id="amber"/>
  <amend part="table" id="forms">
    <row id="cone" label="Cone" before="ball" diameter="5" range="10" speed="0" minutes="0" rounds="1" fixed_rounds="0"/>
    <amend part="row" id="arrow" range="120"/>
  </amend>
  <fields of="caster">
    <amend part="number" id="level" max="30"/>
  </fields>
  <renamed part="element" from="scarlet" to="crimson"/>
</rulebook>
