"""The news analyzer: rules that the examples correct."""
