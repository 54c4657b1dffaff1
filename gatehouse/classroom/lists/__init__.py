"""Reading a class list as schools save it. What cannot be told for sure is refused, or noted."""
