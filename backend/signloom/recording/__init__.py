"""From what people record, or have on disk, to takes in the glossary."""
