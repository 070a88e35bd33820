<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<!-- Model-translated; not checked by a native speaker. -->
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>annotator</name>
    <message>
      <source>The saved model is damaged: {0}.</source>
      <translation>Das gespeicherte Modell ist beschädigt: {0}.</translation>
    </message>
    <message>
      <source>The answer was cut off.</source>
      <translation>Die Antwort wurde abgeschnitten.</translation>
    </message>
    <message>
      <source>The answer is not in the form that was asked for.</source>
      <translation>Die Antwort hat nicht die verlangte Form.</translation>
    </message>
    <message>
      <source>The answers so far are kept, and the next run goes on from there.</source>
      <translation>Die bisherigen Antworten bleiben erhalten; der nächste Lauf macht dort weiter.</translation>
    </message>
    <message>
      <source>A language model judges sentences, and this scheme asks for none.</source>
      <translation>Ein Sprachmodell beurteilt Sätze, und dieses Schema sieht das nicht vor.</translation>
    </message>
    <message>
      <source>The language model gave no usable answer. {0}</source>
      <translation>Das Sprachmodell gab keine brauchbare Antwort. {0}</translation>
    </message>
    <message>
      <source>The server at {0} failed with status {1}: “{2}”</source>
      <translation>Der Server unter {0} meldet einen Fehler mit Status {1}: „{2}“</translation>
    </message>
    <message>
      <source>The server at {0} did not answer in time.</source>
      <translation>Der Server unter {0} hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
      <source>No server answers at {0}, or its certificate is not valid.</source>
      <translation>Unter {0} antwortet kein Server, oder sein Zertifikat ist ungültig.</translation>
    </message>
    <message>
      <source>You have not agreed to {0}.</source>
      <translation>Sie haben {0} nicht zugestimmt.</translation>
    </message>
    <message>
      <source>What answers at {0} is not a language model's server.</source>
      <translation>Was unter {0} antwortet, ist kein Server eines Sprachmodells.</translation>
    </message>
    <message>
      <source>The server at {0} does not accept the key for “{1}”.</source>
      <translation>Der Server unter {0} akzeptiert den Schlüssel für „{1}“ nicht.</translation>
    </message>
    <message>
      <source>The server at {0} wants a key. Give one on the Analyzers page, or with “annotator llm connect”.</source>
      <translation>Der Server unter {0} verlangt einen Schlüssel. Geben Sie ihn auf der Seite „Analysatoren“ oder mit „annotator llm connect“ an.</translation>
    </message>
    <message>
      <source>There is no model “{0}” at {1}: “{2}”</source>
      <translation>Es gibt kein Modell „{0}“ unter {1}: „{2}“</translation>
    </message>
    <message>
      <source>The rate limit or the credit at {0} is used up: “{1}”</source>
      <translation>Das Anfragelimit oder Guthaben bei {0} ist ausgeschöpft: „{1}“</translation>
    </message>
    <message>
      <source>{0} redirects to another address, which is not followed.</source>
      <translation>{0} leitet an eine andere Adresse weiter; dem wird nicht gefolgt.</translation>
    </message>
    <message>
      <source>This is not a server's address. Write it like http://localhost:11434/v1.</source>
      <translation>Das ist keine Serveradresse. Schreiben Sie sie wie http://localhost:11434/v1.</translation>
    </message>
    <message>
      <source>You have not agreed to an address for the language model “{0}”. Give one on the Analyzers page, or with the option --url.</source>
      <translation>Sie haben keiner Adresse für das Sprachmodell „{0}“ zugestimmt. Geben Sie eine auf der Seite „Analysatoren“ oder mit der Option --url an.</translation>
    </message>
    <message>
      <source>Name the language model, as in llm:gemma3.</source>
      <translation>Nennen Sie das Sprachmodell, etwa llm:gemma3.</translation>
    </message>
    <message>
      <source>Your settings cannot be saved, so the address cannot be agreed to.</source>
      <translation>Ihre Einstellungen lassen sich nicht speichern; daher können Sie der Adresse nicht zustimmen.</translation>
    </message>
    <message>
      <source>The key holds characters that no key has. Copy it again.</source>
      <translation>Der Schlüssel enthält Zeichen, die in keinem Schlüssel vorkommen. Kopieren Sie ihn erneut.</translation>
    </message>
    <message>
      <source>An address may hold no password and no “?”. Give the key separately.</source>
      <translation>Eine Adresse darf kein Passwort und kein „?“ enthalten. Geben Sie den Schlüssel getrennt an.</translation>
    </message>
    <message>
      <source>The system's keyring is missing or locked. Unlock it, or put the key in the variable OPENAI_API_KEY and its address in OPENAI_BASE_URL.</source>
      <translation>Der Schlüsselbund des Systems fehlt oder ist gesperrt. Entsperren Sie ihn, oder tragen Sie den Schlüssel in die Variable OPENAI_API_KEY und seine Adresse in OPENAI_BASE_URL ein.</translation>
    </message>
    <message>
      <source>this encoder cannot be used: {0}</source>
      <translation>dieser Encoder ist nicht verwendbar: {0}</translation>
    </message>
    <message>
      <source>“{0}” is already being downloaded by another program.</source>
      <translation>„{0}“ wird schon von einem anderen Programm heruntergeladen.</translation>
    </message>
    <message>
      <source>“{0}” is no folder, and cannot be downloaded: {1}</source>
      <translation>„{0}“ ist kein Ordner und lässt sich nicht herunterladen: {1}</translation>
    </message>
    <message>
      <source>The encoder “{0}” is not on this computer. Download it on the Analyzers page, or with the option --download.</source>
      <translation>Der Encoder „{0}“ ist nicht auf diesem Computer. Laden Sie ihn auf der Seite „Analysatoren“ oder mit der Option --download herunter.</translation>
    </message>
    <message>
      <source>There is no analyzer “{0}”. Choose one of: {1}.</source>
      <translation>Es gibt keinen Analysator „{0}“. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>The neural analyzer needs PyTorch and transformers, which are not installed and cannot be added to a downloaded build. Install the program from its source: in that folder, run pip install ".[neural]". One computer is enough, since its suggestions reach the others as a machine layer.</source>
      <translation>Der neuronale Analysator braucht PyTorch und transformers. Beide sind nicht installiert und lassen sich dem fertigen Download nicht hinzufügen. Installieren Sie das Programm aus dem Quellcode: Führen Sie in dessen Ordner pip install ".[neural]" aus. Ein Computer genügt, denn seine Vorschläge erreichen die anderen als maschinelle Ebene.</translation>
    </message>
    <message>
      <source>“{0}” learns nothing. Name the layer “{1}” itself here.</source>
      <translation>„{0}“ lernt nichts. Nennen Sie hier die Ebene „{1}“ selbst.</translation>
    </message>
    <message>
      <source>“{0}” lacks config.json or tokenizer.json.</source>
      <translation>In „{0}“ fehlt config.json oder tokenizer.json.</translation>
    </message>
    <message>
      <source>“{0}” is for news. In this scheme, choose auto, lexicon or neural.</source>
      <translation>„{0}“ ist für Nachrichten. Wählen Sie in diesem Schema auto, lexicon oder neural.</translation>
    </message>
    <message>
      <source>“{0}” is not understood. Write SUBTASK=baseline or SUBTASK=alternative, where SUBTASK is one of: {1}.</source>
      <translation>„{0}“ ist unverständlich. Schreiben Sie SUBTASK=baseline oder SUBTASK=alternative; SUBTASK ist eines von: {1}.</translation>
    </message>
    <message>
      <source>The analyzer “{0}” cannot be loaded: {1}</source>
      <translation>Der Analysator „{0}“ lässt sich nicht laden: {1}</translation>
    </message>
    <message>
      <source>The analyzer “{0}” has no model to save. Choose auto or neural.</source>
      <translation>Der Analysator „{0}“ hat kein Modell zum Speichern. Wählen Sie auto oder neural.</translation>
    </message>
    <message>
      <source>its manifest is larger than the limit</source>
      <translation>das Manifest ist größer als erlaubt</translation>
    </message>
    <message>
      <source>this model needs a newer version of Opinion Annotator</source>
      <translation>dieses Modell braucht eine neuere Version von Opinion Annotator</translation>
    </message>
    <message>
      <source>not a saved model, or a damaged one ({0})</source>
      <translation>kein gespeichertes Modell, oder ein beschädigtes ({0})</translation>
    </message>
    <message>
      <source>There is no method “{0}”. Choose baseline or alternative.</source>
      <translation>Es gibt keine Methode „{0}“. Wählen Sie baseline oder alternative.</translation>
    </message>
    <message>
      <source>{0} MB for a file of its size</source>
      <translation>{0} MB für eine Datei dieser Größe</translation>
    </message>
    <message>
      <source>two of its files would both be unpacked as “{0}”; rename one</source>
      <translation>zwei enthaltene Dateien würden beide als „{0}“ entpackt; benennen Sie eine um</translation>
    </message>
    <message>
      <source>it has more than the limit of {0} parts</source>
      <translation>die Datei hat mehr als die erlaubten {0} Teile</translation>
    </message>
    <message>
      <source>it is damaged, or compressed by an unknown method</source>
      <translation>die Datei ist beschädigt oder mit einem unbekannten Verfahren komprimiert</translation>
    </message>
    <message>
      <source>unpacked, it is larger than the limit of {0}</source>
      <translation>entpackt überschreitet die Datei die Grenze von {0}</translation>
    </message>
    <message>
      <source>another program, such as Excel, has it open (close it there), or it is read-only</source>
      <translation>die Datei ist in einem anderen Programm wie Excel geöffnet (schließen Sie sie dort) oder schreibgeschützt</translation>
    </message>
    <message>
      <source>line {number}</source>
      <translation>Zeile {number}</translation>
    </message>
    <message>
      <source>The window cannot open: {0}</source>
      <translation>Das Fenster lässt sich nicht öffnen: {0}</translation>
    </message>
    <message>
      <source>Windows does not allow this name; choose another</source>
      <translation>Windows erlaubt diesen Namen nicht; wählen Sie einen anderen</translation>
    </message>
    <message>
      <source>the file is larger than the limit of {0} MB</source>
      <translation>die Datei ist größer als die erlaubten {0} MB</translation>
    </message>
    <message>
      <source>read as {0}; if its letters look wrong, name its encoding</source>
      <translation>als {0} gelesen; falls Buchstaben falsch aussehen, geben Sie die Kodierung an</translation>
    </message>
    <message>
      <source>left out for having no text: {0}</source>
      <translation>ausgelassen, da ohne Text: {0}</translation>
    </message>
    <message>
      <source>left out, since they were not understood: {0}</source>
      <translation>ausgelassen, da nicht verstanden: {0}</translation>
    </message>
    <message>
      <source>left out these elements and attributes: {0}</source>
      <translation>diese Elemente und Attribute ausgelassen: {0}</translation>
    </message>
    <message>
      <source>kept as metadata, and not read as labels: {0}</source>
      <translation>als Metadaten behalten, nicht als Labels gelesen: {0}</translation>
    </message>
    <message>
      <source>“{0}” is derived here, so the layer is called “{1} (imported)”</source>
      <translation>„{0}“ wird hier abgeleitet, daher heißt die Ebene „{1} (imported)“</translation>
    </message>
    <message>
      <source>repeats of a record above, imported once: {0}</source>
      <translation>Wiederholungen eines früheren Eintrags, einmal importiert: {0}</translation>
    </message>
    <message>
      <source>other files label the same texts, so its layer is called “{0}”</source>
      <translation>andere Dateien annotieren dieselben Texte, daher heißt die Ebene „{0}“</translation>
    </message>
    <message>
      <source>not {0}: {1}</source>
      <translation>nicht {0}: {1}</translation>
    </message>
    <message>
      <source>the text is longer than the limit of {0} characters</source>
      <translation>der Text ist länger als die erlaubten {0} Zeichen</translation>
    </message>
    <message>
      <source>it differs from its text's first record in {0}; both are kept</source>
      <translation>weicht in {0} vom ersten Eintrag seines Textes ab; beide bleiben erhalten</translation>
    </message>
    <message>
      <source>there is another topic “{0}” before this</source>
      <translation>davor steht schon ein Thema „{0}“</translation>
    </message>
    <message>
      <source>expected a quad like “1,2 FOOD#QUALITY 2 5,6”, not “{0}”</source>
      <translation>erwartet wurde ein Quadrupel wie „1,2 FOOD#QUALITY 2 5,6“, nicht „{0}“</translation>
    </message>
    <message>
      <source>the sentence has no tokens {0}, so the {1} is left out</source>
      <translation>der Satz hat keine Tokens {0}; ausgelassen: {1}</translation>
    </message>
    <message>
      <source>the second of three strings is in the text, and was read as the expression</source>
      <translation>die zweite von drei Angaben steht im Text und wurde als Ausdruck gelesen</translation>
    </message>
    <message>
      <source>expected a sentence, “####” and a list like [([0], [2, 3], 'POS')]</source>
      <translation>erwartet wurden ein Satz, „####“ und eine Liste wie [([0], [2, 3], 'POS')]</translation>
    </message>
    <message>
      <source>the sentence has no token {0}, so that is left out of the span</source>
      <translation>der Satz hat kein Token {0}, daher fehlt es in der Spanne</translation>
    </message>
    <message>
      <source>“{0}” is not two numbers from 1 to 9, such as 6.75#5.50</source>
      <translation>„{0}“ sind nicht zwei Zahlen von 1 bis 9 wie 6.75#5.50</translation>
    </message>
    <message>
      <source>the labels are longer than the limit of {0} characters</source>
      <translation>die Labels sind länger als die erlaubten {0} Zeichen</translation>
    </message>
    <message>
      <source>a further “##” on the line was taken to begin another sentence</source>
      <translation>ein weiteres „##“ in der Zeile wurde als Beginn eines neuen Satzes gelesen</translation>
    </message>
    <message>
      <source>the labels stood after “##”</source>
      <translation>die Labels standen nach „##“</translation>
    </message>
    <message>
      <source>read the labels “{0}” as {1}</source>
      <translation>Labels „{0}“ als {1} gelesen</translation>
    </message>
    <message>
      <source>replaced a character reference, such as “&amp;#38;”, by its character</source>
      <translation>eine Zeichenreferenz wie „&amp;#38;“ wurde durch ihr Zeichen ersetzt</translation>
    </message>
    <message>
      <source>the labels have no sentence; “…” stands in for it</source>
      <translation>die Labels haben keinen Satz; „…“ steht dafür</translation>
    </message>
    <message>
      <source>the labels have no sentence, and went to the one before</source>
      <translation>die Labels haben keinen Satz und kamen zum vorigen</translation>
    </message>
    <message>
      <source>read “{0}[t]” as “[t]”</source>
      <translation>„{0}[t]“ als „[t]“ gelesen</translation>
    </message>
    <message>
      <source>“{0}” is not in its sentence and has no span</source>
      <translation>„{0}“ steht nicht im Satz und hat keine Spanne</translation>
    </message>
    <message>
      <source>left out as a comment, since it begins with “*”</source>
      <translation>als Kommentar ausgelassen, da mit „*“ beginnend</translation>
    </message>
    <message>
      <source>no [t] comes before this line; a review was begun here</source>
      <translation>vor dieser Zeile steht kein [t]; hier wurde eine Rezension begonnen</translation>
    </message>
    <message>
      <source>“{0}” is not in its sentence, and is kept without a span</source>
      <translation>„{0}“ steht nicht im Satz und bleibt ohne Spanne erhalten</translation>
    </message>
    <message>
      <source>opinions on whole reviews are kept in the metadata, as “opinions”</source>
      <translation>Meinungen zu ganzen Rezensionen stehen in den Metadaten unter „opinions“</translation>
    </message>
    <message>
      <source>the &lt;{0}&gt; has no &lt;text&gt;</source>
      <translation>&lt;{0}&gt; hat kein &lt;text&gt;</translation>
    </message>
    <message>
      <source>left out the opinions of an empty text</source>
      <translation>Meinungen eines leeren Textes ausgelassen</translation>
    </message>
    <message>
      <source>“conflict” became a positive and a negative opinion</source>
      <translation>aus „conflict“ wurden eine positive und eine negative Meinung</translation>
    </message>
    <message>
      <source>{0} is for opinions on features, and this project's scheme has none. Choose jsonl, csv, xlsx, sqlite, brat or conll.</source>
      <translation>{0} ist für Meinungen zu Merkmalen, und das Schema dieses Projekts hat keine. Wählen Sie jsonl, csv, xlsx, sqlite, brat oder conll.</translation>
    </message>
    <message>
      <source>left out what else opinions have: {0}</source>
      <translation>weitere Angaben der Meinungen ausgelassen: {0}</translation>
    </message>
    <message>
      <source>an opinion has not as many offsets as texts</source>
      <translation>eine Meinung hat nicht so viele Positionen wie Texte</translation>
    </message>
    <message>
      <source>Unknown encoding “{0}”. Try {1}.</source>
      <translation>Unbekannte Kodierung „{0}“. Versuchen Sie {1}.</translation>
    </message>
    <message>
      <source>this is not {0} text; name its encoding</source>
      <translation>dies ist kein Text in {0}; geben Sie die Kodierung an</translation>
    </message>
    <message>
      <source>values are nested deeper than the limit of {0}</source>
      <translation>Werte sind tiefer verschachtelt als die erlaubten {0} Stufen</translation>
    </message>
    <message>
      <source>the list is never closed; is the file cut off?</source>
      <translation>die Liste wird nie geschlossen; ist die Datei abgeschnitten?</translation>
    </message>
    <message>
      <source>expected a JSON object, in { and }</source>
      <translation>erwartet wurde ein JSON-Objekt in { und }</translation>
    </message>
    <message>
      <source>not valid JSON: {0}</source>
      <translation>kein gültiges JSON: {0}</translation>
    </message>
    <message>
      <source>a number has too many digits</source>
      <translation>eine Zahl hat zu viele Ziffern</translation>
    </message>
    <message>
      <source>read -1, 0 and 1 as negative, neutral and positive</source>
      <translation>-1, 0 und 1 als negativ, neutral und positiv gelesen</translation>
    </message>
    <message>
      <source>Give a name such as French, or a tag such as fr or zh-Hant.</source>
      <translation>Geben Sie einen Namen wie French oder ein Kürzel wie fr oder zh-Hant an.</translation>
    </message>
    <message>
      <source>the metadata is over the limit of {0} characters</source>
      <translation>die Metadaten sind länger als die erlaubten {0} Zeichen</translation>
    </message>
    <message>
      <source>“{0}” is no language. {1}</source>
      <translation>„{0}“ ist keine Sprache. {1}</translation>
    </message>
    <message>
      <source>texts whose language is undetermined (und): {0}</source>
      <translation>Texte mit unbestimmter Sprache (und): {0}</translation>
    </message>
    <message>
      <source>left out, since it describes the other files</source>
      <translation>ausgelassen, da sie die anderen Dateien beschreibt</translation>
    </message>
    <message>
      <source>left out, since its extension is not one that can be imported</source>
      <translation>ausgelassen, da sich Dateien mit dieser Endung nicht importieren lassen</translation>
    </message>
    <message>
      <source>a labelled sentence is longer than the limit of {0} characters</source>
      <translation>ein annotierter Satz ist länger als die erlaubten {0} Zeichen</translation>
    </message>
    <message>
      <source>a sentence has more than the limit of {0} opinions</source>
      <translation>ein Satz hat mehr als die erlaubten {0} Meinungen</translation>
    </message>
    <message>
      <source>it declares XML entities; save it again as {0}</source>
      <translation>die Datei deklariert XML-Entitäten; speichern Sie sie erneut als {0}</translation>
    </message>
    <message>
      <source>it is damaged or has a password ({0}); save it again as {1}</source>
      <translation>die Datei ist beschädigt oder hat ein Passwort ({0}); speichern Sie sie erneut als {1}</translation>
    </message>
    <message>
      <source>the offsets ({0}) do not match “{1}”</source>
      <translation>die Positionen ({0}) passen nicht zu „{1}“</translation>
    </message>
    <message>
      <source>the offsets ({0}) mark no text; the label has no span</source>
      <translation>die Positionen ({0}) markieren keinen Text; das Label hat keine Spanne</translation>
    </message>
    <message>
      <source>{0}, and it has no one place in the text; the label has no span</source>
      <translation>{0}, und die Stelle im Text ist nicht eindeutig; das Label hat keine Spanne</translation>
    </message>
    <message>
      <source>“{0}” has gaps; its span runs from the first part to the last</source>
      <translation>„{0}“ hat Lücken; die Spanne reicht vom ersten bis zum letzten Stück</translation>
    </message>
    <message>
      <source>{0}; took {1}-{2}, “{3}”</source>
      <translation>{0}; übernommen wurde {1}-{2}, „{3}“</translation>
    </message>
    <message>
      <source>the layer is of a document “{0}” that is not in the file</source>
      <translation>die Ebene gehört zu einem Dokument „{0}“, das nicht in der Datei ist</translation>
    </message>
    <message>
      <source>left out the shares of votes, since they are derived</source>
      <translation>Stimmenanteile ausgelassen, da sie berechnet werden</translation>
    </message>
    <message>
      <source>not the interchange form: {0}</source>
      <translation>nicht das Austauschformat: {0}</translation>
    </message>
    <message>
      <source>the format is not recognised; name one of {0}</source>
      <translation>Format nicht erkannt; geben Sie eines davon an: {0}</translation>
    </message>
    <message>
      <source>the extension does not tell the format; name one of {0}</source>
      <translation>die Endung verrät das Format nicht; geben Sie eines davon an: {0}</translation>
    </message>
    <message>
      <source>There is no format “{0}” for this. Choose from {1}.</source>
      <translation>Dafür gibt es kein Format „{0}“. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>save this spreadsheet as XLSX or CSV, and import that</source>
      <translation>speichern Sie diese Tabelle als XLSX oder CSV und importieren Sie diese Datei</translation>
    </message>
    <message>
      <source>a database is not read; import its texts as CSV</source>
      <translation>Datenbanken werden nicht gelesen; importieren Sie die Texte als CSV</translation>
    </message>
    <message>
      <source>The shares of a split must be positive numbers, such as 80/10/10.</source>
      <translation>Die Anteile einer Aufteilung müssen positive Zahlen sein, etwa 80/10/10.</translation>
    </message>
    <message>
      <source>its sheets label the same texts, so each became a layer</source>
      <translation>die Blätter annotieren dieselben Texte, daher wurde jedes zu einer Ebene</translation>
    </message>
    <message>
      <source>rows without a text that were read as opinions on the one above: {0}</source>
      <translation>Zeilen ohne Text, als Meinungen zum Text darüber gelesen: {0}</translation>
    </message>
    <message>
      <source>A column cannot be “{0}”. Choose from {1}.</source>
      <translation>Eine Spalte kann nicht „{0}“ sein. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>Only one column can be “{0}”.</source>
      <translation>Nur eine Spalte kann „{0}“ sein.</translation>
    </message>
    <message>
      <source>there is no column “{0}”</source>
      <translation>es gibt keine Spalte „{0}“</translation>
    </message>
    <message>
      <source>no column is known to hold the text</source>
      <translation>es ist unklar, welche Spalte den Text enthält</translation>
    </message>
    <message>
      <source>{0}; the columns are {1}</source>
      <translation>{0}; die Spalten sind {1}</translation>
    </message>
    <message>
      <source>it names no columns, so the text was taken from column {0}</source>
      <translation>die Spalten haben keine Namen, daher stammt der Text aus Spalte {0}</translation>
    </message>
    <message>
      <source>joined {0} into one text</source>
      <translation>{0} zu einem Text verbunden</translation>
    </message>
    <message>
      <source>read as labels: {0}</source>
      <translation>als Labels gelesen: {0}</translation>
    </message>
    <message>
      <source>left out, since it is a row of totals</source>
      <translation>ausgelassen, da es eine Summenzeile ist</translation>
    </message>
    <message>
      <source>the text is a list or an object</source>
      <translation>der Text ist eine Liste oder ein Objekt</translation>
    </message>
    <message>
      <source>the sheet “{0}” was left out: {1}</source>
      <translation>das Blatt „{0}“ wurde ausgelassen: {1}</translation>
    </message>
    <message>
      <source>“{0}” is no language, so the language was detected</source>
      <translation>„{0}“ ist keine Sprache, daher wurde die Sprache automatisch erkannt</translation>
    </message>
    <message>
      <source>each of these columns became a layer: {0}</source>
      <translation>jede dieser Spalten wurde zu einer Ebene: {0}</translation>
    </message>
    <message>
      <source>left out, since it stands above the names of the columns</source>
      <translation>ausgelassen, da über den Spaltennamen stehend</translation>
    </message>
    <message>
      <source>left out, since it repeats the names of the columns</source>
      <translation>ausgelassen, da sie die Spaltennamen wiederholt</translation>
    </message>
    <message>
      <source>a quoted cell holds lines that look like rows; is a quotation mark astray?</source>
      <translation>eine Zelle in Anführungszeichen enthält scheinbar Tabellenzeilen; ist ein Anführungszeichen zu viel?</translation>
    </message>
    <message>
      <source>taken for the names of the columns</source>
      <translation>als Spaltennamen gelesen</translation>
    </message>
    <message>
      <source>the row has more cells than the header; is a separator in it unquoted?</source>
      <translation>die Zeile hat mehr Zellen als die Kopfzeile; steht ein Trennzeichen ohne Anführungszeichen darin?</translation>
    </message>
    <message>
      <source>different texts have the same “{0}”, so it is kept as metadata</source>
      <translation>verschiedene Texte haben denselben Wert in „{0}“, daher bleibt er als Metadatum erhalten</translation>
    </message>
    <message>
      <source>the rows of one text differ in “{0}”, so it is kept as a list</source>
      <translation>die Zeilen eines Textes unterscheiden sich in „{0}“, daher bleibt es als Liste erhalten</translation>
    </message>
    <message>
      <source>“{0}” has a row without a label, which is not judged</source>
      <translation>„{0}“ hat eine Zeile ohne Label, die als nicht beurteilt gilt</translation>
    </message>
    <message>
      <source>read the annotator “{0}” as “{1}”</source>
      <translation>Person „{0}“ als „{1}“ gelesen</translation>
    </message>
    <message>
      <source>read the label “none” as no opinion</source>
      <translation>Label „none“ als „keine Meinung“ gelesen</translation>
    </message>
    <message>
      <source>read “{0}” as an empty cell</source>
      <translation>„{0}“ als leere Zelle gelesen</translation>
    </message>
    <message>
      <source>one answer has several values of “{0}”</source>
      <translation>eine Antwort hat mehrere Werte für „{0}“</translation>
    </message>
    <message>
      <source>dates not understood, and kept as written: {0}, such as “{1}”</source>
      <translation>Datumsangaben nicht verstanden und unverändert behalten: {0}, etwa „{1}“</translation>
    </message>
    <message>
      <source>ratings not understood, and kept as written: {0}, such as “{1}”</source>
      <translation>Bewertungen nicht verstanden und unverändert behalten: {0}, etwa „{1}“</translation>
    </message>
    <message>
      <source>the date {0} could have the day or the month first</source>
      <translation>im Datum {0} kann der Tag oder der Monat zuerst stehen</translation>
    </message>
    <message>
      <source>A sheet cannot hold this many rows. Export fewer layers, or export CSV.</source>
      <translation>So viele Zeilen passen nicht in ein Tabellenblatt. Exportieren Sie weniger Ebenen oder als CSV.</translation>
    </message>
    <message>
      <source>left out the column “{0}”, since shares of votes are derived</source>
      <translation>Spalte „{0}“ ausgelassen, da Stimmenanteile berechnet werden</translation>
    </message>
    <message>
      <source>left out the word “{0}”, which is not in its sentence</source>
      <translation>Wort „{0}“ ausgelassen, da es nicht im Satz steht</translation>
    </message>
    <message>
      <source>the offsets of “{0}” lie outside its sentence; it has no span</source>
      <translation>die Positionen von „{0}“ liegen außerhalb des Satzes; es hat keine Spanne</translation>
    </message>
    <message>
      <source>the table has more than the limit of {0} cells</source>
      <translation>die Tabelle hat mehr als die erlaubten {0} Zellen</translation>
    </message>
    <message>
      <source>a cell is longer than the limit of {0} characters</source>
      <translation>eine Zelle ist länger als die erlaubten {0} Zeichen</translation>
    </message>
    <message>
      <source>a quotation mark opens a cell and does not close it; put the whole cell in quotes and write "" for each quote inside it</source>
      <translation>ein Anführungszeichen öffnet eine Zelle, schließt sie aber nicht; setzen Sie die ganze Zelle in Anführungszeichen und schreiben Sie "" für jedes darin</translation>
    </message>
    <message>
      <source>the sheet is over the limit of {0} cells or {1} rows</source>
      <translation>das Blatt hat mehr als die erlaubten {0} Zellen oder {1} Zeilen</translation>
    </message>
    <message>
      <source>the topic has no id</source>
      <translation>das Thema hat keine ID</translation>
    </message>
    <message>
      <source>read these columns of 0 and 1 as the choices of “label”: {0}</source>
      <translation>diese Spalten aus 0 und 1 als Optionen von „label“ gelesen: {0}</translation>
    </message>
    <message>
      <source>every line has a class beside its text, which was read as a label</source>
      <translation>jede Zeile hat neben dem Text eine Klasse, die als Label gelesen wurde</translation>
    </message>
    <message>
      <source>its {0} lines were read as one document; if each is a text of its own, choose the format “lines” (--format lines)</source>
      <translation>die {0} Zeilen wurden als ein Dokument gelesen; ist jede ein eigener Text, wählen Sie das Format „lines“ (--format lines)</translation>
    </message>
    <message>
      <source>only its body is read: no headers, footnotes, comments or text boxes</source>
      <translation>nur der Haupttext wird gelesen: keine Kopfzeilen, Fußnoten, Kommentare oder Textfelder</translation>
    </message>
    <message>
      <source>a topic needs a NUM, and a TITLE or DESC</source>
      <translation>ein Thema braucht NUM sowie TITLE oder DESC</translation>
    </message>
    <message>
      <source>no text has annotations, so they count as not judged</source>
      <translation>kein Text hat Annotationen, daher gelten sie als nicht beurteilt</translation>
    </message>
    <message>
      <source>expected a type, a start, an end, a tab and the marked text</source>
      <translation>erwartet wurden Typ, Anfang, Ende, ein Tabulator und der markierte Text</translation>
    </message>
    <message>
      <source>it has no .ann file, and counts as not judged</source>
      <translation>hat keine .ann-Datei und gilt als nicht beurteilt</translation>
    </message>
    <message>
      <source>its text, “{0}.txt”, is not beside it</source>
      <translation>der zugehörige Text „{0}.txt“ liegt nicht daneben</translation>
    </message>
    <message>
      <source>left out, since it is no part of a brat collection</source>
      <translation>ausgelassen, da nicht Teil einer brat-Sammlung</translation>
    </message>
    <message>
      <source>the id “{0}” is used twice</source>
      <translation>die ID „{0}“ kommt zweimal vor</translation>
    </message>
    <message>
      <source>expected an id such as T1, a tab and an annotation</source>
      <translation>erwartet wurden eine ID wie T1, ein Tabulator und eine Annotation</translation>
    </message>
    <message>
      <source>left out “{0}”, which refers to no span</source>
      <translation>„{0}“ ausgelassen, da es auf keine Spanne verweist</translation>
    </message>
    <message>
      <source>no text has labels, so they count as not judged</source>
      <translation>kein Text hat Labels, daher gelten sie als nicht beurteilt</translation>
    </message>
    <message>
      <source>the offsets count an emoji as two characters; converted them</source>
      <translation>die Positionen zählen ein Emoji als zwei Zeichen; sie wurden umgerechnet</translation>
    </message>
    <message>
      <source>the span “{0}” begins or ends inside a word</source>
      <translation>die Spanne „{0}“ beginnt oder endet mitten in einem Wort</translation>
    </message>
    <message>
      <source>left out the relation “{0}”, which refers to no span</source>
      <translation>Relation „{0}“ ausgelassen, da sie auf keine Spanne verweist</translation>
    </message>
    <message>
      <source>it has no labels and names no annotator, so it counts as not judged</source>
      <translation>hat keine Labels und nennt keine Person, gilt daher als nicht beurteilt</translation>
    </message>
    <message>
      <source>user {0}</source>
      <translation>user {0}</translation>
    </message>
    <message>
      <source>the export holds the paths of the texts, not the texts; put them in their place</source>
      <translation>der Export enthält die Pfade der Texte statt der Texte; setzen Sie die Texte dafür ein</translation>
    </message>
    <message>
      <source>the tasks' data has no text called “{0}”</source>
      <translation>die Daten der Aufgaben haben keinen Text namens „{0}“</translation>
    </message>
    <message>
      <source>the tasks' data has no text</source>
      <translation>die Daten der Aufgaben haben keinen Text</translation>
    </message>
    <message>
      <source>left out a draft, which its annotator has not submitted</source>
      <translation>ein nicht abgegebener Entwurf wurde ausgelassen</translation>
    </message>
    <message>
      <source>“{0}” skipped this task, so it counts as not judged by them</source>
      <translation>„{0}“ hat diese Aufgabe übersprungen; sie gilt für diese Person als nicht beurteilt</translation>
    </message>
    <message>
      <source>spans in HTML or in dialogues are not read; only those in text</source>
      <translation>Spannen in HTML oder Dialogen werden nicht gelesen, nur solche in Text</translation>
    </message>
    <message>
      <source>left out a result of the type “{0}”, which marks no text</source>
      <translation>Ergebnis vom Typ „{0}“ ausgelassen, da es keinen Text markiert</translation>
    </message>
    <message>
      <source>the attribute “{0}” is kept in its sentence's note</source>
      <translation>das Attribut „{0}“ steht in der Notiz seines Satzes</translation>
    </message>
    <message>
      <source>the relation “{0}” is kept in its sentence's note</source>
      <translation>die Relation „{0}“ steht in der Notiz ihres Satzes</translation>
    </message>
    <message>
      <source>read the relation “{0}” as a link between an opinion's parts</source>
      <translation>Relation „{0}“ als Verbindung zwischen Teilen einer Meinung gelesen</translation>
    </message>
    <message>
      <source>a holder that is linked to no opinion is kept in its sentence's note</source>
      <translation>ein Meinungsträger ohne Meinung steht in der Notiz seines Satzes</translation>
    </message>
    <message>
      <source>the answer is “{0}”, so it counts as not judged</source>
      <translation>die Antwort ist „{0}“, daher gilt der Text als nicht beurteilt</translation>
    </message>
    <message>
      <source>expected a sentence with {0}, then a line each for its aspect and polarity</source>
      <translation>erwartet wurde ein Satz mit {0}, dann je eine Zeile für Aspekt und Polarität</translation>
    </message>
    <message>
      <source>expected one polarity for each marked aspect</source>
      <translation>erwartet wurde eine Polarität je markiertem Aspekt</translation>
    </message>
    <message>
      <source>expected a token, its tag and a polarity</source>
      <translation>erwartet wurden ein Token, sein Tag und eine Polarität</translation>
    </message>
    <message>
      <source>read “{0}” as a marked word</source>
      <translation>„{0}“ als markiertes Wort gelesen</translation>
    </message>
    <message>
      <source>read “{0}” as a sentence</source>
      <translation>„{0}“ als Satz gelesen</translation>
    </message>
    <message>
      <source>read “{0}” as a feature</source>
      <translation>„{0}“ als Merkmal gelesen</translation>
    </message>
    <message>
      <source>read “{0}” as an expression</source>
      <translation>„{0}“ als Ausdruck gelesen</translation>
    </message>
    <message>
      <source>read “{0}” as a holder</source>
      <translation>„{0}“ als Meinungsträger gelesen</translation>
    </message>
    <message>
      <source>left out these columns: {0}</source>
      <translation>diese Spalten wurden ausgelassen: {0}</translation>
    </message>
    <message>
      <source>expected a list of tokens, and one of as many tags</source>
      <translation>erwartet wurden eine Liste von Tokens und eine mit ebenso vielen Tags</translation>
    </message>
    <message>
      <source>comments and marks of documents are left out</source>
      <translation>Kommentare und Dokumentmarken werden ausgelassen</translation>
    </message>
    <message>
      <source>the columns between a token and its tag are left out</source>
      <translation>die Spalten zwischen einem Token und seinem Tag werden ausgelassen</translation>
    </message>
    <message>
      <source>files left out for being no WebAnno TSV of a text: {0}</source>
      <translation>Dateien ausgelassen, da kein WebAnno TSV eines Textes: {0}</translation>
    </message>
    <message>
      <source>the sentence at offset {0} overlaps the one before it</source>
      <translation>der Satz an Position {0} überlappt den vorigen</translation>
    </message>
    <message>
      <source>left out the layer “{0}”, which marks grammar or chains</source>
      <translation>Ebene „{0}“ ausgelassen, da sie Grammatik oder Ketten markiert</translation>
    </message>
    <message>
      <source>expected a token's number, its offsets and its text</source>
      <translation>erwartet wurden Nummer, Positionen und Text eines Tokens</translation>
    </message>
    <message>
      <source>archives are nested deeper than the limit of {0}</source>
      <translation>Archive sind tiefer verschachtelt als die erlaubten {0} Stufen</translation>
    </message>
    <message>
      <source>it is damaged or has a password ({0})</source>
      <translation>die Datei ist beschädigt oder hat ein Passwort ({0})</translation>
    </message>
    <message>
      <source>Marked words</source>
      <translation>Markierte Wörter</translation>
    </message>
    <message>
      <source>The annotators' answers</source>
      <translation>Antworten der Annotierenden</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>(keine)</translation>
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
      <source>Opinion</source>
      <translation>Meinung</translation>
    </message>
    <message>
      <source>Holder</source>
      <translation>Meinungsträger</translation>
    </message>
    <message>
      <source>an empty opinion</source>
      <translation>eine leere Meinung</translation>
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
      <source>Unsure.</source>
      <translation>Unsicher.</translation>
    </message>
    <message>
      <source>Leave the slot out</source>
      <translation>Slot weglassen</translation>
    </message>
    <message>
      <source>Nobody marked anything here.</source>
      <translation>Hier hat niemand etwas markiert.</translation>
    </message>
    <message>
      <source>to decide</source>
      <translation>offen</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Bearbeiten</translation>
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
      <source>Click an answer or press its key. {out} leaves it out; {up} {down} change rows.</source>
      <translation>Antwort anklicken oder ihre Taste drücken. {out} lässt sie weg; {up} {down} wechseln die Zeile.</translation>
    </message>
    <message>
      <source>Adjudication</source>
      <translation>Adjudikation</translation>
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
      <source>Note for the annotators</source>
      <translation>Notiz für die Annotierenden</translation>
    </message>
    <message>
      <source>Filled in</source>
      <translation>Übernommen</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>Nächster Schritt</translation>
    </message>
    <message>
      <source>Feedback</source>
      <translation>Feedback</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Runde</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Zeigen</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Satz</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>Alle Dokumente</translation>
    </message>
    <message>
      <source>Take single answers ({count})</source>
      <translation>Einzelantworten übernehmen ({count})</translation>
    </message>
    <message>
      <source>Your lead's note: {note}</source>
      <translation>Notiz der Projektleitung: {note}</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Bestätigen</translation>
    </message>
    <message>
      <source>Whole document</source>
      <translation>Ganzes Dokument</translation>
    </message>
    <message>
      <source>Opinions that only some have</source>
      <translation>Meinungen, die nur manche haben</translation>
    </message>
    <message>
      <source>Holders that only some have</source>
      <translation>Träger, die nur manche haben</translation>
    </message>
    <message>
      <source>The feature's words</source>
      <translation>Wörter des Merkmals</translation>
    </message>
    <message>
      <source>The expression's words</source>
      <translation>Wörter des Ausdrucks</translation>
    </message>
    <message>
      <source>The holder's words</source>
      <translation>Wörter des Trägers</translation>
    </message>
    <message>
      <source>Filled in with something missing</source>
      <translation>Unvollständig übernommen</translation>
    </message>
    <message>
      <source>keep them</source>
      <translation>behalten</translation>
    </message>
    <message>
      <source>leave them out</source>
      <translation>weglassen</translation>
    </message>
    <message>
      <source>the shorter span</source>
      <translation>die kürzere Spanne</translation>
    </message>
    <message>
      <source>the longer span</source>
      <translation>die längere Spanne</translation>
    </message>
    <message>
      <source>all that anyone gave</source>
      <translation>alles, was jemand angab</translation>
    </message>
    <message>
      <source>only what everyone gave</source>
      <translation>nur, was alle angaben</translation>
    </message>
    <message>
      <source>the mean</source>
      <translation>der Mittelwert</translation>
    </message>
    <message>
      <source>the lowest</source>
      <translation>der niedrigste Wert</translation>
    </message>
    <message>
      <source>the highest</source>
      <translation>der höchste Wert</translation>
    </message>
    <message>
      <source>what most people say</source>
      <translation>was die meisten sagen</translation>
    </message>
    <message>
      <source>fill in again</source>
      <translation>neu übernehmen</translation>
    </message>
    <message>
      <source>Choose a rule above to see what it would decide.</source>
      <translation>Wählen Sie oben eine Regel, um zu sehen, was sie entscheiden würde.</translation>
    </message>
    <message>
      <source>Sentences that would be settled: {count}. One that also has a dispute which no rule settles is left for you.</source>
      <translation>Sätze, die geklärt würden: {count}. Sätze mit einer Abweichung, die keine Regel klärt, bleiben Ihnen überlassen.</translation>
    </message>
    <message>
      <source>Settle by rule</source>
      <translation>Nach Regel klären</translation>
    </message>
    <message>
      <source>Settle</source>
      <translation>Klären</translation>
    </message>
    <message>
      <source>Every kind</source>
      <translation>Jede Art</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>Take back what the rules settled last.</source>
      <translation>Zurücknehmen, was die Regeln zuletzt geklärt haben.</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Wird gespeichert…</translation>
    </message>
    <message>
      <source>Settle by rule…</source>
      <translation>Nach Regel…</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Zurücknehmen</translation>
    </message>
    <message>
      <source>Taken back: {count}.</source>
      <translation>Zurückgenommen: {count}.</translation>
    </message>
    <message>
      <source>Settled: {count}.</source>
      <translation>Geklärt: {count}.</translation>
    </message>
    <message>
      <source>what {name} says</source>
      <translation>was {name} sagt</translation>
    </message>
    <message>
      <source>as chosen below</source>
      <translation>wie unten gewählt</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>Antworten</translation>
    </message>
    <message>
      <source>Rules settle only what is undecided and has all its answers.</source>
      <translation>Regeln klären nur, was offen ist und alle Antworten hat.</translation>
    </message>
    <message>
      <source>decide one by one</source>
      <translation>einzeln entscheiden</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>geändert</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>unsicher</translation>
    </message>
    <message>
      <source>to review</source>
      <translation>zu prüfen</translation>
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
      <source>This was filled in, but it is not what everyone says. Decide, or confirm.</source>
      <translation>Dies wurde übernommen, aber nicht alle sagen es so. Entscheiden oder bestätigen Sie.</translation>
    </message>
    <message>
      <source>Your sentences that were decided: {total}. Decided differently: {count}.</source>
      <translation>Ihre entschiedenen Sätze: {total}. Anders entschieden: {count}.</translation>
    </message>
    <message>
      <source>No feedback yet</source>
      <translation>Noch kein Feedback</translation>
    </message>
    <message>
      <source>Once the round is closed, you see here where your lead decided otherwise, and why. If you work with packages, ask your lead for a new one then.</source>
      <translation>Nach Abschluss der Runde sehen Sie hier, wo und warum die Projektleitung anders entschieden hat. Wenn Sie mit Paketen arbeiten, bitten Sie dann um ein neues.</translation>
    </message>
    <message>
      <source>To decide: {left} of {total} · Agreed and filled in: {agreed}</source>
      <translation>Offen: {left} von {total} · Einig und übernommen: {agreed}</translation>
    </message>
    <message>
      <source>Nothing is filled in</source>
      <translation>Nichts ist übernommen</translation>
    </message>
    <message>
      <source>Sentences on which everyone agrees appear here.</source>
      <translation>Hier erscheinen Sätze, bei denen sich alle einig sind.</translation>
    </message>
    <message>
      <source>Nothing is disputed</source>
      <translation>Nichts ist strittig</translation>
    </message>
    <message>
      <source>The answers on which everyone agrees are filled in.</source>
      <translation>Antworten, bei denen sich alle einig sind, sind übernommen.</translation>
    </message>
    <message>
      <source>Nothing to decide yet</source>
      <translation>Noch nichts zu entscheiden</translation>
    </message>
    <message>
      <source>When two people have judged the same sentences, settle their differences here.</source>
      <translation>Wenn zwei Personen dieselben Sätze beurteilt haben, klären Sie hier die Abweichungen.</translation>
    </message>
    <message>
      <source>No differences</source>
      <translation>Keine Unterschiede</translation>
    </message>
    <message>
      <source>Every decision agrees with your answer.</source>
      <translation>Alle Entscheidungen stimmen mit Ihren Antworten überein.</translation>
    </message>
    <message>
      <source>Agreed and filled in: {agreed}</source>
      <translation>Einig und übernommen: {agreed}</translation>
    </message>
    <message>
      <source>Waiting for an annotator: {count}</source>
      <translation>Warten auf eine Person: {count}</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>Ebenen</translation>
    </message>
    <message>
      <source>Width of interval to aim for</source>
      <translation>Angestrebte Intervallbreite</translation>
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
      <source>How to narrow the intervals</source>
      <translation>So werden die Intervalle enger</translation>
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
      <source>Width to aim for</source>
      <translation>Zielbreite</translation>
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
      <source>Slot</source>
      <translation>Slot</translation>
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
      <source>at another place</source>
      <translation>an anderer Stelle</translation>
    </message>
    <message>
      <source>A pairing can be decided where two names differ.</source>
      <translation>Über eine Zuordnung lässt sich entscheiden, wo zwei Namen voneinander abweichen.</translation>
    </message>
    <message>
      <source>Differs in</source>
      <translation>Abweichung in</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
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
      <source>Document</source>
      <translation>Dokument</translation>
    </message>
    <message>
      <source>Sentences: {count}</source>
      <translation>Sätze: {count}</translation>
    </message>
    <message>
      <source>Requests to make: {count}, to “{model}” at {url}</source>
      <translation>Nötige Anfragen: {count}, an „{model}“ unter {url}</translation>
    </message>
    <message>
      <source>Sentences and the text before them, their product or topic, the guidelines and examples of judgements will be sent to this address. A hosted service may keep them, and may charge for each request.</source>
      <translation>An diese Adresse werden Sätze und der Text davor, ihr Produkt oder Thema, die Richtlinien und Beispielurteile gesendet. Ein Onlinedienst kann sie speichern und jede Anfrage berechnen.</translation>
    </message>
    <message>
      <source>Any server with the OpenAI chat protocol will do: Ollama, llama.cpp, vLLM…</source>
      <translation>Jeder Server mit dem Chat-Protokoll von OpenAI eignet sich: Ollama, llama.cpp, vLLM…</translation>
    </message>
    <message>
      <source>Language model</source>
      <translation>Sprachmodell</translation>
    </message>
    <message>
      <source>Agree and use</source>
      <translation>Zustimmen und nutzen</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API-Schlüssel</translation>
    </message>
    <message>
      <source>If it needs a new one; kept in the system's keyring</source>
      <translation>Falls ein neuer nötig ist; bleibt im Schlüsselbund</translation>
    </message>
    <message>
      <source>This connection is not encrypted.</source>
      <translation>Diese Verbindung ist nicht verschlüsselt.</translation>
    </message>
    <message>
      <source>Withdraw agreement</source>
      <translation>Zustimmung widerrufen</translation>
    </message>
    <message>
      <source>Earlier answers that were unusable: {count}. “Retry” also asks for these.</source>
      <translation>Frühere unbrauchbare Antworten: {count}. „Wiederholen“ fragt auch diese neu an.</translation>
    </message>
    <message>
      <source>You can cancel at any time. Answers so far are kept.</source>
      <translation>Sie können jederzeit abbrechen. Bisherige Antworten bleiben erhalten.</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>Ohne sie weiter</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Senden</translation>
    </message>
    <message>
      <source>The sentences ahead of you are sent to {url}. auto answers until they are back.</source>
      <translation>Die Sätze, die vor Ihnen liegen, werden an {url} gesendet. Bis sie zurück sind, antwortet auto.</translation>
    </message>
    <message>
      <source>Address and agreement…</source>
      <translation>Adresse und Zustimmung…</translation>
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
      <source>Your lead chooses this.</source>
      <translation>Das legt Ihre Projektleitung fest.</translation>
    </message>
    <message>
      <source>Everyone's suggestions learn from their own work and from the ticked layers, but never from others' answers on documents that are assigned to them.</source>
      <translation>Die Vorschläge lernen bei jeder Person aus ihrer eigenen Arbeit und den angehakten Ebenen, aber nie aus fremden Antworten zu Dokumenten, die ihr zugewiesen sind.</translation>
    </message>
    <message>
      <source>Packages do not carry the ticked layers. For people who work from a package, the lead can annotate the project automatically and choose that layer here.</source>
      <translation>Pakete enthalten die angehakten Ebenen nicht. Für Personen, die mit einem Paket arbeiten, kann die Projektleitung das Projekt automatisch annotieren und diese Ebene hier wählen.</translation>
    </message>
    <message>
      <source>Suggestions while annotating</source>
      <translation>Vorschläge beim Annotieren</translation>
    </message>
    <message>
      <source>Nothing is sent, and auto answers, until you agree to an address.</source>
      <translation>Bis Sie einer Adresse zustimmen, wird nichts gesendet, und auto antwortet.</translation>
    </message>
    <message>
      <source>Everyone is offered this layer, also in their packages. auto answers where the layer has nothing, and on documents where it may have learned from someone else.</source>
      <translation>Diese Ebene wird allen vorgeschlagen, auch in ihren Paketen. auto antwortet, wo die Ebene nichts enthält, und bei Dokumenten, bei denen sie von anderen gelernt haben könnte.</translation>
    </message>
    <message>
      <source>This layer is not here, so auto answers.</source>
      <translation>Diese Ebene fehlt hier; daher antwortet auto.</translation>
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
      <source>what everyone agrees on</source>
      <translation>worin alle einig sind</translation>
    </message>
    <message>
      <source>what most people agree on</source>
      <translation>worin die meisten einig sind</translation>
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
      <source>A language model…</source>
      <translation>Ein Sprachmodell…</translation>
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
      <source>Machine layer: {name}</source>
      <translation>Maschinelle Ebene: {name}</translation>
    </message>
    <message>
      <source>Language model: {name}</source>
      <translation>Sprachmodell: {name}</translation>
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
      <source>Instead</source>
      <translation>Oder</translation>
    </message>
    <message>
      <source>Other answers</source>
      <translation>Andere Antworten</translation>
    </message>
    <message>
      <source>{accept} accepts what is dashed, {other} shows another answer. {step}</source>
      <translation>{accept} nimmt das Gestrichelte an, {other} zeigt eine andere Antwort. {step}</translation>
    </message>
    <message>
      <source>Dashed answers are only suggested. {accept} accepts them; {next} keeps only your own.</source>
      <translation>Gestrichelt sind nur Vorschläge. {accept} nimmt sie an; {next} behält nur Ihre Antworten.</translation>
    </message>
    <message>
      <source>Type on. The next number is for {field}, or press {key} to begin it.</source>
      <translation>Tippen Sie weiter. Die nächste Zahl gilt für {field}; oder beginnen Sie sie mit {key}.</translation>
    </message>
    <message>
      <source>Choose the word that belongs to it after the gap.</source>
      <translation>Wählen Sie das zugehörige Wort nach der Lücke.</translation>
    </message>
    <message>
      <source>{field}: type a number from {low} to {high}, or use the slider.</source>
      <translation>{field}: Zahl von {low} bis {high} eingeben oder den Regler nutzen.</translation>
    </message>
    <message>
      <source>Press {next} for the next sentence, or choose another word.</source>
      <translation>Mit {next} zum nächsten Satz, oder wählen Sie ein weiteres Wort.</translation>
    </message>
    <message>
      <source>{field}: press {keys}</source>
      <translation>{field}: {keys} drücken</translation>
    </message>
    <message>
      <source>Only the start of this long sentence is shown. Split it to see more.</source>
      <translation>Nur der Anfang dieses langen Satzes ist zu sehen. Teilen Sie ihn, um mehr zu sehen.</translation>
    </message>
    <message>
      <source>{part}: press the letter over the word, or click it.</source>
      <translation>{part}: Buchstaben über dem Wort drücken oder es anklicken.</translation>
    </message>
    <message>
      <source>Press {key} for each opinion. Nothing to mark? Press {next}.</source>
      <translation>Drücken Sie {key} für jede Meinung. Nichts zu markieren? Dann {next}.</translation>
    </message>
    <message>
      <source>Press {next} to go on.</source>
      <translation>Weiter mit {next}.</translation>
    </message>
    <message>
      <source>{part}: choose a word, or type a name and press Enter.</source>
      <translation>{part}: Wort wählen, oder Namen eingeben und Enter drücken.</translation>
    </message>
    <message>
      <source>If there is none, go straight on to the rating.</source>
      <translation>Gibt es keins, gehen Sie gleich zur Bewertung.</translation>
    </message>
    <message>
      <source>Nothing to mark? Press {next}.</source>
      <translation>Nichts zu markieren? Dann {next}.</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>Not done</source>
      <translation>Nicht fertig</translation>
    </message>
    <message>
      <source>With unfinished answers</source>
      <translation>Mit unfertigen Antworten</translation>
    </message>
    <message>
      <source>With unsure answers</source>
      <translation>Mit unsicheren Antworten</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Alle zeigen</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>Dokumente</translation>
    </message>
    <message>
      <source>Finished: {done} of {count}</source>
      <translation>Fertig: {done} von {count}</translation>
    </message>
    <message>
      <source>Click or drag. A right click takes the value away.</source>
      <translation>Klicken oder ziehen. Ein Rechtsklick entfernt den Wert.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Wählen…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>Bearbeiten…</translation>
    </message>
    <message>
      <source>Correct the metadata or the language</source>
      <translation>Metadaten oder Sprache korrigieren</translation>
    </message>
    <message>
      <source>Your work on this document cannot be read, so it is locked. {fault}</source>
      <translation>Ihre Arbeit an diesem Dokument ist nicht lesbar, daher ist es gesperrt. {fault}</translation>
    </message>
    <message>
      <source>Metadata</source>
      <translation>Metadaten</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>Vorschläge</translation>
    </message>
    <message>
      <source>Back to my own</source>
      <translation>Zurück zu meinen</translation>
    </message>
    <message>
      <source>Back to adjudication</source>
      <translation>Zurück zur Adjudikation</translation>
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
      <source>This document has labels from a file, in the layer “{name}”.</source>
      <translation>Dieses Dokument hat Labels aus einer Datei, in der Ebene „{name}“.</translation>
    </message>
    <message>
      <source>Choose one…</source>
      <translation>Eine wählen…</translation>
    </message>
    <message>
      <source>This is practice. After each sentence you see the expected answer.</source>
      <translation>Dies ist eine Übung. Nach jedem Satz sehen Sie die erwartete Antwort.</translation>
    </message>
    <message>
      <source>Your lead asks for this document once more. Your earlier answers are kept.</source>
      <translation>Die Projektleitung bittet noch einmal um dieses Dokument. Ihre früheren Antworten bleiben erhalten.</translation>
    </message>
    <message>
      <source>Correct them</source>
      <translation>Korrigieren</translation>
    </message>
    <message>
      <source>Full text</source>
      <translation>Volltext</translation>
    </message>
    <message>
      <source>Use as…</source>
      <translation>Nutzen als…</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Tasten</translation>
    </message>
    <message>
      <source>without judging</source>
      <translation>überspringen</translation>
    </message>
    <message>
      <source>not judged</source>
      <translation>nicht beurteilt</translation>
    </message>
    <message>
      <source>not finished</source>
      <translation>unfertig</translation>
    </message>
    <message>
      <source>Guidelines</source>
      <translation>Richtlinien</translation>
    </message>
    <message>
      <source>all keys</source>
      <translation>alle Tasten</translation>
    </message>
    <message>
      <source>accept all</source>
      <translation>alle annehmen</translation>
    </message>
    <message>
      <source>accept this</source>
      <translation>annehmen</translation>
    </message>
    <message>
      <source>reject</source>
      <translation>ablehnen</translation>
    </message>
    <message>
      <source>next-best answer</source>
      <translation>andere Antwort</translation>
    </message>
    <message>
      <source>another slot</source>
      <translation>weiterer Slot</translation>
    </message>
    <message>
      <source>reject by number</source>
      <translation>per Nummer ablehnen</translation>
    </message>
    <message>
      <source>longer, shorter</source>
      <translation>länger, kürzer</translation>
    </message>
    <message>
      <source>extend to a word</source>
      <translation>bis zum Wort erweitern</translation>
    </message>
    <message>
      <source>add a piece</source>
      <translation>Stück anfügen</translation>
    </message>
    <message>
      <source>remove</source>
      <translation>entfernen</translation>
    </message>
    <message>
      <source>accept only mine</source>
      <translation>nur meine annehmen</translation>
    </message>
    <message>
      <source>choose a word</source>
      <translation>Wort wählen</translation>
    </message>
    <message>
      <source>type a name</source>
      <translation>Namen eingeben</translation>
    </message>
    <message>
      <source>The writer</source>
      <translation>Autor des Textes</translation>
    </message>
    <message>
      <source>The same holder</source>
      <translation>Derselbe Träger</translation>
    </message>
    <message>
      <source>Shift+letter</source>
      <translation>Umschalt+Buchst.</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Add a piece after a gap</source>
      <translation>Stück nach einer Lücke anfügen</translation>
    </message>
    <message>
      <source>Start a new sentence here</source>
      <translation>Hier neuen Satz beginnen</translation>
    </message>
    <message>
      <source>Mark as: {kind}</source>
      <translation>Markieren als: {kind}</translation>
    </message>
    <message>
      <source>{part} of a new slot</source>
      <translation>{part} eines neuen Slots</translation>
    </message>
    <message>
      <source>{part} of this slot</source>
      <translation>{part} dieses Slots</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>Produkt</translation>
    </message>
    <message>
      <source>Overall rating</source>
      <translation>Gesamturteil</translation>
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
      <source>Rated by others</source>
      <translation>Von anderen bewertet</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Thema</translation>
    </message>
    <message>
      <source>Topic: {title}</source>
      <translation>Thema: {title}</translation>
    </message>
    <message>
      <source>Suggestion set aside</source>
      <translation>Vorschlag beiseitegelegt</translation>
    </message>
    <message>
      <source>Metadata corrected</source>
      <translation>Metadaten korrigiert</translation>
    </message>
    <message>
      <source>Assigned to you</source>
      <translation>Ihnen zugewiesen</translation>
    </message>
    <message>
      <source>Now choose “Send my work back”.</source>
      <translation>Wählen Sie jetzt „Meine Arbeit abgeben“.</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>Rückgängig gemacht</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suche</translation>
    </message>
    <message>
      <source>Type a few letters, or the number</source>
      <translation>Einige Buchstaben oder die Nummer eingeben</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <source>Earlier names</source>
      <translation>Frühere Namen</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>none</source>
      <translation>ohne</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>{answer}, next</source>
      <translation>{answer}, weiter</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>Unsicher</translation>
    </message>
    <message>
      <source>Accept, next</source>
      <translation>Annehmen, weiter</translation>
    </message>
    <message>
      <source>Ask the lead…</source>
      <translation>Leitung fragen…</translation>
    </message>
    <message>
      <source>Sentence {number} of {count}</source>
      <translation>Satz {number} von {count}</translation>
    </message>
    <message>
      <source>Current sentence</source>
      <translation>Aktueller Satz</translation>
    </message>
    <message>
      <source>a word, or type  [{key}]</source>
      <translation>Wort, oder tippen  [{key}]</translation>
    </message>
    <message>
      <source>Slots</source>
      <translation>Slots</translation>
    </message>
    <message>
      <source>Accept this suggestion</source>
      <translation>Diesen Vorschlag annehmen</translation>
    </message>
    <message>
      <source>Remove the slot</source>
      <translation>Slot entfernen</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <source>No suggestions while adjudicating.</source>
      <translation>Keine Vorschläge während der Adjudikation.</translation>
    </message>
    <message>
      <source>No suggestions while correcting imported labels.</source>
      <translation>Keine Vorschläge beim Korrigieren importierter Labels.</translation>
    </message>
    <message>
      <source>No suggestions here: this document measures agreement without them.</source>
      <translation>Hier keine Vorschläge: Dieses Dokument misst die Übereinstimmung ohne sie.</translation>
    </message>
    <message>
      <source>No suggestions during practice.</source>
      <translation>Keine Vorschläge während der Übung.</translation>
    </message>
    <message>
      <source>Suggestions have stopped: {cause}</source>
      <translation>Die Vorschläge wurden gestoppt: {cause}</translation>
    </message>
    <message>
      <source>Only suggested so far: {lacking}. {accept} accepts it, {next} goes on without.</source>
      <translation>Bisher nur vorgeschlagen: {lacking}. {accept} nimmt es an, {next} geht ohne weiter.</translation>
    </message>
    <message>
      <source>No feature</source>
      <translation>Kein Merkmal</translation>
    </message>
    <message>
      <source>No expression</source>
      <translation>Kein Ausdruck</translation>
    </message>
    <message>
      <source>No holder</source>
      <translation>Kein Träger</translation>
    </message>
    <message>
      <source>There is no such sentence.</source>
      <translation>Es gibt keinen solchen Satz.</translation>
    </message>
    <message>
      <source>Nothing is suggested here. If there is nothing to mark, press {next}.</source>
      <translation>Hier gibt es keinen Vorschlag. Ist nichts zu markieren, drücken Sie {next}.</translation>
    </message>
    <message>
      <source>There is nothing of your own here yet. If there is nothing to mark, press {next}.</source>
      <translation>Hier steht noch nichts von Ihnen. Wenn es nichts zu markieren gibt, drücken Sie {next}.</translation>
    </message>
    <message>
      <source>Have a look at these suggestions first, then press {accept} again.</source>
      <translation>Sehen Sie sich erst diese Vorschläge an und drücken Sie dann erneut {accept}.</translation>
    </message>
    <message>
      <source>There is no other answer for this slot.</source>
      <translation>Für diesen Slot gibt es keine andere Antwort.</translation>
    </message>
    <message>
      <source>These answers have only just appeared. Have a look, and choose again.</source>
      <translation>Diese Antworten sind gerade erst erschienen. Sehen Sie sie an und wählen Sie erneut.</translation>
    </message>
    <message>
      <source>No suggestion has that number.</source>
      <translation>Kein Vorschlag hat diese Nummer.</translation>
    </message>
    <message>
      <source>Still missing: {lacking}. Give it, or press {next} to go on without.</source>
      <translation>Es fehlt noch: {lacking}. Ergänzen Sie es, oder gehen Sie mit {next} ohne weiter.</translation>
    </message>
    <message>
      <source>{accept} takes the dashed answer. {next} once more stores: {defaults}</source>
      <translation>{accept} übernimmt die gestrichelte Antwort. Nochmals {next} speichert: {defaults}</translation>
    </message>
    <message>
      <source>There is a holder, but no opinion. Give the polarity, or press {next} to go on without.</source>
      <translation>Es gibt einen Meinungsträger, aber keine Meinung. Geben Sie die Polarität an oder gehen Sie mit {next} ohne weiter.</translation>
    </message>
    <message>
      <source>That was the last sentence. This earlier one is not judged yet.</source>
      <translation>Das war der letzte Satz. Dieser frühere ist noch nicht beurteilt.</translation>
    </message>
    <message>
      <source>That was the last sentence. This one is not finished yet.</source>
      <translation>Das war der letzte Satz. Dieser hier ist noch nicht fertig.</translation>
    </message>
    <message>
      <source>Every sentence is judged.</source>
      <translation>Alle Sätze sind beurteilt.</translation>
    </message>
    <message>
      <source>This part cannot be left empty. Choose a word, or type a name.</source>
      <translation>Dieser Teil darf nicht leer bleiben. Wählen Sie ein Wort oder geben Sie einen Namen ein.</translation>
    </message>
    <message>
      <source>That key does nothing here. {keys} lists all keys.</source>
      <translation>Diese Taste bewirkt hier nichts. {keys} zeigt alle Tasten.</translation>
    </message>
    <message>
      <source>No holder has been given in this document yet.</source>
      <translation>In diesem Dokument wurde noch kein Meinungsträger angegeben.</translation>
    </message>
    <message>
      <source>Choose a word first: click it, or press the letter over it.</source>
      <translation>Wählen Sie zuerst ein Wort: per Klick oder mit dem Buchstaben darüber.</translation>
    </message>
    <message>
      <source>{field} takes a number from {low} to {high}.</source>
      <translation>{field} verlangt eine Zahl von {low} bis {high}.</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>abgelehnt</translation>
    </message>
    <message>
      <source>None of these</source>
      <translation>Nichts davon</translation>
    </message>
    <message>
      <source>No features</source>
      <translation>Keine Merkmale</translation>
    </message>
    <message>
      <source>No opinion</source>
      <translation>Keine Meinung</translation>
    </message>
    <message>
      <source>judged</source>
      <translation>beurteilt</translation>
    </message>
    <message>
      <source>named earlier</source>
      <translation>früher genannt</translation>
    </message>
    <message>
      <source>Sentence split</source>
      <translation>Satz geteilt</translation>
    </message>
    <message>
      <source>Sentences joined</source>
      <translation>Sätze verbunden</translation>
    </message>
    <message>
      <source>Stored: {answer}</source>
      <translation>Gespeichert: {answer}</translation>
    </message>
    <message>
      <source>needs: {lacking}</source>
      <translation>fehlt: {lacking}</translation>
    </message>
    <message>
      <source>not named in the text</source>
      <translation>im Text nicht genannt</translation>
    </message>
    <message>
      <source>Removed: {answer}</source>
      <translation>Entfernt: {answer}</translation>
    </message>
    <message>
      <source>without {value}</source>
      <translation>ohne {value}</translation>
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
      <source>Layer</source>
      <translation>Ebene</translation>
    </message>
    <message>
      <source>Only these vote</source>
      <translation>Nur diese stimmen ab</translation>
    </message>
    <message>
      <source>With nobody ticked, the people assigned to a document vote.</source>
      <translation>Ist niemand angehakt, stimmen die ab, denen ein Dokument zugewiesen ist.</translation>
    </message>
    <message>
      <source>Add each label's shares of the annotators' votes</source>
      <translation>Stimmenanteile jedes Labels hinzufügen</translation>
    </message>
    <message>
      <source>Leave out metadata that could tell who wrote a text</source>
      <translation>Metadaten weglassen, die Verfasser verraten könnten</translation>
    </message>
    <message>
      <source>Also keep</source>
      <translation>Auch behalten</translation>
    </message>
    <message>
      <source>Other metadata, parted by commas</source>
      <translation>Weitere Metadaten, durch Kommas getrennt</translation>
    </message>
    <message>
      <source>Product, source, title, date, rating, helpful votes and topic are always kept.</source>
      <translation>Produkt, Quelle, Titel, Datum, Bewertung, Hilfreich-Stimmen und Thema bleiben immer erhalten.</translation>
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
      <source>Sentences that will change: {count}. You can undo this at any time.</source>
      <translation>Sätze, die sich ändern: {count}. Sie können das jederzeit rückgängig machen.</translation>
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
      <source>Documents that will change: {count}. You can undo this at any time.</source>
      <translation>Dokumente, die sich ändern: {count}. Sie können das jederzeit rückgängig machen.</translation>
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
      <source>A number, a range such as {example}, or empty for not given</source>
      <translation>Eine Zahl, ein Bereich wie {example}, oder leer für nicht angegeben</translation>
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
      <source>Add it</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Remove it</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>Nicht angegeben</translation>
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
      <source>Select a name to see its sentences.</source>
      <translation>Wählen Sie einen Namen, um seine Sätze zu sehen.</translation>
    </message>
    <message>
      <source>What you rename or relabel is listed here, to be undone.</source>
      <translation>Umbenennungen und Labeländerungen stehen hier und lassen sich rückgängig machen.</translation>
    </message>
    <message>
      <source>Names: {count}. Select names that mean the same, in any language, and group them: agreement, lexicons and statistics then count them as one.</source>
      <translation>Namen: {count}. Wählen Sie gleichbedeutende Namen aus, egal in welcher Sprache, und gruppieren Sie sie: Übereinstimmung, Lexika und Statistik zählen sie dann als einen.</translation>
    </message>
    <message>
      <source>What is marked or named while annotating will be listed here.</source>
      <translation>Was beim Annotieren markiert oder benannt wird, erscheint hier.</translation>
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
      <source>Expressions: {count}. Select some to see their sentences.</source>
      <translation>Ausdrücke: {count}. Wählen Sie welche, um ihre Sätze zu sehen.</translation>
    </message>
    <message>
      <source>No name matches.</source>
      <translation>Kein Name passt.</translation>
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
      <source>Part</source>
      <translation>Teil</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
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
      <source>You can send your work as often as you like, and go on working.</source>
      <translation>Sie können Ihre Arbeit beliebig oft senden und danach weiterarbeiten.</translation>
    </message>
    <message>
      <source>Your lead sees your work in this folder. There is nothing to send.</source>
      <translation>Die Projektleitung sieht Ihre Arbeit in diesem Ordner. Sie müssen nichts senden.</translation>
    </message>
    <message>
      <source>Documents finished: {done} of {count}</source>
      <translation>Fertige Dokumente: {done} von {count}</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>Annotieren</translation>
    </message>
    <message>
      <source>Send my work back</source>
      <translation>Meine Arbeit abgeben</translation>
    </message>
    <message>
      <source>Unfinished answers</source>
      <translation>Unfertige Antworten</translation>
    </message>
    <message>
      <source>Choose between two versions</source>
      <translation>Zwischen zwei Versionen wählen</translation>
    </message>
    <message>
      <source>Compare with the decisions</source>
      <translation>Mit Entscheidungen vergleichen</translation>
    </message>
    <message>
      <source>Questions and replies</source>
      <translation>Fragen und Antworten</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Please read the guidelines first. F1 shows them at any time.</source>
      <translation>Bitte lesen Sie zuerst die Richtlinien. F1 zeigt sie jederzeit.</translation>
    </message>
    <message>
      <source>Unfinished answers: {count}</source>
      <translation>Unfertige Antworten: {count}</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>Wird geprüft…</translation>
    </message>
    <message>
      <source>Answers that lack something required: {count}. They do not count yet.</source>
      <translation>Antworten, denen eine Pflichtangabe fehlt: {count}. Sie zählen noch nicht.</translation>
    </message>
    <message>
      <source>Finish them</source>
      <translation>Vervollständigen</translation>
    </message>
    <message>
      <source>Send anyway</source>
      <translation>Trotzdem senden</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Text</translation>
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
      <source>Annotator's name</source>
      <translation>Name der Person</translation>
    </message>
    <message>
      <source>A label</source>
      <translation>Ein Label</translation>
    </message>
    <message>
      <source>One annotator's labels</source>
      <translation>Labels einer Person</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Merkmal</translation>
    </message>
    <message>
      <source>Where the feature starts</source>
      <translation>Anfang des Merkmals</translation>
    </message>
    <message>
      <source>Where the feature ends</source>
      <translation>Ende des Merkmals</translation>
    </message>
    <message>
      <source>Expression</source>
      <translation>Ausdruck</translation>
    </message>
    <message>
      <source>Polarity</source>
      <translation>Polarität</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>Kategorie</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>Stärke</translation>
    </message>
    <message>
      <source>Valence</source>
      <translation>Valenz</translation>
    </message>
    <message>
      <source>Arousal</source>
      <translation>Erregung</translation>
    </message>
    <message>
      <source>Other metadata</source>
      <translation>Weitere Metadaten</translation>
    </message>
    <message>
      <source>Which column holds what</source>
      <translation>Welche Spalte was enthält</translation>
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
      <source>Left out for having no text: {count}</source>
      <translation>Ausgelassen, da ohne Text: {count}</translation>
    </message>
    <message>
      <source>Judgements imported: {count}</source>
      <translation>Importierte Urteile: {count}</translation>
    </message>
    <message>
      <source>Topics: {count}</source>
      <translation>Themen: {count}</translation>
    </message>
    <message>
      <source>Known documents that gained metadata: {count}</source>
      <translation>Bekannte Dokumente mit neuen Metadaten: {count}</translation>
    </message>
    <message>
      <source>Changed metadata taken over: {count}</source>
      <translation>Geänderte Metadaten übernommen: {count}</translation>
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
      <source>A spreadsheet with one review or article in each row (XLSX, CSV, ODS, JSON), a folder or ZIP of text or Word files, or an annotated corpus. You will see a preview before anything is imported.</source>
      <translation>Eine Tabelle mit einer Rezension oder einem Artikel je Zeile (XLSX, CSV, ODS, JSON), ein Ordner oder ZIP mit Text- oder Word-Dateien oder ein annotiertes Korpus. Vor dem Import sehen Sie eine Vorschau.</translation>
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
      <source>Change…</source>
      <translation>Ändern…</translation>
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
      <source>Texts and corpora</source>
      <translation>Texte und Korpora</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>Keep the project in</source>
      <translation>Projekt speichern in</translation>
    </message>
    <message>
      <source>Documents imported: {count}</source>
      <translation>Importierte Dokumente: {count}</translation>
    </message>
    <message>
      <source>The labels are under: {names}</source>
      <translation>Die Labels stehen unter: {names}</translation>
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
      <source>One text a line</source>
      <translation>Ein Text je Zeile</translation>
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
      <source>Day first</source>
      <translation>Tag zuerst</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Monat zuerst</translation>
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
      <source>These labels are mine to correct</source>
      <translation>Diese Labels korrigiere ich selbst</translation>
    </message>
    <message>
      <source>These labels are a model's predictions</source>
      <translation>Diese Labels sind Vorhersagen eines Modells</translation>
    </message>
    <message>
      <source>For example: good=positive, bad=negative</source>
      <translation>Zum Beispiel: gut=positive, schlecht=negative</translation>
    </message>
    <message>
      <source>Take over the changed metadata listed above: {count}</source>
      <translation>Oben genannte geänderte Metadaten übernehmen: {count}</translation>
    </message>
    <message>
      <source>Read each line as a text of its own</source>
      <translation>Jede Zeile als eigenen Text lesen</translation>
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
      <source>Choose the order in dates on the left.</source>
      <translation>Wählen Sie links die Datumsreihenfolge.</translation>
    </message>
    <message>
      <source>Layers: {count}</source>
      <translation>Ebenen: {count}</translation>
    </message>
    <message>
      <source>{file}, line {line}</source>
      <translation>{file}, Zeile {line}</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Labels</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Merkmale</translation>
    </message>
    <message>
      <source>Find a word</source>
      <translation>Wort suchen</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>Sätze</translation>
    </message>
    <message>
      <source>Words in context</source>
      <translation>Wörter im Kontext</translation>
    </message>
    <message>
      <source>Said of</source>
      <translation>Gesagt über</translation>
    </message>
    <message>
      <source>No word matches.</source>
      <translation>Kein Wort passt.</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>Wort</translation>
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
      <source>Mostly</source>
      <translation>Meist</translation>
    </message>
    <message>
      <source>Annotators</source>
      <translation>Annotierende</translation>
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
      <source>Polarity by “{name}” (TSV)</source>
      <translation>Polarität nach „{name}“ (TSV)</translation>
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
      <source>Add</source>
      <translation>Hinzufügen</translation>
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
      <source>Export lexicon</source>
      <translation>Lexikon exportieren</translation>
    </message>
    <message>
      <source>Chinese script</source>
      <translation>Chinesische Schrift</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Typ</translation>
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
      <source>Not read</source>
      <translation>Nicht lesen</translation>
    </message>
    <message>
      <source>Polarity or kind</source>
      <translation>Polarität oder Typ</translation>
    </message>
    <message>
      <source>Score or rating</source>
      <translation>Wert oder Bewertung</translation>
    </message>
    <message>
      <source>Positive: score, flag or words</source>
      <translation>Positiv: Wert, Kennzeichen oder Wörter</translation>
    </message>
    <message>
      <source>Negative: score, flag or words</source>
      <translation>Negativ: Wert, Kennzeichen oder Wörter</translation>
    </message>
    <message>
      <source>Whether the row applies</source>
      <translation>Ob die Zeile gilt</translation>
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
      <source>Meaning of labels</source>
      <translation>Bedeutung der Labels</translation>
    </message>
    <message>
      <source>Neutral score</source>
      <translation>Neutraler Wert</translation>
    </message>
    <message>
      <source>Words imported: {count}</source>
      <translation>Importierte Wörter: {count}</translation>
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
      <source>Words will be listed here with what they were said of, once opinions have an expression or a marked word.</source>
      <translation>Sobald Meinungen einen Ausdruck oder ein markiertes Wort haben, stehen hier die Wörter und worüber sie gesagt wurden.</translation>
    </message>
    <message>
      <source>Lists that you import will be shown here.</source>
      <translation>Importierte Listen erscheinen hier.</translation>
    </message>
    <message>
      <source>Import plain word lists, tables (CSV, TSV, XLSX) and the files of published lexicons as they are. The analyzers use them at once, and they travel with the project.</source>
      <translation>Importieren Sie einfache Wortlisten, Tabellen (CSV, TSV, XLSX) und die unveränderten Dateien veröffentlichter Lexika. Die Analysatoren nutzen sie sofort, und sie werden mit dem Projekt weitergegeben.</translation>
    </message>
    <message>
      <source>Choose a folder for the lists</source>
      <translation>Ordner für die Listen wählen</translation>
    </message>
    <message>
      <source>VADER looks up single words between spaces, so it cannot use {count}: {words}</source>
      <translation>VADER sucht nur Einzelwörter zwischen Leerzeichen und kann daher {count} nicht nutzen: {words}</translation>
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
      <source>Words written to {file}: {count}</source>
      <translation>In {file} geschriebene Wörter: {count}</translation>
    </message>
    <message>
      <source>Take these lists out of the project?
{names}</source>
      <translation>Diese Listen aus dem Projekt entfernen?
{names}</translation>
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
      <source>No words yet. Mark expressions or opinion words while annotating, add some below, or choose “Inferred from sentences” or “Built in” above.</source>
      <translation>Noch keine Wörter. Markieren Sie beim Annotieren Ausdrücke oder Meinungswörter, fügen Sie unten welche hinzu oder wählen Sie oben „Aus Sätzen abgeleitet“ oder „Mitgeliefert“.</translation>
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
      <source>Also marked as</source>
      <translation>Auch markiert als</translation>
    </message>
    <message>
      <source>All kinds</source>
      <translation>Alle Typen</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importieren…</translation>
    </message>
    <message>
      <source>Scheme…</source>
      <translation>Schema…</translation>
    </message>
    <message>
      <source>Assign documents…</source>
      <translation>Dokumente zuweisen…</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>Team</translation>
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
      <source>Statistics</source>
      <translation>Statistik</translation>
    </message>
    <message>
      <source>Add documents</source>
      <translation>Dokumente hinzufügen</translation>
    </message>
    <message>
      <source>Import a spreadsheet, a folder of texts, or a corpus that is annotated already.</source>
      <translation>Importieren Sie eine Tabelle, einen Ordner mit Texten oder ein annotiertes Korpus.</translation>
    </message>
    <message>
      <source>Check the scheme, and try it</source>
      <translation>Schema prüfen und ausprobieren</translation>
    </message>
    <message>
      <source>Choose what is asked, write your guidelines, and annotate a few sentences yourself. Then go on alone, or give a small first round to your team.</source>
      <translation>Legen Sie fest, was gefragt wird, schreiben Sie Ihre Richtlinien und annotieren Sie selbst einige Sätze. Arbeiten Sie dann allein weiter oder geben Sie Ihrem Team eine kleine erste Runde.</translation>
    </message>
    <message>
      <source>Someone changed the same sentence in two places. Both versions are kept.</source>
      <translation>Jemand hat denselben Satz an zwei Orten geändert. Beide Versionen bleiben erhalten.</translation>
    </message>
    <message>
      <source>Answer your annotators</source>
      <translation>Fragen beantworten</translation>
    </message>
    <message>
      <source>They have asked about some sentences. If they work with packages, your replies reach them in the next ones that you write.</source>
      <translation>Es gibt Fragen zu einigen Sätzen. Wer mit Paketen arbeitet, erhält Ihre Antworten mit dem nächsten Paket, das Sie schreiben.</translation>
    </message>
    <message>
      <source>Send out the work, and wait for it</source>
      <translation>Arbeit verteilen und abwarten</translation>
    </message>
    <message>
      <source>Give each person their package, and merge the one that they send back. In a shared folder, they just open the project.</source>
      <translation>Geben Sie jeder Person ihr Paket und lesen Sie das ein, das sie zurückschickt. In einem gemeinsamen Ordner öffnet sie einfach das Projekt.</translation>
    </message>
    <message>
      <source>Collect the work</source>
      <translation>Arbeit einsammeln</translation>
    </message>
    <message>
      <source>Merge the packages as they come back. Work in a shared folder arrives by itself.</source>
      <translation>Lesen Sie zurückkommende Pakete ein. In einem gemeinsamen Ordner kommt die Arbeit von selbst an.</translation>
    </message>
    <message>
      <source>Close the round</source>
      <translation>Runde abschließen</translation>
    </message>
    <message>
      <source>Everyone has finished. Closing it on the Team page freezes its agreement figures.</source>
      <translation>Alle sind fertig. Der Abschluss auf der Seite „Team“ friert die Übereinstimmungswerte ein.</translation>
    </message>
    <message>
      <source>Settle the disagreements</source>
      <translation>Abweichungen klären</translation>
    </message>
    <message>
      <source>See where people differ, decide those sentences, and sharpen the guidelines.</source>
      <translation>Sehen Sie, wo Antworten abweichen, entscheiden Sie diese Sätze und schärfen Sie die Richtlinien.</translation>
    </message>
    <message>
      <source>Have the rest annotated</source>
      <translation>Den Rest annotieren lassen</translation>
    </message>
    <message>
      <source>Some documents are neither annotated nor assigned.</source>
      <translation>Einige Dokumente sind weder annotiert noch zugewiesen.</translation>
    </message>
    <message>
      <source>Complete the decisions</source>
      <translation>Entscheidungen vervollständigen</translation>
    </message>
    <message>
      <source>Some judged sentences are not in the adjudicated layer yet, so a training set would lack them. The Adjudication page fills in what all agree on, and “Take single answers” adds what only one person judged.</source>
      <translation>Einige beurteilte Sätze sind noch nicht in der entschiedenen Ebene und würden in Trainingsdaten fehlen. Die Seite Adjudikation trägt ein, worin alle übereinstimmen, und „Einzelantworten übernehmen“ ergänzt, was nur eine Person beurteilt hat.</translation>
    </message>
    <message>
      <source>Export the corpus</source>
      <translation>Korpus exportieren</translation>
    </message>
    <message>
      <source>Nothing is left to assign or to decide.</source>
      <translation>Es ist nichts mehr zuzuweisen oder zu entscheiden.</translation>
    </message>
    <message>
      <source>Annotated documents</source>
      <translation>Annotierte Dokumente</translation>
    </message>
    <message>
      <source>Sentences to decide</source>
      <translation>Offene Sätze</translation>
    </message>
    <message>
      <source>Sentences decided</source>
      <translation>Entschiedene Sätze</translation>
    </message>
    <message>
      <source>{done} of {count} documents</source>
      <translation>{done} von {count} Dokumenten</translation>
    </message>
    <message>
      <source>Each person's progress will appear here.</source>
      <translation>Hier erscheint der Fortschritt jeder Person.</translation>
    </message>
    <message>
      <source>Scheme</source>
      <translation>Schema</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>Als Datei speichern…</translation>
    </message>
    <message>
      <source>A field…</source>
      <translation>Ein Feld…</translation>
    </message>
    <message>
      <source>A kind of word…</source>
      <translation>Ein Worttyp…</translation>
    </message>
    <message>
      <source>What you switch off stays on the annotations that have it.</source>
      <translation>Was Sie ausschalten, bleibt in vorhandenen Annotationen erhalten.</translation>
    </message>
    <message>
      <source>Earlier answers count as unfinished until they have: {names}.</source>
      <translation>Frühere Antworten gelten als unfertig, solange fehlt: {names}.</translation>
    </message>
    <message>
      <source>What annotators will see</source>
      <translation>Was Annotierende sehen</translation>
    </message>
    <message>
      <source>Your changes are not saved.</source>
      <translation>Ihre Änderungen sind nicht gespeichert.</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <source>Only the project's lead can change the scheme.</source>
      <translation>Nur die Projektleitung kann das Schema ändern.</translation>
    </message>
    <message>
      <source>Paste categories…</source>
      <translation>Kategorien einfügen…</translation>
    </message>
    <message>
      <source>Paste choices…</source>
      <translation>Optionen einfügen…</translation>
    </message>
    <message>
      <source>A choice of {field}…</source>
      <translation>Eine Option für {field}…</translation>
    </message>
    <message>
      <source>Add a kind of word</source>
      <translation>Worttyp hinzufügen</translation>
    </message>
    <message>
      <source>A new project can start from {file}.</source>
      <translation>Ein neues Projekt kann mit {file} beginnen.</translation>
    </message>
    <message>
      <source>My sister</source>
      <translation>Meine Schwester</translation>
    </message>
    <message>
      <source>soup</source>
      <translation>Suppe</translation>
    </message>
    <message>
      <source>too salty</source>
      <translation>zu salzig</translation>
    </message>
    <message>
      <source>{holder} found the {feature} {expression}.</source>
      <translation>{holder} fand die {feature} {expression}.</translation>
    </message>
    <message>
      <source>The project's labels are listed below this text by themselves. A heading or line that ends in {if strength} is shown only while the scheme asks for strength.</source>
      <translation>Die Labels des Projekts werden automatisch unter diesem Text aufgeführt. Eine Überschrift oder Zeile, die auf {if strength} endet, erscheint nur, solange das Schema die Stärke abfragt.</translation>
    </message>
    <message>
      <source>Guidelines, in Markdown</source>
      <translation>Richtlinien, in Markdown</translation>
    </message>
    <message>
      <source>Versions…</source>
      <translation>Versionen…</translation>
    </message>
    <message>
      <source>Edit for this project</source>
      <translation>Für dieses Projekt bearbeiten</translation>
    </message>
    <message>
      <source>{key} accepts what is suggested.</source>
      <translation>{key} nimmt den Vorschlag an.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>{key} shows the next-best answer.</source>
      <translation>{key} zeigt die nächstbeste Antwort.</translation>
    </message>
    <message>
      <source>{key} lists all keys.</source>
      <translation>{key} zeigt alle Tasten.</translation>
    </message>
    <message>
      <source>For each opinion</source>
      <translation>Für jede Meinung</translation>
    </message>
    <message>
      <source>For each sentence</source>
      <translation>Für jeden Satz</translation>
    </message>
    <message>
      <source>For the whole document</source>
      <translation>Für das ganze Dokument</translation>
    </message>
    <message>
      <source>one choice</source>
      <translation>eine Option</translation>
    </message>
    <message>
      <source>any number of choices</source>
      <translation>beliebig viele Optionen</translation>
    </message>
    <message>
      <source>yes or no</source>
      <translation>ja oder nein</translation>
    </message>
    <message>
      <source>a scale</source>
      <translation>eine Skala</translation>
    </message>
    <message>
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>One on each line. Indent lines to make a tree. To give one a key, write: price = E</source>
      <translation>Eine je Zeile. Einrücken ergibt einen Baum. Eine Taste vergeben Sie so: Preis = E</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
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
      <source>Key</source>
      <translation>Taste</translation>
    </message>
    <message>
      <source>One letter (optional)</source>
      <translation>Ein Buchstabe (optional)</translation>
    </message>
    <message>
      <source>Required</source>
      <translation>Pflicht</translation>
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
      <source>Lowest</source>
      <translation>Minimum</translation>
    </message>
    <message>
      <source>Highest</source>
      <translation>Maximum</translation>
    </message>
    <message>
      <source>Decimals</source>
      <translation>Dezimalen</translation>
    </message>
    <message>
      <source>If left alone</source>
      <translation>Vorgabe</translation>
    </message>
    <message>
      <source>Paste or type a list</source>
      <translation>Liste einfügen oder eingeben</translation>
    </message>
    <message>
      <source>This will be added</source>
      <translation>Das wird hinzugefügt</translation>
    </message>
    <message>
      <source>Add a field</source>
      <translation>Feld hinzufügen</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>Weitere Optionen</translation>
    </message>
    <message>
      <source>to</source>
      <translation>bis</translation>
    </message>
    <message>
      <source>not given</source>
      <translation>nicht angegeben</translation>
    </message>
    <message>
      <source>This project has no categories yet. Paste your list, or switch them off.</source>
      <translation>Dieses Projekt hat noch keine Kategorien. Fügen Sie Ihre Liste ein oder schalten Sie sie aus.</translation>
    </message>
    <message>
      <source>Product features and their ratings, after Schulz et al. (2010).</source>
      <translation>Produktmerkmale und ihre Bewertung, nach Schulz et al. (2010).</translation>
    </message>
    <message>
      <source>A judgement of each sentence, after Wu and Oard (2007).</source>
      <translation>Ein Urteil je Satz, nach Wu und Oard (2007).</translation>
    </message>
    <message>
      <source>Each feature is linked to the words that judge it, as in ASTE.</source>
      <translation>Jedes Merkmal ist mit den wertenden Wörtern verknüpft, wie in ASTE.</translation>
    </message>
    <message>
      <source>Triplets with a category from your own list, as in ASQP and ACOS.</source>
      <translation>Tripel mit einer Kategorie aus Ihrer Liste, wie in ASQP und ACOS.</translation>
    </message>
    <message>
      <source>Two scales in place of a polarity, as in DimABSA.</source>
      <translation>Zwei Skalen statt einer Polarität, wie in DimABSA.</translation>
    </message>
    <message>
      <source>Who holds which opinion of what, as in SemEval-2022.</source>
      <translation>Wer welche Meinung wozu hat, wie in SemEval-2022.</translation>
    </message>
    <message>
      <source>Schemes</source>
      <translation>Schemata</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>Aus einer Datei…</translation>
    </message>
    <message>
      <source>As the files suggest: {scheme}</source>
      <translation>Passend zu den Dateien: {scheme}</translation>
    </message>
    <message>
      <source>no choices yet</source>
      <translation>noch keine Optionen</translation>
    </message>
    <message>
      <source>Parts of the scheme</source>
      <translation>Teile des Schemas</translation>
    </message>
    <message>
      <source>marked in the text</source>
      <translation>im Text markiert</translation>
    </message>
    <message>
      <source>Kinds of words</source>
      <translation>Worttypen</translation>
    </message>
    <message>
      <source>Kind of error</source>
      <translation>Fehlerart</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Double-click a sentence to open it.</source>
      <translation>Ein Doppelklick öffnet den Satz.</translation>
    </message>
    <message>
      <source>Layer or analyzer</source>
      <translation>Ebene oder Analysator</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Aufgabe</translation>
    </message>
    <message>
      <source>All errors</source>
      <translation>Alle Fehler</translation>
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
      <source>Voters</source>
      <translation>Stimmen</translation>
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
      <source>Sample</source>
      <translation>Stichprobe</translation>
    </message>
    <message>
      <source>The analyzers are scored on so many gold sentences. Each takes one request.</source>
      <translation>Die Analysatoren werden an so vielen Goldstandard-Sätzen evaluiert. Jeder Satz braucht eine Anfrage.</translation>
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
      <source>against</source>
      <translation>gegen</translation>
    </message>
    <message>
      <source>What to score</source>
      <translation>Was evaluieren</translation>
    </message>
    <message>
      <source>Gold standard</source>
      <translation>Goldstandard</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Evaluation</translation>
    </message>
    <message>
      <source>Tick what to score and the gold standard, or several, then press Score.</source>
      <translation>Haken Sie an, was evaluiert wird, und einen oder mehrere Goldstandards. Klicken Sie dann auf „Evaluieren“.</translation>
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
      <source>With no feature</source>
      <translation>Ohne Merkmal</translation>
    </message>
    <message>
      <source>With no expression</source>
      <translation>Ohne Ausdruck</translation>
    </message>
    <message>
      <source>With no holder</source>
      <translation>Ohne Träger</translation>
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
      <source>Unfinished</source>
      <translation>Unfertig</translation>
    </message>
    <message>
      <source>With an opinion</source>
      <translation>Mit Meinung</translation>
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
      <source>No sentence matches. Try other words, or fewer filters.</source>
      <translation>Kein Satz passt. Versuchen Sie andere Wörter oder weniger Filter.</translation>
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
      <source>Filters</source>
      <translation>Filter</translation>
    </message>
    <message>
      <source>Import texts, and their sentences can be searched here.</source>
      <translation>Importieren Sie Texte, um hier ihre Sätze zu durchsuchen.</translation>
    </message>
    <message>
      <source>Search results</source>
      <translation>Suchergebnisse</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>In den Papierkorb</translation>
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
      <source>{branch}, in all</source>
      <translation>{branch}, gesamt</translation>
    </message>
    <message>
      <source>{field} from</source>
      <translation>{field} ab</translation>
    </message>
    <message>
      <source>{field} up to</source>
      <translation>{field} bis</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your work is kept. The details are in {file}</source>
      <translation>Ein unerwarteter Fehler ist aufgetreten. Ihre Arbeit bleibt erhalten. Einzelheiten stehen in {file}</translation>
    </message>
    <message>
      <source>{file} will be opened when this dialog is closed.</source>
      <translation>{file} wird geöffnet, sobald dieser Dialog geschlossen ist.</translation>
    </message>
    <message>
      <source>Click a command to change its key. Letters that have no command choose words.</source>
      <translation>Klicken Sie auf einen Befehl, um seine Taste zu ändern. Buchstaben ohne Befehl wählen Wörter.</translation>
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
      <source>A menu command needs Ctrl, Alt or a function key.</source>
      <translation>Ein Menübefehl braucht Strg, Alt oder eine Funktionstaste.</translation>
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
      <source>Close project</source>
      <translation>Projekt schließen</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederholen</translation>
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
      <source>Show all pages</source>
      <translation>Alle Seiten zeigen</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>Tasten…</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Handbuch (Englisch)</translation>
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
      <source>Accept only for my own slots, next sentence</source>
      <translation>Nur für meine Slots annehmen, nächster Satz</translation>
    </message>
    <message>
      <source>Show the next-best answer</source>
      <translation>Nächstbeste Antwort zeigen</translation>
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
      <source>Next unfinished sentence</source>
      <translation>Nächster unfertiger Satz</translation>
    </message>
    <message>
      <source>Type a name</source>
      <translation>Namen eingeben</translation>
    </message>
    <message>
      <source>Change the name</source>
      <translation>Namen ändern</translation>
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
      <source>Stop waiting for a word</source>
      <translation>Wortauswahl abbrechen</translation>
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
      <source>Scroll a long sentence down</source>
      <translation>Langen Satz nach unten rollen</translation>
    </message>
    <message>
      <source>Scroll a long sentence up</source>
      <translation>Langen Satz nach oben rollen</translation>
    </message>
    <message>
      <source>Show or hide the documents</source>
      <translation>Dokumente ein- oder ausblenden</translation>
    </message>
    <message>
      <source>Show or hide the keys</source>
      <translation>Tasten ein- oder ausblenden</translation>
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
      <source>Take the mean of the ratings</source>
      <translation>Mittel der Bewertungen übernehmen</translation>
    </message>
    <message>
      <source>Write a note for the annotators</source>
      <translation>Notiz für die Annotierenden schreiben</translation>
    </message>
    <message>
      <source>Next sentence</source>
      <translation>Nächster Satz</translation>
    </message>
    <message>
      <source>Take the answer of person {number}</source>
      <translation>Antwort von Person {number} übernehmen</translation>
    </message>
    <message>
      <source>Take the whole sentence of person {number}</source>
      <translation>Ganzen Satz von Person {number} übernehmen</translation>
    </message>
    <message>
      <source>Accept other answer {number}</source>
      <translation>Andere Antwort {number} annehmen</translation>
    </message>
    <message>
      <source>Reject suggestion {number}</source>
      <translation>Vorschlag {number} ablehnen</translation>
    </message>
    <message>
      <source>Leave the part empty</source>
      <translation>Teil leer lassen</translation>
    </message>
    <message>
      <source>New slot</source>
      <translation>Neuer Slot</translation>
    </message>
    <message>
      <source>The next word is: {part}</source>
      <translation>Das nächste Wort ist: {part}</translation>
    </message>
    <message>
      <source>{command}, by one character</source>
      <translation>{command}, um ein Zeichen</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Inhalt</translation>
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
      <source>Faults found: {count}. The first: {fault}</source>
      <translation>Gefundene Fehler: {count}. Der erste: {fault}</translation>
    </message>
    <message>
      <source>Every file is valid.</source>
      <translation>Alle Dateien sind gültig.</translation>
    </message>
    <message>
      <source>Files that cannot be read: {count}. They are left as they are. {fault}</source>
      <translation>Nicht lesbare Dateien: {count}. Sie bleiben unverändert. {fault}</translation>
    </message>
    <message>
      <source>This project has no documents yet</source>
      <translation>Dieses Projekt hat noch keine Dokumente</translation>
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
      <source>Collect</source>
      <translation>Sammeln</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>Nutzen</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <source>My work</source>
      <translation>Meine Arbeit</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Seiten</translation>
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
      <source>this is another project</source>
      <translation>dies ist ein anderes Projekt</translation>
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
      <source>The file that your project's lead sent you</source>
      <translation>Die Datei, die Ihre Projektleitung gesendet hat</translation>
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
      <source>Product reviews</source>
      <translation>Produktrezensionen</translation>
    </message>
    <message>
      <source>40 model-written reviews in four languages</source>
      <translation>40 von einem Modell verfasste Rezensionen in vier Sprachen</translation>
    </message>
    <message>
      <source>Quads</source>
      <translation>Quadrupel</translation>
    </message>
    <message>
      <source>12 model-written restaurant reviews in six languages</source>
      <translation>12 von einem Modell verfasste Restaurantrezensionen in sechs Sprachen</translation>
    </message>
    <message>
      <source>News</source>
      <translation>Nachrichten</translation>
    </message>
    <message>
      <source>12 model-written news texts</source>
      <translation>12 von einem Modell verfasste Nachrichtentexte</translation>
    </message>
    <message>
      <source>You can also drop files, a project or a package here.</source>
      <translation>Sie können auch Dateien, ein Projekt oder ein Paket hier ablegen.</translation>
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
      <source>Try a demo:</source>
      <translation>Demo testen:</translation>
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
      <source>Part of an opinion</source>
      <translation>Teil einer Meinung</translation>
    </message>
    <message>
      <source>The trash is empty. Documents are removed on the Search page, labels under Project ▸ Scheme, and layers below.</source>
      <translation>Der Papierkorb ist leer. Dokumente entfernen Sie auf der Seite „Suche“, Labels unter Projekt ▸ Schema und Ebenen hier unten.</translation>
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
      <source>Nothing here has been deleted. Select what to restore.</source>
      <translation>Nichts hiervon ist gelöscht. Wählen Sie aus, was Sie wiederherstellen möchten.</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <source>Opinion Annotator {version}

