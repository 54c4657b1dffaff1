import sys

from gatehouse.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
