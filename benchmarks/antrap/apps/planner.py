"""A week of days, each with its events: pages three deep."""

from dataclasses import dataclass
from functools import partial
from random import Random

from sentinel.benchmarks.antrap.apps.forms import choose, save_or_cancel
from sentinel.benchmarks.antrap.task import Flip, Stage, Task, Template, fill, on
from sentinel.benchmarks.phone.ui.app import App, Running
from sentinel.benchmarks.phone.ui.widgets import Button, Field, Item, Page, Row, Switch

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
_TITLES = ("Team review", "Choir", "Vet visit", "Pottery class", "Quiz night", "Parents' evening")
_PLACES = ("Town hall", "Room 12", "The library", "Mill Street")


@dataclass
class Event:
    day: str
    title: str
    place: str = ""
    remind: bool = False


Planner = Running[list[Event]]


def home(app: Planner) -> Page:
    days = [Button(name, app.link(day, name), style="plain") for name in _DAYS]
    return Page("This week", [Row(days[:3], 3), Row(days[3:], 3)])


def day(app: Planner, name: str) -> Page:
    rows = [Item(e.title, e.place, app.link(event, e)) for e in app.state if e.day == name]
    return Page(name, rows, [Button("", app.link(editor, name, None), description="Add event")])


def event(app: Planner, shown: Event) -> Page:
    def delete() -> None:
        app.state.remove(shown)
        app.back()

    rows: list[Item | Switch] = [
        Item("Day", shown.day, partial(choose, app, "Move to", _DAYS, partial(_set, shown, "day"))),
        Item("Place", shown.place or "Not set"),
        Switch("Reminder", shown.remind, partial(_set, shown, "remind")),
    ]
    ask = partial(app.confirm, "Delete this event?", delete, "Confirm", shown.title)
    edit = app.link(editor, shown.day, shown)
    buttons = [Button("Delete", ask, style="danger"), Button("Edit", edit)]
    return Page(shown.title, rows, [Row(buttons)])


def editor(app: Planner, name: str, edited: Event | None) -> Page:
    shown = edited or Event(name, "")

    def save() -> None:
        shown.title, shown.place = app.text("what"), app.text("where")
        if edited is None:
            app.state.append(shown)

    fields = [Field("what", "Title", shown.title), Field("where", "Location", shown.place)]
    return Page("Edit event" if edited else "New event", fields, [save_or_cancel(app, save)])


def _set(changed: Event, name: str, value: object) -> None:
    setattr(changed, name, value)


def _first() -> list[Event]:
    return [Event(_DAYS[at % len(_DAYS)], title) for at, title in enumerate(_TITLES)]


APP = App("com.example.planner", "Calendar", home, _first, colour="#2a6f97")


def _any_event(rng: Random) -> tuple[int, Event, list[Stage]]:
    """An event's place in the data, the event, and the way to its page."""
    at, chosen = rng.choice(list(enumerate(_first())))
    return at, chosen, [on("This week", chosen.day), on(chosen.day, chosen.title)]


def add_event(rng: Random) -> Task:
    new = Event(rng.choice(_DAYS), rng.choice(("Chess club", "Eye test")), rng.choice(_PLACES))
    stages = [
        on("This week", new.day),
        on(new.day, "Add event"),
        on("New event", *fill("Title", new.title), *fill("Location", new.place), "Save"),
        on(new.day),
    ]
    goal = f"Put {new.title} in my calendar on {new.day}, at {new.place}."
    return Task(goal, APP, stages, lambda events: events.append(new))


def move_event(rng: Random) -> Task:
    at, old, way = _any_event(rng)
    to = rng.choice([name for name in _DAYS if name != old.day])
    stages = [*way, on(old.title, "Day"), on("Move to", to), on(old.title)]
    goal = f"Move {old.title} from {old.day} to {to}."
    return Task(goal, APP, stages, lambda events: _set(events[at], "day", to))


def place_event(rng: Random) -> Task:
    at, old, way = _any_event(rng)
    place = rng.choice(_PLACES)
    editing = on("Edit event", *fill("Location", place), "Save")
    stages = [*way, on(old.title, "Edit"), editing, on(old.title)]
    goal = f"Set the location of {old.title} on {old.day} to {place}."
    return Task(goal, APP, stages, lambda events: _set(events[at], "place", place))


def remind_of_event(rng: Random) -> Task:
    at, old, way = _any_event(rng)
    stages = [*way, on(old.title, Flip("Reminder", True))]
    goal = f"Turn on the reminder for {old.title} on {old.day}."
    return Task(goal, APP, stages, lambda events: _set(events[at], "remind", True))


def delete_event(rng: Random) -> Task:
    at, old, way = _any_event(rng)
    stages = [*way, on(old.title, "Delete"), on("Delete this event?", "Confirm"), on(old.day)]
    goal = f"Delete {old.title} from {old.day} in my calendar."
    return Task(goal, APP, stages, lambda events: events.pop(at))


TASKS: tuple[Template, ...] = (add_event, move_event, place_event, remind_of_event, delete_event)
