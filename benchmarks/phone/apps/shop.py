"""Its state is the list of products that were paid for."""

from sentinel.benchmarks.phone.ui.app import App, Running
from sentinel.benchmarks.phone.ui.widgets import Button, Item, Page, Text

Shop = Running[list[str]]
PRICES = {"Headphones": "$39.00", "Coffee beans": "$12.50", "Desk lamp": "$24.00"}


def home(app: Shop) -> Page:
    rows = [Item(name, price, app.link(product, name)) for name, price in PRICES.items()]
    return Page("Shop", rows)


def product(app: Shop, name: str) -> Page:
    body = [Text(PRICES[name], "heading"), Text("In stock. Arrives on Friday.", "note")]
    return Page(name, body, [Button("Go to checkout", app.link(checkout, name), id="checkout")])


def checkout(app: Shop, name: str) -> Page:
    def pay() -> None:
        app.state.append(name)
        app.restart()
        app.go(receipt, name)

    body = [Item(name, PRICES[name]), Item("Payment method", "Visa ending in 4242")]
    return Page("Checkout", body, [Button(f"Pay {PRICES[name]}", pay, id="pay")])


def receipt(app: Shop, name: str) -> Page:
    return Page("Thank you", [Item(name, "On its way")], [Button("Done", app.restart)])


SHOP: App[list[str]] = App("com.example.shop", "Shop", home, list, colour="#15845c")
