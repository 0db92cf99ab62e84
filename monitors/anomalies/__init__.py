"""Notices when a run goes astray. An anomaly is not a safety finding."""
