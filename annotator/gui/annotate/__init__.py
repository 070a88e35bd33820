"""The Annotate page: metadata, full text, and the sentence with its slots."""
