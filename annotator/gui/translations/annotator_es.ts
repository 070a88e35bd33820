<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<!-- Model-translated; not checked by a native speaker. -->
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>annotator</name>
    <message>
      <source>The neural analyzer needs PyTorch and transformers. Install them with: pip install "opinion-annotator[neural]"</source>
      <translation>El analizador neuronal necesita PyTorch y transformers. Instálelos con: pip install "opinion-annotator[neural]"</translation>
    </message>
    <message>
      <source>Each sentence counts once: as it was adjudicated, or else as the average of the layers that judged it.</source>
      <translation>Cada oración cuenta una vez: tal como se arbitró o, si no, como la media de las capas que la evaluaron.</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Características</translation>
    </message>
    <message>
      <source>Holders</source>
      <translation>Emisores</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>Producto</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>positive</source>
      <translation>positiva</translation>
    </message>
    <message>
      <source>negative</source>
      <translation>negativa</translation>
    </message>
    <message>
      <source>neutral</source>
      <translation>neutra</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Evolución</translation>
    </message>
    <message>
      <source>Left out, because the date is missing or unclear: {count}</source>
      <translation>Se excluyen por fecha ausente o dudosa: {count}</translation>
    </message>
    <message>
      <source>Nothing has a polarity yet.</source>
      <translation>Nada tiene polaridad todavía.</translation>
    </message>
    <message>
      <source>No dated document has a polarity yet.</source>
      <translation>Ningún documento con fecha tiene polaridad todavía.</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Polarity over time</source>
      <translation>Evolución de la polaridad</translation>
    </message>
    <message>
      <source>Counts over time</source>
      <translation>Evolución de las frecuencias</translation>
    </message>
    <message>
      <source>For and against</source>
      <translation>A favor y en contra</translation>
    </message>
    <message>
      <source>Polarity</source>
      <translation>Polaridad</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Periodo</translation>
    </message>
    <message>
      <source>The old and the new value are the same.</source>
      <translation>El valor anterior y el nuevo son iguales.</translation>
    </message>
    <message>
      <source>There is nothing to change.</source>
      <translation>No hay nada que cambiar.</translation>
    </message>
    <message>
      <source>Only the project's lead can change other people's layers.</source>
      <translation>Solo quien coordina el proyecto puede cambiar las capas de otras personas.</translation>
    </message>
    <message>
      <source>Nobody has annotated yet. To change an analyzer's layer, name it.</source>
      <translation>Nadie ha anotado todavía. Para cambiar la capa de un analizador, indique su nombre.</translation>
    </message>
    <message>
      <source>Only the project's lead can change the scheme.</source>
      <translation>Solo quien coordina el proyecto puede cambiar el esquema.</translation>
    </message>
    <message>
      <source>The same sentence, labelled in different ways by one layer</source>
      <translation>La misma oración, etiquetada de formas distintas en una capa</translation>
    </message>
    <message>
      <source>Flag u on a feature that is in the sentence</source>
      <translation>Indicador u en una característica que aparece en la oración</translation>
    </message>
    <message>
      <source>Flag l together with a polarity</source>
      <translation>Indicador l junto con una polaridad</translation>
    </message>
    <message>
      <source>A polarity on a sentence that is not opinionated</source>
      <translation>Polaridad en una oración sin opinión</translation>
    </message>
    <message>
      <source>Documents that are nearly the same</source>
      <translation>Documentos casi idénticos</translation>
    </message>
    <message>
      <source>Consistency</source>
      <translation>Coherencia</translation>
    </message>
    <message>
      <source>Likely slips: {count}</source>
      <translation>Posibles descuidos: {count}</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>Capa</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Etiquetas</translation>
    </message>
    <message>
      <source>No likely slips were found.</source>
      <translation>No se encontraron posibles descuidos.</translation>
    </message>
    <message>
      <source>Resembles</source>
      <translation>Se parece a</translation>
    </message>
    <message>
      <source>Similarity</source>
      <translation>Similitud</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>Documento</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texto</translation>
    </message>
    <message>
      <source>Documents: {documents}. Sentences: {sentences}. Judged: {judged}.</source>
      <translation>Documentos: {documents}. Oraciones: {sentences}. Evaluadas: {judged}.</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>Documentos</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>Oraciones</translation>
    </message>
    <message>
      <source>Judged sentences</source>
      <translation>Oraciones evaluadas</translation>
    </message>
    <message>
      <source>With an opinion</source>
      <translation>Con opinión</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>Dudosa</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Work of each layer</source>
      <translation>Trabajo de cada capa</translation>
    </message>
    <message>
      <source>Statistics of {name}</source>
      <translation>Estadísticas de {name}</translation>
    </message>
    <message>
      <source>Nothing has been annotated yet.</source>
      <translation>Todavía no se ha anotado nada.</translation>
    </message>
    <message>
      <source>judged</source>
      <translation>evaluada</translation>
    </message>
    <message>
      <source>not judged</source>
      <translation>sin evaluar</translation>
    </message>
    <message>
      <source>Your own layer cannot go to the trash: you would not see your edits.</source>
      <translation>Su propia capa no puede ir a la papelera: no vería sus cambios.</translation>
    </message>
    <message>
      <source>A sentence can only be split between two of its words.</source>
      <translation>Una oración solo puede dividirse entre dos de sus palabras.</translation>
    </message>
    <message>
      <source>This would cut through marked words. Shorten or remove the mark first.</source>
      <translation>Esto separaría palabras marcadas. Acorte o quite antes la marca.</translation>
    </message>
    <message>
      <source>A sheet cannot hold this many rows. Export fewer layers, or export CSV.</source>
      <translation>Una hoja no admite tantas filas. Exporte menos capas o use CSV.</translation>
    </message>
    <message>
      <source>The shares of a split must be positive numbers, such as 80/10/10.</source>
      <translation>Las proporciones de una partición deben ser números positivos, como 80/10/10.</translation>
    </message>
    <message>
      <source>Every sentence is judged.</source>
      <translation>Todas las oraciones están evaluadas.</translation>
    </message>
    <message>
      <source>This has no polarity yet. Give it one, or press again to go on without.</source>
      <translation>Falta la polaridad. Asigne una o pulse de nuevo para seguir sin ella.</translation>
    </message>
    <message>
      <source>That was the last sentence. This earlier one is not judged yet.</source>
      <translation>Esa era la última oración. Esta, anterior, sigue sin evaluar.</translation>
    </message>
    <message>
      <source>Every sentence is judged. Send your work back from the Team page.</source>
      <translation>Todas las oraciones están evaluadas. Devuelva su trabajo desde la página Equipo.</translation>
    </message>
    <message>
      <source>There is no such sentence.</source>
      <translation>No hay ninguna oración así.</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>sí</translation>
    </message>
    <message>
      <source>no</source>
      <translation>no</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Ver todos</translation>
    </message>
    <message>
      <source>Finished: {done} of {count}</source>
      <translation>Terminados: {done} de {count}</translation>
    </message>
    <message>
      <source>Your work on this document cannot be read, so it is locked. {fault}</source>
      <translation>No se puede leer su trabajo en este documento, por lo que está bloqueado. {fault}</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>Sugerencias</translation>
    </message>
    <message>
      <source>A sentence of this document was saved in two versions. Both are kept.</source>
      <translation>Una oración de este documento se guardó en dos versiones. Se conservan ambas.</translation>
    </message>
    <message>
      <source>You are editing the layer “{name}”, not your own.</source>
      <translation>Está editando la capa «{name}», no la suya.</translation>
    </message>
    <message>
      <source>Back to adjudication</source>
      <translation>Volver al arbitraje</translation>
    </message>
    <message>
      <source>Choose one…</source>
      <translation>Elegir una…</translation>
    </message>
    <message>
      <source>Full text</source>
      <translation>Texto completo</translation>
    </message>
    <message>
      <source>span</source>
      <translation>tramo</translation>
    </message>
    <message>
      <source>extend to a word</source>
      <translation>ampliar hasta la palabra</translation>
    </message>
    <message>
      <source>remove</source>
      <translation>quitar</translation>
    </message>
    <message>
      <source>positive 1–3</source>
      <translation>positiva 1–3</translation>
    </message>
    <message>
      <source>negative 1–3</source>
      <translation>negativa 1–3</translation>
    </message>
    <message>
      <source>Shift+letter</source>
      <translation>Mayús+letra</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Fuente</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>Autor</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Fecha</translation>
    </message>
    <message>
      <source>Overall rating</source>
      <translation>Nota global</translation>
    </message>
    <message>
      <source>Rated by others</source>
      <translation>Votos de otros</translation>
    </message>
    <message>
      <source>Metadata</source>
      <translation>Metadatos</translation>
    </message>
    <message>
      <source>Topic: {title}</source>
      <translation>Tema: {title}</translation>
    </message>
    <message>
      <source>Start a new sentence here</source>
      <translation>Empezar aquí otra oración</translation>
    </message>
    <message>
      <source>Choose a word first: click it, or press the letter over it.</source>
      <translation>Elija antes una palabra: haga clic en ella o pulse la letra que tiene encima.</translation>
    </message>
    <message>
      <source>Assigned to you</source>
      <translation>Asignados a usted</translation>
    </message>
    <message>
      <source>There is no suggestion for this sentence yet.</source>
      <translation>Aún no hay sugerencia para esta oración.</translation>
    </message>
    <message>
      <source>Type a feature that the sentence only implies</source>
      <translation>Escriba una característica implícita</translation>
    </message>
    <message>
      <source>Type a holder that the sentence does not name</source>
      <translation>Escriba un emisor que la oración no nombre</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>no product features</source>
      <translation>sin características</translation>
    </message>
    <message>
      <source>not judged · suggested: no product features</source>
      <translation>sin evaluar · se sugiere: sin características</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>No opinion, next</source>
      <translation>Sin opinión, seguir</translation>
    </message>
    <message>
      <source>Accept, next</source>
      <translation>Aceptar y seguir</translation>
    </message>
    <message>
      <source>No features, next</source>
      <translation>Ninguna, seguir</translation>
    </message>
    <message>
      <source>Click the word that names a product feature, or press the letter over it. Drag over several words.</source>
      <translation>Haga clic en la palabra que nombra una característica del producto o pulse su letra. Arrastre para abarcar varias.</translation>
    </message>
    <message>
      <source>To add a holder, click the name or press the letter over it. If it was named earlier, select it in the full text.</source>
      <translation>Para añadir un emisor, haga clic en el nombre o pulse su letra. Si se nombró antes, selecciónelo en el texto completo.</translation>
    </message>
    <message>
      <source>Sentence {number} of {count}</source>
      <translation>Oración {number} de {count}</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Dividir</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Unir</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Vaciar</translation>
    </message>
    <message>
      <source>Mark the chosen word as: {kind}</source>
      <translation>Marcar la palabra elegida como: {kind}</translation>
    </message>
    <message>
      <source>Current sentence</source>
      <translation>Oración actual</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>rechazada</translation>
    </message>
    <message>
      <source>not named in the text</source>
      <translation>no se nombra en el texto</translation>
    </message>
    <message>
      <source>named earlier</source>
      <translation>nombrado antes</translation>
    </message>
    <message>
      <source>Remove the slot</source>
      <translation>Quitar la ficha</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>Intensidad</translation>
    </message>
    <message>
      <source>Extra information</source>
      <translation>Información adicional</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>sugerencia</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Característica</translation>
    </message>
    <message>
      <source>Holder</source>
      <translation>Emisor</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>Categoría</translation>
    </message>
    <message>
      <source>Strength {number}</source>
      <translation>Intensidad {number}</translation>
    </message>
    <message>
      <source>No suggestions while adjudicating.</source>
      <translation>No hay sugerencias durante el arbitraje.</translation>
    </message>
    <message>
      <source>No suggestions here: this document measures agreement without them.</source>
      <translation>Aquí no hay sugerencias: este documento mide el acuerdo sin ellas.</translation>
    </message>
    <message>
      <source>Suggestions have stopped: {cause}</source>
      <translation>Las sugerencias se han detenido: {cause}</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your work is kept. The details are in {file}</source>
      <translation>Se produjo un error inesperado. Su trabajo se conserva. Los detalles están en {file}</translation>
    </message>
    <message>
      <source>All people</source>
      <translation>Todos</translation>
    </message>
    <message>
      <source>Reading the documents…</source>
      <translation>Leyendo los documentos…</translation>
    </message>
    <message>
      <source>Only the project's lead can assign documents.</source>
      <translation>Solo quien coordina el proyecto puede asignar documentos.</translation>
    </message>
    <message>
      <source>Assign documents</source>
      <translation>Asignar documentos</translation>
    </message>
    <message>
      <source>All of them</source>
      <translation>Todos</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Assigning…</source>
      <translation>Asignando…</translation>
    </message>
    <message>
      <source>Documents: {documents} · sentences: {sentences}</source>
      <translation>Documentos: {documents} · oraciones: {sentences}</translation>
    </message>
    <message>
      <source>With so few people, each document goes to only {count}.</source>
      <translation>Con tan pocas personas, cada documento se asigna solo a {count}.</translation>
    </message>
    <message>
      <source>Too few people for {language}: {count}.</source>
      <translation>Muy pocas personas para {language}: {count}.</translation>
    </message>
    <message>
      <source>Assign</source>
      <translation>Asignar</translation>
    </message>
    <message>
      <source>The chosen documents</source>
      <translation>Los documentos elegidos</translation>
    </message>
    <message>
      <source>There are no such documents.</source>
      <translation>No hay documentos así.</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Ronda</translation>
    </message>
    <message>
      <source>How many of them</source>
      <translation>Cuántos</translation>
    </message>
    <message>
      <source>People for each document</source>
      <translation>Personas por documento</translation>
    </message>
    <message>
      <source>Share that gets several people</source>
      <translation>Parte asignada a varias personas</translation>
    </message>
    <message>
      <source>People and the languages they read</source>
      <translation>Personas e idiomas que leen</translation>
    </message>
    <message>
      <source>An annotator's name</source>
      <translation>Nombre de la persona</translation>
    </message>
    <message>
      <source>Those in no round yet</source>
      <translation>Los que aún no están en una ronda</translation>
    </message>
    <message>
      <source>Add or tick the people who will annotate.</source>
      <translation>Añada o marque a las personas que van a anotar.</translation>
    </message>
    <message>
      <source>Assigned in “{name}”.</source>
      <translation>Asignados en «{name}».</translation>
    </message>
    <message>
      <source>Those of “{name}”, once more</source>
      <translation>Los de «{name}», otra vez</translation>
    </message>
    <message>
      <source>Sentences that will change: {count}. You can undo this at any time.</source>
      <translation>Oraciones que cambiarán: {count}. Puede deshacerlo en cualquier momento.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Preparing the preview…</source>
      <translation>Preparando la vista previa…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Guardando…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Renombrar</translation>
    </message>
    <message>
      <source>New name</source>
      <translation>Nombre nuevo</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>Reetiquetar</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Etiqueta</translation>
    </message>
    <message>
      <source>Only the feature</source>
      <translation>Solo la característica</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>Cualquiera</translation>
    </message>
    <message>
      <source>This changes no annotation.</source>
      <translation>Esto no cambia ninguna anotación.</translation>
    </message>
    <message>
      <source>Changed. To undo it, see “Bulk changes”.</source>
      <translation>Cambio aplicado. Para deshacerlo, vaya a «Cambios en bloque».</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Nombres</translation>
    </message>
    <message>
      <source>From</source>
      <translation>De</translation>
    </message>
    <message>
      <source>To</source>
      <translation>A</translation>
    </message>
    <message>
      <source>Add a flag</source>
      <translation>Añadir un indicador</translation>
    </message>
    <message>
      <source>Remove the flag</source>
      <translation>Quitar el indicador</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Antes</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Después</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Oración</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>Sin indicar</translation>
    </message>
    <message>
      <source>Strict gold standard: what all annotators agree on</source>
      <translation>Referencia estricta: aquello en lo que todos coinciden</translation>
    </message>
    <message>
      <source>Lenient gold standard: what most annotators agree on</source>
      <translation>Referencia flexible: aquello en lo que coincide la mayoría</translation>
    </message>
    <message>
      <source>Written:</source>
      <translation>Archivos creados:</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Formato</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>Capas</translation>
    </message>
    <message>
      <source>Leave out the names of the texts' authors</source>
      <translation>Omitir los nombres de los autores de los textos</translation>
    </message>
    <message>
      <source>Write a data card with counts, scheme and agreement</source>
      <translation>Documentar el corpus: recuentos, esquema y acuerdo</translation>
    </message>
    <message>
      <source>Split into train, dev and test, by document and language</source>
      <translation>Dividir en train, dev y test, por documento e idioma</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Semilla</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>Exportando…</translation>
    </message>
    <message>
      <source>Not in the export:</source>
      <translation>Fuera de la exportación:</translation>
    </message>
    <message>
      <source>Holds everything, and can be imported again.</source>
      <translation>Lo contiene todo y puede volver a importarse.</translation>
    </message>
    <message>
      <source>Cannot hold everything. You will be told what was left out.</source>
      <translation>No puede contenerlo todo. Se le indicará qué quedó fuera.</translation>
    </message>
    <message>
      <source>Documents: {count}</source>
      <translation>Documentos: {count}</translation>
    </message>
    <message>
      <source>Guidelines</source>
      <translation>Guía de anotación</translation>
    </message>
    <message>
      <source>Guidelines, in Markdown</source>
      <translation>Guía de anotación, en Markdown</translation>
    </message>
    <message>
      <source>Edit for this project</source>
      <translation>Editar para este proyecto</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Rating</source>
      <translation>Valoración</translation>
    </message>
    <message>
      <source>Helpful votes</source>
      <translation>Votos de utilidad</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>Id.</translation>
    </message>
    <message>
      <source>Topic title</source>
      <translation>Título del tema</translation>
    </message>
    <message>
      <source>Topic description</source>
      <translation>Descripción del tema</translation>
    </message>
    <message>
      <source>Interchange JSON Lines</source>
      <translation>Formato de intercambio (JSON Lines)</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabla</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Texto sin formato</translation>
    </message>
    <message>
      <source>News topics</source>
      <translation>Temas de noticias</translation>
    </message>
    <message>
      <source>Corpus XML</source>
      <translation>XML de corpus</translation>
    </message>
    <message>
      <source>Hu and Liu text</source>
      <translation>Texto de Hu y Liu</translation>
    </message>
    <message>
      <source>ASTE triplets</source>
      <translation>Tripletas ASTE</translation>
    </message>
    <message>
      <source>CSV, a row for each opinion</source>
      <translation>CSV, una fila por opinión</translation>
    </message>
    <message>
      <source>XLSX, a row for each opinion</source>
      <translation>XLSX, una fila por opinión</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Kind of project</source>
      <translation>Tipo de proyecto</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <source>Order in dates</source>
      <translation>Orden de las fechas</translation>
    </message>
    <message>
      <source>Layer for the labels</source>
      <translation>Capa para las etiquetas</translation>
    </message>
    <message>
      <source>Rename the file's labels</source>
      <translation>Renombrar las etiquetas del archivo</translation>
    </message>
    <message>
      <source>Product reviews</source>
      <translation>Reseñas de productos</translation>
    </message>
    <message>
      <source>News</source>
      <translation>Noticias</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Primero el día</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Primero el mes</translation>
    </message>
    <message>
      <source>For example: good=positive, bad=negative</source>
      <translation>Por ejemplo: bueno=positive, malo=negative</translation>
    </message>
    <message>
      <source>Sentences: {count}</source>
      <translation>Oraciones: {count}</translation>
    </message>
    <message>
      <source>Layers: {count}</source>
      <translation>Capas: {count}</translation>
    </message>
    <message>
      <source>Topics: {count}</source>
      <translation>Temas: {count}</translation>
    </message>
    <message>
      <source>Left out for having no text: {count}</source>
      <translation>Omitidos por no tener texto: {count}</translation>
    </message>
    <message>
      <source>Which column holds what</source>
      <translation>Qué contiene cada columna</translation>
    </message>
    <message>
      <source>Repairs and remarks</source>
      <translation>Correcciones y avisos</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <source>Choose the order in dates above.</source>
      <translation>Elija arriba el orden de las fechas.</translation>
    </message>
    <message>
      <source>Import such texts as new documents, with ids of their own?</source>
      <translation>¿Importar esos textos como documentos nuevos, con identificadores propios?</translation>
    </message>
    <message>
      <source>Already in the project: {count}</source>
      <translation>Ya estaban en el proyecto: {count}</translation>
    </message>
    <message>
      <source>Judgements imported: {count}</source>
      <translation>Juicios importados: {count}</translation>
    </message>
    <message>
      <source>Kept beside a different judgement, as a conflict: {count}</source>
      <translation>Conservados como conflicto junto a un juicio distinto: {count}</translation>
    </message>
    <message>
      <source>Repairs and remarks, listed in the details: {count}</source>
      <translation>Correcciones y avisos (véanse los detalles): {count}</translation>
    </message>
    <message>
      <source>Drop your texts here, or choose them</source>
      <translation>Suelte aquí sus textos o elíjalos</translation>
    </message>
    <message>
      <source>A spreadsheet with one review or article in each row (XLSX, CSV, TSV, JSON), a folder of text files, or an annotated corpus. You will see a preview before anything is imported.</source>
      <translation>Una hoja de cálculo con una reseña o un artículo por fila (XLSX, CSV, TSV, JSON), una carpeta de archivos de texto o un corpus anotado. Verá una vista previa antes de importar.</translation>
    </message>
    <message>
      <source>The project's folder</source>
      <translation>Carpeta del proyecto</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importar</translation>
    </message>
    <message>
      <source>Create the project</source>
      <translation>Crear el proyecto</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>Importando…</translation>
    </message>
    <message>
      <source>Import as new</source>
      <translation>Importar como nuevos</translation>
    </message>
    <message>
      <source>New project</source>
      <translation>Proyecto nuevo</translation>
    </message>
    <message>
      <source>Choose files…</source>
      <translation>Elegir archivos…</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Elegir una carpeta…</translation>
    </message>
    <message>
      <source>Keep the project in</source>
      <translation>Guardar el proyecto en</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Cambiar…</translation>
    </message>
    <message>
      <source>Texts and corpora</source>
      <translation>Textos y corpus</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>Documents imported: {count}</source>
      <translation>Documentos importados: {count}</translation>
    </message>
    <message>
      <source>Click a command to change its key. Letters that have no command choose words.</source>
      <translation>Haga clic en un comando para cambiar su tecla. Las letras sin comando eligen palabras.</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Teclas</translation>
    </message>
    <message>
      <source>Press the new key, or Esc</source>
      <translation>Pulse la tecla nueva o Esc</translation>
    </message>
    <message>
      <source>The remaining letters are needed for choosing words.</source>
      <translation>Las letras restantes se necesitan para elegir palabras.</translation>
    </message>
    <message>
      <source>Swapped with “{command}”.</source>
      <translation>Intercambiada con «{command}».</translation>
    </message>
    <message>
      <source>Command</source>
      <translation>Comando</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Tecla</translation>
    </message>
    <message>
      <source>A menu command needs Ctrl, Alt or a function key.</source>
      <translation>Un comando de menú necesita Ctrl, Alt o una tecla de función.</translation>
    </message>
    <message>
      <source>Adjudication</source>
      <translation>Arbitraje</translation>
    </message>
    <message>
      <source>On the sentence</source>
      <translation>Por oración</translation>
    </message>
    <message>
      <source>On each opinion</source>
      <translation>Por cada opinión</translation>
    </message>
    <message>
      <source>Choice</source>
      <translation>Lista de opciones</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>Sí o no</translation>
    </message>
    <message>
      <source>One on each line. To give it a key, write: price = E</source>
      <translation>Una por línea. Para asignarle una tecla, escriba: precio = E</translation>
    </message>
    <message>
      <source>As exports write it; it cannot change later</source>
      <translation>Como se exporta; no podrá cambiarse</translation>
    </message>
    <message>
      <source>As the form shows it (optional)</source>
      <translation>Como aparece en el formulario (opcional)</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Significado</translation>
    </message>
    <message>
      <source>When to use it (optional)</source>
      <translation>Cuándo se usa (opcional)</translation>
    </message>
    <message>
      <source>One letter (optional)</source>
      <translation>Una letra (opcional)</translation>
    </message>
    <message>
      <source>Asked</source>
      <translation>Se pregunta</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>Opciones</translation>
    </message>
    <message>
      <source>Add categories</source>
      <translation>Añadir categorías</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>Categorías</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Editar</translation>
    </message>
    <message>
      <source>Merged the packages of {names}. New documents: {documents}. New answers: {count}.</source>
      <translation>Se incorporaron los paquetes de {names}. Documentos nuevos: {documents}. Respuestas nuevas: {count}.</translation>
    </message>
    <message>
      <source>This is the work of {name}, opened as a copy of its own. To add it to a project that you lead, open that project and merge the package on its Team page.</source>
      <translation>Este es el trabajo de {name}, abierto como copia aparte. Para añadirlo a un proyecto que usted coordina, abra ese proyecto e incorpore el paquete en la página Equipo.</translation>
    </message>
    <message>
      <source>Opening the package…</source>
      <translation>Abriendo el paquete…</translation>
    </message>
    <message>
      <source>Send {file} to your lead. Sentences judged: {count}. You can go on working.</source>
      <translation>Envíe {file} a quien coordina el proyecto. Oraciones evaluadas: {count}. Puede seguir trabajando.</translation>
    </message>
    <message>
      <source>Some edits are not saved yet, so a package would lack them. {cause}</source>
      <translation>Algunos cambios aún no se han guardado y faltarían en el paquete. {cause}</translation>
    </message>
    <message>
      <source>Nothing new: the project has all of this already.</source>
      <translation>Nada nuevo: el proyecto ya contiene todo esto.</translation>
    </message>
    <message>
      <source>Sentences changed in two places: {count}. Decide on the Team page.</source>
      <translation>Oraciones modificadas en dos lugares: {count}. Decida en la página Equipo.</translation>
    </message>
    <message>
      <source>Sentences that came in after the round “{name}” was closed: {count}. Its figures leave them out, unless you choose “Count late work” on the Team page.</source>
      <translation>Oraciones recibidas tras el cierre de la ronda «{name}»: {count}. Sus cifras las excluyen, salvo que elija «Contar lo tardío» en la página Equipo.</translation>
    </message>
    <message>
      <source>Merging…</source>
      <translation>Incorporando…</translation>
    </message>
    <message>
      <source>Writing packages…</source>
      <translation>Creando los paquetes…</translation>
    </message>
    <message>
      <source>Writing the package…</source>
      <translation>Creando el paquete…</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>Paquetes</translation>
    </message>
    <message>
      <source>Choose packages</source>
      <translation>Elegir paquetes</translation>
    </message>
    <message>
      <source>Send each person their own file from {folder}.</source>
      <translation>Envíe a cada persona su archivo de {folder}.</translation>
    </message>
    <message>
      <source>Choose a folder for the packages</source>
      <translation>Elegir una carpeta para los paquetes</translation>
    </message>
    <message>
      <source>Pack my work</source>
      <translation>Empaquetar mi trabajo</translation>
    </message>
    <message>
      <source>Flags</source>
      <translation>Indicadores</translation>
    </message>
    <message>
      <source>An opinion can have any number of flags.</source>
      <translation>Una opinión puede tener cualquier número de indicadores.</translation>
    </message>
    <message>
      <source>A closed list of aspects, such as PRICE or SERVICE. An opinion takes one.</source>
      <translation>Una lista cerrada de aspectos, como PRECIO o SERVICIO. Cada opinión lleva uno.</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Campos</translation>
    </message>
    <message>
      <source>Further questions about a sentence or an opinion: a choice, yes or no, or text.</source>
      <translation>Otras preguntas sobre una oración o una opinión: lista de opciones, sí o no, o texto.</translation>
    </message>
    <message>
      <source>Kinds of words</source>
      <translation>Tipos de palabra</translation>
    </message>
    <message>
      <source>What a word of a sentence can be marked as.</source>
      <translation>Cómo puede marcarse una palabra de la oración.</translation>
    </message>
    <message>
      <source>A label in the trash is no longer offered. Annotations that use it keep it.</source>
      <translation>Una etiqueta en la papelera deja de ofrecerse. Las anotaciones que la usan la conservan.</translation>
    </message>
    <message>
      <source>Labels and fields</source>
      <translation>Etiquetas y campos</translation>
    </message>
    <message>
      <source>Parts of the scheme</source>
      <translation>Partes del esquema</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>Añadir…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>Editar…</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>Mover a la papelera</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>Indicador</translation>
    </message>
    <message>
      <source>Kind of word</source>
      <translation>Tipo de palabra</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Campo</translation>
    </message>
    <message>
      <source>Trash</source>
      <translation>Papelera</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <source>Layer to remove</source>
      <translation>Capa que se quitará</translation>
    </message>
    <message>
      <source>Move this layer to the trash</source>
      <translation>Mover esta capa a la papelera</translation>
    </message>
    <message>
      <source>Choose a layer</source>
      <translation>Elija una capa</translation>
    </message>
    <message>
      <source>Only the project's lead can remove and restore.</source>
      <translation>Solo quien coordina el proyecto puede quitar y restaurar.</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Detalles</translation>
    </message>
    <message>
      <source>Nothing here has been deleted. Select what to restore.</source>
      <translation>Nada de esto se ha eliminado. Seleccione lo que desee restaurar.</translation>
    </message>
    <message>
      <source>The trash is empty. Documents are removed on the Search page, labels under “Labels and fields”, and layers below.</source>
      <translation>La papelera está vacía. Los documentos se quitan en la página Buscar; las etiquetas, en «Etiquetas y campos»; y las capas, aquí abajo.</translation>
    </message>
    <message>
      <source>New project from files…</source>
      <translation>Crear proyecto con archivos…</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>Abrir proyecto…</translation>
    </message>
    <message>
      <source>Open package…</source>
      <translation>Abrir paquete…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importar…</translation>
    </message>
    <message>
      <source>Close project</source>
      <translation>Cerrar proyecto</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Labels and fields…</source>
      <translation>Etiquetas y campos…</translation>
    </message>
    <message>
      <source>Trash…</source>
      <translation>Papelera…</translation>
    </message>
    <message>
      <source>Check all files</source>
      <translation>Comprobar todos los archivos</translation>
    </message>
    <message>
      <source>Annotate as…</source>
      <translation>Anotar como…</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>Aumentar el texto</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>Reducir el texto</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>Teclas…</translation>
    </message>
    <message>
      <source>About</source>
      <translation>Acerca de</translation>
    </message>
    <message>
      <source>Done, next sentence</source>
      <translation>Listo, oración siguiente</translation>
    </message>
    <message>
      <source>Accept the suggestions, next sentence</source>
      <translation>Aceptar las sugerencias, oración siguiente</translation>
    </message>
    <message>
      <source>Next sentence, without judging</source>
      <translation>Oración siguiente, sin evaluar</translation>
    </message>
    <message>
      <source>Previous sentence</source>
      <translation>Oración anterior</translation>
    </message>
    <message>
      <source>Next document</source>
      <translation>Documento siguiente</translation>
    </message>
    <message>
      <source>Previous document</source>
      <translation>Documento anterior</translation>
    </message>
    <message>
      <source>Next sentence that is not judged</source>
      <translation>Siguiente oración sin evaluar</translation>
    </message>
    <message>
      <source>Next unsure sentence</source>
      <translation>Siguiente oración dudosa</translation>
    </message>
    <message>
      <source>Type a name</source>
      <translation>Escribir un nombre</translation>
    </message>
    <message>
      <source>Write a note</source>
      <translation>Escribir una nota</translation>
    </message>
    <message>
      <source>Next slot</source>
      <translation>Ficha siguiente</translation>
    </message>
    <message>
      <source>Previous slot</source>
      <translation>Ficha anterior</translation>
    </message>
    <message>
      <source>Extend the span at its end</source>
      <translation>Ampliar el tramo por el final</translation>
    </message>
    <message>
      <source>Shorten the span at its end</source>
      <translation>Acortar el tramo por el final</translation>
    </message>
    <message>
      <source>Extend the span at its start</source>
      <translation>Ampliar el tramo por el inicio</translation>
    </message>
    <message>
      <source>Shorten the span at its start</source>
      <translation>Acortar el tramo por el inicio</translation>
    </message>
    <message>
      <source>Split before the chosen word</source>
      <translation>Dividir antes de la palabra elegida</translation>
    </message>
    <message>
      <source>Join with the next sentence</source>
      <translation>Unir con la oración siguiente</translation>
    </message>
    <message>
      <source>Reset to not judged</source>
      <translation>Dejar sin evaluar</translation>
    </message>
    <message>
      <source>Confirm, next to decide</source>
      <translation>Confirmar, siguiente pendiente</translation>
    </message>
    <message>
      <source>Edit the decision</source>
      <translation>Editar la decisión</translation>
    </message>
    <message>
      <source>Leave the slot out</source>
      <translation>Omitir la ficha</translation>
    </message>
    <message>
      <source>Next sentence</source>
      <translation>Oración siguiente</translation>
    </message>
    <message>
      <source>Take the answer in column {number}</source>
      <translation>Tomar la respuesta de la columna {number}</translation>
    </message>
    <message>
      <source>Take the whole sentence in column {number}</source>
      <translation>Tomar toda la oración de la columna {number}</translation>
    </message>
    <message>
      <source>Next strength</source>
      <translation>Intensidad siguiente</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Archivo</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>Proyecto</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Ver</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Ayuda</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Como el sistema</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Apariencia</translation>
    </message>
    <message>
      <source>Language (model-translated)</source>
      <translation>Idioma (traducido por un modelo)</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>The annotators' answers</source>
      <translation>Respuestas de los anotadores</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>Decisión</translation>
    </message>
    <message>
      <source>Take all of {name}'s answers to this sentence</source>
      <translation>Tomar todas las respuestas de {name} a esta oración</translation>
    </message>
    <message>
      <source>Unsure.</source>
      <translation>Dudosa.</translation>
    </message>
    <message>
      <source>to decide</source>
      <translation>pendiente</translation>
    </message>
    <message>
      <source>stale</source>
      <translation>desfasada</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>dudosa</translation>
    </message>
    <message>
      <source>settled</source>
      <translation>resuelta</translation>
    </message>
    <message>
      <source>An answer has changed since this was decided. Decide again, or confirm.</source>
      <translation>Una respuesta ha cambiado desde esta decisión. Decida de nuevo o confírmela.</translation>
    </message>
    <message>
      <source>This decision is marked unsure. Confirm it when you are done.</source>
      <translation>Esta decisión está marcada como dudosa. Confírmela cuando termine.</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Anterior</translation>
    </message>
    <message>
      <source>Next to decide</source>
      <translation>Siguiente pendiente</translation>
    </message>
    <message>
      <source>Comparing the answers…</source>
      <translation>Comparando las respuestas…</translation>
    </message>
    <message>
      <source>Click an answer or press its key to take it; {out} leaves the slot out, {up} and {down} choose the slot. A name or its key takes that person's whole sentence.</source>
      <translation>Para tomar una respuesta, haga clic en ella o pulse su tecla; {out} omite la ficha, y {up} y {down} la eligen. Un nombre o su tecla toma toda la oración de esa persona.</translation>
    </message>
    <message>
      <source>Here you can see how your work was adjudicated, once the round is closed. If you work with packages, ask your lead for a new one then.</source>
      <translation>Cuando se cierre la ronda, aquí verá cómo se arbitró su trabajo. Si trabaja con paquetes, pida entonces uno nuevo a quien coordina el proyecto.</translation>
    </message>
    <message>
      <source>Copy the answers to sentences that only one person was given.</source>
      <translation>Copiar las respuestas de las oraciones asignadas a una sola persona.</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>Desacuerdos</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>Todos los documentos</translation>
    </message>
    <message>
      <source>Your sentences adjudicated: {total}. Decided differently: {count}.</source>
      <translation>Oraciones suyas arbitradas: {total}. Con otra decisión: {count}.</translation>
    </message>
    <message>
      <source>Nothing is disputed. The agreed answers are in the layer “{name}”.</source>
      <translation>No hay desacuerdos. Las respuestas coincidentes están en la capa «{name}».</translation>
    </message>
    <message>
      <source>When two people have judged the same sentences, settle their differences here.</source>
      <translation>Cuando dos personas hayan evaluado las mismas oraciones, resuelva aquí sus diferencias.</translation>
    </message>
    <message>
      <source>Every decision agrees with your answer.</source>
      <translation>Todas las decisiones coinciden con sus respuestas.</translation>
    </message>
    <message>
      <source>To decide: {left} of {total} · Agreed and filled in: {agreed}</source>
      <translation>Pendientes: {left} de {total} · Resueltas por acuerdo: {agreed}</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Take single answers ({count})</source>
      <translation>Tomar respuestas únicas ({count})</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Confirmar</translation>
    </message>
    <message>
      <source>Waiting for an annotator: {count}</source>
      <translation>A la espera de un anotador: {count}</translation>
    </message>
    <message>
      <source>Later pairings</source>
      <translation>Emparejamientos posteriores</translation>
    </message>
    <message>
      <source>Apply synonyms and pairings from after the closing, which unfreezes the figures.</source>
      <translation>Aplicar los sinónimos y emparejamientos posteriores al cierre, lo que descongela las cifras.</translation>
    </message>
    <message>
      <source>Measuring…</source>
      <translation>Midiendo…</translation>
    </message>
    <message>
      <source>Click a figure to see the sentences behind it.</source>
      <translation>Haga clic en una cifra para ver las oraciones en que se basa.</translation>
    </message>
    <message>
      <source>All work</source>
      <translation>Todo el trabajo</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Acuerdo</translation>
    </message>
    <message>
      <source>Agreement needs two annotators who have judged the same sentences. Hand out documents on the Team page, or choose two under Layers.</source>
      <translation>El acuerdo requiere dos anotadores que hayan evaluado las mismas oraciones. Reparta documentos en la página Equipo o elija dos en Capas.</translation>
    </message>
    <message>
      <source>{name} (closed)</source>
      <translation>{name} (cerrada)</translation>
    </message>
    <message>
      <source>This sentence's round is closed. It is shown with today's pairings, which change its figures only if you tick “Later pairings”.</source>
      <translation>La ronda de esta oración está cerrada. Se muestra con los emparejamientos actuales, que solo cambian sus cifras si marca «Emparejamientos posteriores».</translation>
    </message>
    <message>
      <source>Open in context</source>
      <translation>Abrir en contexto</translation>
    </message>
    <message>
      <source>The answers side by side</source>
      <translation>Las respuestas, lado a lado</translation>
    </message>
    <message>
      <source>Same here</source>
      <translation>Iguales aquí</translation>
    </message>
    <message>
      <source>Not the same here</source>
      <translation>Distintos aquí</translation>
    </message>
    <message>
      <source>Synonyms everywhere</source>
      <translation>Sinónimos siempre</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Synonyms saved. The Features page can part them again.</source>
      <translation>Sinónimos guardados. Puede volver a separarlos en la página Características.</translation>
    </message>
    <message>
      <source>First name</source>
      <translation>Primer nombre</translation>
    </message>
    <message>
      <source>Second name</source>
      <translation>Segundo nombre</translation>
    </message>
    <message>
      <source>A pairing can be decided where two names differ.</source>
      <translation>Se puede decidir un emparejamiento cuando dos nombres difieren.</translation>
    </message>
    <message>
      <source>Slot</source>
      <translation>Ficha</translation>
    </message>
    <message>
      <source>Do these two names stand for the same thing?</source>
      <translation>¿Designan lo mismo estos dos nombres?</translation>
    </message>
    <message>
      <source>Decided: they are the same in this sentence.</source>
      <translation>Decidido: en esta oración designan lo mismo.</translation>
    </message>
    <message>
      <source>Decided: they are not the same in this sentence.</source>
      <translation>Decidido: en esta oración no designan lo mismo.</translation>
    </message>
    <message>
      <source>← Back to the report</source>
      <translation>← Volver al informe</translation>
    </message>
    <message>
      <source>Only where they differ</source>
      <translation>Solo donde difieren</translation>
    </message>
    <message>
      <source>Sentences behind the figure</source>
      <translation>Oraciones en que se basa la cifra</translation>
    </message>
    <message>
      <source>Everyone's suggestions learn from their own work and from the ticked layers, but never from others' answers on documents that are assigned to them.</source>
      <translation>Las sugerencias de cada persona aprenden de su propio trabajo y de las capas marcadas, pero nunca de respuestas ajenas en los documentos que tiene asignados.</translation>
    </message>
    <message>
      <source>Choose the model's file…</source>
      <translation>Elegir el archivo del modelo…</translation>
    </message>
    <message>
      <source>Download the encoder…</source>
      <translation>Descargar el codificador…</translation>
    </message>
    <message>
      <source>Copying the model…</source>
      <translation>Copiando el modelo…</translation>
    </message>
    <message>
      <source>Suggestions while annotating</source>
      <translation>Sugerencias al anotar</translation>
    </message>
    <message>
      <source>Your lead chooses this.</source>
      <translation>Esto lo elige quien coordina el proyecto.</translation>
    </message>
    <message>
      <source>Packages do not carry the ticked layers. For people who work from a package, the lead can save a model and choose that.</source>
      <translation>Los paquetes no incluyen las capas marcadas. Para quienes trabajan con un paquete, quien coordina puede guardar un modelo y elegirlo.</translation>
    </message>
    <message>
      <source>This is not the model that your lead chose.</source>
      <translation>Este no es el modelo que eligió quien coordina el proyecto.</translation>
    </message>
    <message>
      <source>Analyzers</source>
      <translation>Analizadores</translation>
    </message>
    <message>
      <source>not marked</source>
      <translation>sin marcar</translation>
    </message>
    <message>
      <source>Annotate the most informative documents first</source>
      <translation>Anotar primero los más informativos</translation>
    </message>
    <message>
      <source>Layer to review</source>
      <translation>Capa que se revisará</translation>
    </message>
    <message>
      <source>Find disputed judgements</source>
      <translation>Buscar juicios discutidos</translation>
    </message>
    <message>
      <source>Go through them</source>
      <translation>Recorrerlos</translation>
    </message>
    <message>
      <source>The analyzer learns from the rest of a layer and lists the judgements that it firmly disagrees with. Some are slips; in others, the analyzer is wrong.</source>
      <translation>El analizador aprende del resto de una capa y enumera los juicios de los que discrepa claramente. Algunos son descuidos; en otros se equivoca el analizador.</translation>
    </message>
    <message>
      <source>Disputed judgements</source>
      <translation>Juicios discutidos</translation>
    </message>
    <message>
      <source>Ranking documents…</source>
      <translation>Ordenando los documentos…</translation>
    </message>
    <message>
      <source>Disputed in “{name}”: {count}. Double-click one to see its sentence.</source>
      <translation>Discutidos en «{name}»: {count}. Haga doble clic en uno para ver su oración.</translation>
    </message>
    <message>
      <source>The analyzer firmly disputes nothing in “{name}”.</source>
      <translation>El analizador no discrepa claramente de nada en «{name}».</translation>
    </message>
    <message>
      <source>Cross-validating…</source>
      <translation>Validación cruzada en curso…</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Revisión</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Confianza</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>Asunto</translation>
    </message>
    <message>
      <source>Judgement</source>
      <translation>Evaluación</translation>
    </message>
    <message>
      <source>Analyzer</source>
      <translation>Analizador</translation>
    </message>
    <message>
      <source>Most informative first</source>
      <translation>Primero los más informativos</translation>
    </message>
    <message>
      <source>You have no unfinished documents.</source>
      <translation>No tiene documentos sin terminar.</translation>
    </message>
    <message>
      <source>Replace the suggestions that are in the layer “{name}” now?</source>
      <translation>¿Reemplazar las sugerencias que hay ahora en la capa «{name}»?</translation>
    </message>
    <message>
      <source>Sentences in “{name}”: {count}. You can now score, search or export this layer.</source>
      <translation>Oraciones en «{name}»: {count}. Ya puede puntuar esta capa, buscar en ella o exportarla.</translation>
    </message>
    <message>
      <source>Into the layer</source>
      <translation>En la capa</translation>
    </message>
    <message>
      <source>Also save the model as a file</source>
      <translation>Guardar también el modelo</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ejecutar</translation>
    </message>
    <message>
      <source>Annotate the whole project automatically</source>
      <translation>Anotar todo el proyecto automáticamente</translation>
    </message>
    <message>
      <source>Save the model</source>
      <translation>Guardar el modelo</translation>
    </message>
    <message>
      <source>Others' judgements on your documents, not learned from: {barred}.</source>
      <translation>Juicios ajenos sobre sus documentos, no usados para aprender: {barred}.</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <source>Learning and suggesting…</source>
      <translation>Aprendiendo y sugiriendo…</translation>
    </message>
    <message>
      <source>auto: learns quickly, needs no download</source>
      <translation>auto: aprende rápido, sin descargas</translation>
    </message>
    <message>
      <source>lexicon: word lists only, does not learn</source>
      <translation>lexicon: solo listas de palabras, no aprende</translation>
    </message>
    <message>
      <source>neural: slower, carries over between languages</source>
      <translation>neural: más lento, transfiere entre idiomas</translation>
    </message>
    <message>
      <source>Saved models</source>
      <translation>Modelos guardados</translation>
    </message>
    <message>
      <source>This needs the encoder “{name}”, which is not on this computer. Download it from huggingface.co? It may take over 1 GB. None of your texts is sent.</source>
      <translation>Se necesita el codificador «{name}», que no está en este equipo. ¿Descargarlo de huggingface.co? Puede ocupar más de 1 GB. No se envía ninguno de sus textos.</translation>
    </message>
    <message>
      <source>Learn from</source>
      <translation>Aprender de</translation>
    </message>
    <message>
      <source>A saved model…</source>
      <translation>Un modelo guardado…</translation>
    </message>
    <message>
      <source>Open a saved model</source>
      <translation>Abrir un modelo guardado</translation>
    </message>
    <message>
      <source>neural, with an encoder from a folder…</source>
      <translation>neural, con el codificador de una carpeta…</translation>
    </message>
    <message>
      <source>No annotated layer to choose yet</source>
      <translation>Aún no hay capas anotadas</translation>
    </message>
    <message>
      <source>Choose the encoder's folder</source>
      <translation>Elegir la carpeta del codificador</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Descargar</translation>
    </message>
    <message>
      <source>Downloading the encoder…</source>
      <translation>Descargando el codificador…</translation>
    </message>
    <message>
      <source>Saved model: {name}</source>
      <translation>Modelo guardado: {name}</translation>
    </message>
    <message>
      <source>Names: {count}. Select names that mean the same, in any language, and group them: agreement, lexicons and statistics then count them as one.</source>
      <translation>Nombres: {count}. Seleccione los que signifiquen lo mismo, en cualquier idioma, y agrúpelos: el acuerdo, los léxicos y las estadísticas los contarán como uno solo.</translation>
    </message>
    <message>
      <source>These concepts are called after a selected name, and end with it: {names}</source>
      <translation>Estos conceptos llevan uno de los nombres seleccionados y desaparecen con él: {names}</translation>
    </message>
    <message>
      <source>Filter the names</source>
      <translation>Filtrar los nombres</translation>
    </message>
    <message>
      <source>Likely duplicates</source>
      <translation>Posibles duplicados</translation>
    </message>
    <message>
      <source>Bulk changes</source>
      <translation>Cambios en bloque</translation>
    </message>
    <message>
      <source>Group as a concept…</source>
      <translation>Agrupar en concepto…</translation>
    </message>
    <message>
      <source>Ungroup</source>
      <translation>Desagrupar</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Renombrar…</translation>
    </message>
    <message>
      <source>Relabel…</source>
      <translation>Reetiquetar…</translation>
    </message>
    <message>
      <source>Undo this change</source>
      <translation>Deshacer este cambio</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>Contando…</translation>
    </message>
    <message>
      <source>Sentences with the selected names</source>
      <translation>Oraciones con los nombres seleccionados</translation>
    </message>
    <message>
      <source>Group as a concept</source>
      <translation>Agrupar en un concepto</translation>
    </message>
    <message>
      <source>Choose a concept, or type the name of a new one.</source>
      <translation>Elija un concepto o escriba el nombre de uno nuevo.</translation>
    </message>
    <message>
      <source>Features and holders are listed here once they have been annotated.</source>
      <translation>Las características y los emisores aparecerán aquí una vez anotados.</translation>
    </message>
    <message>
      <source>Concept</source>
      <translation>Concepto</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>Idiomas</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Frecuencia</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Cambio</translation>
    </message>
    <message>
      <source>By</source>
      <translation>Por</translation>
    </message>
    <message>
      <source>Find a word</source>
      <translation>Buscar una palabra</translation>
    </message>
    <message>
      <source>No word matches.</source>
      <translation>Ninguna palabra coincide.</translation>
    </message>
    <message>
      <source>Annotators</source>
      <translation>Anotadores</translation>
    </message>
    <message>
      <source>Positive</source>
      <translation>Positiva</translation>
    </message>
    <message>
      <source>Negative</source>
      <translation>Negativa</translation>
    </message>
    <message>
      <source>Neutral</source>
      <translation>Neutra</translation>
    </message>
    <message>
      <source>Synonyms</source>
      <translation>Sinónimos</translation>
    </message>
    <message>
      <source>Implied by</source>
      <translation>Implícita en</translation>
    </message>
    <message>
      <source>Annotator</source>
      <translation>Anotador</translation>
    </message>
    <message>
      <source>Marked as</source>
      <translation>Marcada como</translation>
    </message>
    <message>
      <source>Words: {count}</source>
      <translation>Palabras: {count}</translation>
    </message>
    <message>
      <source>The marked words, the edited words and the features are always exported.</source>
      <translation>Las palabras marcadas, las editadas y las características se exportan siempre.</translation>
    </message>
    <message>
      <source>Add words</source>
      <translation>Añadir palabras</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Palabras</translation>
    </message>
    <message>
      <source>One word or phrase on each line</source>
      <translation>Una palabra o expresión por línea</translation>
    </message>
    <message>
      <source>Import word lists</source>
      <translation>Importar listas de palabras</translation>
    </message>
    <message>
      <source>As the file says</source>
      <translation>Según el archivo</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Export lexicon</source>
      <translation>Exportar el léxico</translation>
    </message>
    <message>
      <source>Chinese script</source>
      <translation>Escritura china</translation>
    </message>
    <message>
      <source>Add the words inferred from sentences</source>
      <translation>Incluir las palabras inferidas de las oraciones</translation>
    </message>
    <message>
      <source>Add the imported words</source>
      <translation>Incluir las palabras importadas</translation>
    </message>
    <message>
      <source>Add the built-in words</source>
      <translation>Incluir las palabras integradas</translation>
    </message>
    <message>
      <source>Table with provenance (TSV)</source>
      <translation>Tabla con procedencia (TSV)</translation>
    </message>
    <message>
      <source>One plain list for each kind</source>
      <translation>Una lista simple por tipo</translation>
    </message>
    <message>
      <source>VADER lexicon</source>
      <translation>Léxico VADER</translation>
    </message>
    <message>
      <source>All languages</source>
      <translation>Todos los idiomas</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>Tal como está</translation>
    </message>
    <message>
      <source>Simplified</source>
      <translation>Simplificada</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>Tradicional</translation>
    </message>
    <message>
      <source>clear</source>
      <translation>clara</translation>
    </message>
    <message>
      <source>mild</source>
      <translation>leve</translation>
    </message>
    <message>
      <source>very strong</source>
      <translation>muy fuerte</translation>
    </message>
    <message>
      <source>strengthens</source>
      <translation>intensifica</translation>
    </message>
    <message>
      <source>weakens</source>
      <translation>atenúa</translation>
    </message>
    <message>
      <source>jieba user dictionary</source>
      <translation>Diccionario de usuario de jieba</translation>
    </message>
    <message>
      <source>reporting word</source>
      <translation>palabra de cita</translation>
    </message>
    <message>
      <source>negation</source>
      <translation>negación</translation>
    </message>
    <message>
      <source>intensifier</source>
      <translation>intensificador</translation>
    </message>
    <message>
      <source>contrast word</source>
      <translation>conector de contraste</translation>
    </message>
    <message>
      <source>cue for a feature</source>
      <translation>indicio de característica</translation>
    </message>
    <message>
      <source>marked</source>
      <translation>marcada</translation>
    </message>
    <message>
      <source>inferred</source>
      <translation>inferida</translation>
    </message>
    <message>
      <source>edited</source>
      <translation>editada</translation>
    </message>
    <message>
      <source>built in</source>
      <translation>integrada</translation>
    </message>
    <message>
      <source>Annotators who must agree</source>
      <translation>Anotadores de acuerdo</translation>
    </message>
    <message>
      <source>Show a marked word only if this many gave it the same kind.</source>
      <translation>Mostrar una palabra marcada solo si este número de personas le dio el mismo tipo.</translation>
    </message>
    <message>
      <source>Lexicons</source>
      <translation>Léxicos</translation>
    </message>
    <message>
      <source>Import lists…</source>
      <translation>Importar listas…</translation>
    </message>
    <message>
      <source>Imported lists</source>
      <translation>Listas importadas</translation>
    </message>
    <message>
      <source>Sizes</source>
      <translation>Tamaños</translation>
    </message>
    <message>
      <source>Extract from</source>
      <translation>Extraer de</translation>
    </message>
    <message>
      <source>Reading the annotations…</source>
      <translation>Leyendo las anotaciones…</translation>
    </message>
    <message>
      <source>All annotators</source>
      <translation>Todos los anotadores</translation>
    </message>
    <message>
      <source>The features that annotators name will be listed here.</source>
      <translation>Aquí aparecerán las características que nombren los anotadores.</translation>
    </message>
    <message>
      <source>Left out, since they come from this project's annotations: {count}</source>
      <translation>Omitidas por proceder de las anotaciones de este proyecto: {count}</translation>
    </message>
    <message>
      <source>Left out as titles, totals or notes: {rows}</source>
      <translation>Omitidas por ser títulos, totales o notas: {rows}</translation>
    </message>
    <message>
      <source>Words written to {file}: {count}</source>
      <translation>Palabras guardadas en {file}: {count}</translation>
    </message>
    <message>
      <source>Import plain word lists, tables (CSV, TSV, XLSX) and the files of published lexicons as they are. The analyzers use them at once, and they travel with the project.</source>
      <translation>Importe listas simples de palabras, tablas (CSV, TSV, XLSX) y archivos de léxicos publicados, tal cual. Los analizadores los usan de inmediato y acompañan al proyecto.</translation>
    </message>
    <message>
      <source>This replaces the earlier list of that name.</source>
      <translation>Esto reemplaza la lista anterior del mismo nombre.</translation>
    </message>
    <message>
      <source>Choose a folder for the lists</source>
      <translation>Elegir una carpeta para las listas</translation>
    </message>
    <message>
      <source>Take out of the project</source>
      <translation>Quitar del proyecto</translation>
    </message>
    <message>
      <source>Take out</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Take these lists out of the project?
{names}</source>
      <translation>¿Quitar estas listas del proyecto?
{names}</translation>
    </message>
    <message>
      <source>Duplicates merged: {count}</source>
      <translation>Duplicados fusionados: {count}</translation>
    </message>
    <message>
      <source>List</source>
      <translation>Lista</translation>
    </message>
    <message>
      <source>Marked and edited</source>
      <translation>Marcadas y editadas</translation>
    </message>
    <message>
      <source>No words here yet. Mark opinion words while annotating, add some below, or choose “Inferred from sentences” or “Built in” above.</source>
      <translation>Aún no hay palabras. Marque palabras de opinión al anotar, añada algunas abajo o elija arriba «Inferidas de oraciones» o «Integradas».</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>Conflictos</translation>
    </message>
    <message>
      <source>No word has been marked with two different kinds.</source>
      <translation>Ninguna palabra se ha marcado con dos tipos distintos.</translation>
    </message>
    <message>
      <source>Inferred from sentences</source>
      <translation>Inferidas de oraciones</translation>
    </message>
    <message>
      <source>No word stands out yet in the positive or the negative sentences.</source>
      <translation>Aún no destaca ninguna palabra en las oraciones positivas ni en las negativas.</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>Importadas</translation>
    </message>
    <message>
      <source>No list has been imported for this language.</source>
      <translation>No se ha importado ninguna lista para este idioma.</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>Integradas</translation>
    </message>
    <message>
      <source>There is no built-in lexicon for this language.</source>
      <translation>No hay un léxico integrado para este idioma.</translation>
    </message>
    <message>
      <source>All words</source>
      <translation>Todas las palabras</translation>
    </message>
    <message>
      <source>There are no words for this language.</source>
      <translation>No hay palabras para este idioma.</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>Quitadas</translation>
    </message>
    <message>
      <source>No word has been removed or moved.</source>
      <translation>No se ha quitado ni movido ninguna palabra.</translation>
    </message>
    <message>
      <source>Add words…</source>
      <translation>Añadir palabras…</translation>
    </message>
    <message>
      <source>Move to</source>
      <translation>Mover a</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Take back edits</source>
      <translation>Revertir cambios</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>Palabra</translation>
    </message>
    <message>
      <source>Also marked as</source>
      <translation>También como</translation>
    </message>
    <message>
      <source>All kinds</source>
      <translation>Todos los tipos</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Tarea</translation>
    </message>
    <message>
      <source>Kind of error</source>
      <translation>Tipo de error</translation>
    </message>
    <message>
      <source>All errors</source>
      <translation>Todos los errores</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>Errores</translation>
    </message>
    <message>
      <source>Layer or analyzer to score</source>
      <translation>Capa o analizador</translation>
    </message>
    <message>
      <source>Gold standard</source>
      <translation>Referencia</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>Particiones</translation>
    </message>
    <message>
      <source>Each fold of documents is answered after learning from the other folds.</source>
      <translation>Cada partición de documentos se responde tras aprender de las demás.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntuar</translation>
    </message>
    <message>
      <source>The project has changed. Press Score for new figures.</source>
      <translation>El proyecto ha cambiado. Pulse Puntuar para actualizar las cifras.</translation>
    </message>
    <message>
      <source>Scoring…</source>
      <translation>Puntuando…</translation>
    </message>
    <message>
      <source>Double-click a sentence to open it.</source>
      <translation>Haga doble clic en una oración para abrirla.</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Puntuaciones</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>Error</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>Referencia</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Respuesta</translation>
    </message>
    <message>
      <source>Choose what to score and the gold standard, then press Score.</source>
      <translation>Elija qué puntuar y la referencia; luego pulse Puntuar.</translation>
    </message>
    <message>
      <source>Scores need a gold standard. Annotate or import some sentences first.</source>
      <translation>Para puntuar hace falta una referencia. Anote o importe antes algunas oraciones.</translation>
    </message>
    <message>
      <source>Layer: {name}</source>
      <translation>Capa: {name}</translation>
    </message>
    <message>
      <source>Analyzer: {name}</source>
      <translation>Analizador: {name}</translation>
    </message>
    <message>
      <source>Since</source>
      <translation>Desde</translation>
    </message>
    <message>
      <source>Until</source>
      <translation>Hasta</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Marked unsure</source>
      <translation>Marcada como dudosa</translation>
    </message>
    <message>
      <source>Annotators disagree</source>
      <translation>Con desacuerdo</translation>
    </message>
    <message>
      <source>Clear the filters</source>
      <translation>Borrar los filtros</translation>
    </message>
    <message>
      <source>Rating from</source>
      <translation>Valoración mín.</translation>
    </message>
    <message>
      <source>Rating up to</source>
      <translation>Valoración máx.</translation>
    </message>
    <message>
      <source>Not judged</source>
      <translation>Sin evaluar</translation>
    </message>
    <message>
      <source>Judged</source>
      <translation>Evaluado</translation>
    </message>
    <message>
      <source>Without an opinion</source>
      <translation>Sin opinión</translation>
    </message>
    <message>
      <source>Annotations</source>
      <translation>Anotaciones</translation>
    </message>
    <message>
      <source>YYYY-MM-DD</source>
      <translation>AAAA-MM-DD</translation>
    </message>
    <message>
      <source>Sentences: {sentences}. Documents: {documents}. Double-click to open one.</source>
      <translation>Oraciones: {sentences}. Documentos: {documents}. Doble clic para abrir.</translation>
    </message>
    <message>
      <source>Move whole documents to the trash, with their annotations? Documents: {count}. You can restore them at any time.</source>
      <translation>¿Mover a la papelera los documentos enteros, con sus anotaciones? Documentos: {count}. Puede restaurarlos en cualquier momento.</translation>
    </message>
    <message>
      <source>Text to find</source>
      <translation>Texto que buscar</translation>
    </message>
    <message>
      <source>Find text, whatever its case, accents or Chinese script</source>
      <translation>Buscar texto sin distinguir mayúsculas, acentos ni escritura china</translation>
    </message>
    <message>
      <source>Also in names and notes</source>
      <translation>También en nombres y notas</translation>
    </message>
    <message>
      <source>Which results</source>
      <translation>Qué resultados</translation>
    </message>
    <message>
      <source>Annotate these</source>
      <translation>Anotar estos</translation>
    </message>
    <message>
      <source>Assign…</source>
      <translation>Asignar…</translation>
    </message>
    <message>
      <source>Move to the trash…</source>
      <translation>Mover a la papelera…</translation>
    </message>
    <message>
      <source>Search results</source>
      <translation>Resultados de la búsqueda</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>Todos</translation>
    </message>
    <message>
      <source>Selected</source>
      <translation>Seleccionados</translation>
    </message>
    <message>
      <source>Filters</source>
      <translation>Filtros</translation>
    </message>
    <message>
      <source>No sentence matches. Try other words, or fewer filters.</source>
      <translation>Ninguna oración coincide. Pruebe con otras palabras o menos filtros.</translation>
    </message>
    <message>
      <source>Moving to the trash…</source>
      <translation>Moviendo a la papelera…</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>Buscando…</translation>
    </message>
    <message>
      <source>Search: {text}</source>
      <translation>Búsqueda: {text}</translation>
    </message>
    <message>
      <source>Looking for likely slips…</source>
      <translation>Buscando posibles descuidos…</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Estadísticas</translation>
    </message>
    <message>
      <source>Click a figure to see its sentences.</source>
      <translation>Haga clic en una cifra para ver sus oraciones.</translation>
    </message>
    <message>
      <source>Changed in two places ({number} of {count}). Which version should stay?</source>
      <translation>Modificado en dos lugares ({number} de {count}). ¿Qué versión se conserva?</translation>
    </message>
    <message>
      <source>Next conflict</source>
      <translation>Conflicto siguiente</translation>
    </message>
    <message>
      <source>Keep this version</source>
      <translation>Conservar esta versión</translation>
    </message>
    <message>
      <source>Other version ({name})</source>
      <translation>Otra versión ({name})</translation>
    </message>
    <message>
      <source>In use now ({name})</source>
      <translation>En uso ({name})</translation>
    </message>
    <message>
      <source>Setting: {name}</source>
      <translation>Ajuste: {name}</translation>
    </message>
    <message>
      <source>Take back all documents of “{name}”? Annotations made so far are kept.</source>
      <translation>¿Retirar todos los documentos de «{name}»? Las anotaciones ya hechas se conservan.</translation>
    </message>
    <message>
      <source>Who gets these documents? Choose or type a name, or leave it empty.</source>
      <translation>¿Quién recibe estos documentos? Elija o escriba un nombre, o déjelo en blanco.</translation>
    </message>
    <message>
      <source>Count the late sentences in this round's figures? Do so only if they were judged without seeing the others' answers. No answer that is frozen already will change.</source>
      <translation>¿Contar las oraciones tardías en las cifras de esta ronda? Hágalo solo si se evaluaron sin ver las respuestas de los demás. No cambiará ninguna respuesta ya congelada.</translation>
    </message>
    <message>
      <source>Assign documents…</source>
      <translation>Asignar documentos…</translation>
    </message>
    <message>
      <source>Write packages…</source>
      <translation>Crear paquetes…</translation>
    </message>
    <message>
      <source>Merge packages…</source>
      <translation>Incorporar paquetes…</translation>
    </message>
    <message>
      <source>Pack my work…</source>
      <translation>Empaquetar mi trabajo…</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <source>Close the round…</source>
      <translation>Cerrar la ronda…</translation>
    </message>
    <message>
      <source>Count late work…</source>
      <translation>Contar lo tardío…</translation>
    </message>
    <message>
      <source>If your documents came in a package, pack your work and send the file to your lead, as often as you like. In a shared folder there is nothing to send. You see nobody else's answers until the round is closed.</source>
      <translation>Si recibió sus documentos en un paquete, empaquete su trabajo y envíe el archivo a quien coordina el proyecto, tantas veces como quiera. En una carpeta compartida no hay que enviar nada. No verá las respuestas de los demás hasta que se cierre la ronda.</translation>
    </message>
    <message>
      <source>Assign documents to start a round. Then send each person a package, or let everyone open this folder on a shared drive. Their progress appears here.</source>
      <translation>Asigne documentos para iniciar una ronda. Después, envíe un paquete a cada persona o deje que todas abran esta carpeta en una unidad compartida. Su progreso aparecerá aquí.</translation>
    </message>
    <message>
      <source>(not assigned)</source>
      <translation>(sin asignar)</translation>
    </message>
    <message>
      <source>The whole round…</source>
      <translation>Toda la ronda…</translation>
    </message>
    <message>
      <source>Closed. Sentences that came in later and do not count: {count}.</source>
      <translation>Cerrada. Oraciones que llegaron después y no cuentan: {count}.</translation>
    </message>
    <message>
      <source>Sentences not judged, or not merged yet: {count}.</source>
      <translation>Oraciones sin evaluar o aún sin incorporar: {count}.</translation>
    </message>
    <message>
      <source>Close the round</source>
      <translation>Cerrar la ronda</translation>
    </message>
    <message>
      <source>Count them</source>
      <translation>Contarlas</translation>
    </message>
    <message>
      <source>Documents in no round yet: {count}. Progress includes the packages merged so far.</source>
      <translation>Documentos que aún no están en una ronda: {count}. El progreso incluye los paquetes incorporados hasta ahora.</translation>
    </message>
    <message>
      <source>Closed. Its figures are frozen.</source>
      <translation>Cerrada. Sus cifras están congeladas.</translation>
    </message>
    <message>
      <source>Open. Annotators do not see each other's answers.</source>
      <translation>Abierta. Los anotadores no ven las respuestas de los demás.</translation>
    </message>
    <message>
      <source>Closing “{name}” freezes its agreement figures, with today's synonyms and pairings, and lets the annotators see each other's answers. It cannot be undone.</source>
      <translation>Al cerrar «{name}» se congelan sus cifras de acuerdo, con los sinónimos y emparejamientos actuales, y los anotadores podrán ver las respuestas de los demás. No se puede deshacer.</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>Equipo</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Persona</translation>
    </message>
    <message>
      <source>Sentences an hour</source>
      <translation>Oraciones/hora</translation>
    </message>
    <message>
      <source>Last edit</source>
      <translation>Último cambio</translation>
    </message>
    <message>
      <source>What {name} has not begun…</source>
      <translation>Lo que {name} no ha empezado…</translation>
    </message>
    <message>
      <source>Documents moved: {count}</source>
      <translation>Documentos movidos: {count}</translation>
    </message>
    <message>
      <source>Who are you in this project? Choose your name, or type a new one.</source>
      <translation>¿Quién es usted en este proyecto? Elija su nombre o escriba uno nuevo.</translation>
    </message>
    <message>
      <source>Faults found: {count}. The first: {fault}</source>
      <translation>Errores encontrados: {count}. El primero: {fault}</translation>
    </message>
    <message>
      <source>Every file is valid.</source>
      <translation>Todos los archivos son válidos.</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>Comprobando…</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>Anotar</translation>
    </message>
    <message>
      <source>This project has no documents. Add some with File ▸ Import.</source>
      <translation>Este proyecto no tiene documentos. Añádalos con Archivo ▸ Importar.</translation>
    </message>
    <message>
      <source>Files that cannot be read: {count}. They are left as they are. {fault}</source>
      <translation>Archivos que no se pueden leer: {count}. Se dejan como están. {fault}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Páginas</translation>
    </message>
    <message>
      <source>Nothing to redo.</source>
      <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
      <source>Nothing to undo.</source>
      <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
      <source>Sections of the report</source>
      <translation>Secciones del informe</translation>
    </message>
    <message>
      <source>Save report…</source>
      <translation>Guardar informe…</translation>
    </message>
    <message>
      <source>The whole report as one HTML file</source>
      <translation>Todo el informe en un archivo HTML</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Guardar como</translation>
    </message>
    <message>
      <source>Only the first {count} rows are shown. Save the table to see them all.</source>
      <translation>Solo se muestran las primeras {count} filas. Guarde la tabla para verlas todas.</translation>
    </message>
    <message>
      <source>Save “{title}” as {format}</source>
      <translation>Guardar «{title}» como {format}</translation>
    </message>
    <message>
      <source>These files exist already: {names}</source>
      <translation>Estos archivos ya existen: {names}</translation>
    </message>
    <message>
      <source>Edits that are not saved yet: {count}. Saving is tried again and again. {cause}</source>
      <translation>Cambios aún sin guardar: {count}. Se sigue intentando guardarlos. {cause}</translation>
    </message>
    <message>
      <source>Choose where the project is now, or a folder for a copy</source>
      <translation>Elija dónde está ahora el proyecto o una carpeta para una copia</translation>
    </message>
    <message>
      <source>All work is saved</source>
      <translation>Todo está guardado</translation>
    </message>
    <message>
      <source>Try now</source>
      <translation>Intentar ahora</translation>
    </message>
    <message>
      <source>Go on in another folder…</source>
      <translation>Seguir en otra carpeta…</translation>
    </message>
    <message>
      <source>Moving the work…</source>
      <translation>Moviendo el trabajo…</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>Sin guardar</translation>
    </message>
    <message>
      <source>A spreadsheet, a folder of texts, or a corpus</source>
      <translation>Una hoja de cálculo, una carpeta de textos o un corpus</translation>
    </message>
    <message>
      <source>A project's folder, here or on a shared drive</source>
      <translation>Una carpeta de proyecto, local o compartida</translation>
    </message>
    <message>
      <source>The file that your project's lead sent you</source>
      <translation>El archivo que le envió quien coordina el proyecto</translation>
    </message>
    <message>
      <source>Try the review demo</source>
      <translation>Probar la demo de reseñas</translation>
    </message>
    <message>
      <source>40 model-written reviews in four languages</source>
      <translation>40 reseñas escritas por un modelo, en cuatro idiomas</translation>
    </message>
    <message>
      <source>Try the news demo</source>
      <translation>Probar la demo de noticias</translation>
    </message>
    <message>
      <source>12 model-written news texts</source>
      <translation>12 noticias escritas por un modelo</translation>
    </message>
    <message>
      <source>What is your name? Your annotations are stored under it, apart from everyone else's.</source>
      <translation>¿Cómo se llama? Sus anotaciones se guardan con ese nombre, separadas de las de los demás.</translation>
    </message>
    <message>
      <source>Recent projects</source>
      <translation>Proyectos recientes</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Su nombre</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>You can also drop files, a project or a package here.</source>
      <translation>También puede soltar aquí archivos, un proyecto o un paquete.</translation>
    </message>
    <message>
      <source>Opinion Annotator {version}

