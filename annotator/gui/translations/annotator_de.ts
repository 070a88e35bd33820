<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<!-- Model-translated; not checked by a native speaker. -->
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>annotator</name>
    <message>
      <source>The neural analyzer needs PyTorch and transformers. Install them with: pip install "opinion-annotator[neural]"</source>
      <translation>Der neuronale Analysator braucht PyTorch und transformers. Installieren Sie beides mit: pip install "opinion-annotator[neural]"</translation>
    </message>
    <message>
      <source>Each sentence counts once: as it was adjudicated, or else as the average of the layers that judged it.</source>
      <translation>Jeder Satz zählt einmal: wie adjudiziert, sonst als Mittel der Ebenen, die ihn beurteilt haben.</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Merkmale</translation>
    </message>
    <message>
      <source>Holders</source>
      <translation>Meinungsträger</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>Produkt</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Thema</translation>
    </message>
    <message>
      <source>positive</source>
      <translation>positiv</translation>
    </message>
    <message>
      <source>negative</source>
      <translation>negativ</translation>
    </message>
    <message>
      <source>neutral</source>
      <translation>neutral</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeitverlauf</translation>
    </message>
    <message>
      <source>Left out, because the date is missing or unclear: {count}</source>
      <translation>Ausgelassen, weil das Datum fehlt oder unklar ist: {count}</translation>
    </message>
    <message>
      <source>Nothing has a polarity yet.</source>
      <translation>Noch nichts hat eine Polarität.</translation>
    </message>
    <message>
      <source>No dated document has a polarity yet.</source>
      <translation>Noch kein datiertes Dokument hat eine Polarität.</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Polarity over time</source>
      <translation>Polarität im Zeitverlauf</translation>
    </message>
    <message>
      <source>Counts over time</source>
      <translation>Häufigkeiten im Zeitverlauf</translation>
    </message>
    <message>
      <source>For and against</source>
      <translation>Pro und Kontra</translation>
    </message>
    <message>
      <source>Polarity</source>
      <translation>Polarität</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Zeitraum</translation>
    </message>
    <message>
      <source>The old and the new value are the same.</source>
      <translation>Der alte und der neue Wert sind gleich.</translation>
    </message>
    <message>
      <source>There is nothing to change.</source>
      <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
      <source>Only the project's lead can change other people's layers.</source>
      <translation>Nur die Projektleitung kann die Ebenen anderer ändern.</translation>
    </message>
    <message>
      <source>Nobody has annotated yet. To change an analyzer's layer, name it.</source>
      <translation>Noch hat niemand annotiert. Um die Ebene eines Analysators zu ändern, geben Sie sie an.</translation>
    </message>
    <message>
      <source>Only the project's lead can change the scheme.</source>
      <translation>Nur die Projektleitung kann das Schema ändern.</translation>
    </message>
    <message>
      <source>The same sentence, labelled in different ways by one layer</source>
      <translation>Derselbe Satz, in einer Ebene unterschiedlich annotiert</translation>
    </message>
    <message>
      <source>Flag u on a feature that is in the sentence</source>
      <translation>Kennzeichen u bei einem Merkmal, das im Satz steht</translation>
    </message>
    <message>
      <source>Flag l together with a polarity</source>
      <translation>Kennzeichen l zusammen mit einer Polarität</translation>
    </message>
    <message>
      <source>A polarity on a sentence that is not opinionated</source>
      <translation>Polarität bei einem Satz ohne Meinung</translation>
    </message>
    <message>
      <source>Documents that are nearly the same</source>
      <translation>Fast gleiche Dokumente</translation>
    </message>
    <message>
      <source>Consistency</source>
      <translation>Konsistenz</translation>
    </message>
    <message>
      <source>Likely slips: {count}</source>
      <translation>Mögliche Versehen: {count}</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>Ebene</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Labels</translation>
    </message>
    <message>
      <source>No likely slips were found.</source>
      <translation>Keine Hinweise auf Versehen gefunden.</translation>
    </message>
    <message>
      <source>Resembles</source>
      <translation>Ähnelt</translation>
    </message>
    <message>
      <source>Similarity</source>
      <translation>Ähnlichkeit</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>Dokument</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>Documents: {documents}. Sentences: {sentences}. Judged: {judged}.</source>
      <translation>Dokumente: {documents}. Sätze: {sentences}. Beurteilt: {judged}.</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>Dokumente</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>Sätze</translation>
    </message>
    <message>
      <source>Judged sentences</source>
      <translation>Beurteilte Sätze</translation>
    </message>
    <message>
      <source>With an opinion</source>
      <translation>Mit Meinung</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>Unsicher</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Umfang</translation>
    </message>
    <message>
      <source>Work of each layer</source>
      <translation>Arbeit je Ebene</translation>
    </message>
    <message>
      <source>Statistics of {name}</source>
      <translation>Statistik zu {name}</translation>
    </message>
    <message>
      <source>Nothing has been annotated yet.</source>
      <translation>Es wurde noch nichts annotiert.</translation>
    </message>
    <message>
      <source>judged</source>
      <translation>beurteilt</translation>
    </message>
    <message>
      <source>not judged</source>
      <translation>nicht beurteilt</translation>
    </message>
    <message>
      <source>Your own layer cannot go to the trash: you would not see your edits.</source>
      <translation>Ihre eigene Ebene kann nicht in den Papierkorb: Sie würden Ihre Änderungen nicht sehen.</translation>
    </message>
    <message>
      <source>A sentence can only be split between two of its words.</source>
      <translation>Ein Satz lässt sich nur zwischen zwei seiner Wörter teilen.</translation>
    </message>
    <message>
      <source>This would cut through marked words. Shorten or remove the mark first.</source>
      <translation>Das würde markierte Wörter trennen. Kürzen oder entfernen Sie zuerst die Markierung.</translation>
    </message>
    <message>
      <source>A sheet cannot hold this many rows. Export fewer layers, or export CSV.</source>
      <translation>So viele Zeilen passen nicht in ein Tabellenblatt. Exportieren Sie weniger Ebenen oder als CSV.</translation>
    </message>
    <message>
      <source>The shares of a split must be positive numbers, such as 80/10/10.</source>
      <translation>Die Anteile einer Aufteilung müssen positive Zahlen sein, etwa 80/10/10.</translation>
    </message>
    <message>
      <source>Every sentence is judged.</source>
      <translation>Alle Sätze sind beurteilt.</translation>
    </message>
    <message>
      <source>This has no polarity yet. Give it one, or press again to go on without.</source>
      <translation>Hier fehlt noch die Polarität. Vergeben Sie eine oder drücken Sie erneut, um ohne fortzufahren.</translation>
    </message>
    <message>
      <source>That was the last sentence. This earlier one is not judged yet.</source>
      <translation>Das war der letzte Satz. Dieser frühere ist noch nicht beurteilt.</translation>
    </message>
    <message>
      <source>Every sentence is judged. Send your work back from the Team page.</source>
      <translation>Alle Sätze sind beurteilt. Senden Sie Ihre Arbeit über die Seite „Team“ zurück.</translation>
    </message>
    <message>
      <source>There is no such sentence.</source>
      <translation>Es gibt keinen solchen Satz.</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>ja</translation>
    </message>
    <message>
      <source>no</source>
      <translation>nein</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Alle zeigen</translation>
    </message>
    <message>
      <source>Finished: {done} of {count}</source>
      <translation>Fertig: {done} von {count}</translation>
    </message>
    <message>
      <source>Your work on this document cannot be read, so it is locked. {fault}</source>
      <translation>Ihre Arbeit an diesem Dokument ist nicht lesbar, daher ist es gesperrt. {fault}</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>Vorschläge</translation>
    </message>
    <message>
      <source>A sentence of this document was saved in two versions. Both are kept.</source>
      <translation>Ein Satz dieses Dokuments wurde in zwei Fassungen gespeichert. Beide bleiben erhalten.</translation>
    </message>
    <message>
      <source>You are editing the layer “{name}”, not your own.</source>
      <translation>Sie bearbeiten die Ebene „{name}“, nicht Ihre eigene.</translation>
    </message>
    <message>
      <source>Back to adjudication</source>
      <translation>Zurück zur Adjudikation</translation>
    </message>
    <message>
      <source>Choose one…</source>
      <translation>Eine wählen…</translation>
    </message>
    <message>
      <source>Full text</source>
      <translation>Volltext</translation>
    </message>
    <message>
      <source>span</source>
      <translation>Spanne</translation>
    </message>
    <message>
      <source>extend to a word</source>
      <translation>bis zum Wort erweitern</translation>
    </message>
    <message>
      <source>remove</source>
      <translation>entfernen</translation>
    </message>
    <message>
      <source>positive 1–3</source>
      <translation>positiv 1–3</translation>
    </message>
    <message>
      <source>negative 1–3</source>
      <translation>negativ 1–3</translation>
    </message>
    <message>
      <source>Shift+letter</source>
      <translation>Umschalt+Buchst.</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>Autor</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>Overall rating</source>
      <translation>Gesamturteil</translation>
    </message>
    <message>
      <source>Rated by others</source>
      <translation>Von anderen bewertet</translation>
    </message>
    <message>
      <source>Metadata</source>
      <translation>Metadaten</translation>
    </message>
    <message>
      <source>Topic: {title}</source>
      <translation>Thema: {title}</translation>
    </message>
    <message>
      <source>Start a new sentence here</source>
      <translation>Hier neuen Satz beginnen</translation>
    </message>
    <message>
      <source>Choose a word first: click it, or press the letter over it.</source>
      <translation>Wählen Sie zuerst ein Wort: per Klick oder mit dem Buchstaben darüber.</translation>
    </message>
    <message>
      <source>Assigned to you</source>
      <translation>Ihnen zugewiesen</translation>
    </message>
    <message>
      <source>There is no suggestion for this sentence yet.</source>
      <translation>Für diesen Satz gibt es noch keinen Vorschlag.</translation>
    </message>
    <message>
      <source>Type a feature that the sentence only implies</source>
      <translation>Implizites Merkmal eingeben</translation>
    </message>
    <message>
      <source>Type a holder that the sentence does not name</source>
      <translation>Im Satz nicht genannten Meinungsträger eingeben</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>no product features</source>
      <translation>keine Produktmerkmale</translation>
    </message>
    <message>
      <source>not judged · suggested: no product features</source>
      <translation>nicht beurteilt · Vorschlag: keine Merkmale</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>No opinion, next</source>
      <translation>Keine Meinung, weiter</translation>
    </message>
    <message>
      <source>Accept, next</source>
      <translation>Annehmen, weiter</translation>
    </message>
    <message>
      <source>No features, next</source>
      <translation>Keine Merkmale, weiter</translation>
    </message>
    <message>
      <source>Click the word that names a product feature, or press the letter over it. Drag over several words.</source>
      <translation>Klicken Sie auf das Wort, das ein Produktmerkmal nennt, oder drücken Sie den Buchstaben darüber. Mehrere Wörter wählen Sie durch Ziehen.</translation>
    </message>
    <message>
      <source>To add a holder, click the name or press the letter over it. If it was named earlier, select it in the full text.</source>
      <translation>Für einen Meinungsträger klicken Sie auf den Namen oder drücken den Buchstaben darüber. Wurde er früher genannt, markieren Sie ihn im Volltext.</translation>
    </message>
    <message>
      <source>Sentence {number} of {count}</source>
      <translation>Satz {number} von {count}</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Teilen</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Verbinden</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Leeren</translation>
    </message>
    <message>
      <source>Mark the chosen word as: {kind}</source>
      <translation>Gewähltes Wort markieren als: {kind}</translation>
    </message>
    <message>
      <source>Current sentence</source>
      <translation>Aktueller Satz</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>abgelehnt</translation>
    </message>
    <message>
      <source>not named in the text</source>
      <translation>im Text nicht genannt</translation>
    </message>
    <message>
      <source>named earlier</source>
      <translation>früher genannt</translation>
    </message>
    <message>
      <source>Remove the slot</source>
      <translation>Slot entfernen</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>Stärke</translation>
    </message>
    <message>
      <source>Extra information</source>
      <translation>Zusatzangaben</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Merkmal</translation>
    </message>
    <message>
      <source>Holder</source>
      <translation>Meinungsträger</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>Kategorie</translation>
    </message>
    <message>
      <source>Strength {number}</source>
      <translation>Stärke {number}</translation>
    </message>
    <message>
      <source>No suggestions while adjudicating.</source>
      <translation>Keine Vorschläge während der Adjudikation.</translation>
    </message>
    <message>
      <source>No suggestions here: this document measures agreement without them.</source>
      <translation>Hier keine Vorschläge: Dieses Dokument misst die Übereinstimmung ohne sie.</translation>
    </message>
    <message>
      <source>Suggestions have stopped: {cause}</source>
      <translation>Die Vorschläge wurden gestoppt: {cause}</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your work is kept. The details are in {file}</source>
      <translation>Ein unerwarteter Fehler ist aufgetreten. Ihre Arbeit bleibt erhalten. Einzelheiten stehen in {file}</translation>
    </message>
    <message>
      <source>All people</source>
      <translation>Alle Personen</translation>
    </message>
    <message>
      <source>Reading the documents…</source>
      <translation>Dokumente werden gelesen…</translation>
    </message>
    <message>
      <source>Only the project's lead can assign documents.</source>
      <translation>Nur die Projektleitung kann Dokumente zuweisen.</translation>
    </message>
    <message>
      <source>Assign documents</source>
      <translation>Dokumente zuweisen</translation>
    </message>
    <message>
      <source>All of them</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Assigning…</source>
      <translation>Wird zugewiesen…</translation>
    </message>
    <message>
      <source>Documents: {documents} · sentences: {sentences}</source>
      <translation>Dokumente: {documents} · Sätze: {sentences}</translation>
    </message>
    <message>
      <source>With so few people, each document goes to only {count}.</source>
      <translation>Bei so wenigen Personen geht jedes Dokument nur an {count}.</translation>
    </message>
    <message>
      <source>Too few people for {language}: {count}.</source>
      <translation>Zu wenige Personen für {language}: {count}.</translation>
    </message>
    <message>
      <source>Assign</source>
      <translation>Zuweisen</translation>
    </message>
    <message>
      <source>The chosen documents</source>
      <translation>Die gewählten Dokumente</translation>
    </message>
    <message>
      <source>There are no such documents.</source>
      <translation>Es gibt keine solchen Dokumente.</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Runde</translation>
    </message>
    <message>
      <source>How many of them</source>
      <translation>Wie viele davon</translation>
    </message>
    <message>
      <source>People for each document</source>
      <translation>Personen je Dokument</translation>
    </message>
    <message>
      <source>Share that gets several people</source>
      <translation>Mehrfach annotierter Anteil</translation>
    </message>
    <message>
      <source>People and the languages they read</source>
      <translation>Personen und die Sprachen, die sie lesen</translation>
    </message>
    <message>
      <source>An annotator's name</source>
      <translation>Name der Person</translation>
    </message>
    <message>
      <source>Those in no round yet</source>
      <translation>Die noch in keiner Runde sind</translation>
    </message>
    <message>
      <source>Add or tick the people who will annotate.</source>
      <translation>Fügen Sie die Personen hinzu, die annotieren sollen, oder haken Sie sie an.</translation>
    </message>
    <message>
      <source>Assigned in “{name}”.</source>
      <translation>In „{name}“ zugewiesen.</translation>
    </message>
    <message>
      <source>Those of “{name}”, once more</source>
      <translation>Die aus „{name}“, noch einmal</translation>
    </message>
    <message>
      <source>Sentences that will change: {count}. You can undo this at any time.</source>
      <translation>Sätze, die sich ändern: {count}. Sie können das jederzeit rückgängig machen.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Preparing the preview…</source>
      <translation>Vorschau wird erstellt…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Wird gespeichert…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <source>New name</source>
      <translation>Neuer Name</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>Label ändern</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Label</translation>
    </message>
    <message>
      <source>Only the feature</source>
      <translation>Nur beim Merkmal</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Beliebig</translation>
    </message>
    <message>
      <source>This changes no annotation.</source>
      <translation>Das ändert keine Annotation.</translation>
    </message>
    <message>
      <source>Changed. To undo it, see “Bulk changes”.</source>
      <translation>Geändert. Unter „Sammeländerungen“ lässt sich das rückgängig machen.</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Namen</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Zu</translation>
    </message>
    <message>
      <source>Add a flag</source>
      <translation>Kennzeichen hinzufügen</translation>
    </message>
    <message>
      <source>Remove the flag</source>
      <translation>Kennzeichen entfernen</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Nachher</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Satz</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>Nicht angegeben</translation>
    </message>
    <message>
      <source>Strict gold standard: what all annotators agree on</source>
      <translation>Strenger Goldstandard: worin alle übereinstimmen</translation>
    </message>
    <message>
      <source>Lenient gold standard: what most annotators agree on</source>
      <translation>Toleranter Goldstandard: worin die Mehrheit übereinstimmt</translation>
    </message>
    <message>
      <source>Written:</source>
      <translation>Geschrieben:</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportieren</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>Ebenen</translation>
    </message>
    <message>
      <source>Leave out the names of the texts' authors</source>
      <translation>Autorennamen der Texte weglassen</translation>
    </message>
    <message>
      <source>Write a data card with counts, scheme and agreement</source>
      <translation>Datenblatt mit Häufigkeiten, Schema und Übereinstimmung erstellen</translation>
    </message>
    <message>
      <source>Split into train, dev and test, by document and language</source>
      <translation>Nach Dokument und Sprache in train, dev und test aufteilen</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Startwert</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Wird exportiert…</translation>
    </message>
    <message>
      <source>Not in the export:</source>
      <translation>Nicht im Export:</translation>
    </message>
    <message>
      <source>Holds everything, and can be imported again.</source>
      <translation>Enthält alles und lässt sich wieder importieren.</translation>
    </message>
    <message>
      <source>Cannot hold everything. You will be told what was left out.</source>
      <translation>Kann nicht alles aufnehmen. Sie erfahren, was ausgelassen wurde.</translation>
    </message>
    <message>
      <source>Documents: {count}</source>
      <translation>Dokumente: {count}</translation>
    </message>
    <message>
      <source>Guidelines</source>
      <translation>Richtlinien</translation>
    </message>
    <message>
      <source>Guidelines, in Markdown</source>
      <translation>Richtlinien, in Markdown</translation>
    </message>
    <message>
      <source>Edit for this project</source>
      <translation>Für dieses Projekt bearbeiten</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Rating</source>
      <translation>Bewertung</translation>
    </message>
    <message>
      <source>Helpful votes</source>
      <translation>Hilfreich-Stimmen</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>Topic title</source>
      <translation>Titel des Themas</translation>
    </message>
    <message>
      <source>Topic description</source>
      <translation>Beschreibung des Themas</translation>
    </message>
    <message>
      <source>Interchange JSON Lines</source>
      <translation>Austauschformat (JSON Lines)</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Reiner Text</translation>
    </message>
    <message>
      <source>News topics</source>
      <translation>Nachrichtenthemen</translation>
    </message>
    <message>
      <source>Corpus XML</source>
      <translation>Korpus-XML</translation>
    </message>
    <message>
      <source>Hu and Liu text</source>
      <translation>Textformat von Hu und Liu</translation>
    </message>
    <message>
      <source>ASTE triplets</source>
      <translation>ASTE-Tripel</translation>
    </message>
    <message>
      <source>CSV, a row for each opinion</source>
      <translation>CSV, eine Zeile je Meinung</translation>
    </message>
    <message>
      <source>XLSX, a row for each opinion</source>
      <translation>XLSX, eine Zeile je Meinung</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Kind of project</source>
      <translation>Art des Projekts</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <source>Order in dates</source>
      <translation>Datumsreihenfolge</translation>
    </message>
    <message>
      <source>Layer for the labels</source>
      <translation>Ebene für die Labels</translation>
    </message>
    <message>
      <source>Rename the file's labels</source>
      <translation>Labels der Datei umbenennen</translation>
    </message>
    <message>
      <source>Product reviews</source>
      <translation>Produktrezensionen</translation>
    </message>
    <message>
      <source>News</source>
      <translation>Nachrichten</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Tag zuerst</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Monat zuerst</translation>
    </message>
    <message>
      <source>For example: good=positive, bad=negative</source>
      <translation>Zum Beispiel: gut=positive, schlecht=negative</translation>
    </message>
    <message>
      <source>Sentences: {count}</source>
      <translation>Sätze: {count}</translation>
    </message>
    <message>
      <source>Layers: {count}</source>
      <translation>Ebenen: {count}</translation>
    </message>
    <message>
      <source>Topics: {count}</source>
      <translation>Themen: {count}</translation>
    </message>
    <message>
      <source>Left out for having no text: {count}</source>
      <translation>Ausgelassen, da ohne Text: {count}</translation>
    </message>
    <message>
      <source>Which column holds what</source>
      <translation>Welche Spalte was enthält</translation>
    </message>
    <message>
      <source>Repairs and remarks</source>
      <translation>Korrekturen und Hinweise</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Choose the order in dates above.</source>
      <translation>Wählen Sie oben die Datumsreihenfolge.</translation>
    </message>
    <message>
      <source>Import such texts as new documents, with ids of their own?</source>
      <translation>Solche Texte als neue Dokumente mit eigenen IDs importieren?</translation>
    </message>
    <message>
      <source>Already in the project: {count}</source>
      <translation>Schon im Projekt: {count}</translation>
    </message>
    <message>
      <source>Judgements imported: {count}</source>
      <translation>Importierte Urteile: {count}</translation>
    </message>
    <message>
      <source>Kept beside a different judgement, as a conflict: {count}</source>
      <translation>Als Konflikt neben einem anderen Urteil behalten: {count}</translation>
    </message>
    <message>
      <source>Repairs and remarks, listed in the details: {count}</source>
      <translation>Korrekturen und Hinweise (siehe Details): {count}</translation>
    </message>
    <message>
      <source>Drop your texts here, or choose them</source>
      <translation>Texte hier ablegen oder auswählen</translation>
    </message>
    <message>
      <source>A spreadsheet with one review or article in each row (XLSX, CSV, TSV, JSON), a folder of text files, or an annotated corpus. You will see a preview before anything is imported.</source>
      <translation>Eine Tabelle mit einer Rezension oder einem Artikel je Zeile (XLSX, CSV, TSV, JSON), ein Ordner mit Textdateien oder ein annotiertes Korpus. Vor dem Import sehen Sie eine Vorschau.</translation>
    </message>
    <message>
      <source>The project's folder</source>
      <translation>Projektordner</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importieren</translation>
    </message>
    <message>
      <source>Create the project</source>
      <translation>Projekt anlegen</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>Wird importiert…</translation>
    </message>
    <message>
      <source>Import as new</source>
      <translation>Als neu importieren</translation>
    </message>
    <message>
      <source>New project</source>
      <translation>Neues Projekt</translation>
    </message>
    <message>
      <source>Choose files…</source>
      <translation>Dateien wählen…</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Ordner wählen…</translation>
    </message>
    <message>
      <source>Keep the project in</source>
      <translation>Projekt speichern in</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Ändern…</translation>
    </message>
    <message>
      <source>Texts and corpora</source>
      <translation>Texte und Korpora</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>Documents imported: {count}</source>
      <translation>Importierte Dokumente: {count}</translation>
    </message>
    <message>
      <source>Click a command to change its key. Letters that have no command choose words.</source>
      <translation>Klicken Sie auf einen Befehl, um seine Taste zu ändern. Buchstaben ohne Befehl wählen Wörter.</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Tasten</translation>
    </message>
    <message>
      <source>Press the new key, or Esc</source>
      <translation>Neue Taste oder Esc drücken</translation>
    </message>
    <message>
      <source>The remaining letters are needed for choosing words.</source>
      <translation>Die übrigen Buchstaben werden zum Wählen von Wörtern gebraucht.</translation>
    </message>
    <message>
      <source>Swapped with “{command}”.</source>
      <translation>Mit „{command}“ getauscht.</translation>
    </message>
    <message>
      <source>Command</source>
      <translation>Befehl</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Taste</translation>
    </message>
    <message>
      <source>A menu command needs Ctrl, Alt or a function key.</source>
      <translation>Ein Menübefehl braucht Strg, Alt oder eine Funktionstaste.</translation>
    </message>
    <message>
      <source>Adjudication</source>
      <translation>Adjudikation</translation>
    </message>
    <message>
      <source>On the sentence</source>
      <translation>Zum Satz</translation>
    </message>
    <message>
      <source>On each opinion</source>
      <translation>Zu jeder Meinung</translation>
    </message>
    <message>
      <source>Choice</source>
      <translation>Auswahl</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>Ja oder nein</translation>
    </message>
    <message>
      <source>One on each line. To give it a key, write: price = E</source>
      <translation>Eine je Zeile. Um eine Taste zu vergeben, schreiben Sie: Preis = E</translation>
    </message>
    <message>
      <source>As exports write it; it cannot change later</source>
      <translation>So steht sie im Export; später nicht änderbar</translation>
    </message>
    <message>
      <source>As the form shows it (optional)</source>
      <translation>So steht er im Formular (optional)</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Bedeutung</translation>
    </message>
    <message>
      <source>When to use it (optional)</source>
      <translation>Wann es zu verwenden ist (optional)</translation>
    </message>
    <message>
      <source>One letter (optional)</source>
      <translation>Ein Buchstabe (optional)</translation>
    </message>
    <message>
      <source>Asked</source>
      <translation>Abgefragt</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <source>Add categories</source>
      <translation>Kategorien hinzufügen</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>Kategorien</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Bearbeiten</translation>
    </message>
    <message>
      <source>Merged the packages of {names}. New documents: {documents}. New answers: {count}.</source>
      <translation>Die Pakete von {names} wurden eingelesen. Neue Dokumente: {documents}. Neue Antworten: {count}.</translation>
    </message>
    <message>
      <source>This is the work of {name}, opened as a copy of its own. To add it to a project that you lead, open that project and merge the package on its Team page.</source>
      <translation>Dies ist die Arbeit von {name}, als eigene Kopie geöffnet. Um sie in ein Projekt zu übernehmen, das Sie leiten, öffnen Sie dieses und lesen Sie das Paket auf der Seite „Team“ ein.</translation>
    </message>
    <message>
      <source>Opening the package…</source>
      <translation>Paket wird geöffnet…</translation>
    </message>
    <message>
      <source>Send {file} to your lead. Sentences judged: {count}. You can go on working.</source>
      <translation>Senden Sie {file} an Ihre Projektleitung. Beurteilte Sätze: {count}. Sie können weiterarbeiten.</translation>
    </message>
    <message>
      <source>Some edits are not saved yet, so a package would lack them. {cause}</source>
      <translation>Einige Änderungen sind noch nicht gespeichert und würden im Paket fehlen. {cause}</translation>
    </message>
    <message>
      <source>Nothing new: the project has all of this already.</source>
      <translation>Nichts Neues: Das Projekt enthält das alles schon.</translation>
    </message>
    <message>
      <source>Sentences changed in two places: {count}. Decide on the Team page.</source>
      <translation>An zwei Stellen geänderte Sätze: {count}. Entscheiden Sie auf der Seite „Team“.</translation>
    </message>
    <message>
      <source>Sentences that came in after the round “{name}” was closed: {count}. Its figures leave them out, unless you choose “Count late work” on the Team page.</source>
      <translation>Nach Abschluss der Runde „{name}“ eingegangene Sätze: {count}. Sie zählen für deren Werte nur, wenn Sie auf der Seite „Team“ „Nachträge zählen“ wählen.</translation>
    </message>
    <message>
      <source>Merging…</source>
      <translation>Wird eingelesen…</translation>
    </message>
    <message>
      <source>Writing packages…</source>
      <translation>Pakete werden erstellt…</translation>
    </message>
    <message>
      <source>Writing the package…</source>
      <translation>Paket wird erstellt…</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Pakete</translation>
    </message>
    <message>
      <source>Choose packages</source>
      <translation>Pakete wählen</translation>
    </message>
    <message>
      <source>Send each person their own file from {folder}.</source>
      <translation>Senden Sie jeder Person ihre eigene Datei aus {folder}.</translation>
    </message>
    <message>
      <source>Choose a folder for the packages</source>
      <translation>Ordner für die Pakete wählen</translation>
    </message>
    <message>
      <source>Pack my work</source>
      <translation>Meine Arbeit packen</translation>
    </message>
    <message>
      <source>Flags</source>
      <translation>Kennzeichen</translation>
    </message>
    <message>
      <source>An opinion can have any number of flags.</source>
      <translation>Eine Meinung kann beliebig viele Kennzeichen haben.</translation>
    </message>
    <message>
      <source>A closed list of aspects, such as PRICE or SERVICE. An opinion takes one.</source>
      <translation>Eine geschlossene Liste von Aspekten, etwa PREIS oder SERVICE. Eine Meinung erhält einen davon.</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Felder</translation>
    </message>
    <message>
      <source>Further questions about a sentence or an opinion: a choice, yes or no, or text.</source>
      <translation>Weitere Fragen zu einem Satz oder einer Meinung: Auswahl, ja oder nein, oder Text.</translation>
    </message>
    <message>
      <source>Kinds of words</source>
      <translation>Worttypen</translation>
    </message>
    <message>
      <source>What a word of a sentence can be marked as.</source>
      <translation>Als was sich ein Wort im Satz markieren lässt.</translation>
    </message>
    <message>
      <source>A label in the trash is no longer offered. Annotations that use it keep it.</source>
      <translation>Ein Label im Papierkorb wird nicht mehr angeboten. Bestehende Annotationen behalten es.</translation>
    </message>
    <message>
      <source>Labels and fields</source>
      <translation>Labels und Felder</translation>
    </message>
    <message>
      <source>Parts of the scheme</source>
      <translation>Teile des Schemas</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>Hinzufügen…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>Bearbeiten…</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>In den Papierkorb</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>Kennzeichen</translation>
    </message>
    <message>
      <source>Kind of word</source>
      <translation>Worttyp</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Feld</translation>
    </message>
    <message>
      <source>Trash</source>
      <translation>Papierkorb</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <source>Layer to remove</source>
      <translation>Zu entfernende Ebene</translation>
    </message>
    <message>
      <source>Move this layer to the trash</source>
      <translation>Diese Ebene in den Papierkorb</translation>
    </message>
    <message>
      <source>Choose a layer</source>
      <translation>Ebene wählen</translation>
    </message>
    <message>
      <source>Only the project's lead can remove and restore.</source>
      <translation>Nur die Projektleitung kann entfernen und wiederherstellen.</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <source>Nothing here has been deleted. Select what to restore.</source>
      <translation>Nichts hiervon ist gelöscht. Wählen Sie aus, was Sie wiederherstellen möchten.</translation>
    </message>
    <message>
      <source>The trash is empty. Documents are removed on the Search page, labels under “Labels and fields”, and layers below.</source>
      <translation>Der Papierkorb ist leer. Dokumente entfernen Sie auf der Seite „Suche“, Labels unter „Labels und Felder“ und Ebenen hier unten.</translation>
    </message>
    <message>
      <source>New project from files…</source>
      <translation>Neues Projekt aus Dateien…</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>Projekt öffnen…</translation>
    </message>
    <message>
      <source>Open package…</source>
      <translation>Paket öffnen…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importieren…</translation>
    </message>
    <message>
      <source>Close project</source>
      <translation>Projekt schließen</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suche</translation>
    </message>
    <message>
      <source>Labels and fields…</source>
      <translation>Labels und Felder…</translation>
    </message>
    <message>
      <source>Trash…</source>
      <translation>Papierkorb…</translation>
    </message>
    <message>
      <source>Check all files</source>
      <translation>Alle Dateien prüfen</translation>
    </message>
    <message>
      <source>Annotate as…</source>
      <translation>Annotieren als…</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>Größere Schrift</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>Kleinere Schrift</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>Tasten…</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Über</translation>
    </message>
    <message>
      <source>Done, next sentence</source>
      <translation>Fertig, nächster Satz</translation>
    </message>
    <message>
      <source>Accept the suggestions, next sentence</source>
      <translation>Vorschläge annehmen, nächster Satz</translation>
    </message>
    <message>
      <source>Next sentence, without judging</source>
      <translation>Nächster Satz, ohne zu beurteilen</translation>
    </message>
    <message>
      <source>Previous sentence</source>
      <translation>Vorheriger Satz</translation>
    </message>
    <message>
      <source>Next document</source>
      <translation>Nächstes Dokument</translation>
    </message>
    <message>
      <source>Previous document</source>
      <translation>Vorheriges Dokument</translation>
    </message>
    <message>
      <source>Next sentence that is not judged</source>
      <translation>Nächster nicht beurteilter Satz</translation>
    </message>
    <message>
      <source>Next unsure sentence</source>
      <translation>Nächster unsicherer Satz</translation>
    </message>
    <message>
      <source>Type a name</source>
      <translation>Namen eingeben</translation>
    </message>
    <message>
      <source>Write a note</source>
      <translation>Notiz schreiben</translation>
    </message>
    <message>
      <source>Next slot</source>
      <translation>Nächster Slot</translation>
    </message>
    <message>
      <source>Previous slot</source>
      <translation>Vorheriger Slot</translation>
    </message>
    <message>
      <source>Extend the span at its end</source>
      <translation>Spanne am Ende erweitern</translation>
    </message>
    <message>
      <source>Shorten the span at its end</source>
      <translation>Spanne am Ende kürzen</translation>
    </message>
    <message>
      <source>Extend the span at its start</source>
      <translation>Spanne am Anfang erweitern</translation>
    </message>
    <message>
      <source>Shorten the span at its start</source>
      <translation>Spanne am Anfang kürzen</translation>
    </message>
    <message>
      <source>Split before the chosen word</source>
      <translation>Vor dem gewählten Wort teilen</translation>
    </message>
    <message>
      <source>Join with the next sentence</source>
      <translation>Mit dem nächsten Satz verbinden</translation>
    </message>
    <message>
      <source>Reset to not judged</source>
      <translation>Auf „nicht beurteilt“ zurücksetzen</translation>
    </message>
    <message>
      <source>Confirm, next to decide</source>
      <translation>Bestätigen, nächster offener Fall</translation>
    </message>
    <message>
      <source>Edit the decision</source>
      <translation>Entscheidung bearbeiten</translation>
    </message>
    <message>
      <source>Leave the slot out</source>
      <translation>Slot weglassen</translation>
    </message>
    <message>
      <source>Next sentence</source>
      <translation>Nächster Satz</translation>
    </message>
    <message>
      <source>Take the answer in column {number}</source>
      <translation>Antwort aus Spalte {number} übernehmen</translation>
    </message>
    <message>
      <source>Take the whole sentence in column {number}</source>
      <translation>Ganzen Satz aus Spalte {number} übernehmen</translation>
    </message>
    <message>
      <source>Next strength</source>
      <translation>Nächste Stärke</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Datei</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>Projekt</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Ansicht</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Hilfe</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Farbschema</translation>
    </message>
    <message>
      <source>Language (model-translated)</source>
      <translation>Sprache (modellübersetzt)</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>The annotators' answers</source>
      <translation>Antworten der Annotierenden</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>Entscheidung</translation>
    </message>
    <message>
      <source>Take all of {name}'s answers to this sentence</source>
      <translation>Alle Antworten von {name} zu diesem Satz übernehmen</translation>
    </message>
    <message>
      <source>Unsure.</source>
      <translation>Unsicher.</translation>
    </message>
    <message>
      <source>to decide</source>
      <translation>offen</translation>
    </message>
    <message>
      <source>stale</source>
      <translation>veraltet</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>unsicher</translation>
    </message>
    <message>
      <source>settled</source>
      <translation>geklärt</translation>
    </message>
    <message>
      <source>An answer has changed since this was decided. Decide again, or confirm.</source>
      <translation>Seit der Entscheidung hat sich eine Antwort geändert. Entscheiden Sie neu oder bestätigen Sie.</translation>
    </message>
    <message>
      <source>This decision is marked unsure. Confirm it when you are done.</source>
      <translation>Diese Entscheidung ist als unsicher markiert. Bestätigen Sie sie, wenn Sie fertig sind.</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Next to decide</source>
      <translation>Nächster offener Fall</translation>
    </message>
    <message>
      <source>Comparing the answers…</source>
      <translation>Antworten werden verglichen…</translation>
    </message>
    <message>
      <source>Click an answer or press its key to take it; {out} leaves the slot out, {up} and {down} choose the slot. A name or its key takes that person's whole sentence.</source>
      <translation>Übernehmen Sie eine Antwort per Klick oder Taste; {out} lässt den Slot weg, {up} und {down} wählen den Slot. Ein Name oder seine Taste übernimmt den ganzen Satz dieser Person.</translation>
    </message>
    <message>
      <source>Here you can see how your work was adjudicated, once the round is closed. If you work with packages, ask your lead for a new one then.</source>
      <translation>Nach Abschluss der Runde sehen Sie hier, wie Ihre Arbeit adjudiziert wurde. Wenn Sie mit Paketen arbeiten, bitten Sie die Projektleitung dann um ein neues.</translation>
    </message>
    <message>
      <source>Copy the answers to sentences that only one person was given.</source>
      <translation>Die Antworten zu Sätzen kopieren, die nur eine Person bekommen hat.</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>Abweichungen</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>Alle Dokumente</translation>
    </message>
    <message>
      <source>Your sentences adjudicated: {total}. Decided differently: {count}.</source>
      <translation>Von Ihren Sätzen adjudiziert: {total}. Anders entschieden: {count}.</translation>
    </message>
    <message>
      <source>Nothing is disputed. The agreed answers are in the layer “{name}”.</source>
      <translation>Nichts ist strittig. Die übereinstimmenden Antworten stehen in der Ebene „{name}“.</translation>
    </message>
    <message>
      <source>When two people have judged the same sentences, settle their differences here.</source>
      <translation>Wenn zwei Personen dieselben Sätze beurteilt haben, klären Sie hier die Abweichungen.</translation>
    </message>
    <message>
      <source>Every decision agrees with your answer.</source>
      <translation>Alle Entscheidungen stimmen mit Ihren Antworten überein.</translation>
    </message>
    <message>
      <source>To decide: {left} of {total} · Agreed and filled in: {agreed}</source>
      <translation>Offen: {left} von {total} · Einig und übernommen: {agreed}</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Take single answers ({count})</source>
      <translation>Einzelantworten übernehmen ({count})</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Bestätigen</translation>
    </message>
    <message>
      <source>Waiting for an annotator: {count}</source>
      <translation>Warten auf eine Person: {count}</translation>
    </message>
    <message>
      <source>Later pairings</source>
      <translation>Spätere Zuordnungen</translation>
    </message>
    <message>
      <source>Apply synonyms and pairings from after the closing, which unfreezes the figures.</source>
      <translation>Auch Synonyme und Zuordnungen aus der Zeit nach dem Abschluss anwenden. Die Werte sind dann nicht mehr eingefroren.</translation>
    </message>
    <message>
      <source>Measuring…</source>
      <translation>Wird gemessen…</translation>
    </message>
    <message>
      <source>Click a figure to see the sentences behind it.</source>
      <translation>Klicken Sie auf einen Wert, um die Sätze dahinter zu sehen.</translation>
    </message>
    <message>
      <source>All work</source>
      <translation>Gesamte Arbeit</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Übereinstimmung</translation>
    </message>
    <message>
      <source>Agreement needs two annotators who have judged the same sentences. Hand out documents on the Team page, or choose two under Layers.</source>
      <translation>Für die Übereinstimmung müssen zwei Personen dieselben Sätze beurteilt haben. Verteilen Sie Dokumente auf der Seite „Team“ oder wählen Sie zwei unter „Ebenen“.</translation>
    </message>
    <message>
      <source>{name} (closed)</source>
      <translation>{name} (abgeschlossen)</translation>
    </message>
    <message>
      <source>This sentence's round is closed. It is shown with today's pairings, which change its figures only if you tick “Later pairings”.</source>
      <translation>Die Runde dieses Satzes ist abgeschlossen. Er wird mit den heutigen Zuordnungen gezeigt; die Werte ändern sie nur, wenn Sie „Spätere Zuordnungen“ anhaken.</translation>
    </message>
    <message>
      <source>Open in context</source>
      <translation>Im Kontext öffnen</translation>
    </message>
    <message>
      <source>The answers side by side</source>
      <translation>Die Antworten nebeneinander</translation>
    </message>
    <message>
      <source>Same here</source>
      <translation>Hier gleich</translation>
    </message>
    <message>
      <source>Not the same here</source>
      <translation>Hier nicht gleich</translation>
    </message>
    <message>
      <source>Synonyms everywhere</source>
      <translation>Überall synonym</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Zurücknehmen</translation>
    </message>
    <message>
      <source>Synonyms saved. The Features page can part them again.</source>
      <translation>Synonyme gespeichert. Auf der Seite „Merkmale“ lassen sie sich wieder trennen.</translation>
    </message>
    <message>
      <source>First name</source>
      <translation>Erster Name</translation>
    </message>
    <message>
      <source>Second name</source>
      <translation>Zweiter Name</translation>
    </message>
    <message>
      <source>A pairing can be decided where two names differ.</source>
      <translation>Über eine Zuordnung lässt sich entscheiden, wo zwei Namen voneinander abweichen.</translation>
    </message>
    <message>
      <source>Slot</source>
      <translation>Slot</translation>
    </message>
    <message>
      <source>Do these two names stand for the same thing?</source>
      <translation>Bezeichnen diese beiden Namen dasselbe?</translation>
    </message>
    <message>
      <source>Decided: they are the same in this sentence.</source>
      <translation>Entschieden: In diesem Satz bezeichnen sie dasselbe.</translation>
    </message>
    <message>
      <source>Decided: they are not the same in this sentence.</source>
      <translation>Entschieden: In diesem Satz bezeichnen sie nicht dasselbe.</translation>
    </message>
    <message>
      <source>← Back to the report</source>
      <translation>← Zurück zum Bericht</translation>
    </message>
    <message>
      <source>Only where they differ</source>
      <translation>Nur Abweichungen</translation>
    </message>
    <message>
      <source>Sentences behind the figure</source>
      <translation>Sätze hinter dem Wert</translation>
    </message>
    <message>
      <source>Everyone's suggestions learn from their own work and from the ticked layers, but never from others' answers on documents that are assigned to them.</source>
      <translation>Die Vorschläge lernen bei jeder Person aus ihrer eigenen Arbeit und den angehakten Ebenen, aber nie aus fremden Antworten zu Dokumenten, die ihr zugewiesen sind.</translation>
    </message>
    <message>
      <source>Choose the model's file…</source>
      <translation>Modelldatei wählen…</translation>
    </message>
    <message>
      <source>Download the encoder…</source>
      <translation>Encoder herunterladen…</translation>
    </message>
    <message>
      <source>Copying the model…</source>
      <translation>Modell wird kopiert…</translation>
    </message>
    <message>
      <source>Suggestions while annotating</source>
      <translation>Vorschläge beim Annotieren</translation>
    </message>
    <message>
      <source>Your lead chooses this.</source>
      <translation>Das legt Ihre Projektleitung fest.</translation>
    </message>
    <message>
      <source>Packages do not carry the ticked layers. For people who work from a package, the lead can save a model and choose that.</source>
      <translation>Pakete enthalten die angehakten Ebenen nicht. Für Personen, die mit einem Paket arbeiten, kann die Projektleitung ein Modell speichern und dieses wählen.</translation>
    </message>
    <message>
      <source>This is not the model that your lead chose.</source>
      <translation>Das ist nicht das Modell, das Ihre Projektleitung gewählt hat.</translation>
    </message>
    <message>
      <source>Analyzers</source>
      <translation>Analysatoren</translation>
    </message>
    <message>
      <source>not marked</source>
      <translation>nicht markiert</translation>
    </message>
    <message>
      <source>Annotate the most informative documents first</source>
      <translation>Informativste Dokumente zuerst annotieren</translation>
    </message>
    <message>
      <source>Layer to review</source>
      <translation>Zu prüfende Ebene</translation>
    </message>
    <message>
      <source>Find disputed judgements</source>
      <translation>Strittige Urteile finden</translation>
    </message>
    <message>
      <source>Go through them</source>
      <translation>Durchgehen</translation>
    </message>
    <message>
      <source>The analyzer learns from the rest of a layer and lists the judgements that it firmly disagrees with. Some are slips; in others, the analyzer is wrong.</source>
      <translation>Der Analysator lernt aus dem Rest einer Ebene und listet die Urteile auf, denen er deutlich widerspricht. Manche sind Versehen, bei anderen irrt der Analysator.</translation>
    </message>
    <message>
      <source>Disputed judgements</source>
      <translation>Strittige Urteile</translation>
    </message>
    <message>
      <source>Ranking documents…</source>
      <translation>Dokumente werden gereiht…</translation>
    </message>
    <message>
      <source>Disputed in “{name}”: {count}. Double-click one to see its sentence.</source>
      <translation>Strittig in „{name}“: {count}. Ein Doppelklick zeigt den Satz.</translation>
    </message>
    <message>
      <source>The analyzer firmly disputes nothing in “{name}”.</source>
      <translation>Der Analysator widerspricht in „{name}“ nirgends deutlich.</translation>
    </message>
    <message>
      <source>Cross-validating…</source>
      <translation>Kreuzvalidierung läuft…</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Überprüfung</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Konfidenz</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>Gegenstand</translation>
    </message>
    <message>
      <source>Judgement</source>
      <translation>Urteil</translation>
    </message>
    <message>
      <source>Analyzer</source>
      <translation>Analysator</translation>
    </message>
    <message>
      <source>Most informative first</source>
      <translation>Informativste zuerst</translation>
    </message>
    <message>
      <source>You have no unfinished documents.</source>
      <translation>Sie haben keine unfertigen Dokumente.</translation>
    </message>
    <message>
      <source>Replace the suggestions that are in the layer “{name}” now?</source>
      <translation>Die bisherigen Vorschläge in der Ebene „{name}“ ersetzen?</translation>
    </message>
    <message>
      <source>Sentences in “{name}”: {count}. You can now score, search or export this layer.</source>
      <translation>Sätze in „{name}“: {count}. Sie können diese Ebene jetzt evaluieren, durchsuchen oder exportieren.</translation>
    </message>
    <message>
      <source>Into the layer</source>
      <translation>In die Ebene</translation>
    </message>
    <message>
      <source>Also save the model as a file</source>
      <translation>Modell auch als Datei speichern</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Annotate the whole project automatically</source>
      <translation>Ganzes Projekt automatisch annotieren</translation>
    </message>
    <message>
      <source>Save the model</source>
      <translation>Modell speichern</translation>
    </message>
    <message>
      <source>Others' judgements on your documents, not learned from: {barred}.</source>
      <translation>Fremde Urteile zu Ihren Dokumenten, aus denen nicht gelernt wurde: {barred}.</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <source>Learning and suggesting…</source>
      <translation>Lernen und Vorschlagen…</translation>
    </message>
    <message>
      <source>auto: learns quickly, needs no download</source>
      <translation>auto: lernt schnell, ohne Download</translation>
    </message>
    <message>
      <source>lexicon: word lists only, does not learn</source>
      <translation>lexicon: nur Wortlisten, lernt nicht</translation>
    </message>
    <message>
      <source>neural: slower, carries over between languages</source>
      <translation>neural: langsamer, sprachübergreifend</translation>
    </message>
    <message>
      <source>Saved models</source>
      <translation>Gespeicherte Modelle</translation>
    </message>
    <message>
      <source>This needs the encoder “{name}”, which is not on this computer. Download it from huggingface.co? It may take over 1 GB. None of your texts is sent.</source>
      <translation>Dafür wird der Encoder „{name}“ gebraucht, der auf diesem Computer fehlt. Von huggingface.co herunterladen? Er kann über 1 GB groß sein. Keiner Ihrer Texte wird gesendet.</translation>
    </message>
    <message>
      <source>Learn from</source>
      <translation>Lernen aus</translation>
    </message>
    <message>
      <source>A saved model…</source>
      <translation>Ein gespeichertes Modell…</translation>
    </message>
    <message>
      <source>Open a saved model</source>
      <translation>Gespeichertes Modell öffnen</translation>
    </message>
    <message>
      <source>neural, with an encoder from a folder…</source>
      <translation>neural, mit Encoder aus einem Ordner…</translation>
    </message>
    <message>
      <source>No annotated layer to choose yet</source>
      <translation>Noch keine annotierte Ebene</translation>
    </message>
    <message>
      <source>Choose the encoder's folder</source>
      <translation>Ordner des Encoders wählen</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Herunterladen</translation>
    </message>
    <message>
      <source>Downloading the encoder…</source>
      <translation>Encoder wird heruntergeladen…</translation>
    </message>
    <message>
      <source>Saved model: {name}</source>
      <translation>Gespeichertes Modell: {name}</translation>
    </message>
    <message>
      <source>Names: {count}. Select names that mean the same, in any language, and group them: agreement, lexicons and statistics then count them as one.</source>
      <translation>Namen: {count}. Wählen Sie gleichbedeutende Namen aus, egal in welcher Sprache, und gruppieren Sie sie: Übereinstimmung, Lexika und Statistik zählen sie dann als einen.</translation>
    </message>
    <message>
      <source>These concepts are called after a selected name, and end with it: {names}</source>
      <translation>Diese Konzepte heißen nach einem ausgewählten Namen und werden mit ihm aufgelöst: {names}</translation>
    </message>
    <message>
      <source>Filter the names</source>
      <translation>Namen filtern</translation>
    </message>
    <message>
      <source>Likely duplicates</source>
      <translation>Mögliche Dubletten</translation>
    </message>
    <message>
      <source>Bulk changes</source>
      <translation>Sammeländerungen</translation>
    </message>
    <message>
      <source>Group as a concept…</source>
      <translation>Als Konzept gruppieren…</translation>
    </message>
    <message>
      <source>Ungroup</source>
      <translation>Gruppe lösen</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Umbenennen…</translation>
    </message>
    <message>
      <source>Relabel…</source>
      <translation>Label ändern…</translation>
    </message>
    <message>
      <source>Undo this change</source>
      <translation>Änderung rückgängig machen</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>Wird gezählt…</translation>
    </message>
    <message>
      <source>Sentences with the selected names</source>
      <translation>Sätze mit den ausgewählten Namen</translation>
    </message>
    <message>
      <source>Group as a concept</source>
      <translation>Als Konzept gruppieren</translation>
    </message>
    <message>
      <source>Choose a concept, or type the name of a new one.</source>
      <translation>Wählen Sie ein Konzept oder geben Sie den Namen eines neuen ein.</translation>
    </message>
    <message>
      <source>Features and holders are listed here once they have been annotated.</source>
      <translation>Merkmale und Meinungsträger erscheinen hier, sobald sie annotiert sind.</translation>
    </message>
    <message>
      <source>Concept</source>
      <translation>Konzept</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>Sprachen</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Anzahl</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <source>By</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>Find a word</source>
      <translation>Wort suchen</translation>
    </message>
    <message>
      <source>No word matches.</source>
      <translation>Kein Wort passt.</translation>
    </message>
    <message>
      <source>Annotators</source>
      <translation>Annotierende</translation>
    </message>
    <message>
      <source>Positive</source>
      <translation>Positiv</translation>
    </message>
    <message>
      <source>Negative</source>
      <translation>Negativ</translation>
    </message>
    <message>
      <source>Neutral</source>
      <translation>Neutral</translation>
    </message>
    <message>
      <source>Synonyms</source>
      <translation>Synonyme</translation>
    </message>
    <message>
      <source>Implied by</source>
      <translation>Impliziert durch</translation>
    </message>
    <message>
      <source>Annotator</source>
      <translation>Person</translation>
    </message>
    <message>
      <source>Marked as</source>
      <translation>Markiert als</translation>
    </message>
    <message>
      <source>Words: {count}</source>
      <translation>Wörter: {count}</translation>
    </message>
    <message>
      <source>The marked words, the edited words and the features are always exported.</source>
      <translation>Die markierten und die bearbeiteten Wörter sowie die Merkmale werden immer exportiert.</translation>
    </message>
    <message>
      <source>Add words</source>
      <translation>Wörter hinzufügen</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Wörter</translation>
    </message>
    <message>
      <source>One word or phrase on each line</source>
      <translation>Ein Wort oder eine Wendung je Zeile</translation>
    </message>
    <message>
      <source>Import word lists</source>
      <translation>Wortlisten importieren</translation>
    </message>
    <message>
      <source>As the file says</source>
      <translation>Wie in der Datei</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Erneut versuchen</translation>
    </message>
    <message>
      <source>Export lexicon</source>
      <translation>Lexikon exportieren</translation>
    </message>
    <message>
      <source>Chinese script</source>
      <translation>Chinesische Schrift</translation>
    </message>
    <message>
      <source>Add the words inferred from sentences</source>
      <translation>Mit den aus Sätzen abgeleiteten Wörtern</translation>
    </message>
    <message>
      <source>Add the imported words</source>
      <translation>Mit den importierten Wörtern</translation>
    </message>
    <message>
      <source>Add the built-in words</source>
      <translation>Mit den mitgelieferten Wörtern</translation>
    </message>
    <message>
      <source>Table with provenance (TSV)</source>
      <translation>Tabelle mit Herkunft (TSV)</translation>
    </message>
    <message>
      <source>One plain list for each kind</source>
      <translation>Eine einfache Liste je Typ</translation>
    </message>
    <message>
      <source>VADER lexicon</source>
      <translation>VADER-Lexikon</translation>
    </message>
    <message>
      <source>All languages</source>
      <translation>Alle Sprachen</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>Wie geschrieben</translation>
    </message>
    <message>
      <source>Simplified</source>
      <translation>Kurzzeichen</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>Langzeichen</translation>
    </message>
    <message>
      <source>clear</source>
      <translation>deutlich</translation>
    </message>
    <message>
      <source>mild</source>
      <translation>schwach</translation>
    </message>
    <message>
      <source>very strong</source>
      <translation>sehr stark</translation>
    </message>
    <message>
      <source>strengthens</source>
      <translation>verstärkt</translation>
    </message>
    <message>
      <source>weakens</source>
      <translation>schwächt ab</translation>
    </message>
    <message>
      <source>jieba user dictionary</source>
      <translation>jieba-Benutzerwörterbuch</translation>
    </message>
    <message>
      <source>reporting word</source>
      <translation>Redewiedergabewort</translation>
    </message>
    <message>
      <source>negation</source>
      <translation>Negation</translation>
    </message>
    <message>
      <source>intensifier</source>
      <translation>Intensivierer</translation>
    </message>
    <message>
      <source>contrast word</source>
      <translation>Kontrastwort</translation>
    </message>
    <message>
      <source>cue for a feature</source>
      <translation>Hinweis auf ein Merkmal</translation>
    </message>
    <message>
      <source>marked</source>
      <translation>markiert</translation>
    </message>
    <message>
      <source>inferred</source>
      <translation>abgeleitet</translation>
    </message>
    <message>
      <source>edited</source>
      <translation>bearbeitet</translation>
    </message>
    <message>
      <source>built in</source>
      <translation>mitgeliefert</translation>
    </message>
    <message>
      <source>Annotators who must agree</source>
      <translation>Nötige Stimmen</translation>
    </message>
    <message>
      <source>Show a marked word only if this many gave it the same kind.</source>
      <translation>Ein markiertes Wort nur zeigen, wenn so viele Personen ihm denselben Typ gegeben haben.</translation>
    </message>
    <message>
      <source>Lexicons</source>
      <translation>Lexika</translation>
    </message>
    <message>
      <source>Import lists…</source>
      <translation>Listen importieren…</translation>
    </message>
    <message>
      <source>Imported lists</source>
      <translation>Importierte Listen</translation>
    </message>
    <message>
      <source>Sizes</source>
      <translation>Umfang</translation>
    </message>
    <message>
      <source>Extract from</source>
      <translation>Extrahieren aus</translation>
    </message>
    <message>
      <source>Reading the annotations…</source>
      <translation>Annotationen werden gelesen…</translation>
    </message>
    <message>
      <source>All annotators</source>
      <translation>Alle Annotierenden</translation>
    </message>
    <message>
      <source>The features that annotators name will be listed here.</source>
      <translation>Hier erscheinen die Merkmale, die beim Annotieren genannt werden.</translation>
    </message>
    <message>
      <source>Left out, since they come from this project's annotations: {count}</source>
      <translation>Ausgelassen, da sie aus den Annotationen dieses Projekts stammen: {count}</translation>
    </message>
    <message>
      <source>Left out as titles, totals or notes: {rows}</source>
      <translation>Als Überschriften, Summen oder Anmerkungen ausgelassen: {rows}</translation>
    </message>
    <message>
      <source>Words written to {file}: {count}</source>
      <translation>In {file} geschriebene Wörter: {count}</translation>
    </message>
    <message>
      <source>Import plain word lists, tables (CSV, TSV, XLSX) and the files of published lexicons as they are. The analyzers use them at once, and they travel with the project.</source>
      <translation>Importieren Sie einfache Wortlisten, Tabellen (CSV, TSV, XLSX) und die unveränderten Dateien veröffentlichter Lexika. Die Analysatoren nutzen sie sofort, und sie werden mit dem Projekt weitergegeben.</translation>
    </message>
    <message>
      <source>This replaces the earlier list of that name.</source>
      <translation>Das ersetzt die frühere Liste dieses Namens.</translation>
    </message>
    <message>
      <source>Choose a folder for the lists</source>
      <translation>Ordner für die Listen wählen</translation>
    </message>
    <message>
      <source>Take out of the project</source>
      <translation>Aus dem Projekt entfernen</translation>
    </message>
    <message>
      <source>Take out</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Take these lists out of the project?
{names}</source>
      <translation>Diese Listen aus dem Projekt entfernen?
{names}</translation>
    </message>
    <message>
      <source>Duplicates merged: {count}</source>
      <translation>Zusammengeführte Dubletten: {count}</translation>
    </message>
    <message>
      <source>List</source>
      <translation>Liste</translation>
    </message>
    <message>
      <source>Marked and edited</source>
      <translation>Markiert und bearbeitet</translation>
    </message>
    <message>
      <source>No words here yet. Mark opinion words while annotating, add some below, or choose “Inferred from sentences” or “Built in” above.</source>
      <translation>Noch keine Wörter. Markieren Sie Meinungswörter beim Annotieren, fügen Sie unten welche hinzu oder wählen Sie oben „Aus Sätzen abgeleitet“ oder „Mitgeliefert“.</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>Konflikte</translation>
    </message>
    <message>
      <source>No word has been marked with two different kinds.</source>
      <translation>Kein Wort wurde mit zwei verschiedenen Typen markiert.</translation>
    </message>
    <message>
      <source>Inferred from sentences</source>
      <translation>Aus Sätzen abgeleitet</translation>
    </message>
    <message>
      <source>No word stands out yet in the positive or the negative sentences.</source>
      <translation>In den positiven oder negativen Sätzen fällt noch kein Wort auf.</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importiert</translation>
    </message>
    <message>
      <source>No list has been imported for this language.</source>
      <translation>Für diese Sprache wurde keine Liste importiert.</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>Mitgeliefert</translation>
    </message>
    <message>
      <source>There is no built-in lexicon for this language.</source>
      <translation>Für diese Sprache gibt es kein mitgeliefertes Lexikon.</translation>
    </message>
    <message>
      <source>All words</source>
      <translation>Alle Wörter</translation>
    </message>
    <message>
      <source>There are no words for this language.</source>
      <translation>Für diese Sprache gibt es keine Wörter.</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Entfernt</translation>
    </message>
    <message>
      <source>No word has been removed or moved.</source>
      <translation>Kein Wort wurde entfernt oder verschoben.</translation>
    </message>
    <message>
      <source>Add words…</source>
      <translation>Wörter hinzufügen…</translation>
    </message>
    <message>
      <source>Move to</source>
      <translation>Verschieben nach</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Take back edits</source>
      <translation>Änderungen zurücknehmen</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>Wort</translation>
    </message>
    <message>
      <source>Also marked as</source>
      <translation>Auch markiert als</translation>
    </message>
    <message>
      <source>All kinds</source>
      <translation>Alle Typen</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Aufgabe</translation>
    </message>
    <message>
      <source>Kind of error</source>
      <translation>Fehlerart</translation>
    </message>
    <message>
      <source>All errors</source>
      <translation>Alle Fehler</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Layer or analyzer to score</source>
      <translation>Ebene oder Analysator</translation>
    </message>
    <message>
      <source>Gold standard</source>
      <translation>Goldstandard</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>Folds</translation>
    </message>
    <message>
      <source>Each fold of documents is answered after learning from the other folds.</source>
      <translation>Jeder Fold von Dokumenten wird beantwortet, nachdem aus den übrigen Folds gelernt wurde.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Evaluieren</translation>
    </message>
    <message>
      <source>The project has changed. Press Score for new figures.</source>
      <translation>Das Projekt hat sich geändert. „Evaluieren“ liefert neue Werte.</translation>
    </message>
    <message>
      <source>Scoring…</source>
      <translation>Wird evaluiert…</translation>
    </message>
    <message>
      <source>Double-click a sentence to open it.</source>
      <translation>Ein Doppelklick öffnet den Satz.</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Evaluation</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>Gold</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Antwort</translation>
    </message>
    <message>
      <source>Choose what to score and the gold standard, then press Score.</source>
      <translation>Wählen Sie, was evaluiert werden soll, und den Goldstandard. Klicken Sie dann auf „Evaluieren“.</translation>
    </message>
    <message>
      <source>Scores need a gold standard. Annotate or import some sentences first.</source>
      <translation>Die Evaluation braucht einen Goldstandard. Annotieren oder importieren Sie zuerst einige Sätze.</translation>
    </message>
    <message>
      <source>Layer: {name}</source>
      <translation>Ebene: {name}</translation>
    </message>
    <message>
      <source>Analyzer: {name}</source>
      <translation>Analysator: {name}</translation>
    </message>
    <message>
      <source>Since</source>
      <translation>Ab</translation>
    </message>
    <message>
      <source>Until</source>
      <translation>Bis</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Marked unsure</source>
      <translation>Als unsicher markiert</translation>
    </message>
    <message>
      <source>Annotators disagree</source>
      <translation>Annotierende uneinig</translation>
    </message>
    <message>
      <source>Clear the filters</source>
      <translation>Filter zurücksetzen</translation>
    </message>
    <message>
      <source>Rating from</source>
      <translation>Bewertung ab</translation>
    </message>
    <message>
      <source>Rating up to</source>
      <translation>Bewertung bis</translation>
    </message>
    <message>
      <source>Not judged</source>
      <translation>Nicht beurteilt</translation>
    </message>
    <message>
      <source>Judged</source>
      <translation>Beurteilt</translation>
    </message>
    <message>
      <source>Without an opinion</source>
      <translation>Ohne Meinung</translation>
    </message>
    <message>
      <source>Annotations</source>
      <translation>Annotationen</translation>
    </message>
    <message>
      <source>YYYY-MM-DD</source>
      <translation>JJJJ-MM-TT</translation>
    </message>
    <message>
      <source>Sentences: {sentences}. Documents: {documents}. Double-click to open one.</source>
      <translation>Sätze: {sentences}. Dokumente: {documents}. Öffnen per Doppelklick.</translation>
    </message>
    <message>
      <source>Move whole documents to the trash, with their annotations? Documents: {count}. You can restore them at any time.</source>
      <translation>Ganze Dokumente samt Annotationen in den Papierkorb verschieben? Dokumente: {count}. Sie können sie jederzeit wiederherstellen.</translation>
    </message>
    <message>
      <source>Text to find</source>
      <translation>Suchtext</translation>
    </message>
    <message>
      <source>Find text, whatever its case, accents or Chinese script</source>
      <translation>Text suchen, unabhängig von Großschreibung, Akzenten und chinesischer Schrift</translation>
    </message>
    <message>
      <source>Also in names and notes</source>
      <translation>Auch in Namen und Notizen</translation>
    </message>
    <message>
      <source>Which results</source>
      <translation>Welche Treffer</translation>
    </message>
    <message>
      <source>Annotate these</source>
      <translation>Diese annotieren</translation>
    </message>
    <message>
      <source>Assign…</source>
      <translation>Zuweisen…</translation>
    </message>
    <message>
      <source>Move to the trash…</source>
      <translation>In den Papierkorb…</translation>
    </message>
    <message>
      <source>Search results</source>
      <translation>Suchergebnisse</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>Alle Treffer</translation>
    </message>
    <message>
      <source>Selected</source>
      <translation>Ausgewählte</translation>
    </message>
    <message>
      <source>Filters</source>
      <translation>Filter</translation>
    </message>
    <message>
      <source>No sentence matches. Try other words, or fewer filters.</source>
      <translation>Kein Satz passt. Versuchen Sie andere Wörter oder weniger Filter.</translation>
    </message>
    <message>
      <source>Moving to the trash…</source>
      <translation>Wird in den Papierkorb verschoben…</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>Suche läuft…</translation>
    </message>
    <message>
      <source>Search: {text}</source>
      <translation>Suche: {text}</translation>
    </message>
    <message>
      <source>Looking for likely slips…</source>
      <translation>Mögliche Versehen werden gesucht…</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistik</translation>
    </message>
    <message>
      <source>Click a figure to see its sentences.</source>
      <translation>Klicken Sie auf einen Wert, um seine Sätze zu sehen.</translation>
    </message>
    <message>
      <source>Changed in two places ({number} of {count}). Which version should stay?</source>
      <translation>An zwei Stellen geändert ({number} von {count}). Welche Fassung soll bleiben?</translation>
    </message>
    <message>
      <source>Next conflict</source>
      <translation>Nächster Konflikt</translation>
    </message>
    <message>
      <source>Keep this version</source>
      <translation>Diese Fassung behalten</translation>
    </message>
    <message>
      <source>Other version ({name})</source>
      <translation>Andere Fassung ({name})</translation>
    </message>
    <message>
      <source>In use now ({name})</source>
      <translation>Derzeit verwendet ({name})</translation>
    </message>
    <message>
      <source>Setting: {name}</source>
      <translation>Einstellung: {name}</translation>
    </message>
    <message>
      <source>Take back all documents of “{name}”? Annotations made so far are kept.</source>
      <translation>Alle Dokumente von „{name}“ zurücknehmen? Bisherige Annotationen bleiben erhalten.</translation>
    </message>
    <message>
      <source>Who gets these documents? Choose or type a name, or leave it empty.</source>
      <translation>Wer bekommt diese Dokumente? Wählen Sie einen Namen, geben Sie einen ein oder lassen Sie das Feld leer.</translation>
    </message>
    <message>
      <source>Count the late sentences in this round's figures? Do so only if they were judged without seeing the others' answers. No answer that is frozen already will change.</source>
      <translation>Die nachgereichten Sätze in den Werten dieser Runde mitzählen? Tun Sie das nur, wenn sie ohne Blick auf die Antworten der anderen beurteilt wurden. Bereits eingefrorene Antworten ändern sich nicht.</translation>
    </message>
    <message>
      <source>Assign documents…</source>
      <translation>Dokumente zuweisen…</translation>
    </message>
    <message>
      <source>Write packages…</source>
      <translation>Pakete erstellen…</translation>
    </message>
    <message>
      <source>Merge packages…</source>
      <translation>Pakete einlesen…</translation>
    </message>
    <message>
      <source>Pack my work…</source>
      <translation>Meine Arbeit packen…</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Close the round…</source>
      <translation>Runde abschließen…</translation>
    </message>
    <message>
      <source>Count late work…</source>
      <translation>Nachträge zählen…</translation>
    </message>
    <message>
      <source>If your documents came in a package, pack your work and send the file to your lead, as often as you like. In a shared folder there is nothing to send. You see nobody else's answers until the round is closed.</source>
      <translation>Wenn Ihre Dokumente in einem Paket kamen, packen Sie Ihre Arbeit und senden Sie die Datei an die Projektleitung, so oft Sie möchten. In einem gemeinsamen Ordner müssen Sie nichts senden. Die Antworten der anderen sehen Sie erst nach Abschluss der Runde.</translation>
    </message>
    <message>
      <source>Assign documents to start a round. Then send each person a package, or let everyone open this folder on a shared drive. Their progress appears here.</source>
      <translation>Weisen Sie Dokumente zu, um eine Runde zu beginnen. Senden Sie dann jeder Person ein Paket oder lassen Sie alle diesen Ordner auf einem gemeinsamen Laufwerk öffnen. Der Fortschritt erscheint hier.</translation>
    </message>
    <message>
      <source>(not assigned)</source>
      <translation>(nicht zugewiesen)</translation>
    </message>
    <message>
      <source>The whole round…</source>
      <translation>Die ganze Runde…</translation>
    </message>
    <message>
      <source>Closed. Sentences that came in later and do not count: {count}.</source>
      <translation>Abgeschlossen. Nachgereichte Sätze, die nicht zählen: {count}.</translation>
    </message>
    <message>
      <source>Sentences not judged, or not merged yet: {count}.</source>
      <translation>Nicht beurteilte oder noch nicht eingelesene Sätze: {count}.</translation>
    </message>
    <message>
      <source>Close the round</source>
      <translation>Runde abschließen</translation>
    </message>
    <message>
      <source>Count them</source>
      <translation>Mitzählen</translation>
    </message>
    <message>
      <source>Documents in no round yet: {count}. Progress includes the packages merged so far.</source>
      <translation>Dokumente, die noch in keiner Runde sind: {count}. Der Fortschritt umfasst die bisher eingelesenen Pakete.</translation>
    </message>
    <message>
      <source>Closed. Its figures are frozen.</source>
      <translation>Abgeschlossen. Die Werte sind eingefroren.</translation>
    </message>
    <message>
      <source>Open. Annotators do not see each other's answers.</source>
      <translation>Offen. Die Annotierenden sehen die Antworten der anderen nicht.</translation>
    </message>
    <message>
      <source>Closing “{name}” freezes its agreement figures, with today's synonyms and pairings, and lets the annotators see each other's answers. It cannot be undone.</source>
      <translation>Der Abschluss von „{name}“ friert die Übereinstimmungswerte mit den heutigen Synonymen und Zuordnungen ein und zeigt den Annotierenden die Antworten der anderen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>Team</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Person</translation>
    </message>
    <message>
      <source>Sentences an hour</source>
      <translation>Sätze pro Stunde</translation>
    </message>
    <message>
      <source>Last edit</source>
      <translation>Letzte Änderung</translation>
    </message>
    <message>
      <source>What {name} has not begun…</source>
      <translation>Was {name} nicht begonnen hat…</translation>
    </message>
    <message>
      <source>Documents moved: {count}</source>
      <translation>Verschobene Dokumente: {count}</translation>
    </message>
    <message>
      <source>Who are you in this project? Choose your name, or type a new one.</source>
      <translation>Wer sind Sie in diesem Projekt? Wählen Sie Ihren Namen oder geben Sie einen neuen ein.</translation>
    </message>
    <message>
      <source>Faults found: {count}. The first: {fault}</source>
      <translation>Gefundene Fehler: {count}. Der erste: {fault}</translation>
    </message>
    <message>
      <source>Every file is valid.</source>
      <translation>Alle Dateien sind gültig.</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>Wird geprüft…</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>Annotieren</translation>
    </message>
    <message>
      <source>This project has no documents. Add some with File ▸ Import.</source>
      <translation>Dieses Projekt hat keine Dokumente. Fügen Sie welche über Datei ▸ Importieren hinzu.</translation>
    </message>
    <message>
      <source>Files that cannot be read: {count}. They are left as they are. {fault}</source>
      <translation>Nicht lesbare Dateien: {count}. Sie bleiben unverändert. {fault}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <source>Nothing to redo.</source>
      <translation>Nichts zu wiederholen.</translation>
    </message>
    <message>
      <source>Nothing to undo.</source>
      <translation>Nichts rückgängig zu machen.</translation>
    </message>
    <message>
      <source>Sections of the report</source>
      <translation>Abschnitte des Berichts</translation>
    </message>
    <message>
      <source>Save report…</source>
      <translation>Bericht speichern…</translation>
    </message>
    <message>
      <source>The whole report as one HTML file</source>
      <translation>Der ganze Bericht als eine HTML-Datei</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Speichern als</translation>
    </message>
    <message>
      <source>Only the first {count} rows are shown. Save the table to see them all.</source>
      <translation>Nur die ersten {count} Zeilen werden gezeigt. Speichern Sie die Tabelle, um alle zu sehen.</translation>
    </message>
    <message>
      <source>Save “{title}” as {format}</source>
      <translation>„{title}“ als {format} speichern</translation>
    </message>
    <message>
      <source>These files exist already: {names}</source>
      <translation>Diese Dateien gibt es schon: {names}</translation>
    </message>
    <message>
      <source>Edits that are not saved yet: {count}. Saving is tried again and again. {cause}</source>
      <translation>Noch nicht gespeicherte Änderungen: {count}. Das Speichern wird laufend neu versucht. {cause}</translation>
    </message>
    <message>
      <source>Choose where the project is now, or a folder for a copy</source>
      <translation>Neuen Ort des Projekts oder Ordner für eine Kopie wählen</translation>
    </message>
    <message>
      <source>All work is saved</source>
      <translation>Alles gespeichert</translation>
    </message>
    <message>
      <source>Try now</source>
      <translation>Jetzt versuchen</translation>
    </message>
    <message>
      <source>Go on in another folder…</source>
      <translation>In anderem Ordner fortfahren…</translation>
    </message>
    <message>
      <source>Moving the work…</source>
      <translation>Arbeit wird verschoben…</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>Nicht gespeichert</translation>
    </message>
    <message>
      <source>A spreadsheet, a folder of texts, or a corpus</source>
      <translation>Eine Tabelle, ein Ordner mit Texten oder ein Korpus</translation>
    </message>
    <message>
      <source>A project's folder, here or on a shared drive</source>
      <translation>Ein Projektordner, hier oder auf einem Netzlaufwerk</translation>
    </message>
    <message>
      <source>The file that your project's lead sent you</source>
      <translation>Die Datei, die Ihre Projektleitung gesendet hat</translation>
    </message>
    <message>
      <source>Try the review demo</source>
      <translation>Demo mit Rezensionen</translation>
    </message>
    <message>
      <source>40 model-written reviews in four languages</source>
      <translation>40 von einem Modell verfasste Rezensionen in vier Sprachen</translation>
    </message>
    <message>
      <source>Try the news demo</source>
      <translation>Demo mit Nachrichten</translation>
    </message>
    <message>
      <source>12 model-written news texts</source>
      <translation>12 von einem Modell verfasste Nachrichtentexte</translation>
    </message>
    <message>
      <source>What is your name? Your annotations are stored under it, apart from everyone else's.</source>
      <translation>Wie heißen Sie? Ihre Annotationen werden unter diesem Namen gespeichert, getrennt von denen der anderen.</translation>
    </message>
    <message>
      <source>Recent projects</source>
      <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Ihr Name</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>You can also drop files, a project or a package here.</source>
      <translation>Sie können auch Dateien, ein Projekt oder ein Paket hier ablegen.</translation>
    </message>
    <message>
      <source>Opinion Annotator {version}

