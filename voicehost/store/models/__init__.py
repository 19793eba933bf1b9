"""The models that are downloaded."""
