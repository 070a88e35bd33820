"""Replay gold labels through the real window and its keys, and count the key presses.

python -m benchmarks.keystrokes FILE.jsonl [--sentences N] [--suggestions] [--after EARLIER.jsonl]
                               [--scheme NAME]

The files are in the interchange form, with a layer `gold`. The analyzer knows only what the replay
has taught it so far, and the labels of EARLIER as the annotator's own earlier work. The replay
checks that each sentence ends up as in the gold. The peers are counted at 1 interaction for a
sentence and 3 for an opinion, or 5 in a scheme with expressions.
"""

import argparse
import json
import os
import tempfile
from collections import Counter
from pathlib import Path

import msgspec

from annotator import api
from annotator.base import user
from annotator.model.document import Opinion
from benchmarks import corpus
from benchmarks.replay import Replay, fits
from benchmarks.session import in_window

READING_SECONDS = 0.25  # Far less than a person leaves the analyzer for learning.
LEARNING_SECONDS = 30  # For the earlier work, before the first key.


def replay_all(session, documents, suggestions, learning):
    replay, counts = Replay(session), Counter()
    session.page.glance.setInterval(10**9)
    if suggestions and learning:
        session.pause(LEARNING_SECONDS)
    for document in documents:
        for judgement in document["layers"]["gold"]:
            navigator = session.page.navigator
            place = navigator.document.id, list(navigator.current.sentence)
            assert place == (document["id"], judgement["sentence"])
            gold = [opinion_of(each) for each in judgement["opinions"]]
            gold = [
                each for each in gold if each.span or not navigator.scheme.part("feature").required
            ]
            if suggestions:
                session.wait(lambda: replay.form.suggestion)
                session.pause(READING_SECONDS)
            replay.sentence(sorted(gold, key=lambda opinion: opinion.all_spans()))
            saved = navigator.editor.document(document["id"]).judged("anna")[-1].opinions
            exact = len(saved) == len(gold) and all(any(fits(o, g) for o in saved) for g in gold)
            counts.update(sentences=1, opinions=len(gold), unlike_gold=not exact)
            counts["peers"] += 1 + len(gold) * (5 if navigator.scheme.part("expression") else 3)
    keys = session.presses + replay.drags
    print(
        f"{counts['sentences']} sentences, {counts['opinions']} opinions: "
        f"{keys / counts['sentences']:.2f} interactions a sentence ({replay.drags} drags in all), "
        f"peers {counts['peers'] / counts['sentences']:.2f}, ratio {keys / counts['peers']:.2f}; "
        f"sentences unlike the gold: {counts['unlike_gold']}"
    )


def opinion_of(given):
    known = {key: value for key, value in given.items() if key in Opinion.__struct_fields__}
    opinion = msgspec.convert(known, Opinion)
    for field in given.keys() - known.keys():
        opinion = opinion.with_label(field, given[field])
    return opinion


def read(path):
    return [json.loads(line) for line in path.read_bytes().splitlines() if line]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--sentences", type=int, default=500)
    parser.add_argument("--suggestions", action="store_true")
    parser.add_argument("--after", type=Path)
    parser.add_argument("--scheme", default="reviews")
    options = parser.parse_args()
    everything = read(options.file)
    earlier = read(options.after) if options.after else []
    documents, count = [], 0
    for document in everything:
        if count < options.sentences:
            documents.append(document)
            count += len(document["sentences"])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(ANNOTATOR_HOME=str(folder / "home"), QT_QPA_PLATFORM="offscreen")
        user.Preferences().set(name="anna", suggestions=options.suggestions)
        # The gold goes in as a machine's layer, so that the project gains its categories.
        texts = [{**d, "layer_kinds": {"gold": "machine"}} for d in everything]
        texts += [{**d, "layers": {"anna": d["layers"]["gold"]}} for d in earlier]
        api.import_files(
            folder / "project", [corpus.write(folder / "texts.jsonl", texts)], scheme=options.scheme
        )
        in_window(
            folder / "project",
            lambda s: replay_all(s, documents, options.suggestions, bool(earlier)),
        )


if __name__ == "__main__":
    main()
