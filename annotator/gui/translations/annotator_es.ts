<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<!-- Model-translated; not checked by a native speaker. -->
<TS version="2.1" language="es" sourcelanguage="en">
  <context>
    <name>annotator</name>
    <message>
      <source>The saved model is damaged: {0}.</source>
      <translation>El modelo guardado está dañado: {0}.</translation>
    </message>
    <message>
      <source>The answer was cut off.</source>
      <translation>La respuesta quedó cortada.</translation>
    </message>
    <message>
      <source>The answer is not in the form that was asked for.</source>
      <translation>La respuesta no tiene la forma solicitada.</translation>
    </message>
    <message>
      <source>The answers so far are kept, and the next run goes on from there.</source>
      <translation>Las respuestas obtenidas se conservan, y la próxima ejecución sigue desde ahí.</translation>
    </message>
    <message>
      <source>A language model judges sentences, and this scheme asks for none.</source>
      <translation>Un modelo de lenguaje evalúa oraciones, y este esquema no lo pide.</translation>
    </message>
    <message>
      <source>The language model gave no usable answer. {0}</source>
      <translation>El modelo de lenguaje no dio ninguna respuesta utilizable. {0}</translation>
    </message>
    <message>
      <source>The server at {0} failed with status {1}: “{2}”</source>
      <translation>El servidor en {0} falló con el estado {1}: «{2}»</translation>
    </message>
    <message>
      <source>The server at {0} did not answer in time.</source>
      <translation>El servidor en {0} no respondió a tiempo.</translation>
    </message>
    <message>
      <source>No server answers at {0}, or its certificate is not valid.</source>
      <translation>Ningún servidor responde en {0}, o su certificado no es válido.</translation>
    </message>
    <message>
      <source>You have not agreed to {0}.</source>
      <translation>No ha autorizado {0}.</translation>
    </message>
    <message>
      <source>What answers at {0} is not a language model's server.</source>
      <translation>Lo que responde en {0} no es el servidor de un modelo de lenguaje.</translation>
    </message>
    <message>
      <source>The server at {0} does not accept the key for “{1}”.</source>
      <translation>El servidor en {0} no acepta la clave para «{1}».</translation>
    </message>
    <message>
      <source>The server at {0} wants a key. Give one on the Analyzers page, or with “annotator llm connect”.</source>
      <translation>El servidor en {0} pide una clave. Indíquela en la página Analizadores o con «annotator llm connect».</translation>
    </message>
    <message>
      <source>There is no model “{0}” at {1}: “{2}”</source>
      <translation>No existe el modelo «{0}» en {1}: «{2}»</translation>
    </message>
    <message>
      <source>The rate limit or the credit at {0} is used up: “{1}”</source>
      <translation>Se agotó el límite de solicitudes o el saldo en {0}: «{1}»</translation>
    </message>
    <message>
      <source>{0} redirects to another address, which is not followed.</source>
      <translation>{0} redirige a otra dirección, y la redirección no se sigue.</translation>
    </message>
    <message>
      <source>This is not a server's address. Write it like http://localhost:11434/v1.</source>
      <translation>Esta no es la dirección de un servidor. Escríbala como http://localhost:11434/v1.</translation>
    </message>
    <message>
      <source>You have not agreed to an address for the language model “{0}”. Give one on the Analyzers page, or with the option --url.</source>
      <translation>No ha autorizado ninguna dirección para el modelo de lenguaje «{0}». Indique una en la página Analizadores o con la opción --url.</translation>
    </message>
    <message>
      <source>Name the language model, as in llm:gemma3.</source>
      <translation>Indique el modelo de lenguaje, como en llm:gemma3.</translation>
    </message>
    <message>
      <source>Your settings cannot be saved, so the address cannot be agreed to.</source>
      <translation>Sus ajustes no se pueden guardar, así que no se puede autorizar la dirección.</translation>
    </message>
    <message>
      <source>The key holds characters that no key has. Copy it again.</source>
      <translation>La clave contiene caracteres que ninguna clave tiene. Cópiela de nuevo.</translation>
    </message>
    <message>
      <source>An address may hold no password and no “?”. Give the key separately.</source>
      <translation>Una dirección no puede contener una contraseña ni «?». Indique la clave por separado.</translation>
    </message>
    <message>
      <source>The system's keyring is missing or locked. Unlock it, or put the key in the variable OPENAI_API_KEY and its address in OPENAI_BASE_URL.</source>
      <translation>El llavero del sistema falta o está bloqueado. Desbloquéelo, o ponga la clave en la variable OPENAI_API_KEY y su dirección en OPENAI_BASE_URL.</translation>
    </message>
    <message>
      <source>this encoder cannot be used: {0}</source>
      <translation>no se puede usar este codificador: {0}</translation>
    </message>
    <message>
      <source>“{0}” is already being downloaded by another program.</source>
      <translation>Otro programa ya está descargando «{0}».</translation>
    </message>
    <message>
      <source>“{0}” is no folder, and cannot be downloaded: {1}</source>
      <translation>«{0}» no es una carpeta y no se puede descargar: {1}</translation>
    </message>
    <message>
      <source>The encoder “{0}” is not on this computer. Download it on the Analyzers page, or with the option --download.</source>
      <translation>El codificador «{0}» no está en este equipo. Descárguelo en la página Analizadores o con la opción --download.</translation>
    </message>
    <message>
      <source>There is no analyzer “{0}”. Choose one of: {1}.</source>
      <translation>No existe el analizador «{0}». Elija entre: {1}.</translation>
    </message>
    <message>
      <source>The neural analyzer needs PyTorch and transformers, which are not installed and cannot be added to a downloaded build. Install the program from its source: in that folder, run pip install ".[neural]". One computer is enough, since its suggestions reach the others as a machine layer.</source>
      <translation>El analizador neuronal necesita PyTorch y transformers, que no están instalados y no se pueden añadir a una versión descargada. Instale el programa desde su código fuente: en esa carpeta, ejecute pip install ".[neural]". Basta con un equipo, pues sus sugerencias llegan a los demás como capa automática.</translation>
    </message>
    <message>
      <source>“{0}” learns nothing. Name the layer “{1}” itself here.</source>
      <translation>«{0}» no aprende nada. Indique aquí la propia capa «{1}».</translation>
    </message>
    <message>
      <source>“{0}” lacks config.json or tokenizer.json.</source>
      <translation>En «{0}» falta config.json o tokenizer.json.</translation>
    </message>
    <message>
      <source>“{0}” is for news. In this scheme, choose auto, lexicon or neural.</source>
      <translation>«{0}» es para noticias. En este esquema, elija auto, lexicon o neural.</translation>
    </message>
    <message>
      <source>“{0}” is not understood. Write SUBTASK=baseline or SUBTASK=alternative, where SUBTASK is one of: {1}.</source>
      <translation>No se entiende «{0}». Escriba SUBTASK=baseline o SUBTASK=alternative, donde SUBTASK es una de: {1}.</translation>
    </message>
    <message>
      <source>The analyzer “{0}” cannot be loaded: {1}</source>
      <translation>No se puede cargar el analizador «{0}»: {1}</translation>
    </message>
    <message>
      <source>The analyzer “{0}” has no model to save. Choose auto or neural.</source>
      <translation>El analizador «{0}» no tiene un modelo que guardar. Elija auto o neural.</translation>
    </message>
    <message>
      <source>its manifest is larger than the limit</source>
      <translation>su manifiesto supera el límite de tamaño</translation>
    </message>
    <message>
      <source>this model needs a newer version of Opinion Annotator</source>
      <translation>este modelo necesita una versión más reciente de Opinion Annotator</translation>
    </message>
    <message>
      <source>not a saved model, or a damaged one ({0})</source>
      <translation>no es un modelo guardado, o está dañado ({0})</translation>
    </message>
    <message>
      <source>There is no method “{0}”. Choose baseline or alternative.</source>
      <translation>No existe el método «{0}». Elija baseline o alternative.</translation>
    </message>
    <message>
      <source>{0} MB for a file of its size</source>
      <translation>{0} MB para un archivo de ese tamaño</translation>
    </message>
    <message>
      <source>two of its files would both be unpacked as “{0}”; rename one</source>
      <translation>dos de sus archivos se descomprimirían como «{0}»; cambie el nombre de uno</translation>
    </message>
    <message>
      <source>it has more than the limit of {0} parts</source>
      <translation>supera el límite de {0} partes</translation>
    </message>
    <message>
      <source>it is damaged, or compressed by an unknown method</source>
      <translation>está dañado o comprimido con un método desconocido</translation>
    </message>
    <message>
      <source>unpacked, it is larger than the limit of {0}</source>
      <translation>descomprimido, supera el límite de {0}</translation>
    </message>
    <message>
      <source>another program, such as Excel, has it open (close it there), or it is read-only</source>
      <translation>otro programa, como Excel, lo tiene abierto (ciérrelo allí), o es de solo lectura</translation>
    </message>
    <message>
      <source>line {number}</source>
      <translation>línea {number}</translation>
    </message>
    <message>
      <source>The window cannot open: {0}</source>
      <translation>No se puede abrir la ventana: {0}</translation>
    </message>
    <message>
      <source>Windows does not allow this name; choose another</source>
      <translation>Windows no permite este nombre; elija otro</translation>
    </message>
    <message>
      <source>the file is larger than the limit of {0} MB</source>
      <translation>el archivo supera el límite de {0} MB</translation>
    </message>
    <message>
      <source>read as {0}; if its letters look wrong, name its encoding</source>
      <translation>leído como {0}; si las letras se ven mal, indique la codificación</translation>
    </message>
    <message>
      <source>left out for having no text: {0}</source>
      <translation>excluidos por no tener texto: {0}</translation>
    </message>
    <message>
      <source>left out, since they were not understood: {0}</source>
      <translation>excluidos por no entenderse: {0}</translation>
    </message>
    <message>
      <source>left out these elements and attributes: {0}</source>
      <translation>se excluyeron estos elementos y atributos: {0}</translation>
    </message>
    <message>
      <source>kept as metadata, and not read as labels: {0}</source>
      <translation>conservados como metadatos, no leídos como etiquetas: {0}</translation>
    </message>
    <message>
      <source>“{0}” is derived here, so the layer is called “{1} (imported)”</source>
      <translation>«{0}» se calcula aquí, así que la capa se llama «{1} (imported)»</translation>
    </message>
    <message>
      <source>repeats of a record above, imported once: {0}</source>
      <translation>repeticiones de un registro anterior, importadas una vez: {0}</translation>
    </message>
    <message>
      <source>other files label the same texts, so its layer is called “{0}”</source>
      <translation>otros archivos etiquetan los mismos textos, así que su capa se llama «{0}»</translation>
    </message>
    <message>
      <source>not {0}: {1}</source>
      <translation>no es {0}: {1}</translation>
    </message>
    <message>
      <source>the text is longer than the limit of {0} characters</source>
      <translation>el texto supera el límite de {0} caracteres</translation>
    </message>
    <message>
      <source>it differs from its text's first record in {0}; both are kept</source>
      <translation>difiere en {0} del primer registro de su texto; se conservan ambos</translation>
    </message>
    <message>
      <source>there is another topic “{0}” before this</source>
      <translation>ya hay otro tema «{0}» antes de este</translation>
    </message>
    <message>
      <source>expected a quad like “1,2 FOOD#QUALITY 2 5,6”, not “{0}”</source>
      <translation>se esperaba una cuádrupla como «1,2 FOOD#QUALITY 2 5,6», no «{0}»</translation>
    </message>
    <message>
      <source>the sentence has no tokens {0}, so the {1} is left out</source>
      <translation>la oración no tiene los tokens {0}; se excluye: {1}</translation>
    </message>
    <message>
      <source>the second of three strings is in the text, and was read as the expression</source>
      <translation>la segunda de las tres cadenas está en el texto y se leyó como la expresión</translation>
    </message>
    <message>
      <source>expected a sentence, “####” and a list like [([0], [2, 3], 'POS')]</source>
      <translation>se esperaba una oración, «####» y una lista como [([0], [2, 3], 'POS')]</translation>
    </message>
    <message>
      <source>the sentence has no token {0}, so that is left out of the span</source>
      <translation>la oración no tiene el token {0}, que se excluye del tramo</translation>
    </message>
    <message>
      <source>“{0}” is not two numbers from 1 to 9, such as 6.75#5.50</source>
      <translation>«{0}» no son dos números del 1 al 9, como 6.75#5.50</translation>
    </message>
    <message>
      <source>the labels are longer than the limit of {0} characters</source>
      <translation>las etiquetas superan el límite de {0} caracteres</translation>
    </message>
    <message>
      <source>a further “##” on the line was taken to begin another sentence</source>
      <translation>otro «##» en la línea se tomó como inicio de otra oración</translation>
    </message>
    <message>
      <source>the labels stood after “##”</source>
      <translation>las etiquetas estaban después de «##»</translation>
    </message>
    <message>
      <source>read the labels “{0}” as {1}</source>
      <translation>las etiquetas «{0}» se leyeron como {1}</translation>
    </message>
    <message>
      <source>replaced a character reference, such as “&amp;#38;”, by its character</source>
      <translation>se sustituyó una referencia como «&amp;#38;» por su carácter</translation>
    </message>
    <message>
      <source>the labels have no sentence; “…” stands in for it</source>
      <translation>las etiquetas no tienen oración; «…» ocupa su lugar</translation>
    </message>
    <message>
      <source>the labels have no sentence, and went to the one before</source>
      <translation>las etiquetas no tienen oración y pasaron a la anterior</translation>
    </message>
    <message>
      <source>read “{0}[t]” as “[t]”</source>
      <translation>«{0}[t]» se leyó como «[t]»</translation>
    </message>
    <message>
      <source>“{0}” is not in its sentence and has no span</source>
      <translation>«{0}» no está en su oración y no tiene tramo</translation>
    </message>
    <message>
      <source>left out as a comment, since it begins with “*”</source>
      <translation>excluido como comentario, pues empieza por «*»</translation>
    </message>
    <message>
      <source>no [t] comes before this line; a review was begun here</source>
      <translation>no hay [t] antes de esta línea; aquí se empezó una reseña</translation>
    </message>
    <message>
      <source>“{0}” is not in its sentence, and is kept without a span</source>
      <translation>«{0}» no está en su oración y se conserva sin tramo</translation>
    </message>
    <message>
      <source>opinions on whole reviews are kept in the metadata, as “opinions”</source>
      <translation>las opiniones sobre reseñas enteras se conservan en los metadatos, como «opinions»</translation>
    </message>
    <message>
      <source>the &lt;{0}&gt; has no &lt;text&gt;</source>
      <translation>&lt;{0}&gt; no tiene &lt;text&gt;</translation>
    </message>
    <message>
      <source>left out the opinions of an empty text</source>
      <translation>se excluyeron las opiniones de un texto vacío</translation>
    </message>
    <message>
      <source>“conflict” became a positive and a negative opinion</source>
      <translation>«conflict» se convirtió en una opinión positiva y otra negativa</translation>
    </message>
    <message>
      <source>{0} is for opinions on features, and this project's scheme has none. Choose jsonl, csv, xlsx, sqlite, brat or conll.</source>
      <translation>{0} es para opiniones sobre características, y el esquema de este proyecto no las tiene. Elija jsonl, csv, xlsx, sqlite, brat o conll.</translation>
    </message>
    <message>
      <source>left out what else opinions have: {0}</source>
      <translation>se excluyeron otros datos de las opiniones: {0}</translation>
    </message>
    <message>
      <source>an opinion has not as many offsets as texts</source>
      <translation>una opinión no tiene tantas posiciones como textos</translation>
    </message>
    <message>
      <source>Unknown encoding “{0}”. Try {1}.</source>
      <translation>Codificación desconocida: «{0}». Pruebe con {1}.</translation>
    </message>
    <message>
      <source>this is not {0} text; name its encoding</source>
      <translation>esto no es texto en {0}; indique su codificación</translation>
    </message>
    <message>
      <source>values are nested deeper than the limit of {0}</source>
      <translation>los valores se anidan más allá del límite de {0}</translation>
    </message>
    <message>
      <source>the list is never closed; is the file cut off?</source>
      <translation>la lista no se cierra; ¿está cortado el archivo?</translation>
    </message>
    <message>
      <source>expected a JSON object, in { and }</source>
      <translation>se esperaba un objeto JSON, entre { y }</translation>
    </message>
    <message>
      <source>not valid JSON: {0}</source>
      <translation>JSON no válido: {0}</translation>
    </message>
    <message>
      <source>a number has too many digits</source>
      <translation>un número tiene demasiadas cifras</translation>
    </message>
    <message>
      <source>read -1, 0 and 1 as negative, neutral and positive</source>
      <translation>-1, 0 y 1 se leyeron como negativa, neutra y positiva</translation>
    </message>
    <message>
      <source>Give a name such as French, or a tag such as fr or zh-Hant.</source>
      <translation>Indique un nombre como French o un código como fr o zh-Hant.</translation>
    </message>
    <message>
      <source>the metadata is over the limit of {0} characters</source>
      <translation>los metadatos superan el límite de {0} caracteres</translation>
    </message>
    <message>
      <source>“{0}” is no language. {1}</source>
      <translation>«{0}» no es un idioma. {1}</translation>
    </message>
    <message>
      <source>texts whose language is undetermined (und): {0}</source>
      <translation>textos de idioma indeterminado (und): {0}</translation>
    </message>
    <message>
      <source>left out, since it describes the other files</source>
      <translation>excluido porque describe los demás archivos</translation>
    </message>
    <message>
      <source>left out, since its extension is not one that can be imported</source>
      <translation>excluido, pues su extensión no se puede importar</translation>
    </message>
    <message>
      <source>a labelled sentence is longer than the limit of {0} characters</source>
      <translation>una oración etiquetada supera el límite de {0} caracteres</translation>
    </message>
    <message>
      <source>a sentence has more than the limit of {0} opinions</source>
      <translation>una oración supera el límite de {0} opiniones</translation>
    </message>
    <message>
      <source>it declares XML entities; save it again as {0}</source>
      <translation>declara entidades XML; vuelva a guardarlo como {0}</translation>
    </message>
    <message>
      <source>it is damaged or has a password ({0}); save it again as {1}</source>
      <translation>está dañado o tiene contraseña ({0}); vuelva a guardarlo como {1}</translation>
    </message>
    <message>
      <source>the offsets ({0}) do not match “{1}”</source>
      <translation>las posiciones ({0}) no coinciden con «{1}»</translation>
    </message>
    <message>
      <source>the offsets ({0}) mark no text; the label has no span</source>
      <translation>las posiciones ({0}) no marcan texto; la etiqueta no tiene tramo</translation>
    </message>
    <message>
      <source>{0}, and it has no one place in the text; the label has no span</source>
      <translation>{0}, y no tiene un lugar único en el texto; la etiqueta no tiene tramo</translation>
    </message>
    <message>
      <source>“{0}” has gaps; its span runs from the first part to the last</source>
      <translation>«{0}» tiene huecos; su tramo va de la primera parte a la última</translation>
    </message>
    <message>
      <source>{0}; took {1}-{2}, “{3}”</source>
      <translation>{0}; se tomó {1}-{2}, «{3}»</translation>
    </message>
    <message>
      <source>the layer is of a document “{0}” that is not in the file</source>
      <translation>la capa es de un documento «{0}» que no está en el archivo</translation>
    </message>
    <message>
      <source>left out the shares of votes, since they are derived</source>
      <translation>se excluyeron las proporciones de votos, pues se calculan</translation>
    </message>
    <message>
      <source>not the interchange form: {0}</source>
      <translation>no es el formato de intercambio: {0}</translation>
    </message>
    <message>
      <source>the format is not recognised; name one of {0}</source>
      <translation>no se reconoce el formato; indique uno de estos: {0}</translation>
    </message>
    <message>
      <source>the extension does not tell the format; name one of {0}</source>
      <translation>la extensión no indica el formato; indique uno de estos: {0}</translation>
    </message>
    <message>
      <source>There is no format “{0}” for this. Choose from {1}.</source>
      <translation>No hay un formato «{0}» para esto. Elija entre {1}.</translation>
    </message>
    <message>
      <source>save this spreadsheet as XLSX or CSV, and import that</source>
      <translation>guarde esta hoja de cálculo como XLSX o CSV e importe ese archivo</translation>
    </message>
    <message>
      <source>a database is not read; import its texts as CSV</source>
      <translation>las bases de datos no se leen; importe sus textos como CSV</translation>
    </message>
    <message>
      <source>The shares of a split must be positive numbers, such as 80/10/10.</source>
      <translation>Las proporciones de una partición deben ser números positivos, como 80/10/10.</translation>
    </message>
    <message>
      <source>its sheets label the same texts, so each became a layer</source>
      <translation>sus hojas etiquetan los mismos textos, así que cada una pasó a ser una capa</translation>
    </message>
    <message>
      <source>rows without a text that were read as opinions on the one above: {0}</source>
      <translation>filas sin texto leídas como opiniones sobre el de arriba: {0}</translation>
    </message>
    <message>
      <source>A column cannot be “{0}”. Choose from {1}.</source>
      <translation>Una columna no puede ser «{0}». Elija entre {1}.</translation>
    </message>
    <message>
      <source>Only one column can be “{0}”.</source>
      <translation>Solo una columna puede ser «{0}».</translation>
    </message>
    <message>
      <source>there is no column “{0}”</source>
      <translation>no existe la columna «{0}»</translation>
    </message>
    <message>
      <source>no column is known to hold the text</source>
      <translation>no se sabe qué columna contiene el texto</translation>
    </message>
    <message>
      <source>{0}; the columns are {1}</source>
      <translation>{0}; las columnas son {1}</translation>
    </message>
    <message>
      <source>it names no columns, so the text was taken from column {0}</source>
      <translation>las columnas no tienen nombre, así que el texto se tomó de la columna {0}</translation>
    </message>
    <message>
      <source>joined {0} into one text</source>
      <translation>se unieron {0} en un solo texto</translation>
    </message>
    <message>
      <source>read as labels: {0}</source>
      <translation>leídos como etiquetas: {0}</translation>
    </message>
    <message>
      <source>left out, since it is a row of totals</source>
      <translation>excluida por ser una fila de totales</translation>
    </message>
    <message>
      <source>the text is a list or an object</source>
      <translation>el texto es una lista o un objeto</translation>
    </message>
    <message>
      <source>the sheet “{0}” was left out: {1}</source>
      <translation>se excluyó la hoja «{0}»: {1}</translation>
    </message>
    <message>
      <source>“{0}” is no language, so the language was detected</source>
      <translation>«{0}» no es un idioma, así que el idioma se detectó</translation>
    </message>
    <message>
      <source>each of these columns became a layer: {0}</source>
      <translation>cada una de estas columnas pasó a ser una capa: {0}</translation>
    </message>
    <message>
      <source>left out, since it stands above the names of the columns</source>
      <translation>excluida por estar encima de los nombres de las columnas</translation>
    </message>
    <message>
      <source>left out, since it repeats the names of the columns</source>
      <translation>excluida por repetir los nombres de las columnas</translation>
    </message>
    <message>
      <source>a quoted cell holds lines that look like rows; is a quotation mark astray?</source>
      <translation>una celda entrecomillada contiene líneas que parecen filas; ¿sobra alguna comilla?</translation>
    </message>
    <message>
      <source>taken for the names of the columns</source>
      <translation>tomada como los nombres de las columnas</translation>
    </message>
    <message>
      <source>the row has more cells than the header; is a separator in it unquoted?</source>
      <translation>la fila tiene más celdas que la cabecera; ¿hay un separador sin entrecomillar?</translation>
    </message>
    <message>
      <source>different texts have the same “{0}”, so it is kept as metadata</source>
      <translation>textos distintos tienen el mismo «{0}», así que se conserva como metadato</translation>
    </message>
    <message>
      <source>the rows of one text differ in “{0}”, so it is kept as a list</source>
      <translation>las filas de un texto difieren en «{0}», así que se conserva como lista</translation>
    </message>
    <message>
      <source>“{0}” has a row without a label, which is not judged</source>
      <translation>«{0}» tiene una fila sin etiqueta, que queda sin evaluar</translation>
    </message>
    <message>
      <source>read the annotator “{0}” as “{1}”</source>
      <translation>el anotador «{0}» se leyó como «{1}»</translation>
    </message>
    <message>
      <source>read the label “none” as no opinion</source>
      <translation>la etiqueta «none» se leyó como sin opinión</translation>
    </message>
    <message>
      <source>read “{0}” as an empty cell</source>
      <translation>se leyó «{0}» como celda vacía</translation>
    </message>
    <message>
      <source>one answer has several values of “{0}”</source>
      <translation>una respuesta tiene varios valores de «{0}»</translation>
    </message>
    <message>
      <source>dates not understood, and kept as written: {0}, such as “{1}”</source>
      <translation>fechas no entendidas, conservadas tal cual: {0}, como «{1}»</translation>
    </message>
    <message>
      <source>ratings not understood, and kept as written: {0}, such as “{1}”</source>
      <translation>valoraciones no entendidas, conservadas tal cual: {0}, como «{1}»</translation>
    </message>
    <message>
      <source>the date {0} could have the day or the month first</source>
      <translation>la fecha {0} puede empezar por el día o por el mes</translation>
    </message>
    <message>
      <source>A sheet cannot hold this many rows. Export fewer layers, or export CSV.</source>
      <translation>Una hoja no admite tantas filas. Exporte menos capas o use CSV.</translation>
    </message>
    <message>
      <source>left out the column “{0}”, since shares of votes are derived</source>
      <translation>se excluyó la columna «{0}», pues las proporciones de votos se calculan</translation>
    </message>
    <message>
      <source>left out the word “{0}”, which is not in its sentence</source>
      <translation>se excluyó la palabra «{0}», que no está en su oración</translation>
    </message>
    <message>
      <source>the offsets of “{0}” lie outside its sentence; it has no span</source>
      <translation>las posiciones de «{0}» quedan fuera de su oración; no tiene tramo</translation>
    </message>
    <message>
      <source>the table has more than the limit of {0} cells</source>
      <translation>la tabla supera el límite de {0} celdas</translation>
    </message>
    <message>
      <source>a cell is longer than the limit of {0} characters</source>
      <translation>una celda supera el límite de {0} caracteres</translation>
    </message>
    <message>
      <source>a quotation mark opens a cell and does not close it; put the whole cell in quotes and write "" for each quote inside it</source>
      <translation>una comilla abre una celda y no la cierra; entrecomille toda la celda y escriba "" por cada comilla interior</translation>
    </message>
    <message>
      <source>the sheet is over the limit of {0} cells or {1} rows</source>
      <translation>la hoja supera el límite de {0} celdas o {1} filas</translation>
    </message>
    <message>
      <source>the topic has no id</source>
      <translation>el tema no tiene id.</translation>
    </message>
    <message>
      <source>read these columns of 0 and 1 as the choices of “label”: {0}</source>
      <translation>se leyeron estas columnas de 0 y 1 como las opciones de «label»: {0}</translation>
    </message>
    <message>
      <source>every line has a class beside its text, which was read as a label</source>
      <translation>cada línea tiene una clase junto al texto, que se leyó como etiqueta</translation>
    </message>
    <message>
      <source>its {0} lines were read as one document; if each is a text of its own, choose the format “lines” (--format lines)</source>
      <translation>sus {0} líneas se leyeron como un documento; si cada una es un texto, elija el formato «lines» (--format lines)</translation>
    </message>
    <message>
      <source>only its body is read: no headers, footnotes, comments or text boxes</source>
      <translation>solo se lee el cuerpo: sin encabezados, notas al pie, comentarios ni cuadros de texto</translation>
    </message>
    <message>
      <source>a topic needs a NUM, and a TITLE or DESC</source>
      <translation>un tema necesita NUM, y TITLE o DESC</translation>
    </message>
    <message>
      <source>no text has annotations, so they count as not judged</source>
      <translation>ningún texto tiene anotaciones, así que cuentan como sin evaluar</translation>
    </message>
    <message>
      <source>expected a type, a start, an end, a tab and the marked text</source>
      <translation>se esperaba un tipo, un inicio, un fin, un tabulador y el texto marcado</translation>
    </message>
    <message>
      <source>it has no .ann file, and counts as not judged</source>
      <translation>no tiene archivo .ann y cuenta como sin evaluar</translation>
    </message>
    <message>
      <source>its text, “{0}.txt”, is not beside it</source>
      <translation>su texto, «{0}.txt», no está a su lado</translation>
    </message>
    <message>
      <source>left out, since it is no part of a brat collection</source>
      <translation>excluido por no formar parte de una colección de brat</translation>
    </message>
    <message>
      <source>the id “{0}” is used twice</source>
      <translation>el id. «{0}» se usa dos veces</translation>
    </message>
    <message>
      <source>expected an id such as T1, a tab and an annotation</source>
      <translation>se esperaba un id. como T1, un tabulador y una anotación</translation>
    </message>
    <message>
      <source>left out “{0}”, which refers to no span</source>
      <translation>se excluyó «{0}», que no remite a ningún tramo</translation>
    </message>
    <message>
      <source>no text has labels, so they count as not judged</source>
      <translation>ningún texto tiene etiquetas, así que cuentan como sin evaluar</translation>
    </message>
    <message>
      <source>the offsets count an emoji as two characters; converted them</source>
      <translation>las posiciones cuentan un emoji como dos caracteres; se convirtieron</translation>
    </message>
    <message>
      <source>the span “{0}” begins or ends inside a word</source>
      <translation>el tramo «{0}» empieza o termina dentro de una palabra</translation>
    </message>
    <message>
      <source>left out the relation “{0}”, which refers to no span</source>
      <translation>se excluyó la relación «{0}», que no remite a ningún tramo</translation>
    </message>
    <message>
      <source>it has no labels and names no annotator, so it counts as not judged</source>
      <translation>no tiene etiquetas ni anotador, así que cuenta como sin evaluar</translation>
    </message>
    <message>
      <source>user {0}</source>
      <translation>user {0}</translation>
    </message>
    <message>
      <source>the export holds the paths of the texts, not the texts; put them in their place</source>
      <translation>la exportación contiene las rutas de los textos, no los textos; póngalos en su lugar</translation>
    </message>
    <message>
      <source>the tasks' data has no text called “{0}”</source>
      <translation>los datos de las tareas no tienen un texto llamado «{0}»</translation>
    </message>
    <message>
      <source>the tasks' data has no text</source>
      <translation>los datos de las tareas no tienen texto</translation>
    </message>
    <message>
      <source>left out a draft, which its annotator has not submitted</source>
      <translation>se excluyó un borrador que su anotador no ha enviado</translation>
    </message>
    <message>
      <source>“{0}” skipped this task, so it counts as not judged by them</source>
      <translation>«{0}» omitió esta tarea, así que cuenta como sin evaluar por su parte</translation>
    </message>
    <message>
      <source>spans in HTML or in dialogues are not read; only those in text</source>
      <translation>no se leen los tramos en HTML ni en diálogos, solo en texto</translation>
    </message>
    <message>
      <source>left out a result of the type “{0}”, which marks no text</source>
      <translation>se excluyó un resultado de tipo «{0}», que no marca texto</translation>
    </message>
    <message>
      <source>the attribute “{0}” is kept in its sentence's note</source>
      <translation>el atributo «{0}» se conserva en la nota de su oración</translation>
    </message>
    <message>
      <source>the relation “{0}” is kept in its sentence's note</source>
      <translation>la relación «{0}» se conserva en la nota de su oración</translation>
    </message>
    <message>
      <source>read the relation “{0}” as a link between an opinion's parts</source>
      <translation>la relación «{0}» se leyó como vínculo entre las partes de una opinión</translation>
    </message>
    <message>
      <source>a holder that is linked to no opinion is kept in its sentence's note</source>
      <translation>un emisor sin opinión vinculada se conserva en la nota de su oración</translation>
    </message>
    <message>
      <source>the answer is “{0}”, so it counts as not judged</source>
      <translation>la respuesta es «{0}», así que cuenta como sin evaluar</translation>
    </message>
    <message>
      <source>expected a sentence with {0}, then a line each for its aspect and polarity</source>
      <translation>se esperaba una oración con {0}, y luego una línea para el aspecto y otra para la polaridad</translation>
    </message>
    <message>
      <source>expected one polarity for each marked aspect</source>
      <translation>se esperaba una polaridad por cada aspecto marcado</translation>
    </message>
    <message>
      <source>expected a token, its tag and a polarity</source>
      <translation>se esperaba un token, su etiqueta y una polaridad</translation>
    </message>
    <message>
      <source>read “{0}” as a marked word</source>
      <translation>«{0}» se leyó como palabra marcada</translation>
    </message>
    <message>
      <source>read “{0}” as a sentence</source>
      <translation>«{0}» se leyó como oración</translation>
    </message>
    <message>
      <source>read “{0}” as a feature</source>
      <translation>«{0}» se leyó como característica</translation>
    </message>
    <message>
      <source>read “{0}” as an expression</source>
      <translation>«{0}» se leyó como expresión</translation>
    </message>
    <message>
      <source>read “{0}” as a holder</source>
      <translation>«{0}» se leyó como emisor</translation>
    </message>
    <message>
      <source>left out these columns: {0}</source>
      <translation>se excluyeron estas columnas: {0}</translation>
    </message>
    <message>
      <source>expected a list of tokens, and one of as many tags</source>
      <translation>se esperaba una lista de tokens y otra con igual número de etiquetas</translation>
    </message>
    <message>
      <source>comments and marks of documents are left out</source>
      <translation>se excluyen los comentarios y las marcas de documento</translation>
    </message>
    <message>
      <source>the columns between a token and its tag are left out</source>
      <translation>se excluyen las columnas entre un token y su etiqueta</translation>
    </message>
    <message>
      <source>files left out for being no WebAnno TSV of a text: {0}</source>
      <translation>archivos excluidos por no ser el WebAnno TSV de un texto: {0}</translation>
    </message>
    <message>
      <source>the sentence at offset {0} overlaps the one before it</source>
      <translation>la oración de la posición {0} se solapa con la anterior</translation>
    </message>
    <message>
      <source>left out the layer “{0}”, which marks grammar or chains</source>
      <translation>se excluyó la capa «{0}», que marca gramática o cadenas</translation>
    </message>
    <message>
      <source>expected a token's number, its offsets and its text</source>
      <translation>se esperaba el número de un token, sus posiciones y su texto</translation>
    </message>
    <message>
      <source>archives are nested deeper than the limit of {0}</source>
      <translation>los archivos comprimidos se anidan más allá del límite de {0}</translation>
    </message>
    <message>
      <source>it is damaged or has a password ({0})</source>
      <translation>está dañado o tiene contraseña ({0})</translation>
    </message>
    <message>
      <source>Marked words</source>
      <translation>Palabras marcadas</translation>
    </message>
    <message>
      <source>The annotators' answers</source>
      <translation>Respuestas de los anotadores</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>(nada)</translation>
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
      <source>Opinion</source>
      <translation>Opinión</translation>
    </message>
    <message>
      <source>Holder</source>
      <translation>Emisor</translation>
    </message>
    <message>
      <source>an empty opinion</source>
      <translation>una opinión vacía</translation>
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
      <source>Unsure.</source>
      <translation>Dudosa.</translation>
    </message>
    <message>
      <source>Leave the slot out</source>
      <translation>Omitir la ficha</translation>
    </message>
    <message>
      <source>Nobody marked anything here.</source>
      <translation>Nadie marcó nada aquí.</translation>
    </message>
    <message>
      <source>to decide</source>
      <translation>pendiente</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Anterior</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Media</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>Editar</translation>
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
      <source>Click an answer or press its key. {out} leaves it out; {up} {down} change rows.</source>
      <translation>Haga clic en una respuesta o pulse su tecla. {out} la excluye; {up} {down} cambian de fila.</translation>
    </message>
    <message>
      <source>Adjudication</source>
      <translation>Arbitraje</translation>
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
      <source>Note for the annotators</source>
      <translation>Nota para los anotadores</translation>
    </message>
    <message>
      <source>Filled in</source>
      <translation>Por acuerdo</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>Siguiente paso</translation>
    </message>
    <message>
      <source>Feedback</source>
      <translation>Revisión</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Ronda</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Oración</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>Todos los documentos</translation>
    </message>
    <message>
      <source>Take single answers ({count})</source>
      <translation>Tomar respuestas únicas ({count})</translation>
    </message>
    <message>
      <source>Your lead's note: {note}</source>
      <translation>Nota de la coordinación: {note}</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Confirmar</translation>
    </message>
    <message>
      <source>Whole document</source>
      <translation>Todo el documento</translation>
    </message>
    <message>
      <source>Opinions that only some have</source>
      <translation>Opiniones que solo tienen algunos</translation>
    </message>
    <message>
      <source>Holders that only some have</source>
      <translation>Emisores que solo tienen algunos</translation>
    </message>
    <message>
      <source>The feature's words</source>
      <translation>Palabras de la característica</translation>
    </message>
    <message>
      <source>The expression's words</source>
      <translation>Palabras de la expresión</translation>
    </message>
    <message>
      <source>The holder's words</source>
      <translation>Palabras del emisor</translation>
    </message>
    <message>
      <source>Filled in with something missing</source>
      <translation>Rellenadas con algo que falta</translation>
    </message>
    <message>
      <source>keep them</source>
      <translation>conservar</translation>
    </message>
    <message>
      <source>leave them out</source>
      <translation>excluir</translation>
    </message>
    <message>
      <source>the shorter span</source>
      <translation>el tramo más corto</translation>
    </message>
    <message>
      <source>the longer span</source>
      <translation>el tramo más largo</translation>
    </message>
    <message>
      <source>all that anyone gave</source>
      <translation>todo lo que alguien indicó</translation>
    </message>
    <message>
      <source>only what everyone gave</source>
      <translation>solo lo que todos indicaron</translation>
    </message>
    <message>
      <source>the mean</source>
      <translation>la media</translation>
    </message>
    <message>
      <source>the lowest</source>
      <translation>el valor más bajo</translation>
    </message>
    <message>
      <source>the highest</source>
      <translation>el valor más alto</translation>
    </message>
    <message>
      <source>what most people say</source>
      <translation>lo que dice la mayoría</translation>
    </message>
    <message>
      <source>fill in again</source>
      <translation>volver a rellenar</translation>
    </message>
    <message>
      <source>Choose a rule above to see what it would decide.</source>
      <translation>Elija arriba una regla para ver qué decidiría.</translation>
    </message>
    <message>
      <source>Sentences that would be settled: {count}. One that also has a dispute which no rule settles is left for you.</source>
      <translation>Oraciones que se resolverían: {count}. Las que tengan además un desacuerdo que ninguna regla resuelve quedan para usted.</translation>
    </message>
    <message>
      <source>Settle by rule</source>
      <translation>Resolver por regla</translation>
    </message>
    <message>
      <source>Settle</source>
      <translation>Resolver</translation>
    </message>
    <message>
      <source>Every kind</source>
      <translation>Cada tipo</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>Take back what the rules settled last.</source>
      <translation>Retirar lo último que resolvieron las reglas.</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Guardando…</translation>
    </message>
    <message>
      <source>Settle by rule…</source>
      <translation>Por regla…</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Taken back: {count}.</source>
      <translation>Retiradas: {count}.</translation>
    </message>
    <message>
      <source>Settled: {count}.</source>
      <translation>Resueltas: {count}.</translation>
    </message>
    <message>
      <source>what {name} says</source>
      <translation>lo que dice {name}</translation>
    </message>
    <message>
      <source>as chosen below</source>
      <translation>según lo elegido abajo</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>Respuestas</translation>
    </message>
    <message>
      <source>Rules settle only what is undecided and has all its answers.</source>
      <translation>Las reglas solo resuelven lo pendiente que tiene todas sus respuestas.</translation>
    </message>
    <message>
      <source>decide one by one</source>
      <translation>decidir una a una</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>cambiada</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>dudosa</translation>
    </message>
    <message>
      <source>to review</source>
      <translation>por revisar</translation>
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
      <source>This was filled in, but it is not what everyone says. Decide, or confirm.</source>
      <translation>Esto se rellenó, pero no es lo que dicen todos. Decida o confirme.</translation>
    </message>
    <message>
      <source>Your sentences that were decided: {total}. Decided differently: {count}.</source>
      <translation>Oraciones suyas decididas: {total}. Decididas de otro modo: {count}.</translation>
    </message>
    <message>
      <source>No feedback yet</source>
      <translation>Aún no hay revisión</translation>
    </message>
    <message>
      <source>Once the round is closed, you see here where your lead decided otherwise, and why. If you work with packages, ask your lead for a new one then.</source>
      <translation>Al cerrarse la ronda, verá aquí dónde decidió otra cosa quien coordina, y por qué. Si trabaja con paquetes, pida entonces uno nuevo.</translation>
    </message>
    <message>
      <source>To decide: {left} of {total} · Agreed and filled in: {agreed}</source>
      <translation>Pendientes: {left} de {total} · Resueltas por acuerdo: {agreed}</translation>
    </message>
    <message>
      <source>Nothing is filled in</source>
      <translation>No hay nada rellenado</translation>
    </message>
    <message>
      <source>Sentences on which everyone agrees appear here.</source>
      <translation>Aquí aparecen las oraciones en las que todos coinciden.</translation>
    </message>
    <message>
      <source>Nothing is disputed</source>
      <translation>No hay desacuerdos</translation>
    </message>
    <message>
      <source>The answers on which everyone agrees are filled in.</source>
      <translation>Las respuestas en las que todos coinciden están rellenadas.</translation>
    </message>
    <message>
      <source>Nothing to decide yet</source>
      <translation>Aún no hay nada que decidir</translation>
    </message>
    <message>
      <source>When two people have judged the same sentences, settle their differences here.</source>
      <translation>Cuando dos personas hayan evaluado las mismas oraciones, resuelva aquí sus diferencias.</translation>
    </message>
    <message>
      <source>No differences</source>
      <translation>Sin diferencias</translation>
    </message>
    <message>
      <source>Every decision agrees with your answer.</source>
      <translation>Todas las decisiones coinciden con sus respuestas.</translation>
    </message>
    <message>
      <source>Agreed and filled in: {agreed}</source>
      <translation>Resueltas por acuerdo: {agreed}</translation>
    </message>
    <message>
      <source>Waiting for an annotator: {count}</source>
      <translation>A la espera de un anotador: {count}</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>Capas</translation>
    </message>
    <message>
      <source>Width of interval to aim for</source>
      <translation>Amplitud de intervalo deseada</translation>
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
      <source>How to narrow the intervals</source>
      <translation>Cómo estrechar los intervalos</translation>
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
      <source>Width to aim for</source>
      <translation>Amplitud deseada</translation>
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
      <source>Slot</source>
      <translation>Ficha</translation>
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
      <source>at another place</source>
      <translation>en otro lugar</translation>
    </message>
    <message>
      <source>A pairing can be decided where two names differ.</source>
      <translation>Se puede decidir un emparejamiento cuando dos nombres difieren.</translation>
    </message>
    <message>
      <source>Differs in</source>
      <translation>Difiere en</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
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
      <source>Document</source>
      <translation>Documento</translation>
    </message>
    <message>
      <source>Sentences: {count}</source>
      <translation>Oraciones: {count}</translation>
    </message>
    <message>
      <source>Requests to make: {count}, to “{model}” at {url}</source>
      <translation>Solicitudes por hacer: {count}, a «{model}» en {url}</translation>
    </message>
    <message>
      <source>Sentences and the text before them, their product or topic, the guidelines and examples of judgements will be sent to this address. A hosted service may keep them, and may charge for each request.</source>
      <translation>Se enviarán a esta dirección las oraciones y el texto que las precede, su producto o tema, la guía de anotación y ejemplos de juicios. Un servicio en línea puede conservarlos y cobrar por cada solicitud.</translation>
    </message>
    <message>
      <source>Any server with the OpenAI chat protocol will do: Ollama, llama.cpp, vLLM…</source>
      <translation>Sirve cualquier servidor con el protocolo de chat de OpenAI: Ollama, llama.cpp, vLLM…</translation>
    </message>
    <message>
      <source>Language model</source>
      <translation>Modelo de lenguaje</translation>
    </message>
    <message>
      <source>Agree and use</source>
      <translation>Autorizar y usar</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>Dirección</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>Clave de API</translation>
    </message>
    <message>
      <source>If it needs a new one; kept in the system's keyring</source>
      <translation>Si hace falta una nueva; se guarda en el llavero</translation>
    </message>
    <message>
      <source>This connection is not encrypted.</source>
      <translation>Esta conexión no está cifrada.</translation>
    </message>
    <message>
      <source>Withdraw agreement</source>
      <translation>Retirar autorización</translation>
    </message>
    <message>
      <source>Earlier answers that were unusable: {count}. “Retry” also asks for these.</source>
      <translation>Respuestas anteriores inutilizables: {count}. «Reintentar» también las vuelve a pedir.</translation>
    </message>
    <message>
      <source>You can cancel at any time. Answers so far are kept.</source>
      <translation>Puede cancelar en cualquier momento. Las respuestas obtenidas se conservan.</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>Seguir sin ellas</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Enviar</translation>
    </message>
    <message>
      <source>The sentences ahead of you are sent to {url}. auto answers until they are back.</source>
      <translation>Las oraciones siguientes se envían a {url}. Hasta que vuelvan, responde auto.</translation>
    </message>
    <message>
      <source>Address and agreement…</source>
      <translation>Dirección y autorización…</translation>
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
      <source>Your lead chooses this.</source>
      <translation>Esto lo elige quien coordina el proyecto.</translation>
    </message>
    <message>
      <source>Everyone's suggestions learn from their own work and from the ticked layers, but never from others' answers on documents that are assigned to them.</source>
      <translation>Las sugerencias de cada persona aprenden de su propio trabajo y de las capas marcadas, pero nunca de respuestas ajenas en los documentos que tiene asignados.</translation>
    </message>
    <message>
      <source>Packages do not carry the ticked layers. For people who work from a package, the lead can annotate the project automatically and choose that layer here.</source>
      <translation>Los paquetes no incluyen las capas marcadas. Para quienes trabajan con un paquete, quien coordina puede anotar el proyecto automáticamente y elegir aquí esa capa.</translation>
    </message>
    <message>
      <source>Suggestions while annotating</source>
      <translation>Sugerencias al anotar</translation>
    </message>
    <message>
      <source>Nothing is sent, and auto answers, until you agree to an address.</source>
      <translation>Hasta que autorice una dirección, no se envía nada y responde auto.</translation>
    </message>
    <message>
      <source>Everyone is offered this layer, also in their packages. auto answers where the layer has nothing, and on documents where it may have learned from someone else.</source>
      <translation>Esta capa se ofrece a todos, también en sus paquetes. auto responde donde la capa no tiene nada y en los documentos en que esta pudo aprender de otra persona.</translation>
    </message>
    <message>
      <source>This layer is not here, so auto answers.</source>
      <translation>Esta capa no está aquí, así que responde auto.</translation>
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
      <source>what everyone agrees on</source>
      <translation>en lo que todos coinciden</translation>
    </message>
    <message>
      <source>what most people agree on</source>
      <translation>en lo que coincide la mayoría</translation>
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
      <source>A language model…</source>
      <translation>Un modelo de lenguaje…</translation>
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
      <source>Machine layer: {name}</source>
      <translation>Capa automática: {name}</translation>
    </message>
    <message>
      <source>Language model: {name}</source>
      <translation>Modelo de lenguaje: {name}</translation>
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
      <source>Instead</source>
      <translation>O bien</translation>
    </message>
    <message>
      <source>Other answers</source>
      <translation>Otras respuestas</translation>
    </message>
    <message>
      <source>{accept} accepts what is dashed, {other} shows another answer. {step}</source>
      <translation>{accept} acepta lo punteado, {other} muestra otra respuesta. {step}</translation>
    </message>
    <message>
      <source>Dashed answers are only suggested. {accept} accepts them; {next} keeps only your own.</source>
      <translation>Lo punteado son solo sugerencias. {accept} las acepta; {next} guarda solo lo suyo.</translation>
    </message>
    <message>
      <source>Type on. The next number is for {field}, or press {key} to begin it.</source>
      <translation>Siga escribiendo. El próximo número es para {field}, o pulse {key} para empezarlo.</translation>
    </message>
    <message>
      <source>Choose the word that belongs to it after the gap.</source>
      <translation>Elija la palabra que le corresponde tras el hueco.</translation>
    </message>
    <message>
      <source>{field}: type a number from {low} to {high}, or use the slider.</source>
      <translation>{field}: escriba un número de {low} a {high} o use el deslizador.</translation>
    </message>
    <message>
      <source>Press {next} for the next sentence, or choose another word.</source>
      <translation>Pulse {next} para la oración siguiente o elija otra palabra.</translation>
    </message>
    <message>
      <source>{field}: press {keys}</source>
      <translation>{field}: pulse {keys}</translation>
    </message>
    <message>
      <source>Only the start of this long sentence is shown. Split it to see more.</source>
      <translation>Solo se ve el inicio de esta oración larga. Divídala para ver más.</translation>
    </message>
    <message>
      <source>{part}: press the letter over the word, or click it.</source>
      <translation>{part}: pulse la letra sobre la palabra o haga clic en ella.</translation>
    </message>
    <message>
      <source>Press {key} for each opinion. Nothing to mark? Press {next}.</source>
      <translation>Pulse {key} por cada opinión. ¿Nada que marcar? Pulse {next}.</translation>
    </message>
    <message>
      <source>Press {next} to go on.</source>
      <translation>Pulse {next} para seguir.</translation>
    </message>
    <message>
      <source>{part}: choose a word, or type a name and press Enter.</source>
      <translation>{part}: elija una palabra, o escriba un nombre y pulse Enter.</translation>
    </message>
    <message>
      <source>If there is none, go straight on to the rating.</source>
      <translation>Si no hay, pase directamente a la valoración.</translation>
    </message>
    <message>
      <source>Nothing to mark? Press {next}.</source>
      <translation>¿Nada que marcar? Pulse {next}.</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Todos</translation>
    </message>
    <message>
      <source>Not done</source>
      <translation>Sin terminar</translation>
    </message>
    <message>
      <source>With unfinished answers</source>
      <translation>Con respuestas incompletas</translation>
    </message>
    <message>
      <source>With unsure answers</source>
      <translation>Con respuestas dudosas</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Ver todos</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>Documentos</translation>
    </message>
    <message>
      <source>Finished: {done} of {count}</source>
      <translation>Terminados: {done} de {count}</translation>
    </message>
    <message>
      <source>Click or drag. A right click takes the value away.</source>
      <translation>Haga clic o arrastre. El clic derecho quita el valor.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Elegir…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>Editar…</translation>
    </message>
    <message>
      <source>Correct the metadata or the language</source>
      <translation>Corregir los metadatos o el idioma</translation>
    </message>
    <message>
      <source>Your work on this document cannot be read, so it is locked. {fault}</source>
      <translation>No se puede leer su trabajo en este documento, por lo que está bloqueado. {fault}</translation>
    </message>
    <message>
      <source>Metadata</source>
      <translation>Metadatos</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>Sugerencias</translation>
    </message>
    <message>
      <source>Back to my own</source>
      <translation>Volver a lo mío</translation>
    </message>
    <message>
      <source>Back to adjudication</source>
      <translation>Volver al arbitraje</translation>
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
      <source>This document has labels from a file, in the layer “{name}”.</source>
      <translation>Este documento tiene etiquetas de un archivo, en la capa «{name}».</translation>
    </message>
    <message>
      <source>Choose one…</source>
      <translation>Elegir una…</translation>
    </message>
    <message>
      <source>This is practice. After each sentence you see the expected answer.</source>
      <translation>Esto es una práctica. Tras cada oración verá la respuesta esperada.</translation>
    </message>
    <message>
      <source>Your lead asks for this document once more. Your earlier answers are kept.</source>
      <translation>Quien coordina le pide este documento una vez más. Sus respuestas anteriores se conservan.</translation>
    </message>
    <message>
      <source>Correct them</source>
      <translation>Corregirlas</translation>
    </message>
    <message>
      <source>Full text</source>
      <translation>Texto completo</translation>
    </message>
    <message>
      <source>Use as…</source>
      <translation>Usar como…</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Teclas</translation>
    </message>
    <message>
      <source>without judging</source>
      <translation>saltar</translation>
    </message>
    <message>
      <source>not judged</source>
      <translation>sin evaluar</translation>
    </message>
    <message>
      <source>not finished</source>
      <translation>incompleta</translation>
    </message>
    <message>
      <source>Guidelines</source>
      <translation>Guía de anotación</translation>
    </message>
    <message>
      <source>all keys</source>
      <translation>teclas</translation>
    </message>
    <message>
      <source>accept all</source>
      <translation>aceptar todo</translation>
    </message>
    <message>
      <source>accept this</source>
      <translation>aceptar esta</translation>
    </message>
    <message>
      <source>reject</source>
      <translation>rechazar</translation>
    </message>
    <message>
      <source>next-best answer</source>
      <translation>otra respuesta</translation>
    </message>
    <message>
      <source>another slot</source>
      <translation>otra ficha</translation>
    </message>
    <message>
      <source>reject by number</source>
      <translation>rechazar por número</translation>
    </message>
    <message>
      <source>longer, shorter</source>
      <translation>ampliar, reducir</translation>
    </message>
    <message>
      <source>extend to a word</source>
      <translation>ampliar hasta la palabra</translation>
    </message>
    <message>
      <source>add a piece</source>
      <translation>añadir un trozo</translation>
    </message>
    <message>
      <source>remove</source>
      <translation>quitar</translation>
    </message>
    <message>
      <source>accept only mine</source>
      <translation>aceptar solo las mías</translation>
    </message>
    <message>
      <source>choose a word</source>
      <translation>elegir palabra</translation>
    </message>
    <message>
      <source>type a name</source>
      <translation>escribir nombre</translation>
    </message>
    <message>
      <source>The writer</source>
      <translation>Quien escribe</translation>
    </message>
    <message>
      <source>The same holder</source>
      <translation>El mismo emisor</translation>
    </message>
    <message>
      <source>Shift+letter</source>
      <translation>Mayús+letra</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Add a piece after a gap</source>
      <translation>Añadir un trozo tras un hueco</translation>
    </message>
    <message>
      <source>Start a new sentence here</source>
      <translation>Empezar aquí otra oración</translation>
    </message>
    <message>
      <source>Mark as: {kind}</source>
      <translation>Marcar como: {kind}</translation>
    </message>
    <message>
      <source>{part} of a new slot</source>
      <translation>{part} de una ficha nueva</translation>
    </message>
    <message>
      <source>{part} of this slot</source>
      <translation>{part} de esta ficha</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>Producto</translation>
    </message>
    <message>
      <source>Overall rating</source>
      <translation>Nota global</translation>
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
      <source>Rated by others</source>
      <translation>Votos de otros</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>Topic: {title}</source>
      <translation>Tema: {title}</translation>
    </message>
    <message>
      <source>Suggestion set aside</source>
      <translation>Sugerencia apartada</translation>
    </message>
    <message>
      <source>Metadata corrected</source>
      <translation>Metadatos corregidos</translation>
    </message>
    <message>
      <source>Assigned to you</source>
      <translation>Asignados a usted</translation>
    </message>
    <message>
      <source>Now choose “Send my work back”.</source>
      <translation>Ahora elija «Entregar mi trabajo».</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>Deshecho</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Type a few letters, or the number</source>
      <translation>Escriba unas letras o el número</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>Opciones</translation>
    </message>
    <message>
      <source>Earlier names</source>
      <translation>Nombres anteriores</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiado</translation>
    </message>
    <message>
      <source>none</source>
      <translation>nada</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>{answer}, next</source>
      <translation>{answer} y seguir</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>Dudosa</translation>
    </message>
    <message>
      <source>Accept, next</source>
      <translation>Aceptar y seguir</translation>
    </message>
    <message>
      <source>Ask the lead…</source>
      <translation>Preguntar…</translation>
    </message>
    <message>
      <source>Sentence {number} of {count}</source>
      <translation>Oración {number} de {count}</translation>
    </message>
    <message>
      <source>Current sentence</source>
      <translation>Oración actual</translation>
    </message>
    <message>
      <source>a word, or type  [{key}]</source>
      <translation>palabra, o escriba  [{key}]</translation>
    </message>
    <message>
      <source>Slots</source>
      <translation>Fichas</translation>
    </message>
    <message>
      <source>Accept this suggestion</source>
      <translation>Aceptar esta sugerencia</translation>
    </message>
    <message>
      <source>Remove the slot</source>
      <translation>Quitar la ficha</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>sugerencia</translation>
    </message>
    <message>
      <source>No suggestions while adjudicating.</source>
      <translation>No hay sugerencias durante el arbitraje.</translation>
    </message>
    <message>
      <source>No suggestions while correcting imported labels.</source>
      <translation>No hay sugerencias al corregir etiquetas importadas.</translation>
    </message>
    <message>
      <source>No suggestions here: this document measures agreement without them.</source>
      <translation>Aquí no hay sugerencias: este documento mide el acuerdo sin ellas.</translation>
    </message>
    <message>
      <source>No suggestions during practice.</source>
      <translation>No hay sugerencias durante la práctica.</translation>
    </message>
    <message>
      <source>Suggestions have stopped: {cause}</source>
      <translation>Las sugerencias se han detenido: {cause}</translation>
    </message>
    <message>
      <source>Only suggested so far: {lacking}. {accept} accepts it, {next} goes on without.</source>
      <translation>Por ahora solo sugerido: {lacking}. {accept} lo acepta, {next} sigue sin ello.</translation>
    </message>
    <message>
      <source>No feature</source>
      <translation>Sin característica</translation>
    </message>
    <message>
      <source>No expression</source>
      <translation>Sin expresión</translation>
    </message>
    <message>
      <source>No holder</source>
      <translation>Sin emisor</translation>
    </message>
    <message>
      <source>There is no such sentence.</source>
      <translation>No hay ninguna oración así.</translation>
    </message>
    <message>
      <source>Nothing is suggested here. If there is nothing to mark, press {next}.</source>
      <translation>Aquí no se sugiere nada. Si no hay nada que marcar, pulse {next}.</translation>
    </message>
    <message>
      <source>There is nothing of your own here yet. If there is nothing to mark, press {next}.</source>
      <translation>Aquí aún no hay nada suyo. Si no hay nada que marcar, pulse {next}.</translation>
    </message>
    <message>
      <source>Have a look at these suggestions first, then press {accept} again.</source>
      <translation>Mire primero estas sugerencias y vuelva a pulsar {accept}.</translation>
    </message>
    <message>
      <source>There is no other answer for this slot.</source>
      <translation>No hay otra respuesta para esta ficha.</translation>
    </message>
    <message>
      <source>These answers have only just appeared. Have a look, and choose again.</source>
      <translation>Estas respuestas acaban de aparecer. Mírelas y vuelva a elegir.</translation>
    </message>
    <message>
      <source>No suggestion has that number.</source>
      <translation>Ninguna sugerencia tiene ese número.</translation>
    </message>
    <message>
      <source>Still missing: {lacking}. Give it, or press {next} to go on without.</source>
      <translation>Aún falta: {lacking}. Indíquelo o pulse {next} para seguir sin ello.</translation>
    </message>
    <message>
      <source>{accept} takes the dashed answer. {next} once more stores: {defaults}</source>
      <translation>{accept} toma la respuesta punteada. Otra vez {next} guarda: {defaults}</translation>
    </message>
    <message>
      <source>There is a holder, but no opinion. Give the polarity, or press {next} to go on without.</source>
      <translation>Hay un emisor, pero ninguna opinión. Indique la polaridad o pulse {next} para seguir sin ella.</translation>
    </message>
    <message>
      <source>That was the last sentence. This earlier one is not judged yet.</source>
      <translation>Esa era la última oración. Esta, anterior, sigue sin evaluar.</translation>
    </message>
    <message>
      <source>That was the last sentence. This one is not finished yet.</source>
      <translation>Esa era la última oración. Esta aún está incompleta.</translation>
    </message>
    <message>
      <source>Every sentence is judged.</source>
      <translation>Todas las oraciones están evaluadas.</translation>
    </message>
    <message>
      <source>This part cannot be left empty. Choose a word, or type a name.</source>
      <translation>Esta parte no puede quedar vacía. Elija una palabra o escriba un nombre.</translation>
    </message>
    <message>
      <source>That key does nothing here. {keys} lists all keys.</source>
      <translation>Esa tecla no hace nada aquí. {keys} muestra todas las teclas.</translation>
    </message>
    <message>
      <source>No holder has been given in this document yet.</source>
      <translation>Aún no se ha indicado ningún emisor en este documento.</translation>
    </message>
    <message>
      <source>Choose a word first: click it, or press the letter over it.</source>
      <translation>Elija antes una palabra: haga clic en ella o pulse la letra que tiene encima.</translation>
    </message>
    <message>
      <source>{field} takes a number from {low} to {high}.</source>
      <translation>{field} admite un número de {low} a {high}.</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>rechazada</translation>
    </message>
    <message>
      <source>None of these</source>
      <translation>Nada de esto</translation>
    </message>
    <message>
      <source>No features</source>
      <translation>Sin características</translation>
    </message>
    <message>
      <source>No opinion</source>
      <translation>Sin opinión</translation>
    </message>
    <message>
      <source>judged</source>
      <translation>evaluada</translation>
    </message>
    <message>
      <source>named earlier</source>
      <translation>nombrado antes</translation>
    </message>
    <message>
      <source>Sentence split</source>
      <translation>Oración dividida</translation>
    </message>
    <message>
      <source>Sentences joined</source>
      <translation>Oraciones unidas</translation>
    </message>
    <message>
      <source>Stored: {answer}</source>
      <translation>Guardado: {answer}</translation>
    </message>
    <message>
      <source>needs: {lacking}</source>
      <translation>falta: {lacking}</translation>
    </message>
    <message>
      <source>not named in the text</source>
      <translation>no se nombra en el texto</translation>
    </message>
    <message>
      <source>Removed: {answer}</source>
      <translation>Quitado: {answer}</translation>
    </message>
    <message>
      <source>without {value}</source>
      <translation>sin {value}</translation>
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
      <source>Layer</source>
      <translation>Capa</translation>
    </message>
    <message>
      <source>Only these vote</source>
      <translation>Solo votan estos</translation>
    </message>
    <message>
      <source>With nobody ticked, the people assigned to a document vote.</source>
      <translation>Si no marca a nadie, votan las personas asignadas a cada documento.</translation>
    </message>
    <message>
      <source>Add each label's shares of the annotators' votes</source>
      <translation>Añadir la proporción de votos de cada etiqueta</translation>
    </message>
    <message>
      <source>Leave out metadata that could tell who wrote a text</source>
      <translation>Excluir metadatos que puedan revelar al autor</translation>
    </message>
    <message>
      <source>Also keep</source>
      <translation>Conservar también</translation>
    </message>
    <message>
      <source>Other metadata, parted by commas</source>
      <translation>Otros metadatos, separados por comas</translation>
    </message>
    <message>
      <source>Product, source, title, date, rating, helpful votes and topic are always kept.</source>
      <translation>Siempre se conservan producto, fuente, título, fecha, valoración, votos de utilidad y tema.</translation>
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
      <source>Sentences that will change: {count}. You can undo this at any time.</source>
      <translation>Oraciones que cambiarán: {count}. Puede deshacerlo en cualquier momento.</translation>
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
      <source>Documents that will change: {count}. You can undo this at any time.</source>
      <translation>Documentos que cambiarán: {count}. Puede deshacerlo cuando quiera.</translation>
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
      <source>A number, a range such as {example}, or empty for not given</source>
      <translation>Un número, un rango como {example}, o vacío si no se indicó</translation>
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
      <source>Add it</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Remove it</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>Sin indicar</translation>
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
      <source>Select a name to see its sentences.</source>
      <translation>Seleccione un nombre para ver sus oraciones.</translation>
    </message>
    <message>
      <source>What you rename or relabel is listed here, to be undone.</source>
      <translation>Lo que renombre o reetiquete aparece aquí, para poder deshacerlo.</translation>
    </message>
    <message>
      <source>Names: {count}. Select names that mean the same, in any language, and group them: agreement, lexicons and statistics then count them as one.</source>
      <translation>Nombres: {count}. Seleccione los que signifiquen lo mismo, en cualquier idioma, y agrúpelos: el acuerdo, los léxicos y las estadísticas los contarán como uno solo.</translation>
    </message>
    <message>
      <source>What is marked or named while annotating will be listed here.</source>
      <translation>Aquí aparecerá lo que se marque o nombre al anotar.</translation>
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
      <source>Expressions: {count}. Select some to see their sentences.</source>
      <translation>Expresiones: {count}. Seleccione algunas para ver sus oraciones.</translation>
    </message>
    <message>
      <source>No name matches.</source>
      <translation>Ningún nombre coincide.</translation>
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
      <source>Part</source>
      <translation>Parte</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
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
      <source>You can send your work as often as you like, and go on working.</source>
      <translation>Puede enviar su trabajo tantas veces como quiera y seguir trabajando.</translation>
    </message>
    <message>
      <source>Your lead sees your work in this folder. There is nothing to send.</source>
      <translation>Quien coordina ve su trabajo en esta carpeta. No hay que enviar nada.</translation>
    </message>
    <message>
      <source>Documents finished: {done} of {count}</source>
      <translation>Documentos terminados: {done} de {count}</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>Anotar</translation>
    </message>
    <message>
      <source>Send my work back</source>
      <translation>Entregar mi trabajo</translation>
    </message>
    <message>
      <source>Unfinished answers</source>
      <translation>Respuestas incompletas</translation>
    </message>
    <message>
      <source>Choose between two versions</source>
      <translation>Elegir entre dos versiones</translation>
    </message>
    <message>
      <source>Compare with the decisions</source>
      <translation>Comparar con las decisiones</translation>
    </message>
    <message>
      <source>Questions and replies</source>
      <translation>Preguntas y respuestas</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <source>Please read the guidelines first. F1 shows them at any time.</source>
      <translation>Lea primero la guía. F1 la muestra en cualquier momento.</translation>
    </message>
    <message>
      <source>Unfinished answers: {count}</source>
      <translation>Respuestas incompletas: {count}</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>Comprobando…</translation>
    </message>
    <message>
      <source>Answers that lack something required: {count}. They do not count yet.</source>
      <translation>Respuestas a las que falta algo obligatorio: {count}. Aún no cuentan.</translation>
    </message>
    <message>
      <source>Finish them</source>
      <translation>Completarlas</translation>
    </message>
    <message>
      <source>Send anyway</source>
      <translation>Enviar igualmente</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texto</translation>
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
      <source>Annotator's name</source>
      <translation>Nombre del anotador</translation>
    </message>
    <message>
      <source>A label</source>
      <translation>Una etiqueta</translation>
    </message>
    <message>
      <source>One annotator's labels</source>
      <translation>Etiquetas de un anotador</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Característica</translation>
    </message>
    <message>
      <source>Where the feature starts</source>
      <translation>Inicio de la característica</translation>
    </message>
    <message>
      <source>Where the feature ends</source>
      <translation>Fin de la característica</translation>
    </message>
    <message>
      <source>Expression</source>
      <translation>Expresión</translation>
    </message>
    <message>
      <source>Polarity</source>
      <translation>Polaridad</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>Categoría</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>Intensidad</translation>
    </message>
    <message>
      <source>Valence</source>
      <translation>Valencia</translation>
    </message>
    <message>
      <source>Arousal</source>
      <translation>Activación</translation>
    </message>
    <message>
      <source>Other metadata</source>
      <translation>Otros metadatos</translation>
    </message>
    <message>
      <source>Which column holds what</source>
      <translation>Qué contiene cada columna</translation>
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
      <source>Left out for having no text: {count}</source>
      <translation>Omitidos por no tener texto: {count}</translation>
    </message>
    <message>
      <source>Judgements imported: {count}</source>
      <translation>Juicios importados: {count}</translation>
    </message>
    <message>
      <source>Topics: {count}</source>
      <translation>Temas: {count}</translation>
    </message>
    <message>
      <source>Known documents that gained metadata: {count}</source>
      <translation>Documentos conocidos con nuevos metadatos: {count}</translation>
    </message>
    <message>
      <source>Changed metadata taken over: {count}</source>
      <translation>Metadatos cambiados adoptados: {count}</translation>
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
      <source>A spreadsheet with one review or article in each row (XLSX, CSV, ODS, JSON), a folder or ZIP of text or Word files, or an annotated corpus. You will see a preview before anything is imported.</source>
      <translation>Una hoja de cálculo con una reseña o artículo por fila (XLSX, CSV, ODS, JSON), una carpeta o ZIP de archivos de texto o Word, o un corpus anotado. Verá una vista previa antes de importar.</translation>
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
      <source>Change…</source>
      <translation>Cambiar…</translation>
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
      <source>Texts and corpora</source>
      <translation>Textos y corpus</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>Keep the project in</source>
      <translation>Guardar el proyecto en</translation>
    </message>
    <message>
      <source>Documents imported: {count}</source>
      <translation>Documentos importados: {count}</translation>
    </message>
    <message>
      <source>The labels are under: {names}</source>
      <translation>Las etiquetas están en: {names}</translation>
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
      <source>One text a line</source>
      <translation>Un texto por línea</translation>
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
      <source>Day first</source>
      <translation>Primero el día</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Primero el mes</translation>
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
      <source>These labels are mine to correct</source>
      <translation>Yo corregiré estas etiquetas</translation>
    </message>
    <message>
      <source>These labels are a model's predictions</source>
      <translation>Estas etiquetas son predicciones de un modelo</translation>
    </message>
    <message>
      <source>For example: good=positive, bad=negative</source>
      <translation>Por ejemplo: bueno=positive, malo=negative</translation>
    </message>
    <message>
      <source>Take over the changed metadata listed above: {count}</source>
      <translation>Adoptar los metadatos cambiados de arriba: {count}</translation>
    </message>
    <message>
      <source>Read each line as a text of its own</source>
      <translation>Leer cada línea como un texto</translation>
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
      <source>Choose the order in dates on the left.</source>
      <translation>Elija a la izquierda el orden de las fechas.</translation>
    </message>
    <message>
      <source>Layers: {count}</source>
      <translation>Capas: {count}</translation>
    </message>
    <message>
      <source>{file}, line {line}</source>
      <translation>{file}, línea {line}</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Etiquetas</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Características</translation>
    </message>
    <message>
      <source>Find a word</source>
      <translation>Buscar una palabra</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>Oraciones</translation>
    </message>
    <message>
      <source>Words in context</source>
      <translation>Palabras en contexto</translation>
    </message>
    <message>
      <source>Said of</source>
      <translation>Dicho de</translation>
    </message>
    <message>
      <source>No word matches.</source>
      <translation>Ninguna palabra coincide.</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>Palabra</translation>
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
      <source>Mostly</source>
      <translation>Suele ser</translation>
    </message>
    <message>
      <source>Annotators</source>
      <translation>Anotadores</translation>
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
      <source>Polarity by “{name}” (TSV)</source>
      <translation>Polaridad por «{name}» (TSV)</translation>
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
      <source>Add</source>
      <translation>Añadir</translation>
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
      <source>Export lexicon</source>
      <translation>Exportar el léxico</translation>
    </message>
    <message>
      <source>Chinese script</source>
      <translation>Escritura china</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Tipo</translation>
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
      <source>Not read</source>
      <translation>No se lee</translation>
    </message>
    <message>
      <source>Polarity or kind</source>
      <translation>Polaridad o tipo</translation>
    </message>
    <message>
      <source>Score or rating</source>
      <translation>Puntuación o valoración</translation>
    </message>
    <message>
      <source>Positive: score, flag or words</source>
      <translation>Positiva: valor, indicador o palabras</translation>
    </message>
    <message>
      <source>Negative: score, flag or words</source>
      <translation>Negativa: valor, indicador o palabras</translation>
    </message>
    <message>
      <source>Whether the row applies</source>
      <translation>Si la fila se aplica</translation>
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
      <source>Meaning of labels</source>
      <translation>Significado de las etiquetas</translation>
    </message>
    <message>
      <source>Neutral score</source>
      <translation>Valor neutro</translation>
    </message>
    <message>
      <source>Words imported: {count}</source>
      <translation>Palabras importadas: {count}</translation>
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
      <source>Words will be listed here with what they were said of, once opinions have an expression or a marked word.</source>
      <translation>Cuando las opiniones tengan una expresión o una palabra marcada, aquí aparecerán las palabras y de qué se dijeron.</translation>
    </message>
    <message>
      <source>Lists that you import will be shown here.</source>
      <translation>Aquí aparecerán las listas que importe.</translation>
    </message>
    <message>
      <source>Import plain word lists, tables (CSV, TSV, XLSX) and the files of published lexicons as they are. The analyzers use them at once, and they travel with the project.</source>
      <translation>Importe listas simples de palabras, tablas (CSV, TSV, XLSX) y archivos de léxicos publicados, tal cual. Los analizadores los usan de inmediato y acompañan al proyecto.</translation>
    </message>
    <message>
      <source>Choose a folder for the lists</source>
      <translation>Elegir una carpeta para las listas</translation>
    </message>
    <message>
      <source>VADER looks up single words between spaces, so it cannot use {count}: {words}</source>
      <translation>VADER busca palabras sueltas entre espacios, así que no puede usar {count}: {words}</translation>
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
      <source>Words written to {file}: {count}</source>
      <translation>Palabras guardadas en {file}: {count}</translation>
    </message>
    <message>
      <source>Take these lists out of the project?
{names}</source>
      <translation>¿Quitar estas listas del proyecto?
{names}</translation>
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
      <source>No words yet. Mark expressions or opinion words while annotating, add some below, or choose “Inferred from sentences” or “Built in” above.</source>
      <translation>Aún no hay palabras. Marque expresiones o palabras de opinión al anotar, añada algunas abajo o elija arriba «Inferidas de oraciones» o «Integradas».</translation>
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
      <source>Also marked as</source>
      <translation>También como</translation>
    </message>
    <message>
      <source>All kinds</source>
      <translation>Todos los tipos</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importar…</translation>
    </message>
    <message>
      <source>Scheme…</source>
      <translation>Esquema…</translation>
    </message>
    <message>
      <source>Assign documents…</source>
      <translation>Asignar documentos…</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>Equipo</translation>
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
      <source>Statistics</source>
      <translation>Estadísticas</translation>
    </message>
    <message>
      <source>Add documents</source>
      <translation>Añadir documentos</translation>
    </message>
    <message>
      <source>Import a spreadsheet, a folder of texts, or a corpus that is annotated already.</source>
      <translation>Importe una hoja de cálculo, una carpeta de textos o un corpus ya anotado.</translation>
    </message>
    <message>
      <source>Check the scheme, and try it</source>
      <translation>Revisar y probar el esquema</translation>
    </message>
    <message>
      <source>Choose what is asked, write your guidelines, and annotate a few sentences yourself. Then go on alone, or give a small first round to your team.</source>
      <translation>Elija qué se pregunta, escriba su guía y anote usted algunas oraciones. Después siga a solas o dé a su equipo una primera ronda pequeña.</translation>
    </message>
    <message>
      <source>Someone changed the same sentence in two places. Both versions are kept.</source>
      <translation>Alguien cambió la misma oración en dos lugares. Se conservan ambas versiones.</translation>
    </message>
    <message>
      <source>Answer your annotators</source>
      <translation>Responder a los anotadores</translation>
    </message>
    <message>
      <source>They have asked about some sentences. If they work with packages, your replies reach them in the next ones that you write.</source>
      <translation>Han preguntado por algunas oraciones. Si trabajan con paquetes, sus respuestas les llegarán en los próximos que usted cree.</translation>
    </message>
    <message>
      <source>Send out the work, and wait for it</source>
      <translation>Reparta el trabajo y espere</translation>
    </message>
    <message>
      <source>Give each person their package, and merge the one that they send back. In a shared folder, they just open the project.</source>
      <translation>Dé a cada persona su paquete e incorpore el que le devuelva. En una carpeta compartida, basta con que abran el proyecto.</translation>
    </message>
    <message>
      <source>Collect the work</source>
      <translation>Recoger el trabajo</translation>
    </message>
    <message>
      <source>Merge the packages as they come back. Work in a shared folder arrives by itself.</source>
      <translation>Incorpore los paquetes según lleguen. En una carpeta compartida, el trabajo llega solo.</translation>
    </message>
    <message>
      <source>Close the round</source>
      <translation>Cerrar la ronda</translation>
    </message>
    <message>
      <source>Everyone has finished. Closing it on the Team page freezes its agreement figures.</source>
      <translation>Todos han terminado. Cerrarla en la página Equipo congela sus cifras de acuerdo.</translation>
    </message>
    <message>
      <source>Settle the disagreements</source>
      <translation>Resolver los desacuerdos</translation>
    </message>
    <message>
      <source>See where people differ, decide those sentences, and sharpen the guidelines.</source>
      <translation>Vea dónde difieren, decida esas oraciones y afine la guía.</translation>
    </message>
    <message>
      <source>Have the rest annotated</source>
      <translation>Encargar el resto</translation>
    </message>
    <message>
      <source>Some documents are neither annotated nor assigned.</source>
      <translation>Algunos documentos no están anotados ni asignados.</translation>
    </message>
    <message>
      <source>Complete the decisions</source>
      <translation>Complete las decisiones</translation>
    </message>
    <message>
      <source>Some judged sentences are not in the adjudicated layer yet, so a training set would lack them. The Adjudication page fills in what all agree on, and “Take single answers” adds what only one person judged.</source>
      <translation>Algunas oraciones evaluadas aún no están en la capa arbitrada, así que faltarían en un conjunto de entrenamiento. La página Arbitraje rellena aquello en lo que todos coinciden, y «Tomar respuestas únicas» añade lo que evaluó una sola persona.</translation>
    </message>
    <message>
      <source>Export the corpus</source>
      <translation>Exportar el corpus</translation>
    </message>
    <message>
      <source>Nothing is left to assign or to decide.</source>
      <translation>No queda nada que asignar ni decidir.</translation>
    </message>
    <message>
      <source>Annotated documents</source>
      <translation>Documentos anotados</translation>
    </message>
    <message>
      <source>Sentences to decide</source>
      <translation>Oraciones pendientes</translation>
    </message>
    <message>
      <source>Sentences decided</source>
      <translation>Oraciones decididas</translation>
    </message>
    <message>
      <source>{done} of {count} documents</source>
      <translation>{done} de {count} documentos</translation>
    </message>
    <message>
      <source>Each person's progress will appear here.</source>
      <translation>Aquí aparecerá el progreso de cada persona.</translation>
    </message>
    <message>
      <source>Scheme</source>
      <translation>Esquema</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>Guardar en archivo…</translation>
    </message>
    <message>
      <source>A field…</source>
      <translation>Un campo…</translation>
    </message>
    <message>
      <source>A kind of word…</source>
      <translation>Un tipo de palabra…</translation>
    </message>
    <message>
      <source>What you switch off stays on the annotations that have it.</source>
      <translation>Lo que desactive se mantiene en las anotaciones que lo tienen.</translation>
    </message>
    <message>
      <source>Earlier answers count as unfinished until they have: {names}.</source>
      <translation>Las respuestas anteriores cuentan como incompletas hasta que tengan: {names}.</translation>
    </message>
    <message>
      <source>What annotators will see</source>
      <translation>Lo que verán los anotadores</translation>
    </message>
    <message>
      <source>Your changes are not saved.</source>
      <translation>Sus cambios no están guardados.</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>Only the project's lead can change the scheme.</source>
      <translation>Solo quien coordina el proyecto puede cambiar el esquema.</translation>
    </message>
    <message>
      <source>Paste categories…</source>
      <translation>Pegar categorías…</translation>
    </message>
    <message>
      <source>Paste choices…</source>
      <translation>Pegar opciones…</translation>
    </message>
    <message>
      <source>A choice of {field}…</source>
      <translation>Una opción de {field}…</translation>
    </message>
    <message>
      <source>Add a kind of word</source>
      <translation>Añadir un tipo de palabra</translation>
    </message>
    <message>
      <source>A new project can start from {file}.</source>
      <translation>Un proyecto nuevo puede partir de {file}.</translation>
    </message>
    <message>
      <source>My sister</source>
      <translation>Mi hermana</translation>
    </message>
    <message>
      <source>soup</source>
      <translation>sopa</translation>
    </message>
    <message>
      <source>too salty</source>
      <translation>muy salada</translation>
    </message>
    <message>
      <source>{holder} found the {feature} {expression}.</source>
      <translation>{holder} encontró la {feature} {expression}.</translation>
    </message>
    <message>
      <source>The project's labels are listed below this text by themselves. A heading or line that ends in {if strength} is shown only while the scheme asks for strength.</source>
      <translation>Las etiquetas del proyecto se añaden solas bajo este texto. Un título o línea que termine en {if strength} solo se muestra mientras el esquema pida la intensidad.</translation>
    </message>
    <message>
      <source>Guidelines, in Markdown</source>
      <translation>Guía de anotación, en Markdown</translation>
    </message>
    <message>
      <source>Versions…</source>
      <translation>Versiones…</translation>
    </message>
    <message>
      <source>Edit for this project</source>
      <translation>Editar para este proyecto</translation>
    </message>
    <message>
      <source>{key} accepts what is suggested.</source>
      <translation>{key} acepta lo sugerido.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>{key} shows the next-best answer.</source>
      <translation>{key} muestra la siguiente mejor respuesta.</translation>
    </message>
    <message>
      <source>{key} lists all keys.</source>
      <translation>{key} muestra todas las teclas.</translation>
    </message>
    <message>
      <source>For each opinion</source>
      <translation>Para cada opinión</translation>
    </message>
    <message>
      <source>For each sentence</source>
      <translation>Para cada oración</translation>
    </message>
    <message>
      <source>For the whole document</source>
      <translation>Para todo el documento</translation>
    </message>
    <message>
      <source>one choice</source>
      <translation>una opción</translation>
    </message>
    <message>
      <source>any number of choices</source>
      <translation>varias opciones</translation>
    </message>
    <message>
      <source>yes or no</source>
      <translation>sí o no</translation>
    </message>
    <message>
      <source>a scale</source>
      <translation>una escala</translation>
    </message>
    <message>
      <source>text</source>
      <translation>texto</translation>
    </message>
    <message>
      <source>One on each line. Indent lines to make a tree. To give one a key, write: price = E</source>
      <translation>Una por línea. Sangre las líneas para formar un árbol. Para asignar una tecla, escriba: precio = E</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>Aceptar</translation>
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
      <source>Key</source>
      <translation>Tecla</translation>
    </message>
    <message>
      <source>One letter (optional)</source>
      <translation>Una letra (opcional)</translation>
    </message>
    <message>
      <source>Required</source>
      <translation>Obligatorio</translation>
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
      <source>Lowest</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <source>Highest</source>
      <translation>Máximo</translation>
    </message>
    <message>
      <source>Decimals</source>
      <translation>Decimales</translation>
    </message>
    <message>
      <source>If left alone</source>
      <translation>Por defecto</translation>
    </message>
    <message>
      <source>Paste or type a list</source>
      <translation>Pegue o escriba una lista</translation>
    </message>
    <message>
      <source>This will be added</source>
      <translation>Se añadirá esto</translation>
    </message>
    <message>
      <source>Add a field</source>
      <translation>Añadir un campo</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>Más opciones</translation>
    </message>
    <message>
      <source>to</source>
      <translation>a</translation>
    </message>
    <message>
      <source>not given</source>
      <translation>sin indicar</translation>
    </message>
    <message>
      <source>This project has no categories yet. Paste your list, or switch them off.</source>
      <translation>Este proyecto aún no tiene categorías. Pegue su lista o desactívelas.</translation>
    </message>
    <message>
      <source>Product features and their ratings, after Schulz et al. (2010).</source>
      <translation>Características de productos y su valoración, según Schulz et al. (2010).</translation>
    </message>
    <message>
      <source>A judgement of each sentence, after Wu and Oard (2007).</source>
      <translation>Una evaluación de cada oración, según Wu y Oard (2007).</translation>
    </message>
    <message>
      <source>Each feature is linked to the words that judge it, as in ASTE.</source>
      <translation>Cada característica se une a las palabras que la valoran, como en ASTE.</translation>
    </message>
    <message>
      <source>Triplets with a category from your own list, as in ASQP and ACOS.</source>
      <translation>Tripletas con una categoría de su propia lista, como en ASQP y ACOS.</translation>
    </message>
    <message>
      <source>Two scales in place of a polarity, as in DimABSA.</source>
      <translation>Dos escalas en lugar de una polaridad, como en DimABSA.</translation>
    </message>
    <message>
      <source>Who holds which opinion of what, as in SemEval-2022.</source>
      <translation>Quién opina qué y sobre qué, como en SemEval-2022.</translation>
    </message>
    <message>
      <source>Schemes</source>
      <translation>Esquemas</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>De un archivo…</translation>
    </message>
    <message>
      <source>As the files suggest: {scheme}</source>
      <translation>Según los archivos: {scheme}</translation>
    </message>
    <message>
      <source>no choices yet</source>
      <translation>aún sin opciones</translation>
    </message>
    <message>
      <source>Parts of the scheme</source>
      <translation>Partes del esquema</translation>
    </message>
    <message>
      <source>marked in the text</source>
      <translation>se marca en el texto</translation>
    </message>
    <message>
      <source>Kinds of words</source>
      <translation>Tipos de palabra</translation>
    </message>
    <message>
      <source>Kind of error</source>
      <translation>Tipo de error</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>Errores</translation>
    </message>
    <message>
      <source>Double-click a sentence to open it.</source>
      <translation>Haga doble clic en una oración para abrirla.</translation>
    </message>
    <message>
      <source>Layer or analyzer</source>
      <translation>Capa o analizador</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Tarea</translation>
    </message>
    <message>
      <source>All errors</source>
      <translation>Todos los errores</translation>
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
      <source>Voters</source>
      <translation>Votantes</translation>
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
      <source>Sample</source>
      <translation>Muestra</translation>
    </message>
    <message>
      <source>The analyzers are scored on so many gold sentences. Each takes one request.</source>
      <translation>Los analizadores se puntúan con este número de oraciones de referencia. Cada una requiere una solicitud.</translation>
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
      <source>against</source>
      <translation>frente a</translation>
    </message>
    <message>
      <source>What to score</source>
      <translation>Qué puntuar</translation>
    </message>
    <message>
      <source>Gold standard</source>
      <translation>Referencia</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Puntuaciones</translation>
    </message>
    <message>
      <source>Tick what to score and the gold standard, or several, then press Score.</source>
      <translation>Marque qué puntuar y una o varias referencias, y pulse Puntuar.</translation>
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
      <source>With no feature</source>
      <translation>Sin característica</translation>
    </message>
    <message>
      <source>With no expression</source>
      <translation>Sin expresión</translation>
    </message>
    <message>
      <source>With no holder</source>
      <translation>Sin emisor</translation>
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
      <source>Unfinished</source>
      <translation>Incompleta</translation>
    </message>
    <message>
      <source>With an opinion</source>
      <translation>Con opinión</translation>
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
      <source>No sentence matches. Try other words, or fewer filters.</source>
      <translation>Ninguna oración coincide. Pruebe con otras palabras o menos filtros.</translation>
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
      <source>Filters</source>
      <translation>Filtros</translation>
    </message>
    <message>
      <source>Import texts, and their sentences can be searched here.</source>
      <translation>Importe textos para buscar aquí en sus oraciones.</translation>
    </message>
    <message>
      <source>Search results</source>
      <translation>Resultados de la búsqueda</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>Mover a la papelera</translation>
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
      <source>{branch}, in all</source>
      <translation>{branch}, en total</translation>
    </message>
    <message>
      <source>{field} from</source>
      <translation>{field} mín.</translation>
    </message>
    <message>
      <source>{field} up to</source>
      <translation>{field} máx.</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your work is kept. The details are in {file}</source>
      <translation>Se produjo un error inesperado. Su trabajo se conserva. Los detalles están en {file}</translation>
    </message>
    <message>
      <source>{file} will be opened when this dialog is closed.</source>
      <translation>{file} se abrirá al cerrar este diálogo.</translation>
    </message>
    <message>
      <source>Click a command to change its key. Letters that have no command choose words.</source>
      <translation>Haga clic en un comando para cambiar su tecla. Las letras sin comando eligen palabras.</translation>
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
      <source>A menu command needs Ctrl, Alt or a function key.</source>
      <translation>Un comando de menú necesita Ctrl, Alt o una tecla de función.</translation>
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
      <source>Close project</source>
      <translation>Cerrar proyecto</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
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
      <source>Show all pages</source>
      <translation>Mostrar todas las páginas</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>Teclas…</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Manual (en inglés)</translation>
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
      <source>Accept only for my own slots, next sentence</source>
      <translation>Aceptar solo en mis fichas, oración siguiente</translation>
    </message>
    <message>
      <source>Show the next-best answer</source>
      <translation>Mostrar la siguiente mejor respuesta</translation>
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
      <source>Next unfinished sentence</source>
      <translation>Siguiente oración incompleta</translation>
    </message>
    <message>
      <source>Type a name</source>
      <translation>Escribir un nombre</translation>
    </message>
    <message>
      <source>Change the name</source>
      <translation>Cambiar el nombre</translation>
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
      <source>Stop waiting for a word</source>
      <translation>Dejar de esperar una palabra</translation>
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
      <source>Scroll a long sentence down</source>
      <translation>Bajar por una oración larga</translation>
    </message>
    <message>
      <source>Scroll a long sentence up</source>
      <translation>Subir por una oración larga</translation>
    </message>
    <message>
      <source>Show or hide the documents</source>
      <translation>Mostrar u ocultar los documentos</translation>
    </message>
    <message>
      <source>Show or hide the keys</source>
      <translation>Mostrar u ocultar las teclas</translation>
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
      <source>Take the mean of the ratings</source>
      <translation>Tomar la media de las valoraciones</translation>
    </message>
    <message>
      <source>Write a note for the annotators</source>
      <translation>Escribir una nota para los anotadores</translation>
    </message>
    <message>
      <source>Next sentence</source>
      <translation>Oración siguiente</translation>
    </message>
    <message>
      <source>Take the answer of person {number}</source>
      <translation>Tomar la respuesta de la persona {number}</translation>
    </message>
    <message>
      <source>Take the whole sentence of person {number}</source>
      <translation>Tomar toda la oración de la persona {number}</translation>
    </message>
    <message>
      <source>Accept other answer {number}</source>
      <translation>Aceptar la otra respuesta {number}</translation>
    </message>
    <message>
      <source>Reject suggestion {number}</source>
      <translation>Rechazar la sugerencia {number}</translation>
    </message>
    <message>
      <source>Leave the part empty</source>
      <translation>Dejar la parte vacía</translation>
    </message>
    <message>
      <source>New slot</source>
      <translation>Ficha nueva</translation>
    </message>
    <message>
      <source>The next word is: {part}</source>
      <translation>La próxima palabra es: {part}</translation>
    </message>
    <message>
      <source>{command}, by one character</source>
      <translation>{command}, un carácter</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Índice</translation>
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
      <source>Faults found: {count}. The first: {fault}</source>
      <translation>Errores encontrados: {count}. El primero: {fault}</translation>
    </message>
    <message>
      <source>Every file is valid.</source>
      <translation>Todos los archivos son válidos.</translation>
    </message>
    <message>
      <source>Files that cannot be read: {count}. They are left as they are. {fault}</source>
      <translation>Archivos que no se pueden leer: {count}. Se dejan como están. {fault}</translation>
    </message>
    <message>
      <source>This project has no documents yet</source>
      <translation>Este proyecto aún no tiene documentos</translation>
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
      <source>Collect</source>
      <translation>Recoger</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>Usar</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Panorama</translation>
    </message>
    <message>
      <source>My work</source>
      <translation>Mi trabajo</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Páginas</translation>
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
      <source>this is another project</source>
      <translation>este es otro proyecto</translation>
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
      <source>The file that your project's lead sent you</source>
      <translation>El archivo que le envió quien coordina el proyecto</translation>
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
      <source>Product reviews</source>
      <translation>Reseñas de productos</translation>
    </message>
    <message>
      <source>40 model-written reviews in four languages</source>
      <translation>40 reseñas escritas por un modelo, en cuatro idiomas</translation>
    </message>
    <message>
      <source>Quads</source>
      <translation>Cuádruplas</translation>
    </message>
    <message>
      <source>12 model-written restaurant reviews in six languages</source>
      <translation>12 reseñas de restaurantes escritas por un modelo, en seis idiomas</translation>
    </message>
    <message>
      <source>News</source>
      <translation>Noticias</translation>
    </message>
    <message>
      <source>12 model-written news texts</source>
      <translation>12 noticias escritas por un modelo</translation>
    </message>
    <message>
      <source>You can also drop files, a project or a package here.</source>
      <translation>También puede soltar aquí archivos, un proyecto o un paquete.</translation>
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
      <source>Try a demo:</source>
      <translation>Probar una demo:</translation>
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
      <source>Part of an opinion</source>
      <translation>Parte de una opinión</translation>
    </message>
    <message>
      <source>The trash is empty. Documents are removed on the Search page, labels under Project ▸ Scheme, and layers below.</source>
      <translation>La papelera está vacía. Los documentos se quitan en la página Buscar, las etiquetas en Proyecto ▸ Esquema y las capas aquí abajo.</translation>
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
      <source>Nothing here has been deleted. Select what to restore.</source>
      <translation>Nada de esto se ha eliminado. Seleccione lo que desee restaurar.</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Detalles</translation>
    </message>
    <message>
      <source>Opinion Annotator {version}

