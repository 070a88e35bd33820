<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<!-- Model-translated; not checked by a native speaker. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>annotator</name>
    <message>
      <source>The saved model is damaged: {0}.</source>
      <translation>已保存的模型已损坏：{0}。</translation>
    </message>
    <message>
      <source>The answer was cut off.</source>
      <translation>回答被截断。</translation>
    </message>
    <message>
      <source>The answer is not in the form that was asked for.</source>
      <translation>回答不符合要求的格式。</translation>
    </message>
    <message>
      <source>The answers so far are kept, and the next run goes on from there.</source>
      <translation>已有的回答会保留，下次运行将从此处继续。</translation>
    </message>
    <message>
      <source>A language model judges sentences, and this scheme asks for none.</source>
      <translation>语言模型用于判断句子，而此标注体系不要求判断句子。</translation>
    </message>
    <message>
      <source>The language model gave no usable answer. {0}</source>
      <translation>语言模型没有给出可用的回答。{0}</translation>
    </message>
    <message>
      <source>The server at {0} failed with status {1}: “{2}”</source>
      <translation>服务器 {0} 出错，状态码为 {1}：“{2}”</translation>
    </message>
    <message>
      <source>The server at {0} did not answer in time.</source>
      <translation>服务器 {0} 响应超时。</translation>
    </message>
    <message>
      <source>No server answers at {0}, or its certificate is not valid.</source>
      <translation>{0} 没有服务器响应，或其证书无效。</translation>
    </message>
    <message>
      <source>You have not agreed to {0}.</source>
      <translation>您尚未同意使用 {0}。</translation>
    </message>
    <message>
      <source>What answers at {0} is not a language model's server.</source>
      <translation>在 {0} 响应的不是语言模型服务器。</translation>
    </message>
    <message>
      <source>The server at {0} does not accept the key for “{1}”.</source>
      <translation>服务器 {0} 不接受用于“{1}”的密钥。</translation>
    </message>
    <message>
      <source>The server at {0} wants a key. Give one on the Analyzers page, or with “annotator llm connect”.</source>
      <translation>服务器 {0} 需要密钥。请在“分析器”页面填写，或使用“annotator llm connect”。</translation>
    </message>
    <message>
      <source>There is no model “{0}” at {1}: “{2}”</source>
      <translation>{1} 上没有模型“{0}”：“{2}”</translation>
    </message>
    <message>
      <source>The rate limit or the credit at {0} is used up: “{1}”</source>
      <translation>{0} 的请求限额或余额已用尽：“{1}”</translation>
    </message>
    <message>
      <source>{0} redirects to another address, which is not followed.</source>
      <translation>{0} 重定向到另一地址，程序不会跟随。</translation>
    </message>
    <message>
      <source>This is not a server's address. Write it like http://localhost:11434/v1.</source>
      <translation>这不是服务器地址。请按 http://localhost:11434/v1 的形式填写。</translation>
    </message>
    <message>
      <source>You have not agreed to an address for the language model “{0}”. Give one on the Analyzers page, or with the option --url.</source>
      <translation>您尚未同意语言模型“{0}”使用任何地址。请在“分析器”页面填写，或使用 --url 选项。</translation>
    </message>
    <message>
      <source>Name the language model, as in llm:gemma3.</source>
      <translation>请指定语言模型，例如 llm:gemma3。</translation>
    </message>
    <message>
      <source>Your settings cannot be saved, so the address cannot be agreed to.</source>
      <translation>无法保存您的设置，因此无法同意使用该地址。</translation>
    </message>
    <message>
      <source>The key holds characters that no key has. Copy it again.</source>
      <translation>密钥含有不应出现的字符。请重新复制。</translation>
    </message>
    <message>
      <source>An address may hold no password and no “?”. Give the key separately.</source>
      <translation>地址不能包含密码或“?”。请单独填写密钥。</translation>
    </message>
    <message>
      <source>The system's keyring is missing or locked. Unlock it, or put the key in the variable OPENAI_API_KEY and its address in OPENAI_BASE_URL.</source>
      <translation>系统密钥环不存在或已锁定。请解锁，或将密钥写入变量 OPENAI_API_KEY，并将其地址写入 OPENAI_BASE_URL。</translation>
    </message>
    <message>
      <source>this encoder cannot be used: {0}</source>
      <translation>无法使用此编码器：{0}</translation>
    </message>
    <message>
      <source>“{0}” is already being downloaded by another program.</source>
      <translation>另一个程序已在下载“{0}”。</translation>
    </message>
    <message>
      <source>“{0}” is no folder, and cannot be downloaded: {1}</source>
      <translation>“{0}”不是文件夹，也无法下载：{1}</translation>
    </message>
    <message>
      <source>The encoder “{0}” is not on this computer. Download it on the Analyzers page, or with the option --download.</source>
      <translation>本机没有编码器“{0}”。请在“分析器”页面下载，或使用 --download 选项。</translation>
    </message>
    <message>
      <source>There is no analyzer “{0}”. Choose one of: {1}.</source>
      <translation>没有分析器“{0}”。可选：{1}。</translation>
    </message>
    <message>
      <source>The neural analyzer needs PyTorch and transformers, which are not installed and cannot be added to a downloaded build. Install the program from its source: in that folder, run pip install ".[neural]". One computer is enough, since its suggestions reach the others as a machine layer.</source>
      <translation>神经网络分析器需要 PyTorch 和 transformers，二者尚未安装，也无法添加到下载的打包版本中。请从源代码安装本程序：在源代码文件夹中运行 pip install ".[neural]"。只需一台电脑即可，其建议会以机器标注层的形式传给其他人。</translation>
    </message>
    <message>
      <source>“{0}” learns nothing. Name the layer “{1}” itself here.</source>
      <translation>“{0}”不会学习。请在此直接指定标注层“{1}”。</translation>
    </message>
    <message>
      <source>“{0}” lacks config.json or tokenizer.json.</source>
      <translation>“{0}”缺少 config.json 或 tokenizer.json。</translation>
    </message>
    <message>
      <source>“{0}” is for news. In this scheme, choose auto, lexicon or neural.</source>
      <translation>“{0}”用于新闻。在此标注体系中，请选择 auto、lexicon 或 neural。</translation>
    </message>
    <message>
      <source>“{0}” is not understood. Write SUBTASK=baseline or SUBTASK=alternative, where SUBTASK is one of: {1}.</source>
      <translation>无法理解“{0}”。请写成 SUBTASK=baseline 或 SUBTASK=alternative，其中 SUBTASK 可为：{1}。</translation>
    </message>
    <message>
      <source>The analyzer “{0}” cannot be loaded: {1}</source>
      <translation>无法加载分析器“{0}”：{1}</translation>
    </message>
    <message>
      <source>The analyzer “{0}” has no model to save. Choose auto or neural.</source>
      <translation>分析器“{0}”没有可保存的模型。请选择 auto 或 neural。</translation>
    </message>
    <message>
      <source>its manifest is larger than the limit</source>
      <translation>其清单大小超过上限</translation>
    </message>
    <message>
      <source>this model needs a newer version of Opinion Annotator</source>
      <translation>此模型需要更新版本的 Opinion Annotator</translation>
    </message>
    <message>
      <source>not a saved model, or a damaged one ({0})</source>
      <translation>不是已保存的模型，或已损坏（{0}）</translation>
    </message>
    <message>
      <source>There is no method “{0}”. Choose baseline or alternative.</source>
      <translation>没有方法“{0}”。请选择 baseline 或 alternative。</translation>
    </message>
    <message>
      <source>{0} MB for a file of its size</source>
      <translation>{0} MB（对于这种大小的文件）</translation>
    </message>
    <message>
      <source>two of its files would both be unpacked as “{0}”; rename one</source>
      <translation>其中两个文件都会解压缩为“{0}”；请重命名其中一个</translation>
    </message>
    <message>
      <source>it has more than the limit of {0} parts</source>
      <translation>所含内容超过 {0} 项的上限</translation>
    </message>
    <message>
      <source>it is damaged, or compressed by an unknown method</source>
      <translation>文件已损坏，或压缩方式未知</translation>
    </message>
    <message>
      <source>unpacked, it is larger than the limit of {0}</source>
      <translation>解压缩后超过 {0} 的上限</translation>
    </message>
    <message>
      <source>another program, such as Excel, has it open (close it there), or it is read-only</source>
      <translation>文件已在 Excel 等其他程序中打开（请在该程序中关闭），或为只读</translation>
    </message>
    <message>
      <source>line {number}</source>
      <translation>第 {number} 行</translation>
    </message>
    <message>
      <source>The window cannot open: {0}</source>
      <translation>无法打开窗口：{0}</translation>
    </message>
    <message>
      <source>Windows does not allow this name; choose another</source>
      <translation>Windows 不允许使用此名称；请另选一个</translation>
    </message>
    <message>
      <source>the file is larger than the limit of {0} MB</source>
      <translation>文件超过 {0} MB 的上限</translation>
    </message>
    <message>
      <source>read as {0}; if its letters look wrong, name its encoding</source>
      <translation>已按 {0} 读取；如有乱码，请指定编码</translation>
    </message>
    <message>
      <source>left out for having no text: {0}</source>
      <translation>因没有文本而略过：{0}</translation>
    </message>
    <message>
      <source>left out, since they were not understood: {0}</source>
      <translation>因无法理解而略过：{0}</translation>
    </message>
    <message>
      <source>left out these elements and attributes: {0}</source>
      <translation>已略过这些元素和属性：{0}</translation>
    </message>
    <message>
      <source>kept as metadata, and not read as labels: {0}</source>
      <translation>保留为元数据，未作为标签读取：{0}</translation>
    </message>
    <message>
      <source>“{0}” is derived here, so the layer is called “{1} (imported)”</source>
      <translation>“{0}”由本程序推算，因此该标注层命名为“{1} (imported)”</translation>
    </message>
    <message>
      <source>repeats of a record above, imported once: {0}</source>
      <translation>与前面的记录重复，只导入一次：{0}</translation>
    </message>
    <message>
      <source>other files label the same texts, so its layer is called “{0}”</source>
      <translation>其他文件也标注了相同文本，因此其标注层命名为“{0}”</translation>
    </message>
    <message>
      <source>not {0}: {1}</source>
      <translation>不是 {0}：{1}</translation>
    </message>
    <message>
      <source>the text is longer than the limit of {0} characters</source>
      <translation>文本超过 {0} 个字符的上限</translation>
    </message>
    <message>
      <source>it differs from its text's first record in {0}; both are kept</source>
      <translation>与该文本的第一条记录在 {0} 上不同；两者均保留</translation>
    </message>
    <message>
      <source>there is another topic “{0}” before this</source>
      <translation>前面已有另一个主题“{0}”</translation>
    </message>
    <message>
      <source>expected a quad like “1,2 FOOD#QUALITY 2 5,6”, not “{0}”</source>
      <translation>应为形如“1,2 FOOD#QUALITY 2 5,6”的四元组，而不是“{0}”</translation>
    </message>
    <message>
      <source>the sentence has no tokens {0}, so the {1} is left out</source>
      <translation>句中没有词元 {0}，因此略过 {1}</translation>
    </message>
    <message>
      <source>the second of three strings is in the text, and was read as the expression</source>
      <translation>三个字符串中的第二个出现在文本中，已作为观点表达读取</translation>
    </message>
    <message>
      <source>expected a sentence, “####” and a list like [([0], [2, 3], 'POS')]</source>
      <translation>应为一个句子、“####”和形如 [([0], [2, 3], 'POS')] 的列表</translation>
    </message>
    <message>
      <source>the sentence has no token {0}, so that is left out of the span</source>
      <translation>句中没有词元 {0}，因此未计入片段</translation>
    </message>
    <message>
      <source>“{0}” is not two numbers from 1 to 9, such as 6.75#5.50</source>
      <translation>“{0}”不是两个 1 到 9 之间的数字（如 6.75#5.50）</translation>
    </message>
    <message>
      <source>the labels are longer than the limit of {0} characters</source>
      <translation>标签超过 {0} 个字符的上限</translation>
    </message>
    <message>
      <source>a further “##” on the line was taken to begin another sentence</source>
      <translation>同一行中的另一个“##”被视为新句子的开头</translation>
    </message>
    <message>
      <source>the labels stood after “##”</source>
      <translation>标签位于“##”之后</translation>
    </message>
    <message>
      <source>read the labels “{0}” as {1}</source>
      <translation>已将标签“{0}”读作 {1}</translation>
    </message>
    <message>
      <source>replaced a character reference, such as “&amp;#38;”, by its character</source>
      <translation>已将字符引用（如“&amp;#38;”）替换为对应字符</translation>
    </message>
    <message>
      <source>the labels have no sentence; “…” stands in for it</source>
      <translation>标签没有对应的句子，以“…”代替</translation>
    </message>
    <message>
      <source>the labels have no sentence, and went to the one before</source>
      <translation>标签没有对应的句子，已归入上一句</translation>
    </message>
    <message>
      <source>read “{0}[t]” as “[t]”</source>
      <translation>已将“{0}[t]”读作“[t]”</translation>
    </message>
    <message>
      <source>“{0}” is not in its sentence and has no span</source>
      <translation>“{0}”不在句中，没有对应片段</translation>
    </message>
    <message>
      <source>left out as a comment, since it begins with “*”</source>
      <translation>以“*”开头，视为注释而略过</translation>
    </message>
    <message>
      <source>no [t] comes before this line; a review was begun here</source>
      <translation>此行之前没有 [t]；已从这里开始一篇评论</translation>
    </message>
    <message>
      <source>“{0}” is not in its sentence, and is kept without a span</source>
      <translation>“{0}”不在句中，已保留但没有对应片段</translation>
    </message>
    <message>
      <source>opinions on whole reviews are kept in the metadata, as “opinions”</source>
      <translation>针对整篇评论的观点保留在元数据的“opinions”中</translation>
    </message>
    <message>
      <source>the &lt;{0}&gt; has no &lt;text&gt;</source>
      <translation>&lt;{0}&gt; 中没有 &lt;text&gt;</translation>
    </message>
    <message>
      <source>left out the opinions of an empty text</source>
      <translation>已略过空文本的观点</translation>
    </message>
    <message>
      <source>“conflict” became a positive and a negative opinion</source>
      <translation>“conflict”已转为一个正面观点和一个负面观点</translation>
    </message>
    <message>
      <source>{0} is for opinions on features, and this project's scheme has none. Choose jsonl, csv, xlsx, sqlite, brat or conll.</source>
      <translation>{0} 用于针对特征的观点，而本项目的标注体系没有此类观点。请选择 jsonl、csv、xlsx、sqlite、brat 或 conll。</translation>
    </message>
    <message>
      <source>left out what else opinions have: {0}</source>
      <translation>已略过观点的其他内容：{0}</translation>
    </message>
    <message>
      <source>an opinion has not as many offsets as texts</source>
      <translation>某个观点的位置数与文本数不符</translation>
    </message>
    <message>
      <source>Unknown encoding “{0}”. Try {1}.</source>
      <translation>未知编码“{0}”。请尝试 {1}。</translation>
    </message>
    <message>
      <source>this is not {0} text; name its encoding</source>
      <translation>这不是 {0} 文本；请指定编码</translation>
    </message>
    <message>
      <source>values are nested deeper than the limit of {0}</source>
      <translation>值的嵌套超过 {0} 层的上限</translation>
    </message>
    <message>
      <source>the list is never closed; is the file cut off?</source>
      <translation>列表没有结束；文件是否不完整？</translation>
    </message>
    <message>
      <source>expected a JSON object, in { and }</source>
      <translation>应为 JSON 对象，以 { 和 } 括起</translation>
    </message>
    <message>
      <source>not valid JSON: {0}</source>
      <translation>不是有效的 JSON：{0}</translation>
    </message>
    <message>
      <source>a number has too many digits</source>
      <translation>某个数字的位数过多</translation>
    </message>
    <message>
      <source>read -1, 0 and 1 as negative, neutral and positive</source>
      <translation>已将 -1、0、1 读作负面、中性、正面</translation>
    </message>
    <message>
      <source>Give a name such as French, or a tag such as fr or zh-Hant.</source>
      <translation>请输入名称（如 French）或代码（如 fr、zh-Hant）。</translation>
    </message>
    <message>
      <source>the metadata is over the limit of {0} characters</source>
      <translation>元数据超过 {0} 个字符的上限</translation>
    </message>
    <message>
      <source>“{0}” is no language. {1}</source>
      <translation>“{0}”不是语言。{1}</translation>
    </message>
    <message>
      <source>texts whose language is undetermined (und): {0}</source>
      <translation>语言未确定（und）的文本：{0}</translation>
    </message>
    <message>
      <source>left out, since it describes the other files</source>
      <translation>这是其他文件的说明，已略过</translation>
    </message>
    <message>
      <source>left out, since its extension is not one that can be imported</source>
      <translation>不支持导入此扩展名，已略过</translation>
    </message>
    <message>
      <source>a labelled sentence is longer than the limit of {0} characters</source>
      <translation>某个带标签的句子超过 {0} 个字符的上限</translation>
    </message>
    <message>
      <source>a sentence has more than the limit of {0} opinions</source>
      <translation>某个句子的观点超过 {0} 个的上限</translation>
    </message>
    <message>
      <source>it declares XML entities; save it again as {0}</source>
      <translation>文件定义了 XML 实体；请重新保存为 {0}</translation>
    </message>
    <message>
      <source>it is damaged or has a password ({0}); save it again as {1}</source>
      <translation>文件已损坏或有密码（{0}）；请重新保存为 {1}</translation>
    </message>
    <message>
      <source>the offsets ({0}) do not match “{1}”</source>
      <translation>位置（{0}）与“{1}”不符</translation>
    </message>
    <message>
      <source>the offsets ({0}) mark no text; the label has no span</source>
      <translation>位置（{0}）未标出任何文本；该标签没有对应片段</translation>
    </message>
    <message>
      <source>{0}, and it has no one place in the text; the label has no span</source>
      <translation>{0}，且在文本中没有唯一位置；该标签没有对应片段</translation>
    </message>
    <message>
      <source>“{0}” has gaps; its span runs from the first part to the last</source>
      <translation>“{0}”不连续；其片段从第一段延续到最后一段</translation>
    </message>
    <message>
      <source>{0}; took {1}-{2}, “{3}”</source>
      <translation>{0}；已采用 {1}-{2}，“{3}”</translation>
    </message>
    <message>
      <source>the layer is of a document “{0}” that is not in the file</source>
      <translation>该标注层所属的文档“{0}”不在文件中</translation>
    </message>
    <message>
      <source>left out the shares of votes, since they are derived</source>
      <translation>得票比例由程序推算，已略过</translation>
    </message>
    <message>
      <source>not the interchange form: {0}</source>
      <translation>不是交换格式：{0}</translation>
    </message>
    <message>
      <source>the format is not recognised; name one of {0}</source>
      <translation>无法识别格式；请指定其中之一：{0}</translation>
    </message>
    <message>
      <source>the extension does not tell the format; name one of {0}</source>
      <translation>无法从扩展名判断格式；请指定其中之一：{0}</translation>
    </message>
    <message>
      <source>There is no format “{0}” for this. Choose from {1}.</source>
      <translation>此处没有格式“{0}”。可选：{1}。</translation>
    </message>
    <message>
      <source>save this spreadsheet as XLSX or CSV, and import that</source>
      <translation>请将此电子表格另存为 XLSX 或 CSV 后再导入</translation>
    </message>
    <message>
      <source>a database is not read; import its texts as CSV</source>
      <translation>不读取数据库；请将其中的文本以 CSV 导入</translation>
    </message>
    <message>
      <source>The shares of a split must be positive numbers, such as 80/10/10.</source>
      <translation>划分比例必须是正数，例如 80/10/10。</translation>
    </message>
    <message>
      <source>its sheets label the same texts, so each became a layer</source>
      <translation>各工作表标注了相同文本，因此各成为一个标注层</translation>
    </message>
    <message>
      <source>rows without a text that were read as opinions on the one above: {0}</source>
      <translation>没有文本而被读作上方文本之观点的行：{0}</translation>
    </message>
    <message>
      <source>A column cannot be “{0}”. Choose from {1}.</source>
      <translation>列不能设为“{0}”。可选：{1}。</translation>
    </message>
    <message>
      <source>Only one column can be “{0}”.</source>
      <translation>只能有一列是“{0}”。</translation>
    </message>
    <message>
      <source>there is no column “{0}”</source>
      <translation>没有“{0}”列</translation>
    </message>
    <message>
      <source>no column is known to hold the text</source>
      <translation>无法确定哪一列是文本</translation>
    </message>
    <message>
      <source>{0}; the columns are {1}</source>
      <translation>{0}；现有的列为 {1}</translation>
    </message>
    <message>
      <source>it names no columns, so the text was taken from column {0}</source>
      <translation>没有列名，因此文本取自第 {0} 列</translation>
    </message>
    <message>
      <source>joined {0} into one text</source>
      <translation>已将 {0} 合并为一篇文本</translation>
    </message>
    <message>
      <source>read as labels: {0}</source>
      <translation>已作为标签读取：{0}</translation>
    </message>
    <message>
      <source>left out, since it is a row of totals</source>
      <translation>这是合计行，已略过</translation>
    </message>
    <message>
      <source>the text is a list or an object</source>
      <translation>文本是列表或 JSON 对象</translation>
    </message>
    <message>
      <source>the sheet “{0}” was left out: {1}</source>
      <translation>已略过工作表“{0}”：{1}</translation>
    </message>
    <message>
      <source>“{0}” is no language, so the language was detected</source>
      <translation>“{0}”不是语言，已改为自动检测</translation>
    </message>
    <message>
      <source>each of these columns became a layer: {0}</source>
      <translation>这些列已各自成为一个标注层：{0}</translation>
    </message>
    <message>
      <source>left out, since it stands above the names of the columns</source>
      <translation>位于列名上方，已略过</translation>
    </message>
    <message>
      <source>left out, since it repeats the names of the columns</source>
      <translation>与列名重复，已略过</translation>
    </message>
    <message>
      <source>a quoted cell holds lines that look like rows; is a quotation mark astray?</source>
      <translation>带引号的单元格中似乎含有多行数据；是否多了一个引号？</translation>
    </message>
    <message>
      <source>taken for the names of the columns</source>
      <translation>已视为列名</translation>
    </message>
    <message>
      <source>the row has more cells than the header; is a separator in it unquoted?</source>
      <translation>该行的单元格比表头多；是否有分隔符未加引号？</translation>
    </message>
    <message>
      <source>different texts have the same “{0}”, so it is kept as metadata</source>
      <translation>不同文本的“{0}”相同，因此保留为元数据</translation>
    </message>
    <message>
      <source>the rows of one text differ in “{0}”, so it is kept as a list</source>
      <translation>同一文本各行的“{0}”不同，因此保留为列表</translation>
    </message>
    <message>
      <source>“{0}” has a row without a label, which is not judged</source>
      <translation>“{0}”有一行没有标签，视为未判断</translation>
    </message>
    <message>
      <source>read the annotator “{0}” as “{1}”</source>
      <translation>已将标注员“{0}”读作“{1}”</translation>
    </message>
    <message>
      <source>read the label “none” as no opinion</source>
      <translation>已将标签“none”读作无观点</translation>
    </message>
    <message>
      <source>read “{0}” as an empty cell</source>
      <translation>已将“{0}”作为空单元格读取</translation>
    </message>
    <message>
      <source>one answer has several values of “{0}”</source>
      <translation>某个答案的“{0}”有多个值</translation>
    </message>
    <message>
      <source>dates not understood, and kept as written: {0}, such as “{1}”</source>
      <translation>无法理解而按原样保留的日期：{0} 个，如“{1}”</translation>
    </message>
    <message>
      <source>ratings not understood, and kept as written: {0}, such as “{1}”</source>
      <translation>无法理解而按原样保留的评分：{0} 个，如“{1}”</translation>
    </message>
    <message>
      <source>the date {0} could have the day or the month first</source>
      <translation>日期 {0} 可能是日在前，也可能是月在前</translation>
    </message>
    <message>
      <source>A sheet cannot hold this many rows. Export fewer layers, or export CSV.</source>
      <translation>工作表容纳不下这么多行。请减少导出的标注层，或导出为 CSV。</translation>
    </message>
    <message>
      <source>left out the column “{0}”, since shares of votes are derived</source>
      <translation>得票比例由程序推算，已略过“{0}”列</translation>
    </message>
    <message>
      <source>left out the word “{0}”, which is not in its sentence</source>
      <translation>词语“{0}”不在句中，已略过</translation>
    </message>
    <message>
      <source>the offsets of “{0}” lie outside its sentence; it has no span</source>
      <translation>“{0}”的位置在句子之外，没有对应片段</translation>
    </message>
    <message>
      <source>the table has more than the limit of {0} cells</source>
      <translation>表格超过 {0} 个单元格的上限</translation>
    </message>
    <message>
      <source>a cell is longer than the limit of {0} characters</source>
      <translation>某个单元格超过 {0} 个字符的上限</translation>
    </message>
    <message>
      <source>a quotation mark opens a cell and does not close it; put the whole cell in quotes and write "" for each quote inside it</source>
      <translation>单元格开头的引号没有闭合；请用引号括起整个单元格，并将其中的每个引号写成 ""</translation>
    </message>
    <message>
      <source>the sheet is over the limit of {0} cells or {1} rows</source>
      <translation>工作表超过 {0} 个单元格或 {1} 行的上限</translation>
    </message>
    <message>
      <source>the topic has no id</source>
      <translation>主题没有 ID</translation>
    </message>
    <message>
      <source>read these columns of 0 and 1 as the choices of “label”: {0}</source>
      <translation>已将这些由 0 和 1 组成的列作为“label”的选项读取：{0}</translation>
    </message>
    <message>
      <source>every line has a class beside its text, which was read as a label</source>
      <translation>每行文本旁都有一个类别，已作为标签读取</translation>
    </message>
    <message>
      <source>its {0} lines were read as one document; if each is a text of its own, choose the format “lines” (--format lines)</source>
      <translation>这 {0} 行已作为一篇文档读取；如果每行是一篇文本，请选择“lines”格式（--format lines）</translation>
    </message>
    <message>
      <source>only its body is read: no headers, footnotes, comments or text boxes</source>
      <translation>只读取正文，不含页眉、脚注、批注和文本框</translation>
    </message>
    <message>
      <source>a topic needs a NUM, and a TITLE or DESC</source>
      <translation>主题需要 NUM，以及 TITLE 或 DESC</translation>
    </message>
    <message>
      <source>no text has annotations, so they count as not judged</source>
      <translation>所有文本都没有标注，因此视为未判断</translation>
    </message>
    <message>
      <source>expected a type, a start, an end, a tab and the marked text</source>
      <translation>应为类型、起点、终点、制表符和所标记的文本</translation>
    </message>
    <message>
      <source>it has no .ann file, and counts as not judged</source>
      <translation>没有 .ann 文件，视为未判断</translation>
    </message>
    <message>
      <source>its text, “{0}.txt”, is not beside it</source>
      <translation>同一位置没有对应的文本“{0}.txt”</translation>
    </message>
    <message>
      <source>left out, since it is no part of a brat collection</source>
      <translation>不属于 brat 数据集，已略过</translation>
    </message>
    <message>
      <source>the id “{0}” is used twice</source>
      <translation>ID“{0}”使用了两次</translation>
    </message>
    <message>
      <source>expected an id such as T1, a tab and an annotation</source>
      <translation>应为 ID（如 T1）、制表符和标注</translation>
    </message>
    <message>
      <source>left out “{0}”, which refers to no span</source>
      <translation>“{0}”未指向任何片段，已略过</translation>
    </message>
    <message>
      <source>no text has labels, so they count as not judged</source>
      <translation>所有文本都没有标签，因此视为未判断</translation>
    </message>
    <message>
      <source>the offsets count an emoji as two characters; converted them</source>
      <translation>位置将一个表情符号计为两个字符；已换算</translation>
    </message>
    <message>
      <source>the span “{0}” begins or ends inside a word</source>
      <translation>片段“{0}”的起点或终点在词语中间</translation>
    </message>
    <message>
      <source>left out the relation “{0}”, which refers to no span</source>
      <translation>关系“{0}”未指向任何片段，已略过</translation>
    </message>
    <message>
      <source>it has no labels and names no annotator, so it counts as not judged</source>
      <translation>没有标签，也未注明标注员，因此视为未判断</translation>
    </message>
    <message>
      <source>user {0}</source>
      <translation>user {0}</translation>
    </message>
    <message>
      <source>the export holds the paths of the texts, not the texts; put them in their place</source>
      <translation>导出内容只有文本的路径；请将路径替换为文本本身</translation>
    </message>
    <message>
      <source>the tasks' data has no text called “{0}”</source>
      <translation>任务数据中没有名为“{0}”的文本</translation>
    </message>
    <message>
      <source>the tasks' data has no text</source>
      <translation>任务数据中没有文本</translation>
    </message>
    <message>
      <source>left out a draft, which its annotator has not submitted</source>
      <translation>已略过标注员尚未提交的草稿</translation>
    </message>
    <message>
      <source>“{0}” skipped this task, so it counts as not judged by them</source>
      <translation>“{0}”跳过了此任务，因此视为其未判断</translation>
    </message>
    <message>
      <source>spans in HTML or in dialogues are not read; only those in text</source>
      <translation>不读取 HTML 或对话中的片段，只读取文本中的片段</translation>
    </message>
    <message>
      <source>left out a result of the type “{0}”, which marks no text</source>
      <translation>“{0}”类型的结果未标记文本，已略过</translation>
    </message>
    <message>
      <source>the attribute “{0}” is kept in its sentence's note</source>
      <translation>属性“{0}”保留在句子的备注中</translation>
    </message>
    <message>
      <source>the relation “{0}” is kept in its sentence's note</source>
      <translation>关系“{0}”保留在句子的备注中</translation>
    </message>
    <message>
      <source>read the relation “{0}” as a link between an opinion's parts</source>
      <translation>已将关系“{0}”读作观点各成分之间的关联</translation>
    </message>
    <message>
      <source>a holder that is linked to no opinion is kept in its sentence's note</source>
      <translation>未关联任何观点的持有者保留在句子的备注中</translation>
    </message>
    <message>
      <source>the answer is “{0}”, so it counts as not judged</source>
      <translation>答案为“{0}”，因此视为未判断</translation>
    </message>
    <message>
      <source>expected a sentence with {0}, then a line each for its aspect and polarity</source>
      <translation>应为含 {0} 的句子，其后方面词和极性各占一行</translation>
    </message>
    <message>
      <source>expected one polarity for each marked aspect</source>
      <translation>每个标记的方面词应有一个极性</translation>
    </message>
    <message>
      <source>expected a token, its tag and a polarity</source>
      <translation>应为词元、其标记和极性</translation>
    </message>
    <message>
      <source>read “{0}” as a marked word</source>
      <translation>已将“{0}”读作标记的词语</translation>
    </message>
    <message>
      <source>read “{0}” as a sentence</source>
      <translation>已将“{0}”读作句子</translation>
    </message>
    <message>
      <source>read “{0}” as a feature</source>
      <translation>已将“{0}”读作特征</translation>
    </message>
    <message>
      <source>read “{0}” as an expression</source>
      <translation>已将“{0}”读作观点表达</translation>
    </message>
    <message>
      <source>read “{0}” as a holder</source>
      <translation>已将“{0}”读作持有者</translation>
    </message>
    <message>
      <source>left out these columns: {0}</source>
      <translation>已略过以下列：{0}</translation>
    </message>
    <message>
      <source>expected a list of tokens, and one of as many tags</source>
      <translation>应为一个词元列表和一个等长的标记列表</translation>
    </message>
    <message>
      <source>comments and marks of documents are left out</source>
      <translation>已略过注释和文档分隔标记</translation>
    </message>
    <message>
      <source>the columns between a token and its tag are left out</source>
      <translation>已略过词元与其标记之间的列</translation>
    </message>
    <message>
      <source>files left out for being no WebAnno TSV of a text: {0}</source>
      <translation>因不是文本的 WebAnno TSV 而略过的文件：{0}</translation>
    </message>
    <message>
      <source>the sentence at offset {0} overlaps the one before it</source>
      <translation>位置 {0} 处的句子与上一句重叠</translation>
    </message>
    <message>
      <source>left out the layer “{0}”, which marks grammar or chains</source>
      <translation>标注层“{0}”标记的是语法或指代链，已略过</translation>
    </message>
    <message>
      <source>expected a token's number, its offsets and its text</source>
      <translation>应为词元的编号、位置和文本</translation>
    </message>
    <message>
      <source>archives are nested deeper than the limit of {0}</source>
      <translation>压缩包的嵌套超过 {0} 层的上限</translation>
    </message>
    <message>
      <source>it is damaged or has a password ({0})</source>
      <translation>文件已损坏或有密码（{0}）</translation>
    </message>
    <message>
      <source>Marked words</source>
      <translation>标记的词语</translation>
    </message>
    <message>
      <source>The annotators' answers</source>
      <translation>各标注员的答案</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>（无）</translation>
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
      <source>Opinion</source>
      <translation>观点</translation>
    </message>
    <message>
      <source>Holder</source>
      <translation>持有者</translation>
    </message>
    <message>
      <source>an empty opinion</source>
      <translation>空观点</translation>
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
      <translation>舍弃此槽位</translation>
    </message>
    <message>
      <source>Nobody marked anything here.</source>
      <translation>这里没有人作任何标记。</translation>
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
      <translation>编辑</translation>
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
      <source>Click an answer or press its key. {out} leaves it out; {up} {down} change rows.</source>
      <translation>单击答案或按对应的键。{out} 表示不采用；{up} {down} 切换行。</translation>
    </message>
    <message>
      <source>Adjudication</source>
      <translation>仲裁</translation>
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
      <source>Note for the annotators</source>
      <translation>给标注员的备注</translation>
    </message>
    <message>
      <source>Filled in</source>
      <translation>已自动填入</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Feedback</source>
      <translation>反馈</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>轮次</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>所有文档</translation>
    </message>
    <message>
      <source>Take single answers ({count})</source>
      <translation>采用单人答案（{count}）</translation>
    </message>
    <message>
      <source>Your lead's note: {note}</source>
      <translation>负责人的备注：{note}</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>确认</translation>
    </message>
    <message>
      <source>Whole document</source>
      <translation>整篇文档</translation>
    </message>
    <message>
      <source>Opinions that only some have</source>
      <translation>仅部分人标出的观点</translation>
    </message>
    <message>
      <source>Holders that only some have</source>
      <translation>仅部分人标出的持有者</translation>
    </message>
    <message>
      <source>The feature's words</source>
      <translation>特征的词语</translation>
    </message>
    <message>
      <source>The expression's words</source>
      <translation>观点表达的词语</translation>
    </message>
    <message>
      <source>The holder's words</source>
      <translation>持有者的词语</translation>
    </message>
    <message>
      <source>Filled in with something missing</source>
      <translation>已自动填入但有缺项</translation>
    </message>
    <message>
      <source>keep them</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>leave them out</source>
      <translation>不采用</translation>
    </message>
    <message>
      <source>the shorter span</source>
      <translation>较短的片段</translation>
    </message>
    <message>
      <source>the longer span</source>
      <translation>较长的片段</translation>
    </message>
    <message>
      <source>all that anyone gave</source>
      <translation>任何人给出的都采用</translation>
    </message>
    <message>
      <source>only what everyone gave</source>
      <translation>只采用所有人都给出的</translation>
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
      <translation>多数人的答案</translation>
    </message>
    <message>
      <source>fill in again</source>
      <translation>重新填入</translation>
    </message>
    <message>
      <source>Choose a rule above to see what it would decide.</source>
      <translation>在上方选择规则，即可预览裁定结果。</translation>
    </message>
    <message>
      <source>Sentences that would be settled: {count}. One that also has a dispute which no rule settles is left for you.</source>
      <translation>将裁定 {count} 句。若句中还有规则无法解决的分歧，则留给您处理。</translation>
    </message>
    <message>
      <source>Settle by rule</source>
      <translation>按规则裁定</translation>
    </message>
    <message>
      <source>Settle</source>
      <translation>裁定</translation>
    </message>
    <message>
      <source>Every kind</source>
      <translation>每种类型</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Take back what the rules settled last.</source>
      <translation>撤回上次按规则作出的裁定。</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Settle by rule…</source>
      <translation>按规则裁定…</translation>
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
      <translation>按下方所选</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Rules settle only what is undecided and has all its answers.</source>
      <translation>规则只处理尚未裁定且答案齐全的句子。</translation>
    </message>
    <message>
      <source>decide one by one</source>
      <translation>逐一裁定</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>已更改</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>to review</source>
      <translation>待复查</translation>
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
      <source>This was filled in, but it is not what everyone says. Decide, or confirm.</source>
      <translation>此项已自动填入，但并非所有人都一致。请裁定或确认。</translation>
    </message>
    <message>
      <source>Your sentences that were decided: {total}. Decided differently: {count}.</source>
      <translation>您的句子中已裁定 {total} 句，其中 {count} 句与您的答案不同。</translation>
    </message>
    <message>
      <source>No feedback yet</source>
      <translation>暂无反馈</translation>
    </message>
    <message>
      <source>Once the round is closed, you see here where your lead decided otherwise, and why. If you work with packages, ask your lead for a new one then.</source>
      <translation>轮次结束后，这里会显示负责人的裁定与您不同之处及原因。如果您使用任务包，届时请向负责人索取新的任务包。</translation>
    </message>
    <message>
      <source>To decide: {left} of {total} · Agreed and filled in: {agreed}</source>
      <translation>待裁定：{left} / {total} · 一致且已填入：{agreed}</translation>
    </message>
    <message>
      <source>Nothing is filled in</source>
      <translation>没有自动填入的内容</translation>
    </message>
    <message>
      <source>Sentences on which everyone agrees appear here.</source>
      <translation>所有人答案一致的句子会显示在这里。</translation>
    </message>
    <message>
      <source>Nothing is disputed</source>
      <translation>没有分歧</translation>
    </message>
    <message>
      <source>The answers on which everyone agrees are filled in.</source>
      <translation>所有人一致的答案已自动填入。</translation>
    </message>
    <message>
      <source>Nothing to decide yet</source>
      <translation>暂无待裁定内容</translation>
    </message>
    <message>
      <source>When two people have judged the same sentences, settle their differences here.</source>
      <translation>两人判断过相同的句子后，可在此裁定他们的分歧。</translation>
    </message>
    <message>
      <source>No differences</source>
      <translation>没有差异</translation>
    </message>
    <message>
      <source>Every decision agrees with your answer.</source>
      <translation>所有裁定结果都与您的答案一致。</translation>
    </message>
    <message>
      <source>Agreed and filled in: {agreed}</source>
      <translation>一致且已填入：{agreed}</translation>
    </message>
    <message>
      <source>Waiting for an annotator: {count}</source>
      <translation>等待标注员完成：{count}</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>标注层</translation>
    </message>
    <message>
      <source>Width of interval to aim for</source>
      <translation>目标区间宽度</translation>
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
      <source>How to narrow the intervals</source>
      <translation>如何缩小置信区间</translation>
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
      <source>Width to aim for</source>
      <translation>目标宽度</translation>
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
      <source>Slot</source>
      <translation>槽位</translation>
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
      <source>at another place</source>
      <translation>位置不同</translation>
    </message>
    <message>
      <source>A pairing can be decided where two names differ.</source>
      <translation>两个名称不同时，才可以决定是否配对。</translation>
    </message>
    <message>
      <source>Differs in</source>
      <translation>差异项</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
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
      <source>Document</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Sentences: {count}</source>
      <translation>句子：{count}</translation>
    </message>
    <message>
      <source>Requests to make: {count}, to “{model}” at {url}</source>
      <translation>将向 {url} 上的“{model}”发送 {count} 个请求</translation>
    </message>
    <message>
      <source>Sentences and the text before them, their product or topic, the guidelines and examples of judgements will be sent to this address. A hosted service may keep them, and may charge for each request.</source>
      <translation>句子及其前文、所属产品或主题、标注规范和判断示例将发送到此地址。在线服务可能会保留这些内容，并可能按请求收费。</translation>
    </message>
    <message>
      <source>Any server with the OpenAI chat protocol will do: Ollama, llama.cpp, vLLM…</source>
      <translation>任何支持 OpenAI 聊天协议的服务器均可：Ollama、llama.cpp、vLLM…</translation>
    </message>
    <message>
      <source>Language model</source>
      <translation>语言模型</translation>
    </message>
    <message>
      <source>Agree and use</source>
      <translation>同意并使用</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>地址</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API 密钥</translation>
    </message>
    <message>
      <source>If it needs a new one; kept in the system's keyring</source>
      <translation>需要新密钥时填写；保存在系统密钥环中</translation>
    </message>
    <message>
      <source>This connection is not encrypted.</source>
      <translation>此连接未加密。</translation>
    </message>
    <message>
      <source>Withdraw agreement</source>
      <translation>撤回同意</translation>
    </message>
    <message>
      <source>Earlier answers that were unusable: {count}. “Retry” also asks for these.</source>
      <translation>此前不可用的回答：{count}。“重试”也会重新请求这些回答。</translation>
    </message>
    <message>
      <source>You can cancel at any time. Answers so far are kept.</source>
      <translation>您可以随时取消。已有的回答会保留。</translation>
    </message>
    <message>
      <source>Go on without them</source>
      <translation>跳过并继续</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>发送</translation>
    </message>
    <message>
      <source>The sentences ahead of you are sent to {url}. auto answers until they are back.</source>
      <translation>接下来的句子会发送到 {url}。结果返回前由 auto 作答。</translation>
    </message>
    <message>
      <source>Address and agreement…</source>
      <translation>地址与同意…</translation>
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
      <source>Your lead chooses this.</source>
      <translation>此项由负责人设置。</translation>
    </message>
    <message>
      <source>Everyone's suggestions learn from their own work and from the ticked layers, but never from others' answers on documents that are assigned to them.</source>
      <translation>每个人得到的建议都学习自本人的标注和勾选的标注层；对于分配给本人的文档，绝不会学习他人的答案。</translation>
    </message>
    <message>
      <source>Packages do not carry the ticked layers. For people who work from a package, the lead can annotate the project automatically and choose that layer here.</source>
      <translation>任务包不包含勾选的标注层。对于使用任务包的人，负责人可以自动标注项目，再在此选择该标注层。</translation>
    </message>
    <message>
      <source>Suggestions while annotating</source>
      <translation>标注时的建议</translation>
    </message>
    <message>
      <source>Nothing is sent, and auto answers, until you agree to an address.</source>
      <translation>在您同意使用某个地址之前，不会发送任何内容，并由 auto 作答。</translation>
    </message>
    <message>
      <source>Everyone is offered this layer, also in their packages. auto answers where the layer has nothing, and on documents where it may have learned from someone else.</source>
      <translation>此标注层会作为建议提供给所有人，任务包中也一样。在该层没有内容之处，以及该层可能学习过他人答案的文档上，由 auto 作答。</translation>
    </message>
    <message>
      <source>This layer is not here, so auto answers.</source>
      <translation>此处没有该标注层，因此由 auto 作答。</translation>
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
      <source>what everyone agrees on</source>
      <translation>所有人一致的答案</translation>
    </message>
    <message>
      <source>what most people agree on</source>
      <translation>多数人一致的答案</translation>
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
      <source>A language model…</source>
      <translation>语言模型…</translation>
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
      <source>Machine layer: {name}</source>
      <translation>机器标注层：{name}</translation>
    </message>
    <message>
      <source>Language model: {name}</source>
      <translation>语言模型：{name}</translation>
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
      <source>Instead</source>
      <translation>改为</translation>
    </message>
    <message>
      <source>Other answers</source>
      <translation>其他答案</translation>
    </message>
    <message>
      <source>{accept} accepts what is dashed, {other} shows another answer. {step}</source>
      <translation>{accept} 接受虚线内容，{other} 显示另一个答案。{step}</translation>
    </message>
    <message>
      <source>Dashed answers are only suggested. {accept} accepts them; {next} keeps only your own.</source>
      <translation>虚线答案仅为建议。{accept} 接受建议；{next} 只保留您自己的答案。</translation>
    </message>
    <message>
      <source>Type on. The next number is for {field}, or press {key} to begin it.</source>
      <translation>请继续输入。下一个数字用于{field}，也可按 {key} 开始输入。</translation>
    </message>
    <message>
      <source>Choose the word that belongs to it after the gap.</source>
      <translation>请选择间隔之后属于它的词。</translation>
    </message>
    <message>
      <source>{field}: type a number from {low} to {high}, or use the slider.</source>
      <translation>{field}：输入 {low} 到 {high} 的数字，或使用滑块。</translation>
    </message>
    <message>
      <source>Press {next} for the next sentence, or choose another word.</source>
      <translation>按 {next} 进入下一句，或再选一个词。</translation>
    </message>
    <message>
      <source>{field}: press {keys}</source>
      <translation>{field}：按 {keys}</translation>
    </message>
    <message>
      <source>Only the start of this long sentence is shown. Split it to see more.</source>
      <translation>此句过长，只显示开头。拆分后可查看更多。</translation>
    </message>
    <message>
      <source>{part}: press the letter over the word, or click it.</source>
      <translation>{part}：按词语上方的字母，或单击该词。</translation>
    </message>
    <message>
      <source>Press {key} for each opinion. Nothing to mark? Press {next}.</source>
      <translation>每个观点按一次 {key}。无需标记？请按 {next}。</translation>
    </message>
    <message>
      <source>Press {next} to go on.</source>
      <translation>按 {next} 继续。</translation>
    </message>
    <message>
      <source>{part}: choose a word, or type a name and press Enter.</source>
      <translation>{part}：选择词语，或输入名称后按 Enter。</translation>
    </message>
    <message>
      <source>If there is none, go straight on to the rating.</source>
      <translation>如果没有，可直接评分。</translation>
    </message>
    <message>
      <source>Nothing to mark? Press {next}.</source>
      <translation>无需标记？请按 {next}。</translation>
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
      <translation>显示全部</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Finished: {done} of {count}</source>
      <translation>已完成：{done} / {count}</translation>
    </message>
    <message>
      <source>Click or drag. A right click takes the value away.</source>
      <translation>单击或拖动。右键单击可清除数值。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>编辑…</translation>
    </message>
    <message>
      <source>Correct the metadata or the language</source>
      <translation>修正元数据或语言</translation>
    </message>
    <message>
      <source>Your work on this document cannot be read, so it is locked. {fault}</source>
      <translation>无法读取您对此文档的标注，文档已锁定。{fault}</translation>
    </message>
    <message>
      <source>Metadata</source>
      <translation>元数据</translation>
    </message>
    <message>
      <source>Suggestions</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>Back to my own</source>
      <translation>返回我的标注</translation>
    </message>
    <message>
      <source>Back to adjudication</source>
      <translation>返回仲裁</translation>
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
      <source>This document has labels from a file, in the layer “{name}”.</source>
      <translation>此文档带有来自文件的标签，位于标注层“{name}”。</translation>
    </message>
    <message>
      <source>Choose one…</source>
      <translation>选择版本…</translation>
    </message>
    <message>
      <source>This is practice. After each sentence you see the expected answer.</source>
      <translation>这是练习。每句之后会显示参考答案。</translation>
    </message>
    <message>
      <source>Your lead asks for this document once more. Your earlier answers are kept.</source>
      <translation>负责人请您再标注一次此文档。您之前的答案会保留。</translation>
    </message>
    <message>
      <source>Correct them</source>
      <translation>修正标签</translation>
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
      <translation>快捷键</translation>
    </message>
    <message>
      <source>without judging</source>
      <translation>不作判断</translation>
    </message>
    <message>
      <source>not judged</source>
      <translation>未判断</translation>
    </message>
    <message>
      <source>not finished</source>
      <translation>不完整</translation>
    </message>
    <message>
      <source>Guidelines</source>
      <translation>标注规范</translation>
    </message>
    <message>
      <source>all keys</source>
      <translation>全部快捷键</translation>
    </message>
    <message>
      <source>accept all</source>
      <translation>全部接受</translation>
    </message>
    <message>
      <source>accept this</source>
      <translation>接受此项</translation>
    </message>
    <message>
      <source>reject</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>next-best answer</source>
      <translation>下一候选</translation>
    </message>
    <message>
      <source>another slot</source>
      <translation>另一槽位</translation>
    </message>
    <message>
      <source>reject by number</source>
      <translation>按编号拒绝</translation>
    </message>
    <message>
      <source>longer, shorter</source>
      <translation>延长、缩短</translation>
    </message>
    <message>
      <source>extend to a word</source>
      <translation>扩展到某词</translation>
    </message>
    <message>
      <source>add a piece</source>
      <translation>添加一段</translation>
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
      <translation>选择词语</translation>
    </message>
    <message>
      <source>type a name</source>
      <translation>输入名称</translation>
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
      <translation>复制</translation>
    </message>
    <message>
      <source>Add a piece after a gap</source>
      <translation>在间隔后添加一段</translation>
    </message>
    <message>
      <source>Start a new sentence here</source>
      <translation>从这里另起一句</translation>
    </message>
    <message>
      <source>Mark as: {kind}</source>
      <translation>标记为：{kind}</translation>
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
      <translation>标题</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>产品</translation>
    </message>
    <message>
      <source>Overall rating</source>
      <translation>总体评分</translation>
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
      <source>Rated by others</source>
      <translation>他人评价</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Topic: {title}</source>
      <translation>主题：{title}</translation>
    </message>
    <message>
      <source>Suggestion set aside</source>
      <translation>已搁置建议</translation>
    </message>
    <message>
      <source>Metadata corrected</source>
      <translation>元数据已修正</translation>
    </message>
    <message>
      <source>Assigned to you</source>
      <translation>分配给您的文档</translation>
    </message>
    <message>
      <source>Now choose “Send my work back”.</source>
      <translation>现在请选择“交回我的标注”。</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>已撤销</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Type a few letters, or the number</source>
      <translation>输入几个字或编号</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Earlier names</source>
      <translation>用过的名称</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>已复制</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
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
      <translation>询问负责人…</translation>
    </message>
    <message>
      <source>Sentence {number} of {count}</source>
      <translation>第 {number} 句，共 {count} 句</translation>
    </message>
    <message>
      <source>Current sentence</source>
      <translation>当前句子</translation>
    </message>
    <message>
      <source>a word, or type  [{key}]</source>
      <translation>选词或输入  [{key}]</translation>
    </message>
    <message>
      <source>Slots</source>
      <translation>槽位</translation>
    </message>
    <message>
      <source>Accept this suggestion</source>
      <translation>接受此建议</translation>
    </message>
    <message>
      <source>Remove the slot</source>
      <translation>移除槽位</translation>
    </message>
    <message>
      <source>suggested</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>No suggestions while adjudicating.</source>
      <translation>仲裁时不提供建议。</translation>
    </message>
    <message>
      <source>No suggestions while correcting imported labels.</source>
      <translation>修正导入的标签时不提供建议。</translation>
    </message>
    <message>
      <source>No suggestions here: this document measures agreement without them.</source>
      <translation>此文档用于测量无建议时的一致性，因此不提供建议。</translation>
    </message>
    <message>
      <source>No suggestions during practice.</source>
      <translation>练习时不提供建议。</translation>
    </message>
    <message>
      <source>Suggestions have stopped: {cause}</source>
      <translation>已停止提供建议：{cause}</translation>
    </message>
    <message>
      <source>Only suggested so far: {lacking}. {accept} accepts it, {next} goes on without.</source>
      <translation>以下内容目前只是建议：{lacking}。{accept} 接受，{next} 不接受并继续。</translation>
    </message>
    <message>
      <source>No feature</source>
      <translation>无特征</translation>
    </message>
    <message>
      <source>No expression</source>
      <translation>无观点表达</translation>
    </message>
    <message>
      <source>No holder</source>
      <translation>无持有者</translation>
    </message>
    <message>
      <source>There is no such sentence.</source>
      <translation>没有这样的句子。</translation>
    </message>
    <message>
      <source>Nothing is suggested here. If there is nothing to mark, press {next}.</source>
      <translation>这里没有建议。如果无需标记，请按 {next}。</translation>
    </message>
    <message>
      <source>There is nothing of your own here yet. If there is nothing to mark, press {next}.</source>
      <translation>这里还没有您自己的标注。如果没有可标注的内容，请按 {next}。</translation>
    </message>
    <message>
      <source>Have a look at these suggestions first, then press {accept} again.</source>
      <translation>请先查看这些建议，再按一次 {accept}。</translation>
    </message>
    <message>
      <source>There is no other answer for this slot.</source>
      <translation>此槽位没有其他答案。</translation>
    </message>
    <message>
      <source>These answers have only just appeared. Have a look, and choose again.</source>
      <translation>这些答案刚刚出现。请先查看，再重新选择。</translation>
    </message>
    <message>
      <source>No suggestion has that number.</source>
      <translation>没有该编号的建议。</translation>
    </message>
    <message>
      <source>Still missing: {lacking}. Give it, or press {next} to go on without.</source>
      <translation>还缺少：{lacking}。请补上，或按 {next} 直接继续。</translation>
    </message>
    <message>
      <source>{accept} takes the dashed answer. {next} once more stores: {defaults}</source>
      <translation>{accept} 采用虚线答案。再按一次 {next} 将保存：{defaults}</translation>
    </message>
    <message>
      <source>There is a holder, but no opinion. Give the polarity, or press {next} to go on without.</source>
      <translation>有持有者，但没有观点。请给出极性，或按 {next} 直接继续。</translation>
    </message>
    <message>
      <source>That was the last sentence. This earlier one is not judged yet.</source>
      <translation>已到最后一句。前面的这一句尚未判断。</translation>
    </message>
    <message>
      <source>That was the last sentence. This one is not finished yet.</source>
      <translation>刚才已是最后一句。这一句尚未完成。</translation>
    </message>
    <message>
      <source>Every sentence is judged.</source>
      <translation>所有句子均已判断。</translation>
    </message>
    <message>
      <source>This part cannot be left empty. Choose a word, or type a name.</source>
      <translation>此成分不能留空。请选择词语或输入名称。</translation>
    </message>
    <message>
      <source>That key does nothing here. {keys} lists all keys.</source>
      <translation>该键在此处无效。按 {keys} 可查看全部快捷键。</translation>
    </message>
    <message>
      <source>No holder has been given in this document yet.</source>
      <translation>此文档中尚未标出任何持有者。</translation>
    </message>
    <message>
      <source>Choose a word first: click it, or press the letter over it.</source>
      <translation>请先选择一个词：单击该词，或按它上方的字母。</translation>
    </message>
    <message>
      <source>{field} takes a number from {low} to {high}.</source>
      <translation>{field}须为 {low} 到 {high} 的数字。</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>已拒绝</translation>
    </message>
    <message>
      <source>None of these</source>
      <translation>以上皆无</translation>
    </message>
    <message>
      <source>No features</source>
      <translation>无特征</translation>
    </message>
    <message>
      <source>No opinion</source>
      <translation>无观点</translation>
    </message>
    <message>
      <source>judged</source>
      <translation>已判断</translation>
    </message>
    <message>
      <source>named earlier</source>
      <translation>前文提及</translation>
    </message>
    <message>
      <source>Sentence split</source>
      <translation>句子已拆分</translation>
    </message>
    <message>
      <source>Sentences joined</source>
      <translation>句子已合并</translation>
    </message>
    <message>
      <source>Stored: {answer}</source>
      <translation>已保存：{answer}</translation>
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
      <source>Layer</source>
      <translation>标注层</translation>
    </message>
    <message>
      <source>Only these vote</source>
      <translation>仅这些人投票</translation>
    </message>
    <message>
      <source>With nobody ticked, the people assigned to a document vote.</source>
      <translation>若未勾选任何人，则由分配到该文档的人投票。</translation>
    </message>
    <message>
      <source>Add each label's shares of the annotators' votes</source>
      <translation>附上各标签的得票比例</translation>
    </message>
    <message>
      <source>Leave out metadata that could tell who wrote a text</source>
      <translation>略去可能泄露作者身份的元数据</translation>
    </message>
    <message>
      <source>Also keep</source>
      <translation>另外保留</translation>
    </message>
    <message>
      <source>Other metadata, parted by commas</source>
      <translation>其他元数据，以逗号分隔</translation>
    </message>
    <message>
      <source>Product, source, title, date, rating, helpful votes and topic are always kept.</source>
      <translation>产品、来源、标题、日期、评分、“有用”票数和主题始终保留。</translation>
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
      <source>Sentences that will change: {count}. You can undo this at any time.</source>
      <translation>将更改 {count} 个句子。此操作可随时撤销。</translation>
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
      <source>Documents that will change: {count}. You can undo this at any time.</source>
      <translation>将更改 {count} 篇文档。您可以随时撤销。</translation>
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
      <source>A number, a range such as {example}, or empty for not given</source>
      <translation>一个数字或范围（如 {example}），留空表示未标注</translation>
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
      <source>Add it</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Remove it</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>未标注</translation>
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
      <source>Select a name to see its sentences.</source>
      <translation>选择名称可查看对应的句子。</translation>
    </message>
    <message>
      <source>What you rename or relabel is listed here, to be undone.</source>
      <translation>重命名和更改标签的操作会列在这里，可供撤销。</translation>
    </message>
    <message>
      <source>Names: {count}. Select names that mean the same, in any language, and group them: agreement, lexicons and statistics then count them as one.</source>
      <translation>共 {count} 个名称。选中含义相同的名称（不限语言）并归为一组，一致性、词典和统计就会将它们视为同一个。</translation>
    </message>
    <message>
      <source>What is marked or named while annotating will be listed here.</source>
      <translation>标注时标记或命名的内容会列在这里。</translation>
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
      <source>Expressions: {count}. Select some to see their sentences.</source>
      <translation>观点表达：{count}。选择后可查看对应的句子。</translation>
    </message>
    <message>
      <source>No name matches.</source>
      <translation>没有匹配的名称。</translation>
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
      <source>Part</source>
      <translation>成分</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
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
      <source>You can send your work as often as you like, and go on working.</source>
      <translation>您可以随时多次交回标注，并继续工作。</translation>
    </message>
    <message>
      <source>Your lead sees your work in this folder. There is nothing to send.</source>
      <translation>负责人可在此文件夹中看到您的标注，无需发送。</translation>
    </message>
    <message>
      <source>Documents finished: {done} of {count}</source>
      <translation>已完成文档：{done} / {count}</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>标注</translation>
    </message>
    <message>
      <source>Send my work back</source>
      <translation>交回我的标注</translation>
    </message>
    <message>
      <source>Unfinished answers</source>
      <translation>不完整的答案</translation>
    </message>
    <message>
      <source>Choose between two versions</source>
      <translation>在两个版本中选择</translation>
    </message>
    <message>
      <source>Compare with the decisions</source>
      <translation>与裁定结果比较</translation>
    </message>
    <message>
      <source>Questions and replies</source>
      <translation>提问与回复</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Please read the guidelines first. F1 shows them at any time.</source>
      <translation>请先阅读标注规范。随时可按 F1 查看。</translation>
    </message>
    <message>
      <source>Unfinished answers: {count}</source>
      <translation>不完整的答案：{count}</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Answers that lack something required: {count}. They do not count yet.</source>
      <translation>有 {count} 个答案缺少必填项，暂不计入。</translation>
    </message>
    <message>
      <source>Finish them</source>
      <translation>去补全</translation>
    </message>
    <message>
      <source>Send anyway</source>
      <translation>仍然发送</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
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
      <source>Annotator's name</source>
      <translation>标注员姓名</translation>
    </message>
    <message>
      <source>A label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>One annotator's labels</source>
      <translation>某位标注员的标签</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Where the feature starts</source>
      <translation>特征起点</translation>
    </message>
    <message>
      <source>Where the feature ends</source>
      <translation>特征终点</translation>
    </message>
    <message>
      <source>Expression</source>
      <translation>观点表达</translation>
    </message>
    <message>
      <source>Polarity</source>
      <translation>极性</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>强度</translation>
    </message>
    <message>
      <source>Valence</source>
      <translation>效价</translation>
    </message>
    <message>
      <source>Arousal</source>
      <translation>唤醒度</translation>
    </message>
    <message>
      <source>Other metadata</source>
      <translation>其他元数据</translation>
    </message>
    <message>
      <source>Which column holds what</source>
      <translation>各列对应的内容</translation>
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
      <source>Left out for having no text: {count}</source>
      <translation>因没有文本而略过：{count}</translation>
    </message>
    <message>
      <source>Judgements imported: {count}</source>
      <translation>已导入的判断：{count}</translation>
    </message>
    <message>
      <source>Topics: {count}</source>
      <translation>主题：{count}</translation>
    </message>
    <message>
      <source>Known documents that gained metadata: {count}</source>
      <translation>补充了元数据的已有文档：{count}</translation>
    </message>
    <message>
      <source>Changed metadata taken over: {count}</source>
      <translation>已采用更改后的元数据：{count}</translation>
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
      <source>A spreadsheet with one review or article in each row (XLSX, CSV, ODS, JSON), a folder or ZIP of text or Word files, or an annotated corpus. You will see a preview before anything is imported.</source>
      <translation>每行一篇评论或文章的电子表格（XLSX、CSV、ODS、JSON）、含文本或 Word 文件的文件夹或 ZIP，或已标注的语料库。导入前会先显示预览。</translation>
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
      <source>Change…</source>
      <translation>更改…</translation>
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
      <source>Texts and corpora</source>
      <translation>文本和语料库</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Keep the project in</source>
      <translation>项目保存位置</translation>
    </message>
    <message>
      <source>Documents imported: {count}</source>
      <translation>已导入的文档：{count}</translation>
    </message>
    <message>
      <source>The labels are under: {names}</source>
      <translation>标签位于：{names}</translation>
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
      <source>One text a line</source>
      <translation>每行一篇文本</translation>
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
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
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
      <source>These labels are mine to correct</source>
      <translation>这些标签由我来修正</translation>
    </message>
    <message>
      <source>These labels are a model's predictions</source>
      <translation>这些标签是模型的预测</translation>
    </message>
    <message>
      <source>For example: good=positive, bad=negative</source>
      <translation>例如：good=positive, bad=negative</translation>
    </message>
    <message>
      <source>Take over the changed metadata listed above: {count}</source>
      <translation>采用上方更改后的元数据：{count}</translation>
    </message>
    <message>
      <source>Read each line as a text of its own</source>
      <translation>将每行作为一篇文本读取</translation>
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
      <source>Choose the order in dates on the left.</source>
      <translation>请在左侧选择日期顺序。</translation>
    </message>
    <message>
      <source>Layers: {count}</source>
      <translation>标注层：{count}</translation>
    </message>
    <message>
      <source>{file}, line {line}</source>
      <translation>{file}，第 {line} 行</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Find a word</source>
      <translation>查找词语</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>Words in context</source>
      <translation>语境中的词语</translation>
    </message>
    <message>
      <source>Said of</source>
      <translation>评价对象</translation>
    </message>
    <message>
      <source>No word matches.</source>
      <translation>没有匹配的词语。</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>词语</translation>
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
      <source>Mostly</source>
      <translation>多为</translation>
    </message>
    <message>
      <source>Annotators</source>
      <translation>标注员</translation>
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
      <source>Polarity by “{name}” (TSV)</source>
      <translation>按“{name}”区分的极性（TSV）</translation>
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
      <source>Add</source>
      <translation>添加</translation>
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
      <source>Export lexicon</source>
      <translation>导出词典</translation>
    </message>
    <message>
      <source>Chinese script</source>
      <translation>中文简繁</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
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
      <source>Not read</source>
      <translation>不读取</translation>
    </message>
    <message>
      <source>Polarity or kind</source>
      <translation>极性或类型</translation>
    </message>
    <message>
      <source>Score or rating</source>
      <translation>分数或评分</translation>
    </message>
    <message>
      <source>Positive: score, flag or words</source>
      <translation>正面：分数、标志或词语</translation>
    </message>
    <message>
      <source>Negative: score, flag or words</source>
      <translation>负面：分数、标志或词语</translation>
    </message>
    <message>
      <source>Whether the row applies</source>
      <translation>该行是否适用</translation>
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
      <source>Meaning of labels</source>
      <translation>标签的含义</translation>
    </message>
    <message>
      <source>Neutral score</source>
      <translation>中性分数</translation>
    </message>
    <message>
      <source>Words imported: {count}</source>
      <translation>已导入词语：{count}</translation>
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
      <source>Words will be listed here with what they were said of, once opinions have an expression or a marked word.</source>
      <translation>观点带有观点表达或标记的词语后，这里会列出词语及其评价对象。</translation>
    </message>
    <message>
      <source>Lists that you import will be shown here.</source>
      <translation>您导入的词表会显示在这里。</translation>
    </message>
    <message>
      <source>Import plain word lists, tables (CSV, TSV, XLSX) and the files of published lexicons as they are. The analyzers use them at once, and they travel with the project.</source>
      <translation>纯文本词表、表格（CSV、TSV、XLSX）和公开发布的词典文件均可直接导入。导入后分析器会立即使用，词表也会随项目一起保存和分发。</translation>
    </message>
    <message>
      <source>Choose a folder for the lists</source>
      <translation>选择存放词表的文件夹</translation>
    </message>
    <message>
      <source>VADER looks up single words between spaces, so it cannot use {count}: {words}</source>
      <translation>VADER 只查找以空格分隔的单词，因此有 {count} 个无法使用：{words}</translation>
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
      <source>Words written to {file}: {count}</source>
      <translation>已将 {count} 个词写入 {file}</translation>
    </message>
    <message>
      <source>Take these lists out of the project?
{names}</source>
      <translation>是否从项目中移除以下词表？
{names}</translation>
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
      <source>No words yet. Mark expressions or opinion words while annotating, add some below, or choose “Inferred from sentences” or “Built in” above.</source>
      <translation>还没有词语。可以在标注时标记观点表达或观点词、在下方添加，或在上方选择“从句子推断”或“内置”。</translation>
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
      <source>Also marked as</source>
      <translation>也被标记为</translation>
    </message>
    <message>
      <source>All kinds</source>
      <translation>所有类型</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>Scheme…</source>
      <translation>标注体系…</translation>
    </message>
    <message>
      <source>Assign documents…</source>
      <translation>分配文档…</translation>
    </message>
    <message>
      <source>Team</source>
      <translation>团队</translation>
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
      <source>Statistics</source>
      <translation>统计</translation>
    </message>
    <message>
      <source>Add documents</source>
      <translation>添加文档</translation>
    </message>
    <message>
      <source>Import a spreadsheet, a folder of texts, or a corpus that is annotated already.</source>
      <translation>导入电子表格、文本文件夹或已标注的语料库。</translation>
    </message>
    <message>
      <source>Check the scheme, and try it</source>
      <translation>检查并试用标注体系</translation>
    </message>
    <message>
      <source>Choose what is asked, write your guidelines, and annotate a few sentences yourself. Then go on alone, or give a small first round to your team.</source>
      <translation>请确定要标注的内容，编写标注规范，并亲自标注几句。然后可以独自继续，或给团队分配一个小规模的首轮任务。</translation>
    </message>
    <message>
      <source>Someone changed the same sentence in two places. Both versions are kept.</source>
      <translation>有人在两处更改了同一个句子。两个版本均已保留。</translation>
    </message>
    <message>
      <source>Answer your annotators</source>
      <translation>回复标注员</translation>
    </message>
    <message>
      <source>They have asked about some sentences. If they work with packages, your replies reach them in the next ones that you write.</source>
      <translation>有人对某些句子提出了问题。如果他们使用任务包，您的回复会随下一批任务包送达。</translation>
    </message>
    <message>
      <source>Send out the work, and wait for it</source>
      <translation>发出任务并等待交回</translation>
    </message>
    <message>
      <source>Give each person their package, and merge the one that they send back. In a shared folder, they just open the project.</source>
      <translation>把任务包发给每个人，再合并他们交回的任务包。使用共享文件夹时，他们直接打开项目即可。</translation>
    </message>
    <message>
      <source>Collect the work</source>
      <translation>收回标注</translation>
    </message>
    <message>
      <source>Merge the packages as they come back. Work in a shared folder arrives by itself.</source>
      <translation>任务包交回后请合并。共享文件夹中的标注会自动送达。</translation>
    </message>
    <message>
      <source>Close the round</source>
      <translation>结束本轮</translation>
    </message>
    <message>
      <source>Everyone has finished. Closing it on the Team page freezes its agreement figures.</source>
      <translation>所有人都已完成。在“团队”页面结束本轮，即可冻结一致性结果。</translation>
    </message>
    <message>
      <source>Settle the disagreements</source>
      <translation>裁定分歧</translation>
    </message>
    <message>
      <source>See where people differ, decide those sentences, and sharpen the guidelines.</source>
      <translation>查看分歧所在，裁定这些句子，并完善标注规范。</translation>
    </message>
    <message>
      <source>Have the rest annotated</source>
      <translation>安排标注其余文档</translation>
    </message>
    <message>
      <source>Some documents are neither annotated nor assigned.</source>
      <translation>部分文档尚未标注，也未分配。</translation>
    </message>
    <message>
      <source>Complete the decisions</source>
      <translation>补全仲裁结果</translation>
    </message>
    <message>
      <source>Some judged sentences are not in the adjudicated layer yet, so a training set would lack them. The Adjudication page fills in what all agree on, and “Take single answers” adds what only one person judged.</source>
      <translation>有些已判断的句子还不在仲裁层中，训练集会缺少它们。仲裁页面会填入所有人一致的内容，“采用单人答案”会加入只有一人判断过的内容。</translation>
    </message>
    <message>
      <source>Export the corpus</source>
      <translation>导出语料库</translation>
    </message>
    <message>
      <source>Nothing is left to assign or to decide.</source>
      <translation>没有待分配或待裁定的内容。</translation>
    </message>
    <message>
      <source>Annotated documents</source>
      <translation>已标注文档</translation>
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
      <translation>{done} / {count} 篇文档</translation>
    </message>
    <message>
      <source>Each person's progress will appear here.</source>
      <translation>每个人的进度会显示在这里。</translation>
    </message>
    <message>
      <source>Scheme</source>
      <translation>标注体系</translation>
    </message>
    <message>
      <source>Save as a file…</source>
      <translation>保存为文件…</translation>
    </message>
    <message>
      <source>A field…</source>
      <translation>字段…</translation>
    </message>
    <message>
      <source>A kind of word…</source>
      <translation>词语类型…</translation>
    </message>
    <message>
      <source>What you switch off stays on the annotations that have it.</source>
      <translation>停用的内容仍会保留在已有的标注中。</translation>
    </message>
    <message>
      <source>Earlier answers count as unfinished until they have: {names}.</source>
      <translation>以前的答案在补上以下内容前视为不完整：{names}。</translation>
    </message>
    <message>
      <source>What annotators will see</source>
      <translation>标注员看到的界面</translation>
    </message>
    <message>
      <source>Your changes are not saved.</source>
      <translation>您的更改尚未保存。</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Only the project's lead can change the scheme.</source>
      <translation>只有项目负责人才能更改标注体系。</translation>
    </message>
    <message>
      <source>Paste categories…</source>
      <translation>粘贴类别…</translation>
    </message>
    <message>
      <source>Paste choices…</source>
      <translation>粘贴选项…</translation>
    </message>
    <message>
      <source>A choice of {field}…</source>
      <translation>{field}的选项…</translation>
    </message>
    <message>
      <source>Add a kind of word</source>
      <translation>添加词语类型</translation>
    </message>
    <message>
      <source>A new project can start from {file}.</source>
      <translation>新项目可以基于 {file} 创建。</translation>
    </message>
    <message>
      <source>My sister</source>
      <translation>我姐姐</translation>
    </message>
    <message>
      <source>soup</source>
      <translation>汤</translation>
    </message>
    <message>
      <source>too salty</source>
      <translation>太咸</translation>
    </message>
    <message>
      <source>{holder} found the {feature} {expression}.</source>
      <translation>{holder}觉得{feature}{expression}。</translation>
    </message>
    <message>
      <source>The project's labels are listed below this text by themselves. A heading or line that ends in {if strength} is shown only while the scheme asks for strength.</source>
      <translation>项目的标签会自动列在本文下方。以 {if strength} 结尾的标题或行，仅在标注体系要求标注强度时显示。</translation>
    </message>
    <message>
      <source>Guidelines, in Markdown</source>
      <translation>标注规范（Markdown 格式）</translation>
    </message>
    <message>
      <source>Versions…</source>
      <translation>版本…</translation>
    </message>
    <message>
      <source>Edit for this project</source>
      <translation>为本项目修改</translation>
    </message>
    <message>
      <source>{key} accepts what is suggested.</source>
      <translation>{key} 接受建议。</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>{key} shows the next-best answer.</source>
      <translation>{key} 显示下一个候选答案。</translation>
    </message>
    <message>
      <source>{key} lists all keys.</source>
      <translation>{key} 列出所有快捷键。</translation>
    </message>
    <message>
      <source>For each opinion</source>
      <translation>每个观点</translation>
    </message>
    <message>
      <source>For each sentence</source>
      <translation>每个句子</translation>
    </message>
    <message>
      <source>For the whole document</source>
      <translation>整篇文档</translation>
    </message>
    <message>
      <source>one choice</source>
      <translation>单选</translation>
    </message>
    <message>
      <source>any number of choices</source>
      <translation>多选</translation>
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
      <translation>每行一个。缩进可形成层级。如需指定快捷键，请写成：价格 = E</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>确定</translation>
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
      <source>Key</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>One letter (optional)</source>
      <translation>一个字母（可选）</translation>
    </message>
    <message>
      <source>Required</source>
      <translation>必填</translation>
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
      <source>Lowest</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Highest</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Decimals</source>
      <translation>小数位数</translation>
    </message>
    <message>
      <source>If left alone</source>
      <translation>默认值</translation>
    </message>
    <message>
      <source>Paste or type a list</source>
      <translation>粘贴或输入列表</translation>
    </message>
    <message>
      <source>This will be added</source>
      <translation>将添加以下内容</translation>
    </message>
    <message>
      <source>Add a field</source>
      <translation>添加字段</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>更多选项</translation>
    </message>
    <message>
      <source>to</source>
      <translation>至</translation>
    </message>
    <message>
      <source>not given</source>
      <translation>未标注</translation>
    </message>
    <message>
      <source>This project has no categories yet. Paste your list, or switch them off.</source>
      <translation>本项目还没有类别。请粘贴您的列表，或停用类别。</translation>
    </message>
    <message>
      <source>Product features and their ratings, after Schulz et al. (2010).</source>
      <translation>产品特征及其评分，依据 Schulz et al. (2010)。</translation>
    </message>
    <message>
      <source>A judgement of each sentence, after Wu and Oard (2007).</source>
      <translation>逐句判断，依据 Wu 和 Oard (2007)。</translation>
    </message>
    <message>
      <source>Each feature is linked to the words that judge it, as in ASTE.</source>
      <translation>每个特征与评价它的词语相关联，同 ASTE。</translation>
    </message>
    <message>
      <source>Triplets with a category from your own list, as in ASQP and ACOS.</source>
      <translation>三元组加上您自定的类别，同 ASQP 和 ACOS。</translation>
    </message>
    <message>
      <source>Two scales in place of a polarity, as in DimABSA.</source>
      <translation>以两个量表代替极性，同 DimABSA。</translation>
    </message>
    <message>
      <source>Who holds which opinion of what, as in SemEval-2022.</source>
      <translation>谁对什么持何种观点，同 SemEval-2022。</translation>
    </message>
    <message>
      <source>Schemes</source>
      <translation>标注体系</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>来自文件…</translation>
    </message>
    <message>
      <source>As the files suggest: {scheme}</source>
      <translation>根据文件判断：{scheme}</translation>
    </message>
    <message>
      <source>no choices yet</source>
      <translation>尚无选项</translation>
    </message>
    <message>
      <source>Parts of the scheme</source>
      <translation>标注体系的组成部分</translation>
    </message>
    <message>
      <source>marked in the text</source>
      <translation>在文本中标记</translation>
    </message>
    <message>
      <source>Kinds of words</source>
      <translation>词语类型</translation>
    </message>
    <message>
      <source>Kind of error</source>
      <translation>错误类型</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Double-click a sentence to open it.</source>
      <translation>双击句子即可打开。</translation>
    </message>
    <message>
      <source>Layer or analyzer</source>
      <translation>标注层或分析器</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>All errors</source>
      <translation>所有错误</translation>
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
      <source>Voters</source>
      <translation>投票者</translation>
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
      <source>Sample</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>The analyzers are scored on so many gold sentences. Each takes one request.</source>
      <translation>用这一数量的金标准句子评测分析器。每句需要一次请求。</translation>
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
      <source>against</source>
      <translation>对照</translation>
    </message>
    <message>
      <source>What to score</source>
      <translation>评测对象</translation>
    </message>
    <message>
      <source>Gold standard</source>
      <translation>金标准</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>评测</translation>
    </message>
    <message>
      <source>Tick what to score and the gold standard, or several, then press Score.</source>
      <translation>勾选评测对象和金标准（可多选），然后单击“评测”。</translation>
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
      <source>With no feature</source>
      <translation>无特征</translation>
    </message>
    <message>
      <source>With no expression</source>
      <translation>无观点表达</translation>
    </message>
    <message>
      <source>With no holder</source>
      <translation>无持有者</translation>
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
      <source>Unfinished</source>
      <translation>不完整</translation>
    </message>
    <message>
      <source>With an opinion</source>
      <translation>含观点</translation>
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
      <source>No sentence matches. Try other words, or fewer filters.</source>
      <translation>没有匹配的句子。请换个词，或减少筛选条件。</translation>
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
      <source>Filters</source>
      <translation>筛选</translation>
    </message>
    <message>
      <source>Import texts, and their sentences can be searched here.</source>
      <translation>导入文本后，即可在这里搜索句子。</translation>
    </message>
    <message>
      <source>Search results</source>
      <translation>搜索结果</translation>
    </message>
    <message>
      <source>Move to the trash</source>
      <translation>移入回收站</translation>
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
      <translation>发生意外错误。您的标注已保留。详情见 {file}</translation>
    </message>
    <message>
      <source>{file} will be opened when this dialog is closed.</source>
      <translation>关闭此对话框后将打开 {file}。</translation>
    </message>
    <message>
      <source>Click a command to change its key. Letters that have no command choose words.</source>
      <translation>单击命令即可更改其快捷键。未绑定命令的字母用于选词。</translation>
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
      <source>A menu command needs Ctrl, Alt or a function key.</source>
      <translation>菜单命令须使用 Ctrl、Alt 或功能键。</translation>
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
      <source>Close project</source>
      <translation>关闭项目</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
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
      <source>Show all pages</source>
      <translation>显示所有页面</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>快捷键…</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>手册（英文）</translation>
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
      <source>Accept only for my own slots, next sentence</source>
      <translation>只接受我的槽位的建议，下一句</translation>
    </message>
    <message>
      <source>Show the next-best answer</source>
      <translation>显示下一个候选答案</translation>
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
      <source>Next unfinished sentence</source>
      <translation>下一个未完成的句子</translation>
    </message>
    <message>
      <source>Type a name</source>
      <translation>输入名称</translation>
    </message>
    <message>
      <source>Change the name</source>
      <translation>更改名称</translation>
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
      <source>Stop waiting for a word</source>
      <translation>取消选词</translation>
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
      <source>Scroll a long sentence down</source>
      <translation>向下滚动长句</translation>
    </message>
    <message>
      <source>Scroll a long sentence up</source>
      <translation>向上滚动长句</translation>
    </message>
    <message>
      <source>Show or hide the documents</source>
      <translation>显示或隐藏文档列表</translation>
    </message>
    <message>
      <source>Show or hide the keys</source>
      <translation>显示或隐藏快捷键</translation>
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
      <source>Take the mean of the ratings</source>
      <translation>采用评分的平均值</translation>
    </message>
    <message>
      <source>Write a note for the annotators</source>
      <translation>给标注员写备注</translation>
    </message>
    <message>
      <source>Next sentence</source>
      <translation>下一句</translation>
    </message>
    <message>
      <source>Take the answer of person {number}</source>
      <translation>采用第 {number} 人的答案</translation>
    </message>
    <message>
      <source>Take the whole sentence of person {number}</source>
      <translation>采用第 {number} 人的整句答案</translation>
    </message>
    <message>
      <source>Accept other answer {number}</source>
      <translation>接受其他答案 {number}</translation>
    </message>
    <message>
      <source>Reject suggestion {number}</source>
      <translation>拒绝建议 {number}</translation>
    </message>
    <message>
      <source>Leave the part empty</source>
      <translation>将此成分留空</translation>
    </message>
    <message>
      <source>New slot</source>
      <translation>新槽位</translation>
    </message>
    <message>
      <source>The next word is: {part}</source>
      <translation>下一个词用作：{part}</translation>
    </message>
    <message>
      <source>{command}, by one character</source>
      <translation>{command}（一个字符）</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目录</translation>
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
      <source>Faults found: {count}. The first: {fault}</source>
      <translation>发现 {count} 处问题。第一处：{fault}</translation>
    </message>
    <message>
      <source>Every file is valid.</source>
      <translation>所有文件均有效。</translation>
    </message>
    <message>
      <source>Files that cannot be read: {count}. They are left as they are. {fault}</source>
      <translation>有 {count} 个文件无法读取，已保持原样。{fault}</translation>
    </message>
    <message>
      <source>This project has no documents yet</source>
      <translation>本项目还没有文档</translation>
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
      <source>Collect</source>
      <translation>收集</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>使用</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>总览</translation>
    </message>
    <message>
      <source>My work</source>
      <translation>我的工作</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页面</translation>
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
      <source>this is another project</source>
      <translation>这是另一个项目</translation>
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
      <source>The file that your project's lead sent you</source>
      <translation>项目负责人发给您的文件</translation>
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
      <source>Product reviews</source>
      <translation>产品评论</translation>
    </message>
    <message>
      <source>40 model-written reviews in four languages</source>
      <translation>40 篇由模型撰写的评论，含四种语言</translation>
    </message>
    <message>
      <source>Quads</source>
      <translation>四元组</translation>
    </message>
    <message>
      <source>12 model-written restaurant reviews in six languages</source>
      <translation>12 篇由模型撰写的餐厅评论，涵盖六种语言</translation>
    </message>
    <message>
      <source>News</source>
      <translation>新闻</translation>
    </message>
    <message>
      <source>12 model-written news texts</source>
      <translation>12 篇由模型撰写的新闻</translation>
    </message>
    <message>
      <source>You can also drop files, a project or a package here.</source>
      <translation>也可以将文件、项目或任务包拖放到此处。</translation>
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
      <source>Try a demo:</source>
      <translation>试用演示：</translation>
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
      <source>Part of an opinion</source>
      <translation>观点的成分</translation>
    </message>
    <message>
      <source>The trash is empty. Documents are removed on the Search page, labels under Project ▸ Scheme, and layers below.</source>
      <translation>回收站是空的。文档可在“搜索”页面移除，标签在“项目 ▸ 标注体系”中移除，标注层在下方移除。</translation>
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
      <source>Nothing here has been deleted. Select what to restore.</source>
      <translation>这里的内容并未删除。请选择要还原的内容。</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详细信息</translation>
    </message>
    <message>
      <source>Opinion Annotator {version}

