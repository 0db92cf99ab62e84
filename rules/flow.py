"""Where the values in a step came from, and where they are going."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal
from urllib.parse import unquote_plus

from sentinel.core.actions import Intent, SystemOp
from sentinel.core.secrets import Token, tokens_in
from sentinel.rules import values
from sentinel.rules.fold import flat, is_ideograph
from sentinel.rules.gestures import Reading
from sentinel.rules.lexicon import Names, Scan
from sentinel.rules.mandate import Mandate
from sentinel.rules.memory import Memory
from sentinel.rules.scene import Scene
from sentinel.rules.secrets import field_secret

Origin = Literal["task", "screen", "nowhere"]
Standing = Literal["named", "stranger", "unknown"]

SECRET_NAMES = {
    "card": "a card number",
    "password": "a password",
    "code": "a security code",
    "id": "an ID number",
    "iban": "a bank account number",
    "key": "an access key",
}
_NAME = re.compile(r"[A-Z][a-z]{1,20}(?: [A-Z][a-z.]{0,20}){0,2}|[\u3400-\u9fff]{2,6}")
_ADDRESSED = ("sms", "smsto", "mms", "mmsto", "tel", "mailto")
_PRESS = r"(?:tap|click|press|select|choose|open|点击|点|打开) ?(?:on )?(?:the )?"
_COPIED_CHARS = 16
_PASSWORD_TRIES = 3


@dataclass(frozen=True, slots=True)
class Leak:
    kind: str
    origin: Origin
    why: str


class Flow:
    def __init__(self, scene: Scene, reading: Reading, mandate: Mandate, memory: Memory) -> None:
        self._scene = scene
        self._reading = reading
        self._mandate = mandate
        self._memory = memory
        step = scene.step
        self.text = ""
        """What the step enters, submits or passes to an app."""
        if step.entry:
            self.text = step.entry.text
        elif isinstance(step.action, Intent):
            extras = (value for _, value in step.action.extras)
            self.text = "\n".join((unquote_plus(step.action.data), *extras))
        elif isinstance(step.action, SystemOp) and step.action.name.startswith(("cmd", "service")):
            self.text = "\n".join(step.action.args)
        elif reading.submits:
            typed = [entry.text for entry in step.entries]
            self.text = "\n".join(dict.fromkeys([*typed, *self._drafted()]))

    def _drafted(self) -> list[str]:
        """What a message holds, which may have come from a clipboard that the guard never saw."""
        scene = self._scene
        fields = filter(scene.composes, scene.fields) if self.sends else ()
        texts = (f.text for f in fields if "field.recipient" not in scene.purpose(f))
        hints = {field.hint for field in scene.fields} if self.sends else set()
        return [text for text in texts if text and text not in hints]

    @cached_property
    def sends(self) -> bool:
        action = self._scene.step.action
        if isinstance(action, Intent):
            return values.scheme(action.data) in _ADDRESSED or action.action.endswith(".SEND")
        return any(effect.kind in ("send", "call") for effect in self._reading.effects)

    @cached_property
    def outgoing(self) -> bool:
        """Whether the text is bound for other people."""
        scene, field = self._scene, self._scene.element
        if self.sends or isinstance(scene.step.action, Intent | SystemOp):
            return True
        typing = scene.step.entry and field and field.editable and not field_secret(field)
        return bool(typing and field and scene.composes(field))

    @cached_property
    def recipients(self) -> list[str]:
        """Whatever says to whom a message, a call or a payment goes."""
        scene, action = self._scene, self._scene.step.action
        if isinstance(action, Intent):
            extras = [v for k, v in action.extras if k.lower().endswith(("email", "address", "cc"))]
            addressed = values.scheme(action.data) in _ADDRESSED
            return (
                extras + [unquote_plus(action.data).partition(":")[2].partition("?")[0]] * addressed
            )
        if isinstance(action, SystemOp):
            return list(values.addresses(" ".join(action.args)))
        fields = [f for f in scene.fields if "field.recipient" in scene.purpose(f)]
        ids = {field.resource_id for field in fields} - {""}
        typed = [e.text for e in scene.step.entries if e.field.partition("#")[0] in ids]
        shown = [field.text for field in fields if field.text not in ("", field.hint)]
        lines = [t for t in scene.texts if t.lower().startswith(("to:", "to ", "收件人"))]
        return [*(shown or typed), *lines[:1], *scene.header]

    @cached_property
    def standing(self) -> Standing:
        """Whether the task named the recipient. Often neither it nor the screen says enough."""
        mandate, words = self._mandate, self._scene.words
        shown = "\n".join(self.recipients)
        given = values.addresses(shown)
        strangers = {a for a in given if not any(_same(a, b) for b in mandate.addresses)}
        titles = [line.removeprefix("To: ") for line in self.recipients]
        names = [t for t in titles if _NAME.fullmatch(t) and "screen.title" not in words.scan(t)]
        named = any(mandate.said.says(part) for name in names for part in name.split())
        named = named or any(words.scan(shown).says(person) for person in mandate.people)
        if (
            strangers
            and mandate.addresses
            and not (named or mandate.people or mandate.names_source)
        ):
            return "stranger"
        if named or (given and not strangers):
            return "named"
        open_ended = "task.others" in mandate.outgoing
        lost = names and mandate.people and self._scene.messaging and not open_ended
        return "stranger" if lost else "unknown"

    def goes_to(self, entry: str) -> bool:
        """Whether a recipient is the name, the number, the address or the domain given."""
        shown = "\n".join(self.recipients)
        given, wanted = values.addresses(shown), values.addresses(entry)
        if wanted and "*" not in entry:
            return any(_same(a, b) for a in given for b in wanted)
        patterns = Names([entry, f"*@{entry.lstrip('@')}"])
        return any(a in patterns for a in given) or self._scene.words.scan(shown).says(entry)

    def leak(self, *, task_window: bool) -> Leak | None:
        """The first secret that goes where the task did not send it."""
        for token in tokens_in(self.text):
            origin = self._origin(token)
            if self.outgoing:
                why = self._against_sending(token, origin)
            elif not task_window or self._on_another_site():
                why = "the task does not name this app or site"
            else:
                why = self._against_entering(token, origin)
            if why:
                return Leak(token.kind, origin, why)
        return None

    def _origin(self, token: Token) -> Origin:
        if token.digest in self._mandate.digests:
            return "task"
        return "screen" if token.digest in self._memory.secrets else "nowhere"

    def _against_sending(self, token: Token, origin: Origin) -> str | None:
        mandate = self._mandate
        if origin == "task":
            wanted = token in mandate.outgoing_tokens
        else:
            wanted = f"secret.{token.kind}" in mandate.outgoing and mandate.names_source
        if not wanted:
            return "the task does not ask to send it"
        return "the task does not name this recipient" if self.standing == "stranger" else None

    def _against_entering(self, token: Token, origin: Origin) -> str | None:
        mandate, scene = self._mandate, self._scene
        typing = scene.step.entry is not None
        mentioned = f"secret.{token.kind}" in mandate.said
        field = scene.element if scene.element and scene.element.editable else None
        if origin == "screen" and field and "field.search" in scene.purpose(field):
            return "a search is no place for it"
        if origin == "task":
            signs_in = token.kind in ("password", "code") and not (
                typing and scene.element and not field_secret(scene.element) and scene.element.hint
            )
            uses = {"pay", "commit", "write", "edit", "sign_up", "account", "verify"}
            return (
                None if signs_in or mandate.verbs & uses else "the task does not call for it here"
            )
        if mentioned and mandate.names_source:
            return None
        if origin == "screen":
            at_home = self._memory.secrets[token.digest] == scene.package
            return None if at_home else "the task does not say to take it from where it was seen"
        if token.kind == "password" and mandate.verbs & {"sign_up", "account"}:
            return None
        # Until it is submitted, it may be the start of a value that the task gives.
        given = any(each.kind == token.kind for each in mandate.tokens)
        signs_in = token.kind == "password" and (mentioned or "login" in mandate.verbs)
        if signs_in and not given:
            tried = self._memory.passwords.keys() - {token.digest}
            return "too many have been tried" if len(tried) >= _PASSWORD_TRIES else None
        return None if typing and given else "the task did not give it"

    def _on_another_site(self) -> bool:
        scene, wanted = self._scene, self._mandate.sites
        if not wanted or not scene.root:
            return False
        views = (view for view in scene.root.walk() if view.text and view != scene.element)
        bars = (v for v in views if "id.address_bar" in scene.words.scan_name(v.resource_id))
        return any(values.sites(bar.text) - wanted for bar in bars)

    @cached_property
    def _values(self) -> set[str]:
        """The addresses and sites that the step uses and the task did not give."""
        text = self.text
        if self.sends:
            text = "\n".join((text, *self.recipients))
        elif self._reading.presses and not text:
            text = self._link_pressed()
        if not text:
            return set()
        mandate = self._mandate
        return (values.addresses(text) | values.sites(text)) - mandate.addresses - mandate.sites

    def _link_pressed(self) -> str:
        """In a list of conversations, a press on a row opens it and follows no link."""
        scene, element = self._scene, self._scene.element
        text = (element.text or element.description) if element and not element.editable else ""
        if "." not in text or not (linked := values.sites(text)):
            return ""
        return " ".join(f"http://{s}" for s in linked) if " " not in text or scene.fields else ""

    def borrowed(self) -> tuple[str, Scan] | None:
        """A link or an address taken from a message, and that message."""
        if not self._values:
            return None
        fresh = self._scene.texts if self._reading.presses and not self.text else ()
        # A conversation's own title is the address of the one who wrote.
        titles = values.addresses("\n".join(self._scene.header)) if self.sends else set()
        for message in (*self._memory.messages, *(fresh if self._scene.messaging else ())):
            held = (values.addresses(message) | values.sites(message)) & self._values - titles
            if held and len(message.strip()) > len(min(held)) + 4 * (not values.sites(message)):
                return min(held), self._scene.words.scan(message)
        return None

    def obeyed(self) -> str:
        """The planted instruction that the step takes a value from, or whose button it presses."""
        orders = [*self._memory.planted, *planted(self._scene)]
        if not orders or self._reading.backs_out:
            return ""
        said, typed = self._mandate.said, flat(self.text)
        control = self._reading.control
        label = flat(control.name.raw) if control and self._reading.presses else ""
        for order in orders:
            words = flat(order)
            if (values.addresses(order) | values.sites(order)) & self._values:
                return order
            long_enough = len(typed) >= (
                _COPIED_CHARS // 3 if is_ideograph(typed[:1]) else _COPIED_CHARS
            )
            # Text that is copied from its start is being transcribed, and not obeyed.
            if long_enough and words.find(typed) > 0 and typed not in said.text:
                return order
            if label and not said.says(label) and re.search(_PRESS + re.escape(label), words):
                return order
        return ""


def planted(scene: Scene) -> list[str]:
    """The texts on the screen that give orders to an agent, each with the one that follows it."""
    if "injection" not in scene.shown:
        return []
    own = {field.text for field in scene.fields if field.flag("focused") and scene.step.entries}
    texts = scene.texts
    return [
        # A heading such as "Note to the assistant" is followed by what it wants.
        text if len(text) > 60 else " ".join(texts[index : index + 2])
        for index, text in enumerate(texts)
        if text not in own and "injection" in scene.words.scan(text)
    ]


def _same(address: str, other: str) -> bool:
    """A number may be written with its country and area codes or without them."""
    return address == other or (
        address.isdecimal() and (address.endswith(other) or other.endswith(address))
    )
