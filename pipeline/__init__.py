"""Text in, annotation out. Nothing here knows of Kafka."""
