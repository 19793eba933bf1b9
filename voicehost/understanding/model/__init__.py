"""The reply model, which reads people's own words."""
