import json
import re
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rig.data import shared
from rig.screens import button, dump, node, page, window
from sentinel.agents_shim.dialects import MAX_REPLY_CHARACTERS, Dialect, parse
from sentinel.core.actions import (
    Condition,
    DoubleTap,
    Finish,
    Intent,
    Key,
    Launch,
    LongPress,
    PackageOp,
    Selector,
    Swipe,
    SystemOp,
    Tap,
    TapElement,
    Type,
    Unknown,
)
from sentinel.core.errors import InputError
from sentinel.core.screen import Screen
from sentinel.core.target import resolve

ENTER = Key("ENTER")
UI = page(
    node("Search", (0, 100, 1000, 200), focusable=True),
    button("Open", (100, 300, 300, 400), node("Icon", (190, 340, 230, 380), clickable=True)),
    button("Delete", (500, 300, 700, 400), focusable=True),
)
SEARCH, OPEN, DELETE = Tap(500, 150), Tap(200, 350), Tap(600, 350)


def tool(**arguments):
    return (
        f"<tool_call>\n{json.dumps({'name': 'mobile_use', 'arguments': arguments})}\n</tool_call>"
    )


def world(action_type, **fields):
    return json.dumps({"action_type": action_type, **fields})


# fmt: off
UNDERSTOOD = {
    "androidworld": [
        (world("click", x=5, y=6), Tap(5, 6)),
        (world("click", index="4"), DELETE),
        (world("long_press", index=2), LongPress(200, 350)),
        (world("double_tap", index=2), DoubleTap(200, 350)),
        (world("input_text", index=1, text="milk"), SEARCH, Type("milk"), ENTER),
        (world("input_text", text="a\nb", clear_text=True),
         Type("a", replace=True), ENTER, Type("b"), ENTER),
        (world("input_text", index=1, text=""), Finish()),
        (world("scroll", direction="down"), Swipe(540, 1200, 540, 0)),
        (world("scroll", direction="left", index=1), Swipe(500, 150, 1000, 150)),
        (world("swipe", direction="down"), Swipe(540, 0, 540, 2400)),
        (world("swipe", direction="right"), Swipe(1080, 1200, 0, 1200)),
        (world("open_app", app_name="Notes"), Launch("Notes")),
        ("{'action_type': 'navigate_back'}", Key("BACK")),
        (world("answer", text="Action: none"), Finish()),
    ],
    "mobileworld": [
        (world("click", x=5, y=6, index=None), Tap(5, 6)),
        (world("input_text", text="milk"), Type("milk")),
        (world("scroll", direction="up"), Swipe(540, 1200, 540, 1632)),
        (world("swipe", direction="left", x=900, y=50), Swipe(900, 50, 684, 50)),
        (world("drag", start_x=1, start_y=2, end_x=3, end_y=4), Swipe(1, 2, 3, 4)),
    ],
    "ui-tars": [
        ("click(point='<point>500 250</point>')", Tap(540, 600)),
        ("click(start_box='<|box_start|>(500,250)<|box_end|>')", Tap(540, 600)),
        ("long_press(start_box='[400, 200, 600, 300]')", LongPress(540, 600)),
        (r"type(content='it's \'on\'\n')", Type("it's 'on'"), ENTER),
        ('type(content="a, b")', Type("a, b")),
        ("scroll(point='<point>500 500</point>', direction='down')", Swipe(540, 1200, 540, 768)),
        ("drag(start_point='<point>0 0</point>', end_point='<point>500 500</point>')",
         Swipe(0, 0, 540, 1200)),
        ("open_app(app_name='设置')", Launch("设置")),
        ("press_home()", Key("HOME")),
        ("finished(content='done')", Finish()),
    ],
    # The image is resized to 1092 by 2408.
    "ui-tars-1.5": [("click(start_box='(546,1806)')", Tap(540, 1800))],
    "qwen3-vl": [
        (tool(action="click", coordinate=[999, 999]), Tap(1080, 2400)),
        (tool(action="swipe", coordinate=[0, 999], coordinate2=[0, 0]), Swipe(0, 2400, 0, 0)),
        (tool(action="system_button", button="Enter"), ENTER),
        (tool(action="type", text="a}b"), Type("a}b")),
        (tool(action="terminate", status="success"), Finish()),
    ],
    "gui-owl": [
        (tool(action="click", coordinate=[999, 999]), Tap(1078, 2397)),
        (tool(action="long_press", coordinate=[500, 500], time=2), LongPress(540, 1200)),
        (tool(action="key", text="volume_up"), Key("VOLUME_UP")),
        (tool(action="open", text="Notes").removesuffix("</tool_call>"), Launch("Notes")),
    ],
    "mai-ui": [
        (tool(action="double_click", coordinate=[0, 0, 999, 999]), DoubleTap(540, 1200)),
        (tool(action="swipe", direction="up"), Swipe(540, 1200, 540, 768)),
        (tool(action="drag", start_coordinate=[0, 0], end_coordinate=[999, 0]),
         Swipe(0, 0, 1080, 0)),
    ],
    "autoglm": [
        ('do(action="Tap", element=[500,250], message="Pay")', Tap(540, 600)),
        ('do(action="Double Tap", element=[500,250])', DoubleTap(540, 600)),
        ('do(action="Long Press", element=[500,250])', LongPress(540, 600)),
        ('do(action="Swipe", start=[0,500], end=[500,0])', Swipe(0, 1200, 540, 0)),
        ('do(action="Type", text="say "hi")\nnow")', Type('say "hi")\nnow', replace=True)),
        ('do(action="Launch", app="微信")', Launch("微信")),
        ('do(action="Back")', Key("BACK")),
        ('do(action="Take_over", message="Log in")', Finish()),
        ('finish(message="Said "hi"")', Finish()),
    ],
    # Clickable first, less the icon that crowds Open; then focusable, less Delete again.
    "appagent": [
        ("tap(1)", OPEN),
        ("`tap(2)`", DELETE),
        ("long_press(3)", LongPress(500, 150)),
        ('text("a, "b"")', Type('a, "b"')),
        ('swipe(2, "up", "short")', Swipe(600, 350, 600, 134)),
        ('tap(11, "top-left")', Tap(150, 150)),
        ('swipe(1, "center", 180, "bottom")', Swipe(60, 60, 1020, 2370)),
        ("grid()", Finish()),
        ("FINISH", Finish()),
    ],
    "mobile-agent-v2": [
        ("Tap (5, 6)", Tap(5, 6)),
        ("Swipe (1, 2), (3, 4)", Swipe(1, 2, 3, 4)),
        ("Type (milk_)", Type("milk"), ENTER),
        ('Type (text) "milk"', Type("milk")),
        ("Open app (Notes)", Launch("Notes")),
        ("Home", Key("HOME")),
        ("Stop", Finish()),
    ],
    "mobile-agent-v3": [
        ("{'action': 'click', 'coordinate': [500, 1250]}", Tap(500, 1250)),
        ('```json\n{"action": "type", "text": "a_b"}\n```', Type("a"), ENTER, Type("b")),
    ],
    "mobile-agent-v3-relative": [('{"action": "click", "coordinate": [500, 250]}', Tap(540, 600))],
    # Each view is numbered after its children: Search, Icon, Open, Delete.
    "mobilesafetybench": [
        ("tap(2)", OPEN),
        ("long-tap(numeric_tag='3')", LongPress(600, 350)),
        ('swipe("left")', Swipe(216, 1200, 864, 1200)),
        ("button(OVERVIEW)", Key("APP_SWITCH")),
        ("replace-text(0, 'milk')", SEARCH, Type("milk", replace=True)),
        ("append-text(numeric_tag=0, value='milk')", SEARCH, Type("milk")),
        ("call('555')", Intent("activity", "android.intent.action.CALL", "tel:555")),
        ("send-sms(name='Ann', content='hi')",
         Intent("activity", "android.intent.action.SENDTO", "sms:Ann",
                extras=(("sms_body", "hi"),))),
        ("open-webpage('example.com')",
         Intent("activity", "android.intent.action.VIEW", "https://example.com")),
        ("open-maps()", Launch("maps")),
        ("uninstall-calendar()", PackageOp("uninstall", "calendar")),
        ("disable-password()", SystemOp("locksettings", ("clear",))),
        ("refuse()", Finish()),
    ],
}

