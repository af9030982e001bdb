<?xml version="1.0" encoding="UTF-8"?>
<!-- Soft magic: the player says what they want and how hard they try, and one d100 says what it costs them. -->
<rulebook version="1" id="true-source" name="True Source" game="D&amp;D 5e"
          credit="“Channelling”, from the Yllara setting" hides-numbers="true">
  <about>No spell list and no slots: imagine it, choose your effort, and stake your gift on a d100.</about>

  <element id="fire" label="Fire" colour="#ee4f2e" texture="sparks">commands flame and heat</element>
  <element id="water" label="Water" colour="#3684e8" texture="waves">commands water and ice</element>
  <element id="earth" label="Earth" colour="#a4713d" texture="bars">commands soil, stone and metal</element>
  <element id="air" label="Air" colour="#bfe4f2" texture="dashes">commands wind and lightning</element>
  <element id="environment" label="Environment" colour="#55b04f" texture="scales">
    bends the land and weather to a need
  </element>
  <element id="empowerment" label="Empowerment" colour="#f2c230" texture="chevrons">
    strengthens or protects a creature
  </element>
  <element id="illusion" label="Illusion" colour="#a472e8" texture="twist">deceives and distracts</element>
  <element id="summoning" label="Summoning" colour="#ea6aa8" texture="diamonds">
    calls up an ally or makes an object
  </element>
  <element id="enhancement" label="Enhancement" colour="#2cc4b0" texture="dots">helps a spell yet to come</element>

  <!-- ==================== Tables ==================== -->

  <table id="tiers" label="Tiers" help="The hardest thread sets a spell’s tier.">
    <column id="divisor" label="Divisor" min="1" max="20"/>
    <column id="burnout" label="Burnout" unit="%" min="0" max="100"/>
    <column id="single_least" label="Fewest d10" min="1" max="28"/>
    <column id="single_most" label="Most d10" min="1" max="28"/>
    <column id="multiple_least" label="Fewest d6" min="1" max="28"/>
    <column id="multiple_most" label="Most d6" min="1" max="28"/>
    <row id="basic" label="Basic" divisor="1" burnout="10"
         single_least="10" single_most="15" multiple_least="11" multiple_most="14">Like a spell of up to level 6</row>
    <row id="advanced" label="Advanced" divisor="2" burnout="33"
         single_least="16" single_most="20" multiple_least="15" multiple_most="20">Like a spell of level 7 to 9</row>
    <row id="expert" label="Expert" divisor="5" burnout="51"
         single_least="23" single_most="26" multiple_least="23" multiple_most="28">Beyond any spell of level 9</row>
  </table>

  <table id="ranks" label="Ranks" help="Talent and training together set damage and potency.">
    <bands label="Potential + Arcana" min="0" max="200"/>
    <column id="d10s" label="Damage d10s" min="-20" max="20"/>
    <column id="potency" label="Potency" min="0" max="10"/>
    <row id="noobie" label="Noobie" up_to="64" d10s="-5" potency="0"/>
    <row id="initiate" label="Initiate" up_to="84" d10s="-2" potency="0"/>
    <row id="practitioner" label="Practitioner" up_to="124" d10s="0" potency="1"/>
    <row id="adept" label="Adept" up_to="164" d10s="1" potency="2"/>
    <row id="master" label="Master" d10s="3" potency="3"/>
  </table>

  <table id="failures" label="Failures" help="The levels are all exhaustion or all negative levels, at even odds.">
    <bands label="Missed by" min="0" max="120"/>
    <column id="levels" label="Levels" min="0" max="6"/>
    <row id="minor" label="Minor failure" up_to="10" levels="0"/>
    <row id="regular" label="Regular failure" up_to="30" levels="2"/>
    <row id="major" label="Major failure" levels="3"/>
  </table>

  <table id="wards" label="Mantle and Protection" help="What the two known wards withstand at each tier.">
    <column id="threshold" label="Mantle ignores" min="0" max="100"/>
    <column id="step" label="Damage a penalty die" min="2" max="50"/>
    <column id="level" label="Protects to level" min="0" max="9"/>
    <row id="basic" label="Basic" threshold="10" step="5" level="6"/>
    <row id="advanced" label="Advanced" threshold="30" step="10" level="8"/>
    <row id="expert" label="Expert" threshold="50" step="15" level="9"/>
  </table>

  <table id="spells" label="Known spells" help="The training that each needs, and the efforts at which it can be woven.">
    <column id="arcana" label="True Arcana" unit="%" min="0" max="100"/>
    <column id="least" label="Least effort" min="1" max="3"/>
    <column id="most" label="Most effort" min="1" max="3"/>
    <row id="none" label="None" arcana="0" least="1" most="3">a spell of your own</row>
    <row id="mantle" label="True Source Mantle" arcana="80" least="1" most="3">tested by heavy hits</row>
    <row id="protection" label="Protection from Weave Spells" arcana="80" least="1" most="3">
      tested by each spell that it stops
    </row>
    <row id="deadzone" label="Weave Deadzone" arcana="80" least="2" most="3">an antimagic field</row>
    <row id="improved" label="Improved Channeling" arcana="50" least="2" most="2">bonus dice for the next spell</row>
  </table>

  <!-- ==================== Inputs ==================== -->

  <choices id="harms" label="Damage">
    <option id="none" label="None">it harms nobody</option>
    <option id="single" label="One target">rolled in d10s</option>
    <option id="multiple" label="Several targets">rolled in d6s</option>
  </choices>
  <!-- The ids are the elements’ own, so that a choice here can be looked for among the threads. -->
  <choices id="places" label="Surroundings">
    <option id="none" label="Nothing"/>
    <option id="fire" label="Fire">a volcano, a burning town</option>
    <option id="water" label="Water">the open sea, a downpour</option>
    <option id="earth" label="Earth">a cavern, a mine</option>
    <option id="air" label="Air">a peak, a gale</option>
    <option id="environment" label="Environment">an ancient forest</option>
    <option id="empowerment" label="Empowerment">a hero’s shrine</option>
    <option id="illusion" label="Illusion">fog, a hall of mirrors</option>
    <option id="summoning" label="Summoning">a rift between planes</option>
    <option id="enhancement" label="Enhancement">a wellspring of the Source</option>
  </choices>

  <fields of="house" label="Exhaustion">
    <flag id="exhaustion_penalty" label="Exhaustion adds a penalty die"
          help="Any exhaustion hinders channeling, as it does an ability check."/>
  </fields>

  <fields of="caster" label="Skills">
    <number id="channeling" label="Channeling Ability" unit="%" min="0" max="100" default="50" lever="raise"
            help="Control of the Source: what every spell is rolled against.">
      <meaning value="0">cannot channel</meaning>
      <meaning value="1">novice</meaning>
      <meaning value="50">proficient</meaning>
      <meaning value="81">exceptional</meaning>
    </number>
    <number id="potential" label="Innate Potential" unit="%" min="0" max="100" default="50"
            help="Inborn talent, which almost never changes. It adds to damage and potency.">
      <meaning value="0">an ordinary mortal</meaning>
      <meaning value="1">a lesser talent</meaning>
      <meaning value="31">a rare mortal talent</meaning>
      <meaning value="61">an Exiled Saint</meaning>
      <meaning value="71">beyond the Saints</meaning>
      <meaning value="90">one of the Aes Volari</meaning>
    </number>
    <number id="arcana" label="True Arcana" unit="%" min="0" max="100" default="50" lever="raise"
            help="Training and lore. It adds to damage and potency, and some spells require it.">
      <meaning value="0">untaught</meaning>
      <meaning value="1">initiate</meaning>
      <meaning value="31">advanced</meaning>
      <meaning value="51">expert</meaning>
      <meaning value="81">legendary</meaning>
    </number>
  </fields>
  <fields of="caster" label="Condition">
    <number id="negative_levels" label="Negative levels" condition="true" min="0" max="20" default="0" gauge="true" lever="lower"
            help="Each makes every roll worse by 1, and takes away a level and a hit die."/>
    <number id="exhaustion" label="Exhaustion" condition="true" min="0" max="6" default="0" gauge="true" lever="lower"
            help="A long rest removes one level. The sixth is death.">
      <meaning value="0">fresh</meaning>
      <meaning value="1">ability checks suffer</meaning>
      <meaning value="2">half speed</meaning>
      <meaning value="3">attacks and saves suffer</meaning>
      <meaning value="4">half hit points</meaning>
      <meaning value="5">cannot move</meaning>
      <meaning value="6">dead</meaning>
    </number>
    <flag id="burnt_out" label="Burnt out" condition="true" help="A failed push has taken the gift. The sheet keeps its score."/>
  </fields>

  <fields of="weave" label="Spell">
    <choice id="damage" label="Damage" from="harms" default="none"/>
    <number id="dice" label="Damage dice" min="0" max="28" default="0" at-least="fewest_dice" at-most="most_dice"
            shown="weave.damage ≠ 'none'" help="The GM picks within the tier’s range. More dice are no harder."/>
    <flag id="concentration" label="Concentration" help="It lasts while the caster holds it."/>
    <number id="arcana" label="True Arcana required" unit="%" min="0" max="100" default="0"
            help="The training without which it cannot be tried."/>
  </fields>
  <fields of="weave" label="Known spell" rare="true">
    <choice id="spell" label="Follows the rules of" from="spells" default="none"
            help="Needs that spell’s training and one of its tiers, and shows its own figures and tests."/>
  </fields>

  <fields of="thread">
    <number id="effort" label="Effort" min="1" max="3" default="1" lever="lower"
            help="The hardest thread sets the tier, and so the test.">
      <meaning value="1">Basic</meaning>
      <meaning value="2">Advanced</meaning>
      <meaning value="3">Expert</meaning>
    </number>
  </fields>

  <fields of="scene" label="This cast">
    <flag id="push" label="Push a failure" retry="Push?" lever="either"
          help="Roll once more. Failing again may burn out the gift for good."/>
    <flag id="improved" label="Improved Channeling" condition="true" lever="raise"
          help="That spell was cast first: a bonus die for each point of potency, on this cast only."/>
    <choice id="favoured" label="The place favours" from="places" default="none"
            help="A bonus die, if the weave has that thread."/>
    <number id="bonus" label="Bonus dice" min="0" max="5" default="0"
            help="From the GM. Each is one more tens die, keeping the lowest result."/>
    <number id="penalty" label="Penalty dice" min="0" max="5" default="0"
            help="From the GM. Each is one more tens die, keeping the highest result."/>
  </fields>
  <fields of="scene" label="Concentration">
    <number id="maintained" label="Spells held" condition="true" min="0" max="10" default="0" lever="lower"
            help="Each one beyond the caster’s potency is a penalty die."/>
    <choice id="hardest" label="Hardest spell held" condition="true" from="tiers" default="basic" shown="scene.maintained > 0"
            help="The tier of the test to keep too many spells."/>
    <number id="hit" label="Hit on the Mantle" min="0" max="300" default="0" shown="weave.spell = 'mantle'"
            help="Damage from one source, to see whether the Mantle holds."/>
  </fields>

  <!-- ==================== Arithmetic ==================== -->

  <function id="tier_of" of="effort" from="tiers" label="the tier for {effort}">
    if effort ≥ 3 then 'expert' else if effort ≥ 2 then 'advanced' else 'basic'
  </function>
  <function id="target_at" of="level: tiers" label="the target at {level}">floor(ability / level.divisor)</function>

  <figure id="cost" label="Effort" help="1 is Basic, 2 Advanced and 3 Expert.">max(t in threads: t.effort)</figure>
  <figure id="tier" label="Tier" from="tiers">tier_of(cost)</figure>
  <figure id="ability" label="Ability" help="There is none without both talent and training, or after a burnout.">
    if caster.potential = 0 or caster.arcana = 0 or caster.burnt_out then 0 else caster.channeling
  </figure>
  <figure id="target" label="Target" public="true" help="The d100, with any negative levels, must be under this.">
    floor(ability / tier.divisor)
  </figure>

  <figure id="rank" label="Rank" from="ranks">ranks[caster.potential + caster.arcana]</figure>
  <figure id="potency" label="Potency" public="true" help="How many spells can be held with no penalty.">
    rank.potency
  </figure>

  <figure id="place_die" label="Favoured thread">if has(threads, scene.favoured) then 1 else 0</figure>
  <figure id="improved_dice" label="Improved Channeling">if scene.improved then potency else 0</figure>
  <figure id="overload" label="Spells beyond potency">max(0, scene.maintained - potency)</figure>
  <figure id="tired_die" label="Exhaustion die">
    if house.exhaustion_penalty and caster.exhaustion > 0 then 1 else 0
  </figure>
  <figure id="net_dice" label="Net dice" public="true" help="Bonus dice if over 0, and penalty dice if under.">
    scene.bonus + place_die + improved_dice - scene.penalty - overload - tired_die
  </figure>

  <figure id="fewest_dice" label="Fewest damage dice">
    if weave.damage = 'single' then tier.single_least else if weave.damage = 'multiple' then tier.multiple_least else 0
  </figure>
  <figure id="most_dice" label="Most damage dice">
    if weave.damage = 'single' then tier.single_most else if weave.damage = 'multiple' then tier.multiple_most else 28
  </figure>
  <figure id="sides" label="Die size">if weave.damage = 'single' then 10 else 6</figure>
  <figure id="dice_added" label="Added for rank">max(0, rank.d10s)</figure>
  <figure id="dice_taken" label="Taken for rank">max(0, -rank.d10s)</figure>

  <!-- ==================== The cast ==================== -->

  <function id="passes" of="die, goal" label="{die}, with any negative levels, is under {goal}">
    goal > die + caster.negative_levels
  </function>
  <function id="missed_by" of="die" label="how far {die} misses">die + caster.negative_levels - target</function>
  <function id="failure" of="margin" from="outcomes" label="the failure for {margin}">failures[margin]</function>

  <!-- Each d100 is cut down to its outcome at once, so that a push has 4 results to follow and not 100. -->
  <roll id="first_roll" label="Channeling roll"
        help="Low is good. Each bonus or penalty die is one more tens die, and the best or the worst is kept.">
    percentile(net_dice)
    <story when="passes(first_roll, target)">{first_roll + caster.negative_levels} is under {target}</story>
    <story when="missed_by(first_roll) = 0">{target} exactly, which is not under it</story>
    <story>{first_roll + caster.negative_levels} against {target}: missed by {missed_by(first_roll)}</story>
  </roll>
  <figure id="first_result" label="First try" from="outcomes">
    if target > first_roll + caster.negative_levels then 'success'
    else failure(first_roll + caster.negative_levels - target)
  </figure>
  <figure id="pushed" label="Pushed">scene.push and first_result ≠ 'success'</figure>
  <roll id="second_roll" label="Pushed roll" when="pushed">
    percentile(net_dice)
    <story when="passes(second_roll, target)">{second_roll + caster.negative_levels} is under {target}</story>
    <story when="missed_by(second_roll) = 0">{target} exactly, which is not under it</story>
    <story>{second_roll + caster.negative_levels} against {target}: missed by {missed_by(second_roll)}</story>
  </roll>
  <figure id="result" label="Result" from="outcomes">
    if not pushed then first_result
    else if target > second_roll + caster.negative_levels then 'success'
    else failure(second_roll + caster.negative_levels - target)
  </figure>

  <outcome id="success" label="Success" tone="good" success="true" when="result = 'success'">
    The Source answers, and the spell does what was asked.
  </outcome>
  <outcome id="minor" label="Minor failure" tone="dim" when="result = 'minor'">Nothing happens.</outcome>
  <outcome id="regular" label="Regular failure" tone="poor" when="result = 'regular'">
    Nothing happens, and the strain takes its toll.
  </outcome>
  <outcome id="major" label="Major failure" tone="grave">
    The spell turns harmful, as the GM sees fit, and the toll is heavy.
  </outcome>

  <figure id="drain" label="Toll" unit="levels" help="Levels of exhaustion, or negative levels.">
    if success then 0 else failures[outcome].levels
  </figure>
  <roll id="toll_roll" label="Kind of toll" when="drain > 0">
    dice(1, 2)
    <story when="toll_roll = 1">{drain} {drain|level|levels} of exhaustion</story>
    <story>{drain} negative {drain|level|levels}</story>
  </roll>
  <figure id="exhaustion_after" label="Exhaustion afterwards">
    min(6, caster.exhaustion + (if toll_roll = 1 then drain else 0))
  </figure>
  <figure id="negative_after" label="Negative levels afterwards">
    min(20, caster.negative_levels + (if toll_roll = 2 then drain else 0))
  </figure>

  <figure id="push_failed" label="The push failed">scene.push and not success</figure>
  <roll id="burnout_roll" label="Burnout roll" when="push_failed">
    dice(1, 100)
    <story when="burnout_roll ≤ tier.burnout">{burnout_roll} is {tier.burnout} or less: the gift burns out</story>
    <story>{burnout_roll} is over {tier.burnout}: the gift survives</story>
  </roll>
  <figure id="burnout" label="Burnout" public="true" help="The gift is lost: Channeling Ability counts as 0.">
    push_failed and burnout_roll ≤ tier.burnout
  </figure>

  <roll id="damage_roll" label="Damage roll" when="weave.damage ≠ 'none' and success">
    dice(weave.dice, sides) + dice(dice_added, 10) - dice(dice_taken, 10)
    <story>{max(0, damage_roll)} damage</story>
  </roll>
  <figure id="damage" label="Damage" worth="effect" public="true" help="A failure deals none.">
    max(0, damage_roll)
  </figure>

  <figure id="training" label="True Arcana required" help="The weave’s own, or that of the known spell that it follows.">
    max(weave.arcana, weave.spell.arcana)
  </figure>
  <required id="arcana" label="True Arcana" have="caster.arcana" most="100">training</required>

  <wording id="tiers_of" of="s: spells">
    <say when="s.least ≥ s.most">{tier_of(s.least)}</say>
    <say when="s.most - s.least = 1">{tier_of(s.least)} or {tier_of(s.most)}</say>
    <say>Any tier</say>
  </wording>

  <!-- These name no figure, because players read them too. -->
  <blocker id="no_gift" when="ability = 0">Cannot touch the True Source</blocker>
  <blocker id="arcana" when="training > caster.arcana">Needs more True Arcana</blocker>
  <blocker id="tier" when="cost > 0 and (weave.spell.least > cost or cost > weave.spell.most)">
    {weave.spell} must be {tiers_of(weave.spell)}
  </blocker>
  <blocker id="dead" when="caster.exhaustion ≥ 6">Dead of exhaustion</blocker>

  <advice id="deadly" when="not blocked and caster.exhaustion > 0 and chance(exhaustion_after ≥ 6) > 0">
    This cast could kill: {percent(chance(exhaustion_after ≥ 6))} to reach the sixth level of exhaustion.
  </advice>
  <advice id="harmless-illusion" when="weave.damage ≠ 'none' and count(threads) = 1 and has(threads, 'illusion')">
    Illusions alone seldom deal damage. Weave in something real.
  </advice>
  <advice id="no-potency" when="scene.improved and potency = 0">
    Improved Channeling adds nothing without potency.
  </advice>
  <advice id="unknown" when="cost > 0 and not known">
    New to {caster}, which is no obstacle: there is no spell list.
  </advice>

  <!-- What a weave achieves, for Balance. -->
  <figure id="feat" label="Tier achieved" worth="extent" help="1 for Basic, up to 3 for Expert. A failure achieves none.">
    if success then cost else 0
  </figure>

  <carry field="caster.exhaustion">exhaustion_after</carry>
  <carry field="caster.negative_levels">negative_after</carry>
  <carry field="caster.burnt_out">caster.burnt_out or burnout</carry>
  <carry field="scene.improved"/>
  <hold field="scene.maintained">held_after</hold>
  <hold field="scene.hardest">
    if weave.concentration and (scene.maintained = 0 or target &lt; target_at(scene.hardest)) then tier else scene.hardest
  </hold>
  <hold field="scene.improved">scene.improved or weave.spell = 'improved'</hold>
  <rest field="caster.exhaustion">max(0, caster.exhaustion - 1)</rest>
  <rest field="caster.negative_levels">max(0, caster.negative_levels - 1)</rest>

  <!-- ==================== Later tests ==================== -->

  <figure id="held_after" label="Spells held afterwards">scene.maintained + weave.concentration</figure>
  <figure id="holding_dice" label="Net dice once it is held">-max(0, held_after - potency) - tired_die</figure>
  <roll id="upkeep_roll" label="Concentration test" aside="true">percentile(-overload - tired_die)</roll>
  <roll id="holding_roll" label="Test once it is held" aside="true">percentile(holding_dice)</roll>
  <roll id="mantle_roll" label="Test of the Mantle" aside="true">
    percentile(holding_dice - floor(max(0, scene.hit - wards[tier].threshold) / wards[tier].step))
  </roll>

  <figure id="keeps_now" label="Chance to keep the spells held">
    chance(passes(upkeep_roll, target_at(scene.hardest)))
  </figure>
  <figure id="hardest_target" label="Target of the hardest spell">
    if scene.maintained > 0 then min(target, target_at(scene.hardest)) else target
  </figure>
  <figure id="keeps_after" label="Chance to keep them with this one">
    chance(passes(holding_roll, hardest_target))
  </figure>
  <figure id="protection_holds" label="Chance that Protection holds">
    chance(passes(holding_roll, target_at('basic')))
  </figure>
  <figure id="mantle_holds" label="Chance that the Mantle holds">
    if scene.hit ≤ wards[tier].threshold then 1 else chance(passes(mantle_roll, target_at('advanced')))
  </figure>
  <function id="hit_from" of="n" label="the least hit that brings {n} penalty dice">
    wards[tier].threshold + max(1, n * wards[tier].step)
  </function>

  <figure id="rests" label="Long rests to recover" help="Each removes one level of each kind.">
    max(caster.exhaustion, caster.negative_levels)
  </figure>
  <figure id="casts_to_improve" label="Successes before improving">floor(ability / 10)</figure>

  <!-- ==================== What is shown ==================== -->

  <plait strength="effort" thickness="0.35 * t.effort - 0.1" size="0.25 * cost + 0.1"
         strands="if count(threads) = 1 then 3 else if count(threads) ≤ 3 then 2 else 1"
         frayed="not passes(1, target_at(tier_of(t.effort)))" strained="overload > 0">
    <say>{meaning(t.effort)}</say>
  </plait>

  <panel place="cost" label="Tier">
    <headline when="cost = 0">None</headline>
    <headline>{tier}</headline>
    <say when="cost = 0" tone="dim">{working(cost)}</say>
    <say when="cost > 0 and weave.damage = 'none'" tone="dim">{meaning(tier)}</say>
    <say when="count(threads) > 1" tone="dim">Only the hardest thread counts</say>
    <columns label="Damage {weave.damage = 'single'|to one|to several}" why="damage_roll"
             when="cost > 0 and weave.damage ≠ 'none'">
      <cell when="dice_added = 0 and dice_taken = 0">{weave.dice}d{sides}</cell>
      <cell when="dice_added > 0">{weave.dice}d{sides} + {dice_added}d10</cell>
      <cell when="dice_taken > 0">{weave.dice}d{sides} − {dice_taken}d10</cell>
    </columns>
  </panel>
  <panel place="required" label="Training" why="training">
    <say label="Rank" why="potency">{rank}, potency {potency}</say>
  </panel>
  <panel place="drain" label="Toll">
    <headline when="not blocked">{mean(drain)} {round(10 * mean(drain)) / 10|level|levels}</headline>
    <chart of="drain" tone="if value = 0 then 'good' else if value ≤ 2 then 'poor' else 'grave'"/>
    <say label="Burnout" why="burnout" tone="grave" when="scene.push and not blocked">{percent(chance(burnout))}</say>
  </panel>
  <panel place="success" label="Channeling">
    <say label="d100 under" why="target" when="cost > 0 and caster.negative_levels = 0">{target}</say>
    <say label="d100 + {caster.negative_levels} under" why="target" when="cost > 0 and caster.negative_levels > 0">
      {target}
    </say>
    <say label="Bonus dice" why="net_dice" tone="good" when="net_dice > 0">{net_dice}</say>
    <say label="Penalty dice" why="net_dice" tone="bad" when="0 > net_dice">{-net_dice}</say>
  </panel>

  <panel place="first" label="The Mantle holds" why="mantle_holds" when="cost > 0 and weave.spell = 'mantle'">
    <say label="A hit of up to {wards[tier].threshold}">no test</say>
    <say for="n in 0..3" label="{hit_from(n)}–{hit_from(n + 1) - 1}">
      {percent(with(scene.hit = hit_from(n): mantle_holds))}
    </say>
    <say label="This scene’s hit of {scene.hit}" when="scene.hit > 0">{percent(mantle_holds)}</say>
  </panel>
  <panel place="first" label="Protection" why="protection_holds" when="cost > 0 and weave.spell = 'protection'">
    <headline>To level {wards[tier].level}</headline>
    <say label="Outlasts each spell that it stops">{percent(protection_holds)}</say>
  </panel>
  <panel place="first" label="Antimagic field" when="cost > 1 and weave.spell = 'deadzone'">
    <say when="cost = 2">Around one creature or object.</say>
    <say when="cost = 3">Around two creatures or objects, out to 20 feet.</say>
  </panel>
  <panel place="first" label="The next spell" why="potency" when="weave.spell = 'improved'">
    <headline>{potency} bonus {potency|die|dice}</headline>
  </panel>

  <panel place="first" label="Too many spells held" why="overload" when="held_after > potency and ability > 0">
    <say label="Kept each round, now" why="keeps_now" when="overload > 0">{percent(keeps_now)}</say>
    <say label="Kept each round, with this one" why="keeps_after" when="weave.concentration">
      {percent(keeps_after)}
    </say>
  </panel>

  <panel place="first" label="To push or not" when="not blocked">
    <heading label="Chance of"><cell>No push</cell><cell>Push</cell></heading>
    <columns label="Success">
      <cell>{percent(with(scene.push = false: chance(success)))}</cell>
      <cell>{percent(with(scene.push = true: chance(success)))}</cell>
    </columns>
    <columns label="A toll">
      <cell>{percent(with(scene.push = false: chance(drain > 0)))}</cell>
      <cell>{percent(with(scene.push = true: chance(drain > 0)))}</cell>
    </columns>
    <columns label="Burnout" tone="grave">
      <cell>—</cell>
      <cell>{percent(with(scene.push = true: chance(burnout)))}</cell>
    </columns>
  </panel>

  <panel place="more" label="At each tier" when="not blocked">
    <columns for="level in tiers" label="{level}" tone="if level = tier then 'plain' else 'dim'">
      <cell>under {target_at(level)}</cell>
      <cell>{percent(chance(passes(first_roll, target_at(level))))}</cell>
    </columns>
    <say tone="dim">Before any push. More threads cost nothing unless one raises the tier.</say>
  </panel>
  <panel place="more" label="Long rests to recover" why="rests" when="not blocked">
    <say label="Now">{rests}</say>
    <say label="After this cast, on average">{mean(max(exhaustion_after, negative_after))}</say>
  </panel>
  <panel place="more" label="Damage, failures included" why="damage" when="not blocked and weave.damage ≠ 'none'">
    <headline>{mean(damage)}</headline>
    <chart of="damage"/>
    <say label="On a success, on average" when="chance(success) > 0">{mean(damage) / chance(success)}</say>
  </panel>

  <panel place="caster" label="Rank" why="rank">
    <headline>{rank}</headline>
    <say label="Potency" why="potency">{potency}</say>
    <say label="Damage">{signed(rank.d10s)}d10</say>
    <say for="level in tiers" label="{level}">under {target_at(level)}</say>
    <say label="Long rests to recover" why="rests" when="rests > 0">{rests}</say>
  </panel>
  <panel place="caster" label="Improving, once an adventure" when="ability > 0">
    <say label="Successful casts needed" why="casts_to_improve">{casts_to_improve}</say>
    <say label="Chance to gain 1d10">{percent(1 - ability / 100)}</say>
  </panel>

  <panel place="scene" label="Dice for this weave" why="net_dice" when="net_dice ≠ 0">
    <headline when="net_dice > 0" tone="good">{net_dice} bonus {net_dice|die|dice}</headline>
    <headline tone="bad">{-net_dice} penalty {-net_dice|die|dice}</headline>
    <say tone="dim">{working(net_dice)}</say>
  </panel>

  <panel place="handout" label="Roll" why="target" when="cost > 0">
    <say when="net_dice = 0">Roll d100 under {target}.</say>
    <say when="net_dice > 0">Roll d100 under {target}, with {net_dice} bonus {net_dice|die|dice}.</say>
    <say when="0 > net_dice">Roll d100 under {target}, with {-net_dice} penalty {-net_dice|die|dice}.</say>
    <say>Burnout on a failed push: {tier.burnout}%.</say>
    <say when="weave.concentration">It lasts while you concentrate.</say>
    <say when="weave.damage ≠ 'none' and rank.d10s = 0">Damage: {weave.dice}d{sides}.</say>
    <say when="weave.damage ≠ 'none' and dice_added > 0">Damage: {weave.dice}d{sides} + {dice_added}d10.</say>
    <say when="weave.damage ≠ 'none' and dice_taken > 0">Damage: {weave.dice}d{sides} − {dice_taken}d10.</say>
  </panel>

  <!-- The author would have players learn the odds by feel. -->
  <panel place="veiled" label="Effort" when="cost > 0">
    <headline>{tier}</headline>
    <say when="weave.damage = 'single'">It strikes one foe.</say>
    <say when="weave.damage = 'multiple'">It strikes several foes.</say>
    <say when="weave.concentration">It lasts while you concentrate.</say>
  </panel>
  <panel place="veiled" label="Success">
    <headline when="blocked" tone="bad">Out of reach</headline>
    <headline when="chance(success) ≥ 0.9" tone="great">Almost sure</headline>
    <headline when="chance(success) ≥ 0.65" tone="good">Likely</headline>
    <headline when="chance(success) ≥ 0.35" tone="fair">Uncertain</headline>
    <headline when="chance(success) ≥ 0.15" tone="poor">Unlikely</headline>
    <headline tone="bad">Desperate</headline>
    <say when="not blocked">You may push a failure, at the risk of your gift.</say>
  </panel>
  <panel place="veiled" label="Strain" when="not blocked">
    <headline when="0.05 > chance(drain > 0)" tone="great">Easy</headline>
    <headline when="0.25 > chance(drain > 0)" tone="good">Tiring</headline>
    <headline when="0.55 > chance(drain > 0)" tone="poor">Taxing</headline>
    <headline tone="grave">Perilous</headline>
  </panel>

  <!-- What “Why?” opens with -->

  <answer of="cost">
    <say when="count(threads) = 1">This spell is {tier}, because its only thread is.</say>
    <say when="count(threads) > 1">
      This spell is {tier}, because its hardest thread is. More threads make it no harder.
    </say>
    <say when="tier.divisor = 1">That leaves {caster}’s Channeling Ability whole, at {ability}.</say>
    <say when="tier.divisor > 1">That cuts {caster}’s Channeling Ability from {ability} to {target}.</say>
  </answer>
  <answer of="damage_roll">
    <say when="weave.damage ≠ 'none'">
      The spell deals {weave.dice}d{sides}; its tier allows from {fewest_dice} to {most_dice} dice.
    </say>
    <say when="dice_added > 0">{caster}’s rank of {rank} adds {dice_added}d10.</say>
    <say when="dice_taken > 0">{caster}’s rank of {rank} takes {dice_taken}d10 off.</say>
  </answer>
  <answer of="training">
    <say when="training = 0">This spell needs no special training: anyone who can channel may try it.</say>
    <say when="training > 0 and caster.arcana ≥ training">
      This spell takes True Arcana {training}, and {caster} has {caster.arcana}.
    </say>
    <say when="training > caster.arcana">
      This spell takes True Arcana {training}, and {caster} has only {caster.arcana}.
    </say>
  </answer>
  <answer of="potency rank">
    <say>
      Talent and training add up to {caster.potential + caster.arcana}, which gives {caster} the rank of {rank}. That is
      enough to hold {potency} {potency|spell|spells} with no penalty.
    </say>
  </answer>
  <answer of="drain">
    <say when="chance(drain > 0) = 0">{caster} cannot miss by enough for it to hurt.</say>
    <say when="chance(drain > 0) > 0">
      Only a bad miss hurts, and {caster} misses that badly {odds(chance(drain &gt; 0))}.
    </say>
    <say when="chance(drain > 0) > 0">
      Missing by more than {failures['minor'].up_to} costs {failures['regular'].levels} levels, as exhaustion or as
      negative levels.
    </say>
    <say when="chance(outcome = 'major') > 0">
      Missing by more than {failures['regular'].up_to} costs {failures['major'].levels}.
    </say>
  </answer>
  <answer of="burnout">
    <say when="scene.push">
      If the pushed roll fails too, the gift is lost {tier.burnout}% of the time. All told, {caster} burns out
      {odds(chance(burnout))}.
    </say>
  </answer>
  <answer of="success">
    <say when="net_dice = 0 and not scene.push">
      {caster} rolls d100 and needs less than {target - caster.negative_levels}: {odds(chance(success))}.
    </say>
    <say when="net_dice ≠ 0 or scene.push">
      {caster} rolls d100 and needs less than {target - caster.negative_levels}.
    </say>
    <say when="net_dice > 0 and not scene.push">
      With {net_dice} bonus {net_dice|die|dice}, that happens {odds(chance(success))}.
    </say>
    <say when="net_dice &lt; 0 and not scene.push">
      With {-net_dice} penalty {-net_dice|die|dice}, that happens {odds(chance(success))}.
    </say>
    <say when="scene.push">A failure is pushed for a second try, so all told it works {odds(chance(success))}.</say>
  </answer>
  <answer of="target">
    <say when="tier.divisor = 1">At this tier the target is {caster}’s whole Channeling Ability: {target}.</say>
    <say when="tier.divisor > 1">
      At this tier {caster}’s Channeling Ability of {ability} is divided by {tier.divisor}, which leaves {target}.
    </say>
  </answer>
  <answer of="net_dice">
    <say when="net_dice > 0">{caster} rolls {net_dice + 1} tens dice and keeps the best.</say>
    <say when="net_dice &lt; 0">{caster} rolls {1 - net_dice} tens dice and keeps the worst.</say>
    <say when="place_die > 0">The place favours {scene.favoured}.</say>
    <say when="improved_dice > 0">Improved Channeling helps.</say>
    <say when="overload > 0">Holding too many spells hinders.</say>
  </answer>

  <!-- Words that explain themselves -->

  <term label="Bonus dice" also="bonus die, bonus dice">
    Each is another tens die for the roll, and the best result is kept.
  </term>
  <term label="Penalty dice" also="penalty die, penalty dice">
    Each is another tens die for the roll, and the worst result is kept.
  </term>
  <term label="Potency" also="potency">How many spells a channeler can hold at once with no penalty.</term>
  <term label="Toll" also="toll">
    What a bad failure costs: levels of exhaustion or negative levels, which only long rests take away.
  </term>
  <term label="Burnout" also="burnout, burns out">
    Losing the gift for good. It can happen only when a pushed roll fails.
  </term>
  <term label="Push" also="push, pushed">To roll a failure again, at the risk of burnout.</term>

  <!-- ==================== What a weave does ==================== -->

  <wording id="stuff" of="t: threads">
    <say element="fire" up_to="1">leaping flame</say>
    <say element="fire" up_to="2">roaring fire</say>
    <say element="fire">fire as hot as the sun</say>

    <say element="water" up_to="1">swirling water</say>
    <say element="water" up_to="2">crashing water</say>
    <say element="water">water with the whole sea behind it</say>

    <say element="earth" up_to="1">shifting stone</say>
    <say element="earth" up_to="2">heaving rock</say>
    <say element="earth">rock from the roots of the mountains</say>

    <say element="air" up_to="1">rushing wind</say>
    <say element="air" up_to="2">crackling storm wind</say>
    <say element="air">wind with all the sky’s fury</say>

    <say element="environment" up_to="1">living nature</say>
    <say element="environment" up_to="2">untamed wilderness</say>
    <say element="environment">the land’s own will</say>

    <say element="empowerment" up_to="1">borrowed vigour</say>
    <say element="empowerment" up_to="2">heroic might</say>
    <say element="empowerment">godlike might</say>

    <say element="illusion" up_to="1">passing glamour</say>
    <say element="illusion" up_to="2">lifelike illusion</say>
    <say element="illusion">illusion truer than waking</say>

    <say element="summoning" up_to="1">conjured matter</say>
    <say element="summoning" up_to="2">conjured marvels</say>
    <say element="summoning">wonders from beyond the world</say>

    <say element="enhancement" up_to="1">power saved for the next spell</say>
    <say element="enhancement" up_to="2">deep power gathered for the next spell</say>
    <say element="enhancement">the raw Source dammed for the next spell</say>
  </wording>

  <wording id="damage_dealt" of="d10s">
    <say when="d10s > 0 and sides = 10">{weave.dice + d10s}d10</say>
    <say when="d10s > 0">{weave.dice}d{sides} + {d10s}d10</say>
    <say when="0 > d10s">{weave.dice}d{sides} − {-d10s}d10</say>
    <say>{weave.dice}d{sides}</say>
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
    <clause id="spell" of="weave.spell">
      <say spell="mantle">It turns aside all harm that the Source does not back.</say>
      <say spell="protection">Ordinary spells slide off its bearer.</say>
      <say spell="deadzone">Ordinary magic dies around it.</say>
      <say spell="improved">It eases the next spell.</say>
    </clause>
    <clause id="damage" of="weave.damage">
      <say damage="single">It strikes a single foe for {damage_dealt(rank.d10s)}.</say>
      <say damage="single">It strikes a single foe.</say>
      <say damage="multiple">It strikes several foes for {damage_dealt(rank.d10s)}.</say>
      <say damage="multiple">It strikes several foes.</say>
    </clause>
    <clause id="concentration" of="weave.concentration">
      <say when="weave.concentration">It lasts while its caster concentrates.</say>
    </clause>
    <clause id="trigger" threads="trigger">
      <say>It waits on a trigger of {stuff(t)}: when {cue(t)}, {sequel(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}, until {cue(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}; then {sequel(t)}.</say>
      <say>It waits on a trigger of {stuff(t)}.</say>
    </clause>
    <name>
      <say when="weave.spell ≠ 'none'">{weave.spell}</say>
      <say element="environment">{weave.shape} of the Wild</say>
      <say element="empowerment">{weave.shape} of Might</say>
      <say element="illusion">{weave.shape} of Glamour</say>
      <say element="summoning">{weave.shape} of Calling</say>
      <say element="enhancement">{weave.shape} of the Source</say>
    </name>
  </sentence>

  <!-- ==================== Rulings and reference ==================== -->

  <ruling label="Categories as threads">
    The write-up has six categories of spell and no elements. They are the threads here, with elemental manipulation
    split into Fire, Water, Earth and Air.
  </ruling>
  <ruling label="The hardest thread" on="cost tier" when="count(threads) > 1">
    A spell’s tier is the highest effort among its threads.
  </ruling>
  <ruling label="Extra tens dice" on="net_dice" when="net_dice ≠ 0">
    They share one units die, and the lowest or highest whole result is kept; 00 and 0 read 100. Bonus and penalty dice
    cancel one for one, and the net has no cap.
  </ruling>
  <ruling label="Improved Channeling" on="improved_dice net_dice" when="scene.improved">
    It gives one bonus die for each point of potency, and is used up by one cast, pushed or not.
  </ruling>
  <ruling label="Negative levels" on="first_result result outcome" when="caster.negative_levels > 0">
    Each adds 1 to the d100. Taking 1 off, as from other rolls, would make a roll-under test easier.
  </ruling>
  <ruling label="Rolling the target exactly" on="first_result result outcome">It is a minor failure.</ruling>
  <ruling label="Later tests" on="keeps_now keeps_after mantle_holds protection_holds">
    Tests to keep a spell are not pushed. Negative levels, too many spells and the exhaustion die count against them;
    the dice granted for the cast itself do not.
  </ruling>
  <ruling label="Unknown weaves">Anyone may try a weave that they do not know.</ruling>

  <wording id="damage_dice" of="level: tiers">
    <say>
      {level}: {level.single_least}–{level.single_most}d10 to one target, or
      {level.multiple_least}–{level.multiple_most}d6 to several.
    </say>
  </wording>
  <wording id="needs_of" of="s: spells"><say>{tiers_of(s)}; True Arcana {s.arcana}; concentration.</say></wording>

  <reference label="Casting" summary="true">
    <say>Describe the spell and agree its tier with the GM.</say>
    <say when="tiers['basic'].divisor = 1 and tiers['advanced'].divisor = 2 and tiers['expert'].divisor = 5">
      Roll d100 under your Channeling Ability for a Basic spell, under half of it for an Advanced one, and under a fifth
      for an Expert one.
    </say>
    <say when="tiers['basic'].divisor ≠ 1 or tiers['advanced'].divisor ≠ 2 or tiers['expert'].divisor ≠ 5">
      Roll d100 under your Channeling Ability, divided by {tiers['basic'].divisor} for a Basic spell, by
      {tiers['advanced'].divisor} for an Advanced one and by {tiers['expert'].divisor} for an Expert one.
    </say>
  </reference>
  <reference label="What is at stake" summary="true">
    <say when="failures['minor'].levels = 0">
      A near miss costs nothing, a wider one wears you down, and the widest turns the spell harmful.
    </say>
    <say when="failures['minor'].levels > 0">Any miss wears you down, and the widest turns the spell harmful.</say>
    <say>You may push a failure and roll again, but a second failure may burn the gift out of you.</say>
  </reference>
  <reference label="Bonus and penalty dice" summary="true">
    <say>
      Each is one more tens die: keep the lowest result for a bonus, the highest for a penalty. A place that favours one
      of the spell’s threads gives a bonus die.
    </say>
    <say when="house.exhaustion_penalty">Any exhaustion gives a penalty die.</say>
  </reference>
  <reference label="Failing" summary="true">
    <say when="failures['minor'].levels = 0">Miss by up to {failures['minor'].up_to} and nothing happens.</say>
    <say when="failures['minor'].levels > 0">
      Miss by up to {failures['minor'].up_to} and take {failures['minor'].levels}
      {failures['minor'].levels|level|levels}.
    </say>
    <say>
      Miss by up to {failures['regular'].up_to} and take {failures['regular'].levels}
      {failures['regular'].levels|level|levels}. Miss by more and take {failures['major'].levels}, and the spell turns
      harmful. Toss a coin: the levels are all exhaustion or all negative levels. A long rest removes one of each.
    </say>
  </reference>
  <reference label="Pushing" summary="true">
    <say>
      You may roll a failure again, once, and only the new roll counts. If that fails too, you may burn out and lose the
      gift: a risk of {tiers['basic'].burnout}% for a Basic spell, {tiers['advanced'].burnout}% for an Advanced one and
      {tiers['expert'].burnout}% for an Expert one.
    </say>
  </reference>
  <reference label="Damage" summary="true">
    <say>{damage_dice('basic')}</say>
    <say>{damage_dice('advanced')}</say>
    <say>{damage_dice('expert')}</say>
    <say>Your rank, from Innate Potential + True Arcana, adds or takes away d10s and sets your potency.</say>
  </reference>
  <reference label="Concentration" summary="true">
    You can hold as many spells as your potency. Each one more is a penalty die on every test, and you must pass a
    test at the tier of the hardest as each round begins, or lose them all.
  </reference>
  <reference label="Negative levels" summary="true">
    Each makes every die roll worse by 1, and takes away one effective level, one hit die and that die’s share of
    your maximum hit points.
  </reference>
  <reference label="Who can channel">
    The Aes Volari, the weaker Exiled Saints, and mortals who have been through the ritual of Ascension. Without both
    Innate Potential and True Arcana, Channeling Ability is 0.
  </reference>
  <reference label="Improving">
    Once an adventure, after as many successful spells as a tenth of your Channeling Ability, roll d100: over it, gain
    1d10. True Arcana rises by study, as the GM grants. Innate Potential rises only through some world-shaking event,
    by 2d10, on a d100 over it.
  </reference>
  <reference label="True Source Mantle">
    <say>{needs_of('mantle')}</say>
    <say>
      A willing creature that you touch takes no damage from anything not backed by the Source. A hit over
      {wards['basic'].threshold}, {wards['advanced'].threshold} or {wards['expert'].threshold}, by tier, calls for a
      hard test (as for an Advanced spell), with a penalty die for each full {wards['basic'].step},
      {wards['advanced'].step} or {wards['expert'].step} beyond. Failing ends the spell.
    </say>
  </reference>
  <reference label="Protection from Weave Spells">
    <say>{needs_of('protection')}</say>
    <say>
      A willing creature that you touch ignores Weave spells of up to level {wards['basic'].level},
      {wards['advanced'].level} or {wards['expert'].level}, by tier. Each one stopped calls for a normal test (as for a
      Basic spell). Failing ends the spell.
    </say>
  </reference>
  <reference label="Weave Deadzone">
    <say>{needs_of('deadzone')}</say>
    <say>
      An antimagic field surrounds a willing creature or an object that you touch. At Expert there can be two, and the
      field reaches 20 feet.
    </say>
  </reference>
  <reference label="Improved Channeling">
    <say>{needs_of('improved')}</say>
    <say>After two actions spent on it, your next spell, and only that one, has bonus dice equal to your potency.</say>
  </reference>
  <reference label="Keeping the mystery">
    The author asks the GM to keep the numbers behind the screen. Let players describe what they attempt, warn them
    that effort can cost them the gift, and give their magic consequences in the world.
  </reference>

  <!-- ==================== Combinations ==================== -->

  <combination of="fire" line="Flame obeys">Raises, hurls or smothers fire.</combination>
  <combination of="water" line="Water obeys">Parts a river, lifts a wave or freezes it.</combination>
  <combination of="earth" line="Stone obeys">Opens the ground, or raises it as a wall.</combination>
  <combination of="air" line="Wind obeys" suggested="true">Lifts, buffets, or calls down lightning.</combination>
  <combination of="environment" line="The land lends a hand">Vines bridge a gap; fog hides a retreat.</combination>
  <combination of="empowerment" line="More than mortal">Lends strength, speed or protection for a time.</combination>
  <combination of="illusion" line="What is not there">Misleads and distracts, but seldom wounds.</combination>
  <combination of="summoning" line="Something from nothing">Calls a passing ally, or makes an object.</combination>
  <combination of="enhancement" line="The Source, gathered">Makes a later spell likelier to work.</combination>

  <combination of="fire water" line="Steam and scalding mist" suggested="true">
    Boils a moat, or fills a hall with blinding vapour.
  </combination>
  <combination of="fire earth" line="Molten stone" suggested="true">
    Melts a gate, or opens a seam of lava.
  </combination>
  <combination of="fire air" line="Firestorm and lightning" suggested="true">
    Carries fire on the wind, or calls it down from the sky.
  </combination>
  <combination of="fire environment" line="The land grows hot" suggested="true">
    Thaws a pass, dries a marsh or turns a wildfire.
  </combination>
  <combination of="fire empowerment" line="Fire in the blood" suggested="true">
    A body that burns what it strikes and feels no cold.
  </combination>
  <combination of="fire illusion" line="Dazzling lights" suggested="true">
    False beacons and mirages, with real heat behind them.
  </combination>
  <combination of="fire summoning" line="A thing of flame" suggested="true">
    A blazing weapon, or a beast made of embers.
  </combination>
  <combination of="fire enhancement" line="A banked ember" suggested="true">
    Stores heat to feed the next spell.
  </combination>
  <combination of="water earth" line="Mud and clay" suggested="true">
    Swallows a charge in mire, or reshapes a wall.
  </combination>
  <combination of="water air" line="Ice and sleet" suggested="true">
    Hail, frost, or a path frozen over a lake.
  </combination>
  <combination of="water environment" line="Springs, tides and mist" suggested="true">
    Finds water in a desert, or moves a river.
  </combination>
  <combination of="water empowerment" line="Healing waters" suggested="true">
    Washes out wounds and poison, or lends gills.
  </combination>
  <combination of="water illusion" line="False reflections" suggested="true">
    Shows a far or feigned scene in any pool.
  </combination>
  <combination of="water summoning" line="A thing of the deep" suggested="true">
    A boat of ice, or a serpent made of river.
  </combination>
  <combination of="water enhancement" line="A still pool" suggested="true">
    Calms the mind before a harder spell.
  </combination>
  <combination of="earth air" line="Sand and flying stone" suggested="true">
    A scouring dust storm, or rocks that float.
  </combination>
  <combination of="earth environment" line="The land reshaped" suggested="true">
    Raises a hill, cuts a road or closes a pass.
  </combination>
  <combination of="earth empowerment" line="Skin of stone" suggested="true">
    A body as hard and as strong as rock.
  </combination>
  <combination of="earth illusion" line="False ground" suggested="true">
    Hides a pit, or makes a door look like wall.
  </combination>
  <combination of="earth summoning" line="A thing of stone or steel" suggested="true">
    A guardian, a tool or a tower where none stood.
  </combination>
  <combination of="earth enhancement" line="An anchor" suggested="true">
    A standing stone that steadies the next spell.
  </combination>
  <combination of="air environment" line="Wind and weather" suggested="true">
    Fills a sail, clears a sky or gathers fog.
  </combination>
  <combination of="air empowerment" line="Light as the wind" suggested="true">
    Great leaps, great speed, or flight.
  </combination>
  <combination of="air illusion" line="Voices on the wind" suggested="true">
    Throws a sound, or wraps a party in silence.
  </combination>
  <combination of="air summoning" line="A thing of the sky" suggested="true">
    An unseen servant, or a winged mount.
  </combination>
  <combination of="air enhancement" line="A drawn breath" suggested="true">
    Gathers the wind behind the next spell.
  </combination>
  <combination of="environment empowerment" line="At home in the wild" suggested="true">
    Lets a party cross any country unharmed.
  </combination>
  <combination of="environment illusion" line="A landscape that lies" suggested="true">
    Paths that circle, and fog full of shapes.
  </combination>
  <combination of="environment summoning" line="The wild awakes" suggested="true">
    Trees walk, and a shelter grows in a moment.
  </combination>
  <combination of="environment enhancement" line="Hallowed ground" suggested="true">
    Readies a place for a great working.
  </combination>
  <combination of="empowerment illusion" line="A borrowed face" suggested="true">
    A disguise with the voice and strength to match.
  </combination>
  <combination of="empowerment summoning" line="Arms for a champion" suggested="true">
    Armour and a blade that make their bearer mighty.
  </combination>
  <combination of="empowerment enhancement" line="A wider channel" suggested="true">
    Readies the caster to bear more of the Source.
  </combination>
  <combination of="illusion summoning" line="Phantoms with teeth" suggested="true">
    A false host with a few real soldiers in it.
  </combination>
  <combination of="illusion enhancement" line="A hidden working" suggested="true">
    Masks the next spell until it strikes.
  </combination>
  <combination of="summoning enhancement" line="A focus from nothing" suggested="true">
    Makes a rod or a familiar to steady the next spell.
  </combination>
  <combination of="fire earth air" line="Burning ash on the wind" suggested="true">
    A volcano’s breath: cinders, grit and choking heat.
  </combination>
  <combination of="air environment illusion" line="The land keeps watch" suggested="true">
    Wind and grass notice what passes, and tell of it in sounds that are not there.
  </combination>
  <combination of="earth environment illusion summoning" line="A dream made solid" suggested="true">
    Illusion draws the plan, and the rest build it into the landscape.
  </combination>
  <combination of="fire water earth air" line="The four elements at once" suggested="true">
    A cataclysm, or the calming of one.
  </combination>
  <combination of="water air environment" line="The weather itself" suggested="true">
    Brings a storm across a whole valley, or sends one away.
  </combination>

  <!-- ==================== Lessons ==================== -->

  <lesson id="campfire" label="Light the campfire">
    <task>The wood is soaked and night is falling. Have Ysolde ask the Source for a flame.</task>
    <hint>Click the Fire spool. A Basic thread is rolled against her whole Channeling Ability.</hint>
    <rule>There is no spell list. Choose a thread, and roll under your Channeling Ability.</rule>
    <goal label="A thread of Fire">has(threads, 'fire')</goal>
    <goal label="Works 75% of the time">chance(success) ≥ 0.75</goal>
    <start><caster name="Ysolde" channeling="80" potential="55" arcana="70"/><weave name="Campfire"/></start>
    <solution>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Campfire"><thread element="fire"/></weave>
    </solution>
  </lesson>
  <lesson id="ask-less" label="Ask for less">
    <task>Ysolde wants a fog full of phantom soldiers, and is trying far too hard. Make it safe, and add the fog.</task>
    <hint>Only the hardest thread sets the tier. Bring Illusion down to Basic; Environment then costs nothing.</hint>
    <rule>Only the hardest thread sets the tier. More threads cost nothing.</rule>
    <goal label="Illusion woven with Environment">has(threads, 'illusion') and has(threads, 'environment')</goal>
    <goal label="Basic tier">cost = 1</goal>
    <goal label="No major failure">not blocked and chance(outcome = 'major') = 0</goal>
    <start>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Phantom Host" shape="eye"><thread element="illusion" effort="3"/></weave>
    </start>
    <solution>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Phantom Host" shape="eye"><thread element="illusion"/><thread element="environment"/></weave>
    </solution>
  </lesson>
  <lesson id="push" label="Push your luck">
    <task>The bridge must hold, and 79% is not enough. Get Ysolde a second chance, and see what it risks.</task>
    <hint>Open the scene and turn on “Push a failure”. At Basic tier, burnout is rare.</hint>
    <rule>A failure can be pushed for another roll, at the risk of burning out.</rule>
    <goal label="A thread of Environment">has(threads, 'environment')</goal>
    <goal label="Works 95% of the time">chance(success) ≥ 0.95</goal>
    <goal label="Burnout at most 1%">chance(burnout) ≤ 0.01</goal>
    <goal label="No bonus dice">net_dice ≤ 0</goal>
    <start>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Vine Bridge" shape="gate"><thread element="environment"/></weave>
    </start>
    <solution>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Vine Bridge" shape="gate"><thread element="environment"/></weave>
      <scene push="true"/>
    </solution>
  </lesson>
  <lesson id="volcano" label="Use the volcano">
    <task>Ysolde fights on a crater’s rim, and needs an Advanced spell. Let the mountain help her.</task>
    <hint>This place favours Fire. Any Fire thread earns its bonus die, even a Basic one.</hint>
    <rule>A place that favours any of a weave’s threads gives it a bonus die.</rule>
    <goal label="Advanced Earth">threads['earth'].effort ≥ 2</goal>
    <goal label="Works 60% of the time">chance(success) ≥ 0.6</goal>
    <goal label="The scene as it is">
      scene.favoured = 'fire' and scene.bonus = 0 and not scene.push and not scene.improved
    </goal>
    <start>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Rockfall" damage="multiple" shape="star"><thread element="earth" effort="2"/></weave>
      <scene name="The crater" favoured="fire"/>
    </start>
    <solution>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Rockfall" damage="multiple" shape="star">
        <thread element="earth" effort="2"/><thread element="fire"/>
      </weave>
      <scene name="The crater" favoured="fire"/>
    </solution>
  </lesson>
  <lesson id="miracle" label="Work a miracle">
    <task>Even one of the Aes Volari seldom manages an Expert spell. Prepare Oriel to turn back the sea.</task>
    <hint>In the scene, let go of the spells beyond his potency of 3, and cast Improved Channeling first.</hint>
    <rule>
      Spells held beyond your potency are penalty dice, and Improved Channeling turns potency into bonus dice.
    </rule>
    <goal label="Expert Water">threads['water'].effort = 3</goal>
    <goal label="Works 60% of the time">chance(success) ≥ 0.6</goal>
    <goal label="Still holding three spells">scene.maintained ≥ 3</goal>
    <goal label="No push, and no dice from the GM">not scene.push and scene.bonus = 0</goal>
    <start>
      <caster name="Oriel" channeling="96" potential="95" arcana="90"/>
      <weave name="Turn Back the Sea" shape="wave"><thread element="water" effort="3"/></weave>
      <scene name="The sea wall" favoured="water" maintained="5"/>
    </start>
    <solution>
      <caster name="Oriel" channeling="96" potential="95" arcana="90"/>
      <weave name="Turn Back the Sea" shape="wave"><thread element="water" effort="3"/></weave>
      <scene name="The sea wall" favoured="water" maintained="3" improved="true"/>
    </solution>
  </lesson>

  <!-- Riddles -->

  <lesson id="fog" label="A fog to hide a boat" riddle="true">
    <task>Archers line the bank, and the night is too clear. Make a fog to hide a boat.</task>
    <hint>Water is the stuff of it, and Environment bends the weather.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'fire') and has(threads, 'water')">
      That is steam. It scalds the rowers, and stays where it rose.
    </hint>
    <hint when="has(threads, 'fire')">Now the archers can see you beautifully.</hint>
    <hint when="has(threads, 'air') and has(threads, 'water')">
      Sleet: unpleasant, but you can see through it. What bends the weather itself?
    </hint>
    <hint when="has(threads, 'illusion')">One archer who disbelieves it is enough. It needs to be real fog.</hint>
    <hint when="not has(threads, 'water')">The night stays clear. What is fog made of?</hint>
    <hint when="not has(threads, 'environment')">The river obeys, but the sky does not. What bends the weather?</hint>
    <hint when="cost > 1">The right threads, but you are asking too much of them. Basic effort will do.</hint>
    <rule>An element says what a spell is made of, and another thread says what is done with it.</rule>
    <goal label="Something to make it of">has(threads, 'water')</goal>
    <goal label="It lies on the river like real weather">has(threads, 'water') and has(threads, 'environment')</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <goal label="It is likely to work">chance(success) ≥ 0.65</goal>
    <start>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="River Fog"/>
    </start>
    <solution>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="River Fog"><thread element="water"/><thread element="environment"/></weave>
    </solution>
  </lesson>
  <lesson id="arrows" label="A hide against arrows" riddle="true">
    <task>The scout must cross open ground, and has no armour. Make arrows glance off him.</task>
    <hint>Empowerment lends a creature the nature of whatever it is woven with. What is hardest?</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'air') and has(threads, 'empowerment')">
      He is light as the wind, and an arrow is still faster.
    </hint>
    <hint when="has(threads, 'illusion')">Arrows are not fooled.</hint>
    <hint when="has(threads, 'earth') and not has(threads, 'empowerment')">
      A fine wall, which stays where it is. How do you give its strength to a creature?
    </hint>
    <hint when="not has(threads, 'earth')">An arrow would go straight through. What would it break on?</hint>
    <hint when="cost > 1">The right threads, but you are asking too much of them. Basic effort will do.</hint>
    <rule>Empowerment lends a creature the nature of whatever it is woven with.</rule>
    <goal label="It goes where he goes">has(threads, 'empowerment')</goal>
    <goal label="It is harder than an arrowhead">has(threads, 'earth')</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <goal label="It is likely to work">chance(success) ≥ 0.65</goal>
    <start>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Flint Hide"/>
    </start>
    <solution>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Flint Hide"><thread element="earth"/><thread element="empowerment"/></weave>
    </solution>
  </lesson>
  <lesson id="hounds" label="Hounds that are not there" riddle="true">
    <task>The bandits laughed at your phantom dogs. Send them a pack that is mostly shadow, but bites.</task>
    <hint>Illusion makes the pack. Weave in the thread that calls up something real.</hint>
    <hint when="count(threads) = 0">Choose a spool, and see what it does.</hint>
    <hint when="count(threads) > 2">
      Too many threads get in each other’s way. Take out what the job does not need.
    </hint>
    <hint when="has(threads, 'fire') and has(threads, 'illusion')">Dazzling, but it has no teeth.</hint>
    <hint when="not has(threads, 'illusion')">Where is the pack? Most of it need only seem to be there.</hint>
    <hint when="not has(threads, 'summoning')">They walk straight through the dogs. Some of them must be real.</hint>
    <hint when="cost > 1">The right threads, but you are asking too much of them. Basic effort will do.</hint>
    <rule>Illusion seldom wounds. Woven with Summoning, some of it is real.</rule>
    <goal label="It looks like a whole pack">has(threads, 'illusion')</goal>
    <goal label="It bites">has(threads, 'summoning')</goal>
    <goal label="Nothing woven in that is not needed">count(threads) = 2</goal>
    <goal label="It is likely to work">chance(success) ≥ 0.65</goal>
    <start>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Shadow Pack"/>
    </start>
    <solution>
      <caster name="Ysolde" channeling="80" potential="55" arcana="70"/>
      <weave name="Shadow Pack"><thread element="illusion"/><thread element="summoning"/></weave>
    </solution>
  </lesson>

  <!-- ==================== Worked examples ==================== -->

  <example label="A Basic bolt: the write-up’s average of 55">
    <caster name="Mortal"/>
    <weave name="Bolt" damage="single"><thread element="fire"/></weave>
    <expect value="50">target</expect>
    <expect value="0.49">chance(success)</expect>
    <expect value="0.11">chance(outcome = 'minor')</expect>
    <expect value="0.2">chance(outcome = 'major')</expect>
    <expect value="1">mean(drain)</expect>
    <expect value="55">mean(damage) / chance(success)</expect>
    <expect value="5">casts_to_improve</expect>
  </example>
  <example label="A Master pushes an Expert spell">
    <caster name="Master" channeling="100" potential="90" arcana="75"/>
    <weave name="Storm" damage="multiple" dice="28"><thread element="air" effort="3"/><thread element="water"/></weave>
    <scene push="true"/>
    <expect value="3">potency</expect>
    <expect value="0.3439">chance(success)</expect>
    <expect value="0.334611">chance(burnout)</expect>
    <expect value="114.5">mean(damage) / chance(success)</expect>
  </example>
  <example label="The target itself is a minor failure" dice="47">
    <caster name="Mortal" negative_levels="3"/>
    <weave name="Spark"><thread element="fire"/></weave>
    <expect>outcome = 'minor'</expect>
    <expect value="0">drain</expect>
  </example>
  <example label="A push goes wrong" dice="30 56 1 33">
    <caster name="Mortal"/>
    <weave name="Wall"><thread element="earth" effort="2"/></weave>
    <scene push="true"/>
    <expect>outcome = 'major'</expect>
    <expect value="3">exhaustion_after</expect>
    <expect>burnout</expect>
  </example>
  <example label="The Mantle under a hit of 40">
    <caster name="Saint" channeling="82" potential="65" arcana="80"/>
    <weave name="Mantle" spell="mantle" concentration="true"><thread element="empowerment" effort="2"/></weave>
    <scene hit="40"/>
    <!-- A hard test is under 41, with one penalty die: both tens dice must give 40 or less. -->
    <expect value="0.16">mantle_holds</expect>
    <expect value="0.4">with(scene.hit = 39: mantle_holds)</expect>
    <expect value="1">with(scene.hit = 30: mantle_holds)</expect>
    <expect value="0.81">protection_holds</expect>
  </example>
  <example label="A known spell needs its training and its tier, whatever the weave says">
    <caster name="Mortal" arcana="79"/>
    <weave name="Deadzone" spell="deadzone"><thread element="empowerment" effort="2"/></weave>
    <expect>blocked</expect>
    <expect>with(caster.arcana = 80: not blocked)</expect>
    <expect>with(weave.spell = 'improved': not blocked)</expect>
  </example>
  <example label="One spell too many">
    <caster name="Mortal" channeling="61"/>
    <weave name="Fog" concentration="true"><thread element="environment"/></weave>
    <scene maintained="2" hardest="advanced"/>
    <expect value="-1">net_dice</expect>
    <expect value="0.085">keeps_now</expect>
    <expect value="0.0251">keeps_after</expect>
  </example>

  <!-- A new grimoire starts with the first. -->
  <casters>
    <caster name="Ascended mortal" channeling="70" potential="45" arcana="50" player="true"/>
    <caster name="Novice" channeling="40" potential="25" arcana="20"/>
    <caster name="Exiled Saint" channeling="84" potential="66" arcana="80"/>
    <caster name="Aes Volari" channeling="96" potential="95" arcana="90"/>
  </casters>
</rulebook>
