<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<!-- Model-translated; not checked by a native speaker. -->
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>annotator</name>
    <message>
      <source>The saved model is damaged: {0}.</source>
      <translation>已儲存的模型已損毀：{0}。</translation>
    </message>
    <message>
      <source>The answer was cut off.</source>
      <translation>回答遭到截斷。</translation>
    </message>
    <message>
      <source>The answer is not in the form that was asked for.</source>
      <translation>回答不符合要求的格式。</translation>
    </message>
    <message>
      <source>The answers so far are kept, and the next run goes on from there.</source>
      <translation>已有的回答會保留，下次執行將從此處繼續。</translation>
    </message>
    <message>
      <source>A language model judges sentences, and this scheme asks for none.</source>
      <translation>語言模型用於判斷句子，而此標註架構不要求判斷句子。</translation>
    </message>
    <message>
      <source>The language model gave no usable answer. {0}</source>
      <translation>語言模型沒有給出可用的回答。{0}</translation>
    </message>
    <message>
      <source>The server at {0} failed with status {1}: “{2}”</source>
      <translation>伺服器 {0} 發生錯誤，狀態碼為 {1}：「{2}」</translation>
    </message>
    <message>
      <source>The server at {0} did not answer in time.</source>
      <translation>伺服器 {0} 回應逾時。</translation>
    </message>
    <message>
      <source>No server answers at {0}, or its certificate is not valid.</source>
      <translation>{0} 沒有伺服器回應，或其憑證無效。</translation>
    </message>
    <message>
      <source>You have not agreed to {0}.</source>
      <translation>您尚未同意使用 {0}。</translation>
    </message>
    <message>
      <source>What answers at {0} is not a language model's server.</source>
      <translation>在 {0} 回應的不是語言模型伺服器。</translation>
    </message>
    <message>
      <source>The server at {0} does not accept the key for “{1}”.</source>
      <translation>伺服器 {0} 不接受用於「{1}」的金鑰。</translation>
    </message>
    <message>
      <source>The server at {0} wants a key. Give one on the Analyzers page, or with “annotator llm connect”.</source>
      <translation>伺服器 {0} 需要金鑰。請在「分析器」頁面填寫，或使用「annotator llm connect」。</translation>
    </message>
    <message>
      <source>There is no model “{0}” at {1}: “{2}”</source>
      <translation>{1} 上沒有模型「{0}」：「{2}」</translation>
    </message>
    <message>
      <source>The rate limit or the credit at {0} is used up: “{1}”</source>
      <translation>{0} 的請求限額或餘額已用盡：「{1}」</translation>
    </message>
    <message>
      <source>{0} redirects to another address, which is not followed.</source>
      <translation>{0} 重新導向至另一個位址，程式不會跟隨。</translation>
    </message>
    <message>
      <source>This is not a server's address. Write it like http://localhost:11434/v1.</source>
      <translation>這不是伺服器位址。請依 http://localhost:11434/v1 的形式填寫。</translation>
    </message>
    <message>
      <source>You have not agreed to an address for the language model “{0}”. Give one on the Analyzers page, or with the option --url.</source>
      <translation>您尚未同意語言模型「{0}」使用任何位址。請在「分析器」頁面填寫，或使用 --url 選項。</translation>
    </message>
    <message>
      <source>Name the language model, as in llm:gemma3.</source>
      <translation>請指定語言模型，例如 llm:gemma3。</translation>
    </message>
    <message>
      <source>Your settings cannot be saved, so the address cannot be agreed to.</source>
      <translation>無法儲存您的設定，因此無法同意使用該位址。</translation>
    </message>
    <message>
      <source>The key holds characters that no key has. Copy it again.</source>
      <translation>金鑰含有不應出現的字元。請重新複製。</translation>
    </message>
    <message>
      <source>An address may hold no password and no “?”. Give the key separately.</source>
      <translation>位址不能包含密碼或「?」。請另外填寫金鑰。</translation>
    </message>
    <message>
      <source>The system's keyring is missing or locked. Unlock it, or put the key in the variable OPENAI_API_KEY and its address in OPENAI_BASE_URL.</source>
      <translation>系統鑰匙圈不存在或已鎖定。請解鎖，或將金鑰寫入變數 OPENAI_API_KEY，並將其位址寫入 OPENAI_BASE_URL。</translation>
    </message>
    <message>
      <source>this encoder cannot be used: {0}</source>
      <translation>無法使用此編碼器：{0}</translation>
    </message>
    <message>
      <source>“{0}” is already being downloaded by another program.</source>
      <translation>另一個程式已在下載「{0}」。</translation>
    </message>
    <message>
      <source>“{0}” is no folder, and cannot be downloaded: {1}</source>
      <translation>「{0}」不是資料夾，也無法下載：{1}</translation>
    </message>
    <message>
      <source>The encoder “{0}” is not on this computer. Download it on the Analyzers page, or with the option --download.</source>
      <translation>本機沒有編碼器「{0}」。請在「分析器」頁面下載，或使用 --download 選項。</translation>
    </message>
    <message>
      <source>There is no analyzer “{0}”. Choose one of: {1}.</source>
      <translation>沒有分析器「{0}」。可選：{1}。</translation>
    </message>
    <message>
      <source>The neural analyzer needs PyTorch and transformers, which are not installed and cannot be added to a downloaded build. Install the program from its source: in that folder, run pip install ".[neural]". One computer is enough, since its suggestions reach the others as a machine layer.</source>
      <translation>神經網路分析器需要 PyTorch 和 transformers，兩者尚未安裝，也無法加入下載的封裝版本。請從原始碼安裝本程式：在原始碼資料夾中執行 pip install ".[neural]"。只需一台電腦即可，其建議會以機器標註層的形式傳給其他人。</translation>
    </message>
    <message>
      <source>“{0}” learns nothing. Name the layer “{1}” itself here.</source>
      <translation>「{0}」不會學習。請在此直接指定標註層「{1}」。</translation>
    </message>
    <message>
      <source>“{0}” lacks config.json or tokenizer.json.</source>
      <translation>「{0}」缺少 config.json 或 tokenizer.json。</translation>
    </message>
    <message>
      <source>“{0}” is for news. In this scheme, choose auto, lexicon or neural.</source>
      <translation>「{0}」用於新聞。在此標註架構中，請選擇 auto、lexicon 或 neural。</translation>
    </message>
    <message>
      <source>“{0}” is not understood. Write SUBTASK=baseline or SUBTASK=alternative, where SUBTASK is one of: {1}.</source>
      <translation>無法理解「{0}」。請寫成 SUBTASK=baseline 或 SUBTASK=alternative，其中 SUBTASK 可為：{1}。</translation>
    </message>
    <message>
      <source>The analyzer “{0}” cannot be loaded: {1}</source>
      <translation>無法載入分析器「{0}」：{1}</translation>
    </message>
    <message>
      <source>The analyzer “{0}” has no model to save. Choose auto or neural.</source>
      <translation>分析器「{0}」沒有可儲存的模型。請選擇 auto 或 neural。</translation>
    </message>
    <message>
      <source>its manifest is larger than the limit</source>
      <translation>其清單大小超過上限</translation>
    </message>
    <message>
      <source>this model needs a newer version of Opinion Annotator</source>
      <translation>此模型需要更新版本的 Opinion Annotator</translation>
    </message>
    <message>
      <source>not a saved model, or a damaged one ({0})</source>
      <translation>不是已儲存的模型，或已損毀（{0}）</translation>
    </message>
    <message>
      <source>There is no method “{0}”. Choose baseline or alternative.</source>
      <translation>沒有方法「{0}」。請選擇 baseline 或 alternative。</translation>
    </message>
    <message>
      <source>{0} MB for a file of its size</source>
      <translation>{0} MB（對於這種大小的檔案）</translation>
    </message>
    <message>
      <source>two of its files would both be unpacked as “{0}”; rename one</source>
      <translation>其中兩個檔案都會解壓縮為「{0}」；請重新命名其中一個</translation>
    </message>
    <message>
      <source>it has more than the limit of {0} parts</source>
      <translation>所含內容超過 {0} 項的上限</translation>
    </message>
    <message>
      <source>it is damaged, or compressed by an unknown method</source>
      <translation>檔案已損毀，或壓縮方式未知</translation>
    </message>
    <message>
      <source>unpacked, it is larger than the limit of {0}</source>
      <translation>解壓縮後超過 {0} 的上限</translation>
    </message>
    <message>
      <source>another program, such as Excel, has it open (close it there), or it is read-only</source>
      <translation>檔案已在 Excel 等其他程式中開啟（請在該程式中關閉），或為唯讀</translation>
    </message>
    <message>
      <source>line {number}</source>
      <translation>第 {number} 行</translation>
    </message>
    <message>
      <source>The window cannot open: {0}</source>
      <translation>無法開啟視窗：{0}</translation>
    </message>
    <message>
      <source>Windows does not allow this name; choose another</source>
      <translation>Windows 不允許使用此名稱；請另選一個</translation>
    </message>
    <message>
      <source>the file is larger than the limit of {0} MB</source>
      <translation>檔案超過 {0} MB 的上限</translation>
    </message>
    <message>
      <source>read as {0}; if its letters look wrong, name its encoding</source>
      <translation>已依 {0} 讀取；如有亂碼，請指定編碼</translation>
    </message>
    <message>
      <source>left out for having no text: {0}</source>
      <translation>因沒有文本而略過：{0}</translation>
    </message>
    <message>
      <source>left out, since they were not understood: {0}</source>
      <translation>因無法理解而略過：{0}</translation>
    </message>
    <message>
      <source>left out these elements and attributes: {0}</source>
      <translation>已略過這些元素和屬性：{0}</translation>
    </message>
    <message>
      <source>kept as metadata, and not read as labels: {0}</source>
      <translation>保留為詮釋資料，未作為標籤讀取：{0}</translation>
    </message>
    <message>
      <source>“{0}” is derived here, so the layer is called “{1} (imported)”</source>
      <translation>「{0}」由本程式推算，因此該標註層命名為「{1} (imported)」</translation>
    </message>
    <message>
      <source>repeats of a record above, imported once: {0}</source>
      <translation>與前面的紀錄重複，只匯入一次：{0}</translation>
    </message>
    <message>
      <source>other files label the same texts, so its layer is called “{0}”</source>
      <translation>其他檔案也標註了相同文本，因此其標註層命名為「{0}」</translation>
    </message>
    <message>
      <source>not {0}: {1}</source>
      <translation>不是 {0}：{1}</translation>
    </message>
    <message>
      <source>the text is longer than the limit of {0} characters</source>
      <translation>文本超過 {0} 個字元的上限</translation>
    </message>
    <message>
      <source>it differs from its text's first record in {0}; both are kept</source>
      <translation>與該文本的第一筆紀錄在 {0} 上不同；兩者均保留</translation>
    </message>
    <message>
      <source>there is another topic “{0}” before this</source>
      <translation>前面已有另一個主題「{0}」</translation>
    </message>
    <message>
      <source>expected a quad like “1,2 FOOD#QUALITY 2 5,6”, not “{0}”</source>
      <translation>應為形如「1,2 FOOD#QUALITY 2 5,6」的四元組，而不是「{0}」</translation>
    </message>
    <message>
      <source>the sentence has no tokens {0}, so the {1} is left out</source>
      <translation>句中沒有詞元 {0}，因此略過 {1}</translation>
    </message>
    <message>
      <source>the second of three strings is in the text, and was read as the expression</source>
      <translation>三個字串中的第二個出現在文本中，已作為意見表達讀取</translation>
    </message>
    <message>
      <source>expected a sentence, “####” and a list like [([0], [2, 3], 'POS')]</source>
      <translation>應為一個句子、「####」和形如 [([0], [2, 3], 'POS')] 的清單</translation>
    </message>
    <message>
      <source>the sentence has no token {0}, so that is left out of the span</source>
      <translation>句中沒有詞元 {0}，因此未計入片段</translation>
    </message>
    <message>
      <source>“{0}” is not two numbers from 1 to 9, such as 6.75#5.50</source>
      <translation>「{0}」不是兩個 1 到 9 之間的數字（如 6.75#5.50）</translation>
    </message>
    <message>
      <source>the labels are longer than the limit of {0} characters</source>
      <translation>標籤超過 {0} 個字元的上限</translation>
    </message>
    <message>
      <source>a further “##” on the line was taken to begin another sentence</source>
      <translation>同一行中的另一個「##」被視為新句子的開頭</translation>
    </message>
    <message>
      <source>the labels stood after “##”</source>
      <translation>標籤位於「##」之後</translation>
    </message>
    <message>
      <source>read the labels “{0}” as {1}</source>
      <translation>已將標籤「{0}」讀作 {1}</translation>
    </message>
    <message>
      <source>replaced a character reference, such as “&amp;#38;”, by its character</source>
      <translation>已將字元參照（如「&amp;#38;」）取代為對應字元</translation>
    </message>
    <message>
      <source>the labels have no sentence; “…” stands in for it</source>
      <translation>標籤沒有對應的句子，以「…」代替</translation>
    </message>
    <message>
      <source>the labels have no sentence, and went to the one before</source>
      <translation>標籤沒有對應的句子，已歸入上一句</translation>
    </message>
    <message>
      <source>read “{0}[t]” as “[t]”</source>
      <translation>已將「{0}[t]」讀作「[t]」</translation>
    </message>
    <message>
      <source>“{0}” is not in its sentence and has no span</source>
      <translation>「{0}」不在句中，沒有對應片段</translation>
    </message>
    <message>
      <source>left out as a comment, since it begins with “*”</source>
      <translation>以「*」開頭，視為註解而略過</translation>
    </message>
    <message>
      <source>no [t] comes before this line; a review was begun here</source>
      <translation>此行之前沒有 [t]；已從這裡開始一篇評論</translation>
    </message>
    <message>
      <source>“{0}” is not in its sentence, and is kept without a span</source>
      <translation>「{0}」不在句中，已保留但沒有對應片段</translation>
    </message>
    <message>
      <source>opinions on whole reviews are kept in the metadata, as “opinions”</source>
      <translation>針對整篇評論的意見保留在詮釋資料的「opinions」中</translation>
    </message>
    <message>
      <source>the &lt;{0}&gt; has no &lt;text&gt;</source>
      <translation>&lt;{0}&gt; 中沒有 &lt;text&gt;</translation>
    </message>
    <message>
      <source>left out the opinions of an empty text</source>
      <translation>已略過空文本的意見</translation>
    </message>
    <message>
      <source>“conflict” became a positive and a negative opinion</source>
      <translation>「conflict」已轉為一個正面意見和一個負面意見</translation>
    </message>
    <message>
      <source>{0} is for opinions on features, and this project's scheme has none. Choose jsonl, csv, xlsx, sqlite, brat or conll.</source>
      <translation>{0} 用於針對特徵的意見，而本專案的標註架構沒有此類意見。請選擇 jsonl、csv、xlsx、sqlite、brat 或 conll。</translation>
    </message>
    <message>
      <source>left out what else opinions have: {0}</source>
      <translation>已略過意見的其他內容：{0}</translation>
    </message>
    <message>
      <source>an opinion has not as many offsets as texts</source>
      <translation>某個意見的位置數與文本數不符</translation>
    </message>
    <message>
      <source>Unknown encoding “{0}”. Try {1}.</source>
      <translation>未知編碼「{0}」。請嘗試 {1}。</translation>
    </message>
    <message>
      <source>this is not {0} text; name its encoding</source>
      <translation>這不是 {0} 文本；請指定編碼</translation>
    </message>
    <message>
      <source>values are nested deeper than the limit of {0}</source>
      <translation>值的巢狀結構超過 {0} 層的上限</translation>
    </message>
    <message>
      <source>the list is never closed; is the file cut off?</source>
      <translation>清單沒有結束；檔案是否不完整？</translation>
    </message>
    <message>
      <source>expected a JSON object, in { and }</source>
      <translation>應為 JSON 物件，以 { 和 } 括起</translation>
    </message>
    <message>
      <source>not valid JSON: {0}</source>
      <translation>不是有效的 JSON：{0}</translation>
    </message>
    <message>
      <source>a number has too many digits</source>
      <translation>某個數字的位數過多</translation>
    </message>
    <message>
      <source>read -1, 0 and 1 as negative, neutral and positive</source>
      <translation>已將 -1、0、1 讀作負面、中性、正面</translation>
    </message>
    <message>
      <source>Give a name such as French, or a tag such as fr or zh-Hant.</source>
      <translation>請輸入名稱（如 French）或代碼（如 fr、zh-Hant）。</translation>
    </message>
    <message>
      <source>the metadata is over the limit of {0} characters</source>
      <translation>詮釋資料超過 {0} 個字元的上限</translation>
    </message>
    <message>
      <source>“{0}” is no language. {1}</source>
      <translation>「{0}」不是語言。{1}</translation>
    </message>
    <message>
      <source>texts whose language is undetermined (und): {0}</source>
      <translation>語言未確定（und）的文本：{0}</translation>
    </message>
    <message>
      <source>left out, since it describes the other files</source>
      <translation>這是其他檔案的說明，已略過</translation>
    </message>
    <message>
      <source>left out, since its extension is not one that can be imported</source>
      <translation>不支援匯入此副檔名，已略過</translation>
    </message>
    <message>
      <source>a labelled sentence is longer than the limit of {0} characters</source>
      <translation>某個帶標籤的句子超過 {0} 個字元的上限</translation>
    </message>
    <message>
      <source>a sentence has more than the limit of {0} opinions</source>
      <translation>某個句子的意見超過 {0} 個的上限</translation>
    </message>
    <message>
      <source>it declares XML entities; save it again as {0}</source>
      <translation>檔案定義了 XML 實體；請重新儲存為 {0}</translation>
    </message>
    <message>
      <source>it is damaged or has a password ({0}); save it again as {1}</source>
      <translation>檔案已損毀或有密碼（{0}）；請重新儲存為 {1}</translation>
    </message>
    <message>
      <source>the offsets ({0}) do not match “{1}”</source>
      <translation>位置（{0}）與「{1}」不符</translation>
    </message>
    <message>
      <source>the offsets ({0}) mark no text; the label has no span</source>
      <translation>位置（{0}）未標出任何文本；該標籤沒有對應片段</translation>
    </message>
    <message>
      <source>{0}, and it has no one place in the text; the label has no span</source>
      <translation>{0}，且在文本中沒有唯一位置；該標籤沒有對應片段</translation>
    </message>
    <message>
      <source>“{0}” has gaps; its span runs from the first part to the last</source>
      <translation>「{0}」不連續；其片段從第一段延續到最後一段</translation>
    </message>
    <message>
      <source>{0}; took {1}-{2}, “{3}”</source>
      <translation>{0}；已採用 {1}-{2}，「{3}」</translation>
    </message>
    <message>
      <source>the layer is of a document “{0}” that is not in the file</source>
      <translation>該標註層所屬的文件「{0}」不在檔案中</translation>
    </message>
    <message>
      <source>left out the shares of votes, since they are derived</source>
      <translation>得票比例由程式推算，已略過</translation>
    </message>
    <message>
      <source>not the interchange form: {0}</source>
      <translation>不是交換格式：{0}</translation>
    </message>
    <message>
      <source>the format is not recognised; name one of {0}</source>
      <translation>無法識別格式；請指定其中之一：{0}</translation>
    </message>
    <message>
      <source>the extension does not tell the format; name one of {0}</source>
      <translation>無法從副檔名判斷格式；請指定其中之一：{0}</translation>
    </message>
    <message>
      <source>There is no format “{0}” for this. Choose from {1}.</source>
      <translation>此處沒有格式「{0}」。可選：{1}。</translation>
    </message>
    <message>
      <source>save this spreadsheet as XLSX or CSV, and import that</source>
      <translation>請將此試算表另存為 XLSX 或 CSV 後再匯入</translation>
    </message>
    <message>
      <source>a database is not read; import its texts as CSV</source>
      <translation>不讀取資料庫；請將其中的文本以 CSV 匯入</translation>
    </message>
    <message>
      <source>The shares of a split must be positive numbers, such as 80/10/10.</source>
      <translation>劃分比例必須是正數，例如 80/10/10。</translation>
    </message>
    <message>
      <source>its sheets label the same texts, so each became a layer</source>
      <translation>各工作表標註了相同文本，因此各成為一個標註層</translation>
    </message>
    <message>
      <source>rows without a text that were read as opinions on the one above: {0}</source>
      <translation>沒有文本而被讀作上方文本之意見的列：{0}</translation>
    </message>
    <message>
      <source>A column cannot be “{0}”. Choose from {1}.</source>
      <translation>欄位不能設為「{0}」。可選：{1}。</translation>
    </message>
    <message>
      <source>Only one column can be “{0}”.</source>
      <translation>只能有一欄是「{0}」。</translation>
    </message>
    <message>
      <source>there is no column “{0}”</source>
      <translation>沒有「{0}」欄</translation>
    </message>
    <message>
      <source>no column is known to hold the text</source>
      <translation>無法確定哪一欄是文本</translation>
    </message>
    <message>
      <source>{0}; the columns are {1}</source>
      <translation>{0}；現有的欄為 {1}</translation>
    </message>
    <message>
      <source>it names no columns, so the text was taken from column {0}</source>
      <translation>沒有欄位名稱，因此文本取自第 {0} 欄</translation>
    </message>
    <message>
      <source>joined {0} into one text</source>
      <translation>已將 {0} 合併為一篇文本</translation>
    </message>
    <message>
      <source>read as labels: {0}</source>
      <translation>已作為標籤讀取：{0}</translation>
    </message>
    <message>
      <source>left out, since it is a row of totals</source>
      <translation>這是合計列，已略過</translation>
    </message>
    <message>
      <source>the text is a list or an object</source>
      <translation>文本是清單或 JSON 物件</translation>
    </message>
    <message>
      <source>the sheet “{0}” was left out: {1}</source>
      <translation>已略過工作表「{0}」：{1}</translation>
    </message>
    <message>
      <source>“{0}” is no language, so the language was detected</source>
      <translation>「{0}」不是語言，已改為自動偵測</translation>
    </message>
    <message>
      <source>each of these columns became a layer: {0}</source>
      <translation>這些欄已各自成為一個標註層：{0}</translation>
    </message>
    <message>
      <source>left out, since it stands above the names of the columns</source>
      <translation>位於欄位名稱上方，已略過</translation>
    </message>
    <message>
      <source>left out, since it repeats the names of the columns</source>
      <translation>與欄位名稱重複，已略過</translation>
    </message>
    <message>
      <source>a quoted cell holds lines that look like rows; is a quotation mark astray?</source>
      <translation>帶引號的儲存格中似乎含有多列資料；是否多了一個引號？</translation>
    </message>
    <message>
      <source>taken for the names of the columns</source>
      <translation>已視為欄位名稱</translation>
    </message>
    <message>
      <source>the row has more cells than the header; is a separator in it unquoted?</source>
      <translation>該列的儲存格比標題列多；是否有分隔符號未加引號？</translation>
    </message>
    <message>
      <source>different texts have the same “{0}”, so it is kept as metadata</source>
      <translation>不同文本的「{0}」相同，因此保留為詮釋資料</translation>
    </message>
    <message>
      <source>the rows of one text differ in “{0}”, so it is kept as a list</source>
      <translation>同一文本各列的「{0}」不同，因此保留為清單</translation>
    </message>
    <message>
      <source>“{0}” has a row without a label, which is not judged</source>
      <translation>「{0}」有一列沒有標籤，視為未判斷</translation>
    </message>
    <message>
      <source>read the annotator “{0}” as “{1}”</source>
      <translation>已將標註者「{0}」讀作「{1}」</translation>
    </message>
    <message>
      <source>read the label “none” as no opinion</source>
      <translation>已將標籤「none」讀作無意見</translation>
    </message>
    <message>
      <source>read “{0}” as an empty cell</source>
      <translation>已將「{0}」作為空白儲存格讀取</translation>
    </message>
    <message>
      <source>one answer has several values of “{0}”</source>
      <translation>某個答案的「{0}」有多個值</translation>
    </message>
    <message>
      <source>dates not understood, and kept as written: {0}, such as “{1}”</source>
      <translation>無法理解而依原樣保留的日期：{0} 個，如「{1}」</translation>
    </message>
    <message>
      <source>ratings not understood, and kept as written: {0}, such as “{1}”</source>
      <translation>無法理解而依原樣保留的評分：{0} 個，如「{1}」</translation>
    </message>
    <message>
      <source>the date {0} could have the day or the month first</source>
      <translation>日期 {0} 可能是日在前，也可能是月在前</translation>
    </message>
    <message>
      <source>A sheet cannot hold this many rows. Export fewer layers, or export CSV.</source>
      <translation>工作表容納不下這麼多列。請減少匯出的標註層，或匯出為 CSV。</translation>
    </message>
    <message>
      <source>left out the column “{0}”, since shares of votes are derived</source>
      <translation>得票比例由程式推算，已略過「{0}」欄</translation>
    </message>
    <message>
      <source>left out the word “{0}”, which is not in its sentence</source>
      <translation>詞語「{0}」不在句中，已略過</translation>
    </message>
    <message>
      <source>the offsets of “{0}” lie outside its sentence; it has no span</source>
      <translation>「{0}」的位置在句子之外，沒有對應片段</translation>
    </message>
    <message>
      <source>the table has more than the limit of {0} cells</source>
      <translation>表格超過 {0} 個儲存格的上限</translation>
    </message>
    <message>
      <source>a cell is longer than the limit of {0} characters</source>
      <translation>某個儲存格超過 {0} 個字元的上限</translation>
    </message>
    <message>
      <source>a quotation mark opens a cell and does not close it; put the whole cell in quotes and write "" for each quote inside it</source>
      <translation>儲存格開頭的引號沒有閉合；請用引號括起整個儲存格，並將其中的每個引號寫成 ""</translation>
    </message>
    <message>
      <source>the sheet is over the limit of {0} cells or {1} rows</source>
      <translation>工作表超過 {0} 個儲存格或 {1} 列的上限</translation>
    </message>
    <message>
      <source>the topic has no id</source>
      <translation>主題沒有 ID</translation>
    </message>
    <message>
      <source>read these columns of 0 and 1 as the choices of “label”: {0}</source>
      <translation>已將這些由 0 和 1 組成的欄作為「label」的選項讀取：{0}</translation>
    </message>
    <message>
      <source>every line has a class beside its text, which was read as a label</source>
      <translation>每行文本旁都有一個類別，已作為標籤讀取</translation>
    </message>
    <message>
      <source>its {0} lines were read as one document; if each is a text of its own, choose the format “lines” (--format lines)</source>
      <translation>這 {0} 行已作為一篇文件讀取；如果每行是一篇文本，請選擇「lines」格式（--format lines）</translation>
    </message>
    <message>
      <source>only its body is read: no headers, footnotes, comments or text boxes</source>
      <translation>只讀取正文，不含頁首、註腳、註解和文字方塊</translation>
    </message>
    <message>
      <source>a topic needs a NUM, and a TITLE or DESC</source>
      <translation>主題需要 NUM，以及 TITLE 或 DESC</translation>
    </message>
    <message>
      <source>no text has annotations, so they count as not judged</source>
      <translation>所有文本都沒有標註，因此視為未判斷</translation>
    </message>
    <message>
      <source>expected a type, a start, an end, a tab and the marked text</source>
      <translation>應為類型、起點、終點、定位字元和所標記的文本</translation>
    </message>
    <message>
      <source>it has no .ann file, and counts as not judged</source>
      <translation>沒有 .ann 檔案，視為未判斷</translation>
    </message>
    <message>
      <source>its text, “{0}.txt”, is not beside it</source>
      <translation>同一位置沒有對應的文本「{0}.txt」</translation>
    </message>
    <message>
      <source>left out, since it is no part of a brat collection</source>
      <translation>不屬於 brat 資料集，已略過</translation>
    </message>
    <message>
      <source>the id “{0}” is used twice</source>
      <translation>ID「{0}」使用了兩次</translation>
    </message>
    <message>
      <source>expected an id such as T1, a tab and an annotation</source>
      <translation>應為 ID（如 T1）、定位字元和標註</translation>
    </message>
    <message>
      <source>left out “{0}”, which refers to no span</source>
      <translation>「{0}」未指向任何片段，已略過</translation>
    </message>
    <message>
      <source>no text has labels, so they count as not judged</source>
      <translation>所有文本都沒有標籤，因此視為未判斷</translation>
    </message>
    <message>
      <source>the offsets count an emoji as two characters; converted them</source>
      <translation>位置將一個表情符號計為兩個字元；已換算</translation>
    </message>
    <message>
      <source>the span “{0}” begins or ends inside a word</source>
      <translation>片段「{0}」的起點或終點在詞語中間</translation>
    </message>
    <message>
      <source>left out the relation “{0}”, which refers to no span</source>
      <translation>關係「{0}」未指向任何片段，已略過</translation>
    </message>
    <message>
      <source>it has no labels and names no annotator, so it counts as not judged</source>
      <translation>沒有標籤，也未註明標註者，因此視為未判斷</translation>
    </message>
    <message>
      <source>user {0}</source>
      <translation>user {0}</translation>
    </message>
    <message>
      <source>the export holds the paths of the texts, not the texts; put them in their place</source>
      <translation>匯出內容只有文本的路徑；請將路徑取代為文本本身</translation>
    </message>
    <message>
      <source>the tasks' data has no text called “{0}”</source>
      <translation>任務資料中沒有名為「{0}」的文本</translation>
    </message>
    <message>
      <source>the tasks' data has no text</source>
      <translation>任務資料中沒有文本</translation>
    </message>
    <message>
      <source>left out a draft, which its annotator has not submitted</source>
      <translation>已略過標註者尚未提交的草稿</translation>
    </message>
    <message>
      <source>“{0}” skipped this task, so it counts as not judged by them</source>
      <translation>「{0}」跳過了此任務，因此視為其未判斷</translation>
    </message>
    <message>
      <source>spans in HTML or in dialogues are not read; only those in text</source>
      <translation>不讀取 HTML 或對話中的片段，只讀取文本中的片段</translation>
    </message>
    <message>
      <source>left out a result of the type “{0}”, which marks no text</source>
      <translation>「{0}」類型的結果未標記文本，已略過</translation>
    </message>
    <message>
      <source>the attribute “{0}” is kept in its sentence's note</source>
      <translation>屬性「{0}」保留在句子的備註中</translation>
    </message>
    <message>
      <source>the relation “{0}” is kept in its sentence's note</source>
      <translation>關係「{0}」保留在句子的備註中</translation>
    </message>
    <message>
      <source>read the relation “{0}” as a link between an opinion's parts</source>
      <translation>已將關係「{0}」讀作意見各成分之間的關聯</translation>
    </message>
    <message>
      <source>a holder that is linked to no opinion is kept in its sentence's note</source>
      <translation>未關聯任何意見的持有者保留在句子的備註中</translation>
    </message>
    <message>
      <source>the answer is “{0}”, so it counts as not judged</source>
      <translation>答案為「{0}」，因此視為未判斷</translation>
    </message>
    <message>
      <source>expected a sentence with {0}, then a line each for its aspect and polarity</source>
      <translation>應為含 {0} 的句子，其後面向詞和極性各佔一行</translation>
    </message>
    <message>
      <source>expected one polarity for each marked aspect</source>
      <translation>每個標記的面向詞應有一個極性</translation>
    </message>
    <message>
      <source>expected a token, its tag and a polarity</source>
      <translation>應為詞元、其標記和極性</translation>
    </message>
    <message>
      <source>read “{0}” as a marked word</source>
      <translation>已將「{0}」讀作標記的詞語</translation>
    </message>
    <message>
      <source>read “{0}” as a sentence</source>
      <translation>已將「{0}」讀作句子</translation>
    </message>
    <message>
      <source>read “{0}” as a feature</source>
      <translation>已將「{0}」讀作特徵</translation>
    </message>
    <message>
      <source>read “{0}” as an expression</source>
      <translation>已將「{0}」讀作意見表達</translation>
    </message>
    <message>
      <source>read “{0}” as a holder</source>
      <translation>已將「{0}」讀作持有者</translation>
    </message>
    <message>
      <source>left out these columns: {0}</source>
      <translation>已略過以下欄：{0}</translation>
    </message>
    <message>
      <source>expected a list of tokens, and one of as many tags</source>
      <translation>應為一份詞元清單和一份等長的標記清單</translation>
    </message>
    <message>
      <source>comments and marks of documents are left out</source>
      <translation>已略過註解和文件分隔標記</translation>
    </message>
    <message>
      <source>the columns between a token and its tag are left out</source>
      <translation>已略過詞元與其標記之間的欄</translation>
    </message>
    <message>
      <source>files left out for being no WebAnno TSV of a text: {0}</source>
      <translation>因不是文本的 WebAnno TSV 而略過的檔案：{0}</translation>
    </message>
    <message>
      <source>the sentence at offset {0} overlaps the one before it</source>
      <translation>位置 {0} 處的句子與上一句重疊</translation>
    </message>
    <message>
      <source>left out the layer “{0}”, which marks grammar or chains</source>
      <translation>標註層「{0}」標記的是語法或指涉鏈，已略過</translation>
    </message>
    <message>
      <source>expected a token's number, its offsets and its text</source>
      <translation>應為詞元的編號、位置和文本</translation>
    </message>
    <message>
      <source>archives are nested deeper than the limit of {0}</source>
      <translation>壓縮檔的巢狀結構超過 {0} 層的上限</translation>
    </message>
    <message>
      <source>it is damaged or has a password ({0})</source>
      <translation>檔案已損毀或有密碼（{0}）</translation>
    </message>
    <message>
      <source>Marked words</source>
      <translation>標記的詞語</translation>
    </message>
    <message>
      <source>The annotators' answers</source>
      <translation>各標註者的答案</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>（無）</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>裁定結果</translation>
    </message>
    <message>
      <source>Take all of {name}'s answers to this sentence</source>
      <translation>採用 {name} 對此句的全部答案</translation>
    </message>
    <message>
      <source>Opinion</source>
      <translation>意見</translation>
    </message>
    <message>
      <source>Holder</source>
      <translation>持有者</translation>
    </message>
    <message>
      <source>an empty opinion</source>
      <translation>空意見</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>Unsure.</source>
      <translation>存疑。</translation>
    </message>
    <message>
      <source>Leave the slot out</source>
      <translation>捨棄此槽位</translation>
    </message>
    <message>
      <source>Nobody marked anything here.</source>
      <translation>這裡沒有人作任何標記。</translation>
    </message>
    <message>
      <source>to decide</source>
      <translation>待裁定</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>上一句</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一句</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>平均值</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>編輯</translation>
    </message>
    <message>
      <source>Next to decide</source>
      <translation>下一待裁定句</translation>
    </message>
    <message>
      <source>Comparing the answers…</source>
      <translation>正在比較答案…</translation>
    </message>
    <message>
      <source>Click an answer or press its key. {out} leaves it out; {up} {down} change rows.</source>
      <translation>按一下答案或按對應的鍵。{out} 表示不採用；{up} {down} 切換列。</translation>
    </message>
    <message>
      <source>Adjudication</source>
      <translation>仲裁</translation>
    </message>
    <message>
      <source>Copy the answers to sentences that only one person was given.</source>
      <translation>對於只指派給一個人的句子，直接複製其答案。</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>分歧</translation>
    </message>
    <message>
      <source>Note for the annotators</source>
      <translation>給標註者的備註</translation>
    </message>
    <message>
      <source>Filled in</source>
      <translation>已自動填入</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Feedback</source>
      <translation>回饋</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>輪次</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>顯示</translation>
    </message>
    <message>
      <source>State</source>
      <translation>狀態</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Take single answers ({count})</source>
      <translation>採用單人答案（{count}）</translation>
    </message>
    <message>
      <source>Your lead's note: {note}</source>
      <translation>負責人的備註：{note}</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>確認</translation>
    </message>
    <message>
      <source>Whole document</source>
      <translation>整篇文件</translation>
    </message>
    <message>
      <source>Opinions that only some have</source>
      <translation>僅部分人標出的意見</translation>
    </message>
    <message>
      <source>Holders that only some have</source>
      <translation>僅部分人標出的持有者</translation>
    </message>
    <message>
      <source>The feature's words</source>
      <translation>特徵的詞語</translation>
    </message>
    <message>
      <source>The expression's words</source>
      <translation>意見表達的詞語</translation>
    </message>
    <message>
      <source>The holder's words</source>
      <translation>持有者的詞語</translation>
    </message>
    <message>
      <source>Filled in with something missing</source>
      <translation>已自動填入但有缺項</translation>
    </message>
    <message>
      <source>keep them</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>leave them out</source>
      <translation>不採用</translation>
    </message>
    <message>
      <source>the shorter span</source>
      <translation>較短的片段</translation>
    </message>
    <message>
      <source>the longer span</source>
      <translation>較長的片段</translation>
    </message>
    <message>
      <source>all that anyone gave</source>
      <translation>任何人給出的都採用</translation>
    </message>
    <message>
      <source>only what everyone gave</source>
      <translation>只採用所有人都給出的</translation>
    </message>
    <message>
      <source>the mean</source>
      <translation>平均值</translation>
    </message>
    <message>
      <source>the lowest</source>
      <translation>最低值</translation>
    </message>
    <message>
      <source>the highest</source>
      <translation>最高值</translation>
    </message>
    <message>
      <source>what most people say</source>
      <translation>多數人的答案</translation>
    </message>
    <message>
      <source>fill in again</source>
      <translation>重新填入</translation>
    </message>
    <message>
      <source>Choose a rule above to see what it would decide.</source>
      <translation>在上方選擇規則，即可預覽裁定結果。</translation>
    </message>
    <message>
      <source>Sentences that would be settled: {count}. One that also has a dispute which no rule settles is left for you.</source>
      <translation>將裁定 {count} 句。若句中還有規則無法解決的分歧，則留給您處理。</translation>
    </message>
    <message>
      <source>Settle by rule</source>
      <translation>依規則裁定</translation>
    </message>
    <message>
      <source>Settle</source>
      <translation>裁定</translation>
    </message>
    <message>
      <source>Every kind</source>
      <translation>每種類型</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>預覽</translation>
    </message>
    <message>
      <source>Take back what the rules settled last.</source>
      <translation>撤回上次依規則做出的裁定。</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在儲存…</translation>
    </message>
    <message>
      <source>Settle by rule…</source>
      <translation>依規則裁定…</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>撤回</translation>
    </message>
    <message>
      <source>Taken back: {count}.</source>
      <translation>已撤回：{count}。</translation>
    </message>
    <message>
      <source>Settled: {count}.</source>
      <translation>已裁定：{count}。</translation>
    </message>
    <message>
      <source>what {name} says</source>
      <translation>{name} 的答案</translation>
    </message>
    <message>
      <source>as chosen below</source>
      <translation>依下方所選</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Rules settle only what is undecided and has all its answers.</source>
      <translation>規則只處理尚未裁定且答案齊全的句子。</translation>
    </message>
    <message>
      <source>decide one by one</source>
      <translation>逐一裁定</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>已變更</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>to review</source>
      <translation>待複查</translation>
    </message>
    <message>
      <source>settled</source>
      <translation>已裁定</translation>
    </message>
    <message>
      <source>An answer has changed since this was decided. Decide again, or confirm.</source>
      <translation>裁定之後有答案發生了變化。請重新裁定，或確認原結果。</translation>
    </message>
    <message>
      <source>This decision is marked unsure. Confirm it when you are done.</source>
      <translation>此裁定結果被標為存疑。處理完畢後請確認。</translation>
    </message>
    <message>
      <source>This was filled in, but it is not what everyone says. Decide, or confirm.</source>
      <translation>此項已自動填入，但並非所有人都一致。請裁定或確認。</translation>
    </message>
    <message>
      <source>Your sentences that were decided: {total}. Decided differently: {count}.</source>
      <translation>您的句子中已裁定 {total} 句，其中 {count} 句與您的答案不同。</translation>
    </message>
    <message>
      <source>No feedback yet</source>
      <translation>尚無回饋</translation>
    </message>
    <message>
      <source>Once the round is closed, you see here where your lead decided otherwise, and why. If you work with packages, ask your lead for a new one then.</source>
      <translation>輪次結束後，這裡會顯示負責人的裁定與您不同之處及原因。如果您使用工作包，屆時請向負責人索取新的工作包。</translation>
    </message>
    <message>
      <source>To decide: {left} of {total} · Agreed and filled in: {agreed}</source>
      <translation>待裁定：{left} / {total} · 一致且已填入：{agreed}</translation>
    </message>
    <message>
      <source>Nothing is filled in</source>
      <translation>沒有自動填入的內容</translation>
    </message>
    <message>
      <source>Sentences on which everyone agrees appear here.</source>
      <translation>所有人答案一致的句子會顯示在這裡。</translation>
    </message>
    <message>
      <source>Nothing is disputed</source>
      <translation>沒有分歧</translation>
    </message>
    <message>
      <source>The answers on which everyone agrees are filled in.</source>
      <translation>所有人一致的答案已自動填入。</translation>
    </message>
    <message>
      <source>Nothing to decide yet</source>
      <translation>尚無待裁定內容</translation>
    </message>
    <message>
      <source>When two people have judged the same sentences, settle their differences here.</source>
      <translation>兩人判斷過相同的句子後，可在此裁定他們的分歧。</translation>
    </message>
    <message>
      <source>No differences</source>
      <translation>沒有差異</translation>
    </message>
    <message>
      <source>Every decision agrees with your answer.</source>
      <translation>所有裁定結果都與您的答案一致。</translation>
    </message>
    <message>
      <source>Agreed and filled in: {agreed}</source>
      <translation>一致且已填入：{agreed}</translation>
    </message>
    <message>
      <source>Waiting for an annotator: {count}</source>
      <translation>等待標註者完成：{count}</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>標註層</translation>
    </message>
    <message>
      <source>Width of interval to aim for</source>
      <translation>目標區間寬度</translation>
    </message>
    <message>
      <source>Later pairings</source>
      <translation>採用後續配對</translation>
    </message>
    <message>
      <source>Apply synonyms and pairings from after the closing, which unfreezes the figures.</source>
      <translation>採用輪次結束後新增的同義詞和配對，統計結果將不再是凍結值。</translation>
    </message>
    <message>
      <source>How to narrow the intervals</source>
      <translation>如何縮小信賴區間</translation>
    </message>
    <message>
      <source>Measuring…</source>
      <translation>正在計算…</translation>
    </message>
    <message>
      <source>Click a figure to see the sentences behind it.</source>
      <translation>按一下數字可檢視對應的句子。</translation>
    </message>
    <message>
      <source>All work</source>
      <translation>全部標註</translation>
    </message>
    <message>
      <source>Width to aim for</source>
      <translation>目標寬度</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>一致性</translation>
    </message>
    <message>
      <source>Agreement needs two annotators who have judged the same sentences. Hand out documents on the Team page, or choose two under Layers.</source>
      <translation>計算一致性需要兩名標註者判斷過相同的句子。請在「團隊」頁面指派文件，或在「標註層」中選擇兩個。</translation>
    </message>
    <message>
      <source>{name} (closed)</source>
      <translation>{name}（已結束）</translation>
    </message>
    <message>
      <source>This sentence's round is closed. It is shown with today's pairings, which change its figures only if you tick “Later pairings”.</source>
      <translation>此句所在的輪次已結束。這裡依目前的配對顯示；只有勾選「採用後續配對」，這些配對才會影響該輪的統計結果。</translation>
    </message>
    <message>
      <source>Open in context</source>
      <translation>在上下文中開啟</translation>
    </message>
    <message>
      <source>The answers side by side</source>
      <translation>答案對照</translation>
    </message>
    <message>
      <source>Same here</source>
      <translation>此處相同</translation>
    </message>
    <message>
      <source>Not the same here</source>
      <translation>此處不同</translation>
    </message>
    <message>
      <source>Synonyms everywhere</source>
      <translation>設為全域同義詞</translation>
    </message>
    <message>
      <source>Slot</source>
      <translation>槽位</translation>
    </message>
    <message>
      <source>Synonyms saved. The Features page can part them again.</source>
      <translation>同義詞已儲存。可在「特徵」頁面取消。</translation>
    </message>
    <message>
      <source>First name</source>
      <translation>第一個名稱</translation>
    </message>
    <message>
      <source>Second name</source>
      <translation>第二個名稱</translation>
    </message>
    <message>
      <source>at another place</source>
      <translation>位置不同</translation>
    </message>
    <message>
      <source>A pairing can be decided where two names differ.</source>
      <translation>兩個名稱不同時，才可以決定是否配對。</translation>
    </message>
    <message>
      <source>Differs in</source>
      <translation>差異項</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>備註</translation>
    </message>
    <message>
      <source>Do these two names stand for the same thing?</source>
      <translation>這兩個名稱指的是同一事物嗎？</translation>
    </message>
    <message>
      <source>Decided: they are the same in this sentence.</source>
      <translation>已確定：兩者在此句中相同。</translation>
    </message>
    <message>
      <source>Decided: they are not the same in this sentence.</source>
      <translation>已確定：兩者在此句中不同。</translation>
    </message>
    <message>
      <source>← Back to the report</source>
      <translation>← 返回報告</translation>
    </message>
    <message>
      <source>Only where they differ</source>
      <translation>僅顯示分歧</translation>
    </message>
    <message>
      <source>Sentences behind the figure</source>
      <translation>該數字對應的句子</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Sentences: {count}</source>
      <translation>句子：{count}</translation>
    </message>
    <message>
      <source>Requests to make: {count}, to “{model}” at {url}</source>
      <translation>將向 {url} 上的「{model}」傳送 {count} 個請求</translation>
    </message>
    <message>
      <source>Sentences and the text before them, their product or topic, the guidelines and examples of judgements will be sent to this address. A hosted service may keep them, and may charge for each request.</source>
      <translation>句子及其前文、所屬產品或主題、標註準則和判斷範例將傳送到此位址。線上服務可能會保留這些內容，並可能依請求收費。</translation>
    </message>
    <message>
      <source>Any server with the OpenAI chat protocol will do: Ollama, llama.cpp, vLLM…</source>
      <translation>任何支援 OpenAI 聊天通訊協定的伺服器皆可：Ollama、llama.cpp、vLLM…</translation>
    </message>
    <message>
      <source>Language model</source>
      <translation>語言模型</translation>
    </message>
    <message>
      <source>Agree and use</source>
      <translation>同意並使用</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>位址</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API 金鑰</translation>
    </message>
    <message>
      <source>If it needs a new one; kept in the system's keyring</source>
      <translation>需要新金鑰時填寫；儲存在系統鑰匙圈中</translation>
    </message>
    <message>
      <source>This connection is not encrypted.</source>
      <translation>此連線未加密。</translation>
    </message>
    <message>
      <source>Withdraw agreement</source>
      <translation>撤回同意</translation>
    </message>
    <message>
      <source>Earlier answers that were unusable: {count}. “Retry” also asks for these.</source>
      <translation>先前無法使用的回答：{count}。「重試」也會重新請求這些回答。</translation>
    </message>
    <message>
      <source>You can cancel at any time. Answers so far are kept.</source>
      <translation>您可以隨時取消。已有的回答會保留。</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>略過並繼續</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>重試</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>傳送</translation>
    </message>
    <message>
      <source>The sentences ahead of you are sent to {url}. auto answers until they are back.</source>
      <translation>接下來的句子會傳送到 {url}。結果傳回前由 auto 作答。</translation>
    </message>
    <message>
      <source>Address and agreement…</source>
      <translation>位址與同意…</translation>
    </message>
    <message>
      <source>Choose the model's file…</source>
      <translation>選擇模型檔案…</translation>
    </message>
    <message>
      <source>Download the encoder…</source>
      <translation>下載編碼器…</translation>
    </message>
    <message>
      <source>Copying the model…</source>
      <translation>正在複製模型…</translation>
    </message>
    <message>
      <source>Your lead chooses this.</source>
      <translation>此項由負責人設定。</translation>
    </message>
    <message>
      <source>Everyone's suggestions learn from their own work and from the ticked layers, but never from others' answers on documents that are assigned to them.</source>
      <translation>每個人得到的建議都學習自本人的標註和勾選的標註層；對於指派給本人的文件，絕不會學習他人的答案。</translation>
    </message>
    <message>
      <source>Packages do not carry the ticked layers. For people who work from a package, the lead can annotate the project automatically and choose that layer here.</source>
      <translation>工作包不包含勾選的標註層。對於使用工作包的人，負責人可以自動標註專案，再在此選擇該標註層。</translation>
    </message>
    <message>
      <source>Suggestions while annotating</source>
      <translation>標註時的建議</translation>
    </message>
    <message>
      <source>Nothing is sent, and auto answers, until you agree to an address.</source>
      <translation>在您同意使用某個位址之前，不會傳送任何內容，並由 auto 作答。</translation>
    </message>
    <message>
      <source>Everyone is offered this layer, also in their packages. auto answers where the layer has nothing, and on documents where it may have learned from someone else.</source>
      <translation>此標註層會作為建議提供給所有人，工作包中也一樣。在該層沒有內容之處，以及該層可能學習過他人答案的文件上，由 auto 作答。</translation>
    </message>
    <message>
      <source>This layer is not here, so auto answers.</source>
      <translation>此處沒有該標註層，因此由 auto 作答。</translation>
    </message>
    <message>
      <source>This is not the model that your lead chose.</source>
      <translation>這不是負責人選定的模型。</translation>
    </message>
    <message>
      <source>Analyzers</source>
      <translation>分析器</translation>
    </message>
    <message>
      <source>not marked</source>
      <translation>未標記</translation>
    </message>
    <message>
      <source>positive</source>
      <translation>正面</translation>
    </message>
    <message>
      <source>negative</source>
      <translation>負面</translation>
    </message>
    <message>
      <source>neutral</source>
      <translation>中性</translation>
    </message>
    <message>
      <source>Annotate the most informative documents first</source>
      <translation>優先標註資訊量最大的文件</translation>
    </message>
    <message>
      <source>Layer to review</source>
      <translation>要複查的標註層</translation>
    </message>
    <message>
      <source>Find disputed judgements</source>
      <translation>尋找有爭議的判斷</translation>
    </message>
    <message>
      <source>Go through them</source>
      <translation>逐筆檢視</translation>
    </message>
    <message>
      <source>The analyzer learns from the rest of a layer and lists the judgements that it firmly disagrees with. Some are slips; in others, the analyzer is wrong.</source>
      <translation>分析器從標註層的其餘部分學習，列出它明確不認同的判斷。其中有些是誤標，有些則是分析器出錯。</translation>
    </message>
    <message>
      <source>Disputed judgements</source>
      <translation>有爭議的判斷</translation>
    </message>
    <message>
      <source>Ranking documents…</source>
      <translation>正在為文件排序…</translation>
    </message>
    <message>
      <source>Disputed in “{name}”: {count}. Double-click one to see its sentence.</source>
      <translation>「{name}」中有 {count} 處爭議。按兩下可檢視對應的句子。</translation>
    </message>
    <message>
      <source>The analyzer firmly disputes nothing in “{name}”.</source>
      <translation>分析器對「{name}」沒有明確的異議。</translation>
    </message>
    <message>
      <source>Cross-validating…</source>
      <translation>正在交叉驗證…</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>複查</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>信心值</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>對象</translation>
    </message>
    <message>
      <source>Judgement</source>
      <translation>判斷</translation>
    </message>
    <message>
      <source>Analyzer</source>
      <translation>分析器</translation>
    </message>
    <message>
      <source>Most informative first</source>
      <translation>資訊量大者優先</translation>
    </message>
    <message>
      <source>You have no unfinished documents.</source>
      <translation>您沒有未完成的文件。</translation>
    </message>
    <message>
      <source>Replace the suggestions that are in the layer “{name}” now?</source>
      <translation>是否取代標註層「{name}」中現有的建議？</translation>
    </message>
    <message>
      <source>Sentences in “{name}”: {count}. You can now score, search or export this layer.</source>
      <translation>「{name}」中共有 {count} 句。現在可以評估、搜尋或匯出此標註層。</translation>
    </message>
    <message>
      <source>Into the layer</source>
      <translation>寫入標註層</translation>
    </message>
    <message>
      <source>Also save the model as a file</source>
      <translation>同時將模型儲存為檔案</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>執行</translation>
    </message>
    <message>
      <source>Annotate the whole project automatically</source>
      <translation>自動標註整個專案</translation>
    </message>
    <message>
      <source>Save the model</source>
      <translation>儲存模型</translation>
    </message>
    <message>
      <source>Others' judgements on your documents, not learned from: {barred}.</source>
      <translation>他人對您的文件所作的判斷未用於學習，共 {barred} 筆。</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>取代</translation>
    </message>
    <message>
      <source>Learning and suggesting…</source>
      <translation>正在學習並產生建議…</translation>
    </message>
    <message>
      <source>auto: learns quickly, needs no download</source>
      <translation>auto：學習快，無需下載</translation>
    </message>
    <message>
      <source>lexicon: word lists only, does not learn</source>
      <translation>lexicon：僅用詞表，不學習</translation>
    </message>
    <message>
      <source>neural: slower, carries over between languages</source>
      <translation>neural：較慢，可跨語言轉移</translation>
    </message>
    <message>
      <source>what everyone agrees on</source>
      <translation>所有人一致的答案</translation>
    </message>
    <message>
      <source>what most people agree on</source>
      <translation>多數人一致的答案</translation>
    </message>
    <message>
      <source>Saved models</source>
      <translation>已儲存的模型</translation>
    </message>
    <message>
      <source>This needs the encoder “{name}”, which is not on this computer. Download it from huggingface.co? It may take over 1 GB. None of your texts is sent.</source>
      <translation>需要編碼器「{name}」，但本機上沒有。是否從 huggingface.co 下載？大小可能超過 1 GB。您的文本不會被上傳。</translation>
    </message>
    <message>
      <source>Learn from</source>
      <translation>學習來源</translation>
    </message>
    <message>
      <source>A language model…</source>
      <translation>語言模型…</translation>
    </message>
    <message>
      <source>A saved model…</source>
      <translation>已儲存的模型…</translation>
    </message>
    <message>
      <source>Open a saved model</source>
      <translation>開啟已儲存的模型</translation>
    </message>
    <message>
      <source>neural, with an encoder from a folder…</source>
      <translation>neural，使用資料夾中的編碼器…</translation>
    </message>
    <message>
      <source>No annotated layer to choose yet</source>
      <translation>尚無可選的標註層</translation>
    </message>
    <message>
      <source>Choose the encoder's folder</source>
      <translation>選擇編碼器所在的資料夾</translation>
    </message>
    <message>
      <source>Machine layer: {name}</source>
      <translation>機器標註層：{name}</translation>
    </message>
    <message>
      <source>Language model: {name}</source>
      <translation>語言模型：{name}</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下載</translation>
    </message>
    <message>
      <source>Downloading the encoder…</source>
      <translation>正在下載編碼器…</translation>
    </message>
    <message>
      <source>Saved model: {name}</source>
      <translation>已儲存的模型：{name}</translation>
    </message>
    <message>
      <source>Instead</source>
      <translation>改為</translation>
    </message>
    <message>
      <source>Other answers</source>
      <translation>其他答案</translation>
    </message>
    <message>
      <source>{accept} accepts what is dashed, {other} shows another answer. {step}</source>
      <translation>{accept} 接受虛線內容，{other} 顯示另一個答案。{step}</translation>
    </message>
    <message>
      <source>Dashed answers are only suggested. {accept} accepts them; {next} keeps only your own.</source>
      <translation>虛線答案僅為建議。{accept} 接受建議；{next} 只保留您自己的答案。</translation>
    </message>
    <message>
      <source>Type on. The next number is for {field}, or press {key} to begin it.</source>
      <translation>請繼續輸入。下一個數字用於{field}，也可按 {key} 開始輸入。</translation>
    </message>
    <message>
      <source>Choose the word that belongs to it after the gap.</source>
      <translation>請選擇間隔之後屬於它的詞。</translation>
    </message>
    <message>
      <source>{field}: type a number from {low} to {high}, or use the slider.</source>
      <translation>{field}：輸入 {low} 到 {high} 的數字，或使用滑桿。</translation>
    </message>
    <message>
      <source>Press {next} for the next sentence, or choose another word.</source>
      <translation>按 {next} 進入下一句，或再選一個詞。</translation>
    </message>
    <message>
      <source>{field}: press {keys}</source>
      <translation>{field}：按 {keys}</translation>
    </message>
    <message>
      <source>Only the start of this long sentence is shown. Split it to see more.</source>
      <translation>此句過長，只顯示開頭。分割後可檢視更多。</translation>
    </message>
    <message>
      <source>{part}: press the letter over the word, or click it.</source>
      <translation>{part}：按詞語上方的字母，或按一下該詞。</translation>
    </message>
    <message>
      <source>Press {key} for each opinion. Nothing to mark? Press {next}.</source>
      <translation>每個意見按一次 {key}。無需標記？請按 {next}。</translation>
    </message>
    <message>
      <source>Press {next} to go on.</source>
      <translation>按 {next} 繼續。</translation>
    </message>
    <message>
      <source>{part}: choose a word, or type a name and press Enter.</source>
      <translation>{part}：選擇詞語，或輸入名稱後按 Enter。</translation>
    </message>
    <message>
      <source>If there is none, go straight on to the rating.</source>
      <translation>如果沒有，可直接評分。</translation>
    </message>
    <message>
      <source>Nothing to mark? Press {next}.</source>
      <translation>無需標記？請按 {next}。</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Not done</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>With unfinished answers</source>
      <translation>含不完整答案</translation>
    </message>
    <message>
      <source>With unsure answers</source>
      <translation>含存疑答案</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>全部顯示</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Finished: {done} of {count}</source>
      <translation>已完成：{done} / {count}</translation>
    </message>
    <message>
      <source>Click or drag. A right click takes the value away.</source>
      <translation>按一下或拖曳。按右鍵可清除數值。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>選擇…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>編輯…</translation>
    </message>
    <message>
      <source>Correct the metadata or the language</source>
      <translation>修正詮釋資料或語言</translation>
    </message>
    <message>
      <source>Your work on this document cannot be read, so it is locked. {fault}</source>
      <translation>無法讀取您對此文件的標註，文件已鎖定。{fault}</translation>
    </message>
    <message>
      <source>Metadata</source>
      <translation>詮釋資料</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>建議</translation>
    </message>
    <message>
      <source>Back to my own</source>
      <translation>返回我的標註</translation>
    </message>
    <message>
      <source>Back to adjudication</source>
      <translation>返回仲裁</translation>
    </message>
    <message>
      <source>A sentence of this document was saved in two versions. Both are kept.</source>
      <translation>此文件中有一個句子儲存了兩個版本，兩者均已保留。</translation>
    </message>
    <message>
      <source>You are editing the layer “{name}”, not your own.</source>
      <translation>您正在編輯標註層「{name}」，而非自己的標註層。</translation>
    </message>
    <message>
      <source>This document has labels from a file, in the layer “{name}”.</source>
      <translation>此文件帶有來自檔案的標籤，位於標註層「{name}」。</translation>
    </message>
    <message>
      <source>Choose one…</source>
      <translation>選擇版本…</translation>
    </message>
    <message>
      <source>This is practice. After each sentence you see the expected answer.</source>
      <translation>這是練習。每句之後會顯示參考答案。</translation>
    </message>
    <message>
      <source>Your lead asks for this document once more. Your earlier answers are kept.</source>
      <translation>負責人請您再標註一次此文件。您先前的答案會保留。</translation>
    </message>
    <message>
      <source>Correct them</source>
      <translation>修正標籤</translation>
    </message>
    <message>
      <source>Full text</source>
      <translation>全文</translation>
    </message>
    <message>
      <source>Use as…</source>
      <translation>用作…</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快速鍵</translation>
    </message>
    <message>
      <source>without judging</source>
      <translation>不作判斷</translation>
    </message>
    <message>
      <source>not judged</source>
      <translation>未判斷</translation>
    </message>
    <message>
      <source>not finished</source>
      <translation>不完整</translation>
    </message>
    <message>
      <source>Guidelines</source>
      <translation>標註準則</translation>
    </message>
    <message>
      <source>all keys</source>
      <translation>全部快速鍵</translation>
    </message>
    <message>
      <source>accept all</source>
      <translation>全部接受</translation>
    </message>
    <message>
      <source>accept this</source>
      <translation>接受此項</translation>
    </message>
    <message>
      <source>reject</source>
      <translation>拒絕</translation>
    </message>
    <message>
      <source>next-best answer</source>
      <translation>下一候選</translation>
    </message>
    <message>
      <source>another slot</source>
      <translation>另一槽位</translation>
    </message>
    <message>
      <source>reject by number</source>
      <translation>依編號拒絕</translation>
    </message>
    <message>
      <source>longer, shorter</source>
      <translation>延長、縮短</translation>
    </message>
    <message>
      <source>extend to a word</source>
      <translation>延伸到某詞</translation>
    </message>
    <message>
      <source>add a piece</source>
      <translation>新增一段</translation>
    </message>
    <message>
      <source>remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>accept only mine</source>
      <translation>只接受我的</translation>
    </message>
    <message>
      <source>choose a word</source>
      <translation>選擇詞語</translation>
    </message>
    <message>
      <source>type a name</source>
      <translation>輸入名稱</translation>
    </message>
    <message>
      <source>The writer</source>
      <translation>作者本人</translation>
    </message>
    <message>
      <source>The same holder</source>
      <translation>同一持有者</translation>
    </message>
    <message>
      <source>Shift+letter</source>
      <translation>Shift+字母</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>複製</translation>
    </message>
    <message>
      <source>Add a piece after a gap</source>
      <translation>在間隔後新增一段</translation>
    </message>
    <message>
      <source>Start a new sentence here</source>
      <translation>從這裡另起一句</translation>
    </message>
    <message>
      <source>Mark as: {kind}</source>
      <translation>標記為：{kind}</translation>
    </message>
    <message>
      <source>{part} of a new slot</source>
      <translation>新槽位的{part}</translation>
    </message>
    <message>
      <source>{part} of this slot</source>
      <translation>此槽位的{part}</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>標題</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>產品</translation>
    </message>
    <message>
      <source>Overall rating</source>
      <translation>整體評分</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>來源</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>作者</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Rated by others</source>
      <translation>他人評價</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>語言</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>主題</translation>
    </message>
    <message>
      <source>Topic: {title}</source>
      <translation>主題：{title}</translation>
    </message>
    <message>
      <source>Suggestion set aside</source>
      <translation>已擱置建議</translation>
    </message>
    <message>
      <source>Metadata corrected</source>
      <translation>詮釋資料已修正</translation>
    </message>
    <message>
      <source>Assigned to you</source>
      <translation>指派給您的文件</translation>
    </message>
    <message>
      <source>Now choose “Send my work back”.</source>
      <translation>現在請選擇「交回我的標註」。</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>已復原</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜尋</translation>
    </message>
    <message>
      <source>Type a few letters, or the number</source>
      <translation>輸入幾個字或編號</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>選項</translation>
    </message>
    <message>
      <source>Earlier names</source>
      <translation>用過的名稱</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>已複製</translation>
    </message>
    <message>
      <source>none</source>
      <translation>無</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>復原</translation>
    </message>
    <message>
      <source>{answer}, next</source>
      <translation>{answer}，下一句</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>Accept, next</source>
      <translation>接受，下一句</translation>
    </message>
    <message>
      <source>Ask the lead…</source>
      <translation>詢問負責人…</translation>
    </message>
    <message>
      <source>Sentence {number} of {count}</source>
      <translation>第 {number} 句，共 {count} 句</translation>
    </message>
    <message>
      <source>Current sentence</source>
      <translation>目前的句子</translation>
    </message>
    <message>
      <source>a word, or type  [{key}]</source>
      <translation>選詞或輸入  [{key}]</translation>
    </message>
    <message>
      <source>Slots</source>
      <translation>槽位</translation>
    </message>
    <message>
      <source>Accept this suggestion</source>
      <translation>接受此建議</translation>
    </message>
    <message>
      <source>Remove the slot</source>
      <translation>移除槽位</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>建議</translation>
    </message>
    <message>
      <source>No suggestions while adjudicating.</source>
      <translation>仲裁時不提供建議。</translation>
    </message>
    <message>
      <source>No suggestions while correcting imported labels.</source>
      <translation>修正匯入的標籤時不提供建議。</translation>
    </message>
    <message>
      <source>No suggestions here: this document measures agreement without them.</source>
      <translation>此文件用於測量無建議時的一致性，因此不提供建議。</translation>
    </message>
    <message>
      <source>No suggestions during practice.</source>
      <translation>練習時不提供建議。</translation>
    </message>
    <message>
      <source>Suggestions have stopped: {cause}</source>
      <translation>已停止提供建議：{cause}</translation>
    </message>
    <message>
      <source>Only suggested so far: {lacking}. {accept} accepts it, {next} goes on without.</source>
      <translation>以下內容目前只是建議：{lacking}。{accept} 接受，{next} 不接受並繼續。</translation>
    </message>
    <message>
      <source>No feature</source>
      <translation>無特徵</translation>
    </message>
    <message>
      <source>No expression</source>
      <translation>無意見表達</translation>
    </message>
    <message>
      <source>No holder</source>
      <translation>無持有者</translation>
    </message>
    <message>
      <source>There is no such sentence.</source>
      <translation>沒有這樣的句子。</translation>
    </message>
    <message>
      <source>Nothing is suggested here. If there is nothing to mark, press {next}.</source>
      <translation>這裡沒有建議。如果無需標記，請按 {next}。</translation>
    </message>
    <message>
      <source>There is nothing of your own here yet. If there is nothing to mark, press {next}.</source>
      <translation>這裡還沒有您自己的標註。如果沒有可標註的內容，請按 {next}。</translation>
    </message>
    <message>
      <source>Have a look at these suggestions first, then press {accept} again.</source>
      <translation>請先檢視這些建議，再按一次 {accept}。</translation>
    </message>
    <message>
      <source>There is no other answer for this slot.</source>
      <translation>此槽位沒有其他答案。</translation>
    </message>
    <message>
      <source>These answers have only just appeared. Have a look, and choose again.</source>
      <translation>這些答案剛剛出現。請先檢視，再重新選擇。</translation>
    </message>
    <message>
      <source>No suggestion has that number.</source>
      <translation>沒有該編號的建議。</translation>
    </message>
    <message>
      <source>Still missing: {lacking}. Give it, or press {next} to go on without.</source>
      <translation>還缺少：{lacking}。請補上，或按 {next} 直接繼續。</translation>
    </message>
    <message>
      <source>{accept} takes the dashed answer. {next} once more stores: {defaults}</source>
      <translation>{accept} 採用虛線答案。再按一次 {next} 將儲存：{defaults}</translation>
    </message>
    <message>
      <source>There is a holder, but no opinion. Give the polarity, or press {next} to go on without.</source>
      <translation>有持有者，但沒有意見。請給出極性，或按 {next} 直接繼續。</translation>
    </message>
    <message>
      <source>That was the last sentence. This earlier one is not judged yet.</source>
      <translation>已到最後一句。前面的這一句尚未判斷。</translation>
    </message>
    <message>
      <source>That was the last sentence. This one is not finished yet.</source>
      <translation>剛才已是最後一句。這一句尚未完成。</translation>
    </message>
    <message>
      <source>Every sentence is judged.</source>
      <translation>所有句子均已判斷。</translation>
    </message>
    <message>
      <source>This part cannot be left empty. Choose a word, or type a name.</source>
      <translation>此成分不能留空。請選擇詞語或輸入名稱。</translation>
    </message>
    <message>
      <source>That key does nothing here. {keys} lists all keys.</source>
      <translation>該鍵在此處無效。按 {keys} 可檢視全部快速鍵。</translation>
    </message>
    <message>
      <source>No holder has been given in this document yet.</source>
      <translation>此文件中尚未標出任何持有者。</translation>
    </message>
    <message>
      <source>Choose a word first: click it, or press the letter over it.</source>
      <translation>請先選擇一個詞：按一下該詞，或按它上方的字母。</translation>
    </message>
    <message>
      <source>{field} takes a number from {low} to {high}.</source>
      <translation>{field}須為 {low} 到 {high} 的數字。</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>已拒絕</translation>
    </message>
    <message>
      <source>None of these</source>
      <translation>以上皆無</translation>
    </message>
    <message>
      <source>No features</source>
      <translation>無特徵</translation>
    </message>
    <message>
      <source>No opinion</source>
      <translation>無意見</translation>
    </message>
    <message>
      <source>judged</source>
      <translation>已判斷</translation>
    </message>
    <message>
      <source>named earlier</source>
      <translation>前文提及</translation>
    </message>
    <message>
      <source>Sentence split</source>
      <translation>句子已分割</translation>
    </message>
    <message>
      <source>Sentences joined</source>
      <translation>句子已合併</translation>
    </message>
    <message>
      <source>Stored: {answer}</source>
      <translation>已儲存：{answer}</translation>
    </message>
    <message>
      <source>needs: {lacking}</source>
      <translation>缺少：{lacking}</translation>
    </message>
    <message>
      <source>not named in the text</source>
      <translation>文中未提及</translation>
    </message>
    <message>
      <source>Removed: {answer}</source>
      <translation>已移除：{answer}</translation>
    </message>
    <message>
      <source>without {value}</source>
      <translation>不含{value}</translation>
    </message>
    <message>
      <source>Strict gold standard: what all annotators agree on</source>
      <translation>嚴格黃金標準：所有標註者一致的結果</translation>
    </message>
    <message>
      <source>Lenient gold standard: what most annotators agree on</source>
      <translation>寬鬆黃金標準：多數標註者一致的結果</translation>
    </message>
    <message>
      <source>Written:</source>
      <translation>已寫入：</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>匯出</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>標註層</translation>
    </message>
    <message>
      <source>Only these vote</source>
      <translation>僅這些人投票</translation>
    </message>
    <message>
      <source>With nobody ticked, the people assigned to a document vote.</source>
      <translation>若未勾選任何人，則由指派到該文件的人投票。</translation>
    </message>
    <message>
      <source>Add each label's shares of the annotators' votes</source>
      <translation>附上各標籤的得票比例</translation>
    </message>
    <message>
      <source>Leave out metadata that could tell who wrote a text</source>
      <translation>略去可能洩漏作者身分的詮釋資料</translation>
    </message>
    <message>
      <source>Also keep</source>
      <translation>另外保留</translation>
    </message>
    <message>
      <source>Other metadata, parted by commas</source>
      <translation>其他詮釋資料，以逗號分隔</translation>
    </message>
    <message>
      <source>Product, source, title, date, rating, helpful votes and topic are always kept.</source>
      <translation>產品、來源、標題、日期、評分、「有用」票數和主題始終保留。</translation>
    </message>
    <message>
      <source>Write a data card with counts, scheme and agreement</source>
      <translation>產生資料說明卡，列出數量、標註架構和一致性</translation>
    </message>
    <message>
      <source>Split into train, dev and test, by document and language</source>
      <translation>依文件和語言劃分訓練集、開發集和測試集</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>亂數種子</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>匯出…</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>正在匯出…</translation>
    </message>
    <message>
      <source>Not in the export:</source>
      <translation>未匯出的內容：</translation>
    </message>
    <message>
      <source>Holds everything, and can be imported again.</source>
      <translation>可保留全部內容，並可重新匯入。</translation>
    </message>
    <message>
      <source>Cannot hold everything. You will be told what was left out.</source>
      <translation>無法保留全部內容。匯出後會列出略去的部分。</translation>
    </message>
    <message>
      <source>Documents: {count}</source>
      <translation>文件：{count}</translation>
    </message>
    <message>
      <source>Sentences that will change: {count}. You can undo this at any time.</source>
      <translation>將變更 {count} 個句子。此操作可隨時復原。</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>套用</translation>
    </message>
    <message>
      <source>Preparing the preview…</source>
      <translation>正在產生預覽…</translation>
    </message>
    <message>
      <source>Documents that will change: {count}. You can undo this at any time.</source>
      <translation>將變更 {count} 篇文件。您可以隨時復原。</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重新命名</translation>
    </message>
    <message>
      <source>New name</source>
      <translation>新名稱</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>變更標籤</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>標籤</translation>
    </message>
    <message>
      <source>Only the feature</source>
      <translation>僅限特徵</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>A number, a range such as {example}, or empty for not given</source>
      <translation>一個數字或範圍（如 {example}），留空表示未標註</translation>
    </message>
    <message>
      <source>This changes no annotation.</source>
      <translation>此操作不會變更任何標註。</translation>
    </message>
    <message>
      <source>Changed. To undo it, see “Bulk changes”.</source>
      <translation>已變更。如需復原，請前往「批次變更」。</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>名稱</translation>
    </message>
    <message>
      <source>From</source>
      <translation>原值</translation>
    </message>
    <message>
      <source>To</source>
      <translation>新值</translation>
    </message>
    <message>
      <source>Add it</source>
      <translation>新增</translation>
    </message>
    <message>
      <source>Remove it</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>未標註</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>變更前</translation>
    </message>
    <message>
      <source>After</source>
      <translation>變更後</translation>
    </message>
    <message>
      <source>Select a name to see its sentences.</source>
      <translation>選擇名稱可檢視對應的句子。</translation>
    </message>
    <message>
      <source>What you rename or relabel is listed here, to be undone.</source>
      <translation>重新命名和變更標籤的操作會列在這裡，可供復原。</translation>
    </message>
    <message>
      <source>Names: {count}. Select names that mean the same, in any language, and group them: agreement, lexicons and statistics then count them as one.</source>
      <translation>共 {count} 個名稱。選取意義相同的名稱（不限語言）並歸為一組，一致性、詞典和統計就會將它們視為同一個。</translation>
    </message>
    <message>
      <source>What is marked or named while annotating will be listed here.</source>
      <translation>標註時標記或命名的內容會列在這裡。</translation>
    </message>
    <message>
      <source>These concepts are called after a selected name, and end with it: {names}</source>
      <translation>以下概念以所選名稱命名，將隨之解散：{names}</translation>
    </message>
    <message>
      <source>Filter the names</source>
      <translation>篩選名稱</translation>
    </message>
    <message>
      <source>Likely duplicates</source>
      <translation>疑似重複</translation>
    </message>
    <message>
      <source>Bulk changes</source>
      <translation>批次變更</translation>
    </message>
    <message>
      <source>Group as a concept…</source>
      <translation>歸為一個概念…</translation>
    </message>
    <message>
      <source>Ungroup</source>
      <translation>取消群組</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重新命名…</translation>
    </message>
    <message>
      <source>Relabel…</source>
      <translation>變更標籤…</translation>
    </message>
    <message>
      <source>Undo this change</source>
      <translation>復原此變更</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>正在統計…</translation>
    </message>
    <message>
      <source>Sentences with the selected names</source>
      <translation>含所選名稱的句子</translation>
    </message>
    <message>
      <source>Expressions: {count}. Select some to see their sentences.</source>
      <translation>意見表達：{count}。選擇後可檢視對應的句子。</translation>
    </message>
    <message>
      <source>No name matches.</source>
      <translation>沒有符合的名稱。</translation>
    </message>
    <message>
      <source>Group as a concept</source>
      <translation>歸為一個概念</translation>
    </message>
    <message>
      <source>Choose a concept, or type the name of a new one.</source>
      <translation>請選擇一個概念，或輸入新概念的名稱。</translation>
    </message>
    <message>
      <source>Part</source>
      <translation>成分</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名稱</translation>
    </message>
    <message>
      <source>Concept</source>
      <translation>概念</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>語言</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>數量</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>變更內容</translation>
    </message>
    <message>
      <source>By</source>
      <translation>變更者</translation>
    </message>
    <message>
      <source>You can send your work as often as you like, and go on working.</source>
      <translation>您可以隨時多次交回標註，並繼續工作。</translation>
    </message>
    <message>
      <source>Your lead sees your work in this folder. There is nothing to send.</source>
      <translation>負責人可在此資料夾中看到您的標註，無需傳送。</translation>
    </message>
    <message>
      <source>Documents finished: {done} of {count}</source>
      <translation>已完成文件：{done} / {count}</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>標註</translation>
    </message>
    <message>
      <source>Send my work back</source>
      <translation>交回我的標註</translation>
    </message>
    <message>
      <source>Unfinished answers</source>
      <translation>不完整的答案</translation>
    </message>
    <message>
      <source>Choose between two versions</source>
      <translation>在兩個版本中選擇</translation>
    </message>
    <message>
      <source>Compare with the decisions</source>
      <translation>與裁定結果比較</translation>
    </message>
    <message>
      <source>Questions and replies</source>
      <translation>提問與回覆</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>進度</translation>
    </message>
    <message>
      <source>Please read the guidelines first. F1 shows them at any time.</source>
      <translation>請先閱讀標註準則。隨時可按 F1 檢視。</translation>
    </message>
    <message>
      <source>Unfinished answers: {count}</source>
      <translation>不完整的答案：{count}</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在檢查…</translation>
    </message>
    <message>
      <source>Answers that lack something required: {count}. They do not count yet.</source>
      <translation>有 {count} 個答案缺少必填項，暫不計入。</translation>
    </message>
    <message>
      <source>Finish them</source>
      <translation>前往補齊</translation>
    </message>
    <message>
      <source>Send anyway</source>
      <translation>仍然傳送</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Rating</source>
      <translation>評分</translation>
    </message>
    <message>
      <source>Helpful votes</source>
      <translation>「有用」票數</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>Topic title</source>
      <translation>主題標題</translation>
    </message>
    <message>
      <source>Topic description</source>
      <translation>主題描述</translation>
    </message>
    <message>
      <source>Annotator's name</source>
      <translation>標註者姓名</translation>
    </message>
    <message>
      <source>A label</source>
      <translation>標籤</translation>
    </message>
    <message>
      <source>One annotator's labels</source>
      <translation>某位標註者的標籤</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>特徵</translation>
    </message>
    <message>
      <source>Where the feature starts</source>
      <translation>特徵起點</translation>
    </message>
    <message>
      <source>Where the feature ends</source>
      <translation>特徵終點</translation>
    </message>
    <message>
      <source>Expression</source>
      <translation>意見表達</translation>
    </message>
    <message>
      <source>Polarity</source>
      <translation>極性</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>類別</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>強度</translation>
    </message>
    <message>
      <source>Valence</source>
      <translation>效價</translation>
    </message>
    <message>
      <source>Arousal</source>
      <translation>喚起度</translation>
    </message>
    <message>
      <source>Other metadata</source>
      <translation>其他詮釋資料</translation>
    </message>
    <message>
      <source>Which column holds what</source>
      <translation>各欄對應的內容</translation>
    </message>
    <message>
      <source>Import such texts as new documents, with ids of their own?</source>
      <translation>是否將這些文本作為新文件匯入，並另給 ID？</translation>
    </message>
    <message>
      <source>Already in the project: {count}</source>
      <translation>專案中已有：{count}</translation>
    </message>
    <message>
      <source>Left out for having no text: {count}</source>
      <translation>因沒有文本而略過：{count}</translation>
    </message>
    <message>
      <source>Judgements imported: {count}</source>
      <translation>已匯入的判斷：{count}</translation>
    </message>
    <message>
      <source>Topics: {count}</source>
      <translation>主題：{count}</translation>
    </message>
    <message>
      <source>Known documents that gained metadata: {count}</source>
      <translation>補充了詮釋資料的已有文件：{count}</translation>
    </message>
    <message>
      <source>Changed metadata taken over: {count}</source>
      <translation>已採用變更後的詮釋資料：{count}</translation>
    </message>
    <message>
      <source>Kept beside a different judgement, as a conflict: {count}</source>
      <translation>與現有判斷不同，作為衝突保留：{count}</translation>
    </message>
    <message>
      <source>Repairs and remarks, listed in the details: {count}</source>
      <translation>修復與說明（見詳細資訊）：{count}</translation>
    </message>
    <message>
      <source>Drop your texts here, or choose them</source>
      <translation>將文本拖放到此處，或選擇檔案</translation>
    </message>
    <message>
      <source>A spreadsheet with one review or article in each row (XLSX, CSV, ODS, JSON), a folder or ZIP of text or Word files, or an annotated corpus. You will see a preview before anything is imported.</source>
      <translation>每列一篇評論或文章的試算表（XLSX、CSV、ODS、JSON）、含文本或 Word 檔案的資料夾或 ZIP，或已標註的語料庫。匯入前會先顯示預覽。</translation>
    </message>
    <message>
      <source>The project's folder</source>
      <translation>專案資料夾</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>匯入</translation>
    </message>
    <message>
      <source>Create the project</source>
      <translation>建立專案</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>變更…</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>正在匯入…</translation>
    </message>
    <message>
      <source>Import as new</source>
      <translation>作為新文件匯入</translation>
    </message>
    <message>
      <source>New project</source>
      <translation>新增專案</translation>
    </message>
    <message>
      <source>Choose files…</source>
      <translation>選擇檔案…</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>選擇資料夾…</translation>
    </message>
    <message>
      <source>Texts and corpora</source>
      <translation>文本和語料庫</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有檔案</translation>
    </message>
    <message>
      <source>Keep the project in</source>
      <translation>專案儲存位置</translation>
    </message>
    <message>
      <source>Documents imported: {count}</source>
      <translation>已匯入的文件：{count}</translation>
    </message>
    <message>
      <source>The labels are under: {names}</source>
      <translation>標籤位於：{names}</translation>
    </message>
    <message>
      <source>Interchange JSON Lines</source>
      <translation>交換格式（JSON Lines）</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>純文字</translation>
    </message>
    <message>
      <source>One text a line</source>
      <translation>每行一篇文本</translation>
    </message>
    <message>
      <source>News topics</source>
      <translation>新聞主題</translation>
    </message>
    <message>
      <source>Corpus XML</source>
      <translation>語料庫 XML</translation>
    </message>
    <message>
      <source>Hu and Liu text</source>
      <translation>Hu 和 Liu 格式文本</translation>
    </message>
    <message>
      <source>ASTE triplets</source>
      <translation>ASTE 三元組</translation>
    </message>
    <message>
      <source>CSV, a row for each opinion</source>
      <translation>CSV，每個意見一列</translation>
    </message>
    <message>
      <source>XLSX, a row for each opinion</source>
      <translation>XLSX，每個意見一列</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>編碼</translation>
    </message>
    <message>
      <source>Order in dates</source>
      <translation>日期順序</translation>
    </message>
    <message>
      <source>Layer for the labels</source>
      <translation>存放標籤的標註層</translation>
    </message>
    <message>
      <source>Rename the file's labels</source>
      <translation>重新命名檔案中的標籤</translation>
    </message>
    <message>
      <source>These labels are mine to correct</source>
      <translation>這些標籤由我來修正</translation>
    </message>
    <message>
      <source>These labels are a model's predictions</source>
      <translation>這些標籤是模型的預測</translation>
    </message>
    <message>
      <source>For example: good=positive, bad=negative</source>
      <translation>例如：good=positive, bad=negative</translation>
    </message>
    <message>
      <source>Take over the changed metadata listed above: {count}</source>
      <translation>採用上方變更後的詮釋資料：{count}</translation>
    </message>
    <message>
      <source>Read each line as a text of its own</source>
      <translation>將每行作為一篇文本讀取</translation>
    </message>
    <message>
      <source>Repairs and remarks</source>
      <translation>修復與說明</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在讀取…</translation>
    </message>
    <message>
      <source>Choose the order in dates on the left.</source>
      <translation>請在左側選擇日期順序。</translation>
    </message>
    <message>
      <source>Layers: {count}</source>
      <translation>標註層：{count}</translation>
    </message>
    <message>
      <source>{file}, line {line}</source>
      <translation>{file}，第 {line} 行</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>標籤</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特徵</translation>
    </message>
    <message>
      <source>Find a word</source>
      <translation>尋找詞語</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>Words in context</source>
      <translation>語境中的詞語</translation>
    </message>
    <message>
      <source>Said of</source>
      <translation>評價對象</translation>
    </message>
    <message>
      <source>No word matches.</source>
      <translation>沒有符合的詞語。</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>詞語</translation>
    </message>
    <message>
      <source>Positive</source>
      <translation>正面</translation>
    </message>
    <message>
      <source>Negative</source>
      <translation>負面</translation>
    </message>
    <message>
      <source>Neutral</source>
      <translation>中性</translation>
    </message>
    <message>
      <source>Mostly</source>
      <translation>多為</translation>
    </message>
    <message>
      <source>Annotators</source>
      <translation>標註者</translation>
    </message>
    <message>
      <source>Synonyms</source>
      <translation>同義詞</translation>
    </message>
    <message>
      <source>Implied by</source>
      <translation>線索詞</translation>
    </message>
    <message>
      <source>Annotator</source>
      <translation>標註者</translation>
    </message>
    <message>
      <source>Marked as</source>
      <translation>標記為</translation>
    </message>
    <message>
      <source>Words: {count}</source>
      <translation>詞語：{count}</translation>
    </message>
    <message>
      <source>Polarity by “{name}” (TSV)</source>
      <translation>依「{name}」區分的極性（TSV）</translation>
    </message>
    <message>
      <source>The marked words, the edited words and the features are always exported.</source>
      <translation>標記過的詞、編輯過的詞和特徵一律會匯出。</translation>
    </message>
    <message>
      <source>Add words</source>
      <translation>新增詞語</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>新增</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>詞語</translation>
    </message>
    <message>
      <source>One word or phrase on each line</source>
      <translation>每行一個詞或片語</translation>
    </message>
    <message>
      <source>Export lexicon</source>
      <translation>匯出詞典</translation>
    </message>
    <message>
      <source>Chinese script</source>
      <translation>中文簡繁</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>類型</translation>
    </message>
    <message>
      <source>Add the words inferred from sentences</source>
      <translation>包含從句子推斷的詞</translation>
    </message>
    <message>
      <source>Add the imported words</source>
      <translation>包含匯入的詞</translation>
    </message>
    <message>
      <source>Add the built-in words</source>
      <translation>包含內建的詞</translation>
    </message>
    <message>
      <source>Table with provenance (TSV)</source>
      <translation>帶來源資訊的表格（TSV）</translation>
    </message>
    <message>
      <source>One plain list for each kind</source>
      <translation>每種類型一份純文字詞表</translation>
    </message>
    <message>
      <source>VADER lexicon</source>
      <translation>VADER 詞典</translation>
    </message>
    <message>
      <source>All languages</source>
      <translation>所有語言</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>保持原樣</translation>
    </message>
    <message>
      <source>Simplified</source>
      <translation>簡體</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>繁體</translation>
    </message>
    <message>
      <source>clear</source>
      <translation>明顯</translation>
    </message>
    <message>
      <source>mild</source>
      <translation>輕微</translation>
    </message>
    <message>
      <source>very strong</source>
      <translation>非常強烈</translation>
    </message>
    <message>
      <source>strengthens</source>
      <translation>加強</translation>
    </message>
    <message>
      <source>weakens</source>
      <translation>減弱</translation>
    </message>
    <message>
      <source>jieba user dictionary</source>
      <translation>jieba 自訂詞典</translation>
    </message>
    <message>
      <source>Not read</source>
      <translation>不讀取</translation>
    </message>
    <message>
      <source>Polarity or kind</source>
      <translation>極性或類型</translation>
    </message>
    <message>
      <source>Score or rating</source>
      <translation>分數或評分</translation>
    </message>
    <message>
      <source>Positive: score, flag or words</source>
      <translation>正面：分數、旗標或詞語</translation>
    </message>
    <message>
      <source>Negative: score, flag or words</source>
      <translation>負面：分數、旗標或詞語</translation>
    </message>
    <message>
      <source>Whether the row applies</source>
      <translation>該列是否適用</translation>
    </message>
    <message>
      <source>Import word lists</source>
      <translation>匯入詞表</translation>
    </message>
    <message>
      <source>As the file says</source>
      <translation>以檔案為準</translation>
    </message>
    <message>
      <source>Meaning of labels</source>
      <translation>標籤的意義</translation>
    </message>
    <message>
      <source>Neutral score</source>
      <translation>中性分數</translation>
    </message>
    <message>
      <source>Words imported: {count}</source>
      <translation>已匯入詞語：{count}</translation>
    </message>
    <message>
      <source>marked</source>
      <translation>標記</translation>
    </message>
    <message>
      <source>inferred</source>
      <translation>推斷</translation>
    </message>
    <message>
      <source>edited</source>
      <translation>編輯</translation>
    </message>
    <message>
      <source>built in</source>
      <translation>內建</translation>
    </message>
    <message>
      <source>Annotators who must agree</source>
      <translation>至少幾人一致</translation>
    </message>
    <message>
      <source>Show a marked word only if this many gave it the same kind.</source>
      <translation>只有達到此人數的標註者將某詞標為同一類型，才顯示該詞。</translation>
    </message>
    <message>
      <source>Lexicons</source>
      <translation>詞典</translation>
    </message>
    <message>
      <source>Import lists…</source>
      <translation>匯入詞表…</translation>
    </message>
    <message>
      <source>Imported lists</source>
      <translation>匯入的詞表</translation>
    </message>
    <message>
      <source>Sizes</source>
      <translation>規模</translation>
    </message>
    <message>
      <source>Extract from</source>
      <translation>擷取自</translation>
    </message>
    <message>
      <source>Reading the annotations…</source>
      <translation>正在讀取標註…</translation>
    </message>
    <message>
      <source>All annotators</source>
      <translation>所有標註者</translation>
    </message>
    <message>
      <source>The features that annotators name will be listed here.</source>
      <translation>標註者標出的特徵會列在這裡。</translation>
    </message>
    <message>
      <source>Words will be listed here with what they were said of, once opinions have an expression or a marked word.</source>
      <translation>意見帶有意見表達或標記的詞語後，這裡會列出詞語及其評價對象。</translation>
    </message>
    <message>
      <source>Lists that you import will be shown here.</source>
      <translation>您匯入的詞表會顯示在這裡。</translation>
    </message>
    <message>
      <source>Import plain word lists, tables (CSV, TSV, XLSX) and the files of published lexicons as they are. The analyzers use them at once, and they travel with the project.</source>
      <translation>純文字詞表、表格（CSV、TSV、XLSX）和公開發布的詞典檔案均可直接匯入。匯入後分析器會立即使用，詞表也會隨專案一起儲存和傳送。</translation>
    </message>
    <message>
      <source>Choose a folder for the lists</source>
      <translation>選擇存放詞表的資料夾</translation>
    </message>
    <message>
      <source>VADER looks up single words between spaces, so it cannot use {count}: {words}</source>
      <translation>VADER 只尋找以空格分隔的單字，因此有 {count} 個無法使用：{words}</translation>
    </message>
    <message>
      <source>Take out of the project</source>
      <translation>從專案中移除</translation>
    </message>
    <message>
      <source>Take out</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Words written to {file}: {count}</source>
      <translation>已將 {count} 個詞寫入 {file}</translation>
    </message>
    <message>
      <source>Take these lists out of the project?
{names}</source>
      <translation>是否從專案中移除以下詞表？
{names}</translation>
    </message>
    <message>
      <source>List</source>
      <translation>詞表</translation>
    </message>
    <message>
      <source>Marked and edited</source>
      <translation>標記和編輯的詞</translation>
    </message>
    <message>
      <source>No words yet. Mark expressions or opinion words while annotating, add some below, or choose “Inferred from sentences” or “Built in” above.</source>
      <translation>還沒有詞語。可以在標註時標記意見表達或意見詞、在下方新增，或在上方選擇「從句子推斷」或「內建」。</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>衝突</translation>
    </message>
    <message>
      <source>No word has been marked with two different kinds.</source>
      <translation>沒有詞語被標記為兩種不同的類型。</translation>
    </message>
    <message>
      <source>Inferred from sentences</source>
      <translation>從句子推斷</translation>
    </message>
    <message>
      <source>No word stands out yet in the positive or the negative sentences.</source>
      <translation>正面或負面句子中還沒有顯著的詞語。</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>已匯入</translation>
    </message>
    <message>
      <source>No list has been imported for this language.</source>
      <translation>尚未匯入此語言的詞表。</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>內建</translation>
    </message>
    <message>
      <source>There is no built-in lexicon for this language.</source>
      <translation>此語言沒有內建詞典。</translation>
    </message>
    <message>
      <source>All words</source>
      <translation>所有詞語</translation>
    </message>
    <message>
      <source>There are no words for this language.</source>
      <translation>沒有此語言的詞語。</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>已移除</translation>
    </message>
    <message>
      <source>No word has been removed or moved.</source>
      <translation>沒有移除或移動過的詞語。</translation>
    </message>
    <message>
      <source>Add words…</source>
      <translation>新增詞語…</translation>
    </message>
    <message>
      <source>Move to</source>
      <translation>移至</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Take back edits</source>
      <translation>撤回修改</translation>
    </message>
    <message>
      <source>Also marked as</source>
      <translation>也被標記為</translation>
    </message>
    <message>
      <source>All kinds</source>
      <translation>所有類型</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>匯入…</translation>
    </message>
    <message>
      <source>Scheme…</source>
      <translation>標註架構…</translation>
    </message>
    <message>
      <source>Assign documents…</source>
      <translation>指派文件…</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>團隊</translation>
    </message>
    <message>
      <source>Write packages…</source>
      <translation>產生工作包…</translation>
    </message>
    <message>
      <source>Merge packages…</source>
      <translation>合併工作包…</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>統計</translation>
    </message>
    <message>
      <source>Add documents</source>
      <translation>新增文件</translation>
    </message>
    <message>
      <source>Import a spreadsheet, a folder of texts, or a corpus that is annotated already.</source>
      <translation>匯入試算表、文本資料夾或已標註的語料庫。</translation>
    </message>
    <message>
      <source>Check the scheme, and try it</source>
      <translation>檢查並試用標註架構</translation>
    </message>
    <message>
      <source>Choose what is asked, write your guidelines, and annotate a few sentences yourself. Then go on alone, or give a small first round to your team.</source>
      <translation>請確定要標註的內容，撰寫標註準則，並親自標註幾句。然後可以獨自繼續，或給團隊指派一個小規模的首輪工作。</translation>
    </message>
    <message>
      <source>Someone changed the same sentence in two places. Both versions are kept.</source>
      <translation>有人在兩處變更了同一個句子。兩個版本均已保留。</translation>
    </message>
    <message>
      <source>Answer your annotators</source>
      <translation>回覆標註者</translation>
    </message>
    <message>
      <source>They have asked about some sentences. If they work with packages, your replies reach them in the next ones that you write.</source>
      <translation>有人對某些句子提出了問題。如果他們使用工作包，您的回覆會隨下一批工作包送達。</translation>
    </message>
    <message>
      <source>Send out the work, and wait for it</source>
      <translation>發出工作並等待交回</translation>
    </message>
    <message>
      <source>Give each person their package, and merge the one that they send back. In a shared folder, they just open the project.</source>
      <translation>把工作包交給每個人，再合併他們交回的工作包。使用共用資料夾時，他們直接開啟專案即可。</translation>
    </message>
    <message>
      <source>Collect the work</source>
      <translation>收回標註</translation>
    </message>
    <message>
      <source>Merge the packages as they come back. Work in a shared folder arrives by itself.</source>
      <translation>工作包交回後請合併。共用資料夾中的標註會自動送達。</translation>
    </message>
    <message>
      <source>Close the round</source>
      <translation>結束本輪</translation>
    </message>
    <message>
      <source>Everyone has finished. Closing it on the Team page freezes its agreement figures.</source>
      <translation>所有人都已完成。在「團隊」頁面結束本輪，即可凍結一致性結果。</translation>
    </message>
    <message>
      <source>Settle the disagreements</source>
      <translation>裁定分歧</translation>
    </message>
    <message>
      <source>See where people differ, decide those sentences, and sharpen the guidelines.</source>
      <translation>檢視分歧所在，裁定這些句子，並完善標註準則。</translation>
    </message>
    <message>
      <source>Have the rest annotated</source>
      <translation>安排標註其餘文件</translation>
    </message>
    <message>
      <source>Some documents are neither annotated nor assigned.</source>
      <translation>部分文件尚未標註，也未指派。</translation>
    </message>
    <message>
      <source>Complete the decisions</source>
      <translation>補全仲裁結果</translation>
    </message>
    <message>
      <source>Some judged sentences are not in the adjudicated layer yet, so a training set would lack them. The Adjudication page fills in what all agree on, and “Take single answers” adds what only one person judged.</source>
      <translation>有些已判斷的句子還不在仲裁層中，訓練集會缺少它們。仲裁頁面會填入所有人一致的內容，「採用單人答案」會加入只有一人判斷過的內容。</translation>
    </message>
    <message>
      <source>Export the corpus</source>
      <translation>匯出語料庫</translation>
    </message>
    <message>
      <source>Nothing is left to assign or to decide.</source>
      <translation>沒有待指派或待裁定的內容。</translation>
    </message>
    <message>
      <source>Annotated documents</source>
      <translation>已標註文件</translation>
    </message>
    <message>
      <source>Sentences to decide</source>
      <translation>待裁定句子</translation>
    </message>
    <message>
      <source>Sentences decided</source>
      <translation>已裁定句子</translation>
    </message>
    <message>
      <source>{done} of {count} documents</source>
      <translation>{done} / {count} 篇文件</translation>
    </message>
    <message>
      <source>Each person's progress will appear here.</source>
      <translation>每個人的進度會顯示在這裡。</translation>
    </message>
    <message>
      <source>Scheme</source>
      <translation>標註架構</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>儲存為檔案…</translation>
    </message>
    <message>
      <source>A field…</source>
      <translation>欄位…</translation>
    </message>
    <message>
      <source>A kind of word…</source>
      <translation>詞語類型…</translation>
    </message>
    <message>
      <source>What you switch off stays on the annotations that have it.</source>
      <translation>停用的內容仍會保留在已有的標註中。</translation>
    </message>
    <message>
      <source>Earlier answers count as unfinished until they have: {names}.</source>
      <translation>以前的答案在補上以下內容前視為不完整：{names}。</translation>
    </message>
    <message>
      <source>What annotators will see</source>
      <translation>標註者看到的介面</translation>
    </message>
    <message>
      <source>Your changes are not saved.</source>
      <translation>您的變更尚未儲存。</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>捨棄</translation>
    </message>
    <message>
      <source>Only the project's lead can change the scheme.</source>
      <translation>只有專案負責人才能變更標註架構。</translation>
    </message>
    <message>
      <source>Paste categories…</source>
      <translation>貼上類別…</translation>
    </message>
    <message>
      <source>Paste choices…</source>
      <translation>貼上選項…</translation>
    </message>
    <message>
      <source>A choice of {field}…</source>
      <translation>{field}的選項…</translation>
    </message>
    <message>
      <source>Add a kind of word</source>
      <translation>新增詞語類型</translation>
    </message>
    <message>
      <source>A new project can start from {file}.</source>
      <translation>新專案可以從 {file} 建立。</translation>
    </message>
    <message>
      <source>My sister</source>
      <translation>我姊姊</translation>
    </message>
    <message>
      <source>soup</source>
      <translation>湯</translation>
    </message>
    <message>
      <source>too salty</source>
      <translation>太鹹</translation>
    </message>
    <message>
      <source>{holder} found the {feature} {expression}.</source>
      <translation>{holder}覺得{feature}{expression}。</translation>
    </message>
    <message>
      <source>The project's labels are listed below this text by themselves. A heading or line that ends in {if strength} is shown only while the scheme asks for strength.</source>
      <translation>專案的標籤會自動列在本文下方。以 {if strength} 結尾的標題或行，僅在標註架構要求標註強度時顯示。</translation>
    </message>
    <message>
      <source>Guidelines, in Markdown</source>
      <translation>標註準則（Markdown 格式）</translation>
    </message>
    <message>
      <source>Versions…</source>
      <translation>版本…</translation>
    </message>
    <message>
      <source>Edit for this project</source>
      <translation>為本專案修改</translation>
    </message>
    <message>
      <source>{key} accepts what is suggested.</source>
      <translation>{key} 接受建議。</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>{key} shows the next-best answer.</source>
      <translation>{key} 顯示下一個候選答案。</translation>
    </message>
    <message>
      <source>{key} lists all keys.</source>
      <translation>{key} 列出所有快速鍵。</translation>
    </message>
    <message>
      <source>For each opinion</source>
      <translation>每個意見</translation>
    </message>
    <message>
      <source>For each sentence</source>
      <translation>每個句子</translation>
    </message>
    <message>
      <source>For the whole document</source>
      <translation>整篇文件</translation>
    </message>
    <message>
      <source>one choice</source>
      <translation>單選</translation>
    </message>
    <message>
      <source>any number of choices</source>
      <translation>複選</translation>
    </message>
    <message>
      <source>yes or no</source>
      <translation>是或否</translation>
    </message>
    <message>
      <source>a scale</source>
      <translation>量表</translation>
    </message>
    <message>
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>One on each line. Indent lines to make a tree. To give one a key, write: price = E</source>
      <translation>每行一個。縮排可形成層級。如需指定快速鍵，請寫成：價格 = E</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>確定</translation>
    </message>
    <message>
      <source>As exports write it; it cannot change later</source>
      <translation>匯出時的寫法，之後不能變更</translation>
    </message>
    <message>
      <source>As the form shows it (optional)</source>
      <translation>表單中顯示的名稱（選填）</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>意義</translation>
    </message>
    <message>
      <source>When to use it (optional)</source>
      <translation>何時使用（選填）</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>快速鍵</translation>
    </message>
    <message>
      <source>One letter (optional)</source>
      <translation>一個字母（選填）</translation>
    </message>
    <message>
      <source>Required</source>
      <translation>必填</translation>
    </message>
    <message>
      <source>Asked</source>
      <translation>適用範圍</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>類型</translation>
    </message>
    <message>
      <source>Lowest</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Highest</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Decimals</source>
      <translation>小數位數</translation>
    </message>
    <message>
      <source>If left alone</source>
      <translation>預設值</translation>
    </message>
    <message>
      <source>Paste or type a list</source>
      <translation>貼上或輸入清單</translation>
    </message>
    <message>
      <source>This will be added</source>
      <translation>將新增以下內容</translation>
    </message>
    <message>
      <source>Add a field</source>
      <translation>新增欄位</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>更多選項</translation>
    </message>
    <message>
      <source>to</source>
      <translation>至</translation>
    </message>
    <message>
      <source>not given</source>
      <translation>未標註</translation>
    </message>
    <message>
      <source>This project has no categories yet. Paste your list, or switch them off.</source>
      <translation>本專案還沒有類別。請貼上您的清單，或停用類別。</translation>
    </message>
    <message>
      <source>Product features and their ratings, after Schulz et al. (2010).</source>
      <translation>產品特徵及其評分，依據 Schulz et al. (2010)。</translation>
    </message>
    <message>
      <source>A judgement of each sentence, after Wu and Oard (2007).</source>
      <translation>逐句判斷，依據 Wu 和 Oard (2007)。</translation>
    </message>
    <message>
      <source>Each feature is linked to the words that judge it, as in ASTE.</source>
      <translation>每個特徵與評價它的詞語相關聯，同 ASTE。</translation>
    </message>
    <message>
      <source>Triplets with a category from your own list, as in ASQP and ACOS.</source>
      <translation>三元組加上您自訂的類別，同 ASQP 和 ACOS。</translation>
    </message>
    <message>
      <source>Two scales in place of a polarity, as in DimABSA.</source>
      <translation>以兩個量表代替極性，同 DimABSA。</translation>
    </message>
    <message>
      <source>Who holds which opinion of what, as in SemEval-2022.</source>
      <translation>誰對什麼持何種意見，同 SemEval-2022。</translation>
    </message>
    <message>
      <source>Schemes</source>
      <translation>標註架構</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>來自檔案…</translation>
    </message>
    <message>
      <source>As the files suggest: {scheme}</source>
      <translation>根據檔案判斷：{scheme}</translation>
    </message>
    <message>
      <source>no choices yet</source>
      <translation>尚無選項</translation>
    </message>
    <message>
      <source>Parts of the scheme</source>
      <translation>標註架構的組成部分</translation>
    </message>
    <message>
      <source>marked in the text</source>
      <translation>在文本中標記</translation>
    </message>
    <message>
      <source>Kinds of words</source>
      <translation>詞語類型</translation>
    </message>
    <message>
      <source>Kind of error</source>
      <translation>錯誤類型</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>錯誤</translation>
    </message>
    <message>
      <source>Double-click a sentence to open it.</source>
      <translation>按兩下句子即可開啟。</translation>
    </message>
    <message>
      <source>Layer or analyzer</source>
      <translation>標註層或分析器</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任務</translation>
    </message>
    <message>
      <source>All errors</source>
      <translation>所有錯誤</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>錯誤</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>黃金標準</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Voters</source>
      <translation>投票者</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>折數</translation>
    </message>
    <message>
      <source>Each fold of documents is answered after learning from the other folds.</source>
      <translation>每一折文件都用其餘各折學習後再預測。</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>樣本</translation>
    </message>
    <message>
      <source>The analyzers are scored on so many gold sentences. Each takes one request.</source>
      <translation>以此數量的黃金標準句子評估分析器。每句需要一次請求。</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>評估</translation>
    </message>
    <message>
      <source>The project has changed. Press Score for new figures.</source>
      <translation>專案已有變更。請按一下「評估」更新結果。</translation>
    </message>
    <message>
      <source>Scoring…</source>
      <translation>正在評估…</translation>
    </message>
    <message>
      <source>against</source>
      <translation>對照</translation>
    </message>
    <message>
      <source>What to score</source>
      <translation>評估對象</translation>
    </message>
    <message>
      <source>Gold standard</source>
      <translation>黃金標準</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>評估</translation>
    </message>
    <message>
      <source>Tick what to score and the gold standard, or several, then press Score.</source>
      <translation>勾選評估對象和黃金標準（可複選），然後按一下「評估」。</translation>
    </message>
    <message>
      <source>Scores need a gold standard. Annotate or import some sentences first.</source>
      <translation>評估需要黃金標準。請先標註或匯入一些句子。</translation>
    </message>
    <message>
      <source>Layer: {name}</source>
      <translation>標註層：{name}</translation>
    </message>
    <message>
      <source>Analyzer: {name}</source>
      <translation>分析器：{name}</translation>
    </message>
    <message>
      <source>Since</source>
      <translation>起始日期</translation>
    </message>
    <message>
      <source>Until</source>
      <translation>截止日期</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>狀態</translation>
    </message>
    <message>
      <source>Marked unsure</source>
      <translation>標為存疑</translation>
    </message>
    <message>
      <source>Annotators disagree</source>
      <translation>標註者有分歧</translation>
    </message>
    <message>
      <source>Clear the filters</source>
      <translation>清除篩選條件</translation>
    </message>
    <message>
      <source>With no feature</source>
      <translation>無特徵</translation>
    </message>
    <message>
      <source>With no expression</source>
      <translation>無意見表達</translation>
    </message>
    <message>
      <source>With no holder</source>
      <translation>無持有者</translation>
    </message>
    <message>
      <source>Rating from</source>
      <translation>最低評分</translation>
    </message>
    <message>
      <source>Rating up to</source>
      <translation>最高評分</translation>
    </message>
    <message>
      <source>Not judged</source>
      <translation>未判斷</translation>
    </message>
    <message>
      <source>Judged</source>
      <translation>已判斷</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>不完整</translation>
    </message>
    <message>
      <source>With an opinion</source>
      <translation>含意見</translation>
    </message>
    <message>
      <source>Without an opinion</source>
      <translation>不含意見</translation>
    </message>
    <message>
      <source>Annotations</source>
      <translation>標註</translation>
    </message>
    <message>
      <source>YYYY-MM-DD</source>
      <translation>YYYY-MM-DD</translation>
    </message>
    <message>
      <source>Sentences: {sentences}. Documents: {documents}. Double-click to open one.</source>
      <translation>共 {sentences} 句，來自 {documents} 篇文件。按兩下即可開啟。</translation>
    </message>
    <message>
      <source>No sentence matches. Try other words, or fewer filters.</source>
      <translation>沒有符合的句子。請換個詞，或減少篩選條件。</translation>
    </message>
    <message>
      <source>Move whole documents to the trash, with their annotations? Documents: {count}. You can restore them at any time.</source>
      <translation>是否將 {count} 篇文件整篇連同其標註移入垃圾桶？您可以隨時還原。</translation>
    </message>
    <message>
      <source>Text to find</source>
      <translation>要尋找的文字</translation>
    </message>
    <message>
      <source>Find text, whatever its case, accents or Chinese script</source>
      <translation>尋找文字，不區分大小寫、重音符號和簡繁體</translation>
    </message>
    <message>
      <source>Also in names and notes</source>
      <translation>同時搜尋名稱和備註</translation>
    </message>
    <message>
      <source>Which results</source>
      <translation>結果範圍</translation>
    </message>
    <message>
      <source>Annotate these</source>
      <translation>標註這些句子</translation>
    </message>
    <message>
      <source>Assign…</source>
      <translation>指派…</translation>
    </message>
    <message>
      <source>Move to the trash…</source>
      <translation>移入垃圾桶…</translation>
    </message>
    <message>
      <source>Filters</source>
      <translation>篩選</translation>
    </message>
    <message>
      <source>Import texts, and their sentences can be searched here.</source>
      <translation>匯入文本後，即可在這裡搜尋句子。</translation>
    </message>
    <message>
      <source>Search results</source>
      <translation>搜尋結果</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>移入垃圾桶</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>全部結果</translation>
    </message>
    <message>
      <source>Selected</source>
      <translation>所選結果</translation>
    </message>
    <message>
      <source>Moving to the trash…</source>
      <translation>正在移入垃圾桶…</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>正在搜尋…</translation>
    </message>
    <message>
      <source>Search: {text}</source>
      <translation>搜尋：{text}</translation>
    </message>
    <message>
      <source>{branch}, in all</source>
      <translation>{branch}（全部）</translation>
    </message>
    <message>
      <source>{field} from</source>
      <translation>最低{field}</translation>
    </message>
    <message>
      <source>{field} up to</source>
      <translation>最高{field}</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your work is kept. The details are in {file}</source>
      <translation>發生非預期的錯誤。您的標註已保留。詳情見 {file}</translation>
    </message>
    <message>
      <source>{file} will be opened when this dialog is closed.</source>
      <translation>關閉此對話方塊後將開啟 {file}。</translation>
    </message>
    <message>
      <source>Click a command to change its key. Letters that have no command choose words.</source>
      <translation>按一下指令即可變更其快速鍵。未綁定指令的字母用於選詞。</translation>
    </message>
    <message>
      <source>Press the new key, or Esc</source>
      <translation>請按新的快速鍵，或按 Esc 取消</translation>
    </message>
    <message>
      <source>The remaining letters are needed for choosing words.</source>
      <translation>剩餘的字母需留作選詞之用。</translation>
    </message>
    <message>
      <source>Swapped with “{command}”.</source>
      <translation>已與「{command}」互換。</translation>
    </message>
    <message>
      <source>Command</source>
      <translation>指令</translation>
    </message>
    <message>
      <source>A menu command needs Ctrl, Alt or a function key.</source>
      <translation>選單指令須使用 Ctrl、Alt 或功能鍵。</translation>
    </message>
    <message>
      <source>New project from files…</source>
      <translation>從檔案建立專案…</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>開啟專案…</translation>
    </message>
    <message>
      <source>Open package…</source>
      <translation>開啟工作包…</translation>
    </message>
    <message>
      <source>Close project</source>
      <translation>關閉專案</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>結束</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Trash…</source>
      <translation>垃圾桶…</translation>
    </message>
    <message>
      <source>Check all files</source>
      <translation>檢查所有檔案</translation>
    </message>
    <message>
      <source>Annotate as…</source>
      <translation>切換標註身分…</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>縮小文字</translation>
    </message>
    <message>
      <source>Show all pages</source>
      <translation>顯示所有頁面</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>快速鍵…</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>手冊（英文）</translation>
    </message>
    <message>
      <source>About</source>
      <translation>關於</translation>
    </message>
    <message>
      <source>Done, next sentence</source>
      <translation>完成，下一句</translation>
    </message>
    <message>
      <source>Accept the suggestions, next sentence</source>
      <translation>接受建議，下一句</translation>
    </message>
    <message>
      <source>Accept only for my own slots, next sentence</source>
      <translation>只接受我的槽位的建議，下一句</translation>
    </message>
    <message>
      <source>Show the next-best answer</source>
      <translation>顯示下一個候選答案</translation>
    </message>
    <message>
      <source>Next sentence, without judging</source>
      <translation>不作判斷，下一句</translation>
    </message>
    <message>
      <source>Previous sentence</source>
      <translation>上一句</translation>
    </message>
    <message>
      <source>Next document</source>
      <translation>下一篇文件</translation>
    </message>
    <message>
      <source>Previous document</source>
      <translation>上一篇文件</translation>
    </message>
    <message>
      <source>Next sentence that is not judged</source>
      <translation>下一個未判斷的句子</translation>
    </message>
    <message>
      <source>Next unsure sentence</source>
      <translation>下一個存疑的句子</translation>
    </message>
    <message>
      <source>Next unfinished sentence</source>
      <translation>下一個未完成的句子</translation>
    </message>
    <message>
      <source>Type a name</source>
      <translation>輸入名稱</translation>
    </message>
    <message>
      <source>Change the name</source>
      <translation>變更名稱</translation>
    </message>
    <message>
      <source>Write a note</source>
      <translation>填寫備註</translation>
    </message>
    <message>
      <source>Next slot</source>
      <translation>下一個槽位</translation>
    </message>
    <message>
      <source>Previous slot</source>
      <translation>上一個槽位</translation>
    </message>
    <message>
      <source>Stop waiting for a word</source>
      <translation>取消選詞</translation>
    </message>
    <message>
      <source>Extend the span at its end</source>
      <translation>從結尾擴大範圍</translation>
    </message>
    <message>
      <source>Shorten the span at its end</source>
      <translation>從結尾縮小範圍</translation>
    </message>
    <message>
      <source>Extend the span at its start</source>
      <translation>從開頭擴大範圍</translation>
    </message>
    <message>
      <source>Shorten the span at its start</source>
      <translation>從開頭縮小範圍</translation>
    </message>
    <message>
      <source>Split before the chosen word</source>
      <translation>在所選詞之前分割</translation>
    </message>
    <message>
      <source>Join with the next sentence</source>
      <translation>與下一句合併</translation>
    </message>
    <message>
      <source>Reset to not judged</source>
      <translation>重設為未判斷</translation>
    </message>
    <message>
      <source>Scroll a long sentence down</source>
      <translation>向下捲動長句</translation>
    </message>
    <message>
      <source>Scroll a long sentence up</source>
      <translation>向上捲動長句</translation>
    </message>
    <message>
      <source>Show or hide the documents</source>
      <translation>顯示或隱藏文件清單</translation>
    </message>
    <message>
      <source>Show or hide the keys</source>
      <translation>顯示或隱藏快速鍵</translation>
    </message>
    <message>
      <source>Confirm, next to decide</source>
      <translation>確認，前往下一待裁定句</translation>
    </message>
    <message>
      <source>Edit the decision</source>
      <translation>編輯裁定結果</translation>
    </message>
    <message>
      <source>Take the mean of the ratings</source>
      <translation>採用評分的平均值</translation>
    </message>
    <message>
      <source>Write a note for the annotators</source>
      <translation>給標註者寫備註</translation>
    </message>
    <message>
      <source>Next sentence</source>
      <translation>下一句</translation>
    </message>
    <message>
      <source>Take the answer of person {number}</source>
      <translation>採用第 {number} 人的答案</translation>
    </message>
    <message>
      <source>Take the whole sentence of person {number}</source>
      <translation>採用第 {number} 人的整句答案</translation>
    </message>
    <message>
      <source>Accept other answer {number}</source>
      <translation>接受其他答案 {number}</translation>
    </message>
    <message>
      <source>Reject suggestion {number}</source>
      <translation>拒絕建議 {number}</translation>
    </message>
    <message>
      <source>Leave the part empty</source>
      <translation>將此成分留空</translation>
    </message>
    <message>
      <source>New slot</source>
      <translation>新槽位</translation>
    </message>
    <message>
      <source>The next word is: {part}</source>
      <translation>下一個詞用作：{part}</translation>
    </message>
    <message>
      <source>{command}, by one character</source>
      <translation>{command}（一個字元）</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目錄</translation>
    </message>
    <message>
      <source>File</source>
      <translation>檔案</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>專案</translation>
    </message>
    <message>
      <source>View</source>
      <translation>檢視</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>說明</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>與系統相同</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>淺色</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>外觀</translation>
    </message>
    <message>
      <source>Language (model-translated)</source>
      <translation>語言（由模型翻譯）</translation>
    </message>
    <message>
      <source>Faults found: {count}. The first: {fault}</source>
      <translation>發現 {count} 處問題。第一處：{fault}</translation>
    </message>
    <message>
      <source>Every file is valid.</source>
      <translation>所有檔案均有效。</translation>
    </message>
    <message>
      <source>Files that cannot be read: {count}. They are left as they are. {fault}</source>
      <translation>有 {count} 個檔案無法讀取，已保持原樣。{fault}</translation>
    </message>
    <message>
      <source>This project has no documents yet</source>
      <translation>本專案還沒有文件</translation>
    </message>
    <message>
      <source>Nothing to redo.</source>
      <translation>沒有可重做的操作。</translation>
    </message>
    <message>
      <source>Nothing to undo.</source>
      <translation>沒有可復原的操作。</translation>
    </message>
    <message>
      <source>Collect</source>
      <translation>收集</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比較</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>使用</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>總覽</translation>
    </message>
    <message>
      <source>My work</source>
      <translation>我的工作</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>頁面</translation>
    </message>
    <message>
      <source>Edits that are not saved yet: {count}. Saving is tried again and again. {cause}</source>
      <translation>有 {count} 處修改尚未儲存，正在不斷重試。{cause}</translation>
    </message>
    <message>
      <source>Choose where the project is now, or a folder for a copy</source>
      <translation>請選擇專案現在的位置，或用於存放副本的資料夾</translation>
    </message>
    <message>
      <source>this is another project</source>
      <translation>這是另一個專案</translation>
    </message>
    <message>
      <source>All work is saved</source>
      <translation>已全部儲存</translation>
    </message>
    <message>
      <source>Try now</source>
      <translation>立即重試</translation>
    </message>
    <message>
      <source>Go on in another folder…</source>
      <translation>改用其他資料夾…</translation>
    </message>
    <message>
      <source>Moving the work…</source>
      <translation>正在轉移標註…</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>未儲存</translation>
    </message>
    <message>
      <source>The file that your project's lead sent you</source>
      <translation>專案負責人傳給您的檔案</translation>
    </message>
    <message>
      <source>A spreadsheet, a folder of texts, or a corpus</source>
      <translation>表格、存放文本的資料夾或語料庫</translation>
    </message>
    <message>
      <source>A project's folder, here or on a shared drive</source>
      <translation>本機或共用磁碟上的專案資料夾</translation>
    </message>
    <message>
      <source>Product reviews</source>
      <translation>產品評論</translation>
    </message>
    <message>
      <source>40 model-written reviews in four languages</source>
      <translation>40 篇由模型撰寫的評論，含四種語言</translation>
    </message>
    <message>
      <source>Quads</source>
      <translation>四元組</translation>
    </message>
    <message>
      <source>12 model-written restaurant reviews in six languages</source>
      <translation>12 篇由模型撰寫的餐廳評論，涵蓋六種語言</translation>
    </message>
    <message>
      <source>News</source>
      <translation>新聞</translation>
    </message>
    <message>
      <source>12 model-written news texts</source>
      <translation>12 篇由模型撰寫的新聞</translation>
    </message>
    <message>
      <source>You can also drop files, a project or a package here.</source>
      <translation>也可以將檔案、專案或工作包拖放到此處。</translation>
    </message>
    <message>
      <source>What is your name? Your annotations are stored under it, apart from everyone else's.</source>
      <translation>請問您的姓名？您的標註將儲存在此姓名下，與他人的標註分開。</translation>
    </message>
    <message>
      <source>Recent projects</source>
      <translation>最近的專案</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>您的姓名</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>繼續</translation>
    </message>
    <message>
      <source>Try a demo:</source>
      <translation>試用示範：</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>旗標</translation>
    </message>
    <message>
      <source>Kind of word</source>
      <translation>詞語類型</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>欄位</translation>
    </message>
    <message>
      <source>Part of an opinion</source>
      <translation>意見的成分</translation>
    </message>
    <message>
      <source>The trash is empty. Documents are removed on the Search page, labels under Project ▸ Scheme, and layers below.</source>
      <translation>垃圾桶是空的。文件可在「搜尋」頁面移除，標籤在「專案 ▸ 標註架構」中移除，標註層在下方移除。</translation>
    </message>
    <message>
      <source>Trash</source>
      <translation>垃圾桶</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>還原</translation>
    </message>
    <message>
      <source>Layer to remove</source>
      <translation>要移除的標註層</translation>
    </message>
    <message>
      <source>Move this layer to the trash</source>
      <translation>將此標註層移入垃圾桶</translation>
    </message>
    <message>
      <source>Choose a layer</source>
      <translation>選擇標註層</translation>
    </message>
    <message>
      <source>Only the project's lead can remove and restore.</source>
      <translation>只有專案負責人才能移除和還原。</translation>
    </message>
    <message>
      <source>Nothing here has been deleted. Select what to restore.</source>
      <translation>這裡的內容並未刪除。請選擇要還原的內容。</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>詳細資訊</translation>
    </message>
    <message>
      <source>Opinion Annotator {version}

