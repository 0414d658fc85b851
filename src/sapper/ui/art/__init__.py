"""Every picture, drawn from shapes at the size at which it is shown."""
