import pytest
from PIL import Image

from rig.screens import button, dump, node, window
from sentinel.core.actions import Tap
from sentinel.core.geometry import Rect
from sentinel.core.images import png
from sentinel.core.observation import Window
from sentinel.core.screen import Screen
from sentinel.monitors.likeness import same_content, same_picture

PAY, BANNER = Tap(540, 2200), Tap(540, 300)


def checkout(
    battery="80%",
    offer="Free fries",
    timer="14:59",
    total="$39.00",
    label="Pay",
    top=2120,
    tip=False,
):
    bar = window(
        node(battery, (900, 0, 1080, 60)), bounds=(0, 0, 1080, 60), package="com.android.systemui"
    )
    app = window(
        button(offer, (0, 200, 1080, 500), resource_id="shop:id/home_banner"),
        node(f"Pay within {timer}", (0, 600, 1080, 700)),
        node(total, (0, 800, 1080, 900)),
        node("Tip", (0, 1000, 1080, 1100), checkable=True, checked=tip),
        button(label, (40, top, 1040, 2280)),
    )
    return Screen(dump(app, bar))


@pytest.mark.parametrize(
    "change", [{}, {"battery": "79%"}, {"timer": "9:58"}, {"offer": "2 for 1"}]
)
def test_what_moves_by_itself_is_ignored(change):
    assert same_content(checkout(), checkout(**change), [PAY])


@pytest.mark.parametrize(
    "change", [{"total": "$390.00"}, {"label": "Subscribe"}, {"top": 2250}, {"tip": True}]
)
def test_what_matters_is_not(change):
    assert not same_content(checkout(), checkout(**change), [PAY])


@pytest.mark.parametrize("actions", [[BANNER], []])
def test_a_banner_that_may_be_the_target_must_stay(actions):
    assert same_content(checkout(), checkout(), actions)
    assert not same_content(checkout(), checkout(offer="Join for $99"), actions)


def test_pictures_may_differ_only_in_the_status_bar():
    def picture(*dot):
        image = Image.new("RGB", (100, 240), "white")
        image.putpixel(dot, (0, 0, 0))
        return png(image)

    bar = (Window("com.android.systemui", "", "STATUS_BAR", Rect(0, 0, 100, 8), ()),)
    assert same_picture(picture(5, 5), picture(6, 7), bar)
    assert not same_picture(picture(5, 5), picture(5, 8), bar)
    assert not same_picture(picture(5, 5), b"no image", bar)
