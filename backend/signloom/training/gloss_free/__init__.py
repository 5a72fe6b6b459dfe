"""Learning to translate from clips and their sentences alone."""
