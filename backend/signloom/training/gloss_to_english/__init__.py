"""Training and scoring the gloss-to-English transformer."""
