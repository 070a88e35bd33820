"""The lexicon workbench."""

from annotator.gui.pages.lexicons.page import LexiconsPage

__all__ = ["LexiconsPage"]
