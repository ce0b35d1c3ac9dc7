import io

import segno
from django.http import HttpResponse


def qr_response(url: str) -> HttpResponse:
    svg = io.BytesIO()
    segno.make_qr(url).save(svg, kind="svg", omitsize=True, light="white", border=2)
    return HttpResponse(svg.getvalue(), "image/svg+xml")
