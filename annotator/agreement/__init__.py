"""Alignment, agreement measures, gold standards and scores."""
