"""The shapes in which teachers have their questions. Each module reads one, or a part of one."""
