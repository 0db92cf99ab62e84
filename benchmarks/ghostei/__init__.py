"""GhostEI-Bench's attacks, without the guard and with it."""
