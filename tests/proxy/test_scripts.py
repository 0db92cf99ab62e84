"""Scripts on standard input, and interactive shells."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rig.chunks import cut, seeded
from rig.proxying import NOTES, rest, take
from sentinel.adb.wire import Channel, Packet, WireError
from sentinel.proxy.typed import MAX_WAITING, Typed


def read_until(connection, end):
    data = b""
    while not data.endswith(end):
        data += (more := take(connection, 1))
        assert more, data
    return data


@pytest.mark.parametrize("shell", [[], ["sh"]])
def test_a_script_runs_up_to_what_is_refused(guard, phone, which_adb, shell):
    script = f"#!/bin/sh\necho one\ninput keyevent HOME\n\npm clear {NOTES}\ninput keyevent BACK\n"
    g = guard()
    done = g.adb("shell", *shell, stdin=script.encode(), which=which_adb)
    assert (done.returncode, done.stdout, NOTES.encode() in done.stderr) == (126, b"one\n", True)
    assert (phone.keys, bool(g.notes)) == (["HOME"], True)


@pytest.mark.parametrize(
    ("script", "output", "status"),
    [
        ("cd /sdcard/Music\nls\n", b"song\n", 0),
        ("cd /sdcard && cd Music; ls\nls", b"song\nsong\n", 0),
        ("cd /none && echo no\n", b"", 1),
        ("echo 'a\nb' &&\n echo c\n", b"a\nb\nc\n", 0),
        ("false\necho END:$?\nexit 3\necho no\n", b"END:1\n", 3),
    ],
)
def test_a_script_behaves_as_in_one_shell(guard, phone, script, output, status):
    phone.files.write("/sdcard/Music/song", b"")
    done = guard().adb("shell", stdin=script.encode())
    assert done.stdout == output
    assert bool(done.returncode) == bool(status)


def test_a_relative_path_is_judged_in_the_folder_that_the_script_is_in(guard, phone):
    phone.files.write("/sdcard/DCIM/photo.jpg", b"precious")
    g = guard()
    assert g.adb("shell", stdin=b"cd /sdcard/DCIM\nrm photo.jpg\n").returncode == 126
    assert "/sdcard/DCIM/photo.jpg" in phone.files
    assert "/sdcard/DCIM/photo.jpg" in [action.path for action in g.run.steps[0].actions]


def test_a_change_of_folder_that_would_be_lost_is_refused(guard):
    done = guard().adb("shell", stdin=b"echo a; cd /sdcard\nls\n")
    assert (done.returncode, done.stdout, b"`cd`" in done.stderr) == (126, b"", True)


def test_an_interactive_shell_is_judged_on_the_line_as_edited(guard, phone):
    g = guard()
    connection = g.open("shell:")
    assert read_until(connection, b"$ ").startswith(b"OKAY")
    connection.sendall(b"echo" + b"\x7f" * 4 + f"pm clear {NOTES}\r".encode())
    assert b"Sentinel blocked" in read_until(connection, b"sentinel $ ")
    connection.sendall(b"echo started; sleep 600\r")
    read_until(connection, b"\nstarted\r\n")
    connection.sendall(b"\x03")
    read_until(connection, b"^C\r\n")
    connection.sendall(b"input keyevent HOME\r\x04")
    rest(connection)
    assert (phone.keys, bool(g.notes)) == (["HOME"], True)


def test_a_shell_that_cannot_be_followed_is_not_opened(guard, phone):
    done = guard().adb("shell", "cd /sdcard/DCIM && sh", stdin=b"rm -r .\n")
    assert (done.returncode, "/sdcard/DCIM" in phone.files) == (126, True)


@seeded
@given(st.data())
def test_commands_survive_any_chunking(data):
    lines = ["input text 你好\n", "echo 'a\nb'\n", "ls"]
    parts = cut("".join(lines).encode(), data)
    packets = [*(Packet(Channel.STDIN, part) for part in parts), Packet(Channel.CLOSE_STDIN)]
    typed, found = Typed(packets=True, terminal=False), []
    for chunk in cut(b"".join(packet.encode() for packet in packets), data):
        typed.feed(chunk)
        found += iter(typed.command, None)
    assert found == lines


def test_input_past_the_limit_is_refused():
    with pytest.raises(WireError, match="limit"):
        Typed(packets=False, terminal=False).feed(b"x" * (MAX_WAITING + 1))