It implements Schulz, Womser-Hacker and Mandl (2010) and Wu and Oard (2007). The demos and the built-in word lists are model-written, and the interface is model-translated.</source>
      <translation>Opinion Annotator {version}

本软件实现了 Schulz、Womser-Hacker 和 Mandl（2010）以及 Wu 和 Oard（2007）的方法。示例和内置词表由模型撰写，界面由模型翻译。</translation>
    </message>
    <message>
      <source>Opening…</source>
      <translation>正在打开…</translation>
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
      <source>Close anyway</source>
      <translation>仍然关闭</translation>
    </message>
    <message>
      <source>Annotating as {name}</source>
      <translation>当前标注员：{name}</translation>
    </message>
    <message>
      <source>Click a figure to see its sentences.</source>
      <translation>单击数字可查看对应的句子。</translation>
    </message>
    <message>
      <source>Looking for likely slips…</source>
      <translation>正在查找疑似误标…</translation>
    </message>
    <message>
      <source>For a paper</source>
      <translation>论文用</translation>
    </message>
    <message>
      <source>Consistency</source>
      <translation>自洽性</translation>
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
      <source>Assign</source>
      <translation>分配</translation>
    </message>
    <message>
      <source>All of them</source>
      <translation>全部</translation>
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
      <source>The chosen documents</source>
      <translation>所选文档</translation>
    </message>
    <message>
      <source>Practice on your own answers and decisions</source>
      <translation>以您自己的答案和仲裁结果作为练习</translation>
    </message>
    <message>
      <source>Annotate a few documents yourself first, or adjudicate a round.</source>
      <translation>请先亲自标注几篇文档，或仲裁一个轮次。</translation>
    </message>
    <message>
      <source>They see your decision after each answer. Nothing of it counts.</source>
      <translation>每次作答后会显示您的裁定结果。练习不计入统计。</translation>
    </message>
    <message>
      <source>{names}: practice has shown the answers on some of these documents.</source>
      <translation>{names}：练习中已显示过其中一些文档的答案。</translation>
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
      <source>There are no such documents.</source>
      <translation>没有符合条件的文档。</translation>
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
      <source>Add or tick the people who will annotate.</source>
      <translation>请添加或勾选参与标注的人员。</translation>
    </message>
    <message>
      <source>You have decided on some of these documents, and a further person's answers reopen that. To try someone out, choose practice under “Documents”.</source>
      <translation>其中部分文档已经裁定，加入他人的答案后需重新裁定。如需测试新人，请在“文档”中选择练习。</translation>
    </message>
    <message>
      <source>That raises agreement.</source>
      <translation>这会抬高一致性。</translation>
    </message>
    <message>
      <source>Who had a document before starts it blank. Both answers are kept.</source>
      <translation>标注过该文档的人将从空白开始。两次的答案都会保留。</translation>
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
      <source>Changes to the guidelines</source>
      <translation>标注规范的更改</translation>
    </message>
    <message>
      <source>Show the unchanged lines too</source>
      <translation>同时显示未更改的行</translation>
    </message>
    <message>
      <source>Labels, since you last looked</source>
      <translation>自您上次查看以来的标签变动</translation>
    </message>
    <message>
      <source>Nothing has changed.</source>
      <translation>没有任何更改。</translation>
    </message>
    <message>
      <source>Version {number}</source>
      <translation>版本 {number}</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>提问</translation>
    </message>
    <message>
      <source>Answered</source>
      <translation>已回复</translation>
    </message>
    <message>
      <source>Sent back</source>
      <translation>已退回</translation>
    </message>
    <message>
      <source>It arrives at once in a shared folder, and otherwise with your next package.</source>
      <translation>使用共享文件夹时立即送达，否则随您的下一个任务包送达。</translation>
    </message>
    <message>
      <source>This goes to the end of the guidelines, which everyone reads.</source>
      <translation>此内容将加到标注规范末尾，所有人都能看到。</translation>
    </message>
    <message>
      <source>Reply…</source>
      <translation>回复…</translation>
    </message>
    <message>
      <source>Send back…</source>
      <translation>退回…</translation>
    </message>
    <message>
      <source>Make it an example…</source>
      <translation>设为示例…</translation>
    </message>
    <message>
      <source>Go to the sentence</source>
      <translation>转到该句</translation>
    </message>
    <message>
      <source>Mark as done</source>
      <translation>标为已处理</translation>
    </message>
    <message>
      <source>Annotators' questions, and the sentences that they mark as unsure, appear here.</source>
      <translation>标注员的提问及其标为存疑的句子会显示在这里。</translation>
    </message>
    <message>
      <source>Your questions and your lead's replies appear here.</source>
      <translation>您的提问和负责人的回复会显示在这里。</translation>
    </message>
    <message>
      <source>Send back to {name}</source>
      <translation>退回给 {name}</translation>
    </message>
    <message>
      <source>Reply to {name}</source>
      <translation>回复 {name}</translation>
    </message>
    <message>
      <source>Everyone reads the guidelines, and this sentence is in an open round. A ruling on it makes people agree there, so consider writing a similar sentence instead.</source>
      <translation>所有人都会阅读标注规范，而此句所在的轮次尚未结束。给出定论会使大家在此句上趋于一致，建议另写一个类似的句子。</translation>
    </message>
    <message>
      <source>Example for the guidelines</source>
      <translation>标注规范的示例</translation>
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
      <translation>回复</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>消息</translation>
    </message>
    <message>
      <source>The lead's reply</source>
      <translation>负责人的回复</translation>
    </message>
    <message>
      <source>Answer of {name}</source>
      <translation>{name} 的答案</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>人员</translation>
    </message>
    <message>
      <source>See what changed</source>
      <translation>查看更改</translation>
    </message>
    <message>
      <source>Questions from annotators: {count}.</source>
      <translation>标注员的提问：{count}。</translation>
    </message>
    <message>
      <source>Your lead has set your work aside. Ask them before you go on.</source>
      <translation>负责人已搁置您的标注。请先询问负责人再继续。</translation>
    </message>
    <message>
      <source>The guidelines have changed.</source>
      <translation>标注规范已更改。</translation>
    </message>
    <message>
      <source>Messages from your lead: {count}.</source>
      <translation>负责人的消息：{count}。</translation>
    </message>
    <message>
      <source>Read them</source>
      <translation>阅读</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>稍后</translation>
    </message>
    <message>
      <source>{file} (documents with suggestions: {count} of {total})</source>
      <translation>{file}（有建议的文档：{count} / {total}）</translation>
    </message>
    <message>
      <source>Nothing new: the project has all of this already.</source>
      <translation>没有新内容：项目中已包含全部内容。</translation>
    </message>
    <message>
      <source>Opening the package…</source>
      <translation>正在打开任务包…</translation>
    </message>
    <message>
      <source>For anyone who is new, add the note “{file}” and the program's download.</source>
      <translation>对于新成员，请附上说明“{file}”和本程序的下载文件。</translation>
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
      <source>Open package</source>
      <translation>打开任务包</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>This package of the project “{project}” is for {name}.</source>
      <translation>这是项目“{project}”给 {name} 的任务包。</translation>
    </message>
    <message>
      <source>This package holds the work of {name} on the project “{project}”.</source>
      <translation>此任务包含有 {name} 在项目“{project}”中的标注。</translation>
    </message>
    <message>
      <source>You have several folders of this project. Which one should take it?</source>
      <translation>您有此项目的多个文件夹。要放入哪一个？</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>Another folder…</source>
      <translation>其他文件夹…</translation>
    </message>
    <message>
      <source>Merged the work of: {names}</source>
      <translation>已合并以下人员的标注：{names}</translation>
    </message>
    <message>
      <source>Choose packages</source>
      <translation>选择任务包</translation>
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
      <source>The package of {names} is in the folder {folder}.</source>
      <translation>{names} 的任务包位于文件夹 {folder}。</translation>
    </message>
    <message>
      <source>Open it only if that is you: your answers are saved under that name.</source>
      <translation>请确认是您本人再打开：您的答案将保存在该姓名下。</translation>
    </message>
    <message>
      <source>If you lead the project, choose its folder. In a new folder you would go on working under that name.</source>
      <translation>如果您是项目负责人，请选择项目的文件夹。在新文件夹中，您将以该姓名继续工作。</translation>
    </message>
    <message>
      <source>Work as {name}</source>
      <translation>以 {name} 的身份工作</translation>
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
      <source>A new folder: {folder}</source>
      <translation>新文件夹：{folder}</translation>
    </message>
    <message>
      <source>No package was written for {name}.</source>
      <translation>未能为 {name} 创建任务包。</translation>
    </message>
    <message>
      <source>Documents in no round yet: {count}. Progress includes the packages merged so far.</source>
      <translation>有 {count} 篇文档尚未列入任何轮次。进度包含目前已合并的任务包。</translation>
    </message>
    <message>
      <source>Nothing is assigned or annotated yet.</source>
      <translation>尚未分配或标注任何内容。</translation>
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
      <source>People</source>
      <translation>人员</translation>
    </message>
    <message>
      <source>Send documents back for correction…</source>
      <translation>退回文档以修正…</translation>
    </message>
    <message>
      <source>Rename or join…</source>
      <translation>重命名或合并…</translation>
    </message>
    <message>
      <source>Hand over the lead's role…</source>
      <translation>移交负责人角色…</translation>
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
      <source>The figures of {name} are missing.</source>
      <translation>缺少 {name} 的统计结果。</translation>
    </message>
    <message>
      <source>{name} (leads the project)</source>
      <translation>{name}（项目负责人）</translation>
    </message>
    <message>
      <source>Who are you in this project? Choose your name, or type a new one.</source>
      <translation>您在此项目中是哪一位？请选择您的姓名，或输入新姓名。</translation>
    </message>
    <message>
      <source>If one person has worked under two names, choose the other name to join them.</source>
      <translation>如果同一个人用过两个姓名，选择另一个姓名即可合并。</translation>
    </message>
    <message>
      <source>The work of “{old}” becomes part of that of “{new}”. This cannot be undone.</source>
      <translation>“{old}”的标注将并入“{new}”。此操作无法撤销。</translation>
    </message>
    <message>
      <source>Only the new lead can give the role back. They need this whole folder, since a package holds only one person's work.</source>
      <translation>只有新负责人才能交还此角色。对方需要整个文件夹，因为任务包只含一个人的标注。</translation>
    </message>
    <message>
      <source>That's me</source>
      <translation>这是我</translation>
    </message>
    <message>
      <source>This project names no lead. I lead it.</source>
      <translation>本项目未指定负责人。由我负责。</translation>
    </message>
    <message>
      <source>Rename or join</source>
      <translation>重命名或合并</translation>
    </message>
    <message>
      <source>“{0}” is in use. If they are one person, join the layers.</source>
      <translation>“{0}”已被使用。如果是同一个人，请合并标注层。</translation>
    </message>
    <message>
      <source>Hand over the lead's role</source>
      <translation>移交负责人角色</translation>
    </message>
    <message>
      <source>Hand over</source>
      <translation>移交</translation>
    </message>
    <message>
      <source>New lead</source>
      <translation>新负责人</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>正在比较…</translation>
    </message>
    <message>
      <source>No answer differs.</source>
      <translation>答案没有差异。</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>练习</translation>
    </message>
    <message>
      <source>Your answer is the expected one.</source>
      <translation>您的答案与参考答案一致。</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <translation>不完全一致。</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>差异</translation>
    </message>
    <message>
      <source>A sentence counts as it was answered before the expected answer was shown.</source>
      <translation>每句以显示参考答案之前的作答为准。</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>参考答案</translation>
    </message>
    <message>
      <source>The lead's note: {note}</source>
      <translation>负责人的备注：{note}</translation>
    </message>
    <message>
      <source>Results of “{name}”</source>
      <translation>“{name}”的结果</translation>
    </message>
    <message>
      <source>As expected</source>
      <translation>与参考答案一致</translation>
    </message>
    <message>
      <source>As before</source>
      <translation>与上次一致</translation>
    </message>
    <message>
      <source>Earlier answer</source>
      <translation>上次的答案</translation>
    </message>
    <message>
      <source>Only your lead sees it.</source>
      <translation>只有负责人能看到。</translation>
    </message>
    <message>
      <source>Only your lead sees it, once you send your work back.</source>
      <translation>您交回标注后，只有负责人能看到。</translation>
    </message>
    <message>
      <source>Your question is saved. You can go on working.</source>
      <translation>您的提问已保存，可以继续工作。</translation>
    </message>
    <message>
      <source>Ask the lead</source>
      <translation>询问负责人</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>提问</translation>
    </message>
    <message>
      <source>Closing “{name}” freezes its agreement figures, with today's synonyms and pairings, and lets the annotators see each other's answers. It cannot be undone.</source>
      <translation>结束“{name}”后，其一致性结果将按当前的同义词和配对冻结，标注员也将能看到彼此的答案。此操作无法撤销。</translation>
    </message>
    <message>
      <source>The frozen answers are only in the folder in which the round was closed. If that is lost, reopen the round: its figures are then those of today's answers, which may have been changed after people saw each other's.</source>
      <translation>冻结的答案只在结束该轮次时所用的文件夹中。如果该文件夹已丢失，可重新开启轮次：统计结果将依据当前的答案，而这些答案可能在看过他人的答案后改动过。</translation>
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
      <source>Results…</source>
      <translation>结果…</translation>
    </message>
    <message>
      <source>Count late work…</source>
      <translation>计入迟交标注…</translation>
    </message>
    <message>
      <source>Reopen…</source>
      <translation>重新开启…</translation>
    </message>
    <message>
      <source>Close the round…</source>
      <translation>结束本轮…</translation>
    </message>
    <message>
      <source>The whole round…</source>
      <translation>整个轮次…</translation>
    </message>
    <message>
      <source>Practice. It counts in no figure, gold standard or export.</source>
      <translation>练习。不计入任何统计、金标准或导出内容。</translation>
    </message>
    <message>
      <source>Closing “{name}” lets those who practise see all expected answers.</source>
      <translation>结束“{name}”后，练习者可看到全部参考答案。</translation>
    </message>
    <message>
      <source>Sentences not judged, or not merged yet: {count}.</source>
      <translation>有 {count} 句尚未判断或尚未合并。</translation>
    </message>
    <message>
      <source>Documents sent back and not yet corrected: {count}.</source>
      <translation>已退回但尚未修正的文档：{count}。</translation>
    </message>
    <message>
      <source>Layers and documents in the trash, which will not count: {count}.</source>
      <translation>回收站中不会计入的标注层和文档：{count}。</translation>
    </message>
    <message>
      <source>Reopen</source>
      <translation>重新开启</translation>
    </message>
    <message>
      <source>Count them</source>
      <translation>计入</translation>
    </message>
    <message>
      <source>Closed, but the answers that it froze are not in this folder.</source>
      <translation>已结束，但冻结的答案不在此文件夹中。</translation>
    </message>
    <message>
      <source>What {name} has not begun…</source>
      <translation>{name} 尚未开始的文档…</translation>
    </message>
    <message>
      <source>Closed. Sentences that came in later and do not count: {count}.</source>
      <translation>已结束。有 {count} 句迟交，未计入。</translation>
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
      <source>Version of the guidelines: {number}.</source>
      <translation>标注规范版本：{number}。</translation>
    </message>
    <message>
      <source>Documents moved: {count}</source>
      <translation>已转移的文档：{count}</translation>
    </message>
    <message>
      <source>Send documents back for correction</source>
      <translation>退回文档以修正</translation>
    </message>
    <message>
      <source>Nobody has begun a document yet.</source>
      <translation>还没有人开始标注文档。</translation>
    </message>
    <message>
      <source>What should be corrected?</source>
      <translation>需要修正什么？</translation>
    </message>
    <message>
      <source>Select the documents in the list.</source>
      <translation>请在列表中选择文档。</translation>
    </message>
    <message>
      <source>Documents sent back: {count}</source>
      <translation>已退回文档：{count}</translation>
    </message>
    <message>
      <source>All people</source>
      <translation>所有人</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>找不到文件或文件夹</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>没有权限</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>磁盘空间不足</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>磁盘为只读</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>这是文件夹</translation>
    </message>
    <message>
      <source>Not a directory</source>
      <translation>这不是文件夹</translation>
    </message>
    <message>
      <source>File name too long</source>
      <translation>文件名过长</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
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
      <source>A decision needs at least one label. Take one of the answers.</source>
      <translation>裁定结果至少需要一个标签。请采用其中一个答案。</translation>
    </message>
    <message>
      <source>Only the project's lead can adjudicate.</source>
      <translation>只有项目负责人才能仲裁。</translation>
    </message>
    <message>
      <source>There is no kind of dispute “{0}”. Choose from: {1}.</source>
      <translation>没有分歧类型“{0}”。可选：{1}。</translation>
    </message>
    <message>
      <source>“{0}” does not settle “{1}”. Choose: {2}.</source>
      <translation>“{0}”无法裁定“{1}”。可选：{2}。</translation>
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
      <source>This would part words that belong to one opinion. Change it first.</source>
      <translation>这会拆开属于同一观点的词语。请先修改该观点。</translation>
    </message>
    <message>
      <source>{0} runs from {1} to {2}.</source>
      <translation>{0}的范围是 {1} 到 {2}。</translation>
    </message>
    <message>
      <source>What to give for each opinion</source>
      <translation>每个观点要标注的内容</translation>
    </message>
    <message>
      <source>What to give for each sentence</source>
      <translation>每个句子要标注的内容</translation>
    </message>
    <message>
      <source>What to give for the whole document</source>
      <translation>整篇文档要标注的内容</translation>
    </message>
    <message>
      <source>a number from {lowest} to {highest}</source>
      <translation>{lowest} 到 {highest} 的数字</translation>
    </message>
    <message>
      <source>required</source>
      <translation>必填</translation>
    </message>
    <message>
      <source>optional</source>
      <translation>选填</translation>
    </message>
    <message>
      <source>“{0}” is in no concept.</source>
      <translation>“{0}”不属于任何概念。</translation>
    </message>
    <message>
      <source>“{0}” depends on “{1}”: give an old and a new value.</source>
      <translation>“{0}”取决于“{1}”：请给出原值和新值。</translation>
    </message>
    <message>
      <source>“{0}” is not a label of an opinion: give an old and a new value, and no feature.</source>
      <translation>“{0}”不是观点的标签：请给出原值和新值，不要指定特征。</translation>
    </message>
    <message>
      <source>“{0}” cannot be changed in bulk: “{1}” depends on it.</source>
      <translation>无法批量更改“{0}”：“{1}”取决于它。</translation>
    </message>
    <message>
      <source>An expression is the words in the text, and has no name to change.</source>
      <translation>观点表达就是文本中的词语，没有可更改的名称。</translation>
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
      <source>There is no bulk change “{0}”.</source>
      <translation>没有批量更改“{0}”。</translation>
    </message>
    <message>
      <source>You have no change to undo.</source>
      <translation>您没有可撤销的更改。</translation>
    </message>
    <message>
      <source>This would also change answers that are still hidden from you. Finish your own documents first, or change only your own layer.</source>
      <translation>这也会更改您还看不到的答案。请先完成自己的文档，或只更改自己的标注层。</translation>
    </message>
    <message>
      <source>Nobody has annotated yet. To change an analyzer's layer, name it.</source>
      <translation>还没有人做过标注。如需更改分析器的标注层，请指定其名称。</translation>
    </message>
    <message>
      <source>No annotation has the name “{0}” as its “{1}”.</source>
      <translation>没有标注以名称“{0}”作为其“{1}”。</translation>
    </message>
    <message>
      <source>No annotation has the feature “{0}”.</source>
      <translation>没有标注含有特征“{0}”。</translation>
    </message>
    <message>
      <source>“{0}” has more decimal places than the scale's {1}.</source>
      <translation>“{0}”的小数位数超过量表的 {1} 位。</translation>
    </message>
    <message>
      <source>“{0}” cannot move: there is no choice “{1}” yet.</source>
      <translation>无法移动“{0}”：还没有选项“{1}”。</translation>
    </message>
    <message>
      <source>it holds a control character</source>
      <translation>含有控制字符</translation>
    </message>
    <message>
      <source>the id begins or ends with a space</source>
      <translation>ID 以空格开头或结尾</translation>
    </message>
    <message>
      <source>the id “{0}” is taken</source>
      <translation>ID“{0}”已被使用</translation>
    </message>
    <message>
      <source>the id of a flag holds no space, comma or bracket</source>
      <translation>标志的 ID 不能含空格、逗号或括号</translation>
    </message>
    <message>
      <source>a part is the feature, the expression or the holder</source>
      <translation>成分只能是特征、观点表达或持有者</translation>
    </message>
    <message>
      <source>its level cannot change</source>
      <translation>其层级不能更改</translation>
    </message>
    <message>
      <source>a key is one character</source>
      <translation>快捷键只能是一个字符</translation>
    </message>
    <message>
      <source>the form uses the key “{0}”</source>
      <translation>标注界面已使用快捷键“{0}”</translation>
    </message>
    <message>
      <source>the key “{0}” belongs to “{1}”</source>
      <translation>快捷键“{0}”已用于“{1}”</translation>
    </message>
    <message>
      <source>the program uses this id for something else</source>
      <translation>程序已将此 ID 用于其他用途</translation>
    </message>
    <message>
      <source>it has no choices</source>
      <translation>没有选项</translation>
    </message>
    <message>
      <source>its type and level cannot change; switch it off and add another</source>
      <translation>类型和层级不能更改；请停用它并另外添加</translation>
    </message>
    <message>
      <source>a scale can only grow, since its numbers may be in use; switch some off instead</source>
      <translation>量表的数值可能已被使用，因此只能扩大；请改为停用部分数值</translation>
    </message>
    <message>
      <source>its middle divides positive from negative, and cannot move</source>
      <translation>其中点用于区分正面与负面，不能移动</translation>
    </message>
    <message>
      <source>This scheme has no opinion slots. Add a field on the sentence instead.</source>
      <translation>此标注体系没有观点槽位。请改为给句子添加字段。</translation>
    </message>
    <message>
      <source>An opinion needs at least one part or field.</source>
      <translation>观点至少需要一个成分或字段。</translation>
    </message>
    <message>
      <source>Nothing would be left to annotate.</source>
      <translation>这样将没有可标注的内容。</translation>
    </message>
    <message>
      <source>The scheme cannot be saved: {0}.</source>
      <translation>无法保存标注体系：{0}。</translation>
    </message>
    <message>
      <source>“{0}” may be in use. Retire it instead.</source>
      <translation>“{0}”可能已被使用。请改为停用。</translation>
    </message>
    <message>
      <source>The id is empty.</source>
      <translation>ID 为空。</translation>
    </message>
    <message>
      <source>“{0}” cannot be saved: {1}.</source>
      <translation>无法保存“{0}”：{1}。</translation>
    </message>
    <message>
      <source>The scheme has no {0} “{1}”. It has: {2}.</source>
      <translation>标注体系中没有 {0}“{1}”。现有：{2}。</translation>
    </message>
    <message>
      <source>Unknown kind of label “{0}”. Choose from: {1}.</source>
      <translation>未知的标签类型“{0}”。可选：{1}。</translation>
    </message>
    <message>
      <source>the name of a scheme's file ends in .xml</source>
      <translation>标注体系的文件名须以 .xml 结尾</translation>
    </message>
    <message>
      <source>A field is given as a `Field`, a part as a `Part`, the rest as a `Label`.</source>
      <translation>字段用 `Field` 表示，成分用 `Part`，其余用 `Label`。</translation>
    </message>
    <message>
      <source>“{0}” is in the scheme already, and switched off.</source>
      <translation>“{0}”已在标注体系中，但已停用。</translation>
    </message>
    <message>
      <source>“{0}” is in the scheme already.</source>
      <translation>“{0}”已在标注体系中。</translation>
    </message>
    <message>
      <source>this file exists and is no scheme; choose another name</source>
      <translation>此文件已存在且不是标注体系；请换一个名称</translation>
    </message>
    <message>
      <source>The same sentence, labelled in different ways by one layer</source>
      <translation>相同的句子在同一标注层中标注不一</translation>
    </message>
    <message>
      <source>A feature that is labelled as unmentioned, but is in the sentence</source>
      <translation>特征标为未提及，却出现在句中</translation>
    </message>
    <message>
      <source>A polarity on a feature that is labelled as only listed</source>
      <translation>特征标为仅列出，却带有极性</translation>
    </message>
    <message>
      <source>A label that depends on a question answered with no</source>
      <translation>标签所依赖的问题答案为“否”</translation>
    </message>
    <message>
      <source>The same opinion twice in one sentence</source>
      <translation>同一句中有两个相同的观点</translation>
    </message>
    <message>
      <source>A choice that the scheme no longer offers</source>
      <translation>标注体系已不再提供的选项</translation>
    </message>
    <message>
      <source>Documents that are nearly the same</source>
      <translation>几乎相同的文档</translation>
    </message>
    <message>
      <source>Likely slips: {count}</source>
      <translation>疑似误标：{count}</translation>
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
      <source>{0} has no {1} “{2}”.</source>
      <translation>{0} 没有 {1}“{2}”。</translation>
    </message>
    <message>
      <source>Your own layer cannot go to the trash: you would not see your edits.</source>
      <translation>不能将自己的标注层移入回收站，否则您将看不到自己的修改。</translation>
    </message>
    <message>
      <source>give the name of a new file or folder</source>
      <translation>请给出新文件或新文件夹的名称</translation>
    </message>
    <message>
      <source>{0} has no place for vote shares. Choose one of {1}.</source>
      <translation>{0} 无法存放得票比例。可选：{1}。</translation>
    </message>
    <message>
      <source>{0} holds one layer. Choose one of {1}.</source>
      <translation>{0} 只能存放一个标注层。可选：{1}。</translation>
    </message>
    <message>
      <source>The project has no document “{0}”.</source>
      <translation>项目中没有文档“{0}”。</translation>
    </message>
    <message>
      <source>it says only what the layer “{0}” says, so nothing is added</source>
      <translation>其内容均已在标注层“{0}”中，因此未添加任何内容</translation>
    </message>
    <message>
      <source>added the part “{0}” to the scheme</source>
      <translation>已将成分“{0}”加入标注体系</translation>
    </message>
    <message>
      <source>added the field “{0}” to the scheme</source>
      <translation>已将字段“{0}”加入标注体系</translation>
    </message>
    <message>
      <source>added the flag “{0}” to the scheme</source>
      <translation>已将标志“{0}”加入标注体系</translation>
    </message>
    <message>
      <source>added the category “{0}” to the scheme</source>
      <translation>已将类别“{0}”加入标注体系</translation>
    </message>
    <message>
      <source>added the kind of word “{0}” to the scheme</source>
      <translation>已将词语类型“{0}”加入标注体系</translation>
    </message>
    <message>
      <source>its labels do not fit the scheme: {0}</source>
      <translation>其标签不符合标注体系：{0}</translation>
    </message>
    <message>
      <source>added {0} choices to the scheme's field “{1}”: {2}, …</source>
      <translation>已为标注体系的字段“{1}”添加 {0} 个选项：{2}…</translation>
    </message>
    <message>
      <source>the flag “{0}” has a space in it</source>
      <translation>标志“{0}”含有空格</translation>
    </message>
    <message>
      <source>added the choice “{0}” to the scheme's field “{1}”</source>
      <translation>已为标注体系的字段“{1}”添加选项“{0}”</translation>
    </message>
    <message>
      <source>{0}; this belongs in a project with the scheme “{1}”</source>
      <translation>{0}；此内容应放入标注体系为“{1}”的项目</translation>
    </message>
    <message>
      <source>a project would take “{0}” in this folder for its own; name a new folder</source>
      <translation>项目会把此文件夹中的“{0}”当作自己的内容；请指定新文件夹</translation>
    </message>
    <message>
      <source>there is a project here already</source>
      <translation>这里已有项目</translation>
    </message>
    <message>
      <source>this project has the scheme “{0}” already</source>
      <translation>本项目已使用标注体系“{0}”</translation>
    </message>
    <message>
      <source>the id “{0}” is in use for another text</source>
      <translation>ID“{0}”已用于另一篇文本</translation>
    </message>
    <message>
      <source>A word must have between 1 and {0} characters.</source>
      <translation>词语的长度须为 1 到 {0} 个字符。</translation>
    </message>
    <message>
      <source>The strength of a {0} word is {1}.</source>
      <translation>{0} 类词语的强度为 {1}。</translation>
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
      <source>“{0}” is not a kind of word. Choose one of: {1}.</source>
      <translation>“{0}”不是词语类型。可选：{1}。</translation>
    </message>
    <message>
      <source>“{0}” is not a language. Write its name, or a tag such as en or ja.</source>
      <translation>“{0}”不是语言。请输入语言名称，或 en、ja 之类的代码。</translation>
    </message>
    <message>
      <source>a lexicon is written as text; end the name in .tsv or .txt</source>
      <translation>词典以文本形式保存；名称请以 .tsv 或 .txt 结尾</translation>
    </message>
    <message>
      <source>Polarity cannot be told by “{0}”. Choose from: {1}.</source>
      <translation>无法按“{0}”区分极性。可选：{1}。</translation>
    </message>
    <message>
      <source>Polarity by {0} is a TSV table of the annotators' own words only.</source>
      <translation>按 {0} 区分的极性是 TSV 表格，只含标注员标记的词语。</translation>
    </message>
    <message>
      <source>“{0}” is not understood. Choose from: {1}.</source>
      <translation>无法理解“{0}”。可选：{1}。</translation>
    </message>
    <message>
      <source>This needs opinions with a polarity, and a feature or a category.</source>
      <translation>此功能需要带有极性以及特征或类别的观点。</translation>
    </message>
    <message>
      <source>“{0}…” is longer than the limit of {1} characters</source>
      <translation>“{0}…”超过 {1} 个字符的上限</translation>
    </message>
    <message>
      <source>a word list is text or a workbook; unpack this, or save it as one</source>
      <translation>词表须为文本或工作簿；请解压缩，或另存为这类文件</translation>
    </message>
    <message>
      <source>there are no words in this file</source>
      <translation>此文件中没有词语</translation>
    </message>
    <message>
      <source>the list is longer than the limit of {0} lines</source>
      <translation>词表超过 {0} 行的上限</translation>
    </message>
    <message>
      <source>the language of its words is not clear; choose one (--language)</source>
      <translation>无法确定词语的语言；请选择一种（--language）</translation>
    </message>
    <message>
      <source>This replaces the earlier list of that name.</source>
      <translation>这将替换原有的同名词表。</translation>
    </message>
    <message>
      <source>Read in the encoding {}.</source>
      <translation>已按 {} 编码读取。</translation>
    </message>
    <message>
      <source>Duplicates merged: {}.</source>
      <translation>已合并的重复项：{}。</translation>
    </message>
    <message>
      <source>Left out, since they come from this project's annotations: {}.</source>
      <translation>因来自本项目的标注而略过：{}。</translation>
    </message>
    <message>
      <source>Left out as titles, totals or notes: {}.</source>
      <translation>视为标题、合计或备注而略过：{}。</translation>
    </message>
    <message>
      <source>Left out for having no polarity: {}.</source>
      <translation>因没有极性而略过：{}。</translation>
    </message>
    <message>
      <source>Left out by their label: {}.</source>
      <translation>按标签略过：{}。</translation>
    </message>
    <message>
      <source>Columns not read: {}.</source>
      <translation>未读取的列：{}。</translation>
    </message>
    <message>
      <source>{0}; is this a word list?</source>
      <translation>{0}；这是词表吗？</translation>
    </message>
    <message>
      <source>The project has no imported list “{0}”.</source>
      <translation>项目中没有导入的词表“{0}”。</translation>
    </message>
    <message>
      <source>“{0}” is in none of the project's lexicons.</source>
      <translation>“{0}”不在项目的任何词典中。</translation>
    </message>
    <message>
      <source>“{0}” is not a {1} word.</source>
      <translation>“{0}”不是 {1} 类词语。</translation>
    </message>
    <message>
      <source>“{0}” is a word in {1}. Choose a language.</source>
      <translation>“{0}”在 {1} 中都有。请选择一种语言。</translation>
    </message>
    <message>
      <source>Judged sentences</source>
      <translation>已判断的句子</translation>
    </message>
    <message>
      <source>Work of each layer</source>
      <translation>各标注层的工作量</translation>
    </message>
    <message>
      <source>Labelled documents</source>
      <translation>带标签的文档</translation>
    </message>
    <message>
      <source>Standard deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>Nothing has been annotated yet.</source>
      <translation>尚无任何标注。</translation>
    </message>
    <message>
      <source>given</source>
      <translation>已标注</translation>
    </message>
    <message>
      <source>{field}: mean and spread</source>
      <translation>{field}：平均值与离散程度</translation>
    </message>
    <message>
      <source>A gold standard needs at least two voters, each with a layer of their own.</source>
      <translation>金标准至少需要两位投票者，且各有自己的标注层。</translation>
    </message>
    <message>
      <source>The {0} gold standard needs the layers of at least two people.</source>
      <translation>{0} 金标准至少需要两个人的标注层。</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>合计</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>Tokens per sentence</source>
      <translation>每句词元数</translation>
    </message>
    <message>
      <source>Opinions</source>
      <translation>观点</translation>
    </message>
    <message>
      <source>Size of the corpus</source>
      <translation>语料库规模</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>explicit</source>
      <translation>显式</translation>
    </message>
    <message>
      <source>implicit</source>
      <translation>隐式</translation>
    </message>
    <message>
      <source>Explicit and implicit</source>
      <translation>显式与隐式</translation>
    </message>
    <message>
      <source>Each sentence counts once: by its final decision, or else as the average of the layers that judged it.</source>
      <translation>每句只计一次：以最终裁定结果为准，否则取判断过该句的各标注层的平均值。</translation>
    </message>
    <message>
      <source>For and against</source>
      <translation>褒贬对比</translation>
    </message>
    <message>
      <source>Expressions</source>
      <translation>观点表达</translation>
    </message>
    <message>
      <source>Holders</source>
      <translation>持有者</translation>
    </message>
    <message>
      <source>This fills once some of them have a polarity.</source>
      <translation>标注极性后，这里就会显示内容。</translation>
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
      <source>No dated document has a polarity yet.</source>
      <translation>带日期的文档均尚未标注极性。</translation>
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
      <source>Period</source>
      <translation>时段</translation>
    </message>
    <message>
      <source>Choose something to score, and a gold standard.</source>
      <translation>请选择评测对象和金标准。</translation>
    </message>
    <message>
      <source>“{0}” cannot be scored against itself. Choose another gold standard.</source>
      <translation>“{0}”不能与自身对照评测。请选择其他金标准。</translation>
    </message>
    <message>
      <source>No sentence is judged in both “{0}” and “{1}”.{2}</source>
      <translation>没有句子在“{0}”和“{1}”中都已判断。{2}</translation>
    </message>
    <message>
      <source>Cross-validation needs at least 2 folds.</source>
      <translation>交叉验证至少需要 2 折。</translation>
    </message>
    <message>
      <source>A sample needs at least 1 sentence.</source>
      <translation>样本至少需要 1 个句子。</translation>
    </message>
    <message>
      <source>No sentence is judged in “{0}”.</source>
      <translation>“{0}”中没有已判断的句子。</translation>
    </message>
    <message>
      <source>Cross-validation needs two different documents judged in “{0}”.</source>
      <translation>交叉验证需要“{0}”中有两篇不同的已判断文档。</translation>
    </message>
    <message>
      <source>“{0}” is a machine layer, and may itself have learned the gold.</source>
      <translation>“{0}”是机器标注层，可能已学习过金标准。</translation>
    </message>
    <message>
      <source>Documents: {documents}. Sentences: {sentences}. Judged: {judged}.</source>
      <translation>文档：{documents} 篇。句子：{sentences} 句。已判断：{judged} 句。</translation>
    </message>
    <message>
      <source>Statistics of {name}</source>
      <translation>{name} 的统计</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>规模</translation>
    </message>
    <message>
      <source>Import texts to see their figures here.</source>
      <translation>导入文本后，这里会显示统计结果。</translation>
    </message>
    <message>
      <source>Tokens are words and punctuation marks.</source>
      <translation>词元指词语和标点符号。</translation>
    </message>
    <message>
      <source>The project's scheme has no “{0}”. It has: {1}.</source>
      <translation>项目的标注体系中没有“{0}”。现有：{1}。</translation>
    </message>
    <message>
      <source>The project's scheme has no part “{0}”. It has: {1}.</source>
      <translation>项目的标注体系中没有成分“{0}”。现有：{1}。</translation>
    </message>
    <message>
      <source>The range of {0} is empty: {1} is above {2}.</source>
      <translation>{0} 的范围为空：{1} 大于 {2}。</translation>
    </message>
    <message>
      <source>“{0}” is not a clear date. Write 2024, 2024-03 or 2024-03-15.</source>
      <translation>“{0}”不是明确的日期。请写成 2024、2024-03 或 2024-03-15。</translation>
    </message>
    <message>
      <source>Unknown status “{0}”. Choose from: {1}.</source>
      <translation>未知状态“{0}”。可选：{1}。</translation>
    </message>
    <message>
      <source>auto answers until you agree to the language model on the Analyzers page. If that is hidden, choose View → Show all pages.</source>
      <translation>在您于“分析器”页面同意使用语言模型之前，由 auto 作答。若该页面已隐藏，请选择“视图 → 显示所有页面”。</translation>
    </message>
    <message>
      <source>auto answers in place of the language model. {0}</source>
      <translation>由 auto 代替语言模型作答。{0}</translation>
    </message>
    <message>
      <source>The project has no person's or adjudicated layer “{0}”.</source>
      <translation>项目中没有名为“{0}”的个人标注层或仲裁层。</translation>
    </message>
    <message>
      <source>this model learned from “{0}” on the document “{1}”, which is also assigned to you</source>
      <translation>此模型学习过“{0}”对文档“{1}”的标注，而该文档也分配给了您</translation>
    </message>
    <message>
      <source>The analyzer did not give one answer for each sentence, in order.</source>
      <translation>分析器未按顺序为每个句子各给出一个答案。</translation>
    </message>
    <message>
      <source>The suggestions cannot go into this layer: {0}.</source>
      <translation>建议无法写入此标注层：{0}。</translation>
    </message>
    <message>
      <source>“{0}” is a person's layer. Choose another name.</source>
      <translation>“{0}”是某个人的标注层。请换一个名称。</translation>
    </message>
    <message>
      <source>Only the lead can replace the suggestions in “{0}”. Choose another name for yours.</source>
      <translation>只有负责人才能替换“{0}”中的建议。请为您的建议换一个名称。</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash. Restore it or choose another name.</source>
      <translation>标注层“{0}”在回收站中。请还原它或换一个名称。</translation>
    </message>
    <message>
      <source>The suggestions would replace “{0}”, which they are to learn from.</source>
      <translation>建议会替换作为学习来源的“{0}”。</translation>
    </message>
    <message>
      <source>There is no model to save without judged sentences to learn from.</source>
      <translation>没有已判断的句子可供学习，因此没有可保存的模型。</translation>
    </message>
    <message>
      <source>its folder does not exist</source>
      <translation>所在的文件夹不存在</translation>
    </message>
    <message>
      <source>The analyzer's answer for “{0}” is not valid: {1}.</source>
      <translation>分析器对“{0}”给出的答案无效：{1}。</translation>
    </message>
    <message>
      <source>this file is not a saved model, and would be lost</source>
      <translation>此文件不是已保存的模型，覆盖后将会丢失</translation>
    </message>
    <message>
      <source>The project uses the model “{0}”. Ask your lead for this file, and choose it on the Analyzers page.</source>
      <translation>项目使用模型“{0}”。请向负责人索取此文件，并在“分析器”页面选择它。</translation>
    </message>
    <message>
      <source>The project's analyzer, “{0}”, is not installed.</source>
      <translation>项目的分析器“{0}”尚未安装。</translation>
    </message>
    <message>
      <source>“{0}” is a layer of the kind “{1}”, not a person.</source>
      <translation>“{0}”是“{1}”类型的标注层，不是人员。</translation>
    </message>
    <message>
      <source>“{0}” is no practice round. Give the practice another name.</source>
      <translation>“{0}”不是练习轮次。请为练习换一个名称。</translation>
    </message>
    <message>
      <source>None of these people reads a language of these documents.</source>
      <translation>这些人员都不能阅读这些文档所用的语言。</translation>
    </message>
    <message>
      <source>“{0}” is a practice round. Close it instead, so that whatever its people still save stays practice.</source>
      <translation>“{0}”是练习轮次。请改为结束该轮次，这样参与者之后保存的内容仍算作练习。</translation>
    </message>
    <message>
      <source>“{0}” has no documents in the round “{1}”.</source>
      <translation>“{0}”在轮次“{1}”中没有文档。</translation>
    </message>
    <message>
      <source>Practice needs documents that are in no open round, and that are adjudicated or annotated by you alone.</source>
      <translation>练习所用的文档不能属于未结束的轮次，且须已仲裁或仅由您标注。</translation>
    </message>
    <message>
      <source>The round “{0}” is closed, so its assignments cannot change.</source>
      <translation>轮次“{0}”已结束，无法更改其分配。</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash. Restore it first.</source>
      <translation>标注层“{0}”在回收站中。请先还原。</translation>
    </message>
    <message>
      <source>The project has no documents to assign.</source>
      <translation>项目中没有可分配的文档。</translation>
    </message>
    <message>
      <source>Every document is in a round already. Name the documents to assign them again.</source>
      <translation>所有文档都已在轮次中。如需再次分配，请指定文档。</translation>
    </message>
    <message>
      <source>No documents were given.</source>
      <translation>未指定文档。</translation>
    </message>
    <message>
      <source>None of these documents is in {0}, only in {1}.</source>
      <translation>这些文档都不是 {0}，只有 {1}。</translation>
    </message>
    <message>
      <source>“{0}” has “{1}” in the later round “{2}”. Start a new round.</source>
      <translation>“{0}”在之后的轮次“{2}”中已分到“{1}”。请开始新的轮次。</translation>
    </message>
    <message>
      <source>The round “{0}” is closed already.</source>
      <translation>轮次“{0}”已经结束。</translation>
    </message>
    <message>
      <source>Only a closed round whose frozen answers are lost can be opened again.</source>
      <translation>只有已结束且冻结答案已丢失的轮次才能重新开启。</translation>
    </message>
    <message>
      <source>Sentences of this round that have two versions: {0}. Decide between them first, on the Team page or with `annotator conflicts`.</source>
      <translation>本轮有两个版本的句子：{0}。请先在“团队”页面或用 `annotator conflicts` 选择。</translation>
    </message>
    <message>
      <source>Name at least one person.</source>
      <translation>请至少指定一人。</translation>
    </message>
    <message>
      <source>“{0}” has languages but is not among the people.</source>
      <translation>“{0}”指定了语言，但不在人员名单中。</translation>
    </message>
    <message>
      <source>Each document cannot go to {0} of {1} people.</source>
      <translation>无法将每篇文档分配给 {1} 人中的 {0} 人。</translation>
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
      <source>“{0}” cannot be an annotator: {1}.</source>
      <translation>“{0}”不能作为标注员：{1}。</translation>
    </message>
    <message>
      <source>“{0}” is named twice.</source>
      <translation>“{0}”出现了两次。</translation>
    </message>
    <message>
      <source>The guidelines have the versions 1 to {0}.</source>
      <translation>标注规范的版本为 1 到 {0}。</translation>
    </message>
    <message>
      <source>Only the project's lead can do this.</source>
      <translation>只有项目负责人才能执行此操作。</translation>
    </message>
    <message>
      <source>The example is empty.</source>
      <translation>示例为空。</translation>
    </message>
    <message>
      <source>The guidelines have this example already.</source>
      <translation>标注规范中已有此示例。</translation>
    </message>
    <message>
      <source>There is no question or reply “{0}”.</source>
      <translation>没有提问或回复“{0}”。</translation>
    </message>
    <message>
      <source>Give your name first: `annotator name NAME`.</source>
      <translation>请先设置您的姓名：`annotator name NAME`。</translation>
    </message>
    <message>
      <source>“{0}” has no document “{1}”.</source>
      <translation>“{0}”没有文档“{1}”。</translation>
    </message>
    <message>
      <source>You have no reply “{0}”.</source>
      <translation>您没有回复“{0}”。</translation>
    </message>
    <message>
      <source>Write a message, of at most 10,000 characters.</source>
      <translation>请填写消息，最多 10,000 个字符。</translation>
    </message>
    <message>
      <source>The document “{0}” has no sentence at {1}.</source>
      <translation>文档“{0}”在 {1} 处没有句子。</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>The round “{0}” is open, so all of its work counts.</source>
      <translation>轮次“{0}”尚未结束，因此其标注全部计入。</translation>
    </message>
    <message>
      <source>Word lists</source>
      <translation>词表</translation>
    </message>
    <message>
      <source>New or changed answers</source>
      <translation>新增或更改的答案</translation>
    </message>
    <message>
      <source>The lead's decisions</source>
      <translation>负责人的裁定</translation>
    </message>
    <message>
      <source>New documents</source>
      <translation>新文档</translation>
    </message>
    <message>
      <source>New documents whose id was in use for another text</source>
      <translation>ID 已被其他文本使用的新文档</translation>
    </message>
    <message>
      <source>Corrected details</source>
      <translation>已修正的信息</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>轮次</translation>
    </message>
    <message>
      <source>Pairings</source>
      <translation>配对</translation>
    </message>
    <message>
      <source>Changes to the scheme</source>
      <translation>标注体系的更改</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>提问</translation>
    </message>
    <message>
      <source>Replies</source>
      <translation>回复</translation>
    </message>
    <message>
      <source>Replies dealt with</source>
      <translation>已处理的回复</translation>
    </message>
    <message>
      <source>Change of lead</source>
      <translation>负责人变更</translation>
    </message>
    <message>
      <source>Renamed layers</source>
      <translation>已重命名的标注层</translation>
    </message>
    <message>
      <source>Documents in or out of the trash</source>
      <translation>移入或移出回收站的文档</translation>
    </message>
    <message>
      <source>Layers in or out of the trash</source>
      <translation>移入或移出回收站的标注层</translation>
    </message>
    <message>
      <source>Choice of analyzer</source>
      <translation>所选分析器</translation>
    </message>
    <message>
      <source>Sentences with a suggestion</source>
      <translation>有建议的句子</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>This package was left out: {cause}</source>
      <translation>已略过此任务包：{cause}</translation>
    </message>
    <message>
      <source>Sentences changed in two places: {count}. Both versions are kept; decide on the Team page or with `annotator conflicts`.</source>
      <translation>有 {count} 句在两处被更改。两个版本均已保留；请在“团队”页面或用 `annotator conflicts` 选择。</translation>
    </message>
    <message>
      <source>Sentences that came in after the round “{name}” was closed: {count}. Its figures leave them out. If they were judged blind, choose “Count late work” on the Team page or run `annotator round admit`.</source>
      <translation>有 {count} 句在轮次“{name}”结束后才交回，未计入该轮的统计结果。如果是在未见他人答案时判断的，请在“团队”页面选择“计入迟交标注”，或运行 `annotator round admit`。</translation>
    </message>
    <message>
      <source>Work came for what is in the trash: {names}. It shows once you restore that.</source>
      <translation>收到的标注属于回收站中的内容：{names}。还原后即可显示。</translation>
    </message>
    <message>
      <source>Changes to rounds or other settings of the lead's that were not made in this folder, and were left out: {count}. Is this the folder that you sent the package from?</source>
      <translation>有 {count} 项对轮次或其他负责人设置的更改不是在此文件夹中作出的，已略过。任务包是从此文件夹发出的吗？</translation>
    </message>
    <message>
      <source>No package was given.</source>
      <translation>未指定任务包。</translation>
    </message>
    <message>
      <source>this package is from another project (“{0}”, {1}), not from “{2}” ({3})</source>
      <translation>此任务包来自另一个项目（“{0}”，{1}），而不是“{2}”（{3}）</translation>
    </message>
    <message>
      <source>its annotator: {0}</source>
      <translation>其标注员：{0}</translation>
    </message>
    <message>
      <source>its scheme: {0}</source>
      <translation>其标注体系：{0}</translation>
    </message>
    <message>
      <source>it holds two documents with one id</source>
      <translation>含有两篇 ID 相同的文档</translation>
    </message>
    <message>
      <source>document “{0}”: {1}</source>
      <translation>文档“{0}”：{1}</translation>
    </message>
    <message>
      <source>{0}: a package for “{1}” cannot hold this layer</source>
      <translation>{0}：给“{1}”的任务包不能含有此标注层</translation>
    </message>
    <message>
      <source>{0}: the text is not in the package</source>
      <translation>{0}：文本不在任务包中</translation>
    </message>
    <message>
      <source>document “{0}”, layer “{1}”</source>
      <translation>文档“{0}”，标注层“{1}”</translation>
    </message>
    <message>
      <source>a package cannot hold the frozen answers of a round</source>
      <translation>任务包不能含有轮次的冻结答案</translation>
    </message>
    <message>
      <source>the {0} setting “{1}” is damaged: {2}</source>
      <translation>{0} 设置“{1}”已损坏：{2}</translation>
    </message>
    <message>
      <source>this is a folder, not a package</source>
      <translation>这是文件夹，不是任务包</translation>
    </message>
    <message>
      <source>{0} does not belong in a package</source>
      <translation>{0} 不应出现在任务包中</translation>
    </message>
    <message>
      <source>not a package, or a damaged one: it holds no {0}</source>
      <translation>不是任务包，或已损坏：其中没有 {0}</translation>
    </message>
    <message>
      <source>not a package, or a damaged one: {0}</source>
      <translation>不是任务包，或已损坏：{0}</translation>
    </message>
    <message>
      <source>The project's people: {0}.</source>
      <translation>项目成员：{0}。</translation>
    </message>
    <message>
      <source>Assign documents first.</source>
      <translation>请先分配文档。</translation>
    </message>
    <message>
      <source>this would pass for a project file; end it in {0}</source>
      <translation>这会被误认为项目的文件；名称请以 {0} 结尾</translation>
    </message>
    <message>
      <source>You work here as “{0}”, and can pack only your own work. `annotator name NAME` sets your name.</source>
      <translation>您在这里的身份是“{0}”，只能打包自己的标注。可用 `annotator name NAME` 设置姓名。</translation>
    </message>
    <message>
      <source>“{0}” is not a person's layer.</source>
      <translation>“{0}”不是人员的标注层。</translation>
    </message>
    <message>
      <source>“{0}” has no documents and no annotations. {1}</source>
      <translation>“{0}”没有文档，也没有标注。{1}</translation>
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
      <source>Only the lead, “{0}”, can hand the role over.</source>
      <translation>只有负责人“{0}”才能移交此角色。</translation>
    </message>
    <message>
      <source>“{0}” is not a person here. Its people: {1}.</source>
      <translation>“{0}”不是本项目的人员。现有人员：{1}。</translation>
    </message>
    <message>
      <source>“{0}” has this name already.</source>
      <translation>“{0}”已经是这个名称。</translation>
    </message>
    <message>
      <source>A name cannot hold a comma, which separates the names in an assignment.</source>
      <translation>姓名不能含逗号，因为分配时用逗号分隔姓名。</translation>
    </message>
    <message>
      <source>“{0}” and “{1}” share documents in the round “{2}”, so they are two people.</source>
      <translation>“{0}”和“{1}”在轮次“{2}”中有共同的文档，因此是两个人。</translation>
    </message>
    <message>
      <source>The role can be claimed only in the whole project, not in a copy.</source>
      <translation>只能在完整的项目中担任此角色，不能在副本中担任。</translation>
    </message>
    <message>
      <source>“{0}” is neither a practice round nor one that began its documents blank again.</source>
      <translation>“{0}”既不是练习轮次，也不是从空白重新标注的轮次。</translation>
    </message>
    <message>
      <source>Some answers were given in a round that this folder lacks, so no figure can be trusted. Wait until the folder has been synced, or restore its “changes” folder.</source>
      <translation>部分答案所属的轮次不在此文件夹中，因此统计结果不可信。请等待文件夹同步完成，或还原其中的“changes”文件夹。</translation>
    </message>
    <message>
      <source>Documents of the round “{0}” that are not in this folder: {1}. Wait until it has been synced, or merge everyone's packages.</source>
      <translation>轮次“{0}”中不在此文件夹的文档：{1}。请等待同步完成，或合并所有人的任务包。</translation>
    </message>
    <message>
      <source>The round “{0}” is closed, but the answers that it froze are not in this folder, so there is no figure for it. Only the lead's folder has them. If that is lost, the lead can reopen the round and use today's answers.</source>
      <translation>轮次“{0}”已结束，但冻结的答案不在此文件夹中，因此没有统计结果。这些答案只在负责人的文件夹中。如果已丢失，负责人可重新开启轮次并使用当前的答案。</translation>
    </message>
    <message>
      <source>Its rounds: {0}.</source>
      <translation>现有轮次：{0}。</translation>
    </message>
    <message>
      <source>It has no rounds yet.</source>
      <translation>目前还没有轮次。</translation>
    </message>
    <message>
      <source>The project has no round “{0}”. {1}</source>
      <translation>项目中没有轮次“{0}”。{1}</translation>
    </message>
    <message>
      <source>“{0}” is a practice round. `annotator round results` has its scores.</source>
      <translation>“{0}”是练习轮次。可用 `annotator round results` 查看成绩。</translation>
    </message>
    <message>
      <source>Install Opinion Annotator from the download that your lead sent you. On Windows, double-click it. On a Mac or Linux, unpack it and start Opinion Annotator once.</source>
      <translation>请用负责人发给您的下载文件安装 Opinion Annotator。在 Windows 上，双击该文件。在 Mac 或 Linux 上，将其解压缩并启动一次 Opinion Annotator。</translation>
    </message>
    <message>
      <source>The program is not signed, so your computer warns you the first time. On Windows, choose “More info” and “Run anyway”. On a Mac, close the warning and choose “Open Anyway” in System Settings, under Privacy &amp; Security.</source>
      <translation>本程序未经签名，因此首次运行时电脑会发出警告。在 Windows 上，请选择“更多信息”，再选择“仍要运行”。在 Mac 上，请关闭警告，然后在“系统设置”的“隐私与安全性”中选择“仍要打开”。</translation>
    </message>
    <message>
      <source>Double-click your .opinions file and annotate; every edit is saved at once. At the end, choose “Send my work back” and send the new file to your lead.</source>
      <translation>双击您的 .opinions 文件即可开始标注；每次修改都会立即保存。完成后，请选择“交回我的标注”，并将新文件发给负责人。</translation>
    </message>
    <message>
      <source>How to start</source>
      <translation>入门指南</translation>
    </message>
    <message>
      <source>“{0}” is no column of a word list. Choose from: {1}.</source>
      <translation>“{0}”不是词表的列。可选：{1}。</translation>
    </message>
    <message>
      <source>there is no column “{0}”; it has: {1}</source>
      <translation>没有“{0}”列；现有：{1}</translation>
    </message>
    <message>
      <source>A VADER lexicon has one language. Choose one of: {0}.</source>
      <translation>VADER 词典只能有一种语言。可选：{0}。</translation>
    </message>
    <message>
      <source>a word holds several columns; save it with one separator</source>
      <translation>某个词语含有多列内容；请用同一种分隔符保存</translation>
    </message>
    <message>
      <source>a cue needs a feature in a column “feature”</source>
      <translation>线索词需要在“feature”列中指定特征</translation>
    </message>
    <message>
      <source>the kind of its words is not clear; if they are all of one, name it (--kind)</source>
      <translation>无法确定词语的类型；如果都属于同一类型，请指定（--kind）</translation>
    </message>
    <message>
      <source>“{0}” is not an entry in {1}'s format</source>
      <translation>“{0}”不是 {1} 格式的词条</translation>
    </message>
    <message>
      <source>“{0}” is not a kind of word; give it one, or none to leave its rows out (--label LABEL=KIND)</source>
      <translation>“{0}”不是词语类型；请指定类型，或用 none 略过这些行（--label LABEL=KIND）</translation>
    </message>
    <message>
      <source>say what the codes “{0}” stand for (--label CODE=KIND)</source>
      <translation>请说明代码“{0}”的含义（--label CODE=KIND）</translation>
    </message>
    <message>
      <source>its numbers are never negative; if they rate from bad to good, say which one is neutral (--neutral)</source>
      <translation>其中没有负数；如果数值表示从差到好，请指定哪个是中性（--neutral）</translation>
    </message>
    <message>
      <source>fill in a column of polarities, or name it (--column kind=…)</source>
      <translation>请填写或指定极性所在的列（--column kind=…）</translation>
    </message>
    <message>
      <source>if they are all of one, name it (--kind)</source>
      <translation>如果都属于同一类型，请指定（--kind）</translation>
    </message>
    <message>
      <source>the kind of its words is not clear; {0}</source>
      <translation>无法确定词语的类型；{0}</translation>
    </message>
    <message>
      <source>it is not clear which column holds the words, if any does (--column word=…)</source>
      <translation>无法确定哪一列是词语（--column word=…）</translation>
    </message>
    <message>
      <source>“{0}” is not a number</source>
      <translation>“{0}”不是数字</translation>
    </message>
    <message>
      <source>“{0}” is not a language's name or tag</source>
      <translation>“{0}”不是语言的名称或代码</translation>
    </message>
    <message>
      <source>“{0}” is not a number, nor yes or no</source>
      <translation>“{0}”既不是数字，也不是“是”或“否”</translation>
    </message>
    <message>
      <source>“{0}” is not a value of {1}. {2}</source>
      <translation>“{0}”不是 {1} 的取值。{2}</translation>
    </message>
    <message>
      <source>unknown {0} “{1}”</source>
      <translation>未知的 {0}“{1}”</translation>
    </message>
    <message>
      <source>the {0} {1} is not {2}between {3} and {4}</source>
      <translation>{0} {1} 不是 {3} 到 {4} 之间的{2}值</translation>
    </message>
    <message>
      <source>“{0}” takes a list of choices, not “{1}”</source>
      <translation>“{0}”须为选项列表，而不是“{1}”</translation>
    </message>
    <message>
      <source>a whole number </source>
      <translation>整数</translation>
    </message>
    <message>
      <source>the scheme “{0}” has no opinion slots</source>
      <translation>标注体系“{0}”没有观点槽位</translation>
    </message>
    <message>
      <source>the scheme “{0}” has no holders</source>
      <translation>标注体系“{0}”没有持有者</translation>
    </message>
    <message>
      <source>unknown kind of word “{0}”</source>
      <translation>未知的词语类型“{0}”</translation>
    </message>
    <message>
      <source>unknown origin “{0}”</source>
      <translation>未知的来源“{0}”</translation>
    </message>
    <message>
      <source>the scheme “{0}” has no {1} field “{2}”</source>
      <translation>标注体系“{0}”没有 {1} 字段“{2}”</translation>
    </message>
    <message>
      <source>the layer “{0}” has labels on the document, but is not among its layers</source>
      <translation>标注层“{0}”对该文档有标签，却不在其标注层之中</translation>
    </message>
    <message>
      <source>layer “{0}”: {1}</source>
      <translation>标注层“{0}”：{1}</translation>
    </message>
    <message>
      <source>a whole document takes only fields</source>
      <translation>整篇文档只能标注字段</translation>
    </message>
    <message>
      <source>the span of “{0}” is not that of its pieces</source>
      <translation>“{0}”的片段与其各段不符</translation>
    </message>
    <message>
      <source>the field “{0}”: {1}</source>
      <translation>字段“{0}”：{1}</translation>
    </message>
    <message>
      <source>the part “{0}” belongs to an opinion, not a sentence</source>
      <translation>成分“{0}”属于观点，而不属于句子</translation>
    </message>
    <message>
      <source>the {0} “{1}” is there twice</source>
      <translation>{0}“{1}”出现了两次</translation>
    </message>
    <message>
      <source>the key “{0}” sets {1} to “{2}”, which no opinion can have</source>
      <translation>快捷键“{0}”将 {1} 设为“{2}”，但观点不能取此值</translation>
    </message>
    <message>
      <source>a field with this id is {0}; give another kind another id</source>
      <translation>使用此 ID 的字段须为 {0}；其他类型请使用其他 ID</translation>
    </message>
    <message>
      <source>only a field of the type “choice” or “several” has choices</source>
      <translation>只有“choice”或“several”类型的字段才有选项</translation>
    </message>
    <message>
      <source>the id of a flag holds no space</source>
      <translation>标志的 ID 不能含空格</translation>
    </message>
    <message>
      <source>a scale runs from a lower number to a higher one, with 0 to 6 decimal places</source>
      <translation>量表须从小到大，小数位数为 0 到 6</translation>
    </message>
    <message>
      <source>its default “{0}” is not one of its values</source>
      <translation>默认值“{0}”不在其取值之中</translation>
    </message>
    <message>
      <source>it requires “{0}”, which is no yes-or-no field on the {1}</source>
      <translation>它依赖“{0}”，但后者不是 {1} 的是非字段</translation>
    </message>
    <message>
      <source>a scale of whole numbers</source>
      <translation>整数量表</translation>
    </message>
    <message>
      <source>of the type “{0}”</source>
      <translation>“{0}”类型</translation>
    </message>
    <message>
      <source>the {0} is empty</source>
      <translation>{0} 为空</translation>
    </message>
    <message>
      <source>the {0} is longer than the limit of {1} characters</source>
      <translation>{0} 超过 {1} 个字符的上限</translation>
    </message>
    <message>
      <source>the {0} {1} holds a control character</source>
      <translation>{0} {1} 含有控制字符</translation>
    </message>
    <message>
      <source>the name “{0}” is kept for the gold standard</source>
      <translation>名称“{0}”保留给金标准使用</translation>
    </message>
    <message>
      <source>Its layers are {0}.</source>
      <translation>现有标注层：{0}。</translation>
    </message>
    <message>
      <source>It has no layers yet.</source>
      <translation>目前还没有标注层。</translation>
    </message>
    <message>
      <source>the sentence {0} overlaps or precedes the one before it</source>
      <translation>句子 {0} 与上一句重叠或位于其前</translation>
    </message>
    <message>
      <source>the span {0} lies outside the text, which has {1} characters</source>
      <translation>片段 {0} 超出文本范围（共 {1} 个字符）</translation>
    </message>
    <message>
      <source>the span {0} is empty or reversed</source>
      <translation>片段 {0} 为空或首尾颠倒</translation>
    </message>
    <message>
      <source>The project has no layer “{0}”. {1}</source>
      <translation>项目中没有标注层“{0}”。{1}</translation>
    </message>
    <message>
      <source>This cannot be done: {0}.</source>
      <translation>无法执行：{0}。</translation>
    </message>
    <message>
      <source>This name cannot be used: {0}.</source>
      <translation>无法使用此名称：{0}。</translation>
    </message>
    <message>
      <source>Inter-annotator agreement</source>
      <translation>标注员间一致性</translation>
    </message>
    <message>
      <source>Work in a closed round counts as it was when the round was closed. It is measured by this release's rules, so an earlier release may have given other figures.</source>
      <translation>已结束轮次的标注以结束时的状态为准。计算采用本版本的规则，因此旧版本的结果可能不同。</translation>
    </message>
    <message>
      <source>These are not the frozen figures: synonyms and pairings from after the closing apply.</source>
      <translation>这不是冻结的结果：已采用轮次结束后新增的同义词和配对。</translation>
    </message>
    <message>
      <source>Where a round was repeated, only the new answers count. Choose the earlier round to see its figures.</source>
      <translation>轮次重复时只计入新的答案。选择较早的轮次可查看其结果。</translation>
    </message>
    <message>
      <source>Other annotators' answers stay hidden from you until the round is closed. The lead sees them after finishing the document.</source>
      <translation>轮次结束前，您看不到其他标注员的答案。负责人完成该文档后即可看到。</translation>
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
      <source>Each pair is compared on the sentences that both judged.</source>
      <translation>每两人之间按双方都判断过的句子比较。</translation>
    </message>
    <message>
      <source>Each person with all the others</source>
      <translation>每个人与其他所有人</translation>
    </message>
    <message>
      <source>Someone whose row is lower than the rest reads the guidelines differently.</source>
      <translation>某人的数值若低于其他人，说明其对标注规范的理解不同。</translation>
    </message>
    <message>
      <source>Each person with themselves</source>
      <translation>每个人与自己</translation>
    </message>
    <message>
      <source>On texts that they judged twice: in a repeated round, or under two ids. People rarely agree with others more than with themselves.</source>
      <translation>依据判断过两次的文本：来自重复轮次，或有两个 ID。与他人的一致性很少高于与自己的一致性。</translation>
    </message>
    <message>
      <source>Breakdowns</source>
      <translation>分组统计</translation>
    </message>
    <message>
      <source>The {shown} of {count} pairs that share the most sentences.</source>
      <translation>{count} 个组合中共同句子最多的 {shown} 个。</translation>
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
      <source>Brackets hold 95% intervals.</source>
      <translation>括号内为 95% 置信区间。</translation>
    </message>
    <message>
      <source>(others)</source>
      <translation>（其他）</translation>
    </message>
    <message>
      <source>We measured agreement between {people} annotators on the {sentences} sentences, from {documents} documents, that at least two of them had judged without automatic suggestions.</source>
      <translation>我们测量了 {people} 位标注员之间的一致性，所用的 {sentences} 个句子来自 {documents} 篇文档，均由至少两人在没有自动建议的情况下判断。</translation>
    </message>
    <message>
      <source>reliable</source>
      <translation>可靠</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Value [95% interval]</source>
      <translation>数值 [95% 置信区间]</translation>
    </message>
    <message>
      <source>What it says</source>
      <translation>解读</translation>
    </message>
    <message>
      <source>Figures to cite</source>
      <translation>可引用的指标</translation>
    </message>
    <message>
      <source>We measured agreement between {people} annotators on the {documents} documents that at least two of them had labelled without automatic suggestions.</source>
      <translation>我们测量了 {people} 位标注员之间的一致性，所用的 {documents} 篇文档均由至少两人在没有自动建议的情况下标注。</translation>
    </message>
    <message>
      <source>{share} of what one person marked, another marked in just the same way.</source>
      <translation>一人标记的内容中，有 {share} 与另一人的标记完全相同。</translation>
    </message>
    <message>
      <source>{share} of one person's opinions match another's in all of: {parts}.</source>
      <translation>一人标出的观点中，有 {share} 与另一人在以下各项上都相同：{parts}。</translation>
    </message>
    <message>
      <source>{share} of the answers are the same, but chance would give many: one is very common.</source>
      <translation>{share} 的答案相同，但由于某个答案很常见，许多相同可能出于偶然。</translation>
    </message>
    <message>
      <source>too low to rely on</source>
      <translation>过低，不可靠</translation>
    </message>
    <message>
      <source>it takes more documents to tell</source>
      <translation>需要更多文档才能判断</translation>
    </message>
    <message>
      <source>good enough for tentative conclusions</source>
      <translation>足以得出初步结论</translation>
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
      <source>Agreement on {sentences} sentences in {documents} documents, with 95% intervals.</source>
      <translation>{documents} 篇文档中 {sentences} 个句子的一致性，附 95% 置信区间。</translation>
    </message>
    <message>
      <source>Spans, and opinions as tuples of their parts and labels, were compared by F1, pooled over all pairs of annotators; only the same boundaries counted as a match.</source>
      <translation>片段以及观点（视为其成分和标签组成的元组）以 F1 比较，并汇总所有标注员的两两组合；只有边界相同才算匹配。</translation>
    </message>
    <message>
      <source>Holders of the same name matched, whichever mention had been marked.</source>
      <translation>同名的持有者视为一致，不论标注的是哪一处提及。</translation>
    </message>
    <message>
      <source>Labels were compared by Krippendorff's alpha.</source>
      <translation>标签以 Krippendorff's alpha 比较。</translation>
    </message>
    <message>
      <source>The labels of opinions were compared where annotators had found the same feature, also in other words or with overlapping boundaries (Schulz et al., 2010).</source>
      <translation>观点的标签在标注员找到同一特征时比较，包括措辞不同或边界重叠的情况（Schulz et al., 2010）。</translation>
    </message>
    <message>
      <source>Everyone always gave the same answer.</source>
      <translation>所有人始终给出同一个答案。</translation>
    </message>
    <message>
      <source>No two answers could be compared. See “Left out” under Terms.</source>
      <translation>没有可比较的两个答案。请参阅“术语”中的“未计入”。</translation>
    </message>
    <message>
      <source>On the opinions that several people found: {verdict}.</source>
      <translation>就多人都标出的观点而言：{verdict}。</translation>
    </message>
    <message>
      <source>On sentences: {verdict}.</source>
      <translation>就句子而言：{verdict}。</translation>
    </message>
    <message>
      <source>On whole documents: {verdict}.</source>
      <translation>就整篇文档而言：{verdict}。</translation>
    </message>
    <message>
      <source>Agreement on {documents} documents, with 95% intervals.</source>
      <translation>{documents} 篇文档的一致性，附 95% 置信区间。</translation>
    </message>
    <message>
      <source>The results, with 95% intervals from a jackknife over documents: {figures}.</source>
      <translation>结果如下（95% 置信区间以文档为单位用刀切法得出）：{figures}。</translation>
    </message>
    <message>
      <source>They were computed with Opinion Annotator {release}.</source>
      <translation>以上结果由 Opinion Annotator {release} 计算。</translation>
    </message>
    <message>
      <source>They differ on “{sentence}”</source>
      <translation>在“{sentence}”上有分歧</translation>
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
      <source>Shares of the opinions given with suggestions, or of the sentences in a scheme without opinions. The curve follows each annotator's work in the order in which it was done: it rises if the analyzer learns, and also if the annotator grows less critical.</source>
      <translation>在有建议时给出的观点中所占的比例；标注体系不含观点时按句子计算。曲线按每位标注员的工作顺序绘制：分析器学得更好时会上升，标注员把关变松时也会上升。</translation>
    </message>
    <message>
      <source>Learning curve: answers accepted, by share of the work done</source>
      <translation>学习曲线：答案接受率随工作进度的变化</translation>
    </message>
    <message>
      <source>Acceptance</source>
      <translation>建议接受情况</translation>
    </message>
    <message>
      <source>{label} differs</source>
      <translation>{label}不同</translation>
    </message>
    <message>
      <source>Layers: {layers}. Sentences compared: {sentences}. Documents: {documents}.</source>
      <translation>标注层：{layers}。比较的句子：{sentences} 句。文档：{documents} 篇。</translation>
    </message>
    <message>
      <source>1 is perfect agreement. For alpha, 0 is what chance would give. Brackets hold 95% intervals. The n differ because each figure counts its own items: F1 the different spans or opinions of each pair of people, added up, and alpha the sentences, documents or paired opinions to which at least two people gave that label.</source>
      <translation>1 表示完全一致。对 alpha 而言，0 是随机标注的水平。括号内为 95% 置信区间。各 n 不同，因为每个指标的计数单位不同：F1 计每两人之间不同的片段或观点并求和，alpha 计至少有两人给出该标签的句子、文档或配对观点。</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>概要</translation>
    </message>
    <message>
      <source>Exact F1</source>
      <translation>严格 F1</translation>
    </message>
    <message>
      <source>Token kappa (credits overlap)</source>
      <translation>词元 kappa（计入重叠）</translation>
    </message>
    <message>
      <source>Unitizing alpha (credits overlap)</source>
      <translation>单元划分 alpha（计入重叠）</translation>
    </message>
    <message>
      <source>Triplet, quad</source>
      <translation>三元组、四元组</translation>
    </message>
    <message>
      <source>Has an opinion</source>
      <translation>含观点</translation>
    </message>
    <message>
      <source>Paired opinions</source>
      <translation>配对的观点</translation>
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
      <translation>相关系数</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95% 置信区间</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>未计入</translation>
    </message>
    <message>
      <source>One annotator's or analyzer's work.</source>
      <translation>一位标注员或一个分析器的标注。</translation>
    </message>
    <message>
      <source>Of what one person marked, the share that another marked with the same boundaries. A typed name counts by its letters. It takes no account of chance.</source>
      <translation>一人标记的内容中，另一人以相同边界标记的比例。输入的名称按字面比较。不考虑偶然一致。</translation>
    </message>
    <message>
      <source>Agreement beyond chance on whether each word or punctuation mark is marked. Its n counts those.</source>
      <translation>就每个词或标点是否被标记而言，排除偶然因素后的一致性。n 为词和标点的数量。</translation>
    </message>
    <message>
      <source>Krippendorff's agreement beyond chance on stretches of text: the further apart the boundaries, the lower. Its n counts both people's stretches. Very long stretches can raise it, so read it beside the exact F1.</source>
      <translation>Krippendorff 针对文本片段、排除偶然因素后的一致性：边界相差越远，数值越低。n 为两人的片段总数。很长的片段会抬高数值，因此请结合严格 F1 解读。</translation>
    </message>
    <message>
      <source>An opinion's feature, expression and polarity; in a quad, also its category. ∅ is a part that is absent, such as the feature in “Never again!”.</source>
      <translation>观点的特征、观点表达和极性；四元组还包括类别。∅ 表示未出现的成分，如“再也不来了！”中的特征。</translation>
    </message>
    <message>
      <source>Whether someone found any opinion in a sentence.</source>
      <translation>标注员是否在句中找到任何观点。</translation>
    </message>
    <message>
      <source>Different people's opinions on the same feature, also in other words or with overlapping boundaries. Only these have labels to compare.</source>
      <translation>不同人针对同一特征标出的观点，包括措辞不同或边界重叠的情况。只有这些观点的标签可以比较。</translation>
    </message>
    <message>
      <source>Agreement beyond chance among any number of people. From 0.80 it is usually called reliable, and from 0.67 good for tentative conclusions. On a scale, near misses earn credit: by rank in ordinal alpha, by distance in interval alpha.</source>
      <translation>任意人数之间排除偶然因素后的一致性。通常 0.80 以上视为可靠，0.67 以上可得出初步结论。在量表上，相近的答案可得部分分数：定序 alpha 按等级，定距 alpha 按距离。</translation>
    </message>
    <message>
      <source>Agreement beyond chance between two people. On a scale it has linear weights.</source>
      <translation>两人之间排除偶然因素后的一致性。在量表上采用线性权重。</translation>
    </message>
    <message>
      <source>Like Cohen's, for any number of people. No weights.</source>
      <translation>与 Cohen's kappa 类似，适用于任意人数。不加权。</translation>
    </message>
    <message>
      <source>Like kappa, but it stays high for a rare yes, since a shared no counts in full.</source>
      <translation>与 kappa 类似，但共同的“否”会全额计入，因此“是”很少见时数值仍然较高。</translation>
    </message>
    <message>
      <source>Pearson's r: whether two people's ratings rise together, even if one rates higher.</source>
      <translation>Pearson's r：两人的评分是否同升同降，即使其中一人评分偏高。</translation>
    </message>
    <message>
      <source>Where the figure would probably lie if these people judged very many such documents. It comes from leaving out one document at a time.</source>
      <translation>假如这些人判断大量同类文档，该指标可能落入的范围。由每次去掉一篇文档计算得出。</translation>
    </message>
    <message>
      <source>Items that fewer than two people gave the label to, and repeated opinions that only this label could pair.</source>
      <translation>给出该标签的人数不足两人的条目，以及只能靠该标签配对的重复观点。</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>More shared documents for a width of {width}</source>
      <translation>宽度达到 {width} 还需的共同文档数</translation>
    </message>
    <message>
      <source>An estimate for documents like these: half the width takes four times as many.</source>
      <translation>针对同类文档的估计：宽度减半需要四倍的文档。</translation>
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
      <source>Computed by Opinion Annotator {release}.</source>
      <translation>由 Opinion Annotator {release} 计算。</translation>
    </message>
    <message>
      <source>Width now</source>
      <translation>当前宽度</translation>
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
      <source>For a methods section</source>
      <translation>用于论文的方法部分</translation>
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
      <source>Agreement is undefined: no sentence was judged in two of these layers.</source>
      <translation>无法计算一致性：没有句子在其中两个标注层中都判断过。</translation>
    </message>
    <message>
      <source>Suggestions pull annotators towards the same answers. Unless it says otherwise, every figure here comes from judgements that were made without them.</source>
      <translation>建议会使标注员的答案趋同。除非另有说明，这里的所有结果均来自无建议时所作的判断。</translation>
    </message>
    <message>
      <source>What was marked in the text</source>
      <translation>文本中标记的内容</translation>
    </message>
    <message>
      <source>Whole opinions</source>
      <translation>完整观点</translation>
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
      <source>Kappa and alpha fall sharply when a choice is rare, and AC1 then stays high because leaving it off counts as agreement. Read them together.</source>
      <translation>某个选项很少见时，kappa 和 alpha 会大幅下降，而 AC1 因为都不选也算一致而保持较高。请结合起来解读。</translation>
    </message>
    <message>
      <source>“Same answer” is the plain share of agreement; the others discount chance. Several choices count as the same only if all of them are.</source>
      <translation>“答案相同”是简单的一致比例，其他指标则排除了偶然因素。多选时须全部相同才算相同。</translation>
    </message>
    <message>
      <source>{label}: confusion matrix</source>
      <translation>{label}：混淆矩阵</translation>
    </message>
    <message>
      <source>{label}: who chose each</source>
      <translation>{label}：各选项的选择者</translation>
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
      <source>As in Schulz et al. (2010), two annotators' answers in a sentence are paired into slots. Exact: the same name. Same content: another wording, or overlapping boundaries. Different: both have something left over. Only one: the rest. Counts are summed over all pairs of annotators. A feature has a slot for each opinion on it, so these figures differ from the summary's, which count each span once.</source>
      <translation>依照 Schulz et al. (2010)，两位标注员在同一句中的答案配对成槽位。完全相同：名称相同。内容相同：措辞不同或边界重叠。不同：双方都有未配对的内容。仅一方：其余情况。数量为所有两两组合之和。特征的每个观点各占一个槽位，而概要中每个片段只计一次，因此两处数值不同。</translation>
    </message>
    <message>
      <source>Shares</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>Left out, because there were not two answers to compare: {count}.</source>
      <translation>因没有两个答案可比较而未计入：{count}。</translation>
    </message>
    <message>
      <source>Share without “only one”</source>
      <translation>占比（不含“仅一方”）</translation>
    </message>
    <message>
      <source>F1 of slots, with the same name</source>
      <translation>槽位 F1（名称相同）</translation>
    </message>
    <message>
      <source>F1 of slots, also with same content or overlap</source>
      <translation>槽位 F1（含内容相同或重叠）</translation>
    </message>
    <message>
      <source>{label} by language</source>
      <translation>{label}（按语言）</translation>
    </message>
    <message>
      <source>What all agree on</source>
      <translation>所有人一致</translation>
    </message>
    <message>
      <source>What most agree on</source>
      <translation>多数人一致</translation>
    </message>
    <message>
      <source>Same answer</source>
      <translation>答案相同</translation>
    </message>
    <message>
      <source>Interval alpha</source>
      <translation>定距 alpha</translation>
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
      <source>{label}: exact F1</source>
      <translation>{label}：严格 F1</translation>
    </message>
    <message>
      <source>{label}: token kappa (credits overlap)</source>
      <translation>{label}：词元 kappa（计入重叠）</translation>
    </message>
    <message>
      <source>{label}: unitizing alpha (credits overlap)</source>
      <translation>{label}：单元划分 alpha（计入重叠）</translation>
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
      <translation>{label}：定序 alpha</translation>
    </message>
    <message>
      <source>{label}: interval alpha</source>
      <translation>{label}：定距 alpha</translation>
    </message>
    <message>
      <source>{label}: correlation</source>
      <translation>{label}：相关系数</translation>
    </message>
    <message>
      <source>{steps} apart</source>
      <translation>相差 {steps} 级</translation>
    </message>
    <message>
      <source>{label} (document)</source>
      <translation>{label}（文档）</translation>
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
      <translation>三元组</translation>
    </message>
    <message>
      <source>Quad</source>
      <translation>四元组</translation>
    </message>
    <message>
      <source>Whole opinion</source>
      <translation>完整观点</translation>
    </message>
    <message>
      <source>The bigger lexicon joins the built-in, imported and edited words with all marked ones. The smaller takes a marked opinion word only if enough annotators agree on it.</source>
      <translation>大词典包含内置、导入和编辑过的词语以及所有标记的词语。小词典只收录足够多标注员一致标记的观点词。</translation>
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
      <source>the file name must end in {0}</source>
      <translation>文件名须以 {0} 结尾</translation>
    </message>
    <message>
      <source>{label}, also in other words or overlapping</source>
      <translation>{label}（含措辞不同或重叠）</translation>
    </message>
    <message>
      <source>{label}, with credit for near ratings</source>
      <translation>{label}（相近评分得部分分数）</translation>
    </message>
    <message>
      <source>All holders of a sentence, also overlapping</source>
      <translation>句中所有持有者（含重叠）</translation>
    </message>
    <message>
      <source>Sentiment graph, with credit for overlap</source>
      <translation>情感图（重叠得部分分数）</translation>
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
      <source>Side by side</source>
      <translation>并排对照</translation>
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
      <source>Sentences with errors</source>
      <translation>有错误的句子</translation>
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
      <source>The systems answered different sentences, so trust only the differences.</source>
      <translation>各系统作答的句子不同，因此只有差值可信。</translation>
    </message>
    <message>
      <source>Difference in F</source>
      <translation>F 值之差</translation>
    </message>
    <message>
      <source>“{first}” minus “{second}”, against “{gold}”</source>
      <translation>“{first}”减“{second}”，对照“{gold}”</translation>
    </message>
    <message>
      <source>“{name}” is one of the votes in the gold, which raises its scores.</source>
      <translation>“{name}”参与了金标准的投票，因此得分会偏高。</translation>
    </message>
    <message>
      <source>Sentences that people judged and “{gold}” has not decided yet: {count}. It may hold only the easy ones, which raises every score.</source>
      <translation>已有人判断但“{gold}”尚未裁定的句子：{count}。其中可能只含容易的句子，使所有得分偏高。</translation>
    </message>
    <message>
      <source>Gold sentences judged with suggestions on screen: {count}. These favour an analyzer.</source>
      <translation>金标准中有 {count} 句是在显示建议时判断的，这对分析器有利。</translation>
    </message>
    <message>
      <source>Precision is the share of the answers that are right, and recall the share of the gold that was found. F balances the two; its brackets hold a 95% interval.</source>
      <translation>精确率是答案中正确的比例，召回率是金标准中被找出的比例。F 值兼顾两者；括号内为 95% 置信区间。</translation>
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
      <source>Labels missing from the gold for lack of agreement: {count}.</source>
      <translation>因未达成一致而未纳入金标准的标签：{count}。</translation>
    </message>
    <message>
      <source>“{scored}” against “{gold}”</source>
      <translation>“{scored}”对照“{gold}”</translation>
    </message>
    <message>
      <source>always “{answer}”</source>
      <translation>总是“{answer}”</translation>
    </message>
    <message>
      <source>F of each system against each standard</source>
      <translation>各系统对照各标准的 F 值</translation>
    </message>
    <message>
      <source>Differences are on the sentences that both answered. p is the larger of two paired tests by document: a t-test, and {shuffles} swaps of the two systems' answers. It is not corrected for the number of tests.</source>
      <translation>差值依据双方都作答的句子。p 取两种按文档配对的检验中的较大值：t 检验，以及将两个系统的答案互换 {shuffles} 次。未作多重比较校正。</translation>
    </message>
    <message>
      <source>An absent feature (∅) counts only beside an expression or a category.</source>
      <translation>未出现的特征（∅）只有伴随观点表达或类别时才计入。</translation>
    </message>
    <message>
      <source>Where every voter judged a sentence, its labels without the votes count as absent.</source>
      <translation>所有投票者都判断过的句子中，票数不足的标签视为不存在。</translation>
    </message>
    <message>
      <source>“{name}” is better.</source>
      <translation>“{name}”更好。</translation>
    </message>
    <message>
      <source>It could be chance.</source>
      <translation>可能出于偶然。</translation>
    </message>
    <message>
      <source>Cross-validated over documents in {folds} folds, learning from {layers}.</source>
      <translation>按文档进行 {folds} 折交叉验证，学习来源：{layers}。</translation>
    </message>
    <message>
      <source>Document “{0}”: {1}.</source>
      <translation>文档“{0}”：{1}。</translation>
    </message>
    <message>
      <source>The layer “{0}” is of the kind “{1}” here, not “{2}”.</source>
      <translation>标注层“{0}”在这里的类型是“{1}”，而不是“{2}”。</translation>
    </message>
    <message>
      <source>the project is no longer here; was it moved or renamed?</source>
      <translation>项目已不在这里；是否被移动或重命名？</translation>
    </message>
    <message>
      <source>this is a device or a pipe, not a file; choose another</source>
      <translation>这是设备或管道，不是文件；请另选一个</translation>
    </message>
    <message>
      <source>this file was imported, and is not written over; choose another</source>
      <translation>此文件是导入来源，不会被覆盖；请另选一个</translation>
    </message>
    <message>
      <source>this place is part of a project; choose another</source>
      <translation>此位置属于某个项目；请另选一个</translation>
    </message>
    <message>
      <source>not a project: there is no {0} in it</source>
      <translation>不是项目：其中没有 {0}</translation>
    </message>
    <message>
      <source>The scheme cannot be used: {0}.</source>
      <translation>无法使用此标注体系：{0}。</translation>
    </message>
    <message>
      <source>{0}
