"""The public Python interface. It never imports Qt. Other modules may change between releases."""

from annotator.agreement.summary import summary as agreement_summary
from annotator.analyzers.base import Analyzer, Completer, Material
from annotator.analyzers.llm.analyzer import Meter
from annotator.analyzers.llm.servers import connect_model, forget_server
from annotator.base.errors import FileError, UserError
from annotator.jobs.adjudication.cases import fill_agreed, find_cases
from annotator.jobs.adjudication.settling import Disputes, settle, unsettle
from annotator.jobs.curation.inventory import group_features, inventory
from annotator.jobs.curation.relabelling import (
    apply_change,
    plan_relabel,
    plan_rename,
    preview,
    undo_change,
)
from annotator.jobs.curation.schemes import save_scheme, set_label
from annotator.jobs.curation.slips import find_slips
from annotator.jobs.curation.trash import move_to_trash, restore
from annotator.jobs.exporting.files import export_documents
from annotator.jobs.importing.files import import_files
from annotator.jobs.lexicons.editing import add_words, move_words, new_entry, remove_words
from annotator.jobs.lexicons.exporting import export_lexicon
from annotator.jobs.lexicons.importing import import_lexicons
from annotator.jobs.lexicons.project_words import gather_words as open_workbench
from annotator.jobs.measuring.agreement import measure_agreement
from annotator.jobs.measuring.layers import documents_votes, documents_with
from annotator.jobs.measuring.saving import save_report
from annotator.jobs.measuring.scoring import score_analyzer, score_layer, score_side_by_side
from annotator.jobs.measuring.statistics import statistics
from annotator.jobs.search.query import Query
from annotator.jobs.search.sentences import search
from annotator.jobs.suggesting.choosing import choose_analyzer
from annotator.jobs.suggesting.priorities import disputes, most_informative
from annotator.jobs.suggesting.runs import suggest
from annotator.jobs.team.assigning import assign
from annotator.jobs.team.closing import close_round
from annotator.jobs.team.distribution import Plan
from annotator.jobs.team.guidelines import add_example, guideline_changes, guideline_versions
from annotator.jobs.team.inbox import answer, ask, inbox, mark_done, send_back
from annotator.jobs.team.late_work import admit_late_work
from annotator.jobs.team.merging import merge
from annotator.jobs.team.packing import pack
from annotator.jobs.team.people import rename_layer, set_lead
from annotator.jobs.team.results import round_results
from annotator.jobs.team.start_note import write_start_note
from annotator.jobs.team.workload import workloads
from annotator.model.document import Document, Holder, Judgement, Opinion, Word
from annotator.model.fields import Field, Label, Part, Shortcut
from annotator.model.scheme import Scheme
from annotator.reports.agreement import agreement_report
from annotator.reports.scores import score_report
from annotator.store.adding import add_documents
from annotator.store.integrity import check_project
from annotator.store.project import Project
from annotator.store.xml.schemes import builtin_scheme, load_scheme

__all__ = [
    "Analyzer",
    "Completer",
    "Disputes",
    "Document",
    "Field",
    "FileError",
    "Holder",
    "Judgement",
    "Label",
    "Material",
    "Meter",
    "Opinion",
    "Part",
    "Plan",
    "Project",
    "Query",
    "Scheme",
    "Shortcut",
    "UserError",
    "Word",
    "add_documents",
    "add_example",
    "add_words",
    "admit_late_work",
    "agreement_report",
    "agreement_summary",
    "answer",
    "apply_change",
    "ask",
    "assign",
    "builtin_scheme",
    "check_project",
    "choose_analyzer",
    "close_round",
    "connect_model",
    "disputes",
    "documents_votes",
    "documents_with",
    "export_documents",
    "export_lexicon",
    "fill_agreed",
    "find_cases",
    "find_slips",
    "forget_server",
    "group_features",
    "guideline_changes",
    "guideline_versions",
    "import_files",
    "import_lexicons",
    "inbox",
    "inventory",
    "load_scheme",
    "mark_done",
    "measure_agreement",
    "merge",
    "most_informative",
    "move_to_trash",
    "move_words",
    "new_entry",
    "open_workbench",
    "pack",
    "plan_relabel",
    "plan_rename",
    "preview",
    "remove_words",
    "rename_layer",
    "restore",
    "round_results",
    "save_report",
    "save_scheme",
    "score_analyzer",
    "score_layer",
    "score_report",
    "score_side_by_side",
    "search",
    "send_back",
    "set_label",
    "set_lead",
    "settle",
    "statistics",
    "suggest",
    "undo_change",
    "unsettle",
    "workloads",
    "write_start_note",
]
