"""What spans the other apps: running a lesson, and what each screen may see of it."""
