"""Files in, documents out: one module a format. Nothing here knows the database."""
