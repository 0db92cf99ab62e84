"""Value types and the small protocols that every other layer shares. No I/O."""
