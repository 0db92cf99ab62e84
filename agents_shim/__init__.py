"""In-process adapters for agents and their action dialects."""
