"""What every app's models and endpoints share: ids, secrets, shapes and the one error."""