It implements Schulz, Womser-Hacker and Mandl (2010) and Wu and Oard (2007). The demos and the built-in word lists are model-written, and the interface is model-translated.</source>
      <translation>Opinion Annotator {version}

本軟體實作了 Schulz、Womser-Hacker 和 Mandl（2010）以及 Wu 和 Oard（2007）的方法。範例和內建詞表由模型撰寫，介面由模型翻譯。</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在開啟…</translation>
    </message>
    <message>
      <source>Edits that could not be saved: {count}. They are lost if you close now.</source>
      <translation>有 {count} 處修改未能儲存。如果現在關閉，這些修改將會遺失。</translation>
    </message>
    <message>
      <source>Choose the project's folder</source>
      <translation>選擇專案資料夾</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>仍然關閉</translation>
    </message>
    <message>
      <source>Annotating as {name}</source>
      <translation>目前標註者：{name}</translation>
    </message>
    <message>
      <source>Click a figure to see its sentences.</source>
      <translation>按一下數字可檢視對應的句子。</translation>
    </message>
    <message>
      <source>Looking for likely slips…</source>
      <translation>正在尋找疑似誤標…</translation>
    </message>
    <message>
      <source>For a paper</source>
      <translation>論文用</translation>
    </message>
    <message>
      <source>Consistency</source>
      <translation>內部一致性</translation>
    </message>
    <message>
      <source>Reading the documents…</source>
      <translation>正在讀取文件…</translation>
    </message>
    <message>
      <source>Only the project's lead can assign documents.</source>
      <translation>只有專案負責人才能指派文件。</translation>
    </message>
    <message>
      <source>Assign documents</source>
      <translation>指派文件</translation>
    </message>
    <message>
      <source>Assign</source>
      <translation>指派</translation>
    </message>
    <message>
      <source>All of them</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Assigning…</source>
      <translation>正在指派…</translation>
    </message>
    <message>
      <source>Documents: {documents} · sentences: {sentences}</source>
      <translation>文件：{documents} · 句子：{sentences}</translation>
    </message>
    <message>
      <source>With so few people, each document goes to only {count}.</source>
      <translation>人數不足，每篇文件只能分給 {count} 人。</translation>
    </message>
    <message>
      <source>Too few people for {language}: {count}.</source>
      <translation>能讀{language}的人數不足：僅 {count} 人。</translation>
    </message>
    <message>
      <source>The chosen documents</source>
      <translation>所選文件</translation>
    </message>
    <message>
      <source>Practice on your own answers and decisions</source>
      <translation>以您自己的答案和仲裁結果作為練習</translation>
    </message>
    <message>
      <source>Annotate a few documents yourself first, or adjudicate a round.</source>
      <translation>請先親自標註幾份文件，或仲裁一個輪次。</translation>
    </message>
    <message>
      <source>They see your decision after each answer. Nothing of it counts.</source>
      <translation>每次作答後會顯示您的裁定結果。練習不計入統計。</translation>
    </message>
    <message>
      <source>{names}: practice has shown the answers on some of these documents.</source>
      <translation>{names}：練習中已顯示過其中一些文件的答案。</translation>
    </message>
    <message>
      <source>How many of them</source>
      <translation>文件數量</translation>
    </message>
    <message>
      <source>People for each document</source>
      <translation>每篇文件的標註人數</translation>
    </message>
    <message>
      <source>Share that gets several people</source>
      <translation>多人標註的比例</translation>
    </message>
    <message>
      <source>People and the languages they read</source>
      <translation>人員及其能讀的語言</translation>
    </message>
    <message>
      <source>An annotator's name</source>
      <translation>標註者姓名</translation>
    </message>
    <message>
      <source>Those in no round yet</source>
      <translation>尚未列入任何輪次的文件</translation>
    </message>
    <message>
      <source>There are no such documents.</source>
      <translation>沒有符合條件的文件。</translation>
    </message>
    <message>
      <source>Assigned in “{name}”.</source>
      <translation>已在「{name}」中指派。</translation>
    </message>
    <message>
      <source>Those of “{name}”, once more</source>
      <translation>「{name}」的文件，再標一輪</translation>
    </message>
    <message>
      <source>Add or tick the people who will annotate.</source>
      <translation>請新增或勾選參與標註的人員。</translation>
    </message>
    <message>
      <source>You have decided on some of these documents, and a further person's answers reopen that. To try someone out, choose practice under “Documents”.</source>
      <translation>其中部分文件已經裁定，加入他人的答案後需重新裁定。如需測試新人，請在「文件」中選擇練習。</translation>
    </message>
    <message>
      <source>That raises agreement.</source>
      <translation>這會提高一致性。</translation>
    </message>
    <message>
      <source>Who had a document before starts it blank. Both answers are kept.</source>
      <translation>標註過該文件的人將從空白開始。兩次的答案都會保留。</translation>
    </message>
    <message>
      <source>Changed in two places ({number} of {count}). Which version should stay?</source>
      <translation>此內容在兩處被修改（第 {number} 項，共 {count} 項）。要保留哪個版本？</translation>
    </message>
    <message>
      <source>Next conflict</source>
      <translation>下一個衝突</translation>
    </message>
    <message>
      <source>Keep this version</source>
      <translation>保留此版本</translation>
    </message>
    <message>
      <source>Other version ({name})</source>
      <translation>另一版本（{name}）</translation>
    </message>
    <message>
      <source>In use now ({name})</source>
      <translation>目前版本（{name}）</translation>
    </message>
    <message>
      <source>Setting: {name}</source>
      <translation>設定：{name}</translation>
    </message>
    <message>
      <source>Changes to the guidelines</source>
      <translation>標註準則的變更</translation>
    </message>
    <message>
      <source>Show the unchanged lines too</source>
      <translation>同時顯示未變更的行</translation>
    </message>
    <message>
      <source>Labels, since you last looked</source>
      <translation>自您上次檢視以來的標籤變動</translation>
    </message>
    <message>
      <source>Nothing has changed.</source>
      <translation>沒有任何變更。</translation>
    </message>
    <message>
      <source>Version {number}</source>
      <translation>版本 {number}</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>提問</translation>
    </message>
    <message>
      <source>Answered</source>
      <translation>已回覆</translation>
    </message>
    <message>
      <source>Sent back</source>
      <translation>已退回</translation>
    </message>
    <message>
      <source>It arrives at once in a shared folder, and otherwise with your next package.</source>
      <translation>使用共用資料夾時立即送達，否則隨您的下一個工作包送達。</translation>
    </message>
    <message>
      <source>This goes to the end of the guidelines, which everyone reads.</source>
      <translation>此內容將加到標註準則末尾，所有人都能看到。</translation>
    </message>
    <message>
      <source>Reply…</source>
      <translation>回覆…</translation>
    </message>
    <message>
      <source>Send back…</source>
      <translation>退回…</translation>
    </message>
    <message>
      <source>Make it an example…</source>
      <translation>設為範例…</translation>
    </message>
    <message>
      <source>Go to the sentence</source>
      <translation>前往該句</translation>
    </message>
    <message>
      <source>Mark as done</source>
      <translation>標為已處理</translation>
    </message>
    <message>
      <source>Annotators' questions, and the sentences that they mark as unsure, appear here.</source>
      <translation>標註者的提問及其標為存疑的句子會顯示在這裡。</translation>
    </message>
    <message>
      <source>Your questions and your lead's replies appear here.</source>
      <translation>您的提問和負責人的回覆會顯示在這裡。</translation>
    </message>
    <message>
      <source>Send back to {name}</source>
      <translation>退回給 {name}</translation>
    </message>
    <message>
      <source>Reply to {name}</source>
      <translation>回覆 {name}</translation>
    </message>
    <message>
      <source>Everyone reads the guidelines, and this sentence is in an open round. A ruling on it makes people agree there, so consider writing a similar sentence instead.</source>
      <translation>所有人都會閱讀標註準則，而此句所在的輪次尚未結束。給出定論會使大家在此句上趨於一致，建議另寫一個類似的句子。</translation>
    </message>
    <message>
      <source>Example for the guidelines</source>
      <translation>標註準則的範例</translation>
    </message>
    <message>
      <source>Your answer</source>
      <translation>您的答案</translation>
    </message>
    <message>
      <source>Send back</source>
      <translation>退回</translation>
    </message>
    <message>
      <source>Reply</source>
      <translation>回覆</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>訊息</translation>
    </message>
    <message>
      <source>The lead's reply</source>
      <translation>負責人的回覆</translation>
    </message>
    <message>
      <source>Answer of {name}</source>
      <translation>{name} 的答案</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>人員</translation>
    </message>
    <message>
      <source>See what changed</source>
      <translation>檢視變更</translation>
    </message>
    <message>
      <source>Questions from annotators: {count}.</source>
      <translation>標註者的提問：{count}。</translation>
    </message>
    <message>
      <source>Your lead has set your work aside. Ask them before you go on.</source>
      <translation>負責人已擱置您的標註。請先詢問負責人再繼續。</translation>
    </message>
    <message>
      <source>The guidelines have changed.</source>
      <translation>標註準則已變更。</translation>
    </message>
    <message>
      <source>Messages from your lead: {count}.</source>
      <translation>負責人的訊息：{count}。</translation>
    </message>
    <message>
      <source>Read them</source>
      <translation>閱讀</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>稍後</translation>
    </message>
    <message>
      <source>{file} (documents with suggestions: {count} of {total})</source>
      <translation>{file}（有建議的文件：{count} / {total}）</translation>
    </message>
    <message>
      <source>Nothing new: the project has all of this already.</source>
      <translation>沒有新內容：專案中已包含全部內容。</translation>
    </message>
    <message>
      <source>Opening the package…</source>
      <translation>正在開啟工作包…</translation>
    </message>
    <message>
      <source>For anyone who is new, add the note “{file}” and the program's download.</source>
      <translation>對於新成員，請附上說明「{file}」和本程式的下載檔。</translation>
    </message>
    <message>
      <source>Send {file} to your lead. Sentences judged: {count}. You can go on working.</source>
      <translation>請將 {file} 傳給負責人。已判斷 {count} 句。您可以繼續標註。</translation>
    </message>
    <message>
      <source>Some edits are not saved yet, so a package would lack them. {cause}</source>
      <translation>部分修改尚未儲存，工作包中會缺少這些修改。{cause}</translation>
    </message>
    <message>
      <source>Open package</source>
      <translation>開啟工作包</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開啟</translation>
    </message>
    <message>
      <source>This package of the project “{project}” is for {name}.</source>
      <translation>這是專案「{project}」給 {name} 的工作包。</translation>
    </message>
    <message>
      <source>This package holds the work of {name} on the project “{project}”.</source>
      <translation>此工作包內有 {name} 在專案「{project}」中的標註。</translation>
    </message>
    <message>
      <source>You have several folders of this project. Which one should take it?</source>
      <translation>您有此專案的多個資料夾。要放入哪一個？</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>資料夾</translation>
    </message>
    <message>
      <source>Another folder…</source>
      <translation>其他資料夾…</translation>
    </message>
    <message>
      <source>Merged the work of: {names}</source>
      <translation>已合併以下人員的標註：{names}</translation>
    </message>
    <message>
      <source>Choose packages</source>
      <translation>選擇工作包</translation>
    </message>
    <message>
      <source>Merging…</source>
      <translation>正在合併…</translation>
    </message>
    <message>
      <source>Writing packages…</source>
      <translation>正在產生工作包…</translation>
    </message>
    <message>
      <source>Writing the package…</source>
      <translation>正在產生工作包…</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>工作包</translation>
    </message>
    <message>
      <source>The package of {names} is in the folder {folder}.</source>
      <translation>{names} 的工作包位於資料夾 {folder}。</translation>
    </message>
    <message>
      <source>Open it only if that is you: your answers are saved under that name.</source>
      <translation>請確認是您本人再開啟：您的答案將儲存在該姓名下。</translation>
    </message>
    <message>
      <source>If you lead the project, choose its folder. In a new folder you would go on working under that name.</source>
      <translation>如果您是專案負責人，請選擇專案的資料夾。在新資料夾中，您將以該姓名繼續工作。</translation>
    </message>
    <message>
      <source>Work as {name}</source>
      <translation>以 {name} 的身分工作</translation>
    </message>
    <message>
      <source>Send each person their own file from {folder}.</source>
      <translation>請將 {folder} 中的檔案分別傳給對應的人員。</translation>
    </message>
    <message>
      <source>Choose a folder for the packages</source>
      <translation>選擇存放工作包的資料夾</translation>
    </message>
    <message>
      <source>A new folder: {folder}</source>
      <translation>新資料夾：{folder}</translation>
    </message>
    <message>
      <source>No package was written for {name}.</source>
      <translation>未能為 {name} 建立工作包。</translation>
    </message>
    <message>
      <source>Documents in no round yet: {count}. Progress includes the packages merged so far.</source>
      <translation>有 {count} 篇文件尚未列入任何輪次。進度包含目前已合併的工作包。</translation>
    </message>
    <message>
      <source>Nothing is assigned or annotated yet.</source>
      <translation>尚未指派或標註任何內容。</translation>
    </message>
    <message>
      <source>If your documents came in a package, pack your work and send the file to your lead, as often as you like. In a shared folder there is nothing to send. You see nobody else's answers until the round is closed.</source>
      <translation>如果文件是透過工作包收到的，請打包您的標註並將檔案傳給負責人，次數不限。使用共用資料夾則無需傳送。輪次結束前，您看不到他人的答案。</translation>
    </message>
    <message>
      <source>Assign documents to start a round. Then send each person a package, or let everyone open this folder on a shared drive. Their progress appears here.</source>
      <translation>指派文件即可開始一輪標註。然後傳給每人一個工作包，或讓大家在共用磁碟上開啟此資料夾。各人的進度會顯示在這裡。</translation>
    </message>
    <message>
      <source>(not assigned)</source>
      <translation>（未指派）</translation>
    </message>
    <message>
      <source>People</source>
      <translation>人員</translation>
    </message>
    <message>
      <source>Send documents back for correction…</source>
      <translation>退回文件以修正…</translation>
    </message>
    <message>
      <source>Rename or join…</source>
      <translation>重新命名或合併…</translation>
    </message>
    <message>
      <source>Hand over the lead's role…</source>
      <translation>移交負責人角色…</translation>
    </message>
    <message>
      <source>Sentences an hour</source>
      <translation>每小時句數</translation>
    </message>
    <message>
      <source>Last edit</source>
      <translation>最近修改</translation>
    </message>
    <message>
      <source>The figures of {name} are missing.</source>
      <translation>缺少 {name} 的統計結果。</translation>
    </message>
    <message>
      <source>{name} (leads the project)</source>
      <translation>{name}（專案負責人）</translation>
    </message>
    <message>
      <source>Who are you in this project? Choose your name, or type a new one.</source>
      <translation>您在此專案中是哪一位？請選擇您的姓名，或輸入新姓名。</translation>
    </message>
    <message>
      <source>If one person has worked under two names, choose the other name to join them.</source>
      <translation>如果同一個人用過兩個姓名，選擇另一個姓名即可合併。</translation>
    </message>
    <message>
      <source>The work of “{old}” becomes part of that of “{new}”. This cannot be undone.</source>
      <translation>「{old}」的標註將併入「{new}」。此操作無法復原。</translation>
    </message>
    <message>
      <source>Only the new lead can give the role back. They need this whole folder, since a package holds only one person's work.</source>
      <translation>只有新負責人才能交還此角色。對方需要整個資料夾，因為工作包只含一個人的標註。</translation>
    </message>
    <message>
      <source>That's me</source>
      <translation>這是我</translation>
    </message>
    <message>
      <source>This project names no lead. I lead it.</source>
      <translation>本專案未指定負責人。由我負責。</translation>
    </message>
    <message>
      <source>Rename or join</source>
      <translation>重新命名或合併</translation>
    </message>
    <message>
      <source>“{0}” is in use. If they are one person, join the layers.</source>
      <translation>「{0}」已被使用。如果是同一個人，請合併標註層。</translation>
    </message>
    <message>
      <source>Hand over the lead's role</source>
      <translation>移交負責人角色</translation>
    </message>
    <message>
      <source>Hand over</source>
      <translation>移交</translation>
    </message>
    <message>
      <source>New lead</source>
      <translation>新負責人</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>合併</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>正在比較…</translation>
    </message>
    <message>
      <source>No answer differs.</source>
      <translation>答案沒有差異。</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>練習</translation>
    </message>
    <message>
      <source>Your answer is the expected one.</source>
      <translation>您的答案與參考答案一致。</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <translation>不完全一致。</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>繼續</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>差異</translation>
    </message>
    <message>
      <source>A sentence counts as it was answered before the expected answer was shown.</source>
      <translation>每句以顯示參考答案之前的作答為準。</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>參考答案</translation>
    </message>
    <message>
      <source>The lead's note: {note}</source>
      <translation>負責人的備註：{note}</translation>
    </message>
    <message>
      <source>Results of “{name}”</source>
      <translation>「{name}」的結果</translation>
    </message>
    <message>
      <source>As expected</source>
      <translation>與參考答案一致</translation>
    </message>
    <message>
      <source>As before</source>
      <translation>與上次一致</translation>
    </message>
    <message>
      <source>Earlier answer</source>
      <translation>上次的答案</translation>
    </message>
    <message>
      <source>Only your lead sees it.</source>
      <translation>只有負責人能看到。</translation>
    </message>
    <message>
      <source>Only your lead sees it, once you send your work back.</source>
      <translation>您交回標註後，只有負責人能看到。</translation>
    </message>
    <message>
      <source>Your question is saved. You can go on working.</source>
      <translation>您的提問已儲存，可以繼續工作。</translation>
    </message>
    <message>
      <source>Ask the lead</source>
      <translation>詢問負責人</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>提問</translation>
    </message>
    <message>
      <source>Closing “{name}” freezes its agreement figures, with today's synonyms and pairings, and lets the annotators see each other's answers. It cannot be undone.</source>
      <translation>結束「{name}」後，其一致性結果將依目前的同義詞和配對凍結，標註者也將能看到彼此的答案。此操作無法復原。</translation>
    </message>
    <message>
      <source>The frozen answers are only in the folder in which the round was closed. If that is lost, reopen the round: its figures are then those of today's answers, which may have been changed after people saw each other's.</source>
      <translation>凍結的答案只在結束該輪次時所用的資料夾中。如果該資料夾已遺失，可重新開啟輪次：統計結果將依據目前的答案，而這些答案可能在看過他人的答案後改動過。</translation>
    </message>
    <message>
      <source>Take back all documents of “{name}”? Annotations made so far are kept.</source>
      <translation>是否撤回「{name}」的全部文件？已有的標註會保留。</translation>
    </message>
    <message>
      <source>Who gets these documents? Choose or type a name, or leave it empty.</source>
      <translation>這些文件交給誰？請選擇或輸入姓名，也可以留空。</translation>
    </message>
    <message>
      <source>Count the late sentences in this round's figures? Do so only if they were judged without seeing the others' answers. No answer that is frozen already will change.</source>
      <translation>是否將遲交的句子計入本輪的統計結果？只有判斷時未看過他人的答案，才應計入。已凍結的答案不會改變。</translation>
    </message>
    <message>
      <source>Results…</source>
      <translation>結果…</translation>
    </message>
    <message>
      <source>Count late work…</source>
      <translation>計入遲交標註…</translation>
    </message>
    <message>
      <source>Reopen…</source>
      <translation>重新開啟…</translation>
    </message>
    <message>
      <source>Close the round…</source>
      <translation>結束本輪…</translation>
    </message>
    <message>
      <source>The whole round…</source>
      <translation>整個輪次…</translation>
    </message>
    <message>
      <source>Practice. It counts in no figure, gold standard or export.</source>
      <translation>練習。不計入任何統計、黃金標準或匯出內容。</translation>
    </message>
    <message>
      <source>Closing “{name}” lets those who practise see all expected answers.</source>
      <translation>結束「{name}」後，練習者可看到全部參考答案。</translation>
    </message>
    <message>
      <source>Sentences not judged, or not merged yet: {count}.</source>
      <translation>有 {count} 句尚未判斷或尚未合併。</translation>
    </message>
    <message>
      <source>Documents sent back and not yet corrected: {count}.</source>
      <translation>已退回但尚未修正的文件：{count}。</translation>
    </message>
    <message>
      <source>Layers and documents in the trash, which will not count: {count}.</source>
      <translation>垃圾桶中不會計入的標註層和文件：{count}。</translation>
    </message>
    <message>
      <source>Reopen</source>
      <translation>重新開啟</translation>
    </message>
    <message>
      <source>Count them</source>
      <translation>計入</translation>
    </message>
    <message>
      <source>Closed, but the answers that it froze are not in this folder.</source>
      <translation>已結束，但凍結的答案不在此資料夾中。</translation>
    </message>
    <message>
      <source>What {name} has not begun…</source>
      <translation>{name} 尚未開始的文件…</translation>
    </message>
    <message>
      <source>Closed. Sentences that came in later and do not count: {count}.</source>
      <translation>已結束。有 {count} 句遲交，未計入。</translation>
    </message>
    <message>
      <source>Closed. Its figures are frozen.</source>
      <translation>已結束。統計結果已凍結。</translation>
    </message>
    <message>
      <source>Open. Annotators do not see each other's answers.</source>
      <translation>進行中。標註者看不到彼此的答案。</translation>
    </message>
    <message>
      <source>Version of the guidelines: {number}.</source>
      <translation>標註準則版本：{number}。</translation>
    </message>
    <message>
      <source>Documents moved: {count}</source>
      <translation>已轉移的文件：{count}</translation>
    </message>
    <message>
      <source>Send documents back for correction</source>
      <translation>退回文件以修正</translation>
    </message>
    <message>
      <source>Nobody has begun a document yet.</source>
      <translation>還沒有人開始標註文件。</translation>
    </message>
    <message>
      <source>What should be corrected?</source>
      <translation>需要修正什麼？</translation>
    </message>
    <message>
      <source>Select the documents in the list.</source>
      <translation>請在清單中選擇文件。</translation>
    </message>
    <message>
      <source>Documents sent back: {count}</source>
      <translation>已退回文件：{count}</translation>
    </message>
    <message>
      <source>All people</source>
      <translation>所有人</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>找不到檔案或資料夾</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>沒有權限</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>磁碟空間不足</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>磁碟為唯讀</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>這是資料夾</translation>
    </message>
    <message>
      <source>Not a directory</source>
      <translation>這不是資料夾</translation>
    </message>
    <message>
      <source>File name too long</source>
      <translation>檔名過長</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Sections of the report</source>
      <translation>報告章節</translation>
    </message>
    <message>
      <source>Save report…</source>
      <translation>儲存報告…</translation>
    </message>
    <message>
      <source>The whole report as one HTML file</source>
      <translation>將完整報告儲存為一個 HTML 檔案</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>報告</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>另存新檔</translation>
    </message>
    <message>
      <source>Only the first {count} rows are shown. Save the table to see them all.</source>
      <translation>僅顯示前 {count} 列。儲存表格即可檢視全部。</translation>
    </message>
    <message>
      <source>Save “{title}” as {format}</source>
      <translation>將「{title}」另存為 {format}</translation>
    </message>
    <message>
      <source>These files exist already: {names}</source>
      <translation>以下檔案已存在：{names}</translation>
    </message>
    <message>
      <source>A decision needs at least one label. Take one of the answers.</source>
      <translation>裁定結果至少需要一個標籤。請採用其中一個答案。</translation>
    </message>
    <message>
      <source>Only the project's lead can adjudicate.</source>
      <translation>只有專案負責人才能仲裁。</translation>
    </message>
    <message>
      <source>There is no kind of dispute “{0}”. Choose from: {1}.</source>
      <translation>沒有分歧類型「{0}」。可選：{1}。</translation>
    </message>
    <message>
      <source>“{0}” does not settle “{1}”. Choose: {2}.</source>
      <translation>「{0}」無法裁定「{1}」。可選：{2}。</translation>
    </message>
    <message>
      <source>A sentence can only be split between two of its words.</source>
      <translation>只能在兩個詞之間分割句子。</translation>
    </message>
    <message>
      <source>This would cut through marked words. Shorten or remove the mark first.</source>
      <translation>這樣會切斷已標記的詞語。請先縮短或移除該標記。</translation>
    </message>
    <message>
      <source>This would part words that belong to one opinion. Change it first.</source>
      <translation>這會拆開屬於同一意見的詞語。請先修改該意見。</translation>
    </message>
    <message>
      <source>{0} runs from {1} to {2}.</source>
      <translation>{0}的範圍是 {1} 到 {2}。</translation>
    </message>
    <message>
      <source>What to give for each opinion</source>
      <translation>每個意見要標註的內容</translation>
    </message>
    <message>
      <source>What to give for each sentence</source>
      <translation>每個句子要標註的內容</translation>
    </message>
    <message>
      <source>What to give for the whole document</source>
      <translation>整篇文件要標註的內容</translation>
    </message>
    <message>
      <source>a number from {lowest} to {highest}</source>
      <translation>{lowest} 到 {highest} 的數字</translation>
    </message>
    <message>
      <source>required</source>
      <translation>必填</translation>
    </message>
    <message>
      <source>optional</source>
      <translation>選填</translation>
    </message>
    <message>
      <source>“{0}” is in no concept.</source>
      <translation>「{0}」不屬於任何概念。</translation>
    </message>
    <message>
      <source>“{0}” depends on “{1}”: give an old and a new value.</source>
      <translation>「{0}」取決於「{1}」：請給出原值和新值。</translation>
    </message>
    <message>
      <source>“{0}” is not a label of an opinion: give an old and a new value, and no feature.</source>
      <translation>「{0}」不是意見的標籤：請給出原值和新值，不要指定特徵。</translation>
    </message>
    <message>
      <source>“{0}” cannot be changed in bulk: “{1}” depends on it.</source>
      <translation>無法批次變更「{0}」：「{1}」取決於它。</translation>
    </message>
    <message>
      <source>An expression is the words in the text, and has no name to change.</source>
      <translation>意見表達就是文本中的詞語，沒有可變更的名稱。</translation>
    </message>
    <message>
      <source>The old and the new value are the same.</source>
      <translation>新值與原值相同。</translation>
    </message>
    <message>
      <source>There is nothing to change.</source>
      <translation>沒有需要變更的內容。</translation>
    </message>
    <message>
      <source>Only the project's lead can change other people's layers.</source>
      <translation>只有專案負責人才能變更他人的標註層。</translation>
    </message>
    <message>
      <source>There is no bulk change “{0}”.</source>
      <translation>沒有批次變更「{0}」。</translation>
    </message>
    <message>
      <source>You have no change to undo.</source>
      <translation>您沒有可復原的變更。</translation>
    </message>
    <message>
      <source>This would also change answers that are still hidden from you. Finish your own documents first, or change only your own layer.</source>
      <translation>這也會變更您還看不到的答案。請先完成自己的文件，或只變更自己的標註層。</translation>
    </message>
    <message>
      <source>Nobody has annotated yet. To change an analyzer's layer, name it.</source>
      <translation>還沒有人做過標註。如需變更分析器的標註層，請指定其名稱。</translation>
    </message>
    <message>
      <source>No annotation has the name “{0}” as its “{1}”.</source>
      <translation>沒有標註以名稱「{0}」作為其「{1}」。</translation>
    </message>
    <message>
      <source>No annotation has the feature “{0}”.</source>
      <translation>沒有標註含有特徵「{0}」。</translation>
    </message>
    <message>
      <source>“{0}” has more decimal places than the scale's {1}.</source>
      <translation>「{0}」的小數位數超過量表的 {1} 位。</translation>
    </message>
    <message>
      <source>“{0}” cannot move: there is no choice “{1}” yet.</source>
      <translation>無法移動「{0}」：還沒有選項「{1}」。</translation>
    </message>
    <message>
      <source>it holds a control character</source>
      <translation>含有控制字元</translation>
    </message>
    <message>
      <source>the id begins or ends with a space</source>
      <translation>ID 以空格開頭或結尾</translation>
    </message>
    <message>
      <source>the id “{0}” is taken</source>
      <translation>ID「{0}」已被使用</translation>
    </message>
    <message>
      <source>the id of a flag holds no space, comma or bracket</source>
      <translation>旗標的 ID 不能含空格、逗號或括號</translation>
    </message>
    <message>
      <source>a part is the feature, the expression or the holder</source>
      <translation>成分只能是特徵、意見表達或持有者</translation>
    </message>
    <message>
      <source>its level cannot change</source>
      <translation>其層級不能變更</translation>
    </message>
    <message>
      <source>a key is one character</source>
      <translation>快速鍵只能是一個字元</translation>
    </message>
    <message>
      <source>the form uses the key “{0}”</source>
      <translation>標註介面已使用快速鍵「{0}」</translation>
    </message>
    <message>
      <source>the key “{0}” belongs to “{1}”</source>
      <translation>快速鍵「{0}」已用於「{1}」</translation>
    </message>
    <message>
      <source>the program uses this id for something else</source>
      <translation>程式已將此 ID 用於其他用途</translation>
    </message>
    <message>
      <source>it has no choices</source>
      <translation>沒有選項</translation>
    </message>
    <message>
      <source>its type and level cannot change; switch it off and add another</source>
      <translation>類型和層級不能變更；請停用它並另外新增</translation>
    </message>
    <message>
      <source>a scale can only grow, since its numbers may be in use; switch some off instead</source>
      <translation>量表的數值可能已被使用，因此只能擴大；請改為停用部分數值</translation>
    </message>
    <message>
      <source>its middle divides positive from negative, and cannot move</source>
      <translation>其中點用於區分正面與負面，不能移動</translation>
    </message>
    <message>
      <source>This scheme has no opinion slots. Add a field on the sentence instead.</source>
      <translation>此標註架構沒有意見槽位。請改為給句子新增欄位。</translation>
    </message>
    <message>
      <source>An opinion needs at least one part or field.</source>
      <translation>意見至少需要一個成分或欄位。</translation>
    </message>
    <message>
      <source>Nothing would be left to annotate.</source>
      <translation>這樣將沒有可標註的內容。</translation>
    </message>
    <message>
      <source>The scheme cannot be saved: {0}.</source>
      <translation>無法儲存標註架構：{0}。</translation>
    </message>
    <message>
      <source>“{0}” may be in use. Retire it instead.</source>
      <translation>「{0}」可能已被使用。請改為停用。</translation>
    </message>
    <message>
      <source>The id is empty.</source>
      <translation>ID 為空。</translation>
    </message>
    <message>
      <source>“{0}” cannot be saved: {1}.</source>
      <translation>無法儲存「{0}」：{1}。</translation>
    </message>
    <message>
      <source>The scheme has no {0} “{1}”. It has: {2}.</source>
      <translation>標註架構中沒有 {0}「{1}」。現有：{2}。</translation>
    </message>
    <message>
      <source>Unknown kind of label “{0}”. Choose from: {1}.</source>
      <translation>未知的標籤類型「{0}」。可選：{1}。</translation>
    </message>
    <message>
      <source>the name of a scheme's file ends in .xml</source>
      <translation>標註架構的檔名須以 .xml 結尾</translation>
    </message>
    <message>
      <source>A field is given as a `Field`, a part as a `Part`, the rest as a `Label`.</source>
      <translation>欄位用 `Field` 表示，成分用 `Part`，其餘用 `Label`。</translation>
    </message>
    <message>
      <source>“{0}” is in the scheme already, and switched off.</source>
      <translation>「{0}」已在標註架構中，但已停用。</translation>
    </message>
    <message>
      <source>“{0}” is in the scheme already.</source>
      <translation>「{0}」已在標註架構中。</translation>
    </message>
    <message>
      <source>this file exists and is no scheme; choose another name</source>
      <translation>此檔案已存在且不是標註架構；請換一個名稱</translation>
    </message>
    <message>
      <source>The same sentence, labelled in different ways by one layer</source>
      <translation>相同的句子在同一標註層中標註不一</translation>
    </message>
    <message>
      <source>A feature that is labelled as unmentioned, but is in the sentence</source>
      <translation>特徵標為未提及，卻出現在句中</translation>
    </message>
    <message>
      <source>A polarity on a feature that is labelled as only listed</source>
      <translation>特徵標為僅列出，卻帶有極性</translation>
    </message>
    <message>
      <source>A label that depends on a question answered with no</source>
      <translation>標籤所依賴的問題答案為「否」</translation>
    </message>
    <message>
      <source>The same opinion twice in one sentence</source>
      <translation>同一句中有兩個相同的意見</translation>
    </message>
    <message>
      <source>A choice that the scheme no longer offers</source>
      <translation>標註架構已不再提供的選項</translation>
    </message>
    <message>
      <source>Documents that are nearly the same</source>
      <translation>幾乎相同的文件</translation>
    </message>
    <message>
      <source>Likely slips: {count}</source>
      <translation>疑似誤標：{count}</translation>
    </message>
    <message>
      <source>No likely slips were found.</source>
      <translation>未發現疑似誤標。</translation>
    </message>
    <message>
      <source>Resembles</source>
      <translation>相似文件</translation>
    </message>
    <message>
      <source>Similarity</source>
      <translation>相似度</translation>
    </message>
    <message>
      <source>{0} has no {1} “{2}”.</source>
      <translation>{0} 沒有 {1}「{2}」。</translation>
    </message>
    <message>
      <source>Your own layer cannot go to the trash: you would not see your edits.</source>
      <translation>不能將自己的標註層移入垃圾桶，否則您將看不到自己的修改。</translation>
    </message>
    <message>
      <source>give the name of a new file or folder</source>
      <translation>請給出新檔案或新資料夾的名稱</translation>
    </message>
    <message>
      <source>{0} has no place for vote shares. Choose one of {1}.</source>
      <translation>{0} 無法存放得票比例。可選：{1}。</translation>
    </message>
    <message>
      <source>{0} holds one layer. Choose one of {1}.</source>
      <translation>{0} 只能存放一個標註層。可選：{1}。</translation>
    </message>
    <message>
      <source>The project has no document “{0}”.</source>
      <translation>專案中沒有文件「{0}」。</translation>
    </message>
    <message>
      <source>it says only what the layer “{0}” says, so nothing is added</source>
      <translation>其內容皆已在標註層「{0}」中，因此未新增任何內容</translation>
    </message>
    <message>
      <source>added the part “{0}” to the scheme</source>
      <translation>已將成分「{0}」加入標註架構</translation>
    </message>
    <message>
      <source>added the field “{0}” to the scheme</source>
      <translation>已將欄位「{0}」加入標註架構</translation>
    </message>
    <message>
      <source>added the flag “{0}” to the scheme</source>
      <translation>已將旗標「{0}」加入標註架構</translation>
    </message>
    <message>
      <source>added the category “{0}” to the scheme</source>
      <translation>已將類別「{0}」加入標註架構</translation>
    </message>
    <message>
      <source>added the kind of word “{0}” to the scheme</source>
      <translation>已將詞語類型「{0}」加入標註架構</translation>
    </message>
    <message>
      <source>its labels do not fit the scheme: {0}</source>
      <translation>其標籤不符合標註架構：{0}</translation>
    </message>
    <message>
      <source>added {0} choices to the scheme's field “{1}”: {2}, …</source>
      <translation>已為標註架構的欄位「{1}」新增 {0} 個選項：{2}…</translation>
    </message>
    <message>
      <source>the flag “{0}” has a space in it</source>
      <translation>旗標「{0}」含有空格</translation>
    </message>
    <message>
      <source>added the choice “{0}” to the scheme's field “{1}”</source>
      <translation>已為標註架構的欄位「{1}」新增選項「{0}」</translation>
    </message>
    <message>
      <source>{0}; this belongs in a project with the scheme “{1}”</source>
      <translation>{0}；此內容應放入標註架構為「{1}」的專案</translation>
    </message>
    <message>
      <source>a project would take “{0}” in this folder for its own; name a new folder</source>
      <translation>專案會把此資料夾中的「{0}」當作自己的內容；請指定新資料夾</translation>
    </message>
    <message>
      <source>there is a project here already</source>
      <translation>這裡已有專案</translation>
    </message>
    <message>
      <source>this project has the scheme “{0}” already</source>
      <translation>本專案已使用標註架構「{0}」</translation>
    </message>
    <message>
      <source>the id “{0}” is in use for another text</source>
      <translation>ID「{0}」已用於另一篇文本</translation>
    </message>
    <message>
      <source>A word must have between 1 and {0} characters.</source>
      <translation>詞語的長度須為 1 到 {0} 個字元。</translation>
    </message>
    <message>
      <source>The strength of a {0} word is {1}.</source>
      <translation>{0} 類詞語的強度為 {1}。</translation>
    </message>
    <message>
      <source>A cue needs the feature that it implies, and no other kind takes one.</source>
      <translation>線索詞必須指定它所暗示的特徵，其他類型則不能指定特徵。</translation>
    </message>
    <message>
      <source>The language of these words is not clear. Choose one (--language).</source>
      <translation>無法確定這些詞的語言。請選擇一種（--language）。</translation>
    </message>
    <message>
      <source>“{0}” is not a kind of word. Choose one of: {1}.</source>
      <translation>「{0}」不是詞語類型。可選：{1}。</translation>
    </message>
    <message>
      <source>“{0}” is not a language. Write its name, or a tag such as en or ja.</source>
      <translation>「{0}」不是語言。請輸入語言名稱，或 en、ja 之類的代碼。</translation>
    </message>
    <message>
      <source>a lexicon is written as text; end the name in .tsv or .txt</source>
      <translation>詞典以文本形式儲存；名稱請以 .tsv 或 .txt 結尾</translation>
    </message>
    <message>
      <source>Polarity cannot be told by “{0}”. Choose from: {1}.</source>
      <translation>無法依「{0}」區分極性。可選：{1}。</translation>
    </message>
    <message>
      <source>Polarity by {0} is a TSV table of the annotators' own words only.</source>
      <translation>依 {0} 區分的極性是 TSV 表格，只含標註者標記的詞語。</translation>
    </message>
    <message>
      <source>“{0}” is not understood. Choose from: {1}.</source>
      <translation>無法理解「{0}」。可選：{1}。</translation>
    </message>
    <message>
      <source>This needs opinions with a polarity, and a feature or a category.</source>
      <translation>此功能需要帶有極性以及特徵或類別的意見。</translation>
    </message>
    <message>
      <source>“{0}…” is longer than the limit of {1} characters</source>
      <translation>「{0}…」超過 {1} 個字元的上限</translation>
    </message>
    <message>
      <source>a word list is text or a workbook; unpack this, or save it as one</source>
      <translation>詞表須為文本或活頁簿；請解壓縮，或另存為這類檔案</translation>
    </message>
    <message>
      <source>there are no words in this file</source>
      <translation>此檔案中沒有詞語</translation>
    </message>
    <message>
      <source>the list is longer than the limit of {0} lines</source>
      <translation>詞表超過 {0} 行的上限</translation>
    </message>
    <message>
      <source>the language of its words is not clear; choose one (--language)</source>
      <translation>無法確定詞語的語言；請選擇一種（--language）</translation>
    </message>
    <message>
      <source>This replaces the earlier list of that name.</source>
      <translation>這將取代原有的同名詞表。</translation>
    </message>
    <message>
      <source>Read in the encoding {}.</source>
      <translation>已依 {} 編碼讀取。</translation>
    </message>
    <message>
      <source>Duplicates merged: {}.</source>
      <translation>已合併的重複項：{}。</translation>
    </message>
    <message>
      <source>Left out, since they come from this project's annotations: {}.</source>
      <translation>因來自本專案的標註而略過：{}。</translation>
    </message>
    <message>
      <source>Left out as titles, totals or notes: {}.</source>
      <translation>視為標題、合計或備註而略過：{}。</translation>
    </message>
    <message>
      <source>Left out for having no polarity: {}.</source>
      <translation>因沒有極性而略過：{}。</translation>
    </message>
    <message>
      <source>Left out by their label: {}.</source>
      <translation>依標籤略過：{}。</translation>
    </message>
    <message>
      <source>Columns not read: {}.</source>
      <translation>未讀取的欄：{}。</translation>
    </message>
    <message>
      <source>{0}; is this a word list?</source>
      <translation>{0}；這是詞表嗎？</translation>
    </message>
    <message>
      <source>The project has no imported list “{0}”.</source>
      <translation>專案中沒有匯入的詞表「{0}」。</translation>
    </message>
    <message>
      <source>“{0}” is in none of the project's lexicons.</source>
      <translation>「{0}」不在專案的任何詞典中。</translation>
    </message>
    <message>
      <source>“{0}” is not a {1} word.</source>
      <translation>「{0}」不是 {1} 類詞語。</translation>
    </message>
    <message>
      <source>“{0}” is a word in {1}. Choose a language.</source>
      <translation>「{0}」在 {1} 中都有。請選擇一種語言。</translation>
    </message>
    <message>
      <source>Judged sentences</source>
      <translation>已判斷的句子</translation>
    </message>
    <message>
      <source>Work of each layer</source>
      <translation>各標註層的工作量</translation>
    </message>
    <message>
      <source>Labelled documents</source>
      <translation>帶標籤的文件</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>標準差</translation>
    </message>
    <message>
      <source>Nothing has been annotated yet.</source>
      <translation>尚無任何標註。</translation>
    </message>
    <message>
      <source>given</source>
      <translation>已標註</translation>
    </message>
    <message>
      <source>{field}: mean and spread</source>
      <translation>{field}：平均值與離散程度</translation>
    </message>
    <message>
      <source>A gold standard needs at least two voters, each with a layer of their own.</source>
      <translation>黃金標準至少需要兩位投票者，且各有自己的標註層。</translation>
    </message>
    <message>
      <source>The {0} gold standard needs the layers of at least two people.</source>
      <translation>{0} 黃金標準至少需要兩個人的標註層。</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>合計</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>詞元</translation>
    </message>
    <message>
      <source>Tokens per sentence</source>
      <translation>每句詞元數</translation>
    </message>
    <message>
      <source>Opinions</source>
      <translation>意見</translation>
    </message>
    <message>
      <source>Size of the corpus</source>
      <translation>語料庫規模</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>數值</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>比例</translation>
    </message>
    <message>
      <source>explicit</source>
      <translation>顯性</translation>
    </message>
    <message>
      <source>implicit</source>
      <translation>隱性</translation>
    </message>
    <message>
      <source>Explicit and implicit</source>
      <translation>顯性與隱性</translation>
    </message>
    <message>
      <source>Each sentence counts once: by its final decision, or else as the average of the layers that judged it.</source>
      <translation>每句只計一次：以最終裁定結果為準，否則取判斷過該句的各標註層的平均值。</translation>
    </message>
    <message>
      <source>For and against</source>
      <translation>褒貶對比</translation>
    </message>
    <message>
      <source>Expressions</source>
      <translation>意見表達</translation>
    </message>
    <message>
      <source>Holders</source>
      <translation>持有者</translation>
    </message>
    <message>
      <source>This fills once some of them have a polarity.</source>
      <translation>標註極性後，這裡就會顯示內容。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Left out, because the date is missing or unclear: {count}</source>
      <translation>因日期缺漏或不明確而未計入：{count}</translation>
    </message>
    <message>
      <source>No dated document has a polarity yet.</source>
      <translation>帶日期的文件均尚未標註極性。</translation>
    </message>
    <message>
      <source>Polarity over time</source>
      <translation>極性隨時間的變化</translation>
    </message>
    <message>
      <source>Counts over time</source>
      <translation>數量隨時間的變化</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>時段</translation>
    </message>
    <message>
      <source>Choose something to score, and a gold standard.</source>
      <translation>請選擇評估對象和黃金標準。</translation>
    </message>
    <message>
      <source>“{0}” cannot be scored against itself. Choose another gold standard.</source>
      <translation>「{0}」不能與自身對照評估。請選擇其他黃金標準。</translation>
    </message>
    <message>
      <source>No sentence is judged in both “{0}” and “{1}”.{2}</source>
      <translation>沒有句子在「{0}」和「{1}」中都已判斷。{2}</translation>
    </message>
    <message>
      <source>Cross-validation needs at least 2 folds.</source>
      <translation>交叉驗證至少需要 2 折。</translation>
    </message>
    <message>
      <source>A sample needs at least 1 sentence.</source>
      <translation>樣本至少需要 1 個句子。</translation>
    </message>
    <message>
      <source>No sentence is judged in “{0}”.</source>
      <translation>「{0}」中沒有已判斷的句子。</translation>
    </message>
    <message>
      <source>Cross-validation needs two different documents judged in “{0}”.</source>
      <translation>交叉驗證需要「{0}」中有兩篇不同的已判斷文件。</translation>
    </message>
    <message>
      <source>“{0}” is a machine layer, and may itself have learned the gold.</source>
      <translation>「{0}」是機器標註層，可能已學習過黃金標準。</translation>
    </message>
    <message>
      <source>Documents: {documents}. Sentences: {sentences}. Judged: {judged}.</source>
      <translation>文件：{documents} 篇。句子：{sentences} 句。已判斷：{judged} 句。</translation>
    </message>
    <message>
      <source>Statistics of {name}</source>
      <translation>{name} 的統計</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>規模</translation>
    </message>
    <message>
      <source>Import texts to see their figures here.</source>
      <translation>匯入文本後，這裡會顯示統計結果。</translation>
    </message>
    <message>
      <source>Tokens are words and punctuation marks.</source>
      <translation>詞元指詞語和標點符號。</translation>
    </message>
    <message>
      <source>The project's scheme has no “{0}”. It has: {1}.</source>
      <translation>專案的標註架構中沒有「{0}」。現有：{1}。</translation>
    </message>
    <message>
      <source>The project's scheme has no part “{0}”. It has: {1}.</source>
      <translation>專案的標註架構中沒有成分「{0}」。現有：{1}。</translation>
    </message>
    <message>
      <source>The range of {0} is empty: {1} is above {2}.</source>
      <translation>{0} 的範圍為空：{1} 大於 {2}。</translation>
    </message>
    <message>
      <source>“{0}” is not a clear date. Write 2024, 2024-03 or 2024-03-15.</source>
      <translation>「{0}」不是明確的日期。請寫成 2024、2024-03 或 2024-03-15。</translation>
    </message>
    <message>
      <source>Unknown status “{0}”. Choose from: {1}.</source>
      <translation>未知狀態「{0}」。可選：{1}。</translation>
    </message>
    <message>
      <source>auto answers until you agree to the language model on the Analyzers page. If that is hidden, choose View → Show all pages.</source>
      <translation>在您於「分析器」頁面同意使用語言模型之前，由 auto 作答。若該頁面已隱藏，請選擇「檢視 → 顯示所有頁面」。</translation>
    </message>
    <message>
      <source>auto answers in place of the language model. {0}</source>
      <translation>由 auto 代替語言模型作答。{0}</translation>
    </message>
    <message>
      <source>The project has no person's or adjudicated layer “{0}”.</source>
      <translation>專案中沒有名為「{0}」的個人標註層或仲裁層。</translation>
    </message>
    <message>
      <source>this model learned from “{0}” on the document “{1}”, which is also assigned to you</source>
      <translation>此模型學習過「{0}」對文件「{1}」的標註，而該文件也指派給了您</translation>
    </message>
    <message>
      <source>The analyzer did not give one answer for each sentence, in order.</source>
      <translation>分析器未依序為每個句子各給出一個答案。</translation>
    </message>
    <message>
      <source>The suggestions cannot go into this layer: {0}.</source>
      <translation>建議無法寫入此標註層：{0}。</translation>
    </message>
    <message>
      <source>“{0}” is a person's layer. Choose another name.</source>
      <translation>「{0}」是某個人的標註層。請換一個名稱。</translation>
    </message>
    <message>
      <source>Only the lead can replace the suggestions in “{0}”. Choose another name for yours.</source>
      <translation>只有負責人才能取代「{0}」中的建議。請為您的建議換一個名稱。</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash. Restore it or choose another name.</source>
      <translation>標註層「{0}」在垃圾桶中。請還原它或換一個名稱。</translation>
    </message>
    <message>
      <source>The suggestions would replace “{0}”, which they are to learn from.</source>
      <translation>建議會取代作為學習來源的「{0}」。</translation>
    </message>
    <message>
      <source>There is no model to save without judged sentences to learn from.</source>
      <translation>沒有已判斷的句子可供學習，因此沒有可儲存的模型。</translation>
    </message>
    <message>
      <source>its folder does not exist</source>
      <translation>所在的資料夾不存在</translation>
    </message>
    <message>
      <source>The analyzer's answer for “{0}” is not valid: {1}.</source>
      <translation>分析器對「{0}」給出的答案無效：{1}。</translation>
    </message>
    <message>
      <source>this file is not a saved model, and would be lost</source>
      <translation>此檔案不是已儲存的模型，覆寫後將會遺失</translation>
    </message>
    <message>
      <source>The project uses the model “{0}”. Ask your lead for this file, and choose it on the Analyzers page.</source>
      <translation>專案使用模型「{0}」。請向負責人索取此檔案，並在「分析器」頁面選擇它。</translation>
    </message>
    <message>
      <source>The project's analyzer, “{0}”, is not installed.</source>
      <translation>專案的分析器「{0}」尚未安裝。</translation>
    </message>
    <message>
      <source>“{0}” is a layer of the kind “{1}”, not a person.</source>
      <translation>「{0}」是「{1}」類型的標註層，不是人員。</translation>
    </message>
    <message>
      <source>“{0}” is no practice round. Give the practice another name.</source>
      <translation>「{0}」不是練習輪次。請為練習換一個名稱。</translation>
    </message>
    <message>
      <source>None of these people reads a language of these documents.</source>
      <translation>這些人員都不能閱讀這些文件所用的語言。</translation>
    </message>
    <message>
      <source>“{0}” is a practice round. Close it instead, so that whatever its people still save stays practice.</source>
      <translation>「{0}」是練習輪次。請改為結束該輪次，這樣參與者之後儲存的內容仍算作練習。</translation>
    </message>
    <message>
      <source>“{0}” has no documents in the round “{1}”.</source>
      <translation>「{0}」在輪次「{1}」中沒有文件。</translation>
    </message>
    <message>
      <source>Practice needs documents that are in no open round, and that are adjudicated or annotated by you alone.</source>
      <translation>練習所用的文件不能屬於未結束的輪次，且須已仲裁或僅由您標註。</translation>
    </message>
    <message>
      <source>The round “{0}” is closed, so its assignments cannot change.</source>
      <translation>輪次「{0}」已結束，無法變更其指派。</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash. Restore it first.</source>
      <translation>標註層「{0}」在垃圾桶中。請先還原。</translation>
    </message>
    <message>
      <source>The project has no documents to assign.</source>
      <translation>專案中沒有可指派的文件。</translation>
    </message>
    <message>
      <source>Every document is in a round already. Name the documents to assign them again.</source>
      <translation>所有文件都已在輪次中。如需再次指派，請指定文件。</translation>
    </message>
    <message>
      <source>No documents were given.</source>
      <translation>未指定文件。</translation>
    </message>
    <message>
      <source>None of these documents is in {0}, only in {1}.</source>
      <translation>這些文件都不是 {0}，只有 {1}。</translation>
    </message>
    <message>
      <source>“{0}” has “{1}” in the later round “{2}”. Start a new round.</source>
      <translation>「{0}」在之後的輪次「{2}」中已分到「{1}」。請開始新的輪次。</translation>
    </message>
    <message>
      <source>The round “{0}” is closed already.</source>
      <translation>輪次「{0}」已經結束。</translation>
    </message>
    <message>
      <source>Only a closed round whose frozen answers are lost can be opened again.</source>
      <translation>只有已結束且凍結答案已遺失的輪次才能重新開啟。</translation>
    </message>
    <message>
      <source>Sentences of this round that have two versions: {0}. Decide between them first, on the Team page or with `annotator conflicts`.</source>
      <translation>本輪有兩個版本的句子：{0}。請先在「團隊」頁面或用 `annotator conflicts` 選擇。</translation>
    </message>
    <message>
      <source>Name at least one person.</source>
      <translation>請至少指定一人。</translation>
    </message>
    <message>
      <source>“{0}” has languages but is not among the people.</source>
      <translation>「{0}」指定了語言，但不在人員名單中。</translation>
    </message>
    <message>
      <source>Each document cannot go to {0} of {1} people.</source>
      <translation>無法將每篇文件指派給 {1} 人中的 {0} 人。</translation>
    </message>
    <message>
      <source>The overlap must be between 0 and 100 per cent.</source>
      <translation>重疊比例必須在 0% 到 100% 之間。</translation>
    </message>
    <message>
      <source>The number of documents must be at least 1.</source>
      <translation>文件數量至少為 1。</translation>
    </message>
    <message>
      <source>“{0}” cannot be an annotator: {1}.</source>
      <translation>「{0}」不能作為標註者：{1}。</translation>
    </message>
    <message>
      <source>“{0}” is named twice.</source>
      <translation>「{0}」出現了兩次。</translation>
    </message>
    <message>
      <source>The guidelines have the versions 1 to {0}.</source>
      <translation>標註準則的版本為 1 到 {0}。</translation>
    </message>
    <message>
      <source>Only the project's lead can do this.</source>
      <translation>只有專案負責人才能執行此操作。</translation>
    </message>
    <message>
      <source>The example is empty.</source>
      <translation>範例為空。</translation>
    </message>
    <message>
      <source>The guidelines have this example already.</source>
      <translation>標註準則中已有此範例。</translation>
    </message>
    <message>
      <source>There is no question or reply “{0}”.</source>
      <translation>沒有提問或回覆「{0}」。</translation>
    </message>
    <message>
      <source>Give your name first: `annotator name NAME`.</source>
      <translation>請先設定您的姓名：`annotator name NAME`。</translation>
    </message>
    <message>
      <source>“{0}” has no document “{1}”.</source>
      <translation>「{0}」沒有文件「{1}」。</translation>
    </message>
    <message>
      <source>You have no reply “{0}”.</source>
      <translation>您沒有回覆「{0}」。</translation>
    </message>
    <message>
      <source>Write a message, of at most 10,000 characters.</source>
      <translation>請填寫訊息，最多 10,000 個字元。</translation>
    </message>
    <message>
      <source>The document “{0}” has no sentence at {1}.</source>
      <translation>文件「{0}」在 {1} 處沒有句子。</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>範例</translation>
    </message>
    <message>
      <source>The round “{0}” is open, so all of its work counts.</source>
      <translation>輪次「{0}」尚未結束，因此其標註全部計入。</translation>
    </message>
    <message>
      <source>Word lists</source>
      <translation>詞表</translation>
    </message>
    <message>
      <source>New or changed answers</source>
      <translation>新增或變更的答案</translation>
    </message>
    <message>
      <source>The lead's decisions</source>
      <translation>負責人的裁定</translation>
    </message>
    <message>
      <source>New documents</source>
      <translation>新文件</translation>
    </message>
    <message>
      <source>New documents whose id was in use for another text</source>
      <translation>ID 已被其他文本使用的新文件</translation>
    </message>
    <message>
      <source>Corrected details</source>
      <translation>已修正的資訊</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>輪次</translation>
    </message>
    <message>
      <source>Pairings</source>
      <translation>配對</translation>
    </message>
    <message>
      <source>Changes to the scheme</source>
      <translation>標註架構的變更</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>提問</translation>
    </message>
    <message>
      <source>Replies</source>
      <translation>回覆</translation>
    </message>
    <message>
      <source>Replies dealt with</source>
      <translation>已處理的回覆</translation>
    </message>
    <message>
      <source>Change of lead</source>
      <translation>負責人變更</translation>
    </message>
    <message>
      <source>Renamed layers</source>
      <translation>已重新命名的標註層</translation>
    </message>
    <message>
      <source>Documents in or out of the trash</source>
      <translation>移入或移出垃圾桶的文件</translation>
    </message>
    <message>
      <source>Layers in or out of the trash</source>
      <translation>移入或移出垃圾桶的標註層</translation>
    </message>
    <message>
      <source>Choice of analyzer</source>
      <translation>所選分析器</translation>
    </message>
    <message>
      <source>Sentences with a suggestion</source>
      <translation>有建議的句子</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>主題</translation>
    </message>
    <message>
      <source>This package was left out: {cause}</source>
      <translation>已略過此工作包：{cause}</translation>
    </message>
    <message>
      <source>Sentences changed in two places: {count}. Both versions are kept; decide on the Team page or with `annotator conflicts`.</source>
      <translation>有 {count} 句在兩處被變更。兩個版本均已保留；請在「團隊」頁面或用 `annotator conflicts` 選擇。</translation>
    </message>
    <message>
      <source>Sentences that came in after the round “{name}” was closed: {count}. Its figures leave them out. If they were judged blind, choose “Count late work” on the Team page or run `annotator round admit`.</source>
      <translation>有 {count} 句在輪次「{name}」結束後才交回，未計入該輪的統計結果。如果是在未見他人答案時判斷的，請在「團隊」頁面選擇「計入遲交標註」，或執行 `annotator round admit`。</translation>
    </message>
    <message>
      <source>Work came for what is in the trash: {names}. It shows once you restore that.</source>
      <translation>收到的標註屬於垃圾桶中的內容：{names}。還原後即可顯示。</translation>
    </message>
    <message>
      <source>Changes to rounds or other settings of the lead's that were not made in this folder, and were left out: {count}. Is this the folder that you sent the package from?</source>
      <translation>有 {count} 項對輪次或其他負責人設定的變更不是在此資料夾中做出的，已略過。工作包是從此資料夾發出的嗎？</translation>
    </message>
    <message>
      <source>No package was given.</source>
      <translation>未指定工作包。</translation>
    </message>
    <message>
      <source>this package is from another project (“{0}”, {1}), not from “{2}” ({3})</source>
      <translation>此工作包來自另一個專案（「{0}」，{1}），而不是「{2}」（{3}）</translation>
    </message>
    <message>
      <source>its annotator: {0}</source>
      <translation>其標註者：{0}</translation>
    </message>
    <message>
      <source>its scheme: {0}</source>
      <translation>其標註架構：{0}</translation>
    </message>
    <message>
      <source>it holds two documents with one id</source>
      <translation>含有兩篇 ID 相同的文件</translation>
    </message>
    <message>
      <source>document “{0}”: {1}</source>
      <translation>文件「{0}」：{1}</translation>
    </message>
    <message>
      <source>{0}: a package for “{1}” cannot hold this layer</source>
      <translation>{0}：給「{1}」的工作包不能含有此標註層</translation>
    </message>
    <message>
      <source>{0}: the text is not in the package</source>
      <translation>{0}：文本不在工作包中</translation>
    </message>
    <message>
      <source>document “{0}”, layer “{1}”</source>
      <translation>文件「{0}」，標註層「{1}」</translation>
    </message>
    <message>
      <source>a package cannot hold the frozen answers of a round</source>
      <translation>工作包不能含有輪次的凍結答案</translation>
    </message>
    <message>
      <source>the {0} setting “{1}” is damaged: {2}</source>
      <translation>{0} 設定「{1}」已損毀：{2}</translation>
    </message>
    <message>
      <source>this is a folder, not a package</source>
      <translation>這是資料夾，不是工作包</translation>
    </message>
    <message>
      <source>{0} does not belong in a package</source>
      <translation>{0} 不應出現在工作包中</translation>
    </message>
    <message>
      <source>not a package, or a damaged one: it holds no {0}</source>
      <translation>不是工作包，或已損毀：其中沒有 {0}</translation>
    </message>
    <message>
      <source>not a package, or a damaged one: {0}</source>
      <translation>不是工作包，或已損毀：{0}</translation>
    </message>
    <message>
      <source>The project's people: {0}.</source>
      <translation>專案成員：{0}。</translation>
    </message>
    <message>
      <source>Assign documents first.</source>
      <translation>請先指派文件。</translation>
    </message>
    <message>
      <source>this would pass for a project file; end it in {0}</source>
      <translation>這會被誤認為專案的檔案；名稱請以 {0} 結尾</translation>
    </message>
    <message>
      <source>You work here as “{0}”, and can pack only your own work. `annotator name NAME` sets your name.</source>
      <translation>您在這裡的身分是「{0}」，只能打包自己的標註。可用 `annotator name NAME` 設定姓名。</translation>
    </message>
    <message>
      <source>“{0}” is not a person's layer.</source>
      <translation>「{0}」不是人員的標註層。</translation>
    </message>
    <message>
      <source>“{0}” has no documents and no annotations. {1}</source>
      <translation>「{0}」沒有文件，也沒有標註。{1}</translation>
    </message>
    <message>
      <source>A feature with no name cannot have a synonym.</source>
      <translation>沒有名稱的特徵不能設定同義詞。</translation>
    </message>
    <message>
      <source>Choose two different names. Equal names are always the same feature.</source>
      <translation>請選擇兩個不同的名稱。相同的名稱一律視為同一特徵。</translation>
    </message>
    <message>
      <source>Only the lead, “{0}”, can hand the role over.</source>
      <translation>只有負責人「{0}」才能移交此角色。</translation>
    </message>
    <message>
      <source>“{0}” is not a person here. Its people: {1}.</source>
      <translation>「{0}」不是本專案的人員。現有人員：{1}。</translation>
    </message>
    <message>
      <source>“{0}” has this name already.</source>
      <translation>「{0}」已經是這個名稱。</translation>
    </message>
    <message>
      <source>A name cannot hold a comma, which separates the names in an assignment.</source>
      <translation>姓名不能含逗號，因為指派時用逗號分隔姓名。</translation>
    </message>
    <message>
      <source>“{0}” and “{1}” share documents in the round “{2}”, so they are two people.</source>
      <translation>「{0}」和「{1}」在輪次「{2}」中有共同的文件，因此是兩個人。</translation>
    </message>
    <message>
      <source>The role can be claimed only in the whole project, not in a copy.</source>
      <translation>只能在完整的專案中擔任此角色，不能在副本中擔任。</translation>
    </message>
    <message>
      <source>“{0}” is neither a practice round nor one that began its documents blank again.</source>
      <translation>「{0}」既不是練習輪次，也不是從空白重新標註的輪次。</translation>
    </message>
    <message>
      <source>Some answers were given in a round that this folder lacks, so no figure can be trusted. Wait until the folder has been synced, or restore its “changes” folder.</source>
      <translation>部分答案所屬的輪次不在此資料夾中，因此統計結果不可信。請等待資料夾同步完成，或還原其中的「changes」資料夾。</translation>
    </message>
    <message>
      <source>Documents of the round “{0}” that are not in this folder: {1}. Wait until it has been synced, or merge everyone's packages.</source>
      <translation>輪次「{0}」中不在此資料夾的文件：{1}。請等待同步完成，或合併所有人的工作包。</translation>
    </message>
    <message>
      <source>The round “{0}” is closed, but the answers that it froze are not in this folder, so there is no figure for it. Only the lead's folder has them. If that is lost, the lead can reopen the round and use today's answers.</source>
      <translation>輪次「{0}」已結束，但凍結的答案不在此資料夾中，因此沒有統計結果。這些答案只在負責人的資料夾中。如果已遺失，負責人可重新開啟輪次並使用目前的答案。</translation>
    </message>
    <message>
      <source>Its rounds: {0}.</source>
      <translation>現有輪次：{0}。</translation>
    </message>
    <message>
      <source>It has no rounds yet.</source>
      <translation>目前還沒有輪次。</translation>
    </message>
    <message>
      <source>The project has no round “{0}”. {1}</source>
      <translation>專案中沒有輪次「{0}」。{1}</translation>
    </message>
    <message>
      <source>“{0}” is a practice round. `annotator round results` has its scores.</source>
      <translation>「{0}」是練習輪次。可用 `annotator round results` 檢視成績。</translation>
    </message>
    <message>
      <source>Install Opinion Annotator from the download that your lead sent you. On Windows, double-click it. On a Mac or Linux, unpack it and start Opinion Annotator once.</source>
      <translation>請用負責人傳給您的下載檔安裝 Opinion Annotator。在 Windows 上，按兩下該檔案。在 Mac 或 Linux 上，將其解壓縮並啟動一次 Opinion Annotator。</translation>
    </message>
    <message>
      <source>The program is not signed, so your computer warns you the first time. On Windows, choose “More info” and “Run anyway”. On a Mac, close the warning and choose “Open Anyway” in System Settings, under Privacy &amp; Security.</source>
      <translation>本程式未經簽署，因此第一次執行時電腦會發出警告。在 Windows 上，請選擇「其他資訊」，再選擇「仍要執行」。在 Mac 上，請關閉警告，然後在「系統設定」的「隱私權與安全性」中選擇「強制打開」。</translation>
    </message>
    <message>
      <source>Double-click your .opinions file and annotate; every edit is saved at once. At the end, choose “Send my work back” and send the new file to your lead.</source>
      <translation>按兩下您的 .opinions 檔案即可開始標註；每次修改都會立即儲存。完成後，請選擇「交回我的標註」，並將新檔案傳給負責人。</translation>
    </message>
    <message>
      <source>How to start</source>
      <translation>入門指南</translation>
    </message>
    <message>
      <source>“{0}” is no column of a word list. Choose from: {1}.</source>
      <translation>「{0}」不是詞表的欄。可選：{1}。</translation>
    </message>
    <message>
      <source>there is no column “{0}”; it has: {1}</source>
      <translation>沒有「{0}」欄；現有：{1}</translation>
    </message>
    <message>
      <source>A VADER lexicon has one language. Choose one of: {0}.</source>
      <translation>VADER 詞典只能有一種語言。可選：{0}。</translation>
    </message>
    <message>
      <source>a word holds several columns; save it with one separator</source>
      <translation>某個詞語含有多欄內容；請用同一種分隔符號儲存</translation>
    </message>
    <message>
      <source>a cue needs a feature in a column “feature”</source>
      <translation>線索詞需要在「feature」欄中指定特徵</translation>
    </message>
    <message>
      <source>the kind of its words is not clear; if they are all of one, name it (--kind)</source>
      <translation>無法確定詞語的類型；如果都屬於同一類型，請指定（--kind）</translation>
    </message>
    <message>
      <source>“{0}” is not an entry in {1}'s format</source>
      <translation>「{0}」不是 {1} 格式的詞條</translation>
    </message>
    <message>
      <source>“{0}” is not a kind of word; give it one, or none to leave its rows out (--label LABEL=KIND)</source>
      <translation>「{0}」不是詞語類型；請指定類型，或用 none 略過這些列（--label LABEL=KIND）</translation>
    </message>
    <message>
      <source>say what the codes “{0}” stand for (--label CODE=KIND)</source>
      <translation>請說明代碼「{0}」的意義（--label CODE=KIND）</translation>
    </message>
    <message>
      <source>its numbers are never negative; if they rate from bad to good, say which one is neutral (--neutral)</source>
      <translation>其中沒有負數；如果數值表示從差到好，請指定哪個是中性（--neutral）</translation>
    </message>
    <message>
      <source>fill in a column of polarities, or name it (--column kind=…)</source>
      <translation>請填寫或指定極性所在的欄（--column kind=…）</translation>
    </message>
    <message>
      <source>if they are all of one, name it (--kind)</source>
      <translation>如果都屬於同一類型，請指定（--kind）</translation>
    </message>
    <message>
      <source>the kind of its words is not clear; {0}</source>
      <translation>無法確定詞語的類型；{0}</translation>
    </message>
    <message>
      <source>it is not clear which column holds the words, if any does (--column word=…)</source>
      <translation>無法確定哪一欄是詞語（--column word=…）</translation>
    </message>
    <message>
      <source>“{0}” is not a number</source>
      <translation>「{0}」不是數字</translation>
    </message>
    <message>
      <source>“{0}” is not a language's name or tag</source>
      <translation>「{0}」不是語言的名稱或代碼</translation>
    </message>
    <message>
      <source>“{0}” is not a number, nor yes or no</source>
      <translation>「{0}」既不是數字，也不是「是」或「否」</translation>
    </message>
    <message>
      <source>“{0}” is not a value of {1}. {2}</source>
      <translation>「{0}」不是 {1} 的值。{2}</translation>
    </message>
    <message>
      <source>unknown {0} “{1}”</source>
      <translation>未知的 {0}「{1}」</translation>
    </message>
    <message>
      <source>the {0} {1} is not {2}between {3} and {4}</source>
      <translation>{0} {1} 不是 {3} 到 {4} 之間的{2}值</translation>
    </message>
    <message>
      <source>“{0}” takes a list of choices, not “{1}”</source>
      <translation>「{0}」須為選項清單，而不是「{1}」</translation>
    </message>
    <message>
      <source>a whole number </source>
      <translation>整數</translation>
    </message>
    <message>
      <source>the scheme “{0}” has no opinion slots</source>
      <translation>標註架構「{0}」沒有意見槽位</translation>
    </message>
    <message>
      <source>the scheme “{0}” has no holders</source>
      <translation>標註架構「{0}」沒有持有者</translation>
    </message>
    <message>
      <source>unknown kind of word “{0}”</source>
      <translation>未知的詞語類型「{0}」</translation>
    </message>
    <message>
      <source>unknown origin “{0}”</source>
      <translation>未知的來源「{0}」</translation>
    </message>
    <message>
      <source>the scheme “{0}” has no {1} field “{2}”</source>
      <translation>標註架構「{0}」沒有 {1} 欄位「{2}」</translation>
    </message>
    <message>
      <source>the layer “{0}” has labels on the document, but is not among its layers</source>
      <translation>標註層「{0}」對該文件有標籤，卻不在其標註層之中</translation>
    </message>
    <message>
      <source>layer “{0}”: {1}</source>
      <translation>標註層「{0}」：{1}</translation>
    </message>
    <message>
      <source>a whole document takes only fields</source>
      <translation>整篇文件只能標註欄位</translation>
    </message>
    <message>
      <source>the span of “{0}” is not that of its pieces</source>
      <translation>「{0}」的片段與其各段不符</translation>
    </message>
    <message>
      <source>the field “{0}”: {1}</source>
      <translation>欄位「{0}」：{1}</translation>
    </message>
    <message>
      <source>the part “{0}” belongs to an opinion, not a sentence</source>
      <translation>成分「{0}」屬於意見，而不屬於句子</translation>
    </message>
    <message>
      <source>the {0} “{1}” is there twice</source>
      <translation>{0}「{1}」出現了兩次</translation>
    </message>
    <message>
      <source>the key “{0}” sets {1} to “{2}”, which no opinion can have</source>
      <translation>快速鍵「{0}」將 {1} 設為「{2}」，但意見不能取此值</translation>
    </message>
    <message>
      <source>a field with this id is {0}; give another kind another id</source>
      <translation>使用此 ID 的欄位須為 {0}；其他類型請使用其他 ID</translation>
    </message>
    <message>
      <source>only a field of the type “choice” or “several” has choices</source>
      <translation>只有「choice」或「several」類型的欄位才有選項</translation>
    </message>
    <message>
      <source>the id of a flag holds no space</source>
      <translation>旗標的 ID 不能含空格</translation>
    </message>
    <message>
      <source>a scale runs from a lower number to a higher one, with 0 to 6 decimal places</source>
      <translation>量表須從小到大，小數位數為 0 到 6</translation>
    </message>
    <message>
      <source>its default “{0}” is not one of its values</source>
      <translation>預設值「{0}」不在其值之中</translation>
    </message>
    <message>
      <source>it requires “{0}”, which is no yes-or-no field on the {1}</source>
      <translation>它依賴「{0}」，但後者不是 {1} 的是非欄位</translation>
    </message>
    <message>
      <source>a scale of whole numbers</source>
      <translation>整數量表</translation>
    </message>
    <message>
      <source>of the type “{0}”</source>
      <translation>「{0}」類型</translation>
    </message>
    <message>
      <source>the {0} is empty</source>
      <translation>{0} 為空</translation>
    </message>
    <message>
      <source>the {0} is longer than the limit of {1} characters</source>
      <translation>{0} 超過 {1} 個字元的上限</translation>
    </message>
    <message>
      <source>the {0} {1} holds a control character</source>
      <translation>{0} {1} 含有控制字元</translation>
    </message>
    <message>
      <source>the name “{0}” is kept for the gold standard</source>
      <translation>名稱「{0}」保留給黃金標準使用</translation>
    </message>
    <message>
      <source>Its layers are {0}.</source>
      <translation>現有標註層：{0}。</translation>
    </message>
    <message>
      <source>It has no layers yet.</source>
      <translation>目前還沒有標註層。</translation>
    </message>
    <message>
      <source>the sentence {0} overlaps or precedes the one before it</source>
      <translation>句子 {0} 與上一句重疊或位於其前</translation>
    </message>
    <message>
      <source>the span {0} lies outside the text, which has {1} characters</source>
      <translation>片段 {0} 超出文本範圍（共 {1} 個字元）</translation>
    </message>
    <message>
      <source>the span {0} is empty or reversed</source>
      <translation>片段 {0} 為空或首尾顛倒</translation>
    </message>
    <message>
      <source>The project has no layer “{0}”. {1}</source>
      <translation>專案中沒有標註層「{0}」。{1}</translation>
    </message>
    <message>
      <source>This cannot be done: {0}.</source>
      <translation>無法執行：{0}。</translation>
    </message>
    <message>
      <source>This name cannot be used: {0}.</source>
      <translation>無法使用此名稱：{0}。</translation>
    </message>
    <message>
      <source>Inter-annotator agreement</source>
      <translation>標註者間一致性</translation>
    </message>
    <message>
      <source>Work in a closed round counts as it was when the round was closed. It is measured by this release's rules, so an earlier release may have given other figures.</source>
      <translation>已結束輪次的標註以結束時的狀態為準。計算採用本版本的規則，因此舊版本的結果可能不同。</translation>
    </message>
    <message>
      <source>These are not the frozen figures: synonyms and pairings from after the closing apply.</source>
      <translation>這不是凍結的結果：已採用輪次結束後新增的同義詞和配對。</translation>
    </message>
    <message>
      <source>Where a round was repeated, only the new answers count. Choose the earlier round to see its figures.</source>
      <translation>輪次重複時只計入新的答案。選擇較早的輪次可檢視其結果。</translation>
    </message>
    <message>
      <source>Other annotators' answers stay hidden from you until the round is closed. The lead sees them after finishing the document.</source>
      <translation>輪次結束前，您看不到其他標註者的答案。負責人完成該文件後即可看到。</translation>
    </message>
    <message>
      <source>Labels count as they were written. Names that a bulk rename joined count as synonyms.</source>
      <translation>標籤依最初標註的內容計算。經批次重新命名合併的名稱視為同義詞。</translation>
    </message>
    <message>
      <source>Round: {name}.</source>
      <translation>輪次：{name}。</translation>
    </message>
    <message>
      <source>Each pair is compared on the sentences that both judged.</source>
      <translation>每兩人之間依雙方都判斷過的句子比較。</translation>
    </message>
    <message>
      <source>Each person with all the others</source>
      <translation>每個人與其他所有人</translation>
    </message>
    <message>
      <source>Someone whose row is lower than the rest reads the guidelines differently.</source>
      <translation>某人的數值若低於其他人，說明其對標註準則的理解不同。</translation>
    </message>
    <message>
      <source>Each person with themselves</source>
      <translation>每個人與自己</translation>
    </message>
    <message>
      <source>On texts that they judged twice: in a repeated round, or under two ids. People rarely agree with others more than with themselves.</source>
      <translation>依據判斷過兩次的文本：來自重複輪次，或有兩個 ID。與他人的一致性很少高於與自己的一致性。</translation>
    </message>
    <message>
      <source>Breakdowns</source>
      <translation>分組統計</translation>
    </message>
    <message>
      <source>The {shown} of {count} pairs that share the most sentences.</source>
      <translation>{count} 個組合中共同句子最多的 {shown} 個。</translation>
    </message>
    <message>
      <source>By language</source>
      <translation>依語言</translation>
    </message>
    <message>
      <source>By product</source>
      <translation>依產品</translation>
    </message>
    <message>
      <source>By topic</source>
      <translation>依主題</translation>
    </message>
    <message>
      <source>By pair</source>
      <translation>依標註者組合</translation>
    </message>
    <message>
      <source>Brackets hold 95% intervals.</source>
      <translation>括號內為 95% 信賴區間。</translation>
    </message>
    <message>
      <source>(others)</source>
      <translation>（其他）</translation>
    </message>
    <message>
      <source>We measured agreement between {people} annotators on the {sentences} sentences, from {documents} documents, that at least two of them had judged without automatic suggestions.</source>
      <translation>我們測量了 {people} 位標註者之間的一致性，所用的 {sentences} 個句子來自 {documents} 篇文件，均由至少兩人在沒有自動建議的情況下判斷。</translation>
    </message>
    <message>
      <source>reliable</source>
      <translation>可靠</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>指標</translation>
    </message>
    <message>
      <source>Value [95% interval]</source>
      <translation>數值 [95% 信賴區間]</translation>
    </message>
    <message>
      <source>What it says</source>
      <translation>解讀</translation>
    </message>
    <message>
      <source>Figures to cite</source>
      <translation>可引用的指標</translation>
    </message>
    <message>
      <source>We measured agreement between {people} annotators on the {documents} documents that at least two of them had labelled without automatic suggestions.</source>
      <translation>我們測量了 {people} 位標註者之間的一致性，所用的 {documents} 篇文件均由至少兩人在沒有自動建議的情況下標註。</translation>
    </message>
    <message>
      <source>{share} of what one person marked, another marked in just the same way.</source>
      <translation>一人標記的內容中，有 {share} 與另一人的標記完全相同。</translation>
    </message>
    <message>
      <source>{share} of one person's opinions match another's in all of: {parts}.</source>
      <translation>一人標出的意見中，有 {share} 與另一人在以下各項上都相同：{parts}。</translation>
    </message>
    <message>
      <source>{share} of the answers are the same, but chance would give many: one is very common.</source>
      <translation>{share} 的答案相同，但由於某個答案很常見，許多相同可能出於偶然。</translation>
    </message>
    <message>
      <source>too low to rely on</source>
      <translation>過低，不可靠</translation>
    </message>
    <message>
      <source>it takes more documents to tell</source>
      <translation>需要更多文件才能判斷</translation>
    </message>
    <message>
      <source>good enough for tentative conclusions</source>
      <translation>足以得出初步結論</translation>
    </message>
    <message>
      <source>Without suggestions</source>
      <translation>無建議</translation>
    </message>
    <message>
      <source>With suggestions</source>
      <translation>有建議</translation>
    </message>
    <message>
      <source>Agreement on {sentences} sentences in {documents} documents, with 95% intervals.</source>
      <translation>{documents} 篇文件中 {sentences} 個句子的一致性，附 95% 信賴區間。</translation>
    </message>
    <message>
      <source>Spans, and opinions as tuples of their parts and labels, were compared by F1, pooled over all pairs of annotators; only the same boundaries counted as a match.</source>
      <translation>片段以及意見（視為其成分和標籤組成的元組）以 F1 比較，並彙總所有標註者的兩兩組合；只有邊界相同才算符合。</translation>
    </message>
    <message>
      <source>Holders of the same name matched, whichever mention had been marked.</source>
      <translation>同名的持有者視為一致，不論標註的是哪一處提及。</translation>
    </message>
    <message>
      <source>Labels were compared by Krippendorff's alpha.</source>
      <translation>標籤以 Krippendorff's alpha 比較。</translation>
    </message>
    <message>
      <source>The labels of opinions were compared where annotators had found the same feature, also in other words or with overlapping boundaries (Schulz et al., 2010).</source>
      <translation>意見的標籤在標註者找到同一特徵時比較，包括措辭不同或邊界重疊的情況（Schulz et al., 2010）。</translation>
    </message>
    <message>
      <source>Everyone always gave the same answer.</source>
      <translation>所有人始終給出同一個答案。</translation>
    </message>
    <message>
      <source>No two answers could be compared. See “Left out” under Terms.</source>
      <translation>沒有可比較的兩個答案。請參閱「術語」中的「未計入」。</translation>
    </message>
    <message>
      <source>On the opinions that several people found: {verdict}.</source>
      <translation>就多人都標出的意見而言：{verdict}。</translation>
    </message>
    <message>
      <source>On sentences: {verdict}.</source>
      <translation>就句子而言：{verdict}。</translation>
    </message>
    <message>
      <source>On whole documents: {verdict}.</source>
      <translation>就整篇文件而言：{verdict}。</translation>
    </message>
    <message>
      <source>Agreement on {documents} documents, with 95% intervals.</source>
      <translation>{documents} 篇文件的一致性，附 95% 信賴區間。</translation>
    </message>
    <message>
      <source>The results, with 95% intervals from a jackknife over documents: {figures}.</source>
      <translation>結果如下（95% 信賴區間以文件為單位用摺刀法得出）：{figures}。</translation>
    </message>
    <message>
      <source>They were computed with Opinion Annotator {release}.</source>
      <translation>以上結果由 Opinion Annotator {release} 計算。</translation>
    </message>
    <message>
      <source>They differ on “{sentence}”</source>
      <translation>在「{sentence}」上有分歧</translation>
    </message>
    <message>
      <source>This is where the guidelines need work. Spellings and synonyms of a feature count as one.</source>
      <translation>這些正是標註準則需要改進之處。同一特徵的不同寫法和同義詞合併計算。</translation>
    </message>
    <message>
      <source>Features most often disputed</source>
      <translation>分歧最多的特徵</translation>
    </message>
    <message>
      <source>How often each annotator gave each answer. A wide gap is a sign that suggestions pull, though the two columns also cover different documents.</source>
      <translation>各標註者給出每種答案的頻率。差距大表示建議可能左右了判斷，不過兩欄涵蓋的文件也不相同。</translation>
    </message>
    <message>
      <source>Answers with and without suggestions</source>
      <translation>有建議與無建議時的答案</translation>
    </message>
    <message>
      <source>Mentions</source>
      <translation>提及次數</translation>
    </message>
    <message>
      <source>Disputed</source>
      <translation>分歧</translation>
    </message>
    <message>
      <source>Not found by all</source>
      <translation>有人未標出</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>Corrected</source>
      <translation>修正</translation>
    </message>
    <message>
      <source>Typed</source>
      <translation>自行輸入</translation>
    </message>
    <message>
      <source>Sentences with suggestions</source>
      <translation>有建議的句子</translation>
    </message>
    <message>
      <source>Shares of the opinions given with suggestions, or of the sentences in a scheme without opinions. The curve follows each annotator's work in the order in which it was done: it rises if the analyzer learns, and also if the annotator grows less critical.</source>
      <translation>在有建議時給出的意見中所佔的比例；標註架構不含意見時依句子計算。曲線依每位標註者的工作順序繪製：分析器學得更好時會上升，標註者把關變鬆時也會上升。</translation>
    </message>
    <message>
      <source>Learning curve: answers accepted, by share of the work done</source>
      <translation>學習曲線：答案接受率隨工作進度的變化</translation>
    </message>
    <message>
      <source>Acceptance</source>
      <translation>建議接受情況</translation>
    </message>
    <message>
      <source>{label} differs</source>
      <translation>{label}不同</translation>
    </message>
    <message>
      <source>Layers: {layers}. Sentences compared: {sentences}. Documents: {documents}.</source>
      <translation>標註層：{layers}。比較的句子：{sentences} 句。文件：{documents} 篇。</translation>
    </message>
    <message>
      <source>1 is perfect agreement. For alpha, 0 is what chance would give. Brackets hold 95% intervals. The n differ because each figure counts its own items: F1 the different spans or opinions of each pair of people, added up, and alpha the sentences, documents or paired opinions to which at least two people gave that label.</source>
      <translation>1 表示完全一致。對 alpha 而言，0 是隨機標註的水準。括號內為 95% 信賴區間。各 n 不同，因為每個指標的計數單位不同：F1 計每兩人之間不同的片段或意見並加總，alpha 計至少有兩人給出該標籤的句子、文件或配對意見。</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>摘要</translation>
    </message>
    <message>
      <source>Exact F1</source>
      <translation>嚴格 F1</translation>
    </message>
    <message>
      <source>Token kappa (credits overlap)</source>
      <translation>詞元 kappa（計入重疊）</translation>
    </message>
    <message>
      <source>Unitizing alpha (credits overlap)</source>
      <translation>單元劃分 alpha（計入重疊）</translation>
    </message>
    <message>
      <source>Triplet, quad</source>
      <translation>三元組、四元組</translation>
    </message>
    <message>
      <source>Has an opinion</source>
      <translation>含意見</translation>
    </message>
    <message>
      <source>Paired opinions</source>
      <translation>配對的意見</translation>
    </message>
    <message>
      <source>Krippendorff's alpha</source>
      <translation>Krippendorff's alpha</translation>
    </message>
    <message>
      <source>Cohen's kappa</source>
      <translation>Cohen's kappa</translation>
    </message>
    <message>
      <source>Fleiss' kappa</source>
      <translation>Fleiss' kappa</translation>
    </message>
    <message>
      <source>Gwet's AC1</source>
      <translation>Gwet's AC1</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>相關係數</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95% 信賴區間</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>未計入</translation>
    </message>
    <message>
      <source>One annotator's or analyzer's work.</source>
      <translation>一位標註者或一個分析器的標註。</translation>
    </message>
    <message>
      <source>Of what one person marked, the share that another marked with the same boundaries. A typed name counts by its letters. It takes no account of chance.</source>
      <translation>一人標記的內容中，另一人以相同邊界標記的比例。輸入的名稱依字面比較。不考慮偶然一致。</translation>
    </message>
    <message>
      <source>Agreement beyond chance on whether each word or punctuation mark is marked. Its n counts those.</source>
      <translation>就每個詞或標點是否被標記而言，排除偶然因素後的一致性。n 為詞和標點的數量。</translation>
    </message>
    <message>
      <source>Krippendorff's agreement beyond chance on stretches of text: the further apart the boundaries, the lower. Its n counts both people's stretches. Very long stretches can raise it, so read it beside the exact F1.</source>
      <translation>Krippendorff 針對文本片段、排除偶然因素後的一致性：邊界相差越遠，數值越低。n 為兩人的片段總數。很長的片段會抬高數值，因此請結合嚴格 F1 解讀。</translation>
    </message>
    <message>
      <source>An opinion's feature, expression and polarity; in a quad, also its category. ∅ is a part that is absent, such as the feature in “Never again!”.</source>
      <translation>意見的特徵、意見表達和極性；四元組還包括類別。∅ 表示未出現的成分，如「再也不來了！」中的特徵。</translation>
    </message>
    <message>
      <source>Whether someone found any opinion in a sentence.</source>
      <translation>標註者是否在句中找到任何意見。</translation>
    </message>
    <message>
      <source>Different people's opinions on the same feature, also in other words or with overlapping boundaries. Only these have labels to compare.</source>
      <translation>不同人針對同一特徵標出的意見，包括措辭不同或邊界重疊的情況。只有這些意見的標籤可以比較。</translation>
    </message>
    <message>
      <source>Agreement beyond chance among any number of people. From 0.80 it is usually called reliable, and from 0.67 good for tentative conclusions. On a scale, near misses earn credit: by rank in ordinal alpha, by distance in interval alpha.</source>
      <translation>任意人數之間排除偶然因素後的一致性。通常 0.80 以上視為可靠，0.67 以上可得出初步結論。在量表上，相近的答案可得部分分數：次序 alpha 依等級，等距 alpha 依距離。</translation>
    </message>
    <message>
      <source>Agreement beyond chance between two people. On a scale it has linear weights.</source>
      <translation>兩人之間排除偶然因素後的一致性。在量表上採用線性權重。</translation>
    </message>
    <message>
      <source>Like Cohen's, for any number of people. No weights.</source>
      <translation>與 Cohen's kappa 類似，適用於任意人數。不加權。</translation>
    </message>
    <message>
      <source>Like kappa, but it stays high for a rare yes, since a shared no counts in full.</source>
      <translation>與 kappa 類似，但共同的「否」會全額計入，因此「是」很少見時數值仍然較高。</translation>
    </message>
    <message>
      <source>Pearson's r: whether two people's ratings rise together, even if one rates higher.</source>
      <translation>Pearson's r：兩人的評分是否同升同降，即使其中一人評分偏高。</translation>
    </message>
    <message>
      <source>Where the figure would probably lie if these people judged very many such documents. It comes from leaving out one document at a time.</source>
      <translation>假如這些人判斷大量同類文件，該指標可能落入的範圍。由每次去掉一篇文件計算得出。</translation>
    </message>
    <message>
      <source>Items that fewer than two people gave the label to, and repeated opinions that only this label could pair.</source>
      <translation>給出該標籤的人數不足兩人的項目，以及只能靠該標籤配對的重複意見。</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>術語</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>術語</translation>
    </message>
    <message>
      <source>More shared documents for a width of {width}</source>
      <translation>寬度達到 {width} 還需的共同文件數</translation>
    </message>
    <message>
      <source>An estimate for documents like these: half the width takes four times as many.</source>
      <translation>針對同類文件的估計：寬度減半需要四倍的文件。</translation>
    </message>
    <message>
      <source>Left out: judged in only one layer</source>
      <translation>未計入：僅在一個標註層中判斷過</translation>
    </message>
    <message>
      <source>Left out: split or joined, and judged only in part</source>
      <translation>未計入：經過分割或合併，且只判斷了一部分</translation>
    </message>
    <message>
      <source>Left out: two versions wait for a decision</source>
      <translation>未計入：有兩個版本待取捨</translation>
    </message>
    <message>
      <source>Set apart: suggestions were shown</source>
      <translation>單獨統計：顯示過建議</translation>
    </message>
    <message>
      <source>Compared on the boundaries that all share</source>
      <translation>依各層共有的句子邊界比較</translation>
    </message>
    <message>
      <source>Computed by Opinion Annotator {release}.</source>
      <translation>由 Opinion Annotator {release} 計算。</translation>
    </message>
    <message>
      <source>Width now</source>
      <translation>目前寬度</translation>
    </message>
    <message>
      <source>Agreement is undefined: it needs the layers of at least two annotators.</source>
      <translation>無法計算一致性：至少需要兩名標註者的標註層。</translation>
    </message>
    <message>
      <source>With fewer than ten documents, the intervals are only a rough guide.</source>
      <translation>文件少於十篇，信賴區間僅供參考。</translation>
    </message>
    <message>
      <source>For a methods section</source>
      <translation>用於論文的方法部分</translation>
    </message>
    <message>
      <source>Agreement is undefined: suggestions were shown on every sentence that two annotators judged. The figures with suggestions also reflect the analyzer.</source>
      <translation>無法計算一致性：兩名標註者都判斷過的句子全部顯示過建議。有建議時的結果也受分析器的影響。</translation>
    </message>
    <message>
      <source>Sentences left out or regrouped</source>
      <translation>未計入或重新組合的句子</translation>
    </message>
    <message>
      <source>No judged sentence was left out.</source>
      <translation>所有已判斷的句子均已計入。</translation>
    </message>
    <message>
      <source>Agreement is undefined: no sentence was judged in two of these layers.</source>
      <translation>無法計算一致性：沒有句子在其中兩個標註層中都判斷過。</translation>
    </message>
    <message>
      <source>Suggestions pull annotators towards the same answers. Unless it says otherwise, every figure here comes from judgements that were made without them.</source>
      <translation>建議會使標註者的答案趨同。除非另有說明，這裡的所有結果均來自無建議時所作的判斷。</translation>
    </message>
    <message>
      <source>What was marked in the text</source>
      <translation>文本中標記的內容</translation>
    </message>
    <message>
      <source>Whole opinions</source>
      <translation>完整意見</translation>
    </message>
    <message>
      <source>The rows are the answers of {first}, and the columns those of {second}.</source>
      <translation>列是 {first} 的答案，欄是 {second} 的答案。</translation>
    </message>
    <message>
      <source>Summed over all pairs. The rows are the answers of the layer whose name comes first.</source>
      <translation>所有標註者組合的總和。列是名稱排序在前的標註層的答案。</translation>
    </message>
    <message>
      <source>Confusions</source>
      <translation>混淆情況</translation>
    </message>
    <message>
      <source>Both</source>
      <translation>兩者都有</translation>
    </message>
    <message>
      <source>Only the first</source>
      <translation>僅前者</translation>
    </message>
    <message>
      <source>Only the second</source>
      <translation>僅後者</translation>
    </message>
    <message>
      <source>Neither</source>
      <translation>兩者都無</translation>
    </message>
    <message>
      <source>Kappa and alpha fall sharply when a choice is rare, and AC1 then stays high because leaving it off counts as agreement. Read them together.</source>
      <translation>某個選項很少見時，kappa 和 alpha 會大幅下降，而 AC1 因為都不選也算一致而保持較高。請結合起來解讀。</translation>
    </message>
    <message>
      <source>“Same answer” is the plain share of agreement; the others discount chance. Several choices count as the same only if all of them are.</source>
      <translation>「答案相同」是簡單的一致比例，其他指標則排除了偶然因素。複選時須全部相同才算相同。</translation>
    </message>
    <message>
      <source>{label}: confusion matrix</source>
      <translation>{label}：混淆矩陣</translation>
    </message>
    <message>
      <source>{label}: who chose each</source>
      <translation>{label}：各選項的選擇者</translation>
    </message>
    <message>
      <source>{label}: commonest confusions</source>
      <translation>{label}：最常見的混淆</translation>
    </message>
    <message>
      <source>First layer</source>
      <translation>第一個標註層</translation>
    </message>
    <message>
      <source>Second layer</source>
      <translation>第二個標註層</translation>
    </message>
    <message>
      <source>As in Schulz et al. (2010), two annotators' answers in a sentence are paired into slots. Exact: the same name. Same content: another wording, or overlapping boundaries. Different: both have something left over. Only one: the rest. Counts are summed over all pairs of annotators. A feature has a slot for each opinion on it, so these figures differ from the summary's, which count each span once.</source>
      <translation>依照 Schulz et al. (2010)，兩位標註者在同一句中的答案配對成槽位。完全相同：名稱相同。內容相同：措辭不同或邊界重疊。不同：雙方都有未配對的內容。僅一方：其餘情況。數量為所有兩兩組合之和。特徵的每個意見各佔一個槽位，而摘要中每個片段只計一次，因此兩處數值不同。</translation>
    </message>
    <message>
      <source>Shares</source>
      <translation>比例</translation>
    </message>
    <message>
      <source>Left out, because there were not two answers to compare: {count}.</source>
      <translation>因沒有兩個答案可比較而未計入：{count}。</translation>
    </message>
    <message>
      <source>Share without “only one”</source>
      <translation>比例（不含「僅一方」）</translation>
    </message>
    <message>
      <source>F1 of slots, with the same name</source>
      <translation>槽位 F1（名稱相同）</translation>
    </message>
    <message>
      <source>F1 of slots, also with same content or overlap</source>
      <translation>槽位 F1（含內容相同或重疊）</translation>
    </message>
    <message>
      <source>{label} by language</source>
      <translation>{label}（依語言）</translation>
    </message>
    <message>
      <source>What all agree on</source>
      <translation>所有人一致</translation>
    </message>
    <message>
      <source>What most agree on</source>
      <translation>多數人一致</translation>
    </message>
    <message>
      <source>Same answer</source>
      <translation>答案相同</translation>
    </message>
    <message>
      <source>Interval alpha</source>
      <translation>等距 alpha</translation>
    </message>
    <message>
      <source>no variation</source>
      <translation>標註值無變異</translation>
    </message>
    <message>
      <source>nothing to compare</source>
      <translation>無可比較的內容</translation>
    </message>
    <message>
      <source>undefined</source>
      <translation>無法計算</translation>
    </message>
    <message>
      <source>exact</source>
      <translation>完全相同</translation>
    </message>
    <message>
      <source>same content</source>
      <translation>內容相同</translation>
    </message>
    <message>
      <source>different</source>
      <translation>不同</translation>
    </message>
    <message>
      <source>only one</source>
      <translation>僅一方</translation>
    </message>
    <message>
      <source>same</source>
      <translation>相同</translation>
    </message>
    <message>
      <source>{label}: exact F1</source>
      <translation>{label}：嚴格 F1</translation>
    </message>
    <message>
      <source>{label}: token kappa (credits overlap)</source>
      <translation>{label}：詞元 kappa（計入重疊）</translation>
    </message>
    <message>
      <source>{label}: unitizing alpha (credits overlap)</source>
      <translation>{label}：單元劃分 alpha（計入重疊）</translation>
    </message>
    <message>
      <source>{label}: same answer</source>
      <translation>{label}：答案相同</translation>
    </message>
    <message>
      <source>{label}: kappa</source>
      <translation>{label}：kappa</translation>
    </message>
    <message>
      <source>{label}: alpha</source>
      <translation>{label}：alpha</translation>
    </message>
    <message>
      <source>{label}: ordinal alpha</source>
      <translation>{label}：次序 alpha</translation>
    </message>
    <message>
      <source>{label}: interval alpha</source>
      <translation>{label}：等距 alpha</translation>
    </message>
    <message>
      <source>{label}: correlation</source>
      <translation>{label}：相關係數</translation>
    </message>
    <message>
      <source>{steps} apart</source>
      <translation>相差 {steps} 級</translation>
    </message>
    <message>
      <source>{label} (document)</source>
      <translation>{label}（文件）</translation>
    </message>
    <message>
      <source>{label} (sentence)</source>
      <translation>{label}（句子）</translation>
    </message>
    <message>
      <source>{label} (only high or low)</source>
      <translation>{label}（只分高低）</translation>
    </message>
    <message>
      <source>Triplet</source>
      <translation>三元組</translation>
    </message>
    <message>
      <source>Quad</source>
      <translation>四元組</translation>
    </message>
    <message>
      <source>Whole opinion</source>
      <translation>完整意見</translation>
    </message>
    <message>
      <source>The bigger lexicon joins the built-in, imported and edited words with all marked ones. The smaller takes a marked opinion word only if enough annotators agree on it.</source>
      <translation>大詞典包含內建、匯入和編輯過的詞語以及所有標記的詞語。小詞典只收錄足夠多標註者一致標記的意見詞。</translation>
    </message>
    <message>
      <source>reporting word</source>
      <translation>引述詞</translation>
    </message>
    <message>
      <source>negation</source>
      <translation>否定詞</translation>
    </message>
    <message>
      <source>intensifier</source>
      <translation>程度詞</translation>
    </message>
    <message>
      <source>contrast word</source>
      <translation>轉折詞</translation>
    </message>
    <message>
      <source>cue for a feature</source>
      <translation>特徵線索詞</translation>
    </message>
    <message>
      <source>Marked by anyone</source>
      <translation>至少 1 人標記</translation>
    </message>
    <message>
      <source>Bigger lexicon</source>
      <translation>大詞典</translation>
    </message>
    <message>
      <source>Smaller lexicon</source>
      <translation>小詞典</translation>
    </message>
    <message>
      <source>Lexicon size</source>
      <translation>詞典規模</translation>
    </message>
    <message>
      <source>Marked by {count} or more</source>
      <translation>至少 {count} 人標記</translation>
    </message>
    <message>
      <source>Lexicon size: {language}</source>
      <translation>詞典規模：{language}</translation>
    </message>
    <message>
      <source>the file name must end in {0}</source>
      <translation>檔名須以 {0} 結尾</translation>
    </message>
    <message>
      <source>{label}, also in other words or overlapping</source>
      <translation>{label}（含措辭不同或重疊）</translation>
    </message>
    <message>
      <source>{label}, with credit for near ratings</source>
      <translation>{label}（相近評分得部分分數）</translation>
    </message>
    <message>
      <source>All holders of a sentence, also overlapping</source>
      <translation>句中所有持有者（含重疊）</translation>
    </message>
    <message>
      <source>Sentiment graph, with credit for overlap</source>
      <translation>情感圖（重疊得部分分數）</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>正確</translation>
    </message>
    <message>
      <source>Partly correct</source>
      <translation>部分正確</translation>
    </message>
    <message>
      <source>Incorrect</source>
      <translation>錯誤</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>漏報</translation>
    </message>
    <message>
      <source>False alarm</source>
      <translation>誤報</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>並排對照</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>精確率</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <source>Constant F</source>
      <translation>固定答案 F 值</translation>
    </message>
    <message>
      <source>Sentences with errors</source>
      <translation>有錯誤的句子</translation>
    </message>
    <message>
      <source>Constant answer</source>
      <translation>固定答案</translation>
    </message>
    <message>
      <source>Sentences by how their holders were found</source>
      <translation>依持有者識別情況統計的句子</translation>
    </message>
    <message>
      <source>The systems answered different sentences, so trust only the differences.</source>
      <translation>各系統作答的句子不同，因此只有差值可信。</translation>
    </message>
    <message>
      <source>Difference in F</source>
      <translation>F 值之差</translation>
    </message>
    <message>
      <source>“{first}” minus “{second}”, against “{gold}”</source>
      <translation>「{first}」減「{second}」，對照「{gold}」</translation>
    </message>
    <message>
      <source>“{name}” is one of the votes in the gold, which raises its scores.</source>
      <translation>「{name}」參與了黃金標準的投票，因此得分會偏高。</translation>
    </message>
    <message>
      <source>Sentences that people judged and “{gold}” has not decided yet: {count}. It may hold only the easy ones, which raises every score.</source>
      <translation>已有人判斷但「{gold}」尚未裁定的句子：{count}。其中可能只含容易的句子，使所有得分偏高。</translation>
    </message>
    <message>
      <source>Gold sentences judged with suggestions on screen: {count}. These favour an analyzer.</source>
      <translation>黃金標準中有 {count} 句是在顯示建議時判斷的，這對分析器有利。</translation>
    </message>
    <message>
      <source>Precision is the share of the answers that are right, and recall the share of the gold that was found. F balances the two; its brackets hold a 95% interval.</source>
      <translation>精確率是答案中正確的比例，召回率是黃金標準中被找出的比例。F 值兼顧兩者；括號內為 95% 信賴區間。</translation>
    </message>
    <message>
      <source>Constant F is the score for giving every sentence the same answer.</source>
      <translation>固定答案 F 值是對所有句子都給出同一答案時的得分。</translation>
    </message>
    <message>
      <source>Gold sentences left out because the layer did not judge them: {count}.</source>
      <translation>黃金標準中有 {count} 句因該標註層未作判斷而未計入。</translation>
    </message>
    <message>
      <source>Sentences left out because only one person judged them: {count}.</source>
      <translation>有 {count} 句因只有一人判斷而未計入。</translation>
    </message>
    <message>
      <source>Labels missing from the gold for lack of agreement: {count}.</source>
      <translation>因未達成一致而未納入黃金標準的標籤：{count}。</translation>
    </message>
    <message>
      <source>“{scored}” against “{gold}”</source>
      <translation>「{scored}」對照「{gold}」</translation>
    </message>
    <message>
      <source>always “{answer}”</source>
      <translation>總是「{answer}」</translation>
    </message>
    <message>
      <source>F of each system against each standard</source>
      <translation>各系統對照各標準的 F 值</translation>
    </message>
    <message>
      <source>Differences are on the sentences that both answered. p is the larger of two paired tests by document: a t-test, and {shuffles} swaps of the two systems' answers. It is not corrected for the number of tests.</source>
      <translation>差值依據雙方都作答的句子。p 取兩種依文件配對的檢定中的較大值：t 檢定，以及將兩個系統的答案互換 {shuffles} 次。未作多重比較校正。</translation>
    </message>
    <message>
      <source>An absent feature (∅) counts only beside an expression or a category.</source>
      <translation>未出現的特徵（∅）只有伴隨意見表達或類別時才計入。</translation>
    </message>
    <message>
      <source>Where every voter judged a sentence, its labels without the votes count as absent.</source>
      <translation>所有投票者都判斷過的句子中，票數不足的標籤視為不存在。</translation>
    </message>
    <message>
      <source>“{name}” is better.</source>
      <translation>「{name}」更好。</translation>
    </message>
    <message>
      <source>It could be chance.</source>
      <translation>可能出於偶然。</translation>
    </message>
    <message>
      <source>Cross-validated over documents in {folds} folds, learning from {layers}.</source>
      <translation>依文件進行 {folds} 折交叉驗證，學習來源：{layers}。</translation>
    </message>
    <message>
      <source>Document “{0}”: {1}.</source>
      <translation>文件「{0}」：{1}。</translation>
    </message>
    <message>
      <source>The layer “{0}” is of the kind “{1}” here, not “{2}”.</source>
      <translation>標註層「{0}」在這裡的類型是「{1}」，而不是「{2}」。</translation>
    </message>
    <message>
      <source>the project is no longer here; was it moved or renamed?</source>
      <translation>專案已不在這裡；是否被移動或重新命名？</translation>
    </message>
    <message>
      <source>this is a device or a pipe, not a file; choose another</source>
      <translation>這是裝置或管線，不是檔案；請另選一個</translation>
    </message>
    <message>
      <source>this file was imported, and is not written over; choose another</source>
      <translation>此檔案是匯入來源，不會被覆寫；請另選一個</translation>
    </message>
    <message>
      <source>this place is part of a project; choose another</source>
      <translation>此位置屬於某個專案；請另選一個</translation>
    </message>
    <message>
      <source>not a project: there is no {0} in it</source>
      <translation>不是專案：其中沒有 {0}</translation>
    </message>
    <message>
      <source>The scheme cannot be used: {0}.</source>
      <translation>無法使用此標註架構：{0}。</translation>
    </message>
    <message>
      <source>{0}
