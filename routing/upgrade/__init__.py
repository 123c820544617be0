"""Brings what the starter packs have gained to stored rules, and keeps whatever staff made of them."""
