"""What the host says and asks in He & She."""
