"""The signs that Signloom knows: the inventory, and what people record."""