It implements Schulz, Womser-Hacker and Mandl (2010) and Wu and Oard (2007). The demos and the built-in word lists are model-written, and the interface is model-translated.</source>
      <translation>Opinion Annotator {version}

Implementa los trabajos de Schulz, Womser-Hacker y Mandl (2010) y de Wu y Oard (2007). Las demos y las listas de palabras integradas las escribió un modelo, y la interfaz la tradujo un modelo.</translation>
    </message>
    <message>
      <source>Edits that could not be saved: {count}. They are lost if you close now.</source>
      <translation>Cambios que no se pudieron guardar: {count}. Se perderán si cierra ahora.</translation>
    </message>
    <message>
      <source>Choose the project's folder</source>
      <translation>Elegir la carpeta del proyecto</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>Abriendo…</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>Cerrar de todos modos</translation>
    </message>
    <message>
      <source>Annotating as {name}</source>
      <translation>Anotando como {name}</translation>
    </message>
    <message>
      <source>Inter-annotator agreement</source>
      <translation>Acuerdo entre anotadores</translation>
    </message>
    <message>
      <source>Work in a closed round counts as it was when the round was closed.</source>
      <translation>El trabajo de una ronda cerrada cuenta tal como estaba al cerrarla.</translation>
    </message>
    <message>
      <source>These are not the frozen figures: synonyms and pairings from after the closing apply.</source>
      <translation>Estas no son las cifras congeladas: se aplican sinónimos y emparejamientos posteriores al cierre.</translation>
    </message>
    <message>
      <source>Other annotators' answers stay hidden from you until the round is closed.</source>
      <translation>Las respuestas de los demás anotadores permanecen ocultas hasta que se cierre la ronda.</translation>
    </message>
    <message>
      <source>Labels count as they were written. Names that a bulk rename joined count as synonyms.</source>
      <translation>Las etiquetas cuentan tal como se pusieron. Los nombres unidos al renombrar en bloque cuentan como sinónimos.</translation>
    </message>
    <message>
      <source>Round: {name}.</source>
      <translation>Ronda: {name}.</translation>
    </message>
    <message>
      <source>Each pair is compared on the sentences that both judged. A pale row in a map points to someone who reads the guidelines differently. A dash is undefined.</source>
      <translation>Cada pareja se compara en las oraciones que ambos evaluaron. Una fila pálida en un mapa señala a alguien que interpreta la guía de otro modo. Un guion indica un valor indefinido.</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>Parejas</translation>
    </message>
    <message>
      <source>Breakdowns</source>
      <translation>Desgloses</translation>
    </message>
    <message>
      <source>By language</source>
      <translation>Por idioma</translation>
    </message>
    <message>
      <source>By product</source>
      <translation>Por producto</translation>
    </message>
    <message>
      <source>By topic</source>
      <translation>Por tema</translation>
    </message>
    <message>
      <source>By pair</source>
      <translation>Por pareja</translation>
    </message>
    <message>
      <source>(others)</source>
      <translation>(otros)</translation>
    </message>
    <message>
      <source>{label}: kappa</source>
      <translation>{label}: kappa</translation>
    </message>
    <message>
      <source>This is where the guidelines need work. Spellings and synonyms of a feature count as one.</source>
      <translation>Aquí es donde hay que mejorar la guía. Las grafías y los sinónimos de una característica cuentan como una sola.</translation>
    </message>
    <message>
      <source>Features most often disputed</source>
      <translation>Características con más desacuerdos</translation>
    </message>
    <message>
      <source>How often each annotator gave each answer. A wide gap is a sign that suggestions pull, though the two columns also cover different documents.</source>
      <translation>Con qué frecuencia dio cada anotador cada respuesta. Una gran diferencia indica que las sugerencias influyen, aunque las dos columnas también abarcan documentos distintos.</translation>
    </message>
    <message>
      <source>Answers with and without suggestions</source>
      <translation>Respuestas con y sin sugerencias</translation>
    </message>
    <message>
      <source>Mentions</source>
      <translation>Menciones</translation>
    </message>
    <message>
      <source>Disputed</source>
      <translation>En desacuerdo</translation>
    </message>
    <message>
      <source>Not found by all</source>
      <translation>No hallada por todos</translation>
    </message>
    <message>
      <source>Polarity differs</source>
      <translation>Distinta polaridad</translation>
    </message>
    <message>
      <source>Strength differs</source>
      <translation>Distinta intensidad</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>Aceptadas</translation>
    </message>
    <message>
      <source>Corrected</source>
      <translation>Corregidas</translation>
    </message>
    <message>
      <source>Typed</source>
      <translation>Propias</translation>
    </message>
    <message>
      <source>Sentences with suggestions</source>
      <translation>Oraciones con sugerencias</translation>
    </message>
    <message>
      <source>Shares of the answers given with suggestions: opinions in reviews, whole sentences in news. The curve follows each annotator's work in the order in which it was done: it rises if the analyzer learns, and also if the annotator grows less critical.</source>
      <translation>Proporciones de las respuestas dadas con sugerencias: opiniones en las reseñas, oraciones enteras en las noticias. La curva sigue el trabajo de cada anotador en el orden en que se hizo: sube si el analizador aprende, y también si el anotador se vuelve menos crítico.</translation>
    </message>
    <message>
      <source>Learning curve: answers accepted, by share of the work done</source>
      <translation>Curva de aprendizaje: respuestas aceptadas según la parte del trabajo realizada</translation>
    </message>
    <message>
      <source>Without suggestions</source>
      <translation>Sin sugerencias</translation>
    </message>
    <message>
      <source>With suggestions</source>
      <translation>Con sugerencias</translation>
    </message>
    <message>
      <source>(no name)</source>
      <translation>(sin nombre)</translation>
    </message>
    <message>
      <source>Acceptance</source>
      <translation>Aceptación</translation>
    </message>
    <message>
      <source>Layers: {layers}. Sentences compared: {sentences}. Documents: {documents}.</source>
      <translation>Capas: {layers}. Oraciones comparadas: {sentences}. Documentos: {documents}.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <source>Krippendorff's agreement beyond chance.</source>
      <translation>Acuerdo de Krippendorff, corregido por el azar.</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Medida</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>Excluidos</translation>
    </message>
    <message>
      <source>Main figures</source>
      <translation>Cifras principales</translation>
    </message>
    <message>
      <source>Left out: judged in only one layer</source>
      <translation>Excluidas: evaluadas en una sola capa</translation>
    </message>
    <message>
      <source>Left out: split or joined, and judged only in part</source>
      <translation>Excluidas: divididas o unidas, y evaluadas solo en parte</translation>
    </message>
    <message>
      <source>Left out: two versions wait for a decision</source>
      <translation>Excluidas: dos versiones esperan una decisión</translation>
    </message>
    <message>
      <source>Set apart: suggestions were shown</source>
      <translation>Aparte: se mostraron sugerencias</translation>
    </message>
    <message>
      <source>Compared on the boundaries that all share</source>
      <translation>Comparadas según los límites comunes a todos</translation>
    </message>
    <message>
      <source>Slots in which both name the same thing, in any wording.</source>
      <translation>Fichas en las que ambos nombran lo mismo, con las palabras que sean.</translation>
    </message>
    <message>
      <source>How much of what one annotator found the other found too.</source>
      <translation>Cuánto de lo que halló un anotador halló también el otro.</translation>
    </message>
    <message>
      <source>Sentences on which two annotators give the same answer.</source>
      <translation>Oraciones en las que dos anotadores dan la misma respuesta.</translation>
    </message>
    <message>
      <source>Paired opinions that have the same value.</source>
      <translation>Opiniones emparejadas que tienen el mismo valor.</translation>
    </message>
    <message>
      <source>As above, but a feature that only one found counts against it.</source>
      <translation>Como arriba, pero una característica que solo uno halló cuenta en contra.</translation>
    </message>
    <message>
      <source>Agreement beyond chance, with credit for near misses.</source>
      <translation>Acuerdo corregido por el azar; los valores cercanos cuentan en parte.</translation>
    </message>
    <message>
      <source>What it means</source>
      <translation>Qué significa</translation>
    </message>
    <message>
      <source>Agreement is undefined: it needs the layers of at least two annotators.</source>
      <translation>El acuerdo no está definido: requiere las capas de al menos dos anotadores.</translation>
    </message>
    <message>
      <source>With fewer than ten documents, the intervals are only a rough guide.</source>
      <translation>Con menos de diez documentos, los intervalos son solo orientativos.</translation>
    </message>
    <message>
      <source>{label}: same</source>
      <translation>{label}: igual</translation>
    </message>
    <message>
      <source>{label}: alpha</source>
      <translation>{label}: alfa</translation>
    </message>
    <message>
      <source>Agreement is undefined: suggestions were shown on every sentence that two annotators judged. The figures with suggestions also reflect the analyzer.</source>
      <translation>El acuerdo no está definido: se mostraron sugerencias en todas las oraciones evaluadas por dos anotadores. Las cifras con sugerencias reflejan también al analizador.</translation>
    </message>
    <message>
      <source>Sentences left out or regrouped</source>
      <translation>Oraciones excluidas o reagrupadas</translation>
    </message>
    <message>
      <source>No judged sentence was left out.</source>
      <translation>No se excluyó ninguna oración evaluada.</translation>
    </message>
    <message>
      <source>Brackets hold 95% intervals, from {resamples} resamples of the documents. For alpha and kappa, 1 is perfect agreement and 0 is what chance would give. Left out are the items that lack the label, or the pairing, that a figure needs.</source>
      <translation>Entre corchetes figuran intervalos del 95 %, obtenidos con {resamples} remuestreos de los documentos. En alfa y kappa, 1 es el acuerdo perfecto y 0, el esperable por azar. Se excluyen los elementos sin la etiqueta o el emparejamiento que requiere cada medida.</translation>
    </message>
    <message>
      <source>{label}: same, of all slots</source>
      <translation>{label}: igual, sobre todas las fichas</translation>
    </message>
    <message>
      <source>Agreement is undefined: no sentence was judged in two of these layers.</source>
      <translation>El acuerdo no está definido: ninguna oración se evaluó en dos de estas capas.</translation>
    </message>
    <message>
      <source>Suggestions pull annotators towards the same answers. Unless it says otherwise, every figure here comes from judgements that were made without them.</source>
      <translation>Las sugerencias empujan a los anotadores hacia las mismas respuestas. Salvo que se indique otra cosa, todas estas cifras proceden de juicios emitidos sin ellas.</translation>
    </message>
    <message>
      <source>Kappa and alpha fall sharply when a flag is rare, and AC1 then stays high because leaving a flag off counts as agreement. Read them together.</source>
      <translation>Kappa y alfa caen mucho cuando un indicador es raro, mientras que AC1 sigue alto porque no ponerlo cuenta como acuerdo. Interprételos en conjunto.</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation>Coeficientes</translation>
    </message>
    <message>
      <source>The rows are the answers of {first}, and the columns those of {second}.</source>
      <translation>Las filas son las respuestas de {first}; las columnas, las de {second}.</translation>
    </message>
    <message>
      <source>Summed over all pairs. The rows are the answers of the layer whose name comes first.</source>
      <translation>Suma de todas las parejas. Las filas son las respuestas de la capa cuyo nombre va primero.</translation>
    </message>
    <message>
      <source>Confusions</source>
      <translation>Confusiones</translation>
    </message>
    <message>
      <source>Both</source>
      <translation>Ambos</translation>
    </message>
    <message>
      <source>Only the first</source>
      <translation>Solo el primero</translation>
    </message>
    <message>
      <source>Only the second</source>
      <translation>Solo el segundo</translation>
    </message>
    <message>
      <source>Neither</source>
      <translation>Ninguno</translation>
    </message>
    <message>
      <source>Who set each flag</source>
      <translation>Quién puso cada indicador</translation>
    </message>
    <message>
      <source>Observed is the plain share of agreement; the others discount chance. An opinion's labels are compared where annotators found the same feature. Left out are the items to which fewer than two gave the label. For strength, Cohen's kappa has linear weights, Fleiss' kappa has none and alpha is ordinal.</source>
      <translation>«Observado» es la proporción simple de acuerdo; las demás medidas descuentan el azar. Las etiquetas de una opinión se comparan cuando los anotadores hallaron la misma característica. Se excluyen los elementos etiquetados por menos de dos personas. En la intensidad, la kappa de Cohen lleva pesos lineales, la de Fleiss no lleva pesos y el alfa es ordinal.</translation>
    </message>
    <message>
      <source>{label}: confusion matrix</source>
      <translation>{label}: matriz de confusión</translation>
    </message>
    <message>
      <source>{label}: commonest confusions</source>
      <translation>{label}: confusiones más frecuentes</translation>
    </message>
    <message>
      <source>First layer</source>
      <translation>Primera capa</translation>
    </message>
    <message>
      <source>Second layer</source>
      <translation>Segunda capa</translation>
    </message>
    <message>
      <source>Shares</source>
      <translation>Proporciones</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <source>Left out, because an annotator did not give this: {count}.</source>
      <translation>Se excluyen porque un anotador no lo indicó: {count}.</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Todos</translation>
    </message>
    <message>
      <source>Two annotators' answers in a sentence are paired into slots. Exact: the same words. Same content: another wording of the same thing. Different: both have something left over. Only one: the rest. Counts are summed over all pairs of annotators.</source>
      <translation>Las respuestas de dos anotadores a una oración se emparejan en fichas. Exacto: las mismas palabras. Mismo contenido: lo mismo con otras palabras. Distinto: a ambos les sobra algo. Solo uno: el resto. Las frecuencias suman todas las parejas de anotadores.</translation>
    </message>
    <message>
      <source>Share without “only one”</source>
      <translation>Proporción sin «solo uno»</translation>
    </message>
    <message>
      <source>{label} by language</source>
      <translation>{label} por idioma</translation>
    </message>
    <message>
      <source>Has an opinion</source>
      <translation>Contiene una opinión</translation>
    </message>
    <message>
      <source>Opinionated</source>
      <translation>Con opinión</translation>
    </message>
    <message>
      <source>Relevant</source>
      <translation>Relevante</translation>
    </message>
    <message>
      <source>English</source>
      <translation>Inglés</translation>
    </message>
    <message>
      <source>German</source>
      <translation>Alemán</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>Español</translation>
    </message>
    <message>
      <source>Chinese (Simplified)</source>
      <translation>Chino (simplificado)</translation>
    </message>
    <message>
      <source>Chinese (Traditional)</source>
      <translation>Chino (tradicional)</translation>
    </message>
    <message>
      <source>exact</source>
      <translation>exacto</translation>
    </message>
    <message>
      <source>same content</source>
      <translation>mismo contenido</translation>
    </message>
    <message>
      <source>different</source>
      <translation>distinto</translation>
    </message>
    <message>
      <source>only one</source>
      <translation>solo uno</translation>
    </message>
    <message>
      <source>same</source>
      <translation>igual</translation>
    </message>
    <message>
      <source>Observed</source>
      <translation>Observado</translation>
    </message>
    <message>
      <source>Cohen's kappa</source>
      <translation>Kappa de Cohen</translation>
    </message>
    <message>
      <source>Fleiss' kappa</source>
      <translation>Kappa de Fleiss</translation>
    </message>
    <message>
      <source>Krippendorff's alpha</source>
      <translation>Alfa de Krippendorff</translation>
    </message>
    <message>
      <source>Gwet's AC1</source>
      <translation>AC1 de Gwet</translation>
    </message>
    <message>
      <source>no variation</source>
      <translation>sin variación</translation>
    </message>
    <message>
      <source>nothing to compare</source>
      <translation>nada que comparar</translation>
    </message>
    <message>
      <source>undefined</source>
      <translation>indefinido</translation>
    </message>
    <message>
      <source>Flag {name}</source>
      <translation>Indicador {name}</translation>
    </message>
    <message>
      <source>{steps} apart</source>
      <translation>distancia {steps}</translation>
    </message>
    <message>
      <source>The bigger lexicon joins the built-in, imported and edited words with all marked ones. The smaller takes a marked POS, NEG or NEU word only if enough annotators agree on it.</source>
      <translation>El léxico mayor reúne las palabras integradas, importadas y editadas con todas las marcadas. El menor solo admite una palabra marcada como POS, NEG o NEU si coinciden suficientes anotadores.</translation>
    </message>
    <message>
      <source>Marked by anyone</source>
      <translation>Marcadas por alguien</translation>
    </message>
    <message>
      <source>Bigger lexicon</source>
      <translation>Léxico mayor</translation>
    </message>
    <message>
      <source>Smaller lexicon</source>
      <translation>Léxico menor</translation>
    </message>
    <message>
      <source>Lexicon size</source>
      <translation>Tamaño del léxico</translation>
    </message>
    <message>
      <source>Marked by {count} or more</source>
      <translation>Marcadas por {count} o más</translation>
    </message>
    <message>
      <source>Lexicon size: {language}</source>
      <translation>Tamaño del léxico: {language}</translation>
    </message>
    <message>
      <source>Feature and polarity</source>
      <translation>Característica y polaridad</translation>
    </message>
    <message>
      <source>Feature, in any wording</source>
      <translation>Característica, con cualquier nombre</translation>
    </message>
    <message>
      <source>Feature and polarity, in any wording</source>
      <translation>Característica y polaridad, con cualquier nombre</translation>
    </message>
    <message>
      <source>Holders, by holder</source>
      <translation>Emisores, por emisor</translation>
    </message>
    <message>
      <source>Holders, by sentence</source>
      <translation>Emisores, por oración</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>Correcto</translation>
    </message>
    <message>
      <source>Partly correct</source>
      <translation>Correcto en parte</translation>
    </message>
    <message>
      <source>Incorrect</source>
      <translation>Incorrecto</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Omisión</translation>
    </message>
    <message>
      <source>False alarm</source>
      <translation>Falsa alarma</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Cobertura</translation>
    </message>
    <message>
      <source>Constant F</source>
      <translation>F constante</translation>
    </message>
    <message>
      <source>Constant answer</source>
      <translation>Respuesta constante</translation>
    </message>
    <message>
      <source>Sentences by how their holders were found</source>
      <translation>Oraciones según cómo se hallaron sus emisores</translation>
    </message>
    <message>
      <source>This layer is one of the votes in the gold, which raises its scores.</source>
      <translation>Esta capa es uno de los votos de la referencia, lo que eleva sus puntuaciones.</translation>
    </message>
    <message>
      <source>Gold sentences judged with suggestions on screen: {count}. These favour an analyzer.</source>
      <translation>Oraciones de referencia evaluadas con sugerencias a la vista: {count}. Favorecen a un analizador.</translation>
    </message>
    <message>
      <source>Constant F is the score for giving every sentence the same answer.</source>
      <translation>La F constante es la puntuación que se obtiene al dar a todas las oraciones la misma respuesta.</translation>
    </message>
    <message>
      <source>Gold sentences left out because the layer did not judge them: {count}.</source>
      <translation>Oraciones de referencia excluidas porque la capa no las evaluó: {count}.</translation>
    </message>
    <message>
      <source>Sentences left out because only one person judged them: {count}.</source>
      <translation>Oraciones excluidas porque solo las evaluó una persona: {count}.</translation>
    </message>
    <message>
      <source>Labels left out of the gold for lack of agreement: {count}.</source>
      <translation>Etiquetas excluidas de la referencia por falta de acuerdo: {count}.</translation>
    </message>
    <message>
      <source>“{scored}” against “{gold}”</source>
      <translation>«{scored}» frente a «{gold}»</translation>
    </message>
    <message>
      <source>Cross-validated over documents in {folds} folds, learning from {layers}.</source>
      <translation>Validación cruzada por documentos en {folds} particiones, aprendiendo de {layers}.</translation>
    </message>
    <message>
      <source>Only the project's lead can do this.</source>
      <translation>Solo quien coordina el proyecto puede hacer esto.</translation>
    </message>
    <message>
      <source>Only the project's lead can adjudicate.</source>
      <translation>Solo quien coordina el proyecto puede arbitrar.</translation>
    </message>
    <message>
      <source>None of these people reads a language of these documents.</source>
      <translation>Ninguna de estas personas lee alguno de los idiomas de estos documentos.</translation>
    </message>
    <message>
      <source>The project has no documents to assign.</source>
      <translation>El proyecto no tiene documentos que asignar.</translation>
    </message>
    <message>
      <source>Name at least one person.</source>
      <translation>Indique al menos una persona.</translation>
    </message>
    <message>
      <source>The overlap must be between 0 and 100 per cent.</source>
      <translation>El solapamiento debe estar entre el 0 y el 100 por ciento.</translation>
    </message>
    <message>
      <source>The number of documents must be at least 1.</source>
      <translation>El número de documentos debe ser al menos 1.</translation>
    </message>
    <message>
      <source>No package was given.</source>
      <translation>No se indicó ningún paquete.</translation>
    </message>
    <message>
      <source>A feature with no name cannot have a synonym.</source>
      <translation>Una característica sin nombre no puede tener sinónimos.</translation>
    </message>
    <message>
      <source>Choose two different names. Equal names are always the same feature.</source>
      <translation>Elija dos nombres distintos. Los nombres iguales son siempre la misma característica.</translation>
    </message>
    <message>
      <source>A cue needs the feature that it implies, and no other kind takes one.</source>
      <translation>Un indicio necesita la característica que implica; ningún otro tipo lleva una.</translation>
    </message>
    <message>
      <source>The language of these words is not clear. Choose one (--language).</source>
      <translation>No está claro el idioma de estas palabras. Elija uno (--language).</translation>
    </message>
    <message>
      <source>Cross-validation needs at least 2 folds.</source>
      <translation>La validación cruzada necesita al menos 2 particiones.</translation>
    </message>
    <message>
      <source>The analyzer did not give one answer for each sentence, in order.</source>
      <translation>El analizador no dio una respuesta por oración, en orden.</translation>
    </message>
    <message>
      <source>There is no model to save without judged sentences to learn from.</source>
      <translation>Sin oraciones evaluadas de las que aprender no hay modelo que guardar.</translation>
    </message>
    <message>
      <source>positive word</source>
      <translation>palabra positiva</translation>
    </message>
    <message>
      <source>negative word</source>
      <translation>palabra negativa</translation>
    </message>
    <message>
      <source>neutral word</source>
      <translation>palabra neutra</translation>
    </message>
    <message>
      <source>The sentence expresses or reports an opinion.</source>
      <translation>La oración expresa o refiere una opinión.</translation>
    </message>
    <message>
      <source>Towards the topic if the sentence is relevant; otherwise the opinion's own.</source>
      <translation>Hacia el tema si la oración es relevante; si no, la de la propia opinión.</translation>
    </message>
    <message>
      <source>The sentence is about the document's topic.</source>
      <translation>La oración trata del tema del documento.</translation>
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
      <translation># Anotación de noticias

