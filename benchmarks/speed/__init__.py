"""What the guard costs, each figure against a baseline taken in the same run."""
