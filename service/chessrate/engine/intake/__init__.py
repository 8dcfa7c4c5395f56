"""The six steps between what was written and what is rated."""
