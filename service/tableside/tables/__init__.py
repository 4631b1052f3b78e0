"""What happens at a table. The API and the workers both call these use cases."""