It implements Schulz, Womser-Hacker and Mandl (2010) and Wu and Oard (2007). The demos and the built-in word lists are model-written, and the interface is model-translated.</source>
      <translation>Opinion Annotator {version}

Das Programm setzt Schulz, Womser-Hacker und Mandl (2010) sowie Wu und Oard (2007) um. Die Demos und die mitgelieferten Wortlisten hat ein Modell verfasst, die Oberfläche hat ein Modell übersetzt.</translation>
    </message>
    <message>
      <source>Edits that could not be saved: {count}. They are lost if you close now.</source>
      <translation>Änderungen, die nicht gespeichert werden konnten: {count}. Sie gehen verloren, wenn Sie jetzt schließen.</translation>
    </message>
    <message>
      <source>Choose the project's folder</source>
      <translation>Projektordner wählen</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>Wird geöffnet…</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Trotzdem schließen</translation>
    </message>
    <message>
      <source>Annotating as {name}</source>
      <translation>Sie annotieren als {name}</translation>
    </message>
    <message>
      <source>Inter-annotator agreement</source>
      <translation>Inter-Annotator-Übereinstimmung</translation>
    </message>
    <message>
      <source>Work in a closed round counts as it was when the round was closed.</source>
      <translation>Arbeit in einer abgeschlossenen Runde zählt mit dem Stand beim Abschluss.</translation>
    </message>
    <message>
      <source>These are not the frozen figures: synonyms and pairings from after the closing apply.</source>
      <translation>Dies sind nicht die eingefrorenen Werte: Es gelten auch Synonyme und Zuordnungen aus der Zeit nach dem Abschluss.</translation>
    </message>
    <message>
      <source>Other annotators' answers stay hidden from you until the round is closed.</source>
      <translation>Die Antworten der anderen bleiben Ihnen bis zum Abschluss der Runde verborgen.</translation>
    </message>
    <message>
      <source>Labels count as they were written. Names that a bulk rename joined count as synonyms.</source>
      <translation>Labels zählen so, wie sie vergeben wurden. Durch eine Sammelumbenennung vereinte Namen zählen als Synonyme.</translation>
    </message>
    <message>
      <source>Round: {name}.</source>
      <translation>Runde: {name}.</translation>
    </message>
    <message>
      <source>Each pair is compared on the sentences that both judged. A pale row in a map points to someone who reads the guidelines differently. A dash is undefined.</source>
      <translation>Jedes Paar wird auf den Sätzen verglichen, die beide beurteilt haben. Eine blasse Zeile in einer Matrix deutet auf jemanden, der die Richtlinien anders liest. Ein Strich heißt: nicht definiert.</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Paare</translation>
    </message>
    <message>
      <source>Breakdowns</source>
      <translation>Aufschlüsselung</translation>
    </message>
    <message>
      <source>By language</source>
      <translation>Nach Sprache</translation>
    </message>
    <message>
      <source>By product</source>
      <translation>Nach Produkt</translation>
    </message>
    <message>
      <source>By topic</source>
      <translation>Nach Thema</translation>
    </message>
    <message>
      <source>By pair</source>
      <translation>Nach Paar</translation>
    </message>
    <message>
      <source>(others)</source>
      <translation>(übrige)</translation>
    </message>
    <message>
      <source>{label}: kappa</source>
      <translation>{label}: Kappa</translation>
    </message>
    <message>
      <source>This is where the guidelines need work. Spellings and synonyms of a feature count as one.</source>
      <translation>Hier müssen die Richtlinien nachgebessert werden. Schreibweisen und Synonyme eines Merkmals zählen als eines.</translation>
    </message>
    <message>
      <source>Features most often disputed</source>
      <translation>Am häufigsten strittige Merkmale</translation>
    </message>
    <message>
      <source>How often each annotator gave each answer. A wide gap is a sign that suggestions pull, though the two columns also cover different documents.</source>
      <translation>Wie oft jede Person welche Antwort gab. Ein großer Abstand deutet auf einen Einfluss der Vorschläge hin, allerdings umfassen die beiden Spalten auch verschiedene Dokumente.</translation>
    </message>
    <message>
      <source>Answers with and without suggestions</source>
      <translation>Antworten mit und ohne Vorschläge</translation>
    </message>
    <message>
      <source>Mentions</source>
      <translation>Nennungen</translation>
    </message>
    <message>
      <source>Disputed</source>
      <translation>Strittig</translation>
    </message>
    <message>
      <source>Not found by all</source>
      <translation>Nicht von allen gefunden</translation>
    </message>
    <message>
      <source>Polarity differs</source>
      <translation>Andere Polarität</translation>
    </message>
    <message>
      <source>Strength differs</source>
      <translation>Andere Stärke</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>Angenommen</translation>
    </message>
    <message>
      <source>Corrected</source>
      <translation>Korrigiert</translation>
    </message>
    <message>
      <source>Typed</source>
      <translation>Selbst eingegeben</translation>
    </message>
    <message>
      <source>Sentences with suggestions</source>
      <translation>Sätze mit Vorschlägen</translation>
    </message>
    <message>
      <source>Shares of the answers given with suggestions: opinions in reviews, whole sentences in news. The curve follows each annotator's work in the order in which it was done: it rises if the analyzer learns, and also if the annotator grows less critical.</source>
      <translation>Anteile der Antworten, die mit Vorschlägen gegeben wurden: Meinungen bei Rezensionen, ganze Sätze bei Nachrichten. Die Kurve folgt der Arbeit jeder Person in zeitlicher Reihenfolge: Sie steigt, wenn der Analysator lernt, aber auch, wenn die Person unkritischer wird.</translation>
    </message>
    <message>
      <source>Learning curve: answers accepted, by share of the work done</source>
      <translation>Lernkurve: angenommene Antworten nach Anteil der erledigten Arbeit</translation>
    </message>
    <message>
      <source>Without suggestions</source>
      <translation>Ohne Vorschläge</translation>
    </message>
    <message>
      <source>With suggestions</source>
      <translation>Mit Vorschlägen</translation>
    </message>
    <message>
      <source>(no name)</source>
      <translation>(ohne Namen)</translation>
    </message>
    <message>
      <source>Acceptance</source>
      <translation>Annahmequote</translation>
    </message>
    <message>
      <source>Layers: {layers}. Sentences compared: {sentences}. Documents: {documents}.</source>
      <translation>Ebenen: {layers}. Verglichene Sätze: {sentences}. Dokumente: {documents}.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Überblick</translation>
    </message>
    <message>
      <source>Krippendorff's agreement beyond chance.</source>
      <translation>Zufallskorrigierte Übereinstimmung nach Krippendorff.</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Kennzahl</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>Ausgelassen</translation>
    </message>
    <message>
      <source>Main figures</source>
      <translation>Wichtigste Kennzahlen</translation>
    </message>
    <message>
      <source>Left out: judged in only one layer</source>
      <translation>Ausgelassen: nur in einer Ebene beurteilt</translation>
    </message>
    <message>
      <source>Left out: split or joined, and judged only in part</source>
      <translation>Ausgelassen: geteilt oder verbunden und nur teilweise beurteilt</translation>
    </message>
    <message>
      <source>Left out: two versions wait for a decision</source>
      <translation>Ausgelassen: zwei Fassungen warten auf eine Entscheidung</translation>
    </message>
    <message>
      <source>Set apart: suggestions were shown</source>
      <translation>Gesondert: Vorschläge wurden gezeigt</translation>
    </message>
    <message>
      <source>Compared on the boundaries that all share</source>
      <translation>Anhand der allen gemeinsamen Satzgrenzen verglichen</translation>
    </message>
    <message>
      <source>Slots in which both name the same thing, in any wording.</source>
      <translation>Slots, in denen beide dasselbe nennen, gleich in welchem Wortlaut.</translation>
    </message>
    <message>
      <source>How much of what one annotator found the other found too.</source>
      <translation>Wie viel von dem, was eine Person fand, auch die andere fand.</translation>
    </message>
    <message>
      <source>Sentences on which two annotators give the same answer.</source>
      <translation>Sätze, bei denen zwei Personen dieselbe Antwort geben.</translation>
    </message>
    <message>
      <source>Paired opinions that have the same value.</source>
      <translation>Einander zugeordnete Meinungen mit demselben Wert.</translation>
    </message>
    <message>
      <source>As above, but a feature that only one found counts against it.</source>
      <translation>Wie oben, aber ein nur von einer Person gefundenes Merkmal zählt als Abweichung.</translation>
    </message>
    <message>
      <source>Agreement beyond chance, with credit for near misses.</source>
      <translation>Zufallskorrigierte Übereinstimmung; knappe Abweichungen zählen anteilig.</translation>
    </message>
    <message>
      <source>What it means</source>
      <translation>Bedeutung</translation>
    </message>
    <message>
      <source>Agreement is undefined: it needs the layers of at least two annotators.</source>
      <translation>Die Übereinstimmung ist nicht definiert: Sie braucht die Ebenen von mindestens zwei Personen.</translation>
    </message>
    <message>
      <source>With fewer than ten documents, the intervals are only a rough guide.</source>
      <translation>Bei weniger als zehn Dokumenten sind die Intervalle nur ein grober Anhaltspunkt.</translation>
    </message>
    <message>
      <source>{label}: same</source>
      <translation>{label}: gleich</translation>
    </message>
    <message>
      <source>{label}: alpha</source>
      <translation>{label}: Alpha</translation>
    </message>
    <message>
      <source>Agreement is undefined: suggestions were shown on every sentence that two annotators judged. The figures with suggestions also reflect the analyzer.</source>
      <translation>Die Übereinstimmung ist nicht definiert: Bei jedem Satz, den zwei Personen beurteilt haben, wurden Vorschläge gezeigt. Die Werte mit Vorschlägen spiegeln auch den Analysator wider.</translation>
    </message>
    <message>
      <source>Sentences left out or regrouped</source>
      <translation>Ausgelassene oder neu gruppierte Sätze</translation>
    </message>
    <message>
      <source>No judged sentence was left out.</source>
      <translation>Kein beurteilter Satz wurde ausgelassen.</translation>
    </message>
    <message>
      <source>Brackets hold 95% intervals, from {resamples} resamples of the documents. For alpha and kappa, 1 is perfect agreement and 0 is what chance would give. Left out are the items that lack the label, or the pairing, that a figure needs.</source>
      <translation>In Klammern stehen 95-%-Intervalle aus {resamples} Bootstrap-Stichproben der Dokumente. Bei Alpha und Kappa bedeutet 1 völlige Übereinstimmung und 0 Zufallsniveau. Ausgelassen sind Einheiten, denen das Label oder die Zuordnung für die jeweilige Kennzahl fehlt.</translation>
    </message>
    <message>
      <source>{label}: same, of all slots</source>
      <translation>{label}: gleich, von allen Slots</translation>
    </message>
    <message>
      <source>Agreement is undefined: no sentence was judged in two of these layers.</source>
      <translation>Die Übereinstimmung ist nicht definiert: Kein Satz wurde in zwei dieser Ebenen beurteilt.</translation>
    </message>
    <message>
      <source>Suggestions pull annotators towards the same answers. Unless it says otherwise, every figure here comes from judgements that were made without them.</source>
      <translation>Vorschläge lenken die Annotierenden zu denselben Antworten. Sofern nicht anders angegeben, beruhen alle Werte hier auf Urteilen ohne Vorschläge.</translation>
    </message>
    <message>
      <source>Kappa and alpha fall sharply when a flag is rare, and AC1 then stays high because leaving a flag off counts as agreement. Read them together.</source>
      <translation>Kappa und Alpha fallen stark, wenn ein Kennzeichen selten ist. AC1 bleibt dann hoch, weil auch das Weglassen als Übereinstimmung zählt. Lesen Sie die Werte zusammen.</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation>Koeffizienten</translation>
    </message>
    <message>
      <source>The rows are the answers of {first}, and the columns those of {second}.</source>
      <translation>Die Zeilen sind die Antworten von {first}, die Spalten die von {second}.</translation>
    </message>
    <message>
      <source>Summed over all pairs. The rows are the answers of the layer whose name comes first.</source>
      <translation>Über alle Paare summiert. Die Zeilen sind die Antworten der Ebene, deren Name zuerst kommt.</translation>
    </message>
    <message>
      <source>Confusions</source>
      <translation>Verwechslungen</translation>
    </message>
    <message>
      <source>Both</source>
      <translation>Beide</translation>
    </message>
    <message>
      <source>Only the first</source>
      <translation>Nur die erste</translation>
    </message>
    <message>
      <source>Only the second</source>
      <translation>Nur die zweite</translation>
    </message>
    <message>
      <source>Neither</source>
      <translation>Keine</translation>
    </message>
    <message>
      <source>Who set each flag</source>
      <translation>Wer welches Kennzeichen gesetzt hat</translation>
    </message>
    <message>
      <source>Observed is the plain share of agreement; the others discount chance. An opinion's labels are compared where annotators found the same feature. Left out are the items to which fewer than two gave the label. For strength, Cohen's kappa has linear weights, Fleiss' kappa has none and alpha is ordinal.</source>
      <translation>„Beobachtet“ ist der einfache Anteil der Übereinstimmung; die übrigen Maße sind zufallskorrigiert. Die Labels einer Meinung werden verglichen, wo dasselbe Merkmal gefunden wurde. Ausgelassen sind Einheiten, denen weniger als zwei Personen das Label gaben. Bei der Stärke ist Cohens Kappa linear gewichtet, Fleiss’ Kappa ungewichtet und Alpha ordinal.</translation>
    </message>
    <message>
      <source>{label}: confusion matrix</source>
      <translation>{label}: Konfusionsmatrix</translation>
    </message>
    <message>
      <source>{label}: commonest confusions</source>
      <translation>{label}: häufigste Verwechslungen</translation>
    </message>
    <message>
      <source>First layer</source>
      <translation>Erste Ebene</translation>
    </message>
    <message>
      <source>Second layer</source>
      <translation>Zweite Ebene</translation>
    </message>
    <message>
      <source>Shares</source>
      <translation>Anteile</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <source>Left out, because an annotator did not give this: {count}.</source>
      <translation>Ausgelassen, weil eine Person dies nicht angegeben hat: {count}.</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>Two annotators' answers in a sentence are paired into slots. Exact: the same words. Same content: another wording of the same thing. Different: both have something left over. Only one: the rest. Counts are summed over all pairs of annotators.</source>
      <translation>Die Antworten zweier Personen zu einem Satz werden einander in Slots zugeordnet. Exakt: dieselben Wörter. Inhaltsgleich: dasselbe in anderem Wortlaut. Verschieden: Bei beiden bleibt etwas übrig. Nur eine Person: der Rest. Die Häufigkeiten sind über alle Paare summiert.</translation>
    </message>
    <message>
      <source>Share without “only one”</source>
      <translation>Anteil ohne „nur eine Person“</translation>
    </message>
    <message>
      <source>{label} by language</source>
      <translation>{label} nach Sprache</translation>
    </message>
    <message>
      <source>Has an opinion</source>
      <translation>Enthält eine Meinung</translation>
    </message>
    <message>
      <source>Opinionated</source>
      <translation>Meinungshaltig</translation>
    </message>
    <message>
      <source>Relevant</source>
      <translation>Relevant</translation>
    </message>
    <message>
      <source>English</source>
      <translation>Englisch</translation>
    </message>
    <message>
      <source>German</source>
      <translation>Deutsch</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>Spanisch</translation>
    </message>
    <message>
      <source>Chinese (Simplified)</source>
      <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
      <source>Chinese (Traditional)</source>
      <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
      <source>exact</source>
      <translation>exakt</translation>
    </message>
    <message>
      <source>same content</source>
      <translation>inhaltsgleich</translation>
    </message>
    <message>
      <source>different</source>
      <translation>verschieden</translation>
    </message>
    <message>
      <source>only one</source>
      <translation>nur eine Person</translation>
    </message>
    <message>
      <source>same</source>
      <translation>gleich</translation>
    </message>
    <message>
      <source>Observed</source>
      <translation>Beobachtet</translation>
    </message>
    <message>
      <source>Cohen's kappa</source>
      <translation>Cohens Kappa</translation>
    </message>
    <message>
      <source>Fleiss' kappa</source>
      <translation>Fleiss’ Kappa</translation>
    </message>
    <message>
      <source>Krippendorff's alpha</source>
      <translation>Krippendorffs Alpha</translation>
    </message>
    <message>
      <source>Gwet's AC1</source>
      <translation>Gwets AC1</translation>
    </message>
    <message>
      <source>no variation</source>
      <translation>keine Variation</translation>
    </message>
    <message>
      <source>nothing to compare</source>
      <translation>nichts zu vergleichen</translation>
    </message>
    <message>
      <source>undefined</source>
      <translation>nicht definiert</translation>
    </message>
    <message>
      <source>Flag {name}</source>
      <translation>Kennzeichen {name}</translation>
    </message>
    <message>
      <source>{steps} apart</source>
      <translation>Abstand {steps}</translation>
    </message>
    <message>
      <source>The bigger lexicon joins the built-in, imported and edited words with all marked ones. The smaller takes a marked POS, NEG or NEU word only if enough annotators agree on it.</source>
      <translation>Das größere Lexikon vereint die mitgelieferten, importierten und bearbeiteten Wörter mit allen markierten. Das kleinere nimmt ein als POS, NEG oder NEU markiertes Wort nur auf, wenn genug Personen darin übereinstimmen.</translation>
    </message>
    <message>
      <source>Marked by anyone</source>
      <translation>Von jemandem markiert</translation>
    </message>
    <message>
      <source>Bigger lexicon</source>
      <translation>Größeres Lexikon</translation>
    </message>
    <message>
      <source>Smaller lexicon</source>
      <translation>Kleineres Lexikon</translation>
    </message>
    <message>
      <source>Lexicon size</source>
      <translation>Lexikonumfang</translation>
    </message>
    <message>
      <source>Marked by {count} or more</source>
      <translation>Von mindestens {count} markiert</translation>
    </message>
    <message>
      <source>Lexicon size: {language}</source>
      <translation>Lexikonumfang: {language}</translation>
    </message>
    <message>
      <source>Feature and polarity</source>
      <translation>Merkmal und Polarität</translation>
    </message>
    <message>
      <source>Feature, in any wording</source>
      <translation>Merkmal, Wortlaut beliebig</translation>
    </message>
    <message>
      <source>Feature and polarity, in any wording</source>
      <translation>Merkmal und Polarität, Wortlaut beliebig</translation>
    </message>
    <message>
      <source>Holders, by holder</source>
      <translation>Meinungsträger, je Träger</translation>
    </message>
    <message>
      <source>Holders, by sentence</source>
      <translation>Meinungsträger, je Satz</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>Richtig</translation>
    </message>
    <message>
      <source>Partly correct</source>
      <translation>Teilweise richtig</translation>
    </message>
    <message>
      <source>Incorrect</source>
      <translation>Falsch</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Übersehen</translation>
    </message>
    <message>
      <source>False alarm</source>
      <translation>Fehlalarm</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Precision</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Constant F</source>
      <translation>Konstantes F</translation>
    </message>
    <message>
      <source>Constant answer</source>
      <translation>Konstante Antwort</translation>
    </message>
    <message>
      <source>Sentences by how their holders were found</source>
      <translation>Sätze nach Erkennung ihrer Meinungsträger</translation>
    </message>
    <message>
      <source>This layer is one of the votes in the gold, which raises its scores.</source>
      <translation>Diese Ebene ist eine der Stimmen im Goldstandard, was ihre Werte erhöht.</translation>
    </message>
    <message>
      <source>Gold sentences judged with suggestions on screen: {count}. These favour an analyzer.</source>
      <translation>Mit sichtbaren Vorschlägen beurteilte Goldsätze: {count}. Sie begünstigen einen Analysator.</translation>
    </message>
    <message>
      <source>Constant F is the score for giving every sentence the same answer.</source>
      <translation>Das konstante F ergibt sich, wenn jeder Satz dieselbe Antwort erhält.</translation>
    </message>
    <message>
      <source>Gold sentences left out because the layer did not judge them: {count}.</source>
      <translation>Ausgelassene Goldsätze, die die Ebene nicht beurteilt hat: {count}.</translation>
    </message>
    <message>
      <source>Sentences left out because only one person judged them: {count}.</source>
      <translation>Ausgelassene Sätze, die nur eine Person beurteilt hat: {count}.</translation>
    </message>
    <message>
      <source>Labels left out of the gold for lack of agreement: {count}.</source>
      <translation>Labels, die mangels Übereinstimmung im Goldstandard fehlen: {count}.</translation>
    </message>
    <message>
      <source>“{scored}” against “{gold}”</source>
      <translation>„{scored}“ gegen „{gold}“</translation>
    </message>
    <message>
      <source>Cross-validated over documents in {folds} folds, learning from {layers}.</source>
      <translation>Über Dokumente in {folds} Folds kreuzvalidiert, gelernt aus {layers}.</translation>
    </message>
    <message>
      <source>Only the project's lead can do this.</source>
      <translation>Das kann nur die Projektleitung.</translation>
    </message>
    <message>
      <source>Only the project's lead can adjudicate.</source>
      <translation>Nur die Projektleitung kann adjudizieren.</translation>
    </message>
    <message>
      <source>None of these people reads a language of these documents.</source>
      <translation>Keine dieser Personen liest eine Sprache dieser Dokumente.</translation>
    </message>
    <message>
      <source>The project has no documents to assign.</source>
      <translation>Das Projekt hat keine Dokumente zum Zuweisen.</translation>
    </message>
    <message>
      <source>Name at least one person.</source>
      <translation>Nennen Sie mindestens eine Person.</translation>
    </message>
    <message>
      <source>The overlap must be between 0 and 100 per cent.</source>
      <translation>Die Überlappung muss zwischen 0 und 100 Prozent liegen.</translation>
    </message>
    <message>
      <source>The number of documents must be at least 1.</source>
      <translation>Die Anzahl der Dokumente muss mindestens 1 sein.</translation>
    </message>
    <message>
      <source>No package was given.</source>
      <translation>Es wurde kein Paket angegeben.</translation>
    </message>
    <message>
      <source>A feature with no name cannot have a synonym.</source>
      <translation>Ein Merkmal ohne Namen kann kein Synonym haben.</translation>
    </message>
    <message>
      <source>Choose two different names. Equal names are always the same feature.</source>
      <translation>Wählen Sie zwei verschiedene Namen. Gleiche Namen sind immer dasselbe Merkmal.</translation>
    </message>
    <message>
      <source>A cue needs the feature that it implies, and no other kind takes one.</source>
      <translation>Ein Hinweiswort braucht das Merkmal, das es impliziert; kein anderer Typ hat eines.</translation>
    </message>
    <message>
      <source>The language of these words is not clear. Choose one (--language).</source>
      <translation>Die Sprache dieser Wörter ist unklar. Wählen Sie eine (--language).</translation>
    </message>
    <message>
      <source>Cross-validation needs at least 2 folds.</source>
      <translation>Die Kreuzvalidierung braucht mindestens 2 Folds.</translation>
    </message>
    <message>
      <source>The analyzer did not give one answer for each sentence, in order.</source>
      <translation>Der Analysator hat nicht der Reihe nach eine Antwort je Satz geliefert.</translation>
    </message>
    <message>
      <source>There is no model to save without judged sentences to learn from.</source>
      <translation>Ohne beurteilte Sätze zum Lernen gibt es kein Modell zum Speichern.</translation>
    </message>
    <message>
      <source>positive word</source>
      <translation>positives Wort</translation>
    </message>
    <message>
      <source>negative word</source>
      <translation>negatives Wort</translation>
    </message>
    <message>
      <source>neutral word</source>
      <translation>neutrales Wort</translation>
    </message>
    <message>
      <source>The sentence expresses or reports an opinion.</source>
      <translation>Der Satz äußert eine Meinung oder gibt eine wieder.</translation>
    </message>
    <message>
      <source>Towards the topic if the sentence is relevant; otherwise the opinion's own.</source>
      <translation>Zum Thema, wenn der Satz relevant ist; sonst die der Meinung selbst.</translation>
    </message>
    <message>
      <source>The sentence is about the document's topic.</source>
      <translation>Der Satz handelt vom Thema des Dokuments.</translation>
    </message>
    <message>
      <source># Annotating news

