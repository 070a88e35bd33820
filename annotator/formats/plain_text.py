"""Plain text: one document a file."""

from annotator.formats.base import Format, Match, Reading, Source
from annotator.model import Document, storable


def read(source: Source) -> Reading:
    reading = Reading(source.path)
    name = storable(source.name)
    text = source.text.strip()
    reading.add(Document("", "", text, (), {"file": name}))
    return reading


FORMATS = [
    Format("text", "Plain text", (".txt", ".text"), lambda _: Match.GENERIC, read, aliases=("txt",))
]