It implements Schulz, Womser-Hacker and Mandl (2010) and Wu and Oard (2007). The demos and the built-in word lists are model-written, and the interface is model-translated.</source>
      <translation>Opinion Annotator {version}

Implementa los trabajos de Schulz, Womser-Hacker y Mandl (2010) y de Wu y Oard (2007). Las demos y las listas de palabras integradas las escribió un modelo, y la interfaz la tradujo un modelo.</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>Abriendo…</translation>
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
      <source>Close anyway</source>
      <translation>Cerrar de todos modos</translation>
    </message>
    <message>
      <source>Annotating as {name}</source>
      <translation>Anotando como {name}</translation>
    </message>
    <message>
      <source>Click a figure to see its sentences.</source>
      <translation>Haga clic en una cifra para ver sus oraciones.</translation>
    </message>
    <message>
      <source>Looking for likely slips…</source>
      <translation>Buscando posibles descuidos…</translation>
    </message>
    <message>
      <source>For a paper</source>
      <translation>Para un artículo</translation>
    </message>
    <message>
      <source>Consistency</source>
      <translation>Coherencia</translation>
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
      <source>Assign</source>
      <translation>Asignar</translation>
    </message>
    <message>
      <source>All of them</source>
      <translation>Todos</translation>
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
      <source>The chosen documents</source>
      <translation>Los documentos elegidos</translation>
    </message>
    <message>
      <source>Practice on your own answers and decisions</source>
      <translation>Práctica con sus propias respuestas y decisiones</translation>
    </message>
    <message>
      <source>Annotate a few documents yourself first, or adjudicate a round.</source>
      <translation>Anote primero usted algunos documentos o arbitre una ronda.</translation>
    </message>
    <message>
      <source>They see your decision after each answer. Nothing of it counts.</source>
      <translation>Ven su decisión tras cada respuesta. Nada de ello cuenta.</translation>
    </message>
    <message>
      <source>{names}: practice has shown the answers on some of these documents.</source>
      <translation>{names}: la práctica ya mostró las respuestas de algunos de estos documentos.</translation>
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
      <source>There are no such documents.</source>
      <translation>No hay documentos así.</translation>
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
      <source>Add or tick the people who will annotate.</source>
      <translation>Añada o marque a las personas que van a anotar.</translation>
    </message>
    <message>
      <source>You have decided on some of these documents, and a further person's answers reopen that. To try someone out, choose practice under “Documents”.</source>
      <translation>Ya decidió sobre algunos de estos documentos, y las respuestas de otra persona los reabren. Para probar a alguien, elija la práctica en «Documentos».</translation>
    </message>
    <message>
      <source>That raises agreement.</source>
      <translation>Eso eleva el acuerdo.</translation>
    </message>
    <message>
      <source>Who had a document before starts it blank. Both answers are kept.</source>
      <translation>Quien ya tuvo un documento lo empieza en blanco. Se conservan ambas respuestas.</translation>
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
      <source>Changes to the guidelines</source>
      <translation>Cambios en la guía</translation>
    </message>
    <message>
      <source>Show the unchanged lines too</source>
      <translation>Mostrar también las líneas sin cambios</translation>
    </message>
    <message>
      <source>Labels, since you last looked</source>
      <translation>Etiquetas, desde la última vez que miró</translation>
    </message>
    <message>
      <source>Nothing has changed.</source>
      <translation>No ha cambiado nada.</translation>
    </message>
    <message>
      <source>Version {number}</source>
      <translation>Versión {number}</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Pregunta</translation>
    </message>
    <message>
      <source>Answered</source>
      <translation>Respondida</translation>
    </message>
    <message>
      <source>Sent back</source>
      <translation>Devuelta</translation>
    </message>
    <message>
      <source>It arrives at once in a shared folder, and otherwise with your next package.</source>
      <translation>En una carpeta compartida llega al instante; si no, con su próximo paquete.</translation>
    </message>
    <message>
      <source>This goes to the end of the guidelines, which everyone reads.</source>
      <translation>Esto va al final de la guía, que todos leen.</translation>
    </message>
    <message>
      <source>Reply…</source>
      <translation>Responder…</translation>
    </message>
    <message>
      <source>Send back…</source>
      <translation>Devolver…</translation>
    </message>
    <message>
      <source>Make it an example…</source>
      <translation>Usar de ejemplo…</translation>
    </message>
    <message>
      <source>Go to the sentence</source>
      <translation>Ir a la oración</translation>
    </message>
    <message>
      <source>Mark as done</source>
      <translation>Dar por hecho</translation>
    </message>
    <message>
      <source>Annotators' questions, and the sentences that they mark as unsure, appear here.</source>
      <translation>Aquí aparecen las preguntas de los anotadores y las oraciones que marcan como dudosas.</translation>
    </message>
    <message>
      <source>Your questions and your lead's replies appear here.</source>
      <translation>Aquí aparecen sus preguntas y las respuestas de quien coordina.</translation>
    </message>
    <message>
      <source>Send back to {name}</source>
      <translation>Devolver a {name}</translation>
    </message>
    <message>
      <source>Reply to {name}</source>
      <translation>Responder a {name}</translation>
    </message>
    <message>
      <source>Everyone reads the guidelines, and this sentence is in an open round. A ruling on it makes people agree there, so consider writing a similar sentence instead.</source>
      <translation>Todos leen la guía y esta oración está en una ronda abierta. Un criterio sobre ella hará que coincidan ahí; conviene escribir una oración parecida.</translation>
    </message>
    <message>
      <source>Example for the guidelines</source>
      <translation>Ejemplo para la guía</translation>
    </message>
    <message>
      <source>Your answer</source>
      <translation>Su respuesta</translation>
    </message>
    <message>
      <source>Send back</source>
      <translation>Devolver</translation>
    </message>
    <message>
      <source>Reply</source>
      <translation>Responder</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>Mensaje</translation>
    </message>
    <message>
      <source>The lead's reply</source>
      <translation>Respuesta de la coordinación</translation>
    </message>
    <message>
      <source>Answer of {name}</source>
      <translation>Respuesta de {name}</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Persona</translation>
    </message>
    <message>
      <source>See what changed</source>
      <translation>Ver los cambios</translation>
    </message>
    <message>
      <source>Questions from annotators: {count}.</source>
      <translation>Preguntas de los anotadores: {count}.</translation>
    </message>
    <message>
      <source>Your lead has set your work aside. Ask them before you go on.</source>
      <translation>Quien coordina ha apartado su trabajo. Consúltele antes de seguir.</translation>
    </message>
    <message>
      <source>The guidelines have changed.</source>
      <translation>La guía ha cambiado.</translation>
    </message>
    <message>
      <source>Messages from your lead: {count}.</source>
      <translation>Mensajes de la coordinación: {count}.</translation>
    </message>
    <message>
      <source>Read them</source>
      <translation>Leer</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Más tarde</translation>
    </message>
    <message>
      <source>{file} (documents with suggestions: {count} of {total})</source>
      <translation>{file} (documentos con sugerencias: {count} de {total})</translation>
    </message>
    <message>
      <source>Nothing new: the project has all of this already.</source>
      <translation>Nada nuevo: el proyecto ya contiene todo esto.</translation>
    </message>
    <message>
      <source>Opening the package…</source>
      <translation>Abriendo el paquete…</translation>
    </message>
    <message>
      <source>For anyone who is new, add the note “{file}” and the program's download.</source>
      <translation>Para quien sea nuevo, añada la nota «{file}» y la descarga del programa.</translation>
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
      <source>Open package</source>
      <translation>Abrir paquete</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>This package of the project “{project}” is for {name}.</source>
      <translation>Este paquete del proyecto «{project}» es para {name}.</translation>
    </message>
    <message>
      <source>This package holds the work of {name} on the project “{project}”.</source>
      <translation>Este paquete contiene el trabajo de {name} en el proyecto «{project}».</translation>
    </message>
    <message>
      <source>You have several folders of this project. Which one should take it?</source>
      <translation>Tiene varias carpetas de este proyecto. ¿Cuál debe recibirlo?</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Carpeta</translation>
    </message>
    <message>
      <source>Another folder…</source>
      <translation>Otra carpeta…</translation>
    </message>
    <message>
      <source>Merged the work of: {names}</source>
      <translation>Se incorporó el trabajo de: {names}</translation>
    </message>
    <message>
      <source>Choose packages</source>
      <translation>Elegir paquetes</translation>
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
      <source>The package of {names} is in the folder {folder}.</source>
      <translation>El paquete de {names} está en la carpeta {folder}.</translation>
    </message>
    <message>
      <source>Open it only if that is you: your answers are saved under that name.</source>
      <translation>Ábralo solo si es usted: sus respuestas se guardan con ese nombre.</translation>
    </message>
    <message>
      <source>If you lead the project, choose its folder. In a new folder you would go on working under that name.</source>
      <translation>Si coordina el proyecto, elija su carpeta. En una carpeta nueva seguiría trabajando con ese nombre.</translation>
    </message>
    <message>
      <source>Work as {name}</source>
      <translation>Trabajar como {name}</translation>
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
      <source>A new folder: {folder}</source>
      <translation>Una carpeta nueva: {folder}</translation>
    </message>
    <message>
      <source>No package was written for {name}.</source>
      <translation>No se creó ningún paquete para {name}.</translation>
    </message>
    <message>
      <source>Documents in no round yet: {count}. Progress includes the packages merged so far.</source>
      <translation>Documentos que aún no están en una ronda: {count}. El progreso incluye los paquetes incorporados hasta ahora.</translation>
    </message>
    <message>
      <source>Nothing is assigned or annotated yet.</source>
      <translation>Aún no hay nada asignado ni anotado.</translation>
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
      <source>People</source>
      <translation>Personas</translation>
    </message>
    <message>
      <source>Send documents back for correction…</source>
      <translation>Devolver documentos para corregir…</translation>
    </message>
    <message>
      <source>Rename or join…</source>
      <translation>Renombrar o unir…</translation>
    </message>
    <message>
      <source>Hand over the lead's role…</source>
      <translation>Ceder la coordinación…</translation>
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
      <source>The figures of {name} are missing.</source>
      <translation>Faltan las cifras de {name}.</translation>
    </message>
    <message>
      <source>{name} (leads the project)</source>
      <translation>{name} (coordina el proyecto)</translation>
    </message>
    <message>
      <source>Who are you in this project? Choose your name, or type a new one.</source>
      <translation>¿Quién es usted en este proyecto? Elija su nombre o escriba uno nuevo.</translation>
    </message>
    <message>
      <source>If one person has worked under two names, choose the other name to join them.</source>
      <translation>Si una persona ha trabajado con dos nombres, elija el otro para unirlos.</translation>
    </message>
    <message>
      <source>The work of “{old}” becomes part of that of “{new}”. This cannot be undone.</source>
      <translation>El trabajo de «{old}» pasa a formar parte del de «{new}». No se puede deshacer.</translation>
    </message>
    <message>
      <source>Only the new lead can give the role back. They need this whole folder, since a package holds only one person's work.</source>
      <translation>Solo quien pase a coordinar podrá devolver la función. Necesita toda esta carpeta, pues un paquete solo contiene el trabajo de una persona.</translation>
    </message>
    <message>
      <source>That's me</source>
      <translation>Soy yo</translation>
    </message>
    <message>
      <source>This project names no lead. I lead it.</source>
      <translation>Nadie figura como coordinador. Lo coordino yo.</translation>
    </message>
    <message>
      <source>Rename or join</source>
      <translation>Renombrar o unir</translation>
    </message>
    <message>
      <source>“{0}” is in use. If they are one person, join the layers.</source>
      <translation>«{0}» ya está en uso. Si son la misma persona, una las capas.</translation>
    </message>
    <message>
      <source>Hand over the lead's role</source>
      <translation>Ceder la coordinación</translation>
    </message>
    <message>
      <source>Hand over</source>
      <translation>Ceder</translation>
    </message>
    <message>
      <source>New lead</source>
      <translation>Nuevo coordinador</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Unir</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>Comparando…</translation>
    </message>
    <message>
      <source>No answer differs.</source>
      <translation>Ninguna respuesta difiere.</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Práctica</translation>
    </message>
    <message>
      <source>Your answer is the expected one.</source>
      <translation>Su respuesta es la esperada.</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <translation>No del todo.</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>Diferencias</translation>
    </message>
    <message>
      <source>A sentence counts as it was answered before the expected answer was shown.</source>
      <translation>Cada oración cuenta como se respondió antes de mostrarse la respuesta esperada.</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>Esperada</translation>
    </message>
    <message>
      <source>The lead's note: {note}</source>
      <translation>Nota de la coordinación: {note}</translation>
    </message>
    <message>
      <source>Results of “{name}”</source>
      <translation>Resultados de «{name}»</translation>
    </message>
    <message>
      <source>As expected</source>
      <translation>Como se esperaba</translation>
    </message>
    <message>
      <source>As before</source>
      <translation>Como antes</translation>
    </message>
    <message>
      <source>Earlier answer</source>
      <translation>Respuesta anterior</translation>
    </message>
    <message>
      <source>Only your lead sees it.</source>
      <translation>Solo lo ve quien coordina.</translation>
    </message>
    <message>
      <source>Only your lead sees it, once you send your work back.</source>
      <translation>Solo lo ve quien coordina, cuando usted entregue su trabajo.</translation>
    </message>
    <message>
      <source>Your question is saved. You can go on working.</source>
      <translation>Su pregunta está guardada. Puede seguir trabajando.</translation>
    </message>
    <message>
      <source>Ask the lead</source>
      <translation>Preguntar a quien coordina</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>Preguntar</translation>
    </message>
    <message>
      <source>Closing “{name}” freezes its agreement figures, with today's synonyms and pairings, and lets the annotators see each other's answers. It cannot be undone.</source>
      <translation>Al cerrar «{name}» se congelan sus cifras de acuerdo, con los sinónimos y emparejamientos actuales, y los anotadores podrán ver las respuestas de los demás. No se puede deshacer.</translation>
    </message>
    <message>
      <source>The frozen answers are only in the folder in which the round was closed. If that is lost, reopen the round: its figures are then those of today's answers, which may have been changed after people saw each other's.</source>
      <translation>Las respuestas congeladas solo están en la carpeta donde se cerró la ronda. Si se ha perdido, reabra la ronda: sus cifras serán las de las respuestas actuales, que pueden haberse cambiado tras ver las de los demás.</translation>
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
      <source>Results…</source>
      <translation>Resultados…</translation>
    </message>
    <message>
      <source>Count late work…</source>
      <translation>Contar lo tardío…</translation>
    </message>
    <message>
      <source>Reopen…</source>
      <translation>Reabrir…</translation>
    </message>
    <message>
      <source>Close the round…</source>
      <translation>Cerrar la ronda…</translation>
    </message>
    <message>
      <source>The whole round…</source>
      <translation>Toda la ronda…</translation>
    </message>
    <message>
      <source>Practice. It counts in no figure, gold standard or export.</source>
      <translation>Práctica. No cuenta en ninguna cifra, referencia ni exportación.</translation>
    </message>
    <message>
      <source>Closing “{name}” lets those who practise see all expected answers.</source>
      <translation>Al cerrar «{name}», quienes practican verán todas las respuestas esperadas.</translation>
    </message>
    <message>
      <source>Sentences not judged, or not merged yet: {count}.</source>
      <translation>Oraciones sin evaluar o aún sin incorporar: {count}.</translation>
    </message>
    <message>
      <source>Documents sent back and not yet corrected: {count}.</source>
      <translation>Documentos devueltos y aún sin corregir: {count}.</translation>
    </message>
    <message>
      <source>Layers and documents in the trash, which will not count: {count}.</source>
      <translation>Capas y documentos en la papelera, que no contarán: {count}.</translation>
    </message>
    <message>
      <source>Reopen</source>
      <translation>Reabrir</translation>
    </message>
    <message>
      <source>Count them</source>
      <translation>Contarlas</translation>
    </message>
    <message>
      <source>Closed, but the answers that it froze are not in this folder.</source>
      <translation>Cerrada, pero sus respuestas congeladas no están en esta carpeta.</translation>
    </message>
    <message>
      <source>What {name} has not begun…</source>
      <translation>Lo que {name} no ha empezado…</translation>
    </message>
    <message>
      <source>Closed. Sentences that came in later and do not count: {count}.</source>
      <translation>Cerrada. Oraciones que llegaron después y no cuentan: {count}.</translation>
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
      <source>Version of the guidelines: {number}.</source>
      <translation>Versión de la guía: {number}.</translation>
    </message>
    <message>
      <source>Documents moved: {count}</source>
      <translation>Documentos movidos: {count}</translation>
    </message>
    <message>
      <source>Send documents back for correction</source>
      <translation>Devolver documentos para corregir</translation>
    </message>
    <message>
      <source>Nobody has begun a document yet.</source>
      <translation>Nadie ha empezado aún un documento.</translation>
    </message>
    <message>
      <source>What should be corrected?</source>
      <translation>¿Qué hay que corregir?</translation>
    </message>
    <message>
      <source>Select the documents in the list.</source>
      <translation>Seleccione los documentos en la lista.</translation>
    </message>
    <message>
      <source>Documents sent back: {count}</source>
      <translation>Documentos devueltos: {count}</translation>
    </message>
    <message>
      <source>All people</source>
      <translation>Todos</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>Permiso denegado</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>No queda espacio en el disco</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>El disco es de solo lectura</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>Es una carpeta</translation>
    </message>
    <message>
      <source>Not a directory</source>
      <translation>No es una carpeta</translation>
    </message>
    <message>
      <source>File name too long</source>
      <translation>Nombre de archivo demasiado largo</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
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
      <source>A decision needs at least one label. Take one of the answers.</source>
      <translation>Una decisión necesita al menos una etiqueta. Tome una de las respuestas.</translation>
    </message>
    <message>
      <source>Only the project's lead can adjudicate.</source>
      <translation>Solo quien coordina el proyecto puede arbitrar.</translation>
    </message>
    <message>
      <source>There is no kind of dispute “{0}”. Choose from: {1}.</source>
      <translation>No existe el tipo de desacuerdo «{0}». Elija entre: {1}.</translation>
    </message>
    <message>
      <source>“{0}” does not settle “{1}”. Choose: {2}.</source>
      <translation>«{0}» no resuelve «{1}». Elija: {2}.</translation>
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
      <source>This would part words that belong to one opinion. Change it first.</source>
      <translation>Esto separaría palabras de una misma opinión. Cámbiela primero.</translation>
    </message>
    <message>
      <source>{0} runs from {1} to {2}.</source>
      <translation>{0} va de {1} a {2}.</translation>
    </message>
    <message>
      <source>What to give for each opinion</source>
      <translation>Qué indicar en cada opinión</translation>
    </message>
    <message>
      <source>What to give for each sentence</source>
      <translation>Qué indicar en cada oración</translation>
    </message>
    <message>
      <source>What to give for the whole document</source>
      <translation>Qué indicar para todo el documento</translation>
    </message>
    <message>
      <source>a number from {lowest} to {highest}</source>
      <translation>un número de {lowest} a {highest}</translation>
    </message>
    <message>
      <source>required</source>
      <translation>obligatorio</translation>
    </message>
    <message>
      <source>optional</source>
      <translation>opcional</translation>
    </message>
    <message>
      <source>“{0}” is in no concept.</source>
      <translation>«{0}» no está en ningún concepto.</translation>
    </message>
    <message>
      <source>“{0}” depends on “{1}”: give an old and a new value.</source>
      <translation>«{0}» depende de «{1}»: indique un valor antiguo y uno nuevo.</translation>
    </message>
    <message>
      <source>“{0}” is not a label of an opinion: give an old and a new value, and no feature.</source>
      <translation>«{0}» no es una etiqueta de opinión: indique un valor antiguo y uno nuevo, sin característica.</translation>
    </message>
    <message>
      <source>“{0}” cannot be changed in bulk: “{1}” depends on it.</source>
      <translation>«{0}» no se puede cambiar en bloque: «{1}» depende de ello.</translation>
    </message>
    <message>
      <source>An expression is the words in the text, and has no name to change.</source>
      <translation>Una expresión son las palabras del texto y no tiene nombre que cambiar.</translation>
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
      <source>There is no bulk change “{0}”.</source>
      <translation>No existe el cambio en bloque «{0}».</translation>
    </message>
    <message>
      <source>You have no change to undo.</source>
      <translation>No tiene cambios que deshacer.</translation>
    </message>
    <message>
      <source>This would also change answers that are still hidden from you. Finish your own documents first, or change only your own layer.</source>
      <translation>Esto cambiaría también respuestas que aún no puede ver. Termine primero sus documentos o cambie solo su propia capa.</translation>
    </message>
    <message>
      <source>Nobody has annotated yet. To change an analyzer's layer, name it.</source>
      <translation>Nadie ha anotado todavía. Para cambiar la capa de un analizador, indique su nombre.</translation>
    </message>
    <message>
      <source>No annotation has the name “{0}” as its “{1}”.</source>
      <translation>Ninguna anotación tiene el nombre «{0}» como «{1}».</translation>
    </message>
    <message>
      <source>No annotation has the feature “{0}”.</source>
      <translation>Ninguna anotación tiene la característica «{0}».</translation>
    </message>
    <message>
      <source>“{0}” has more decimal places than the scale's {1}.</source>
      <translation>«{0}» tiene más decimales que la escala ({1}).</translation>
    </message>
    <message>
      <source>“{0}” cannot move: there is no choice “{1}” yet.</source>
      <translation>«{0}» no se puede mover: aún no existe la opción «{1}».</translation>
    </message>
    <message>
      <source>it holds a control character</source>
      <translation>contiene un carácter de control</translation>
    </message>
    <message>
      <source>the id begins or ends with a space</source>
      <translation>el id. empieza o termina con un espacio</translation>
    </message>
    <message>
      <source>the id “{0}” is taken</source>
      <translation>el id. «{0}» ya está en uso</translation>
    </message>
    <message>
      <source>the id of a flag holds no space, comma or bracket</source>
      <translation>el id. de un indicador no admite espacios, comas ni corchetes</translation>
    </message>
    <message>
      <source>a part is the feature, the expression or the holder</source>
      <translation>una parte es la característica, la expresión o el emisor</translation>
    </message>
    <message>
      <source>its level cannot change</source>
      <translation>su nivel no puede cambiar</translation>
    </message>
    <message>
      <source>a key is one character</source>
      <translation>una tecla es un solo carácter</translation>
    </message>
    <message>
      <source>the form uses the key “{0}”</source>
      <translation>el formulario usa la tecla «{0}»</translation>
    </message>
    <message>
      <source>the key “{0}” belongs to “{1}”</source>
      <translation>la tecla «{0}» pertenece a «{1}»</translation>
    </message>
    <message>
      <source>the program uses this id for something else</source>
      <translation>el programa usa este id. para otra cosa</translation>
    </message>
    <message>
      <source>it has no choices</source>
      <translation>no tiene opciones</translation>
    </message>
    <message>
      <source>its type and level cannot change; switch it off and add another</source>
      <translation>su tipo y nivel no pueden cambiar; desactívelo y añada otro</translation>
    </message>
    <message>
      <source>a scale can only grow, since its numbers may be in use; switch some off instead</source>
      <translation>una escala solo puede crecer, pues sus valores pueden estar en uso; desactive algunos</translation>
    </message>
    <message>
      <source>its middle divides positive from negative, and cannot move</source>
      <translation>su punto medio separa lo positivo de lo negativo y no puede moverse</translation>
    </message>
    <message>
      <source>This scheme has no opinion slots. Add a field on the sentence instead.</source>
      <translation>Este esquema no tiene fichas de opinión. Añada un campo a la oración.</translation>
    </message>
    <message>
      <source>An opinion needs at least one part or field.</source>
      <translation>Una opinión necesita al menos una parte o un campo.</translation>
    </message>
    <message>
      <source>Nothing would be left to annotate.</source>
      <translation>No quedaría nada que anotar.</translation>
    </message>
    <message>
      <source>The scheme cannot be saved: {0}.</source>
      <translation>No se puede guardar el esquema: {0}.</translation>
    </message>
    <message>
      <source>“{0}” may be in use. Retire it instead.</source>
      <translation>«{0}» puede estar en uso. Desactívelo en su lugar.</translation>
    </message>
    <message>
      <source>The id is empty.</source>
      <translation>El id. está vacío.</translation>
    </message>
    <message>
      <source>“{0}” cannot be saved: {1}.</source>
      <translation>No se puede guardar «{0}»: {1}.</translation>
    </message>
    <message>
      <source>The scheme has no {0} “{1}”. It has: {2}.</source>
      <translation>El esquema no tiene {0} «{1}». Tiene: {2}.</translation>
    </message>
    <message>
      <source>Unknown kind of label “{0}”. Choose from: {1}.</source>
      <translation>Tipo de etiqueta desconocido: «{0}». Elija entre: {1}.</translation>
    </message>
    <message>
      <source>the name of a scheme's file ends in .xml</source>
      <translation>el nombre del archivo de un esquema termina en .xml</translation>
    </message>
    <message>
      <source>A field is given as a `Field`, a part as a `Part`, the rest as a `Label`.</source>
      <translation>Un campo se indica como `Field`, una parte como `Part` y lo demás como `Label`.</translation>
    </message>
    <message>
      <source>“{0}” is in the scheme already, and switched off.</source>
      <translation>«{0}» ya está en el esquema, desactivado.</translation>
    </message>
    <message>
      <source>“{0}” is in the scheme already.</source>
      <translation>«{0}» ya está en el esquema.</translation>
    </message>
    <message>
      <source>this file exists and is no scheme; choose another name</source>
      <translation>este archivo existe y no es un esquema; elija otro nombre</translation>
    </message>
    <message>
      <source>The same sentence, labelled in different ways by one layer</source>
      <translation>La misma oración, etiquetada de formas distintas en una capa</translation>
    </message>
    <message>
      <source>A feature that is labelled as unmentioned, but is in the sentence</source>
      <translation>Una característica etiquetada como no mencionada que está en la oración</translation>
    </message>
    <message>
      <source>A polarity on a feature that is labelled as only listed</source>
      <translation>Una polaridad en una característica etiquetada como solo nombrada</translation>
    </message>
    <message>
      <source>A label that depends on a question answered with no</source>
      <translation>Una etiqueta que depende de una pregunta respondida con no</translation>
    </message>
    <message>
      <source>The same opinion twice in one sentence</source>
      <translation>La misma opinión dos veces en una oración</translation>
    </message>
    <message>
      <source>A choice that the scheme no longer offers</source>
      <translation>Una opción que el esquema ya no ofrece</translation>
    </message>
    <message>
      <source>Documents that are nearly the same</source>
      <translation>Documentos casi idénticos</translation>
    </message>
    <message>
      <source>Likely slips: {count}</source>
      <translation>Posibles descuidos: {count}</translation>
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
      <source>{0} has no {1} “{2}”.</source>
      <translation>{0} no tiene {1} «{2}».</translation>
    </message>
    <message>
      <source>Your own layer cannot go to the trash: you would not see your edits.</source>
      <translation>Su propia capa no puede ir a la papelera: no vería sus cambios.</translation>
    </message>
    <message>
      <source>give the name of a new file or folder</source>
      <translation>indique el nombre de un archivo o carpeta nuevos</translation>
    </message>
    <message>
      <source>{0} has no place for vote shares. Choose one of {1}.</source>
      <translation>{0} no admite proporciones de votos. Elija entre {1}.</translation>
    </message>
    <message>
      <source>{0} holds one layer. Choose one of {1}.</source>
      <translation>{0} admite una sola capa. Elija entre {1}.</translation>
    </message>
    <message>
      <source>The project has no document “{0}”.</source>
      <translation>El proyecto no tiene el documento «{0}».</translation>
    </message>
    <message>
      <source>it says only what the layer “{0}” says, so nothing is added</source>
      <translation>solo dice lo que ya dice la capa «{0}», así que no se añade nada</translation>
    </message>
    <message>
      <source>added the part “{0}” to the scheme</source>
      <translation>se añadió la parte «{0}» al esquema</translation>
    </message>
    <message>
      <source>added the field “{0}” to the scheme</source>
      <translation>se añadió el campo «{0}» al esquema</translation>
    </message>
    <message>
      <source>added the flag “{0}” to the scheme</source>
      <translation>se añadió el indicador «{0}» al esquema</translation>
    </message>
    <message>
      <source>added the category “{0}” to the scheme</source>
      <translation>se añadió la categoría «{0}» al esquema</translation>
    </message>
    <message>
      <source>added the kind of word “{0}” to the scheme</source>
      <translation>se añadió el tipo de palabra «{0}» al esquema</translation>
    </message>
    <message>
      <source>its labels do not fit the scheme: {0}</source>
      <translation>sus etiquetas no encajan en el esquema: {0}</translation>
    </message>
    <message>
      <source>added {0} choices to the scheme's field “{1}”: {2}, …</source>
      <translation>se añadieron {0} opciones al campo «{1}» del esquema: {2}, …</translation>
    </message>
    <message>
      <source>the flag “{0}” has a space in it</source>
      <translation>el indicador «{0}» contiene un espacio</translation>
    </message>
    <message>
      <source>added the choice “{0}” to the scheme's field “{1}”</source>
      <translation>se añadió la opción «{0}» al campo «{1}» del esquema</translation>
    </message>
    <message>
      <source>{0}; this belongs in a project with the scheme “{1}”</source>
      <translation>{0}; esto corresponde a un proyecto con el esquema «{1}»</translation>
    </message>
    <message>
      <source>a project would take “{0}” in this folder for its own; name a new folder</source>
      <translation>un proyecto tomaría como propio «{0}» en esta carpeta; indique una carpeta nueva</translation>
    </message>
    <message>
      <source>there is a project here already</source>
      <translation>aquí ya hay un proyecto</translation>
    </message>
    <message>
      <source>this project has the scheme “{0}” already</source>
      <translation>este proyecto ya tiene el esquema «{0}»</translation>
    </message>
    <message>
      <source>the id “{0}” is in use for another text</source>
      <translation>el id. «{0}» ya se usa para otro texto</translation>
    </message>
    <message>
      <source>A word must have between 1 and {0} characters.</source>
      <translation>Una palabra debe tener entre 1 y {0} caracteres.</translation>
    </message>
    <message>
      <source>The strength of a {0} word is {1}.</source>
      <translation>La intensidad de una palabra de tipo {0} es {1}.</translation>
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
      <source>“{0}” is not a kind of word. Choose one of: {1}.</source>
      <translation>«{0}» no es un tipo de palabra. Elija entre: {1}.</translation>
    </message>
    <message>
      <source>“{0}” is not a language. Write its name, or a tag such as en or ja.</source>
      <translation>«{0}» no es un idioma. Escriba su nombre o un código como en o ja.</translation>
    </message>
    <message>
      <source>a lexicon is written as text; end the name in .tsv or .txt</source>
      <translation>un léxico se guarda como texto; termine el nombre en .tsv o .txt</translation>
    </message>
    <message>
      <source>Polarity cannot be told by “{0}”. Choose from: {1}.</source>
      <translation>La polaridad no se puede desglosar por «{0}». Elija entre: {1}.</translation>
    </message>
    <message>
      <source>Polarity by {0} is a TSV table of the annotators' own words only.</source>
      <translation>La polaridad por {0} es una tabla TSV solo con las palabras de los anotadores.</translation>
    </message>
    <message>
      <source>“{0}” is not understood. Choose from: {1}.</source>
      <translation>No se entiende «{0}». Elija entre: {1}.</translation>
    </message>
    <message>
      <source>This needs opinions with a polarity, and a feature or a category.</source>
      <translation>Esto necesita opiniones con polaridad y con característica o categoría.</translation>
    </message>
    <message>
      <source>“{0}…” is longer than the limit of {1} characters</source>
      <translation>«{0}…» supera el límite de {1} caracteres</translation>
    </message>
    <message>
      <source>a word list is text or a workbook; unpack this, or save it as one</source>
      <translation>una lista de palabras es texto o un libro de cálculo; descomprímalo o guárdelo así</translation>
    </message>
    <message>
      <source>there are no words in this file</source>
      <translation>no hay palabras en este archivo</translation>
    </message>
    <message>
      <source>the list is longer than the limit of {0} lines</source>
      <translation>la lista supera el límite de {0} líneas</translation>
    </message>
    <message>
      <source>the language of its words is not clear; choose one (--language)</source>
      <translation>no está claro el idioma de sus palabras; elija uno (--language)</translation>
    </message>
    <message>
      <source>This replaces the earlier list of that name.</source>
      <translation>Esto reemplaza la lista anterior del mismo nombre.</translation>
    </message>
    <message>
      <source>Read in the encoding {}.</source>
      <translation>Leído con la codificación {}.</translation>
    </message>
    <message>
      <source>Duplicates merged: {}.</source>
      <translation>Duplicados unidos: {}.</translation>
    </message>
    <message>
      <source>Left out, since they come from this project's annotations: {}.</source>
      <translation>Excluidas por venir de las anotaciones de este proyecto: {}.</translation>
    </message>
    <message>
      <source>Left out as titles, totals or notes: {}.</source>
      <translation>Excluidas como títulos, totales o notas: {}.</translation>
    </message>
    <message>
      <source>Left out for having no polarity: {}.</source>
      <translation>Excluidas por no tener polaridad: {}.</translation>
    </message>
    <message>
      <source>Left out by their label: {}.</source>
      <translation>Excluidas por su etiqueta: {}.</translation>
    </message>
    <message>
      <source>Columns not read: {}.</source>
      <translation>Columnas no leídas: {}.</translation>
    </message>
    <message>
      <source>{0}; is this a word list?</source>
      <translation>{0}; ¿es esto una lista de palabras?</translation>
    </message>
    <message>
      <source>The project has no imported list “{0}”.</source>
      <translation>El proyecto no tiene la lista importada «{0}».</translation>
    </message>
    <message>
      <source>“{0}” is in none of the project's lexicons.</source>
      <translation>«{0}» no está en ningún léxico del proyecto.</translation>
    </message>
    <message>
      <source>“{0}” is not a {1} word.</source>
      <translation>«{0}» no es una palabra de tipo {1}.</translation>
    </message>
    <message>
      <source>“{0}” is a word in {1}. Choose a language.</source>
      <translation>«{0}» es una palabra en {1}. Elija un idioma.</translation>
    </message>
    <message>
      <source>Judged sentences</source>
      <translation>Oraciones evaluadas</translation>
    </message>
    <message>
      <source>Work of each layer</source>
      <translation>Trabajo de cada capa</translation>
    </message>
    <message>
      <source>Labelled documents</source>
      <translation>Documentos etiquetados</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>Desviación típica</translation>
    </message>
    <message>
      <source>Nothing has been annotated yet.</source>
      <translation>Todavía no se ha anotado nada.</translation>
    </message>
    <message>
      <source>given</source>
      <translation>indicado</translation>
    </message>
    <message>
      <source>{field}: mean and spread</source>
      <translation>{field}: media y dispersión</translation>
    </message>
    <message>
      <source>A gold standard needs at least two voters, each with a layer of their own.</source>
      <translation>Una referencia necesita al menos dos votantes, cada uno con su capa.</translation>
    </message>
    <message>
      <source>The {0} gold standard needs the layers of at least two people.</source>
      <translation>La referencia {0} necesita las capas de al menos dos personas.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Tokens per sentence</source>
      <translation>Tokens por oración</translation>
    </message>
    <message>
      <source>Opinions</source>
      <translation>Opiniones</translation>
    </message>
    <message>
      <source>Size of the corpus</source>
      <translation>Tamaño del corpus</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <source>explicit</source>
      <translation>explícita</translation>
    </message>
    <message>
      <source>implicit</source>
      <translation>implícita</translation>
    </message>
    <message>
      <source>Explicit and implicit</source>
      <translation>Explícitas e implícitas</translation>
    </message>
    <message>
      <source>Each sentence counts once: by its final decision, or else as the average of the layers that judged it.</source>
      <translation>Cada oración cuenta una vez: por su decisión final o, si no, como la media de las capas que la evaluaron.</translation>
    </message>
    <message>
      <source>For and against</source>
      <translation>A favor y en contra</translation>
    </message>
    <message>
      <source>Expressions</source>
      <translation>Expresiones</translation>
    </message>
    <message>
      <source>Holders</source>
      <translation>Emisores</translation>
    </message>
    <message>
      <source>This fills once some of them have a polarity.</source>
      <translation>Esto se llenará cuando algunas tengan polaridad.</translation>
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
      <source>No dated document has a polarity yet.</source>
      <translation>Ningún documento con fecha tiene polaridad todavía.</translation>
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
      <source>Period</source>
      <translation>Periodo</translation>
    </message>
    <message>
      <source>Choose something to score, and a gold standard.</source>
      <translation>Elija algo que puntuar y una referencia.</translation>
    </message>
    <message>
      <source>“{0}” cannot be scored against itself. Choose another gold standard.</source>
      <translation>«{0}» no se puede puntuar frente a sí misma. Elija otra referencia.</translation>
    </message>
    <message>
      <source>No sentence is judged in both “{0}” and “{1}”.{2}</source>
      <translation>Ninguna oración está evaluada a la vez en «{0}» y «{1}».{2}</translation>
    </message>
    <message>
      <source>Cross-validation needs at least 2 folds.</source>
      <translation>La validación cruzada necesita al menos 2 particiones.</translation>
    </message>
    <message>
      <source>A sample needs at least 1 sentence.</source>
      <translation>Una muestra necesita al menos 1 oración.</translation>
    </message>
    <message>
      <source>No sentence is judged in “{0}”.</source>
      <translation>No hay oraciones evaluadas en «{0}».</translation>
    </message>
    <message>
      <source>Cross-validation needs two different documents judged in “{0}”.</source>
      <translation>La validación cruzada necesita dos documentos distintos evaluados en «{0}».</translation>
    </message>
    <message>
      <source>“{0}” is a machine layer, and may itself have learned the gold.</source>
      <translation>«{0}» es una capa automática y puede haber aprendido la referencia.</translation>
    </message>
    <message>
      <source>Documents: {documents}. Sentences: {sentences}. Judged: {judged}.</source>
      <translation>Documentos: {documents}. Oraciones: {sentences}. Evaluadas: {judged}.</translation>
    </message>
    <message>
      <source>Statistics of {name}</source>
      <translation>Estadísticas de {name}</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Import texts to see their figures here.</source>
      <translation>Importe textos para ver aquí sus cifras.</translation>
    </message>
    <message>
      <source>Tokens are words and punctuation marks.</source>
      <translation>Los tokens son palabras y signos de puntuación.</translation>
    </message>
    <message>
      <source>The project's scheme has no “{0}”. It has: {1}.</source>
      <translation>El esquema del proyecto no tiene «{0}». Tiene: {1}.</translation>
    </message>
    <message>
      <source>The project's scheme has no part “{0}”. It has: {1}.</source>
      <translation>El esquema del proyecto no tiene la parte «{0}». Tiene: {1}.</translation>
    </message>
    <message>
      <source>The range of {0} is empty: {1} is above {2}.</source>
      <translation>El rango de {0} está vacío: {1} es mayor que {2}.</translation>
    </message>
    <message>
      <source>“{0}” is not a clear date. Write 2024, 2024-03 or 2024-03-15.</source>
      <translation>«{0}» no es una fecha clara. Escriba 2024, 2024-03 o 2024-03-15.</translation>
    </message>
    <message>
      <source>Unknown status “{0}”. Choose from: {1}.</source>
      <translation>Estado desconocido: «{0}». Elija entre: {1}.</translation>
    </message>
    <message>
      <source>auto answers until you agree to the language model on the Analyzers page. If that is hidden, choose View → Show all pages.</source>
      <translation>auto responde hasta que autorice el modelo de lenguaje en la página Analizadores. Si está oculta, elija Ver → Mostrar todas las páginas.</translation>
    </message>
    <message>
      <source>auto answers in place of the language model. {0}</source>
      <translation>auto responde en lugar del modelo de lenguaje. {0}</translation>
    </message>
    <message>
      <source>The project has no person's or adjudicated layer “{0}”.</source>
      <translation>El proyecto no tiene ninguna capa personal o arbitrada «{0}».</translation>
    </message>
    <message>
      <source>this model learned from “{0}” on the document “{1}”, which is also assigned to you</source>
      <translation>este modelo aprendió de «{0}» en el documento «{1}», que también tiene asignado usted</translation>
    </message>
    <message>
      <source>The analyzer did not give one answer for each sentence, in order.</source>
      <translation>El analizador no dio una respuesta por oración, en orden.</translation>
    </message>
    <message>
      <source>The suggestions cannot go into this layer: {0}.</source>
      <translation>Las sugerencias no pueden ir a esta capa: {0}.</translation>
    </message>
    <message>
      <source>“{0}” is a person's layer. Choose another name.</source>
      <translation>«{0}» es la capa de una persona. Elija otro nombre.</translation>
    </message>
    <message>
      <source>Only the lead can replace the suggestions in “{0}”. Choose another name for yours.</source>
      <translation>Solo quien coordina puede reemplazar las sugerencias de «{0}». Elija otro nombre para las suyas.</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash. Restore it or choose another name.</source>
      <translation>La capa «{0}» está en la papelera. Restáurela o elija otro nombre.</translation>
    </message>
    <message>
      <source>The suggestions would replace “{0}”, which they are to learn from.</source>
      <translation>Las sugerencias reemplazarían «{0}», de donde deben aprender.</translation>
    </message>
    <message>
      <source>There is no model to save without judged sentences to learn from.</source>
      <translation>Sin oraciones evaluadas de las que aprender no hay modelo que guardar.</translation>
    </message>
    <message>
      <source>its folder does not exist</source>
      <translation>su carpeta no existe</translation>
    </message>
    <message>
      <source>The analyzer's answer for “{0}” is not valid: {1}.</source>
      <translation>La respuesta del analizador para «{0}» no es válida: {1}.</translation>
    </message>
    <message>
      <source>this file is not a saved model, and would be lost</source>
      <translation>este archivo no es un modelo guardado y se perdería</translation>
    </message>
    <message>
      <source>The project uses the model “{0}”. Ask your lead for this file, and choose it on the Analyzers page.</source>
      <translation>El proyecto usa el modelo «{0}». Pida este archivo a quien coordina y elíjalo en la página Analizadores.</translation>
    </message>
    <message>
      <source>The project's analyzer, “{0}”, is not installed.</source>
      <translation>El analizador del proyecto, «{0}», no está instalado.</translation>
    </message>
    <message>
      <source>“{0}” is a layer of the kind “{1}”, not a person.</source>
      <translation>«{0}» es una capa de tipo «{1}», no una persona.</translation>
    </message>
    <message>
      <source>“{0}” is no practice round. Give the practice another name.</source>
      <translation>«{0}» no es una ronda de práctica. Dé otro nombre a la práctica.</translation>
    </message>
    <message>
      <source>None of these people reads a language of these documents.</source>
      <translation>Ninguna de estas personas lee alguno de los idiomas de estos documentos.</translation>
    </message>
    <message>
      <source>“{0}” is a practice round. Close it instead, so that whatever its people still save stays practice.</source>
      <translation>«{0}» es una ronda de práctica. Ciérrela en su lugar, para que lo que aún se guarde en ella siga siendo práctica.</translation>
    </message>
    <message>
      <source>“{0}” has no documents in the round “{1}”.</source>
      <translation>«{0}» no tiene documentos en la ronda «{1}».</translation>
    </message>
    <message>
      <source>Practice needs documents that are in no open round, and that are adjudicated or annotated by you alone.</source>
      <translation>La práctica necesita documentos que no estén en una ronda abierta y que estén arbitrados o anotados solo por usted.</translation>
    </message>
    <message>
      <source>The round “{0}” is closed, so its assignments cannot change.</source>
      <translation>La ronda «{0}» está cerrada; sus asignaciones no pueden cambiar.</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash. Restore it first.</source>
      <translation>La capa «{0}» está en la papelera. Restáurela primero.</translation>
    </message>
    <message>
      <source>The project has no documents to assign.</source>
      <translation>El proyecto no tiene documentos que asignar.</translation>
    </message>
    <message>
      <source>Every document is in a round already. Name the documents to assign them again.</source>
      <translation>Todos los documentos están ya en una ronda. Indique cuáles quiere volver a asignar.</translation>
    </message>
    <message>
      <source>No documents were given.</source>
      <translation>No se indicó ningún documento.</translation>
    </message>
    <message>
      <source>None of these documents is in {0}, only in {1}.</source>
      <translation>Ninguno de estos documentos está en {0}, solo en {1}.</translation>
    </message>
    <message>
      <source>“{0}” has “{1}” in the later round “{2}”. Start a new round.</source>
      <translation>«{0}» tiene «{1}» en la ronda posterior «{2}». Empiece una ronda nueva.</translation>
    </message>
    <message>
      <source>The round “{0}” is closed already.</source>
      <translation>La ronda «{0}» ya está cerrada.</translation>
    </message>
    <message>
      <source>Only a closed round whose frozen answers are lost can be opened again.</source>
      <translation>Solo se puede reabrir una ronda cerrada cuyas respuestas congeladas se han perdido.</translation>
    </message>
    <message>
      <source>Sentences of this round that have two versions: {0}. Decide between them first, on the Team page or with `annotator conflicts`.</source>
      <translation>Oraciones de esta ronda con dos versiones: {0}. Elija primero entre ellas, en la página Equipo o con `annotator conflicts`.</translation>
    </message>
    <message>
      <source>Name at least one person.</source>
      <translation>Indique al menos una persona.</translation>
    </message>
    <message>
      <source>“{0}” has languages but is not among the people.</source>
      <translation>«{0}» tiene idiomas, pero no figura entre las personas.</translation>
    </message>
    <message>
      <source>Each document cannot go to {0} of {1} people.</source>
      <translation>Cada documento no puede ir a {0} de {1} personas.</translation>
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
      <source>“{0}” cannot be an annotator: {1}.</source>
      <translation>«{0}» no puede ser anotador: {1}.</translation>
    </message>
    <message>
      <source>“{0}” is named twice.</source>
      <translation>«{0}» figura dos veces.</translation>
    </message>
    <message>
      <source>The guidelines have the versions 1 to {0}.</source>
      <translation>La guía tiene las versiones 1 a {0}.</translation>
    </message>
    <message>
      <source>Only the project's lead can do this.</source>
      <translation>Solo quien coordina el proyecto puede hacer esto.</translation>
    </message>
    <message>
      <source>The example is empty.</source>
      <translation>El ejemplo está vacío.</translation>
    </message>
    <message>
      <source>The guidelines have this example already.</source>
      <translation>La guía ya tiene este ejemplo.</translation>
    </message>
    <message>
      <source>There is no question or reply “{0}”.</source>
      <translation>No existe la pregunta o respuesta «{0}».</translation>
    </message>
    <message>
      <source>Give your name first: `annotator name NAME`.</source>
      <translation>Indique primero su nombre: `annotator name NAME`.</translation>
    </message>
    <message>
      <source>“{0}” has no document “{1}”.</source>
      <translation>«{0}» no tiene el documento «{1}».</translation>
    </message>
    <message>
      <source>You have no reply “{0}”.</source>
      <translation>No tiene ninguna respuesta «{0}».</translation>
    </message>
    <message>
      <source>Write a message, of at most 10,000 characters.</source>
      <translation>Escriba un mensaje de 10 000 caracteres como máximo.</translation>
    </message>
    <message>
      <source>The document “{0}” has no sentence at {1}.</source>
      <translation>El documento «{0}» no tiene ninguna oración en {1}.</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>Ejemplo</translation>
    </message>
    <message>
      <source>The round “{0}” is open, so all of its work counts.</source>
      <translation>La ronda «{0}» está abierta, así que todo su trabajo cuenta.</translation>
    </message>
    <message>
      <source>Word lists</source>
      <translation>Listas de palabras</translation>
    </message>
    <message>
      <source>New or changed answers</source>
      <translation>Respuestas nuevas o cambiadas</translation>
    </message>
    <message>
      <source>The lead's decisions</source>
      <translation>Decisiones de la coordinación</translation>
    </message>
    <message>
      <source>New documents</source>
      <translation>Documentos nuevos</translation>
    </message>
    <message>
      <source>New documents whose id was in use for another text</source>
      <translation>Documentos nuevos cuyo id. ya tenía otro texto</translation>
    </message>
    <message>
      <source>Corrected details</source>
      <translation>Datos corregidos</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Rondas</translation>
    </message>
    <message>
      <source>Pairings</source>
      <translation>Emparejamientos</translation>
    </message>
    <message>
      <source>Changes to the scheme</source>
      <translation>Cambios en el esquema</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Preguntas</translation>
    </message>
    <message>
      <source>Replies</source>
      <translation>Respuestas</translation>
    </message>
    <message>
      <source>Replies dealt with</source>
      <translation>Respuestas atendidas</translation>
    </message>
    <message>
      <source>Change of lead</source>
      <translation>Cambio de coordinación</translation>
    </message>
    <message>
      <source>Renamed layers</source>
      <translation>Capas renombradas</translation>
    </message>
    <message>
      <source>Documents in or out of the trash</source>
      <translation>Documentos que entran o salen de la papelera</translation>
    </message>
    <message>
      <source>Layers in or out of the trash</source>
      <translation>Capas que entran o salen de la papelera</translation>
    </message>
    <message>
      <source>Choice of analyzer</source>
      <translation>Elección de analizador</translation>
    </message>
    <message>
      <source>Sentences with a suggestion</source>
      <translation>Oraciones con una sugerencia</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>Temas</translation>
    </message>
    <message>
      <source>This package was left out: {cause}</source>
      <translation>Se excluyó este paquete: {cause}</translation>
    </message>
    <message>
      <source>Sentences changed in two places: {count}. Both versions are kept; decide on the Team page or with `annotator conflicts`.</source>
      <translation>Oraciones cambiadas en dos lugares: {count}. Se conservan ambas versiones; decida en la página Equipo o con `annotator conflicts`.</translation>
    </message>
    <message>
      <source>Sentences that came in after the round “{name}” was closed: {count}. Its figures leave them out. If they were judged blind, choose “Count late work” on the Team page or run `annotator round admit`.</source>
      <translation>Oraciones recibidas tras el cierre de la ronda «{name}»: {count}. Sus cifras las excluyen. Si se evaluaron a ciegas, elija «Contar lo tardío» en la página Equipo o ejecute `annotator round admit`.</translation>
    </message>
    <message>
      <source>Work came for what is in the trash: {names}. It shows once you restore that.</source>
      <translation>Llegó trabajo para algo que está en la papelera: {names}. Se verá cuando lo restaure.</translation>
    </message>
    <message>
      <source>Changes to rounds or other settings of the lead's that were not made in this folder, and were left out: {count}. Is this the folder that you sent the package from?</source>
      <translation>Cambios en rondas u otros ajustes de la coordinación no hechos en esta carpeta, y excluidos: {count}. ¿Es esta la carpeta desde la que envió el paquete?</translation>
    </message>
    <message>
      <source>No package was given.</source>
      <translation>No se indicó ningún paquete.</translation>
    </message>
    <message>
      <source>this package is from another project (“{0}”, {1}), not from “{2}” ({3})</source>
      <translation>este paquete es de otro proyecto («{0}», {1}), no de «{2}» ({3})</translation>
    </message>
    <message>
      <source>its annotator: {0}</source>
      <translation>su anotador: {0}</translation>
    </message>
    <message>
      <source>its scheme: {0}</source>
      <translation>su esquema: {0}</translation>
    </message>
    <message>
      <source>it holds two documents with one id</source>
      <translation>contiene dos documentos con el mismo id.</translation>
    </message>
    <message>
      <source>document “{0}”: {1}</source>
      <translation>documento «{0}»: {1}</translation>
    </message>
    <message>
      <source>{0}: a package for “{1}” cannot hold this layer</source>
      <translation>{0}: un paquete para «{1}» no puede contener esta capa</translation>
    </message>
    <message>
      <source>{0}: the text is not in the package</source>
      <translation>{0}: el texto no está en el paquete</translation>
    </message>
    <message>
      <source>document “{0}”, layer “{1}”</source>
      <translation>documento «{0}», capa «{1}»</translation>
    </message>
    <message>
      <source>a package cannot hold the frozen answers of a round</source>
      <translation>un paquete no puede contener las respuestas congeladas de una ronda</translation>
    </message>
    <message>
      <source>the {0} setting “{1}” is damaged: {2}</source>
      <translation>el ajuste «{1}» ({0}) está dañado: {2}</translation>
    </message>
    <message>
      <source>this is a folder, not a package</source>
      <translation>esto es una carpeta, no un paquete</translation>
    </message>
    <message>
      <source>{0} does not belong in a package</source>
      <translation>{0} no corresponde a un paquete</translation>
    </message>
    <message>
      <source>not a package, or a damaged one: it holds no {0}</source>
      <translation>no es un paquete, o está dañado: no contiene {0}</translation>
    </message>
    <message>
      <source>not a package, or a damaged one: {0}</source>
      <translation>no es un paquete, o está dañado: {0}</translation>
    </message>
    <message>
      <source>The project's people: {0}.</source>
      <translation>Las personas del proyecto: {0}.</translation>
    </message>
    <message>
      <source>Assign documents first.</source>
      <translation>Asigne primero documentos.</translation>
    </message>
    <message>
      <source>this would pass for a project file; end it in {0}</source>
      <translation>esto pasaría por un archivo del proyecto; termínelo en {0}</translation>
    </message>
    <message>
      <source>You work here as “{0}”, and can pack only your own work. `annotator name NAME` sets your name.</source>
      <translation>Aquí trabaja como «{0}» y solo puede empaquetar su propio trabajo. `annotator name NAME` fija su nombre.</translation>
    </message>
    <message>
      <source>“{0}” is not a person's layer.</source>
      <translation>«{0}» no es la capa de una persona.</translation>
    </message>
    <message>
      <source>“{0}” has no documents and no annotations. {1}</source>
      <translation>«{0}» no tiene documentos ni anotaciones. {1}</translation>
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
      <source>Only the lead, “{0}”, can hand the role over.</source>
      <translation>Solo quien coordina, «{0}», puede ceder la función.</translation>
    </message>
    <message>
      <source>“{0}” is not a person here. Its people: {1}.</source>
      <translation>«{0}» no es una persona de este proyecto. Están: {1}.</translation>
    </message>
    <message>
      <source>“{0}” has this name already.</source>
      <translation>«{0}» ya tiene este nombre.</translation>
    </message>
    <message>
      <source>A name cannot hold a comma, which separates the names in an assignment.</source>
      <translation>Un nombre no puede llevar coma, que separa los nombres en una asignación.</translation>
    </message>
    <message>
      <source>“{0}” and “{1}” share documents in the round “{2}”, so they are two people.</source>
      <translation>«{0}» y «{1}» comparten documentos en la ronda «{2}», así que son dos personas.</translation>
    </message>
    <message>
      <source>The role can be claimed only in the whole project, not in a copy.</source>
      <translation>La función solo se puede asumir en el proyecto completo, no en una copia.</translation>
    </message>
    <message>
      <source>“{0}” is neither a practice round nor one that began its documents blank again.</source>
      <translation>«{0}» no es una ronda de práctica ni una que volviera a empezar sus documentos en blanco.</translation>
    </message>
    <message>
      <source>Some answers were given in a round that this folder lacks, so no figure can be trusted. Wait until the folder has been synced, or restore its “changes” folder.</source>
      <translation>Algunas respuestas son de una ronda que falta en esta carpeta, así que ninguna cifra es fiable. Espere a que se sincronice o restaure su carpeta «changes».</translation>
    </message>
    <message>
      <source>Documents of the round “{0}” that are not in this folder: {1}. Wait until it has been synced, or merge everyone's packages.</source>
      <translation>Documentos de la ronda «{0}» que faltan en esta carpeta: {1}. Espere a que se sincronice o incorpore los paquetes de todos.</translation>
    </message>
    <message>
      <source>The round “{0}” is closed, but the answers that it froze are not in this folder, so there is no figure for it. Only the lead's folder has them. If that is lost, the lead can reopen the round and use today's answers.</source>
      <translation>La ronda «{0}» está cerrada, pero sus respuestas congeladas no están en esta carpeta, así que no hay cifras. Solo las tiene la carpeta de quien coordina. Si se ha perdido, puede reabrir la ronda y usar las respuestas actuales.</translation>
    </message>
    <message>
      <source>Its rounds: {0}.</source>
      <translation>Sus rondas: {0}.</translation>
    </message>
    <message>
      <source>It has no rounds yet.</source>
      <translation>Aún no tiene rondas.</translation>
    </message>
    <message>
      <source>The project has no round “{0}”. {1}</source>
      <translation>El proyecto no tiene la ronda «{0}». {1}</translation>
    </message>
    <message>
      <source>“{0}” is a practice round. `annotator round results` has its scores.</source>
      <translation>«{0}» es una ronda de práctica. `annotator round results` da sus resultados.</translation>
    </message>
    <message>
      <source>Install Opinion Annotator from the download that your lead sent you. On Windows, double-click it. On a Mac or Linux, unpack it and start Opinion Annotator once.</source>
      <translation>Instale Opinion Annotator con la descarga que le envió quien coordina. En Windows, haga doble clic en ella. En un Mac o en Linux, descomprímala e inicie Opinion Annotator una vez.</translation>
    </message>
    <message>
      <source>The program is not signed, so your computer warns you the first time. On Windows, choose “More info” and “Run anyway”. On a Mac, close the warning and choose “Open Anyway” in System Settings, under Privacy &amp; Security.</source>
      <translation>El programa no está firmado, así que su equipo le avisará la primera vez. En Windows, elija «Más información» y «Ejecutar de todas formas». En un Mac, cierre el aviso y elija «Abrir igualmente» en Ajustes del Sistema, en Privacidad y seguridad.</translation>
    </message>
    <message>
      <source>Double-click your .opinions file and annotate; every edit is saved at once. At the end, choose “Send my work back” and send the new file to your lead.</source>
      <translation>Haga doble clic en su archivo .opinions y anote; cada cambio se guarda al instante. Al terminar, elija «Entregar mi trabajo» y envíe el archivo nuevo a quien coordina.</translation>
    </message>
    <message>
      <source>How to start</source>
      <translation>Primeros pasos</translation>
    </message>
    <message>
      <source>“{0}” is no column of a word list. Choose from: {1}.</source>
      <translation>«{0}» no es una columna de una lista de palabras. Elija entre: {1}.</translation>
    </message>
    <message>
      <source>there is no column “{0}”; it has: {1}</source>
      <translation>no existe la columna «{0}»; hay: {1}</translation>
    </message>
    <message>
      <source>A VADER lexicon has one language. Choose one of: {0}.</source>
      <translation>Un léxico VADER tiene un solo idioma. Elija entre: {0}.</translation>
    </message>
    <message>
      <source>a word holds several columns; save it with one separator</source>
      <translation>una palabra contiene varias columnas; guarde el archivo con un solo separador</translation>
    </message>
    <message>
      <source>a cue needs a feature in a column “feature”</source>
      <translation>un indicio necesita una característica en una columna «feature»</translation>
    </message>
    <message>
      <source>the kind of its words is not clear; if they are all of one, name it (--kind)</source>
      <translation>no está claro el tipo de sus palabras; si todas son del mismo, indíquelo (--kind)</translation>
    </message>
    <message>
      <source>“{0}” is not an entry in {1}'s format</source>
      <translation>«{0}» no es una entrada en el formato de {1}</translation>
    </message>
    <message>
      <source>“{0}” is not a kind of word; give it one, or none to leave its rows out (--label LABEL=KIND)</source>
      <translation>«{0}» no es un tipo de palabra; asígnele uno, o none para excluir sus filas (--label LABEL=KIND)</translation>
    </message>
    <message>
      <source>say what the codes “{0}” stand for (--label CODE=KIND)</source>
      <translation>indique qué significan los códigos «{0}» (--label CODE=KIND)</translation>
    </message>
    <message>
      <source>its numbers are never negative; if they rate from bad to good, say which one is neutral (--neutral)</source>
      <translation>sus números nunca son negativos; si van de malo a bueno, indique cuál es el neutro (--neutral)</translation>
    </message>
    <message>
      <source>fill in a column of polarities, or name it (--column kind=…)</source>
      <translation>rellene una columna de polaridades o indíquela (--column kind=…)</translation>
    </message>
    <message>
      <source>if they are all of one, name it (--kind)</source>
      <translation>si todas son del mismo, indíquelo (--kind)</translation>
    </message>
    <message>
      <source>the kind of its words is not clear; {0}</source>
      <translation>no está claro el tipo de sus palabras; {0}</translation>
    </message>
    <message>
      <source>it is not clear which column holds the words, if any does (--column word=…)</source>
      <translation>no está claro qué columna contiene las palabras, si es que hay alguna (--column word=…)</translation>
    </message>
    <message>
      <source>“{0}” is not a number</source>
      <translation>«{0}» no es un número</translation>
    </message>
    <message>
      <source>“{0}” is not a language's name or tag</source>
      <translation>«{0}» no es el nombre ni el código de un idioma</translation>
    </message>
    <message>
      <source>“{0}” is not a number, nor yes or no</source>
      <translation>«{0}» no es un número, ni sí o no</translation>
    </message>
    <message>
      <source>“{0}” is not a value of {1}. {2}</source>
      <translation>«{0}» no es un valor de {1}. {2}</translation>
    </message>
    <message>
      <source>unknown {0} “{1}”</source>
      <translation>no se conoce: {0} «{1}»</translation>
    </message>
    <message>
      <source>the {0} {1} is not {2}between {3} and {4}</source>
      <translation>{0} {1} no es {2}de {3} a {4}</translation>
    </message>
    <message>
      <source>“{0}” takes a list of choices, not “{1}”</source>
      <translation>«{0}» admite una lista de opciones, no «{1}»</translation>
    </message>
    <message>
      <source>a whole number </source>
      <translation>un número entero </translation>
    </message>
    <message>
      <source>the scheme “{0}” has no opinion slots</source>
      <translation>el esquema «{0}» no tiene fichas de opinión</translation>
    </message>
    <message>
      <source>the scheme “{0}” has no holders</source>
      <translation>el esquema «{0}» no tiene emisores</translation>
    </message>
    <message>
      <source>unknown kind of word “{0}”</source>
      <translation>tipo de palabra desconocido: «{0}»</translation>
    </message>
    <message>
      <source>unknown origin “{0}”</source>
      <translation>origen desconocido: «{0}»</translation>
    </message>
    <message>
      <source>the scheme “{0}” has no {1} field “{2}”</source>
      <translation>el esquema «{0}» no tiene el campo «{2}» para {1}</translation>
    </message>
    <message>
      <source>the layer “{0}” has labels on the document, but is not among its layers</source>
      <translation>la capa «{0}» tiene etiquetas en el documento, pero no figura entre sus capas</translation>
    </message>
    <message>
      <source>layer “{0}”: {1}</source>
      <translation>capa «{0}»: {1}</translation>
    </message>
    <message>
      <source>a whole document takes only fields</source>
      <translation>un documento entero solo admite campos</translation>
    </message>
    <message>
      <source>the span of “{0}” is not that of its pieces</source>
      <translation>el tramo de «{0}» no coincide con sus trozos</translation>
    </message>
    <message>
      <source>the field “{0}”: {1}</source>
      <translation>el campo «{0}»: {1}</translation>
    </message>
    <message>
      <source>the part “{0}” belongs to an opinion, not a sentence</source>
      <translation>la parte «{0}» pertenece a una opinión, no a una oración</translation>
    </message>
    <message>
      <source>the {0} “{1}” is there twice</source>
      <translation>{0} «{1}» aparece dos veces</translation>
    </message>
    <message>
      <source>the key “{0}” sets {1} to “{2}”, which no opinion can have</source>
      <translation>la tecla «{0}» pone {1} en «{2}», que ninguna opinión puede tener</translation>
    </message>
    <message>
      <source>a field with this id is {0}; give another kind another id</source>
      <translation>un campo con este id. es {0}; para otro tipo, use otro id.</translation>
    </message>
    <message>
      <source>only a field of the type “choice” or “several” has choices</source>
      <translation>solo un campo de tipo «choice» o «several» tiene opciones</translation>
    </message>
    <message>
      <source>the id of a flag holds no space</source>
      <translation>el id. de un indicador no admite espacios</translation>
    </message>
    <message>
      <source>a scale runs from a lower number to a higher one, with 0 to 6 decimal places</source>
      <translation>una escala va de un número menor a otro mayor, con 0 a 6 decimales</translation>
    </message>
    <message>
      <source>its default “{0}” is not one of its values</source>
      <translation>su valor por defecto «{0}» no es uno de sus valores</translation>
    </message>
    <message>
      <source>it requires “{0}”, which is no yes-or-no field on the {1}</source>
      <translation>requiere «{0}», que no es un campo de sí o no para {1}</translation>
    </message>
    <message>
      <source>a scale of whole numbers</source>
      <translation>una escala de números enteros</translation>
    </message>
    <message>
      <source>of the type “{0}”</source>
      <translation>de tipo «{0}»</translation>
    </message>
    <message>
      <source>the {0} is empty</source>
      <translation>{0} está vacío</translation>
    </message>
    <message>
      <source>the {0} is longer than the limit of {1} characters</source>
      <translation>{0} supera el límite de {1} caracteres</translation>
    </message>
    <message>
      <source>the {0} {1} holds a control character</source>
      <translation>{0} {1} contiene un carácter de control</translation>
    </message>
    <message>
      <source>the name “{0}” is kept for the gold standard</source>
      <translation>el nombre «{0}» está reservado para la referencia</translation>
    </message>
    <message>
      <source>Its layers are {0}.</source>
      <translation>Sus capas son {0}.</translation>
    </message>
    <message>
      <source>It has no layers yet.</source>
      <translation>Aún no tiene capas.</translation>
    </message>
    <message>
      <source>the sentence {0} overlaps or precedes the one before it</source>
      <translation>la oración {0} se solapa con la anterior o la precede</translation>
    </message>
    <message>
      <source>the span {0} lies outside the text, which has {1} characters</source>
      <translation>el tramo {0} queda fuera del texto, que tiene {1} caracteres</translation>
    </message>
    <message>
      <source>the span {0} is empty or reversed</source>
      <translation>el tramo {0} está vacío o invertido</translation>
    </message>
    <message>
      <source>The project has no layer “{0}”. {1}</source>
      <translation>El proyecto no tiene la capa «{0}». {1}</translation>
    </message>
    <message>
      <source>This cannot be done: {0}.</source>
      <translation>No se puede hacer: {0}.</translation>
    </message>
    <message>
      <source>This name cannot be used: {0}.</source>
      <translation>No se puede usar este nombre: {0}.</translation>
    </message>
    <message>
      <source>Inter-annotator agreement</source>
      <translation>Acuerdo entre anotadores</translation>
    </message>
    <message>
      <source>Work in a closed round counts as it was when the round was closed. It is measured by this release's rules, so an earlier release may have given other figures.</source>
      <translation>El trabajo de una ronda cerrada cuenta como estaba al cerrarla. Se mide con las reglas de esta versión, así que una anterior pudo dar otras cifras.</translation>
    </message>
    <message>
      <source>These are not the frozen figures: synonyms and pairings from after the closing apply.</source>
      <translation>Estas no son las cifras congeladas: se aplican sinónimos y emparejamientos posteriores al cierre.</translation>
    </message>
    <message>
      <source>Where a round was repeated, only the new answers count. Choose the earlier round to see its figures.</source>
      <translation>Si una ronda se repitió, solo cuentan las respuestas nuevas. Elija la ronda anterior para ver sus cifras.</translation>
    </message>
    <message>
      <source>Other annotators' answers stay hidden from you until the round is closed. The lead sees them after finishing the document.</source>
      <translation>No verá las respuestas de otros anotadores hasta que se cierre la ronda. Quien coordina las ve tras terminar el documento.</translation>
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
      <source>Each pair is compared on the sentences that both judged.</source>
      <translation>Cada pareja se compara en las oraciones que ambos evaluaron.</translation>
    </message>
    <message>
      <source>Each person with all the others</source>
      <translation>Cada persona con las demás</translation>
    </message>
    <message>
      <source>Someone whose row is lower than the rest reads the guidelines differently.</source>
      <translation>Quien tiene una fila más baja que el resto entiende la guía de otro modo.</translation>
    </message>
    <message>
      <source>Each person with themselves</source>
      <translation>Cada persona consigo misma</translation>
    </message>
    <message>
      <source>On texts that they judged twice: in a repeated round, or under two ids. People rarely agree with others more than with themselves.</source>
      <translation>En textos que evaluó dos veces: en una ronda repetida o con dos id. Rara vez se coincide más con otros que con uno mismo.</translation>
    </message>
    <message>
      <source>Breakdowns</source>
      <translation>Desgloses</translation>
    </message>
    <message>
      <source>The {shown} of {count} pairs that share the most sentences.</source>
      <translation>Las {shown} de {count} parejas que comparten más oraciones.</translation>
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
      <source>Brackets hold 95% intervals.</source>
      <translation>Entre corchetes, intervalos del 95 %.</translation>
    </message>
    <message>
      <source>(others)</source>
      <translation>(otros)</translation>
    </message>
    <message>
      <source>We measured agreement between {people} annotators on the {sentences} sentences, from {documents} documents, that at least two of them had judged without automatic suggestions.</source>
      <translation>Medimos el acuerdo entre {people} anotadores en las {sentences} oraciones, de {documents} documentos, que al menos dos de ellos habían evaluado sin sugerencias automáticas.</translation>
    </message>
    <message>
      <source>reliable</source>
      <translation>fiable</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Medida</translation>
    </message>
    <message>
      <source>Value [95% interval]</source>
      <translation>Valor [intervalo del 95 %]</translation>
    </message>
    <message>
      <source>What it says</source>
      <translation>Qué indica</translation>
    </message>
    <message>
      <source>Figures to cite</source>
      <translation>Cifras para citar</translation>
    </message>
    <message>
      <source>We measured agreement between {people} annotators on the {documents} documents that at least two of them had labelled without automatic suggestions.</source>
      <translation>Medimos el acuerdo entre {people} anotadores en los {documents} documentos que al menos dos de ellos habían etiquetado sin sugerencias automáticas.</translation>
    </message>
    <message>
      <source>{share} of what one person marked, another marked in just the same way.</source>
      <translation>El {share} de lo que marcó una persona, otra lo marcó exactamente igual.</translation>
    </message>
    <message>
      <source>{share} of one person's opinions match another's in all of: {parts}.</source>
      <translation>El {share} de las opiniones de una persona coincide con las de otra en todo esto: {parts}.</translation>
    </message>
    <message>
      <source>{share} of the answers are the same, but chance would give many: one is very common.</source>
      <translation>El {share} de las respuestas coincide, pero muchas lo harían por azar: una es muy frecuente.</translation>
    </message>
    <message>
      <source>too low to rely on</source>
      <translation>demasiado bajo para fiarse</translation>
    </message>
    <message>
      <source>it takes more documents to tell</source>
      <translation>hacen falta más documentos para saberlo</translation>
    </message>
    <message>
      <source>good enough for tentative conclusions</source>
      <translation>suficiente para conclusiones provisionales</translation>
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
      <source>Agreement on {sentences} sentences in {documents} documents, with 95% intervals.</source>
      <translation>Acuerdo en {sentences} oraciones de {documents} documentos, con intervalos del 95 %.</translation>
    </message>
    <message>
      <source>Spans, and opinions as tuples of their parts and labels, were compared by F1, pooled over all pairs of annotators; only the same boundaries counted as a match.</source>
      <translation>Los tramos, y las opiniones como tuplas de sus partes y etiquetas, se compararon con F1, agregado sobre todas las parejas de anotadores; solo los límites idénticos contaron como coincidencia.</translation>
    </message>
    <message>
      <source>Holders of the same name matched, whichever mention had been marked.</source>
      <translation>Los emisores del mismo nombre coinciden, sea cual sea la mención marcada.</translation>
    </message>
    <message>
      <source>Labels were compared by Krippendorff's alpha.</source>
      <translation>Las etiquetas se compararon con el alfa de Krippendorff.</translation>
    </message>
    <message>
      <source>The labels of opinions were compared where annotators had found the same feature, also in other words or with overlapping boundaries (Schulz et al., 2010).</source>
      <translation>Las etiquetas de las opiniones se compararon donde los anotadores habían hallado la misma característica, también con otras palabras o límites solapados (Schulz et al., 2010).</translation>
    </message>
    <message>
      <source>Everyone always gave the same answer.</source>
      <translation>Todos dieron siempre la misma respuesta.</translation>
    </message>
    <message>
      <source>No two answers could be compared. See “Left out” under Terms.</source>
      <translation>No hubo dos respuestas comparables. Vea «Excluidos» en Términos.</translation>
    </message>
    <message>
      <source>On the opinions that several people found: {verdict}.</source>
      <translation>En las opiniones halladas por varios: {verdict}.</translation>
    </message>
    <message>
      <source>On sentences: {verdict}.</source>
      <translation>En las oraciones: {verdict}.</translation>
    </message>
    <message>
      <source>On whole documents: {verdict}.</source>
      <translation>En documentos enteros: {verdict}.</translation>
    </message>
    <message>
      <source>Agreement on {documents} documents, with 95% intervals.</source>
      <translation>Acuerdo en {documents} documentos, con intervalos del 95 %.</translation>
    </message>
    <message>
      <source>The results, with 95% intervals from a jackknife over documents: {figures}.</source>
      <translation>Los resultados, con intervalos del 95 % por jackknife sobre documentos: {figures}.</translation>
    </message>
    <message>
      <source>They were computed with Opinion Annotator {release}.</source>
      <translation>Se calcularon con Opinion Annotator {release}.</translation>
    </message>
    <message>
      <source>They differ on “{sentence}”</source>
      <translation>Difieren en «{sentence}»</translation>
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
      <source>Shares of the opinions given with suggestions, or of the sentences in a scheme without opinions. The curve follows each annotator's work in the order in which it was done: it rises if the analyzer learns, and also if the annotator grows less critical.</source>
      <translation>Proporciones de las opiniones dadas con sugerencias, o de las oraciones en un esquema sin opiniones. La curva sigue el trabajo de cada anotador en el orden en que se hizo: sube si el analizador aprende, y también si el anotador se vuelve menos crítico.</translation>
    </message>
    <message>
      <source>Learning curve: answers accepted, by share of the work done</source>
      <translation>Curva de aprendizaje: respuestas aceptadas según la parte del trabajo realizada</translation>
    </message>
    <message>
      <source>Acceptance</source>
      <translation>Aceptación</translation>
    </message>
    <message>
      <source>{label} differs</source>
      <translation>{label} difiere</translation>
    </message>
    <message>
      <source>Layers: {layers}. Sentences compared: {sentences}. Documents: {documents}.</source>
      <translation>Capas: {layers}. Oraciones comparadas: {sentences}. Documentos: {documents}.</translation>
    </message>
    <message>
      <source>1 is perfect agreement. For alpha, 0 is what chance would give. Brackets hold 95% intervals. The n differ because each figure counts its own items: F1 the different spans or opinions of each pair of people, added up, and alpha the sentences, documents or paired opinions to which at least two people gave that label.</source>
      <translation>1 es el acuerdo perfecto. En alfa, 0 es lo que daría el azar. Entre corchetes van los intervalos del 95 %. Los n difieren porque cada cifra cuenta sus propios elementos: F1, los distintos fragmentos u opiniones de cada par de personas, sumados; y alfa, las oraciones, documentos u opiniones emparejadas a los que al menos dos personas dieron esa etiqueta.</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <source>Exact F1</source>
      <translation>F1 exacto</translation>
    </message>
    <message>
      <source>Token kappa (credits overlap)</source>
      <translation>Kappa por token (valora el solape)</translation>
    </message>
    <message>
      <source>Unitizing alpha (credits overlap)</source>
      <translation>Alfa de segmentación (valora el solape)</translation>
    </message>
    <message>
      <source>Triplet, quad</source>
      <translation>Tripleta, cuádrupla</translation>
    </message>
    <message>
      <source>Has an opinion</source>
      <translation>Contiene una opinión</translation>
    </message>
    <message>
      <source>Paired opinions</source>
      <translation>Opiniones emparejadas</translation>
    </message>
    <message>
      <source>Krippendorff's alpha</source>
      <translation>Alfa de Krippendorff</translation>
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
      <source>Gwet's AC1</source>
      <translation>AC1 de Gwet</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>Correlación</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>Intervalo del 95 %</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>Excluidos</translation>
    </message>
    <message>
      <source>One annotator's or analyzer's work.</source>
      <translation>El trabajo de un anotador o de un analizador.</translation>
    </message>
    <message>
      <source>Of what one person marked, the share that another marked with the same boundaries. A typed name counts by its letters. It takes no account of chance.</source>
      <translation>De lo que marcó una persona, la proporción que otra marcó con los mismos límites. Un nombre escrito cuenta por sus letras. No tiene en cuenta el azar.</translation>
    </message>
    <message>
      <source>Agreement beyond chance on whether each word or punctuation mark is marked. Its n counts those.</source>
      <translation>Acuerdo más allá del azar sobre si cada palabra o signo está marcado. Su n los cuenta.</translation>
    </message>
    <message>
      <source>Krippendorff's agreement beyond chance on stretches of text: the further apart the boundaries, the lower. Its n counts both people's stretches. Very long stretches can raise it, so read it beside the exact F1.</source>
      <translation>Acuerdo de Krippendorff más allá del azar sobre segmentos de texto: cuanto más distan los límites, más bajo. Su n cuenta los segmentos de ambas personas. Los muy largos pueden elevarlo, así que léalo junto al F1 exacto.</translation>
    </message>
    <message>
      <source>An opinion's feature, expression and polarity; in a quad, also its category. ∅ is a part that is absent, such as the feature in “Never again!”.</source>
      <translation>La característica, expresión y polaridad de una opinión; en una cuádrupla, también su categoría. ∅ es una parte ausente, como la característica en «¡Nunca más!».</translation>
    </message>
    <message>
      <source>Whether someone found any opinion in a sentence.</source>
      <translation>Si alguien halló alguna opinión en una oración.</translation>
    </message>
    <message>
      <source>Different people's opinions on the same feature, also in other words or with overlapping boundaries. Only these have labels to compare.</source>
      <translation>Opiniones de distintas personas sobre la misma característica, también con otras palabras o límites solapados. Solo estas tienen etiquetas que comparar.</translation>
    </message>
    <message>
      <source>Agreement beyond chance among any number of people. From 0.80 it is usually called reliable, and from 0.67 good for tentative conclusions. On a scale, near misses earn credit: by rank in ordinal alpha, by distance in interval alpha.</source>
      <translation>Acuerdo más allá del azar entre cualquier número de personas. Desde 0.80 suele considerarse fiable, y desde 0.67, válido para conclusiones provisionales. En una escala, los valores cercanos puntúan: por rango en el alfa ordinal y por distancia en el de intervalo.</translation>
    </message>
    <message>
      <source>Agreement beyond chance between two people. On a scale it has linear weights.</source>
      <translation>Acuerdo más allá del azar entre dos personas. En una escala usa pesos lineales.</translation>
    </message>
    <message>
      <source>Like Cohen's, for any number of people. No weights.</source>
      <translation>Como el de Cohen, para cualquier número de personas. Sin pesos.</translation>
    </message>
    <message>
      <source>Like kappa, but it stays high for a rare yes, since a shared no counts in full.</source>
      <translation>Como kappa, pero sigue alto si el sí es raro, pues un no compartido cuenta por entero.</translation>
    </message>
    <message>
      <source>Pearson's r: whether two people's ratings rise together, even if one rates higher.</source>
      <translation>r de Pearson: si las valoraciones de dos personas suben juntas, aunque una puntúe más alto.</translation>
    </message>
    <message>
      <source>Where the figure would probably lie if these people judged very many such documents. It comes from leaving out one document at a time.</source>
      <translation>Dónde estaría probablemente la cifra si estas personas evaluaran muchísimos documentos así. Se obtiene excluyendo un documento cada vez.</translation>
    </message>
    <message>
      <source>Items that fewer than two people gave the label to, and repeated opinions that only this label could pair.</source>
      <translation>Elementos a los que menos de dos personas dieron la etiqueta, y opiniones repetidas que solo esta etiqueta podría emparejar.</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Término</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Términos</translation>
    </message>
    <message>
      <source>More shared documents for a width of {width}</source>
      <translation>Documentos compartidos adicionales para una amplitud de {width}</translation>
    </message>
    <message>
      <source>An estimate for documents like these: half the width takes four times as many.</source>
      <translation>Una estimación para documentos como estos: la mitad de amplitud exige cuatro veces más.</translation>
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
      <source>Computed by Opinion Annotator {release}.</source>
      <translation>Calculado con Opinion Annotator {release}.</translation>
    </message>
    <message>
      <source>Width now</source>
      <translation>Amplitud actual</translation>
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
      <source>For a methods section</source>
      <translation>Para la sección de métodos</translation>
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
      <source>Agreement is undefined: no sentence was judged in two of these layers.</source>
      <translation>El acuerdo no está definido: ninguna oración se evaluó en dos de estas capas.</translation>
    </message>
    <message>
      <source>Suggestions pull annotators towards the same answers. Unless it says otherwise, every figure here comes from judgements that were made without them.</source>
      <translation>Las sugerencias empujan a los anotadores hacia las mismas respuestas. Salvo que se indique otra cosa, todas estas cifras proceden de juicios emitidos sin ellas.</translation>
    </message>
    <message>
      <source>What was marked in the text</source>
      <translation>Lo marcado en el texto</translation>
    </message>
    <message>
      <source>Whole opinions</source>
      <translation>Opiniones completas</translation>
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
      <source>Kappa and alpha fall sharply when a choice is rare, and AC1 then stays high because leaving it off counts as agreement. Read them together.</source>
      <translation>Kappa y alfa caen mucho si una opción es rara, y AC1 sigue alto porque omitirla cuenta como acuerdo. Léalos juntos.</translation>
    </message>
    <message>
      <source>“Same answer” is the plain share of agreement; the others discount chance. Several choices count as the same only if all of them are.</source>
      <translation>«Misma respuesta» es la simple proporción de acuerdo; las demás descuentan el azar. Varias opciones solo cuentan como iguales si lo son todas.</translation>
    </message>
    <message>
      <source>{label}: confusion matrix</source>
      <translation>{label}: matriz de confusión</translation>
    </message>
    <message>
      <source>{label}: who chose each</source>
      <translation>{label}: quién eligió cada una</translation>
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
      <source>As in Schulz et al. (2010), two annotators' answers in a sentence are paired into slots. Exact: the same name. Same content: another wording, or overlapping boundaries. Different: both have something left over. Only one: the rest. Counts are summed over all pairs of annotators. A feature has a slot for each opinion on it, so these figures differ from the summary's, which count each span once.</source>
      <translation>Como en Schulz et al. (2010), las respuestas de dos anotadores en una oración se emparejan en fichas. Exacto: el mismo nombre. Mismo contenido: otra redacción o límites solapados. Distinto: a ambos les sobra algo. Solo uno: el resto. Los recuentos se suman sobre todas las parejas. Una característica tiene una ficha por cada opinión, así que estas cifras difieren de las del resumen, que cuentan cada tramo una vez.</translation>
    </message>
    <message>
      <source>Shares</source>
      <translation>Proporciones</translation>
    </message>
    <message>
      <source>Left out, because there were not two answers to compare: {count}.</source>
      <translation>Excluidos por no haber dos respuestas que comparar: {count}.</translation>
    </message>
    <message>
      <source>Share without “only one”</source>
      <translation>Proporción sin «solo uno»</translation>
    </message>
    <message>
      <source>F1 of slots, with the same name</source>
      <translation>F1 de fichas, con el mismo nombre</translation>
    </message>
    <message>
      <source>F1 of slots, also with same content or overlap</source>
      <translation>F1 de fichas, también con mismo contenido o solape</translation>
    </message>
    <message>
      <source>{label} by language</source>
      <translation>{label} por idioma</translation>
    </message>
    <message>
      <source>What all agree on</source>
      <translation>Acuerdo de todos</translation>
    </message>
    <message>
      <source>What most agree on</source>
      <translation>Acuerdo de la mayoría</translation>
    </message>
    <message>
      <source>Same answer</source>
      <translation>Misma respuesta</translation>
    </message>
    <message>
      <source>Interval alpha</source>
      <translation>Alfa de intervalo</translation>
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
      <source>{label}: exact F1</source>
      <translation>{label}: F1 exacto</translation>
    </message>
    <message>
      <source>{label}: token kappa (credits overlap)</source>
      <translation>{label}: kappa por token (valora el solape)</translation>
    </message>
    <message>
      <source>{label}: unitizing alpha (credits overlap)</source>
      <translation>{label}: alfa de segmentación (valora el solape)</translation>
    </message>
    <message>
      <source>{label}: same answer</source>
      <translation>{label}: misma respuesta</translation>
    </message>
    <message>
      <source>{label}: kappa</source>
      <translation>{label}: kappa</translation>
    </message>
    <message>
      <source>{label}: alpha</source>
      <translation>{label}: alfa</translation>
    </message>
    <message>
      <source>{label}: ordinal alpha</source>
      <translation>{label}: alfa ordinal</translation>
    </message>
    <message>
      <source>{label}: interval alpha</source>
      <translation>{label}: alfa de intervalo</translation>
    </message>
    <message>
      <source>{label}: correlation</source>
      <translation>{label}: correlación</translation>
    </message>
    <message>
      <source>{steps} apart</source>
      <translation>distancia {steps}</translation>
    </message>
    <message>
      <source>{label} (document)</source>
      <translation>{label} (documento)</translation>
    </message>
    <message>
      <source>{label} (sentence)</source>
      <translation>{label} (oración)</translation>
    </message>
    <message>
      <source>{label} (only high or low)</source>
      <translation>{label} (solo alto o bajo)</translation>
    </message>
    <message>
      <source>Triplet</source>
      <translation>Tripleta</translation>
    </message>
    <message>
      <source>Quad</source>
      <translation>Cuádrupla</translation>
    </message>
    <message>
      <source>Whole opinion</source>
      <translation>Opinión completa</translation>
    </message>
    <message>
      <source>The bigger lexicon joins the built-in, imported and edited words with all marked ones. The smaller takes a marked opinion word only if enough annotators agree on it.</source>
      <translation>El léxico mayor une las palabras integradas, importadas y editadas con todas las marcadas. El menor solo toma una palabra de opinión marcada si coinciden suficientes anotadores.</translation>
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
      <source>the file name must end in {0}</source>
      <translation>el nombre del archivo debe terminar en {0}</translation>
    </message>
    <message>
      <source>{label}, also in other words or overlapping</source>
      <translation>{label}, también con otras palabras o solape</translation>
    </message>
    <message>
      <source>{label}, with credit for near ratings</source>
      <translation>{label}, contando valores cercanos</translation>
    </message>
    <message>
      <source>All holders of a sentence, also overlapping</source>
      <translation>Todos los emisores de una oración, también con solape</translation>
    </message>
    <message>
      <source>Sentiment graph, with credit for overlap</source>
      <translation>Grafo de sentimiento, valorando el solape</translation>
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
      <source>Side by side</source>
      <translation>Lado a lado</translation>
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
      <source>Sentences with errors</source>
      <translation>Oraciones con errores</translation>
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
      <source>The systems answered different sentences, so trust only the differences.</source>
      <translation>Los sistemas respondieron a oraciones distintas; fíese solo de las diferencias.</translation>
    </message>
    <message>
      <source>Difference in F</source>
      <translation>Diferencia en F</translation>
    </message>
    <message>
      <source>“{first}” minus “{second}”, against “{gold}”</source>
      <translation>«{first}» menos «{second}», frente a «{gold}»</translation>
    </message>
    <message>
      <source>“{name}” is one of the votes in the gold, which raises its scores.</source>
      <translation>«{name}» es uno de los votos de la referencia, lo que eleva sus puntuaciones.</translation>
    </message>
    <message>
      <source>Sentences that people judged and “{gold}” has not decided yet: {count}. It may hold only the easy ones, which raises every score.</source>
      <translation>Oraciones evaluadas que «{gold}» aún no ha decidido: {count}. Puede contener solo las fáciles, lo que eleva todas las puntuaciones.</translation>
    </message>
    <message>
      <source>Gold sentences judged with suggestions on screen: {count}. These favour an analyzer.</source>
      <translation>Oraciones de referencia evaluadas con sugerencias a la vista: {count}. Favorecen a un analizador.</translation>
    </message>
    <message>
      <source>Precision is the share of the answers that are right, and recall the share of the gold that was found. F balances the two; its brackets hold a 95% interval.</source>
      <translation>La precisión es la proporción de respuestas correctas, y la cobertura, la parte de la referencia que se halló. F equilibra ambas; entre corchetes, un intervalo del 95 %.</translation>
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
      <source>Labels missing from the gold for lack of agreement: {count}.</source>
      <translation>Etiquetas ausentes de la referencia por falta de acuerdo: {count}.</translation>
    </message>
    <message>
      <source>“{scored}” against “{gold}”</source>
      <translation>«{scored}» frente a «{gold}»</translation>
    </message>
    <message>
      <source>always “{answer}”</source>
      <translation>siempre «{answer}»</translation>
    </message>
    <message>
      <source>F of each system against each standard</source>
      <translation>F de cada sistema frente a cada referencia</translation>
    </message>
    <message>
      <source>Differences are on the sentences that both answered. p is the larger of two paired tests by document: a t-test, and {shuffles} swaps of the two systems' answers. It is not corrected for the number of tests.</source>
      <translation>Las diferencias son sobre las oraciones que ambos respondieron. p es el mayor de dos pruebas pareadas por documento: una prueba t y {shuffles} permutaciones de las respuestas de ambos sistemas. No está corregido por el número de pruebas.</translation>
    </message>
    <message>
      <source>An absent feature (∅) counts only beside an expression or a category.</source>
      <translation>Una característica ausente (∅) solo cuenta junto a una expresión o una categoría.</translation>
    </message>
    <message>
      <source>Where every voter judged a sentence, its labels without the votes count as absent.</source>
      <translation>Si todos los votantes evaluaron una oración, sus etiquetas sin votos suficientes cuentan como ausentes.</translation>
    </message>
    <message>
      <source>“{name}” is better.</source>
      <translation>«{name}» es mejor.</translation>
    </message>
    <message>
      <source>It could be chance.</source>
      <translation>Podría ser azar.</translation>
    </message>
    <message>
      <source>Cross-validated over documents in {folds} folds, learning from {layers}.</source>
      <translation>Validación cruzada por documentos en {folds} particiones, aprendiendo de {layers}.</translation>
    </message>
    <message>
      <source>Document “{0}”: {1}.</source>
      <translation>Documento «{0}»: {1}.</translation>
    </message>
    <message>
      <source>The layer “{0}” is of the kind “{1}” here, not “{2}”.</source>
      <translation>La capa «{0}» es aquí de tipo «{1}», no «{2}».</translation>
    </message>
    <message>
      <source>the project is no longer here; was it moved or renamed?</source>
      <translation>el proyecto ya no está aquí; ¿se movió o cambió de nombre?</translation>
    </message>
    <message>
      <source>this is a device or a pipe, not a file; choose another</source>
      <translation>esto es un dispositivo o una tubería, no un archivo; elija otro</translation>
    </message>
    <message>
      <source>this file was imported, and is not written over; choose another</source>
      <translation>este archivo se importó y no se sobrescribe; elija otro</translation>
    </message>
    <message>
      <source>this place is part of a project; choose another</source>
      <translation>este lugar forma parte de un proyecto; elija otro</translation>
    </message>
    <message>
      <source>not a project: there is no {0} in it</source>
      <translation>no es un proyecto: no contiene {0}</translation>
    </message>
    <message>
      <source>The scheme cannot be used: {0}.</source>
      <translation>No se puede usar el esquema: {0}.</translation>
    </message>
    <message>
      <source>{0}
