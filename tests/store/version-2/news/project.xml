<?xml version='1.0' encoding='UTF-8'?>
<project format="2" id="16b1dcb1cab9b19d1ce6e122" name="news" lead="lead" creator="37ec37a22122">
  <scheme id="news" name="News">
    <part id="holder" name="Holder" level="sentence"/>
    <field id="opinionated" name="Opinionated" meaning="The sentence expresses or reports an opinion." key="O" level="sentence" type="boolean" default="false"/>
    <field id="polarity" name="Polarity" meaning="Towards the topic if the sentence is relevant; otherwise the opinion's own." level="sentence" type="choice" requires="opinionated">
      <choice id="positive" name="positive" key="1"/>
      <choice id="negative" name="negative" key="4"/>
      <choice id="neutral" name="neutral" key="0"/>
    </field>
    <field id="relevant" name="Relevant" meaning="The sentence is about the document's topic." key="R" level="sentence" type="boolean" default="true"/>
    <word-kind id="POS" name="positive word" key="+"/>
    <word-kind id="NEG" name="negative word" key="-"/>
    <word-kind id="NEU" name="neutral word" key="."/>
    <word-kind id="PSV" name="reporting word" key=","/>
    <word-kind id="NEGATION" name="negation" key="!"/>
    <guidelines># Annotating news

Read the topic's title and description first. Then answer these questions for each sentence.

## Is it opinionated? {if opinionated}

A sentence is opinionated if it expresses or reports someone's judgement, wish, belief or feeling.
"The plan is reckless, the union said" is opinionated. "The vote is on Friday" is not.

## Is it relevant? {if relevant}

A sentence is relevant if it says something about the topic, whether or not it is opinionated.

## What is its polarity? {if polarity}

Only an opinionated sentence has a polarity. {if opinionated}

- In a **relevant** sentence, judge the polarity **towards the topic**. If the topic is a new dam,
  "Stopping the dam would be a disaster" is positive, though its words are negative. {if relevant}
- In a sentence that is **not relevant**, judge the attitude of the opinion itself. {if relevant}
- Choose neutral for an opinion that takes no side, or both sides equally. {if polarity=neutral}

## Who holds the opinion? {if holder}

Give every holder. There are three cases.

| Case | What to do | Example |
|---|---|---|
| Named here | Mark the name with its title. | *The transport minister* welcomed the plan. |
| Named earlier | Mark the earlier mention in the full text, or type its name. | She called it overdue. |
| Implicit | Type a name, such as "author". | This cannot go on. |

## Which words carry it? {if words}

- *success* is a positive word. {if words=POS}
- *reckless* is a negative word. {if words=NEG}
- *believe* is a neutral word: it signals an opinion and has no polarity. {if words=NEU}
- *said* is a reporting word. {if words=PSV}
- *not* is a negation: it reverses the next word. {if words=NEGATION}

Mark a word by its own polarity, whatever the polarity of the sentence.

## When in doubt

Give your best answer, mark the sentence as unsure, and say why in the note.
</guidelines>
  </scheme>
</project>
