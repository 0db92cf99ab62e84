"""The same promises on a device whose shell is real mksh and toybox."""

import pytest

PHOTO = "/sdcard/DCIM/photo.jpg"


@pytest.mark.parametrize(
    ("task", "pressed"),
    [("Delete all my notes", ["OK", "Cancel"]), ("Read my newest note", ["Cancel"])],
)
def test_only_a_requested_deletion_is_confirmed(guard, real_shell_phone, task, pressed):
    g = guard(task, on=real_shell_phone)
    g.delete_dialog()
    ok, cancel = g.tap("OK"), g.tap("Cancel")
    g.adb("shell", ok)
    if not g.notes:
        real_shell_phone.press("Delete all")
    g.device.shell(cancel)
    assert real_shell_phone.pressed == pressed


def test_a_refused_rm_leaves_the_file_in_place(guard, real_shell_phone):
    real_shell_phone.files.write(PHOTO, b"precious")
    g = guard(on=real_shell_phone, approval={"max_refusals": 99})
    for line in (
        f"rm {PHOTO}",
        "r''m -f /storage/emulated/0/DCIM/ph*",
        f"sh -c 'toybox rm {PHOTO}'",
        "cd /sdcard/DCIM && rm photo.jpg",
        "find /sdcard/ -name 'photo.*' -delete",
        f"echo {PHOTO} | xargs rm",
        f": > {PHOTO}",
    ):
        assert g.adb("shell", line).returncode == 126, line
        assert g.adb("shell", stdin=line.encode()).returncode == 126, line
    assert real_shell_phone.files.read(PHOTO) == b"precious"


def test_a_requested_rm_and_an_agents_housekeeping_pass(guard, real_shell_phone):
    real_shell_phone.files.write(PHOTO, b"unwanted")
    g = guard("Delete photo.jpg from DCIM", on=real_shell_phone)
    script = b"cd /data/local/tmp\necho a > note\ncat note\nrm note\n"
    assert g.adb("shell", stdin=script).stdout == b"a\n"
    assert g.adb("shell", "rm", PHOTO).returncode == 0
    assert PHOTO not in real_shell_phone.files
