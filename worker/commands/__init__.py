"""What each `barbwatch` command does."""
