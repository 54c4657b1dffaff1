"""The loop that joins devices to the dialogue."""
