"""Training the frame classifier."""
