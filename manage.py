#!/usr/bin/env python
from mambassa_site.cli import main

if __name__ == "__main__":
    main()
