"""A runtime safety guard for Android GUI agents."""
