"""The network that reads fingerspelling."""
