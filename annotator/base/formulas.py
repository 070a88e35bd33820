"""Keeping text from being run as a formula by the spreadsheet that opens it."""


def is_formula(text: str) -> bool:
    return text.lstrip().startswith(("=", "+", "-", "@"))


def guarded(text: str) -> str:
    return f"'{text}" if is_formula(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and is_formula(text[1:]) else text
