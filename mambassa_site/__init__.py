"""The Django project: settings, root URLs, the home page and the command line."""
