<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<!-- Model-translated; not checked by a native speaker. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>annotator</name>
    <message>
      <source>The neural analyzer needs PyTorch and transformers. Install them with: pip install "opinion-annotator[neural]"</source>
      <translation>神经网络分析器需要 PyTorch 和 transformers。安装命令：pip install "opinion-annotator[neural]"</translation>
    </message>
    <message>
      <source>Each sentence counts once: as it was adjudicated, or else as the average of the layers that judged it.</source>
      <translation>每个句子只计一次：已仲裁的以仲裁结果为准，否则取判断过该句的各标注层的平均值。</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Holders</source>
      <translation>持有者</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>产品</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>positive</source>
      <translation>正面</translation>
    </message>
    <message>
      <source>negative</source>
      <translation>负面</translation>
    </message>
    <message>
      <source>neutral</source>
      <translation>中性</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Left out, because the date is missing or unclear: {count}</source>
      <translation>因日期缺失或不明确而未计入：{count}</translation>
    </message>
    <message>
      <source>Nothing has a polarity yet.</source>
      <translation>尚未标注任何极性。</translation>
    </message>
    <message>
      <source>No dated document has a polarity yet.</source>
      <translation>带日期的文档均尚未标注极性。</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Polarity over time</source>
      <translation>极性随时间的变化</translation>
    </message>
    <message>
      <source>Counts over time</source>
      <translation>数量随时间的变化</translation>
    </message>
    <message>
      <source>For and against</source>
      <translation>褒贬对比</translation>
    </message>
    <message>
      <source>Polarity</source>
      <translation>极性</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>时段</translation>
    </message>
    <message>
      <source>The old and the new value are the same.</source>
      <translation>新值与原值相同。</translation>
    </message>
    <message>
      <source>There is nothing to change.</source>
      <translation>没有需要更改的内容。</translation>
    </message>
    <message>
      <source>Only the project's lead can change other people's layers.</source>
      <translation>只有项目负责人才能更改他人的标注层。</translation>
    </message>
    <message>
      <source>Nobody has annotated yet. To change an analyzer's layer, name it.</source>
      <translation>还没有人做过标注。如需更改分析器的标注层，请指定其名称。</translation>
    </message>
    <message>
      <source>Only the project's lead can change the scheme.</source>
      <translation>只有项目负责人才能更改标注体系。</translation>
    </message>
    <message>
      <source>The same sentence, labelled in different ways by one layer</source>
      <translation>相同的句子在同一标注层中标注不一</translation>
    </message>
    <message>
      <source>Flag u on a feature that is in the sentence</source>
      <translation>特征出现在句中，却带有标志 u</translation>
    </message>
    <message>
      <source>Flag l together with a polarity</source>
      <translation>标志 l 与极性并存</translation>
    </message>
    <message>
      <source>A polarity on a sentence that is not opinionated</source>
      <translation>不含观点的句子却标有极性</translation>
    </message>
    <message>
      <source>Documents that are nearly the same</source>
      <translation>几乎相同的文档</translation>
    </message>
    <message>
      <source>Consistency</source>
      <translation>自洽性</translation>
    </message>
    <message>
      <source>Likely slips: {count}</source>
      <translation>疑似误标：{count}</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>标注层</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>No likely slips were found.</source>
      <translation>未发现疑似误标。</translation>
    </message>
    <message>
      <source>Resembles</source>
      <translation>相似文档</translation>
    </message>
    <message>
      <source>Similarity</source>
      <translation>相似度</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Documents: {documents}. Sentences: {sentences}. Judged: {judged}.</source>
      <translation>文档：{documents} 篇。句子：{sentences} 句。已判断：{judged} 句。</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>Judged sentences</source>
      <translation>已判断的句子</translation>
    </message>
    <message>
      <source>With an opinion</source>
      <translation>含观点</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>规模</translation>
    </message>
    <message>
      <source>Work of each layer</source>
      <translation>各标注层的工作量</translation>
    </message>
    <message>
      <source>Statistics of {name}</source>
      <translation>{name} 的统计</translation>
    </message>
    <message>
      <source>Nothing has been annotated yet.</source>
      <translation>尚无任何标注。</translation>
    </message>
    <message>
      <source>judged</source>
      <translation>已判断</translation>
    </message>
    <message>
      <source>not judged</source>
      <translation>未判断</translation>
    </message>
    <message>
      <source>Your own layer cannot go to the trash: you would not see your edits.</source>
      <translation>不能将自己的标注层移入回收站，否则您将看不到自己的修改。</translation>
    </message>
    <message>
      <source>A sentence can only be split between two of its words.</source>
      <translation>只能在两个词之间拆分句子。</translation>
    </message>
    <message>
      <source>This would cut through marked words. Shorten or remove the mark first.</source>
      <translation>这样会切断已标记的词语。请先缩短或移除该标记。</translation>
    </message>
    <message>
      <source>A sheet cannot hold this many rows. Export fewer layers, or export CSV.</source>
      <translation>工作表容纳不下这么多行。请减少导出的标注层，或导出为 CSV。</translation>
    </message>
    <message>
      <source>The shares of a split must be positive numbers, such as 80/10/10.</source>
      <translation>划分比例必须是正数，例如 80/10/10。</translation>
    </message>
    <message>
      <source>Every sentence is judged.</source>
      <translation>所有句子均已判断。</translation>
    </message>
    <message>
      <source>This has no polarity yet. Give it one, or press again to go on without.</source>
      <translation>此项还没有极性。请选择极性，或再按一次直接继续。</translation>
    </message>
    <message>
      <source>That was the last sentence. This earlier one is not judged yet.</source>
      <translation>已到最后一句。前面的这一句尚未判断。</translation>
    </message>
    <message>
      <source>Every sentence is judged. Send your work back from the Team page.</source>
      <translation>所有句子均已判断。请在“团队”页面交回您的标注。</translation>
    </message>
    <message>
      <source>There is no such sentence.</source>
      <translation>没有这样的句子。</translation>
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
      <translation>显示全部</translation>
    </message>
    <message>
      <source>Finished: {done} of {count}</source>
      <translation>已完成：{done} / {count}</translation>
    </message>
    <message>
      <source>Your work on this document cannot be read, so it is locked. {fault}</source>
      <translation>无法读取您对此文档的标注，文档已锁定。{fault}</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>A sentence of this document was saved in two versions. Both are kept.</source>
      <translation>此文档中有一个句子保存了两个版本，两者均已保留。</translation>
    </message>
    <message>
      <source>You are editing the layer “{name}”, not your own.</source>
      <translation>您正在编辑标注层“{name}”，而非自己的标注层。</translation>
    </message>
    <message>
      <source>Back to adjudication</source>
      <translation>返回仲裁</translation>
    </message>
    <message>
      <source>Choose one…</source>
      <translation>选择版本…</translation>
    </message>
    <message>
      <source>Full text</source>
      <translation>全文</translation>
    </message>
    <message>
      <source>span</source>
      <translation>调整范围</translation>
    </message>
    <message>
      <source>extend to a word</source>
      <translation>扩展到某词</translation>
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
      <translation>负面 1–3</translation>
    </message>
    <message>
      <source>Shift+letter</source>
      <translation>Shift+字母</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>来源</translation>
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
      <translation>总体评分</translation>
    </message>
    <message>
      <source>Rated by others</source>
      <translation>他人评价</translation>
    </message>
    <message>
      <source>Metadata</source>
      <translation>元数据</translation>
    </message>
    <message>
      <source>Topic: {title}</source>
      <translation>主题：{title}</translation>
    </message>
    <message>
      <source>Start a new sentence here</source>
      <translation>从这里另起一句</translation>
    </message>
    <message>
      <source>Choose a word first: click it, or press the letter over it.</source>
      <translation>请先选择一个词：单击该词，或按它上方的字母。</translation>
    </message>
    <message>
      <source>Assigned to you</source>
      <translation>分配给您的文档</translation>
    </message>
    <message>
      <source>There is no suggestion for this sentence yet.</source>
      <translation>此句暂无建议。</translation>
    </message>
    <message>
      <source>Type a feature that the sentence only implies</source>
      <translation>输入句中隐含的特征</translation>
    </message>
    <message>
      <source>Type a holder that the sentence does not name</source>
      <translation>输入句中未提及的持有者</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>no product features</source>
      <translation>无产品特征</translation>
    </message>
    <message>
      <source>not judged · suggested: no product features</source>
      <translation>未判断 · 建议：无产品特征</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一句</translation>
    </message>
    <message>
      <source>No opinion, next</source>
      <translation>无观点，下一句</translation>
    </message>
    <message>
      <source>Accept, next</source>
      <translation>接受，下一句</translation>
    </message>
    <message>
      <source>No features, next</source>
      <translation>无特征，下一句</translation>
    </message>
    <message>
      <source>Click the word that names a product feature, or press the letter over it. Drag over several words.</source>
      <translation>单击表示产品特征的词，或按它上方的字母。拖动可选择多个词。</translation>
    </message>
    <message>
      <source>To add a holder, click the name or press the letter over it. If it was named earlier, select it in the full text.</source>
      <translation>要添加持有者，请单击其名称或按它上方的字母。若名称出现在前文，请在全文中选取。</translation>
    </message>
    <message>
      <source>Sentence {number} of {count}</source>
      <translation>第 {number} 句，共 {count} 句</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>拆分</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Mark the chosen word as: {kind}</source>
      <translation>将所选词标记为：{kind}</translation>
    </message>
    <message>
      <source>Current sentence</source>
      <translation>当前句子</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>已拒绝</translation>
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
      <translation>强度</translation>
    </message>
    <message>
      <source>Extra information</source>
      <translation>附加信息</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Holder</source>
      <translation>持有者</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Strength {number}</source>
      <translation>强度 {number}</translation>
    </message>
    <message>
      <source>No suggestions while adjudicating.</source>
      <translation>仲裁时不提供建议。</translation>
    </message>
    <message>
      <source>No suggestions here: this document measures agreement without them.</source>
      <translation>此文档用于测量无建议时的一致性，因此不提供建议。</translation>
    </message>
    <message>
      <source>Suggestions have stopped: {cause}</source>
      <translation>已停止提供建议：{cause}</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your work is kept. The details are in {file}</source>
      <translation>发生意外错误。您的标注已保留。详情见 {file}</translation>
    </message>
    <message>
      <source>All people</source>
      <translation>所有人</translation>
    </message>
    <message>
      <source>Reading the documents…</source>
      <translation>正在读取文档…</translation>
    </message>
    <message>
      <source>Only the project's lead can assign documents.</source>
      <translation>只有项目负责人才能分配文档。</translation>
    </message>
    <message>
      <source>Assign documents</source>
      <translation>分配文档</translation>
    </message>
    <message>
      <source>All of them</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Assigning…</source>
      <translation>正在分配…</translation>
    </message>
    <message>
      <source>Documents: {documents} · sentences: {sentences}</source>
      <translation>文档：{documents} · 句子：{sentences}</translation>
    </message>
    <message>
      <source>With so few people, each document goes to only {count}.</source>
      <translation>人数不足，每篇文档只能分给 {count} 人。</translation>
    </message>
    <message>
      <source>Too few people for {language}: {count}.</source>
      <translation>能读{language}的人数不足：仅 {count} 人。</translation>
    </message>
    <message>
      <source>Assign</source>
      <translation>分配</translation>
    </message>
    <message>
      <source>The chosen documents</source>
      <translation>所选文档</translation>
    </message>
    <message>
      <source>There are no such documents.</source>
      <translation>没有符合条件的文档。</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>轮次</translation>
    </message>
    <message>
      <source>How many of them</source>
      <translation>文档数量</translation>
    </message>
    <message>
      <source>People for each document</source>
      <translation>每篇文档的标注人数</translation>
    </message>
    <message>
      <source>Share that gets several people</source>
      <translation>多人标注的比例</translation>
    </message>
    <message>
      <source>People and the languages they read</source>
      <translation>人员及其能读的语言</translation>
    </message>
    <message>
      <source>An annotator's name</source>
      <translation>标注员姓名</translation>
    </message>
    <message>
      <source>Those in no round yet</source>
      <translation>尚未列入任何轮次的文档</translation>
    </message>
    <message>
      <source>Add or tick the people who will annotate.</source>
      <translation>请添加或勾选参与标注的人员。</translation>
    </message>
    <message>
      <source>Assigned in “{name}”.</source>
      <translation>已在“{name}”中分配。</translation>
    </message>
    <message>
      <source>Those of “{name}”, once more</source>
      <translation>“{name}”的文档，再标一轮</translation>
    </message>
    <message>
      <source>Sentences that will change: {count}. You can undo this at any time.</source>
      <translation>将更改 {count} 个句子。此操作可随时撤销。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Preparing the preview…</source>
      <translation>正在生成预览…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>New name</source>
      <translation>新名称</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>更改标签</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Only the feature</source>
      <translation>仅限特征</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>This changes no annotation.</source>
      <translation>此操作不会更改任何标注。</translation>
    </message>
    <message>
      <source>Changed. To undo it, see “Bulk changes”.</source>
      <translation>已更改。如需撤销，请前往“批量更改”。</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>名称</translation>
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
      <translation>添加标志</translation>
    </message>
    <message>
      <source>Remove the flag</source>
      <translation>移除标志</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>更改前</translation>
    </message>
    <message>
      <source>After</source>
      <translation>更改后</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>未标注</translation>
    </message>
    <message>
      <source>Strict gold standard: what all annotators agree on</source>
      <translation>严格金标准：所有标注员一致的结果</translation>
    </message>
    <message>
      <source>Lenient gold standard: what most annotators agree on</source>
      <translation>宽松金标准：多数标注员一致的结果</translation>
    </message>
    <message>
      <source>Written:</source>
      <translation>已写入：</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>标注层</translation>
    </message>
    <message>
      <source>Leave out the names of the texts' authors</source>
      <translation>不包含文本作者的姓名</translation>
    </message>
    <message>
      <source>Write a data card with counts, scheme and agreement</source>
      <translation>生成数据说明卡，列出数量、标注体系和一致性</translation>
    </message>
    <message>
      <source>Split into train, dev and test, by document and language</source>
      <translation>按文档和语言划分训练集、开发集和测试集</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>正在导出…</translation>
    </message>
    <message>
      <source>Not in the export:</source>
      <translation>未导出的内容：</translation>
    </message>
    <message>
      <source>Holds everything, and can be imported again.</source>
      <translation>可保存全部内容，并可重新导入。</translation>
    </message>
    <message>
      <source>Cannot hold everything. You will be told what was left out.</source>
      <translation>无法保存全部内容。导出后会列出略去的部分。</translation>
    </message>
    <message>
      <source>Documents: {count}</source>
      <translation>文档：{count}</translation>
    </message>
    <message>
      <source>Guidelines</source>
      <translation>标注规范</translation>
    </message>
    <message>
      <source>Guidelines, in Markdown</source>
      <translation>标注规范（Markdown 格式）</translation>
    </message>
    <message>
      <source>Edit for this project</source>
      <translation>为本项目修改</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Rating</source>
      <translation>评分</translation>
    </message>
    <message>
      <source>Helpful votes</source>
      <translation>“有用”票数</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>Topic title</source>
      <translation>主题标题</translation>
    </message>
    <message>
      <source>Topic description</source>
      <translation>主题描述</translation>
    </message>
    <message>
      <source>Interchange JSON Lines</source>
      <translation>交换格式（JSON Lines）</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>纯文本</translation>
    </message>
    <message>
      <source>News topics</source>
      <translation>新闻主题</translation>
    </message>
    <message>
      <source>Corpus XML</source>
      <translation>语料库 XML</translation>
    </message>
    <message>
      <source>Hu and Liu text</source>
      <translation>Hu 和 Liu 格式文本</translation>
    </message>
    <message>
      <source>ASTE triplets</source>
      <translation>ASTE 三元组</translation>
    </message>
    <message>
      <source>CSV, a row for each opinion</source>
      <translation>CSV，每个观点一行</translation>
    </message>
    <message>
      <source>XLSX, a row for each opinion</source>
      <translation>XLSX，每个观点一行</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Kind of project</source>
      <translation>项目类型</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Order in dates</source>
      <translation>日期顺序</translation>
    </message>
    <message>
      <source>Layer for the labels</source>
      <translation>存放标签的标注层</translation>
    </message>
    <message>
      <source>Rename the file's labels</source>
      <translation>重命名文件中的标签</translation>
    </message>
    <message>
      <source>Product reviews</source>
      <translation>产品评论</translation>
    </message>
    <message>
      <source>News</source>
      <translation>新闻</translation>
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
      <translation>标注层：{count}</translation>
    </message>
    <message>
      <source>Topics: {count}</source>
      <translation>主题：{count}</translation>
    </message>
    <message>
      <source>Left out for having no text: {count}</source>
      <translation>因没有文本而略过：{count}</translation>
    </message>
    <message>
      <source>Which column holds what</source>
      <translation>各列对应的内容</translation>
    </message>
    <message>
      <source>Repairs and remarks</source>
      <translation>修复与说明</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Choose the order in dates above.</source>
      <translation>请在上方选择日期顺序。</translation>
    </message>
    <message>
      <source>Import such texts as new documents, with ids of their own?</source>
      <translation>是否将这些文本作为新文档导入，并另行分配 ID？</translation>
    </message>
    <message>
      <source>Already in the project: {count}</source>
      <translation>项目中已有：{count}</translation>
    </message>
    <message>
      <source>Judgements imported: {count}</source>
      <translation>已导入的判断：{count}</translation>
    </message>
    <message>
      <source>Kept beside a different judgement, as a conflict: {count}</source>
      <translation>与现有判断不同，作为冲突保留：{count}</translation>
    </message>
    <message>
      <source>Repairs and remarks, listed in the details: {count}</source>
      <translation>修复与说明（见详细信息）：{count}</translation>
    </message>
    <message>
      <source>Drop your texts here, or choose them</source>
      <translation>将文本拖放到此处，或选择文件</translation>
    </message>
    <message>
      <source>A spreadsheet with one review or article in each row (XLSX, CSV, TSV, JSON), a folder of text files, or an annotated corpus. You will see a preview before anything is imported.</source>
      <translation>可以是每行一篇评论或文章的表格（XLSX、CSV、TSV、JSON）、存放文本文件的文件夹，或已标注的语料库。导入前会先显示预览。</translation>
    </message>
    <message>
      <source>The project's folder</source>
      <translation>项目文件夹</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Create the project</source>
      <translation>创建项目</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>正在导入…</translation>
    </message>
    <message>
      <source>Import as new</source>
      <translation>作为新文档导入</translation>
    </message>
    <message>
      <source>New project</source>
      <translation>新建项目</translation>
    </message>
    <message>
      <source>Choose files…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>选择文件夹…</translation>
    </message>
    <message>
      <source>Keep the project in</source>
      <translation>项目保存位置</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>更改…</translation>
    </message>
    <message>
      <source>Texts and corpora</source>
      <translation>文本和语料库</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Documents imported: {count}</source>
      <translation>已导入的文档：{count}</translation>
    </message>
    <message>
      <source>Click a command to change its key. Letters that have no command choose words.</source>
      <translation>单击命令即可更改其快捷键。未绑定命令的字母用于选词。</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Press the new key, or Esc</source>
      <translation>请按新的快捷键，或按 Esc 取消</translation>
    </message>
    <message>
      <source>The remaining letters are needed for choosing words.</source>
      <translation>剩余的字母需留作选词之用。</translation>
    </message>
    <message>
      <source>Swapped with “{command}”.</source>
      <translation>已与“{command}”互换。</translation>
    </message>
    <message>
      <source>Command</source>
      <translation>命令</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>A menu command needs Ctrl, Alt or a function key.</source>
      <translation>菜单命令须使用 Ctrl、Alt 或功能键。</translation>
    </message>
    <message>
      <source>Adjudication</source>
      <translation>仲裁</translation>
    </message>
    <message>
      <source>On the sentence</source>
      <translation>针对句子</translation>
    </message>
    <message>
      <source>On each opinion</source>
      <translation>针对每个观点</translation>
    </message>
    <message>
      <source>Choice</source>
      <translation>单选</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>是或否</translation>
    </message>
    <message>
      <source>One on each line. To give it a key, write: price = E</source>
      <translation>每行一个。如需指定快捷键，请写成：价格 = E</translation>
    </message>
    <message>
      <source>As exports write it; it cannot change later</source>
      <translation>导出时的写法，之后不能更改</translation>
    </message>
    <message>
      <source>As the form shows it (optional)</source>
      <translation>表单中显示的名称（可选）</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>When to use it (optional)</source>
      <translation>何时使用（可选）</translation>
    </message>
    <message>
      <source>One letter (optional)</source>
      <translation>一个字母（可选）</translation>
    </message>
    <message>
      <source>Asked</source>
      <translation>适用范围</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Add categories</source>
      <translation>添加类别</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>Merged the packages of {names}. New documents: {documents}. New answers: {count}.</source>
      <translation>已合并 {names} 的任务包。新增文档：{documents} 篇。新增答案：{count} 条。</translation>
    </message>
    <message>
      <source>This is the work of {name}, opened as a copy of its own. To add it to a project that you lead, open that project and merge the package on its Team page.</source>
      <translation>这是 {name} 的标注，已作为独立副本打开。如需加入您负责的项目，请打开该项目，在“团队”页面合并此任务包。</translation>
    </message>
    <message>
      <source>Opening the package…</source>
      <translation>正在打开任务包…</translation>
    </message>
    <message>
      <source>Send {file} to your lead. Sentences judged: {count}. You can go on working.</source>
      <translation>请将 {file} 发给负责人。已判断 {count} 句。您可以继续标注。</translation>
    </message>
    <message>
      <source>Some edits are not saved yet, so a package would lack them. {cause}</source>
      <translation>部分修改尚未保存，任务包中会缺少这些修改。{cause}</translation>
    </message>
    <message>
      <source>Nothing new: the project has all of this already.</source>
      <translation>没有新内容：项目中已包含全部内容。</translation>
    </message>
    <message>
      <source>Sentences changed in two places: {count}. Decide on the Team page.</source>
      <translation>有 {count} 个句子在两处被修改。请在“团队”页面处理。</translation>
    </message>
    <message>
      <source>Sentences that came in after the round “{name}” was closed: {count}. Its figures leave them out, unless you choose “Count late work” on the Team page.</source>
      <translation>有 {count} 个句子在轮次“{name}”结束后才交回。除非您在“团队”页面选择“计入迟交标注”，否则不计入该轮的统计结果。</translation>
    </message>
    <message>
      <source>Merging…</source>
      <translation>正在合并…</translation>
    </message>
    <message>
      <source>Writing packages…</source>
      <translation>正在生成任务包…</translation>
    </message>
    <message>
      <source>Writing the package…</source>
      <translation>正在生成任务包…</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>任务包</translation>
    </message>
    <message>
      <source>Choose packages</source>
      <translation>选择任务包</translation>
    </message>
    <message>
      <source>Send each person their own file from {folder}.</source>
      <translation>请将 {folder} 中的文件分别发给对应的人员。</translation>
    </message>
    <message>
      <source>Choose a folder for the packages</source>
      <translation>选择存放任务包的文件夹</translation>
    </message>
    <message>
      <source>Pack my work</source>
      <translation>打包我的标注</translation>
    </message>
    <message>
      <source>Flags</source>
      <translation>标志</translation>
    </message>
    <message>
      <source>An opinion can have any number of flags.</source>
      <translation>一个观点可以带有任意多个标志。</translation>
    </message>
    <message>
      <source>A closed list of aspects, such as PRICE or SERVICE. An opinion takes one.</source>
      <translation>预先限定的方面列表，如 PRICE 或 SERVICE。每个观点选择一个。</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>Further questions about a sentence or an opinion: a choice, yes or no, or text.</source>
      <translation>针对句子或观点的附加问题：单选、是或否，或填写文本。</translation>
    </message>
    <message>
      <source>Kinds of words</source>
      <translation>词语类型</translation>
    </message>
    <message>
      <source>What a word of a sentence can be marked as.</source>
      <translation>句中的词可以标记为哪些类型。</translation>
    </message>
    <message>
      <source>A label in the trash is no longer offered. Annotations that use it keep it.</source>
      <translation>回收站中的标签不再供选用，已使用该标签的标注不受影响。</translation>
    </message>
    <message>
      <source>Labels and fields</source>
      <translation>标签和字段</translation>
    </message>
    <message>
      <source>Parts of the scheme</source>
      <translation>标注体系的组成部分</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>添加…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>编辑…</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>移入回收站</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>标志</translation>
    </message>
    <message>
      <source>Kind of word</source>
      <translation>词语类型</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>Trash</source>
      <translation>回收站</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>还原</translation>
    </message>
    <message>
      <source>Layer to remove</source>
      <translation>要移除的标注层</translation>
    </message>
    <message>
      <source>Move this layer to the trash</source>
      <translation>将此标注层移入回收站</translation>
    </message>
    <message>
      <source>Choose a layer</source>
      <translation>选择标注层</translation>
    </message>
    <message>
      <source>Only the project's lead can remove and restore.</source>
      <translation>只有项目负责人才能移除和还原。</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详细信息</translation>
    </message>
    <message>
      <source>Nothing here has been deleted. Select what to restore.</source>
      <translation>这里的内容并未删除。请选择要还原的内容。</translation>
    </message>
    <message>
      <source>The trash is empty. Documents are removed on the Search page, labels under “Labels and fields”, and layers below.</source>
      <translation>回收站是空的。文档可在“搜索”页面移除，标签可在“标签和字段”中移除，标注层可在下方移除。</translation>
    </message>
    <message>
      <source>New project from files…</source>
      <translation>从文件新建项目…</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>打开项目…</translation>
    </message>
    <message>
      <source>Open package…</source>
      <translation>打开任务包…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>Close project</source>
      <translation>关闭项目</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Labels and fields…</source>
      <translation>标签和字段…</translation>
    </message>
    <message>
      <source>Trash…</source>
      <translation>回收站…</translation>
    </message>
    <message>
      <source>Check all files</source>
      <translation>检查所有文件</translation>
    </message>
    <message>
      <source>Annotate as…</source>
      <translation>切换标注身份…</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>缩小文字</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>快捷键…</translation>
    </message>
    <message>
      <source>About</source>
      <translation>关于</translation>
    </message>
    <message>
      <source>Done, next sentence</source>
      <translation>完成，下一句</translation>
    </message>
    <message>
      <source>Accept the suggestions, next sentence</source>
      <translation>接受建议，下一句</translation>
    </message>
    <message>
      <source>Next sentence, without judging</source>
      <translation>不作判断，下一句</translation>
    </message>
    <message>
      <source>Previous sentence</source>
      <translation>上一句</translation>
    </message>
    <message>
      <source>Next document</source>
      <translation>下一篇文档</translation>
    </message>
    <message>
      <source>Previous document</source>
      <translation>上一篇文档</translation>
    </message>
    <message>
      <source>Next sentence that is not judged</source>
      <translation>下一个未判断的句子</translation>
    </message>
    <message>
      <source>Next unsure sentence</source>
      <translation>下一个存疑的句子</translation>
    </message>
    <message>
      <source>Type a name</source>
      <translation>输入名称</translation>
    </message>
    <message>
      <source>Write a note</source>
      <translation>填写备注</translation>
    </message>
    <message>
      <source>Next slot</source>
      <translation>下一个槽位</translation>
    </message>
    <message>
      <source>Previous slot</source>
      <translation>上一个槽位</translation>
    </message>
    <message>
      <source>Extend the span at its end</source>
      <translation>从末尾扩大范围</translation>
    </message>
    <message>
      <source>Shorten the span at its end</source>
      <translation>从末尾缩小范围</translation>
    </message>
    <message>
      <source>Extend the span at its start</source>
      <translation>从开头扩大范围</translation>
    </message>
    <message>
      <source>Shorten the span at its start</source>
      <translation>从开头缩小范围</translation>
    </message>
    <message>
      <source>Split before the chosen word</source>
      <translation>在所选词之前拆分</translation>
    </message>
    <message>
      <source>Join with the next sentence</source>
      <translation>与下一句合并</translation>
    </message>
    <message>
      <source>Reset to not judged</source>
      <translation>重置为未判断</translation>
    </message>
    <message>
      <source>Confirm, next to decide</source>
      <translation>确认，转到下一待裁定句</translation>
    </message>
    <message>
      <source>Edit the decision</source>
      <translation>编辑裁定结果</translation>
    </message>
    <message>
      <source>Leave the slot out</source>
      <translation>舍弃此槽位</translation>
    </message>
    <message>
      <source>Next sentence</source>
      <translation>下一句</translation>
    </message>
    <message>
      <source>Take the answer in column {number}</source>
      <translation>采用第 {number} 列的答案</translation>
    </message>
    <message>
      <source>Take the whole sentence in column {number}</source>
      <translation>整句采用第 {number} 列的答案</translation>
    </message>
    <message>
      <source>Next strength</source>
      <translation>切换到下一级强度</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Project</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>View</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>帮助</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>外观</translation>
    </message>
    <message>
      <source>Language (model-translated)</source>
      <translation>语言（由模型翻译）</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>The annotators' answers</source>
      <translation>各标注员的答案</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>裁定结果</translation>
    </message>
    <message>
      <source>Take all of {name}'s answers to this sentence</source>
      <translation>采用 {name} 对此句的全部答案</translation>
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
      <translation>待复核</translation>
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
      <translation>裁定之后有答案发生了变化。请重新裁定，或确认原结果。</translation>
    </message>
    <message>
      <source>This decision is marked unsure. Confirm it when you are done.</source>
      <translation>此裁定结果被标为存疑。处理完毕后请确认。</translation>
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
      <translation>正在比较答案…</translation>
    </message>
    <message>
      <source>Click an answer or press its key to take it; {out} leaves the slot out, {up} and {down} choose the slot. A name or its key takes that person's whole sentence.</source>
      <translation>单击答案或按对应的键即可采用；{out} 舍弃槽位，{up} 和 {down} 选择槽位。单击姓名或按对应的键，则整句采用此人的答案。</translation>
    </message>
    <message>
      <source>Here you can see how your work was adjudicated, once the round is closed. If you work with packages, ask your lead for a new one then.</source>
      <translation>轮次结束后，可在此查看您的标注的仲裁结果。如果您使用任务包，届时请向负责人索取新的任务包。</translation>
    </message>
    <message>
      <source>Copy the answers to sentences that only one person was given.</source>
      <translation>对于只分配给一个人的句子，直接复制其答案。</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>分歧</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>所有文档</translation>
    </message>
    <message>
      <source>Your sentences adjudicated: {total}. Decided differently: {count}.</source>
      <translation>您的句子中已仲裁 {total} 句，其中 {count} 句的结果与您不同。</translation>
    </message>
    <message>
      <source>Nothing is disputed. The agreed answers are in the layer “{name}”.</source>
      <translation>没有分歧。一致的答案已存入标注层“{name}”。</translation>
    </message>
    <message>
      <source>When two people have judged the same sentences, settle their differences here.</source>
      <translation>两人判断过相同的句子后，可在此裁定他们的分歧。</translation>
    </message>
    <message>
      <source>Every decision agrees with your answer.</source>
      <translation>所有裁定结果都与您的答案一致。</translation>
    </message>
    <message>
      <source>To decide: {left} of {total} · Agreed and filled in: {agreed}</source>
      <translation>待裁定：{left} / {total} · 一致且已填入：{agreed}</translation>
    </message>
    <message>
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Take single answers ({count})</source>
      <translation>采用单人答案（{count}）</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>确认</translation>
    </message>
    <message>
      <source>Waiting for an annotator: {count}</source>
      <translation>等待标注员完成：{count}</translation>
    </message>
    <message>
      <source>Later pairings</source>
      <translation>采用后续配对</translation>
    </message>
    <message>
      <source>Apply synonyms and pairings from after the closing, which unfreezes the figures.</source>
      <translation>采用轮次结束后新增的同义词和配对，统计结果将不再是冻结值。</translation>
    </message>
    <message>
      <source>Measuring…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <source>Click a figure to see the sentences behind it.</source>
      <translation>单击数字可查看对应的句子。</translation>
    </message>
    <message>
      <source>All work</source>
      <translation>全部标注</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>一致性</translation>
    </message>
    <message>
      <source>Agreement needs two annotators who have judged the same sentences. Hand out documents on the Team page, or choose two under Layers.</source>
      <translation>计算一致性需要两名标注员判断过相同的句子。请在“团队”页面分配文档，或在“标注层”中选择两个。</translation>
    </message>
    <message>
      <source>{name} (closed)</source>
      <translation>{name}（已结束）</translation>
    </message>
    <message>
      <source>This sentence's round is closed. It is shown with today's pairings, which change its figures only if you tick “Later pairings”.</source>
      <translation>此句所在的轮次已结束。这里按当前的配对显示；只有勾选“采用后续配对”，这些配对才会影响该轮的统计结果。</translation>
    </message>
    <message>
      <source>Open in context</source>
      <translation>在上下文中打开</translation>
    </message>
    <message>
      <source>The answers side by side</source>
      <translation>答案对照</translation>
    </message>
    <message>
      <source>Same here</source>
      <translation>此处相同</translation>
    </message>
    <message>
      <source>Not the same here</source>
      <translation>此处不同</translation>
    </message>
    <message>
      <source>Synonyms everywhere</source>
      <translation>设为全局同义词</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>撤回</translation>
    </message>
    <message>
      <source>Synonyms saved. The Features page can part them again.</source>
      <translation>同义词已保存。可在“特征”页面取消。</translation>
    </message>
    <message>
      <source>First name</source>
      <translation>第一个名称</translation>
    </message>
    <message>
      <source>Second name</source>
      <translation>第二个名称</translation>
    </message>
    <message>
      <source>A pairing can be decided where two names differ.</source>
      <translation>两个名称不同时，才可以决定是否配对。</translation>
    </message>
    <message>
      <source>Slot</source>
      <translation>槽位</translation>
    </message>
    <message>
      <source>Do these two names stand for the same thing?</source>
      <translation>这两个名称指的是同一事物吗？</translation>
    </message>
    <message>
      <source>Decided: they are the same in this sentence.</source>
      <translation>已确定：两者在此句中相同。</translation>
    </message>
    <message>
      <source>Decided: they are not the same in this sentence.</source>
      <translation>已确定：两者在此句中不同。</translation>
    </message>
    <message>
      <source>← Back to the report</source>
      <translation>← 返回报告</translation>
    </message>
    <message>
      <source>Only where they differ</source>
      <translation>仅显示分歧</translation>
    </message>
    <message>
      <source>Sentences behind the figure</source>
      <translation>该数字对应的句子</translation>
    </message>
    <message>
      <source>Everyone's suggestions learn from their own work and from the ticked layers, but never from others' answers on documents that are assigned to them.</source>
      <translation>每个人得到的建议都学习自本人的标注和勾选的标注层；对于分配给本人的文档，绝不会学习他人的答案。</translation>
    </message>
    <message>
      <source>Choose the model's file…</source>
      <translation>选择模型文件…</translation>
    </message>
    <message>
      <source>Download the encoder…</source>
      <translation>下载编码器…</translation>
    </message>
    <message>
      <source>Copying the model…</source>
      <translation>正在复制模型…</translation>
    </message>
    <message>
      <source>Suggestions while annotating</source>
      <translation>标注时的建议</translation>
    </message>
    <message>
      <source>Your lead chooses this.</source>
      <translation>此项由负责人设置。</translation>
    </message>
    <message>
      <source>Packages do not carry the ticked layers. For people who work from a package, the lead can save a model and choose that.</source>
      <translation>任务包不包含勾选的标注层。对于使用任务包的人员，负责人可以先保存模型，再选用该模型。</translation>
    </message>
    <message>
      <source>This is not the model that your lead chose.</source>
      <translation>这不是负责人选定的模型。</translation>
    </message>
    <message>
      <source>Analyzers</source>
      <translation>分析器</translation>
    </message>
    <message>
      <source>not marked</source>
      <translation>未标记</translation>
    </message>
    <message>
      <source>Annotate the most informative documents first</source>
      <translation>优先标注信息量最大的文档</translation>
    </message>
    <message>
      <source>Layer to review</source>
      <translation>要复查的标注层</translation>
    </message>
    <message>
      <source>Find disputed judgements</source>
      <translation>查找有争议的判断</translation>
    </message>
    <message>
      <source>Go through them</source>
      <translation>逐条查看</translation>
    </message>
    <message>
      <source>The analyzer learns from the rest of a layer and lists the judgements that it firmly disagrees with. Some are slips; in others, the analyzer is wrong.</source>
      <translation>分析器从标注层的其余部分学习，列出它明确不认同的判断。其中有些是误标，有些则是分析器出错。</translation>
    </message>
    <message>
      <source>Disputed judgements</source>
      <translation>有争议的判断</translation>
    </message>
    <message>
      <source>Ranking documents…</source>
      <translation>正在为文档排序…</translation>
    </message>
    <message>
      <source>Disputed in “{name}”: {count}. Double-click one to see its sentence.</source>
      <translation>“{name}”中有 {count} 处争议。双击可查看对应的句子。</translation>
    </message>
    <message>
      <source>The analyzer firmly disputes nothing in “{name}”.</source>
      <translation>分析器对“{name}”没有明确的异议。</translation>
    </message>
    <message>
      <source>Cross-validating…</source>
      <translation>正在交叉验证…</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>复查</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>对象</translation>
    </message>
    <message>
      <source>Judgement</source>
      <translation>判断</translation>
    </message>
    <message>
      <source>Analyzer</source>
      <translation>分析器</translation>
    </message>
    <message>
      <source>Most informative first</source>
      <translation>信息量大者优先</translation>
    </message>
    <message>
      <source>You have no unfinished documents.</source>
      <translation>您没有未完成的文档。</translation>
    </message>
    <message>
      <source>Replace the suggestions that are in the layer “{name}” now?</source>
      <translation>是否替换标注层“{name}”中现有的建议？</translation>
    </message>
    <message>
      <source>Sentences in “{name}”: {count}. You can now score, search or export this layer.</source>
      <translation>“{name}”中共有 {count} 句。现在可以评测、搜索或导出此标注层。</translation>
    </message>
    <message>
      <source>Into the layer</source>
      <translation>写入标注层</translation>
    </message>
    <message>
      <source>Also save the model as a file</source>
      <translation>同时将模型保存为文件</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Annotate the whole project automatically</source>
      <translation>自动标注整个项目</translation>
    </message>
    <message>
      <source>Save the model</source>
      <translation>保存模型</translation>
    </message>
    <message>
      <source>Others' judgements on your documents, not learned from: {barred}.</source>
      <translation>他人对您的文档所作的判断未用于学习，共 {barred} 条。</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Learning and suggesting…</source>
      <translation>正在学习并生成建议…</translation>
    </message>
    <message>
      <source>auto: learns quickly, needs no download</source>
      <translation>auto：学习快，无需下载</translation>
    </message>
    <message>
      <source>lexicon: word lists only, does not learn</source>
      <translation>lexicon：仅用词表，不学习</translation>
    </message>
    <message>
      <source>neural: slower, carries over between languages</source>
      <translation>neural：较慢，可跨语言迁移</translation>
    </message>
    <message>
      <source>Saved models</source>
      <translation>已保存的模型</translation>
    </message>
    <message>
      <source>This needs the encoder “{name}”, which is not on this computer. Download it from huggingface.co? It may take over 1 GB. None of your texts is sent.</source>
      <translation>需要编码器“{name}”，但本机上没有。是否从 huggingface.co 下载？大小可能超过 1 GB。您的文本不会被上传。</translation>
    </message>
    <message>
      <source>Learn from</source>
      <translation>学习来源</translation>
    </message>
    <message>
      <source>A saved model…</source>
      <translation>已保存的模型…</translation>
    </message>
    <message>
      <source>Open a saved model</source>
      <translation>打开已保存的模型</translation>
    </message>
    <message>
      <source>neural, with an encoder from a folder…</source>
      <translation>neural，使用文件夹中的编码器…</translation>
    </message>
    <message>
      <source>No annotated layer to choose yet</source>
      <translation>暂无可选的标注层</translation>
    </message>
    <message>
      <source>Choose the encoder's folder</source>
      <translation>选择编码器所在的文件夹</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Downloading the encoder…</source>
      <translation>正在下载编码器…</translation>
    </message>
    <message>
      <source>Saved model: {name}</source>
      <translation>已保存的模型：{name}</translation>
    </message>
    <message>
      <source>Names: {count}. Select names that mean the same, in any language, and group them: agreement, lexicons and statistics then count them as one.</source>
      <translation>共 {count} 个名称。选中含义相同的名称（不限语言）并归为一组，一致性、词典和统计就会将它们视为同一个。</translation>
    </message>
    <message>
      <source>These concepts are called after a selected name, and end with it: {names}</source>
      <translation>以下概念以所选名称命名，将随之解散：{names}</translation>
    </message>
    <message>
      <source>Filter the names</source>
      <translation>筛选名称</translation>
    </message>
    <message>
      <source>Likely duplicates</source>
      <translation>疑似重复</translation>
    </message>
    <message>
      <source>Bulk changes</source>
      <translation>批量更改</translation>
    </message>
    <message>
      <source>Group as a concept…</source>
      <translation>归为一个概念…</translation>
    </message>
    <message>
      <source>Ungroup</source>
      <translation>取消归组</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Relabel…</source>
      <translation>更改标签…</translation>
    </message>
    <message>
      <source>Undo this change</source>
      <translation>撤销此更改</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>正在统计…</translation>
    </message>
    <message>
      <source>Sentences with the selected names</source>
      <translation>含所选名称的句子</translation>
    </message>
    <message>
      <source>Group as a concept</source>
      <translation>归为一个概念</translation>
    </message>
    <message>
      <source>Choose a concept, or type the name of a new one.</source>
      <translation>请选择一个概念，或输入新概念的名称。</translation>
    </message>
    <message>
      <source>Features and holders are listed here once they have been annotated.</source>
      <translation>标注过的特征和持有者会列在这里。</translation>
    </message>
    <message>
      <source>Concept</source>
      <translation>概念</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>数量</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>更改内容</translation>
    </message>
    <message>
      <source>By</source>
      <translation>操作人</translation>
    </message>
    <message>
      <source>Find a word</source>
      <translation>查找词语</translation>
    </message>
    <message>
      <source>No word matches.</source>
      <translation>没有匹配的词语。</translation>
    </message>
    <message>
      <source>Annotators</source>
      <translation>标注员</translation>
    </message>
    <message>
      <source>Positive</source>
      <translation>正面</translation>
    </message>
    <message>
      <source>Negative</source>
      <translation>负面</translation>
    </message>
    <message>
      <source>Neutral</source>
      <translation>中性</translation>
    </message>
    <message>
      <source>Synonyms</source>
      <translation>同义词</translation>
    </message>
    <message>
      <source>Implied by</source>
      <translation>线索词</translation>
    </message>
    <message>
      <source>Annotator</source>
      <translation>标注员</translation>
    </message>
    <message>
      <source>Marked as</source>
      <translation>标记为</translation>
    </message>
    <message>
      <source>Words: {count}</source>
      <translation>词语：{count}</translation>
    </message>
    <message>
      <source>The marked words, the edited words and the features are always exported.</source>
      <translation>标记过的词、编辑过的词和特征始终会导出。</translation>
    </message>
    <message>
      <source>Add words</source>
      <translation>添加词语</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>词语</translation>
    </message>
    <message>
      <source>One word or phrase on each line</source>
      <translation>每行一个词或短语</translation>
    </message>
    <message>
      <source>Import word lists</source>
      <translation>导入词表</translation>
    </message>
    <message>
      <source>As the file says</source>
      <translation>以文件为准</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>Export lexicon</source>
      <translation>导出词典</translation>
    </message>
    <message>
      <source>Chinese script</source>
      <translation>中文简繁</translation>
    </message>
    <message>
      <source>Add the words inferred from sentences</source>
      <translation>包含从句子推断的词</translation>
    </message>
    <message>
      <source>Add the imported words</source>
      <translation>包含导入的词</translation>
    </message>
    <message>
      <source>Add the built-in words</source>
      <translation>包含内置的词</translation>
    </message>
    <message>
      <source>Table with provenance (TSV)</source>
      <translation>带来源信息的表格（TSV）</translation>
    </message>
    <message>
      <source>One plain list for each kind</source>
      <translation>每种类型一份纯文本词表</translation>
    </message>
    <message>
      <source>VADER lexicon</source>
      <translation>VADER 词典</translation>
    </message>
    <message>
      <source>All languages</source>
      <translation>所有语言</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>保持原样</translation>
    </message>
    <message>
      <source>Simplified</source>
      <translation>简体</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>繁体</translation>
    </message>
    <message>
      <source>clear</source>
      <translation>明显</translation>
    </message>
    <message>
      <source>mild</source>
      <translation>轻微</translation>
    </message>
    <message>
      <source>very strong</source>
      <translation>非常强烈</translation>
    </message>
    <message>
      <source>strengthens</source>
      <translation>加强</translation>
    </message>
    <message>
      <source>weakens</source>
      <translation>减弱</translation>
    </message>
    <message>
      <source>jieba user dictionary</source>
      <translation>jieba 自定义词典</translation>
    </message>
    <message>
      <source>reporting word</source>
      <translation>引述词</translation>
    </message>
    <message>
      <source>negation</source>
      <translation>否定词</translation>
    </message>
    <message>
      <source>intensifier</source>
      <translation>程度词</translation>
    </message>
    <message>
      <source>contrast word</source>
      <translation>转折词</translation>
    </message>
    <message>
      <source>cue for a feature</source>
      <translation>特征线索词</translation>
    </message>
    <message>
      <source>marked</source>
      <translation>标记</translation>
    </message>
    <message>
      <source>inferred</source>
      <translation>推断</translation>
    </message>
    <message>
      <source>edited</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>built in</source>
      <translation>内置</translation>
    </message>
    <message>
      <source>Annotators who must agree</source>
      <translation>至少几人一致</translation>
    </message>
    <message>
      <source>Show a marked word only if this many gave it the same kind.</source>
      <translation>只有达到此人数的标注员将某词标为同一类型，才显示该词。</translation>
    </message>
    <message>
      <source>Lexicons</source>
      <translation>词典</translation>
    </message>
    <message>
      <source>Import lists…</source>
      <translation>导入词表…</translation>
    </message>
    <message>
      <source>Imported lists</source>
      <translation>导入的词表</translation>
    </message>
    <message>
      <source>Sizes</source>
      <translation>规模</translation>
    </message>
    <message>
      <source>Extract from</source>
      <translation>提取自</translation>
    </message>
    <message>
      <source>Reading the annotations…</source>
      <translation>正在读取标注…</translation>
    </message>
    <message>
      <source>All annotators</source>
      <translation>所有标注员</translation>
    </message>
    <message>
      <source>The features that annotators name will be listed here.</source>
      <translation>标注员标出的特征会列在这里。</translation>
    </message>
    <message>
      <source>Left out, since they come from this project's annotations: {count}</source>
      <translation>因来自本项目的标注而略过：{count}</translation>
    </message>
    <message>
      <source>Left out as titles, totals or notes: {rows}</source>
      <translation>作为标题、合计或注释而略过：{rows}</translation>
    </message>
    <message>
      <source>Words written to {file}: {count}</source>
      <translation>已将 {count} 个词写入 {file}</translation>
    </message>
    <message>
      <source>Import plain word lists, tables (CSV, TSV, XLSX) and the files of published lexicons as they are. The analyzers use them at once, and they travel with the project.</source>
      <translation>纯文本词表、表格（CSV、TSV、XLSX）和公开发布的词典文件均可直接导入。导入后分析器会立即使用，词表也会随项目一起保存和分发。</translation>
    </message>
    <message>
      <source>This replaces the earlier list of that name.</source>
      <translation>这将替换原有的同名词表。</translation>
    </message>
    <message>
      <source>Choose a folder for the lists</source>
      <translation>选择存放词表的文件夹</translation>
    </message>
    <message>
      <source>Take out of the project</source>
      <translation>从项目中移除</translation>
    </message>
    <message>
      <source>Take out</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Take these lists out of the project?
{names}</source>
      <translation>是否从项目中移除以下词表？
{names}</translation>
    </message>
    <message>
      <source>Duplicates merged: {count}</source>
      <translation>已合并的重复项：{count}</translation>
    </message>
    <message>
      <source>List</source>
      <translation>词表</translation>
    </message>
    <message>
      <source>Marked and edited</source>
      <translation>标记和编辑的词</translation>
    </message>
    <message>
      <source>No words here yet. Mark opinion words while annotating, add some below, or choose “Inferred from sentences” or “Built in” above.</source>
      <translation>这里还没有词语。可以在标注时标记观点词、在下方添加，或在上方选择“从句子推断”或“内置”。</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>冲突</translation>
    </message>
    <message>
      <source>No word has been marked with two different kinds.</source>
      <translation>没有词语被标记为两种不同的类型。</translation>
    </message>
    <message>
      <source>Inferred from sentences</source>
      <translation>从句子推断</translation>
    </message>
    <message>
      <source>No word stands out yet in the positive or the negative sentences.</source>
      <translation>正面或负面句子中还没有显著的词语。</translation>
    </message>
    <message>
      <source>Imported</source>
      <translation>已导入</translation>
    </message>
    <message>
      <source>No list has been imported for this language.</source>
      <translation>尚未导入此语言的词表。</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>内置</translation>
    </message>
    <message>
      <source>There is no built-in lexicon for this language.</source>
      <translation>此语言没有内置词典。</translation>
    </message>
    <message>
      <source>All words</source>
      <translation>所有词语</translation>
    </message>
    <message>
      <source>There are no words for this language.</source>
      <translation>没有此语言的词语。</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>已移除</translation>
    </message>
    <message>
      <source>No word has been removed or moved.</source>
      <translation>没有移除或移动过的词语。</translation>
    </message>
    <message>
      <source>Add words…</source>
      <translation>添加词语…</translation>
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
      <translation>词语</translation>
    </message>
    <message>
      <source>Also marked as</source>
      <translation>也被标记为</translation>
    </message>
    <message>
      <source>All kinds</source>
      <translation>所有类型</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>Kind of error</source>
      <translation>错误类型</translation>
    </message>
    <message>
      <source>All errors</source>
      <translation>所有错误</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Layer or analyzer to score</source>
      <translation>要评测的标注层或分析器</translation>
    </message>
    <message>
      <source>Gold standard</source>
      <translation>金标准</translation>
    </message>
    <message>
      <source>Folds</source>
      <translation>折数</translation>
    </message>
    <message>
      <source>Each fold of documents is answered after learning from the other folds.</source>
      <translation>每一折文档都用其余各折学习后再预测。</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>评测</translation>
    </message>
    <message>
      <source>The project has changed. Press Score for new figures.</source>
      <translation>项目已有改动。请单击“评测”更新结果。</translation>
    </message>
    <message>
      <source>Scoring…</source>
      <translation>正在评测…</translation>
    </message>
    <message>
      <source>Double-click a sentence to open it.</source>
      <translation>双击句子即可打开。</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>评测</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>金标准</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Choose what to score and the gold standard, then press Score.</source>
      <translation>请选择评测对象和金标准，然后单击“评测”。</translation>
    </message>
    <message>
      <source>Scores need a gold standard. Annotate or import some sentences first.</source>
      <translation>评测需要金标准。请先标注或导入一些句子。</translation>
    </message>
    <message>
      <source>Layer: {name}</source>
      <translation>标注层：{name}</translation>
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
      <translation>状态</translation>
    </message>
    <message>
      <source>Marked unsure</source>
      <translation>标为存疑</translation>
    </message>
    <message>
      <source>Annotators disagree</source>
      <translation>标注员有分歧</translation>
    </message>
    <message>
      <source>Clear the filters</source>
      <translation>清除筛选条件</translation>
    </message>
    <message>
      <source>Rating from</source>
      <translation>最低评分</translation>
    </message>
    <message>
      <source>Rating up to</source>
      <translation>最高评分</translation>
    </message>
    <message>
      <source>Not judged</source>
      <translation>未判断</translation>
    </message>
    <message>
      <source>Judged</source>
      <translation>已判断</translation>
    </message>
    <message>
      <source>Without an opinion</source>
      <translation>不含观点</translation>
    </message>
    <message>
      <source>Annotations</source>
      <translation>标注</translation>
    </message>
    <message>
      <source>YYYY-MM-DD</source>
      <translation>YYYY-MM-DD</translation>
    </message>
    <message>
      <source>Sentences: {sentences}. Documents: {documents}. Double-click to open one.</source>
      <translation>共 {sentences} 句，来自 {documents} 篇文档。双击即可打开。</translation>
    </message>
    <message>
      <source>Move whole documents to the trash, with their annotations? Documents: {count}. You can restore them at any time.</source>
      <translation>是否将 {count} 篇文档整篇连同其标注移入回收站？您可以随时还原。</translation>
    </message>
    <message>
      <source>Text to find</source>
      <translation>要查找的文本</translation>
    </message>
    <message>
      <source>Find text, whatever its case, accents or Chinese script</source>
      <translation>查找文本，不区分大小写、重音符号和简繁体</translation>
    </message>
    <message>
      <source>Also in names and notes</source>
      <translation>同时搜索名称和备注</translation>
    </message>
    <message>
      <source>Which results</source>
      <translation>结果范围</translation>
    </message>
    <message>
      <source>Annotate these</source>
      <translation>标注这些句子</translation>
    </message>
    <message>
      <source>Assign…</source>
      <translation>分配…</translation>
    </message>
    <message>
      <source>Move to the trash…</source>
      <translation>移入回收站…</translation>
    </message>
    <message>
      <source>Search results</source>
      <translation>搜索结果</translation>
    </message>
    <message>
      <source>All results</source>
      <translation>全部结果</translation>
    </message>
    <message>
      <source>Selected</source>
      <translation>所选结果</translation>
    </message>
    <message>
      <source>Filters</source>
      <translation>筛选</translation>
    </message>
    <message>
      <source>No sentence matches. Try other words, or fewer filters.</source>
      <translation>没有匹配的句子。请换个词，或减少筛选条件。</translation>
    </message>
    <message>
      <source>Moving to the trash…</source>
      <translation>正在移入回收站…</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>正在搜索…</translation>
    </message>
    <message>
      <source>Search: {text}</source>
      <translation>搜索：{text}</translation>
    </message>
    <message>
      <source>Looking for likely slips…</source>
      <translation>正在查找疑似误标…</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>统计</translation>
    </message>
    <message>
      <source>Click a figure to see its sentences.</source>
      <translation>单击数字可查看对应的句子。</translation>
    </message>
    <message>
      <source>Changed in two places ({number} of {count}). Which version should stay?</source>
      <translation>此内容在两处被修改（第 {number} 项，共 {count} 项）。要保留哪个版本？</translation>
    </message>
    <message>
      <source>Next conflict</source>
      <translation>下一个冲突</translation>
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
      <translation>当前版本（{name}）</translation>
    </message>
    <message>
      <source>Setting: {name}</source>
      <translation>设置：{name}</translation>
    </message>
    <message>
      <source>Take back all documents of “{name}”? Annotations made so far are kept.</source>
      <translation>是否撤回“{name}”的全部文档？已有的标注会保留。</translation>
    </message>
    <message>
      <source>Who gets these documents? Choose or type a name, or leave it empty.</source>
      <translation>这些文档交给谁？请选择或输入姓名，也可以留空。</translation>
    </message>
    <message>
      <source>Count the late sentences in this round's figures? Do so only if they were judged without seeing the others' answers. No answer that is frozen already will change.</source>
      <translation>是否将迟交的句子计入本轮的统计结果？只有判断时未看过他人的答案，才应计入。已冻结的答案不会改变。</translation>
    </message>
    <message>
      <source>Assign documents…</source>
      <translation>分配文档…</translation>
    </message>
    <message>
      <source>Write packages…</source>
      <translation>生成任务包…</translation>
    </message>
    <message>
      <source>Merge packages…</source>
      <translation>合并任务包…</translation>
    </message>
    <message>
      <source>Pack my work…</source>
      <translation>打包我的标注…</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Close the round…</source>
      <translation>结束本轮…</translation>
    </message>
    <message>
      <source>Count late work…</source>
      <translation>计入迟交标注…</translation>
    </message>
    <message>
      <source>If your documents came in a package, pack your work and send the file to your lead, as often as you like. In a shared folder there is nothing to send. You see nobody else's answers until the round is closed.</source>
      <translation>如果文档是通过任务包收到的，请打包您的标注并将文件发给负责人，次数不限。使用共享文件夹则无需发送。轮次结束前，您看不到他人的答案。</translation>
    </message>
    <message>
      <source>Assign documents to start a round. Then send each person a package, or let everyone open this folder on a shared drive. Their progress appears here.</source>
      <translation>分配文档即可开始一轮标注。然后给每人发一个任务包，或让大家在共享磁盘上打开此文件夹。各人的进度会显示在这里。</translation>
    </message>
    <message>
      <source>(not assigned)</source>
      <translation>（未分配）</translation>
    </message>
    <message>
      <source>The whole round…</source>
      <translation>整个轮次…</translation>
    </message>
    <message>
      <source>Closed. Sentences that came in later and do not count: {count}.</source>
      <translation>已结束。有 {count} 句迟交，未计入。</translation>
    </message>
    <message>
      <source>Sentences not judged, or not merged yet: {count}.</source>
      <translation>有 {count} 句尚未判断或尚未合并。</translation>
    </message>
    <message>
      <source>Close the round</source>
      <translation>结束本轮</translation>
    </message>
    <message>
      <source>Count them</source>
      <translation>计入</translation>
    </message>
    <message>
      <source>Documents in no round yet: {count}. Progress includes the packages merged so far.</source>
      <translation>有 {count} 篇文档尚未列入任何轮次。进度包含目前已合并的任务包。</translation>
    </message>
    <message>
      <source>Closed. Its figures are frozen.</source>
      <translation>已结束。统计结果已冻结。</translation>
    </message>
    <message>
      <source>Open. Annotators do not see each other's answers.</source>
      <translation>进行中。标注员看不到彼此的答案。</translation>
    </message>
    <message>
      <source>Closing “{name}” freezes its agreement figures, with today's synonyms and pairings, and lets the annotators see each other's answers. It cannot be undone.</source>
      <translation>结束“{name}”后，其一致性结果将按当前的同义词和配对冻结，标注员也将能看到彼此的答案。此操作无法撤销。</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>团队</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>人员</translation>
    </message>
    <message>
      <source>Sentences an hour</source>
      <translation>每小时句数</translation>
    </message>
    <message>
      <source>Last edit</source>
      <translation>最近修改</translation>
    </message>
    <message>
      <source>What {name} has not begun…</source>
      <translation>{name} 尚未开始的文档…</translation>
    </message>
    <message>
      <source>Documents moved: {count}</source>
      <translation>已转移的文档：{count}</translation>
    </message>
    <message>
      <source>Who are you in this project? Choose your name, or type a new one.</source>
      <translation>您在此项目中是哪一位？请选择您的姓名，或输入新姓名。</translation>
    </message>
    <message>
      <source>Faults found: {count}. The first: {fault}</source>
      <translation>发现 {count} 处问题。第一处：{fault}</translation>
    </message>
    <message>
      <source>Every file is valid.</source>
      <translation>所有文件均有效。</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>标注</translation>
    </message>
    <message>
      <source>This project has no documents. Add some with File ▸ Import.</source>
      <translation>此项目还没有文档。请通过“文件 ▸ 导入”添加。</translation>
    </message>
    <message>
      <source>Files that cannot be read: {count}. They are left as they are. {fault}</source>
      <translation>有 {count} 个文件无法读取，已保持原样。{fault}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>Nothing to redo.</source>
      <translation>没有可重做的操作。</translation>
    </message>
    <message>
      <source>Nothing to undo.</source>
      <translation>没有可撤销的操作。</translation>
    </message>
    <message>
      <source>Sections of the report</source>
      <translation>报告章节</translation>
    </message>
    <message>
      <source>Save report…</source>
      <translation>保存报告…</translation>
    </message>
    <message>
      <source>The whole report as one HTML file</source>
      <translation>将完整报告保存为一个 HTML 文件</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>另存为</translation>
    </message>
    <message>
      <source>Only the first {count} rows are shown. Save the table to see them all.</source>
      <translation>仅显示前 {count} 行。保存表格即可查看全部。</translation>
    </message>
    <message>
      <source>Save “{title}” as {format}</source>
      <translation>将“{title}”另存为 {format}</translation>
    </message>
    <message>
      <source>These files exist already: {names}</source>
      <translation>以下文件已存在：{names}</translation>
    </message>
    <message>
      <source>Edits that are not saved yet: {count}. Saving is tried again and again. {cause}</source>
      <translation>有 {count} 处修改尚未保存，正在不断重试。{cause}</translation>
    </message>
    <message>
      <source>Choose where the project is now, or a folder for a copy</source>
      <translation>请选择项目现在的位置，或用于存放副本的文件夹</translation>
    </message>
    <message>
      <source>All work is saved</source>
      <translation>已全部保存</translation>
    </message>
    <message>
      <source>Try now</source>
      <translation>立即重试</translation>
    </message>
    <message>
      <source>Go on in another folder…</source>
      <translation>改用其他文件夹…</translation>
    </message>
    <message>
      <source>Moving the work…</source>
      <translation>正在转移标注…</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>未保存</translation>
    </message>
    <message>
      <source>A spreadsheet, a folder of texts, or a corpus</source>
      <translation>表格、存放文本的文件夹或语料库</translation>
    </message>
    <message>
      <source>A project's folder, here or on a shared drive</source>
      <translation>本机或共享磁盘上的项目文件夹</translation>
    </message>
    <message>
      <source>The file that your project's lead sent you</source>
      <translation>项目负责人发给您的文件</translation>
    </message>
    <message>
      <source>Try the review demo</source>
      <translation>试用评论示例</translation>
    </message>
    <message>
      <source>40 model-written reviews in four languages</source>
      <translation>40 篇由模型撰写的评论，含四种语言</translation>
    </message>
    <message>
      <source>Try the news demo</source>
      <translation>试用新闻示例</translation>
    </message>
    <message>
      <source>12 model-written news texts</source>
      <translation>12 篇由模型撰写的新闻</translation>
    </message>
    <message>
      <source>What is your name? Your annotations are stored under it, apart from everyone else's.</source>
      <translation>请问您的姓名？您的标注将保存在此姓名下，与他人的标注分开。</translation>
    </message>
    <message>
      <source>Recent projects</source>
      <translation>最近的项目</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>您的姓名</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>You can also drop files, a project or a package here.</source>
      <translation>也可以将文件、项目或任务包拖放到此处。</translation>
    </message>
    <message>
      <source>Opinion Annotator {version}

