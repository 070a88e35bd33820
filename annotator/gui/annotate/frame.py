"""How the Annotate page is laid out: the paper's three parts beside the document list."""

from functools import partial

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QSplitter, QVBoxLayout, QWidget

from annotator.base import user
from annotator.gui.annotate.controls import Chip, Line, TextField, row
from annotator.gui.annotate.document_list import DocumentList
from annotator.gui.annotate.fields import Ask
from annotator.gui.annotate.full_text import FullText
from annotator.gui.annotate.metadata import TopicView, summary
from annotator.gui.annotate.picker import Picker
from annotator.gui.annotate.sentence_panel import SentencePanel
from annotator.gui.widgets.access import named, tab_only
from annotator.gui.widgets.notice import Notice
from annotator.gui.widgets.text import label, tr
from annotator.gui.widgets.theme import set_role
from annotator.jobs.annotating.navigator import Navigator

_WIDE = 1000
"""On a narrower page the document list is hidden until it is asked for."""


class Frame:
    def __init__(self, page: QWidget, ask: Ask) -> None:
        self._page = page
        self.documents, self.topic, self.full_text = DocumentList(), TopicView(), FullText()
        self.notice, self.metadata = Notice(), named(Line("text"), tr("Metadata"))
        self.list_button = Chip("☰ " + tr("Documents"), partial(ask, "documents"), look="quiet")
        self.edit_button = Chip(tr("Edit…"), partial(ask, "metadata"), look="quiet")
        self.edit_button.explained(tr("Correct the metadata or the language"))
        self.suggest = tab_only(QCheckBox(tr("Suggestions")))
        self.obstacle = label(role="hint", wrap=True)
        self.listing = _column(self.documents, self.suggest, self.obstacle)
        self._listed: bool | None = user.Preferences().get("documents")
        self._shown: object = None
        self._imported: tuple[object, str | None] = None, None
        self._panel = QWidget()
        across, down = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
        context = _splitter(across, {self.topic: 300, self.full_text: 600})
        self._parts = _splitter(down, {context: 120, self._panel: 520})
        bar = row(self.list_button, self.metadata, self.edit_button, stretching=self.metadata)
        work = _column(self._parts, above=bar)
        whole = _splitter(across, {self.listing: 200, work: 930})
        self._splitters = {"topic": context, "parts": self._parts, "list": whole}
        layout = QVBoxLayout(page)
        layout.setContentsMargins(8, 4, 8, 4)
        layout.addWidget(self.notice)
        layout.addWidget(whole, 1)
        self.picker = Picker(page)
        self._sizes: dict[str, str] = user.Preferences().get("splitters", {})
        for name, splitter in self._splitters.items():
            splitter.restoreState(QByteArray.fromHex(self._sizes.get(name, "").encode()))
            splitter.splitterMoved.connect(partial(self._note_size, name))

    def put_panel(self, panel: SentencePanel) -> None:
        self._parts.replaceWidget(1, panel)
        self._panel.deleteLater()
        self._panel = panel
        self._parts.setStretchFactor(1, 4)
        preferences = user.Preferences()
        panel.sentence.zoom = self.full_text.zoom = preferences.get("zoom", 1.0)
        panel.legend.setVisible(preferences.get("legend", True))

    def commit_typing(self) -> None:
        """Buttons take no focus, so a half-typed entry must be told that it is finished."""
        self.picker.dismiss()
        entry = self._page.focusWidget()
        if isinstance(entry, TextField):
            entry.commit()

    def drop_typing(self) -> None:
        """A half-typed name must not go to a slot that has taken the place of its own."""
        self.picker.dismiss()
        entry = self._page.focusWidget()
        if isinstance(entry, TextField):
            entry.drop()
            self._page.setFocus()

    def fit(self) -> None:
        """Until the user has set a size, the sentence gets what a small screen has."""
        if "parts" not in self._sizes:
            height = self._page.height()
            context = min(max((height - 360) * 2 // 5, 44 if self.topic.isHidden() else 84), 260)
            self._parts.setSizes([context, height - context - 40])
        self.listing.setVisible(
            self._page.width() >= _WIDE if self._listed is None else self._listed
        )

    def switch_list(self) -> None:
        self._listed = not self.listing.isVisible()
        user.Preferences().set(documents=self._listed)
        self.fit()

    def remember_sizes(self) -> None:
        if self._sizes != user.Preferences().get("splitters", {}):
            user.Preferences().set(splitters=self._sizes)

    def show_place(self, navigator: Navigator) -> None:
        document = navigator.document
        if self._shown != (shown := (document.id, document.meta, document.language)):
            self._shown = shown
            self.metadata.show_text(summary(document))
            self.topic.show_document(document)
        self.documents.follow(document.id)
        self.full_text.show_place(navigator)
        self.obstacle.setVisible(bool(self.obstacle.text()))
        self._show_notice(navigator)

    def _show_notice(self, navigator: Navigator) -> None:
        project, id = navigator.editor.project, navigator.document.id
        duty, role = project.roster.duties(project.person).get(id), "warning"
        if damaged := project.damaged(navigator.layer, id):
            text = tr("Your work on this document cannot be read, so it is locked. {fault}")
            self.notice.tell(text.format(fault=damaged[0]))
        elif not navigator.is_own:
            text = tr("You are editing the layer “{name}”, not your own.").format(
                name=navigator.layer
            )
            back = {"own": tr("Back to my own"), "adjudication": tr("Back to adjudication")}
            way = "own" if navigator.kind == "person" else "adjudication"
            self.notice.tell(text, {way: back[way]})
        elif self.documents.standing(id).conflicts:
            text = tr("A sentence of this document was saved in two versions. Both are kept.")
            self.notice.tell(text, {"team": tr("Choose one…")})
        elif imported := self._imported_layer(navigator):
            text = tr("This document has labels from a file, in the layer “{name}”.")
            self.notice.tell(text.format(name=imported), {"correct": tr("Correct them")})
        elif duty and duty.take and (duty.practice or id in project.roster.out):
            practice = tr("This is practice. After each sentence you see the expected answer.")
            again = tr("Your lead asks for this document once more. Your earlier answers are kept.")
            self.notice.tell(practice if duty.practice else again)
            role = "info"
        else:
            self.notice.hide()
        set_role(self.notice, role)

    def _imported_layer(self, navigator: Navigator) -> str | None:
        """Looked up on entering a document, so that no strip comes or goes under the pointer."""
        if self._imported[0] != (place := (navigator.document.id, navigator.layer)):
            begun = self.documents.standing(place[0]).judged
            self._imported = place, None if begun else navigator.imported_layer()
        return self._imported[1]

    def _note_size(self, name: str, *_: int) -> None:
        self._sizes[name] = bytes(self._splitters[name].saveState().data()).hex()


def _column(*widgets: QWidget, above: QHBoxLayout | None = None) -> QWidget:
    layout = QVBoxLayout(column := QWidget())
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(3)
    if above:
        layout.addLayout(above)
    for widget in widgets:
        layout.addWidget(widget)
    return column


def _splitter(orientation: Qt.Orientation, sizes: dict[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=6)
    for widget in sizes:
        splitter.addWidget(widget)
    splitter.setStretchFactor(1, 1)
    splitter.setSizes(list(sizes.values()))
    return splitter
