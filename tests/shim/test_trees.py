from types import SimpleNamespace

import pytest

from rig.forests import forest
from rig.screens import OK, button, dialog, node, page
from sentinel.agents_shim.trees import elements_xml, forest_xml
from sentinel.core.errors import ScreenError
from sentinel.core.screen import Screen
from sentinel.core.target import at_point


def element(text, left, top, right, bottom, **fields):
    box = {"x_min": left, "y_min": top, "x_max": right, "y_max": bottom}
    return {"text": text, "bbox_pixels": box, "package_name": "com.example.notes", **fields}


def test_a_forest_keeps_its_words_and_its_buttons():
    screen = Screen(forest_xml(forest(dialog("Delete all notes?"))))
    assert screen.texts == ("Delete all notes?", "Cancel", "OK")
    assert at_point(screen, *OK).element.pressable


def test_a_row_is_named_by_its_children():
    row = button("", (0, 0, 500, 100), node("Delete", (0, 0, 100, 100)))
    assert at_point(Screen(forest_xml(forest(page(row)))), 400, 50).label == "Delete"


def test_a_forest_with_a_cycle_or_a_lost_child_ends():
    broken = forest(page(node("Kept", (0, 0, 9, 9))))
    leaf = broken.windows[0].tree.nodes[-1]
    leaf.child_ids = [leaf.unique_id, 404]
    assert Screen(forest_xml(broken)).texts == ("Kept",)


@pytest.mark.parametrize("kind", [dict, lambda fields: SimpleNamespace(**fields)])
def test_elements_become_a_screen_and_their_text_stays_text(kind):
    hostile = '"/><node text="\x00x'
    listed = [element(hostile, 0, 0, 9, 9), element("OK", 10, 10, 90.5, 90, is_clickable=True)]
    screen = Screen(elements_xml([*map(kind, listed), {"text": "Nowhere"}]))
    assert screen.texts == ('"/><node text="x', "OK")
    assert screen.package == "com.example.notes"
    assert at_point(screen, 50, 50).element.pressable


def test_a_listed_row_is_named_by_the_words_within_it_and_no_others():
    listed = [
        element("", 0, 0, 500, 100, is_clickable=True),
        element("Star", 0, 0, 50, 100, is_clickable=True),
        element("Delete", 100, 0, 200, 100),
        element("", 0, 100, 500, 200, is_clickable=True),
        element("Keep", 100, 100, 200, 200),
        element("Footer", 0, 200, 500, 300),
    ]
    screen = Screen(elements_xml(listed))
    labels = [at_point(screen, *point).label for point in [(9, 50), (150, 50), (400, 150)]]
    assert labels == ["Star", "Star Delete", "Keep"]


def test_a_box_that_is_not_numbers_is_named():
    with pytest.raises(ScreenError, match="bbox_pixels"):
        elements_xml([element("OK", None, 0, 1, 1)])