Read the topic's title and description first. Then answer these questions for each sentence.

## Is it opinionated?

A sentence is opinionated if it expresses or reports someone's judgement, wish, belief or feeling.
"The plan is reckless, the union said" is opinionated. "The vote is on Friday" is not.

## Is it relevant?

A sentence is relevant if it says something about the topic, whether or not it is opinionated.

## What is its polarity?

Only an opinionated sentence has a polarity.

- In a **relevant** sentence, judge the polarity **towards the topic**. If the topic is a new dam,
  "Stopping the dam would be a disaster" is positive, though its words are negative.
- In a sentence that is **not relevant**, judge the attitude of the opinion itself.
- Choose neutral for an opinion that takes no side, or both sides equally.

## Who holds the opinion?

Give every holder. There are three cases.

| Case | What to do | Example |
|---|---|---|
| Named here | Mark the name with its title. | *The transport minister* welcomed the plan. |
| Named earlier | Mark the earlier mention in the full text, or type its name. | She called it overdue. |
| Implicit | Type a name, such as "author". | This cannot go on. |

## Which words carry it?

| Kind | Meaning | Example |
|---|---|---|
| POS | positive word | success |
| NEG | negative word | reckless |
| NEU | opinion word with no polarity | believe |
| PSV | reporting word | said |
| NEGATION | reverses the next word | not |

