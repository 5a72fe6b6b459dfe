"""What the networks that read pictures share."""
