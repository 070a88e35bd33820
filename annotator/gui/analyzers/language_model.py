"""Agreeing to a language model's address, and to the number of requests that a job takes."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from annotator.analyzers.llm import servers
from annotator.analyzers.llm.analyzer import Meter
from annotator.analyzers.llm.servers import Server
from annotator.base.errors import UserError, explain
from annotator.base.progress import Progress
from annotator.gui.widgets import messages
from annotator.gui.widgets.access import named
from annotator.gui.widgets.core_messages import tr_message
from annotator.gui.widgets.form_dialog import FormDialog
from annotator.gui.widgets.parts import button
from annotator.gui.widgets.tasks import run_task
from annotator.gui.widgets.text import label, tr

T = TypeVar("T")

_OLLAMA = "http://localhost:11434/v1"


class ModelDialog(FormDialog):
    connected = Signal(object)
    """With the `Server`."""
    forgotten = Signal()

    def __init__(self, parent: QWidget, proposal: Server | None = None) -> None:
        """A proposal is the project's: its model is fixed, and its address is only filled in."""
        super().__init__(parent, tr("Language model"), tr("Agree and use"))
        model, url = proposal or [Server("", _OLLAMA), *servers.connected_models()][-1]
        self.model = named(QLineEdit(model, readOnly=bool(proposal)), tr("Model"))
        self.model.setPlaceholderText("gemma3:27b")
        self.url = named(QLineEdit(url), tr("Address"))
        self.key = named(QLineEdit(echoMode=QLineEdit.EchoMode.Password), tr("API key"))
        self.key.setPlaceholderText(tr("If it needs a new one; kept in the system's keyring"))
        self.ask(self.model, self.url, self.key)
        terms = tr(
            "Sentences and the text before them, their product or topic, the guidelines and "
            "examples of judgements will be sent to this address. A hosted service may keep them, "
            "and may charge for each request."
        )
        hint = tr("Any server with the OpenAI chat protocol will do: Ollama, llama.cpp, vLLM…")
        self.exposed = label(tr("This connection is not encrypted."), "warning", wrap=True)
        for widget in (label(hint, "hint", wrap=True), label(terms, wrap=True), self.exposed):
            self.body.addWidget(widget)
        self.body.addStretch()
        self.forget = button(tr("Withdraw agreement"), self._forget)
        self.buttons.addButton(self.forget, QDialogButtonBox.ButtonRole.ResetRole)
        self.forget.setAutoDefault(False)
        self.url.textChanged.connect(self._describe)
        self._describe()

    def accept(self) -> None:
        given = self.model.text(), self.url.text(), self.key.text()

        def done(server: Server) -> None:
            super(ModelDialog, self).accept()
            self.connected.emit(server)

        # A keyring may wait for its password.
        run_task(self, "", lambda _: servers.connect_model(*given), done, self.show_fault)

    def _forget(self) -> None:
        def done(_: None) -> None:
            self.reject()
            self.forgotten.emit()

        url = self.url.text()
        run_task(self, "", lambda _: servers.forget_server(url), done, self.show_fault)

    def _describe(self) -> None:
        url = ""
        with suppress(UserError):
            url = servers.address(self.url.text())
        self.exposed.setVisible(servers.is_exposed(url))
        self.forget.setVisible(servers.is_agreed(url))


class _Unapproved(UserError):
    def __init__(self, requests: dict[Server, int]) -> None:
        self.requests = requests


def run_metered(
    parent: QWidget,
    title: str,
    job: Callable[[Meter, Progress], T],
    done: Callable[[T, str], object],
    failed: Callable[[UserError | OSError], object] | None = None,
) -> None:
    """A job that would make requests stops at their count, and starts anew after a yes.

    `done` also gets what came of the requests, in words.
    """

    def stop(requests: dict[Server, int]) -> None:
        if any(requests.values()) or counting.spoilt:
            raise _Unapproved(requests)

    def start(meter: Meter) -> None:
        def finished(result: T) -> None:
            done(result, " ".join(map(tr_message, meter.messages())))

        run_task(parent, title, lambda progress: job(meter, progress), finished, stopped)

    def stopped(error: UserError | OSError) -> None:
        if isinstance(error, _Unapproved):
            question = _question(error.requests)
            if not (count := len(counting.spoilt)):
                if messages.confirm(parent, question, tr("Send")):
                    start(Meter())
                return
            more = tr("Earlier answers that were unusable: {count}. “Retry” also asks for these.")
            question += "\n" + more.format(count=f"{count:,}")
            choices = {"skip": tr("Go on without them"), "retry": tr("Retry")}
            if choice := messages.choose(parent, question, choices):
                start(Meter(retry=choice == "retry"))
        elif failed:
            failed(error)
        else:
            messages.warn(parent, explain(error))

    start(counting := Meter(stop))


def _question(requests: dict[Server, int]) -> str:
    line = tr("Requests to make: {count}, to “{model}” at {url}")
    lines = [line.format(model=s.model, url=s.url, count=f"{n:,}") for s, n in requests.items()]
    return "\n".join([*lines, "", tr("You can cancel at any time. Answers so far are kept.")])
