"""What is on the screen: widgets, their layout, windows, touches and pixels."""
