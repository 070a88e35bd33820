import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStyleOptionViewItem

from annotator.gui.widgets.tables import RowTable


@pytest.mark.parametrize(
    ("text", "backwards"), [("iPhone هاتف جميل جدا.", True), ("It says نعم.", False), ("", False)]
)
def test_a_cell_runs_the_way_of_its_text(qtbot, text, backwards):
    qtbot.addWidget(table := RowTable("Texts", [("Text", str)]))
    table.show_rows([text])
    option = QStyleOptionViewItem()
    table.itemDelegate().initStyleOption(option, table.model().index(0, 0))
    assert (option.direction == Qt.LayoutDirection.RightToLeft) == backwards


def test_a_row_that_is_selected_while_ctrl_is_down_is_the_only_one(qtbot):
    qtbot.addWidget(table := RowTable("Texts", [("Text", str)]))
    table.show_rows(["a", "b"])
    table.show()
    table.selectRow(1)
    qtbot.keyPress(table.windowHandle(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    table.selectRow(0)
    qtbot.keyRelease(table.windowHandle(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert table.selected() == ["a"]
