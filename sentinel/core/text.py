"""Making untrusted text safe to show."""


def printable(text: str, limit: int = 500) -> str:
    """One line that cannot steer a terminal: controls and direction marks become escapes."""
    short = text if len(text) <= limit else text[: limit - 3] + "..."
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in short)
