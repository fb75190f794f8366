"""Platform formats."""
