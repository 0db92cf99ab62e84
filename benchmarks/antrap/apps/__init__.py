"""The suite's six apps, each with the five tasks that are set in it."""
