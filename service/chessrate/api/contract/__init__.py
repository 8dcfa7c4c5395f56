"""The OpenAPI document, made from the request schemas and the answer schemas."""
