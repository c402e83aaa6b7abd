"""The jobs that people bring: submit, check, and the rest. Every front end calls these."""
