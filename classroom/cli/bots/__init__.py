"""Programs that play pupils through the public API, as tablets would."""
