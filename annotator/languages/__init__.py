"""Sentences, words, lemmas and folding for the four languages."""