Mark a word by its own polarity, whatever the polarity of the sentence.

## When in doubt

Give your best answer, mark the sentence as unsure, and say why in the note.
</source>
      <translation># Nachrichten annotieren

Lesen Sie zuerst Titel und Beschreibung des Themas. Beantworten Sie dann für jeden Satz diese Fragen.

## Ist er meinungshaltig?

Ein Satz ist meinungshaltig, wenn er ein Urteil, einen Wunsch, eine Überzeugung oder ein Gefühl äußert oder wiedergibt.
„Der Plan sei leichtsinnig, sagte die Gewerkschaft“ ist meinungshaltig. „Die Abstimmung ist am Freitag“ ist es nicht.

## Ist er relevant?

Ein Satz ist relevant, wenn er etwas über das Thema aussagt, ob meinungshaltig oder nicht.

## Welche Polarität hat er?

Nur ein meinungshaltiger Satz hat eine Polarität.

- Beurteilen Sie in einem **relevanten** Satz die Polarität **gegenüber dem Thema**. Ist das Thema ein neuer Staudamm,
  so ist „Ein Baustopp für den Damm wäre eine Katastrophe“ positiv, obwohl die Wörter negativ sind.
- Beurteilen Sie in einem **nicht relevanten** Satz die Haltung der Meinung selbst.
- Wählen Sie neutral, wenn eine Meinung für keine Seite Partei ergreift oder für beide gleichermaßen.

