"""The virtual phone, and the suites that measure the guard."""
