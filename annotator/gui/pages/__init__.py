"""The pages beside Annotate, and the dialogs that belong to them."""
