"""Other programs' exports of orders and products, each rewritten under our own column keys."""