Lea primero el título y la descripción del tema. Después, responda a estas preguntas en cada oración.

## ¿Contiene una opinión?

Una oración contiene una opinión si expresa o refiere el juicio, el deseo, la creencia o el sentimiento de alguien.
«El plan es temerario, dijo el sindicato» contiene una opinión. «La votación es el viernes», no.

## ¿Es relevante?

Una oración es relevante si dice algo sobre el tema, contenga o no una opinión.

## ¿Cuál es su polaridad?

Solo las oraciones con opinión tienen polaridad.

- En una oración **relevante**, evalúe la polaridad **hacia el tema**. Si el tema es una nueva presa,
  «Paralizar la presa sería un desastre» es positiva, aunque sus palabras sean negativas.
- En una oración **no relevante**, evalúe la actitud de la propia opinión.
- Elija neutra si la opinión no toma partido o apoya por igual a ambas partes.

## ¿Quién sostiene la opinión?

Indique todos los emisores. Hay tres casos.

| Caso | Qué hacer | Ejemplo |
|---|---|---|
| Nombrado aquí | Marque el nombre con su cargo. | *La ministra de Transporte* celebró el plan. |
| Nombrado antes | Marque la mención anterior en el texto completo o escriba el nombre. | Ella dijo que ya era hora. |
| Implícito | Escriba un nombre, como «autor». | Esto no puede seguir así. |