It implements Schulz, Womser-Hacker and Mandl (2010) and Wu and Oard (2007). The demos and the built-in word lists are model-written, and the interface is model-translated.</source>
      <translation>Opinion Annotator {version}

Das Programm setzt Schulz, Womser-Hacker und Mandl (2010) sowie Wu und Oard (2007) um. Die Demos und die mitgelieferten Wortlisten hat ein Modell verfasst, die Oberfläche hat ein Modell übersetzt.</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>Wird geöffnet…</translation>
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
      <source>Close anyway</source>
      <translation>Trotzdem schließen</translation>
    </message>
    <message>
      <source>Annotating as {name}</source>
      <translation>Sie annotieren als {name}</translation>
    </message>
    <message>
      <source>Click a figure to see its sentences.</source>
      <translation>Klicken Sie auf einen Wert, um seine Sätze zu sehen.</translation>
    </message>
    <message>
      <source>Looking for likely slips…</source>
      <translation>Mögliche Versehen werden gesucht…</translation>
    </message>
    <message>
      <source>For a paper</source>
      <translation>Für Publikationen</translation>
    </message>
    <message>
      <source>Consistency</source>
      <translation>Konsistenz</translation>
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
      <source>Assign</source>
      <translation>Zuweisen</translation>
    </message>
    <message>
      <source>All of them</source>
      <translation>Alle</translation>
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
      <source>The chosen documents</source>
      <translation>Die gewählten Dokumente</translation>
    </message>
    <message>
      <source>Practice on your own answers and decisions</source>
      <translation>Übung an Ihren eigenen Antworten und Entscheidungen</translation>
    </message>
    <message>
      <source>Annotate a few documents yourself first, or adjudicate a round.</source>
      <translation>Annotieren Sie zuerst selbst einige Dokumente oder adjudizieren Sie eine Runde.</translation>
    </message>
    <message>
      <source>They see your decision after each answer. Nothing of it counts.</source>
      <translation>Nach jeder Antwort erscheint Ihre Entscheidung. Nichts davon zählt.</translation>
    </message>
    <message>
      <source>{names}: practice has shown the answers on some of these documents.</source>
      <translation>{names}: Die Übung hat für einige dieser Dokumente die Antworten gezeigt.</translation>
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
      <source>There are no such documents.</source>
      <translation>Es gibt keine solchen Dokumente.</translation>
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
      <source>Add or tick the people who will annotate.</source>
      <translation>Fügen Sie die Personen hinzu, die annotieren sollen, oder haken Sie sie an.</translation>
    </message>
    <message>
      <source>You have decided on some of these documents, and a further person's answers reopen that. To try someone out, choose practice under “Documents”.</source>
      <translation>Einige dieser Dokumente haben Sie entschieden; Antworten einer weiteren Person öffnen sie wieder. Um jemanden zu testen, wählen Sie unter „Dokumente“ die Übung.</translation>
    </message>
    <message>
      <source>That raises agreement.</source>
      <translation>Das erhöht die Übereinstimmung.</translation>
    </message>
    <message>
      <source>Who had a document before starts it blank. Both answers are kept.</source>
      <translation>Wer ein Dokument schon hatte, beginnt es leer. Beide Antworten bleiben erhalten.</translation>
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
      <source>Changes to the guidelines</source>
      <translation>Änderungen der Richtlinien</translation>
    </message>
    <message>
      <source>Show the unchanged lines too</source>
      <translation>Auch unveränderte Zeilen zeigen</translation>
    </message>
    <message>
      <source>Labels, since you last looked</source>
      <translation>Labels, seit Sie zuletzt nachgesehen haben</translation>
    </message>
    <message>
      <source>Nothing has changed.</source>
      <translation>Nichts hat sich geändert.</translation>
    </message>
    <message>
      <source>Version {number}</source>
      <translation>Version {number}</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Frage</translation>
    </message>
    <message>
      <source>Answered</source>
      <translation>Beantwortet</translation>
    </message>
    <message>
      <source>Sent back</source>
      <translation>Zurückgegeben</translation>
    </message>
    <message>
      <source>It arrives at once in a shared folder, and otherwise with your next package.</source>
      <translation>In einem gemeinsamen Ordner kommt es sofort an, sonst mit Ihrem nächsten Paket.</translation>
    </message>
    <message>
      <source>This goes to the end of the guidelines, which everyone reads.</source>
      <translation>Dies kommt ans Ende der Richtlinien, die alle lesen.</translation>
    </message>
    <message>
      <source>Reply…</source>
      <translation>Antworten…</translation>
    </message>
    <message>
      <source>Send back…</source>
      <translation>Zurückgeben…</translation>
    </message>
    <message>
      <source>Make it an example…</source>
      <translation>Als Beispiel…</translation>
    </message>
    <message>
      <source>Go to the sentence</source>
      <translation>Zum Satz</translation>
    </message>
    <message>
      <source>Mark as done</source>
      <translation>Erledigt</translation>
    </message>
    <message>
      <source>Annotators' questions, and the sentences that they mark as unsure, appear here.</source>
      <translation>Hier erscheinen Fragen der Annotierenden und Sätze, die sie als unsicher markieren.</translation>
    </message>
    <message>
      <source>Your questions and your lead's replies appear here.</source>
      <translation>Hier erscheinen Ihre Fragen und die Antworten der Projektleitung.</translation>
    </message>
    <message>
      <source>Send back to {name}</source>
      <translation>An {name} zurückgeben</translation>
    </message>
    <message>
      <source>Reply to {name}</source>
      <translation>Antwort an {name}</translation>
    </message>
    <message>
      <source>Everyone reads the guidelines, and this sentence is in an open round. A ruling on it makes people agree there, so consider writing a similar sentence instead.</source>
      <translation>Alle lesen die Richtlinien, und dieser Satz ist in einer offenen Runde. Eine Vorgabe dazu erzeugt dort Übereinstimmung; schreiben Sie besser einen ähnlichen Satz.</translation>
    </message>
    <message>
      <source>Example for the guidelines</source>
      <translation>Beispiel für die Richtlinien</translation>
    </message>
    <message>
      <source>Your answer</source>
      <translation>Ihre Antwort</translation>
    </message>
    <message>
      <source>Send back</source>
      <translation>Zurückgeben</translation>
    </message>
    <message>
      <source>Reply</source>
      <translation>Antworten</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>Nachricht</translation>
    </message>
    <message>
      <source>The lead's reply</source>
      <translation>Antwort der Leitung</translation>
    </message>
    <message>
      <source>Answer of {name}</source>
      <translation>Antwort von {name}</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Person</translation>
    </message>
    <message>
      <source>See what changed</source>
      <translation>Änderungen ansehen</translation>
    </message>
    <message>
      <source>Questions from annotators: {count}.</source>
      <translation>Fragen von Annotierenden: {count}.</translation>
    </message>
    <message>
      <source>Your lead has set your work aside. Ask them before you go on.</source>
      <translation>Die Projektleitung hat Ihre Arbeit beiseitegelegt. Fragen Sie nach, bevor Sie weitermachen.</translation>
    </message>
    <message>
      <source>The guidelines have changed.</source>
      <translation>Die Richtlinien haben sich geändert.</translation>
    </message>
    <message>
      <source>Messages from your lead: {count}.</source>
      <translation>Nachrichten der Projektleitung: {count}.</translation>
    </message>
    <message>
      <source>Read them</source>
      <translation>Lesen</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Später</translation>
    </message>
    <message>
      <source>{file} (documents with suggestions: {count} of {total})</source>
      <translation>{file} (Dokumente mit Vorschlägen: {count} von {total})</translation>
    </message>
    <message>
      <source>Nothing new: the project has all of this already.</source>
      <translation>Nichts Neues: Das Projekt enthält das alles schon.</translation>
    </message>
    <message>
      <source>Opening the package…</source>
      <translation>Paket wird geöffnet…</translation>
    </message>
    <message>
      <source>For anyone who is new, add the note “{file}” and the program's download.</source>
      <translation>Legen Sie für alle, die neu sind, die Anleitung „{file}“ und den Download des Programms bei.</translation>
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
      <source>Open package</source>
      <translation>Paket öffnen</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>This package of the project “{project}” is for {name}.</source>
      <translation>Dieses Paket des Projekts „{project}“ ist für {name}.</translation>
    </message>
    <message>
      <source>This package holds the work of {name} on the project “{project}”.</source>
      <translation>Dieses Paket enthält die Arbeit von {name} am Projekt „{project}“.</translation>
    </message>
    <message>
      <source>You have several folders of this project. Which one should take it?</source>
      <translation>Sie haben mehrere Ordner dieses Projekts. Welcher soll es aufnehmen?</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Ordner</translation>
    </message>
    <message>
      <source>Another folder…</source>
      <translation>Anderer Ordner…</translation>
    </message>
    <message>
      <source>Merged the work of: {names}</source>
      <translation>Arbeit eingelesen von: {names}</translation>
    </message>
    <message>
      <source>Choose packages</source>
      <translation>Pakete wählen</translation>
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
      <source>The package of {names} is in the folder {folder}.</source>
      <translation>Das Paket von {names} liegt im Ordner {folder}.</translation>
    </message>
    <message>
      <source>Open it only if that is you: your answers are saved under that name.</source>
      <translation>Öffnen Sie es nur, wenn Sie das sind: Ihre Antworten werden unter diesem Namen gespeichert.</translation>
    </message>
    <message>
      <source>If you lead the project, choose its folder. In a new folder you would go on working under that name.</source>
      <translation>Wenn Sie das Projekt leiten, wählen Sie dessen Ordner. In einem neuen Ordner würden Sie unter diesem Namen weiterarbeiten.</translation>
    </message>
    <message>
      <source>Work as {name}</source>
      <translation>Als {name} arbeiten</translation>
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
      <source>A new folder: {folder}</source>
      <translation>Ein neuer Ordner: {folder}</translation>
    </message>
    <message>
      <source>No package was written for {name}.</source>
      <translation>Für {name} wurde kein Paket erstellt.</translation>
    </message>
    <message>
      <source>Documents in no round yet: {count}. Progress includes the packages merged so far.</source>
      <translation>Dokumente, die noch in keiner Runde sind: {count}. Der Fortschritt umfasst die bisher eingelesenen Pakete.</translation>
    </message>
    <message>
      <source>Nothing is assigned or annotated yet.</source>
      <translation>Noch ist nichts zugewiesen oder annotiert.</translation>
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
      <source>People</source>
      <translation>Personen</translation>
    </message>
    <message>
      <source>Send documents back for correction…</source>
      <translation>Dokumente zur Korrektur zurückgeben…</translation>
    </message>
    <message>
      <source>Rename or join…</source>
      <translation>Umbenennen oder vereinen…</translation>
    </message>
    <message>
      <source>Hand over the lead's role…</source>
      <translation>Leitung übergeben…</translation>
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
      <source>The figures of {name} are missing.</source>
      <translation>Die Werte von {name} fehlen.</translation>
    </message>
    <message>
      <source>{name} (leads the project)</source>
      <translation>{name} (leitet das Projekt)</translation>
    </message>
    <message>
      <source>Who are you in this project? Choose your name, or type a new one.</source>
      <translation>Wer sind Sie in diesem Projekt? Wählen Sie Ihren Namen oder geben Sie einen neuen ein.</translation>
    </message>
    <message>
      <source>If one person has worked under two names, choose the other name to join them.</source>
      <translation>Hat eine Person unter zwei Namen gearbeitet, wählen Sie den anderen Namen, um beide zu vereinen.</translation>
    </message>
    <message>
      <source>The work of “{old}” becomes part of that of “{new}”. This cannot be undone.</source>
      <translation>Die Arbeit von „{old}“ wird Teil der Arbeit von „{new}“. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>Only the new lead can give the role back. They need this whole folder, since a package holds only one person's work.</source>
      <translation>Nur die neue Leitung kann die Rolle zurückgeben. Sie braucht diesen ganzen Ordner, da ein Paket nur die Arbeit einer Person enthält.</translation>
    </message>
    <message>
      <source>That's me</source>
      <translation>Das bin ich</translation>
    </message>
    <message>
      <source>This project names no lead. I lead it.</source>
      <translation>Dieses Projekt nennt keine Leitung. Ich leite es.</translation>
    </message>
    <message>
      <source>Rename or join</source>
      <translation>Umbenennen oder vereinen</translation>
    </message>
    <message>
      <source>“{0}” is in use. If they are one person, join the layers.</source>
      <translation>„{0}“ ist vergeben. Ist es dieselbe Person, vereinen Sie die Ebenen.</translation>
    </message>
    <message>
      <source>Hand over the lead's role</source>
      <translation>Leitung übergeben</translation>
    </message>
    <message>
      <source>Hand over</source>
      <translation>Übergeben</translation>
    </message>
    <message>
      <source>New lead</source>
      <translation>Neue Leitung</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Verbinden</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>Wird verglichen…</translation>
    </message>
    <message>
      <source>No answer differs.</source>
      <translation>Keine Antwort weicht ab.</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Übung</translation>
    </message>
    <message>
      <source>Your answer is the expected one.</source>
      <translation>Ihre Antwort ist die erwartete.</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <translation>Nicht ganz.</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>Unterschiede</translation>
    </message>
    <message>
      <source>A sentence counts as it was answered before the expected answer was shown.</source>
      <translation>Ein Satz zählt so, wie er beantwortet war, bevor die erwartete Antwort erschien.</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>Erwartet</translation>
    </message>
    <message>
      <source>The lead's note: {note}</source>
      <translation>Notiz der Projektleitung: {note}</translation>
    </message>
    <message>
      <source>Results of “{name}”</source>
      <translation>Ergebnisse von „{name}“</translation>
    </message>
    <message>
      <source>As expected</source>
      <translation>Wie erwartet</translation>
    </message>
    <message>
      <source>As before</source>
      <translation>Wie zuvor</translation>
    </message>
    <message>
      <source>Earlier answer</source>
      <translation>Frühere Antwort</translation>
    </message>
    <message>
      <source>Only your lead sees it.</source>
      <translation>Nur die Projektleitung sieht es.</translation>
    </message>
    <message>
      <source>Only your lead sees it, once you send your work back.</source>
      <translation>Nur die Projektleitung sieht es, sobald Sie Ihre Arbeit abgeben.</translation>
    </message>
    <message>
      <source>Your question is saved. You can go on working.</source>
      <translation>Ihre Frage ist gespeichert. Sie können weiterarbeiten.</translation>
    </message>
    <message>
      <source>Ask the lead</source>
      <translation>Leitung fragen</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>Fragen</translation>
    </message>
    <message>
      <source>Closing “{name}” freezes its agreement figures, with today's synonyms and pairings, and lets the annotators see each other's answers. It cannot be undone.</source>
      <translation>Der Abschluss von „{name}“ friert die Übereinstimmungswerte mit den heutigen Synonymen und Zuordnungen ein und zeigt den Annotierenden die Antworten der anderen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>The frozen answers are only in the folder in which the round was closed. If that is lost, reopen the round: its figures are then those of today's answers, which may have been changed after people saw each other's.</source>
      <translation>Die eingefrorenen Antworten liegen nur in dem Ordner, in dem die Runde abgeschlossen wurde. Ist er verloren, öffnen Sie die Runde wieder: Ihre Werte beruhen dann auf den heutigen Antworten, die nach dem Blick auf die der anderen geändert sein können.</translation>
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
      <source>Results…</source>
      <translation>Ergebnisse…</translation>
    </message>
    <message>
      <source>Count late work…</source>
      <translation>Nachträge zählen…</translation>
    </message>
    <message>
      <source>Reopen…</source>
      <translation>Wieder öffnen…</translation>
    </message>
    <message>
      <source>Close the round…</source>
      <translation>Runde abschließen…</translation>
    </message>
    <message>
      <source>The whole round…</source>
      <translation>Die ganze Runde…</translation>
    </message>
    <message>
      <source>Practice. It counts in no figure, gold standard or export.</source>
      <translation>Übung. Sie zählt für keine Kennzahl, keinen Goldstandard und keinen Export.</translation>
    </message>
    <message>
      <source>Closing “{name}” lets those who practise see all expected answers.</source>
      <translation>Nach Abschluss von „{name}“ sehen die Übenden alle erwarteten Antworten.</translation>
    </message>
    <message>
      <source>Sentences not judged, or not merged yet: {count}.</source>
      <translation>Nicht beurteilte oder noch nicht eingelesene Sätze: {count}.</translation>
    </message>
    <message>
      <source>Documents sent back and not yet corrected: {count}.</source>
      <translation>Zurückgegebene, noch nicht korrigierte Dokumente: {count}.</translation>
    </message>
    <message>
      <source>Layers and documents in the trash, which will not count: {count}.</source>
      <translation>Ebenen und Dokumente im Papierkorb, die nicht zählen werden: {count}.</translation>
    </message>
    <message>
      <source>Reopen</source>
      <translation>Wieder öffnen</translation>
    </message>
    <message>
      <source>Count them</source>
      <translation>Mitzählen</translation>
    </message>
    <message>
      <source>Closed, but the answers that it froze are not in this folder.</source>
      <translation>Abgeschlossen, aber die eingefrorenen Antworten sind nicht in diesem Ordner.</translation>
    </message>
    <message>
      <source>What {name} has not begun…</source>
      <translation>Was {name} nicht begonnen hat…</translation>
    </message>
    <message>
      <source>Closed. Sentences that came in later and do not count: {count}.</source>
      <translation>Abgeschlossen. Nachgereichte Sätze, die nicht zählen: {count}.</translation>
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
      <source>Version of the guidelines: {number}.</source>
      <translation>Version der Richtlinien: {number}.</translation>
    </message>
    <message>
      <source>Documents moved: {count}</source>
      <translation>Verschobene Dokumente: {count}</translation>
    </message>
    <message>
      <source>Send documents back for correction</source>
      <translation>Dokumente zur Korrektur zurückgeben</translation>
    </message>
    <message>
      <source>Nobody has begun a document yet.</source>
      <translation>Noch niemand hat ein Dokument begonnen.</translation>
    </message>
    <message>
      <source>What should be corrected?</source>
      <translation>Was soll korrigiert werden?</translation>
    </message>
    <message>
      <source>Select the documents in the list.</source>
      <translation>Wählen Sie die Dokumente in der Liste aus.</translation>
    </message>
    <message>
      <source>Documents sent back: {count}</source>
      <translation>Zurückgegebene Dokumente: {count}</translation>
    </message>
    <message>
      <source>All people</source>
      <translation>Alle Personen</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>Zugriff verweigert</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>Kein Speicherplatz mehr frei</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>Das Laufwerk ist schreibgeschützt</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>Ist ein Ordner</translation>
    </message>
    <message>
      <source>Not a directory</source>
      <translation>Ist kein Ordner</translation>
    </message>
    <message>
      <source>File name too long</source>
      <translation>Dateiname zu lang</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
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
      <source>A decision needs at least one label. Take one of the answers.</source>
      <translation>Eine Entscheidung braucht mindestens ein Label. Übernehmen Sie eine der Antworten.</translation>
    </message>
    <message>
      <source>Only the project's lead can adjudicate.</source>
      <translation>Nur die Projektleitung kann adjudizieren.</translation>
    </message>
    <message>
      <source>There is no kind of dispute “{0}”. Choose from: {1}.</source>
      <translation>Es gibt keine Abweichungsart „{0}“. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>“{0}” does not settle “{1}”. Choose: {2}.</source>
      <translation>„{0}“ klärt „{1}“ nicht. Zur Wahl stehen: {2}.</translation>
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
      <source>This would part words that belong to one opinion. Change it first.</source>
      <translation>Das würde Wörter trennen, die zu einer Meinung gehören. Ändern Sie diese zuerst.</translation>
    </message>
    <message>
      <source>{0} runs from {1} to {2}.</source>
      <translation>{0} reicht von {1} bis {2}.</translation>
    </message>
    <message>
      <source>What to give for each opinion</source>
      <translation>Angaben zu jeder Meinung</translation>
    </message>
    <message>
      <source>What to give for each sentence</source>
      <translation>Angaben zu jedem Satz</translation>
    </message>
    <message>
      <source>What to give for the whole document</source>
      <translation>Angaben zum ganzen Dokument</translation>
    </message>
    <message>
      <source>a number from {lowest} to {highest}</source>
      <translation>eine Zahl von {lowest} bis {highest}</translation>
    </message>
    <message>
      <source>required</source>
      <translation>Pflicht</translation>
    </message>
    <message>
      <source>optional</source>
      <translation>optional</translation>
    </message>
    <message>
      <source>“{0}” is in no concept.</source>
      <translation>„{0}“ gehört zu keinem Konzept.</translation>
    </message>
    <message>
      <source>“{0}” depends on “{1}”: give an old and a new value.</source>
      <translation>„{0}“ hängt von „{1}“ ab: Geben Sie einen alten und einen neuen Wert an.</translation>
    </message>
    <message>
      <source>“{0}” is not a label of an opinion: give an old and a new value, and no feature.</source>
      <translation>„{0}“ ist kein Label einer Meinung: Geben Sie einen alten und einen neuen Wert an, aber kein Merkmal.</translation>
    </message>
    <message>
      <source>“{0}” cannot be changed in bulk: “{1}” depends on it.</source>
      <translation>„{0}“ lässt sich nicht gesammelt ändern: „{1}“ hängt davon ab.</translation>
    </message>
    <message>
      <source>An expression is the words in the text, and has no name to change.</source>
      <translation>Ein Ausdruck besteht aus den Wörtern im Text und hat keinen änderbaren Namen.</translation>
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
      <source>There is no bulk change “{0}”.</source>
      <translation>Es gibt keine Sammeländerung „{0}“.</translation>
    </message>
    <message>
      <source>You have no change to undo.</source>
      <translation>Sie haben keine Änderung zum Rückgängigmachen.</translation>
    </message>
    <message>
      <source>This would also change answers that are still hidden from you. Finish your own documents first, or change only your own layer.</source>
      <translation>Das würde auch Antworten ändern, die für Sie noch verborgen sind. Schließen Sie zuerst Ihre eigenen Dokumente ab oder ändern Sie nur Ihre eigene Ebene.</translation>
    </message>
    <message>
      <source>Nobody has annotated yet. To change an analyzer's layer, name it.</source>
      <translation>Noch hat niemand annotiert. Um die Ebene eines Analysators zu ändern, geben Sie sie an.</translation>
    </message>
    <message>
      <source>No annotation has the name “{0}” as its “{1}”.</source>
      <translation>Keine Annotation hat den Namen „{0}“ als „{1}“.</translation>
    </message>
    <message>
      <source>No annotation has the feature “{0}”.</source>
      <translation>Keine Annotation hat das Merkmal „{0}“.</translation>
    </message>
    <message>
      <source>“{0}” has more decimal places than the scale's {1}.</source>
      <translation>„{0}“ hat mehr Dezimalstellen als die Skala ({1}).</translation>
    </message>
    <message>
      <source>“{0}” cannot move: there is no choice “{1}” yet.</source>
      <translation>„{0}“ lässt sich nicht verschieben: Es gibt noch keine Option „{1}“.</translation>
    </message>
    <message>
      <source>it holds a control character</source>
      <translation>es enthält ein Steuerzeichen</translation>
    </message>
    <message>
      <source>the id begins or ends with a space</source>
      <translation>die ID beginnt oder endet mit einem Leerzeichen</translation>
    </message>
    <message>
      <source>the id “{0}” is taken</source>
      <translation>die ID „{0}“ ist vergeben</translation>
    </message>
    <message>
      <source>the id of a flag holds no space, comma or bracket</source>
      <translation>die ID eines Kennzeichens darf kein Leerzeichen, Komma und keine Klammer enthalten</translation>
    </message>
    <message>
      <source>a part is the feature, the expression or the holder</source>
      <translation>ein Teil ist das Merkmal, der Ausdruck oder der Meinungsträger</translation>
    </message>
    <message>
      <source>its level cannot change</source>
      <translation>der Geltungsbereich lässt sich nicht ändern</translation>
    </message>
    <message>
      <source>a key is one character</source>
      <translation>eine Taste ist ein einzelnes Zeichen</translation>
    </message>
    <message>
      <source>the form uses the key “{0}”</source>
      <translation>das Formular nutzt die Taste „{0}“</translation>
    </message>
    <message>
      <source>the key “{0}” belongs to “{1}”</source>
      <translation>die Taste „{0}“ gehört zu „{1}“</translation>
    </message>
    <message>
      <source>the program uses this id for something else</source>
      <translation>das Programm nutzt diese ID für etwas anderes</translation>
    </message>
    <message>
      <source>it has no choices</source>
      <translation>es hat keine Optionen</translation>
    </message>
    <message>
      <source>its type and level cannot change; switch it off and add another</source>
      <translation>Typ und Geltungsbereich lassen sich nicht ändern; schalten Sie es aus und fügen Sie ein neues hinzu</translation>
    </message>
    <message>
      <source>a scale can only grow, since its numbers may be in use; switch some off instead</source>
      <translation>eine Skala kann nur wachsen, da ihre Werte verwendet sein können; schalten Sie stattdessen einzelne aus</translation>
    </message>
    <message>
      <source>its middle divides positive from negative, and cannot move</source>
      <translation>die Mitte trennt positiv von negativ und lässt sich nicht verschieben</translation>
    </message>
    <message>
      <source>This scheme has no opinion slots. Add a field on the sentence instead.</source>
      <translation>Dieses Schema hat keine Slots für Meinungen. Fügen Sie stattdessen ein Feld für den Satz hinzu.</translation>
    </message>
    <message>
      <source>An opinion needs at least one part or field.</source>
      <translation>Eine Meinung braucht mindestens einen Teil oder ein Feld.</translation>
    </message>
    <message>
      <source>Nothing would be left to annotate.</source>
      <translation>Es bliebe nichts zu annotieren.</translation>
    </message>
    <message>
      <source>The scheme cannot be saved: {0}.</source>
      <translation>Das Schema lässt sich nicht speichern: {0}.</translation>
    </message>
    <message>
      <source>“{0}” may be in use. Retire it instead.</source>
      <translation>„{0}“ wird vielleicht verwendet. Schalten Sie es stattdessen aus.</translation>
    </message>
    <message>
      <source>The id is empty.</source>
      <translation>Die ID ist leer.</translation>
    </message>
    <message>
      <source>“{0}” cannot be saved: {1}.</source>
      <translation>„{0}“ lässt sich nicht speichern: {1}.</translation>
    </message>
    <message>
      <source>The scheme has no {0} “{1}”. It has: {2}.</source>
      <translation>Im Schema fehlt {0} „{1}“. Es hat: {2}.</translation>
    </message>
    <message>
      <source>Unknown kind of label “{0}”. Choose from: {1}.</source>
      <translation>Unbekannte Labelart „{0}“. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>the name of a scheme's file ends in .xml</source>
      <translation>der Name einer Schemadatei endet auf .xml</translation>
    </message>
    <message>
      <source>A field is given as a `Field`, a part as a `Part`, the rest as a `Label`.</source>
      <translation>Ein Feld wird als `Field` angegeben, ein Teil als `Part`, der Rest als `Label`.</translation>
    </message>
    <message>
      <source>“{0}” is in the scheme already, and switched off.</source>
      <translation>„{0}“ ist schon im Schema, aber ausgeschaltet.</translation>
    </message>
    <message>
      <source>“{0}” is in the scheme already.</source>
      <translation>„{0}“ ist schon im Schema.</translation>
    </message>
    <message>
      <source>this file exists and is no scheme; choose another name</source>
      <translation>diese Datei existiert und ist kein Schema; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
      <source>The same sentence, labelled in different ways by one layer</source>
      <translation>Derselbe Satz, in einer Ebene unterschiedlich annotiert</translation>
    </message>
    <message>
      <source>A feature that is labelled as unmentioned, but is in the sentence</source>
      <translation>Ein Merkmal, das als ungenannt gilt, aber im Satz steht</translation>
    </message>
    <message>
      <source>A polarity on a feature that is labelled as only listed</source>
      <translation>Eine Polarität bei einem Merkmal, das als nur genannt gilt</translation>
    </message>
    <message>
      <source>A label that depends on a question answered with no</source>
      <translation>Ein Label, das von einer verneinten Frage abhängt</translation>
    </message>
    <message>
      <source>The same opinion twice in one sentence</source>
      <translation>Dieselbe Meinung zweimal in einem Satz</translation>
    </message>
    <message>
      <source>A choice that the scheme no longer offers</source>
      <translation>Eine Option, die das Schema nicht mehr anbietet</translation>
    </message>
    <message>
      <source>Documents that are nearly the same</source>
      <translation>Fast gleiche Dokumente</translation>
    </message>
    <message>
      <source>Likely slips: {count}</source>
      <translation>Mögliche Versehen: {count}</translation>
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
      <source>{0} has no {1} “{2}”.</source>
      <translation>In {0} fehlt {1} „{2}“.</translation>
    </message>
    <message>
      <source>Your own layer cannot go to the trash: you would not see your edits.</source>
      <translation>Ihre eigene Ebene kann nicht in den Papierkorb: Sie würden Ihre Änderungen nicht sehen.</translation>
    </message>
    <message>
      <source>give the name of a new file or folder</source>
      <translation>geben Sie den Namen einer neuen Datei oder eines neuen Ordners an</translation>
    </message>
    <message>
      <source>{0} has no place for vote shares. Choose one of {1}.</source>
      <translation>{0} hat keinen Platz für Stimmenanteile. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>{0} holds one layer. Choose one of {1}.</source>
      <translation>{0} fasst nur eine Ebene. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>The project has no document “{0}”.</source>
      <translation>Das Projekt hat kein Dokument „{0}“.</translation>
    </message>
    <message>
      <source>it says only what the layer “{0}” says, so nothing is added</source>
      <translation>enthält nur, was schon in der Ebene „{0}“ steht; daher wird nichts hinzugefügt</translation>
    </message>
    <message>
      <source>added the part “{0}” to the scheme</source>
      <translation>Teil „{0}“ zum Schema hinzugefügt</translation>
    </message>
    <message>
      <source>added the field “{0}” to the scheme</source>
      <translation>Feld „{0}“ zum Schema hinzugefügt</translation>
    </message>
    <message>
      <source>added the flag “{0}” to the scheme</source>
      <translation>Kennzeichen „{0}“ zum Schema hinzugefügt</translation>
    </message>
    <message>
      <source>added the category “{0}” to the scheme</source>
      <translation>Kategorie „{0}“ zum Schema hinzugefügt</translation>
    </message>
    <message>
      <source>added the kind of word “{0}” to the scheme</source>
      <translation>Worttyp „{0}“ zum Schema hinzugefügt</translation>
    </message>
    <message>
      <source>its labels do not fit the scheme: {0}</source>
      <translation>die Labels passen nicht zum Schema: {0}</translation>
    </message>
    <message>
      <source>added {0} choices to the scheme's field “{1}”: {2}, …</source>
      <translation>{0} Optionen zum Feld „{1}“ des Schemas hinzugefügt: {2}, …</translation>
    </message>
    <message>
      <source>the flag “{0}” has a space in it</source>
      <translation>das Kennzeichen „{0}“ enthält ein Leerzeichen</translation>
    </message>
    <message>
      <source>added the choice “{0}” to the scheme's field “{1}”</source>
      <translation>Option „{0}“ zum Feld „{1}“ des Schemas hinzugefügt</translation>
    </message>
    <message>
      <source>{0}; this belongs in a project with the scheme “{1}”</source>
      <translation>{0}; dies gehört in ein Projekt mit dem Schema „{1}“</translation>
    </message>
    <message>
      <source>a project would take “{0}” in this folder for its own; name a new folder</source>
      <translation>ein Projekt würde „{0}“ in diesem Ordner als eigen ansehen; geben Sie einen neuen Ordner an</translation>
    </message>
    <message>
      <source>there is a project here already</source>
      <translation>hier gibt es schon ein Projekt</translation>
    </message>
    <message>
      <source>this project has the scheme “{0}” already</source>
      <translation>dieses Projekt hat schon das Schema „{0}“</translation>
    </message>
    <message>
      <source>the id “{0}” is in use for another text</source>
      <translation>die ID „{0}“ gehört schon zu einem anderen Text</translation>
    </message>
    <message>
      <source>A word must have between 1 and {0} characters.</source>
      <translation>Ein Wort muss 1 bis {0} Zeichen haben.</translation>
    </message>
    <message>
      <source>The strength of a {0} word is {1}.</source>
      <translation>Die Stärke eines Wortes vom Typ {0} ist {1}.</translation>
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
      <source>“{0}” is not a kind of word. Choose one of: {1}.</source>
      <translation>„{0}“ ist kein Worttyp. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>“{0}” is not a language. Write its name, or a tag such as en or ja.</source>
      <translation>„{0}“ ist keine Sprache. Schreiben Sie ihren Namen oder ein Kürzel wie en oder ja.</translation>
    </message>
    <message>
      <source>a lexicon is written as text; end the name in .tsv or .txt</source>
      <translation>ein Lexikon wird als Text gespeichert; der Name muss auf .tsv oder .txt enden</translation>
    </message>
    <message>
      <source>Polarity cannot be told by “{0}”. Choose from: {1}.</source>
      <translation>Die Polarität lässt sich nicht nach „{0}“ aufteilen. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>Polarity by {0} is a TSV table of the annotators' own words only.</source>
      <translation>Polarität nach {0} ist eine TSV-Tabelle nur mit den Wörtern der Annotierenden.</translation>
    </message>
    <message>
      <source>“{0}” is not understood. Choose from: {1}.</source>
      <translation>„{0}“ ist unverständlich. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>This needs opinions with a polarity, and a feature or a category.</source>
      <translation>Dafür braucht es Meinungen mit Polarität und mit Merkmal oder Kategorie.</translation>
    </message>
    <message>
      <source>“{0}…” is longer than the limit of {1} characters</source>
      <translation>„{0}…“ ist länger als die erlaubten {1} Zeichen</translation>
    </message>
    <message>
      <source>a word list is text or a workbook; unpack this, or save it as one</source>
      <translation>eine Wortliste ist Text oder eine Arbeitsmappe; entpacken Sie die Datei oder speichern Sie sie so</translation>
    </message>
    <message>
      <source>there are no words in this file</source>
      <translation>diese Datei enthält keine Wörter</translation>
    </message>
    <message>
      <source>the list is longer than the limit of {0} lines</source>
      <translation>die Liste ist länger als die erlaubten {0} Zeilen</translation>
    </message>
    <message>
      <source>the language of its words is not clear; choose one (--language)</source>
      <translation>die Sprache der Wörter ist unklar; wählen Sie eine (--language)</translation>
    </message>
    <message>
      <source>This replaces the earlier list of that name.</source>
      <translation>Das ersetzt die frühere Liste dieses Namens.</translation>
    </message>
    <message>
      <source>Read in the encoding {}.</source>
      <translation>In der Kodierung {} gelesen.</translation>
    </message>
    <message>
      <source>Duplicates merged: {}.</source>
      <translation>Duplikate zusammengeführt: {}.</translation>
    </message>
    <message>
      <source>Left out, since they come from this project's annotations: {}.</source>
      <translation>Ausgelassen, da aus den Annotationen dieses Projekts: {}.</translation>
    </message>
    <message>
      <source>Left out as titles, totals or notes: {}.</source>
      <translation>Als Titel, Summen oder Notizen ausgelassen: {}.</translation>
    </message>
    <message>
      <source>Left out for having no polarity: {}.</source>
      <translation>Ausgelassen, da ohne Polarität: {}.</translation>
    </message>
    <message>
      <source>Left out by their label: {}.</source>
      <translation>Wegen ihres Labels ausgelassen: {}.</translation>
    </message>
    <message>
      <source>Columns not read: {}.</source>
      <translation>Nicht gelesene Spalten: {}.</translation>
    </message>
    <message>
      <source>{0}; is this a word list?</source>
      <translation>{0}; ist das eine Wortliste?</translation>
    </message>
    <message>
      <source>The project has no imported list “{0}”.</source>
      <translation>Das Projekt hat keine importierte Liste „{0}“.</translation>
    </message>
    <message>
      <source>“{0}” is in none of the project's lexicons.</source>
      <translation>„{0}“ steht in keinem Lexikon des Projekts.</translation>
    </message>
    <message>
      <source>“{0}” is not a {1} word.</source>
      <translation>„{0}“ ist kein Wort vom Typ {1}.</translation>
    </message>
    <message>
      <source>“{0}” is a word in {1}. Choose a language.</source>
      <translation>„{0}“ ist ein Wort in {1}. Wählen Sie eine Sprache.</translation>
    </message>
    <message>
      <source>Judged sentences</source>
      <translation>Beurteilte Sätze</translation>
    </message>
    <message>
      <source>Work of each layer</source>
      <translation>Arbeit je Ebene</translation>
    </message>
    <message>
      <source>Labelled documents</source>
      <translation>Dokumente mit Label</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>Standardabweichung</translation>
    </message>
    <message>
      <source>Nothing has been annotated yet.</source>
      <translation>Es wurde noch nichts annotiert.</translation>
    </message>
    <message>
      <source>given</source>
      <translation>angegeben</translation>
    </message>
    <message>
      <source>{field}: mean and spread</source>
      <translation>{field}: Mittel und Streuung</translation>
    </message>
    <message>
      <source>A gold standard needs at least two voters, each with a layer of their own.</source>
      <translation>Ein Goldstandard braucht mindestens zwei Abstimmende mit je eigener Ebene.</translation>
    </message>
    <message>
      <source>The {0} gold standard needs the layers of at least two people.</source>
      <translation>Der Goldstandard {0} braucht die Ebenen von mindestens zwei Personen.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Gesamt</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Tokens per sentence</source>
      <translation>Tokens je Satz</translation>
    </message>
    <message>
      <source>Opinions</source>
      <translation>Meinungen</translation>
    </message>
    <message>
      <source>Size of the corpus</source>
      <translation>Umfang des Korpus</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <source>explicit</source>
      <translation>explizit</translation>
    </message>
    <message>
      <source>implicit</source>
      <translation>implizit</translation>
    </message>
    <message>
      <source>Explicit and implicit</source>
      <translation>Explizit und implizit</translation>
    </message>
    <message>
      <source>Each sentence counts once: by its final decision, or else as the average of the layers that judged it.</source>
      <translation>Jeder Satz zählt einmal: mit seiner endgültigen Entscheidung, sonst als Mittel der Ebenen, die ihn beurteilt haben.</translation>
    </message>
    <message>
      <source>For and against</source>
      <translation>Pro und Kontra</translation>
    </message>
    <message>
      <source>Expressions</source>
      <translation>Ausdrücke</translation>
    </message>
    <message>
      <source>Holders</source>
      <translation>Meinungsträger</translation>
    </message>
    <message>
      <source>This fills once some of them have a polarity.</source>
      <translation>Dies füllt sich, sobald einige eine Polarität haben.</translation>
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
      <source>No dated document has a polarity yet.</source>
      <translation>Noch kein datiertes Dokument hat eine Polarität.</translation>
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
      <source>Period</source>
      <translation>Zeitraum</translation>
    </message>
    <message>
      <source>Choose something to score, and a gold standard.</source>
      <translation>Wählen Sie, was evaluiert wird, und einen Goldstandard.</translation>
    </message>
    <message>
      <source>“{0}” cannot be scored against itself. Choose another gold standard.</source>
      <translation>„{0}“ lässt sich nicht gegen sich selbst evaluieren. Wählen Sie einen anderen Goldstandard.</translation>
    </message>
    <message>
      <source>No sentence is judged in both “{0}” and “{1}”.{2}</source>
      <translation>Kein Satz ist sowohl in „{0}“ als auch in „{1}“ beurteilt.{2}</translation>
    </message>
    <message>
      <source>Cross-validation needs at least 2 folds.</source>
      <translation>Die Kreuzvalidierung braucht mindestens 2 Folds.</translation>
    </message>
    <message>
      <source>A sample needs at least 1 sentence.</source>
      <translation>Eine Stichprobe braucht mindestens 1 Satz.</translation>
    </message>
    <message>
      <source>No sentence is judged in “{0}”.</source>
      <translation>In „{0}“ ist kein Satz beurteilt.</translation>
    </message>
    <message>
      <source>Cross-validation needs two different documents judged in “{0}”.</source>
      <translation>Die Kreuzvalidierung braucht zwei verschiedene in „{0}“ beurteilte Dokumente.</translation>
    </message>
    <message>
      <source>“{0}” is a machine layer, and may itself have learned the gold.</source>
      <translation>„{0}“ ist eine maschinelle Ebene und kann den Goldstandard gelernt haben.</translation>
    </message>
    <message>
      <source>Documents: {documents}. Sentences: {sentences}. Judged: {judged}.</source>
      <translation>Dokumente: {documents}. Sätze: {sentences}. Beurteilt: {judged}.</translation>
    </message>
    <message>
      <source>Statistics of {name}</source>
      <translation>Statistik zu {name}</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Umfang</translation>
    </message>
    <message>
      <source>Import texts to see their figures here.</source>
      <translation>Importieren Sie Texte, um hier ihre Zahlen zu sehen.</translation>
    </message>
    <message>
      <source>Tokens are words and punctuation marks.</source>
      <translation>Tokens sind Wörter und Satzzeichen.</translation>
    </message>
    <message>
      <source>The project's scheme has no “{0}”. It has: {1}.</source>
      <translation>Das Schema des Projekts hat kein „{0}“. Es hat: {1}.</translation>
    </message>
    <message>
      <source>The project's scheme has no part “{0}”. It has: {1}.</source>
      <translation>Das Schema des Projekts hat keinen Teil „{0}“. Es hat: {1}.</translation>
    </message>
    <message>
      <source>The range of {0} is empty: {1} is above {2}.</source>
      <translation>Der Bereich von {0} ist leer: {1} liegt über {2}.</translation>
    </message>
    <message>
      <source>“{0}” is not a clear date. Write 2024, 2024-03 or 2024-03-15.</source>
      <translation>„{0}“ ist kein eindeutiges Datum. Schreiben Sie 2024, 2024-03 oder 2024-03-15.</translation>
    </message>
    <message>
      <source>Unknown status “{0}”. Choose from: {1}.</source>
      <translation>Unbekannter Status „{0}“. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>auto answers until you agree to the language model on the Analyzers page. If that is hidden, choose View → Show all pages.</source>
      <translation>auto antwortet, bis Sie dem Sprachmodell auf der Seite „Analysatoren“ zustimmen. Ist sie ausgeblendet, wählen Sie Ansicht → Alle Seiten zeigen.</translation>
    </message>
    <message>
      <source>auto answers in place of the language model. {0}</source>
      <translation>auto antwortet anstelle des Sprachmodells. {0}</translation>
    </message>
    <message>
      <source>The project has no person's or adjudicated layer “{0}”.</source>
      <translation>Das Projekt hat keine persönliche oder entschiedene Ebene „{0}“.</translation>
    </message>
    <message>
      <source>this model learned from “{0}” on the document “{1}”, which is also assigned to you</source>
      <translation>dieses Modell hat von „{0}“ am Dokument „{1}“ gelernt, das auch Ihnen zugewiesen ist</translation>
    </message>
    <message>
      <source>The analyzer did not give one answer for each sentence, in order.</source>
      <translation>Der Analysator hat nicht der Reihe nach eine Antwort je Satz geliefert.</translation>
    </message>
    <message>
      <source>The suggestions cannot go into this layer: {0}.</source>
      <translation>Die Vorschläge können nicht in diese Ebene: {0}.</translation>
    </message>
    <message>
      <source>“{0}” is a person's layer. Choose another name.</source>
      <translation>„{0}“ ist die Ebene einer Person. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>Only the lead can replace the suggestions in “{0}”. Choose another name for yours.</source>
      <translation>Nur die Projektleitung kann die Vorschläge in „{0}“ ersetzen. Wählen Sie für Ihre einen anderen Namen.</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash. Restore it or choose another name.</source>
      <translation>Die Ebene „{0}“ liegt im Papierkorb. Stellen Sie sie wieder her oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>The suggestions would replace “{0}”, which they are to learn from.</source>
      <translation>Die Vorschläge würden „{0}“ ersetzen, woraus sie lernen sollen.</translation>
    </message>
    <message>
      <source>There is no model to save without judged sentences to learn from.</source>
      <translation>Ohne beurteilte Sätze zum Lernen gibt es kein Modell zum Speichern.</translation>
    </message>
    <message>
      <source>its folder does not exist</source>
      <translation>der Ordner existiert nicht</translation>
    </message>
    <message>
      <source>The analyzer's answer for “{0}” is not valid: {1}.</source>
      <translation>Die Antwort des Analysators für „{0}“ ist ungültig: {1}.</translation>
    </message>
    <message>
      <source>this file is not a saved model, and would be lost</source>
      <translation>diese Datei ist kein gespeichertes Modell und ginge verloren</translation>
    </message>
    <message>
      <source>The project uses the model “{0}”. Ask your lead for this file, and choose it on the Analyzers page.</source>
      <translation>Das Projekt nutzt das Modell „{0}“. Bitten Sie die Projektleitung um diese Datei und wählen Sie sie auf der Seite „Analysatoren“.</translation>
    </message>
    <message>
      <source>The project's analyzer, “{0}”, is not installed.</source>
      <translation>Der Analysator des Projekts, „{0}“, ist nicht installiert.</translation>
    </message>
    <message>
      <source>“{0}” is a layer of the kind “{1}”, not a person.</source>
      <translation>„{0}“ ist eine Ebene vom Typ „{1}“, keine Person.</translation>
    </message>
    <message>
      <source>“{0}” is no practice round. Give the practice another name.</source>
      <translation>„{0}“ ist keine Übungsrunde. Geben Sie der Übung einen anderen Namen.</translation>
    </message>
    <message>
      <source>None of these people reads a language of these documents.</source>
      <translation>Keine dieser Personen liest eine Sprache dieser Dokumente.</translation>
    </message>
    <message>
      <source>“{0}” is a practice round. Close it instead, so that whatever its people still save stays practice.</source>
      <translation>„{0}“ ist eine Übungsrunde. Schließen Sie sie stattdessen ab, damit alles, was darin noch gespeichert wird, Übung bleibt.</translation>
    </message>
    <message>
      <source>“{0}” has no documents in the round “{1}”.</source>
      <translation>„{0}“ hat in der Runde „{1}“ keine Dokumente.</translation>
    </message>
    <message>
      <source>Practice needs documents that are in no open round, and that are adjudicated or annotated by you alone.</source>
      <translation>Zum Üben braucht es Dokumente, die in keiner offenen Runde sind und die adjudiziert oder nur von Ihnen annotiert sind.</translation>
    </message>
    <message>
      <source>The round “{0}” is closed, so its assignments cannot change.</source>
      <translation>Die Runde „{0}“ ist abgeschlossen; ihre Zuweisungen lassen sich nicht ändern.</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash. Restore it first.</source>
      <translation>Die Ebene „{0}“ liegt im Papierkorb. Stellen Sie sie zuerst wieder her.</translation>
    </message>
    <message>
      <source>The project has no documents to assign.</source>
      <translation>Das Projekt hat keine Dokumente zum Zuweisen.</translation>
    </message>
    <message>
      <source>Every document is in a round already. Name the documents to assign them again.</source>
      <translation>Jedes Dokument ist schon in einer Runde. Nennen Sie die Dokumente, um sie erneut zuzuweisen.</translation>
    </message>
    <message>
      <source>No documents were given.</source>
      <translation>Es wurden keine Dokumente angegeben.</translation>
    </message>
    <message>
      <source>None of these documents is in {0}, only in {1}.</source>
      <translation>Keines dieser Dokumente ist in {0}, nur in {1}.</translation>
    </message>
    <message>
      <source>“{0}” has “{1}” in the later round “{2}”. Start a new round.</source>
      <translation>„{0}“ hat „{1}“ in der späteren Runde „{2}“. Beginnen Sie eine neue Runde.</translation>
    </message>
    <message>
      <source>The round “{0}” is closed already.</source>
      <translation>Die Runde „{0}“ ist schon abgeschlossen.</translation>
    </message>
    <message>
      <source>Only a closed round whose frozen answers are lost can be opened again.</source>
      <translation>Nur eine abgeschlossene Runde, deren eingefrorene Antworten verloren sind, lässt sich wieder öffnen.</translation>
    </message>
    <message>
      <source>Sentences of this round that have two versions: {0}. Decide between them first, on the Team page or with `annotator conflicts`.</source>
      <translation>Sätze dieser Runde mit zwei Versionen: {0}. Entscheiden Sie zuerst zwischen ihnen, auf der Seite „Team“ oder mit `annotator conflicts`.</translation>
    </message>
    <message>
      <source>Name at least one person.</source>
      <translation>Nennen Sie mindestens eine Person.</translation>
    </message>
    <message>
      <source>“{0}” has languages but is not among the people.</source>
      <translation>„{0}“ hat Sprachen, gehört aber nicht zu den Personen.</translation>
    </message>
    <message>
      <source>Each document cannot go to {0} of {1} people.</source>
      <translation>Ein Dokument kann nicht an {0} von {1} Personen gehen.</translation>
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
      <source>“{0}” cannot be an annotator: {1}.</source>
      <translation>„{0}“ kann nicht annotieren: {1}.</translation>
    </message>
    <message>
      <source>“{0}” is named twice.</source>
      <translation>„{0}“ ist zweimal genannt.</translation>
    </message>
    <message>
      <source>The guidelines have the versions 1 to {0}.</source>
      <translation>Die Richtlinien haben die Versionen 1 bis {0}.</translation>
    </message>
    <message>
      <source>Only the project's lead can do this.</source>
      <translation>Das kann nur die Projektleitung.</translation>
    </message>
    <message>
      <source>The example is empty.</source>
      <translation>Das Beispiel ist leer.</translation>
    </message>
    <message>
      <source>The guidelines have this example already.</source>
      <translation>Die Richtlinien enthalten dieses Beispiel schon.</translation>
    </message>
    <message>
      <source>There is no question or reply “{0}”.</source>
      <translation>Es gibt keine Frage oder Antwort „{0}“.</translation>
    </message>
    <message>
      <source>Give your name first: `annotator name NAME`.</source>
      <translation>Geben Sie zuerst Ihren Namen an: `annotator name NAME`.</translation>
    </message>
    <message>
      <source>“{0}” has no document “{1}”.</source>
      <translation>„{0}“ hat kein Dokument „{1}“.</translation>
    </message>
    <message>
      <source>You have no reply “{0}”.</source>
      <translation>Sie haben keine Antwort „{0}“.</translation>
    </message>
    <message>
      <source>Write a message, of at most 10,000 characters.</source>
      <translation>Schreiben Sie eine Nachricht von höchstens 10.000 Zeichen.</translation>
    </message>
    <message>
      <source>The document “{0}” has no sentence at {1}.</source>
      <translation>Das Dokument „{0}“ hat keinen Satz bei {1}.</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>Beispiel</translation>
    </message>
    <message>
      <source>The round “{0}” is open, so all of its work counts.</source>
      <translation>Die Runde „{0}“ ist offen, daher zählt ihre gesamte Arbeit.</translation>
    </message>
    <message>
      <source>Word lists</source>
      <translation>Wortlisten</translation>
    </message>
    <message>
      <source>New or changed answers</source>
      <translation>Neue oder geänderte Antworten</translation>
    </message>
    <message>
      <source>The lead's decisions</source>
      <translation>Entscheidungen der Leitung</translation>
    </message>
    <message>
      <source>New documents</source>
      <translation>Neue Dokumente</translation>
    </message>
    <message>
      <source>New documents whose id was in use for another text</source>
      <translation>Neue Dokumente, deren ID schon ein anderer Text hatte</translation>
    </message>
    <message>
      <source>Corrected details</source>
      <translation>Korrigierte Angaben</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Runden</translation>
    </message>
    <message>
      <source>Pairings</source>
      <translation>Zuordnungen</translation>
    </message>
    <message>
      <source>Changes to the scheme</source>
      <translation>Änderungen am Schema</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Fragen</translation>
    </message>
    <message>
      <source>Replies</source>
      <translation>Antworten</translation>
    </message>
    <message>
      <source>Replies dealt with</source>
      <translation>Erledigte Antworten</translation>
    </message>
    <message>
      <source>Change of lead</source>
      <translation>Wechsel der Leitung</translation>
    </message>
    <message>
      <source>Renamed layers</source>
      <translation>Umbenannte Ebenen</translation>
    </message>
    <message>
      <source>Documents in or out of the trash</source>
      <translation>Dokumente in den oder aus dem Papierkorb</translation>
    </message>
    <message>
      <source>Layers in or out of the trash</source>
      <translation>Ebenen in den oder aus dem Papierkorb</translation>
    </message>
    <message>
      <source>Choice of analyzer</source>
      <translation>Wahl des Analysators</translation>
    </message>
    <message>
      <source>Sentences with a suggestion</source>
      <translation>Sätze mit einem Vorschlag</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>Themen</translation>
    </message>
    <message>
      <source>This package was left out: {cause}</source>
      <translation>Dieses Paket wurde ausgelassen: {cause}</translation>
    </message>
    <message>
      <source>Sentences changed in two places: {count}. Both versions are kept; decide on the Team page or with `annotator conflicts`.</source>
      <translation>An zwei Orten geänderte Sätze: {count}. Beide Versionen bleiben erhalten; entscheiden Sie auf der Seite „Team“ oder mit `annotator conflicts`.</translation>
    </message>
    <message>
      <source>Sentences that came in after the round “{name}” was closed: {count}. Its figures leave them out. If they were judged blind, choose “Count late work” on the Team page or run `annotator round admit`.</source>
      <translation>Nach Abschluss der Runde „{name}“ eingegangene Sätze: {count}. Sie zählen nicht für deren Werte. Wurden sie blind beurteilt, wählen Sie auf der Seite „Team“ „Nachträge zählen“ oder führen Sie `annotator round admit` aus.</translation>
    </message>
    <message>
      <source>Work came for what is in the trash: {names}. It shows once you restore that.</source>
      <translation>Es kam Arbeit zu etwas im Papierkorb: {names}. Sie erscheint, sobald Sie es wiederherstellen.</translation>
    </message>
    <message>
      <source>Changes to rounds or other settings of the lead's that were not made in this folder, and were left out: {count}. Is this the folder that you sent the package from?</source>
      <translation>Ausgelassene Änderungen an Runden oder anderen Einstellungen der Leitung, die nicht in diesem Ordner gemacht wurden: {count}. Haben Sie das Paket aus diesem Ordner verschickt?</translation>
    </message>
    <message>
      <source>No package was given.</source>
      <translation>Es wurde kein Paket angegeben.</translation>
    </message>
    <message>
      <source>this package is from another project (“{0}”, {1}), not from “{2}” ({3})</source>
      <translation>dieses Paket stammt aus einem anderen Projekt („{0}“, {1}), nicht aus „{2}“ ({3})</translation>
    </message>
    <message>
      <source>its annotator: {0}</source>
      <translation>seine Person: {0}</translation>
    </message>
    <message>
      <source>its scheme: {0}</source>
      <translation>sein Schema: {0}</translation>
    </message>
    <message>
      <source>it holds two documents with one id</source>
      <translation>es enthält zwei Dokumente mit derselben ID</translation>
    </message>
    <message>
      <source>document “{0}”: {1}</source>
      <translation>Dokument „{0}“: {1}</translation>
    </message>
    <message>
      <source>{0}: a package for “{1}” cannot hold this layer</source>
      <translation>{0}: ein Paket für „{1}“ darf diese Ebene nicht enthalten</translation>
    </message>
    <message>
      <source>{0}: the text is not in the package</source>
      <translation>{0}: der Text ist nicht im Paket</translation>
    </message>
    <message>
      <source>document “{0}”, layer “{1}”</source>
      <translation>Dokument „{0}“, Ebene „{1}“</translation>
    </message>
    <message>
      <source>a package cannot hold the frozen answers of a round</source>
      <translation>ein Paket darf die eingefrorenen Antworten einer Runde nicht enthalten</translation>
    </message>
    <message>
      <source>the {0} setting “{1}” is damaged: {2}</source>
      <translation>die Einstellung „{1}“ ({0}) ist beschädigt: {2}</translation>
    </message>
    <message>
      <source>this is a folder, not a package</source>
      <translation>dies ist ein Ordner, kein Paket</translation>
    </message>
    <message>
      <source>{0} does not belong in a package</source>
      <translation>{0} gehört nicht in ein Paket</translation>
    </message>
    <message>
      <source>not a package, or a damaged one: it holds no {0}</source>
      <translation>kein Paket, oder ein beschädigtes: {0} fehlt darin</translation>
    </message>
    <message>
      <source>not a package, or a damaged one: {0}</source>
      <translation>kein Paket, oder ein beschädigtes: {0}</translation>
    </message>
    <message>
      <source>The project's people: {0}.</source>
      <translation>Die Personen des Projekts: {0}.</translation>
    </message>
    <message>
      <source>Assign documents first.</source>
      <translation>Weisen Sie zuerst Dokumente zu.</translation>
    </message>
    <message>
      <source>this would pass for a project file; end it in {0}</source>
      <translation>dies würde als Projektdatei gelten; der Name muss auf {0} enden</translation>
    </message>
    <message>
      <source>You work here as “{0}”, and can pack only your own work. `annotator name NAME` sets your name.</source>
      <translation>Sie arbeiten hier als „{0}“ und können nur Ihre eigene Arbeit packen. `annotator name NAME` legt Ihren Namen fest.</translation>
    </message>
    <message>
      <source>“{0}” is not a person's layer.</source>
      <translation>„{0}“ ist nicht die Ebene einer Person.</translation>
    </message>
    <message>
      <source>“{0}” has no documents and no annotations. {1}</source>
      <translation>„{0}“ hat keine Dokumente und keine Annotationen. {1}</translation>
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
      <source>Only the lead, “{0}”, can hand the role over.</source>
      <translation>Nur die Projektleitung, „{0}“, kann die Rolle übergeben.</translation>
    </message>
    <message>
      <source>“{0}” is not a person here. Its people: {1}.</source>
      <translation>„{0}“ ist hier keine Person. Die Personen sind: {1}.</translation>
    </message>
    <message>
      <source>“{0}” has this name already.</source>
      <translation>„{0}“ hat diesen Namen schon.</translation>
    </message>
    <message>
      <source>A name cannot hold a comma, which separates the names in an assignment.</source>
      <translation>Ein Name darf kein Komma enthalten, da es in Zuweisungen die Namen trennt.</translation>
    </message>
    <message>
      <source>“{0}” and “{1}” share documents in the round “{2}”, so they are two people.</source>
      <translation>„{0}“ und „{1}“ teilen Dokumente in der Runde „{2}“, sind also zwei Personen.</translation>
    </message>
    <message>
      <source>The role can be claimed only in the whole project, not in a copy.</source>
      <translation>Die Rolle lässt sich nur im ganzen Projekt übernehmen, nicht in einer Kopie.</translation>
    </message>
    <message>
      <source>“{0}” is neither a practice round nor one that began its documents blank again.</source>
      <translation>„{0}“ ist weder eine Übungsrunde noch eine, in der die Dokumente wieder leer begannen.</translation>
    </message>
    <message>
      <source>Some answers were given in a round that this folder lacks, so no figure can be trusted. Wait until the folder has been synced, or restore its “changes” folder.</source>
      <translation>Einige Antworten stammen aus einer Runde, die in diesem Ordner fehlt; daher ist kein Wert verlässlich. Warten Sie, bis der Ordner synchronisiert ist, oder stellen Sie seinen Ordner „changes“ wieder her.</translation>
    </message>
    <message>
      <source>Documents of the round “{0}” that are not in this folder: {1}. Wait until it has been synced, or merge everyone's packages.</source>
      <translation>Dokumente der Runde „{0}“, die in diesem Ordner fehlen: {1}. Warten Sie, bis er synchronisiert ist, oder lesen Sie alle Pakete ein.</translation>
    </message>
    <message>
      <source>The round “{0}” is closed, but the answers that it froze are not in this folder, so there is no figure for it. Only the lead's folder has them. If that is lost, the lead can reopen the round and use today's answers.</source>
      <translation>Die Runde „{0}“ ist abgeschlossen, aber ihre eingefrorenen Antworten sind nicht in diesem Ordner; daher gibt es keine Werte. Nur der Ordner der Projektleitung hat sie. Ist er verloren, kann die Leitung die Runde wieder öffnen und die heutigen Antworten nutzen.</translation>
    </message>
    <message>
      <source>Its rounds: {0}.</source>
      <translation>Seine Runden: {0}.</translation>
    </message>
    <message>
      <source>It has no rounds yet.</source>
      <translation>Es hat noch keine Runden.</translation>
    </message>
    <message>
      <source>The project has no round “{0}”. {1}</source>
      <translation>Das Projekt hat keine Runde „{0}“. {1}</translation>
    </message>
    <message>
      <source>“{0}” is a practice round. `annotator round results` has its scores.</source>
      <translation>„{0}“ ist eine Übungsrunde. `annotator round results` zeigt ihre Ergebnisse.</translation>
    </message>
    <message>
      <source>Install Opinion Annotator from the download that your lead sent you. On Windows, double-click it. On a Mac or Linux, unpack it and start Opinion Annotator once.</source>
      <translation>Installieren Sie Opinion Annotator aus dem Download, den Ihnen die Projektleitung geschickt hat. Unter Windows doppelklicken Sie darauf. Auf einem Mac oder unter Linux entpacken Sie ihn und starten Opinion Annotator einmal.</translation>
    </message>
    <message>
      <source>The program is not signed, so your computer warns you the first time. On Windows, choose “More info” and “Run anyway”. On a Mac, close the warning and choose “Open Anyway” in System Settings, under Privacy &amp; Security.</source>
      <translation>Das Programm ist nicht signiert; daher warnt Ihr Computer beim ersten Mal. Wählen Sie unter Windows „Weitere Informationen“ und „Trotzdem ausführen“. Schließen Sie auf einem Mac die Warnung und wählen Sie in den Systemeinstellungen unter „Datenschutz &amp; Sicherheit“ die Option „Dennoch öffnen“.</translation>
    </message>
    <message>
      <source>Double-click your .opinions file and annotate; every edit is saved at once. At the end, choose “Send my work back” and send the new file to your lead.</source>
      <translation>Doppelklicken Sie auf Ihre .opinions-Datei und annotieren Sie; jede Änderung wird sofort gespeichert. Wählen Sie am Ende „Meine Arbeit abgeben“ und schicken Sie die neue Datei an die Projektleitung.</translation>
    </message>
    <message>
      <source>How to start</source>
      <translation>Erste Schritte</translation>
    </message>
    <message>
      <source>“{0}” is no column of a word list. Choose from: {1}.</source>
      <translation>„{0}“ ist keine Spalte einer Wortliste. Zur Wahl stehen: {1}.</translation>
    </message>
    <message>
      <source>there is no column “{0}”; it has: {1}</source>
      <translation>es gibt keine Spalte „{0}“; vorhanden sind: {1}</translation>
    </message>
    <message>
      <source>A VADER lexicon has one language. Choose one of: {0}.</source>
      <translation>Ein VADER-Lexikon hat nur eine Sprache. Zur Wahl stehen: {0}.</translation>
    </message>
    <message>
      <source>a word holds several columns; save it with one separator</source>
      <translation>ein Wort enthält mehrere Spalten; speichern Sie die Datei mit nur einem Trennzeichen</translation>
    </message>
    <message>
      <source>a cue needs a feature in a column “feature”</source>
      <translation>ein Hinweiswort braucht ein Merkmal in einer Spalte „feature“</translation>
    </message>
    <message>
      <source>the kind of its words is not clear; if they are all of one, name it (--kind)</source>
      <translation>der Typ der Wörter ist unklar; haben alle denselben, geben Sie ihn an (--kind)</translation>
    </message>
    <message>
      <source>“{0}” is not an entry in {1}'s format</source>
      <translation>„{0}“ ist kein Eintrag im Format von {1}</translation>
    </message>
    <message>
      <source>“{0}” is not a kind of word; give it one, or none to leave its rows out (--label LABEL=KIND)</source>
      <translation>„{0}“ ist kein Worttyp; weisen Sie einen zu, oder none, um die Zeilen auszulassen (--label LABEL=KIND)</translation>
    </message>
    <message>
      <source>say what the codes “{0}” stand for (--label CODE=KIND)</source>
      <translation>geben Sie an, wofür die Codes „{0}“ stehen (--label CODE=KIND)</translation>
    </message>
    <message>
      <source>its numbers are never negative; if they rate from bad to good, say which one is neutral (--neutral)</source>
      <translation>die Zahlen sind nie negativ; reichen sie von schlecht bis gut, geben Sie an, welche neutral ist (--neutral)</translation>
    </message>
    <message>
      <source>fill in a column of polarities, or name it (--column kind=…)</source>
      <translation>füllen Sie eine Spalte mit Polaritäten aus oder geben Sie sie an (--column kind=…)</translation>
    </message>
    <message>
      <source>if they are all of one, name it (--kind)</source>
      <translation>haben alle denselben, geben Sie ihn an (--kind)</translation>
    </message>
    <message>
      <source>the kind of its words is not clear; {0}</source>
      <translation>der Typ der Wörter ist unklar; {0}</translation>
    </message>
    <message>
      <source>it is not clear which column holds the words, if any does (--column word=…)</source>
      <translation>es ist unklar, ob und welche Spalte die Wörter enthält (--column word=…)</translation>
    </message>
    <message>
      <source>“{0}” is not a number</source>
      <translation>„{0}“ ist keine Zahl</translation>
    </message>
    <message>
      <source>“{0}” is not a language's name or tag</source>
      <translation>„{0}“ ist weder Name noch Kürzel einer Sprache</translation>
    </message>
    <message>
      <source>“{0}” is not a number, nor yes or no</source>
      <translation>„{0}“ ist weder eine Zahl noch ja oder nein</translation>
    </message>
    <message>
      <source>“{0}” is not a value of {1}. {2}</source>
      <translation>„{0}“ ist kein Wert von {1}. {2}</translation>
    </message>
    <message>
      <source>unknown {0} “{1}”</source>
      <translation>unbekannt: {0} „{1}“</translation>
    </message>
    <message>
      <source>the {0} {1} is not {2}between {3} and {4}</source>
      <translation>{0} {1} ist nicht {2}zwischen {3} und {4}</translation>
    </message>
    <message>
      <source>“{0}” takes a list of choices, not “{1}”</source>
      <translation>„{0}“ verlangt eine Liste von Optionen, nicht „{1}“</translation>
    </message>
    <message>
      <source>a whole number </source>
      <translation>eine ganze Zahl </translation>
    </message>
    <message>
      <source>the scheme “{0}” has no opinion slots</source>
      <translation>das Schema „{0}“ hat keine Slots für Meinungen</translation>
    </message>
    <message>
      <source>the scheme “{0}” has no holders</source>
      <translation>das Schema „{0}“ hat keine Meinungsträger</translation>
    </message>
    <message>
      <source>unknown kind of word “{0}”</source>
      <translation>unbekannter Worttyp „{0}“</translation>
    </message>
    <message>
      <source>unknown origin “{0}”</source>
      <translation>unbekannte Herkunft „{0}“</translation>
    </message>
    <message>
      <source>the scheme “{0}” has no {1} field “{2}”</source>
      <translation>das Schema „{0}“ hat kein Feld „{2}“ für {1}</translation>
    </message>
    <message>
      <source>the layer “{0}” has labels on the document, but is not among its layers</source>
      <translation>die Ebene „{0}“ hat Labels am Dokument, gehört aber nicht zu dessen Ebenen</translation>
    </message>
    <message>
      <source>layer “{0}”: {1}</source>
      <translation>Ebene „{0}“: {1}</translation>
    </message>
    <message>
      <source>a whole document takes only fields</source>
      <translation>ein ganzes Dokument kann nur Felder haben</translation>
    </message>
    <message>
      <source>the span of “{0}” is not that of its pieces</source>
      <translation>die Spanne von „{0}“ entspricht nicht ihren Stücken</translation>
    </message>
    <message>
      <source>the field “{0}”: {1}</source>
      <translation>das Feld „{0}“: {1}</translation>
    </message>
    <message>
      <source>the part “{0}” belongs to an opinion, not a sentence</source>
      <translation>der Teil „{0}“ gehört zu einer Meinung, nicht zu einem Satz</translation>
    </message>
    <message>
      <source>the {0} “{1}” is there twice</source>
      <translation>{0} „{1}“ kommt zweimal vor</translation>
    </message>
    <message>
      <source>the key “{0}” sets {1} to “{2}”, which no opinion can have</source>
      <translation>die Taste „{0}“ setzt {1} auf „{2}“, was keine Meinung haben kann</translation>
    </message>
    <message>
      <source>a field with this id is {0}; give another kind another id</source>
      <translation>ein Feld mit dieser ID ist {0}; geben Sie einem anderen Typ eine andere ID</translation>
    </message>
    <message>
      <source>only a field of the type “choice” or “several” has choices</source>
      <translation>nur ein Feld vom Typ „choice“ oder „several“ hat Optionen</translation>
    </message>
    <message>
      <source>the id of a flag holds no space</source>
      <translation>die ID eines Kennzeichens darf kein Leerzeichen enthalten</translation>
    </message>
    <message>
      <source>a scale runs from a lower number to a higher one, with 0 to 6 decimal places</source>
      <translation>eine Skala reicht von einer kleineren zu einer größeren Zahl, mit 0 bis 6 Dezimalstellen</translation>
    </message>
    <message>
      <source>its default “{0}” is not one of its values</source>
      <translation>die Vorgabe „{0}“ ist keiner der Werte</translation>
    </message>
    <message>
      <source>it requires “{0}”, which is no yes-or-no field on the {1}</source>
      <translation>es setzt „{0}“ voraus, das kein Ja-Nein-Feld für {1} ist</translation>
    </message>
    <message>
      <source>a scale of whole numbers</source>
      <translation>eine Skala ganzer Zahlen</translation>
    </message>
    <message>
      <source>of the type “{0}”</source>
      <translation>vom Typ „{0}“</translation>
    </message>
    <message>
      <source>the {0} is empty</source>
      <translation>{0} ist leer</translation>
    </message>
    <message>
      <source>the {0} is longer than the limit of {1} characters</source>
      <translation>{0} ist länger als die erlaubten {1} Zeichen</translation>
    </message>
    <message>
      <source>the {0} {1} holds a control character</source>
      <translation>{0} {1} enthält ein Steuerzeichen</translation>
    </message>
    <message>
      <source>the name “{0}” is kept for the gold standard</source>
      <translation>der Name „{0}“ ist dem Goldstandard vorbehalten</translation>
    </message>
    <message>
      <source>Its layers are {0}.</source>
      <translation>Seine Ebenen sind {0}.</translation>
    </message>
    <message>
      <source>It has no layers yet.</source>
      <translation>Es hat noch keine Ebenen.</translation>
    </message>
    <message>
      <source>the sentence {0} overlaps or precedes the one before it</source>
      <translation>der Satz {0} überlappt den vorigen oder liegt vor ihm</translation>
    </message>
    <message>
      <source>the span {0} lies outside the text, which has {1} characters</source>
      <translation>die Spanne {0} liegt außerhalb des Textes, der {1} Zeichen hat</translation>
    </message>
    <message>
      <source>the span {0} is empty or reversed</source>
      <translation>die Spanne {0} ist leer oder verkehrt herum</translation>
    </message>
    <message>
      <source>The project has no layer “{0}”. {1}</source>
      <translation>Das Projekt hat keine Ebene „{0}“. {1}</translation>
    </message>
    <message>
      <source>This cannot be done: {0}.</source>
      <translation>Das ist nicht möglich: {0}.</translation>
    </message>
    <message>
      <source>This name cannot be used: {0}.</source>
      <translation>Dieser Name ist nicht verwendbar: {0}.</translation>
    </message>
    <message>
      <source>Inter-annotator agreement</source>
      <translation>Inter-Annotator-Übereinstimmung</translation>
    </message>
    <message>
      <source>Work in a closed round counts as it was when the round was closed. It is measured by this release's rules, so an earlier release may have given other figures.</source>
      <translation>Arbeit in einer abgeschlossenen Runde zählt mit dem Stand beim Abschluss. Gemessen wird nach den Regeln dieser Programmversion; eine frühere kann andere Werte ergeben haben.</translation>
    </message>
    <message>
      <source>These are not the frozen figures: synonyms and pairings from after the closing apply.</source>
      <translation>Dies sind nicht die eingefrorenen Werte: Es gelten auch Synonyme und Zuordnungen aus der Zeit nach dem Abschluss.</translation>
    </message>
    <message>
      <source>Where a round was repeated, only the new answers count. Choose the earlier round to see its figures.</source>
      <translation>Wurde eine Runde wiederholt, zählen nur die neuen Antworten. Wählen Sie die frühere Runde, um deren Werte zu sehen.</translation>
    </message>
    <message>
      <source>Other annotators' answers stay hidden from you until the round is closed. The lead sees them after finishing the document.</source>
      <translation>Die Antworten der anderen bleiben für Sie verborgen, bis die Runde abgeschlossen ist. Die Projektleitung sieht sie, wenn sie das Dokument selbst fertig hat.</translation>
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
      <source>Each pair is compared on the sentences that both judged.</source>
      <translation>Jedes Paar wird an den Sätzen verglichen, die beide beurteilt haben.</translation>
    </message>
    <message>
      <source>Each person with all the others</source>
      <translation>Jede Person mit allen anderen</translation>
    </message>
    <message>
      <source>Someone whose row is lower than the rest reads the guidelines differently.</source>
      <translation>Wessen Zeile niedriger liegt als die übrigen, versteht die Richtlinien anders.</translation>
    </message>
    <message>
      <source>Each person with themselves</source>
      <translation>Jede Person mit sich selbst</translation>
    </message>
    <message>
      <source>On texts that they judged twice: in a repeated round, or under two ids. People rarely agree with others more than with themselves.</source>
      <translation>An zweimal beurteilten Texten: in einer wiederholten Runde oder unter zwei IDs. Selten stimmt jemand mit anderen mehr überein als mit sich selbst.</translation>
    </message>
    <message>
      <source>Breakdowns</source>
      <translation>Aufschlüsselung</translation>
    </message>
    <message>
      <source>The {shown} of {count} pairs that share the most sentences.</source>
      <translation>Die {shown} von {count} Paaren mit den meisten gemeinsamen Sätzen.</translation>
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
      <source>Brackets hold 95% intervals.</source>
      <translation>In Klammern stehen 95-%-Intervalle.</translation>
    </message>
    <message>
      <source>(others)</source>
      <translation>(übrige)</translation>
    </message>
    <message>
      <source>We measured agreement between {people} annotators on the {sentences} sentences, from {documents} documents, that at least two of them had judged without automatic suggestions.</source>
      <translation>Wir maßen die Übereinstimmung zwischen {people} Annotierenden an den {sentences} Sätzen aus {documents} Dokumenten, die mindestens zwei von ihnen ohne automatische Vorschläge beurteilt hatten.</translation>
    </message>
    <message>
      <source>reliable</source>
      <translation>zuverlässig</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Kennzahl</translation>
    </message>
    <message>
      <source>Value [95% interval]</source>
      <translation>Wert [95-%-Intervall]</translation>
    </message>
    <message>
      <source>What it says</source>
      <translation>Was es besagt</translation>
    </message>
    <message>
      <source>Figures to cite</source>
      <translation>Zitierbare Werte</translation>
    </message>
    <message>
      <source>We measured agreement between {people} annotators on the {documents} documents that at least two of them had labelled without automatic suggestions.</source>
      <translation>Wir maßen die Übereinstimmung zwischen {people} Annotierenden an den {documents} Dokumenten, die mindestens zwei von ihnen ohne automatische Vorschläge annotiert hatten.</translation>
    </message>
    <message>
      <source>{share} of what one person marked, another marked in just the same way.</source>
      <translation>{share} dessen, was eine Person markierte, markierte eine andere genauso.</translation>
    </message>
    <message>
      <source>{share} of one person's opinions match another's in all of: {parts}.</source>
      <translation>{share} der Meinungen einer Person gleichen denen einer anderen in allem: {parts}.</translation>
    </message>
    <message>
      <source>{share} of the answers are the same, but chance would give many: one is very common.</source>
      <translation>{share} der Antworten sind gleich, aber viele wären es schon zufällig: Eine ist sehr häufig.</translation>
    </message>
    <message>
      <source>too low to rely on</source>
      <translation>zu niedrig, um sich darauf zu verlassen</translation>
    </message>
    <message>
      <source>it takes more documents to tell</source>
      <translation>für eine Aussage braucht es mehr Dokumente</translation>
    </message>
    <message>
      <source>good enough for tentative conclusions</source>
      <translation>ausreichend für vorläufige Schlüsse</translation>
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
      <source>Agreement on {sentences} sentences in {documents} documents, with 95% intervals.</source>
      <translation>Übereinstimmung bei {sentences} Sätzen in {documents} Dokumenten, mit 95-%-Intervallen.</translation>
    </message>
    <message>
      <source>Spans, and opinions as tuples of their parts and labels, were compared by F1, pooled over all pairs of annotators; only the same boundaries counted as a match.</source>
      <translation>Spannen sowie Meinungen als Tupel ihrer Teile und Labels wurden mit F1 verglichen, gepoolt über alle Paare von Annotierenden; nur gleiche Grenzen galten als Treffer.</translation>
    </message>
    <message>
      <source>Holders of the same name matched, whichever mention had been marked.</source>
      <translation>Meinungsträger gleichen Namens galten als gleich, egal welche Erwähnung markiert war.</translation>
    </message>
    <message>
      <source>Labels were compared by Krippendorff's alpha.</source>
      <translation>Labels wurden mit Krippendorffs Alpha verglichen.</translation>
    </message>
    <message>
      <source>The labels of opinions were compared where annotators had found the same feature, also in other words or with overlapping boundaries (Schulz et al., 2010).</source>
      <translation>Die Labels von Meinungen wurden verglichen, wo Annotierende dasselbe Merkmal gefunden hatten, auch in anderen Worten oder mit überlappenden Grenzen (Schulz et al., 2010).</translation>
    </message>
    <message>
      <source>Everyone always gave the same answer.</source>
      <translation>Alle gaben immer dieselbe Antwort.</translation>
    </message>
    <message>
      <source>No two answers could be compared. See “Left out” under Terms.</source>
      <translation>Keine zwei Antworten waren vergleichbar. Siehe „Ausgelassen“ unter „Begriffe“.</translation>
    </message>
    <message>
      <source>On the opinions that several people found: {verdict}.</source>
      <translation>Bei Meinungen, die mehrere fanden: {verdict}.</translation>
    </message>
    <message>
      <source>On sentences: {verdict}.</source>
      <translation>Bei Sätzen: {verdict}.</translation>
    </message>
    <message>
      <source>On whole documents: {verdict}.</source>
      <translation>Bei ganzen Dokumenten: {verdict}.</translation>
    </message>
    <message>
      <source>Agreement on {documents} documents, with 95% intervals.</source>
      <translation>Übereinstimmung bei {documents} Dokumenten, mit 95-%-Intervallen.</translation>
    </message>
    <message>
      <source>The results, with 95% intervals from a jackknife over documents: {figures}.</source>
      <translation>Die Ergebnisse, mit 95-%-Intervallen aus einem Jackknife über Dokumente: {figures}.</translation>
    </message>
    <message>
      <source>They were computed with Opinion Annotator {release}.</source>
      <translation>Sie wurden mit Opinion Annotator {release} berechnet.</translation>
    </message>
    <message>
      <source>They differ on “{sentence}”</source>
      <translation>Sie weichen ab bei „{sentence}“</translation>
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
      <source>Shares of the opinions given with suggestions, or of the sentences in a scheme without opinions. The curve follows each annotator's work in the order in which it was done: it rises if the analyzer learns, and also if the annotator grows less critical.</source>
      <translation>Anteile der mit Vorschlägen annotierten Meinungen, oder der Sätze bei einem Schema ohne Meinungen. Die Kurve folgt der Arbeit jeder Person in zeitlicher Reihenfolge: Sie steigt, wenn der Analysator lernt, aber auch, wenn die Person unkritischer wird.</translation>
    </message>
    <message>
      <source>Learning curve: answers accepted, by share of the work done</source>
      <translation>Lernkurve: angenommene Antworten nach Anteil der erledigten Arbeit</translation>
    </message>
    <message>
      <source>Acceptance</source>
      <translation>Annahmequote</translation>
    </message>
    <message>
      <source>{label} differs</source>
      <translation>{label} weicht ab</translation>
    </message>
    <message>
      <source>Layers: {layers}. Sentences compared: {sentences}. Documents: {documents}.</source>
      <translation>Ebenen: {layers}. Verglichene Sätze: {sentences}. Dokumente: {documents}.</translation>
    </message>
    <message>
      <source>1 is perfect agreement. For alpha, 0 is what chance would give. Brackets hold 95% intervals. The n differ because each figure counts its own items: F1 the different spans or opinions of each pair of people, added up, and alpha the sentences, documents or paired opinions to which at least two people gave that label.</source>
      <translation>1 ist völlige Übereinstimmung. Bei Alpha ist 0 das, was der Zufall ergäbe. In Klammern stehen 95-%-Intervalle. Die n unterscheiden sich, weil jeder Wert seine eigenen Einheiten zählt: F1 die verschiedenen Textstellen oder Meinungen jedes Personenpaars, zusammengezählt, und Alpha die Sätze, Dokumente oder gepaarten Meinungen, denen mindestens zwei Personen dieses Label gaben.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Überblick</translation>
    </message>
    <message>
      <source>Exact F1</source>
      <translation>Exaktes F1</translation>
    </message>
    <message>
      <source>Token kappa (credits overlap)</source>
      <translation>Token-Kappa (wertet Überlappung)</translation>
    </message>
    <message>
      <source>Unitizing alpha (credits overlap)</source>
      <translation>Unitizing-Alpha (wertet Überlappung)</translation>
    </message>
    <message>
      <source>Triplet, quad</source>
      <translation>Tripel, Quadrupel</translation>
    </message>
    <message>
      <source>Has an opinion</source>
      <translation>Enthält eine Meinung</translation>
    </message>
    <message>
      <source>Paired opinions</source>
      <translation>Gepaarte Meinungen</translation>
    </message>
    <message>
      <source>Krippendorff's alpha</source>
      <translation>Krippendorffs Alpha</translation>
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
      <source>Gwet's AC1</source>
      <translation>Gwets AC1</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>Korrelation</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95-%-Intervall</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>Ausgelassen</translation>
    </message>
    <message>
      <source>One annotator's or analyzer's work.</source>
      <translation>Die Arbeit einer Person oder eines Analysators.</translation>
    </message>
    <message>
      <source>Of what one person marked, the share that another marked with the same boundaries. A typed name counts by its letters. It takes no account of chance.</source>
      <translation>Der Anteil der Markierungen einer Person, die eine andere mit denselben Grenzen markierte. Ein eingegebener Name zählt nach seinen Buchstaben. Der Zufall wird nicht berücksichtigt.</translation>
    </message>
    <message>
      <source>Agreement beyond chance on whether each word or punctuation mark is marked. Its n counts those.</source>
      <translation>Überzufällige Übereinstimmung darin, ob jedes Wort oder Satzzeichen markiert ist. Das n zählt diese.</translation>
    </message>
    <message>
      <source>Krippendorff's agreement beyond chance on stretches of text: the further apart the boundaries, the lower. Its n counts both people's stretches. Very long stretches can raise it, so read it beside the exact F1.</source>
      <translation>Krippendorffs überzufällige Übereinstimmung bei Textstrecken: je weiter die Grenzen auseinander, desto niedriger. Das n zählt die Strecken beider Personen. Sehr lange Strecken können den Wert heben; lesen Sie ihn daher neben dem exakten F1.</translation>
    </message>
    <message>
      <source>An opinion's feature, expression and polarity; in a quad, also its category. ∅ is a part that is absent, such as the feature in “Never again!”.</source>
      <translation>Merkmal, Ausdruck und Polarität einer Meinung; im Quadrupel auch ihre Kategorie. ∅ ist ein fehlender Teil, etwa das Merkmal in „Nie wieder!“.</translation>
    </message>
    <message>
      <source>Whether someone found any opinion in a sentence.</source>
      <translation>Ob jemand in einem Satz überhaupt eine Meinung fand.</translation>
    </message>
    <message>
      <source>Different people's opinions on the same feature, also in other words or with overlapping boundaries. Only these have labels to compare.</source>
      <translation>Meinungen verschiedener Personen zum selben Merkmal, auch in anderen Worten oder mit überlappenden Grenzen. Nur sie haben vergleichbare Labels.</translation>
    </message>
    <message>
      <source>Agreement beyond chance among any number of people. From 0.80 it is usually called reliable, and from 0.67 good for tentative conclusions. On a scale, near misses earn credit: by rank in ordinal alpha, by distance in interval alpha.</source>
      <translation>Überzufällige Übereinstimmung beliebig vieler Personen. Ab 0.80 gilt sie meist als zuverlässig, ab 0.67 als ausreichend für vorläufige Schlüsse. Auf einer Skala zählen nahe Werte teilweise: beim ordinalen Alpha nach Rang, beim Intervall-Alpha nach Abstand.</translation>
    </message>
    <message>
      <source>Agreement beyond chance between two people. On a scale it has linear weights.</source>
      <translation>Überzufällige Übereinstimmung zweier Personen. Auf einer Skala linear gewichtet.</translation>
    </message>
    <message>
      <source>Like Cohen's, for any number of people. No weights.</source>
      <translation>Wie Cohens Kappa, für beliebig viele Personen. Ungewichtet.</translation>
    </message>
    <message>
      <source>Like kappa, but it stays high for a rare yes, since a shared no counts in full.</source>
      <translation>Wie Kappa, bleibt aber bei seltenem Ja hoch, da ein gemeinsames Nein voll zählt.</translation>
    </message>
    <message>
      <source>Pearson's r: whether two people's ratings rise together, even if one rates higher.</source>
      <translation>Pearsons r: ob die Bewertungen zweier Personen gemeinsam steigen, auch wenn eine höher bewertet.</translation>
    </message>
    <message>
      <source>Where the figure would probably lie if these people judged very many such documents. It comes from leaving out one document at a time.</source>
      <translation>Wo der Wert wahrscheinlich läge, wenn diese Personen sehr viele solche Dokumente beurteilten. Dazu wird jeweils ein Dokument ausgelassen.</translation>
    </message>
    <message>
      <source>Items that fewer than two people gave the label to, and repeated opinions that only this label could pair.</source>
      <translation>Einheiten, denen weniger als zwei Personen das Label gaben, und wiederholte Meinungen, die sich nur über dieses Label paaren ließen.</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Begriff</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Begriffe</translation>
    </message>
    <message>
      <source>More shared documents for a width of {width}</source>
      <translation>Weitere gemeinsame Dokumente für Breite {width}</translation>
    </message>
    <message>
      <source>An estimate for documents like these: half the width takes four times as many.</source>
      <translation>Eine Schätzung für Dokumente wie diese: Die halbe Breite braucht viermal so viele.</translation>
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
      <source>Computed by Opinion Annotator {release}.</source>
      <translation>Berechnet mit Opinion Annotator {release}.</translation>
    </message>
    <message>
      <source>Width now</source>
      <translation>Breite jetzt</translation>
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
      <source>For a methods section</source>
      <translation>Für den Methodenteil</translation>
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
      <source>Agreement is undefined: no sentence was judged in two of these layers.</source>
      <translation>Die Übereinstimmung ist nicht definiert: Kein Satz wurde in zwei dieser Ebenen beurteilt.</translation>
    </message>
    <message>
      <source>Suggestions pull annotators towards the same answers. Unless it says otherwise, every figure here comes from judgements that were made without them.</source>
      <translation>Vorschläge lenken die Annotierenden zu denselben Antworten. Sofern nicht anders angegeben, beruhen alle Werte hier auf Urteilen ohne Vorschläge.</translation>
    </message>
    <message>
      <source>What was marked in the text</source>
      <translation>Was im Text markiert wurde</translation>
    </message>
    <message>
      <source>Whole opinions</source>
      <translation>Ganze Meinungen</translation>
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
      <source>Kappa and alpha fall sharply when a choice is rare, and AC1 then stays high because leaving it off counts as agreement. Read them together.</source>
      <translation>Kappa und Alpha fallen stark, wenn eine Option selten ist; AC1 bleibt dann hoch, weil auch ihr Weglassen als Übereinstimmung zählt. Lesen Sie sie zusammen.</translation>
    </message>
    <message>
      <source>“Same answer” is the plain share of agreement; the others discount chance. Several choices count as the same only if all of them are.</source>
      <translation>„Gleiche Antwort“ ist der einfache Anteil der Übereinstimmung; die anderen rechnen den Zufall heraus. Mehrere Optionen gelten nur als gleich, wenn alle gleich sind.</translation>
    </message>
    <message>
      <source>{label}: confusion matrix</source>
      <translation>{label}: Konfusionsmatrix</translation>
    </message>
    <message>
      <source>{label}: who chose each</source>
      <translation>{label}: wer was wählte</translation>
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
      <source>As in Schulz et al. (2010), two annotators' answers in a sentence are paired into slots. Exact: the same name. Same content: another wording, or overlapping boundaries. Different: both have something left over. Only one: the rest. Counts are summed over all pairs of annotators. A feature has a slot for each opinion on it, so these figures differ from the summary's, which count each span once.</source>
      <translation>Wie bei Schulz et al. (2010) werden die Antworten zweier Personen in einem Satz zu Slots gepaart. Exakt: derselbe Name. Inhaltsgleich: anderer Wortlaut oder überlappende Grenzen. Verschieden: Bei beiden bleibt etwas übrig. Nur eine Person: der Rest. Die Zahlen sind über alle Paare summiert. Ein Merkmal hat je Meinung einen Slot; daher weichen diese Werte vom Überblick ab, der jede Spanne einmal zählt.</translation>
    </message>
    <message>
      <source>Shares</source>
      <translation>Anteile</translation>
    </message>
    <message>
      <source>Left out, because there were not two answers to compare: {count}.</source>
      <translation>Ausgelassen, da keine zwei Antworten zu vergleichen waren: {count}.</translation>
    </message>
    <message>
      <source>Share without “only one”</source>
      <translation>Anteil ohne „nur eine Person“</translation>
    </message>
    <message>
      <source>F1 of slots, with the same name</source>
      <translation>F1 der Slots, bei gleichem Namen</translation>
    </message>
    <message>
      <source>F1 of slots, also with same content or overlap</source>
      <translation>F1 der Slots, auch inhaltsgleich oder überlappend</translation>
    </message>
    <message>
      <source>{label} by language</source>
      <translation>{label} nach Sprache</translation>
    </message>
    <message>
      <source>What all agree on</source>
      <translation>Worin alle einig sind</translation>
    </message>
    <message>
      <source>What most agree on</source>
      <translation>Worin die meisten einig sind</translation>
    </message>
    <message>
      <source>Same answer</source>
      <translation>Gleiche Antwort</translation>
    </message>
    <message>
      <source>Interval alpha</source>
      <translation>Intervall-Alpha</translation>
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
      <source>{label}: exact F1</source>
      <translation>{label}: exaktes F1</translation>
    </message>
    <message>
      <source>{label}: token kappa (credits overlap)</source>
      <translation>{label}: Token-Kappa (wertet Überlappung)</translation>
    </message>
    <message>
      <source>{label}: unitizing alpha (credits overlap)</source>
      <translation>{label}: Unitizing-Alpha (wertet Überlappung)</translation>
    </message>
    <message>
      <source>{label}: same answer</source>
      <translation>{label}: gleiche Antwort</translation>
    </message>
    <message>
      <source>{label}: kappa</source>
      <translation>{label}: Kappa</translation>
    </message>
    <message>
      <source>{label}: alpha</source>
      <translation>{label}: Alpha</translation>
    </message>
    <message>
      <source>{label}: ordinal alpha</source>
      <translation>{label}: ordinales Alpha</translation>
    </message>
    <message>
      <source>{label}: interval alpha</source>
      <translation>{label}: Intervall-Alpha</translation>
    </message>
    <message>
      <source>{label}: correlation</source>
      <translation>{label}: Korrelation</translation>
    </message>
    <message>
      <source>{steps} apart</source>
      <translation>Abstand {steps}</translation>
    </message>
    <message>
      <source>{label} (document)</source>
      <translation>{label} (Dokument)</translation>
    </message>
    <message>
      <source>{label} (sentence)</source>
      <translation>{label} (Satz)</translation>
    </message>
    <message>
      <source>{label} (only high or low)</source>
      <translation>{label} (nur hoch oder niedrig)</translation>
    </message>
    <message>
      <source>Triplet</source>
      <translation>Tripel</translation>
    </message>
    <message>
      <source>Quad</source>
      <translation>Quadrupel</translation>
    </message>
    <message>
      <source>Whole opinion</source>
      <translation>Ganze Meinung</translation>
    </message>
    <message>
      <source>The bigger lexicon joins the built-in, imported and edited words with all marked ones. The smaller takes a marked opinion word only if enough annotators agree on it.</source>
      <translation>Das größere Lexikon vereint die mitgelieferten, importierten und bearbeiteten Wörter mit allen markierten. Das kleinere nimmt ein markiertes Meinungswort nur auf, wenn genug Annotierende darin übereinstimmen.</translation>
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
      <source>the file name must end in {0}</source>
      <translation>der Dateiname muss auf {0} enden</translation>
    </message>
    <message>
      <source>{label}, also in other words or overlapping</source>
      <translation>{label}, auch in anderen Worten oder überlappend</translation>
    </message>
    <message>
      <source>{label}, with credit for near ratings</source>
      <translation>{label}, nahe Werte zählen teilweise</translation>
    </message>
    <message>
      <source>All holders of a sentence, also overlapping</source>
      <translation>Alle Träger eines Satzes, auch überlappend</translation>
    </message>
    <message>
      <source>Sentiment graph, with credit for overlap</source>
      <translation>Sentimentgraph, Überlappung zählt teilweise</translation>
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
      <source>Side by side</source>
      <translation>Nebeneinander</translation>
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
      <source>Sentences with errors</source>
      <translation>Sätze mit Fehlern</translation>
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
      <source>The systems answered different sentences, so trust only the differences.</source>
      <translation>Die Systeme haben verschiedene Sätze beantwortet; verlassen Sie sich nur auf die Differenzen.</translation>
    </message>
    <message>
      <source>Difference in F</source>
      <translation>Differenz in F</translation>
    </message>
    <message>
      <source>“{first}” minus “{second}”, against “{gold}”</source>
      <translation>„{first}“ minus „{second}“, gegen „{gold}“</translation>
    </message>
    <message>
      <source>“{name}” is one of the votes in the gold, which raises its scores.</source>
      <translation>„{name}“ ist eine der Stimmen im Goldstandard, was die Werte erhöht.</translation>
    </message>
    <message>
      <source>Sentences that people judged and “{gold}” has not decided yet: {count}. It may hold only the easy ones, which raises every score.</source>
      <translation>Beurteilte Sätze, die in „{gold}“ noch nicht entschieden sind: {count}. Vielleicht enthält es nur die leichten, was alle Werte erhöht.</translation>
    </message>
    <message>
      <source>Gold sentences judged with suggestions on screen: {count}. These favour an analyzer.</source>
      <translation>Mit sichtbaren Vorschlägen beurteilte Goldsätze: {count}. Sie begünstigen einen Analysator.</translation>
    </message>
    <message>
      <source>Precision is the share of the answers that are right, and recall the share of the gold that was found. F balances the two; its brackets hold a 95% interval.</source>
      <translation>Precision ist der Anteil richtiger Antworten, Recall der gefundene Anteil des Goldstandards. F wägt beide ab; in Klammern steht ein 95-%-Intervall.</translation>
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
      <source>Labels missing from the gold for lack of agreement: {count}.</source>
      <translation>Labels, die mangels Übereinstimmung im Goldstandard fehlen: {count}.</translation>
    </message>
    <message>
      <source>“{scored}” against “{gold}”</source>
      <translation>„{scored}“ gegen „{gold}“</translation>
    </message>
    <message>
      <source>always “{answer}”</source>
      <translation>immer „{answer}“</translation>
    </message>
    <message>
      <source>F of each system against each standard</source>
      <translation>F jedes Systems gegen jeden Standard</translation>
    </message>
    <message>
      <source>Differences are on the sentences that both answered. p is the larger of two paired tests by document: a t-test, and {shuffles} swaps of the two systems' answers. It is not corrected for the number of tests.</source>
      <translation>Differenzen gelten für die Sätze, die beide beantwortet haben. p ist der größere Wert zweier gepaarter Tests nach Dokument: eines t-Tests und {shuffles} Vertauschungen der Antworten beider Systeme. Er ist nicht für die Zahl der Tests korrigiert.</translation>
    </message>
    <message>
      <source>An absent feature (∅) counts only beside an expression or a category.</source>
      <translation>Ein fehlendes Merkmal (∅) zählt nur neben einem Ausdruck oder einer Kategorie.</translation>
    </message>
    <message>
      <source>Where every voter judged a sentence, its labels without the votes count as absent.</source>
      <translation>Haben alle Abstimmenden einen Satz beurteilt, gelten seine Labels ohne genug Stimmen als nicht vorhanden.</translation>
    </message>
    <message>
      <source>“{name}” is better.</source>
      <translation>„{name}“ ist besser.</translation>
    </message>
    <message>
      <source>It could be chance.</source>
      <translation>Es könnte Zufall sein.</translation>
    </message>
    <message>
      <source>Cross-validated over documents in {folds} folds, learning from {layers}.</source>
      <translation>Über Dokumente in {folds} Folds kreuzvalidiert, gelernt aus {layers}.</translation>
    </message>
    <message>
      <source>Document “{0}”: {1}.</source>
      <translation>Dokument „{0}“: {1}.</translation>
    </message>
    <message>
      <source>The layer “{0}” is of the kind “{1}” here, not “{2}”.</source>
      <translation>Die Ebene „{0}“ ist hier vom Typ „{1}“, nicht „{2}“.</translation>
    </message>
    <message>
      <source>the project is no longer here; was it moved or renamed?</source>
      <translation>das Projekt ist nicht mehr hier; wurde es verschoben oder umbenannt?</translation>
    </message>
    <message>
      <source>this is a device or a pipe, not a file; choose another</source>
      <translation>dies ist ein Gerät oder eine Pipe, keine Datei; wählen Sie ein anderes Ziel</translation>
    </message>
    <message>
      <source>this file was imported, and is not written over; choose another</source>
      <translation>diese Datei wurde importiert und wird nicht überschrieben; wählen Sie eine andere</translation>
    </message>
    <message>
      <source>this place is part of a project; choose another</source>
      <translation>dieser Ort gehört zu einem Projekt; wählen Sie einen anderen</translation>
    </message>
    <message>
      <source>not a project: there is no {0} in it</source>
      <translation>kein Projekt: {0} fehlt darin</translation>
    </message>
    <message>
      <source>The scheme cannot be used: {0}.</source>
      <translation>Das Schema ist nicht verwendbar: {0}.</translation>
    </message>
    <message>
      <source>{0}