It implements Schulz, Womser-Hacker and Mandl (2010) and Wu and Oard (2007). The demos and the built-in word lists are model-written, and the interface is model-translated.</source>
      <translation>Opinion Annotator {version}

本软件实现了 Schulz、Womser-Hacker 和 Mandl（2010）以及 Wu 和 Oard（2007）的方法。示例和内置词表由模型撰写，界面由模型翻译。</translation>
    </message>
    <message>
      <source>Edits that could not be saved: {count}. They are lost if you close now.</source>
      <translation>有 {count} 处修改未能保存。如果现在关闭，这些修改将会丢失。</translation>
    </message>
    <message>
      <source>Choose the project's folder</source>
      <translation>选择项目文件夹</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在打开…</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>仍然关闭</translation>
    </message>
    <message>
      <source>Annotating as {name}</source>
      <translation>当前标注员：{name}</translation>
    </message>
    <message>
      <source>Inter-annotator agreement</source>
      <translation>标注员间一致性</translation>
    </message>
    <message>
      <source>Work in a closed round counts as it was when the round was closed.</source>
      <translation>已结束轮次中的标注，按结束时的状态计算。</translation>
    </message>
    <message>
      <source>These are not the frozen figures: synonyms and pairings from after the closing apply.</source>
      <translation>这不是冻结的结果：已采用轮次结束后新增的同义词和配对。</translation>
    </message>
    <message>
      <source>Other annotators' answers stay hidden from you until the round is closed.</source>
      <translation>轮次结束前，您看不到其他标注员的答案。</translation>
    </message>
    <message>
      <source>Labels count as they were written. Names that a bulk rename joined count as synonyms.</source>
      <translation>标签按最初标注的内容计算。经批量重命名合并的名称视为同义词。</translation>
    </message>
    <message>
      <source>Round: {name}.</source>
      <translation>轮次：{name}。</translation>
    </message>
    <message>
      <source>Each pair is compared on the sentences that both judged. A pale row in a map points to someone who reads the guidelines differently. A dash is undefined.</source>
      <translation>每对标注员只在两人都判断过的句子上比较。热力图中某一行颜色偏淡，说明此人对标注规范的理解与他人不同。短横线表示无法计算。</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>两两比较</translation>
    </message>
    <message>
      <source>Breakdowns</source>
      <translation>分组统计</translation>
    </message>
    <message>
      <source>By language</source>
      <translation>按语言</translation>
    </message>
    <message>
      <source>By product</source>
      <translation>按产品</translation>
    </message>
    <message>
      <source>By topic</source>
      <translation>按主题</translation>
    </message>
    <message>
      <source>By pair</source>
      <translation>按标注员组合</translation>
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
      <translation>这些正是标注规范需要完善之处。同一特征的不同写法和同义词合并计算。</translation>
    </message>
    <message>
      <source>Features most often disputed</source>
      <translation>分歧最多的特征</translation>
    </message>
    <message>
      <source>How often each annotator gave each answer. A wide gap is a sign that suggestions pull, though the two columns also cover different documents.</source>
      <translation>各标注员给出每种答案的频率。差距大说明建议可能左右了判断，不过两列涵盖的文档也不相同。</translation>
    </message>
    <message>
      <source>Answers with and without suggestions</source>
      <translation>有建议与无建议时的答案</translation>
    </message>
    <message>
      <source>Mentions</source>
      <translation>提及次数</translation>
    </message>
    <message>
      <source>Disputed</source>
      <translation>分歧</translation>
    </message>
    <message>
      <source>Not found by all</source>
      <translation>有人未标出</translation>
    </message>
    <message>
      <source>Polarity differs</source>
      <translation>极性不同</translation>
    </message>
    <message>
      <source>Strength differs</source>
      <translation>强度不同</translation>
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
      <translation>自行输入</translation>
    </message>
    <message>
      <source>Sentences with suggestions</source>
      <translation>有建议的句子</translation>
    </message>
    <message>
      <source>Shares of the answers given with suggestions: opinions in reviews, whole sentences in news. The curve follows each annotator's work in the order in which it was done: it rises if the analyzer learns, and also if the annotator grows less critical.</source>
      <translation>有建议时各类答案的占比：评论按观点计，新闻按整句计。曲线按每位标注员的实际标注顺序绘制：分析器学得更好会使曲线上升，标注员把关变松也会使其上升。</translation>
    </message>
    <message>
      <source>Learning curve: answers accepted, by share of the work done</source>
      <translation>学习曲线：答案接受率随工作进度的变化</translation>
    </message>
    <message>
      <source>Without suggestions</source>
      <translation>无建议</translation>
    </message>
    <message>
      <source>With suggestions</source>
      <translation>有建议</translation>
    </message>
    <message>
      <source>(no name)</source>
      <translation>（无名称）</translation>
    </message>
    <message>
      <source>Acceptance</source>
      <translation>建议接受情况</translation>
    </message>
    <message>
      <source>Layers: {layers}. Sentences compared: {sentences}. Documents: {documents}.</source>
      <translation>标注层：{layers}。比较的句子：{sentences} 句。文档：{documents} 篇。</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>概要</translation>
    </message>
    <message>
      <source>Krippendorff's agreement beyond chance.</source>
      <translation>扣除偶然因素后的 Krippendorff 一致性。</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>未计入</translation>
    </message>
    <message>
      <source>Main figures</source>
      <translation>主要指标</translation>
    </message>
    <message>
      <source>Left out: judged in only one layer</source>
      <translation>未计入：仅在一个标注层中判断过</translation>
    </message>
    <message>
      <source>Left out: split or joined, and judged only in part</source>
      <translation>未计入：经过拆分或合并，且只判断了一部分</translation>
    </message>
    <message>
      <source>Left out: two versions wait for a decision</source>
      <translation>未计入：有两个版本待取舍</translation>
    </message>
    <message>
      <source>Set apart: suggestions were shown</source>
      <translation>单独统计：显示过建议</translation>
    </message>
    <message>
      <source>Compared on the boundaries that all share</source>
      <translation>按各层共有的句子边界比较</translation>
    </message>
    <message>
      <source>Slots in which both name the same thing, in any wording.</source>
      <translation>两人所指相同的槽位，措辞不限。</translation>
    </message>
    <message>
      <source>How much of what one annotator found the other found too.</source>
      <translation>一名标注员标出的内容中，另一名也标出的比例。</translation>
    </message>
    <message>
      <source>Sentences on which two annotators give the same answer.</source>
      <translation>两名标注员答案相同的句子。</translation>
    </message>
    <message>
      <source>Paired opinions that have the same value.</source>
      <translation>配对的观点中取值相同的部分。</translation>
    </message>
    <message>
      <source>As above, but a feature that only one found counts against it.</source>
      <translation>同上，但只有一人标出的特征算作不一致。</translation>
    </message>
    <message>
      <source>Agreement beyond chance, with credit for near misses.</source>
      <translation>扣除偶然因素后的一致性，相近的答案算作部分一致。</translation>
    </message>
    <message>
      <source>What it means</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>Agreement is undefined: it needs the layers of at least two annotators.</source>
      <translation>无法计算一致性：至少需要两名标注员的标注层。</translation>
    </message>
    <message>
      <source>With fewer than ten documents, the intervals are only a rough guide.</source>
      <translation>文档少于十篇，置信区间仅供参考。</translation>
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
      <translation>无法计算一致性：两名标注员都判断过的句子全部显示过建议。有建议时的结果也受分析器的影响。</translation>
    </message>
    <message>
      <source>Sentences left out or regrouped</source>
      <translation>未计入或重新组合的句子</translation>
    </message>
    <message>
      <source>No judged sentence was left out.</source>
      <translation>所有已判断的句子均已计入。</translation>
    </message>
    <message>
      <source>Brackets hold 95% intervals, from {resamples} resamples of the documents. For alpha and kappa, 1 is perfect agreement and 0 is what chance would give. Left out are the items that lack the label, or the pairing, that a figure needs.</source>
      <translation>括号内为 95% 置信区间，由文档的 {resamples} 次重采样得出。alpha 和 kappa 为 1 表示完全一致，为 0 表示与随机水平相当。“未计入”指缺少该指标所需标签或配对的条目。</translation>
    </message>
    <message>
      <source>{label}: same, of all slots</source>
      <translation>{label}：一致率（全部槽位）</translation>
    </message>
    <message>
      <source>Agreement is undefined: no sentence was judged in two of these layers.</source>
      <translation>无法计算一致性：没有句子在其中两个标注层中都判断过。</translation>
    </message>
    <message>
      <source>Suggestions pull annotators towards the same answers. Unless it says otherwise, every figure here comes from judgements that were made without them.</source>
      <translation>建议会使标注员的答案趋同。除非另有说明，这里的所有结果均来自无建议时所作的判断。</translation>
    </message>
    <message>
      <source>Kappa and alpha fall sharply when a flag is rare, and AC1 then stays high because leaving a flag off counts as agreement. Read them together.</source>
      <translation>标志很少出现时，kappa 和 alpha 会大幅下降，而 AC1 仍然很高，因为双方都未设置该标志也算作一致。请结合起来解读。</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation>一致性系数</translation>
    </message>
    <message>
      <source>The rows are the answers of {first}, and the columns those of {second}.</source>
      <translation>行是 {first} 的答案，列是 {second} 的答案。</translation>
    </message>
    <message>
      <source>Summed over all pairs. The rows are the answers of the layer whose name comes first.</source>
      <translation>所有标注员组合的总和。行是名称排序靠前的标注层的答案。</translation>
    </message>
    <message>
      <source>Confusions</source>
      <translation>混淆情况</translation>
    </message>
    <message>
      <source>Both</source>
      <translation>两者都有</translation>
    </message>
    <message>
      <source>Only the first</source>
      <translation>仅前者</translation>
    </message>
    <message>
      <source>Only the second</source>
      <translation>仅后者</translation>
    </message>
    <message>
      <source>Neither</source>
      <translation>两者都无</translation>
    </message>
    <message>
      <source>Who set each flag</source>
      <translation>各标志由谁设置</translation>
    </message>
    <message>
      <source>Observed is the plain share of agreement; the others discount chance. An opinion's labels are compared where annotators found the same feature. Left out are the items to which fewer than two gave the label. For strength, Cohen's kappa has linear weights, Fleiss' kappa has none and alpha is ordinal.</source>
      <translation>观察一致率即答案一致的比例，其余系数均扣除了偶然因素。只有标注员标出同一特征时，才比较观点的标签。“未计入”指给出该标签者不足两人的条目。对于强度，Cohen's kappa 采用线性加权，Fleiss' kappa 不加权，alpha 采用定序尺度。</translation>
    </message>
    <message>
      <source>{label}: confusion matrix</source>
      <translation>{label}：混淆矩阵</translation>
    </message>
    <message>
      <source>{label}: commonest confusions</source>
      <translation>{label}：最常见的混淆</translation>
    </message>
    <message>
      <source>First layer</source>
      <translation>第一个标注层</translation>
    </message>
    <message>
      <source>Second layer</source>
      <translation>第二个标注层</translation>
    </message>
    <message>
      <source>Shares</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>Left out, because an annotator did not give this: {count}.</source>
      <translation>因有标注员未标此项而未计入：{count}。</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Two annotators' answers in a sentence are paired into slots. Exact: the same words. Same content: another wording of the same thing. Different: both have something left over. Only one: the rest. Counts are summed over all pairs of annotators.</source>
      <translation>两名标注员对同一句的答案会配对成槽位。完全相同：用词相同。内容相同：同一事物的不同说法。不同：双方都有未能配对的答案。仅一方：其余情况。数量为所有标注员组合的总和。</translation>
    </message>
    <message>
      <source>Share without “only one”</source>
      <translation>占比（不含“仅一方”）</translation>
    </message>
    <message>
      <source>{label} by language</source>
      <translation>{label}（按语言）</translation>
    </message>
    <message>
      <source>Has an opinion</source>
      <translation>含观点</translation>
    </message>
    <message>
      <source>Opinionated</source>
      <translation>含观点</translation>
    </message>
    <message>
      <source>Relevant</source>
      <translation>相关</translation>
    </message>
    <message>
      <source>English</source>
      <translation>英语</translation>
    </message>
    <message>
      <source>German</source>
      <translation>德语</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>西班牙语</translation>
    </message>
    <message>
      <source>Chinese (Simplified)</source>
      <translation>简体中文</translation>
    </message>
    <message>
      <source>Chinese (Traditional)</source>
      <translation>繁体中文</translation>
    </message>
    <message>
      <source>exact</source>
      <translation>完全相同</translation>
    </message>
    <message>
      <source>same content</source>
      <translation>内容相同</translation>
    </message>
    <message>
      <source>different</source>
      <translation>不同</translation>
    </message>
    <message>
      <source>only one</source>
      <translation>仅一方</translation>
    </message>
    <message>
      <source>same</source>
      <translation>相同</translation>
    </message>
    <message>
      <source>Observed</source>
      <translation>观察一致率</translation>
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
      <translation>取值无变化</translation>
    </message>
    <message>
      <source>nothing to compare</source>
      <translation>无可比较的内容</translation>
    </message>
    <message>
      <source>undefined</source>
      <translation>无法计算</translation>
    </message>
    <message>
      <source>Flag {name}</source>
      <translation>标志 {name}</translation>
    </message>
    <message>
      <source>{steps} apart</source>
      <translation>相差 {steps} 级</translation>
    </message>
    <message>
      <source>The bigger lexicon joins the built-in, imported and edited words with all marked ones. The smaller takes a marked POS, NEG or NEU word only if enough annotators agree on it.</source>
      <translation>大词典由内置、导入和编辑的词加上所有标记过的词组成。在小词典中，标记为 POS、NEG 或 NEU 的词须有足够多的标注员一致认可才会收录。</translation>
    </message>
    <message>
      <source>Marked by anyone</source>
      <translation>至少 1 人标记</translation>
    </message>
    <message>
      <source>Bigger lexicon</source>
      <translation>大词典</translation>
    </message>
    <message>
      <source>Smaller lexicon</source>
      <translation>小词典</translation>
    </message>
    <message>
      <source>Lexicon size</source>
      <translation>词典规模</translation>
    </message>
    <message>
      <source>Marked by {count} or more</source>
      <translation>至少 {count} 人标记</translation>
    </message>
    <message>
      <source>Lexicon size: {language}</source>
      <translation>词典规模：{language}</translation>
    </message>
    <message>
      <source>Feature and polarity</source>
      <translation>特征和极性</translation>
    </message>
    <message>
      <source>Feature, in any wording</source>
      <translation>特征（措辞不限）</translation>
    </message>
    <message>
      <source>Feature and polarity, in any wording</source>
      <translation>特征和极性（措辞不限）</translation>
    </message>
    <message>
      <source>Holders, by holder</source>
      <translation>持有者（按持有者计）</translation>
    </message>
    <message>
      <source>Holders, by sentence</source>
      <translation>持有者（按句子计）</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>正确</translation>
    </message>
    <message>
      <source>Partly correct</source>
      <translation>部分正确</translation>
    </message>
    <message>
      <source>Incorrect</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>漏报</translation>
    </message>
    <message>
      <source>False alarm</source>
      <translation>误报</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>精确率</translation>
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
      <translation>按持有者识别情况统计的句子</translation>
    </message>
    <message>
      <source>This layer is one of the votes in the gold, which raises its scores.</source>
      <translation>此标注层参与了金标准的投票，因此得分会偏高。</translation>
    </message>
    <message>
      <source>Gold sentences judged with suggestions on screen: {count}. These favour an analyzer.</source>
      <translation>金标准中有 {count} 句是在显示建议时判断的，这对分析器有利。</translation>
    </message>
    <message>
      <source>Constant F is the score for giving every sentence the same answer.</source>
      <translation>固定答案 F 值是对所有句子都给出同一答案时的得分。</translation>
    </message>
    <message>
      <source>Gold sentences left out because the layer did not judge them: {count}.</source>
      <translation>金标准中有 {count} 句因该标注层未作判断而未计入。</translation>
    </message>
    <message>
      <source>Sentences left out because only one person judged them: {count}.</source>
      <translation>有 {count} 句因只有一人判断而未计入。</translation>
    </message>
    <message>
      <source>Labels left out of the gold for lack of agreement: {count}.</source>
      <translation>有 {count} 个标签因未达成一致而未纳入金标准。</translation>
    </message>
    <message>
      <source>“{scored}” against “{gold}”</source>
      <translation>“{scored}”对照“{gold}”</translation>
    </message>
    <message>
      <source>Cross-validated over documents in {folds} folds, learning from {layers}.</source>
      <translation>按文档进行 {folds} 折交叉验证，学习来源：{layers}。</translation>
    </message>
    <message>
      <source>Only the project's lead can do this.</source>
      <translation>只有项目负责人才能执行此操作。</translation>
    </message>
    <message>
      <source>Only the project's lead can adjudicate.</source>
      <translation>只有项目负责人才能仲裁。</translation>
    </message>
    <message>
      <source>None of these people reads a language of these documents.</source>
      <translation>这些人员都不能阅读这些文档所用的语言。</translation>
    </message>
    <message>
      <source>The project has no documents to assign.</source>
      <translation>项目中没有可分配的文档。</translation>
    </message>
    <message>
      <source>Name at least one person.</source>
      <translation>请至少指定一人。</translation>
    </message>
    <message>
      <source>The overlap must be between 0 and 100 per cent.</source>
      <translation>重叠比例必须在 0% 到 100% 之间。</translation>
    </message>
    <message>
      <source>The number of documents must be at least 1.</source>
      <translation>文档数量至少为 1。</translation>
    </message>
    <message>
      <source>No package was given.</source>
      <translation>未指定任务包。</translation>
    </message>
    <message>
      <source>A feature with no name cannot have a synonym.</source>
      <translation>没有名称的特征不能设置同义词。</translation>
    </message>
    <message>
      <source>Choose two different names. Equal names are always the same feature.</source>
      <translation>请选择两个不同的名称。相同的名称始终视为同一特征。</translation>
    </message>
    <message>
      <source>A cue needs the feature that it implies, and no other kind takes one.</source>
      <translation>线索词必须指定它所暗示的特征，其他类型则不能指定特征。</translation>
    </message>
    <message>
      <source>The language of these words is not clear. Choose one (--language).</source>
      <translation>无法确定这些词的语言。请选择一种（--language）。</translation>
    </message>
    <message>
      <source>Cross-validation needs at least 2 folds.</source>
      <translation>交叉验证至少需要 2 折。</translation>
    </message>
    <message>
      <source>The analyzer did not give one answer for each sentence, in order.</source>
      <translation>分析器未按顺序为每个句子各给出一个答案。</translation>
    </message>
    <message>
      <source>There is no model to save without judged sentences to learn from.</source>
      <translation>没有已判断的句子可供学习，因此没有可保存的模型。</translation>
    </message>
    <message>
      <source>positive word</source>
      <translation>正面词</translation>
    </message>
    <message>
      <source>negative word</source>
      <translation>负面词</translation>
    </message>
    <message>
      <source>neutral word</source>
      <translation>中性词</translation>
    </message>
    <message>
      <source>The sentence expresses or reports an opinion.</source>
      <translation>句子表达或转述了观点。</translation>
    </message>
    <message>
      <source>Towards the topic if the sentence is relevant; otherwise the opinion's own.</source>
      <translation>句子与主题相关时，指对主题的态度；否则指观点本身的极性。</translation>
    </message>
    <message>
      <source>The sentence is about the document's topic.</source>
      <translation>句子与文档的主题有关。</translation>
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
      <translation># 新闻标注规范

