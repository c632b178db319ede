"""One call of one tool: sent at most once, and ended with an honest account of what happened."""

import asyncio
import json
import queue
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import anyio
from mcp import MCPError, types

from handrail.errors import HandrailError
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused
from handrail.tools.link import Delivery
from handrail.tools.outcomes import failure, verdict_on, words_of
from handrail.tools.results import TOO_DEEP, Elicitation, NestedTooDeeply, Result, result_of, text_of
from handrail.tools.service import Service
from handrail.tools.session import Session, describe_failure

OnProgress = Callable[[float, float | None, str | None], None]

POLL_SECONDS = 0.02
_MAX_ROUNDS = 20


@dataclass(frozen=True)
class _Progress:
    done: float
    total: float | None
    message: str | None


@dataclass(frozen=True)
class _Question:
    elicitation: Elicitation
    reply: Future[types.ElicitResult] = field(default_factory=Future)


class Call:
    """`wait`, `answer` and `abandon` belong to the caller's thread; the rest runs on the event loop."""

    def __init__(
        self, tool: str, arguments: dict[str, Any], loop: asyncio.AbstractEventLoop, identity: str = ""
    ) -> None:
        self._tool = tool
        self._loop = loop
        self._updates: queue.SimpleQueue[_Progress | _Question | Result | HandrailError] = queue.SimpleQueue()
        self._outcome: Result | HandrailError | None = None
        self._question: _Question | None = None
        self._abandoned = False
        self._delivery = Delivery(identity) if identity else Delivery()
        self._scope: anyio.CancelScope | None = None
        self._clock: _Clock | None = None
        try:
            # Copied, so that what is sent is what was confirmed; and checked, as the SDK sends NaN as null.
            self._arguments = json.loads(json.dumps(arguments, allow_nan=False, ensure_ascii=False).encode())
        except (TypeError, ValueError, RecursionError):
            self.stop("An argument is not plain JSON data. Correct the step that computes it.")

    def wait(self, cancel: threading.Event, on_progress: OnProgress) -> Result | Elicitation:
        """Raises `NotSent`, `ToolRefused` or `OutcomeUnknown`. An answer already here beats `cancel`."""
        while self._outcome is None:
            if cancel.is_set():
                self.abandon()
            if self._question and not (self._abandoned or self._question.reply.done()):
                return self._question.elicitation
            try:
                update = self._updates.get(timeout=POLL_SECONDS)
            except queue.Empty:
                continue
            if isinstance(update, _Progress):
                on_progress(update.done, update.total, update.message)
            elif isinstance(update, _Question):
                self._question = update
            else:
                self._outcome = update
        if isinstance(self._outcome, HandrailError):
            raise self._outcome
        return self._outcome

    def answer(self, values: dict[str, Any] | None) -> None:
        """Answers the question that `wait` returned; None declines. Ignored if the server no longer waits."""
        assert self._question, "answer() follows a wait() that returned an Elicitation"
        reply = types.ElicitResult(action="decline" if values is None else "accept", content=values)
        with suppress(InvalidStateError):
            self._question.reply.set_result(reply)

    def abandon(self) -> None:
        """Asks the server to stop. It may have acted all the same."""
        self._abandoned = True
        if not self._delivery.ended:
            self._loop.call_soon_threadsafe(self.stop, "It was cancelled.")

    async def run(self, connect: Callable[[], Awaitable[Session | Service]]) -> None:
        with anyio.CancelScope() as self._scope:
            if self._delivery.ended:
                return
            try:
                session = await connect()
            except NotSent as error:
                self._end(error)
                return
            if self._tool in session.tools:
                await (self._run_on(session) if isinstance(session, Session) else self._serve(session))
            else:
                self.stop("Its server has no such tool. `handrail connections list` shows the ones it has.")

    def stop(self, reason: str) -> None:
        """Ends the call with no answer."""
        if self._delivery.sent:
            self._end(OutcomeUnknown(f"{self._tool} was sent, but no usable answer came. {reason}"))
        else:
            self._end(NotSent(f"{self._tool} was not sent. {reason}"))

    def _end(self, outcome: Result | HandrailError) -> None:
        if not self._delivery.ended:
            self._updates.put(outcome)
            self._delivery.ended = True
            if self._scope:
                self._scope.cancel()

    async def _serve(self, service: Service) -> None:
        try:
            self._end(await service.call(self._tool, self._arguments, self._delivery))
        except ToolRefused as error:
            self._end(ToolRefused(service.secrets.mask(str(error))))
        except Exception as error:
            self.stop(
                TOO_DEEP
                if isinstance(error, NestedTooDeeply)
                else service.secrets.mask(describe_failure(error))
            )

    async def _run_on(self, session: Session) -> None:
        link = session.link

        self._clock = _Clock(link.config.timeout, lambda: self.stop(link.explain(session.silence())))
        self._asking = anyio.Lock()
        self._mask = link.secrets.mask
        session.askers.append(self._ask)
        try:
            answer = await self._exchange(session)
            self._end(
                self._failure(answer) if answer.is_error else result_of(answer, link.secrets.credentials)
            )
        except anyio.get_cancelled_exc_class():
            # The server may be stuck in this call.
            session.doubt()
            raise
        except NestedTooDeeply:
            self.stop(TOO_DEEP)
        except Exception as error:
            if isinstance(error, MCPError) and _is_a_refusal(error) and not self._delivery.broken:
                broke_down = error.code == types.INTERNAL_ERROR
                self._end(failure(self._tool, self._mask(error.message), in_doubt=broke_down))
            else:
                session.doubt()
                self.stop(link.reason or link.explain(describe_failure(error)))
        finally:
            session.askers.remove(self._ask)
            self._clock.pause()

    async def _exchange(self, session: Session) -> types.CallToolResult:
        """The session is used directly because the SDK's `Client` resends some calls by itself."""
        replies: dict[str, Any] = {}
        state = None
        for _ in range(_MAX_ROUNDS):
            await anyio.lowlevel.checkpoint_if_cancelled()
            if not session.link.is_alive():
                raise HandrailError("Its server has stopped. Try again.")
            session.link.hand_over(self._delivery)
            answer = await session.client.call_tool(
                self._tool.partition(".")[2],
                self._arguments,
                progress_callback=self._report_progress,
                input_responses=replies or None,
                request_state=state,
                allow_input_required=True,
            )
            if isinstance(answer, types.CallToolResult):
                return answer
            # On the stateless revision the server asks by returning, and is called again with the replies.
            state, requests = answer.request_state, answer.input_requests or {}
            replies = {key: await self._ask(_form_of(request)) for key, request in requests.items()}
            if not replies:
                await anyio.sleep(0.25)
        raise HandrailError(f"It asked for more input {_MAX_ROUNDS} times over. Tell the server's admin.")

    async def _ask(self, form: types.ElicitRequestFormParams) -> types.ElicitResult:
        assert self._clock
        question = _Question(Elicitation(self._mask(form.message), dict(form.requested_schema)))
        async with self._asking:
            self._clock.pause()
            self._updates.put(question)
            try:
                return await asyncio.wrap_future(question.reply)
            finally:
                self._clock.resume()

    async def _report_progress(self, progress: float, total: float | None, message: str | None) -> None:
        self._updates.put(_Progress(progress, total, message and self._mask(message)))

    def _failure(self, answer: types.CallToolResult) -> HandrailError:
        words = text_of(answer) or words_of(answer.structured_content or "")
        broke_down = verdict_on(answer.structured_content, self._tool, {}, write=True) == "unknown"
        return failure(self._tool, self._mask(words), in_doubt=broke_down)


class _Clock:
    """A time-out that counts only the server's time."""

    def __init__(self, seconds: float, on_expiry: Callable[[], None]) -> None:
        self._left = seconds
        self._on_expiry = on_expiry
        self.resume()

    def resume(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(self._left, self._on_expiry)

    def pause(self) -> None:
        self._left = self._timer.when() - asyncio.get_running_loop().time()
        self._timer.cancel()


def _form_of(request: types.InputRequest) -> types.ElicitRequestFormParams:
    if not isinstance(request.params, types.ElicitRequestFormParams):
        raise HandrailError("It asked for something other than a form to fill in. Tell the server's admin.")
    return request.params


def _is_a_refusal(error: MCPError) -> bool:
    """False for the errors that an SDK or a relay makes up when it has lost or can't read the real answer."""
    if type(error) is not MCPError:
        return False
    if error.code == types.CONNECTION_CLOSED:
        # Servers also use this code for their own errors.
        return not error.message.startswith(("Connection closed", "SSE stream"))
    return error.code not in (types.REQUEST_TIMEOUT, types.PARSE_ERROR, types.INVALID_REQUEST)
