"""Landmarks to timed glosses."""