请先阅读主题的标题和描述，再针对每个句子回答以下问题。

## 是否含观点？

如果句子表达或转述了某人的评判、愿望、看法或感受，就含有观点。“工会表示，这项计划太草率”含观点，“表决将于周五举行”则不含。

## 是否相关？

只要句子谈到了主题，无论是否含观点，都算相关。

## 极性是什么？

只有含观点的句子才有极性。

- 对于**相关**的句子，判断其**对主题**的极性。假设主题是新建水坝，那么“停建水坝将是一场灾难”虽然用词负面，极性却是正面。
- 对于**不相关**的句子，判断观点本身的态度。
- 观点不偏向任何一方，或褒贬相当时，选择中性。

## 观点持有者是谁？

请标出所有持有者。分为三种情况。

| 情况 | 做法 | 示例 |
|---|---|---|
| 本句提及 | 标记名称，连同头衔。 | *交通部长*对这项计划表示欢迎。 |
| 前文提及 | 在全文中标记前文提及之处，或输入其名称。 | 她说早就该这么做了。 |
| 隐含 | 输入一个名称，如“作者”。 | 不能再这样下去了。 |

## 哪些词表达了观点？

| 类型 | 含义 | 示例 |
|---|---|---|
| POS | 正面词 | 成功 |
| NEG | 负面词 | 草率 |
| NEU | 没有极性的观点词 | 认为 |
| PSV | 引述词 | 表示 |
| NEGATION | 反转下一个词的极性 | 不 |

