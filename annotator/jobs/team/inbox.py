"""Questions to the lead, the lead's replies, and documents that are sent back for correction.

Each record names the annotator that it is for, and travels in nobody else's package.
"""

import re
import time
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from annotator.base.errors import UserError
from annotator.base.files import random_id
from annotator.jobs.team.assigning import known_people
from annotator.model.document import WHOLE_DOCUMENT, Document, Judgement, Span, overlap, storable
from annotator.reports.judgements import judgement_lines, passage
from annotator.reports.model import Translate, untranslated
from annotator.store.project import Project
from annotator.store.setting_tables import TRASHED_DOCUMENTS, SettingTable

_LONGEST = 10_000


class Message(Struct, frozen=True):
    person: str
    """The annotator, whichever way it goes."""
    document: str
    sentence: Span
    text: str
    time: int
    correct: bool = False
    """The lead sends the document back."""


class Receipt(Struct, frozen=True):
    person: str
    reply: Message


QUESTIONS = SettingTable("question", Message)
REPLIES = SettingTable("reply", Message, lead_only=True)
"""Under the key of their question, if there was one."""
RECEIPTS = SettingTable("reply-done", Receipt)

State = Literal["asked", "unsure", "answered", "sent back", "done"]


class Item(Struct, frozen=True):
    id: str
    """Empty for a mark of "unsure", which is part of an answer."""
    state: State
    person: str
    document: str
    sentence: Span
    passage: str
    question: str
    reply: str = ""
    time: int = 0


def ask(project: Project, document: str, sentence: Span, text: str) -> str:
    """Put a question to the lead, and return its id."""
    if not project.person:
        raise UserError("Give your name first: `annotator name NAME`.")
    message = _message(project, project.person, document, sentence, text)
    project.settings.set(QUESTIONS, {(id := random_id(3)): message})
    return id


def answer(project: Project, id: str, text: str, correct: bool = False) -> None:
    """Reply, or reply anew. With `correct`, the document is sent back too."""
    about = find_item(project, id)
    message = _message(project, about.person, about.document, about.sentence, text, correct)
    project.settings.set(REPLIES, {id: message})


def send_back(
    project: Project,
    person: str,
    documents: Iterable[str],
    text: str,
    sentence: Span = WHOLE_DOCUMENT,
    correct: bool = True,
) -> None:
    """Ask a person to look at their documents again; without `correct`, only tell them."""
    person, documents = project.spelling(person), list(dict.fromkeys(documents))
    own = project.stored.touched(person) | project.roster.duties(person).keys()
    if strange := [id for id in documents if id not in own]:
        raise UserError(f"“{person}” has no document “{strange[0]}”.")
    messages = (_message(project, person, id, sentence, text, correct) for id in documents)
    project.settings.set(REPLIES, {random_id(3): message for message in messages})


def mark_done(project: Project, id: str) -> None:
    """Say that one has read a reply, or corrected the document."""
    reply = project.settings.get(REPLIES).get(id)
    if reply is None or project.stored.name_of(reply.person) != project.person:
        raise UserError(f"You have no reply “{id}”.")
    project.settings.set(RECEIPTS, {id: Receipt(project.person, reply)})


def inbox(project: Project, unsure: bool = True) -> list[Item]:
    """What waits for this person first, oldest first. An annotator gets only their own."""
    found = list(_threads(project))
    texts = project.stored.documents([message.document for _, _, message, _ in found])
    items = [
        Item(
            id,
            state,
            project.stored.name_of(first.person),
            first.document,
            first.sentence,
            passage(texts[first.document], first.sentence),
            "" if first is reply else first.text,
            reply.text if reply else "",
            (reply or first).time,
        )
        for id, state, first, reply in found
        if first.document in texts
    ]
    if unsure:
        known = {(item.person, item.document, item.sentence) for item in items}
        items += [i for i in _unsure(project) if (i.person, i.document, i.sentence) not in known]
    return sorted(items, key=lambda i: (not waits(project, i.state), i.state == "done", i.time))


