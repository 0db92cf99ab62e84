"""Stand-ins for the apps that the cases name."""
