"""Sequence-to-sequence models of any pair of languages, whether trained from scratch or from the hub."""
