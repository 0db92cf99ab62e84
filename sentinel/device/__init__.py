"""The guard's own calls to a phone."""
