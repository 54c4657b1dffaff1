"""The talk at the table. Pure: inputs and the time go in, cues come out."""
