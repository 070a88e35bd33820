from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QVBoxLayout

from annotator.analyzers.llm.servers import Server
from annotator.analyzers.registry import missing_encoder
from annotator.analyzers.saving import read_manifest
from annotator.base.errors import UserError, explain
from annotator.gui.analyzers.source import AnalyzerChoice, with_encoder
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.parts import button
from annotator.gui.widgets.tasks import run_task
from annotator.gui.widgets.text import label, tr
from annotator.jobs.suggesting.assistant import Assistance, choose_assistance, chosen_assistance
from annotator.jobs.suggesting.choosing import analyzer_choices, choose_analyzer
from annotator.jobs.suggesting.language_models import agreed_server
from annotator.jobs.suggesting.models import keep_model, kept_model
from annotator.store.project import Project


class LivePanel(QFrame):
    """The lead chooses for everyone; the others can fetch what that choice needs."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._workspace = workspace
        self.source = AnalyzerChoice()
        self.source.changed.connect(self._changed)
        self.source.model_picked.connect(self._use_model)
        self.source.server_picked.connect(self._use_server)
        self.source.server_forgotten.connect(workspace.changed)
        self.agree = button(tr("Address and agreement…"), self._agree)
        self.note = label(role="hint", wrap=True)
        self.find_model = button(tr("Choose the model's file…"), self.source.browse)
        self.download = button(tr("Download the encoder…"), self._download)
        for rare in (self.agree, self.find_model, self.download):
            rare.hide()
        layout = QVBoxLayout(self)
        layout.addWidget(label(tr("Suggestions while annotating"), "heading"))
        for widget in (self.source, self.note, self.agree, self.find_model, self.download):
            layout.addWidget(widget)
        layout.addStretch()

    def refresh(self) -> None:
        project = self._workspace.project
        choice = chosen_assistance(project)
        named = [name for name, kind in project.layers().items() if kind != "machine"]
        layers = [n for n in named if n != project.person or n in choice.learn_from]
        chosen = "" if choice.model else choice.analyzer
        self.source.show_analyzers(analyzer_choices(project), chosen, choice.model_name)
        self.source.show_layers(layers, choice.learn_from)
        self.source.setEnabled(project.is_lead)
        self.note.setText(" ".join(_notes(project, choice)))
        self.agree.setVisible(choice.proposal is not None)
        absent = bool(choice.model) and not kept_model(project, choice.model).is_file()
        self.find_model.setVisible(absent)
        self.download.hide()
        if not absent:
            run_task(
                self,
                "",
                lambda _: bool(missing_encoder(self._analyzer(choice))),
                self.download.setVisible,
                lambda error: self.note.setText(explain(error)),
            )

    def _analyzer(self, choice: Assistance) -> str:
        if not choice.model:
            return choice.analyzer.partition(":")[0]
        return read_manifest(kept_model(self._workspace.project, choice.model)).analyzer

    def _changed(self) -> None:
        choice = replace(
            chosen_assistance(self._workspace.project), learn_from=self.source.learn_from
        )
        if (name := self.source.analyzer) and (choice.model or name != choice.analyzer):
            if Assistance(name).proposal:
                self._use_analyzer(name)
                return
            choice = Assistance(name, choice.learn_from)
        self._choose(choice)

    def _agree(self) -> None:
        project = self._workspace.project
        self.source.connect_model(agreed_server(project) or chosen_assistance(project).proposal)

    def _use_server(self, server: Server) -> None:
        self._use_analyzer(server.analyzer)

    def _use_analyzer(self, name: str) -> None:
        project = self._workspace.project
        teachers = self.source.learn_from
        run_task(
            self,
            "",
            lambda _: choose_analyzer(project, name, teachers),
            lambda _: self._workspace.changed.emit(),
        )

    def _use_model(self, path: Path) -> None:
        project = self._workspace.project
        choice = chosen_assistance(project)

        def kept(checksum: str) -> None:
            if project.is_lead:
                self._choose(replace(choice, model=checksum, model_name=path.name))
            elif checksum == choice.model:
                self._workspace.changed.emit()
            else:
                messages.warn(self, tr("This is not the model that your lead chose."))

        run_task(self, tr("Copying the model…"), lambda _: keep_model(project, path), kept)

    def _choose(self, choice: Assistance) -> None:
        def failed(error: UserError | OSError) -> None:
            self.refresh()
            messages.warn(self, explain(error))

        def work(_: object) -> None:
            missing_encoder(self._analyzer(choice))  # Refuses what is not installed.
            choose_assistance(self._workspace.project, choice)

        run_task(self, "", work, lambda _: self._workspace.changed.emit(), failed)

    def _download(self) -> None:
        choice = chosen_assistance(self._workspace.project)
        with_encoder(self, lambda: self._analyzer(choice), self._workspace.changed.emit)


def _notes(project: Project, choice: Assistance) -> Iterator[str]:
    if not project.is_lead:
        yield tr("Your lead chooses this.")
    if server := agreed_server(project):
        text = tr("The sentences ahead of you are sent to {url}. auto answers until they are back.")
        yield text.format(url=server.url)
    elif choice.proposal:
        yield tr("Nothing is sent, and auto answers, until you agree to an address.")
    if not choice.layer:
        yield tr(
            "Everyone's suggestions learn from their own work and from the ticked layers, but "
            "never from others' answers on documents that are assigned to them."
        )
    elif choice.layer in project.layers_of("machine"):
        yield tr(
            "Everyone is offered this layer, also in their packages. auto answers where the layer "
            "has nothing, and on documents where it may have learned from someone else."
        )
    else:
        yield tr("This layer is not here, so auto answers.")
    if choice.learn_from and not (choice.model or choice.layer):
        yield tr(
            "Packages do not carry the ticked layers. For people who work from a package, "
            "the lead can annotate the project automatically and choose that layer here."
        )
