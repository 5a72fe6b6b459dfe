"""Fine-tuning a Hugging Face sequence-to-sequence model on the gloss-to-English pairs."""
