from oddscalc.pieces.render.engine import fill

__all__ = ["fill"]
