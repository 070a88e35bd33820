from contextlib import closing

from annotator.jobs.suggesting.assistant import Assistant
from tests.builders import document, project_with
from tests.jobs.suggesting.corpus import eventually, found, labelled


def test_suggestions_come_when_there_is_work_to_learn_from(tmp_path):
    """Learning loads scipy, which hangs on Windows while a thread reads standard input."""
    fresh = document("new", "The gasket is great.")
    project = project_with(tmp_path / "p", [*labelled("anna"), fresh])
    with project, closing(Assistant(project)) as assistant:
        assistant.want("new", fresh.sentences)  # Just once: more input would end the hang.
        assert found(eventually(assistant.poll)[0][1]) == [("gasket", "positive")]
