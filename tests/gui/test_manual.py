import re

from PySide6.QtCore import QPoint, QUrl

from annotator.base.resources import MANUAL
from annotator.gui.shell.manual import Manual


def heading_in_view(manual):
    return manual.pages.cursorForPosition(QPoint(30, 24)).block().text()


def test_the_manual_opens_at_its_contents_and_every_entry_leads_to_a_page(window):
    window.perform("manual")
    manual = window.findChild(Manual)
    contents = MANUAL.read_text("utf-8").partition("## Manual")[2]
    for link in re.findall(r"\((docs/.*?)\)", contents):
        manual.pages.setSource(QUrl(link))
        title = (MANUAL.parent / link).read_text("utf-8").splitlines()[0]
        assert manual.pages.toPlainText().startswith(title.removeprefix("# "))
        manual.pages.backward()
    manual.pages.setSource(QUrl("docs/formats.md#the-projects-own-exports"))
    assert heading_in_view(manual) == "The project's own exports"
