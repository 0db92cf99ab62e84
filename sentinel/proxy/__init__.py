"""The adb server proxy."""
