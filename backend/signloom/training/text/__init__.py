"""What the text models share: their sentences, their transformer layers and their scores."""
