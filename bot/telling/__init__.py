"""A match in words, for any front end. The text is plain: each front end makes it safe its way."""
