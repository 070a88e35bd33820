"""Edits to a layer, with undo."""
