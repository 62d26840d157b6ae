"""The ways to draft houses that fit together. Nothing here is proven yet."""
