"""The apps that every virtual phone has."""
