"""The queued assessment, its stored result, and the three ways to ask for one."""