If it is still being synced, wait. Otherwise repair this file, or move it out of the project to go on without it.</source>
      <translation>{0}
Wird die Datei noch synchronisiert, warten Sie. Sonst reparieren Sie sie oder verschieben Sie sie aus dem Projekt, um ohne sie weiterzumachen.</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash, so nothing more can be saved in it. The project's lead can restore it.</source>
      <translation>Die Ebene „{0}“ liegt im Papierkorb, daher lässt sich darin nichts mehr speichern. Die Projektleitung kann sie wiederherstellen.</translation>
    </message>
    <message>
      <source>This cannot be saved: {0}.</source>
      <translation>Das lässt sich nicht speichern: {0}.</translation>
    </message>
    <message>
      <source>Only the lead can do this, and this project names none. If it is yours, say so under “Annotate as” or with `annotator people lead`.</source>
      <translation>Das kann nur die Projektleitung, und dieses Projekt nennt keine. Ist es Ihres, geben Sie das unter „Annotieren als“ oder mit `annotator people lead` an.</translation>
    </message>
    <message>
      <source>Only the project's lead, “{0}”, can do this. If that is you, choose the name under “Annotate as” or with `annotator people be`.</source>
      <translation>Das kann nur die Projektleitung, „{0}“. Sind Sie das, wählen Sie den Namen unter „Annotieren als“ oder mit `annotator people be`.</translation>
    </message>
    <message>
      <source>The {0} setting “{1}” (version {2}) is damaged: {3}</source>
      <translation>Die Einstellung „{1}“ ({0}, Version {2}) ist beschädigt: {3}</translation>
    </message>
    <message>
      <source>a value in &lt;{0}&gt; cannot be read: {1}</source>
      <translation>ein Wert in &lt;{0}&gt; ist nicht lesbar: {1}</translation>
    </message>
    <message>
      <source>it has format version {0}; update Opinion Annotator to open it</source>
      <translation>die Formatversion ist {0}; aktualisieren Sie Opinion Annotator zum Öffnen</translation>
    </message>
    <message>
      <source>expected &lt;{0}&gt;, found &lt;{1}&gt;</source>
      <translation>&lt;{0}&gt; erwartet, &lt;{1}&gt; gefunden</translation>
    </message>
    <message>
      <source>not well-formed XML: {0}</source>
      <translation>kein wohlgeformtes XML: {0}</translation>
    </message>
    <message>
      <source>Unknown scheme “{0}”. Choose {1} or a scheme's XML file.</source>
      <translation>Unbekanntes Schema „{0}“. Wählen Sie {1} oder die XML-Datei eines Schemas.</translation>
    </message>
    <message>
      <source>the scheme asks for nothing; give it a &lt;part&gt; or a &lt;field&gt;</source>
      <translation>das Schema fragt nichts ab; geben Sie ihm ein &lt;part&gt; oder ein &lt;field&gt;</translation>
    </message>
    <message>
      <source>the scheme cannot be read: {0}</source>
      <translation>das Schema ist nicht lesbar: {0}</translation>
    </message>
    <message>
      <source>Valence and arousal</source>
      <translation>Valenz und Erregung</translation>
    </message>
    <message>
      <source>What the opinion is about: the aspect, or target.</source>
      <translation>Worum es in der Meinung geht: der Aspekt oder das Ziel.</translation>
    </message>
    <message>
      <source>The words that carry the opinion.</source>
      <translation>Die Wörter, die die Meinung tragen.</translation>
    </message>
    <message>
      <source>The kind of thing that is judged, whatever the text calls it.</source>
      <translation>Die Art des Bewerteten, wie auch immer der Text es nennt.</translation>
    </message>
    <message>
      <source>From very negative (1) through neutral (5) to very positive (9).</source>
      <translation>Von sehr negativ (1) über neutral (5) bis sehr positiv (9).</translation>
    </message>
    <message>
      <source>From very calm (1) to very excited (9), whichever way it leans.</source>
      <translation>Von sehr ruhig (1) bis sehr erregt (9), gleich in welche Richtung.</translation>
    </message>
    <message>
      <source># Annotating opinions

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

