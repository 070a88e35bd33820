<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<!-- Model-translated; not checked by a native speaker. -->
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>annotator</name>
    <message>
      <source>The neural analyzer needs PyTorch and transformers. Install them with: pip install "opinion-annotator[neural]"</source>
      <translation>神經網路分析器需要 PyTorch 和 transformers。安裝指令：pip install "opinion-annotator[neural]"</translation>
    </message>
    <message>
      <source>Each sentence counts once: as it was adjudicated, or else as the average of the layers that judged it.</source>
      <translation>每個句子只計一次：已仲裁的以仲裁結果為準，否則取判斷過該句的各標註層的平均值。</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特徵</translation>
    </message>
    <message>
      <source>Holders</source>
      <translation>持有者</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>產品</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>主題</translation>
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
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Left out, because the date is missing or unclear: {count}</source>
      <translation>因日期缺漏或不明確而未計入：{count}</translation>
    </message>
    <message>
      <source>Nothing has a polarity yet.</source>
      <translation>尚未標註任何極性。</translation>
    </message>
    <message>
      <source>No dated document has a polarity yet.</source>
      <translation>帶日期的文件均尚未標註極性。</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>語言</translation>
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
      <source>For and against</source>
      <translation>褒貶對比</translation>
    </message>
    <message>
      <source>Polarity</source>
      <translation>極性</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>時段</translation>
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
      <source>Nobody has annotated yet. To change an analyzer's layer, name it.</source>
      <translation>還沒有人做過標註。如需變更分析器的標註層，請指定其名稱。</translation>
    </message>
    <message>
      <source>Only the project's lead can change the scheme.</source>
      <translation>只有專案負責人才能變更標註架構。</translation>
    </message>
    <message>
      <source>The same sentence, labelled in different ways by one layer</source>
      <translation>相同的句子在同一標註層中標註不一</translation>
    </message>
    <message>
      <source>Flag u on a feature that is in the sentence</source>
      <translation>特徵出現在句中，卻帶有旗標 u</translation>
    </message>
    <message>
      <source>Flag l together with a polarity</source>
      <translation>旗標 l 與極性並存</translation>
    </message>
    <message>
      <source>A polarity on a sentence that is not opinionated</source>
      <translation>不含意見的句子卻標有極性</translation>
    </message>
    <message>
      <source>Documents that are nearly the same</source>
      <translation>幾乎相同的文件</translation>
    </message>
    <message>
      <source>Consistency</source>
      <translation>內部一致性</translation>
    </message>
    <message>
      <source>Likely slips: {count}</source>
      <translation>疑似誤標：{count}</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>標註層</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>標籤</translation>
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
      <source>Document</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Documents: {documents}. Sentences: {sentences}. Judged: {judged}.</source>
      <translation>文件：{documents} 篇。句子：{sentences} 句。已判斷：{judged} 句。</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>Judged sentences</source>
      <translation>已判斷的句子</translation>
    </message>
    <message>
      <source>With an opinion</source>
      <translation>含意見</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>規模</translation>
    </message>
    <message>
      <source>Work of each layer</source>
      <translation>各標註層的工作量</translation>
    </message>
    <message>
      <source>Statistics of {name}</source>
      <translation>{name} 的統計</translation>
    </message>
    <message>
      <source>Nothing has been annotated yet.</source>
      <translation>尚無任何標註。</translation>
    </message>
    <message>
      <source>judged</source>
      <translation>已判斷</translation>
    </message>
    <message>
      <source>not judged</source>
      <translation>未判斷</translation>
    </message>
    <message>
      <source>Your own layer cannot go to the trash: you would not see your edits.</source>
      <translation>不能將自己的標註層移入垃圾桶，否則您將看不到自己的修改。</translation>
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
      <source>A sheet cannot hold this many rows. Export fewer layers, or export CSV.</source>
      <translation>工作表容納不下這麼多列。請減少匯出的標註層，或匯出為 CSV。</translation>
    </message>
    <message>
      <source>The shares of a split must be positive numbers, such as 80/10/10.</source>
      <translation>劃分比例必須是正數，例如 80/10/10。</translation>
    </message>
    <message>
      <source>Every sentence is judged.</source>
      <translation>所有句子均已判斷。</translation>
    </message>
    <message>
      <source>This has no polarity yet. Give it one, or press again to go on without.</source>
      <translation>此項還沒有極性。請選擇極性，或再按一次直接繼續。</translation>
    </message>
    <message>
      <source>That was the last sentence. This earlier one is not judged yet.</source>
      <translation>已到最後一句。前面的這一句尚未判斷。</translation>
    </message>
    <message>
      <source>Every sentence is judged. Send your work back from the Team page.</source>
      <translation>所有句子均已判斷。請在「團隊」頁面交回您的標註。</translation>
    </message>
    <message>
      <source>There is no such sentence.</source>
      <translation>沒有這樣的句子。</translation>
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
      <source>Show all</source>
      <translation>全部顯示</translation>
    </message>
    <message>
      <source>Finished: {done} of {count}</source>
      <translation>已完成：{done} / {count}</translation>
    </message>
    <message>
      <source>Your work on this document cannot be read, so it is locked. {fault}</source>
      <translation>無法讀取您對此文件的標註，文件已鎖定。{fault}</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>建議</translation>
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
      <source>Back to adjudication</source>
      <translation>返回仲裁</translation>
    </message>
    <message>
      <source>Choose one…</source>
      <translation>選擇版本…</translation>
    </message>
    <message>
      <source>Full text</source>
      <translation>全文</translation>
    </message>
    <message>
      <source>span</source>
      <translation>調整範圍</translation>
    </message>
    <message>
      <source>extend to a word</source>
      <translation>延伸到某詞</translation>
    </message>
    <message>
      <source>remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>positive 1–3</source>
      <translation>正面 1–3</translation>
    </message>
    <message>
      <source>negative 1–3</source>
      <translation>負面 1–3</translation>
    </message>
    <message>
      <source>Shift+letter</source>
      <translation>Shift+字母</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>標題</translation>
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
      <source>Overall rating</source>
      <translation>整體評分</translation>
    </message>
    <message>
      <source>Rated by others</source>
      <translation>他人評價</translation>
    </message>
    <message>
      <source>Metadata</source>
      <translation>詮釋資料</translation>
    </message>
    <message>
      <source>Topic: {title}</source>
      <translation>主題：{title}</translation>
    </message>
    <message>
      <source>Start a new sentence here</source>
      <translation>從這裡另起一句</translation>
    </message>
    <message>
      <source>Choose a word first: click it, or press the letter over it.</source>
      <translation>請先選擇一個詞：按一下該詞，或按它上方的字母。</translation>
    </message>
    <message>
      <source>Assigned to you</source>
      <translation>指派給您的文件</translation>
    </message>
    <message>
      <source>There is no suggestion for this sentence yet.</source>
      <translation>此句尚無建議。</translation>
    </message>
    <message>
      <source>Type a feature that the sentence only implies</source>
      <translation>輸入句中隱含的特徵</translation>
    </message>
    <message>
      <source>Type a holder that the sentence does not name</source>
      <translation>輸入句中未提及的持有者</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>備註</translation>
    </message>
    <message>
      <source>no product features</source>
      <translation>無產品特徵</translation>
    </message>
    <message>
      <source>not judged · suggested: no product features</source>
      <translation>未判斷 · 建議：無產品特徵</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一句</translation>
    </message>
    <message>
      <source>No opinion, next</source>
      <translation>不含意見，下一句</translation>
    </message>
    <message>
      <source>Accept, next</source>
      <translation>接受，下一句</translation>
    </message>
    <message>
      <source>No features, next</source>
      <translation>無特徵，下一句</translation>
    </message>
    <message>
      <source>Click the word that names a product feature, or press the letter over it. Drag over several words.</source>
      <translation>請點選代表產品特徵的詞，或按它上方的字母。拖曳可選取多個詞。</translation>
    </message>
    <message>
      <source>To add a holder, click the name or press the letter over it. If it was named earlier, select it in the full text.</source>
      <translation>要新增持有者，請按一下其名稱或按它上方的字母。若名稱出現在前文，請在全文中選取。</translation>
    </message>
    <message>
      <source>Sentence {number} of {count}</source>
      <translation>第 {number} 句，共 {count} 句</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>分割</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>合併</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重設</translation>
    </message>
    <message>
      <source>Mark the chosen word as: {kind}</source>
      <translation>將所選詞標記為：{kind}</translation>
    </message>
    <message>
      <source>Current sentence</source>
      <translation>目前的句子</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>已拒絕</translation>
    </message>
    <message>
      <source>not named in the text</source>
      <translation>文中未提及</translation>
    </message>
    <message>
      <source>named earlier</source>
      <translation>前文提及</translation>
    </message>
    <message>
      <source>Remove the slot</source>
      <translation>移除槽位</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>強度</translation>
    </message>
    <message>
      <source>Extra information</source>
      <translation>附加資訊</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>建議</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>特徵</translation>
    </message>
    <message>
      <source>Holder</source>
      <translation>持有者</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>類別</translation>
    </message>
    <message>
      <source>Strength {number}</source>
      <translation>強度 {number}</translation>
    </message>
    <message>
      <source>No suggestions while adjudicating.</source>
      <translation>仲裁時不提供建議。</translation>
    </message>
    <message>
      <source>No suggestions here: this document measures agreement without them.</source>
      <translation>此文件用於測量無建議時的一致性，因此不提供建議。</translation>
    </message>
    <message>
      <source>Suggestions have stopped: {cause}</source>
      <translation>已停止提供建議：{cause}</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your work is kept. The details are in {file}</source>
      <translation>發生非預期的錯誤。您的標註已保留。詳情見 {file}</translation>
    </message>
    <message>
      <source>All people</source>
      <translation>所有人</translation>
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
      <source>All of them</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名稱</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>新增</translation>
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
      <source>Assign</source>
      <translation>指派</translation>
    </message>
    <message>
      <source>The chosen documents</source>
      <translation>所選文件</translation>
    </message>
    <message>
      <source>There are no such documents.</source>
      <translation>沒有符合條件的文件。</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>輪次</translation>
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
      <source>Add or tick the people who will annotate.</source>
      <translation>請新增或勾選參與標註的人員。</translation>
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
      <source>Sentences that will change: {count}. You can undo this at any time.</source>
      <translation>將變更 {count} 個句子。此操作可隨時復原。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>預覽</translation>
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
      <source>Saving…</source>
      <translation>正在儲存…</translation>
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
      <source>Add a flag</source>
      <translation>新增旗標</translation>
    </message>
    <message>
      <source>Remove the flag</source>
      <translation>移除旗標</translation>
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
      <source>Sentence</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>未標註</translation>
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
      <source>Layers</source>
      <translation>標註層</translation>
    </message>
    <message>
      <source>Leave out the names of the texts' authors</source>
      <translation>不包含文本作者的姓名</translation>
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
      <source>Guidelines</source>
      <translation>標註準則</translation>
    </message>
    <message>
      <source>Guidelines, in Markdown</source>
      <translation>標註準則（Markdown 格式）</translation>
    </message>
    <message>
      <source>Edit for this project</source>
      <translation>為本專案修改</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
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
      <source>Kind of project</source>
      <translation>專案類型</translation>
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
      <source>Product reviews</source>
      <translation>產品評論</translation>
    </message>
    <message>
      <source>News</source>
      <translation>新聞</translation>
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
      <source>For example: good=positive, bad=negative</source>
      <translation>例如：good=positive, bad=negative</translation>
    </message>
    <message>
      <source>Sentences: {count}</source>
      <translation>句子：{count}</translation>
    </message>
    <message>
      <source>Layers: {count}</source>
      <translation>標註層：{count}</translation>
    </message>
    <message>
      <source>Topics: {count}</source>
      <translation>主題：{count}</translation>
    </message>
    <message>
      <source>Left out for having no text: {count}</source>
      <translation>因沒有文本而略過：{count}</translation>
    </message>
    <message>
      <source>Which column holds what</source>
      <translation>各欄對應的內容</translation>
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
      <source>Choose the order in dates above.</source>
      <translation>請在上方選擇日期順序。</translation>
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
      <source>Judgements imported: {count}</source>
      <translation>已匯入的判斷：{count}</translation>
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
      <source>A spreadsheet with one review or article in each row (XLSX, CSV, TSV, JSON), a folder of text files, or an annotated corpus. You will see a preview before anything is imported.</source>
      <translation>可以是每列一篇評論或文章的表格（XLSX、CSV、TSV、JSON）、存放文字檔的資料夾，或已標註的語料庫。匯入前會先顯示預覽。</translation>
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
      <source>Keep the project in</source>
      <translation>專案儲存位置</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>變更…</translation>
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
      <source>Documents imported: {count}</source>
      <translation>已匯入的文件：{count}</translation>
    </message>
    <message>
      <source>Click a command to change its key. Letters that have no command choose words.</source>
      <translation>按一下指令即可變更其快速鍵。未綁定指令的字母用於選詞。</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快速鍵</translation>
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
      <source>Key</source>
      <translation>快速鍵</translation>
    </message>
    <message>
      <source>A menu command needs Ctrl, Alt or a function key.</source>
      <translation>選單指令須使用 Ctrl、Alt 或功能鍵。</translation>
    </message>
    <message>
      <source>Adjudication</source>
      <translation>仲裁</translation>
    </message>
    <message>
      <source>On the sentence</source>
      <translation>針對句子</translation>
    </message>
    <message>
      <source>On each opinion</source>
      <translation>針對每個意見</translation>
    </message>
    <message>
      <source>Choice</source>
      <translation>單選</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>是或否</translation>
    </message>
    <message>
      <source>One on each line. To give it a key, write: price = E</source>
      <translation>每行一個。如需指定快速鍵，請寫成：價格 = E</translation>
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
      <source>One letter (optional)</source>
      <translation>一個字母（選填）</translation>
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
      <source>Choices</source>
      <translation>選項</translation>
    </message>
    <message>
      <source>Add categories</source>
      <translation>新增類別</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>類別</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>編輯</translation>
    </message>
    <message>
      <source>Merged the packages of {names}. New documents: {documents}. New answers: {count}.</source>
      <translation>已合併 {names} 的工作包。新增文件：{documents} 篇。新增答案：{count} 筆。</translation>
    </message>
    <message>
      <source>This is the work of {name}, opened as a copy of its own. To add it to a project that you lead, open that project and merge the package on its Team page.</source>
      <translation>這是 {name} 的標註，已作為獨立副本開啟。如需加入您負責的專案，請開啟該專案，在「團隊」頁面合併此工作包。</translation>
    </message>
    <message>
      <source>Opening the package…</source>
      <translation>正在開啟工作包…</translation>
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
      <source>Nothing new: the project has all of this already.</source>
      <translation>沒有新內容：專案中已包含全部內容。</translation>
    </message>
    <message>
      <source>Sentences changed in two places: {count}. Decide on the Team page.</source>
      <translation>有 {count} 個句子在兩處被修改。請在「團隊」頁面處理。</translation>
    </message>
    <message>
      <source>Sentences that came in after the round “{name}” was closed: {count}. Its figures leave them out, unless you choose “Count late work” on the Team page.</source>
      <translation>有 {count} 個句子在輪次「{name}」結束後才交回。除非您在「團隊」頁面選擇「計入遲交標註」，否則不計入該輪的統計結果。</translation>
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
      <source>Choose packages</source>
      <translation>選擇工作包</translation>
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
      <source>Pack my work</source>
      <translation>打包我的標註</translation>
    </message>
    <message>
      <source>Flags</source>
      <translation>旗標</translation>
    </message>
    <message>
      <source>An opinion can have any number of flags.</source>
      <translation>一個意見可以帶有任意多個旗標。</translation>
    </message>
    <message>
      <source>A closed list of aspects, such as PRICE or SERVICE. An opinion takes one.</source>
      <translation>預先限定的面向清單，如 PRICE 或 SERVICE。每個意見選擇一個。</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>欄位</translation>
    </message>
    <message>
      <source>Further questions about a sentence or an opinion: a choice, yes or no, or text.</source>
      <translation>針對句子或意見的附加問題：單選、是或否，或填寫文字。</translation>
    </message>
    <message>
      <source>Kinds of words</source>
      <translation>詞語類型</translation>
    </message>
    <message>
      <source>What a word of a sentence can be marked as.</source>
      <translation>句中的詞可以標記為哪些類型。</translation>
    </message>
    <message>
      <source>A label in the trash is no longer offered. Annotations that use it keep it.</source>
      <translation>垃圾桶中的標籤不再供選用，已使用該標籤的標註不受影響。</translation>
    </message>
    <message>
      <source>Labels and fields</source>
      <translation>標籤和欄位</translation>
    </message>
    <message>
      <source>Parts of the scheme</source>
      <translation>標註架構的組成部分</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>新增…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>編輯…</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>移入垃圾桶</translation>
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
      <source>Kind</source>
      <translation>類型</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>詳細資訊</translation>
    </message>
    <message>
      <source>Nothing here has been deleted. Select what to restore.</source>
      <translation>這裡的內容並未刪除。請選擇要還原的內容。</translation>
    </message>
    <message>
      <source>The trash is empty. Documents are removed on the Search page, labels under “Labels and fields”, and layers below.</source>
      <translation>垃圾桶是空的。文件可在「搜尋」頁面移除，標籤可在「標籤和欄位」中移除，標註層可在下方移除。</translation>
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
      <source>Import…</source>
      <translation>匯入…</translation>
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
      <source>Undo</source>
      <translation>復原</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜尋</translation>
    </message>
    <message>
      <source>Labels and fields…</source>
      <translation>標籤和欄位…</translation>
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
      <source>Keys…</source>
      <translation>快速鍵…</translation>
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
      <source>Type a name</source>
      <translation>輸入名稱</translation>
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
      <source>Confirm, next to decide</source>
      <translation>確認，前往下一待裁定句</translation>
    </message>
    <message>
      <source>Edit the decision</source>
      <translation>編輯裁定結果</translation>
    </message>
    <message>
      <source>Leave the slot out</source>
      <translation>捨棄此槽位</translation>
    </message>
    <message>
      <source>Next sentence</source>
      <translation>下一句</translation>
    </message>
    <message>
      <source>Take the answer in column {number}</source>
      <translation>採用第 {number} 欄的答案</translation>
    </message>
    <message>
      <source>Take the whole sentence in column {number}</source>
      <translation>整句採用第 {number} 欄的答案</translation>
    </message>
    <message>
      <source>Next strength</source>
      <translation>切換到下一級強度</translation>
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
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>The annotators' answers</source>
      <translation>各標註者的答案</translation>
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
      <source>Unsure.</source>
      <translation>存疑。</translation>
    </message>
    <message>
      <source>to decide</source>
      <translation>待裁定</translation>
    </message>
    <message>
      <source>stale</source>
      <translation>待複核</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>存疑</translation>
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
      <source>Previous</source>
      <translation>上一句</translation>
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
      <source>Click an answer or press its key to take it; {out} leaves the slot out, {up} and {down} choose the slot. A name or its key takes that person's whole sentence.</source>
      <translation>按一下答案或按對應的鍵即可採用；{out} 捨棄槽位，{up} 和 {down} 選擇槽位。按一下姓名或按對應的鍵，則整句採用此人的答案。</translation>
    </message>
    <message>
      <source>Here you can see how your work was adjudicated, once the round is closed. If you work with packages, ask your lead for a new one then.</source>
      <translation>輪次結束後，可在此檢視您的標註的仲裁結果。如果您使用工作包，屆時請向負責人索取新的工作包。</translation>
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
      <source>All documents</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Your sentences adjudicated: {total}. Decided differently: {count}.</source>
      <translation>您的句子中已仲裁 {total} 句，其中 {count} 句的結果與您不同。</translation>
    </message>
    <message>
      <source>Nothing is disputed. The agreed answers are in the layer “{name}”.</source>
      <translation>沒有分歧。一致的答案已存入標註層「{name}」。</translation>
    </message>
    <message>
      <source>When two people have judged the same sentences, settle their differences here.</source>
      <translation>兩人判斷過相同的句子後，可在此裁定他們的分歧。</translation>
    </message>
    <message>
      <source>Every decision agrees with your answer.</source>
      <translation>所有裁定結果都與您的答案一致。</translation>
    </message>
    <message>
      <source>To decide: {left} of {total} · Agreed and filled in: {agreed}</source>
      <translation>待裁定：{left} / {total} · 一致且已填入：{agreed}</translation>
    </message>
    <message>
      <source>State</source>
      <translation>狀態</translation>
    </message>
    <message>
      <source>Take single answers ({count})</source>
      <translation>採用單人答案（{count}）</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>確認</translation>
    </message>
    <message>
      <source>Waiting for an annotator: {count}</source>
      <translation>等待標註者完成：{count}</translation>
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
      <source>Take back</source>
      <translation>撤回</translation>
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
      <source>A pairing can be decided where two names differ.</source>
      <translation>兩個名稱不同時，才可以決定是否配對。</translation>
    </message>
    <message>
      <source>Slot</source>
      <translation>槽位</translation>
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
      <source>Everyone's suggestions learn from their own work and from the ticked layers, but never from others' answers on documents that are assigned to them.</source>
      <translation>每個人得到的建議都學習自本人的標註和勾選的標註層；對於指派給本人的文件，絕不會學習他人的答案。</translation>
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
      <source>Suggestions while annotating</source>
      <translation>標註時的建議</translation>
    </message>
    <message>
      <source>Your lead chooses this.</source>
      <translation>此項由負責人設定。</translation>
    </message>
    <message>
      <source>Packages do not carry the ticked layers. For people who work from a package, the lead can save a model and choose that.</source>
      <translation>工作包不包含勾選的標註層。對於使用工作包的人員，負責人可以先儲存模型，再選用該模型。</translation>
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
      <source>Names: {count}. Select names that mean the same, in any language, and group them: agreement, lexicons and statistics then count them as one.</source>
      <translation>共 {count} 個名稱。選取意義相同的名稱（不限語言）並歸為一組，一致性、詞典和統計就會將它們視為同一個。</translation>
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
      <source>Group as a concept</source>
      <translation>歸為一個概念</translation>
    </message>
    <message>
      <source>Choose a concept, or type the name of a new one.</source>
      <translation>請選擇一個概念，或輸入新概念的名稱。</translation>
    </message>
    <message>
      <source>Features and holders are listed here once they have been annotated.</source>
      <translation>標註過的特徵和持有者會列在這裡。</translation>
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
      <source>Find a word</source>
      <translation>尋找詞語</translation>
    </message>
    <message>
      <source>No word matches.</source>
      <translation>沒有符合的詞語。</translation>
    </message>
    <message>
      <source>Annotators</source>
      <translation>標註者</translation>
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
      <source>The marked words, the edited words and the features are always exported.</source>
      <translation>標記過的詞、編輯過的詞和特徵一律會匯出。</translation>
    </message>
    <message>
      <source>Add words</source>
      <translation>新增詞語</translation>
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
      <source>Import word lists</source>
      <translation>匯入詞表</translation>
    </message>
    <message>
      <source>As the file says</source>
      <translation>以檔案為準</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重試</translation>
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
      <source>Left out, since they come from this project's annotations: {count}</source>
      <translation>因來自本專案的標註而略過：{count}</translation>
    </message>
    <message>
      <source>Left out as titles, totals or notes: {rows}</source>
      <translation>作為標題、合計或註解而略過：{rows}</translation>
    </message>
    <message>
      <source>Words written to {file}: {count}</source>
      <translation>已將 {count} 個詞寫入 {file}</translation>
    </message>
    <message>
      <source>Import plain word lists, tables (CSV, TSV, XLSX) and the files of published lexicons as they are. The analyzers use them at once, and they travel with the project.</source>
      <translation>純文字詞表、表格（CSV、TSV、XLSX）和公開發布的詞典檔案均可直接匯入。匯入後分析器會立即使用，詞表也會隨專案一起儲存和傳送。</translation>
    </message>
    <message>
      <source>This replaces the earlier list of that name.</source>
      <translation>這將取代原有的同名詞表。</translation>
    </message>
    <message>
      <source>Choose a folder for the lists</source>
      <translation>選擇存放詞表的資料夾</translation>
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
      <source>Take these lists out of the project?
{names}</source>
      <translation>是否從專案中移除以下詞表？
{names}</translation>
    </message>
    <message>
      <source>Duplicates merged: {count}</source>
      <translation>已合併的重複項目：{count}</translation>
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
      <source>No words here yet. Mark opinion words while annotating, add some below, or choose “Inferred from sentences” or “Built in” above.</source>
      <translation>這裡還沒有詞語。可以在標註時標記意見詞、在下方新增，或在上方選擇「從句子推斷」或「內建」。</translation>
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
      <source>Word</source>
      <translation>詞語</translation>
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
      <source>Task</source>
      <translation>任務</translation>
    </message>
    <message>
      <source>Kind of error</source>
      <translation>錯誤類型</translation>
    </message>
    <message>
      <source>All errors</source>
      <translation>所有錯誤</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>錯誤</translation>
    </message>
    <message>
      <source>Layer or analyzer to score</source>
      <translation>要評估的標註層或分析器</translation>
    </message>
    <message>
      <source>Gold standard</source>
      <translation>黃金標準</translation>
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
      <source>Double-click a sentence to open it.</source>
      <translation>按兩下句子即可開啟。</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>評估</translation>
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
      <source>Choose what to score and the gold standard, then press Score.</source>
      <translation>請選擇評估對象和黃金標準，然後按一下「評估」。</translation>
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
      <source>Search results</source>
      <translation>搜尋結果</translation>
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
      <source>Filters</source>
      <translation>篩選</translation>
    </message>
    <message>
      <source>No sentence matches. Try other words, or fewer filters.</source>
      <translation>沒有符合的句子。請換個詞，或減少篩選條件。</translation>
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
      <source>Looking for likely slips…</source>
      <translation>正在尋找疑似誤標…</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>統計</translation>
    </message>
    <message>
      <source>Click a figure to see its sentences.</source>
      <translation>按一下數字可檢視對應的句子。</translation>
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
      <source>Assign documents…</source>
      <translation>指派文件…</translation>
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
      <source>Pack my work…</source>
      <translation>打包我的標註…</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>進度</translation>
    </message>
    <message>
      <source>Close the round…</source>
      <translation>結束本輪…</translation>
    </message>
    <message>
      <source>Count late work…</source>
      <translation>計入遲交標註…</translation>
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
      <source>The whole round…</source>
      <translation>整個輪次…</translation>
    </message>
    <message>
      <source>Closed. Sentences that came in later and do not count: {count}.</source>
      <translation>已結束。有 {count} 句遲交，未計入。</translation>
    </message>
    <message>
      <source>Sentences not judged, or not merged yet: {count}.</source>
      <translation>有 {count} 句尚未判斷或尚未合併。</translation>
    </message>
    <message>
      <source>Close the round</source>
      <translation>結束本輪</translation>
    </message>
    <message>
      <source>Count them</source>
      <translation>計入</translation>
    </message>
    <message>
      <source>Documents in no round yet: {count}. Progress includes the packages merged so far.</source>
      <translation>有 {count} 篇文件尚未列入任何輪次。進度包含目前已合併的工作包。</translation>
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
      <source>Closing “{name}” freezes its agreement figures, with today's synonyms and pairings, and lets the annotators see each other's answers. It cannot be undone.</source>
      <translation>結束「{name}」後，其一致性結果將依目前的同義詞和配對凍結，標註者也將能看到彼此的答案。此操作無法復原。</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>團隊</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>人員</translation>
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
      <source>What {name} has not begun…</source>
      <translation>{name} 尚未開始的文件…</translation>
    </message>
    <message>
      <source>Documents moved: {count}</source>
      <translation>已轉移的文件：{count}</translation>
    </message>
    <message>
      <source>Who are you in this project? Choose your name, or type a new one.</source>
      <translation>您在此專案中是哪一位？請選擇您的姓名，或輸入新姓名。</translation>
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
      <source>Checking…</source>
      <translation>正在檢查…</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>標註</translation>
    </message>
    <message>
      <source>This project has no documents. Add some with File ▸ Import.</source>
      <translation>此專案還沒有文件。請透過「檔案 ▸ 匯入」新增。</translation>
    </message>
    <message>
      <source>Files that cannot be read: {count}. They are left as they are. {fault}</source>
      <translation>有 {count} 個檔案無法讀取，已保持原樣。{fault}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>頁面</translation>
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
      <source>Edits that are not saved yet: {count}. Saving is tried again and again. {cause}</source>
      <translation>有 {count} 處修改尚未儲存，正在不斷重試。{cause}</translation>
    </message>
    <message>
      <source>Choose where the project is now, or a folder for a copy</source>
      <translation>請選擇專案現在的位置，或用於存放副本的資料夾</translation>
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
      <source>A spreadsheet, a folder of texts, or a corpus</source>
      <translation>表格、存放文本的資料夾或語料庫</translation>
    </message>
    <message>
      <source>A project's folder, here or on a shared drive</source>
      <translation>本機或共用磁碟上的專案資料夾</translation>
    </message>
    <message>
      <source>The file that your project's lead sent you</source>
      <translation>專案負責人傳給您的檔案</translation>
    </message>
    <message>
      <source>Try the review demo</source>
      <translation>試用評論範例</translation>
    </message>
    <message>
      <source>40 model-written reviews in four languages</source>
      <translation>40 篇由模型撰寫的評論，含四種語言</translation>
    </message>
    <message>
      <source>Try the news demo</source>
      <translation>試用新聞範例</translation>
    </message>
    <message>
      <source>12 model-written news texts</source>
      <translation>12 篇由模型撰寫的新聞</translation>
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
      <source>You can also drop files, a project or a package here.</source>
      <translation>也可以將檔案、專案或工作包拖放到此處。</translation>
    </message>
    <message>
      <source>Opinion Annotator {version}

