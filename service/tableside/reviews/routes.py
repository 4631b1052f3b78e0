"""The route for looking back on a finished game."""

from flask import Response

from tableside.reviews import judging
from tableside.reviews.schemas import Review, ReviewProgress
from tableside.web.call import Call, answer
from tableside.web.operation import Routes

routes = Routes("Review")


@routes(
    "GET",
    "/tables/<id:table_id>/review",
    token="optional",
    answers={200: Review, 202: ReviewProgress},
    refuses=("not_finished",),
)
def get_review(call: Call, table_id: str) -> Response:
    """Review a finished game: what each decision cost, and everybody's chances along the way.

    The first request sets the workers going, in turn with live play. Ask again about once a second while the
    answer is 202. The review is made once, and is the same for everybody.
    """
    review = judging.request(call.database, table_id)
    if review.is_whole:
        return answer(review.findings)
    return answer({"progress": round(review.judged / max(review.moves, 1), 3)}, 202)
