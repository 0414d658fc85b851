"""Review a replay, and turn its mistakes into drills. Nothing here touches the disk."""
