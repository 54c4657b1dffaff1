"""Class lists, lessons and reports."""
