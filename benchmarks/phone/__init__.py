"""A virtual phone that speaks the device side of adb."""