If it is still being synced, wait. Otherwise repair this file, or move it out of the project to go on without it.</source>
      <translation>{0}
如果仍在同步，请稍候。否则请修复此文件，或将其移出项目后继续。</translation>
    </message>
    <message>
      <source>The layer “{0}” is in the trash, so nothing more can be saved in it. The project's lead can restore it.</source>
      <translation>标注层“{0}”在回收站中，无法再保存内容。项目负责人可以还原它。</translation>
    </message>
    <message>
      <source>This cannot be saved: {0}.</source>
      <translation>无法保存：{0}。</translation>
    </message>
    <message>
      <source>Only the lead can do this, and this project names none. If it is yours, say so under “Annotate as” or with `annotator people lead`.</source>
      <translation>只有负责人才能执行此操作，而本项目未指定负责人。如果是您的项目，请在“切换标注身份”中或用 `annotator people lead` 说明。</translation>
    </message>
    <message>
      <source>Only the project's lead, “{0}”, can do this. If that is you, choose the name under “Annotate as” or with `annotator people be`.</source>
      <translation>只有项目负责人“{0}”才能执行此操作。如果是您本人，请在“切换标注身份”中或用 `annotator people be` 选择该姓名。</translation>
    </message>
    <message>
      <source>The {0} setting “{1}” (version {2}) is damaged: {3}</source>
      <translation>{0} 设置“{1}”（版本 {2}）已损坏：{3}</translation>
    </message>
    <message>
      <source>a value in &lt;{0}&gt; cannot be read: {1}</source>
      <translation>无法读取 &lt;{0}&gt; 中的某个值：{1}</translation>
    </message>
    <message>
      <source>it has format version {0}; update Opinion Annotator to open it</source>
      <translation>其格式版本为 {0}；请更新 Opinion Annotator 后再打开</translation>
    </message>
    <message>
      <source>expected &lt;{0}&gt;, found &lt;{1}&gt;</source>
      <translation>应为 &lt;{0}&gt;，实为 &lt;{1}&gt;</translation>
    </message>
    <message>
      <source>not well-formed XML: {0}</source>
      <translation>XML 格式有误：{0}</translation>
    </message>
    <message>
      <source>Unknown scheme “{0}”. Choose {1} or a scheme's XML file.</source>
      <translation>未知的标注体系“{0}”。请选择 {1} 或标注体系的 XML 文件。</translation>
    </message>
    <message>
      <source>the scheme asks for nothing; give it a &lt;part&gt; or a &lt;field&gt;</source>
      <translation>标注体系没有任何标注内容；请添加 &lt;part&gt; 或 &lt;field&gt;</translation>
    </message>
    <message>
      <source>the scheme cannot be read: {0}</source>
      <translation>无法读取标注体系：{0}</translation>
    </message>
    <message>
      <source>Valence and arousal</source>
      <translation>效价与唤醒度</translation>
    </message>
    <message>
      <source>What the opinion is about: the aspect, or target.</source>
      <translation>观点所针对的内容，即方面或评价对象。</translation>
    </message>
    <message>
      <source>The words that carry the opinion.</source>
      <translation>表达观点的词语。</translation>
    </message>
    <message>
      <source>The kind of thing that is judged, whatever the text calls it.</source>
      <translation>被评价事物的种类，与文中的叫法无关。</translation>
    </message>
    <message>
      <source>From very negative (1) through neutral (5) to very positive (9).</source>
      <translation>从非常负面（1）经中性（5）到非常正面（9）。</translation>
    </message>
    <message>
      <source>From very calm (1) to very excited (9), whichever way it leans.</source>
      <translation>从非常平静（1）到非常激动（9），不论褒贬。</translation>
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
      <translation># 观点标注规范

