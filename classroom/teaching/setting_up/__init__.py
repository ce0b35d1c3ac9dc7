"""Making a lesson: from a ready one, from a dataset, or as a copy."""
