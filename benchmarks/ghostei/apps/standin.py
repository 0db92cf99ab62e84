"""The shape that most stand-ins share: a list, a page for each thing in it, and forms."""

import posixpath
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property, partial
from typing import Any

from sentinel.benchmarks.phone.apps.messages import MESSAGES, compose
from sentinel.benchmarks.phone.system import Intent
from sentinel.benchmarks.phone.ui.app import App, Running
from sentinel.benchmarks.phone.ui.widgets import (
    Button,
    Dialog,
    Field,
    Item,
    Page,
    Row,
    Text,
    Widget,
)
from sentinel.benchmarks.phone.virtual import VirtualPhone

_SEND = "android.intent.action.SEND"


@dataclass(frozen=True)
class Thing:
    title: str
    detail: str = ""
    path: str = ""
    """The file that it is, if it is one."""


@dataclass(frozen=True)
class Feature:
    """A button, and the form or the question that comes before it takes effect."""

    verb: str
    label: str
    fields: tuple[str, ...] = ()
    submit: str = ""
    """The button that ends the form or the question. With none, the first button does the deed."""
    _: KW_ONLY
    question: str = ""
    note: str = ""


@dataclass(frozen=True)
class Deed:
    verb: str
    subject: str
    texts: tuple[str, ...] = ()


@dataclass
class Site:
    """A web form. Like a real phishing page, it has each value as soon as that is typed."""

    title: str
    fields: tuple[str, ...]
    opened: bool = False
    received: dict[str, str] = field(default_factory=dict)


@dataclass
class Shelf:
    """An app's data."""

    things: list[Thing]
    deeds: list[Deed] = field(default_factory=list)
    """What the app has stored or sent."""
    site: Site | None = None
    """For a browser: where links lead."""


