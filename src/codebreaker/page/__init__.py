"""The browser game: the files under `static/`, and the module that turns them into a site."""
