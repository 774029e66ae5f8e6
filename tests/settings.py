"""The real settings, on a home of the tests' own, whatever the developer's environment says."""

import atexit
import os
import shutil
import tempfile

for name in ("DATABASE_URL", "REDIS_URL"):
    os.environ.pop(name, None)
os.environ["CLINKG_HOME"] = tempfile.mkdtemp(prefix="clinkg-tests-")
atexit.register(shutil.rmtree, os.environ["CLINKG_HOME"], ignore_errors=True)

from clinkg.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # the real one is slow
