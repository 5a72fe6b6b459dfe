"""Fitting the starter signs: each is one motion fitted to takes by several signers that agree."""
