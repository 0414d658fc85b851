"""The kit that every page is built from. A widget is a value that can measure and draw itself."""
