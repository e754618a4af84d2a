"""The proof: exact questions about all plays, answered without listing states (docs/proof.md).

Nothing here knows about source files or messages. That something *can* happen is shown by a play, which the
runtime's own rules replay. That something *cannot* happen is shown by the solver, or by what `order` knows.
"""
