import pytest

from annotator.base import errors
from annotator.gui.widgets import core_messages
from annotator.model.validation import name_faults, no_such_layer
from scripts import translate

GERMAN = {
    "line {number}": "Zeile {number}",
    "layer “{0}”: {1}": "Ebene „{0}“: {1}",
    "the {0} is longer than the limit of {1} characters": "mehr als {1} Zeichen: {0}",
    "Permission denied": "Zugriff verweigert",
    "The project has no layer “{0}”. {1}": "Das Projekt hat keine Ebene „{0}“. {1}",
    "Its layers are {0}.": "Seine Ebenen sind {0}.",
}


@pytest.fixture
def german(tmp_path, monkeypatch):
    """The patterns are the ones that the script finds in today's source."""
    monkeypatch.setattr(translate, "TRANSLATIONS", tmp_path)
    translate.write("de", translate.source_texts(), GERMAN)
    monkeypatch.setattr(core_messages, "TRANSLATIONS", tmp_path)
    monkeypatch.setattr(core_messages, "tr", lambda text: GERMAN.get(text, text))
    monkeypatch.setattr(errors, "_translate", core_messages.tr_message)
    core_messages._patterns.cache_clear()
    yield
    core_messages._patterns.cache_clear()


def test_a_message_is_translated_around_its_values(german):
    [fault] = name_faults("id", "x" * 5000)
    error = errors.FileError("a.csv", f"layer “Permission denied {{1}}”: {fault}", 3)
    limit = fault.split()[-2]
    assert errors.explain(error) == (
        f"a.csv, Zeile 3: Ebene „Permission denied {{1}}“: mehr als {limit} Zeichen: id"
    )
    assert str(error).startswith("a.csv, line 3: layer")
    assert errors.explain(OSError(13, "Permission denied", "b")) == "b: Zugriff verweigert"
    assert errors.explain(errors.UserError("Not known anywhere.")) == "Not known anywhere."


def test_a_hint_that_a_message_is_built_from_is_translated_too(german):
    assert errors.explain(no_such_layer("x", ["a"])).endswith("Seine Ebenen sind “a”.")
    assert {"Its rounds: {0}.", "It has no rounds yet."} < set(translate.source_texts())
