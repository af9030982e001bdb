<?xml version="1.0" encoding="UTF-8"?>
<rulebook version="1" id="realms" name="Realm Weaving" game="GURPS 4e"
          credit="After the “Weaving” rules published on World Anvil">
  <about>Five realms, one roll of 3d6, and a margin that decides how far, how wide and how fast.</about>

  <!-- ===== The realms. Solids, Liquids and Gases together are Matter. ===== -->

  <element id="solids" label="Solids" colour="#b9824a" texture="bars">
    Stone, metal, wood and bone: matter that keeps its shape.
  </element>
  <element id="liquids" label="Liquids" colour="#2f8fe0" texture="waves">
    Water, oil and blood: matter that flows.
  </element>
  <element id="gases" label="Gases" colour="#a9e6cf" texture="dots">
    Air, smoke and steam: matter that drifts.
  </element>
  <element id="energy" label="Energy" colour="#ffc233" texture="sparks">
    Heat, light and motion. Only Energy can melt, freeze or boil.
  </element>
  <element id="auras" label="Auras" colour="#b36cf0" texture="twist">
    Val’s energy, which fills the world: unseen force, wards, and the way into anything alive.
  </element>

  <!-- ===== Choices and tables. Every cell is a house rule. ===== -->

  <choices id="effects" label="Effects">
    <option id="utility" label="Utility">Senses, moves or shapes something</option>
    <option id="damage" label="Damage">Deals dice of damage; needs level 3</option>
    <option id="healing" label="Healing">Restores HP for as many FP; needs Matter 1 and Auras 1</option>
    <option id="telekinesis" label="Telekinesis">An unseen grip; needs Auras alone, at level 2</option>
  </choices>

  <choices id="damage_types" label="Damage types">
    <option id="burning" label="Burning">Energy 3</option>
    <option id="corrosive" label="Corrosive">Energy 3 and Matter 3</option>
    <option id="crushing" label="Crushing">Auras 3</option>
    <option id="cutting" label="Cutting">Matter 3</option>
    <option id="fatigue" label="Fatigue">Auras 3 and Energy 3</option>
    <option id="impaling" label="Impaling">Matter 3</option>
    <option id="piercing" label="Piercing">Matter 3</option>
  </choices>

  <choices id="machines" label="Machines">
    <option id="none" label="None">Woven by hand</option>
    <option id="modern" label="Modern">Never fails, but taints the area</option>
    <option id="old" label="Old Valessian">Never fails, but taints the area; a smaller margin</option>
  </choices>

  <table id="levels" label="Reach by level" help="No margin carries a weave beyond its reach.">
    <bands label="Level" min="0" max="4"/>
    <column id="reach" label="Reach" unit="m" min="0" max="10000"/>
    <row id="detection" label="Detection" up_to="0" reach="5"/>
    <row id="control" label="Control" up_to="1" reach="50"/>
    <row id="command" label="Command" up_to="2" reach="100"/>
    <row id="authority" label="Authority" up_to="3" reach="200"/>
    <row id="complete" label="Complete Power" reach="200"/>
  </table>

  <table id="ranges" label="Range by margin"
         help="From a secondary source, not the book that the write-up cites. Check it against your copy.">
    <bands label="Margin" min="0" max="100"/>
    <column id="metres" label="Range" unit="m" min="0" max="10000"/>
    <row id="touch" label="Touch" up_to="0" metres="0"/>
    <row id="step" label="A step away" up_to="1" metres="2"/>
    <row id="room" label="Across a room" up_to="2" metres="5"/>
    <row id="street" label="Across a street" up_to="3" metres="10"/>
    <row id="hall" label="Down a hall" up_to="4" metres="20"/>
    <row id="throw" label="A stone’s throw" up_to="5" metres="50"/>
    <row id="field" label="Across a field" up_to="6" metres="100"/>
    <row id="bowshot" label="A bowshot" metres="200"/>
  </table>

  <table id="areas" label="Area by margin"
         help="From a secondary source, not the book that the write-up cites. Check it against your copy.">
    <bands label="Margin" min="0" max="100"/>
    <column id="metres" label="Diameter" unit="m" min="0" max="10000"/>
    <row id="person" label="A person" up_to="0" metres="2"/>
    <row id="cart" label="A cart" up_to="1" metres="3"/>
    <row id="room" label="A room" up_to="2" metres="5"/>
    <row id="cottage" label="A cottage" up_to="3" metres="7"/>
    <row id="house" label="A house" up_to="4" metres="10"/>
    <row id="barn" label="A barn" up_to="5" metres="15"/>
    <row id="hall" label="A hall" up_to="6" metres="20"/>
    <row id="courtyard" label="A courtyard" up_to="7" metres="30"/>
    <row id="square" label="A market square" up_to="8" metres="50"/>
    <row id="keep" label="A castle" up_to="9" metres="70"/>
    <row id="hamlet" label="A hamlet" up_to="10" metres="100"/>
    <row id="harbour" label="A harbour" up_to="11" metres="150"/>
    <row id="village" label="A village" up_to="12" metres="200"/>
    <row id="quarter" label="A city quarter" up_to="13" metres="300"/>
    <row id="town" label="A town" metres="500"/>
  </table>

  <table id="thresholds" label="Taint thresholds">
    <column id="taint" label="Taint" min="1" max="10000000"/>
    <row id="fatigue" label="Taint fatigue" taint="100"/>
    <row id="halved" label="Weaves halved" taint="1000"/>
    <row id="no_aura" label="No aura" taint="10000"/>
    <row id="barren" label="Lost for good" taint="1000000"/>
  </table>

  <!-- ===== Fields ===== -->

  <fields of="house" label="Casting">
    <number id="dance_bonus" label="Bonus for a dance" min="0" max="10" default="2"/>
    <number id="hand_speed" label="Complexity a second" min="1" max="20" default="4"
            help="The most that hands can weave in a second."/>
    <flag id="pay_all_dice" label="Pay for every die"
          help="A damage weave that works costs all of its dice, even those that the margin does not deliver."/>
  </fields>
  <fields of="house" label="Machines">
    <number id="modern_margin" label="Margin of a modern machine" min="0" max="20" default="10"/>
    <number id="old_margin" label="Margin of an old machine" min="0" max="20" default="8"/>
  </fields>

  <fields of="caster" label="Attributes">
    <number id="iq" label="IQ" min="1" max="20" default="10"/>
    <number id="dx" label="DX" min="1" max="20" default="10" help="Weaving rests on the higher of IQ and DX."/>
    <number id="fp" label="FP" min="1" max="50" default="10" help="Fatigue Points when rested."/>
    <number id="sm" label="Size Modifier" min="-4" max="10" default="0" help="Added to FP to give Aura Points."/>
  </fields>
  <fields of="caster" label="Right now">
    <number id="aura" label="Aura" condition="true" unit="AP" min="0" max="60" default="full_aura" at-most="full_aura" soft-max="true"
            gauge="true" lever="raise" help="Aura Points come back at 1 a second."/>
    <number id="fp_left" label="FP left" condition="true" min="0" max="50" default="me.fp" at-most="me.fp" soft-max="true"
            gauge="true" lever="raise" help="Every weave in combat costs 1 FP."/>
  </fields>
  <fields of="caster" label="Advantages">
    <number id="talent" label="Weaver Talent" min="0" max="4" lever="raise" help="Adds to every realm’s skill."/>
    <number id="manual_dexterity" label="High Manual Dexterity" min="0" max="4" help="Adds to every realm’s skill."/>
    <flag id="inner_aura" label="Inner Aura Control" lever="raise"
          help="Weaves without moving, as spirits do, so any weave can take as little as a second."/>
    <flag id="tainted" label="Tainted" help="Has no aura, and can use no magic at all."/>
  </fields>
  <fields of="caster" label="Other skills">
    <number id="dancing" label="Dancing" min="0" max="25" help="As on the character sheet, with any Talent."/>
    <number id="leadership" label="Leadership" min="0" max="25" help="As on the character sheet."/>
  </fields>

  <fields of="element" label="Realms">
    <number id="level" label="Level" min="0" max="3" lever="raise" help="The highest thread that the caster can weave.">
      <meaning value="0">Detection</meaning>
      <meaning value="1">Control</meaning>
      <meaning value="2">Command</meaning>
      <meaning value="3">Authority</meaning>
    </number>
    <number id="training" label="Training" min="-3" max="10" lever="raise"
            help="The realm’s Very Hard skill, relative to the attribute."/>
  </fields>

  <fields of="thread">
    <number id="level" label="Level" min="0" max="4" default="1" lever="either">
      <meaning element="solids" value="0">sense stone and metal</meaning>
      <meaning element="solids" value="1">measure and move</meaning>
      <meaning element="solids" value="2">reshape or grow</meaning>
      <meaning element="solids" value="3">remake the substance</meaning>
      <meaning element="solids" value="4">change the atoms</meaning>
      <meaning element="liquids" value="0">sense water</meaning>
      <meaning element="liquids" value="1">measure and steer</meaning>
      <meaning element="liquids" value="2">shape or thicken</meaning>
      <meaning element="liquids" value="3">remake the substance</meaning>
      <meaning element="liquids" value="4">change the atoms</meaning>
      <meaning element="gases" value="0">sense the air</meaning>
      <meaning element="gases" value="1">measure and stir</meaning>
      <meaning element="gases" value="2">shape or compress</meaning>
      <meaning element="gases" value="3">remake the substance</meaning>
      <meaning element="gases" value="4">change the atoms</meaning>
      <meaning element="energy" value="0">sense heat</meaning>
      <meaning element="energy" value="1">move heat about</meaning>
      <meaning element="energy" value="2">melt, freeze or boil</meaning>
      <meaning element="energy" value="3">enough to kill</meaning>
      <meaning element="energy" value="4">make it from nothing</meaning>
      <meaning element="auras" value="0">sense auras</meaning>
      <meaning element="auras" value="1">read and sway auras</meaning>
      <meaning element="auras" value="2">an unseen force</meaning>
      <meaning element="auras" value="3">a crushing force</meaning>
      <meaning element="auras" value="4">command the living</meaning>
    </number>
  </fields>

  <fields of="weave" label="Effect">
    <choice id="effect" label="Effect" from="effects"/>
    <choice id="damage_type" label="Damage type" from="damage_types" shown="weave.effect = 'damage'"/>
    <number id="dice" label="Dice" min="1" max="20" lever="lower" shown="weave.effect = 'damage'"
            help="The most dice of damage. Each after the first needs a point of margin."/>
    <number id="heal" label="HP to heal" min="1" max="20" lever="lower" shown="weave.effect = 'healing'"
            help="The most that it heals. Each HP needs a point of margin and costs 1 FP."/>
    <flag id="living" label="Works on a living body" shown="weave.effect = 'utility' or weave.effect = 'damage'"
          help="Reaching inside anything alive takes Matter and Auras together."/>
    <flag id="sustained" label="Sustained" help="Lasts for as long as its upkeep is paid."/>
    <choice id="machine" label="Machine" from="machines"
            help="A thaumaturgical machine casts one weave perfectly, at any level."/>
  </fields>

  <fields of="scene" label="Casting">
    <flag id="combat" label="In combat" default="true"
          help="Outside combat a weave takes ten minutes or more and costs nothing, and others can help."/>
    <number id="extra_seconds" label="Extra time" unit="s" min="0" max="20" lever="raise" shown="scene.combat"
            help="Each extra second adds 1 to the skill."/>
    <flag id="dance" label="Dance the weave" lever="raise" help="A successful Dancing roll adds to the skill."/>
  </fields>
  <fields of="scene" label="Taint" rare="true">
    <number id="taint" label="Taint here" min="0" max="10000000" help="Every AP that a machine spends adds 1."/>
    <number id="nearby_taint" label="Taint nearby" min="0" max="10000000"
            help="Taint in the surrounding areas slows the recovery of this one."/>
  </fields>

  <allies label="Fellow weavers"
          help="Outside combat only. Everyone must succeed; good Leadership gives each +1 for every weaver."/>

  <!-- ===== The caster ===== -->

  <figure id="full_aura" label="Aura Points" unit="AP" for="each caster">max(0, me.fp + me.sm)</figure>
  <figure id="aptitude" label="Aptitude" for="each caster" help="What every realm’s skill starts from.">
    max(me.iq, me.dx) + me.talent + me.manual_dexterity
  </figure>

  <function id="skill_price" of="training" label="the price of a skill at {training}">
    if training ≥ -1 then 8 + 4 × training else training + 4
  </function>
  <figure id="level_points" label="Realm levels">20 × sum(e in elements: caster[e].level)</figure>
  <figure id="skill_points" label="Realm skills">
    sum(e in elements: if caster[e].level > 0 or caster[e].training > -3 then skill_price(caster[e].training) else 0)
  </figure>
  <figure id="points" label="Points spent" help="Attunement costs 20.">
    20 + level_points + skill_points + 5 × caster.talent + 10 × caster.inner_aura - 5 × caster.tainted
  </figure>

  <!-- ===== The weave ===== -->

  <figure id="by_hand" label="Woven by hand">weave.machine = 'none'</figure>
  <figure id="tiring" label="Woven by hand in combat">by_hand and scene.combat</figure>
  <figure id="together" label="Woven together">by_hand and not scene.combat and count(allies) > 0</figure>

  <figure id="complexity" label="Complexity" public="true" help="The levels of all the threads, added up.">
    sum(t in threads: t.level)
  </figure>
  <figure id="highest" label="Highest level">max(t in threads: t.level)</figure>
  <figure id="base" label="Base cost" unit="AP">complexity + highest</figure>
  <figure id="cost" label="Cost" unit="AP">if weave.effect = 'damage' then base × weave.dice else base</figure>

  <figure id="extra_time" label="Extra time" unit="s">if tiring then scene.extra_seconds else 0</figure>
  <figure id="further_realms" label="Further realms" help="Each realm after the first costs 1 of skill.">
    max(0, count(threads) - 1)
  </figure>
  <figure id="lowest_skill" label="Lowest skill" for="each caster">
    aptitude + min(t in threads: me[t.element].training)
  </figure>
  <figure id="target" label="Effective skill" for="each caster" public="true" shown="by_hand"
          help="The weave works on this or less, on 3d6.">
    lowest_skill - further_realms + extra_time
  </figure>

  <figure id="reach" label="Reach" unit="m" public="true">
    levels[min(t in threads: if by_hand then caster[t.element].level else t.level)].reach
  </figure>
  <figure id="shortest" label="Shortest time" unit="s">
    if caster.inner_aura then 1 else max(1, ceil(complexity / house.hand_speed))
  </figure>
  <figure id="aura_at_hand" label="Aura at hand" unit="AP" help="With what comes back while the weave is cast.">
    caster.aura + max(1, complexity) + extra_time - 1
  </figure>

  <figure id="halved" label="Halved by taint">scene.taint ≥ thresholds['halved'].taint</figure>
  <figure id="taint_recovery" label="Taint lost a second" public="true">
    max(0, 100 - floor(scene.taint / 50) - floor(scene.nearby_taint / 100))
  </figure>

  <!-- What the threads can do. Any one state serves as Matter. -->
  <figure id="has_matter" label="A Matter thread">
    has(threads, 'solids') or has(threads, 'liquids') or has(threads, 'gases')
  </figure>
  <figure id="matter_level" label="Matter level">
    max(threads['solids'].level, threads['liquids'].level, threads['gases'].level)
  </figure>
  <figure id="harm_level" label="Level for this damage type">
    if weave.damage_type = 'burning' then threads['energy'].level
    else if weave.damage_type = 'corrosive' then min(threads['energy'].level, matter_level)
    else if weave.damage_type = 'crushing' then threads['auras'].level
    else if weave.damage_type = 'fatigue' then min(threads['auras'].level, threads['energy'].level)
    else matter_level
  </figure>

  <!-- ===== What a margin buys ===== -->

  <function id="counted" of="m" label="{m}, halved where taint is heavy">if halved then floor(m / 2) else m</function>
  <function id="range_at" of="m" label="the range for {m}">min(ranges[m].metres, reach)</function>
  <function id="area_at" of="m" label="the diameter for {m}">min(areas[m].metres, 2 × reach)</function>
  <function id="dice_at" of="m" label="the dice for {m}">min(weave.dice, 1 + m)</function>
  <function id="healed_at" of="m" label="the HP for {m}">
    min(weave.heal, max(1, m), if tiring then max(0, caster.fp_left - 1) else weave.heal)
  </function>
  <function id="strength_at" of="m" label="the ST for {m}">5 × (threads['auras'].level + ceil(m / 2))</function>
  <function id="paid_for" of="dealt" label="the dice paid for, with {dealt} dealt">
    if house.pay_all_dice and dealt > 0 then weave.dice else max(1, dealt)
  </function>
  <function id="seconds_at" of="m, spent" label="the time for {m}, paying {spent}">
    max(max(shortest, complexity - m) + extra_time, if by_hand then spent - caster.aura + 1 else 0)
  </function>

  <!-- ===== The cast ===== -->

  <function id="passes" of="rolled, skill" label="{rolled} succeeds against {skill}">
    skill ≥ 3 and rolled ≤ clamp(skill, 4, 16)
  </function>
  <function id="grade" of="rolled, skill" label="what {rolled} is against {skill}" from="outcomes">
    if skill &lt; 3 then 'failed'
    else if rolled ≤ clamp(skill - 10, 4, 6) then 'critical_success'
    else if rolled ≤ min(skill, 16) then 'success'
    else if rolled = 18 or (rolled = 17 and skill ≤ 15) or rolled ≥ skill + 10 then 'critical_failure'
    else 'failed'
  </function>

  <figure id="dances" label="Dances">by_hand and scene.dance and caster.dancing ≥ 3</figure>
  <roll id="dance_roll" label="Dancing roll" when="dances">
    dice(3, 6)
    <story when="dance_bonus > 0">{dance_roll} against {caster.dancing}: the dance gives +{dance_bonus}</story>
    <story>{dance_roll} against {caster.dancing}: a stumble, and no bonus</story>
  </roll>
  <figure id="dance_bonus" label="Dance bonus">
    if dances and passes(dance_roll, caster.dancing) then house.dance_bonus else 0
  </figure>

  <roll id="leadership_roll" label="Leadership roll" when="together and caster.leadership ≥ 3">
    dice(3, 6)
    <story when="team_bonus > 0">{leadership_roll} against {caster.leadership}: everyone gets +{team_bonus}</story>
    <story>{leadership_roll} against {caster.leadership}: each weaves alone, with no bonus</story>
  </roll>
  <figure id="team_bonus" label="Team bonus">
    if together and passes(leadership_roll, caster.leadership) then count(everyone) else 0
  </figure>

  <figure id="final_target" label="Final skill" for="each caster">
    target + team_bonus + (if me.leads then dance_bonus else 0)
  </figure>
  <roll id="casting" label="Weaving" for="each caster" when="by_hand and (me.leads or together) and final_target ≥ 3">
    dice(3, 6)
    <story when="result = 'critical_success'">{casting} against {final_target}: a critical success</story>
    <story when="result = 'success'">{casting} against {final_target}: made by {final_target - casting}</story>
    <story when="result = 'critical_failure'">{casting} against {final_target}: a critical failure</story>
    <story>{casting} against {final_target}: the threads slip</story>
  </roll>
  <figure id="result" label="Result" for="each caster" from="outcomes">
    if by_hand then grade(casting, final_target) else 'success'
  </figure>
  <figure id="made_by" label="Made by">
    if by_hand then max(0, final_target - casting)
    else if weave.machine = 'modern' then house.modern_margin
    else house.old_margin
  </figure>

  <figure id="overall" label="Overall result" from="outcomes">
    if not together then result
    else if result = 'critical_failure' or any(a in allies: a.result = 'critical_failure') then 'critical_failure'
    else if any(a in allies: a.result = 'failed') then 'failed'
    else result
  </figure>

  <outcome id="critical_failure" label="Critical failure" tone="bad" when="overall = 'critical_failure'"/>
  <outcome id="failed" label="Failure" when="overall = 'failed'"/>
  <outcome id="critical_success" label="Critical success" tone="great" success="true"
           when="overall = 'critical_success'"/>
  <outcome id="success" label="Success" success="true"/>

  <figure id="margin" label="Margin" public="true"
          help="How far under the skill you roll. It buys range, area, effect and speed.">
    if success then counted(made_by) else 0
    <story when="success and not by_hand">{margin}, from the machine</story>
    <story when="success and halved">{margin}, halved by taint</story>
  </figure>
  <figure id="dice_dealt" label="Dice of damage" worth="effect" public="true">
    if weave.effect = 'damage' and success then dice_at(margin) else 0
    <story when="dice_dealt > 0">{dice_dealt}d · {weave.damage_type}</story>
  </figure>
  <figure id="healed" label="Healed" worth="effect" unit="HP" public="true">
    if weave.effect = 'healing' and success then healed_at(margin) else 0
    <story when="healed > 0">{healed} HP</story>
  </figure>
  <figure id="strength" label="Telekinetic ST" worth="effect" public="true">
    if weave.effect = 'telekinesis' and success then strength_at(margin) else 0
    <story when="strength > 0">ST {strength}</story>
  </figure>
  <figure id="range" label="Range" worth="extent" unit="m" public="true">
    if success then range_at(margin) else 0
    <story when="range > 0">Up to {range} m</story>
    <story when="success">Touch</story>
  </figure>
  <figure id="area" label="Area" worth="extent" unit="m" public="true" help="The diameter.">
    if success then area_at(margin) else 0
    <story when="success">Up to {area} m across</story>
  </figure>
  <figure id="seconds" label="Casting time" unit="s" public="true" shown="scene.combat">
    seconds_at(margin, drain)
    <story when="scene.combat">{seconds} {seconds|second|seconds}</story>
  </figure>

  <figure id="dice_paid" label="Dice paid for">paid_for(dice_dealt)</figure>
  <figure id="drain" label="Aura spent" unit="AP">if by_hand and not scene.combat then 0 else base × dice_paid</figure>
  <figure id="fp_lost" label="FP lost" public="true">if tiring then 1 + healed else 0</figure>
  <figure id="taint_added" label="Taint added" public="true">if by_hand then 0 else drain</figure>

  <carry field="caster.aura">if tiring then caster.aura - drain + seconds else caster.aura</carry>
  <carry field="caster.fp_left">caster.fp_left - fp_lost</carry>
  <carry field="scene.taint">
    scene.taint + taint_added - taint_recovery × (if scene.combat then seconds else 600)
  </carry>
  <rest field="caster.aura"/>
  <rest field="caster.fp_left"/>
  <rest field="scene.taint">if taint_recovery > 0 then 0 else scene.taint</rest>

  <!-- ===== What stops a cast, and what is worth knowing ===== -->

  <figure id="has_levels" label="Has the levels" help="No thread can be above the weaver’s level in its realm.">
    not by_hand or all(t in threads: t.level ≤ caster[t.element].level)
  </figure>

  <required for="t in threads" have="if by_hand then caster[t.element].level else 4" most="if by_hand then 3 else 4">
    t.level
  </required>

  <blocker id="level" for="t in threads" when="by_hand and t.level = 4">Only a machine reaches {t} 4</blocker>
  <blocker id="level" for="t in threads" when="by_hand and t.level &lt; 4 and t.level > caster[t.element].level">
    Needs {t} {t.level}
  </blocker>
  <blocker id="level" for="a in allies" when="together and any(t in threads: t.level > a[t.element].level)">
    {a} lacks the levels to help
  </blocker>
  <blocker id="effect" when="weave.effect = 'damage' and harm_level &lt; 3">
    {weave.damage_type} damage needs {meaning(weave.damage_type)}
  </blocker>
  <blocker id="effect" when="(weave.effect = 'healing' or (weave.living and weave.effect ≠ 'telekinesis'))
                             and not (has_matter and has(threads, 'auras'))">
    A living body needs threads of Matter and Auras
  </blocker>
  <blocker id="effect" when="weave.effect = 'healing' and has_matter and has(threads, 'auras')
                             and min(matter_level, threads['auras'].level) = 0">
    Detection only senses: healing needs Control of Matter and Auras
  </blocker>
  <blocker id="effect" when="weave.effect = 'telekinesis' and (count(threads) > 1 or threads['auras'].level &lt; 2)">
    Telekinesis needs Auras alone, at level 2 or more
  </blocker>
  <blocker id="aura" when="tiring and cost > aura_at_hand">Needs {cost} AP, with {aura_at_hand} at hand</blocker>
  <blocker id="spent" when="tiring and caster.fp_left = 0">No FP left</blocker>
  <blocker id="spent" when="tiring and weave.effect = 'healing' and caster.fp_left = 1">
    No FP to spare for healing
  </blocker>
  <blocker id="tainted" when="caster.tainted">The Tainted can use no magic</blocker>
  <blocker id="no_aura" when="scene.taint ≥ thresholds['no_aura'].taint">Taint has left no aura here</blocker>

  <advice id="unknown" when="not known">{caster} has not learned this weave</advice>
  <advice id="hopeless" when="by_hand and target &lt; 3">A skill under 3 allows no roll</advice>
  <advice id="halved" when="halved and not blocked">Taint halves the margin</advice>
  <advice id="allies" when="count(allies) > 0 and not together">
    Fellow weavers help only by hand and outside combat
  </advice>
  <advice id="leadership" when="together and caster.leadership &lt; 3">Without Leadership there is no bonus</advice>
  <advice id="dancing" when="by_hand and scene.dance and not dances">Without Dancing, a dance gives no bonus</advice>

  <!-- ===== The picture ===== -->

  <plait strength="level" rings="area" thickness="0.1 + 0.225 × t.level"
         strands="max(1, t.level)" size="min(1, 0.35 + complexity / 14)"
         frayed="by_hand and t.level > caster[t.element].level" strained="tiring and cost > aura_at_hand"/>

  <!-- ===== The sidebar ===== -->

  <panel place="cost" label="Cost">
    <headline>{cost} AP</headline>
    <say when="weave.effect = 'damage' and weave.dice > 1">
      (Complexity {complexity} + highest {highest}) × {weave.dice} dice
    </say>
    <say when="weave.effect ≠ 'damage' or weave.dice = 1">Complexity {complexity} + highest level {highest}</say>
    <say label="Upkeep" when="weave.sustained and not by_hand">{cost} AP a round</say>
    <say label="Upkeep" when="weave.sustained and by_hand and weave.effect = 'telekinesis'">1 AP a round</say>
    <say label="Upkeep" when="weave.sustained and by_hand and weave.effect ≠ 'telekinesis'">
      1 AP a round, Concentrating
    </say>
    <say label="Can be kept up" when="weave.sustained and (by_hand or cost ≤ taint_recovery)">without end</say>
    <say label="Can be kept up" when="weave.sustained and not by_hand and cost > taint_recovery">
      until taint leaves no aura
    </say>
  </panel>

  <panel place="required" label="Realm levels" why="has_levels">
    <headline when="together and any(a in allies: any(t in threads: t.level > a[t.element].level))" tone="bad">
      Not met
    </headline>
    <say when="not by_hand" tone="dim">The machine supplies every level</say>
  </panel>

  <panel place="drain" label="Aura spent">
    <headline when="by_hand and not scene.combat">None</headline>
    <headline>{mean(drain)} AP</headline>
    <chart of="drain" tone="if tiring and value > caster.aura then 'poor' else 'plain'"/>
    <say label="Fatigue" when="tiring" why="fp_lost">{mean(fp_lost)} FP</say>
    <say label="Taint added" when="not by_hand" why="taint_added">{mean(taint_added)}</say>
    <say when="by_hand and not scene.combat">Slow work costs no aura and no FP</say>
  </panel>

  <panel place="success" label="Success">
    <say when="by_hand and count(threads) > 0" why="target">3d6 against skill {target}</say>
    <say when="not by_hand" why="margin">No roll: the margin is always {mean(margin)}</say>
    <say when="dances" why="dance_bonus">
      Dancing adds {house.dance_bonus}, {percent(chance(dance_bonus > 0))} of the time
    </say>
    <say when="together" why="team_bonus">
      All {count(everyone)} must succeed; Leadership adds {count(everyone)}, {percent(chance(team_bonus > 0))} of
      the time
    </say>
  </panel>

  <!-- A failure counts as 0 in every figure, so dividing by the chance gives the average of the casts that work. -->
  <figure id="works" label="Chance that it works">if chance(success) > 0 then chance(success) else 1</figure>
  <figure id="can_work" label="Can work">not blocked and chance(success) > 0</figure>

  <panel place="first" label="Damage" why="dice_dealt" when="weave.effect = 'damage' and can_work">
    <headline>{mean(dice_dealt) / works}d</headline>
    <say>{weave.damage_type}, on average when it works</say>
    <say label="All {weave.dice} dice" when="weave.dice > 1">{percent(chance(dice_dealt = weave.dice))}</say>
  </panel>
  <panel place="first" label="Healing" why="healed" when="weave.effect = 'healing' and can_work">
    <headline>{mean(healed) / works} HP</headline>
    <say>On average when it works</say>
    <say label="All {weave.heal} HP" when="weave.heal > 1">{percent(chance(healed = weave.heal))}</say>
  </panel>
  <panel place="first" label="Telekinesis" why="strength" when="weave.effect = 'telekinesis' and can_work">
    <headline>ST {mean(strength) / works}</headline>
    <say>On average when it works, and at least {strength_at(0)}</say>
  </panel>

  <panel place="first" label="Casting time" why="seconds" when="scene.combat and not blocked">
    <headline>{mean(seconds)} s</headline>
    <say label="Aura a second">{mean(drain / seconds)} AP</say>
    <say label="Done in {shortest + extra_time} s" when="by_hand and complexity > shortest" why="shortest">
      {percent(chance(seconds = shortest + extra_time))}
    </say>
  </panel>
  <panel place="first" label="Slow work" when="by_hand and not scene.combat and not blocked">
    <say>Ten minutes to an hour or more, as the GM decides</say>
    <say label="After a failure">retry in an hour</say>
    <say label="After a critical failure">lasting harm; retry in 24 hours</say>
  </panel>

  <panel place="first" label="Range and area, up to" why="margin" when="by_hand and not blocked">
    <heading label="Margin"><cell>Odds</cell><cell>Range</cell><cell>Across</cell></heading>
    <columns for="i in 0..5" label="{2 × i} or more" when="chance(success and margin ≥ 2 × i) > 0">
      <cell>{percent(chance(success and margin ≥ 2 × i))}</cell>
      <cell when="range_at(2 × i) = 0">touch</cell>
      <cell when="range_at(2 × i) > 0">{range_at(2 × i)} m</cell>
      <cell>{area_at(2 × i)} m</cell>
    </columns>
    <say label="Reach" why="reach">{reach} m</say>
  </panel>
  <panel place="first" label="The machine" why="margin" when="not by_hand and not blocked">
    <say label="Range" why="range">up to {mean(range)} m</say>
    <say label="Area" why="area">up to {mean(area)} m across</say>
    <say label="Thaumic Weakness" why="drain">burns {mean(drain)} HP, FP and AP</say>
  </panel>

  <panel place="more" label="Margin of success" why="margin" when="by_hand and not blocked">
    <headline>{mean(margin)}</headline>
    <chart of="margin"/>
    <say label="Skill" why="target">{working(target)}</say>
  </panel>
  <panel place="more" label="Taint">
    <headline>{scene.taint}</headline>
    <meter for="h in thresholds" label="{h}" share="min(1, scene.taint / h.taint)"
           tone="if scene.taint ≥ h.taint then 'bad' else 'fair'">
      <cell>{h.taint}</cell>
    </meter>
    <say label="Fades by" why="taint_recovery">{taint_recovery} a second</say>
  </panel>

  <panel place="scene" label="Taint" when="scene.taint > 0 or scene.nearby_taint > 0">
    <say for="h in thresholds" label="{h}" tone="if scene.taint ≥ h.taint then 'bad' else 'dim'">
      {percent(min(1, scene.taint / h.taint))} of {h.taint}
    </say>
    <say label="Fades by" why="taint_recovery">{taint_recovery} a second</say>
  </panel>

  <panel place="caster" label="Skills">
    <heading label="Realm"><cell>Skill</cell><cell>Reach</cell></heading>
    <columns for="e in elements" label="{e}">
      <cell>{aptitude + caster[e].training}</cell>
      <cell>{levels[caster[e].level].reach} m</cell>
    </columns>
    <say label="Aura Points" why="full_aura">{full_aura}</say>
  </panel>
  <panel place="caster" label="Points spent" why="points">
    <headline>{points}</headline>
    <say label="Attunement">20</say>
    <say label="Realm levels" why="level_points">{level_points}</say>
    <say label="Realm skills" why="skill_points">{skill_points}</say>
    <say label="Weaver Talent" when="caster.talent > 0">{5 × caster.talent}</say>
    <say label="Inner Aura Control" when="caster.inner_aura">10</say>
    <say label="Tainted" when="caster.tainted">−5</say>
  </panel>

  <!-- ===== On paper ===== -->

  <panel place="handout" label="Roll" why="target" when="by_hand">
    <headline>3d6 ≤ {target}</headline>
    <say when="dances">Dancing {caster.dancing} first, for +{house.dance_bonus}</say>
    <say when="together">Leadership {caster.leadership} first, for +{count(everyone)}; everyone rolls</say>
    <heading label="Made by"><cell for="m in 0..7">{m}</cell></heading>
    <columns label="Dice" when="weave.effect = 'damage'" why="dice_dealt">
      <cell for="m in 0..7">{dice_at(counted(m))}d</cell>
    </columns>
    <columns label="HP healed" when="weave.effect = 'healing'" why="healed">
      <cell for="m in 0..7">{healed_at(counted(m))}</cell>
    </columns>
    <columns label="ST" when="weave.effect = 'telekinesis'" why="strength">
      <cell for="m in 0..7">{strength_at(counted(m))}</cell>
    </columns>
    <columns label="Range, m" why="range"><cell for="m in 0..7">{range_at(counted(m))}</cell></columns>
    <columns label="Across, m" why="area"><cell for="m in 0..7">{area_at(counted(m))}</cell></columns>
    <columns label="Seconds" when="scene.combat and (complexity > 1 or cost > caster.aura)" why="seconds">
      <cell for="m in 0..7">
        {seconds_at(counted(m), base × paid_for(if weave.effect = 'damage' then dice_at(counted(m)) else 0))}
      </cell>
    </columns>
  </panel>
  <panel place="handout" label="Machine" why="margin" when="not by_hand and not blocked">
    <headline>No roll</headline>
    <say label="Damage" when="weave.effect = 'damage'" why="dice_dealt">{mean(dice_dealt)}d · {weave.damage_type}</say>
    <say label="Healing" when="weave.effect = 'healing'" why="healed">{mean(healed)} HP</say>
    <say label="Telekinesis" when="weave.effect = 'telekinesis'" why="strength">ST {mean(strength)}</say>
    <say label="Range" why="range">up to {mean(range)} m</say>
    <say label="Area" why="area">up to {mean(area)} m across</say>
  </panel>

  <panel place="veiled" label="Effort">
    <headline when="not by_hand">Tainting</headline>
    <headline when="not scene.combat">Slow</headline>
    <headline when="cost ≤ full_aura / 4" tone="good">Slight</headline>
    <headline when="cost ≤ full_aura / 2" tone="fair">Tiring</headline>
    <headline when="cost ≤ full_aura" tone="poor">Taxing</headline>
    <headline tone="bad">Draining</headline>
  </panel>
  <panel place="veiled" label="Odds">
    <headline when="blocked" tone="dim">Out of reach</headline>
    <headline when="not by_hand" tone="great">Certain</headline>
    <headline when="chance(success) ≥ 0.9" tone="great">Almost sure</headline>
    <headline when="chance(success) ≥ 0.7" tone="good">Likely</headline>
    <headline when="chance(success) ≥ 0.35" tone="fair">Uncertain</headline>
    <headline tone="bad">Unlikely</headline>
  </panel>

  <!-- What “Why?” opens with -->

  <answer of="cost">
    <say when="base = 0">Sensing costs nothing: every thread is at level 0.</say>
    <say when="base > 0 and cost = base and count(threads) = 1">
      This weave costs {cost} Aura Points: a lone thread costs twice its level.
    </say>
    <say when="base > 0 and cost = base and count(threads) > 1">
      This weave costs {cost} Aura Points: {complexity} for the levels of its threads, and {highest} more for the
      highest of them.
    </say>
    <say when="cost > base">
      This weave costs up to {cost} Aura Points: {base} for each of its {weave.dice} dice. A die costs the threads’
      levels, with the highest counted twice.
    </say>
    <say when="weave.sustained and by_hand">Keeping it up takes 1 more each round.</say>
    <say when="weave.sustained and not by_hand">Keeping it up takes as much again each round.</say>
  </answer>
  <answer of="has_levels">
    <say when="not by_hand">The machine supplies every level, so anyone can work it.</say>
    <say when="by_hand and highest = 0">Any weaver can sense a realm, with no level in it at all.</say>
    <say when="by_hand and highest > 0 and has_levels">
      {caster} knows {count(threads)|this realm|these realms} well enough: the weave goes no higher than level
      {highest}.
    </say>
    <say for="t in threads" when="by_hand and t.level > caster[t.element].level">
      It takes {t} {t.level}, and {caster} has only {caster[t.element].level}.
    </say>
    <say when="together">Everyone who helps needs those levels too.</say>
  </answer>
  <answer of="drain">
    <say when="by_hand and not scene.combat">
      Out of combat there is time to go slowly, so it costs {caster} no aura at all.
    </say>
    <say when="tiring and base = 0">It costs {caster} no aura.</say>
    <say when="tiring and base > 0 and cost = base">
      {caster} spends {cost} Aura Points whether it works or not, and gets 1 back each second.
    </say>
    <say when="tiring and cost > base and not house.pay_all_dice">
      {caster} spends about {mean(drain)} Aura Points: {base} for each die that lands, or {base} for a miss.
    </say>
    <say when="tiring and cost > base and house.pay_all_dice">
      {caster} spends about {mean(drain)} Aura Points: {cost} if it works, and {base} if it does not.
    </say>
    <say when="tiring">Any weave in a fight costs 1 FP.</say>
    <say when="not by_hand">
      It costs {caster} nothing. The machine spends {mean(drain)} Aura Points, and leaves as much taint behind.
    </say>
  </answer>
  <answer of="fp_lost">
    <say when="tiring">Every weave in a fight costs {caster} 1 FP.</say>
    <say when="tiring and weave.effect = 'healing'">
      Each HP healed costs 1 more, so expect about {mean(fp_lost)} in all.
    </say>
  </answer>
  <answer of="taint_added">
    <say when="not by_hand">
      Each Aura Point that a machine spends taints the area, so this cast adds {mean(taint_added)}.
    </say>
  </answer>
  <answer of="success">
    <say when="not by_hand">A machine makes no roll: it works every time.</say>
    <say when="by_hand and not dances and not together and target ≥ 3">
      {caster} rolls 3d6 and needs {clamp(target, 4, 16)} or less: {odds(chance(success))}.
    </say>
    <say when="by_hand and not dances and not together and target &lt; 3">
      At a skill of {target}, {caster} may not even roll.
    </say>
    <say when="dances or together">
      It works {odds(chance(success))}. {caster} rolls 3d6 and needs {target} or less.
    </say>
    <say when="dances">A good dance first makes that {house.dance_bonus} easier.</say>
    <say when="together">
      All {count(everyone)} weavers must make their rolls, and good Leadership adds {count(everyone)} to each.
    </say>
    <say when="by_hand and not dances and not together and target > 16">
      However great the skill, 17 and 18 always fail.
    </say>
  </answer>
  <answer of="target">
    <say when="count(threads) = 1">{caster}’s skill in this realm is {lowest_skill}.</say>
    <say when="count(threads) > 1">
      {caster}’s worst skill among these realms is {lowest_skill}, and weaving {count(threads)} at once takes
      {further_realms} off.
    </say>
    <say when="extra_time > 0">Taking longer adds {extra_time}.</say>
    <say when="target ≠ lowest_skill">That makes {target}.</say>
  </answer>
  <answer of="margin">
    <say when="not by_hand">A machine always has a margin of {mean(margin)}.</say>
    <say when="by_hand and can_work">When it works, {caster} makes the roll by about {mean(margin) / works}.</say>
    <say>The wider the margin, the farther, larger and faster the weave.</say>
  </answer>
  <answer of="dance_bonus">
    <say when="dances">
      {caster} first rolls 3d6 against Dancing {caster.dancing}. That succeeds
      {odds(chance(passes(dance_roll, caster.dancing)))}, and adds {house.dance_bonus} to the skill.
    </say>
  </answer>
  <answer of="team_bonus">
    <say when="together">
      {caster} first rolls 3d6 against Leadership {caster.leadership}. That succeeds {odds(chance(team_bonus &gt; 0))},
      and adds {count(everyone)} to everyone’s skill.
    </say>
  </answer>

  <!-- Words that explain themselves -->

  <term label="Aura Points" also="AP, Aura Point">
    What a weaver spends on a weave. They come back within seconds. They are not the Active Points of Elemental
    Affinities, which measure a weave’s size.
  </term>
  <term label="Fatigue Points" also="FP">
    Bodily stamina. Every weave in combat uses some, and only rest brings it back.
  </term>
  <term label="Margin" also="margin">
    How far under the skill the dice fall. It buys range, area, effect and speed.
  </term>
  <term label="Complexity" also="complexity">The levels of all a weave’s threads, added up.</term>
  <term label="Taint" also="taint">
    What machines leave in a place. Enough of it weakens every weave there, and at last leaves no aura.
  </term>

  <!-- ===== What a weave does ===== -->

  <wording id="stuff" of="t: threads">
    <say element="solids" up_to="0">dense power that feels through stone or metal</say>
    <say element="solids" up_to="1">dense power that shifts stone or metal</say>
    <say element="solids" up_to="2">dense power that reshapes stone or bone</say>
    <say element="solids" up_to="3">dense power that turns one solid into another</say>
    <say element="solids">dense power that remakes a solid atom by atom</say>

    <say element="liquids" up_to="0">flowing power that seeks out water</say>
    <say element="liquids" up_to="1">flowing power that steers a liquid</say>
    <say element="liquids" up_to="2">flowing power that shapes or thickens a liquid</say>
    <say element="liquids" up_to="3">flowing power that turns one liquid into another</say>
    <say element="liquids">flowing power that remakes a liquid atom by atom</say>

    <say element="gases" up_to="0">faint breath that tastes the air</say>
    <say element="gases" up_to="1">swirling power that stirs the air</say>
    <say element="gases" up_to="2">swirling power that shapes or compresses the air</say>
    <say element="gases" up_to="3">swirling power that turns one gas into another</say>
    <say element="gases">swirling power that remakes the air atom by atom</say>

    <say element="energy" up_to="0">energy that senses heat</say>
    <say element="energy" up_to="1">energy that moves heat about</say>
    <say element="energy" up_to="2">energy that melts or freezes</say>
    <say element="energy" up_to="3">energy fierce enough to kill</say>
    <say element="energy">energy drawn from nowhere</say>

    <say element="auras" up_to="0">aura that senses the living</say>
    <say element="auras" up_to="1">aura that sways the living</say>
    <say element="auras" up_to="2">unseen force</say>
    <say element="auras" up_to="3">crushing force</say>
    <say element="auras">aura that commands the living</say>
  </wording>

  <wording id="harm" of="kind: damage_types">
    <say damage_type="burning">burning damage</say>
    <say damage_type="corrosive">corrosive damage</say>
    <say damage_type="crushing">crushing damage</say>
    <say damage_type="cutting">cutting damage</say>
    <say damage_type="fatigue">fatigue damage</say>
    <say damage_type="impaling">impaling damage</say>
    <say damage_type="piercing">piercing damage</say>
    <say>{kind}</say>
  </wording>

  <sentence>
    <clause id="shape" of="weave.shape"><say>{meaning(weave.shape)}</say></clause>
    <clause id="lead" threads="lead" opening="of"><say>{stuff(t)}</say></clause>
    <clause id="hollow">
      <say when="not any(t in threads: t.role = 'woven' or t.role = 'core')">, hollow inside</say>
    </clause>
    <clause id="heart" threads="core" opening="with a core of">
      <say when="not any(u in threads: u.role = 'woven')">{stuff(t)}</say>
    </clause>
    <clause id="woven" threads="woven" opening=", woven with"><say>{stuff(t)}</say></clause>
    <clause id="core" threads="core" opening=", around a core of"><say>{stuff(t)}</say></clause>
    <clause id="sheath" threads="sheath" opening=", sheathed in"><say>{stuff(t)}</say></clause>
    <stop/>
    <clause id="effect" of="weave.effect">
      <say effect="damage" when="3 > harm_level">
        It is meant to deal {harm(weave.damage_type)}, but lacks the threads for it.
      </say>
      <say effect="healing" when="min(matter_level, threads['auras'].level) = 0">
        It is meant to heal, but lacks the threads for it.
      </say>
      <say effect="telekinesis" when="count(threads) > 1 or 2 > threads['auras'].level">
        It is meant to move things from afar, but lacks the threads for it.
      </say>
      <say effect="damage">It deals up to {weave.dice}d {harm(weave.damage_type)}.</say>
      <say effect="damage">It deals {harm(weave.damage_type)}.</say>
      <say effect="healing">It heals up to {weave.heal} HP.</say>
      <say effect="healing">It mends wounds.</say>
      <say effect="telekinesis">It moves things from afar.</say>
    </clause>
    <clause id="living" of="weave.living">
      <say effect="utility damage" when="weave.living">It reaches inside a living body.</say>
    </clause>
    <clause id="upkeep" of="weave.sustained">
      <say when="weave.sustained">It lasts for as long as it is kept up.</say>
    </clause>
    <clause id="machine" of="weave.machine">
      <say machine="modern">A modern machine weaves it.</say>
      <say machine="old">An old Valessian machine weaves it.</say>
    </clause>
    <clause id="trigger" threads="trigger">
      <say>It waits on a trigger of {stuff(t)}: when {cue(t)}, {sequel(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}, until {cue(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}; then {sequel(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}.</say>
    </clause>
    <name>
      <say effect="healing">Mending {weave.shape}</say>
      <say effect="telekinesis">Unseen {weave.shape}</say>
      <say element="solids">{weave.shape} of Stone</say>
      <say element="liquids">{weave.shape} of Water</say>
      <say element="gases">{weave.shape} of Wind</say>
    </name>
  </sentence>

  <!-- ===== Rulings ===== -->

  <ruling label="Three realms of Matter" on="complexity lowest_skill target" when="has_matter">
    Solids, Liquids and Gases each have their own level and skill, and each adds to complexity. Any one of them serves
    where a rule asks for Matter.
  </ruling>
  <ruling label="One disaster is everyone’s" on="outcome overall" when="together">
    When several weave together, a critical failure by any of them is a critical failure of the weave.
  </ruling>
  <ruling label="Taint halves the margin" on="margin" when="halved">
    Where taint halves a weave’s effectiveness, the margin is halved and rounded down, a machine’s too.
  </ruling>
  <ruling label="The margin is not shared out" on="dice_dealt healed strength range area">
    Damage, healing, ST, range, area and casting time each read the whole margin.
  </ruling>
  <ruling label="Only dice dealt are paid for" on="drain" when="cost > base">
    A damage weave spends its base cost for each die that the margin delivers. A failed weave spends the base cost once.
  </ruling>
  <ruling label="Extra seconds stay spent" on="seconds" when="extra_time > 0">
    The margin shortens the base casting time, but never gives back the seconds taken for a bonus.
  </ruling>
  <ruling label="Aura returns during the cast" on="aura_at_hand drain seconds" when="tiring and cost > caster.aura">
    Aura comes back at 1 a second while the cost is paid, so a slow weave may cost more than the caster holds. The cast
    then lasts at least as long as it takes to pay.
  </ruling>
  <ruling label="No FP, no weave" on="fp_lost healed" when="tiring and (caster.fp_left ≤ 1 or weave.effect = 'healing')">
    A caster with no FP left cannot weave by hand in combat. The weave itself takes 1 FP, so only what is left after
    that can heal.
  </ruling>
  <ruling label="Reach bounds the area" on="area reach">
    Range and area are the most that the caster may choose. No part of the area lies beyond reach, so it is at most
    twice the reach across.
  </ruling>
  <ruling label="A machine keeps to its own pace" on="seconds taint_added" when="not by_hand">
    A machine takes no extra seconds, uses none of its operator’s aura, and is no quicker than their hands.
  </ruling>
  <ruling label="Taint fades between casts" on="taint_recovery taint_added" when="not by_hand or scene.taint > 0">
    Taint fades for each second of a cast in combat, and for ten minutes for a cast outside it. A rest clears it, unless
    the area has stopped recovering.
  </ruling>
  <ruling label="Skills that count" on="skill_points">
    A realm’s skill costs points once the caster has a level in it or has trained it above −3.
  </ruling>
  <ruling label="Unlearned weaves">Anyone may try a weave that they have not learned, at no penalty.</ruling>

  <!-- ===== Reference ===== -->

  <reference label="Levels" summary="true">
    <say>
      Detection (0) senses a realm within {levels['detection'].reach} m, with Concentration. Control (1) measures and
      moves it, to {levels['control'].reach} m. Command (2) reshapes matter, changes its state or makes aura a force, to
      {levels['command'].reach} m. Authority (3) remakes substances and does harm, to {levels['authority'].reach} m.
      Only machines reach level 4.
    </say>
  </reference>
  <reference label="Cost" summary="true">
    <say>
      Complexity is the sum of the levels. A weave costs its complexity plus its highest level in Aura Points, for each
      die of damage, and 1 FP.
    </say>
    <say when="not house.pay_all_dice">Only the dice dealt are paid for.</say>
    <say when="house.pay_all_dice">A weave that works pays for all of its dice, dealt or not.</say>
    <say>
      Aura is FP + SM and returns at 1 a second. Upkeep is 1 AP a round and Concentration, which telekinesis does not
      need.
    </say>
  </reference>
  <reference label="The roll" summary="true">
    <say>
      Roll 3d6 against the lowest skill among the realms, −1 for each realm after the first, +1 for each extra second,
      +{house.dance_bonus} after a successful Dancing roll. 3 and 4 are critical successes, as are 5 at skill 15 and 6
      at 16. 17 always fails. 18, 17 at skill 15 or less, and a miss by 10 are critical failures.
    </say>
  </reference>
  <reference label="The margin" summary="true">
    <say>
      The margin sets range and area. Each point adds a die of damage, heals 1 HP for 1 FP, and takes a second off a
      casting time equal to the complexity; hands weave {house.hand_speed} complexity a second at most. Telekinesis has
      ST 5 × (Auras level + half the margin, rounded up).
    </say>
  </reference>
  <reference label="Range and area" summary="true">
    <say>
      From margin 0 up, range is at most {ranges[0].metres}, {ranges[1].metres}, {ranges[2].metres}, {ranges[3].metres},
      {ranges[4].metres}, {ranges[5].metres}, {ranges[6].metres} and {ranges[7].metres} m, never beyond the reach of the
      caster’s lowest level.
    </say>
    <say>
      The area is at most {areas[0].metres}, {areas[1].metres}, {areas[2].metres}, {areas[3].metres}, {areas[4].metres},
      {areas[5].metres}, {areas[6].metres}, {areas[7].metres}, {areas[8].metres}, {areas[9].metres}, {areas[10].metres},
      {areas[11].metres}, {areas[12].metres}, {areas[13].metres} and {areas[14].metres} m across, never more than twice
      that reach.
    </say>
    <say>The rulebook’s lists come from a secondary source, so check them against the GURPS books.</say>
  </reference>
  <reference label="What each effect needs" summary="true">
    Harm needs level 3: Energy to burn; Matter to cut, pierce or impale; Auras to crush; Energy and Matter to corrode;
    Energy and Auras to fatigue. Any work on a living body needs Matter and Auras, and healing needs both at level 1.
    Telekinesis is Auras alone, from level 2.
  </reference>
  <reference label="Outside combat" summary="true">
    Slow work costs nothing and gains nothing from extra time. Retry after an hour; a critical failure leaves a lasting
    change and bars the task for 24 hours. Fellow weavers must all succeed, each at +1 for every weaver if the leader
    makes a Leadership roll.
  </reference>
  <reference label="Machines and taint" summary="true">
    <say>
      A machine makes no roll: its margin is {house.modern_margin}, or {house.old_margin} if Old Valessian, and its
      upkeep is its whole cost. Each AP adds 1 taint. At {thresholds['fatigue'].taint} those with Thaumic Weakness tire;
      at {thresholds['halved'].taint} weaves are halved; at {thresholds['no_aura'].taint} there is no aura; at
      {thresholds['barren'].taint} it never returns.
    </say>
  </reference>
  <reference label="The limits of a realm">
    A weaver works through a thing’s aura, so what is warded or has no aura cannot be touched. Matter cannot melt,
    freeze or boil anything without Energy. Moving several states at once takes a thread for each. Weaves in combat must
    be simple, and most are instant and permanent. Level 5, which could change anything at will, is beyond everyone.
  </reference>
  <reference label="How taint fades">
    An area loses 100 taint a second, less 1 for every 50 that it holds and 1 for every 100 in the areas around it. With
    5,000 of its own it stops recovering.
  </reference>
  <reference label="The Thaumaturgy skill">
    Thaumaturgy is IQ/Very Hard with no default. It needs Physics (Thermodynamics), Chemistry and Mathematics (Applied),
    and cannot rise above the best of them. Roll it to work thaumic equations or make sense of a machine. After a
    failure wait 1d days; a critical miss by 10 bars the task until the skill is raised.
  </reference>
  <reference label="Designing, building and operating machines">
    Settle the effect and its levels as for any weave. Design with Engineering (Thaumaturgy), where each blueprint is a
    technique; a machine no harder than −1 needs only a successful roll. Build with Mechanic (Thaumaturgy). Neither
    skill can exceed Thaumaturgy. Operate with Electronics Operation, which defaults to Thaumaturgy−2.
  </reference>
  <reference label="The Thaumaturge">
    A 45-point template: Attunement, Rank 2, Status 1, Comfortable Wealth, an Unusual Background, and One Arm mitigated
    by a Thaumaturge’s Hand; Thaumaturgy with its three prerequisites, Engineering, Mechanic and one realm’s skill.
    Glassblowing and Machinist help with making parts.
  </reference>
  <reference label="Advantages">
    Attunement (20 points) gives level 0 in every realm, and each further level costs 20. Inner Aura Control (10), which
    all spirits have, weaves without movement. Weaver Talent (5 a level) adds to Weaving, Naturalist, Meditation and
    Dancing; Thaumaturge Talent (5 a level) to Physics, Chemistry, Mathematics, Thaumaturgy and its Engineering. Each
    also improves reactions from others of the craft.
  </reference>
  <reference label="Disadvantages">
    Thaumic Weakness (−34) marks spirits and the auric races: a machine’s weave burns HP, FP and AP equal to its cost,
    and where there is no aura their FP is halved and returns at 1 an hour. The Tainted (−5) have no aura: they cannot
    use magic or be its direct target, and its users react to them at −3.
  </reference>

  <!-- ===== What the realms do together ===== -->

  <combination of="solids" line="Stone and steel obey">
    Move a solid thing, reshape it, or at level 3 change what it is made of and drive it to cut, pierce or impale.
  </combination>
  <combination of="liquids" line="Water goes where it is told">
    Find, steer and shape a liquid, or at level 3 purify it or drive it hard enough to cut.
  </combination>
  <combination of="gases" line="The air takes sides">
    Raise a wind, hold back smoke, or at level 3 sweeten foul air or sharpen it to an edge.
  </combination>
  <combination of="energy" line="Heat, taken and given">
    Carry heat from one thing to another. Level 2 melts and freezes; level 3 deals burning damage.
  </combination>
  <combination of="auras" line="Force without a body">
    Read auras and ward against other weavers. Level 2 gives telekinesis; level 3 deals crushing damage.
  </combination>
  <combination of="solids liquids" line="Earth and water, moved as one">
    Each state needs its own thread, so mud, mortar or a river with its bed takes both.
  </combination>
  <combination of="solids gases" line="Grit on the wind">
    Each state needs its own thread, so a sandstorm or a cloud of ash takes both.
  </combination>
  <combination of="liquids gases" line="Mist, spray and rain">
    Each state needs its own thread, so fog, foam or a driving squall takes both.
  </combination>
  <combination of="solids energy" line="Melted, forged or eaten away">
    Energy melts what Solids then shapes. With both at level 3 the weave deals corrosive damage.
  </combination>
  <combination of="liquids energy" line="Ice, steam and acid">
    Energy freezes or boils what Liquids holds in place. With both at level 3 the weave deals corrosive damage.
  </combination>
  <combination of="gases energy" line="Hot winds and biting fumes">
    Energy heats or condenses what Gases gathers. With both at level 3 the weave deals corrosive damage.
  </combination>
  <combination of="solids auras" line="Stone, bone and living wood">
    Auras opens a living body to Solids: set a bone, close a cut, or make a tree grow to a plan.
  </combination>
  <combination of="liquids auras" line="Blood and sap">
    Auras opens a living body to Liquids: stop bleeding, or draw out a venom.
  </combination>
  <combination of="gases auras" line="The breath of the living">
    Auras opens a living body to Gases: fill a drowning friend’s lungs, or empty a foe’s.
  </combination>
  <combination of="energy auras" line="Vigour, guarded or drawn away">
    With both at level 3 the weave deals fatigue damage. Lower, it makes a ward that holds warmth in or out.
  </combination>
  <combination of="solids energy auras" line="Bodies mended, substances remade">
    Matter and Auras reach a body, and Energy hurries its healing or feeds a deeper change.
  </combination>
  <combination of="liquids energy auras" line="Fever and chill">
    Matter and Auras reach the blood, and Energy warms it, cools it or hurries its healing.
  </combination>
  <combination of="solids liquids gases" line="All of Matter at once">
    Whatever lies in the area moves together: soil, water and air.
  </combination>
  <combination of="liquids gases energy" line="Weather to order" suggested="true">
    Heat lifts the water, wind carries it, and cold brings it down as rain or snow.
  </combination>
  <combination of="solids liquids auras" line="The whole body" suggested="true">
    Bone, flesh and blood together, for surgery without a knife.
  </combination>
  <combination of="solids liquids gases energy auras" line="Everything that is" suggested="true">
    At level 0, a sense of all that is near. Higher, a working for many hands or a great machine.
  </combination>

  <!-- ===== Lessons ===== -->

  <lesson id="kettle" label="Boil the kettle">
    <task>The fire is out and the tea is cold. Weave something that boils water, for no more than 4 AP.</task>
    <hint>Add a thread of Energy. Level 1 only moves heat about; level 2 changes a state of matter.</hint>
    <rule>A thread’s level says what it can do: sense, move, reshape or remake.</rule>
    <goal label="Energy strong enough to boil">threads['energy'].level ≥ 2</goal>
    <goal label="Castable for 4 AP or less">not blocked and cost ≤ 4</goal>
    <start>
      <caster name="Tamsin" iq="13"><element id="energy" level="3" training="0"/></caster>
      <weave name="Kettle"/>
    </start>
    <solution>
      <caster name="Tamsin" iq="13"><element id="energy" level="3" training="0"/></caster>
      <weave name="Kettle"><thread element="energy" level="2"/></weave>
    </solution>
  </lesson>

  <lesson id="patience" label="Take your time">
    <task>Lift the key from the jailer’s hook at 90% or better, and spend no more than 3 extra seconds on it.</task>
    <hint>Every realm after the first costs 1 of skill, and the worst one sets it. Extra time is in the scene.</hint>
    <rule>Every further realm makes the roll harder, and every extra second makes it easier.</rule>
    <goal label="Solids moves the key">threads['solids'].level ≥ 1</goal>
    <goal label="90% or better, by hand">by_hand and chance(success) ≥ 0.9</goal>
    <goal label="At most 3 extra seconds">scene.extra_seconds ≤ 3</goal>
    <start>
      <caster name="Tamsin" iq="12"><element id="solids" level="1" training="-1"/></caster>
      <weave name="Lift the Key"><thread element="solids"/><thread element="gases" level="0"/></weave>
    </start>
    <solution>
      <caster name="Tamsin" iq="12"><element id="solids" level="1" training="-1"/></caster>
      <weave name="Lift the Key"><thread element="solids"/></weave>
      <scene caster="Tamsin" extra_seconds="3"/>
    </solution>
  </lesson>

  <lesson id="wound" label="Close a wound">
    <task>A friend is bleeding. Make this weave heal 3 HP at least half of the time.</task>
    <hint>A living body needs Auras beside Matter. Then raise the HP to heal in the weave’s details.</hint>
    <rule>Anything alive takes Matter and Auras together, and the margin says how much is healed.</rule>
    <goal label="Castable by hand">by_hand and not blocked</goal>
    <goal label="Heals 3 HP half of the time">chance(healed ≥ 3) ≥ 0.5</goal>
    <start>
      <caster name="Oriel" iq="15">
        <element id="liquids" level="2" training="0"/><element id="auras" level="2" training="0"/>
      </caster>
      <weave name="Close a Wound" effect="healing"><thread element="liquids" level="2"/></weave>
    </start>
    <solution>
      <caster name="Oriel" iq="15">
        <element id="liquids" level="2" training="0"/><element id="auras" level="2" training="0"/>
      </caster>
      <weave name="Close a Wound" effect="healing" heal="3">
        <thread element="liquids" level="2"/><thread element="auras"/>
      </weave>
    </solution>
  </lesson>

  <lesson id="three-dice" label="Three dice of fire">
    <task>Burn the troll for 3 dice, nine times in ten. They cost more aura than Kestrel holds.</task>
    <hint>Harm needs level 3. Aura keeps coming back while she weaves, so extra seconds pay twice.</hint>
    <rule>Aura comes back while you weave, so a slow weave can cost more than you hold.</rule>
    <goal label="Burning damage, by hand, in combat">
      tiring and weave.effect = 'damage' and weave.damage_type = 'burning'
    </goal>
    <goal label="3 dice at 90% or better">chance(dice_dealt ≥ 3) ≥ 0.9</goal>
    <start>
      <caster name="Kestrel" iq="13" fp="12"><element id="energy" level="3" training="0"/></caster>
      <weave name="Troll Fire" effect="damage"><thread element="energy" level="2"/></weave>
    </start>
    <solution>
      <caster name="Kestrel" iq="13" fp="12"><element id="energy" level="3" training="0"/></caster>
      <weave name="Troll Fire" effect="damage" dice="3"><thread element="energy" level="3"/></weave>
      <scene caster="Kestrel" extra_seconds="4"/>
    </solution>
  </lesson>

  <lesson id="river" label="Turn the river">
    <task>Shift 20 metres of river, bed and all, at 75% or better. There is all day, and the guild will help.</task>
    <hint>In the scene, leave combat and add fellow weavers. Each adds 1 to every roll, but each can also fail.</hint>
    <rule>Out of combat, weavers can work together. Each makes the roll easier, and each must pass it.</rule>
    <goal label="Solids and Liquids at level 2">threads['solids'].level ≥ 2 and threads['liquids'].level ≥ 2</goal>
    <goal label="Slow work, by hand">by_hand and not scene.combat</goal>
    <goal label="20 m across at 75% or better">chance(area ≥ 20) ≥ 0.75</goal>
    <start>
      <caster name="Oriel" iq="14" leadership="15">
        <element id="solids" level="2" training="1"/><element id="liquids" level="2" training="1"/>
      </caster>
      <caster name="A guild weaver" iq="13">
        <element id="solids" level="2" training="0"/><element id="liquids" level="2" training="0"/>
      </caster>
      <weave name="Turn the River"><thread element="solids" level="2"/><thread element="liquids" level="2"/></weave>
    </start>
    <solution>
      <caster name="Oriel" iq="14" leadership="15">
        <element id="solids" level="2" training="1"/><element id="liquids" level="2" training="1"/>
      </caster>
      <caster name="A guild weaver" iq="13">
        <element id="solids" level="2" training="0"/><element id="liquids" level="2" training="0"/>
      </caster>
      <weave name="Turn the River"><thread element="solids" level="2"/><thread element="liquids" level="2"/></weave>
      <scene caster="Oriel" combat="false"><ally caster="A guild weaver" count="5"/></scene>
    </solution>
  </lesson>

  <!-- Riddles -->

  <lesson id="fog" label="A fog to hide a boat" riddle="true">
    <task>Archers line the bank, and the night is too clear. Make a fog to hide a boat.</task>
    <hint>Fog is a liquid hanging in a gas. The water must be shaped, which takes Command.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'energy') and has(threads, 'liquids')">
      That is steam. It scalds the rowers, and stays where it rose.
    </hint>
    <hint when="has(threads, 'energy')">Now the archers can see you beautifully.</hint>
    <hint when="has(threads, 'solids')">You stir up the river bed, and the air stays clear.</hint>
    <hint when="has(threads, 'auras')">An unseen force hides nothing.</hint>
    <hint when="not has(threads, 'liquids')">A fine dry breeze. What is fog made of?</hint>
    <hint when="threads['gases'].level &lt; 1">The river ripples. Something must lift the damp and carry it.</hint>
    <hint when="threads['liquids'].level &lt; 2">
      You only steer the water, and it falls back as spray. Raise it to a level that can shape it.
    </hint>
    <rule>A thing made of several states of matter needs a thread for each.</rule>
    <goal label="Something to make it of">threads['liquids'].level ≥ 2</goal>
    <goal label="It drifts along with the boat">has(threads, 'liquids') and threads['gases'].level ≥ 1</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Kestrel" iq="14" fp="14">
        <element id="solids" level="2" training="0"/>
        <element id="liquids" level="2" training="0"/>
        <element id="gases" level="2" training="0"/>
        <element id="energy" level="2" training="0"/>
        <element id="auras" level="2" training="0"/>
      </caster>
      <weave name="River Fog"/>
    </start>
    <solution>
      <caster name="Kestrel" iq="14" fp="14">
        <element id="solids" level="2" training="0"/>
        <element id="liquids" level="2" training="0"/>
        <element id="gases" level="2" training="0"/>
        <element id="energy" level="2" training="0"/>
        <element id="auras" level="2" training="0"/>
      </caster>
      <weave name="River Fog"><thread element="liquids" level="2"/><thread element="gases"/></weave>
    </solution>
  </lesson>
  <lesson id="bars" label="Out through the bars" riddle="true">
    <task>The window is barred with iron, and you have no file. Melt your way out.</task>
    <hint>Solids holds the iron, but only Energy can melt it, and only at Command.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'liquids')">The iron is not a liquid yet. What would make it one?</hint>
    <hint when="has(threads, 'auras')">The bars rattle in an unseen grip, and hold.</hint>
    <hint when="threads['solids'].level &lt; 1">The bars are untouched. Which realm is iron in?</hint>
    <hint when="not has(threads, 'energy')">You feel every grain of the iron, and it stays cold.</hint>
    <hint when="threads['energy'].level &lt; 2">The bars grow warm. Moving heat about is not yet melting.</hint>
    <rule>Only Energy changes a state of matter. The Matter thread says what it works on.</rule>
    <goal label="It takes hold of the iron">threads['solids'].level ≥ 1</goal>
    <goal label="The iron runs">has(threads, 'solids') and threads['energy'].level ≥ 2</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Kestrel" iq="14" fp="14">
        <element id="solids" level="2" training="0"/>
        <element id="liquids" level="2" training="0"/>
        <element id="gases" level="2" training="0"/>
        <element id="energy" level="2" training="0"/>
        <element id="auras" level="2" training="0"/>
      </caster>
      <weave name="Running Iron"/>
    </start>
    <solution>
      <caster name="Kestrel" iq="14" fp="14">
        <element id="solids" level="2" training="0"/>
        <element id="liquids" level="2" training="0"/>
        <element id="gases" level="2" training="0"/>
        <element id="energy" level="2" training="0"/>
        <element id="auras" level="2" training="0"/>
      </caster>
      <weave name="Running Iron"><thread element="solids"/><thread element="energy" level="2"/></weave>
    </solution>
  </lesson>
  <lesson id="well" label="Where to dig" riddle="true">
    <task>The village needs a well. Find water under the hill, without spending any aura.</task>
    <hint>Add Liquids, click its label, and lower its level as far as it goes.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="not has(threads, 'liquids')">You learn much about the hill, and nothing about water.</hint>
    <hint when="count(threads) > 1">Only the water matters.</hint>
    <hint when="cost > 0">You are moving the water, which costs aura. You only need to know where it is.</hint>
    <rule>Detection, the lowest level, only senses. It is free, and every weaver has it.</rule>
    <goal label="It finds water">has(threads, 'liquids')</goal>
    <goal label="It costs nothing">count(threads) > 0 and cost = 0</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 1</goal>
    <start>
      <caster name="Kestrel" iq="14" fp="14">
        <element id="solids" level="2" training="0"/>
        <element id="liquids" level="2" training="0"/>
        <element id="gases" level="2" training="0"/>
        <element id="energy" level="2" training="0"/>
        <element id="auras" level="2" training="0"/>
      </caster>
      <weave name="Dowsing"/>
    </start>
    <solution>
      <caster name="Kestrel" iq="14" fp="14">
        <element id="solids" level="2" training="0"/>
        <element id="liquids" level="2" training="0"/>
        <element id="gases" level="2" training="0"/>
        <element id="energy" level="2" training="0"/>
        <element id="auras" level="2" training="0"/>
      </caster>
      <weave name="Dowsing"><thread element="liquids" level="0"/></weave>
    </solution>
  </lesson>

  <!-- ===== Worked examples, which `heddle-cli check` runs ===== -->

  <example label="Two realms at skill 14 roll against 13">
    <caster name="Healer" iq="13" fp="12">
      <element id="liquids" level="2" training="1"/><element id="auras" level="3" training="2"/>
    </caster>
    <weave name="Mend" effect="healing" heal="4">
      <thread element="liquids" level="2"/><thread element="auras" level="2"/>
    </weave>
    <expect value="6">cost</expect>
    <expect value="13">target</expect>
    <expect value="100">reach</expect>
    <expect value="181">216 × chance(success)</expect>
    <expect value="81">216 × chance(healed = 4)</expect>
  </example>

  <example label="A margin of 1 delivers two dice of three, and pays for two" dice="4 4 5">
    <caster name="Duellist" iq="14" fp="16"><element id="energy" level="3" training="0"/></caster>
    <weave name="Lance" effect="damage" dice="3"><thread element="energy" level="3"/></weave>
    <expect value="18">cost</expect>
    <expect value="2">dice_dealt</expect>
    <expect value="12">drain</expect>
    <expect value="2">seconds</expect>
    <expect value="2">range</expect>
    <expect value="3">area</expect>
  </example>

  <example label="By house rule, all three dice are paid for" dice="4 4 5">
    <house-rule id="pay_all_dice" value="true"/>
    <caster name="Duellist" iq="14" fp="16"><element id="energy" level="3" training="0"/></caster>
    <weave name="Lance" effect="damage" dice="3"><thread element="energy" level="3"/></weave>
    <expect value="18">drain</expect>
  </example>

  <example label="A dance lifts telekinesis to ST 25" dice="3 3 3 2 3 4">
    <caster name="Dancer" dx="12" dancing="12"><element id="auras" level="2" training="0"/></caster>
    <weave name="Lift" effect="telekinesis"><thread element="auras" level="2"/></weave>
    <scene caster="Dancer" dance="true"/>
    <expect value="5">margin</expect>
    <expect value="25">strength</expect>
  </example>

  <example label="Led well, two weavers add 2 each, but one’s 18 ruins the work" dice="3 3 3 2 2 2 6 6 6">
    <caster name="Leader" iq="13" leadership="12"><element id="solids" level="2" training="0"/></caster>
    <caster name="Helper" iq="12"><element id="solids" level="2" training="0"/></caster>
    <weave name="Raise a Wall"><thread element="solids" level="2"/></weave>
    <scene caster="Leader" combat="false"><ally caster="Helper"/></scene>
    <expect value="15">final_target</expect>
    <expect>outcome = 'critical_failure'</expect>
    <expect value="0">drain</expect>
  </example>

  <example label="Taint halves an old machine’s margin">
    <caster name="Thaumaturge"/>
    <weave name="Furnace" machine="old"><thread element="energy" level="4"/></weave>
    <scene caster="Thaumaturge" taint="1000" nearby_taint="250"/>
    <expect value="4">mean(margin)</expect>
    <expect value="8">mean(taint_added)</expect>
    <expect value="78">taint_recovery</expect>
  </example>

  <example label="Detection cannot heal, and senses no wider than its reach">
    <caster name="Novice" iq="20"/>
    <weave name="Mend" effect="healing"><thread element="liquids" level="0"/><thread element="auras" level="0"/></weave>
    <expect>blocked</expect>
    <expect value="10">area_at(14)</expect>
  </example>

  <example label="With 3 FP left, a healer gives 2 HP whatever the margin" dice="1 1 2">
    <caster name="Healer" iq="15" fp_left="3"><element id="liquids" level="1"/><element id="auras" level="1"/></caster>
    <weave name="Mend" effect="healing" heal="6"><thread element="liquids"/><thread element="auras"/></weave>
    <expect value="2">healed</expect>
    <expect value="3">fp_lost</expect>
  </example>

  <example label="A cast lasts until its aura is paid" dice="1 1 2">
    <caster name="Duellist" iq="14" aura="4"><element id="energy" level="3" training="0"/></caster>
    <weave name="Lance" effect="damage"><thread element="energy" level="3"/></weave>
    <expect value="6">drain</expect>
    <expect value="3">seconds</expect>
  </example>

  <example label="Twenty weavers of skill 3 almost never all succeed, but then the grip is a true one">
    <caster name="Dabbler" iq="3" dx="3"><element id="auras" level="2" training="0"/></caster>
    <caster name="Helper" iq="3" dx="3"><element id="auras" level="2" training="0"/></caster>
    <weave name="Lift" effect="telekinesis"><thread element="auras" level="2"/></weave>
    <scene combat="false"><ally caster="Helper" count="19"/></scene>
    <expect value="10">mean(strength) / works</expect>
  </example>

  <example label="Points: Attunement 20, three levels 60, skills 1, 2 and 12, Talent 5">
    <caster name="Student" talent="1">
      <element id="solids" level="1"/><element id="gases" training="-2"/><element id="auras" level="2" training="1"/>
    </caster>
    <weave name="Feel"><thread element="auras" level="0"/></weave>
    <expect value="100">points</expect>
  </example>

  <!-- ===== Ready casters. A new grimoire starts with the first. ===== -->

  <casters>
    <caster name="Weaver" iq="13" fp="12" talent="1" dancing="11" leadership="11">
      <element id="solids" level="2" training="-1"/>
      <element id="liquids" level="1" training="-1"/>
      <element id="gases" level="1" training="-1"/>
      <element id="energy" level="3" training="0"/>
      <element id="auras" level="2" training="-1"/>
    </caster>
    <caster name="Thaumaturge" iq="12"/>
  </casters>
</rulebook>
