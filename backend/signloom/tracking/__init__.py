"""Frames to landmarks."""
