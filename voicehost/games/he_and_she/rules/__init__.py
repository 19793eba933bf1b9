"""The rules of He & She."""
