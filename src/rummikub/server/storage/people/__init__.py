"""What is stored of each player. No module here imports `games` or `requests`."""