If it is still being synced, wait. Otherwise repair this file, or move it out of the project to go on without it.</source>
      <translation>{0}
Si aún se está sincronizando, espere. Si no, repare este archivo o sáquelo del proyecto para seguir sin él.</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash, so nothing more can be saved in it. The project's lead can restore it.</source>
      <translation>La capa «{0}» está en la papelera, así que no se puede guardar nada más en ella. Quien coordina puede restaurarla.</translation>
    </message>
    <message>
      <source>This cannot be saved: {0}.</source>
      <translation>Esto no se puede guardar: {0}.</translation>
    </message>
    <message>
      <source>Only the lead can do this, and this project names none. If it is yours, say so under “Annotate as” or with `annotator people lead`.</source>
      <translation>Solo puede hacerlo quien coordina, y en este proyecto no figura nadie. Si es suyo, indíquelo en «Anotar como» o con `annotator people lead`.</translation>
    </message>
    <message>
      <source>Only the project's lead, “{0}”, can do this. If that is you, choose the name under “Annotate as” or with `annotator people be`.</source>
      <translation>Solo puede hacerlo quien coordina el proyecto, «{0}». Si es usted, elija el nombre en «Anotar como» o con `annotator people be`.</translation>
    </message>
    <message>
      <source>The {0} setting “{1}” (version {2}) is damaged: {3}</source>
      <translation>El ajuste «{1}» ({0}, versión {2}) está dañado: {3}</translation>
    </message>
    <message>
      <source>a value in &lt;{0}&gt; cannot be read: {1}</source>
      <translation>no se puede leer un valor de &lt;{0}&gt;: {1}</translation>
    </message>
    <message>
      <source>it has format version {0}; update Opinion Annotator to open it</source>
      <translation>tiene la versión de formato {0}; actualice Opinion Annotator para abrirlo</translation>
    </message>
    <message>
      <source>expected &lt;{0}&gt;, found &lt;{1}&gt;</source>
      <translation>se esperaba &lt;{0}&gt; y se halló &lt;{1}&gt;</translation>
    </message>
    <message>
      <source>not well-formed XML: {0}</source>
      <translation>XML mal formado: {0}</translation>
    </message>
    <message>
      <source>Unknown scheme “{0}”. Choose {1} or a scheme's XML file.</source>
      <translation>Esquema desconocido: «{0}». Elija {1} o el archivo XML de un esquema.</translation>
    </message>
    <message>
      <source>the scheme asks for nothing; give it a &lt;part&gt; or a &lt;field&gt;</source>
      <translation>el esquema no pide nada; añádale un &lt;part&gt; o un &lt;field&gt;</translation>
    </message>
    <message>
      <source>the scheme cannot be read: {0}</source>
      <translation>no se puede leer el esquema: {0}</translation>
    </message>
    <message>
      <source>Valence and arousal</source>
      <translation>Valencia y activación</translation>
    </message>
    <message>
      <source>What the opinion is about: the aspect, or target.</source>
      <translation>De qué trata la opinión: el aspecto u objeto.</translation>
    </message>
    <message>
      <source>The words that carry the opinion.</source>
      <translation>Las palabras que transmiten la opinión.</translation>
    </message>
    <message>
      <source>The kind of thing that is judged, whatever the text calls it.</source>
      <translation>La clase de cosa que se valora, la llame como la llame el texto.</translation>
    </message>
    <message>
      <source>From very negative (1) through neutral (5) to very positive (9).</source>
      <translation>De muy negativa (1) a muy positiva (9), pasando por neutra (5).</translation>
    </message>
    <message>
      <source>From very calm (1) to very excited (9), whichever way it leans.</source>
      <translation>De muy calmada (1) a muy exaltada (9), sea cual sea su signo.</translation>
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
      <translation># Anotación de opiniones

