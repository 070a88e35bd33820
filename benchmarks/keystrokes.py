"""Replay gold labels through the real window and its keys, and count the key presses.

python -m benchmarks.keystrokes FILE.jsonl [--sentences N] [--suggestions]

FILE is in the interchange form, with a layer `gold`. The project starts with no labels, so the
analyzer knows only what the replay has taught it so far. The replay takes the suggestions where
mending them looks shorter than starting afresh, and checks that each sentence ends up as in the
gold. Where the gold gives no strength, any will do, and the peers are not charged for one.
"""

import argparse
import json
import os
import tempfile
from collections import Counter
from pathlib import Path

from annotator import api, user
from benchmarks import corpus
from benchmarks.session import in_window

READING_SECONDS = 0.25  # Far less than a person leaves the analyzer for learning.


def fits(opinion, gold):
    same = list(opinion.span or ()) == gold["span"] and opinion.polarity == gold["polarity"]
    return same and gold.get("strength") in (None, opinion.strength)


class Replay:
    def __init__(self, session):
        self.session, self.drags = session, 0

    @property
    def form(self):
        return self.session.page.desk.form

    def command(self, command):
        self.session.press(self.session.page.keymap.key(command))

    def hint_at(self, offset):
        hints = self.session.page.panel.sentence.hints.items()
        return next(((key, span) for key, span in hints if span[0] <= offset < span[1]), None)

    def sentence(self, gold):
        suggested = list(self.form.slots)
        right = {}
        for opinion in gold:
            slot = next((s for s in suggested if fits(s.item, opinion) and s not in right), None)
            right |= {slot: opinion} if slot else {}
        spans = [opinion["span"] for opinion in gold]
        wrong = [s for s in suggested if list(s.item.span or ()) not in spans]
        accepting = 2 * len(right) > len(wrong)
        for opinion in gold:
            if not (accepting and any(opinion is each for each in right.values())):
                self.enter(opinion)
        for slot in suggested if accepting else ():
            if slot.state == "suggested" and slot not in right:
                self.reject(slot)
        self.command("accept" if accepting else "next")

    def reject(self, slot):
        if slot is not self.form.active and slot.item.span:
            self.session.press(*self.hint_at(slot.item.span[0])[0])
        if slot.state == "suggested":
            while slot is not self.form.active:
                self.command("next-slot")
            self.command("remove")

    def enter(self, gold):
        active = self.form.active
        if not (active and active.state != "kept" and list(active.item.span or ()) == gold["span"]):
            self.select(*gold["span"])
        strength = 0 if gold["polarity"] == "neutral" else gold.get("strength") or 2
        self.command(f"rate\t{gold['polarity']}\t{strength}")
        while gold.get("strength") not in (None, self.form.opinion().strength):
            self.command("strength")

    def select(self, start, end):
        view = self.session.page.panel.sentence
        first, last = self.hint_at(start), self.hint_at(end - 1)
        reachable = start in dict(view.steps) and end in dict(view.steps).values()
        taken = any(
            s.state == "kept" and s.item.span and s.item.span[0] <= start < s.item.span[1]
            for s in self.form.slots
        )
        if not (first and last and reachable) or taken:
            # A span that ends on punctuation or overlaps another is dragged in the full text.
            self.drags += 1
            self.form.active = None
            self.session.page.frame.full_text.dragged.emit((start, end))
            return
        self.session.press(*first[0])
        if self.form.span()[1] < last[1][0] or (self.form.span()[1] < end == last[1][1]):
            self.session.press(*last[0][:-1], f"Shift+{last[0][-1]}")
        while (span := self.form.span())[1] != end:
            self.command("grow" if span[1] < end else "shrink")
        while (span := self.form.span())[0] != start:
            self.command("shrink-start" if span[0] < start else "grow-start")


def replay_all(session, documents, suggestions):
    replay, counts = Replay(session), Counter()
    for document in documents:
        for judgement in document["layers"]["gold"]:
            desk, gold = session.page.desk, [o for o in judgement["opinions"] if o["span"]]
            place = desk.document.id, list(desk.current.sentence)
            assert place == (document["id"], judgement["sentence"])
            session.wait(lambda: not session.page.waiting_for_words)
            if suggestions:
                session.wait(lambda: replay.form.suggestion)
                session.pause(READING_SECONDS)
            replay.sentence(gold)
            saved = desk.editor.document(document["id"]).judged("anna")[-1].opinions
            exact = len(saved) == len(gold) and all(any(fits(o, g) for o in saved) for g in gold)
            counts.update(sentences=1, opinions=len(gold), unlike_gold=not exact)
            counts["peers"] += 1 + sum(2 + (o.get("strength") is not None) for o in gold)
    keys = session.presses + replay.drags
    print(
        f"{counts['sentences']} sentences, {counts['opinions']} opinions: "
        f"{keys / counts['sentences']:.2f} interactions a sentence ({replay.drags} drags in all), "
        f"peers {counts['peers'] / counts['sentences']:.2f}, ratio {keys / counts['peers']:.2f}; "
        f"sentences unlike the gold: {counts['unlike_gold']}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--sentences", type=int, default=500)
    parser.add_argument("--suggestions", action="store_true")
    options = parser.parse_args()
    everything = [json.loads(line) for line in options.file.read_bytes().splitlines() if line]
    documents, count = [], 0
    for document in everything:
        if count < options.sentences:
            documents.append(document)
            count += len(document["sentences"])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(ANNOTATOR_HOME=str(folder / "home"), QT_QPA_PLATFORM="offscreen")
        user.Preferences().set(name="anna", suggestions=options.suggestions)
        texts = corpus.write(folder / "texts.jsonl", ({**d, "layers": {}} for d in everything))
        api.import_files(folder / "project", [texts])
        in_window(folder / "project", lambda s: replay_all(s, documents, options.suggestions))


if __name__ == "__main__":
    main()
