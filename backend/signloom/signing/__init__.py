"""Glosses to movement, and movement to pictures."""
