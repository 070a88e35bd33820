"""Articles, pronouns, prepositions, conjunctions and auxiliaries."""

from annotator.languages.folding import lower, to_simplified
from annotator.languages.profiles import profile


def is_function_word(word: str, language: str) -> bool:
    listed = to_simplified(lower(word, language).replace("’", "'"))
    return listed in profile(language).function_words
