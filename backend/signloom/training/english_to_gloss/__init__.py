"""Training and scoring the English-to-gloss transformer."""
