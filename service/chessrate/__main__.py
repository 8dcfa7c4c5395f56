import sys

from chessrate.cli import main

sys.exit(main())
