from annotator.gui.pages.search.page import SearchPage

__all__ = ["SearchPage"]
