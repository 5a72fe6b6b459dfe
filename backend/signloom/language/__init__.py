"""English to gloss, and gloss to English."""
