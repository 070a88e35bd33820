"""People, rounds, packages and merging."""
