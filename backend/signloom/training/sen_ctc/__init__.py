"""Training the self-emphasising ResNet under CTC."""