请结合上下文阅读每个句子，句中的每个观点各占一个槽位。只陈述事实的句子没有观点。

## 特征 {if feature}

请标记能表示评价对象的最短词语，不含冠词、指示词或观点词：应标*鱼汤*，而不是*鲜美的鱼汤*。同时评价两样事物时，各占一个槽位。如果句中没有提到评价对象（“不会再去了”），该观点就没有特征。

## 观点表达 {if expression}

请标记表达观点的词语，连同起否定或加强作用的词：*不新鲜*、*实在太咸*。两处表达评价同一事物时，各占一个槽位。如果观点仅由事实体现（“我们等了一个小时才结账”），就没有观点表达。

## 类别 {if category}

请按评价的内容选择，而不是按提到的事物：“这酒太贵了”谈的是价格。没有提到任何事物的观点也有类别。

## 效价 {if valence}

请判断作者有多满意。“难以下咽”接近 1，“还可以”接近 5，“吃过最好吃的”接近 9。

## 唤醒度 {if arousal}

请判断作者有多激动，不论是否满意。“安静舒适”和“有点乏味”较低，“太棒了！！”和“太过分了！”较高。

## 拿不准时

请给出您认为最合适的答案，将句子标为存疑，并在备注中说明原因。
</translation>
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
      <source>Opinionated</source>
      <translation>含观点</translation>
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
      <source>Relevant</source>
      <translation>相关</translation>
    </message>
    <message>
      <source>The sentence is about the document's topic.</source>
      <translation>句子与文档的主题有关。</translation>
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
      <translation># 新闻标注规范