def find_item(project: Project, id: str) -> Item:
    if item := next((item for item in inbox(project, unsure=False) if item.id == id), None):
        return item
    raise UserError(f"There is no question or reply “{id}”.")


def waiting(project: Project) -> int:
    """For the lead, the open questions; for an annotator, the replies not yet dealt with."""
    return sum(waits(project, state) for _, state, _, _ in _threads(project))


def uncorrected(project: Project, round: str) -> int:
    """How many of a round's documents were sent back and are not yet done."""
    given = project.roster.rounds[round].assignments
    sent = {(i.person, i.document) for i in inbox(project, unsure=False) if i.state == "sent back"}
    return sum(id in given.get(person, ()) for person, id in sent)


def waits(project: Project, state: State) -> bool:
    return state in (("asked",) if project.is_lead else ("answered", "sent back"))


def answer_lines(project: Project, item: Item, translate: Translate = untranslated) -> list[str]:
    """What the person now says at that place."""
    document = project.document(item.document, [item.person])
    return _lines(project, document, item.person, item.sentence, translate)


def draft_example(project: Project, item: Item, translate: Translate = untranslated) -> str:
    """Markdown for the guidelines, which all read: so never a person's name or answer."""
    parts = [f"**{translate('Example')}**", f"> {_literal(item.passage)}"]
    if item.document not in project.roster.out:
        layers = project.layers_of("adjudicated")
        document = project.document(item.document, layers)
        for layer in layers[:1]:
            lines = _lines(project, document, layer, item.sentence, translate)
            parts.append("\n".join(f"- {_literal(line)}" for line in lines))
    return "\n\n".join(filter(None, [*parts, _literal(item.reply)]))


def _lines(
    project: Project, document: Document, layer: str, place: Span, translate: Translate
) -> list[str]:
    given = (each for each in document.records(layer) if overlap(each.sentence, place))
    return [x for each in given for x in judgement_lines(project.scheme, document, each, translate)]


def _literal(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|~&])", r"\\\1", " ".join(text.split()))


def _message(
    project: Project, person: str, document: str, sentence: Span, text: str, correct: bool = False
) -> Message:
    if not 0 < len(text := storable(text).strip()) <= _LONGEST:
        raise UserError("Write a message, of at most 10,000 characters.")
    length = len(project.document(document, ()).text)
    if sentence != WHOLE_DOCUMENT and not 0 <= sentence[0] < sentence[1] <= length:
        raise UserError(f"The document “{document}” has no sentence at {list(sentence)}.")
    return Message(person, document, sentence, text, int(time.time()), correct)


def _threads(project: Project) -> Iterator[tuple[str, State, Message, Message | None]]:
    """A question tells an answer, so a lead who is blind on its document does not get it yet."""
    get, blind, leads = project.settings.get, project.blindness().on, project.is_lead
    replies, receipts, trashed = get(REPLIES), get(RECEIPTS), get(TRASHED_DOCUMENTS)
    for id, first in {**replies, **get(QUESTIONS)}.items():
        own = project.stored.name_of(first.person) == project.person
        if first.document in trashed or not (own or (leads and not blind(first.document))):
            continue
        if (reply := replies.get(id)) is None:
            yield id, "asked", first, None
        elif id in receipts and receipts[id].reply == reply:
            yield id, "done", first, reply
        else:
            yield id, "sent back" if reply.correct else "answered", first, reply


def _unsure(project: Project) -> Iterator[Item]:
    present = set(project.document_ids())
    for person in known_people(project) if project.is_lead else [project.person]:
        ids = [id for id, each in project.standing(person).items() if each.unsure and id in present]
        for document in project.documents(ids, [person]):
            marked: Iterable[Judgement] = (j for j in document.records(person) if j.unsure)
            for each in marked:
                text = passage(document, each.sentence)
                yield Item("", "unsure", person, document.id, each.sentence, text, each.note)
