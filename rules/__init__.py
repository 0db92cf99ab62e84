"""The formal verifier: rule packs, their loader and the matchers."""