Lea cada oración en su contexto y dé una ficha propia a cada opinión. Una oración que solo expone hechos no tiene opiniones.

## Característica {if feature}

Marque las palabras mínimas que nombren lo valorado, sin artículos ni palabras de opinión: *sopa de pescado*, no *la deliciosa sopa de pescado*. Si se valoran dos cosas a la vez, cada una lleva su ficha. Si la oración no nombra lo valorado («No volvería»), la opinión no tiene característica.

## Expresión {if expression}

Marque las palabras que transmiten la opinión, con las que la inviertan o refuercen: *nada fresco*, *demasiado salada*. Si dos expresiones valoran una misma cosa, cada una lleva su ficha. Si solo los hechos transmiten la opinión («Esperamos una hora la cuenta»), no tiene expresión.

## Categoría {if category}

Elija lo que se valora, no lo que se nombra: «El vino era carísimo» trata de los precios. Una opinión que no nombra nada también tiene categoría.

## Valencia {if valence}

Evalúe el agrado de quien escribe. «Incomible» está cerca de 1; «aceptable», de 5, y «lo mejor que he probado», de 9.

## Activación {if arousal}

Evalúe la agitación de quien escribe, sea por agrado o no. «Tranquilo y relajante» y «algo soso» son bajas. «¡¡Increíble!!» y «¡Un escándalo!» son altas.