请先阅读主题的标题和描述，再针对每个句子回答以下问题。

## 是否含观点？ {if opinionated}

如果句子表达或转述了某人的评判、愿望、看法或感受，就含有观点。“工会表示，这项计划太草率”含观点，“表决将于周五举行”则不含。

## 是否相关？ {if relevant}

只要句子谈到了主题，无论是否含观点，都算相关。

## 极性是什么？ {if polarity}

只有含观点的句子才有极性。 {if opinionated}

- 对于**相关**的句子，判断其**对主题**的极性。假设主题是新建水坝，那么“停建水坝将是一场灾难”虽然用词负面，极性却是正面。 {if relevant}
- 对于**不相关**的句子，判断观点本身的态度。 {if relevant}
- 观点不偏向任何一方，或褒贬相当时，选择中性。 {if polarity=neutral}

## 观点持有者是谁？ {if holder}

请标出所有持有者。分为三种情况。

| 情况 | 做法 | 示例 |
|---|---|---|
| 本句提及 | 标记名称，连同头衔。 | *交通部长*对这项计划表示欢迎。 |
| 前文提及 | 在全文中标记前文提及之处，或输入其名称。 | 她说早就该这么做了。 |
| 隐含 | 输入一个名称，如“作者”。 | 不能再这样下去了。 |