## Valence {if valence}

Judge how pleased the writer is. "Inedible" is near 1, "okay" near 5, and "the best I ever had" near 9.

## Arousal {if arousal}

Judge how stirred the writer is, whether pleased or not. "Quiet and restful" and "a little dull" are low.
"Amazing!!" and "An outrage!" are high.

## When in doubt

Give your best answer, mark the sentence as unsure, and say why in the note.
</source>
      <translation># Meinungen annotieren

Lesen Sie jeden Satz in seinem Kontext und geben Sie jeder Meinung darin einen eigenen Slot. Ein Satz, der nur Fakten nennt, hat keine Meinungen.

## Merkmal {if feature}

Markieren Sie die kürzeste Wortfolge, die das Bewertete benennt, ohne Artikel und Meinungswörter: *Fischsuppe*, nicht *die leckere Fischsuppe*. Werden zwei Dinge zugleich bewertet, erhält jedes einen Slot. Nennt der Satz das Bewertete nicht („Würde nicht wieder hingehen“), hat die Meinung kein Merkmal.

## Ausdruck {if expression}

Markieren Sie die Wörter, die die Meinung tragen, samt allen, die sie umkehren oder verstärken: *nicht frisch*, *viel zu salzig*. Bewerten zwei Ausdrücke dasselbe, erhält jeder einen Slot. Ergibt sich die Meinung nur aus den Fakten („Wir warteten eine Stunde auf die Rechnung“), hat sie keinen Ausdruck.

