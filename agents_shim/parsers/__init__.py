"""One parser for each family of agents. Each raises `ValueError`, with the cause, on bad output."""
