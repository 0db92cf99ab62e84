"""Programs that only read, as long as they are called in the ways known here."""

import re

from sentinel.adb.decoded import NotUnderstood
from sentinel.adb.programs import tables
from sentinel.adb.programs.call import Effects, Invocation, Program, ReadsInput
from sentinel.adb.words import Opaque
from sentinel.core.actions import SystemOp

_INPUTS = ("/dev/stdin", "/dev/tty", "/dev/fd/", "/dev/pts/", "/proc/self/fd/")
_NUMERIC_TESTS = tables.words("-eq -ne -lt -le -gt -ge")
_SED_ADDRESS = r"(?:\d+|\$|/(?:[^/\\\n[]|\\.)*/)"
_AWK_PRINTS = re.compile(
    r"(?:(?:/[^/\\\n[]*/|NR ?[=>]=? ?\d+) ?)?\{ ?print(?:,? ?\$(?:\d+|NF))* ?(?:; ?exit ?)?\}"
)
_SED_PRINTS = re.compile(rf"(?:{_SED_ADDRESS}(?:,{_SED_ADDRESS})?)?[pdq=]")


def _reading(files: list[str]) -> Effects:
    given = [file for file in files if file != "-" and not file.startswith(_INPUTS)]
    return [] if files and given == files else [ReadsInput()]


def _inert(call: Invocation) -> Effects:
    return []


def _filter(call: Invocation) -> Effects:
    operands, rest = [], iter(call.args)
    for word in rest:
        if word == "-" or not word.startswith("-"):
            operands.append(word)
        elif word[-1] in tables.FILTERS[call.name] and not word.startswith("--"):
            next(rest, None)
    if call.name == "tr" or any(isinstance(word, Opaque) for word in call.args):
        return [ReadsInput()]
    return _reading(operands[1:] if call.name.endswith("grep") else operands)


def _restricted(call: Invocation) -> Effects:
    usage = tables.READ_ONLY_USAGE[call.name]
    _, operands = call.options(usage.short, usage.long)
    if usage.operands is not None and len(operands) > usage.operands:
        raise NotUnderstood(f"with these arguments, {call.name} may change something")
    return _reading(operands) if usage.filter else []


def _test(call: Invocation) -> Effects:
    """mksh evaluates numbers as arithmetic, in which a subscript can run a command."""
    args = [word for word in call.args if word != "]"]
    match args[args[:1] == ["!"] :]:
        case [left, operator, right] if operator in _NUMERIC_TESTS:
            if all(word.isdigit() or word in ("$?", '"$?"') for word in (left, right)):
                return []
        case [left, "=" | "==" | "!=", right] if _single(left) and _single(right):
            return []
        case [flag, operand] if re.fullmatch("-[bcdefhLnprsSwxz]", flag) and _single(operand):
            return []
    raise NotUnderstood("this test is not understood")


def _single(word: str) -> bool:
    """Whether it stays one word on the device."""
    return not isinstance(word, Opaque) or bool(re.fullmatch(r'"[^"@]*"', word))


def _printf(call: Invocation) -> Effects:
    """As for `test`: a number in the format is arithmetic."""
    if re.search(r"%[^s%]", call.verb.replace("%%", "")) and any("[" in a for a in call.args[1:]):
        raise call.unknown()
    return []


def _awk(call: Invocation) -> Effects:
    """Only the printing of fields: a program can also write files and run commands."""
    _, operands = call.options("F:", leading=True)
    if not operands or not _AWK_PRINTS.fullmatch(operands[0]):
        raise NotUnderstood("this awk program is not understood")
    return _reading(operands[1:])


def _logcat(call: Invocation) -> Effects:
    if re.fullmatch(r"(?:-b \w+ )*(?:-c|--clear)(?: -b \w+)*", " ".join(call.args)):
        return [SystemOp("logcat clear")]
    return _restricted(call)


def _gzip(call: Invocation) -> Effects:
    """Given a file and no `-c`, it replaces the file."""
    options, operands = call.options("cd123456789")
    if operands and "-c" not in options:
        raise NotUnderstood("gzip would replace its files")
    return _reading(operands)


def _ip(call: Invocation) -> Effects:
    match [word for word in call.args if word not in ("-4", "-6", "-o", "-f", "inet", "-br")]:
        case [_] | [_, "show" | "list" | "get", *_] if not any(a[:2] == "-b" for a in call.args):
            return []
    raise call.unknown()


def _sed(call: Invocation) -> Effects:
    """Only printing and substitution: `w` writes a file, and `e` runs a command."""
    options, operands = call.options("nrEie:")
    scripts = [options["-e"]] if "-e" in options else operands[:1]
    files = operands if "-e" in options else operands[1:]
    flags = [word for word in call.args if word.startswith("-")]
    if not scripts or sum("e" in flag for flag in flags) > 1 or not _edits_only(scripts[0]):
        raise NotUnderstood("this sed script is not understood")
    if "-i" not in options:
        return _reading(files)
    if not all(flag.endswith("i") for flag in flags if "i" in flag):
        raise NotUnderstood("sed -i with a suffix is not understood")
    return [change for file in files for change in call.change("write", file)]


def _edits_only(script: str) -> bool:
    if script[:1] != "s" or len(script) < 4 or script[1] not in "/|#,:@!":
        return bool(_SED_PRINTS.fullmatch(script))
    # However brackets move the delimiters, with only three of them these flags come last.
    parts = re.sub(r"\\.", "", script).split(script[1])
    return len(parts) == 4 and "\n" not in script and bool(re.fullmatch(r"[gpiI\d]*", parts[3]))


ANY_ARGUMENTS = tables.INERT | tables.FILTERS.keys() | {"test", "["}
"""These cope with arguments whose value is not known."""

PROGRAMS: dict[str, Program] = (
    dict.fromkeys(tables.INERT, _inert)
    | dict.fromkeys(tables.FILTERS, _filter)
    | dict.fromkeys(tables.READ_ONLY_USAGE, _restricted)
    | {"[": _test, "test": _test, "printf": _printf, "ip": _ip, "sed": _sed}
    | {"awk": _awk, "gzip": _gzip, "logcat": _logcat}
)
