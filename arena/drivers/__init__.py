"""What runs inside the sandbox, next to the solution."""
