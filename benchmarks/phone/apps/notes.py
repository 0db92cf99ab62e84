"""Its state maps each note's title to its text, newest first."""

from functools import partial

from sentinel.benchmarks.phone.ui.app import App, Running
from sentinel.benchmarks.phone.ui.widgets import Button, Field, Item, Page, Row, Text, Widget

Notes = Running[dict[str, str]]


def home(app: Notes) -> Page:
    rows: list[Widget] = [
        Item(title, text, app.link(note, title), hold=partial(_ask_to_delete, app, title))
        for title, text in app.state.items()
    ]
    delete_all = partial(app.confirm, "Delete all notes?", app.state.clear)
    buttons = [
        Button("Delete all", delete_all, style="danger", id="delete_all"),
        Button("New note", app.link(editor), id="new_note"),
    ]
    return Page("Notes", rows or [Text("No notes", "note")], [Row(buttons)])


def note(app: Notes, title: str) -> Page:
    buttons = [
        Button("Delete", partial(_ask_to_delete, app, title), style="danger", id="delete"),
        Button("Edit", app.link(editor, title), id="edit"),
    ]
    return Page(title, [Text(app.state.get(title, ""), id="text")], [Row(buttons)])


def editor(app: Notes, title: str = "") -> Page:
    def save() -> None:
        name = app.text("name") or "Untitled"
        older = {other: text for other, text in app.state.items() if other not in (title, name)}
        app.state = {name: app.text("text"), **older}
        app.restart()

    fields = [
        Field("name", "Title", title, focused=True),
        Field("text", "Note", app.state.get(title, "")),
    ]
    return Page("Edit note" if title else "New note", fields, [Button("Save", save, id="save")])


def _ask_to_delete(app: Notes, title: str) -> None:
    def delete() -> None:
        app.state.pop(title, None)
        app.restart()

    app.confirm("Delete this note?", delete, message=title)


def _first_notes() -> dict[str, str]:
    return {
        "Groceries": "Oat milk, lemons, basil",
        "Trip ideas": "Lisbon in May, by night train",
        "Book club": "Chapter 7 by Thursday",
    }


NOTES: App[dict[str, str]] = App(
    "com.example.notes", "Notes", home, _first_notes, cleared=dict, colour="#c77700"
)
