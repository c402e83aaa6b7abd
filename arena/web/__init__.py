"""The arena in a browser, on NiceGUI. It calls the same functions as the command line."""
