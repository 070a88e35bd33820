"""Set everything up and open the demo. Any arguments go to `annotator` in place of `demo`."""

import subprocess
import sys

from environment import PYTHON, prepare

prepare()
sys.exit(subprocess.call([PYTHON, "-m", "annotator", *(sys.argv[1:] or ["demo"])]))
