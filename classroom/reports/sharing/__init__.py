"""A whole lesson as one file: `format` says what is in it, `lessons` makes and takes one."""
