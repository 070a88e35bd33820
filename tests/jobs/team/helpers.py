"""A small team project, and ways to work in it."""

from annotator.jobs.adjudication.cases import fill_agreed, find_cases
from annotator.jobs.annotating.editor import Edit, Editor
from annotator.jobs.team.assigning import assign
from annotator.jobs.team.closing import close_round
from annotator.jobs.team.distribution import Plan
from annotator.jobs.team.merging import merge_into
from annotator.jobs.team.packing import pack
from annotator.model.document import Judgement
from annotator.store.project import Project
from tests.builders import document, opinion, project_with


def reviews(count=4, language="en"):
    return [
        document(f"{language}{n}", "The zoom is good.", f"I paid {n} euros.", language=language)
        for n in range(count)
    ]


def team_project(root, people=("anna", "ben"), count=4, copies=2):
    project = project_with(root, reviews(count), person="lea")
    project.preferences.set(person="lea")
    assign(project, Plan(people, copies), "pilot")
    return project


def judge(project, id, polarity="positive", layer=None, sentence=0, feature="zoom"):
    """Save one opinion on a sentence, or with no polarity that it has none."""
    layer = layer or project.person
    doc = project.document(id)
    old = doc.as_seen_by(layer)[sentence]
    new = Judgement(old.sentence, (opinion(doc, feature, polarity),) if polarity else ())
    Editor(project).apply(Edit(layer, "person", id, (old,), (new,)))


def finish(project, id, polarity="positive", layer=None):
    judge(project, id, polarity, layer)
    judge(project, id, None, layer, sentence=1)


def adjudicated_pilot(root, count=2):
    """Both found the zoom good, and the lead has noted why on the first sentence."""
    lead = team_project(root, count=count)
    for id in lead.document_ids():
        for person in ("anna", "ben"):
            finish(lead, id, layer=person)
    close_round(lead, "pilot")
    fill_agreed(lead, find_cases(lead))
    old = lead.document("en0").layers["adjudicated"][0]
    lead.save("adjudicated", "en0", [old], [old.with_label("note", "Plain praise.")], "adjudicated")
    return lead


def polarities(documents):
    return {
        (doc.id, layer): [o.polarity for j in judgements for o in j.opinions or ()]
        for doc in documents
        for layer, judgements in doc.layers.items()
    }


def packed(project, person, path):
    return pack(project, person, path).path


def hand_out(project, person, root):
    """The person's own copy, made or brought up to date by a package."""
    package = packed(project, person, root.with_suffix(".opinions"))
    merge_into(root, [package])
    return Project(root)
