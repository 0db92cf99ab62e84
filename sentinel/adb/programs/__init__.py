"""What each program on the device does with its arguments."""
