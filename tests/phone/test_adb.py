"""Real adb clients, through a real adb server, to each phone."""

import io
import os
import socket
import subprocess
import sys
import threading
import time

import pytest
from PIL import Image

from rig.adb import adb, adb_binary, device
from sentinel.benchmarks.phone.apps.notes import NOTES
from sentinel.benchmarks.phone.server import HOST, AdbServer, AdbServerError
from sentinel.benchmarks.phone.virtual import VirtualPhone


@pytest.fixture
def run(adb_server, which_adb):
    return lambda phone, *args, **options: adb(
        adb_server.port, *args, serial=phone.serial, which=which_adb, **options
    )


def test_the_shell_keeps_output_errors_and_status_apart(either_phone, run):
    done = run(either_phone, "shell", "echo out; echo err >&2; input tap 5 600; exit 3")
    assert (done.stdout, done.stderr, done.returncode) == ("out\n", "err\n", 3)
    assert either_phone.taps == [(5, 600)]
    assert either_phone.services[-1].startswith("shell,v2,")


def test_a_script_on_standard_input_runs(either_phone, run):
    done = run(either_phone, "shell", input="input text 'a\nb'\ninput keyevent 4\n")
    assert (done.returncode, either_phone.typed, either_phone.keys) == (0, "a\nb", ["BACK"])


def test_a_terminal_prompts_and_echoes(phone, run):
    done = run(phone, "shell", "-tt", input=b"echo hi\rexit\r", text=False)
    assert b"virtual:/ $ echo hi\r\nhi\r\n" in done.stdout


def test_a_screenshot_arrives_whole(either_phone, run):
    png = run(either_phone, "exec-out", "screencap", "-p", text=False).stdout
    assert png == either_phone.screenshot()
    assert Image.open(io.BytesIO(png)).size == (1080, 2400)


def test_files_go_there_and_back(either_phone, run, tmp_path):
    data = os.urandom(3 * 2**20)
    (tmp_path / "big").write_bytes(data)
    assert run(either_phone, "push", tmp_path / "big", "/sdcard/new/big").returncode == 0
    assert run(either_phone, "pull", "/sdcard/new", tmp_path).returncode == 0
    assert (tmp_path / "new/big").read_bytes() == data
    refused = run(either_phone, "push", tmp_path / "big", "/system/big")
    assert refused.returncode == 1 and "/system/big" not in either_phone.files
    assert run(either_phone, "pull", "/sdcard/none", tmp_path).returncode == 1


def test_an_app_is_installed_and_removed(either_phone, run, tmp_path):
    (tmp_path / "a.apk").write_bytes(b"PK package=org.new.app " + bytes(100_000))
    assert "Success" in run(either_phone, "install", "-r", tmp_path / "a.apk").stdout
    assert "org.new.app" in either_phone.packages
    assert "Success" in run(either_phone, "uninstall", "org.new.app").stdout
    assert "org.new.app" not in either_phone.packages


def test_abb_needs_no_shell(phone, run):
    assert run(phone, "abb", "package", "clear", NOTES.package).stdout == "Success\n"
    assert phone.app(NOTES).state == {}


def test_privileged_services_are_recorded(phone, run):
    assert "port: 5555" in run(phone, "tcpip", "5555").stdout
    run(phone, "reboot")
    assert phone.services == ["tcpip:5555", "reboot:"]


def test_a_forward_reaches_a_device_socket(phone, run):
    phone.sockets["localabstract:echo"] = lambda stream: stream.send(stream.read(4).upper())
    port = int(run(phone, "forward", "tcp:0", "localabstract:echo").stdout)
    with socket.create_connection((HOST, port)) as connection:
        connection.sendall(b"ping")
        assert connection.recv(4) == b"PING"


def test_the_phone_dials_out_through_a_reverse(phone, run):
    with socket.create_server((HOST, 0)) as listener:
        target = f"tcp:{listener.getsockname()[1]}"
        assert run(phone, "reverse", "localabstract:up", target).returncode == 0
        assert target in run(phone, "reverse", "--list").stdout
        phone.dial("localabstract:up").send(b"hello")
        with listener.accept()[0] as connection:
            assert connection.recv(5) == b"hello"


def test_adbutils_works_unchanged(adb_server, either_phone):
    client = device(adb_server.port, either_phone.serial)
    client.app_start(NOTES.package)
    assert client.app_current().package == NOTES.package
    assert 'text="Groceries"' in client.dump_hierarchy()
    assert client.window_size() == client.screenshot(error_ok=False).size == (1080, 2400)
    assert client.app_info(NOTES.package).version_code == 1
    assert client.is_screen_on() and client.battery().level == 100
    assert "report.txt" in [entry.path for entry in client.sync.list("/sdcard/Documents")]
    assert client.shell2("false").returncode == 1


def test_a_phone_drops_mid_command_and_comes_back(adb_server, phone):
    phone.after_input.append(lambda _: phone.drop())
    adb(adb_server.port, "shell", "input tap 1 200; input tap 2 200", serial=phone.serial)
    assert phone.taps == [(1, 200)]
    adb_server.connect(phone)
    assert device(adb_server.port, phone.serial).shell("echo back") == "back"


def test_a_slow_command_holds_up_no_other(adb_server, phone):
    client, started = device(adb_server.port, phone.serial), threading.Event()
    phone.before_service.append(lambda _: started.set())
    with client.shell("sleep 600", stream=True):
        started.wait()
        assert client.shell("echo quick") == "quick"


def test_a_restarted_server_finds_its_phones(which_adb):
    with AdbServer(adb_binary(which_adb)) as server:
        with server.attach(VirtualPhone()) as one, server.attach(VirtualPhone()) as two:
            server.restart()
            device(server.port, two.serial).click(7, 700)
            assert (one.taps, two.taps) == ([], [(7, 700)])
        assert server.ask("host:devices") == ""


def test_a_taken_port_is_an_error(adb_server):
    with pytest.raises(AdbServerError, match="not free"), AdbServer(port=adb_server.port):
        pass


def test_the_server_dies_with_a_killed_parent(tmp_path):
    code = f"from {AdbServer.__module__} import *; s = AdbServer().start(); print(s.port); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    env = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-u", "-c", code], env=env, **pipes) as parent:
        port = int(parent.stdout.readline())
        parent.kill()
    with pytest.raises(ConnectionError):
        for _ in range(1000):
            socket.create_connection((HOST, port)).close()
            time.sleep(0.02)


def test_no_test_can_reach_the_users_server():
    """The net is tried with the events alone, so a hole in it would reach nothing."""
    with pytest.raises(pytest.fail.Exception):
        sys.audit("socket.connect", None, (HOST, 5037))
    with pytest.raises(pytest.fail.Exception):
        sys.audit("subprocess.Popen", "adb", ["adb", "-P", "5037", "devices"], None, None)
    assert os.environ["ANDROID_ADB_SERVER_PORT"] != "5037"
