"""Dialogs that the menus open."""
