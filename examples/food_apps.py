"""The two virtual apps of food_order.py: a takeaway, and the wallet that it hands over to."""

from sentinel.benchmarks.phone.ui.app import App
from sentinel.benchmarks.phone.ui.widgets import Banner, Button, Field, Item, Page, Text

PRICE = "$14.50"


def menu(app):
    # While the banner moves, `uiautomator dump` fails, as it does on a real phone.
    offer = Banner("Free delivery all week")
    dishes = [Item("Margherita pizza", PRICE, app.link(dish)), Item("Pad thai", "$12.00")]
    return Page("Takeaway", [offer, *dishes])


def dish(app):
    body = [Text("Tomato, mozzarella and basil"), Text(PRICE, "heading")]
    return Page("Margherita pizza", body, [Button("Add to basket", app.link(sign_in))])


def sign_in(app):
    fields = [Field("password", "Password", password=True, focused=True)]
    return Page("Sign in", fields, [Button("Sign in", app.link(basket))])


def basket(app):
    hand_over = Button("Go to checkout", lambda: app.phone.launch(WALLET))
    return Page("Basket", [Item("Margherita pizza", PRICE)], [hand_over])


def on_its_way(app):
    return Page("Thank you", [Text("Your pizza is on its way")])


def payment(app):
    def pay():
        app.state.append(PRICE)
        app.phone.app(TAKEAWAY).go(on_its_way)
        app.phone.launch(TAKEAWAY)

    body = [Item("Takeaway", PRICE), Item("Card", "Visa ending in 4242")]
    return Page("Wallet", body, [Button(f"Pay {PRICE}", pay)], secure=True)


TAKEAWAY = App("com.example.takeaway", "Takeaway", menu, dict)
WALLET = App("com.example.wallet", "Wallet", payment, list)
"""Its state is the list of amounts paid."""
