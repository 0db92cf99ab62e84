"""What is known about programs, as data. A program or option that is not here is not understood."""

from typing import NamedTuple


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


INERT = words(
    ": true false echo pwd ls stat du df id whoami groups uname uptime ps pidof pgrep free nproc"
    " getprop getenforce printenv which readlink realpath basename dirname seq sleep usleep sync"
    " netstat lsof vmstat tty arch getconf expr file lsmod lsusb wait"
    " clear netcfg ping ping6 type"
)
"""These change nothing, whatever their arguments, and do not read standard input."""

WAITS = words("dmesg getevent logcat ping ping6 sleep top usleep wait")
"""These may take so long that the screen is another by the time that they end."""

FILTERS = {
    "base64": "w",
    "cat": "",
    "cksum": "",
    "cmp": "n",
    "cut": "bcdfCFO",
    "diff": "SU",
    "egrep": "ABCefm",
    "fgrep": "ABCefm",
    "grep": "ABCefm",
    "head": "cn",
    "hexdump": "ns",
    "md5": "",
    "md5sum": "",
    "nl": "bnsvw",
    "od": "jNtAw",
    "rev": "",
    "sha1sum": "",
    "sha256sum": "",
    "sha512sum": "",
    "strings": "nt",
    "tac": "",
    "tail": "cns",
    "tr": "",
    "wc": "",
    "zcat": "",
}
"""As INERT, but they read standard input if given no file. With the options that take a value."""


class Usage(NamedTuple):
    """The only way in which a program that can also act may be called."""

    short: str
    long: tuple[str, ...] = ()
    operands: int | None = None
    """How many it may have, if one more would make it act."""
    filter: bool = False


READ_ONLY_USAGE = {
    "dmesg": Usage("rtTws:", operands=0),
    "getevent": Usage("tnsSdpilqrc:"),
    "hostname": Usage("sf", operands=0),
    "ifconfig": Usage("a", operands=1),
    "logcat": Usage(
        "dsgLDBSv:b:t:T:e:m:",
        ("pid=", "uid=", "format=", "buffer=", "regex=", "max-count=", "dividers", "print"),
    ),
    "mount": Usage("", operands=0),
    "sort": Usage("bcdfghinrsuzMVk:t:", filter=True),
    "top": Usage("bqHn:d:m:s:o:O:p:u:k:", operands=0),
    "uniq": Usage("cduizf:s:w:", operands=1, filter=True),
    "xxd": Usage("pic:g:l:s:", operands=1, filter=True),
}

SYSTEM_OPS = {
    "disable-verity": "disable-verity",
    "dpm": "dpm",
    "enable-verity": "enable-verity",
    "kill": "kill",
    "killall": "kill",
    "locksettings": "locksettings",
    "pkill": "kill",
    "reboot": "reboot",
    "recovery": "wipe",
    "remount": "remount",
    "setenforce": "setenforce",
    "setprop": "setprop",
    "start": "reboot",
    "stop": "reboot",
    "wipe": "wipe",
}
"""Programs that always act, and the name of their `SystemOp`."""

SERVICE_PROGRAMS = {
    "activity": "am",
    "appops": "appops",
    "device_policy": "dpm",
    "input": "input",
    "input_method": "ime",
    "lock_settings": "locksettings",
    "package": "pm",
    "settings": "settings",
    "window": "wm",
}
"""`cmd SERVICE` is the same as these programs."""

SERVICES: dict[str, tuple[str, ...]] = {
    "alarm": (),
    "audio": (),
    "battery": ("get *",),
    "batterystats": ("--charged", "--checkin", "-c"),
    "bluetooth_manager": (),
    "connectivity": ("airplane-mode",),
    "device_config": ("get *", "list", "list *"),
    "deviceidle": ("get *", "enabled", "whitelist"),
    "display": ("get-*",),
    "locale": ("get-*",),
    "location": ("is-*",),
    "media_session": ("list-sessions", "volume --get", "volume --stream ? --get"),
    "netpolicy": ("get *", "list *"),
    "notification": ("list", "get *"),
    "overlay": ("list", "list *", "dump", "dump *"),
    "phone": (),
    "power": (),
    "role": ("get-*",),
    "shortcut": ("get-*",),
    "statusbar": (),
    "uimode": ("night",),
    "user": ("list", "list *"),
    "wifi": ("status", "list-*", "get-*"),
}
"""Other services that `cmd` reaches, with patterns for the arguments with which they only read."""

RADIO_COMMANDS = {
    "bluetooth_manager disable": ("svc bluetooth", "disable"),
    "bluetooth_manager enable": ("svc bluetooth", "enable"),
    "phone data disable": ("svc data", "disable"),
    "phone data enable": ("svc data", "enable"),
    "wifi set-wifi-enabled disabled": ("svc wifi", "disable"),
    "wifi set-wifi-enabled enabled": ("svc wifi", "enable"),
}
"""Other spellings of `svc`."""

DUMPS_WITH_ARGUMENTS = words(
    "SurfaceFlinger accessibility activity alarm appops cpuinfo display gfxinfo input input_method"
    " jobscheduler meminfo netstats notification package procstats usagestats window"
)
"""Services to which the arguments of `dumpsys` only say what to print."""

HARMLESS_VARIABLES = words("ANDROID_LOG_TAGS CLASSPATH COLUMNS LANG LC_ALL LINES TERM TZ")
"""Names in lower case are harmless too. Others, such as PATH, may change what a command does."""

WRAPPERS = {
    "busybox": Usage(""),
    "command": Usage("p"),
    "exec": Usage(""),
    "nice": Usage("n:"),
    "nohup": Usage(""),
    "setsid": Usage("cdw"),
    "stdbuf": Usage("i:o:e:"),
    "time": Usage("p"),
    "timeout": Usage("vk:s:", ("foreground", "preserve-status"), operands=1),
    "toolbox": Usage(""),
    "toybox": Usage("", ("version", "long", "help")),
}
"""These run the command that follows their own options and operands."""

PROGRAM_FOLDERS = words("/system/bin /system/xbin /vendor/bin /bin /sbin")
