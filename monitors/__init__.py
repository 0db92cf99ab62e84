"""What the guard observes on a device: its screen, its state and anomalies."""