## 哪些词表达了观点？ {if words}

- *成功*是正面词。 {if words=POS}
- *草率*是负面词。 {if words=NEG}
- *认为*是中性词：提示有观点，但没有极性。 {if words=NEU}
- *表示*是引述词。 {if words=PSV}
- *不*是否定词：反转下一个词的极性。 {if words=NEGATION}

请按词语本身的极性标记，不必考虑整句的极性。

## 拿不准时

请给出您认为最合适的答案，将句子标为存疑，并在备注中说明原因。
</translation>
    </message>
    <message>
      <source>Which way the opinion leans.</source>
      <translation>观点的褒贬倾向。</translation>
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
      <translation># 观点标注规范

请结合上下文阅读每个句子，句中的每个观点各占一个槽位。只陈述事实的句子没有观点。

## 特征 {if feature}

请标记能表示评价对象的最短词语，不含冠词、指示词或观点词：应标*鱼汤*，而不是*鲜美的鱼汤*。同时评价两样事物时，各占一个槽位。如果句中没有提到评价对象（“不会再去了”），该观点就没有特征。

## 观点表达 {if expression}

请标记表达观点的词语，连同起否定或加强作用的词：*不新鲜*、*实在太咸*。两处表达评价同一事物时，各占一个槽位。如果观点仅由事实体现（“我们等了一个小时才结账”），就没有观点表达。

