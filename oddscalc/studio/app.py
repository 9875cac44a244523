"""The studio's routes. Each hands its work to the desk or to a worker."""

import io
import secrets
from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import Any

from flask import Flask, Response, abort, jsonify, render_template, request, send_file

from oddscalc.errors import Refusal
from oddscalc.pdf.fonts import FAMILIES, FIRA, GARAMOND
from oddscalc.pieces.render.house_files import FOLDER
from oddscalc.studio import limits
from oddscalc.studio.desk import Desk
from oddscalc.studio.guard import PIECE_POLICY
from oddscalc.studio.made import Made
from oddscalc.studio.workers import Lane, Stale
from oddscalc.teaching.syllabus import LEVELS, TOPICS

# For each that a page may ask for: its lane, and the texts that it takes.
_TASKS = {
    "bets.every": ("house", ()),
    "bets.tried": ("answer", ("phrase", "price")),
    "check.answer": ("answer", ("question", "rules")),
    "check.working": ("answer", ("question", "rules", "price")),
    "check.chart": ("answer", ("question", "rules", "price")),
    "check.table": ("answer", ("rules", "odds_mean")),
    "check.report": ("download", ("rules", "odds_mean")),
    "paper.warnings": ("preview", ("shape",)),
    "paper.preview": ("preview", ("piece", "shape", "level", "topic", "seed")),
    "paper.piece": ("download", ("piece", "shape", "level", "topic", "seed", "printer")),
    "paper.kit": ("download", ("shape", "printer")),
}
_TAKE_A_TABLE = ("check.table", "check.report")
_FONTS = {
    f"{n}-{k}": face
    for n, f in (("serif", GARAMOND), ("sans", FIRA))
    for k, face in FAMILIES[f].items()
}
_FILES_KEPT = 40


def make_app(desk: Desk, lanes: Mapping[str, Lane]) -> Flask:
    app = Flask(__name__, static_folder=FOLDER / "studio" / "static", template_folder=FOLDER)
    app.config["MAX_CONTENT_LENGTH"] = limits.UPLOAD_BYTES

    @app.errorhandler(Refusal)
    def refused(refusal: Refusal) -> tuple[Response, int]:
        return jsonify(error=str(refusal), readings=getattr(refusal, "readings", ())), 422

    @app.errorhandler(Stale)
    def stale(_: Stale) -> tuple[Response, int]:
        return jsonify(error="It was stopped, to make way for something newer."), 409

    @app.get("/")
    def page() -> str:
        return render_template("studio/studio.html", levels=LEVELS, topics=TOPICS, limits=limits)

    @app.get("/fonts/<name>")
    def font(name: str) -> Response:
        data = (_FONTS.get(name) or abort(404)).data
        return Response(data, mimetype="font/ttf", headers={"Cache-Control": "max-age=86400"})

    _add_house(app, desk)
    _add_tasks(app, desk, lanes)
    return app


def _text(name: str) -> str:
    """Values come in the address beside an upload, and as JSON otherwise."""
    given = request.get_json(silent=True) if request.is_json else request.args
    value = given.get(name, "") if isinstance(given, Mapping) else None
    return value if isinstance(value, str) else abort(400)


def _add_house(app: Flask, desk: Desk) -> None:
    changes: dict[str, Callable[[], object]] = {
        "set": lambda: desk.set(_text("key"), _text("value")),
        "logo": lambda: desk.set_logo(_text("called"), request.get_data()),
        "offer": lambda: desk.change("bets.offering", row=_text("row"), on=_text("on") == "true"),
        "add": lambda: desk.change(
            "bets.with_bet", **{key: _text(key) for key in ("name", "phrase", "price", "was")}
        ),
        "remove": lambda: desk.change("bets.without_bet", heading=_text("heading")),
        "undo": lambda: desk.move(-1),
        "redo": lambda: desk.move(1),
        "save": lambda: desk.save(_text("edition"), over_theirs=False),
        "keep-ours": lambda: desk.save(_text("edition"), over_theirs=True),
        "take-theirs": desk.take_theirs,
        "open": lambda: desk.open(_text("file")),
    }

    @app.get("/house")
    def house() -> Response:
        with desk.lock:
            return jsonify(desk.view())

    @app.get("/houses")
    def houses() -> Response:
        return jsonify([*desk.houses().items()])

    @app.post("/house/<change>")
    def change(change: str) -> Response:
        with desk.lock:
            if change != "open":
                if _text("table") not in ("", desk.draft.path.name):
                    raise Refusal("Another window has opened another table. Nothing was changed.")
                desk.catch_up()
            (changes.get(change) or abort(404))()
            return jsonify(desk.view())


def _add_tasks(app: Flask, desk: Desk, lanes: Mapping[str, Lane]) -> None:
    files: OrderedDict[str, Made] = OrderedDict()

    def addressed(result: Any) -> Any:
        """With each file in it kept here, and its address in its place."""
        if isinstance(result, Made):
            files[key := secrets.token_urlsafe(9)] = result
            if len(files) > _FILES_KEPT:
                files.popitem(last=False)
            return f"/files/{key}"
        if isinstance(result, dict):
            return {key: addressed(value) for key, value in result.items()}
        return [*map(addressed, result)] if isinstance(result, list) else result

    def as_shown(undone: str) -> dict[str, Any]:
        with desk.lock:
            desk.check_shown(_text("edition"), undone)
            return desk.house

    @app.post("/tasks/<name>")
    def task(name: str) -> Response:
        lane, takes = _TASKS.get(name) or abort(404)
        arguments: dict[str, Any] = {key: _text(key) for key in takes}
        if name in _TAKE_A_TABLE:
            arguments["table"] = request.get_data()
        house = desk.house
        # A report by the usual games' rules takes nothing from the house.
        if lane == "download" and arguments.get("rules", "mine") == "mine":
            house = as_shown("Nothing was downloaded.")
        return jsonify(addressed(lanes[lane].run(name, **house, **arguments)))

    @app.get("/lanes/<name>")
    def status(name: str) -> Response:
        return jsonify((lanes.get(name) or abort(404)).status)

    @app.post("/lanes/<name>/drop")
    def drop(name: str) -> Response:
        (lanes.get(name) or abort(404)).drop()
        return jsonify({})

    @app.get("/files/<key>")
    def file(key: str) -> Response:
        made = files.get(key) or abort(404)
        data = io.BytesIO(made.data)
        response = send_file(data, download_name=made.name, as_attachment=made.is_to_keep)
        response.headers["Content-Security-Policy"] = f"{PIECE_POLICY}; sandbox"
        return response

    @app.get("/lessons")
    def lessons() -> Response:
        try:
            house = as_shown("The lessons were not opened.")
            page, is_ours = lanes["house"].run("paper.lessons", **house)
        except Refusal as refusal:  # it is read in a tab of its own, and not by our script
            return Response(str(refusal), 422, mimetype="text/plain")
        # A sandbox costs the learner's saved place, so only a house's own scripts get one.
        sandbox = "" if is_ours else "; sandbox allow-scripts allow-forms"
        policy = f"{PIECE_POLICY}; script-src 'unsafe-inline'{sandbox}"
        return Response(page, mimetype="text/html", headers={"Content-Security-Policy": policy})
