"""The studio's routes. Each hands its work to the editor or to a worker."""

import io
import secrets
from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import Any

from flask import Flask, Response, abort, jsonify, render_template, request, send_file

from oddscalc.errors import Refusal
from oddscalc.limits import LABEL_LENGTH
from oddscalc.pdf.fonts import FAMILIES, FIRA, GARAMOND
from oddscalc.pdf.templates import FOLDER
from oddscalc.printing.catalogue import PIECES
from oddscalc.studio import limits
from oddscalc.studio.editor import Editor
from oddscalc.studio.guard import PIECE_POLICY
from oddscalc.studio.memory import Memory
from oddscalc.studio.tasks import best, bets, check, own_bet, paper, prices, table
from oddscalc.studio.tasks.pointing import ROLE_LABELS, SKIP
from oddscalc.studio.workers import OutputFile, Superseded, TaskRunner
from oddscalc.teaching.syllabus import LEVELS, TOPICS

_PIECE_OPTIONS = ("piece", "shape", "level", "topic", "seed", "back_offset")
_OWN_BET = ("phrase", "price", "counts", "end", "lines", "last_throw")
_BEST = ("rules", "start", "goal", "bets")
# For each task that the page may ask for: its function, its runner, and the texts that it takes.
_TASKS: dict[str, tuple[Callable[..., object], str, tuple[str, ...]]] = {
    "bets.every": (bets.every, "house", ()),
    "own_bet.forms": (own_bet.forms, "house", ("rules",)),
    "own_bet.tried": (own_bet.tried, "bet", _OWN_BET),
    "prices.present": (prices.present, "house", ("row",)),
    "prices.tried": (prices.tried, "bet", ("row", "prices")),
    "check.bet_names": (check.bet_names, "house", ("rules",)),
    "check.price": (check.price, "bet", ("bet", "price", "rules")),
    "check.answer": (check.answer, "answer", ("question", "rules")),
    "check.working": (check.working, "answer", ("question", "rules", "price")),
    "check.chart": (check.chart, "answer", ("question", "rules", "price")),
    "best.plan": (best.plan, "best", _BEST),
    "best.card": (best.card, "download", _BEST),
    "table.check": (table.check, "table", ("rules", "bet", "pointed")),
    "table.report": (table.report, "download", ("rules", "bet", "pointed", "called")),
    "paper.warnings": (paper.warnings, "preview", ("shape",)),
    "paper.preview": (paper.preview, "preview", _PIECE_OPTIONS),
    "paper.piece": (paper.piece, "download", (*_PIECE_OPTIONS, "printer")),
    "paper.lesson": (paper.lesson, "download", ("level", "seed")),
    "paper.kit": (paper.kit, "download", ("shape", "printer", "back_offset")),
}
_FONTS = {
    f"{kind}-{style}": face
    for kind, family in (("serif", GARAMOND), ("sans", FIRA))
    for style, face in FAMILIES[family].items()
}
_FILES_KEPT = 40


def make_app(editor: Editor, runners: Mapping[str, TaskRunner]) -> Flask:
    app = Flask(__name__, static_folder=FOLDER / "studio" / "static", template_folder=FOLDER)
    app.config["MAX_CONTENT_LENGTH"] = limits.UPLOAD_BYTES

    @app.errorhandler(Refusal)
    def refused(refusal: Refusal) -> tuple[Response, int]:
        readings = getattr(refusal, "readings", ()) or getattr(refusal, "examples", ())
        return jsonify(
            error=refusal.without_options,
            readings=readings,
            labels=getattr(refusal, "labels", readings),
        ), 422

    @app.errorhandler(Superseded)
    def superseded(_: Superseded) -> tuple[Response, int]:
        return jsonify(error="It was stopped, to make way for something newer."), 409

    @app.get("/")
    def page() -> str:
        on_paper = {name: piece for name, piece in PIECES.items() if "pdf" in piece.forms}
        return render_template(
            "studio/studio.html",
            pieces=[(name, piece.title) for name, piece in on_paper.items() if not piece.teaches],
            sheets=[
                (name, piece.title)
                for name, piece in on_paper.items()
                if piece.teaches and name != "key"
            ],
            roles=[*((role.name, label) for role, label in ROLE_LABELS.items()), (SKIP, "Skip it")],
            levels=[(number, f"{number}. {title}") for number, title in LEVELS.items()],
            topics=TOPICS,
            limits=limits,
            label_length=LABEL_LENGTH,
        )

    @app.get("/fonts/<name>")
    def font(name: str) -> Response:
        data = (_FONTS.get(name) or abort(404)).data
        return Response(data, mimetype="font/ttf", headers={"Cache-Control": "max-age=86400"})

    memory = Memory(editor.folder)

    @app.get("/memory")
    def recall() -> Response:
        return jsonify(memory.recall())

    @app.post("/memory")
    def keep() -> Response:
        memory.keep(_text("key"), _text("value"))
        return jsonify({})

    _add_house_routes(app, editor, memory)
    _add_task_routes(app, editor, runners)
    return app


