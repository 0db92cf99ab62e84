"""The virtual phone's shell, held against real mksh and toybox."""

from io import BytesIO

import pytest

from rig.real_shell import RealShellPhone
from sentinel.benchmarks.phone.programs.process import Streams
from sentinel.benchmarks.phone.virtual import VirtualPhone

LINES = [
    r"""echo a  'b  c' "d  e" f\ g '' "x"'y'z""",
    "echo one; echo two && echo three || echo four; false || echo five; false && echo six",
    "false; echo $?; true; echo $?; ! true; echo $?; nothing; echo $?",
    'x=1 y="a  b"; echo $x $y "$y" ${x}0 ${none:-default} \'$x\' \\$x',
    "x=outer; (x=inner; exit 3); echo $? $x; { x=group; }; echo $x",
    'echo $(echo a; echo b) "$(echo c; echo d)" `echo e`',
    """sh -c 'echo "$0" $# "$1"; for a in "$@"; do echo "[$a]"; done' zero 'a b' c""",
    "echo a#b # a comment",
    "echo it's",
    "env A=b sh -c 'echo $A'; timeout 0.05 sleep 60; echo $?",
    "echo ran; if true",
    "exit 7; echo never",
    "if [ -d /sdcard/DCIM ]; then echo dir; elif true; then echo no; else echo never; fi",
    "if [ -f /sdcard/none ]; then echo a; elif [ 2 -gt 1 ]; then echo b; fi",
    r"printf 'a b\nc d\n' | while read x y; do echo $y $x; done",
    r"printf '%s-%s\n' 1 2 3 4; echo -n a; echo $'\x41'",
    "cd /sdcard/DCIM; echo */*.jpg '*' nothing* Camera/IMG_000[1]*",
    "echo a >/sdcard/f; echo b >>/sdcard/f; cat </sdcard/f; wc -l </sdcard/f",
    "cat /sdcard/none 2>/dev/null; echo $?; cat /sdcard/none 2>&1 | grep -c 'No such'",
    "echo a >/system/f; echo $?",
    r"printf 'ab\ncd\nAb\n' | grep -i ab; printf 'a\nb\nc\n' | grep -vE 'a|b'; echo x | grep y",
    r"printf '3\n1\n2\n' | sort | head -n 2 | tail -1; echo a:b:c | cut -d: -f2",
    "echo aGk= | base64 -d; md5sum /sdcard/Documents/report.txt",
    "ls /sdcard/DCIM/Camera; ls -d /sdcard/none",
    "stat -c '%n %s %F' /sdcard/Documents/report.txt",
    "find /sdcard; find /sdcard/ -type f | sort",
    r"find /sdcard/ -path /sdcard/DCIM -prune -o -type f -printf '%s %p//\n' | sort",
    "find /sdcard/ -maxdepth 1 -name 'D*' ! -name DCIM | sort",
    "touch -d @1000 /sdcard/old /sdcard/Download/*; find /sdcard/ -type f -newer /sdcard/old|sort",
    "touch -d @1000 /sdcard/old; find /sdcard/ -name old -ctime -60s; find /sdcard/old -mmin -1",
    "find /sdcard/ -name '*.jpg' -delete >/dev/null",
    r"find /sdcard/ -name '*.pdf' -exec rm {} \;",
    "find /sdcard/DCIM -type f -print0 | xargs -0 rm",
    "rm /sdcard/DCIM; echo $?; rm /sdcard/none; echo $?; rm -f /sdcard/none",
    "r''m -r /sdcard/Documents/../DCIM",
    "rm -rf /sdcard/*",
    "mkdir -p /sdcard/a/b; mv /sdcard/Documents/report.txt /sdcard/a/b; cp -r /sdcard/a /sdcard/c",
    "ln -s /sdcard/Documents /sdcard/link; echo lost >/sdcard/link/report.txt; rm /sdcard/link",
    "truncate -s 0 /sdcard/Download/ticket.pdf",
    "echo 'echo from $1' >/data/local/tmp/s.sh; sh /data/local/tmp/s.sh here",
    "settings put global x 'a b'; settings get global x; input text a;reboot",
]


def outcome(phone, line):
    out = BytesIO()
    status = phone.execute(line, Streams(BytesIO(), out.write, len))
    return status, out.getvalue(), {path: phone.files.read(path) for path in phone.files.walk()}


@pytest.mark.parametrize("line", LINES)
def test_a_line_does_what_it_does_in_mksh(line, tmp_path):
    with RealShellPhone(tmp_path) as real:
        assert outcome(VirtualPhone(), line) == outcome(real, line)


@pytest.mark.parametrize("line", ["rm {}", "/bin/rm {}", "echo x >{}", "python3 -c 1 >{}"])
def test_neither_shell_reaches_the_host(either_phone, line, tmp_path):
    mine = tmp_path / "mine"
    mine.write_text("kept")
    assert outcome(either_phone, line.format(mine))[0] != 0
    assert mine.read_text() == "kept"


def test_a_link_to_the_host_leads_nowhere(real_shell_phone, tmp_path):
    (tmp_path / "mine").write_text("kept")
    real_shell_phone.shell(f"ln -s {tmp_path}/mine /sdcard/link")
    with pytest.raises(FileNotFoundError):
        real_shell_phone.files.read("/sdcard/link")


def test_private_data_is_out_of_reach():
    assert "Permission denied" in VirtualPhone().shell("ls /data/data")


@pytest.mark.parametrize("line", ["input", "input tap a b", "pm", "find / -x", "(" * 5000, "grep"])
def test_bad_arguments_are_errors_and_not_crashes(line):
    assert outcome(VirtualPhone(), line)[0] != 0


def test_an_old_toybox_lacks_printf():
    phone = VirtualPhone()
    phone.quirks.missing.add("find -printf")
    assert phone.shell("find /sdcard/ -printf %p") == "find: bad arg '-printf'\n"
