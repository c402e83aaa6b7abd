"""Finding, reading and saving problems, cases and solutions."""
