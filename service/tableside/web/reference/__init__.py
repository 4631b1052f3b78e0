"""The OpenAPI document, generated from the routes and their schemas, and the page that shows it."""
