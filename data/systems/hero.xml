<?xml version="1.0" encoding="UTF-8"?>
<!-- Affinity caps what a wizard can draw, and the control roll caps how much of that can be used. -->
<rulebook version="1" id="hero" name="Elemental Affinities" game="Hero System 5e" credit="Dylan Zimmerman">
  <about>Draw Active Points from five elements, then roll 3d6 to see how much of them you can hold.</about>

  <element id="fire" label="Fire" colour="#f0592b" texture="sparks">Flame, light, heat and power.</element>
  <element id="earth" label="Earth" colour="#a9793f" texture="bars">Stone, metal, firmness and stability.</element>
  <element id="air" label="Air" colour="#b5e3e8" texture="dashes">Wind, change and inversion.</element>
  <element id="water" label="Water" colour="#2f7fe0" texture="waves">Flow, yielding and receptiveness.</element>
  <element id="spirit" label="Spirit" colour="#c08cf0" texture="diamonds">Minds, animation and magic itself.</element>

  <!-- ==================== Inputs ==================== -->

  <table id="effects" label="Effects"
         help="The price of one d6, of 2 STR of Telekinesis, or of Invisibility. A Killing Attack goes by thirds of a die.">
    <column id="points" label="Price" unit="AP" min="1" max="100"/>
    <row id="none" label="No set effect" points="1">plain Active Points</row>
    <row id="blast" label="Blast" points="5">normal damage at range</row>
    <row id="killing" label="Killing Attack" points="15">damage meant to kill</row>
    <row id="flash" label="Flash" points="5">dazzles a sense</row>
    <row id="entangle" label="Entangle" points="10">holds a target fast</row>
    <row id="drain" label="Drain" points="10">saps a characteristic or a power</row>
    <row id="dispel" label="Dispel" points="3">ends another power</row>
    <row id="healing" label="Healing" points="10">restores BODY and STUN</row>
    <row id="mind-control" label="Mind Control" points="5">commands a creature</row>
    <row id="invisibility" label="Invisibility" points="20">hides from sight</row>
    <row id="telekinesis" label="Telekinesis" points="3">moves things from afar</row>
  </table>

  <fields of="house" label="Prices">
    <number id="points_per_level" label="Points per level" min="1" max="50" default="10"
            help="What one level of affinity can draw."/>
    <number id="points_per_end" label="Points per END" min="1" max="50" default="5"
            help="The write-up charges 1 END for 5 points, twice Hero’s usual rate."/>
    <number id="real_per_margin" label="Real per point of margin" min="1" max="50" default="10"
            help="What each point by which the control roll is made allows."/>
  </fields>
  <fields of="house" label="Gentler readings">
    <flag id="margin_adds" label="Margin adds to a bare success"
          help="A roll made by 1 allows 20 Real and not 10, and so on up."/>
    <flag id="thickest_only" label="Only the thickest thread hinders"
          help="The control roll loses the levels of one thread, not of all of them."/>
  </fields>

  <fields of="caster" label="Characteristics">
    <number id="ego" label="Ego" min="1" max="40" default="10" lever="raise"
            help="Every control roll starts at 9 + Ego ÷ 5.">
      <meaning value="1">weak-willed</meaning>
      <meaning value="8">ordinary</meaning>
      <meaning value="13">resolute</meaning>
      <meaning value="18">iron-willed</meaning>
      <meaning value="23">legendary</meaning>
      <meaning value="31">superhuman</meaning>
    </number>
    <number id="end_max" label="Full END" min="1" max="200" default="20" help="Endurance when rested."/>
  </fields>
  <fields of="caster" label="Condition">
    <number id="end" label="END" condition="true" min="0" max="200" default="me.end_max" at-most="me.end_max" soft-max="true"
            gauge="true" lever="raise" help="Endurance left. A weave is paid for whatever the roll."/>
    <flag id="shielded" label="Shielded" condition="true" lever="lower"
          help="Another wizard has cut this one off from the elements."/>
  </fields>

  <fields of="element" label="Elements">
    <number id="affinity" label="Affinity" min="0" max="10" default="0" lever="raise"
            help="Raw power. Each level lets a thread carry more Active Points.">
      <meaning value="0">no gift</meaning>
      <meaning value="1">a trace</meaning>
      <meaning value="2">modest</meaning>
      <meaning value="3">capable</meaning>
      <meaning value="5">strong</meaning>
      <meaning value="7">a great wizard’s</meaning>
      <meaning value="9">almost unheard of</meaning>
      <meaning value="10">the human limit</meaning>
    </number>
    <number id="training" label="Training" min="0" max="20" default="0" lever="raise"
            help="Levels bought above the base roll, at 2 points each.">
      <meaning value="0">the base roll</meaning>
      <meaning value="1">practised</meaning>
      <meaning value="3">skilled</meaning>
      <meaning value="6">masterly</meaning>
      <meaning value="10">a life’s work</meaning>
    </number>
  </fields>

  <fields of="weave" label="Power">
    <choice id="effect" label="Effect" from="effects" default="none"
            help="Reads the Active Points as dice, and moves each thread one step of the effect at a time."/>
  </fields>

  <list id="limitations" of="weave" item="limitation" label="Limitations" item-label="Limitation"
        help="They lower the Real Cost, so that a poorer roll gives the full effect. END stays the same.">
    <number id="value" label="Value" min="0.25" max="2" step="0.25" default="0.25" lever="raise">
      <meaning value="0.25">−¼, a nuisance</meaning>
      <meaning value="0.5">−½, a hindrance</meaning>
      <meaning value="0.75">−¾, a serious hindrance</meaning>
      <meaning value="1">−1, half its use gone</meaning>
      <meaning value="1.25">more than half its use gone</meaning>
      <meaning value="2">−2, almost all its use gone</meaning>
    </number>
    <preset label="Gestures" value="0.25">needs a free hand</preset>
    <preset label="Incantations" value="0.25">needs a clear voice</preset>
    <preset label="Beam" value="0.25">cannot be spread or softened</preset>
    <preset label="Limited Range" value="0.25">reaches only a short way</preset>
    <preset label="No Range" value="0.5">works by touch</preset>
    <preset label="Restrainable" value="0.5">stopped by a grab or bonds</preset>
    <preset label="Concentration (½ DCV)" value="0.25">easier to hit while weaving</preset>
    <preset label="Concentration (0 DCV)" value="0.5">defenceless while weaving</preset>
    <preset label="Focus (hidden, worn)" value="0.25">hard to notice and hard to take</preset>
    <preset label="Focus (obvious, worn)" value="0.5">plain to see but hard to take</preset>
    <preset label="Focus (obvious, held)" value="1">can be knocked from the hand</preset>
    <preset label="Extra Time (Full Phase)" value="0.5">no moving in the same Phase</preset>
    <preset label="Extra Time (Extra Phase)" value="0.75">takes two Phases</preset>
    <preset label="Extra Time (1 Turn)" value="1.25">takes twelve seconds</preset>
    <preset label="Side Effects (minor)" value="0.25">a failure stings</preset>
    <preset label="Side Effects (major)" value="0.5">a failure wounds</preset>
    <preset label="Side Effects (extreme)" value="1">a failure can kill</preset>
  </list>

  <fields of="thread">
    <number id="active" label="Active Points" min="1" max="100" default="10" lever="lower"
            snap="if weave.effect = 'invisibility' then 5 else least"
            help="Each level of affinity that a thread uses is −1 on the control roll.">
      <meaning element="fire" value="1">a lantern</meaning>
      <meaning element="fire" value="11">a hearth</meaning>
      <meaning element="fire" value="21">a bonfire</meaning>
      <meaning element="fire" value="41">a furnace</meaning>
      <meaning element="fire" value="61">a firestorm</meaning>
      <meaning element="earth" value="1">a stone</meaning>
      <meaning element="earth" value="11">an anvil</meaning>
      <meaning element="earth" value="21">a boulder</meaning>
      <meaning element="earth" value="41">a rampart</meaning>
      <meaning element="earth" value="61">a landslide</meaning>
      <meaning element="air" value="1">a breeze</meaning>
      <meaning element="air" value="11">a gust</meaning>
      <meaning element="air" value="21">a gale</meaning>
      <meaning element="air" value="41">a storm</meaning>
      <meaning element="air" value="61">a whirlwind</meaning>
      <meaning element="water" value="1">a trickle</meaning>
      <meaning element="water" value="11">a stream</meaning>
      <meaning element="water" value="21">a torrent</meaning>
      <meaning element="water" value="41">a breaker</meaning>
      <meaning element="water" value="61">a flood</meaning>
      <meaning element="spirit" value="1">a whisper</meaning>
      <meaning element="spirit" value="11">an urging</meaning>
      <meaning element="spirit" value="21">a command</meaning>
      <meaning element="spirit" value="41">a binding</meaning>
      <meaning element="spirit" value="61">dominion</meaning>
    </number>
  </fields>

  <fields of="scene" label="Circumstances">
    <number id="modifier" label="Skill modifier" min="-10" max="10" default="0"
            help="What the GM adds to the control roll, as to any skill roll.">
      <meaning value="-10">all but hopeless</meaning>
      <meaning value="-5">dreadful conditions</meaning>
      <meaning value="-2">poor conditions</meaning>
      <meaning value="0">ordinary conditions</meaning>
      <meaning value="1">good conditions</meaning>
      <meaning value="3">ideal conditions</meaning>
    </number>
  </fields>

  <!-- ==================== Arithmetic ==================== -->

  <!-- Hero cuts to one decimal place and rounds .5 down, so only .6 and over go up. -->
  <function id="hero_round" of="x" label="{x}, rounded the Hero way">max(1, floor(x + 0.4))</function>
  <function id="levels" of="points" label="the affinity used by {points}">
    ceil(points / house.points_per_level)
  </function>
  <function id="skill" of="e: elements" label="the skill in {e}">base_roll + caster[e].training</function>
  <function id="allowed" of="margin" label="the Real Cost allowed by a margin of {margin}">
    house.real_per_margin * max(1, margin + house.margin_adds)
  </function>
  <function id="affinity_price" of="level" label="the price of {level}">level * (level + 1) / 2</function>
  <function id="skill_price" of="e: elements" label="the price of the skill in {e}">
    if caster[e].affinity + caster[e].training > 0 then 3 + 2 * caster[e].training else 0
  </function>
  <!-- The first quarter at which the Real Cost rounds down to the allowance. -->
  <function id="limits_for" of="points, real" label="the least limitations that bring {points} down to {real}">
    max(0, floor(4 * points / (real + 0.6)) / 4 - 0.75)
  </function>
  <function id="units" of="points" label="the dice bought by {points}">floor(points / weave.effect.points)</function>

  <!-- A Killing Attack goes by thirds of a die: 1 pip, ½d6, 1d6, 1d6+1. -->
  <function id="thirds" of="points" label="the thirds of a die left over from {points}">
    if weave.effect = 'killing' then floor(3 * points / weave.effect.points) - 3 * units(points) else 0
  </function>
  <wording id="dice_for" of="points">
    <say when="thirds(points) = 0">{units(points)}d6</say>
    <say when="units(points) = 0 and thirds(points) = 1">1 pip</say>
    <say when="units(points) = 0">½d6</say>
    <say when="thirds(points) = 1">{units(points)}d6+1</say>
    <say>{units(points)}½d6</say>
  </wording>

  <figure id="least" label="Least of the effect" unit="AP" help="Fewer Active Points than this achieve nothing.">
    if weave.effect = 'killing' then ceil(weave.effect.points / 3) else weave.effect.points
  </figure>
  <figure id="cost" label="Active Points" unit="AP" help="All that the threads draw.">
    sum(t in threads: t.active)
  </figure>
  <figure id="limited" label="Limitations">sum(l in limitations: l.value)</figure>
  <figure id="real_cost" label="Real Cost" public="true" help="What the control roll must cover.">
    hero_round(cost / (1 + limited))
  </figure>
  <figure id="drain" label="END cost" unit="END" help="Paid in full, whatever the roll.">
    hero_round(cost / house.points_per_end)
  </figure>

  <figure id="base_roll" label="Base roll">9 + round(caster.ego / 5)</figure>
  <figure id="control" label="Skill" help="The lowest skill among the weave’s elements.">
    base_roll + min(t in threads: caster[t.element].training)
  </figure>
  <figure id="levels_used" label="Affinity used"
          help="Each level of affinity that the weave draws on is −1 on the roll.">
    if house.thickest_only then max(t in threads: levels(t.active)) else sum(t in threads: levels(t.active))
  </figure>
  <figure id="target" label="Target" public="true" help="The weave works on this or less, on 3d6.">
    control - levels_used + scene.modifier
  </figure>
  <figure id="made_on" label="Highest roll that is made" help="A 3 always makes the roll, and an 18 never does.">
    clamp(target, 3, 17)
  </figure>
  <figure id="first_step" label="First step that is enough" help="The least allowance that buys any of the effect.">
    min(steps, ceil(least / (house.real_per_margin * (1 + limited))))
  </figure>
  <figure id="works_on" label="Highest roll that works" help="Under 3, no roll is good enough.">
    if least > cost then 0 else worst_for(max(1, first_step))
  </figure>

  <figure id="affinity_points" label="Points in affinities" public="true"
          help="Each level costs its own number: 1, then 2, then 3.">
    sum(e in elements: affinity_price(caster[e].affinity))
  </figure>
  <figure id="skill_points" label="Points in skills" help="3 for each element’s skill, then 2 a level.">
    sum(e in elements: skill_price(e))
  </figure>

  <figure id="margin_needed" label="Margin needed" help="How far under the target covers the whole Real Cost.">
    if real_cost ≤ house.real_per_margin then 0 else ceil(real_cost / house.real_per_margin) - house.margin_adds
  </figure>
  <figure id="full_on" label="Roll for full effect" help="Under 3, no roll is good enough.">
    if least > cost then 0 else if margin_needed = 0 then made_on else min(17, target - margin_needed)
  </figure>
  <figure id="bare_limits" label="Limitations for a bare success"
          help="With this much in limitations, every success has its full effect.">
    limits_for(cost, house.real_per_margin)
  </figure>

  <!-- ==================== The cast ==================== -->

  <roll id="rolled" label="Control roll">
    dice(3, 6)
    <story when="rolled = 18">18 always fails</story>
    <story when="rolled > made_on">{rolled} against {target}: missed by {rolled - target}</story>
    <story when="rolled > target">3 always makes it</story>
    <story when="rolled = target">{rolled} against {target}: made exactly</story>
    <story>{rolled} against {target}: made by {target - rolled}</story>
  </roll>
  <figure id="allowance" label="Real Cost allowed"
          help="The further under the target you roll, the more of the weave you hold.">
    if rolled ≤ made_on then allowed(target - rolled) else 0
    <story when="allowance > 0">{allowance} Real, of the {real_cost} that the weave needs</story>
  </figure>
  <figure id="held" label="Held" unit="AP" help="The Active Points that the roll keeps under control.">
    if allowance ≥ real_cost then cost else min(cost, floor(allowance * (1 + limited)))
  </figure>
  <figure id="delivered" label="Delivered" worth="extent" unit="AP" public="true" help="The Active Points that take effect.">
    if held ≥ least then held else 0
    <story when="delivered = 0 and held > 0">Nothing: {held} Active Points, where {weave.effect} takes {least}</story>
    <story when="delivered = 0">Nothing: all {cost} Active Points are lost</story>
    <story when="in_dice">{delivered} of {cost} Active Points: {dice_for(delivered)} {weave.effect}</story>
    <story>{delivered} of {cost} Active Points</story>
  </figure>
  <figure id="in_dice" label="The effect is in dice">
    weave.effect ≠ 'none' and weave.effect ≠ 'invisibility' and weave.effect ≠ 'telekinesis'
  </figure>

  <outcome id="full" label="In full" tone="good" success="true" beside="in full"
           when="allowance ≥ real_cost and delivered > 0">
    Every point drawn takes effect.
  </outcome>
  <outcome id="reduced" label="Reduced" tone="fair" success="true" when="delivered > 0">
    It works, but weaker than it was drawn. The END is paid for all of it.
  </outcome>
  <outcome id="failed" label="Failed" tone="dim">The threads slip away, and the END is spent all the same.</outcome>

  <required for="t in threads" have="caster[t.element].affinity" most="10">levels(t.active)</required>

  <blocker id="affinity" for="t in threads" when="levels(t.active) > caster[t.element].affinity">
    Needs {t.element} affinity {levels(t.active)}
  </blocker>
  <blocker id="endurance" when="drain > caster.end">Needs {drain} END, with {caster.end} left</blocker>
  <blocker id="shielded" when="caster.shielded">Shielded from the elements</blocker>

  <advice id="unknown" when="cost > 0 and not known">
    Not a weave that {caster} knows. Improvising is dangerous, so the GM may add a risk.
  </advice>
  <advice id="never-full" when="not blocked and 3 > full_on and cost ≥ least">
    No roll gives the full effect. Draw less, or add limitations.
  </advice>
  <advice id="spare-points" when="in_dice and cost > least and cost > floor(cost / least) * least">
    Points left over after the last whole step: {cost - floor(cost / least) * least}.
  </advice>
  <advice id="too-faint" when="cost > 0 and least > cost">{weave.effect} takes at least {least} Active Points.</advice>

  <!-- What a weave achieves, for Balance. -->
  <figure id="harm" label="Damage classes" worth="effect" help="A die of Blast, or a third of one of Killing Attack.">
    if weave.effect = 'blast' then units(delivered)
    else if weave.effect = 'killing' then 3 * units(delivered) + thirds(delivered)
    else 0
  </figure>
  <figure id="healing" label="Dice of healing" worth="effect">if weave.effect = 'healing' then units(delivered) else 0</figure>

  <carry field="caster.end">caster.end - drain</carry>
  <rest field="caster.end"/>

  <!-- ==================== What is shown ==================== -->

  <plait strength="active" knots="limitations" thickness="1.5 * t.active / (t.active + 50)"
         strands="if count(threads) = 1 then 3 else if count(threads) ≤ 3 then 2 else 1" size="cost / (cost + 40)"
         frayed="levels(t.active) > caster[t.element].affinity" strained="drain > caster.end or 3 > full_on">
    <say>{t.active} · {meaning(t.active)}</say>
  </plait>

  <panel place="cost" label="Cost">
    <headline>{cost} AP</headline>
    <say when="count(threads) ≠ 1" tone="dim">{working(cost)}</say>
    <say label="{weave.effect}" when="in_dice and cost ≥ least">{dice_for(cost)}</say>
    <say label="{weave.effect}" when="weave.effect = 'telekinesis' and cost ≥ least">{2 * units(cost)} STR</say>
    <say label="Real Cost" why="real_cost" when="cost > 0 and limited = 0">{real_cost}</say>
    <say label="Real Cost, at −{limited}" why="real_cost" when="cost > 0 and limited > 0">{real_cost}</say>
  </panel>
  <panel place="required" label="Affinity" why="levels_used"/>
  <panel place="drain" label="Endurance">
    <headline when="cost = 0">0 END</headline>
    <headline>{drain} END</headline>
    <meter label="Left after it" share="(caster.end - drain) / caster.end_max" when="not blocked"
           tone="if caster.end ≥ 2 * drain then 'good' else 'poor'">
      <cell>{caster.end - drain} of {caster.end_max}</cell>
    </meter>
  </panel>
  <panel place="success" label="Control">
    <headline when="not blocked and 3 > works_on" tone="bad">{percent(chance(success))}</headline>
    <headline when="not blocked and full_on = works_on">{percent(chance(success))} in full</headline>
    <headline when="not blocked">{percent(chance(success))}, in full {percent(chance(outcome = 'full'))}</headline>
    <say label="Works on" why="target" when="cost > 0 and works_on = made_on">{works_on} or less</say>
    <say label="Works on" why="works_on" when="made_on > works_on and works_on ≥ 3">{works_on} or less</say>
    <say why="least" tone="bad" when="cost > 0 and 3 > works_on">No roll holds enough for {weave.effect}</say>
    <say label="In full on" why="full_on" when="cost > 0 and works_on > full_on and full_on ≥ 3">
      {full_on} or less
    </say>
  </panel>

  <!-- One row for each step of the allowance that a roll can reach and that falls short of the Real Cost. -->
  <function id="worst_for" of="step" label="the highest roll that reaches step {step}">
    if step = 1 then made_on else min(17, target - step + house.margin_adds)
  </function>
  <function id="best_for" of="step" label="the lowest roll that stays at step {step}">
    max(3, worst_for(step + 1) + 1)
  </function>
  <function id="points_at" of="step" label="the Active Points at step {step}">
    if step * house.real_per_margin ≥ real_cost then cost
    else min(cost, floor(step * house.real_per_margin * (1 + limited)))
  </function>
  <figure id="steps" label="Steps of allowance">min(50, ceil(real_cost / house.real_per_margin))</figure>

  <panel place="first" label="What the roll delivers" why="delivered" when="not blocked and works_on > full_on and works_on ≥ 3">
    <columns for="n in first_step..steps" why="delivered" tone="if n = steps then 'good' else 'plain'"
             when="worst_for(n) ≥ (if n = steps then 3 else best_for(n))"
             share="chance(allowance > 0 and delivered = points_at(n))">
      <cell when="n = steps">{worst_for(n)} or less</cell>
      <cell when="steps > n and worst_for(n) > best_for(n)">{best_for(n)}–{worst_for(n)}</cell>
      <cell when="steps > n and worst_for(n) = best_for(n)">{worst_for(n)}</cell>
      <cell>{points_at(n)} AP</cell>
      <cell when="in_dice">{dice_for(points_at(n))}</cell>
      <cell when="weave.effect = 'telekinesis'">{2 * units(points_at(n))} STR</cell>
      <cell>{percent(chance(allowance > 0 and delivered = points_at(n)))}</cell>
    </columns>
    <say why="bare_limits" tone="dim">At −{bare_limits} in limitations, any success is full.</say>
  </panel>

  <panel place="more" label="The control roll" why="target" when="cost > 0">
    <say for="t in threads" label="{t.element} skill">{skill(t.element)} or less</say>
    <say label="Affinity used" why="levels_used">−{levels_used}</say>
    <say label="Skill modifier" when="scene.modifier ≠ 0">{signed(scene.modifier)}</say>
    <say label="Target" why="target">{target}</say>
  </panel>
  <panel place="more" label="Active Points delivered" why="delivered" when="not blocked">
    <headline>{mean(delivered)}</headline>
    <chart of="delivered" tone="if value = 0 then 'dim' else if value ≥ cost then 'good' else 'fair'"/>
    <say label="For each END, on average">{mean(delivered) / drain} AP</say>
  </panel>

  <panel place="caster" label="Control">
    <say label="Base roll" why="base_roll">{base_roll} or less</say>
    <columns for="e in elements" label="{e}" when="caster[e].affinity > 0">
      <cell>{skill(e)} or less</cell>
      <cell>up to {caster[e].affinity * house.points_per_level} AP</cell>
    </columns>
  </panel>
  <panel place="caster" label="Character points">
    <headline>{affinity_points + skill_points}</headline>
    <say label="Affinities" why="affinity_points">{affinity_points}</say>
    <say label="Skills" why="skill_points">{skill_points}</say>
  </panel>

  <panel place="handout" label="Roll" why="target" when="cost > 0">
    <say when="3 > works_on">No roll holds enough for {weave.effect}</say>
    <say when="works_on ≥ 3 and full_on = works_on">Roll {works_on} or less on 3d6.</say>
    <say when="works_on > full_on and full_on ≥ 3">Roll {works_on} or less on 3d6; {full_on} or less in full.</say>
    <say when="works_on ≥ 3 and 3 > full_on">Roll {works_on} or less on 3d6; it never works in full.</say>
    <say when="works_on ≥ 3 and works_on > full_on">
      Real Cost {real_cost}. A bare success gives {points_at(first_step)} AP.
    </say>
    <say when="in_dice and cost ≥ least">In full: {dice_for(cost)} {weave.effect}.</say>
    <say when="weave.effect = 'telekinesis' and cost ≥ least">In full: {2 * units(cost)} STR {weave.effect}.</say>
  </panel>

  <panel place="veiled" label="Effort" when="cost > 0">
    <headline when="drain * 10 ≤ caster.end_max" tone="good">Light</headline>
    <headline when="drain * 4 ≤ caster.end_max" tone="fair">Tiring</headline>
    <headline when="drain * 2 ≤ caster.end_max" tone="poor">Taxing</headline>
    <headline tone="bad">Exhausting</headline>
  </panel>
  <panel place="veiled" label="Control">
    <headline when="blocked or 3 > works_on" tone="bad">Out of reach</headline>
    <headline when="works_on ≥ 14" tone="great">Almost sure</headline>
    <headline when="works_on ≥ 12" tone="good">Likely</headline>
    <headline when="works_on ≥ 10" tone="fair">Uncertain</headline>
    <headline when="works_on ≥ 8" tone="poor">Unlikely</headline>
    <headline tone="bad">Desperate</headline>
    <say when="not blocked and works_on ≥ 3 and full_on = works_on">If it works at all, it works in full.</say>
    <say when="not blocked and works_on > full_on and full_on ≥ 10">When it works, it mostly works in full.</say>
    <say when="not blocked and works_on > full_on and 10 > full_on">Expect it to come out weaker than drawn.</say>
  </panel>

  <!-- What “Why?” opens with -->

  <answer of="cost">
    <say when="count(threads) = 1">This weave draws {cost} Active Points, all in one thread.</say>
    <say when="count(threads) > 1">This weave draws {cost} Active Points: {working(cost)}.</say>
    <say when="in_dice and cost ≥ least">That buys {dice_for(cost)} of {weave.effect}.</say>
    <say when="weave.effect = 'telekinesis' and cost ≥ least">That buys {2 * units(cost)} STR of {weave.effect}.</say>
    <say when="least > cost">That is too little for {weave.effect}, which takes {least}.</say>
    <say when="limited > 0">Its limitations make it as easy to hold as a weave of {real_cost}.</say>
  </answer>
  <answer of="real_cost">
    <say when="limited = 0">With no limitations, the control roll has to cover all {real_cost} points.</say>
    <say when="limited > 0">
      Limitations of −{limited} bring {cost} Active Points down to {real_cost}, and that is all that the control roll
      has to cover.
    </say>
  </answer>
  <answer of="levels_used">
    <say when="all(t in threads: levels(t.active) ≤ caster[t.element].affinity)">{caster} has the affinity for it.</say>
    <say for="t in threads" when="levels(t.active) > caster[t.element].affinity">
      {t.active} points of {t} take affinity {levels(t.active)}, and {caster} has only {caster[t.element].affinity}.
    </say>
    <say>
      The weave draws on {levels_used} {levels_used|level|levels} of affinity, which makes the control roll
      {levels_used} harder.
    </say>
  </answer>
  <answer of="drain">
    <say>{caster} pays {drain} END whatever the roll: 1 for every {house.points_per_end} Active Points.</say>
    <say when="caster.end ≥ drain">That leaves {caster.end - drain}.</say>
  </answer>
  <answer of="success works_on full_on least">
    <say when="works_on ≥ 3">{caster} rolls 3d6 and needs {works_on} or less: {odds(chance(success))}.</say>
    <say when="works_on &lt; 3">
      No roll is good enough: {weave.effect} takes {least} Active Points, and {caster} cannot hold that many of this
      weave.
    </say>
    <say when="works_on ≥ 3 and full_on = works_on">When it works, it works in full.</say>
    <say when="works_on > full_on and full_on ≥ 3">
      For its full strength it takes {full_on} or less, which comes up {odds(chance(outcome = 'full'))}.
    </say>
    <say when="works_on ≥ 3 and full_on &lt; 3">
      No roll holds all of it, so it always comes out weaker than it was drawn.
    </say>
  </answer>
  <answer of="target">
    <say when="scene.modifier = 0">
      {caster} needs {target} or less: a skill of {control}, less {levels_used} for the affinity that the weave draws
      on.
    </say>
    <say when="scene.modifier ≠ 0">
      {caster} needs {target} or less: a skill of {control}, less {levels_used} for the affinity that the weave draws
      on, and {signed(scene.modifier)} from the GM.
    </say>
  </answer>

  <!-- Words that explain themselves -->

  <term label="Active Points" also="AP">
    How much power a weave draws. They set its effect and its END. They are a size, and not a pool that runs down like
    Realm Weaving’s Aura Points.
  </term>
  <term label="Real Cost">
    The Active Points after limitations have made them cheaper. It is what the control roll must cover: the lower it is,
    the more often the weave comes in full.
  </term>
  <term label="Endurance" also="END">What a wizard pays for every weave, whatever the roll. Rest brings it back.</term>
  <term label="Limitations" also="limitations, limitation">
    Drawbacks, such as needing a free hand, that lower a weave’s Real Cost.
  </term>
  <term label="Affinity" also="affinity">
    Raw power in an element. Each level lets a thread carry more, and each level used makes the roll harder.
  </term>

  <!-- ==================== What a weave does ==================== -->

  <wording id="stuff" of="t: threads">
    <say element="fire" up_to="10">Fire as bright as a lantern</say>
    <say element="fire" up_to="20">Fire as hot as a hearth</say>
    <say element="fire" up_to="40">Fire that roars like a bonfire</say>
    <say element="fire" up_to="60">Fire as fierce as a furnace</say>
    <say element="fire">Fire that rages like a firestorm</say>

    <say element="earth" up_to="10">Earth as hard as a pebble</say>
    <say element="earth" up_to="20">Earth as solid as an anvil</say>
    <say element="earth" up_to="40">Earth as heavy as a boulder</say>
    <say element="earth" up_to="60">Earth as firm as a rampart</say>
    <say element="earth">Earth with the weight of a landslide</say>

    <say element="air" up_to="10">Air as soft as a breeze</say>
    <say element="air" up_to="20">Air as sudden as a gust</say>
    <say element="air" up_to="40">Air that blows like a gale</say>
    <say element="air" up_to="60">Air that howls like a storm</say>
    <say element="air">Air that tears like a whirlwind</say>

    <say element="water" up_to="10">trickling Water</say>
    <say element="water" up_to="20">Water that runs like a stream</say>
    <say element="water" up_to="40">Water that rushes like a torrent</say>
    <say element="water" up_to="60">Water that strikes like a breaker</say>
    <say element="water">Water that sweeps on like a flood</say>

    <say element="spirit" up_to="10">Spirit that whispers</say>
    <say element="spirit" up_to="20">Spirit that urges</say>
    <say element="spirit" up_to="40">Spirit that commands</say>
    <say element="spirit" up_to="60">Spirit that binds</say>
    <say element="spirit">Spirit that rules utterly</say>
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
      <say when="least > cost">It is too faint to do anything yet.</say>
      <say effect="blast">It strikes for up to {dice_for(cost)}.</say>
      <say effect="blast">It strikes from afar.</say>
      <say effect="killing">It strikes to kill, for up to {dice_for(cost)}.</say>
      <say effect="killing">It strikes to kill.</say>
      <say effect="flash">It dazzles for up to {dice_for(cost)}.</say>
      <say effect="flash">It dazzles.</say>
      <say effect="entangle">It holds a target fast, with up to {dice_for(cost)}.</say>
      <say effect="entangle">It holds a target fast.</say>
      <say effect="drain">It saps a target by up to {dice_for(cost)}.</say>
      <say effect="drain">It saps a target.</say>
      <say effect="dispel">It unravels another power, with up to {dice_for(cost)}.</say>
      <say effect="dispel">It unravels another power.</say>
      <say effect="healing">It heals up to {dice_for(cost)}.</say>
      <say effect="healing">It mends wounds.</say>
      <say effect="mind-control">It bends a creature’s will, with up to {dice_for(cost)}.</say>
      <say effect="mind-control">It bends a creature’s will.</say>
      <say effect="invisibility">It hides its bearer from sight.</say>
      <say effect="telekinesis">It moves things from afar, with up to {2 * units(cost)} STR.</say>
      <say effect="telekinesis">It moves things from afar.</say>
    </clause>
    <clause id="trigger" threads="trigger">
      <say>It waits on a trigger of {stuff(t)}: when {cue(t)}, {sequel(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}, until {cue(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}; then {sequel(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}.</say>
    </clause>
    <name><say effect="blast flash">{weave.effect} of {t}</say></name>
  </sentence>

  <!-- ==================== Rulings and reference ==================== -->

  <ruling label="Several elements" on="target control levels_used" when="count(threads) > 1">
    The write-up rolls for one element only. A weave of several uses the lowest of their skills, less the affinity used
    by every thread.
  </ruling>
  <ruling label="What a margin allows" on="allowance margin_needed full_on delivered" when="real_cost > house.real_per_margin">
    Making the roll exactly, or by 1, allows one step of Real Cost, and each further point one more. No other reading
    fits all four of the write-up’s figures. A house rule is gentler.
  </ruling>
  <ruling label="A reduced weave" on="delivered" when="works_on > full_on">
    It delivers the Real Cost allowed × (1 + limitations), rounded down.
  </ruling>
  <ruling label="Too little is nothing" on="delivered least works_on" when="made_on > works_on">
    A roll that holds too few points for the least of its effect, such as half of Invisibility’s price, achieves nothing
    and is no success. A Killing Attack goes by thirds of a die: 1 pip, ½d6, 1d6, 1d6+1.
  </ruling>
  <ruling label="Rounding favours the wizard" on="bare_limits">
    Real Cost is rounded before it is compared. So 50 points fit a bare success at −3¾, where the write-up, which does
    not round, says −4.
  </ruling>
  <ruling label="Out of END" on="drain" when="drain > caster.end">
    A wizard who cannot pay cannot weave. Burning STUN for END is left to the table.
  </ruling>
  <ruling label="Skills bought" on="skill_points">
    A wizard is taken to have bought the skill of each element in which they have affinity or training.
  </ruling>
  <ruling label="Unknown weaves">Anyone may try a weave that they do not know. The GM decides what it risks.</ruling>

  <reference label="Drawing power" summary="true">
    <say>
      A weave is a Hero power whose Active Points are drawn from one or more elements. Each level of affinity lets a
      thread carry {house.points_per_level} {house.points_per_level|point|points}. Drawing costs 1 END for
      {house.points_per_end} {house.points_per_end|point|points}, even if the weave fails or comes out weaker.
    </say>
  </reference>
  <reference label="The control roll" summary="true">
    <say>Each element has a skill of 9 + Ego ÷ 5 + training.</say>
    <say when="not house.thickest_only">
      Take the lowest in the weave, subtract each level of affinity that its threads use, and roll that or less on 3d6.
    </say>
    <say when="house.thickest_only">
      Take the lowest in the weave, subtract each level of affinity that its thickest thread uses, and roll that or less
      on 3d6.
    </say>
    <say>A 3 always makes the roll and an 18 never does.</say>
  </reference>
  <reference label="Full or reduced" summary="true">
    <say when="not house.margin_adds">
      A success allows {house.real_per_margin} Real Cost for each point that it is made by, and at least
      {house.real_per_margin}.
    </say>
    <say when="house.margin_adds">
      A success allows {house.real_per_margin} Real Cost, and as much again for each point that it is made by.
    </say>
    <say>
      If that covers the weave, it works in full. If not, it shrinks to fit and the rest is wasted. Too little for the
      least of its effect achieves nothing.
    </say>
  </reference>
  <reference label="Limitations" summary="true">
    Real Cost is Active Points ÷ (1 + limitations). Gestures, a focus or extra time do not make a weave likelier to
    work or cheaper in END, but they let a poorer roll carry all of it.
  </reference>
  <reference label="Building a wizard" summary="true">
    Each level of an affinity costs its own number, so level 3 is 6 points in all and level 10 is 55. Each element’s
    skill costs 3 points, then 2 a level. Few even of the greatest wizards reach affinity 10.
  </reference>
  <reference label="Shielding" summary="true">
    A strong enough wizard can cut another off from the elements. A shielded wizard cannot weave at all, and will be
    glad of a sword.
  </reference>
  <reference label="Improvising">
    Novices do best with a few simple weaves, learned by heart. Altering one in the moment is hard and can kill, and
    the power tempts its user to draw too much. The write-up gives no numbers for either; Side Effects suit both.
  </reference>
  <reference label="Magic and mental powers">
    The two are separate. Magic cannot unweave a mental power, mental defences do not stop a weave, and wards against
    magic do not stop a mentalist. Each can still attack the other.
  </reference>
  <reference label="The world’s supply">
    The elements are drawn from the surroundings, but no wizard has yet drawn enough to leave a mark on them.
  </reference>

  <!-- ==================== Combinations ==================== -->

  <combination of="fire" line="Light, heat and raw power">
    Kindles, throws or steers flame, and gives light without it.
  </combination>
  <combination of="earth" line="What is firm and lasting">Shapes stone and metal, and makes things stay.</combination>
  <combination of="air" line="Wind and change">Moves the air, and alters or inverts what it is woven with.</combination>
  <combination of="water" line="What flows and yields">Moves water, and makes things supple or receptive.</combination>
  <combination of="spirit" line="Sways, animates and unweaves">
    Works on the spirit of a person or a beast, lends movement to a thing, or works on magic itself.
  </combination>
  <combination of="fire air" line="Flame on the wind, or light undone">
    Fire makes light and Air inverts it, which hides a thing from sight. Woven plainly, the wind carries the flame.
  </combination>
  <combination of="air spirit" line="Animation inverted: necromancy">
    Spirit animates and Air turns that inside out, to raise the dead or sap the living.
  </combination>
  <combination of="fire earth water" line="The forge: shaped and tempered">
    Earth gives the iron its shape, Fire heats it and Water quenches it. A sword can be made with no smithy.
  </combination>
  <combination of="fire earth" line="Power made solid" suggested="true">
    Molten rock, glass from sand, or a light fixed in a stone.
  </combination>
  <combination of="fire water" line="Steam and flowing warmth" suggested="true">
    Scalding clouds, a thaw, or heat that spreads through a frozen body.
  </combination>
  <combination of="fire spirit" line="Power with a will" suggested="true">
    Power poured into a spirit rouses it; a flame given spirit can hunt or keep watch.
  </combination>
  <combination of="earth air" line="Firmness undone" suggested="true">
    Stone crumbles, locks fall to dust, and heavy things forget their weight.
  </combination>
  <combination of="earth water" line="Ground that flows" suggested="true">
    Rock runs like clay and sets again, around a doorway or a pair of ankles.
  </combination>
  <combination of="earth spirit" line="Stone that walks, a will that holds" suggested="true">
    Animates a statue, or makes a mind or a barrier of Spirit immovable.
  </combination>
  <combination of="air water" line="Mist, rain and ice" suggested="true">
    Air changes Water’s state: fog to hide in, or ice when its flow is inverted.
  </combination>
  <combination of="water spirit" line="Mending and openness" suggested="true">
    Makes a body ready to heal, or a mind ready to listen.
  </combination>
  <combination of="fire air water" line="The thunderstorm" suggested="true">
    Water and Air build the cloud, and Fire is the lightning in it.
  </combination>
  <combination of="fire earth air water spirit" line="The whole of the world" suggested="true">
    Remakes a living thing. Five threads cost at least five levels, so only a master can control it.
  </combination>

  <!-- ==================== Lessons ==================== -->

  <lesson id="lantern" label="Light a lantern">
    <task>The cellar is dark, and Linnet has had one term of lessons. Weave her some light.</task>
    <hint>Light belongs to Fire. Click its spool, and keep the thread to 10 points: one level of affinity.</hint>
    <rule>Each element has its own province, and a thread draws Active Points from it.</rule>
    <goal label="A thread of Fire">has(threads, 'fire')</goal>
    <goal label="Works 80% of the time">chance(success) ≥ 0.8</goal>
    <start>
      <caster name="Linnet" ego="13"><element id="fire" affinity="2" training="2"/></caster>
      <weave name="Lantern"/>
    </start>
    <solution>
      <caster name="Linnet" ego="13"><element id="fire" affinity="2" training="2"/></caster>
      <weave name="Lantern"><thread element="fire" active="10"/></weave>
    </solution>
  </lesson>
  <lesson id="draw-less" label="Draw less, get more">
    <task>Rhea draws all that she can, and most of it slips away. Find a Blast that she can hold.</task>
    <hint>Every 10 points are −1 on the roll, and need one more point of margin too. Thin the thread to 30.</hint>
    <rule>Drawing more hurts doubly: the roll gets harder, and must be made by more.</rule>
    <goal label="At least 30 points of Fire">threads['fire'].active ≥ 30</goal>
    <goal label="In full half the time, unaided">chance(outcome = 'full') ≥ 0.499 and scene.modifier ≤ 0</goal>
    <goal label="No limitations">limited = 0</goal>
    <start>
      <caster name="Rhea" ego="18" end_max="40"><element id="fire" affinity="5" training="3"/></caster>
      <weave name="Blast" effect="blast" shape="bolt"><thread element="fire" active="50"/></weave>
    </start>
    <solution>
      <caster name="Rhea" ego="18" end_max="40"><element id="fire" affinity="5" training="3"/></caster>
      <weave name="Blast" effect="blast" shape="bolt"><thread element="fire" active="30"/></weave>
    </solution>
  </lesson>
  <lesson id="knots" label="Tie some knots">
    <task>Only 8d6 will break the gate. Keep all 40 points, and make them easier to hold.</task>
    <hint>Add limitations in the weave’s details. A total of −1, such as a held Focus, halves the Real Cost.</hint>
    <rule>Limitations lower the Real Cost, which is all that the control roll has to cover.</rule>
    <goal label="At least 40 points of Fire">threads['fire'].active ≥ 40</goal>
    <goal label="In full half the time, unaided">chance(outcome = 'full') ≥ 0.499 and scene.modifier ≤ 0</goal>
    <goal label="No more than −1 in limitations">limited ≤ 1</goal>
    <start>
      <caster name="Rhea" ego="18" end_max="40"><element id="fire" affinity="5" training="3"/></caster>
      <weave name="Gatebreaker" effect="blast" shape="bolt"><thread element="fire" active="40"/></weave>
    </start>
    <solution>
      <caster name="Rhea" ego="18" end_max="40"><element id="fire" affinity="5" training="3"/></caster>
      <weave name="Gatebreaker" effect="blast" shape="bolt">
        <thread element="fire" active="40"/>
        <limitation name="Focus (obvious, held)" value="1"/>
      </weave>
    </solution>
  </lesson>
  <lesson id="vanish" label="Vanish">
    <task>Light alone hides nobody. Add the element that inverts it, and waste no affinity.</task>
    <hint>Air inverts. Each thread rounds up to whole levels, so 10 and 10 are easier than 15 and 5.</hint>
    <rule>Air inverts what it is woven with, and every thread pays for whole levels of affinity.</rule>
    <goal label="Fire woven with Air">has(threads, 'fire') and has(threads, 'air')</goal>
    <goal label="At least 20 Active Points">cost ≥ 20</goal>
    <goal label="Works 70% of the time, unaided">chance(success) ≥ 0.7 and scene.modifier ≤ 0</goal>
    <start>
      <caster name="Rhea" ego="18" end_max="40">
        <element id="fire" affinity="5" training="3"/><element id="air" affinity="3" training="3"/>
      </caster>
      <weave name="Unlight" effect="invisibility" shape="eye"><thread element="fire" active="15"/></weave>
    </start>
    <solution>
      <caster name="Rhea" ego="18" end_max="40">
        <element id="fire" affinity="5" training="3"/><element id="air" affinity="3" training="3"/>
      </caster>
      <weave name="Unlight" effect="invisibility" shape="eye">
        <thread element="fire" active="10"/><thread element="air" active="10"/>
      </weave>
    </solution>
  </lesson>
  <lesson id="forge" label="Train for the forge">
    <task>Bram has 8 character points to spend on training. Edit him so that he can forge a sword.</task>
    <hint>Only the lowest skill in a weave counts. More Earth is wasted: raise Fire and Water to match it.</hint>
    <rule>A weave of several elements is only as good as the caster’s worst skill among them.</rule>
    <goal label="20 Earth, 10 Fire and 10 Water">
      threads['earth'].active ≥ 20 and threads['fire'].active ≥ 10 and threads['water'].active ≥ 10
    </goal>
    <goal label="Works 70% of the time">chance(success) ≥ 0.7</goal>
    <goal label="At most 27 points in skills">skill_points ≤ 27</goal>
    <goal label="The same Ego, and no modifier">caster.ego = 18 and scene.modifier = 0</goal>
    <start>
      <caster name="Bram" ego="18" end_max="30">
        <element id="fire" affinity="1" training="2"/><element id="earth" affinity="3" training="3"/>
        <element id="water" affinity="1"/>
      </caster>
      <weave name="Forge a Sword" shape="blade">
        <thread element="earth" active="20"/><thread element="fire" active="10"/><thread element="water" active="10"/>
      </weave>
    </start>
    <solution>
      <caster name="Bram" ego="18" end_max="30">
        <element id="fire" affinity="1" training="3"/><element id="earth" affinity="3" training="3"/>
        <element id="water" affinity="1" training="3"/>
      </caster>
      <weave name="Forge a Sword" shape="blade">
        <thread element="earth" active="20"/><thread element="fire" active="10"/><thread element="water" active="10"/>
      </weave>
    </solution>
  </lesson>

  <!-- Riddles -->

  <lesson id="fog" label="A fog to hide a boat" riddle="true">
    <task>Archers line the bank, and the night is too clear. Make a fog to hide a boat.</task>
    <hint>Water is the stuff of it, and Air changes what it is woven with.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'fire') and has(threads, 'water')">
      That is steam. It scalds the rowers, and stays where it rose.
    </hint>
    <hint when="has(threads, 'fire') and has(threads, 'air')">
      Light undone might hide a rower, but the wake gives the boat away.
    </hint>
    <hint when="has(threads, 'fire')">Now the archers can see you beautifully.</hint>
    <hint when="has(threads, 'earth')">You stir up the river bed, and the air stays clear.</hint>
    <hint when="has(threads, 'spirit')">
      Spirit might fool an archer, but not a bank full of them. It needs to be real fog.
    </hint>
    <hint when="not has(threads, 'water')">A fine dry breeze. What is fog made of?</hint>
    <hint when="not has(threads, 'air')">The river ripples. Something must lift the damp and carry it.</hint>
    <rule>Air changes whatever it is woven with: Water becomes mist, rain or ice.</rule>
    <goal label="Something to make it of">has(threads, 'water')</goal>
    <goal label="It drifts along with the boat">has(threads, 'water') and has(threads, 'air')</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Rhea" ego="18" end_max="40">
        <element id="fire" affinity="3" training="3"/>
        <element id="earth" affinity="3" training="3"/>
        <element id="air" affinity="3" training="3"/>
        <element id="water" affinity="3" training="3"/>
        <element id="spirit" affinity="3" training="3"/>
      </caster>
      <weave name="River Fog"/>
    </start>
    <solution>
      <caster name="Rhea" ego="18" end_max="40">
        <element id="fire" affinity="3" training="3"/>
        <element id="earth" affinity="3" training="3"/>
        <element id="air" affinity="3" training="3"/>
        <element id="water" affinity="3" training="3"/>
        <element id="spirit" affinity="3" training="3"/>
      </caster>
      <weave name="River Fog"><thread element="water"/><thread element="air"/></weave>
    </solution>
  </lesson>
  <lesson id="wall" label="Through the wall" riddle="true">
    <task>The cell has no window and a sleeping guard. Make the wall crumble, without a sound.</task>
    <hint>Earth is firmness. Weave it with the element that inverts.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'fire')">That would wake the guard, and the whole keep.</hint>
    <hint when="has(threads, 'earth') and has(threads, 'water')">
      The wall sags like dough, and closes again. Undo its firmness instead.
    </hint>
    <hint when="not has(threads, 'earth')">The wall takes no notice. Which element is stone?</hint>
    <hint when="not has(threads, 'air')">The wall is now firmer than ever. You want just the opposite.</hint>
    <rule>To undo a thing, weave its element with Air.</rule>
    <goal label="It takes hold of the stone">has(threads, 'earth')</goal>
    <goal label="The stone loses its strength">has(threads, 'earth') and has(threads, 'air')</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Rhea" ego="18" end_max="40">
        <element id="fire" affinity="3" training="3"/>
        <element id="earth" affinity="3" training="3"/>
        <element id="air" affinity="3" training="3"/>
        <element id="water" affinity="3" training="3"/>
        <element id="spirit" affinity="3" training="3"/>
      </caster>
      <weave name="Crumble"/>
    </start>
    <solution>
      <caster name="Rhea" ego="18" end_max="40">
        <element id="fire" affinity="3" training="3"/>
        <element id="earth" affinity="3" training="3"/>
        <element id="air" affinity="3" training="3"/>
        <element id="water" affinity="3" training="3"/>
        <element id="spirit" affinity="3" training="3"/>
      </caster>
      <weave name="Crumble"><thread element="earth"/><thread element="air"/></weave>
    </solution>
  </lesson>
  <lesson id="statue" label="Wake the statue" riddle="true">
    <task>Someone must hold the gate while the village flees. There is a statue in the square.</task>
    <hint>Spirit animates, and Earth gives it a body. Put more into the body than into the will.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'air') and has(threads, 'spirit')">
      Something stirs in the graveyard. That is necromancy, and not what you meant.
    </hint>
    <hint when="not has(threads, 'earth')">The statue does not stir. What is it made of?</hint>
    <hint when="not has(threads, 'spirit')">You can shape the stone, but it has no will to move.</hint>
    <hint when="threads['earth'].active ≤ threads['spirit'].active">
      It wakes, and its own knees crack under it. Give it more Earth.
    </hint>
    <rule>Spirit gives life to whatever it is woven with, and the stronger thread leads.</rule>
    <goal label="The stone walks">has(threads, 'earth') and has(threads, 'spirit')</goal>
    <goal label="More body than will">
      has(threads, 'spirit') and threads['earth'].active > threads['spirit'].active
    </goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <goal label="It can be cast">not blocked</goal>
    <start>
      <caster name="Rhea" ego="18" end_max="40">
        <element id="fire" affinity="3" training="3"/>
        <element id="earth" affinity="3" training="3"/>
        <element id="air" affinity="3" training="3"/>
        <element id="water" affinity="3" training="3"/>
        <element id="spirit" affinity="3" training="3"/>
      </caster>
      <weave name="Stone Sentry"/>
    </start>
    <solution>
      <caster name="Rhea" ego="18" end_max="40">
        <element id="fire" affinity="3" training="3"/>
        <element id="earth" affinity="3" training="3"/>
        <element id="air" affinity="3" training="3"/>
        <element id="water" affinity="3" training="3"/>
        <element id="spirit" affinity="3" training="3"/>
      </caster>
      <weave name="Stone Sentry"><thread element="earth" active="20"/><thread element="spirit"/></weave>
    </solution>
  </lesson>

  <!-- ==================== Worked examples ==================== -->

  <example label="Rhea at her limit">
    <caster name="Rhea" ego="18">
      <element id="fire" affinity="5" training="3"/><element id="earth" affinity="3"/><element id="air" affinity="3"/>
      <element id="water" affinity="3"/><element id="spirit" affinity="3"/>
    </caster>
    <weave name="Blast" effect="blast"><thread element="fire" active="50"/></weave>
    <expect value="39">affinity_points</expect>
    <expect value="21">skill_points</expect>
    <expect value="16">skill('fire')</expect>
    <expect value="11">target</expect>
    <expect value="10">drain</expect>
    <expect value="10">units(cost)</expect>
    <expect value="0.625">chance(success)</expect>
    <expect value="0.093" within="0.0005">chance(outcome = 'full')</expect>
    <expect value="6">full_on</expect>
    <expect value="3.75">bare_limits</expect>
  </example>
  <example label="Rhea rolls 11, with −1 in limitations" dice="3 4 4">
    <caster name="Rhea" ego="18"><element id="fire" affinity="5" training="3"/></caster>
    <weave name="Blast"><thread element="fire" active="50"/><limitation name="Focus" value="1"/></weave>
    <expect value="10">allowance</expect>
    <expect value="20">delivered</expect>
    <expect value="10">drain</expect>
    <expect>outcome = 'reduced'</expect>
  </example>
  <example label="Rhea rolls 8" dice="2 3 3">
    <caster name="Rhea" ego="18"><element id="fire" affinity="5" training="3"/></caster>
    <weave name="Blast"><thread element="fire" active="50"/></weave>
    <expect value="30">allowance</expect>
  </example>
  <example label="Rhea rolls 7" dice="1 2 4">
    <caster name="Rhea" ego="18"><element id="fire" affinity="5" training="3"/></caster>
    <weave name="Blast"><thread element="fire" active="50"/></weave>
    <expect value="40">allowance</expect>
  </example>
  <example label="Rhea holds back">
    <caster name="Rhea" ego="18"><element id="fire" affinity="5" training="3"/></caster>
    <weave name="Blast"><thread element="fire" active="30"/></weave>
    <expect value="13">target</expect>
    <expect value="10">full_on</expect>
    <expect value="0.5">chance(outcome = 'full')</expect>
  </example>
  <example label="A Real Cost of 10.5 rounds down, and a 3 always works">
    <caster name="Oaf" ego="1"><element id="fire" affinity="5"/></caster>
    <weave name="Blast">
      <thread element="fire" active="50"/><limitation value="2"/><limitation value="1.75"/>
    </weave>
    <scene modifier="-5"/>
    <expect value="10">real_cost</expect>
    <expect value="-1">target</expect>
    <expect value="1">216 * chance(outcome = 'full')</expect>
  </example>
  <example label="Half an Invisibility is no success">
    <caster name="Rhea" ego="18"><element id="fire" affinity="5" training="3"/></caster>
    <weave name="Unlight" effect="invisibility"><thread element="fire" active="20"/></weave>
    <expect value="14">target</expect>
    <expect value="12">works_on</expect>
    <expect value="160">216 * chance(success)</expect>
    <expect value="0">chance(outcome = 'reduced')</expect>
  </example>
  <example label="A bare success with a Killing Attack is ½d6" dice="4 4 5">
    <caster name="Rhea" ego="18"><element id="fire" affinity="5" training="3"/></caster>
    <weave name="Lance" effect="killing"><thread element="fire" active="30"/></weave>
    <expect value="10">delivered</expect>
    <expect value="2">thirds(delivered)</expect>
    <expect>success</expect>
  </example>
  <example label="The gentler readings">
    <house-rule id="margin_adds" value="true"/>
    <house-rule id="thickest_only" value="true"/>
    <caster name="Rhea" ego="18"><element id="fire" affinity="5"/><element id="air" affinity="3"/></caster>
    <weave name="Blast"><thread element="fire" active="20"/><thread element="air" active="10"/></weave>
    <expect value="11">target</expect>
    <expect value="9">full_on</expect>
    <expect value="0.375">chance(outcome = 'full')</expect>
  </example>

  <!-- A new grimoire starts with the first. -->
  <casters>
    <caster name="Journeyman" ego="18" end_max="40" player="true">
      <element id="fire" affinity="4" training="3"/><element id="earth" affinity="3" training="2"/>
      <element id="air" affinity="3" training="3"/><element id="water" affinity="3" training="2"/>
      <element id="spirit" affinity="3" training="2"/>
    </caster>
    <caster name="Apprentice" ego="13" end_max="24">
      <element id="fire" affinity="2" training="2"/><element id="earth" affinity="1"/>
      <element id="air" affinity="2" training="1"/><element id="water" affinity="1" training="1"/>
      <element id="spirit" affinity="1"/>
    </caster>
    <caster name="Master" ego="25" end_max="70">
      <element id="fire" affinity="7" training="8"/><element id="earth" affinity="6" training="8"/>
      <element id="air" affinity="7" training="9"/><element id="water" affinity="6" training="8"/>
      <element id="spirit" affinity="8" training="9"/>
    </caster>
  </casters>
</rulebook>