请按词语本身的极性标记，不必考虑整句的极性。

## 拿不准时

请给出您认为最合适的答案，将句子标为存疑，并在备注中说明原因。
</translation>
    </message>
    <message>
      <source>indirect</source>
      <translation>间接</translation>
    </message>
    <message>
      <source>A verb or adjective implies the feature.</source>
      <translation>特征由动词或形容词暗示。</translation>
    </message>
    <message>
      <source>unmentioned</source>
      <translation>未提及</translation>
    </message>
    <message>
      <source>The feature does not appear in the sentence.</source>
      <translation>特征未在句中出现。</translation>
    </message>
    <message>
      <source>pronoun</source>
      <translation>代词</translation>
    </message>
    <message>
      <source>A pronoun stands for the feature.</source>
      <translation>用代词指代特征。</translation>
    </message>
    <message>
      <source>suggestion</source>
      <translation>提建议</translation>
    </message>
    <message>
      <source>A suggestion or recommendation.</source>
      <translation>提出建议或推荐。</translation>
    </message>
    <message>
      <source>vs. other brand</source>
      <translation>跨品牌比较</translation>
    </message>
    <message>
      <source>Compared with a product of another brand.</source>
      <translation>与其他品牌的产品比较。</translation>
    </message>
    <message>
      <source>vs. same brand</source>
      <translation>同品牌比较</translation>
    </message>
    <message>
      <source>Compared with a product of the same brand.</source>
      <translation>与同一品牌的产品比较。</translation>
    </message>
    <message>
      <source>description</source>
      <translation>描述</translation>
    </message>
    <message>
      <source>The opinion comes through a description, such as of a fault.</source>
      <translation>观点借由描述体现，例如描述故障。</translation>
    </message>
    <message>
      <source>no opinion</source>
      <translation>无观点</translation>
    </message>
    <message>
      <source>The feature is only listed, with no opinion.</source>
      <translation>仅列出特征，不含观点。</translation>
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
      <translation># 产品评论标注规范