It implements Schulz, Womser-Hacker and Mandl (2010) and Wu and Oard (2007). The demos and the built-in word lists are model-written, and the interface is model-translated.</source>
      <translation>Opinion Annotator {version}

本軟體實作了 Schulz、Womser-Hacker 和 Mandl（2010）以及 Wu 和 Oard（2007）的方法。範例和內建詞表由模型撰寫，介面由模型翻譯。</translation>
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
      <source>Opening…</source>
      <translation>正在開啟…</translation>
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
      <source>Inter-annotator agreement</source>
      <translation>標註者間一致性</translation>
    </message>
    <message>
      <source>Work in a closed round counts as it was when the round was closed.</source>
      <translation>已結束輪次中的標註，依結束時的狀態計算。</translation>
    </message>
    <message>
      <source>These are not the frozen figures: synonyms and pairings from after the closing apply.</source>
      <translation>這不是凍結的結果：已採用輪次結束後新增的同義詞和配對。</translation>
    </message>
    <message>
      <source>Other annotators' answers stay hidden from you until the round is closed.</source>
      <translation>輪次結束前，您看不到其他標註者的答案。</translation>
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
      <source>Each pair is compared on the sentences that both judged. A pale row in a map points to someone who reads the guidelines differently. A dash is undefined.</source>
      <translation>每對標註者只在兩人都判斷過的句子上比較。熱圖中某一列顏色偏淡，表示此人對標註準則的理解與他人不同。短橫線表示無法計算。</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>兩兩比較</translation>
    </message>
    <message>
      <source>Breakdowns</source>
      <translation>分組統計</translation>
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
      <source>(others)</source>
      <translation>（其他）</translation>
    </message>
    <message>
      <source>{label}: kappa</source>
      <translation>{label}：kappa</translation>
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
      <source>Polarity differs</source>
      <translation>極性不同</translation>
    </message>
    <message>
      <source>Strength differs</source>
      <translation>強度不同</translation>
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
      <source>Shares of the answers given with suggestions: opinions in reviews, whole sentences in news. The curve follows each annotator's work in the order in which it was done: it rises if the analyzer learns, and also if the annotator grows less critical.</source>
      <translation>有建議時各類答案的比例：評論依意見計，新聞依整句計。曲線依每位標註者的實際標註順序繪製：分析器學得更好會使曲線上升，標註者把關變鬆也會使其上升。</translation>
    </message>
    <message>
      <source>Learning curve: answers accepted, by share of the work done</source>
      <translation>學習曲線：答案接受率隨工作進度的變化</translation>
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
      <source>(no name)</source>
      <translation>（無名稱）</translation>
    </message>
    <message>
      <source>Acceptance</source>
      <translation>建議接受情況</translation>
    </message>
    <message>
      <source>Layers: {layers}. Sentences compared: {sentences}. Documents: {documents}.</source>
      <translation>標註層：{layers}。比較的句子：{sentences} 句。文件：{documents} 篇。</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>摘要</translation>
    </message>
    <message>
      <source>Krippendorff's agreement beyond chance.</source>
      <translation>扣除隨機因素後的 Krippendorff 一致性。</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>指標</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>數值</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>未計入</translation>
    </message>
    <message>
      <source>Main figures</source>
      <translation>主要指標</translation>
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
      <source>Slots in which both name the same thing, in any wording.</source>
      <translation>兩人所指相同的槽位，措辭不限。</translation>
    </message>
    <message>
      <source>How much of what one annotator found the other found too.</source>
      <translation>一名標註者標出的內容中，另一名也標出的比例。</translation>
    </message>
    <message>
      <source>Sentences on which two annotators give the same answer.</source>
      <translation>兩名標註者答案相同的句子。</translation>
    </message>
    <message>
      <source>Paired opinions that have the same value.</source>
      <translation>配對的意見中標註值相同的部分。</translation>
    </message>
    <message>
      <source>As above, but a feature that only one found counts against it.</source>
      <translation>同上，但只有一人標出的特徵算作不一致。</translation>
    </message>
    <message>
      <source>Agreement beyond chance, with credit for near misses.</source>
      <translation>扣除隨機因素後的一致性，相近的答案算作部分一致。</translation>
    </message>
    <message>
      <source>What it means</source>
      <translation>意義</translation>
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
      <source>{label}: same</source>
      <translation>{label}：一致率</translation>
    </message>
    <message>
      <source>{label}: alpha</source>
      <translation>{label}：alpha</translation>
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
      <source>Brackets hold 95% intervals, from {resamples} resamples of the documents. For alpha and kappa, 1 is perfect agreement and 0 is what chance would give. Left out are the items that lack the label, or the pairing, that a figure needs.</source>
      <translation>括號內為 95% 信賴區間，由文件的 {resamples} 次重抽樣得出。alpha 和 kappa 為 1 表示完全一致，為 0 表示與隨機水準相當。「未計入」指缺少該指標所需標籤或配對的項目。</translation>
    </message>
    <message>
      <source>{label}: same, of all slots</source>
      <translation>{label}：一致率（全部槽位）</translation>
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
      <source>Kappa and alpha fall sharply when a flag is rare, and AC1 then stays high because leaving a flag off counts as agreement. Read them together.</source>
      <translation>旗標很少出現時，kappa 和 alpha 會大幅下降，而 AC1 仍然很高，因為雙方都未設定該旗標也算作一致。請一併解讀。</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation>一致性係數</translation>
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
      <source>Who set each flag</source>
      <translation>各旗標由誰設定</translation>
    </message>
    <message>
      <source>Observed is the plain share of agreement; the others discount chance. An opinion's labels are compared where annotators found the same feature. Left out are the items to which fewer than two gave the label. For strength, Cohen's kappa has linear weights, Fleiss' kappa has none and alpha is ordinal.</source>
      <translation>觀察一致率即答案一致的比例，其餘係數均扣除了隨機因素。只有標註者標出同一特徵時，才比較意見的標籤。「未計入」指給出該標籤者不足兩人的項目。對於強度，Cohen's kappa 採用線性加權，Fleiss' kappa 不加權，alpha 採用順序尺度。</translation>
    </message>
    <message>
      <source>{label}: confusion matrix</source>
      <translation>{label}：混淆矩陣</translation>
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
      <source>Shares</source>
      <translation>比例</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>比例</translation>
    </message>
    <message>
      <source>Left out, because an annotator did not give this: {count}.</source>
      <translation>因有標註者未標此項而未計入：{count}。</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Two annotators' answers in a sentence are paired into slots. Exact: the same words. Same content: another wording of the same thing. Different: both have something left over. Only one: the rest. Counts are summed over all pairs of annotators.</source>
      <translation>兩名標註者對同一句的答案會配對成槽位。完全相同：用詞相同。內容相同：同一事物的不同說法。不同：雙方都有未能配對的答案。僅一方：其餘情況。數量為所有標註者組合的總和。</translation>
    </message>
    <message>
      <source>Share without “only one”</source>
      <translation>比例（不含「僅一方」）</translation>
    </message>
    <message>
      <source>{label} by language</source>
      <translation>{label}（依語言）</translation>
    </message>
    <message>
      <source>Has an opinion</source>
      <translation>含意見</translation>
    </message>
    <message>
      <source>Opinionated</source>
      <translation>含意見</translation>
    </message>
    <message>
      <source>Relevant</source>
      <translation>相關</translation>
    </message>
    <message>
      <source>English</source>
      <translation>英文</translation>
    </message>
    <message>
      <source>German</source>
      <translation>德文</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>西班牙文</translation>
    </message>
    <message>
      <source>Chinese (Simplified)</source>
      <translation>簡體中文</translation>
    </message>
    <message>
      <source>Chinese (Traditional)</source>
      <translation>繁體中文</translation>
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
      <source>Observed</source>
      <translation>觀察一致率</translation>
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
      <source>Krippendorff's alpha</source>
      <translation>Krippendorff's alpha</translation>
    </message>
    <message>
      <source>Gwet's AC1</source>
      <translation>Gwet's AC1</translation>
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
      <source>Flag {name}</source>
      <translation>旗標 {name}</translation>
    </message>
    <message>
      <source>{steps} apart</source>
      <translation>相差 {steps} 級</translation>
    </message>
    <message>
      <source>The bigger lexicon joins the built-in, imported and edited words with all marked ones. The smaller takes a marked POS, NEG or NEU word only if enough annotators agree on it.</source>
      <translation>大詞典由內建、匯入和編輯的詞加上所有標記過的詞組成。在小詞典中，標記為 POS、NEG 或 NEU 的詞須有足夠多的標註者一致認可才會收錄。</translation>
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
      <source>Feature and polarity</source>
      <translation>特徵和極性</translation>
    </message>
    <message>
      <source>Feature, in any wording</source>
      <translation>特徵（措辭不限）</translation>
    </message>
    <message>
      <source>Feature and polarity, in any wording</source>
      <translation>特徵和極性（措辭不限）</translation>
    </message>
    <message>
      <source>Holders, by holder</source>
      <translation>持有者（依持有者計）</translation>
    </message>
    <message>
      <source>Holders, by sentence</source>
      <translation>持有者（依句子計）</translation>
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
      <source>Constant answer</source>
      <translation>固定答案</translation>
    </message>
    <message>
      <source>Sentences by how their holders were found</source>
      <translation>依持有者識別情況統計的句子</translation>
    </message>
    <message>
      <source>This layer is one of the votes in the gold, which raises its scores.</source>
      <translation>此標註層參與了黃金標準的投票，因此得分會偏高。</translation>
    </message>
    <message>
      <source>Gold sentences judged with suggestions on screen: {count}. These favour an analyzer.</source>
      <translation>黃金標準中有 {count} 句是在顯示建議時判斷的，這對分析器有利。</translation>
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
      <source>Labels left out of the gold for lack of agreement: {count}.</source>
      <translation>有 {count} 個標籤因未達成一致而未納入黃金標準。</translation>
    </message>
    <message>
      <source>“{scored}” against “{gold}”</source>
      <translation>「{scored}」對照「{gold}」</translation>
    </message>
    <message>
      <source>Cross-validated over documents in {folds} folds, learning from {layers}.</source>
      <translation>依文件進行 {folds} 折交叉驗證，學習來源：{layers}。</translation>
    </message>
    <message>
      <source>Only the project's lead can do this.</source>
      <translation>只有專案負責人才能執行此操作。</translation>
    </message>
    <message>
      <source>Only the project's lead can adjudicate.</source>
      <translation>只有專案負責人才能仲裁。</translation>
    </message>
    <message>
      <source>None of these people reads a language of these documents.</source>
      <translation>這些人員都不能閱讀這些文件所用的語言。</translation>
    </message>
    <message>
      <source>The project has no documents to assign.</source>
      <translation>專案中沒有可指派的文件。</translation>
    </message>
    <message>
      <source>Name at least one person.</source>
      <translation>請至少指定一人。</translation>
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
      <source>No package was given.</source>
      <translation>未指定工作包。</translation>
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
      <source>A cue needs the feature that it implies, and no other kind takes one.</source>
      <translation>線索詞必須指定它所暗示的特徵，其他類型則不能指定特徵。</translation>
    </message>
    <message>
      <source>The language of these words is not clear. Choose one (--language).</source>
      <translation>無法確定這些詞的語言。請選擇一種（--language）。</translation>
    </message>
    <message>
      <source>Cross-validation needs at least 2 folds.</source>
      <translation>交叉驗證至少需要 2 折。</translation>
    </message>
    <message>
      <source>The analyzer did not give one answer for each sentence, in order.</source>
      <translation>分析器未依序為每個句子各給出一個答案。</translation>
    </message>
    <message>
      <source>There is no model to save without judged sentences to learn from.</source>
      <translation>沒有已判斷的句子可供學習，因此沒有可儲存的模型。</translation>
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
      <source>The sentence expresses or reports an opinion.</source>
      <translation>句子表達或轉述了意見。</translation>
    </message>
    <message>
      <source>Towards the topic if the sentence is relevant; otherwise the opinion's own.</source>
      <translation>句子與主題相關時，指對主題的態度；否則指意見本身的極性。</translation>
    </message>
    <message>
      <source>The sentence is about the document's topic.</source>
      <translation>句子與文件的主題有關。</translation>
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
      <translation># 新聞標註準則