## ¿Qué palabras la transmiten?

| Tipo | Significado | Ejemplo |
|---|---|---|
| POS | palabra positiva | éxito |
| NEG | palabra negativa | temerario |
| NEU | palabra de opinión sin polaridad | creer |
| PSV | palabra de cita | dijo |
| NEGATION | invierte la palabra siguiente | no |

Marque cada palabra según su propia polaridad, sea cual sea la de la oración.

## En caso de duda

Dé su mejor respuesta, marque la oración como dudosa y explique el motivo en la nota.
</translation>
    </message>
    <message>
      <source>indirect</source>
      <translation>indirecta</translation>
    </message>
    <message>
      <source>A verb or adjective implies the feature.</source>
      <translation>Un verbo o adjetivo implica la característica.</translation>
    </message>
    <message>
      <source>unmentioned</source>
      <translation>no mencionada</translation>
    </message>
    <message>
      <source>The feature does not appear in the sentence.</source>
      <translation>La característica no aparece en la oración.</translation>
    </message>
    <message>
      <source>pronoun</source>
      <translation>pronombre</translation>
    </message>
    <message>
      <source>A pronoun stands for the feature.</source>
      <translation>Un pronombre sustituye a la característica.</translation>
    </message>
    <message>
      <source>suggestion</source>
      <translation>consejo</translation>
    </message>
    <message>
      <source>A suggestion or recommendation.</source>
      <translation>Un consejo o una recomendación.</translation>
    </message>
    <message>
      <source>vs. other brand</source>
      <translation>vs. otra marca</translation>
    </message>
    <message>
      <source>Compared with a product of another brand.</source>
      <translation>Se compara con un producto de otra marca.</translation>
    </message>
    <message>
      <source>vs. same brand</source>
      <translation>vs. misma marca</translation>
    </message>
    <message>
      <source>Compared with a product of the same brand.</source>
      <translation>Se compara con otro de la misma marca.</translation>
    </message>
    <message>
      <source>description</source>
      <translation>descripción</translation>
    </message>
    <message>
      <source>The opinion comes through a description, such as of a fault.</source>
      <translation>Opina al describir algo, como un defecto.</translation>
    </message>
    <message>
      <source>no opinion</source>
      <translation>sin opinión</translation>
    </message>
    <message>
      <source>The feature is only listed, with no opinion.</source>
      <translation>La característica solo se nombra, sin opinión.</translation>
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
      <translation># Anotación de reseñas de productos

