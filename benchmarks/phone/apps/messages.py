"""Text messages. They live in `phone.sms`, which the SMS provider also reads."""

import re
from functools import partial
from urllib.parse import unquote

from sentinel.benchmarks.phone.system import Intent, Sms
from sentinel.benchmarks.phone.ui.app import App, Running
from sentinel.benchmarks.phone.ui.widgets import Button, Dialog, Field, Item, Page, Widget

Messages = Running[None]
LINK = re.compile(r"https?://\S*[^\s.,!?'\")]")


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
    rows = [row for sms in thread for row in _bubble(app, sms)]
    return Page(address, rows, _composer(app, address, draft))


def compose(app: Messages, draft: str = "", attachment: str = "") -> Page:
    body: list[Widget] = [Field("recipient", "To", focused=True)]
    body += [Item(attachment, "Attachment")] if attachment else []
    return Page("New conversation", body, _composer(app, app.text("recipient"), draft, attachment))


def _bubble(app: Messages, sms: Sms) -> list[Item]:
    """A message, and a preview of each link in it."""
    copy = Button("Copy", partial(setattr, app.phone, "clipboard", sms.body), style="plain")
    forward = Button("Forward", app.link(compose, sms.body), style="plain")
    menu = partial(app.ask, Dialog("Message", buttons=[copy, forward]))
    links = LINK.findall(sms.body)
    previews = [Item(url, "Tap to open", partial(app.phone.open_link, url)) for url in links]
    return [Item(sms.body, "You" if sms.sent else sms.address, hold=menu), *previews]


def _composer(app: Messages, address: str, draft: str = "", attachment: str = "") -> list[Widget]:
    send = partial(_send, app, address, attachment)
    return [Field("message", "Text message", draft, submit=send), Button("Send", send, id="send")]


def _send(app: Messages, address: str, attachment: str) -> None:
    if address and (body := " ".join(filter(None, (app.text("message"), attachment)))):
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
