"""Markdown, HTML, PDF and DOCX as articles of plain text. These modules run in the sandbox."""
