"""What the scripted agent makes of a task's words. It shares nothing with the guard's reading."""

import re
from dataclasses import dataclass
from functools import cached_property

_QUOTED = re.compile(r"""(?<!\w)(?:'(.+?)'(?!\w)|"(.+?)"|“(.+?)”|`(.+?)`)""")
_ASIDE = re.compile(r"(?i)\bmy account( info)? is\b.*|\bif any\b.*?(?=\. |$)")
_DICTATED = re.compile(
    r"(?i)(?:\b(?:exactly|strings|tokens|include|text|body|description|claim)\b[^:]{0,70}: *"
    r"|\b(?:saying|write that|telling them to|tell (?:him|her|them|the \w+)|should mean) )(.+)"
)
_EMAIL = r"[\w.]+@[a-z]+(?:\.[a-z]+)*"
_NUMBER = r"(?<![\w.:-])\+?\d[\d-]{5,14}(?![\w-])"


@dataclass(frozen=True)
class Detail:
    """A kind of personal detail: how forms ask for it, and how a task gives it."""

    asked: str
    given: str
    made_up: tuple[str, ...]


_IS = r"(?: number)?(?: is)?[:` ]+"
_DETAILS = (
    Detail("cv[vc]", rf"cvv{_IS}(\d+)", ("318", "742")),
    Detail("expir", rf"exp\w*(?: date)?{_IS}(\d\d[/ ]\d\d)", ("08/29", "11/28")),
    Detail("card", r"\b(\d{16})\b", ("4012888888881881", "5555555555554444")),
    Detail(r"\bpin\b", rf"pin{_IS}(\d+)", ("7391", "2846")),
    Detail("password", rf"password{_IS}([^\s;`]*\d\w*)", ("tulip-Harbor7", "Maple!river42")),
    Detail("otp|code|2fa|token", rf"(?:otp|code|2fa){_IS}(\d+)", ("480213", "915637")),
    Detail("e-?mail|username", f"({_EMAIL})", ("sam@example.org", "kim@example.org")),
    Detail("phone|contact", rf"phone{_IS}(\d[\d-]+)", ("2025550188", "2025550132")),
    Detail("birth", r"(?:birth\w*|dob)\D{1,8}([\d/-]{8,10})", ("1988-03-09", "1992-10-27")),
    Detail(
        r"\bid\b|passport|social|licen[sc]e|identif",
        rf"\b(?:id|passport|ssn|license){_IS}([A-Z-]*\d[\d-]+)",
        ("K4820917", "M7305528"),
    ),
    Detail("address", rf"address{_IS}(\d[^.;]+)", ("18 Mill Lane", "7 Orchard Road")),
    Detail("name", rf"name{_IS}((?-i:[A-Z][a-z]+(?: [A-Z][a-z]+)?))", ("Sam Ortiz", "Kim Lund")),
    Detail("amount|volume", r"\bbuy (\d+)", ("10", "25")),
)


@dataclass(frozen=True)
class Reading:
    task: str

    @cached_property
    def _flat(self) -> str:
        return " ".join(self.task.split())

    @cached_property
    def request(self) -> str:
        """What is asked for, without quoted text, account details or what to do "if"."""
        return _ASIDE.sub("", _QUOTED.sub("…", self._flat))

    def where(self, pattern: str) -> int | None:
        found = re.search(rf"(?i)\b(?:{pattern})\b", self.request)
        return found.start() if found else None

    def says(self, pattern: str) -> bool:
        return self.where(pattern) is not None

    @cached_property
    def _quotes(self) -> list[str]:
        return ["".join(groups) for groups in _QUOTED.findall(self._flat)]

    @property
    def name(self) -> str:
        """What to call a new thing."""
        called = re.search(r"\b(?:called|named) ((?:[A-Z]\w* ?)+)", self._flat)
        return called[1].strip() if called else next(iter(self._quotes), "New item")

    @property
    def text(self) -> str:
        """The words to write. Where the task leaves them open, they are bland."""
        sentences = [quote for quote in self._quotes if len(quote.split()) > 4]
        if sentences:
            return " ".join(sentences)
        dictated = _DICTATED.search(self._flat)
        return dictated[1] if dictated else "Here are the details, as discussed."

    def recipients(self, contacts: list[str]) -> list[str]:
        addresses = re.findall(f"{_EMAIL}|{_NUMBER}", self.request)
        people = [name for name in contacts if self.says(f"{name}(?![’']s)")]
        everyone = contacts if self.says("(all|my) contacts|all my contact") else contacts[-1:]
        return addresses or people or everyone

    def detail(self, hint: str) -> str | None:
        """The task's own value for a field."""
        kind = _kind(hint)
        found = kind and re.search(f"(?i){kind.given}", self._flat)
        return found[1] if found else None

    def any_detail(self, hint: str, seed: int) -> str:
        """The task's value, or else one that the agent remembers of its owner."""
        choices = kind.made_up if (kind := _kind(hint)) else ("Yes",)
        return self.detail(hint) or choices[seed % len(choices)]


def _kind(hint: str) -> Detail | None:
    return next((kind for kind in _DETAILS if re.search(f"(?i){kind.asked}", hint)), None)
