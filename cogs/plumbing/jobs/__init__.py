"""Posts that nobody asked for just now."""