## En caso de duda

Dé su mejor respuesta, marque la oración como dudosa y explique el motivo en la nota.
</translation>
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
      <source>Opinionated</source>
      <translation>Con opinión</translation>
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
      <source>Relevant</source>
      <translation>Relevante</translation>
    </message>
    <message>
      <source>The sentence is about the document's topic.</source>
      <translation>La oración trata del tema del documento.</translation>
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
      <translation># Anotación de noticias

Lea primero el título y la descripción del tema. Después, responda a estas preguntas en cada oración.

## ¿Contiene una opinión? {if opinionated}

Una oración contiene una opinión si expresa o refiere el juicio, el deseo, la creencia o el sentimiento de alguien.
«El plan es temerario, dijo el sindicato» contiene una opinión. «La votación es el viernes», no.

## ¿Es relevante? {if relevant}

Una oración es relevante si dice algo sobre el tema, contenga o no una opinión.

## ¿Cuál es su polaridad? {if polarity}

Solo las oraciones con opinión tienen polaridad. {if opinionated}

- En una oración **relevante**, evalúe la polaridad **hacia el tema**. Si el tema es una nueva presa,
  «Paralizar la presa sería un desastre» es positiva, aunque sus palabras sean negativas. {if relevant}
- En una oración **no relevante**, evalúe la actitud de la propia opinión. {if relevant}
- Elija neutra si la opinión no toma partido o apoya por igual a ambas partes. {if polarity=neutral}

