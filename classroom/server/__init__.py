"""Running the server: daphne and its limits, worker processes, backups and housekeeping."""
