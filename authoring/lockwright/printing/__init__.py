"""Card faces, their places on sheets, the other printed matter, and exports. Typst does the typesetting."""