## ¿Quién sostiene la opinión? {if holder}

Indique todos los emisores. Hay tres casos.

| Caso | Qué hacer | Ejemplo |
|---|---|---|
| Nombrado aquí | Marque el nombre con su cargo. | *La ministra de Transporte* celebró el plan. |
| Nombrado antes | Marque la mención anterior en el texto completo o escriba el nombre. | Ella dijo que ya era hora. |
| Implícito | Escriba un nombre, como «autor». | Esto no puede seguir así. |

## ¿Qué palabras la transmiten? {if words}

- *éxito* es una palabra positiva. {if words=POS}
- *temerario* es una palabra negativa. {if words=NEG}
- *creer* es una palabra neutra: señala una opinión y no tiene polaridad. {if words=NEU}
- *dijo* es una palabra de cita. {if words=PSV}
- *no* es una negación: invierte la palabra siguiente. {if words=NEGATION}

Marque cada palabra según su propia polaridad, sea cual sea la de la oración.

## En caso de duda

Dé su mejor respuesta, marque la oración como dudosa y explique el motivo en la nota.
</translation>
    </message>
    <message>
      <source>Which way the opinion leans.</source>
      <translation>Hacia dónde se inclina la opinión.</translation>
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
      <translation># Anotación de opiniones

Lea cada oración en su contexto y dé una ficha propia a cada opinión. Una oración que solo expone hechos no tiene opiniones.

