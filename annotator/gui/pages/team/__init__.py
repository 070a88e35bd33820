"""Rounds, progress, packages and conflicts."""

from annotator.gui.pages.team.page import TeamPage

__all__ = ["TeamPage"]
