"""Signloom translates between American Sign Language and English. Start at `signloom.translator`."""
