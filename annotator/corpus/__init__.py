"""Search, the feature inventory, statistics and checks over a project."""
