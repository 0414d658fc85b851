"""Why a cell is safe or a mine: the shortest proof, its pattern, and its words."""