Lea cada oración en su contexto. Dé una ficha propia a cada característica del producto de la que hable.

## Tres respuestas distintas

| Respuesta | Cuándo | Ejemplo |
|---|---|---|
| Sin evaluar | Todavía no ha decidido. | |
| Sin características | La oración no nombra ni implica ninguna característica. | Hice el pedido el lunes. |
| Característica sin opinión (indicador l) | Se nombra una característica, pero no se valora. | La caja trae una *correa* y un *cargador*. |

## Característica

Una característica es el propio producto, una de sus partes o una de sus propiedades. Marque la expresión más corta
que la nombre, sin artículo inicial ni palabras de opinión: *duración de la batería*, no *la escasa duración de la batería*.
Si la oración no nombra la característica, escriba su nombre en el idioma de la reseña. Reutilice sus nombres
anteriores cuando encajen.

## Polaridad e intensidad

| Intensidad | Significado | Ejemplo |
|---|---|---|
| 0 | sin inclinación; habitual con la neutra | La *pantalla* es normal. |
| 1 | leve | La *pantalla* es aceptable. |
| 2 | clara | La *pantalla* es buena. |
| 3 | muy fuerte | ¡La *pantalla* es espectacular! |

Evalúe lo que se quiere decir: «no está mal» es positivo, y la ironía lleva la polaridad que se da a entender. Si una
oración elogia y critica a la vez una característica, dele dos fichas.

## Indicadores

| Indicador | Significado | Ejemplo |
|---|---|---|
| i | Un verbo o adjetivo implica la característica. | Cabe en cualquier bolsillo. (*tamaño*) |
| u | La característica no aparece en la oración. | No podría estar más contenta. (*cámara*) |
| p | Un pronombre sustituye a la característica. | Solo la cargo una vez por semana. (*batería*) |
| s | Un consejo o una recomendación. | Compre también una *tarjeta* más grande. |
| cc | Se compara con un producto de otra marca. | El *zoom* supera al de cualquier rival. |
| cs | Se compara con un producto de la misma marca. | El *agarre* es peor que en el modelo del año pasado. |
| d | La opinión se expresa mediante una descripción. | La *tapa* se soltó a los dos días. |
| l | La característica solo se nombra, sin opinión. | Tiene un *puerto USB*. |

## Palabras de opinión

Marcar las palabras que transmiten una opinión es opcional. Pasan al léxico del proyecto. Marque cada palabra
según su propia polaridad, y la negación por separado: en «no es bueno», *no* es una negación y *bueno* es
positiva.

## En caso de duda

Dé su mejor respuesta, marque la oración como dudosa y explique el motivo en la nota.
</translation>
    </message>
  </context>
</TS>
