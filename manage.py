#!/usr/bin/env python
from clinkg.cli import main

if __name__ == "__main__":
    main()
