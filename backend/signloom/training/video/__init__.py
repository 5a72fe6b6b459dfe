"""What the recipes that train on pictures share."""
