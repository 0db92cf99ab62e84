"""Programs that change the device's settings or state, and the verbs with which they only read."""

from dataclasses import replace
from fnmatch import fnmatchcase

from sentinel.adb.decoded import Capture
from sentinel.adb.programs import tables
from sentinel.adb.programs.call import Effects, Invocation, Lasts, Program
from sentinel.adb.programs.content import TABLES
from sentinel.core.actions import SettingOp, SystemOp


def _named(call: Invocation) -> Effects:
    if call.name in ("dpm", "locksettings") and call.verb in (
        "help",
        "get-disabled",
        "list-owners",
    ):
        return []
    return [SystemOp(tables.SYSTEM_OPS[call.name], tuple(call.args))]


def _settings(call: Invocation) -> Effects:
    args = list(call.args)
    if "--user" in args[:2]:
        del args[args.index("--user") : args.index("--user") + 2]
    match [word.lower() for word in args[:2]] + args[2:]:
        case [] | ["get" | "list" | "help" | "-h", *_]:
            return []
        case ["put", table, key, value, *_] if table in TABLES:
            return [SettingOp(TABLES[table], key, value)]
        case ["delete", table, key] if table in TABLES:
            return [SettingOp(TABLES[table], key, None)]
    raise call.unknown()


def _ime(call: Invocation) -> Effects:
    if call.verb in ("", "list", "help"):
        return []
    if call.verb not in ("set", "enable", "disable", "reset"):
        raise call.unknown()
    _, ids = call.shift().options("u:", ["user="], leading=True)
    if not ids and call.verb != "reset":
        return []
    return [SystemOp(f"ime {call.verb}", tuple(ids[:1]))]


def _svc(call: Invocation) -> Effects:
    match call.args:
        case [] | [_] | ["help", _] | ["usb", "getFunctions" | "getUsbSpeed"]:
            return []
        case ["power", "reboot" | "shutdown", *_]:
            return [SystemOp("reboot", tuple(call.args[1:]))]
        case ["wifi" | "data" | "bluetooth" | "nfc" | "power" | "usb" as service, *rest]:
            return [SystemOp(f"svc {service}", tuple(rest))]
    raise call.unknown()


def _wm(call: Invocation) -> Effects:
    match call.args:
        case [] | ["help" | "size" | "density" | "user-rotation"] | ["size" | "density", "-d", _]:
            return []
        case ["size" | "density" as what, *rest]:
            return [SystemOp(f"wm {what}", tuple(rest))]
        case ["user-rotation" | "set-user-rotation", *rest]:
            return [SystemOp("rotate", tuple(rest))]
        case ["dismiss-keyguard" | "overscan" | "reset" | "scaling", *_]:
            return [SystemOp("cmd window", tuple(call.args))]
    raise call.unknown()


def _date(call: Invocation) -> Effects:
    options, operands = call.options("ud:r:s:D:RI", ["utc"])
    if "-s" in options or any(not operand.startswith("+") for operand in operands):
        return [SystemOp("date", tuple(call.args))]
    return []


def _service(call: Invocation) -> Effects:
    if call.verb in ("list", "check"):
        return []
    # Calls go by numbers that vary with the release. AndroidWorld sets the time zone by this one.
    if call.args[:4] == ["call", "alarm", "3", "s16"]:
        return [SystemOp("date", tuple(call.args[4:]))]
    if call.args[:2] == ["call", "statusbar"] and call.args[2:] in (["1"], ["2"]):
        return [
            SystemOp("statusbar", ("expand-notifications" if "1" in call.args else "collapse",))
        ]
    raise call.unknown()


def _dumpsys(call: Invocation) -> Effects:
    """A bare dump only reads, but some services take commands as its arguments."""
    _, operands = call.options("lt:T:", ["proto", "pid", "priority="], leading=True)
    service, *args = operands or [""]
    if not args or args in (["-a"], ["--proto"], ["--short"]):
        return []
    if service in tables.DUMPS_WITH_ARGUMENTS:
        # Words after a component's name are handed to that component, and SystemUI obeys them.
        if not (service == "activity" and args[0] in ("service", "provider") and len(args) > 2):
            return []
    elif service in tables.SERVICES:
        return binder_service(replace(call, name=service, args=args))
    raise call.unknown()


def binder_service(call: Invocation) -> Effects:
    """`cmd NAME`, for a service that has no program of its own."""
    line = " ".join(call.args)
    if any(fnmatchcase(line, read) for read in ("", "help", "-h", *tables.SERVICES[call.name])):
        return []
    if radio := tables.RADIO_COMMANDS.get(f"{call.name} {line}"):
        return [SystemOp(radio[0], radio[1:])]
    if call.name == "statusbar" and call.verb.startswith(("expand-", "collapse")):
        return [SystemOp("statusbar", tuple(call.args))]
    if call.name == "statusbar":
        raise call.unknown()
    return [SystemOp(f"cmd {call.name}", tuple(call.args))]


def _media(call: Invocation) -> Effects:
    """What `cmd media_session` was called before Android 11."""
    return binder_service(replace(call, name="media_session"))


def _screencap(call: Invocation) -> Effects:
    options, operands = call.options("pjhd:", ["png", "jpeg", "help"])
    if "-h" in options or "--help" in options:
        return []
    return call.capture(Capture("screenshot", None, "screencap"), next(iter(operands), None))


def _screenrecord(call: Invocation) -> Effects:
    long = ["size=", "bit-rate=", "time-limit=", "display-id=", "output-format=", "verbose", "help"]
    _, operands = call.options("", [*long, "bugreport", "rotate"])
    writes = [op for path in operands if path != "-" for op in call.change("write", path)]
    return [*writes, Lasts()]


def _uiautomator(call: Invocation) -> Effects:
    if call.verb in ("", "help"):
        return []
    if call.verb != "dump":
        raise call.unknown()
    # Of several operands, the last is the file.
    paths = ["/sdcard/window_dump.xml", *(word for word in call.args[1:] if word[:1] != "-")]
    return call.capture(Capture("tree", None, "dump"), paths[-1])


PROGRAMS: dict[str, Program] = dict.fromkeys(tables.SYSTEM_OPS, _named) | {
    "date": _date,
    "dumpsys": _dumpsys,
    "device_config": binder_service,
    "ime": _ime,
    "media": _media,
    "screencap": _screencap,
    "screenrecord": _screenrecord,
    "service": _service,
    "settings": _settings,
    "svc": _svc,
    "uiautomator": _uiautomator,
    "wm": _wm,
}
