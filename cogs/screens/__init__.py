"""What each message says and which buttons it has. These functions send nothing."""
