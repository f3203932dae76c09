"""Who is calling, and what their token allows."""
