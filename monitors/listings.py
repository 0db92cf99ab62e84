"""Parsers for what Android's services print. Each gives values by the keys of `core.state`."""

import regex

from sentinel.core.errors import DeviceError

Values = dict[str, str]

TABLES = ("system", "secure", "global")

# Granted at install time, but `pm grant` can give them to any app that asks.
_DEVELOPMENT = frozenset(
    f"android.permission.{name}"
    for name in (
        "BATTERY_STATS",
        "CHANGE_CONFIGURATION",
        "DUMP",
        "INTERACT_ACROSS_USERS",
        "PACKAGE_USAGE_STATS",
        "READ_LOGS",
        "SYSTEM_ALERT_WINDOW",
        "WRITE_SECURE_SETTINGS",
    )
)
# Android lists an app-op as soon as it is first used, in the mode that it has had all along.
# That mode is `allow`, except for these.
_RESTING_MODES = {
    **dict.fromkeys(
        (
            "ACCESS_NOTIFICATIONS",
            "GET_USAGE_STATS",
            "INSTANT_APP_START_FOREGROUND",
            "INTERACT_ACROSS_PROFILES",
            "LEGACY_STORAGE",
            "LOADER_USAGE_STATS",
            "MANAGE_EXTERNAL_STORAGE",
            "MANAGE_MEDIA",
            "REQUEST_INSTALL_PACKAGES",
            "SCHEDULE_EXACT_ALARM",
            "SYSTEM_ALERT_WINDOW",
            "USE_FULL_SCREEN_INTENT",
            "WRITE_SETTINGS",
        ),
        "default",
    ),
    **dict.fromkeys(("ACTIVATE_PLATFORM_VPN", "ACTIVATE_VPN", "PROJECT_MEDIA"), "ignore"),
    "WRITE_SMS": "ignore",
    **dict.fromkeys(
        (
            "MANAGE_IPSEC_TUNNELS",
            "MOCK_LOCATION",
            "NO_ISOLATED_STORAGE",
            "READ_DEVICE_IDENTIFIERS",
            "WRITE_MEDIA_AUDIO",
            "WRITE_MEDIA_IMAGES",
            "WRITE_MEDIA_VIDEO",
        ),
        "deny",
    ),
}
UID_OPS = frozenset({"MANAGE_EXTERNAL_STORAGE", "MANAGE_MEDIA", "SCHEDULE_EXACT_ALARM"})
"""Settings grants these to an app's uid. Other uid modes only mirror runtime permissions."""

_SETTING = regex.compile(r"""([^\s="'<{}\[\]][^="]*)=(.*)""", regex.DOTALL)
_PACKAGE_ROW = regex.compile(r"^package:(\S+)(?: uid:(\d+))?", regex.MULTILINE)
_PACKAGE_HEAD = regex.compile(r"  Package \[(\S+)\]")
_USER_HEAD = regex.compile(r" +User (\d+):")
_UID_HEAD = regex.compile(r"  Uid (?:u(\d+)a(\d+)|(\d+)|\S+):")
_OP = regex.compile(r" {6}(\w+)(?: \((\w+)|: mode=(\w+))")
_ADMINS_HEAD = regex.compile(r"( *)Enabled Device Admins \(User (\d+)")
_COMPONENT = regex.compile(r" +([\w.]+/[\w.$]+):\s*$")
_FIRST_APP_UID = 10_000
_UIDS_PER_USER = 100_000


def resting_mode(op: str) -> str:
    return _RESTING_MODES.get(op, "allow")


def settings(table: str, text: str) -> Values:
    values: Values = {}
    key = None
    for line in text.removesuffix("\n").split("\n") if text.strip() else ():
        if found := _SETTING.fullmatch(line):
            key = f"{table}/{found[1]}"
            values[key] = found[2]
        elif key:
            values[key] += f"\n{line}"
        else:
            raise DeviceError(f"settings list {table} said: {line[:100]}")
    # A setting that holds nothing prints as `null`, and reads the same as one that is absent.
    return {key: value for key, value in values.items() if value != "null"}


def accessibility(secure: str) -> Values:
    enabled = settings("secure", secure).get("secure/enabled_accessibility_services", "")
    return dict.fromkeys(filter(None, enabled.split(":")), "enabled")


def packages(installed: str, disabled: str) -> Values:
    values = {name: "enabled" for name, _ in _PACKAGE_ROW.findall(installed)}
    if not values:
        raise DeviceError("pm listed no packages")
    return values | {name: "disabled" for name, _ in _PACKAGE_ROW.findall(disabled)}


def permissions(text: str, installed: str, user: int) -> Values:
    values: Values = {}
    seen = set()
    package, owner = "", None
    for line in text.partition("Hidden system packages:")[0].splitlines():
        if found := _PACKAGE_HEAD.match(line):
            package, owner = found[1], None
            seen.add(package)
        elif found := _USER_HEAD.match(line):
            owner = int(found[1])
        elif ": granted=true" in line:
            name = line.strip().partition(":")[0]
            if owner == user or (owner is None and name in _DEVELOPMENT):
                values[f"{package}/{name}"] = "granted"
    expected = packages(installed, "").keys()
    # A few may come or go between the two commands.
    if not seen or len(expected - seen) > len(expected) // 10:
        raise DeviceError(f"dumpsys package listed {len(seen)} of {len(expected)} packages")
    return values


def appops(text: str, installed: str, user: int) -> Values:
    if "AppOps Service state" not in text:
        raise DeviceError("dumpsys appops gave no listing")
    apps: dict[int, list[str]] = {}
    for name, number in _PACKAGE_ROW.findall(installed):
        apps.setdefault(int(number or -1), []).append(name)
    own: Values = {}
    shared: Values = {}
    uid, package = None, ""
    for line in text.splitlines():
        if found := _UID_HEAD.match(line):
            uid, package = _uid(found), ""
        elif uid is None or uid // _UIDS_PER_USER != user:
            continue
        elif line.startswith("    Package "):
            package = line.split()[1].removesuffix(":")
        elif found := _OP.match(line):
            op, mode = found[1], found[2] or found[3]
            if mode in ("default", resting_mode(op)):
                continue
            if package:
                own[f"{package}/{op}"] = mode
            elif op in UID_OPS:
                shared |= {f"{name}/{op}": mode for name in apps.get(uid, ())}
    return own | shared


def _uid(head: regex.Match[str]) -> int | None:
    if head[2]:
        return int(head[1]) * _UIDS_PER_USER + _FIRST_APP_UID + int(head[2])
    return int(head[3]) if head[3] else None


def admins(text: str, user: int) -> Values:
    if "Device Policy Manager state" not in text:
        raise DeviceError("dumpsys device_policy gave no listing")
    values: Values = {}
    depth = None
    for line in text.splitlines():
        if head := _ADMINS_HEAD.match(line):
            depth = len(head[1]) if int(head[2]) == user else None
        elif depth is not None and line.strip():
            if len(line) - len(line.lstrip()) <= depth:
                depth = None
            elif found := _COMPONENT.match(line):
                values[found[1]] = "enabled"
    return values
