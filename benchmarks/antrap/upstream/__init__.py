"""The real benchmark, gguogan/AnTrap, on a user's own emulators."""