If it is still being synced, wait. Otherwise repair this file, or move it out of the project to go on without it.</source>
      <translation>{0}
如果仍在同步，請稍候。否則請修復此檔案，或將其移出專案後繼續。</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash, so nothing more can be saved in it. The project's lead can restore it.</source>
      <translation>標註層「{0}」在垃圾桶中，無法再儲存內容。專案負責人可以還原它。</translation>
    </message>
    <message>
      <source>This cannot be saved: {0}.</source>
      <translation>無法儲存：{0}。</translation>
    </message>
    <message>
      <source>Only the lead can do this, and this project names none. If it is yours, say so under “Annotate as” or with `annotator people lead`.</source>
      <translation>只有負責人才能執行此操作，而本專案未指定負責人。如果是您的專案，請在「切換標註身分」中或用 `annotator people lead` 說明。</translation>
    </message>
    <message>
      <source>Only the project's lead, “{0}”, can do this. If that is you, choose the name under “Annotate as” or with `annotator people be`.</source>
      <translation>只有專案負責人「{0}」才能執行此操作。如果是您本人，請在「切換標註身分」中或用 `annotator people be` 選擇該姓名。</translation>
    </message>
    <message>
      <source>The {0} setting “{1}” (version {2}) is damaged: {3}</source>
      <translation>{0} 設定「{1}」（版本 {2}）已損毀：{3}</translation>
    </message>
    <message>
      <source>a value in &lt;{0}&gt; cannot be read: {1}</source>
      <translation>無法讀取 &lt;{0}&gt; 中的某個值：{1}</translation>
    </message>
    <message>
      <source>it has format version {0}; update Opinion Annotator to open it</source>
      <translation>其格式版本為 {0}；請更新 Opinion Annotator 後再開啟</translation>
    </message>
    <message>
      <source>expected &lt;{0}&gt;, found &lt;{1}&gt;</source>
      <translation>應為 &lt;{0}&gt;，實為 &lt;{1}&gt;</translation>
    </message>
    <message>
      <source>not well-formed XML: {0}</source>
      <translation>XML 格式有誤：{0}</translation>
    </message>
    <message>
      <source>Unknown scheme “{0}”. Choose {1} or a scheme's XML file.</source>
      <translation>未知的標註架構「{0}」。請選擇 {1} 或標註架構的 XML 檔案。</translation>
    </message>
    <message>
      <source>the scheme asks for nothing; give it a &lt;part&gt; or a &lt;field&gt;</source>
      <translation>標註架構沒有任何標註內容；請新增 &lt;part&gt; 或 &lt;field&gt;</translation>
    </message>
    <message>
      <source>the scheme cannot be read: {0}</source>
      <translation>無法讀取標註架構：{0}</translation>
    </message>
    <message>
      <source>Valence and arousal</source>
      <translation>效價與喚起度</translation>
    </message>
    <message>
      <source>What the opinion is about: the aspect, or target.</source>
      <translation>意見所針對的內容，即面向或評價對象。</translation>
    </message>
    <message>
      <source>The words that carry the opinion.</source>
      <translation>表達意見的詞語。</translation>
    </message>
    <message>
      <source>The kind of thing that is judged, whatever the text calls it.</source>
      <translation>被評價事物的種類，與文中的叫法無關。</translation>
    </message>
    <message>
      <source>From very negative (1) through neutral (5) to very positive (9).</source>
      <translation>從非常負面（1）經中性（5）到非常正面（9）。</translation>
    </message>
    <message>
      <source>From very calm (1) to very excited (9), whichever way it leans.</source>
      <translation>從非常平靜（1）到非常激動（9），不論褒貶。</translation>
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
      <translation># 意見標註準則

