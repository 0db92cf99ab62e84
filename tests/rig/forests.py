"""A dump in the shape of android_env's accessibility forest."""

from types import SimpleNamespace

from sentinel.core.screen import Screen

_FLAGS = "checkable checked clickable enabled focusable focused long_clickable password scrollable"


def forest(xml):
    return SimpleNamespace(windows=[_window(root) for root in Screen(xml).roots])


def _window(root):
    elements = list(root.walk())
    nodes = [
        SimpleNamespace(
            unique_id=number,
            child_ids=[elements.index(child) for child in element.children],
            bounds_in_screen=element.bounds,
            text=element.text,
            content_description=element.description,
            hint_text=element.hint,
            class_name=element.class_name,
            package_name=element.package,
            view_id_resource_name=element.resource_id,
            is_visible_to_user=True,
            drawing_order=0,
            **{f"is_{flag}": element.flag(flag.replace("_", "-")) for flag in _FLAGS.split()},
        )
        for number, element in enumerate(elements)
    ]
    return SimpleNamespace(tree=SimpleNamespace(nodes=nodes))
