"""The manual in a window of its own, since those who have a download have no other copy."""

import re

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from annotator.base.resources import MANUAL
from annotator.gui.widgets.access import named
from annotator.gui.widgets.markdown import headings, lay_out
from annotator.gui.widgets.parts import button, column, row
from annotator.gui.widgets.text import tr
from annotator.gui.widgets.theme import GAP


class _Pages(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """At full size a screenshot passes for the window itself, and Qt shrinks it coarsely."""
        content = super().loadResource(kind, name)
        if kind != QTextDocument.ResourceType.ImageResource.value or not content:
            return content
        picture, ratio = QImage.fromData(content), self.devicePixelRatio()
        width = round(ratio * min(picture.width(), 0.75 * self.width()))
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.pages = named(_Pages(openExternalLinks=True), tr("Manual"))
        self.pages.sourceChanged.connect(self._show)
        back = button(tr("Back"), self.pages.backward)
        contents = button(tr("Contents"), lambda: self.pages.setSource(start))
        self.pages.backwardAvailable.connect(back.setEnabled)
        self.setLayout(layout := column(row(back, contents, None), self.pages))
        layout.setContentsMargins(GAP, GAP, GAP, GAP)
        self.resize(parent.size().boundedTo(self.screen().availableSize()) * 0.85)
        self.show()
        start = QUrl.fromLocalFile(MANUAL)
        start.setFragment("manual")
        self.pages.setSource(start)
        self.pages.setFocus()

    def _show(self, address: QUrl) -> None:
        """Qt gives the headings of Markdown no anchors."""
        lay_out(document := self.pages.document())
        for heading in headings(document):
            anchor = re.sub(r"[^\w -]", "", heading.block().text().lower()).replace(" ", "-")
            if anchor == address.fragment():
                top = document.documentLayout().blockBoundingRect(heading.block()).top()
                self.pages.verticalScrollBar().setValue(round(top) - 12)
                break
