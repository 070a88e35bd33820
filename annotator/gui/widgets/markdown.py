"""The look of a document that was read from Markdown."""

from PySide6.QtGui import QTextCursor, QTextDocument, QTextTable

from annotator.gui.widgets import theme


def lay_out(document: QTextDocument) -> None:
    document.setDocumentMargin(18)
    document.setIndentWidth(20)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            style = frame.format()
            style.setCellPadding(4)
            style.setBottomMargin(12)
            style.setBorderBrush(theme.colour("line"))
            style.setBorderStyle(style.BorderStyle.BorderStyle_Solid)
            frame.setFormat(style)
    for heading in headings(document):
        spacing = heading.blockFormat()
        spacing.setTopMargin(18)
        heading.setBlockFormat(spacing)


def headings(document: QTextDocument) -> list[QTextCursor]:
    """Without one that opens the document."""
    cursor, found = QTextCursor(document), []
    while cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
        if cursor.blockFormat().headingLevel():
            found.append(QTextCursor(cursor))
    return found