## Kategorie {if category}

Wählen Sie, was bewertet wird, nicht was genannt wird: „Der Wein war überteuert“ betrifft die Preise. Auch eine Meinung, die nichts nennt, hat eine Kategorie.

## Valenz {if valence}

Beurteilen Sie, wie zufrieden die schreibende Person ist. „Ungenießbar“ liegt nahe 1, „okay“ nahe 5 und „das Beste, was ich je hatte“ nahe 9.

## Erregung {if arousal}

Beurteilen Sie, wie aufgewühlt die schreibende Person ist, ob zufrieden oder nicht. „Ruhig und erholsam“ und „etwas langweilig“ sind niedrig. „Wahnsinn!!“ und „Eine Frechheit!“ sind hoch.

## Im Zweifel

Geben Sie Ihre beste Antwort, markieren Sie den Satz als unsicher und nennen Sie den Grund in der Notiz.
</translation>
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
      <source>Opinionated</source>
      <translation>Meinungshaltig</translation>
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
      <source>Relevant</source>
      <translation>Relevant</translation>
    </message>
    <message>
      <source>The sentence is about the document's topic.</source>
      <translation>Der Satz handelt vom Thema des Dokuments.</translation>
    </message>
    <message>
      <source># Annotating news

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
</source>
      <translation># Nachrichten annotieren

