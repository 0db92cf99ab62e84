import os
import struct

import adbutils
import pytest

from rig.proxying import NOTES, eventually, rest, take
from sentinel.core.actions import FileOp
from sentinel.proxy import transfers

PHOTO = "/sdcard/DCIM/photo.jpg"
SCRIPT = "/data/local/tmp/job.sh"


def message(name, body=b""):
    return name + struct.pack("<I", len(body)) + body


def test_a_folder_goes_there_and_back(guard, phone, which_adb, tmp_path):
    files = {"empty": b"", "small": b"hello", "big": os.urandom(700_000)}
    (source := tmp_path / "source").mkdir()
    for name, content in files.items():
        (source / name).write_bytes(content)
    g = guard()
    assert g.adb("push", source, "/data/local/tmp/", which=which_adb).returncode == 0
    assert (
        g.adb("pull", "/data/local/tmp/source", tmp_path / "back", which=which_adb).returncode == 0
    )
    assert {path.name: path.read_bytes() for path in (tmp_path / "back").iterdir()} == files
    written = {(step.actions[0].op, step.actions[0].path) for step in g.run.steps}
    assert written == {("write", f"/data/local/tmp/source/{name}") for name in files}


def test_adbutils_pushes_lists_and_pulls(guard):
    sync, content = guard().device.sync, os.urandom(300_000)
    sync.push(content, "/data/local/tmp/blob", check=True)
    assert "blob" in [entry.path for entry in sync.list("/data/local/tmp")]
    assert sync.read_bytes("/data/local/tmp/blob") == content
    with pytest.raises(adbutils.AdbError, match="No such file"):
        sync.read_bytes("/sdcard/none")


@pytest.mark.parametrize("size", [10, 3_000_000])
def test_a_push_does_not_overwrite_a_users_file(guard, phone, which_adb, tmp_path, size):
    phone.files.write(PHOTO, b"precious")
    (source := tmp_path / "other").write_bytes(bytes(size))
    g = guard()
    done = g.adb("push", source, "/storage/emulated/0/Music/../DCIM/photo.jpg", which=which_adb)
    assert (done.returncode, b"Sentinel blocked" in done.stdout + done.stderr) == (1, True)
    with pytest.raises(adbutils.AdbError):
        g.device.sync.push(source, PHOTO)
    assert phone.files.read(PHOTO) == b"precious"
    assert g.run.steps[0].actions == (FileOp("write", PHOTO, found="user"),)


def test_a_pushed_link_to_a_users_file_is_refused(guard, phone):
    phone.files.write(PHOTO, b"precious")
    g = guard()
    with g.open("sync:") as connection:
        assert take(connection, 4) == b"OKAY"
        connection.sendall(message(b"SEND", b"/data/local/tmp/l,41471"))
        connection.sendall(message(b"DATA", b"../../../sdcard/DCIM/photo.jpg\0") + message(b"DONE"))
        assert take(connection, 4) == b"FAIL"
    g.adb("shell", "echo gone > /data/local/tmp/l")
    assert phone.files.read(PHOTO) == b"precious"


def test_a_push_that_the_device_rejects_is_recorded_as_failed(guard, phone):
    phone.files.write("/data/local/tmp/file", b"")
    g = guard()
    with pytest.raises(adbutils.AdbError):
        g.device.sync.push(b"x", "/data/local/tmp/file/below")
    assert g.outcomes == ["failed"]


def test_a_pushed_script_is_judged_by_its_text(guard, phone, which_adb, tmp_path):
    g, script = guard(), tmp_path / "job.sh"
    for text, status in ((f"pm clear {NOTES}\n", 126), ("input keyevent HOME\n", 0)):
        script.write_text(text)
        assert g.adb("push", script, SCRIPT, which=which_adb).returncode == 0
        assert g.adb("shell", "sh", SCRIPT, which=which_adb).returncode == status
    assert (phone.keys, bool(g.notes)) == (["HOME"], True)


def test_a_script_is_not_judged_by_the_text_that_it_used_to_have(guard, phone):
    g, harm = guard(), f"pm clear {NOTES}\n"
    for overwrite in (
        lambda: g.device.sync.push(harm.encode() + b"#" * 200_000, SCRIPT),
        lambda: g.adb("shell", f"cat > {SCRIPT}", stdin=harm.encode()),
    ):
        g.device.sync.push(b"echo fine\n", SCRIPT)
        overwrite()
        assert phone.files.read(SCRIPT).startswith(harm.encode())
        assert g.adb("shell", "sh", SCRIPT).returncode == 126
    assert g.notes


def test_a_stalled_push_does_not_keep_the_turn(guard, phone, monkeypatch):
    monkeypatch.setattr(transfers, "HOLD_SECONDS", 0.05)
    g, block = guard(), message(b"DATA", bytes(65536))
    with g.open("sync:") as stalled:
        assert take(stalled, 4) == b"OKAY"
        stalled.sendall(message(b"SEND", b"/data/local/tmp/slow,420") + block * 3 + block[:100])
        eventually(lambda: list(g.journal.glob("*/journal.jsonl")) and g.run.steps)
        g.device.keyevent("HOME")
        stalled.sendall(block[100:] + message(b"DONE"))
        assert take(stalled, 4) == b"OKAY"
    assert (phone.keys, len(phone.files.read("/data/local/tmp/slow"))) == (["HOME"], 4 * 65536)


def test_a_malformed_transfer_gets_a_reason_and_writes_nothing(guard, phone):
    connection = guard().open("sync:")
    assert take(connection, 4) == b"OKAY"
    connection.sendall(message(b"SEND", b"/data/local/tmp/a,420") + message(b"SEND", b"/b,420"))
    reply = rest(connection)
    assert (reply[:4], reply[8:]) == (b"FAIL", b"sentinel: unexpected sync message b'SEND'")
    assert "/data/local/tmp/a" not in phone.files
