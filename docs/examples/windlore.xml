<?xml version="1.0" encoding="UTF-8"?>
<rulebook version="1" id="windlore" name="Windlore" game="Any game with two dice" credit="The Heddle manual">
  <about>Harbour witches whistle up the weather, and pay for it in breath.</about>

  <element id="gale" label="Gale" colour="#4fb3a5" texture="chevrons">Pushes, lifts and scatters.</element>
  <element id="mist" label="Mist" colour="#a99bd6" texture="dots">Hides and muffles.</element>
  <element id="frost" label="Frost" colour="#7db7f0" texture="diamonds">Stills and hardens.</element>

  <fields of="thread">
    <number id="force" label="Force" min="1" max="3" lever="lower">
      <meaning value="1">a whisper</meaning>
      <meaning value="2">a call</meaning>
      <meaning value="3">a howl</meaning>
    </number>
  </fields>
  <fields of="weave">
    <number id="reach" label="Reach" min="0" max="3" lever="lower">
      <meaning value="0">a doorway</meaning>
      <meaning value="1">a boat</meaning>
      <meaning value="2">a harbour</meaning>
      <meaning value="3">the horizon</meaning>
    </number>
  </fields>
  <fields of="caster">
    <number id="lore" label="Lore" min="1" max="5" default="2" lever="raise"/>
    <number id="breath" label="Breath" min="0" max="11" default="lungs" at-most="lungs" gauge="true"/>
  </fields>
  <fields of="scene">
    <flag id="at_sea" label="At sea" help="The winds listen better over water." lever="either"/>
  </fields>
  <fields of="house">
    <number id="base" label="Base difficulty" min="2" max="10" default="5"/>
  </fields>

  <figure id="lungs" label="Lungs" for="each caster">6 + me.lore</figure>
  <figure id="cost" label="Knots">weave.reach + sum(t in threads: t.force)</figure>
  <figure id="target" label="Target" public="true">house.base + cost - 2 * scene.at_sea</figure>
  <roll id="whistle" label="Whistle">dice(2, 6) + caster.lore</roll>

  <outcome id="fair" label="Fair wind" success="true" tone="great" when="whistle >= target + 4"/>
  <outcome id="heard" label="Heard" success="true" when="whistle >= target"/>
  <outcome id="calm" label="Dead calm" when="whistle > target - 4"/>
  <outcome id="squall" label="Squall" tone="bad"/>

  <figure id="drain" label="Breath lost">
    if outcome = 'fair' then 0 else if outcome = 'squall' then cost else ceil(cost / 2)
  </figure>

  <required for="t in threads" have="caster.lore" most="5">2 * t.force - 1</required>
  <blocker id="lore" for="t in threads" when="2 * t.force - 1 > caster.lore">
    {t.element} at force {t.force} needs Lore {2 * t.force - 1}
  </blocker>
  <blocker id="breathless" when="caster.breath = 0">Out of breath</blocker>
  <carry field="caster.breath">caster.breath - drain</carry>
  <rest field="caster.breath"/>

  <plait strength="force" area="reach" strained="cost > caster.breath"/>

  <panel place="first" label="Worth the voyage?">
    <say label="Ashore">{percent(with(scene.at_sea = false: chance(success)))}</say>
    <say label="At sea">{percent(with(scene.at_sea = true: chance(success)))}</say>
  </panel>
  <panel place="handout" label="To cast">
    <say>Roll 2d6 + {caster.lore} for {target} or more.</say>
  </panel>

  <combination of="gale mist" line="A fog bank that goes where it is sent">
    The gale gives the mist a heading, and the mist hides what sails inside it.
  </combination>

  <example label="A fog for smugglers">
    <caster name="Witch" lore="3"/>
    <weave name="Fog">
      <thread element="gale" force="1"/>
      <thread element="mist" force="2"/>
    </weave>
    <expect value="3">cost</expect>
    <expect value="0.8333" within="0.0001">chance(success)</expect>
  </example>
</rulebook>
