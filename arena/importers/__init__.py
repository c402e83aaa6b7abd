"""Makes problems from saved or pasted statements. One module a layout reads a `Page`; `job` does the rest."""
