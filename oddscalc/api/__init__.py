"""The public functions. Each mirrors a command, and loads heavy libraries only when called.

A command that answers a question calls `NAME_answer`, which has the result and its document. The
public `NAME` is that same function, giving the result alone.
"""