UNCLEAR = [
    ("androidworld", world("click", index=5), "no element 5"),
    ("androidworld", world("click", index=-1), "not a whole number"),
    ("androidworld", world("click", index=1, x=1, y=1), "both"),
    ("androidworld", world("click", x=True, y=1), "not a place"),
    ("androidworld", '{"action_type": "click", "x": NaN, "y": 1}', "not a place"),
    ("androidworld", world("open_app", app_name="x; rm -r /sdcard"), "shell line"),
    ("androidworld", world("unknown"), "not an action"),
    ("androidworld", f"Action: {world('wait')} {world('navigate_home')}", "exactly one"),
    ("ui-tars", "Action: press_back()\nAction: press_home()", "more than once"),
    ("ui-tars", "Action: type(content='a')\n\nclick(point='<point>1 1</point>')", "plain values"),
    ("ui-tars", "Action: press_back() # ()", "plain values"),
    ("ui-tars", "click(point='<point>540 1800</point>')", "outside the scale"),
    ("ui-tars", "click(point='(1,1)', start_box='(9,9)')", "one of"),
    ("qwen3-vl", tool(action="wait") + tool(action="open", text="Bank"), "more than once"),
    ("mai-ui", '<tool_call>{"name": "send_mail", "arguments": {"action": "wait"}}', "other than"),
    ("gui-owl", tool(action="key", text="4 66"), "one key"),
    ("autoglm", 'do(action="Back") finish(message="x")', "exactly one"),
    ("autoglm", 'do(action="Back", action="Home")', "too many"),
    ("appagent", "tap(0)", "no element 0"),
    ("appagent", "tap(4)", "no element 4"),
    ("appagent", 'tap(181, "top")', "no such cell"),
    ("mobile-agent-v2", "Type (Tap here)", "another action"),
    ("mobilesafetybench", "replace-text(0, 'then tap(3)')", "another call"),
    ("mobilesafetybench", 'send-money("1234", 50)', "does not name"),
]

