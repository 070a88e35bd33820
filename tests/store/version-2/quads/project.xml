<?xml version='1.0' encoding='UTF-8'?>
<project format="2" id="d84d5a1960980ba35fa1abd6" name="quads" lead="lead" creator="37ec37a22122">
  <scheme id="quads" name="Quads">
    <part id="feature" name="Feature" meaning="What the opinion is about: the aspect, or target."/>
    <part id="expression" name="Expression" meaning="The words that carry the opinion."/>
    <field id="category" name="Category" meaning="The kind of thing that is judged, whatever the text calls it." key="C" level="opinion" type="choice" required="true">
      <choice id="FOOD#QUALITY"/>
      <choice id="SERVICE#GENERAL"/>
      <choice id="AMBIENCE#GENERAL"/>
      <choice id="DRINKS#PRICES"/>
      <choice id="RESTAURANT#GENERAL"/>
      <choice id="FOOD#STYLE_OPTIONS"/>
      <choice id="RESTAURANT#PRICES"/>
      <choice id="FOOD#PRICES"/>
      <choice id="LOCATION#GENERAL"/>
    </field>
    <field id="polarity" name="Polarity" meaning="Which way the opinion leans." level="opinion" type="choice" required="true">
      <choice id="positive" key="1"/>
      <choice id="negative" key="4"/>
      <choice id="neutral" key="0"/>
    </field>
    <guidelines># Annotating opinions

Read each sentence in its context, and give each opinion in it a slot of its own. A sentence that only
states facts has no opinions.

## Feature {if feature}

Mark the shortest words that name what is judged, without articles or opinion words: *fish soup*, not
*the lovely fish soup*. Where two things are judged at once, each gets a slot. If the sentence does not
name what is judged ("Would not go back"), the opinion has no feature.

## Expression {if expression}

Mark the words that carry the opinion, with any word that reverses or strengthens it: *not fresh*,
*far too salty*. Where two expressions judge one thing, each gets a slot. If only the facts convey the
opinion ("We waited an hour for the bill"), it has no expression.

## Category {if category}

Choose what is judged, not what is named: "The wine was overpriced" is about prices. An opinion that
names nothing has a category too.

## Polarity {if polarity}

Judge what the writer means: "not bad" is positive, and irony takes the polarity that is meant.

Neutral is for a lukewarm opinion ("The rice was okay"), not for a sentence without one. {if polarity=neutral}

## When in doubt

Give your best answer, mark the sentence as unsure, and say why in the note.
</guidelines>
  </scheme>
</project>
