"""The guidelines, laid out for reading."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from annotator.gui.widgets.markdown import lay_out
from annotator.gui.widgets.text import tr
from annotator.jobs.curation.guidelines import guidelines_text
from annotator.model.scheme import Scheme

_Markdown = QTextDocument.MarkdownFeature


class GuidelinesReader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Guidelines"))
        self._shown = ""

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Guidelines may come from anyone, so their images and links load nothing."""
        return b""

    def show_scheme(self, scheme: Scheme) -> None:
        text = guidelines_text(scheme, tr)
        if text == self._shown:
            return  # The reader keeps their place.
        self._shown = text
        document = self.document()
        document.setMarkdown(text, _Markdown.MarkdownDialectGitHub | _Markdown.MarkdownNoHTML)
        lay_out(document)
        self.moveCursor(QTextCursor.MoveOperation.Start)
