"""Optional torch and hub models behind the same interfaces as the shipped ones."""
