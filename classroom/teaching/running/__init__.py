"""What changes a lesson once it exists. Each change holds the lesson, in one transaction."""