請先閱讀主題的標題和描述，再針對每個句子回答以下問題。

## 是否含意見？

如果句子表達或轉述了某人的評判、願望、看法或感受，就含有意見。「工會表示，這項計畫太草率」含意見，「表決將於週五舉行」則不含。

## 是否相關？

只要句子談到了主題，無論是否含意見，都算相關。

## 極性是什麼？

只有含意見的句子才有極性。

- 對於**相關**的句子，判斷其**對主題**的極性。假設主題是新建水壩，那麼「停建水壩將是一場災難」雖然用詞負面，極性卻是正面。
- 對於**不相關**的句子，判斷意見本身的態度。
- 意見不偏向任何一方，或褒貶相當時，選擇中性。

## 意見持有者是誰？

請標出所有持有者。分為三種情況。

| 情況 | 做法 | 範例 |
|---|---|---|
| 本句提及 | 標記名稱，連同頭銜。 | *交通部長*對這項計畫表示歡迎。 |
| 前文提及 | 在全文中標記前文提及之處，或輸入其名稱。 | 她說早就該這麼做了。 |
| 隱含 | 輸入一個名稱，如「作者」。 | 不能再這樣下去了。 |

## 哪些詞表達了意見？

| 類型 | 意義 | 範例 |
|---|---|---|
| POS | 正面詞 | 成功 |
| NEG | 負面詞 | 草率 |
| NEU | 沒有極性的意見詞 | 認為 |
| PSV | 引述詞 | 表示 |
| NEGATION | 反轉下一個詞的極性 | 不 |

