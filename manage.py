#!/usr/bin/env python
from supportbot.cli import main

if __name__ == "__main__":
    main()