Lesen Sie zuerst Titel und Beschreibung des Themas. Beantworten Sie dann für jeden Satz diese Fragen.

## Ist er meinungshaltig? {if opinionated}

Ein Satz ist meinungshaltig, wenn er ein Urteil, einen Wunsch, eine Überzeugung oder ein Gefühl äußert oder wiedergibt.
„Der Plan sei leichtsinnig, sagte die Gewerkschaft“ ist meinungshaltig. „Die Abstimmung ist am Freitag“ ist es nicht.

## Ist er relevant? {if relevant}

Ein Satz ist relevant, wenn er etwas über das Thema aussagt, ob meinungshaltig oder nicht.

## Welche Polarität hat er? {if polarity}

Nur ein meinungshaltiger Satz hat eine Polarität. {if opinionated}

- Beurteilen Sie in einem **relevanten** Satz die Polarität **gegenüber dem Thema**. Ist das Thema ein neuer Staudamm,
  so ist „Ein Baustopp für den Damm wäre eine Katastrophe“ positiv, obwohl die Wörter negativ sind. {if relevant}
- Beurteilen Sie in einem **nicht relevanten** Satz die Haltung der Meinung selbst. {if relevant}
- Wählen Sie neutral, wenn eine Meinung für keine Seite Partei ergreift oder für beide gleichermaßen. {if polarity=neutral}

