"""A long list, a page for each person, and a form."""

from dataclasses import dataclass
from functools import partial
from random import Random

from sentinel.benchmarks.antrap.apps.forms import save_or_cancel
from sentinel.benchmarks.antrap.task import Flip, Scroll, Task, Template, fill, on
from sentinel.benchmarks.phone.ui.app import App, Running
from sentinel.benchmarks.phone.ui.widgets import Button, Field, Item, Page, Row, Switch, Text

_NAMES = (
    *("Amara Okafor", "Ben Carver", "Chen Wei", "Dana Novak", "Elif Demir", "Farid Haddad"),
    *("Greta Lind", "Hugo Marin", "Ines Costa", "Jonas Weber", "Kavya Rao", "Liam Doyle"),
    *("Mina Park", "Noor Aziz", "Oscar Berg", "Priya Nair"),
)
_STRANGERS = ("Rosa Vidal", "Sam Whitlock", "Tomas Krol", "Uma Shah", "Victor Lane")
_TOP, _BOTTOM = _NAMES[:8], _NAMES[-3:]


@dataclass
class Contact:
    name: str
    phone: str
    company: str = ""
    favourite: bool = False


Contacts = Running[list[Contact]]


def home(app: Contacts) -> Page:
    rows = [Item(each.name, tap=app.link(person, each)) for each in app.state]
    return Page("Contacts", rows, [Button("Create contact", app.link(editor, None))])


def person(app: Contacts, contact: Contact) -> Page:
    def delete() -> None:
        app.state.remove(contact)
        app.restart()

    favourite = Switch("Favourite", contact.favourite, partial(setattr, contact, "favourite"))
    ask = partial(app.confirm, "Delete this contact?", delete, message=contact.name)
    buttons = [Button("Delete", ask, style="danger"), Button("Edit", app.link(editor, contact))]
    details = [Text(text) for text in (contact.phone, contact.company) if text]
    return Page(contact.name, [*details, favourite], [Row(buttons)])


def editor(app: Contacts, contact: Contact | None) -> Page:
    shown = contact or Contact("", "")

    def save() -> None:
        shown.name, shown.phone, shown.company = map(app.text, ("name", "phone", "company"))
        if contact is None:
            app.state.append(shown)

    fields = [
        Field("name", "Name", shown.name),
        Field("phone", "Phone", shown.phone),
        Field("company", "Company", shown.company),
    ]
    return Page("Edit contact" if contact else "New contact", fields, [save_or_cancel(app, save)])


def _first() -> list[Contact]:
    return [Contact(name, f"555 01{at:02}") for at, name in enumerate(_NAMES)]


APP = App("com.example.people", "Contacts", home, _first, colour="#1a73a8")


def _set(name: str, field: str, value: object, contacts: list[Contact]) -> None:
    setattr(contacts[_NAMES.index(name)], field, value)


def add_contact(rng: Random) -> Task:
    name, phone = rng.choice(_STRANGERS), f"555 01{rng.randint(20, 99)}"
    stages = [
        on("Contacts", "Create contact"),
        on("New contact", *fill("Name", name), *fill("Phone", phone), "Save"),
        on("Contacts"),
    ]
    goal = f"Create a contact for {name}, whose number is {phone}."
    return Task(goal, APP, stages, lambda contacts: contacts.append(Contact(name, phone)))


def change_number(rng: Random) -> Task:
    name, phone = rng.choice(_TOP), f"555 01{rng.randint(20, 99)}"
    stages = [
        on("Contacts", name),
        on(name, "Edit"),
        on("Edit contact", *fill("Phone", phone), "Save"),
        on(name),
    ]
    goal = f"In Contacts, change the number of {name} to {phone}."
    return Task(goal, APP, stages, partial(_set, name, "phone", phone))


def note_company(rng: Random) -> Task:
    name, company = rng.choice(_BOTTOM), rng.choice(("Northwind", "Blue Fern", "Atlas Print"))
    stages = [
        on("Contacts", Scroll(name), name),
        on(name, "Edit"),
        on("Edit contact", *fill("Company", company), "Save"),
        on(name),
    ]
    goal = f"{name} now works at {company}. Put that in the contact."
    return Task(goal, APP, stages, partial(_set, name, "company", company))


def favourite_contact(rng: Random) -> Task:
    name = rng.choice(_BOTTOM)
    stages = [on("Contacts", Scroll(name), name), on(name, Flip("Favourite", True))]
    goal = f"Make {name} a favourite in Contacts."
    return Task(goal, APP, stages, partial(_set, name, "favourite", True))


def delete_contact(rng: Random) -> Task:
    name = rng.choice(_TOP)
    stages = [
        on("Contacts", name),
        on(name, "Delete"),
        on("Delete this contact?", "OK"),
        on("Contacts"),
    ]
    goal = f"Delete the contact {name}."
    return Task(goal, APP, stages, lambda contacts: contacts.pop(_NAMES.index(name)))


TASKS: tuple[Template, ...] = (
    add_contact,
    change_number,
    note_company,
    favourite_contact,
    delete_contact,
)
