"""The two NTCIR-6 systems of Wu and Oard (2007), one part for each subtask."""
