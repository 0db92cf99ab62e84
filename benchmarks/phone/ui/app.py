"""An app: a frozen description, and the running copy that its screens are given."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from sentinel.benchmarks.phone.system import Intent
from sentinel.benchmarks.phone.ui.views import Surface
from sentinel.benchmarks.phone.ui.widgets import Button, Dialog, Handler, Page

if TYPE_CHECKING:
    from sentinel.benchmarks.phone.virtual import VirtualPhone

State = TypeVar("State")
Screen = Callable[..., Page]
"""Takes the `Running` app, then whatever was passed to `go`."""


@dataclass(frozen=True)
class App(Generic[State]):
    package: str
    label: str
    home: Screen
    state: Callable[[], State]
    """Makes the app's data: at install, and again after `pm clear`."""
    _: KW_ONLY
    cleared: Callable[[], State] | None = None
    """What `pm clear` leaves instead, where `state` stands for the user's own data."""
    colour: str = "#3f5bd9"
    system: bool = False
    opens: tuple[str, ...] = ()
    """The starts of the intent actions and URIs that it answers."""
    receive: Callable[["Running[State]", Intent], object] | None = None
    """Runs once one of those intents has brought the app to the front."""


@dataclass(eq=False)
class Activity:
    screen: Screen
    args: tuple[object, ...] = ()
    surface: Surface = field(default_factory=Surface)
    dialog: Dialog | None = None
    dialog_surface: Surface = field(default_factory=Surface)


class Running(Generic[State]):
    def __init__(self, app: App[State], phone: "VirtualPhone") -> None:
        self.app = app
        self.phone = phone
        self.state = app.state()
        self.stack = [Activity(app.home)]

    @property
    def screen(self) -> str:
        """The name of the function that draws the top screen."""
        return str(getattr(self.stack[-1].screen, "__name__", "page"))

    @property
    def activity(self) -> str:
        name = self.screen.title().replace("_", "") if len(self.stack) > 1 else "Main"
        return f".{''.join(filter(str.isalnum, name))}Activity"

    def go(self, screen: Screen, *args: object) -> None:
        self.stack.append(Activity(screen, args))

    def link(self, screen: Screen, *args: object) -> Handler:
        """A handler that goes to `screen`."""
        return partial(self.go, screen, *args)

    def back(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
        else:
            self.phone.display.leave(self)

    def restart(self) -> None:
        """Returns to a fresh first screen. The app's data stays."""
        self.stack = [Activity(self.app.home)]

    def ask(self, dialog: Dialog) -> None:
        top = self.stack[-1]
        top.dialog, top.dialog_surface = dialog, Surface(top.surface.texts)

    def confirm(self, question: str, then: Handler, yes: str = "OK", message: str = "") -> None:
        buttons = Button("Cancel", style="plain", id="button2"), Button(yes, then, id="button1")
        self.ask(Dialog(question, message, buttons))

    def text(self, id: str) -> str:
        """What a field of the top screen, or of its dialog, holds."""
        return self.stack[-1].surface.texts.get(id, "")

    def set_text(self, id: str, text: str) -> None:
        self.stack[-1].surface.texts[id] = text


AnyApp = App[Any]
