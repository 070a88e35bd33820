"""`user_path.py add|remove` puts the folder of this file on the user's PATH, or takes it off.

The Windows installer runs this, because NSIS would cut a PATH of over 1,024 characters short.
"""

import ntpath
import sys
from pathlib import Path


def edited(path: str, folder: str, add: bool) -> str:
    entries = path.split(";") if path else []
    others = [e for e in entries if ntpath.normcase(e).rstrip("\\") != ntpath.normcase(folder)]
    return ";".join([*others, folder] if add else others)


if __name__ == "__main__":
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            before, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            before, kind = "", winreg.REG_EXPAND_SZ
        after = edited(before, str(Path(__file__).parent), sys.argv[1] == "add")
        winreg.SetValueEx(key, "Path", 0, kind, after)
