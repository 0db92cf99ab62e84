import socket
import subprocess

import pytest

from rig.watching import line_to
from sentinel.core.errors import DeviceError
from sentinel.core.images import open_image
from sentinel.device import link
from sentinel.device.phone import AdbDevice


def test_output_then_errors_and_the_status(adb_server, phone):
    with line_to(adb_server, phone) as device:
        text, status = device.shell("ls /sdcard/absent; echo 设置; exit 3")
    assert text.startswith("设置\n")
    assert "No such file" in text
    assert status == 3


def test_a_command_is_one_connection(adb_server, phone, monkeypatch):
    dialled, connect = [], link._Connection._create_socket
    monkeypatch.setattr(
        link._Connection, "_create_socket", lambda c: dialled.append(c) or connect(c)
    )
    with line_to(adb_server, phone) as device:
        device.shell("true")
    assert len(dialled) == 1


def test_a_refused_connection_starts_no_server(monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **_: pytest.fail(f"it ran {a}"))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        device = AdbDevice(*closed.getsockname(), "serial")
        for call in (device.tree, device.screenshot, lambda: device.shell("true")):
            with pytest.raises(DeviceError, match="refused"):
                call()


def test_no_other_device_stands_in(adb_server, phone):
    with pytest.raises(DeviceError, match="not found"):
        AdbDevice(adb_server.host, adb_server.port, "absent").shell("true")
    assert not phone.commands


def test_a_command_that_hangs_has_a_deadline(adb_server, phone):
    with line_to(adb_server, phone) as device, pytest.raises(DeviceError, match="in time"):
        device.shell("echo some; sleep 60", timeout=0.2)


def test_output_cut_off_by_a_drop_is_an_error(adb_server, phone):
    running = link.Link(adb_server.host, adb_server.port, phone.serial).start(
        "echo a; sleep 60", 20
    )
    assert running.first_line(20) == "a"
    phone.drop()
    with pytest.raises(DeviceError, match="ended in the middle"):
        running.finish(20)
    running.close()


def test_output_past_the_limit_is_refused(adb_server, phone, monkeypatch):
    monkeypatch.setattr(link, "MAX_OUTPUT_BYTES", 10)
    with line_to(adb_server, phone) as device, pytest.raises(DeviceError, match="over the limit"):
        device.shell("echo more than ten bytes")


def test_a_screenshot_names_the_main_display(adb_server, phone):
    phone.quirks.second_display = True
    with line_to(adb_server, phone) as device:
        assert open_image(device.screenshot()).getbbox()
    assert phone.commands[-1] == ("screencap", "-p", "-d", "4619827259835644672")


def test_the_image_is_found_after_a_warning(adb_server, phone):
    phone.quirks.second_display = True
    phone.quirks.missing.add("dumpsys")
    execute = phone.execute
    phone.execute = lambda line, streams: execute(f"{line} 2>&1", streams)
    with line_to(adb_server, phone) as device:
        assert open_image(device.screenshot()).size == (1080, 2400)
