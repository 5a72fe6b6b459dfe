"""A ResNet that names the sign in each frame, steadied by a rolling average."""
