"""AnTrap's ten runtime anomalies (arXiv 2608.24099), without the guard and behind it."""
