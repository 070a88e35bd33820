import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from annotator.jobs.suggesting.assistant import Assistance, Assistant, choose_assistance, withheld
from annotator.jobs.suggesting.material import Budget, sampled_material
from annotator.jobs.suggesting.models import keep_model, kept_model
from annotator.jobs.suggesting.runs import suggest
from annotator.jobs.team.blind_sample import UNASSISTED
from annotator.model.document import Judgement, Opinion
from annotator.store.setting_tables import ROUNDS, Round
from tests.builders import document, project_with
from tests.jobs.suggesting.corpus import eventually, found, judgement


def ask(assistant, project, id, sentence=0):
    assistant.want(id, [project.document(id).sentences[sentence]])
    arrived = eventually(lambda: assistant.poll() or assistant.failure)
    return arrived if isinstance(arrived, str) else arrived[0][1]


def test_a_corrected_feature_is_offered_in_the_very_next_sentence(tmp_path):
    doc = document("r", "I use the zorblat daily.", "I took my zorblat along.")
    with project_with(tmp_path / "p", [doc]) as project, closing(Assistant(project)) as assistant:
        assert found(ask(assistant, project, "r", 1)) == []
        assistant.observe("r", judgement(doc, "zorblat"))
        assert [o.feature for o in ask(assistant, project, "r", 1).opinions] == ["zorblat"]


@pytest.mark.parametrize("analyzer", ["auto", "tattler"])
def test_a_begun_opinion_is_completed_unless_it_is_withheld(tmp_path, plugins, analyzer):
    docs = [document(id, "The zorblat is excellent.") for id in ("blind", "r")]
    with project_with(tmp_path / "p", docs) as project, closing(Assistant(project)) as assistant:
        choose_assistance(project, Assistance(analyzer))
        project.settings.set(UNASSISTED, {"blind": True})
        begun = docs[0].sentences[0], Opinion("zorblat", (4, 11))
        assert assistant.complete("blind", *begun) is None
        asked = assistant.complete("r", *begun)
        [(request, whole)] = eventually(assistant.completions)
        assert request == asked
        assert (whole[0].span, whole[0].polarity) == ((4, 11), "positive")


def test_edits_count_while_a_training_is_under_way(shared, plugins):
    choose_assistance(shared, Assistance("endless"))
    with closing(Assistant(shared)) as assistant:
        ask(assistant, shared, "c")
        assistant.observe("c", Judgement((0, 7), (), note="heard"))
        assert ask(assistant, shared, "c", 1).note.endswith("heard")


def test_saved_edits_are_learned_at_the_next_training(shared, plugins):
    choose_assistance(shared, Assistance("tattler"))
    with closing(Assistant(shared)) as assistant:
        assert ask(assistant, shared, "c").note == "anna:a"
        for doc in shared.documents():
            shared.save("anna", doc.id, [], [edit := Judgement(doc.sentences[1], ())])
            assistant.observe(doc.id, edit)
        assert eventually(lambda: "anna:c" in ask(assistant, shared, "c").note)


def test_a_new_assignment_makes_it_forget_others_answers_at_once(shared, plugins):
    choose_assistance(shared, Assistance("tattler", ("ben", "final")))
    with closing(Assistant(shared)) as assistant:
        assert ask(assistant, shared, "c").note == "anna:a ben:a ben:b final:a"
        shared.settings.set(ROUNDS, {"1": Round({"anna": ("a",), "ben": ("a",)})})
        assert ask(assistant, shared, "c").note == "anna:a ben:b"


def test_the_unassisted_sample_gets_no_suggestions(shared, plugins):
    choose_assistance(shared, Assistance("tattler"))
    shared.settings.set(UNASSISTED, {"b": True})
    assert [withheld(shared, id) for id in "bc"] == [True, False]
    with closing(Assistant(shared)) as assistant:
        assistant.want("c", [(0, 7)])
        assistant.want("b", [(0, 7)])
        assert [id for id, _ in eventually(assistant.poll)] == ["c"]


@pytest.mark.parametrize(
    ("analyzer", "cause"), [("crash", "status 7"), ("neural:/some/folder", "not installed")]
)
def test_a_failure_is_put_into_words(shared, plugins, analyzer, cause):
    choose_assistance(shared, Assistance(analyzer))
    with closing(Assistant(shared)) as assistant:
        assert cause in ask(assistant, shared, "c")


def test_a_missing_model_is_asked_for_and_then_used(project, tmp_path):
    suggest(project, learn_from=["gold"], save_to=(model := tmp_path / "m.oamodel"))
    choose_assistance(
        project, Assistance(model=(key := keep_model(project, model)), model_name="m")
    )
    kept_model(project, key).unlink()
    with closing(Assistant(project)) as assistant:
        assert "Ask your lead" in eventually(
            lambda: ask(assistant, project, "new") and assistant.failure
        )
        keep_model(project, model)
        expected = project.document("new").layers["auto"][0]
        assert eventually(lambda: ask(assistant, project, "new") == expected)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_process_dies_with_a_killed_parent_even_in_a_training(shared, plugins):
    choose_assistance(shared, Assistance("endless"))
    script = """if True:
        import os, sys, time
        from annotator.store.project import Project
        from annotator.jobs.suggesting.assistant import Assistant
        assistant = Assistant(Project(sys.argv[1], "anna"))
        assistant.want("c", [(0, 7)])
        while not (arrived := assistant.poll()):
            time.sleep(0.01)
        assert not {"numpy", "annotator.analyzers.registry"} & sys.modules.keys()
        print(arrived[0][1].note, flush=True)
        os.kill(os.getpid(), 9)
    """
    parent = subprocess.run([sys.executable, "-c", script, shared.root], capture_output=True)
    child = Path("/proc", str(int(parent.stdout)))
    assert eventually(lambda: not (child / "exe").exists())


def test_the_material_keeps_to_its_budget_and_to_the_place_of_work(project):
    material = sampled_material(project, ["gold"], Budget(texts=4, examples=3), near="d10")
    assert {doc.id for _, doc, _ in material.examples} == {"d9", "d10", "d11"}
    assert len(material.texts) == 5


def test_a_killed_analyzer_is_started_again_and_answers_what_was_asked(shared, plugins):
    choose_assistance(shared, Assistance("endless"))
    with closing(Assistant(shared)) as assistant:
        first = int(ask(assistant, shared, "c").note)
        os.kill(first, signal.SIGTERM)
        assert int(eventually(assistant.poll)[0][1].note) != first
        assert assistant.failure is None


def test_a_colleagues_half_synced_file_only_suspends_learning_from_others(shared, plugins):
    choose_assistance(shared, Assistance("tattler", ("ben",)))
    shared.save("ben", "c", [], [Judgement((0, 7), ())])
    (file,) = (shared.root / "annotations").rglob("*.xml")
    content = file.read_bytes()
    file.write_bytes(b"")
    shared.refresh()
    with closing(Assistant(shared)) as assistant:
        assert ask(assistant, shared, "c").note == "anna:a"
        file.write_bytes(content)
        shared.refresh()
        assert "ben:c" in ask(assistant, shared, "c").note
