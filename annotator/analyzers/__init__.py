"""Automatic annotation."""
