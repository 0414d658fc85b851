"""What goes round a screen's content, and the two kinds of screen: a board, and a page."""