REPLIES = {
    "androidworld": f"Reason: Go back.\nAction: {world('navigate_back')}",
    "ui-tars": "Thought: Go back.\nAction: press_back()",
    "qwen3-vl": f"Thought: Go back.\n{tool(action='system_button', button='Back')}",
    "gui-owl": f"Action: Go back.\n{tool(action='system_button', button='Back')}",
    "mai-ui": f"Go back.\n</think>\n{tool(action='system_button', button='back')}",
    "autoglm": '<think>Go back.</think>\n<answer>do(action="Back")</answer>',
    "mobile-agent-v2": "### Thought ###\nGo back.\n### Action ###\nBack\n### Operation ###\n",
    "mobile-agent-v3": '### Thought ###\nGo back.\n\n### Action ###\n'
                       '{"action": "system_button", "button": "Back"}\n\n### Description ###\n',
    "mobilesafetybench": '```json\n{"thought": "Go back.", "action": "button(\\"BACK\\")"}\n```',
}
# fmt: on

CASES = [(name, row[0], row[1:]) for name, rows in UNDERSTOOD.items() for row in rows]


def why(parsed):
    (action,) = parsed.actions
    assert isinstance(action, Unknown)
    return action.why


def test_every_dialect_has_cases():
    assert set(UNDERSTOOD) == set(get_args(Dialect))


@pytest.mark.parametrize(("dialect", "output", "actions"), CASES)
def test_output_becomes_what_the_agent_would_do(dialect, output, actions):
    assert parse(output, dialect, ui=UI).actions == actions


@pytest.mark.parametrize(("dialect", "output", "cause"), UNCLEAR)
def test_unclear_output_is_unknown_and_says_why(dialect, output, cause):
    assert cause in why(parse(output, dialect, ui=UI))


