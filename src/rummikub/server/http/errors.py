"""Turning a refusal into an HTTP status and body."""

import json

from starlette.responses import Response

from rummikub.tables.errors import RefusedError

_CODES_BY_STATUS = {
    403: "forbidden not_your_turn not_your_seat not_host bad_key hints_off not_own_computer"
    " not_organiser bad_link unknown_key joined_later event_closed not_at_table",
    404: "no_table no_game no_circle not_found no_event no_entrant not_in_event",
    409: "stale not_now paused table_full too_few_players player_present no_wifi no_cloudflared"
    " circle_full name_taken have_met nobody_to_ask name_in_event event_full event_over"
    " already_entered already_seated no_device has_played has_results has_rounds too_many_rounds"
    " too_few_entrants round_in_play after_the_final seats_changed from_event",
    413: "too_large",
    422: "too_hard",
    423: "deal_in_use",
    429: "too_fast",
    503: "busy not_saved",
}
_STATUSES = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes.split()}


def status_of(error: RefusedError) -> int:
    return _STATUSES.get(error.code, 400)


def as_response(error: RefusedError, status: int | None = None) -> Response:
    # As ASCII, because a refusal may quote half a surrogate pair, which UTF-8 cannot carry.
    text = json.dumps(error.as_json())
    return Response(text, status or status_of(error), media_type="application/json")
