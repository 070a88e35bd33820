import threading
import weakref

import pytest
from PySide6.QtWidgets import QWidget

from annotator.base.errors import UserError
from annotator.gui.widgets.tasks import LatestTask, Task


@pytest.mark.parametrize("title", ["", "Working"])
@pytest.mark.parametrize("fails", [False, True])
def test_only_the_latest_task_is_heard(qtbot, title, fails):
    qtbot.addWidget(page := QWidget())
    latest, release, heard = LatestTask(page), threading.Event(), []

    def slow(_):
        release.wait()
        if fails:
            raise UserError("old")
        return "old"

    assert not latest.started
    latest.run(slow, heard.append, heard.append, title)
    old = page.findChild(Task)
    latest.run(lambda _: "new", heard.append)
    assert latest.started and latest.busy
    qtbot.waitUntil(lambda: not latest.busy)
    release.set()
    qtbot.waitUntil(lambda: old.finished)
    assert heard == ["new"]


def test_a_result_that_keeps_its_progress_is_freed_once_nobody_shows_it(qtbot):
    class Result:
        def __init__(self, progress):
            self.progress = progress

    qtbot.addWidget(page := QWidget())
    latest, shown = LatestTask(page), []
    latest.run(Result, shown.append)
    qtbot.waitUntil(lambda: bool(shown))
    result = weakref.ref(shown.pop())
    assert result() is None
