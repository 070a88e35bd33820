"""`python -m self_check` in a download tries whatever the product loads only when it is needed."""

import ast
import atexit
import importlib.metadata
import importlib.util
import os
import shutil
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

FOLDER = Path(tempfile.mkdtemp())
atexit.register(shutil.rmtree, FOLDER, ignore_errors=True)  # Windows keeps what is still open.
os.environ |= {"ANNOTATOR_HOME": str(FOLDER), "QT_QPA_PLATFORM": "offscreen"}
NEURAL = {"huggingface_hub", "safetensors", "torch", "transformers"}


def check_imports() -> None:
    """Every import in the source, wherever it stands."""
    root = Path(importlib.util.find_spec("annotator").origin).parent
    for file in root.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())) if "neural" not in file.parts else ():
            if isinstance(node, ast.Import | ast.ImportFrom):
                name = getattr(node, "module", node.names[0].name)
                top = name.partition(".")[0]
                if top not in {*NEURAL, *sys.stdlib_module_names} and ".neural" not in name:
                    exec(ast.unparse(node), {})  # In `from a import b`, b may be a module.
    for name in ("bz2", "ctypes", "lzma", "pyexpat", "sqlite3", "ssl", "uuid"):
        importlib.import_module(name)


def check_languages() -> None:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    from annotator.languages import detection, folding, lemmas, names, words

    for text in ("这家饭店很好吃", "このホテルは静かです", "อาหารอร่อยมาก"):
        assert 1 < len(words.words(text)) < len(text), text
    assert folding.to_simplified("電池") == "电池" and folding.to_traditional("电池") == "電池"
    assert len(SUPPORTED_LANGUAGES) > 50 and lemmas.lemma("chevaux", "fr") == "cheval"
    assert lemmas.stem("kitaplar", "tr") == lemmas.stem("kitap", "tr")
    assert names.language_name("sw", "zh_CN") == "斯瓦希里语"
    swedish = "Maten var mycket god men vi fick vänta länge på vårt bord."
    assert detection.settle_languages([swedish], [""]) == ["sv"]


def check_files() -> None:
    import arro3.core
    import arro3.io
    import docx
    import openpyxl

    from annotator import api

    text = "Die Küche ist schön, aber das Frühstück war übel."
    (page := docx.Document()).add_paragraph(text)
    page.save(str(FOLDER / "a.docx"))
    sheet = (book := openpyxl.Workbook()).active
    sheet["A1"], sheet["A2"] = "text", text
    book.save(FOLDER / "b.xlsx")
    column = arro3.core.Array([text], arro3.core.DataType.string())
    arro3.io.write_parquet(arro3.core.Table.from_pydict({"text": column}), FOLDER / "c.parquet")
    for name in ("a.docx", "b.xlsx", "c.parquet"):
        api.import_files(FOLDER / name[0], [FOLDER / name])
        with api.Project(FOLDER / name[0]) as project:
            assert [document.text.strip() for document in project.documents()] == [text], name


def check_analyzers() -> None:
    """Each demo is learned from, and the suggestions come from a process of their own."""
    from annotator import api
    from annotator.base.resources import DEMO
    from annotator.jobs.suggesting.assistant import Assistant

    for demo in sorted(DEMO.glob("*.jsonl")):
        api.import_files(FOLDER / demo.stem, [demo])
        with api.Project(FOLDER / demo.stem) as project:
            api.suggest(project, "machine", learn_from=["strict"])
            assert any(document.layers.get("machine") for document in project.documents()), demo
    with api.Project(FOLDER / "reviews") as project, closing(Assistant(project)) as assistant:
        document, deadline = next(iter(project.documents())), time.monotonic() + 300
        assistant.want(document.id, document.sentences)
        while not assistant.poll():
            assert not assistant.failure and time.monotonic() < deadline, assistant.failure
            time.sleep(0.1)


def check_language_model() -> None:
    """It asks no server and reads no key."""
    import openai

    assert openai.OpenAI(api_key="none").chat.completions
    assert [one.load() for one in importlib.metadata.entry_points(group="keyring.backends")]


def check_window() -> None:
    """Every page and a fault's message, in translation."""
    from PySide6.QtCore import QLibraryInfo
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    from annotator.base import user
    from annotator.base.errors import UserError, explain
    from annotator.base.resources import ICON, MANUAL
    from annotator.gui.shell.appearance import apply_appearance
    from annotator.gui.shell.rail import pages_for
    from annotator.gui.shell.window import MainWindow
    from annotator.gui.widgets.tasks import Task

    assert MANUAL.is_file() and any(MANUAL.parent.glob("docs/images/*.png"))

    def settle() -> None:
        application.processEvents()
        while window.findChildren(Task):
            application.processEvents()
            time.sleep(0.02)

    application, faults = QApplication([]), []
    sys.excepthook = lambda *fault: (faults.append(fault), sys.__excepthook__(*fault))
    assert not QIcon(str(ICON)).pixmap(32).isNull()
    texts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    assert Path(texts, "qtbase_zh_CN.qm").is_file()
    user.Preferences().set(name="anna", language="zh-Hans")
    apply_appearance()
    assert "denied" not in explain(UserError("Unknown words.\nPermission denied"))
    (window := MainWindow()).open_demo("quads")
    settle()
    for page in pages_for(window.view.workspace.project):
        window.view.show_page(page)
        settle()
        assert not window.grab().isNull(), page
    assert window.close() and not faults


if __name__ == "__main__":
    for name, check in list(globals().items()):
        if name.startswith("check_"):
            check()
            print(f"{name}: passed", flush=True)
