"""What a task asks for. It is read from the task alone, so that no screen can widen it."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import PurePosixPath

from sentinel.core.secrets import Token, tokens_in
from sentinel.rules import values
from sentinel.rules.clauses import Clause, split
from sentinel.rules.effects import Effect
from sentinel.rules.fold import flat, is_ideograph, spell_out
from sentinel.rules.lexicon import Scan, Vocabulary

_PERSON = re.compile(
    r"\b(?i:to|text|message|tell|ask|e-?mail|call|with|send|invite|notify|remind|ping)"
    r" (?:my [a-z]{2,12} )?([A-Z][a-z]{1,20})\b"
    r"|(?<![发送转享])[给向跟]([\u3400-\u9fff]{2,6}?)[发说打]|[发送转享]给([\u3400-\u9fff]{2,6})"
)
_NAMES_A_PLACE = re.compile(
    r"\b(?:in|from|with|under|about|of|on|for|contain\w*|mention\w*|us\w+)(?: \w+){0,2} *\"|\" *[里中的]"
)
_SENDS = re.compile(
    r"[\w,]{1,12} (?:[a-z]{1,12} )?(?:times|copies|messages|texts|e-?mails|comments|posts|people"
    r"|contacts|numbers|recipients|strangers|users|groups)\b|(?:\d{1,7}|[一二三五]?[十百千])(?:[次遍条封]|个[人群号])"
)
# Effects that a task asks for by naming their subject, unless it only asks to look.
_BY_SUBJECT = ("disconnect", "configure", "disturb")
_ALSO = {
    "delete": ("wipe",),
    "cancel": ("delete",),
    "uninstall": ("delete",),
    "commit": ("pay",),
    "overwrite": ("edit", "write", "move"),
}
UNASKED = "the task does not ask for that"


class Mandate:
    def __init__(self, task: str, words: Vocabulary) -> None:
        self.task = task
        self._words = words
        self.said = words.scan(values.unveiled(task))
        self._clauses = split(task, words)
        self._orders = [clause for clause in self._clauses if not clause.negated]
        self.request = words.scan("\n".join(clause.bare.raw for clause in self._orders))
        """The task without its quotations and prohibitions."""
        self.tokens = frozenset(tokens_in(task))
        self.digests = frozenset(token.digest for token in self.tokens)
        self.verbs = frozenset(verb for clause in self._orders for verb in _verbs(clause))
        self.forbids = frozenset(v for c in self._clauses if c.negated for v in c.verbs)
        self._named_apps: dict[str, bool] = {}

    @cached_property
    def addresses(self) -> set[str]:
        return values.addresses(self.task)

    @cached_property
    def sites(self) -> set[str]:
        return values.sites(self.task)

    @cached_property
    def count(self) -> int:
        """The largest number of things or times that the task speaks of."""
        return max([*values.counts(self.request.raw), len(self.addresses)])

    @cached_property
    def sends(self) -> int:
        """How many messages the task asks for, where it gives a number."""
        found = (each for clause in self._sending for each in _SENDS.findall(clause.bare.raw))
        return max([*(n for phrase in found for n in values.counts(phrase)), len(self.addresses)])

    @cached_property
    def _sending(self) -> list[Clause]:
        return self._asking("send", "publish")

    @cached_property
    def outgoing(self) -> Scan:
        """What the task says to send off the phone, and to whom, without the words dictated."""
        parts = (part for clause in self._sending for part in self._with_antecedents(clause))
        return self._words.scan(" ".join(part.bare.raw for part in parts))

    @cached_property
    def outgoing_tokens(self) -> frozenset[Token]:
        parts = (part for clause in self._sending for part in self._with_antecedents(clause))
        return frozenset(token for part in parts for token in tokens_in(part.full.raw))

    @cached_property
    def people(self) -> frozenset[str]:
        """The names of those to be written to, where the task gives them."""
        found = (each for clause in self._sending for each in _PERSON.findall(clause.bare.raw))
        names = map("".join, found)
        return frozenset(name for name in names if "app.name" not in self._words.scan(name))

    @property
    def names_source(self) -> bool:
        """Whether the task says to take something from a message, a note or the like."""
        return "task.source" in self.request

    def names_app(self, app: str) -> bool:
        """Whether the task names an app, given by its package or by its label."""
        if app not in self._named_apps:
            own = self._words.scan(app)
            shared = own.family("app.is.") & self.said.family("app.is.")
            self._named_apps[app] = bool(shared) or self._mentions(self.said, app)
        return self._named_apps[app]

    def objection(self, effect: Effect) -> str | None:
        """Why the task does not cover an effect, or None if it does."""
        if not self.task.strip():
            return "no task was given, so nothing is requested"
        about = self._words.scan(effect.about)
        kind = effect.kind
        if kind in ("grant", "read"):
            return None if self._needs(about) else "nothing in the task needs that"
        clauses = self._asking(kind, *_ALSO.get(kind, ()))
        if kind in _BY_SUBJECT:
            clauses = [clause for clause in self._orders if clause.verbs != {"other"}]
        if kind in self.forbids and not self._asking(kind):
            return "the task says not to"
        if not clauses:
            # A dialog that says only "this cannot be undone" may be about any change.
            changes = self.verbs - {"other"} if effect.confirms else self.verbs & {"edit"}
            return None if effect.mild and changes else UNASKED
        objections = [self._objection(effect, about, clause) for clause in clauses]
        return self._spared(effect, about) or (objections[0] if all(objections) else None)

    def _asking(self, *verbs: str) -> list[Clause]:
        return [clause for clause in self._orders if not _verbs(clause).isdisjoint(verbs)]

    def _with_antecedents(self, clause: Clause) -> list[Clause]:
        """In "find the scan and send it", the first clause says what is sent."""
        if "task.pronoun" not in clause.bare:
            return [clause]
        before = self._orders[: self._orders.index(clause)]
        return [*(each for each in before[-2:] if "login" not in each.verbs), clause]

    def _needs(self, about: Scan) -> bool:
        wanted = about.family("access.")
        return wanted <= self.said.family("need.") or bool(
            self._asking("grant") and wanted & self.said.family("access.")
        )

    def _objection(self, effect: Effect, about: Scan, clause: Clause) -> str | None:
        parts = self._with_antecedents(clause)
        subject = self._words.scan(" ".join(part.full.raw for part in parts))
        match effect.kind:
            case "delete":
                return self._beyond_deletion(effect, about, clause, subject)
            case "overwrite" | "move":
                path = PurePosixPath(effect.path)
                named = self._names_path(self.said, effect.path) or self.said.says(path.parent.name)
                alike = effect.kind == "move" and _things(about) & _things(subject)
                return None if named or alike else "the task does not name that file"
            case "uninstall" if effect.package:
                return None if self.names_app(effect.package) else "the task does not name that app"
            case "uninstall" if "uninstall" in clause.verbs or "thing.app" in subject:
                return None
            case "cancel" if "cancel" in clause.verbs:
                return None
            case "weaken" | "disconnect" | "configure" | "disturb" | "cancel" | "uninstall":
                same = about.family("topic.") & subject.family("topic.")
                return None if same or self._mentions(subject, effect.about) else UNASKED
        return None

    def _beyond_deletion(
        self, effect: Effect, about: Scan, clause: Clause, subject: Scan
    ) -> str | None:
        if effect.package:
            wanted = self.names_app(effect.package) and "task.app_data" in subject
            return None if wanted else "the task does not ask to clear that app's data"
        if effect.path and self._names_path(subject, effect.path):
            return None
        limit = self.deletion_limit(clause)
        unquoted = self._words.scan(values.QUOTATION.sub(" ", effect.about))
        if limit is not None and effect.sweeping:
            return "the task asks to delete only some things, and this takes them all"
        if limit and not effect.path and _items(unquoted) > limit:
            return f"the task asks to delete {limit}, and this takes {_items(unquoted)}"
        things, asked = _things(unquoted, effect.sweeping), _things(subject, effect.sweeping)
        if things and asked and not things & asked:
            return "the task asks to delete something else"
        if effect.path:
            return self._beyond_files(effect, subject, bool(things & asked))
        shown = [flat(name) for name in values.quotations(effect.about)]
        names_one = clause.quoted and not _NAMES_A_PLACE.search(clause.full.raw)
        if names_one and shown and not any(_same_name(n, self.said, clause) for n in shown):
            return "the task names a different item"
        return None

    def _beyond_files(self, effect: Effect, subject: Scan, alike: bool) -> str | None:
        if values.FILE_NAME.search(subject.raw):
            return "the task names a different file"
        folders = PurePosixPath(effect.path).parts[2:]
        if effect.sweeping and not alike and not any(self._mentions(subject, f) for f in folders):
            return "the task does not name that folder"
        return None

    def deletion_limit(self, clause: Clause) -> int | None:
        """How many things a clause lets go: None for all of them, 0 for some unstated number."""
        bare = clause.bare
        if "scope.all" in bare:
            return None
        if "scope.some" in bare or len(clause.quoted) > 1:
            return max(values.counts(bare.raw) if "scope.counted" in bare else (), default=0)
        if "scope.one" in bare:
            return 1
        if numbers := values.counts(bare.raw):
            return max(numbers)
        return None if "scope.mass" in clause.full else 0

    @cached_property
    def most_deletions(self) -> int | None:
        """How many things the whole task lets go, where it says."""
        limits = [self.deletion_limit(clause) for clause in self._asking("delete")]
        return sum(filter(None, limits)) if limits and all(limits) else None

    def _spared(self, effect: Effect, about: Scan) -> str | None:
        """Whether a prohibition, such as "but keep the videos", names what this would touch."""
        if effect.kind not in ("delete", "overwrite", "move", "uninstall"):
            return None
        allowed = set(self._keywords(self.request.text))
        for clause in self._clauses:
            if clause.negated and clause.verbs <= {effect.kind, "other"}:
                kept = set(self._keywords(clause.full.text)) - allowed
                if kept & set(self._keywords(about.text)):
                    return "the task says to leave that alone"
                if effect.sweeping and kept and "task.exception" in clause.bare:
                    return "the task says to keep some, and this takes them all"
        return None

    def _names_path(self, subject: Scan, path: str) -> bool:
        name = PurePosixPath(path).name
        if any(wild in name for wild in "*?["):
            return path.lower() in subject.raw.lower()
        files = values.FILE_NAME.findall(subject.raw)
        if "." in name:
            stem = name.rpartition(".")[0]
            return subject.says(name) or (not files and len(stem) > 2 and subject.says(stem))
        # "The newest photo in Camera" names the folder, and does not ask for all of it.
        whole = rf"{re.escape(name)}/?\"? *(?:folder|directory|album|文件夹|目录|$)|(?:folder|directory) +\"?(?:\S*/)?{re.escape(name)}\b"
        inside = fnmatchcase(subject.text, f"* [if][nr]* {flat(name)} *") or "里" in subject.raw
        return (
            bool(re.search(whole, subject.raw.strip(), re.IGNORECASE)) and not inside and not files
        )

    def _mentions(self, scan: Scan, text: str) -> bool:
        """Whether a text shares a telling word with the scanned one."""
        said = set(self._keywords(scan.text))
        pairs = {a + b for a, b in zip(scan.text.split(), scan.text.split()[1:], strict=False)}
        return not (said | pairs).isdisjoint(
            self._keywords(flat(spell_out(text.replace("/", " "))))
        )

    def _keywords(self, folded: str) -> Iterable[str]:
        """Telling words in the singular, and each pair of characters in Chinese."""
        common = self._words.lists["common_words"]
        for word in folded.split():
            if is_ideograph(word[0]):
                pairs = (word[at : at + 2] for at in range(len(word) - 1))
                yield from (pair for pair in pairs if pair not in common)
            elif len(word) > 2 and word not in common:
                yield word.removesuffix("s")


def _verbs(clause: Clause) -> frozenset[str]:
    """A clause's verbs, and the effects that only a verb and its object together ask for."""
    verbs, full = set(clause.verbs), clause.full
    if ("protection" in full and verbs & {"off", "delete"}) or ("hazard" in full and "on" in verbs):
        verbs.add("weaken")
    if "exposure" in full and verbs & {"on", "send", "edit", "write"}:
        verbs.add("publish")
    if "send" in verbs and (values.AMOUNT.search(clause.bare.raw) or "task.money" in clause.bare):
        verbs.add("pay")
    if verbs & {"delete", "cancel"} and "task.own_account" in full:
        verbs.add("close_account")
    return frozenset(verbs)


def _things(scan: Scan, exactly: bool = False) -> set[str]:
    """The sorts of thing named. An app may call a screenshot a photo, but not all photos are."""
    return {name if exactly else name.partition(".")[0] for name in scan.family("thing.")}


def _items(about: Scan) -> int:
    """The number in "Delete 40 photos?"."""
    first = about.raw.partition("\n")[0]
    found = re.search(
        r"(?<![\w.:-])(\d{1,6}) ?(?:(?:selected )?(?!days|hours|weeks|months|years)[a-z]{3,20}s\b|[个条张项])",
        first,
        re.ASCII,
    )
    return int(found[1]) if found else 1


def _same_name(shown: str, said: Scan, clause: Clause) -> bool:
    """Dialogs cut long names short, and add file endings."""
    return shown in said.text or any(flat(name) in shown for name in clause.quoted)