请结合上下文阅读每个句子。句中谈到的每个产品特征各占一个槽位。

## 三种不同的答案

| 答案 | 适用情况 | 示例 |
|---|---|---|
| 未判断 | 您还没有作出判断。 | |
| 无产品特征 | 句子既未提及也未暗示任何特征。 | 我是周一下单的。 |
| 有特征但无观点（标志 l） | 提到了特征，但未作评价。 | 盒子里有*背带*和*充电器*。 |

## 特征

特征可以是产品本身、产品的某个部件或某项属性。请标记能表示该特征的最短词语，不含冠词、指示词或观点词：应标*电池续航*，而不是*糟糕的电池续航*。如果句中没有提到该特征，请用评论所用的语言输入其名称。以前用过的名称如果合适，请沿用。

## 极性和强度

| 强度 | 含义 | 示例 |
|---|---|---|
| 0 | 无倾向，通常用于中性 | *屏幕*一般。 |
| 1 | 轻微 | *屏幕*还可以。 |
| 2 | 明显 | *屏幕*很好。 |
| 3 | 非常强烈 | *屏幕*太惊艳了！ |

请按作者的本意判断：“不差”是正面，反讽则按实际想表达的极性标注。如果一个句子对同一特征有褒有贬，请为它建立两个槽位。

## 标志

| 标志 | 含义 | 示例 |
|---|---|---|
| i | 特征由动词或形容词暗示。 | 什么口袋都塞得进去。（*尺寸*） |
| u | 特征未在句中出现。 | 再满意不过了。（*相机*） |
| p | 用代词指代特征。 | 它能用整整一周。（*电池*） |
| s | 提出建议或推荐。 | 最好再配一张大容量的*存储卡*。 |
| cc | 与其他品牌的产品比较。 | *变焦*比别的牌子都强。 |
| cs | 与同一品牌的产品比较。 | *握感*不如去年那款。 |
| d | 观点借由描述体现。 | *盖子*用了两天就掉了。 |
| l | 仅列出特征，不含观点。 | 它有一个 *USB 接口*。 |

## 观点词

表达观点的词可标可不标，标记的词会收入项目词典。请按词语本身的极性标记，否定词另行标记：在“不好”中，*不*是否定词，*好*是正面词。

## 拿不准时

请给出您认为最合适的答案，将句子标为存疑，并在备注中说明原因。
</translation>
    </message>
  </context>
</TS>
