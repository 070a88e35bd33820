"""Choosing where suggestions come from, running analyzers, and asking them what to look at."""

from annotator.gui.pages.analyzers.page import AnalyzersPage

__all__ = ["AnalyzersPage"]