## 类别 {if category}

请按评价的内容选择，而不是按提到的事物：“这酒太贵了”谈的是价格。没有提到任何事物的观点也有类别。

## 极性 {if polarity}

请按作者的本意判断：“不差”是正面，反讽则按实际想表达的极性标注。

中性用于不褒不贬的观点（“米饭一般”），而不是没有观点的句子。 {if polarity=neutral}

## 拿不准时

请给出您认为最合适的答案，将句子标为存疑，并在备注中说明原因。
</translation>
    </message>
    <message>
      <source>Flags</source>
      <translation>标志</translation>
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
      <translation># 产品评论标注规范

请结合上下文阅读每个句子。句中谈到的每个产品特征各占一个槽位。

## 三种不同的答案

| 答案 | 适用情况 | 示例 |
|---|---|---|
| 未判断 | 您还没有作出判断。 | |
| 无产品特征 | 句子既未提及也未暗示任何特征。 | 我是周一下单的。 |
| 有特征但无观点（标志 l） | 提到了特征，但未作评价。 | 盒子里有*背带*和*充电器*。 | {if flags=l}

## 特征 {if feature}

特征可以是产品本身、产品的某个部件或某项属性。请标记能表示该特征的最短词语，不含冠词、指示词或观点词：应标*电池续航*，而不是*糟糕的电池续航*。如果句中没有提到该特征，请用评论所用的语言输入其名称。以前用过的名称如果合适，请沿用。

