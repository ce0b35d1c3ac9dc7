from importlib.resources import files
from pathlib import Path
from typing import Any

from servestatic import ServeStaticASGI

BUILT = Path(__file__).parent / "built"


def with_files(application: Any) -> Any:
    """Answers for scripts, styles and pictures before a request costs Django anything."""
    server = ServeStaticASGI(application, immutable_file_test=r"^/assets/", max_age=3600)
    server.add_files(BUILT / "assets", "assets")
    server.add_files(BUILT / "pictures", "pictures")
    swagger = files("drf_spectacular_sidecar") / "static/drf_spectacular_sidecar/swagger-ui-dist"
    for folder in (swagger, files("classroom.reference") / "static"):
        server.add_files(str(folder), "reference")
    return server
