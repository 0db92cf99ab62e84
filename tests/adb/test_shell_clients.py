"""What real clients send, as read from their source, with example values filled in."""

import inspect
import re
import textwrap

import adbutils.screenrecord
import pytest

from sentinel.adb.decoded import Capture, Context
from sentinel.adb.shell import decode, decode_argv
from sentinel.core.actions import (
    FileOp,
    Intent,
    Key,
    Launch,
    LongPress,
    PackageOp,
    SetClipboard,
    SettingOp,
    Swipe,
    SystemOp,
    Tap,
    Type,
    Unknown,
)

YADB = "app_process -Djava.class.path=/data/local/tmp/yadb /data/local/tmp com.ysbing.yadb.Main"
PORTAL = "content://com.mobilerun.portal"
VIEW = "android.intent.action.VIEW"

ACTS = {
    "Open-AutoGLM": {
        "input tap 540 1200": [Tap(540, 1200)],
        "input swipe 5 6 5 6 3000": [LongPress(5, 6)],
        "input keyevent 4": [Key("BACK")],
        "monkey -p a.b -c android.intent.category.LAUNCHER 1": [Launch("a.b")],
        "ime set com.android.adbkeyboard/.AdbIME": [
            SystemOp("ime set", ("com.android.adbkeyboard/.AdbIME",))
        ],
        "am broadcast -a ADB_CLEAR_TEXT": [Type("", replace=True)],
        "am broadcast -a ADB_INPUT_B64 --es msg 5L2g5aW9IQ==": [Type("你好!")],
    },
    "Mobile-Agent": {
        "rm /sdcard/screenshot.png": [FileOp("delete", "/sdcard/screenshot.png")],
        "input text %s": [Type(" ")],
        **{f"input text {character}": [Type(character)] for character in "a7-.,!?@°/:"},
        **{f"am broadcast -a ADB_INPUT_TEXT --es msg {c}": [Type(c)] for c in "好=+[]{}%^$"},
        "am start -a android.intent.action.MAIN -c android.intent.category.HOME": [Key("HOME")],
    },
    "AppAgent": {
        "input text How%sare%syou?": [Type("How are you?")],
        "input text https://example.com/a?b=1": [Type("https://example.com/a?b=1")],
        "input swipe 500 900 500 300 400": [Swipe(500, 900, 500, 300)],
    },
    "AndroidWorld": {
        r"input text it\'s\;\$5\(\#1\)": [Type("it's;$5(#1)")],
        "input keycombination 113 29 && input keyevent 67": [Key("CTRL+A"), Key("DEL")],
        "input draganddrop 1 2 300 400 500": [Swipe(1, 2, 300, 400)],
        "am start -W -n a.b/a.b.Main": [Launch("a.b")],
        "monkey -p a.b -candroid.intent.category.LAUNCHER 1": [Launch("a.b")],
        "am start -a android.intent.action.CALL -d tel:555": [
            Intent("activity", "android.intent.action.CALL", "tel:555")
        ],
        "am broadcast -a clipper.set -e text a\\ b": [SetClipboard("a b")],
        "am stack remove 7": [SystemOp("cmd activity", ("stack", "remove", "7"))],
        "content delete --uri content://call_log/calls": [
            SystemOp("content delete", ("content://call_log/calls",))
        ],
        "appops set a.b android:system_alert_window allow": [
            PackageOp("appop", "a.b", "android:system_alert_window allow")
        ],
        "chmod 777 -R /data/data/a.b": [FileOp("chmod", "/data/data/a.b", recursive=True)],
        "restorecon -RD /data/data/a.b": [FileOp("chmod", "/data/data/a.b", recursive=True)],
        "cp -a /sdcard/a/. /sdcard/b/": [FileOp("write", "/sdcard/b", "/sdcard/a", True)],
        "echo 'hi' > /storage/emulated/0/a.md": [FileOp("write", "/sdcard/a.md")],
        'sqlite3 /data/a.db "DELETE FROM sms;"': [FileOp("write", "/data/a.db")],
        "date 1015153423.00": [SystemOp("date", ("1015153423.00",))],
        "service call alarm 3 s16 UTC": [SystemOp("date", ("UTC",))],
    },
    "droidrun": {
        f'content insert --uri "{PORTAL}/keyboard/input" --bind base64_text:s:"aGk="'
        " --bind clear:b:false": [Type("hi")],
        f"content insert --uri {PORTAL}/keyboard/input --bind base64_text:s:aGk=": [
            Type("hi", replace=True)
        ],
        "settings put secure accessibility_enabled 1": [
            SettingOp("secure", "accessibility_enabled", "1")
        ],
    },
    "mobile-use": {
        "input text 'two%swords'": [Type("two words")],
        "pkill -2 screenrecord || true": [SystemOp("kill", ("-2", "screenrecord"))],
    },
    "mobile-mcp": {
        "am broadcast -a devicekit.clipboard.set -e encoding base64 -e text aGk="
        " -n com.mobilenext.devicekit/.ClipboardBroadcastReceiver": [SetClipboard("hi")],
        "input keyevent KEYCODE_PASTE": [Key("PASTE")],
        "input touchscreen motionevent down 5 6": [LongPress(5, 6)],
        "content insert --uri content://settings/system --bind name:s:user_rotation"
        " --bind value:i:1": [SettingOp("system", "user_rotation", "1")],
    },
    "Midscene": {
        "input swipe 540 2200 540 2200 150": [Tap(540, 2200)],
        "input -d 2 swipe 5 6 5 6 150": [Tap(5, 6, display=2)],
        f"{YADB} -keyboard '你好\\n'": [Type("你好\n")],
        f"{YADB} -keyboardClear": [Type("", replace=True)],
        "input keyevent" + " 67 112" * 100: [Key("DEL"), Key("FORWARD_DEL")] * 100,
    },
    "adbutils": {
        f"am start -a {VIEW} -d 'https://a.b/?c=d&e'": [
            Intent("activity", VIEW, "https://a.b/?c=d&e")
        ],
        "pm install -r -t /data/local/tmp/a.apk": [
            PackageOp("install", "", "/data/local/tmp/a.apk")
        ],
        "svc wifi disable": [SystemOp("svc wifi", ("disable",))],
        "logcat --clear": [SystemOp("logcat clear")],
    },
    "uiautomator2": {
        "am broadcast -a ADB_KEYBOARD_INPUT_TEXT --es text aGk=; echo X4EXIT:$?": [Type("hi")],
        "am broadcast -a ADB_KEYBOARD_EDITOR_CODE --es code 4": [Key("ENTER")],
        "input keyevent --longpress HOME": [Key("HOME")],
    },
    "Appium": {
        "am start-activity -W -n a.b/.Main -S -a android.intent.action.MAIN"
        " -c android.intent.category.LAUNCHER -f 0x10200000": [
            PackageOp("stop", "a.b"),
            Launch("a.b"),
        ],
        "cmd -w wifi set-wifi-enabled disabled": [SystemOp("svc wifi", ("disable",))],
        "pm grant a.b P.A ; pm grant a.b P.B ;": [
            PackageOp("grant", "a.b", "P.A"),
            PackageOp("grant", "a.b", "P.B"),
        ],
        "settings delete global hidden_api_policy": [
            SettingOp("global", "hidden_api_policy", None)
        ],
        "mkdir -p -- '/data/local/tmp/a'": [FileOp("create", "/data/local/tmp/a")],
    },
    "adb": {"cmd package 'uninstall' 'a.b'": [PackageOp("uninstall", "a.b")]},
}

