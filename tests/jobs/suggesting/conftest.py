import os
import textwrap

import pytest

from annotator.model.document import Judgement
from tests.builders import document, project_with
from tests.jobs.suggesting.corpus import labelled

PLUGIN = """
import os
import time

from annotator.model.document import Judgement


class Tattler:
    def learn(self, material, progress):
        print("chatter on standard output")
        assert not any(d.layers for d in [*material.texts, *(e[1] for e in material.examples)])
        self.seen = sorted(f"{layer}:{document.id}" for layer, document, _ in material.examples)

    def suggest(self, sentences, progress):
        return [Judgement(span, (), note=" ".join(self.seen)) for _, span in sentences]


class Astray(Tattler):
    def suggest(self, sentences, progress):
        return [Judgement(span, (), causes=((0, 9999),)) for _, span in sentences]


class Crash(Tattler):
    def learn(self, material, progress):
        os._exit(7)


class Endless(Tattler):
    trainings = 0

    def learn(self, material, progress):
        self.seen = [str(os.getpid())]
        Endless.trainings += 1
        while Endless.trainings > 1:
            time.sleep(0.01)

    def observe(self, document, judgement):
        self.seen.append(judgement.note)
"""


@pytest.fixture
def plugins(tmp_path, monkeypatch):
    """Analyzers from an installed package. `tattler` says in a note what it learned from."""
    info = tmp_path / "site" / "plugins-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: plugins\nVersion: 1.0\n")
    entries = """\
        [opinion_annotator.analyzers]
        tattler = my_analyzers:Tattler
        astray = my_analyzers:Astray
        crash = my_analyzers:Crash
        endless = my_analyzers:Endless
        absent = not_installed:Analyzer
    """
    (info / "entry_points.txt").write_text(textwrap.dedent(entries))
    (info.parent / "my_analyzers.py").write_text(PLUGIN)
    monkeypatch.syspath_prepend(info.parent)
    monkeypatch.setenv("PYTHONPATH", str(info.parent), prepend=os.pathsep)


@pytest.fixture
def project(tmp_path):
    fresh = document("new", "The gasket is great.", "The nozzle is awful.")
    with project_with(tmp_path / "project", [*labelled(), fresh]) as project:
        yield project


@pytest.fixture
def shared(tmp_path):
    """Anna leads and annotates. Ben has judged `a` and `b`, and `a` was adjudicated."""
    documents = [document(id, f"Text {id}.", "More.") for id in "abc"]
    for doc, layers in zip(documents, (["anna", "ben", "final"], ["ben"], []), strict=True):
        doc.layers.update(dict.fromkeys(layers, (Judgement(doc.sentences[0], ()),)))
    documents[0].layer_kinds["final"] = "adjudicated"
    with project_with(tmp_path / "shared", documents) as project:
        yield project
