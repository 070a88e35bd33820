from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout

from annotator.analyzers.llm.analyzer import Meter
from annotator.analyzers.llm.servers import Server, is_language_model
from annotator.analyzers.registry import DEFAULT
from annotator.analyzers.saving import SUFFIX, read_manifest
from annotator.base.progress import Progress
from annotator.gui.analyzers.language_model import run_metered
from annotator.gui.analyzers.source import AnalyzerChoice, model_filter, with_encoder
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets import messages
from annotator.gui.widgets.save_as import ask_where_to_save
from annotator.gui.widgets.text import label, tr
from annotator.jobs.measuring.layers import layer_choices
from annotator.jobs.suggesting.choosing import learner_choices
from annotator.jobs.suggesting.runs import Run, default_layer, suggest, suggest_with_model


class RunPanel(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._workspace = workspace
        self._model = Path()
        self.source = AnalyzerChoice(folders=True)
        self.source.changed.connect(self._show_state)
        self.source.model_picked.connect(self._use_model)
        self.source.folder_picked.connect(self._use_folder)
        self.source.server_picked.connect(self._use_server)
        self.source.server_forgotten.connect(workspace.changed)
        self.layer = QLineEdit()
        self.layer.setAccessibleName(tr("Into the layer"))
        self.source.form.addRow(tr("Into the layer"), self.layer)
        self.save = QCheckBox(tr("Also save the model as a file"))
        self.run = QPushButton(tr("Run"))
        self.run.setProperty("role", "primary")
        self.run.clicked.connect(self._run)
        self.result = label(role="hint", wrap=True)
        row = QHBoxLayout()
        row.addWidget(self.save, 1)
        row.addWidget(self.run)
        layout = QVBoxLayout(self)
        layout.addWidget(label(tr("Annotate the whole project automatically"), "heading"))
        layout.addWidget(self.source)
        layout.addLayout(row)
        layout.addWidget(self.result)
        layout.addStretch()

    def refresh(self) -> None:
        project, kinds = self._workspace.project, self._workspace.project.layers()
        layers = [name for name in layer_choices(project) if kinds.get(name) != "machine"]
        self.source.show_layers(layers, self.source.learn_from)
        self._show_analyzers(self.source.analyzer or ("" if self._model.name else DEFAULT))

    def _show_analyzers(self, chosen: str) -> None:
        names = learner_choices(self._workspace.project)
        self.source.show_analyzers(names, chosen, self._model.name)
        self._show_state()

    def _show_state(self) -> None:
        name = self.source.analyzer.partition(":")[0] or self._model.stem
        self.layer.setPlaceholderText(default_layer(self._workspace.project, name))
        self.save.setEnabled(bool(self._teachers()) and not is_language_model(self.source.analyzer))

    def _teachers(self) -> tuple[str, ...]:
        return self.source.learn_from if self.source.layers.isEnabled() else ()

    def _use_model(self, path: Path) -> None:
        self._model = path
        self._show_analyzers("")

    def _use_folder(self, folder: Path) -> None:
        self._show_analyzers(f"neural:{folder}")

    def _use_server(self, server: Server) -> None:
        self._show_analyzers(server.analyzer)

    def _run(self) -> None:
        project, analyzer, model = self._workspace.project, self.source.analyzer, self._model
        layer = self.layer.text().strip() or self.layer.placeholderText()
        teachers = self._teachers()
        question = tr("Replace the suggestions that are in the layer “{name}” now?")
        if project.layers().get(layer) == "machine" and not messages.confirm(
            self, question.format(name=layer), tr("Replace")
        ):
            return
        target = None
        if self.save.isEnabled() and self.save.isChecked():
            proposal = project.root.with_name(project.root.name + SUFFIX)
            target = ask_where_to_save(self, tr("Save the model"), proposal, model_filter())
            if not target:
                return

        def work(meter: Meter, progress: Progress) -> Run:
            if analyzer:
                return suggest(project, layer, analyzer, teachers, target, False, progress, meter)
            return suggest_with_model(project, model, layer, progress=progress)

        with_encoder(
            self,
            lambda: analyzer or read_manifest(model).analyzer,
            lambda: run_metered(self, tr("Learning and suggesting…"), work, self._done),
        )

    def _done(self, run: Run, usage: str) -> None:
        text = tr("Sentences in “{name}”: {count}. You can now score, search or export this layer.")
        if run.barred:
            text += " " + tr("Others' judgements on your documents, not learned from: {barred}.")
        text = text.format(name=run.layer, count=run.sentences, barred=run.barred)
        self.result.setText(f"{text} {usage}".strip())
        self._workspace.changed.emit()
