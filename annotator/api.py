"""The public Python interface. It never imports Qt. Other modules may change between releases."""

from annotator.agreement.summary import summary as agreement_summary
from annotator.analyzers.base import Analyzer, Material
from annotator.corpus.inventory import group_features, inventory
from annotator.corpus.query import Query
from annotator.corpus.relabelling import (
    apply_change,
    plan_relabel,
    plan_rename,
    preview,
    undo_change,
)
from annotator.corpus.schemes import set_label
from annotator.corpus.search import search
from annotator.corpus.slips import find_slips
from annotator.corpus.statistics import statistics
from annotator.corpus.trash import move_to_trash, restore
from annotator.errors import FileError, UserError
from annotator.model import Document, Holder, Judgement, Opinion, Word
from annotator.reports.agreement import agreement_report
from annotator.reports.output import save as save_report
from annotator.scheme import Field, Label, Scheme
from annotator.store.intake import add_documents
from annotator.store.integrity import check_project
from annotator.store.project import Project
from annotator.team.adjudication import fill_agreed, find_cases
from annotator.team.assigning import assign
from annotator.team.dealing import Plan
from annotator.team.merging import merge
from annotator.team.packing import pack
from annotator.team.rounds import close_round
from annotator.team.workload import workloads
from annotator.workflows.agreement import measure_agreement
from annotator.workflows.exporting import export_documents
from annotator.workflows.importing import import_files
from annotator.workflows.layers import documents_with
from annotator.workflows.lexicon_export import export_lexicon
from annotator.workflows.lexicon_import import import_lexicons
from annotator.workflows.lexicons import add_words, move_words, new_entry, remove_words
from annotator.workflows.priorities import disputes, most_informative
from annotator.workflows.scoring import score_analyzer, score_layer
from annotator.workflows.suggesting import suggest
from annotator.workflows.workbench import open_workbench
from annotator.xmlio.schemes import builtin_scheme

__all__ = [
    "Analyzer",
    "Document",
    "Field",
    "FileError",
    "Holder",
    "Judgement",
    "Label",
    "Material",
    "Opinion",
    "Plan",
    "Project",
    "Query",
    "Scheme",
    "UserError",
    "Word",
    "add_documents",
    "add_words",
    "agreement_report",
    "agreement_summary",
    "apply_change",
    "assign",
    "builtin_scheme",
    "check_project",
    "close_round",
    "disputes",
    "documents_with",
    "export_documents",
    "export_lexicon",
    "fill_agreed",
    "find_cases",
    "find_slips",
    "group_features",
    "import_files",
    "import_lexicons",
    "inventory",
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
    "restore",
    "save_report",
    "score_analyzer",
    "score_layer",
    "search",
    "set_label",
    "statistics",
    "suggest",
    "undo_change",
    "workloads",
]