請依詞語本身的極性標記，不必考慮整句的極性。

## 不確定時

請給出您認為最合適的答案，將句子標為存疑，並在備註中說明原因。
</translation>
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
      <translation># 產品評論標註準則

請結合上下文閱讀每個句子。句中談到的每個產品特徵各佔一個槽位。

## 三種不同的答案

| 答案 | 適用情況 | 範例 |
|---|---|---|
| 未判斷 | 您還沒有做出判斷。 | |
| 無產品特徵 | 句子既未提及也未暗示任何特徵。 | 我是週一下單的。 |
| 有特徵但無意見（旗標 l） | 提到了特徵，但未作評價。 | 盒子裡有*背帶*和*充電器*。 |

## 特徵

特徵可以是產品本身、產品的某個零件或某項屬性。請標記能表示該特徵的最短詞語，不含冠詞、指示詞或意見詞：應標*電池續航力*，而不是*糟糕的電池續航力*。如果句中沒有提到該特徵，請用評論所用的語言輸入其名稱。以前用過的名稱如果合適，請沿用。

## 極性和強度

| 強度 | 意義 | 範例 |
|---|---|---|
| 0 | 無傾向，通常用於中性 | *螢幕*普通。 |
| 1 | 輕微 | *螢幕*還可以。 |
| 2 | 明顯 | *螢幕*很好。 |
| 3 | 非常強烈 | *螢幕*太驚豔了！ |

