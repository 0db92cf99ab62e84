import os
import subprocess

import adbutils
import pytest

from rig.adb import adb, adb_binary
from rig.proxying import NOTES, listening
from sentinel.core.errors import InputError
from sentinel.proxy.environment import client_variables, default_upstream, redirected


@pytest.fixture
def variables(monkeypatch):
    def only(**values):
        for name in client_variables(0):
            monkeypatch.delenv(name, raising=False)
        for name, value in values.items():
            monkeypatch.setenv(name, value)

    return only


@pytest.mark.parametrize(
    ("values", "upstream"),
    [
        ({}, ("127.0.0.1", 5037)),
        ({"ANDROID_ADB_SERVER_PORT": " 6000 "}, ("127.0.0.1", 6000)),
        ({"ANDROID_ADB_SERVER_HOST": "lab", "ANDROID_ADB_SERVER_PORT": ""}, ("lab", 5037)),
        ({"ADB_SERVER_SOCKET": "tcp:7000", "ANDROID_ADB_SERVER_PORT": "1"}, ("127.0.0.1", 7000)),
        ({"ADB_SERVER_SOCKET": "tcp:[::1]:7000"}, ("::1", 7000)),
    ],
)
def test_the_upstream_is_the_server_that_adb_would_use(variables, values, upstream):
    variables(**values)
    assert default_upstream() == upstream


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ADB_SERVER_SOCKET", "localfilesystem:/run/adb"),
        ("ADB_SERVER_SOCKET", "tcp:lab"),
        ("ANDROID_ADB_SERVER_PORT", "70000"),
    ],
)
def test_a_wrong_variable_is_named(variables, name, value):
    variables(**{name: value})
    with pytest.raises(InputError, match=name):
        default_upstream()


def test_this_processs_clients_are_redirected_and_restored(guard, phone):
    g, before = guard(), (dict(os.environ), adbutils.adb.port)
    made_earlier = adbutils.adb.device(phone.serial)
    with pytest.raises(RuntimeError), redirected(g.proxy):
        for device in (made_earlier, adbutils.AdbClient().device(phone.serial)):
            with pytest.raises(adbutils.AdbError, match="Sentinel blocked"):
                device.shell(f"pm clear {NOTES}")
        raise RuntimeError
    assert (dict(os.environ), adbutils.adb.port) == before


def test_no_client_starts_a_server_where_the_guard_was(guard, which_adb, monkeypatch):
    g = guard()
    guard.stop()
    monkeypatch.setenv("ADBUTILS_ADB_PATH", adb_binary(which_adb))
    with redirected(g.proxy):
        with pytest.raises(adbutils.AdbError):
            adbutils.adb.server_version()
        for flags in ([], ["-P", str(g.port)]):
            assert subprocess.run([adb_binary(which_adb), *flags, "devices"]).returncode
    assert not listening(g.port)


@pytest.mark.parametrize("guarded", [True, False])
def test_a_proxy_that_was_passed_by_says_so(guard, phone, adb_server, guarded):
    g = guard()
    assert adb(g.port, "devices").returncode == 0
    adb(g.port if guarded else adb_server.port, "shell", "input keyevent HOME")
    guard.stop()
    assert any("NO device traffic" in line for line in g.told) != guarded
