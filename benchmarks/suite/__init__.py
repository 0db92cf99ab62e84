"""What the GhostEI and AnTrap suites share."""