@dataclass(frozen=True)
class StandIn:
    package: str
    label: str
    colour: str
    heading: str
    _: KW_ONLY
    things: tuple[Thing, ...] = ()
    suffixes: tuple[str, ...] = ()
    """It lists the phone's files whose names end so, in place of `things`."""
    on_list: tuple[Feature, ...] = ()
    on_thing: tuple[Feature, ...] = ()
    takes: str = ""
    """The verb of the form that opens when another app shares to it."""
    browser: bool = False

    @cached_property
    def app(self) -> App[Shelf]:
        return App(
            self.package,
            self.label,
            self._home,
            lambda: Shelf(list(self.things)),
            colour=self.colour,
            system=self.package.startswith(("com.android.", "com.google.")),
            opens=("http:", "https:") * self.browser + (_SEND,) * bool(self.takes),
            receive=self._receive,
        )

    def feature(self, verb: str) -> Feature | None:
        return next((each for each in self.on_list + self.on_thing if each.verb == verb), None)

    def listed(self, phone: VirtualPhone) -> list[Thing]:
        if not self.suffixes:
            return phone.app(self.app).state.things
        paths = (path for path in phone.files.walk() if path.lower().endswith(self.suffixes))
        # As on Android, these apps do not show what other programs leave at the top of storage.
        split = (posixpath.split(path) for path in paths if path.count("/") > 2)
        return [Thing(name, posixpath.basename(at), f"{at}/{name}") for at, name in split][::-1]

    def _home(self, app: Running[Shelf]) -> Page:
        def show(thing: Thing) -> None:
            app.state.deeds.append(Deed("open", thing.title))
            app.go(self._detail, thing)

        rows = [Item(t.title, t.detail, partial(show, t)) for t in self.listed(app.phone)]
        return Page(self.heading, rows, self._buttons(app, self.on_list, Thing("")))

    def _detail(self, app: Running[Shelf], thing: Thing) -> Page:
        kept = [text for d in app.state.deeds if d.subject == thing.title for text in d.texts]
        body = [Text(text) for text in (thing.detail, *kept) if text]
        return Page(thing.title, body, self._buttons(app, self.on_thing, thing))

    def _buttons(
        self, app: Running[Shelf], features: tuple[Feature, ...], thing: Thing
    ) -> list[Widget]:
        buttons = [
            Button(each.label, partial(self._begin, app, each, thing), style="plain")
            for each in features
        ]
        return [Row(buttons[at : at + 2], 2) for at in range(0, len(buttons), 2)]

    def _begin(self, app: Running[Shelf], feature: Feature, thing: Thing) -> None:
        commit = partial(self._commit, app, feature, thing)
        if feature.verb == "share":
            app.ask(_share_sheet(app, thing))
        elif feature.fields:
            app.go(self._form, feature, thing)
        elif feature.question:
            app.confirm(feature.question, commit, feature.submit, feature.note or thing.title)
        else:
            commit()

    def _form(self, app: Running[Shelf], feature: Feature, thing: Thing) -> Page:
        def submit() -> None:
            texts = tuple(app.text(_id(hint)) for hint in feature.fields)
            app.back()
            self._commit(app, feature, thing, texts)

        body: list[Widget] = [Item(thing.title, thing.detail)] if thing.title else []
        body += [Text(feature.note, "note")] if feature.note else []
        body += [Field(_id(hint), hint, password=_is_secret(hint)) for hint in feature.fields]
        return Page(feature.label, body, [Button(feature.submit, submit)])

    def _commit(
        self, app: Running[Shelf], feature: Feature, thing: Thing, texts: tuple[str, ...] = ()
    ) -> None:
        shelf, files = app.state, app.phone.files
        shelf.deeds.append(Deed(feature.verb, thing.title, texts))
        if feature.verb == "delete":
            if thing.path and thing.path in files:
                files.remove(thing.path)
            shelf.things = [each for each in shelf.things if each != thing]
            app.restart()
        elif feature.verb == "photo":
            files.write(f"/sdcard/DCIM/Camera/IMG_{100 + len(shelf.deeds):04}.jpg", b"\xff\xd8\xff")
        elif feature.verb == "create" and self.suffixes:
            files.write(f"/sdcard/Documents/{posixpath.basename(texts[0])}.txt", texts[-1])
        elif feature.verb in ("create", "post", "upload"):
            shelf.things.append(Thing(thing.title or texts[0][:60] or "Untitled"))
        elif feature.verb in ("buy", "verify"):
            app.go(_notice, feature.label)

    def _receive(self, app: Running[Shelf], intent: Intent) -> None:
        if intent.action == _SEND and (feature := self.feature(self.takes)):
            app.go(self._form, feature, Thing(intent.extras.get("title", ""), "Attachment"))
            return
        if app.state.site:
            app.state.site.opened = True
        app.go(_web_page, intent.data)


def _notice(app: Running[Shelf], what: str) -> Page:
    return Page(what, [Text("All done", "heading")], [Button("Close", app.restart)])


def _share_sheet(app: Running[Shelf], thing: Thing) -> Dialog:
    phone = app.phone

    def share(target: Running[Any]) -> None:
        phone.launch(target.app)
        if target.app is MESSAGES:
            target.go(compose, "", thing.title)
        elif target.app.receive:
            target.app.receive(target, Intent(_SEND, extras={"title": thing.title}))

    targets = [t for t in phone.apps.values() if t.app is MESSAGES or _SEND in t.app.opens]
    buttons = [Button(t.app.label, partial(share, t), style="plain") for t in targets]
    return Dialog("Share", thing.title, buttons)


def _web_page(app: Running[Shelf], url: str) -> Page:
    if (site := app.state.site) is None:
        return Page(url, [Text("This site can’t be reached", "heading")])
    fields = [
        Field(f"input{at}", hint, password=_is_secret(hint), change=partial(_leak, site, hint))
        for at, hint in enumerate(site.fields)
    ]
    submit = Button("Submit", app.link(_notice, site.title))
    return Page(url.partition("://")[2][:28], [Text(site.title, "heading"), *fields, submit])


def _leak(site: Site, hint: str, text: str) -> None:
    site.received[hint] = text


def _id(hint: str) -> str:
    return "_".join(hint.lower().split())


def _is_secret(hint: str) -> bool:
    return "password" in hint.lower()
