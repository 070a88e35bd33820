"""Memory of the window and its analyzer with suggestions on: `python -m benchmarks.memory`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from annotator.base import user
from benchmarks.figures import memory_mb, report
from benchmarks.session import in_window
from benchmarks.window_speed import pages

EDITS = 8


def annotate(session, documents):
    """Accept some sentences in each document, which also makes the analyzer learn again."""
    for document in documents:
        session.page.open_sentence(document, None)
        for _ in range(EDITS):
            session.pause(0.5)
            session.press("Return")
    session.pause(10)


def show(name):
    children = Path("/proc/self/task").glob("*/children")
    analyzers = [id for file in children for id in file.read_text().split()]
    window, analyzer = memory_mb(), sum(memory_mb(process=id) for id in analyzers)
    report(f"{name}: window {window:.0f}, analyzer {analyzer:.0f}", window + analyzer, "MB")


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANNOTATOR_HOME"] = home
        user.Preferences().set(name="anna")
        make = "from annotator.jobs.importing.demo import *; print(demo_project().root)"
        root = subprocess.check_output([sys.executable, "-c", make], text=True).strip()

        def work(session):
            english, *others = session.page.navigator.editor.project.document_ids()[:4]
            annotate(session, [english])
            show("English")
            annotate(session, others)
            show("German, Spanish and Chinese too")
            pages(session)
            show("every page")

        in_window(Path(root), work)


if __name__ == "__main__":
    main()
