"""Settling disagreements, and for an annotator, seeing how theirs were settled."""

from annotator.gui.pages.adjudication.page import AdjudicationPage

__all__ = ["AdjudicationPage"]
