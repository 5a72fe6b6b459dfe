"""Corpora, networks, the trainer and evaluation."""