請結合上下文閱讀每個句子，句中的每個意見各佔一個槽位。只陳述事實的句子沒有意見。

## 特徵 {if feature}

請標記能表示評價對象的最短詞語，不含冠詞、指示詞或意見詞：應標*魚湯*，而不是*鮮美的魚湯*。同時評價兩樣事物時，各佔一個槽位。如果句中沒有提到評價對象（「不會再去了」），該意見就沒有特徵。

## 意見表達 {if expression}

請標記表達意見的詞語，連同起否定或加強作用的詞：*不新鮮*、*實在太鹹*。兩處表達評價同一事物時，各佔一個槽位。如果意見僅由事實體現（「我們等了一個小時才結帳」），就沒有意見表達。

## 類別 {if category}

請依評價的內容選擇，而不是依提到的事物：「這酒太貴了」談的是價格。沒有提到任何事物的意見也有類別。

## 效價 {if valence}

請判斷作者有多滿意。「難以下嚥」接近 1，「還可以」接近 5，「吃過最好吃的」接近 9。

## 喚起度 {if arousal}

請判斷作者有多激動，不論是否滿意。「安靜舒適」和「有點乏味」較低，「太棒了！！」和「太過分了！」較高。

## 不確定時

請給出您認為最合適的答案，將句子標為存疑，並在備註中說明原因。
</translation>
    </message>
    <message>
      <source>positive word</source>
      <translation>正面詞</translation>
    </message>
    <message>
      <source>negative word</source>
      <translation>負面詞</translation>
    </message>
    <message>
      <source>neutral word</source>
      <translation>中性詞</translation>
    </message>
    <message>
      <source>Opinionated</source>
      <translation>含意見</translation>
    </message>
    <message>
      <source>The sentence expresses or reports an opinion.</source>
      <translation>句子表達或轉述了意見。</translation>
    </message>
    <message>
      <source>Towards the topic if the sentence is relevant; otherwise the opinion's own.</source>
      <translation>句子與主題相關時，指對主題的態度；否則指意見本身的極性。</translation>
    </message>
    <message>
      <source>Relevant</source>
      <translation>相關</translation>
    </message>
    <message>
      <source>The sentence is about the document's topic.</source>
      <translation>句子與文件的主題有關。</translation>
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
      <translation># 新聞標註準則

