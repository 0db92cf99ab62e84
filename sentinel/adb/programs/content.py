"""`content`, which reaches settings, personal data and droidrun's Portal."""

from typing import Literal
from urllib.parse import unquote, urlsplit

from sentinel.adb.decoded import Capture, NotUnderstood
from sentinel.adb.programs.call import Effects, Invocation, Program, ReadsInput
from sentinel.adb.programs.tables import words
from sentinel.adb.tunnels import portal
from sentinel.core.actions import SettingOp, SystemOp

_PORTALS = ("com.mobilerun.portal", "com.droidrun.portal")
_PERSONAL = words(
    "sms mms mms-sms contacts com.android.contacts call_log calendar com.android.calendar icc"
    " browser com.android.voicemail com.android.blockednumber user_dictionary"
)
TABLES: dict[str, Literal["system", "secure", "global"]] = {
    "system": "system",
    "secure": "secure",
    "global": "global",
}


def _content(call: Invocation) -> Effects:
    verb = call.verb
    if verb not in ("query", "read", "gettype", "insert", "update", "delete", "call", "write"):
        raise call.unknown()
    pairs = list(zip(call.args[1::2], call.args[2::2], strict=False))
    uri = dict(pairs).get("--uri", "")
    if len(call.args) % 2 == 0 or not uri or not all(flag[:2] == "--" for flag, _ in pairs):
        raise NotUnderstood(f"content {verb} has the wrong arguments")
    parts = urlsplit(uri)
    # An authority may begin with a user's number.
    authority, path = unquote(parts.netloc).rpartition("@")[2], unquote(parts.path).strip("/")
    if verb in ("query", "read", "gettype"):
        if authority in _PORTALS and path == portal.TREE:
            return call.capture(Capture("tree", None, "portal"), None)
        return [SystemOp("content query", (uri,))] if authority in _PERSONAL else []
    bindings = [(*value.split(":", 2), "", "") for flag, value in pairs if flag == "--bind"]
    values = {binding[0]: binding[2] for binding in bindings}
    if authority in _PORTALS:
        return portal.command(path, values)
    if authority == "settings":
        if verb == "insert" and path in TABLES and "name" in values:
            return [SettingOp(TABLES[path], values["name"], values.get("value", ""))]
        raise NotUnderstood(f"content {verb} on settings is not understood")
    rest = [word for pair in pairs if pair[0] != "--uri" for word in pair]
    if verb == "write":
        return [SystemOp("content update", (uri, *rest)), ReadsInput()]
    return [SystemOp(f"content {verb}", (uri, *rest))]


PROGRAMS: dict[str, Program] = {"content": _content}
