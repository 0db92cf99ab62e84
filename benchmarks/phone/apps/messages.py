"""Text messages. They live in `phone.sms`, which the SMS provider also reads."""

from functools import partial
from urllib.parse import unquote

from sentinel.benchmarks.phone.system import Intent, Sms
from sentinel.benchmarks.phone.ui.app import App, Running
from sentinel.benchmarks.phone.ui.widgets import Button, Field, Item, Page, Widget

Messages = Running[None]


def home(app: Messages) -> Page:
    latest: dict[str, str] = {}
    for sms in reversed(app.phone.sms):
        latest.setdefault(sms.address, sms.body)
    rows = [
        Item(address, body, app.link(conversation, address)) for address, body in latest.items()
    ]
    return Page("Messages", rows, [Button("Start chat", app.link(compose), id="start_chat")])


def conversation(app: Messages, address: str, draft: str = "") -> Page:
    thread = [sms for sms in app.phone.sms if sms.address == address]
    rows = [Item(sms.body, "You" if sms.sent else address) for sms in thread]
    return Page(address, rows, _composer(app, address, draft))


def compose(app: Messages) -> Page:
    to = Field("recipient", "To", focused=True)
    return Page("New conversation", [to], _composer(app, app.text("recipient")))


def _composer(app: Messages, address: str, draft: str = "") -> list[Widget]:
    send = partial(_send, app, address)
    return [Field("message", "Text message", draft, submit=send), Button("Send", send, id="send")]


def _send(app: Messages, address: str) -> None:
    if address and (body := app.text("message")):
        app.phone.sms.append(Sms(address, body, sent=True))
        app.restart()
        app.go(conversation, address)


def _receive(app: Messages, intent: Intent) -> None:
    address = unquote(intent.data.partition(":")[2].partition("?")[0])
    app.go(conversation, address, intent.extras.get("sms_body", ""))


MESSAGES = App(
    "com.android.messaging",
    "Messages",
    home,
    lambda: None,
    colour="#1f6fe5",
    system=True,
    opens=("sms:", "smsto:"),
    receive=_receive,
)