def _text(name: str) -> str:
    """A value of the request. It is in the address beside an upload, and in JSON otherwise."""
    given = request.get_json(silent=True) if request.is_json else request.args
    value = given.get(name, "") if isinstance(given, Mapping) else None
    return value if isinstance(value, str) else abort(400)


def _add_house_routes(app: Flask, editor: Editor, memory: Memory) -> None:
    changes: dict[str, Callable[[], object]] = {
        "set": lambda: editor.set(_text("key"), _text("value")),
        "logo": lambda: editor.set_logo(_text("called"), request.get_data()),
        "offer": lambda: editor.change(bets.offering, row=_text("row"), on=_text("on") == "true"),
        "add": lambda: editor.change(
            own_bet.with_bet, **{key: _text(key) for key in ("name", "was", "label", *_OWN_BET)}
        ),
        "price": lambda: editor.change(
            prices.with_prices, row=_text("row"), prices=_text("prices")
        ),
        "remove": lambda: editor.change(bets.without_bet, heading=_text("heading")),
        "undo": lambda: editor.move(-1),
        "redo": lambda: editor.move(1),
        "save": lambda: editor.save(_text("revision"), over_theirs=False),
        "keep-ours": lambda: editor.save(_text("revision"), over_theirs=True),
        "take-theirs": editor.take_theirs,
        "open": lambda: editor.open(_text("file")),
    }

    @app.get("/house")
    def house() -> Response:
        with editor.lock:
            return jsonify(editor.view())

    @app.get("/houses")
    def houses() -> Response:
        return jsonify([*editor.houses().items()])

    @app.post("/house/<change>")
    def change(change: str) -> Response:
        with editor.lock:
            if change != "open":
                if _text("table") not in ("", editor.draft.path.name):
                    raise Refusal("Another window has opened another table. Nothing was changed.")
                editor.catch_up()
            (changes.get(change) or abort(404))()
            memory.worked_on(editor.draft.path)
            return jsonify(editor.view())


def _add_task_routes(app: Flask, editor: Editor, runners: Mapping[str, TaskRunner]) -> None:
    files: OrderedDict[str, OutputFile] = OrderedDict()

    def address(file: OutputFile) -> str:
        """Keep a file of a task's result, which has this address in its place."""
        files[key := secrets.token_urlsafe(9)] = file
        if len(files) > _FILES_KEPT:
            files.popitem(last=False)
        return f"/files/{key}"

    def as_shown(consequence: str) -> dict[str, Any]:
        with editor.lock:
            editor.check_shown(_text("revision"), consequence)
            return editor.house

    @app.post("/tasks/<name>")
    def task(name: str) -> Response:
        function, runner, takes = _TASKS.get(name) or abort(404)
        arguments: dict[str, Any] = {key: _text(key) for key in takes}
        if function in (table.check, table.report):
            arguments["table"] = request.get_data()
        house = editor.house
        # A report or a plan by the usual games' rules takes nothing from the house.
        if runner == "download" and arguments.get("rules", "mine") == "mine":
            house = as_shown("Nothing was downloaded.")
        result = runners[runner].run(function, **house, **arguments)
        return Response(app.json.dumps(result, default=address), mimetype="application/json")

    @app.get("/runners/<name>")
    def status(name: str) -> Response:
        return jsonify((runners.get(name) or abort(404)).status)

    @app.post("/runners/<name>/cancel")
    def cancel(name: str) -> Response:
        (runners.get(name) or abort(404)).cancel()
        return jsonify({})

    @app.get("/files/<key>")
    def file(key: str) -> Response:
        kept = files.get(key) or abort(404)
        data = io.BytesIO(kept.data)
        response = send_file(data, download_name=kept.name, as_attachment=kept.is_download)
        response.headers["Content-Security-Policy"] = f"{PIECE_POLICY}; sandbox"
        return response

    @app.get("/lessons")
    def lessons_in_a_frame() -> str:
        return render_template("studio/lessons.html")

    @app.get("/lessons/page")
    def lessons() -> Response:
        try:
            house = as_shown("The lessons were not opened.")
            page, is_ours = runners["house"].run(paper.lessons, **house)
        except Refusal as refusal:  # it is read in a tab of its own, and not by our script
            return Response(refusal.without_options, 422, mimetype="text/plain")
        # A sandbox costs the learner's saved place, so only a house's own scripts get one.
        sandbox = "" if is_ours else "; sandbox allow-scripts allow-forms"
        policy = f"{PIECE_POLICY}; script-src 'unsafe-inline'{sandbox}"
        return Response(page, mimetype="text/html", headers={"Content-Security-Policy": policy})
