"""Fine-tuning VideoMAE and TimeSformer."""
