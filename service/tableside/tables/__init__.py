"""What happens at a table. The API and the workers are two doors to these use cases."""
