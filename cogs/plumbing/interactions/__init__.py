"""Reading a command or a tap, and answering it."""
