"""Guard a production agent without changing it: point its adb at a proxy."""

import os
import subprocess
import sys
from pathlib import Path

from sentinel import Guard
from sentinel.benchmarks.phone.server import AdbServer
from sentinel.benchmarks.phone.virtual import VirtualPhone

HERE = Path(__file__).parent


def main(phone):
    with (
        AdbServer() as server,
        server.attach(phone),
        Guard(HERE / "policy.yaml") as guard,
        guard.proxy(task="Read my newest note", upstream=server.address) as proxy,
    ):
        subprocess.run([sys.executable, HERE / "agent.py"], env=os.environ | proxy.env, check=True)


if __name__ == "__main__":
    main(VirtualPhone())