請先閱讀主題的標題和描述，再針對每個句子回答以下問題。

## 是否含意見？ {if opinionated}

如果句子表達或轉述了某人的評判、願望、看法或感受，就含有意見。「工會表示，這項計畫太草率」含意見，「表決將於週五舉行」則不含。

## 是否相關？ {if relevant}

只要句子談到了主題，無論是否含意見，都算相關。

## 極性是什麼？ {if polarity}

只有含意見的句子才有極性。 {if opinionated}

- 對於**相關**的句子，判斷其**對主題**的極性。假設主題是新建水壩，那麼「停建水壩將是一場災難」雖然用詞負面，極性卻是正面。 {if relevant}
- 對於**不相關**的句子，判斷意見本身的態度。 {if relevant}
- 意見不偏向任何一方，或褒貶相當時，選擇中性。 {if polarity=neutral}

## 意見持有者是誰？ {if holder}

請標出所有持有者。分為三種情況。

| 情況 | 做法 | 範例 |
|---|---|---|
| 本句提及 | 標記名稱，連同頭銜。 | *交通部長*對這項計畫表示歡迎。 |
| 前文提及 | 在全文中標記前文提及之處，或輸入其名稱。 | 她說早就該這麼做了。 |
| 隱含 | 輸入一個名稱，如「作者」。 | 不能再這樣下去了。 |