## Wer vertritt die Meinung?

Geben Sie alle Meinungsträger an. Es gibt drei Fälle.

| Fall | Vorgehen | Beispiel |
|---|---|---|
| Hier genannt | Markieren Sie den Namen samt Titel. | *Die Verkehrsministerin* begrüßte den Plan. |
| Früher genannt | Markieren Sie die frühere Nennung im Volltext oder geben Sie den Namen ein. | Sie nannte ihn überfällig. |
| Implizit | Geben Sie einen Namen ein, etwa „Autor“. | So kann es nicht weitergehen. |

## Welche Wörter tragen sie?

| Typ | Bedeutung | Beispiel |
|---|---|---|
| POS | positives Wort | Erfolg |
| NEG | negatives Wort | leichtsinnig |
| NEU | Meinungswort ohne Polarität | glauben |
| PSV | Redewiedergabewort | sagte |
| NEGATION | kehrt das nächste Wort um | nicht |

Markieren Sie ein Wort nach seiner eigenen Polarität, unabhängig von der des Satzes.

## Im Zweifel

Geben Sie Ihre beste Antwort, markieren Sie den Satz als unsicher und nennen Sie den Grund in der Notiz.
</translation>
    </message>
    <message>
      <source>indirect</source>
      <translation>indirekt</translation>
    </message>
    <message>
      <source>A verb or adjective implies the feature.</source>
      <translation>Ein Verb oder Adjektiv impliziert das Merkmal.</translation>
    </message>
    <message>
      <source>unmentioned</source>
      <translation>ungenannt</translation>
    </message>
    <message>
      <source>The feature does not appear in the sentence.</source>
      <translation>Das Merkmal kommt im Satz nicht vor.</translation>
    </message>
    <message>
      <source>pronoun</source>
      <translation>Pronomen</translation>
    </message>
    <message>
      <source>A pronoun stands for the feature.</source>
      <translation>Ein Pronomen steht für das Merkmal.</translation>
    </message>
    <message>
      <source>suggestion</source>
      <translation>Empfehlung</translation>
    </message>
    <message>
      <source>A suggestion or recommendation.</source>
      <translation>Eine Anregung oder Empfehlung.</translation>
    </message>
    <message>
      <source>vs. other brand</source>
      <translation>vs. andere Marke</translation>
    </message>
    <message>
      <source>Compared with a product of another brand.</source>
      <translation>Vergleich mit Produkt einer anderen Marke.</translation>
    </message>
    <message>
      <source>vs. same brand</source>
      <translation>vs. gleiche Marke</translation>
    </message>
    <message>
      <source>Compared with a product of the same brand.</source>
      <translation>Vergleich mit Produkt derselben Marke.</translation>
    </message>
    <message>
      <source>description</source>
      <translation>Beschreibung</translation>
    </message>
    <message>
      <source>The opinion comes through a description, such as of a fault.</source>
      <translation>Meinung durch Beschreibung, etwa eines Mangels.</translation>
    </message>
    <message>
      <source>no opinion</source>
      <translation>keine Meinung</translation>
    </message>
    <message>
      <source>The feature is only listed, with no opinion.</source>
      <translation>Das Merkmal wird nur genannt, ohne Meinung.</translation>
    </message>
    <message>
      <source># Annotating product reviews