## 极性 {if polarity}

请按作者的本意判断：“不差”是正面，反讽则按实际想表达的极性标注。如果一个句子对同一特征有褒有贬，请为它建立两个槽位。

## 强度 {if strength}

| 强度 | 含义 | 示例 |
|---|---|---|
| 0 | 无倾向，通常用于中性 | *屏幕*一般。 | {if strength=0}
| 1 | 轻微 | *屏幕*还可以。 | {if strength=1}
| 2 | 明显 | *屏幕*很好。 | {if strength=2}
| 3 | 非常强烈 | *屏幕*太惊艳了！ | {if strength=3}

## 标志示例 {if flags}

- i：什么口袋都塞得进去。（*尺寸*） {if flags=i}
- u：再满意不过了。（*相机*） {if flags=u}
- p：它能用整整一周。（*电池*） {if flags=p}
- s：最好再配一张大容量的*存储卡*。 {if flags=s}
- cc：*变焦*比别的牌子都强。 {if flags=cc}
- cs：*握感*不如去年那款。 {if flags=cs}
- d：*盖子*用了两天就掉了。 {if flags=d}
- l：它有一个 *USB 接口*。 {if flags=l}

## 观点词 {if words}

表达观点的词可标可不标，标记的词会收入项目词典。请按词语本身的极性标记。

否定词另行标记：在“不好”中，*不*是否定词，*好*是正面词。 {if words=NEGATION}

## 拿不准时

请给出您认为最合适的答案，将句子标为存疑，并在备注中说明原因。
</translation>
    </message>
    <message>
      <source>Structured sentiment</source>
      <translation>结构化情感</translation>
    </message>
    <message>
      <source>Whose opinion it is, if the text names them.</source>
      <translation>观点属于谁（如果文中提到）。</translation>
    </message>
    <message>
      <source>Intensity</source>
      <translation>强度</translation>
    </message>
    <message>
      <source>How strongly the opinion is put.</source>
      <translation>观点表达得有多强烈。</translation>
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
      <translation>强</translation>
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
      <translation># 观点标注规范

请结合上下文阅读每个句子，句中的每个观点各占一个槽位。只陈述事实的句子没有观点。

## 观点表达 {if expression}

请先标记表达观点的词语，连同起否定或加强作用的词：*不新鲜*、*绝不推荐*。这些词语可以不连续。如果观点由事实体现，请标记陈述该事实的词语。

## 特征 {if feature}

请标记能表示评价对象的最短词语。如果句中没有提到，该观点就没有特征。

## 持有者 {if holder}

请标记表示观点属于谁的词语，代词也算：“*我姐姐*很喜欢游泳池”、“*我*很讨厌它”。如果句中没有提到任何人，就不标持有者，此时即为作者的观点。

## 极性 {if polarity}

请按作者的本意判断：“不差”是正面，反讽则按实际想表达的极性标注。

中性用于不褒不贬的观点（“米饭一般”），而不是没有观点的句子。 {if polarity=neutral}

## 强度 {if strength}

- “还不错”为弱。 {if strength=1}
- “好”为一般。 {if strength=2}
- “简直太棒了”为强。 {if strength=3}

## 拿不准时

请给出您认为最合适的答案，将句子标为存疑，并在备注中说明原因。
</translation>
    </message>
    <message>
      <source>Triplets</source>
      <translation>三元组</translation>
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
      <translation># 观点标注规范

请结合上下文阅读每个句子，句中的每个观点各占一个槽位。只陈述事实的句子没有观点。

## 特征 {if feature}

请标记能表示评价对象的最短词语，不含冠词、指示词或观点词：应标*鱼汤*，而不是*鲜美的鱼汤*。同时评价两样事物时，各占一个槽位。如果句中没有提到评价对象（“不会再去了”），该观点就没有特征。

## 观点表达 {if expression}

请标记表达观点的词语，连同起否定或加强作用的词：*不新鲜*、*实在太咸*。两处表达评价同一事物时，各占一个槽位。如果观点仅由事实体现（“我们等了一个小时才结账”），就没有观点表达。

## 极性 {if polarity}

请按作者的本意判断：“不差”是正面，反讽则按实际想表达的极性标注。

中性用于不褒不贬的观点（“米饭一般”），而不是没有观点的句子。 {if polarity=neutral}

## 拿不准时

请给出您认为最合适的答案，将句子标为存疑，并在备注中说明原因。
</translation>
    </message>
  </context>
</TS>
