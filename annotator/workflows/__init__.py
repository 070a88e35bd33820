"""Whole jobs on a project, shared by the window, the command line and the API."""
