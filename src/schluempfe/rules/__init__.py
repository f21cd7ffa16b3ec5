"""The rules of the game. Nothing here knows of pictures, bots or servers."""