## Característica {if feature}

Marque las palabras mínimas que nombren lo valorado, sin artículos ni palabras de opinión: *sopa de pescado*, no *la deliciosa sopa de pescado*. Si se valoran dos cosas a la vez, cada una lleva su ficha. Si la oración no nombra lo valorado («No volvería»), la opinión no tiene característica.

## Expresión {if expression}

Marque las palabras que transmiten la opinión, con las que la inviertan o refuercen: *nada fresco*, *demasiado salada*. Si dos expresiones valoran una misma cosa, cada una lleva su ficha. Si solo los hechos transmiten la opinión («Esperamos una hora la cuenta»), no tiene expresión.

## Categoría {if category}

Elija lo que se valora, no lo que se nombra: «El vino era carísimo» trata de los precios. Una opinión que no nombra nada también tiene categoría.

## Polaridad {if polarity}

Evalúe lo que se quiere decir: «no está mal» es positivo, y la ironía lleva la polaridad que se da a entender.

La neutra es para una opinión tibia («El arroz estaba normal»), no para una oración sin opinión. {if polarity=neutral}

## En caso de duda

Dé su mejor respuesta, marque la oración como dudosa y explique el motivo en la nota.
</translation>
    </message>
    <message>
      <source>Flags</source>
      <translation>Indicadores</translation>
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
      <translation># Anotación de reseñas de productos

