"""A roster sets up named groups and their pupils: `reading` reads one, `seating` applies it."""
