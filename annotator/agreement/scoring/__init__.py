"""Precision, recall and F of one layer against a gold standard."""
