"""Which column of a table holds what, by its usual names."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from functools import lru_cache
from itertools import count

from annotator.base.errors import UserError
from annotator.languages.dates import iso_dates
from annotator.languages.folding import fold
from annotator.languages.names import language_tag
from annotator.model.scheme import Scheme

# Without spaces; of two columns, the one named earlier here is taken.
_NAMES = {
    "text": """text texto 正文 文本 body fulltext volltext review reviews rezension resena content
        inhalt contenido 内容 评论 comment comments kommentar comentario bewertung 评价 点评 opinion
        meinung critica valoracion evaluacion erfahrungsbericht cuerpo article artikel articulo
        noticia nachricht 文章 新闻 内文 评语 留言 document dokument documento sentence satz oracion
        frase 句子 message mensaje feedback tweet texte avis commentaire contenu testo
        recensione commento avaliacao tekst recensie yorum metin текст отзыв комментарий 本文
        レビュー 口コミ 리뷰 내용 النص نص rawtext sentencetext tweettext utterance""",
    "id": "id docid documentid textid sentenceid sentid tweetid docno kennung identificador "
    "编号 识别码",
    "language": "language lang sprache idioma lengua 语言 语种 语系 languagecode",
    "product": """product productname producttitle produkt produktname producto nombredelproducto
        产品 商品 产品名称 商品名称 商品名 品名 item itemname artikelname artikel articulo model
        modell modelo 型号 hotel hotelname restaurant restaurante 店名 productid asin variation""",
    "source": "source quelle fuente origen 来源 出处 site website webseite sitio 网站 platform "
    "plattform plataforma 平台 portal publisher newspaper zeitung periodico 媒体",
    "title": """title titel titulo 标题 题目 headline uberschrift ueberschrift schlagzeile titular
        encabezado summary subject betreff asunto 主旨""",
    "author": """author authorname autor autorin autora verfasser 作者 reviewername reviewer
        rezensent username user profilename benutzername benutzer nutzername nutzer usuario
        nombredeusuario 用户名 用户 用户名称 使用者 昵称 用户昵称 评论者 评论人 nickname
        customername customer kunde kundenname cliente byline""",
    "date": """date datum fecha 日期 time 时间 datetime timestamp published publishedat publishdate
        publicationdate datepublished dateposted posted created createdat erstellt erstelltam
        veroffentlicht veroffentlichtam fechadepublicacion 发布时间 发布日期 发表时间 发表日期
        unixreviewtime at""",
    "rating": """rating ratings stars star starrating overallrating overall score sterne note
        gesamtbewertung sternebewertung bewertung punkte estrellas puntuacion calificacion
        valoracion nota evaluacion 评分 星级 分数 打分 总评分 总体评分 星数 评级 评价""",
    "helpful": """helpful helpfulness helpfulvotes helpfulvote numhelpful useful hilfreich nutzlich
        util utilidad votosutiles 有用 有用数 有帮助 点赞数 likes upvotes votes vote
        thumbsupcount thumbsup""",
    "topic": """topicid topicnum topicnumber topicno themenid themaid themennummer themanr iddeltema
        idtema temaid 主题编号 话题编号 主题id topic thema tema 主题 话题 议题""",
    "topic_title": """topictitle topicname thementitel thematitel titulodeltema titulotema 主题标题
        话题标题 主题名称 topic thema tema 主题 话题 议题""",
    "topic_description": """topicdescription topicdesc themenbeschreibung themabeschreibung
        descripciondeltema descripciontema 主题描述 话题描述 主题说明""",
}
_RANKS = {
    role: {fold(name): rank for rank, name in enumerate(names.split())}
    for role, names in _NAMES.items()
}
TEXT_ROLES = tuple(_NAMES)
META_ROLES = tuple(role for role in TEXT_ROLES if role not in ("text", "id", "language"))
LABEL_ROLES = (
    *("annotator", "label", "rater", "feature", "start", "end", "expression", "holder", "note"),
    *("polarity", "category", "strength", "valence", "arousal"),
)
"""The id of any of the scheme's fields is a role too."""
REPEATABLE = ("text", "label", "rater")
TOKENS = ("tokens", "token", "words")
"""The names of a text that is a list."""
TOTALS = ("total", "sum", "summe", "gesamt", "合计", "总计")
RATER = re.compile(
    r"((?:annotator|annotation|ann|anotador|rater|coder|kodierer|judge|worker|标注者?)"
    r"[ _-]?(?:\d{1,3}|(?<=[ _-])[a-z]))"
    r"(?:[ _-](.+))?",
    re.IGNORECASE,
)
"""The name of a column of one person's labels: that person, and perhaps the field."""
_HALF_TEXT = re.compile(
    "(?:positive|negative)(?:review|text|comment)s?|(?:review)?(?:pros|cons)|liked|disliked"
    "|vorteile|nachteile|ventajas|desventajas|优点|缺点"
)
_CLASS = re.compile(
    "(?:labels?|sentiment|polarity|emotion|stance|polaritat|polaridad|polarite|sentimiento"
    "|etiqueta|stimmung|情感|标签|极性|情感倾向)(?:label|class|text|name)?$"
)
_ANNOTATOR = re.compile(
    "(?:annotator|annotatorin|anotador|annotateur|rater|coder|kodierer|labell?er|judge|worker"
    "|标注者|标注员|标注人)(?:id|name)?|layer|annotatedby|labell?edby"
)
_OWNER = re.compile("^(?:verified|customer|user|kunden|用户)")
_REVIEW = re.compile(
    "^(?:reviews?|comment|article|doc|news|bewertungs|rezensions|kommentar|artikel"
    "|评论|评价|点评|文章|新闻)"
    "|(?:del?|dela|der)?(?:resena|comentario|opinion|noticia|bewertung|rezension)$"
)
_SCORE = re.compile(
    r"[★☆⭐*]+|-?\d[\d.,]{0,30}([eE][-+]\d+)?(\s?(/|von|de|(out )?of)\s?\d+)?\s?\w{0,9}"
)
SAMPLE = 200


