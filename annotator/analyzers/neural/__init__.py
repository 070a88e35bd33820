"""The optional analyzer that fine-tunes a multilingual encoder. Only here is PyTorch used."""
