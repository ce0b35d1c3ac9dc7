"""Things with a name and a picture but no features: what the games are played with."""