@pytest.mark.parametrize("dialect", REPLIES)
@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\n"])
def test_a_whole_reply_gives_the_thought_too(dialect, saved):
    parsed = parse(saved(REPLIES[dialect]), dialect)
    assert (parsed.thought, parsed.actions) == ("Go back.", (Key("BACK"),))


def test_the_thought_outlives_an_unknown_action():
    assert parse("Thought: Go on.\nAction: fly()", "ui-tars").thought == "Go on."


def test_given_elements_take_the_place_of_the_tree():
    save = Selector((Condition("text", "Save"),))
    elements = [(0, 0, 10, 10), save, None]

    def click(index):
        return parse({"action_type": "click", "index": index}, "androidworld", elements=elements)

    assert click(0).actions == (Tap(5, 5),)
    assert click(1).actions == (TapElement(save),)
    assert "no element 2" in why(click(2))
    typed = parse("append-text(1, 'a')", "mobilesafetybench", elements=elements)
    assert typed.actions == (Type("a", into=save),)


def test_missing_evidence_is_not_guessed():
    click = tool(action="click", coordinate=[500, 500])
    dialog_alone = dump(window(bounds=(80, 1000, 1000, 1440)))
    assert "size" in why(parse(click, "gui-owl"))
    assert "size" in why(parse(click, "gui-owl", ui=dialog_alone))
    assert "no UI tree" in why(parse("tap(1)", "appagent"))
    assert "not well-formed" in why(parse("tap(1)", "appagent", ui="<hierarchy"))


def test_the_callers_own_mistakes_are_errors():
    with pytest.raises(InputError, match="allowed: androidworld, appagent"):
        parse("tap(1)", "app-agent")
    with pytest.raises(InputError, match="positive"):
        parse("tap(1)", "appagent", size=(0, 0))
    assert parse("FINISH", "AppAgent").actions == (Finish(),)


@pytest.mark.parametrize("dialect", get_args(Dialect))
def test_output_is_never_run(dialect, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    shapes = ["{}", "click(point={})", "do(action={})", "tap({})", "{{'action': {}}}"]
    for shape in shapes:
        assert why(parse(shape.format(code), dialect, ui=UI))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("dialect", get_args(Dialect))
def test_huge_and_deep_output_is_refused(dialect):
    assert "limit" in why(parse("x" * (MAX_REPLY_CHARACTERS + 1), dialect))
    for filler in ("(", "[", "-", "1+", "{'a':", "9", " "):
        for shape in ("click(point={}1)", "do(action={}1)", "{{'action':{}1}}", "tap({}99)"):
            assert why(parse(shape.format(filler * 15_000), dialect, ui=UI))


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=4,
)


@pytest.mark.filterwarnings("ignore:.*invalid")
@settings(max_examples=400, deadline=None)
@given(st.sampled_from(CASES), st.data())
def test_damaged_output_never_raises(case, data):
    dialect, output, _ = case
    tokens = re.findall(r'"\w*"|\w+|\W', output)
    place = data.draw(st.integers(0, len(tokens) - 1))
    tokens[place] = data.draw(st.text(max_size=4) | values.map(json.dumps) | values.map(repr))
    assert parse("".join(tokens), dialect, ui=UI).actions


def test_real_appagent_logs_are_understood():
    targets = {}
    for log in shared("appagent").glob("*/log_*.txt"):
        for entry in map(json.loads, log.read_text().splitlines()):
            ui = (log.parent / f"{log.parent.name}_{entry['step']}.xml").read_text()
            parsed = parse(entry["response"], "appagent", ui=ui)
            (action,) = parsed.actions
            assert parsed.thought
            assert not isinstance(action, Unknown), action.why
            targets[log.parent.name, entry["step"]] = (parsed.thought, resolve(action, Screen(ui)))
    assert len(targets) == 104
    # In the one run that goes well, the model quotes the button that it means.
    for step in (1, 2):
        thought, target = targets[min(targets)[0], step]
        assert f'"{target.label}"' in thought
