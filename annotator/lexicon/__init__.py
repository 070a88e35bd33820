"""Word lists: lookup, extraction, import and export."""
