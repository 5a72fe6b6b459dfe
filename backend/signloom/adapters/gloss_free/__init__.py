"""Landmarks straight to English: the network, and what serves it."""
