"""A self-emphasising ResNet under CTC, which reads sentences from pictures."""
