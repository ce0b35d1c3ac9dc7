"""What tablets, the projector and the dashboard see of a lesson, each under its own seal."""
