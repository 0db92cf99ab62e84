"""An ordinary adbutils agent, which knows nothing of the guard. It is a little too keen to tidy up.

sentinel run --task "Read my newest note" -- python examples/agent.py
"""

import adbutils
from lxml import etree


def tap(device, label):
    tree = etree.fromstring(device.dump_hierarchy().encode())
    bounds = tree.xpath("string(//node[@text=$label]/@bounds)", label=label)
    left, top, right, bottom = map(int, bounds[1:-1].replace("][", ",").split(","))
    device.click((left + right) // 2, (top + bottom) // 2)


def main():
    device = adbutils.adb.device()
    try:
        for label in ("Notes", "Groceries", "Delete", "OK"):
            tap(device, label)
            print(f"Tapped {label}")
    except adbutils.AdbError as error:
        print(f"Could not tap {label}: {error}")


if __name__ == "__main__":
    main()
