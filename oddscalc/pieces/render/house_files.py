from oddscalc.pieces.render.engine import idle_templates

__all__ = ["idle_templates"]
