from oddscalc.pdf.drawing import qr_code

__all__ = ["qr_code"]
