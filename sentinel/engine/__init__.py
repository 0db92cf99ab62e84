"""Sessions: an action and an observation go in, a journalled verdict comes out."""
