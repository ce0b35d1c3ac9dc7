"""Boards of the games, which bring their own table: invented questions and people's answers."""