請依作者的本意判斷：「不差」是正面，反諷則依實際想表達的極性標註。如果一個句子對同一特徵有褒有貶，請為它建立兩個槽位。

## 旗標

| 旗標 | 意義 | 範例 |
|---|---|---|
| i | 特徵由動詞或形容詞暗示。 | 什麼口袋都塞得進去。（*尺寸*） |
| u | 特徵未在句中出現。 | 再滿意不過了。（*相機*） |
| p | 用代名詞指稱特徵。 | 它能用整整一週。（*電池*） |
| s | 提出建議或推薦。 | 最好再配一張大容量的*記憶卡*。 |
| cc | 與其他品牌的產品比較。 | *變焦*比別的牌子都強。 |
| cs | 與同一品牌的產品比較。 | *握感*不如去年那款。 |
| d | 意見藉由描述呈現。 | *蓋子*用了兩天就掉了。 |
| l | 僅列出特徵，不含意見。 | 它有一個 *USB 連接埠*。 |

## 意見詞

表達意見的詞可標可不標，標記的詞會收入專案詞典。請依詞語本身的極性標記，否定詞另行標記：在「不好」中，*不*是否定詞，*好*是正面詞。

## 不確定時

請給出您認為最合適的答案，將句子標為存疑，並在備註中說明原因。
</translation>
    </message>
  </context>
</TS>
