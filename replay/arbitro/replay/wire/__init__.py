"""What the server, its clients and records exchange, and how it turns into protobuf and back."""