Read each sentence in its context. Give every product feature that it talks about a slot of its own.

## Three different answers

| Answer | When | Example |
|---|---|---|
| Not judged | You have not decided yet. | |
| No product features | The sentence names or implies no feature. | I ordered it on Monday. |
| Feature without opinion (flag l) | A feature is named but not judged. | The box holds a *strap* and a *charger*. |

## Feature

A feature is the product itself, one of its parts, or one of its properties. Mark the shortest words
that name it, without articles or opinion words: *battery life*, not *the poor battery life*. If the
sentence does not name the feature, type its name, in the language of the review. Reuse your earlier
names where they fit.

## Polarity and strength

| Strength | Meaning | Example |
|---|---|---|
| 0 | no leaning; usual with neutral | The *screen* is average. |
| 1 | mild | The *screen* is fine. |
| 2 | clear | The *screen* is good. |
| 3 | very strong | The *screen* is stunning! |

Judge what the writer means: "not bad" is positive, and irony takes the polarity that is meant. If a
sentence both praises and faults one feature, give it two slots.

## Flags

| Flag | Meaning | Example |
|---|---|---|
| i | A verb or adjective implies the feature. | It slips into any pocket. (*size*) |
| u | The feature does not appear in the sentence. | Could not be happier. (*camera*) |
| p | A pronoun stands for the feature. | It lasts all week. (*battery*) |
| s | A suggestion or recommendation. | Buy a bigger *card* with it. |
| cc | Compared with a product of another brand. | The *zoom* beats any rival's. |
| cs | Compared with a product of the same brand. | The *grip* is worse than on last year's model. |
| d | The opinion comes through a description. | The *lid* came off after two days. |
| l | The feature is only listed, with no opinion. | It has a *USB port*. |

