"""From data sets as their makers publish them to the folders of a corpus."""
