"""adb's wire formats, and the decoding of what they carry into actions. No I/O."""
