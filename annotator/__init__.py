"""Opinion Annotator: build opinion corpora in English, German, Spanish and Chinese."""
