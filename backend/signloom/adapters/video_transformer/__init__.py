"""VideoMAE and TimeSformer, which name the one sign in a clip."""
