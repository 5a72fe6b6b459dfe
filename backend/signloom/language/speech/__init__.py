"""Speech to English text, by Whisper."""
