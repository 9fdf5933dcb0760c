"""Training the model of who is winning. See `scripts/train_model.py`."""
