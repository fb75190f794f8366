"""The service: records in, annotations and alerts out."""