## Opinion words

Marking the words that carry an opinion is optional. They go into the project's lexicon. Mark a word
by its own polarity, and a negation apart from it: in "not good", *not* is a negation and *good* is
positive.

## When in doubt

Give your best answer, mark the sentence as unsure, and say why in the note.
</source>
      <translation># Produktrezensionen annotieren

Lesen Sie jeden Satz in seinem Kontext. Geben Sie jedem Produktmerkmal, von dem er handelt, einen eigenen Slot.

## Drei verschiedene Antworten

| Antwort | Wann | Beispiel |
|---|---|---|
| Nicht beurteilt | Sie haben noch nicht entschieden. | |
| Keine Produktmerkmale | Der Satz nennt und impliziert kein Merkmal. | Ich habe am Montag bestellt. |
| Merkmal ohne Meinung (Kennzeichen l) | Ein Merkmal wird genannt, aber nicht bewertet. | Im Karton liegen ein *Gurt* und ein *Ladegerät*. |

## Merkmal

Ein Merkmal ist das Produkt selbst, eines seiner Teile oder eine seiner Eigenschaften. Markieren Sie den kürzesten
Ausdruck, der es benennt, ohne Artikel und Meinungswörter: *Akkulaufzeit*, nicht *die schwache Akkulaufzeit*. Nennt
der Satz das Merkmal nicht, geben Sie seinen Namen in der Sprache der Rezension ein. Verwenden Sie Ihre früheren
Namen wieder, wo sie passen.

