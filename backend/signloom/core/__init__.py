"""The values that cross folders, and their formats."""