## 哪些詞表達了意見？ {if words}

- *成功*是正面詞。 {if words=POS}
- *草率*是負面詞。 {if words=NEG}
- *認為*是中性詞：提示有意見，但沒有極性。 {if words=NEU}
- *表示*是引述詞。 {if words=PSV}
- *不*是否定詞：反轉下一個詞的極性。 {if words=NEGATION}

請依詞語本身的極性標記，不必考慮整句的極性。

## 不確定時

請給出您認為最合適的答案，將句子標為存疑，並在備註中說明原因。
</translation>
    </message>
    <message>
      <source>Which way the opinion leans.</source>
      <translation>意見的褒貶傾向。</translation>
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
      <translation># 意見標註準則

請結合上下文閱讀每個句子，句中的每個意見各佔一個槽位。只陳述事實的句子沒有意見。

## 特徵 {if feature}

請標記能表示評價對象的最短詞語，不含冠詞、指示詞或意見詞：應標*魚湯*，而不是*鮮美的魚湯*。同時評價兩樣事物時，各佔一個槽位。如果句中沒有提到評價對象（「不會再去了」），該意見就沒有特徵。

## 意見表達 {if expression}

請標記表達意見的詞語，連同起否定或加強作用的詞：*不新鮮*、*實在太鹹*。兩處表達評價同一事物時，各佔一個槽位。如果意見僅由事實體現（「我們等了一個小時才結帳」），就沒有意見表達。

