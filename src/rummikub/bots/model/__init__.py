"""The chance of winning after a choice. `master` plays by it, and the review teaches by it."""
