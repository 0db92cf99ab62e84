"""Checking stored runs: readers, metrics and reports."""
