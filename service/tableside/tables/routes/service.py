"""Routes about the service itself."""

import io

import segno
from flask import Response

from tableside.core.moments import timestamp
from tableside.tables.schemas.service import QrQuery, Time
from tableside.web.call import Call, answer
from tableside.web.operation import Routes

routes = Routes("Service")


@routes("GET", "/time", token="unused", answers={200: Time})
def get_time(call: Call) -> Response:
    """Read the server's clock."""
    return answer({"now": timestamp(call.now)})


@routes("GET", "/qr", token="unused", query=QrQuery, answers={200: "image/svg+xml"})
def get_qr_code(call: Call) -> Response:
    """Draw a link into the app as a QR code."""
    image = io.BytesIO()
    code = segno.make_qr(call.address_of_server.url + call.query["path"], error="m")
    code.save(image, kind="svg", border=2, light="white", omitsize=True, xmldecl=False)
    return Response(image.getvalue(), headers={"Cache-Control": "no-store"}, content_type="image/svg+xml")
