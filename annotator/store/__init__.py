"""A project: a folder of XML files, read through a disposable SQLite index."""