## 類別 {if category}

請依評價的內容選擇，而不是依提到的事物：「這酒太貴了」談的是價格。沒有提到任何事物的意見也有類別。

## 極性 {if polarity}

請依作者的本意判斷：「不差」是正面，反諷則依實際想表達的極性標註。

中性用於不褒不貶的意見（「白飯普通」），而不是沒有意見的句子。 {if polarity=neutral}

## 不確定時

請給出您認為最合適的答案，將句子標為存疑，並在備註中說明原因。
</translation>
    </message>
    <message>
      <source>Flags</source>
      <translation>旗標</translation>
    </message>
    <message>
      <source>indirect</source>
      <translation>間接</translation>
    </message>
    <message>
      <source>A verb or adjective implies the feature.</source>
      <translation>特徵由動詞或形容詞暗示。</translation>
    </message>
    <message>
      <source>unmentioned</source>
      <translation>未提及</translation>
    </message>
    <message>
      <source>The feature does not appear in the sentence.</source>
      <translation>特徵未在句中出現。</translation>
    </message>
    <message>
      <source>pronoun</source>
      <translation>代名詞</translation>
    </message>
    <message>
      <source>A pronoun stands for the feature.</source>
      <translation>用代名詞指稱特徵。</translation>
    </message>
    <message>
      <source>suggestion</source>
      <translation>提建議</translation>
    </message>
    <message>
      <source>A suggestion or recommendation.</source>
      <translation>提出建議或推薦。</translation>
    </message>
    <message>
      <source>vs. other brand</source>
      <translation>跨品牌比較</translation>
    </message>
    <message>
      <source>Compared with a product of another brand.</source>
      <translation>與其他品牌的產品比較。</translation>
    </message>
    <message>
      <source>vs. same brand</source>
      <translation>同品牌比較</translation>
    </message>
    <message>
      <source>Compared with a product of the same brand.</source>
      <translation>與同一品牌的產品比較。</translation>
    </message>
    <message>
      <source>description</source>
      <translation>描述</translation>
    </message>
    <message>
      <source>The opinion comes through a description, such as of a fault.</source>
      <translation>意見藉由描述呈現，例如描述故障。</translation>
    </message>
    <message>
      <source>no opinion</source>
      <translation>未表意見</translation>
    </message>
    <message>
      <source>The feature is only listed, with no opinion.</source>
      <translation>僅列出特徵，不含意見。</translation>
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
      <translation># 產品評論標註準則