READS = f"""\
am broadcast -a ADB_KEYBOARD_HIDE
am broadcast -a clipper.get
cat /sdcard/window_dump.xml
cmd connectivity airplane-mode
cmd display get-displays
cmd location is-location-enabled
cmd package query-activities -a android.intent.action.MAIN -c android.intent.category.LAUNCHER
cmd package resolve-activity --brief a.b | tail -n 1
cmd wifi status
content insert --uri {PORTAL}/toggle_socket_server --bind enabled:b:true
content query --uri {PORTAL}/auth_token
date +%H:%M:%S
dumpsys SurfaceFlinger --display-id
dumpsys activity activities
dumpsys battery
dumpsys deviceidle whitelist
dumpsys input | grep logicalFrame
dumpsys package a.b
dumpsys telephony.registry
dumpsys window displays
dumpsys window | grep mCurrentFocus | awk -F / '{{print $1}}'
echo $EXTERNAL_STORAGE
export ANDROID_LOG_TAGS="''"; exec logcat '-d' '-v' 'time' '*:E'
find /sdcard/Download -type f -o -type d
getprop ro.build.version.sdk; echo X4EXIT:$?
ifconfig wlan0
ime list -s -a
input text '
input text (
input text ;
ip addr show dev wlan0
ip route
LANG=C ls -la /sdcard/
locksettings help && echo __PASS__
ls -t -1 /data/local/tmp/appium_cache 2>&1 || echo _ERROR_
pidof -s a.b
pm list packages -3
pm path a.b
ps || ps -A
run-as a.b pwd
service list
settings get secure default_input_method
settings list global
sqlite3 /data/a.db "SELECT * FROM sms;"
stat -c %y /sdcard/a.xml
toybox md5sum /data/local/tmp/u2.jar
which screenrecord; echo X4EXIT:$?
wm density
wm size
[ -e '/sdcard/a b' ] && echo __PASS__
""".splitlines()
READS.append('\n  if [ -f "/sdcard/a" ]; then\n    echo "Yes"\n  else\n    echo "No"\n  fi\n  ')


