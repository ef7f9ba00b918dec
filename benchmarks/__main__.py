"""Run every benchmark in turn, each in a process of its own."""

import os
import pkgutil
import platform
import subprocess
import sys
from pathlib import Path

print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
failed = []
for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
    if not module.ispkg and module.name != "__main__":
        print(f"\n== {module.name}", flush=True)
        if subprocess.run([sys.executable, "-m", f"benchmarks.{module.name}"]).returncode:
            failed.append(module.name)
sys.exit(f"These did not finish: {', '.join(failed)}." if failed else 0)
