"""What the desks reported, and the changes to a pack that it suggests."""
