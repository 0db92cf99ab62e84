"""Decoders for the HTTP that agents speak to their servers on the device."""