def column_key(name: str) -> str:
    return re.sub(r"\([^()]*\)|[\W_]", "", fold(name[:100]))


@lru_cache(maxsize=5000)
def roles_named(name: str) -> dict[str, int]:
    """The roles that a column of this name may have, each with its rank."""
    key = column_key(name.removeprefix("Input."))  # As Mechanical Turk writes it.
    bare = _OWNER.sub("", key)
    for form in (key, _REVIEW.sub("", key, count=1), bare, _REVIEW.sub("", bare, count=1)):
        if form == "id" and bare != key:  # The customer's id, not the review's.
            break
        if found := {role: ranks[form] for role, ranks in _RANKS.items() if form in ranks}:
            return found
    return {}


def names_class(name: str) -> bool:
    return _CLASS.search(column_key(name)) is not None


def names_annotator(name: str) -> bool:
    return _ANNOTATOR.fullmatch(column_key(name)) is not None


def names_labels(name: str) -> bool:
    """Whether something of this name is more likely an annotator's than the text's own."""
    parts = "aspect" in column_key(name) or re.fullmatch(r"\w+#\w+", name)
    return bool(names_class(name) or names_annotator(name) or RATER.fullmatch(name) or parts)


def is_tokens(cell: object) -> bool:
    return isinstance(cell, list) and all(isinstance(each, str) for each in cell)


def cell_text(cell: object) -> str:
    if isinstance(cell, list) and is_tokens(cell):
        return " ".join(cell).strip()
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return "" if cell is None else str(cell).strip()


def sample_of(rows: Sequence[Sequence[object]], column: int) -> list[str]:
    return [cell for row in rows[:SAMPLE] if (cell := cell_text(row[column]))]


def base_role(role: str) -> str:
    """`text` for `text 2`."""
    base, _, number = role.rpartition(" ")
    return base if base in REPEATABLE and number.isdecimal() else role


def next_role(role: str, roles: Container[str]) -> str:
    return next(name for n in count(1) if (name := role + f" {n}" * (n > 1)) not in roles)


def chosen_for(role: str, chosen: Mapping[str, str]) -> list[str]:
    return [name for each, name in chosen.items() if name and base_role(each) == role]


def numbered_roles(columns: Mapping[str, str | Sequence[str]]) -> dict[str, str]:
    """With a role of its own for each of several columns."""
    chosen: dict[str, str] = {}
    for role, names in columns.items():
        for name in [names] if isinstance(names, str) else names:
            if role in chosen and role not in REPEATABLE:
                raise UserError(f"Only one column can be “{role}”.")
            chosen[next_role(role, chosen)] = name
    return chosen


def assign_roles(
    names: Sequence[str],
    rows: Sequence[Sequence[object]],
    chosen: Mapping[str, str],
    scheme: Scheme,
) -> dict[str, int]:
    """The columns of the text and its metadata. What the user has `chosen` goes first."""
    known = dict.fromkeys([*TEXT_ROLES, *LABEL_ROLES, *(field.id for field in scheme.fields)])
    if unknown := [role for role in chosen if base_role(role) not in known]:
        raise UserError(f"A column cannot be “{unknown[0]}”. Choose from {', '.join(known)}.")
    roles = {role: _column(name, names) for role, name in chosen.items() if name}
    for role in TEXT_ROLES:
        fitting = [
            (role == "date" and not _holds_dates(cells), roles_named(name)[role], column)
            for column, name in enumerate(names)
            if role in roles_named(name) and column not in roles.values()
            for cells in [sample_of(rows, column)]
            if _fits(role, name, cells)
        ]
        if fitting and role not in chosen:
            roles[role] = min(fitting)[-1]
    for column, name in enumerate(names if "text" not in {*roles, *chosen} else ()):
        if column_key(name) in TOKENS and rows and is_tokens(rows[0][column]):
            return roles | {"text": column}
        if _HALF_TEXT.fullmatch(column_key(name)) and column not in roles.values():
            roles[next_role("text", roles)] = column
    return roles


def _holds_dates(cells: list[str]) -> bool:
    return 2 * sum(map(bool, iso_dates(cells, "day-first"))) > len(cells)


def _column(wanted: str, names: Sequence[str]) -> int:
    keys = [column_key(name) for name in names]
    if wanted in names:
        return names.index(wanted)
    if column_key(wanted) in keys:
        return keys.index(column_key(wanted))
    if wanted in map(str, range(1, len(names) + 1)):
        return int(wanted) - 1
    raise LookupError(wanted)


def _fits(role: str, name: str, cells: list[str]) -> bool:
    """A name such as "Bewertung" is used for the text and for the stars: the cells tell which."""
    if not cells:
        return len(roles_named(name)) == 1 or role in ("text", "topic")
    if role == "text":
        return not mostly(is_score, cells) or roles_named(name)[role] == 0
    if role == "rating":
        return mostly(is_score, cells) or roles_named(name)[role] == 0
    return role != "language" or mostly(language_tag, cells)


def mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def is_score(cell: str) -> bool:
    return _SCORE.fullmatch(cell) is not None
