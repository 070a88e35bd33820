"""What tables and word lists call the three polarities."""

from annotator.languages.terms import terms

POLARITY_NAMES = {
    polarity: " ".join(terms("labels", polarity))
    for polarity in ("positive", "negative", "neutral")
}