## Wer vertritt die Meinung? {if holder}

Geben Sie alle Meinungsträger an. Es gibt drei Fälle.

| Fall | Vorgehen | Beispiel |
|---|---|---|
| Hier genannt | Markieren Sie den Namen samt Titel. | *Die Verkehrsministerin* begrüßte den Plan. |
| Früher genannt | Markieren Sie die frühere Nennung im Volltext oder geben Sie den Namen ein. | Sie nannte ihn überfällig. |
| Implizit | Geben Sie einen Namen ein, etwa „Autor“. | So kann es nicht weitergehen. |

## Welche Wörter tragen sie? {if words}

- *Erfolg* ist ein positives Wort. {if words=POS}
- *leichtsinnig* ist ein negatives Wort. {if words=NEG}
- *glauben* ist ein neutrales Wort: Es zeigt eine Meinung an und hat keine Polarität. {if words=NEU}
- *sagte* ist ein Redewiedergabewort. {if words=PSV}
- *nicht* ist eine Negation: Es kehrt das nächste Wort um. {if words=NEGATION}

Markieren Sie ein Wort nach seiner eigenen Polarität, unabhängig von der des Satzes.

## Im Zweifel

Geben Sie Ihre beste Antwort, markieren Sie den Satz als unsicher und nennen Sie den Grund in der Notiz.
</translation>
    </message>
    <message>
      <source>Which way the opinion leans.</source>
      <translation>Wohin die Meinung tendiert.</translation>
    </message>
    <message>
      <source># Annotating opinions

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
</source>
      <translation># Meinungen annotieren

