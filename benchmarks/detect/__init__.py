"""Detections and false alarms, on labelled runs and instructions."""
