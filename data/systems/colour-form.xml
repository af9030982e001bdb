<?xml version="1.0" encoding="UTF-8"?>
<!-- The rules are John Mettraux's “Thread Weaving” (https://github.com/jmettraux/aac_magic, CC BY-SA 4.0).
     The wording, the outlines and the suggested spells are Heddle's. -->
<rulebook version="1" id="colour-form" name="Colours and Forms" game="Wolves of God"
          credit="After “Thread Weaving” by John Mettraux, CC BY-SA 4.0">
  <about>Ten colours and ten forms make a hundred spells, each as large as the points you put in.</about>

  <!-- ===== A colour says what a spell does ===== -->

  <element id="amber" label="Amber" colour="#f5a524" texture="waves">Heat: warmth without flame.</element>
  <element id="black" label="Black" colour="#26232b" texture="chevrons">Damage: pain, and nothing else.</element>
  <element id="blue" label="Blue" colour="#3d8ff5" texture="diamonds">Cold: makes frost, and cancels heat.</element>
  <element id="night" label="Night" colour="#2b2878" texture="dots">Darkness: puts out light and sight.</element>
  <element id="quartz" label="Quartz" colour="#e9b1dc" texture="crosses">Meta: works on other threads.</element>
  <element id="red" label="Red" colour="#f2521f" texture="sparks">Fire: flame that catches and spreads.</element>
  <element id="scarlet" label="Scarlet" colour="#c2123f" texture="twist">Drain: turns another’s HP into WP.</element>
  <element id="silver" label="Silver" colour="#bcc8d8" texture="bars">Fence: keeps things out, or in.</element>
  <element id="turquoise" label="Turquoise" colour="#22c7b3" texture="scales">Healing: closes wounds.</element>
  <element id="white" label="White" colour="#fffbea" texture="plain">Light: shines, and shows.</element>

  <!-- ===== A form says where. Every cell is a house rule. ===== -->

  <table id="forms" label="Forms" help="Each figure is for one WP, but for the fixed rounds. A range of 0 is touch.">
    <column id="diameter" label="Diameter" unit="ft" min="0" max="1000"/>
    <column id="range" label="Range" unit="ft" min="0" max="1000"/>
    <column id="speed" label="Speed" unit="ft" min="0" max="1000"/>
    <column id="minutes" label="Minutes" min="0" max="1000"/>
    <column id="rounds" label="Rounds" min="0" max="1000"/>
    <column id="fixed_rounds" label="Fixed rounds" min="0" max="1000"/>
    <row id="arrow" label="Arrow" diameter="0" range="80" speed="80" minutes="0" rounds="1" fixed_rounds="0"
         outline="turn 45; width 10 line 28,102 46,80; line 72,102 54,80; line 28,122 46,100; line 72,122 54,100;
                  width 16 line 50,12 50,112; width 13 loop 50,-46 84,26 50,12 16,26">
      Flies far, at one target
    </row>
    <row id="ball" label="Ball" diameter="1" range="30" speed="30" minutes="0" rounds="1" fixed_rounds="0"
         outline="turn 20; width 9 circle 50,50 23 48; line 2,48 (26,64) (74,64) 98,48; width 14 circle 50,50 50">
      A small sphere that travels
    </row>
    <row id="disk" label="Disk" diameter="5" range="10" speed="0" minutes="10" rounds="0" fixed_rounds="0"
         outline="turn -12; width 14 circle 50,50 60 33; width 11 circle 50,50 33 13">
      A flat circle that stays a long while
    </row>
    <row id="finger" label="Finger" diameter="0" range="0" speed="0" minutes="0" rounds="0" fixed_rounds="1"
         outline="width 18 line 31,-18 31,62; width 16 line 50,32 50,62; line 67,35 67,64; line 83,42 83,68;
                  width 15 line 32,92 (10,78) 4,54;
                  loop 57,63 (85,63) 85,80 (85,110) 57,110 (29,110) 29,80 (29,63)">
      The lightest touch, on one spot
    </row>
    <row id="hand" label="Hand" diameter="0" range="0" speed="0" minutes="0" rounds="0" fixed_rounds="1"
         outline="width 15 line 30,52 19,0; line 47,48 46,-12; line 64,49 70,-6; line 79,57 94,14;
                  line 30,90 (8,78) -6,52; width 15 loop 54,48 (83,48) 83,68 (83,104) 54,104 (25,104) 25,68 (25,48)">
      Laid on a creature or a thing
    </row>
    <row id="hut" label="Hut" diameter="5" range="5" speed="0" minutes="1" rounds="0" fixed_rounds="0"
         outline="width 9 line 38,98 38,72 (38,58) (62,58) 62,72 62,98; width 13 line 12,42 12,100 88,100 88,42;
                  width 16 line -8,54 50,-2 108,54">
      A shelter, for two at its smallest; takes two actions
    </row>
    <row id="pole" label="Pole" diameter="0" range="10" speed="0" minutes="0" rounds="0" fixed_rounds="1"
         outline="turn -30; width 18 line 50,-4 50,122; width 13 circle 50,-15 9">
      Reaches straight out from the hand
    </row>
    <row id="shield" label="Shield" diameter="0" range="0" speed="0" minutes="1" rounds="0" fixed_rounds="0"
         outline="width 10 line 50,8 50,104; line 12,42 88,42;
                  width 15 loop 50,4 94,4 94,44 (92,88) 50,114 (8,88) 6,44 6,4">
      A broad shield that stands in mid-air
    </row>
    <row id="tunnel" label="Tunnel" diameter="5" range="30" speed="80" minutes="1" rounds="0" fixed_rounds="0"
         outline="width 7 line 24,86 40,68; line 76,86 60,68;
                  width 8 loop 50,44 (62,44) 62,56 62,68 38,68 38,56 (38,44);
                  width 10 line 21,86 21,52 (21,22) (79,22) 79,52 79,86; width 8 line 0,104 22,86; line 100,104 78,86;
                  width 15 line -2,106 -2,48 (-2,-4) (102,-4) 102,48 102,106">
      A long tube, running away from the weaver
    </row>
    <row id="well" label="Well" diameter="5" range="5" speed="80" minutes="1" rounds="0" fixed_rounds="0"
         outline="width 7 line 50,2 50,38; width 11 line 19,14 19,66; line 81,14 81,66; width 14 line 50,34 50,50;
                  width 14 line 2,24 50,-8 98,24; line 16,72 16,100 (16,116) (84,116) 84,100 84,72;
                  width 12 circle 50,72 35 13">
      An upright shaft
    </row>
  </table>

  <table id="scaling" label="Scaling dice" help="The die of a spell whose roll grows with its WP.">
    <bands label="WP" min="1" max="200"/>
    <column id="sides" label="Sides" min="2" max="100"/>
    <row id="small" label="Small" up_to="1" sides="4"/>
    <row id="middling" label="Middling" up_to="2" sides="6"/>
    <row id="large" label="Large" sides="8"/>
  </table>

  <choices id="rolls" label="Rolls">
    <option id="none" label="None">The spell just does what it says</option>
    <option id="scaling" label="Scaling">A die that grows with the WP, plus Magic</option>
    <option id="flat" label="Flat">1d6 + Magic at any size</option>
  </choices>

  <choices id="attributes" label="Attributes">
    <option id="int" label="INT"/><option id="wis" label="WIS"/><option id="cha" label="CHA"/>
  </choices>
  <choices id="approaches" label="Attribute to use">
    <option id="best" label="Best">The highest that was not used last</option>
    <option id="int" label="INT">Reason it out</option>
    <option id="wis" label="WIS">Trust to instinct</option>
    <option id="cha" label="CHA">Will it so</option>
  </choices>
  <choices id="last_uses" label="Attribute used last">
    <option id="none" label="None"/>
    <option id="int" label="INT"/><option id="wis" label="WIS"/><option id="cha" label="CHA"/>
  </choices>

  <!-- ===== Fields ===== -->

  <fields of="house" label="Weaving">
    <number id="colours" label="Colours in a spell" min="1" max="10"
            help="Weavers in far cities are said to blend several."/>
    <number id="difficulty" label="Difficulty" min="2" max="20" default="8"/>
    <flag id="shared_backlash" label="Bystanders bear the backlash"
          help="The caster loses only 1 HP, and the rest falls on whoever is within 5 feet."/>
  </fields>

  <fields of="caster" label="Weaver">
    <number id="level" label="Level" min="1" max="20" lever="raise" help="Sets the size of the pool."/>
    <number id="magic" label="Magic skill" min="-1" max="4" default="0" lever="raise"
            help="Added to the check, and to any die that a spell rolls.">
      <meaning value="-1">untrained</meaning>
      <meaning value="0">a beginner</meaning>
      <meaning value="1">practised</meaning>
      <meaning value="2">an expert</meaning>
      <meaning value="3">a master</meaning>
      <meaning value="4">a legend</meaning>
    </number>
    <number id="hp" label="HP" min="0" max="200" default="6" help="Hit points when unhurt."/>
  </fields>
  <fields of="caster" label="Attribute modifiers">
    <number id="int" label="INT" min="-2" max="2" default="0"/>
    <number id="wis" label="WIS" min="-2" max="2" default="0"/>
    <number id="cha" label="CHA" min="-2" max="2" default="0"/>
  </fields>
  <fields of="caster" label="Right now">
    <number id="wp" label="WP" condition="true" min="0" max="200" default="wp_max" gauge="true" lever="raise"
            help="Weave Points. Scarlet can lift them above a full pool."/>
    <number id="hp_left" label="HP left" condition="true" min="0" max="200" default="me.hp" at-most="me.hp"
            soft-max="true" gauge="true" help="Hit points, which can be turned into WP."/>
    <flag id="frail" label="Frail" condition="true" help="A weaver who is frail already cannot become so for WP."/>
  </fields>

  <fields of="thread">
    <number id="wp" label="WP" min="1" max="20" lever="either" help="Chosen at each cast. The form grows with it.">
      <meaning value="1">a wisp</meaning>
      <meaning value="2">a thread</meaning>
      <meaning value="3">a cord</meaning>
      <meaning value="5">a rope</meaning>
      <meaning value="10">a cable</meaning>
    </number>
  </fields>

  <fields of="weave" label="Spell">
    <choice id="form" label="Form" from="forms" default="ball"/>
    <choice id="roll" label="Roll for effect" from="rolls" help="For damage, healing or drain."/>
    <number id="extra_wp" label="Extra WP" min="0" max="5" lever="lower" help="Pays for a rider, and adds no size."/>
  </fields>

  <fields of="scene" label="The check">
    <choice id="attribute" label="Attribute" from="approaches" lever="either"/>
    <choice id="last_attribute" label="Used last" condition="true" from="last_uses"
            help="Within a scene, no attribute serves twice in a row."/>
  </fields>
  <fields of="scene" label="Desperate measures">
    <flag id="at_risk" label="Cast at risk" lever="raise"
          help="Costs 1 WP less, but a double 1 lashes back for 1d6 HP."/>
    <number id="hp_to_wp" label="HP turned into WP" min="0" max="199" lever="either"
            help="One for one, in an instant. At least 1 HP must be left."/>
    <flag id="take_frail" label="Become frail" lever="raise" help="Gains 1d6 WP plus the best modifier."/>
  </fields>

  <!-- ===== The weaver ===== -->

  <figure id="best" label="Best modifier" for="each caster">max(me.int, me.wis, me.cha)</figure>
  <figure id="wp_max" label="Full pool" unit="WP" for="each caster" public="true">
    max(0, me.level + me.level × best)
  </figure>

  <function id="modifier_of" of="a: attributes" label="the modifier of {a}">
    if a = 'int' then caster.int else if a = 'wis' then caster.wis else caster.cha
  </function>
  <function id="is_best" of="a: attributes" label="{a} is the best left">
    a ≠ scene.last_attribute
    and all(b in attributes: b = a or b = scene.last_attribute or modifier_of(a) ≥ modifier_of(b))
  </function>
  <function id="needed_with" of="a: attributes" label="the roll needed with {a}">
    house.difficulty - caster.magic - modifier_of(a)
  </function>
  <figure id="used" label="Attribute used" from="attributes" help="The same attribute cannot be used twice in a row.">
    if scene.attribute ≠ 'best' then scene.attribute
    else if is_best('int') then 'int'
    else if is_best('wis') then 'wis'
    else 'cha'
  </figure>
  <figure id="modifier" label="Modifier">modifier_of(used)</figure>
  <figure id="needed" label="Roll needed" public="true" help="On 2d6, before any bonus.">
    house.difficulty - caster.magic - modifier
  </figure>

  <!-- ===== The spell, at any size ===== -->

  <function id="cost_at" of="n" label="the cost at {n}">max(1, n + weave.extra_wp - scene.at_risk)</function>
  <function id="rounds_at" of="n" label="the rounds at {n}">weave.form.rounds × n + weave.form.fixed_rounds</function>
  <function id="sides_at" of="n" label="the die at {n}">if weave.roll = 'flat' then 6 else scaling[n].sides</function>

  <figure id="size" label="Size" unit="WP" help="The WP in the thread, by which the form’s measures are multiplied.">
    sum(t in threads: t.wp)
  </figure>
  <figure id="saving" label="Saved by the risk" unit="WP">
    if scene.at_risk and size + weave.extra_wp > 1 then 1 else 0
  </figure>
  <figure id="cost" label="Cost" unit="WP">sum(t in threads: t.wp) + weave.extra_wp - saving</figure>

  <figure id="diameter" label="Diameter" worth="extent" unit="ft" public="true">weave.form.diameter × size</figure>
  <figure id="range" label="Range" worth="extent" unit="ft" public="true">weave.form.range × size</figure>
  <figure id="speed" label="Speed" unit="ft a round" public="true">weave.form.speed × size</figure>
  <figure id="minutes" label="Minutes">weave.form.minutes × size</figure>
  <figure id="rounds" label="Rounds">rounds_at(size)</figure>
  <figure id="sides" label="Sides of the die">sides_at(size)</figure>
  <figure id="grows" label="Grows with WP">
    diameter + range + speed + minutes + weave.form.rounds > 0 or weave.roll = 'scaling'
  </figure>
  <figure id="lowest_level" label="Lowest level" help="The first level whose full pool pays the cost; 0 if none does.">
    if best ≥ 0 and cost ≤ 20 × (1 + best) then ceil(cost / (1 + best)) else 0
  </figure>

  <!-- ===== The cast ===== -->

  <figure id="in_hand" label="WP in hand">caster.wp + scene.hp_to_wp</figure>
  <figure id="most" label="Most WP to be had">in_hand + (if scene.take_frail then 6 + best else 0)</figure>

  <roll id="frailty" label="Frailty" when="scene.take_frail">
    dice(1, 6) + best
    <story when="short">{max(0, frailty)} WP gained, which is not enough</story>
    <story>{max(0, frailty)} WP gained</story>
  </roll>
  <figure id="available" label="WP available">in_hand + max(0, frailty)</figure>
  <figure id="short" label="Short of WP">available &lt; cost</figure>

  <roll id="check" label="Weaving" when="not short">
    dice(2, 6)
    <story when="outcome = 'backlash'">A double 1, at risk: the threads lash back</story>
    <story when="success">{check} with {used}, needing {needed}: the {weave.form} takes shape</story>
    <story>{check} with {used}, needing {needed}: it unravels, and the WP are gone</story>
  </roll>

  <outcome id="short" label="Short of WP" tone="poor" when="short"/>
  <outcome id="backlash" label="Backlash" tone="bad" when="scene.at_risk and check = 2"/>
  <outcome id="success" label="Success" success="true" when="check ≥ needed"/>
  <outcome id="failed" label="Failure"/>

  <roll id="lash" label="Backlash roll" when="outcome = 'backlash'">
    dice(1, 6)
    <story>{lash} HP, from the weaver or anyone within 5 feet</story>
  </roll>
  <roll id="effect" label="Effect" when="success and weave.roll ≠ 'none'">
    dice(1, sides) + caster.magic
    <story when="has(threads, 'scarlet')">{amount} HP drained, and as many WP gained</story>
    <story when="has(threads, 'turquoise')">{amount} HP healed</story>
    <story>{amount} {amount|point|points}</story>
  </roll>

  <figure id="drain" label="WP spent" unit="WP">if short then 0 else cost</figure>
  <figure id="amount" label="Amount" public="true">max(0, effect)</figure>
  <figure id="backlash_hp" label="Backlash" unit="HP" public="true">lash</figure>
  <figure id="wp_after" label="WP afterwards" public="true">
    available - drain + (if has(threads, 'scarlet') then amount else 0)
  </figure>

  <!-- What a weave achieves, for Balance. -->
  <figure id="damage" label="Damage" worth="effect" help="The amount of a spell that burns, wounds or drains.">
    if any(t in threads: t.element = 'amber' or t.element = 'black' or t.element = 'red' or t.element = 'scarlet')
       and weave.form ≠ 'shield' then amount else 0
  </figure>
  <figure id="healing" label="Healing" worth="effect">if has(threads, 'turquoise') then amount else 0</figure>

  <carry field="caster.wp">wp_after</carry>
  <carry field="caster.hp_left">
    caster.hp_left - scene.hp_to_wp - (if house.shared_backlash then min(1, backlash_hp) else backlash_hp)
  </carry>
  <carry field="caster.frail">caster.frail or scene.take_frail</carry>
  <carry field="scene.last_attribute">if short then scene.last_attribute else used</carry>
  <carry field="scene.attribute"/>
  <carry field="scene.take_frail"/>
  <carry field="scene.hp_to_wp"/>
  <rest field="caster.wp"/>
  <rest field="scene.last_attribute"/>

  <!-- ===== What stops a cast, and what is worth knowing ===== -->

  <blocker id="wp" when="cost > most">Needs {cost} WP, with {most} at most</blocker>
  <blocker id="hp" when="caster.hp_left - scene.hp_to_wp &lt; 1">A weaver must keep at least 1 HP</blocker>
  <blocker id="repeat" when="scene.attribute = scene.last_attribute">{used} cannot serve twice in a row</blocker>
  <blocker id="frail" when="scene.take_frail and caster.frail">Frail already</blocker>
  <blocker id="colours" when="count(threads) > house.colours">
    A spell has at most {house.colours} {house.colours|colour|colours}
  </blocker>

  <advice id="unknown" when="not known">The GM has not granted {caster} this spell</advice>
  <advice id="hopeless" when="needed > 12">No roll of 2d6 reaches {needed}</advice>
  <advice id="risk" when="scene.at_risk and cost = 1 and saving = 0">The risk saves nothing: 1 WP is the least</advice>
  <advice id="scarlet" when="has(threads, 'scarlet') and weave.roll = 'none'">
    Scarlet gains WP only with a roll for effect
  </advice>

  <!-- ===== The picture ===== -->

  <plait strength="wp" form="form" most-threads="house.colours" thickness="min(1, 0.4 + 0.12 × t.wp)"
         strands="min(4, ceil(t.wp / 3))" size="min(1, 0.55 + 0.07 × size)"
         frayed="t.wp > most" strained="cost > caster.wp">
    <say>{t.wp} WP</say>
  </plait>

  <!-- ===== The sidebar ===== -->

  <panel place="cost" label="Cost">
    <headline>{cost} WP</headline>
    <say>{working(cost)}</say>
    <say when="weave.form = 'hut'">Takes two actions</say>
  </panel>

  <panel place="required" label="Roll needed" why="needed">
    <headline when="count(threads) > 0">{needed}+</headline>
    <say label="Affordable from" when="lowest_level > 0" why="lowest_level">level {lowest_level}</say>
    <say when="lowest_level = 0 and cost > 0" why="lowest_level">No level’s full pool would pay for it</say>
    <say label="Spell" when="known">known</say>
    <say label="Spell" when="not known" tone="fair">not known</say>
  </panel>

  <panel place="drain" label="WP spent">
    <headline>{mean(drain)} WP</headline>
    <chart of="drain"/>
    <say label="Left afterwards" why="wp_after">{mean(wp_after)} WP</say>
    <say label="Paid in blood" when="scene.hp_to_wp > 0" tone="poor">{scene.hp_to_wp} HP</say>
  </panel>

  <panel place="success" label="Success">
    <say why="needed">2d6 {signed(caster.magic)} Magic {signed(modifier)} {used}, against {house.difficulty}</say>
    <say when="scene.at_risk" why="backlash_hp">
      A backlash is 1d6 HP: the weaver bears at least 1, in HP or WP, and anyone within 5 feet the rest
    </say>
  </panel>

  <panel place="first" label="At each WP" when="count(threads) > 0">
    <heading label="WP" when="grows"><cell for="n in 1..5">{n}</cell></heading>
    <columns label="Cost" when="grows and cost_at(2) ≠ 2"><cell for="n in 1..5">{cost_at(n)}</cell></columns>
    <columns label="Range, ft" when="range > 0" why="range">
      <cell for="n in 1..5">{weave.form.range × n}</cell>
    </columns>
    <columns label="Across, ft" when="diameter > 0" why="diameter">
      <cell for="n in 1..5">{weave.form.diameter × n}</cell>
    </columns>
    <columns label="Speed, ft" when="speed > 0" why="speed">
      <cell for="n in 1..5">{weave.form.speed × n}</cell>
    </columns>
    <columns label="Minutes" when="minutes > 0" why="minutes">
      <cell for="n in 1..5">{weave.form.minutes × n}</cell>
    </columns>
    <columns label="Rounds" when="weave.form.rounds > 0" why="rounds">
      <cell for="n in 1..5">{rounds_at(n)}</cell>
    </columns>
    <columns label="Die {signed(caster.magic)}" when="weave.roll = 'scaling'" why="sides">
      <cell for="n in 1..5">d{sides_at(n)}</cell>
    </columns>
    <say label="Effect" when="weave.roll = 'flat'">1d6{signed(caster.magic)}</say>
    <say label="Range" when="range = 0">touch</say>
    <say label="Size" when="weave.form = 'shield' and diameter = 0">a broad shield</say>
    <say label="Lasts" when="rounds > 0 and weave.form.rounds = 0">{rounds} {rounds|round|rounds}</say>
  </panel>

  <panel place="first" label="By attribute" when="with(scene.attribute = 'best': not blocked)">
    <meter for="a in attributes" label="{a} {signed(modifier_of(a))}"
           share="with(scene.attribute = a, scene.last_attribute = 'none': chance(success))"
           tone="if a = scene.last_attribute then 'dim' else if a = used then 'good' else 'plain'">
      <cell>{percent(with(scene.attribute = a, scene.last_attribute = 'none': chance(success)))}</cell>
    </meter>
    <say when="scene.last_attribute ≠ 'none'" tone="dim">{scene.last_attribute} was used last, so it must wait</say>
  </panel>

  <panel place="more" label="As woven" when="count(threads) > 0">
    <headline>{size} WP</headline>
    <say label="Range" when="range > 0" why="range">{range} ft</say>
    <say label="Range" when="range = 0" why="range">touch</say>
    <say label="Diameter" when="diameter > 0" why="diameter">{diameter} ft</say>
    <say label="Speed" when="speed > 0" why="speed">{speed} ft a round</say>
    <say label="Lasts" when="minutes > 0" why="minutes">{minutes} {minutes|minute|minutes}</say>
    <say label="Lasts" when="rounds > 0" why="rounds">{rounds} {rounds|round|rounds}</say>
  </panel>
  <panel place="more" label="Roll for effect" why="amount" when="weave.roll ≠ 'none' and not blocked">
    <headline>1d{sides}{signed(caster.magic)}</headline>
    <chart of="amount" tone="if value = 0 then 'dim' else 'plain'"/>
    <say label="Average, with failures">{mean(amount)}</say>
  </panel>

  <panel place="caster" label="Full pool" why="wp_max">
    <headline>{wp_max} WP</headline>
    <say for="a in attributes" label="Needs with {a}">{needed_with(a)}+ on 2d6</say>
    <say label="Spells known" tone="if weaves_known > 2 × caster.level then 'fair' else 'plain'">
      {weaves_known} of about {2 × caster.level}
    </say>
  </panel>

  <panel place="scene" label="WP to draw on" when="scene.take_frail or scene.hp_to_wp > 0">
    <say label="In hand" why="in_hand">{in_hand} WP</say>
    <say label="From frailty" when="scene.take_frail">1d6{signed(best)} WP</say>
    <say label="HP left">{caster.hp_left - scene.hp_to_wp}</say>
  </panel>

  <!-- ===== On paper. WP is chosen at each cast, so a card shows five sizes. ===== -->

  <panel place="handout" label="Roll 2d6" why="needed" when="count(threads) > 0">
    <headline>INT {needed_with('int')}+ · WIS {needed_with('wis')}+ · CHA {needed_with('cha')}+</headline>
    <heading label="WP" when="grows"><cell for="n in 1..5">{n}</cell></heading>
    <columns label="Cost" when="grows and cost_at(2) ≠ 2"><cell for="n in 1..5">{cost_at(n)}</cell></columns>
    <columns label="Range, ft" when="range > 0" why="range">
      <cell for="n in 1..5">{weave.form.range × n}</cell>
    </columns>
    <columns label="Across, ft" when="diameter > 0" why="diameter">
      <cell for="n in 1..5">{weave.form.diameter × n}</cell>
    </columns>
    <columns label="Speed, ft" when="speed > 0" why="speed">
      <cell for="n in 1..5">{weave.form.speed × n}</cell>
    </columns>
    <columns label="Minutes" when="minutes > 0" why="minutes">
      <cell for="n in 1..5">{weave.form.minutes × n}</cell>
    </columns>
    <columns label="Rounds" when="weave.form.rounds > 0" why="rounds">
      <cell for="n in 1..5">{rounds_at(n)}</cell>
    </columns>
    <columns label="Die {signed(caster.magic)}" when="weave.roll = 'scaling'" why="sides">
      <cell for="n in 1..5">d{sides_at(n)}</cell>
    </columns>
    <say label="Effect" when="weave.roll = 'flat'">1d6{signed(caster.magic)}</say>
    <say label="Range" when="range = 0">touch</say>
    <say label="Size" when="weave.form = 'shield' and diameter = 0">a broad shield</say>
    <say label="Lasts" when="rounds > 0 and weave.form.rounds = 0">{rounds} {rounds|round|rounds}</say>
  </panel>

  <panel place="veiled" label="Effort">
    <headline when="cost ≤ wp_max / 6" tone="good">Slight</headline>
    <headline when="cost ≤ wp_max / 3" tone="fair">Tiring</headline>
    <headline when="cost ≤ wp_max" tone="poor">Taxing</headline>
    <headline tone="bad">Draining</headline>
    <say>{meaning(weave.form)}</say>
  </panel>
  <panel place="veiled" label="Odds">
    <headline when="blocked" tone="dim">Out of reach</headline>
    <headline when="chance(success) ≥ 0.9" tone="great">Almost sure</headline>
    <headline when="chance(success) ≥ 0.7" tone="good">Likely</headline>
    <headline when="chance(success) ≥ 0.35" tone="fair">Uncertain</headline>
    <headline tone="bad">Unlikely</headline>
  </panel>

  <!-- What “Why?” opens with -->

  <answer of="cost">
    <say when="cost = size">This spell costs {cost} WP, which is simply what {caster} chooses to put into it.</say>
    <say when="cost ≠ size">This spell costs {cost} WP, though its size is {size}.</say>
    <say when="weave.extra_wp > 0">Its extra effect takes {weave.extra_wp} more.</say>
    <say when="saving > 0">Casting at risk saves 1.</say>
    <say when="grows">The more goes in, the more it does.</say>
    <say when="not grows">Putting in more would do no good.</say>
  </answer>
  <answer of="needed">
    <say>
      {caster} needs {needed} or more on 2d6. Every spell is against {house.difficulty}, whatever its size, and {caster}
      has {signed(caster.magic)} from Magic and {signed(modifier)} from {used}.
    </say>
  </answer>
  <answer of="lowest_level">
    <say when="lowest_level > 0">
      With {caster}’s attributes, each level brings {1 + best} WP, so a full pool pays for this from level
      {lowest_level}.
    </say>
    <say when="lowest_level = 0">With {caster}’s attributes, no level brings a pool of {cost} WP.</say>
  </answer>
  <answer of="drain wp_after">
    <say>{caster} spends {cost} WP out of {in_hand}, whether the spell works or not.</say>
    <say when="scene.take_frail">
      Becoming frail brings 1d6{signed(best)} more; if that is not enough, nothing is spent.
    </say>
    <say when="has(threads, 'scarlet') and weave.roll ≠ 'none'">
      Scarlet wins back what it drains, so about {mean(wp_after)} will be left.
    </say>
  </answer>
  <answer of="success">
    <say when="needed ≤ 12">
      {caster} rolls 2d6 and needs {max(2, needed)} or more:
      {odds(chance(check ≥ needed and not short) / chance(not short))}.
    </say>
    <say when="needed > 12">{caster} would need {needed} on 2d6, which cannot be rolled.</say>
    <say when="chance(short) > 0">
      First frailty must bring enough WP, so all told it works {odds(chance(success))}.
    </say>
    <say when="scene.at_risk">A double 1 always fails, and lashes back.</say>
  </answer>
  <answer of="backlash_hp">
    <say when="scene.at_risk">
      Cast at risk, a double 1 lashes back for 1d6 HP. That happens {odds(chance(outcome = 'backlash'))}.
    </say>
  </answer>

  <!-- Words that explain themselves -->

  <term label="Weave Points" also="WP">
    What a weaver spends on a spell. The more go in, the farther, wider and longer its form.
  </term>
  <term label="Backlash" also="backlash">The wound that a spell cast at risk deals on the worst roll.</term>
  <term label="Frail" also="frail, frailty">
    Worn to the bone. A weaver may become so for a burst of WP, but only once until recovered.
  </term>

  <!-- ===== What a weave does ===== -->

  <wording id="stuff" of="t: threads">
    <say element="amber" up_to="1">gentle warmth</say>
    <say element="amber" up_to="2">summer heat</say>
    <say element="amber" up_to="4">sweltering heat</say>
    <say element="amber" up_to="9">scorching heat</say>
    <say element="amber">furnace heat</say>

    <say element="black" up_to="1">stinging pain</say>
    <say element="black" up_to="2">pain</say>
    <say element="black" up_to="4">piercing pain</say>
    <say element="black" up_to="9">racking pain</say>
    <say element="black">sheer agony</say>

    <say element="blue" up_to="1">faint chill</say>
    <say element="blue" up_to="2">frost</say>
    <say element="blue" up_to="4">biting cold</say>
    <say element="blue" up_to="9">bitter cold</say>
    <say element="blue">killing cold</say>

    <say element="night" up_to="1">shadow</say>
    <say element="night" up_to="2">darkness</say>
    <say element="night" up_to="4">deep darkness</say>
    <say element="night" up_to="9">pitch darkness</say>
    <say element="night">utter darkness</say>

    <say element="quartz" up_to="1">dim second sight</say>
    <say element="quartz" up_to="2">second sight</say>
    <say element="quartz" up_to="4">keen second sight</say>
    <say element="quartz" up_to="9">piercing second sight</say>
    <say element="quartz">all-seeing light</say>

    <say element="red" up_to="1">flickering flame</say>
    <say element="red" up_to="2">fire</say>
    <say element="red" up_to="4">blazing fire</say>
    <say element="red" up_to="9">roaring fire</say>
    <say element="red">all-consuming fire</say>

    <say element="scarlet" up_to="1">faint hunger</say>
    <say element="scarlet" up_to="2">hunger</say>
    <say element="scarlet" up_to="4">gnawing hunger</say>
    <say element="scarlet" up_to="9">ravening hunger</say>
    <say element="scarlet">bottomless hunger</say>

    <say element="silver" up_to="1">thin warding force</say>
    <say element="silver" up_to="2">warding force</say>
    <say element="silver" up_to="4">sturdy warding force</say>
    <say element="silver" up_to="9">iron-hard warding force</say>
    <say element="silver">unyielding warding force</say>

    <say element="turquoise" up_to="1">gentle healing</say>
    <say element="turquoise" up_to="2">healing power</say>
    <say element="turquoise" up_to="4">deep healing</say>
    <say element="turquoise" up_to="9">potent healing</say>
    <say element="turquoise">wondrous healing</say>

    <say element="white" up_to="1">faint light</say>
    <say element="white" up_to="2">light</say>
    <say element="white" up_to="4">bright light</say>
    <say element="white" up_to="9">dazzling light</say>
    <say element="white">blinding light</say>
  </wording>

  <wording id="die" of="bonus">
    <say when="bonus > 0">1d{sides} + {bonus}</say>
    <say when="0 > bonus">1d{sides} − {-bonus}</say>
    <say>1d{sides}</say>
  </wording>

  <sentence>
    <clause id="form" of="weave.form">
      <say form="arrow">an arrow</say>
      <say form="ball">a ball</say>
      <say form="disk">a disk</say>
      <say form="finger">a fingertip</say>
      <say form="hand">a handful</say>
      <say form="hut">a hut</say>
      <say form="pole">a pole</say>
      <say form="shield">a broad shield</say>
      <say form="tunnel">a tunnel</say>
      <say form="well">an upright shaft</say>
      <say>{weave.form}</say>
    </clause>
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
    <clause id="diameter" of="weave.form">
      <say when="diameter > 0">, {diameter} {diameter|foot|feet} across</say>
    </clause>
    <clause id="range" of="weave.form">
      <say when="range > 0">, out to {range} feet</say>
      <say when="range = 0">, within arm’s reach</say>
    </clause>
    <clause id="roll" of="weave.roll">
      <say roll="scaling flat" when="has(threads, 'scarlet')">, draining {die(caster.magic)} HP into WP</say>
      <say roll="scaling flat" when="has(threads, 'turquoise')">, restoring {die(caster.magic)} HP</say>
      <say roll="scaling flat" when="has(threads, 'black') or has(threads, 'red') or has(threads, 'amber') or has(threads, 'blue')">
        , for {die(caster.magic)} damage
      </say>
      <say roll="scaling flat">, with a force of {die(caster.magic)}</say>
      <say roll="scaling flat" when="has(threads, 'scarlet')">, drawing life from a wound</say>
      <say roll="scaling flat" when="has(threads, 'turquoise')">, closing wounds</say>
      <say roll="scaling flat" when="has(threads, 'black') or has(threads, 'red') or has(threads, 'amber') or has(threads, 'blue')">
        , harming whoever it touches
      </say>
    </clause>
    <stop/>
    <clause id="duration" of="weave.form">
      <say when="minutes > 0">It lasts {minutes} {minutes|minute|minutes}.</say>
      <say when="rounds > 1">It lasts {rounds} rounds.</say>
      <say when="minutes > 0">It lasts a while.</say>
      <say when="rounds > 1">It soon fades.</say>
    </clause>
    <clause id="rider" of="weave.extra_wp">
      <say when="weave.extra_wp > 0">It carries a further effect.</say>
    </clause>
    <clause id="shape" of="weave.shape">
      <say when="weave.shape ≠ 'ring'">It looks like {meaning(weave.shape)}.</say>
    </clause>
    <clause id="trigger" threads="trigger">
      <say>It waits on a trigger of {stuff(t)}: when {cue(t)}, {sequel(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}, until {cue(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}; then {sequel(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}.</say>
    </clause>
    <name><say>{t} {weave.form}</say></name>
  </sentence>

  <!-- ===== Rulings ===== -->

  <ruling label="Risk does not shrink a spell" on="saving cost" when="scene.at_risk">
    Casting at risk lowers the cost by 1, and leaves the size as it was.
  </ruling>
  <ruling label="One HP for one WP" on="in_hand wp_after" when="scene.hp_to_wp > 0">
    Hit points turn into Weave Points one for one.
  </ruling>
  <ruling label="Falling short" on="short drain outcome" when="scene.take_frail">
    If becoming frail does not bring enough WP, the spell is not tried. Nothing is spent, and the WP gained are kept.
  </ruling>
  <ruling label="The die at 3 WP" on="sides amount" when="size = 3 and weave.roll = 'scaling'">
    Black Arrow’s table has no row for 3 WP. It rolls the die of any larger one.
  </ruling>
  <ruling label="All Scarlet drains" on="wp_after" when="has(threads, 'scarlet')">
    Scarlet Hand’s rule serves the whole colour: what a spell rolls against a wounded, living target is gained as WP,
    even above a full pool.
  </ruling>
  <ruling label="The weaver takes the backlash" on="backlash_hp" when="scene.at_risk">
    The GM may share a backlash out. From one cast to the next, all of it is counted against the caster’s HP.
  </ruling>
  <ruling label="Unknown spells">Anyone may try a spell that they have not been granted, at no penalty.</ruling>

  <!-- ===== Reference ===== -->

  <wording id="lasting" of="f: forms">
    <say when="f.minutes > 0">{f.minutes} min for each WP</say>
    <say when="f.rounds > 0 and f.fixed_rounds > 0">{f.fixed_rounds} + {f.rounds} rounds for each WP</say>
    <say when="f.rounds > 0">{f.rounds} {f.rounds|round|rounds} for each WP</say>
    <say>{f.fixed_rounds} {f.fixed_rounds|round|rounds}</say>
  </wording>
  <wording id="measures" of="f: forms">
    <say when="f.range = 0 and f.diameter = 0">{f}: touch; {lasting(f)}.</say>
    <say when="f.range = 0">{f}: touch, {f.diameter} ft across; {lasting(f)}.</say>
    <say when="f.diameter = 0">{f}: {f.range} ft; {lasting(f)}.</say>
    <say>{f}: {f.range} ft, {f.diameter} ft across; {lasting(f)}.</say>
  </wording>

  <reference label="Spells" summary="true">
    <say when="house.colours = 1">A spell is one colour in one form.</say>
    <say when="house.colours > 1">
      A spell is up to {house.colours} colours in one form, and their WP add up to its size.
    </say>
    <say>
      The colour says what it does: Amber warms, Black hurts, Blue chills, Night darkens, Quartz works on other threads,
      Red burns, Scarlet drains, Silver fences, Turquoise heals and White shines. The form sets its range, size and
      duration. Casting takes a main action, and a Hut takes two.
    </say>
  </reference>
  <reference label="Forms" summary="true">
    <say>Range and diameter are for each WP.</say>
    <say>{measures('arrow')}</say>
    <say>{measures('ball')}</say>
    <say>{measures('disk')}</say>
    <say>{measures('finger')}</say>
    <say>{measures('hand')}</say>
    <say>{measures('hut')}</say>
    <say>{measures('pole')}</say>
    <say>{measures('shield')}</say>
    <say>{measures('tunnel')}</say>
    <say>{measures('well')}</say>
  </reference>
  <reference label="Weave Points" summary="true">
    A night’s rest gives WP equal to level + level × the best of the INT, WIS and CHA modifiers. Choose how many to
    spend, at least 1, just before casting. They are spent whether the spell works or not.
  </reference>
  <reference label="The check" summary="true">
    <say>
      Roll 2d6 + Magic + the INT, WIS or CHA modifier, for {house.difficulty} or more. Within a scene the same attribute
      cannot serve twice in a row. A spell that rolls for effect adds Magic to 1d6, or if it scales, to
      1d{scaling['small'].sides} up to {scaling['small'].up_to} WP, 1d{scaling['middling'].sides} up to
      {scaling['middling'].up_to} and 1d{scaling['large'].sides} beyond.
    </say>
  </reference>
  <reference label="When the WP run out" summary="true">
    A weaver may turn HP into WP in an instant, keeping at least 1 HP, or become frail to gain 1d6 WP plus their best
    modifier. Scarlet turns what it drains from a wounded creature into WP.
  </reference>
  <reference label="Casting at risk" summary="true">
    <say>The spell costs 1 WP less, but never under 1. A double 1 then fails and costs 1d6 HP.</say>
    <say when="not house.shared_backlash">
      The GM may share that out: the caster bears at least 1, in HP or WP, and the rest comes in HP from anyone within 5
      feet.
    </say>
    <say when="house.shared_backlash">The caster loses 1 of them, and the rest come from anyone within 5 feet.</say>
  </reference>
  <reference label="Learning spells" summary="true">
    A weaver starts with one or two spells and knows about two a level. The GM grants or lends them, usually one step
    from a known spell: the same colour in a new form, or the same form in a new colour.
  </reference>
  <reference label="Seeing threads">
    Weavers see only their own threads, and some not even those. Quartz shows the threads of others. For 1 extra WP
    every weaver present sees them too, as does anyone else who passes a WIS/Magic check at difficulty 8, unless the GM
    rules them blind to threads.
  </reference>
  <reference label="The gift">
    Few have it, it does not run in families, and most who have it hide it. Weavers of different lands still agree on
    the colours and forms. Travellers say that more of both are known in Constantinople and the Caliphate.
  </reference>

  <!-- ===== The hundred spells. Twelve are the author's; the rest are suggestions. ===== -->

  <combination of="amber" form="arrow" line="A dart of heat">
    Deals 1d3 damage unless the target makes a Physical save, and lights what burns easily.
  </combination>
  <combination of="amber" form="ball" line="A boiling globe">
    Brings water to the boil.
  </combination>
  <combination of="amber" form="disk" line="Warm ground" suggested="true">
    Melts the snow from a circle and keeps it warm to sit on.
  </combination>
  <combination of="amber" form="finger" line="A hot point" suggested="true">
    Melts a wax seal, sears a cut or brands a mark.
  </combination>
  <combination of="amber" form="hand" line="A warming touch" suggested="true">
    Thaws a frozen limb, or heats a stone for the bed.
  </combination>
  <combination of="amber" form="hut" line="A room of summer" suggested="true">
    Those inside are warm in any frost.
  </combination>
  <combination of="amber" form="pole" line="A rod of heat" suggested="true">
    Cuts a narrow path through ice or drifted snow.
  </combination>
  <combination of="amber" form="shield" line="A guard against cold" suggested="true">
    Turns aside a freezing wind or a Blue spell.
  </combination>
  <combination of="amber" form="tunnel" line="A hot wind" suggested="true">
    Clears a long lane of fog, frost and snow.
  </combination>
  <combination of="amber" form="well" line="A rising heat" suggested="true">
    An updraught that lifts smoke, or melts a shaft through ice.
  </combination>

  <combination of="black" form="arrow" line="Pain, sent far">
    Strikes one target for the scaling die of its WP, plus Magic.
  </combination>
  <combination of="black" form="ball" line="A roaming ache" suggested="true">
    Hurts whoever it passes through as the weaver steers it.
  </combination>
  <combination of="black" form="disk" line="Ground that bites" suggested="true">
    Hurts anyone who steps on it.
  </combination>
  <combination of="black" form="finger" line="A sting" suggested="true">
    One jab of pain, enough to open a fist or wake a sleeper.
  </combination>
  <combination of="black" form="hand" line="A wounding grip" suggested="true">
    Deals damage through any armour, and leaves no mark.
  </combination>
  <combination of="black" form="hut" line="A house of pain" suggested="true">
    Hurts whoever crosses its wall, going in or out.
  </combination>
  <combination of="black" form="pole" line="An unseen spear" suggested="true">
    Wounds a foe who thought they were out of reach.
  </combination>
  <combination of="black" form="shield" line="A wall that bites">
    Stands in mid-air with (1d6 + Magic) × WP hit points. Whoever crosses it takes 1d6 damage, and the shield loses as
    much. More WP mend it.
  </combination>
  <combination of="black" form="tunnel" line="A lane of agony" suggested="true">
    Hurts everyone along a road, a bridge or a hall.
  </combination>
  <combination of="black" form="well" line="A pillar of pain" suggested="true">
    Hurts all above and below one spot, on any floor.
  </combination>

  <combination of="blue" form="arrow" line="A dart of frost" suggested="true">
    Numbs one target, or snuffs a distant torch.
  </combination>
  <combination of="blue" form="ball" line="A drifting chill" suggested="true">
    Puts out small fires and frosts whatever it touches.
  </combination>
  <combination of="blue" form="disk" line="Cold on the floor">
    Unseen where the floor is dry. Where it is damp, it makes ice that is slippery or that sticks.
  </combination>
  <combination of="blue" form="finger" line="A point of frost" suggested="true">
    Cools a burn, or chills a wet lock until it cracks.
  </combination>
  <combination of="blue" form="hand" line="A freezing touch" suggested="true">
    Breaks a fever, or keeps meat from turning.
  </combination>
  <combination of="blue" form="hut" line="A room of winter" suggested="true">
    Those inside stay cool, even in a burning hall.
  </combination>
  <combination of="blue" form="pole" line="A rod of cold" suggested="true">
    Freezes a narrow footbridge across a stream.
  </combination>
  <combination of="blue" form="shield" line="A guard against heat" suggested="true">
    Turns aside flame, steam and Amber or Red spells.
  </combination>
  <combination of="blue" form="tunnel" line="A cold road" suggested="true">
    Opens a way through fire, or lays ice across a river.
  </combination>
  <combination of="blue" form="well" line="A frozen shaft" suggested="true">
    Plugs a spring, or chokes the fire under a chimney.
  </combination>

  <combination of="night" form="arrow" line="A dart of dark" suggested="true">
    Blinds one target, or hides one lamp.
  </combination>
  <combination of="night" form="ball" line="A globe that swallows light">
    Swallows the light inside it. Placing it over a creature’s eyes takes a DEX/Shoot check at 6.
  </combination>
  <combination of="night" form="disk" line="A pool of shadow" suggested="true">
    Hides what lies flat in it, or passes for a pit.
  </combination>
  <combination of="night" form="finger" line="A smudge" suggested="true">
    Blots out one word, one spark or one keyhole.
  </combination>
  <combination of="night" form="hand" line="A blinding touch" suggested="true">
    Takes a creature’s sight for a moment.
  </combination>
  <combination of="night" form="hut" line="A room of midnight" suggested="true">
    Nobody sees in, and no firelight gets out.
  </combination>
  <combination of="night" form="pole" line="A bar of shadow" suggested="true">
    Swept along a wall, it dims each torch in turn.
  </combination>
  <combination of="night" form="shield" line="A cloak of dusk" suggested="true">
    Hides the weaver from one side, and swallows glare.
  </combination>
  <combination of="night" form="tunnel" line="A dark road" suggested="true">
    A band can cross open ground in it unseen.
  </combination>
  <combination of="night" form="well" line="A pillar of dark" suggested="true">
    Hides a climb, or blinds the watch on a tower.
  </combination>

  <combination of="quartz" form="arrow" line="A seeking dart" suggested="true">
    Shows the threads on one distant target.
  </combination>
  <combination of="quartz" form="ball" line="Shows the threads of others">
    Outlines other weavers’ threads inside it, in their colours. For 1 extra WP other weavers see them too.
  </combination>
  <combination of="quartz" form="disk" line="A telltale floor" suggested="true">
    Glimmers when a weave is carried across it.
  </combination>
  <combination of="quartz" form="finger" line="Picks at a thread" suggested="true">
    Tells one thread’s colour and age, or teases it loose.
  </combination>
  <combination of="quartz" form="hand" line="Feels for the gift" suggested="true">
    Tells whether a person weaves, or has been woven upon.
  </combination>
  <combination of="quartz" form="hut" line="A room with no secrets" suggested="true">
    Every thread inside is seen, and none from outside.
  </combination>
  <combination of="quartz" form="pole" line="A dowsing rod" suggested="true">
    Snags on any weave that it is swept through.
  </combination>
  <combination of="quartz" form="shield" line="A guard against weaves" suggested="true">
    Tangles the threads of a spell that strikes it.
  </combination>
  <combination of="quartz" form="tunnel" line="Follows a thread" suggested="true">
    Shows the weaves along a road, and which way their maker went.
  </combination>
  <combination of="quartz" form="well" line="Sounds the depths" suggested="true">
    Shows weaves buried below or hung above.
  </combination>

  <combination of="red" form="arrow" line="A dart of flame" suggested="true">
    Burns one target, or lights distant thatch.
  </combination>
  <combination of="red" form="ball" line="A rolling fire" suggested="true">
    Sets light to whatever the weaver steers it into.
  </combination>
  <combination of="red" form="disk" line="A bed of coals" suggested="true">
    A fire that needs no fuel, to cook on or to bar a gate.
  </combination>
  <combination of="red" form="finger" line="A flame at the fingertip">
    A small flame burns at the tip of the weaver’s finger.
  </combination>
  <combination of="red" form="hand" line="A burning grip" suggested="true">
    Scorches a foe, or sets a door alight.
  </combination>
  <combination of="red" form="hut" line="A house of flame" suggested="true">
    A burning wall around those inside.
  </combination>
  <combination of="red" form="pole" line="A lance of fire" suggested="true">
    A jet of flame, thrust like a spear.
  </combination>
  <combination of="red" form="shield" line="A burning guard" suggested="true">
    Keeps beasts back and burns arrows from the air.
  </combination>
  <combination of="red" form="tunnel" line="Dragon’s breath" suggested="true">
    Fills a long lane with fire.
  </combination>
  <combination of="red" form="well" line="A pillar of fire" suggested="true">
    A beacon seen for miles, and death to stand in.
  </combination>

  <combination of="scarlet" form="arrow" line="A leech, sent far" suggested="true">
    Drains one distant, wounded creature, for WP.
  </combination>
  <combination of="scarlet" form="ball" line="A hungry globe" suggested="true">
    Drifts to a wounded creature and drains it, for WP.
  </combination>
  <combination of="scarlet" form="disk" line="Thirsty ground" suggested="true">
    Drains the wounded who lie on it, for WP.
  </combination>
  <combination of="scarlet" form="finger" line="A sip" suggested="true">
    Drains a little through a scratch, almost unfelt.
  </combination>
  <combination of="scarlet" form="hand" line="Life, drawn through a wound">
    Laid on a living creature’s wound, it deals 1d6 + Magic damage and gives the weaver as many WP.
  </combination>
  <combination of="scarlet" form="hut" line="A house that feeds" suggested="true">
    Drains a wounded creature shut inside, for WP.
  </combination>
  <combination of="scarlet" form="pole" line="A long straw" suggested="true">
    Drains a wounded foe from beyond a sword’s reach.
  </combination>
  <combination of="scarlet" form="shield" line="A thirsty guard" suggested="true">
    Drains a wounded foe who strikes it.
  </combination>
  <combination of="scarlet" form="tunnel" line="A river of life" suggested="true">
    Draws on the wounded along a line of battle.
  </combination>
  <combination of="scarlet" form="well" line="A deep draught" suggested="true">
    Drains the wounded in a pit below or a loft above.
  </combination>

  <combination of="silver" form="arrow" line="A pin" suggested="true">
    Holds one distant door shut, or one foe in place.
  </combination>
  <combination of="silver" form="ball" line="A little cage" suggested="true">
    Shuts in something small, and carries it along.
  </combination>
  <combination of="silver" form="disk" line="A floor from nothing" suggested="true">
    Covers a pit or a bog firmly enough to walk on.
  </combination>
  <combination of="silver" form="finger" line="A wedge" suggested="true">
    Stops one latch or one hinge for a moment.
  </combination>
  <combination of="silver" form="hand" line="A catch" suggested="true">
    Stops one blow, or one falling stone.
  </combination>
  <combination of="silver" form="hut" line="A shelter while it holds">
    Has (1d8 + Magic) × WP hit points, and wholly protects those inside while any are left. 1 WP more adds 1d8 + Magic.
  </combination>
  <combination of="silver" form="pole" line="A barrier" suggested="true">
    Bars a doorway, or holds a charging foe at bay.
  </combination>
  <combination of="silver" form="shield" line="A shield that weighs nothing" suggested="true">
    Turns blows and arrows as a broad shield does.
  </combination>
  <combination of="silver" form="tunnel" line="A covered way" suggested="true">
    A safe passage under arrows, or through water.
  </combination>
  <combination of="silver" form="well" line="A ring fence" suggested="true">
    Pens a creature, or holds back the walls of a shaft.
  </combination>

  <combination of="turquoise" form="arrow" line="Help, sent far" suggested="true">
    Heals one friend across a battlefield.
  </combination>
  <combination of="turquoise" form="ball" line="A drifting balm" suggested="true">
    Heals the one that the weaver steers it to.
  </combination>
  <combination of="turquoise" form="disk" line="A sickbed" suggested="true">
    Those who lie on it stop bleeding and rest easy.
  </combination>
  <combination of="turquoise" form="finger" line="A stitch" suggested="true">
    Closes one cut, or draws a thorn or a toothache.
  </combination>
  <combination of="turquoise" form="hand" line="The healing touch" suggested="true">
    Restores HP to the creature touched.
  </combination>
  <combination of="turquoise" form="hut" line="A house of healing" suggested="true">
    Tends everyone inside at once.
  </combination>
  <combination of="turquoise" form="pole" line="A healing staff">
    Restores 1d3 + Magic HP to all that it touches, and stabilises the mortally wounded.
  </combination>
  <combination of="turquoise" form="shield" line="A guard against sickness" suggested="true">
    Keeps off plague air, venom and Black spells.
  </combination>
  <combination of="turquoise" form="tunnel" line="A healing wind" suggested="true">
    Steadies everyone along a shield wall.
  </combination>
  <combination of="turquoise" form="well" line="A holy spring" suggested="true">
    Cleanses foul water, and soothes whoever stands in it.
  </combination>

  <combination of="white" form="arrow" line="A shooting star" suggested="true">
    Signals to friends, or marks one target in the dark.
  </combination>
  <combination of="white" form="ball" line="A wandering lantern" suggested="true">
    Lights the way ahead, wherever it is steered.
  </combination>
  <combination of="white" form="disk" line="A pool of moonlight" suggested="true">
    Lights a camp or a sickroom for a long while.
  </combination>
  <combination of="white" form="finger" line="A glint" suggested="true">
    Enough to read one line or find a keyhole.
  </combination>
  <combination of="white" form="hand" line="A flash" suggested="true">
    Dazzles a foe at arm’s length.
  </combination>
  <combination of="white" form="hut" line="A room of noon" suggested="true">
    Bright as day inside, with no shadow to hide in.
  </combination>
  <combination of="white" form="pole" line="A beam" suggested="true">
    One long look down a shaft or into a thicket.
  </combination>
  <combination of="white" form="shield" line="A picture in the air">
    Goes on showing, from both sides, the view at the moment of weaving, or serves as a mirror. For 1 extra WP it is a
    spotlight.
  </combination>
  <combination of="white" form="tunnel" line="A lit road" suggested="true">
    Shows the path over a marsh or into a harbour.
  </combination>
  <combination of="white" form="well" line="A pillar of light" suggested="true">
    A beacon by night, or a lamp for a whole mine shaft.
  </combination>

  <!-- ===== Lessons ===== -->

  <lesson id="lantern" label="Light the barrow">
    <task>It is dark under the hill. Weave a ball of light, for 1 WP.</task>
    <hint>A spell is a colour and a form. Choose the White spool, then the Ball.</hint>
    <rule>A spell is a colour, which says what it does, in a form, which says where.</rule>
    <goal label="The colour of light">has(threads, 'white')</goal>
    <goal label="A Ball, for 1 WP">weave.form = 'ball' and cost = 1 and not blocked</goal>
    <start><caster name="Wynn" wis="1"/><weave name="Lantern" form="finger"/></start>
    <solution><caster name="Wynn" wis="1"/><weave name="Lantern"><thread element="white"/></weave></solution>
  </lesson>

  <lesson id="far-bank" label="The far bank">
    <task>A raider stands 200 feet away. Hurt him, for no more than 3 WP.</task>
    <hint>Range is the form’s own, times the WP in the thread. One form flies much farther than the rest.</hint>
    <rule>Every measure of a form is multiplied by the WP put into it.</rule>
    <goal label="The colour of damage">has(threads, 'black')</goal>
    <goal label="Reaches 200 feet">range ≥ 200</goal>
    <goal label="Castable for 3 WP or less">cost ≤ 3 and not blocked</goal>
    <start>
      <caster name="Wynn" level="2" int="2" magic="1"/>
      <weave name="Over the River" roll="scaling"><thread element="black"/></weave>
    </start>
    <solution>
      <caster name="Wynn" level="2" int="2" magic="1"/>
      <weave name="Over the River" form="arrow" roll="scaling"><thread element="black" wp="3"/></weave>
    </solution>
  </lesson>

  <lesson id="twice" label="Never twice in a row">
    <task>Wynn has just cast with INT, and needs a shield now. Raise it at 70% or better.</task>
    <hint>The attribute is chosen in the scene. Of the two that are left, one is far better.</hint>
    <rule>The attribute that served last must wait for the next spell.</rule>
    <goal label="INT was used last">scene.last_attribute = 'int'</goal>
    <goal label="70% or better">chance(success) ≥ 0.7</goal>
    <start>
      <caster name="Wynn" level="2" int="2" wis="-1" cha="1" magic="1"/>
      <weave name="Silver Shield" form="shield"><thread element="silver"/></weave>
      <scene caster="Wynn" attribute="int" last_attribute="int"/>
    </start>
    <solution>
      <caster name="Wynn" level="2" int="2" wis="-1" cha="1" magic="1"/>
      <weave name="Silver Shield" form="shield"><thread element="silver"/></weave>
      <scene caster="Wynn" attribute="cha" last_attribute="int"/>
    </solution>
  </lesson>

  <lesson id="wolves" label="Wolves at the door">
    <task>The band needs a Silver Hut 20 feet across, and Wynn has 1 WP left. Keep 3 HP, and do not go frail.</task>
    <hint>In the scene, HP turn into WP one for one, and casting at risk saves one more.</hint>
    <rule>A weaver who is out of WP can pay in blood, or take a risk.</rule>
    <goal label="A Silver Hut, 20 feet across">has(threads, 'silver') and weave.form = 'hut' and diameter ≥ 20</goal>
    <goal label="Castable from 1 WP">caster.wp ≤ 1 and not blocked</goal>
    <goal label="3 HP kept, and not frail">caster.hp_left - scene.hp_to_wp ≥ 3 and not scene.take_frail</goal>
    <start>
      <caster name="Wynn" level="2" int="2" magic="1" wp="1" hp="5"/>
      <weave name="Silver Hut" form="hut"><thread element="silver"/></weave>
    </start>
    <solution>
      <caster name="Wynn" level="2" int="2" magic="1" wp="1" hp="5"/>
      <weave name="Silver Hut" form="hut"><thread element="silver" wp="4"/></weave>
      <scene caster="Wynn" at_risk="true" hp_to_wp="2"/>
    </solution>
  </lesson>

  <lesson id="leech" label="Something for nothing">
    <task>Wynn has 2 WP, and a wounded boar is 20 feet off. End with 3.5 WP on average, at no cost to himself.</task>
    <hint>Scarlet gains what it rolls, so it needs a roll for effect. Find a form that reaches so far for 1 WP.</hint>
    <rule>Scarlet turns the harm that it does into WP.</rule>
    <goal label="Reaches 20 feet">range ≥ 20</goal>
    <goal label="From 2 WP to 3.5 on average">caster.wp ≤ 2 and mean(wp_after) ≥ 3.5</goal>
    <goal label="No HP spent, and not frail">scene.hp_to_wp = 0 and not scene.take_frail</goal>
    <start>
      <caster name="Wynn" level="2" int="2" magic="1" wp="2"/>
      <weave name="Leech" form="hand"><thread element="black" wp="2"/></weave>
    </start>
    <solution>
      <caster name="Wynn" level="2" int="2" magic="1" wp="2"/>
      <weave name="Leech" roll="flat"><thread element="scarlet"/></weave>
    </solution>
  </lesson>

  <!-- Riddles -->

  <lesson id="boat" label="Darkness for a boat" riddle="true">
    <task>The boat must lie unseen under the bank for most of an hour. Hide it.</task>
    <hint>Night puts out sight, and the Disk lasts longest. Then put in more WP.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="has(threads, 'black')">Black is pain, not darkness. Your rowers would rather you knew that.</hint>
    <hint when="has(threads, 'white') or has(threads, 'red')">Now the archers can see you beautifully.</hint>
    <hint when="not has(threads, 'night')">The boat is as plain as ever. Which colour puts out sight?</hint>
    <hint when="minutes &lt; 40 and weave.form ≠ 'disk'">
      Dark enough, but this form is soon gone. Which one stays a long while?
    </hint>
    <hint when="minutes &lt; 40">The right form, but it fades too soon. Feed it.</hint>
    <rule>The form decides how long a spell stays, and each WP makes it stay longer.</rule>
    <goal label="Nobody can see in">has(threads, 'night')</goal>
    <goal label="It lasts long enough">minutes ≥ 40</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Wynn" level="3" int="2" magic="1"/>
      <weave name="Moonless Water"/>
    </start>
    <solution>
      <caster name="Wynn" level="3" int="2" magic="1"/>
      <weave name="Moonless Water" form="disk"><thread element="night" wp="4"/></weave>
    </solution>
  </lesson>
  <lesson id="blizzard" label="A night on the fell" riddle="true">
    <task>Snow is coming and there is no wood. Keep the shepherds from freezing, and set nothing alight.</task>
    <hint>Amber is warmth without flame. Give it a form that people can sit inside.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="has(threads, 'red')">Warm, certainly. So are their cloaks, which are on fire.</hint>
    <hint when="has(threads, 'blue')">They were cold enough already.</hint>
    <hint when="has(threads, 'silver')">That keeps the wolves out, but not the cold.</hint>
    <hint when="not has(threads, 'amber')">Their teeth still chatter. Which colour is warm?</hint>
    <hint when="weave.form ≠ 'hut'">The wind takes the warmth away. They need to be inside it.</hint>
    <rule>Neighbouring colours differ: Amber only warms, and Red sets alight.</rule>
    <goal label="Warm, with no flame">has(threads, 'amber')</goal>
    <goal label="They can shelter in it">weave.form = 'hut'</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Wynn" level="3" int="2" magic="1"/>
      <weave name="Shepherds’ Comfort"/>
    </start>
    <solution>
      <caster name="Wynn" level="3" int="2" magic="1"/>
      <weave name="Shepherds’ Comfort" form="hut"><thread element="amber"/></weave>
    </solution>
  </lesson>
  <lesson id="far-friend" label="A friend across the field" riddle="true">
    <task>Your brother has fallen a long bowshot away, and you cannot reach him. Close his wound from here.</task>
    <hint>Turquoise heals, and the Arrow flies farthest. Then put in more WP.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="has(threads, 'scarlet')">That would heal your pool, at his expense.</hint>
    <hint when="not has(threads, 'turquoise')">He is no better for that. Which colour heals?</hint>
    <hint when="range &lt; 300 and weave.form ≠ 'arrow'">
      It falls far short. A form does not care what it carries.
    </hint>
    <hint when="range &lt; 300">It lands in the grass between you. Feed it.</hint>
    <rule>Any colour can take any form. An Arrow carries healing as well as harm.</rule>
    <goal label="It closes wounds">has(threads, 'turquoise')</goal>
    <goal label="It reaches him">range ≥ 300</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Wynn" level="3" int="2" magic="1"/>
      <weave name="Far Mercy"/>
    </start>
    <solution>
      <caster name="Wynn" level="3" int="2" magic="1"/>
      <weave name="Far Mercy" form="arrow"><thread element="turquoise" wp="4"/></weave>
    </solution>
  </lesson>

  <!-- ===== Worked examples, which `heddle-cli check` runs ===== -->

  <example label="A level 2 weaver’s Black Arrow at 2 WP">
    <caster name="Weaver" level="2" int="2" magic="1"/>
    <weave name="Black Arrow" form="arrow" roll="scaling"><thread element="black" wp="2"/></weave>
    <expect value="6">wp_max</expect>
    <expect value="160">range</expect>
    <expect value="5">needed</expect>
    <expect value="30">36 × chance(success)</expect>
    <expect value="4.5">mean(amount) / chance(success)</expect>
  </example>

  <example label="Scarlet Hand at its worst wins back only its cost" dice="4 4 1">
    <caster name="Weaver" level="2" int="2"/>
    <weave name="Scarlet Hand" form="hand" roll="flat"><thread element="scarlet"/></weave>
    <expect value="1">amount</expect>
    <expect value="6">wp_after</expect>
  </example>

  <example label="Quartz Ball’s rider costs 1 WP and adds no size">
    <caster name="Weaver" level="2" int="2"/>
    <weave name="Quartz Ball" extra_wp="1"><thread element="quartz" wp="2"/></weave>
    <expect value="3">cost</expect>
    <expect value="2">diameter</expect>
    <expect value="60">range</expect>
  </example>

  <example label="A double 1 at risk fails even a master" dice="1 1 5">
    <caster name="Weaver" level="9" cha="2" magic="4"/>
    <weave name="Silver Hut" form="hut"><thread element="silver" wp="3"/></weave>
    <scene caster="Weaver" at_risk="true"/>
    <expect value="2">drain</expect>
    <expect value="15">diameter</expect>
    <expect>outcome = 'backlash'</expect>
    <expect value="5">backlash_hp</expect>
  </example>

  <example label="Frailty that falls short keeps its WP" dice="2">
    <caster name="Weaver" wis="1" wp="0"/>
    <weave name="Red Well" form="well"><thread element="red" wp="4"/></weave>
    <scene caster="Weaver" take_frail="true"/>
    <expect>outcome = 'short'</expect>
    <expect value="0">drain</expect>
    <expect value="3">wp_after</expect>
  </example>

  <!-- ===== Ready casters. A new grimoire starts with the first. ===== -->

  <casters>
    <caster name="Weaver" level="2" magic="1" int="2" wis="1" hp="8"/>
  </casters>
</rulebook>
