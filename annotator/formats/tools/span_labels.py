"""What the label of a span in another tool stands for."""

import re
from typing import Literal, NamedTuple

from annotator.formats.label_mapping import Labels, spellings
from annotator.formats.offsets import Site
from annotator.languages.terms import term_key

Role = Literal["feature", "expression", "holder", "word", "sentence", "document"]

_ROLES: dict[str, Role] = spellings(  # type: ignore[assignment]
    feature="aspect aspectterm asp target opiniontarget sentimenttarget term t targ merkmal "
    "aspekt aspecto 方面 属性",
    expression="opinion opinionterm opinionword opinionexpression polarexpression sentiment "
    "sentimentexpression sentimentterm sentimentword subjective op exp 观点词 情感词",
    holder="opinionholder source speaker 持有者",
    sentence="",
    word="",
)
_CUT = re.compile(r"[\s_#:/-]+")
_SIGNS = {"positive": "+", "negative": "−", "neutral": "○"}


class Meaning(NamedTuple):
    role: Role
    leaning: str | None = None
    """The part of the label that names a polarity, as the file spells it."""
    label: str | None = None
    """A feature's category, or a word's kind."""

    @property
    def only_leans(self) -> bool:
        """A label such as "positive" may stand on a feature or on an expression."""
        return self.role == "feature" and self.leaning is not None and self.label == ""


def role_named(name: str) -> Role | None:
    return _ROLES.get(term_key(name))


def meaning_of(label: str, labels: Labels) -> Meaning:
    name, scheme = labels.ours(label), labels.scheme
    leaning = name if labels.graded(name)[0] else None
    if any(name == kind.id for kind in scheme.word_kinds):
        return Meaning("word", leaning, name)
    if not leaning and (kind := labels.known("word-kind", name)):
        return Meaning("word", label=kind)
    if scheme.opinions and (category := labels.known("category", name)):
        return Meaning("feature", label=category)
    name, leaning = ("", leaning) if leaning else parted(name, labels)
    role = role_named(name)
    if role in ("sentence", "holder", "word"):
        return Meaning(role, leaning)
    if not scheme.opinions:
        return Meaning("word", leaning, name if role != "expression" and name else None)
    return Meaning(role, leaning) if role else Meaning("feature", leaning, name)


def parted(name: str, labels: Labels) -> tuple[str, str | None]:
    """What a label such as "price_very negative" is about, and its polarity."""
    cuts = [(name[: cut.start()], name[cut.end() :]) for cut in _CUT.finditer(name, 0, 200)]
    for rest, leaning in (*cuts, *(cut[::-1] for cut in reversed(cuts))):
        if rest and labels.graded(leaning)[0]:
            return rest, leaning
    return name, None


def tell(label: str, meaning: Meaning, labels: Labels, site: Site) -> None:
    """Report a reading that is not obvious."""
    if meaning.label or meaning.role != label.casefold():
        polarity, strength = labels.graded(meaning.leaning or "")
        sign = polarity and _SIGNS[polarity] + str(strength or "")
        detail = ", ".join(filter(None, (meaning.label, sign)))
        message = _reading_message(label, meaning.role)
        site.note(f"{message}: {detail}" if detail else message)


def _reading_message(label: str, role: Role) -> str:
    if role == "feature":
        return f"read “{label}” as a feature"
    if role == "expression":
        return f"read “{label}” as an expression"
    if role == "holder":
        return f"read “{label}” as a holder"
    return f"read “{label}” as a marked word" if role == "word" else f"read “{label}” as a sentence"
