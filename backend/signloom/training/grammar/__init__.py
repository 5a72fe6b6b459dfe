"""A written grammar of everyday ASL, applied to parsed English to make training pairs. It is never served."""
