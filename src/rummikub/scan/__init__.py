"""From the tiles that the model finds in a photo to rows, sets and doubts."""