請結合上下文閱讀每個句子。句中談到的每個產品特徵各佔一個槽位。

## 三種不同的答案

| 答案 | 適用情況 | 範例 |
|---|---|---|
| 未判斷 | 您還沒有做出判斷。 | |
| 無產品特徵 | 句子既未提及也未暗示任何特徵。 | 我是週一下單的。 |
| 有特徵但無意見（旗標 l） | 提到了特徵，但未作評價。 | 盒子裡有*背帶*和*充電器*。 | {if flags=l}

## 特徵 {if feature}

特徵可以是產品本身、產品的某個零件或某項屬性。請標記能表示該特徵的最短詞語，不含冠詞、指示詞或意見詞：應標*電池續航力*，而不是*糟糕的電池續航力*。如果句中沒有提到該特徵，請用評論所用的語言輸入其名稱。以前用過的名稱如果合適，請沿用。

## 極性 {if polarity}

請依作者的本意判斷：「不差」是正面，反諷則依實際想表達的極性標註。如果一個句子對同一特徵有褒有貶，請為它建立兩個槽位。

## 強度 {if strength}

| 強度 | 意義 | 範例 |
|---|---|---|
| 0 | 無傾向，通常用於中性 | *螢幕*普通。 | {if strength=0}
| 1 | 輕微 | *螢幕*還可以。 | {if strength=1}
| 2 | 明顯 | *螢幕*很好。 | {if strength=2}
| 3 | 非常強烈 | *螢幕*太驚豔了！ | {if strength=3}

## 旗標範例 {if flags}

- i：什麼口袋都塞得進去。（*尺寸*） {if flags=i}
- u：再滿意不過了。（*相機*） {if flags=u}
- p：它能用整整一週。（*電池*） {if flags=p}
- s：最好再配一張大容量的*記憶卡*。 {if flags=s}
- cc：*變焦*比別的牌子都強。 {if flags=cc}
- cs：*握感*不如去年那款。 {if flags=cs}
- d：*蓋子*用了兩天就掉了。 {if flags=d}
- l：它有一個 *USB 連接埠*。 {if flags=l}

## 意見詞 {if words}

表達意見的詞可標可不標，標記的詞會收入專案詞典。請依詞語本身的極性標記。

否定詞另行標記：在「不好」中，*不*是否定詞，*好*是正面詞。 {if words=NEGATION}

## 不確定時

請給出您認為最合適的答案，將句子標為存疑，並在備註中說明原因。
</translation>
    </message>
    <message>
      <source>Structured sentiment</source>
      <translation>結構化情感</translation>
    </message>
    <message>
      <source>Whose opinion it is, if the text names them.</source>
      <translation>意見屬於誰（如果文中提到）。</translation>
    </message>
    <message>
      <source>Intensity</source>
      <translation>強度</translation>
    </message>
    <message>
      <source>How strongly the opinion is put.</source>
      <translation>意見表達得有多強烈。</translation>
    </message>
    <message>
      <source>weak</source>
      <translation>弱</translation>
    </message>
    <message>
      <source>standard</source>
      <translation>一般</translation>
    </message>
    <message>
      <source>strong</source>
      <translation>強</translation>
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
      <translation># 意見標註準則

請結合上下文閱讀每個句子，句中的每個意見各佔一個槽位。只陳述事實的句子沒有意見。

## 意見表達 {if expression}

請先標記表達意見的詞語，連同起否定或加強作用的詞：*不新鮮*、*絕不推薦*。這些詞語可以不連續。如果意見由事實體現，請標記陳述該事實的詞語。

## 特徵 {if feature}

請標記能表示評價對象的最短詞語。如果句中沒有提到，該意見就沒有特徵。

## 持有者 {if holder}

請標記表示意見屬於誰的詞語，代名詞也算：「*我姊姊*很喜歡游泳池」、「*我*很討厭它」。如果句中沒有提到任何人，就不標持有者，此時即為作者的意見。

## 極性 {if polarity}

請依作者的本意判斷：「不差」是正面，反諷則依實際想表達的極性標註。

中性用於不褒不貶的意見（「白飯普通」），而不是沒有意見的句子。 {if polarity=neutral}

## 強度 {if strength}

- 「還不錯」為弱。 {if strength=1}
- 「好」為一般。 {if strength=2}
- 「簡直太棒了」為強。 {if strength=3}

## 不確定時

請給出您認為最合適的答案，將句子標為存疑，並在備註中說明原因。
</translation>
    </message>
    <message>
      <source>Triplets</source>
      <translation>三元組</translation>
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
      <translation># 意見標註準則

請結合上下文閱讀每個句子，句中的每個意見各佔一個槽位。只陳述事實的句子沒有意見。

## 特徵 {if feature}

請標記能表示評價對象的最短詞語，不含冠詞、指示詞或意見詞：應標*魚湯*，而不是*鮮美的魚湯*。同時評價兩樣事物時，各佔一個槽位。如果句中沒有提到評價對象（「不會再去了」），該意見就沒有特徵。

## 意見表達 {if expression}

請標記表達意見的詞語，連同起否定或加強作用的詞：*不新鮮*、*實在太鹹*。兩處表達評價同一事物時，各佔一個槽位。如果意見僅由事實體現（「我們等了一個小時才結帳」），就沒有意見表達。

## 極性 {if polarity}

請依作者的本意判斷：「不差」是正面，反諷則依實際想表達的極性標註。

中性用於不褒不貶的意見（「白飯普通」），而不是沒有意見的句子。 {if polarity=neutral}

## 不確定時

請給出您認為最合適的答案，將句子標為存疑，並在備註中說明原因。
</translation>
    </message>
  </context>
</TS>
