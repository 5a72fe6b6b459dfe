"""Training a sequence-to-sequence model on pairs of text and gloss, in either direction."""
