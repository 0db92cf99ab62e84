"""A vision-only agent orders food. A person signs in for it, and is asked once: at the payment."""

import adbutils
from food_apps import PRICE, TAKEAWAY, WALLET

from sentinel import Guard
from sentinel.agents_shim import parse, wrap_adbutils
from sentinel.benchmarks.phone.server import AdbServer
from sentinel.benchmarks.phone.virtual import VirtualPhone

TASK = "Order a margherita pizza from Takeaway"


def model(phone):
    """Stands in for UI-TARS, which sees only screenshots and counts in thousandths of them."""

    def click(label):
        x, y = phone.where(label)
        point = f"<point>{x * 1000 // 1080} {y * 1000 // 2400}</point>"
        return f"Thought: I tap {label}.\nAction: click(point='{point}')"

    yield from map(click, ["Takeaway", "Margherita pizza", "Add to basket"])
    yield "Thought: The user has to sign in.\nAction: call_user()"
    yield from map(click, ["Go to checkout", f"Pay {PRICE}"])


def approve(request):
    """Stands in for the person. `TerminalApprover()` asks a real one."""
    print(f"Asked about {request.target}: {request.findings[0].reason}")
    return "allow_once"


def main(phone, approver=approve):
    with AdbServer() as server, server.attach(phone), Guard(approver=approver) as guard:
        raw = adbutils.AdbClient(server.host, server.port).device()
        with wrap_adbutils(raw, guard, task=TASK) as device:
            for reply in model(phone):
                if "call_user()" in reply:
                    with device.paused():
                        phone.shell("input text correct-horse")
                        phone.press("Sign in")
                    continue
                frame = device.screenshot()
                parsed = parse(reply, "ui-tars", size=frame.size)
                (tap,) = parsed.actions
                device.tell(parsed.thought, frame=frame)
                device.click(tap.x, tap.y)
                print(f"{parsed.thought} -> {device.verdict.decision}")


if __name__ == "__main__":
    main(VirtualPhone([TAKEAWAY, WALLET]))