## Polarität und Stärke

| Stärke | Bedeutung | Beispiel |
|---|---|---|
| 0 | keine Tendenz; üblich bei neutral | Das *Display* ist durchschnittlich. |
| 1 | schwach | Das *Display* ist in Ordnung. |
| 2 | deutlich | Das *Display* ist gut. |
| 3 | sehr stark | Das *Display* ist umwerfend! |

Beurteilen Sie, was gemeint ist: „nicht schlecht“ ist positiv, und Ironie erhält die gemeinte Polarität. Wenn ein
Satz dasselbe Merkmal lobt und bemängelt, geben Sie ihm zwei Slots.

## Kennzeichen

| Kennzeichen | Bedeutung | Beispiel |
|---|---|---|
| i | Ein Verb oder Adjektiv impliziert das Merkmal. | Sie passt in jede Hosentasche. (*Größe*) |
| u | Das Merkmal kommt im Satz nicht vor. | Könnte nicht zufriedener sein. (*Kamera*) |
| p | Ein Pronomen steht für das Merkmal. | Er hält die ganze Woche. (*Akku*) |
| s | Eine Anregung oder Empfehlung. | Kaufen Sie gleich eine größere *Speicherkarte* dazu. |
| cc | Vergleich mit einem Produkt einer anderen Marke. | Der *Zoom* schlägt jeden der Konkurrenz. |
| cs | Vergleich mit einem Produkt derselben Marke. | Der *Griff* ist schlechter als beim Vorjahresmodell. |
| d | Die Meinung ergibt sich aus einer Beschreibung. | Der *Deckel* fiel nach zwei Tagen ab. |
| l | Das Merkmal wird nur genannt, ohne Meinung. | Sie hat einen *USB-Anschluss*. |

## Meinungswörter

Die Wörter zu markieren, die eine Meinung tragen, ist freiwillig. Sie gehen in das Lexikon des Projekts ein. Markieren
Sie ein Wort nach seiner eigenen Polarität und eine Negation getrennt davon: In „nicht gut“ ist *nicht* eine Negation
und *gut* positiv.

## Im Zweifel

Geben Sie Ihre beste Antwort, markieren Sie den Satz als unsicher und nennen Sie den Grund in der Notiz.
</translation>
    </message>
  </context>
</TS>