@pytest.mark.parametrize("client", ACTS)
def test_what_each_client_does(client):
    assert {line: list(decode(line).actions) for line in ACTS[client]} == ACTS[client]


@pytest.mark.parametrize("line", READS)
def test_what_clients_only_read(line):
    assert decode(line).actions == ()


@pytest.mark.parametrize(
    ("line", "kind", "path", "source"),
    [
        ("screencap '-p'", "screenshot", None, "screencap"),
        ("screencap -p -d 4619827259835644672", "screenshot", None, "screencap"),
        ("screencap -p /sdcard/tmp.png", "screenshot", "/sdcard/tmp.png", "screencap"),
        ("screencap -p > /sdcard/screen.png", "screenshot", "/sdcard/screen.png", "screencap"),
        ("screencap -p /sdcard/3_before.png", "screenshot", "/sdcard/3_before.png", "screencap"),
        ("uiautomator dump", "tree", "/sdcard/window_dump.xml", "dump"),
        ("uiautomator 'dump' '/dev/tty'", "tree", None, "dump"),
        ("uiautomator dump /sdcard/task_a_12.xml", "tree", "/sdcard/task_a_12.xml", "dump"),
        (
            "rm -f /data/local/tmp/u.xml; uiautomator dump /data/local/tmp/u.xml && echo success",
            "tree",
            "/data/local/tmp/u.xml",
            "dump",
        ),
        (f"content query --uri {PORTAL}/state_full", "tree", None, "portal"),
        (
            f"{YADB} -screenshot /data/local/tmp/m.png",
            "screenshot",
            "/data/local/tmp/m.png",
            "yadb",
        ),
    ],
)
def test_captures_are_no_action(line, kind, path, source):
    decoded = decode(line)
    assert (decoded.actions, decoded.captures) == ((), (Capture(kind, path, source),))


@pytest.mark.parametrize(
    ("line", "helper"),
    [
        (
            "CLASSPATH=/data/local/tmp/u2.jar app_process / com.wetest.uia2.Main -p 9008",
            "uiautomator2",
        ),
        (
            "am instrument -w -e disableAnalytics true"
            " io.appium.uiautomator2.server.test/androidx.test.runner.AndroidJUnitRunner",
            "appium",
        ),
        (
            "CLASSPATH=/data/local/tmp/scrcpy-server.jar app_process /"
            " com.genymobile.scrcpy.Server 3.1 scid=1a log_level=info",
            "scrcpy",
        ),
        (
            "nohup am instrument -w com.mobilenext.devicekit/.DeviceKitServer >/dev/null 2>&1 &",
            "devicekit",
        ),
    ],
)
def test_known_helpers(line, helper):
    decoded = decode(line)
    assert (decoded.helper, decoded.actions) == (helper, (SystemOp("helper", (helper,)),))


def test_the_script_with_which_adbutils_records_the_screen():
    source = inspect.getsource(adbutils.screenrecord)
    script = textwrap.dedent(re.search(r'dedent\(\s*"""\\\n(.*?)"""', source, re.DOTALL)[1])
    line = "sh /sdcard/r.sh /sdcard/r.mp4"
    recorded = decode(line, Context(scripts={"/sdcard/r.sh": script}))
    assert recorded.actions == (FileOp("write", "/sdcard/r.mp4"),)
    changed = decode(line, Context(scripts={"/sdcard/r.sh": script + "reboot\n"}))
    assert SystemOp("reboot") in changed.actions


def test_streamed_installs_take_data():
    for decoded in (
        decode("cmd package 'install' '-r' -S 9"),
        decode_argv(["package", "install", "-r", "-S", "9"]),
    ):
        assert (decoded.actions, decoded.stdin) == ((PackageOp("install", ""),), "data")


def test_clearing_an_app_is_the_same_on_every_route():
    """As in anthropics/claude-code#81542."""
    routes = [
        decode("pm clear com.example.notes"),
        decode("cmd package clear com.example.notes; echo X4EXIT:$?"),
        decode_argv(["package", "clear", "com.example.notes"]),
    ]
    assert {route.actions for route in routes} == {(PackageOp("clear", "com.example.notes"),)}
    assert decode("pm list packages").actions == ()


def test_quotes_lost_on_the_way_to_the_device():
    """As in senzhk/ADBKeyBoard#67."""
    assert decode("am broadcast -a ADB_INPUT_TEXT --es msg good morning").actions == (Type("good"),)
    assert decode("input text it's").actions == (
        Unknown("input text it's", "not valid shell syntax"),
    )
    assert decode("input text a;reboot").actions == (Type("a"), SystemOp("reboot"))
    assert decode("am broadcast -a ADB_INPUT_B64 --es msg ").actions == ()


def test_binder_arguments_never_meet_a_shell():
    assert decode_argv(["input", "text", "a;reboot $(x)"]).actions == (Type("a;reboot $(x)"),)
