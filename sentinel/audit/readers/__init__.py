"""Readers of the logs that agents and benchmarks write. Each gives stored runs."""
