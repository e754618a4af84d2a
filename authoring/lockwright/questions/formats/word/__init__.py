"""A Word document as lines, with its pictures, raised text, automatic numbers and equations."""
