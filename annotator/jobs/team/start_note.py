"""The note that goes out with the packages, for annotators who have never seen the program."""

from pathlib import Path

from annotator.base.files import write_atomically
from annotator.reports.model import Translate, untranslated


def write_start_note(folder: str | Path, translate: Translate = untranslated) -> Path:
    """Put it in the packages' folder. One that is there stays: the lead may have added to it."""
    path = Path(folder, translate("How to start") + ".txt")
    steps = (
        translate(
            "Install Opinion Annotator from the download that your lead sent you. On Windows, "
            "double-click it. On a Mac or Linux, unpack it and start Opinion Annotator once."
        ),
        translate(
            "The program is not signed, so your computer warns you the first time. On Windows, "
            "choose “More info” and “Run anyway”. On a Mac, close the warning and choose “Open "
            "Anyway” in System Settings, under Privacy & Security."
        ),
        translate(
            "Double-click your .opinions file and annotate; every edit is saved at once. At the "
            "end, choose “Send my work back” and send the new file to your lead."
        ),
    )
    if not path.exists():
        text = "".join(f"{number}. {step}\r\n" for number, step in enumerate(steps, 1))
        write_atomically(path, text.encode("utf-8-sig"))  # So every editor and mailer reads it.
    return path
