"""PDFs and exports."""