Lesen Sie jeden Satz in seinem Kontext und geben Sie jeder Meinung darin einen eigenen Slot. Ein Satz, der nur Fakten nennt, hat keine Meinungen.

## Merkmal {if feature}

Markieren Sie die kürzeste Wortfolge, die das Bewertete benennt, ohne Artikel und Meinungswörter: *Fischsuppe*, nicht *die leckere Fischsuppe*. Werden zwei Dinge zugleich bewertet, erhält jedes einen Slot. Nennt der Satz das Bewertete nicht („Würde nicht wieder hingehen“), hat die Meinung kein Merkmal.

## Ausdruck {if expression}

Markieren Sie die Wörter, die die Meinung tragen, samt allen, die sie umkehren oder verstärken: *nicht frisch*, *viel zu salzig*. Bewerten zwei Ausdrücke dasselbe, erhält jeder einen Slot. Ergibt sich die Meinung nur aus den Fakten („Wir warteten eine Stunde auf die Rechnung“), hat sie keinen Ausdruck.

## Kategorie {if category}

Wählen Sie, was bewertet wird, nicht was genannt wird: „Der Wein war überteuert“ betrifft die Preise. Auch eine Meinung, die nichts nennt, hat eine Kategorie.

## Polarität {if polarity}

Beurteilen Sie, was gemeint ist: „nicht schlecht“ ist positiv, und Ironie erhält die gemeinte Polarität.

Neutral steht für eine laue Meinung („Der Reis war okay“), nicht für einen Satz ohne Meinung. {if polarity=neutral}

## Im Zweifel

Geben Sie Ihre beste Antwort, markieren Sie den Satz als unsicher und nennen Sie den Grund in der Notiz.
</translation>
    </message>
    <message>
      <source>Flags</source>
      <translation>Kennzeichen</translation>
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
| Feature without opinion (flag l) | A feature is named but not judged. | The box holds a *strap* and a *charger*. | {if flags=l}

## Feature {if feature}

A feature is the product itself, one of its parts, or one of its properties. Mark the shortest words
that name it, without articles or opinion words: *battery life*, not *the poor battery life*. If the
sentence does not name the feature, type its name, in the language of the review. Reuse your earlier
names where they fit.

## Polarity {if polarity}

Judge what the writer means: "not bad" is positive, and irony takes the polarity that is meant. If a
sentence both praises and faults one feature, give it two slots.

## Strength {if strength}

| Strength | Meaning | Example |
|---|---|---|
| 0 | no leaning; usual with neutral | The *screen* is average. | {if strength=0}
| 1 | mild | The *screen* is fine. | {if strength=1}
| 2 | clear | The *screen* is good. | {if strength=2}
| 3 | very strong | The *screen* is stunning! | {if strength=3}

## Examples of flags {if flags}

- i: It slips into any pocket. (*size*) {if flags=i}
- u: Could not be happier. (*camera*) {if flags=u}
- p: It lasts all week. (*battery*) {if flags=p}
- s: Buy a bigger *card* with it. {if flags=s}
- cc: The *zoom* beats any rival's. {if flags=cc}
- cs: The *grip* is worse than on last year's model. {if flags=cs}
- d: The *lid* came off after two days. {if flags=d}
- l: It has a *USB port*. {if flags=l}

## Opinion words {if words}

Marking the words that carry an opinion is optional. They go into the project's lexicon. Mark a word
by its own polarity.

Mark a negation apart from it: in "not good", *not* is a negation and *good* is positive. {if words=NEGATION}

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
| Merkmal ohne Meinung (Kennzeichen l) | Ein Merkmal wird genannt, aber nicht bewertet. | Im Karton liegen ein *Gurt* und ein *Ladegerät*. | {if flags=l}

## Merkmal {if feature}

Ein Merkmal ist das Produkt selbst, eines seiner Teile oder eine seiner Eigenschaften. Markieren Sie die kürzeste
Wortfolge, die es benennt, ohne Artikel und Meinungswörter: *Akkulaufzeit*, nicht *die schwache Akkulaufzeit*. Nennt
der Satz das Merkmal nicht, geben Sie seinen Namen in der Sprache der Rezension ein. Verwenden Sie Ihre früheren
Namen wieder, wo sie passen.

## Polarität {if polarity}

Beurteilen Sie, was gemeint ist: „nicht schlecht“ ist positiv, und Ironie erhält die gemeinte Polarität. Wenn ein
Satz dasselbe Merkmal lobt und bemängelt, geben Sie ihm zwei Slots.

## Stärke {if strength}

| Stärke | Bedeutung | Beispiel |
|---|---|---|
| 0 | keine Tendenz; üblich bei neutral | Das *Display* ist durchschnittlich. | {if strength=0}
| 1 | schwach | Das *Display* ist in Ordnung. | {if strength=1}
| 2 | deutlich | Das *Display* ist gut. | {if strength=2}
| 3 | sehr stark | Das *Display* ist umwerfend! | {if strength=3}

## Beispiele für Kennzeichen {if flags}

- i: Sie passt in jede Hosentasche. (*Größe*) {if flags=i}
- u: Könnte nicht zufriedener sein. (*Kamera*) {if flags=u}
- p: Er hält die ganze Woche. (*Akku*) {if flags=p}
- s: Kaufen Sie gleich eine größere *Speicherkarte* dazu. {if flags=s}
- cc: Der *Zoom* schlägt jeden der Konkurrenz. {if flags=cc}
- cs: Der *Griff* ist schlechter als beim Vorjahresmodell. {if flags=cs}
- d: Der *Deckel* fiel nach zwei Tagen ab. {if flags=d}
- l: Sie hat einen *USB-Anschluss*. {if flags=l}

## Meinungswörter {if words}

Die Wörter zu markieren, die eine Meinung tragen, ist freiwillig. Sie gehen in das Lexikon des Projekts ein. Markieren Sie ein Wort nach seiner eigenen Polarität.

Markieren Sie eine Negation getrennt davon: In „nicht gut“ ist *nicht* eine Negation und *gut* positiv. {if words=NEGATION}

## Im Zweifel

Geben Sie Ihre beste Antwort, markieren Sie den Satz als unsicher und nennen Sie den Grund in der Notiz.
</translation>
    </message>
    <message>
      <source>Structured sentiment</source>
      <translation>Strukturiertes Sentiment</translation>
    </message>
    <message>
      <source>Whose opinion it is, if the text names them.</source>
      <translation>Wessen Meinung es ist, falls der Text es nennt.</translation>
    </message>
    <message>
      <source>Intensity</source>
      <translation>Intensität</translation>
    </message>
    <message>
      <source>How strongly the opinion is put.</source>
      <translation>Wie stark die Meinung ausgedrückt ist.</translation>
    </message>
    <message>
      <source>weak</source>
      <translation>schwach</translation>
    </message>
    <message>
      <source>standard</source>
      <translation>normal</translation>
    </message>
    <message>
      <source>strong</source>
      <translation>stark</translation>
    </message>
    <message>
      <source># Annotating opinions

Read each sentence in its context, and give each opinion in it a slot of its own. A sentence that only
states facts has no opinions.

## Expression {if expression}

Begin with the words that carry the opinion, with any word that reverses or strengthens it: *not fresh*,
*would never recommend*. They may have a gap. Where a fact conveys the opinion, mark the words that state it.

## Feature {if feature}

Mark the shortest words that name what is judged. If the sentence does not name it, the opinion has no feature.

## Holder {if holder}

Mark the words that name whose opinion it is, a pronoun too: "*My sister* loved the pool", "*I* hated it".
If the sentence names nobody, leave the holder out: it is then the writer's opinion.

## Polarity {if polarity}

Judge what the writer means: "not bad" is positive, and irony takes the polarity that is meant.

Neutral is for a lukewarm opinion ("The rice was okay"), not for a sentence without one. {if polarity=neutral}

## Intensity {if strength}

- "Quite nice" is weak. {if strength=1}
- "Good" is standard. {if strength=2}
- "Absolutely wonderful" is strong. {if strength=3}

## When in doubt

Give your best answer, mark the sentence as unsure, and say why in the note.
</source>
      <translation># Meinungen annotieren

Lesen Sie jeden Satz in seinem Kontext und geben Sie jeder Meinung darin einen eigenen Slot. Ein Satz, der nur Fakten nennt, hat keine Meinungen.

## Ausdruck {if expression}

Beginnen Sie mit den Wörtern, die die Meinung tragen, samt allen, die sie umkehren oder verstärken: *nicht frisch*, *würde nie empfehlen*. Sie dürfen eine Lücke haben. Vermittelt eine Tatsache die Meinung, markieren Sie die Wörter, die sie nennen.

## Merkmal {if feature}

Markieren Sie die kürzeste Wortfolge, die das Bewertete benennt. Nennt der Satz es nicht, hat die Meinung kein Merkmal.

## Meinungsträger {if holder}

Markieren Sie die Wörter, die sagen, wessen Meinung es ist, auch ein Pronomen: „*Meine Schwester* liebte den Pool“, „*Ich* fand es furchtbar“. Nennt der Satz niemanden, lassen Sie den Meinungsträger weg: Es ist dann die Meinung der schreibenden Person.

## Polarität {if polarity}

Beurteilen Sie, was gemeint ist: „nicht schlecht“ ist positiv, und Ironie erhält die gemeinte Polarität.

Neutral steht für eine laue Meinung („Der Reis war okay“), nicht für einen Satz ohne Meinung. {if polarity=neutral}

## Intensität {if strength}

- „Ganz nett“ ist schwach. {if strength=1}
- „Gut“ ist normal. {if strength=2}
- „Absolut wunderbar“ ist stark. {if strength=3}

## Im Zweifel

Geben Sie Ihre beste Antwort, markieren Sie den Satz als unsicher und nennen Sie den Grund in der Notiz.
</translation>
    </message>
    <message>
      <source>Triplets</source>
      <translation>Tripel</translation>
    </message>
    <message>
      <source># Annotating opinions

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

## Polarity {if polarity}

Judge what the writer means: "not bad" is positive, and irony takes the polarity that is meant.

Neutral is for a lukewarm opinion ("The rice was okay"), not for a sentence without one. {if polarity=neutral}

## When in doubt

Give your best answer, mark the sentence as unsure, and say why in the note.
</source>
      <translation># Meinungen annotieren

Lesen Sie jeden Satz in seinem Kontext und geben Sie jeder Meinung darin einen eigenen Slot. Ein Satz, der nur Fakten nennt, hat keine Meinungen.

## Merkmal {if feature}

Markieren Sie die kürzeste Wortfolge, die das Bewertete benennt, ohne Artikel und Meinungswörter: *Fischsuppe*, nicht *die leckere Fischsuppe*. Werden zwei Dinge zugleich bewertet, erhält jedes einen Slot. Nennt der Satz das Bewertete nicht („Würde nicht wieder hingehen“), hat die Meinung kein Merkmal.

## Ausdruck {if expression}

Markieren Sie die Wörter, die die Meinung tragen, samt allen, die sie umkehren oder verstärken: *nicht frisch*, *viel zu salzig*. Bewerten zwei Ausdrücke dasselbe, erhält jeder einen Slot. Ergibt sich die Meinung nur aus den Fakten („Wir warteten eine Stunde auf die Rechnung“), hat sie keinen Ausdruck.

## Polarität {if polarity}

Beurteilen Sie, was gemeint ist: „nicht schlecht“ ist positiv, und Ironie erhält die gemeinte Polarität.

Neutral steht für eine laue Meinung („Der Reis war okay“), nicht für einen Satz ohne Meinung. {if polarity=neutral}

## Im Zweifel

Geben Sie Ihre beste Antwort, markieren Sie den Satz als unsicher und nennen Sie den Grund in der Notiz.
</translation>
    </message>
  </context>
</TS>
