"""The programs that the virtual phone's shell can run. None of them touches the host."""
