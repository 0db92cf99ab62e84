"""A Ray cluster that listens on loopback alone, and reaches for nothing outside."""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest

_HEAD = """
import sys, ray
context = ray.init(
    "local", num_cpus=2, include_dashboard=False, object_store_memory=80 * 2**20,
    _node_ip_address="127.0.0.1", _temp_dir=sys.argv[1], log_to_driver=False,
)
print(context.address_info["gcs_address"], flush=True)
sys.stdin.read()
ray.shutdown()
"""


@contextmanager
def ray_cluster():
    """Gives its address. Start clients as child processes: Ray reads its settings on import."""
    if find_spec("ray") is None:
        pytest.skip("needs the ray extra")
    # Ray's sockets need a shorter path than `tmp_path`.
    with (
        tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as home,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # On any system: loopback only.
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # Without this file Ray asks cloud metadata services where it is, even with statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
        patch.setenv("HOME", home)
        command = [sys.executable, "-c", _HEAD, home]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, text=True, **pipes) as head:
            address = head.stdout.readline().strip()
            assert address.startswith("127.0.0.1:"), "the cluster did not start on loopback"
            yield address
