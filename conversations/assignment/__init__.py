"""Gives waiting conversations to the operators who ask for them, the least busy first."""
