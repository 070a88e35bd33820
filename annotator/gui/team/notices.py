"""The strip that tells of changed guidelines, replies and questions."""

from annotator.base.errors import UserError
from annotator.gui.shell.workspace import Workspace
from annotator.gui.widgets.notice import Notice
from annotator.gui.widgets.text import tr
from annotator.gui.widgets.theme import set_role
from annotator.jobs.team.guidelines import reading_state
from annotator.jobs.team.inbox import waiting
from annotator.store.setting_tables import TRASHED_LAYERS


class TeamNotices(Notice):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._put_off = 0
        set_role(self, "info")
        self.followed.connect(self._open)
        workspace.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        project, texts, choices = self._workspace.project, [], {}
        try:
            count = waiting(project)
            changed = reading_state(project) == "changed"
        except UserError:  # A damaged setting is reported where it is needed.
            return
        if project.person in project.settings.get(TRASHED_LAYERS):
            texts.append(tr("Your lead has set your work aside. Ask them before you go on."))
        if changed and not project.is_lead:
            texts.append(tr("The guidelines have changed."))
            choices["guidelines"] = tr("See what changed")
        self._put_off = min(self._put_off, count)
        if count > self._put_off:
            leads = tr("Questions from annotators: {count}.")
            text = leads if project.is_lead else tr("Messages from your lead: {count}.")
            texts.append(text.format(count=count))
            choices |= {"inbox": tr("Read them"), "later": tr("Later")}
        if texts:
            self.tell(" ".join(texts), choices)
        else:
            self.hide()

    def _open(self, name: str) -> None:
        if name == "later":
            self._put_off = waiting(self._workspace.project)
            self.refresh()
        elif name == "inbox":
            from annotator.gui.team.inbox import show_inbox

            show_inbox(self.window(), self._workspace)
        else:
            from annotator.gui.team.guidelines import show_versions

            show_versions(self.window(), self._workspace)
