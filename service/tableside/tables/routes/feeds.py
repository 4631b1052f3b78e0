"""Routes that stay open for news."""

from flask import Response

from tableside.feeds.feed import PLAYER_FEED
from tableside.feeds.schemas import FeedQuery, News
from tableside.tables.schemas.feeds import TableFeedQuery
from tableside.tables.sources.table import TABLE_FEED
from tableside.web.call import Call
from tableside.web.feeds import answer_with_feed
from tableside.web.operation import Routes

routes = Routes("Feeds")


@routes(
    "GET",
    "/tables/<id:table_id>/feed",
    token="optional",
    query=TableFeedQuery,
    answers={200: News},
    streams=True,
    refuses=("too_many_polls",),
)
def follow_table(call: Call, table_id: str) -> Response:
    """Follow a table, its events and who has it open.

    It begins with the table as it stands, and its events since `after`. The answer comes as soon as there is
    news. With `Accept: text/event-stream` it stays open until `wait` runs out, and each item is one event,
    with the cursor as its `id`.
    """
    return answer_with_feed(call, call.features[TABLE_FEED], table_id)


@routes("GET", "/me/feed", query=FeedQuery, answers={200: News}, streams=True, refuses=("too_many_polls",))
def follow_me(call: Call) -> Response:
    """Follow all your tables, and your guests'.

    It begins with each open table, and then has each change up to the one that closes it. It is asked and
    streamed as a table's feed is.
    """
    return answer_with_feed(call, call.features[PLAYER_FEED], call.player.id)