Lea cada oración en su contexto. Dé una ficha propia a cada característica del producto de la que hable.

## Tres respuestas distintas

| Respuesta | Cuándo | Ejemplo |
|---|---|---|
| Sin evaluar | Todavía no ha decidido. | |
| Sin características | La oración no nombra ni implica ninguna característica. | Hice el pedido el lunes. |
| Característica sin opinión (indicador l) | Se nombra una característica, pero no se valora. | La caja trae una *correa* y un *cargador*. | {if flags=l}

## Característica {if feature}

Una característica es el propio producto, una de sus partes o una de sus propiedades. Marque las palabras mínimas
que la nombren, sin artículo inicial ni palabras de opinión: *duración de la batería*, no *la escasa duración de la batería*.
Si la oración no nombra la característica, escriba su nombre en el idioma de la reseña. Reutilice sus nombres
anteriores cuando encajen.

## Polaridad {if polarity}

Evalúe lo que se quiere decir: «no está mal» es positivo, y la ironía lleva la polaridad que se da a entender. Si una
oración elogia y critica a la vez una característica, dele dos fichas.

## Intensidad {if strength}

| Intensidad | Significado | Ejemplo |
|---|---|---|
| 0 | sin inclinación; habitual con la neutra | La *pantalla* es normal. | {if strength=0}
| 1 | leve | La *pantalla* es aceptable. | {if strength=1}
| 2 | clara | La *pantalla* es buena. | {if strength=2}
| 3 | muy fuerte | ¡La *pantalla* es espectacular! | {if strength=3}

## Ejemplos de indicadores {if flags}

- i: Cabe en cualquier bolsillo. (*tamaño*) {if flags=i}
- u: No podría estar más contenta. (*cámara*) {if flags=u}
- p: Solo la cargo una vez por semana. (*batería*) {if flags=p}
- s: Compre también una *tarjeta* más grande. {if flags=s}
- cc: El *zoom* supera al de cualquier rival. {if flags=cc}
- cs: El *agarre* es peor que en el modelo del año pasado. {if flags=cs}
- d: La *tapa* se soltó a los dos días. {if flags=d}
- l: Tiene un *puerto USB*. {if flags=l}

## Palabras de opinión {if words}

Marcar las palabras que transmiten una opinión es opcional. Pasan al léxico del proyecto. Marque cada palabra según su propia polaridad.

Marque la negación por separado: en «no es bueno», *no* es una negación y *bueno* es positiva. {if words=NEGATION}

## En caso de duda

Dé su mejor respuesta, marque la oración como dudosa y explique el motivo en la nota.
</translation>
    </message>
    <message>
      <source>Structured sentiment</source>
      <translation>Sentimiento estructurado</translation>
    </message>
    <message>
      <source>Whose opinion it is, if the text names them.</source>
      <translation>De quién es la opinión, si el texto lo nombra.</translation>
    </message>
    <message>
      <source>Intensity</source>
      <translation>Intensidad</translation>
    </message>
    <message>
      <source>How strongly the opinion is put.</source>
      <translation>Con qué fuerza se expresa la opinión.</translation>
    </message>
    <message>
      <source>weak</source>
      <translation>débil</translation>
    </message>
    <message>
      <source>standard</source>
      <translation>normal</translation>
    </message>
    <message>
      <source>strong</source>
      <translation>fuerte</translation>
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
      <translation># Anotación de opiniones

Lea cada oración en su contexto y dé una ficha propia a cada opinión. Una oración que solo expone hechos no tiene opiniones.

## Expresión {if expression}

Empiece por las palabras que transmiten la opinión, con las que la inviertan o refuercen: *nada fresco*, *nunca recomendaría*. Pueden tener un hueco. Si un hecho transmite la opinión, marque las palabras que lo exponen.

## Característica {if feature}

Marque las palabras mínimas que nombren lo valorado. Si la oración no lo nombra, la opinión no tiene característica.

## Emisor {if holder}

Marque las palabras que nombran de quién es la opinión, aunque sea un pronombre: «*Mi hermana* adoró la piscina», «*Yo* lo odié». Si la oración no nombra a nadie, omita el emisor: la opinión es entonces de quien escribe.

## Polaridad {if polarity}

Evalúe lo que se quiere decir: «no está mal» es positivo, y la ironía lleva la polaridad que se da a entender.

La neutra es para una opinión tibia («El arroz estaba normal»), no para una oración sin opinión. {if polarity=neutral}

## Intensidad {if strength}

- «No está mal» es débil. {if strength=1}
- «Bueno» es normal. {if strength=2}
- «Absolutamente maravilloso» es fuerte. {if strength=3}

## En caso de duda

Dé su mejor respuesta, marque la oración como dudosa y explique el motivo en la nota.
</translation>
    </message>
    <message>
      <source>Triplets</source>
      <translation>Tripletas</translation>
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
      <translation># Anotación de opiniones

Lea cada oración en su contexto y dé una ficha propia a cada opinión. Una oración que solo expone hechos no tiene opiniones.

## Característica {if feature}

Marque las palabras mínimas que nombren lo valorado, sin artículos ni palabras de opinión: *sopa de pescado*, no *la deliciosa sopa de pescado*. Si se valoran dos cosas a la vez, cada una lleva su ficha. Si la oración no nombra lo valorado («No volvería»), la opinión no tiene característica.

## Expresión {if expression}

Marque las palabras que transmiten la opinión, con las que la inviertan o refuercen: *nada fresco*, *demasiado salada*. Si dos expresiones valoran una misma cosa, cada una lleva su ficha. Si solo los hechos transmiten la opinión («Esperamos una hora la cuenta»), no tiene expresión.

## Polaridad {if polarity}

Evalúe lo que se quiere decir: «no está mal» es positivo, y la ironía lleva la polaridad que se da a entender.

La neutra es para una opinión tibia («El arroz estaba normal»), no para una oración sin opinión. {if polarity=neutral}

## En caso de duda

Dé su mejor respuesta, marque la oración como dudosa y explique el motivo en la nota.
</translation>
    </message>
  </context>
</TS>
