"""The `lexicon` and `auto` analyzers for product reviews."""
